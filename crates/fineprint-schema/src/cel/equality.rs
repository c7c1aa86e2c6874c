//! Equality, order, and the list operations that follow a list's type.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::Mode;
use super::library::{compare_versions, same_url};
use super::run::Run;
use super::value::{Eval, Key, List, Map, Stop, Val, WRONG_TYPE};
use crate::ListType;

/// The places of a list's items, by what identifies them. Items under one identity may still differ.
type Places<'a> = HashMap<Vec<Key<'a>>, Vec<usize>>;

/// The order of two values. Numbers of different types compare by value.
pub(super) fn order<'a>(left: Val<'a>, right: Val<'a>) -> Eval<'a, Ordering> {
    Ok(match (left, right) {
        (Val::Bool(a), Val::Bool(b)) => a.cmp(&b),
        (Val::Str(a), Val::Str(b)) => a.cmp(b),
        (Val::Bytes(a), Val::Bytes(b)) => a.cmp(b),
        (Val::Duration(a), Val::Duration(b)) => a.cmp(&b),
        (Val::Timestamp(a), Val::Timestamp(b)) => (a.seconds, a.nanos).cmp(&(b.seconds, b.nanos)),
        (Val::Int(_) | Val::Uint(_), Val::Int(_) | Val::Uint(_)) => left.key().cmp(&right.key()),
        _ => {
            let (a, b) = left.as_f64().zip(right.as_f64()).ok_or(WRONG_TYPE)?;
            a.partial_cmp(&b).ok_or(Stop::Failed("NaN has no order"))?
        }
    })
}

impl<'a> Run<'a> {
    /// As on the server, the left side alone decides whether the order of a list's items matters.
    pub(super) fn equal(&mut self, left: Val<'a>, right: Val<'a>) -> Eval<'a, bool> {
        match (left, right) {
            (Val::List(a), Val::List(b)) => self.nested(|run| run.equal_lists(a, b)),
            (Val::Map(a), Val::Map(b)) => self.nested(|run| run.equal_maps(a, b)),
            (Val::Optional(Some(a)), Val::Optional(Some(b))) => self.nested(|run| run.equal(*a, *b)),
            _ => self.equal_scalars(left, right),
        }
    }

    fn equal_scalars(&mut self, left: Val<'a>, right: Val<'a>) -> Eval<'a, bool> {
        self.budget.read(left.byte_length().min(right.byte_length()))?;
        Ok(match (left, right) {
            (Val::Str(a), Val::Str(b)) => a == b,
            (Val::Null, Val::Null) | (Val::Optional(None), Val::Optional(None)) => true,
            (Val::Type(a), Val::Type(b)) => a == b,
            (Val::Ip(a), Val::Ip(b)) => a == b,
            (Val::Cidr(a, a_length), Val::Cidr(b, b_length)) => (a, a_length) == (b, b_length),
            (Val::Quantity(a), Val::Quantity(b)) => a.compare(b).is_eq(),
            (Val::Format(a), Val::Format(b)) => a.name == b.name,
            (Val::Url(a), Val::Url(b)) => self.budget.step(a.len() + b.len()).map(|()| same_url(a, b))?,
            (Val::Semver(a), Val::Semver(b)) => {
                self.budget.step(a.len() + b.len()).map(|()| compare_versions(a, b).is_eq())?
            }
            _ => order(left, right).is_ok_and(Ordering::is_eq),
        })
    }

    fn equal_lists(&mut self, left: List<'a>, right: List<'a>) -> Eval<'a, bool> {
        if left.len() != right.len() {
            return Ok(false);
        }
        if *left.list_type() != ListType::Atomic {
            return self.equal_in_any_order(left, right);
        }
        self.quantify(false, left.len(), |run, index| {
            let (a, b) = (run.item(left, index), run.item(right, index));
            run.equal_if_known(a, b)
        })
    }

    fn equal_if_known(&mut self, left: Eval<'a>, right: Eval<'a>) -> Eval<'a, bool> {
        match (left, right) {
            (Ok(a), Ok(b)) => self.equal(a, b),
            (Err(a), Err(b)) if b.outranks(a) => Err(b),
            (Err(stop), _) | (_, Err(stop)) => Err(stop),
        }
    }

    fn equal_in_any_order(&mut self, left: List<'a>, right: List<'a>) -> Eval<'a, bool> {
        let (items, others) = (self.items(left)?, self.items(right)?);
        let places = self.places(&items, left.list_type())?;
        self.quantify(false, others.len(), |run, index| {
            let identity = run.identity(others[index], left.list_type())?;
            let candidates = places.get(&identity).map_or(&[][..], Vec::as_slice);
            run.is_among(others[index], &items, candidates)
        })
    }

    fn equal_maps(&mut self, left: Map<'a>, right: Map<'a>) -> Eval<'a, bool> {
        if self.certain_size(left)? != self.certain_size(right)? {
            return Ok(false);
        }
        self.quantify(false, left.len(), |run, place| {
            run.budget.step(1)?;
            let (key, value) = run.entry(left, place);
            match run.place_of(right, key)? {
                Some(other) => {
                    let other = run.entry(right, other).1;
                    run.equal_if_known(value, other)
                }
                None => Ok(may_be_missing(left, key, value)),
            }
        })
    }

    /// In a pack, an entry that is unknown may turn out not to be there.
    pub(super) fn certain_size(&mut self, map: Map<'a>) -> Eval<'a, usize> {
        if let (Mode::Pack, Map::Nodes(entries, _)) = (self.mode, map) {
            self.budget.read(entries.len())?;
            if entries.iter().any(|entry| entry.value.is_unknown()) {
                return Err(Stop::Unknown);
            }
        }
        Ok(map.len())
    }

    pub(super) fn contains(&mut self, list: List<'a>, wanted: Eval<'a>) -> Eval<'a, bool> {
        self.quantify(true, list.len(), |run, index| {
            let item = run.item(list, index);
            run.equal_if_known(item, wanted)
        })
    }

    /// `+`. A set takes only new items, and in a map list an item replaces the one with its key.
    pub(super) fn concatenate(&mut self, left: List<'a>, right: List<'a>) -> Eval<'a> {
        let list_type = left.list_type();
        let items = match list_type {
            ListType::Atomic if left.len() == 0 && left.schema().is_none() => return Ok(Val::List(right)),
            ListType::Atomic => [self.lazy_items(left)?, self.lazy_items(right)?].concat(),
            ListType::Set | ListType::Map(_) => {
                let (items, others) = (self.items(left)?, self.items(right)?);
                self.unite(items, &others, list_type)?.into_iter().map(Ok).collect()
            }
        };
        Ok(Val::List(List::Built(self.arena.alloc_slice_copy(&items), left.schema())))
    }

    /// `items` and those of `others` that are new, where a list that is not a map list counts as a set.
    pub(super) fn unite(
        &mut self,
        mut items: Vec<Val<'a>>,
        others: &[Val<'a>],
        list_type: &'a ListType,
    ) -> Eval<'a, Vec<Val<'a>>> {
        let mut places = self.places(&items, list_type)?;
        for &other in others {
            let candidates = places.entry(self.identity(other, list_type)?).or_default();
            if let ListType::Map(_) = list_type {
                match candidates.last() {
                    Some(&place) => items[place] = other,
                    None => items.push(other),
                }
            } else if !self.is_among(other, &items, candidates)? {
                candidates.push(items.len());
                items.push(other);
            }
        }
        Ok(items)
    }

    fn is_among(&mut self, wanted: Val<'a>, items: &[Val<'a>], places: &[usize]) -> Eval<'a, bool> {
        self.quantify(true, places.len(), |run, nth| {
            run.budget.step(1)?;
            run.equal(items[places[nth]], wanted)
        })
    }

    fn places(&mut self, items: &[Val<'a>], list_type: &'a ListType) -> Eval<'a, Places<'a>> {
        let mut places = Places::new();
        for (place, item) in items.iter().enumerate() {
            places.entry(self.identity(*item, list_type)?).or_default().push(place);
        }
        Ok(places)
    }

    fn identity(&mut self, item: Val<'a>, list_type: &'a ListType) -> Eval<'a, Vec<Key<'a>>> {
        // Enough for its place in a table, and for the item's in the list that is built.
        self.budget.keep(128)?;
        let (ListType::Map(fields), Val::Map(map)) = (list_type, item) else { return Ok(vec![item.key()]) };
        let mut identity = Vec::new();
        for field in fields {
            let value = self.find(map, Val::Str(field))?.transpose()?.unwrap_or(Val::Null);
            self.budget.read(value.byte_length())?;
            identity.push(value.key());
        }
        Ok(identity)
    }
}

/// Between objects of one size, the server overlooks a field on the left that is null or that the schema lacks.
fn may_be_missing(object: Map<'_>, key: Val<'_>, value: Eval<'_>) -> bool {
    let (Map::Nodes(_, Some(schema)), Val::Str(name)) = (object, key) else { return false };
    object.is_object() && (matches!(value, Ok(Val::Null)) || schema.child(name).is_none())
}

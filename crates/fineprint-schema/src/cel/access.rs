//! Reading fields, keys and items.

use std::collections::{BTreeMap, HashMap};

use fineprint_doc::Entry;

use super::Mode;
use super::expr::{Access, Expr, Field, Literal};
use super::run::Run;
use super::value::{BAD_INDEX, Eval, Key, List, Map, Stop, Val, WRONG_TYPE};

/// A larger map is indexed, so that a loop which looks up each of its keys stays linear.
const MAX_SCANNED_ENTRIES: usize = 64;

/// The place of each key in the large maps, by the address of a map's entries.
pub(super) type KeyIndexes<'a> = BTreeMap<(usize, usize), HashMap<&'a str, usize>>;

/// What a lookup found, if anything. It may be there and yet be unknown or unreadable.
pub(super) type Found<'a> = Option<Eval<'a>>;

impl<'a> Run<'a> {
    pub(super) fn select(&mut self, operand: &'a Expr, field: &'a Field, access: Access) -> Eval<'a> {
        let container = self.eval(operand)?;
        self.access(operand, container, access, Stop::Absent(&field.property), |run, container| {
            match run.as_block(container)? {
                Val::Map(map) => run.find(map, Val::Str(if map.is_object() { &field.property } else { &field.key })),
                _ => Ok(None),
            }
        })
    }

    pub(super) fn index(&mut self, operands: &'a [Expr; 2], access: Access) -> Eval<'a> {
        let mut values = [Val::Null; 2];
        match (self.eval_into(operands, &mut values), values) {
            // The server does not look at the index of an empty optional.
            (Err(Stop::Failed(_) | Stop::Absent(_)), [empty @ Val::Optional(None), _]) => return Ok(empty),
            (result, _) => result?,
        }
        let [container, key] = values;
        let missing = match (container, &operands[1]) {
            (Val::List(_), _) => BAD_INDEX,
            (_, Expr::Literal(Literal::Str(key))) => Stop::Absent(key),
            _ => Stop::Failed("a map lacks a key that is looked up"),
        };
        self.access(&operands[0], container, access, missing, |run, container| match (container, key.key()) {
            (Val::List(list), Key::Whole(index)) => {
                Ok(usize::try_from(index).ok().filter(|index| *index < list.len()).map(|index| run.item(list, index)))
            }
            (Val::List(_), _) if run.mode == Mode::Server => Err(WRONG_TYPE),
            _ => match run.as_block(container)? {
                Val::Map(map) => run.find(map, key),
                _ => Ok(None),
            },
        })
    }

    fn access(
        &mut self,
        operand: &Expr,
        container: Val<'a>,
        access: Access,
        missing: Stop<'a>,
        look_up: impl FnOnce(&mut Self, Val<'a>) -> Eval<'a, Found<'a>>,
    ) -> Eval<'a> {
        let found = match container {
            Val::Optional(None) => None,
            Val::Optional(Some(inner)) if matches!(operand, Expr::Select(..) | Expr::Index(..)) => {
                look_up(self, *inner)?
            }
            Val::Optional(Some(inner)) => look_up(self, self.without_schema(*inner))?,
            _ => look_up(self, container)?,
        };
        self.budget.charge(usize::from(found.is_some()))?;
        if access == Access::Presence {
            self.is_present(found).map(Val::Bool)
        } else if access == Access::Optional || matches!(container, Val::Optional(_)) {
            self.optional(found.transpose()?)
        } else {
            found.unwrap_or(Err(if self.mode == Mode::Pack { Stop::Unknown } else { missing }))
        }
    }

    /// Unknown for an unknown value, since a patch may be skipped and a placeholder may come to nothing.
    pub(super) fn is_present(&self, found: Found<'a>) -> Eval<'a, bool> {
        Ok(found.transpose()?.is_some())
    }

    /// The server loses the schema of an optional that a chain of selections starts from, as in `oldSelf.?a`.
    fn without_schema(&self, value: Val<'a>) -> Val<'a> {
        match (self.mode, value) {
            (Mode::Server, Val::Map(Map::Nodes(entries, _))) => Val::Map(Map::Verbatim(entries)),
            (Mode::Server, Val::List(List::Nodes(nodes, _))) => Val::List(List::Nodes(nodes, None)),
            _ => value,
        }
    }

    /// Providers write a single block as an object or as a list of one, and a pack's rule must serve both.
    fn as_block(&mut self, value: Val<'a>) -> Eval<'a> {
        match (self.mode, value) {
            (Mode::Pack, Val::List(list)) if list.len() == 1 => self.item(list, 0),
            (Mode::Pack, Val::List(list)) if list.len() > 1 => Err(Stop::Unknown),
            _ => Ok(value),
        }
    }

    pub(super) fn find(&mut self, map: Map<'a>, key: Val<'a>) -> Eval<'a, Found<'a>> {
        let found = self.place_of(map, key)?.map(|place| self.entry(map, place).1);
        Ok(found.filter(|value| !(matches!(value, Ok(Val::Null)) && map.is_object())))
    }

    pub(super) fn place_of(&mut self, map: Map<'a>, key: Val<'a>) -> Eval<'a, Option<usize>> {
        self.budget.read(key.byte_length())?;
        match (map, key) {
            (Map::Built(pairs), _) => Ok(pairs.binary_search_by_key(&key.key(), |(key, _)| key.key()).ok()),
            (Map::Nodes(entries, _) | Map::Verbatim(entries), Val::Str(key)) => self.place_among(entries, key),
            _ => Err(WRONG_TYPE),
        }
    }

    fn place_among(&mut self, entries: &'a [Entry<'a>], key: &str) -> Eval<'a, Option<usize>> {
        if entries.len() <= MAX_SCANNED_ENTRIES {
            return Ok(entries.iter().position(|entry| entry.key == key));
        }
        let address = (entries.as_ptr().addr(), entries.len());
        if !self.key_indexes.contains_key(&address) {
            self.budget.step(4 * entries.len())?;
            self.key_indexes.insert(address, entries.iter().map(|entry| entry.key).zip(0..).collect());
        }
        Ok(self.key_indexes.get(&address).and_then(|places| places.get(key)).copied())
    }
}

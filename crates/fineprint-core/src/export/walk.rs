//! A rule's path as nested loops.

use super::cel::{self, Cel, Names};
use super::view::{self, OLD, Side};
use super::{Reason, Written};
use crate::pack::{Anchor, FieldPath, Segment};

/// The API server's parser limits how deeply an expression nests.
const MAX_KEYS: usize = 12;

/// Writes expressions about one side of a request.
#[derive(Clone, Copy)]
pub(super) struct Writer<'w> {
    pub(super) side: Side,
    pub(super) names: &'w Names,
}

/// A place that a path leads to.
#[derive(Clone)]
pub(super) struct Spot<'p> {
    /// Null where a field is left out.
    pub(super) value: Cel,
    /// The block that has the field.
    pub(super) holder: Cel,
    /// The field's name. An item of a list and a value of a map have none.
    pub(super) key: Option<&'p str>,
    /// What was here before, for a rule on updates.
    pub(super) old: Option<Cel>,
}

pub(super) type Visit<'v, 'p> = &'v dyn Fn(&Spot<'p>) -> Written;

impl Spot<'_> {
    pub(super) fn has_value(&self) -> Cel {
        if self.key.is_some() { view::is_set(&self.value) } else { view::is_set_element(&self.value) }
    }

    pub(super) fn has_twin(&self) -> Cel {
        self.key.map_or(cel::FALSE.to_owned(), |key| view::has_twin(&self.holder, key))
    }

    pub(super) fn is_set(&self) -> Cel {
        cel::any([self.has_value(), self.has_twin()])
    }
}

impl Writer<'_> {
    /// Whether `visit` holds at some place that `path` names, inside blocks that are set.
    pub(super) fn somewhere<'p>(&self, path: &'p FieldPath, visit: Visit<'_, 'p>) -> Written {
        let start = if path.anchor == Anchor::Root { self.side.root } else { self.side.parameters };
        self.start(start, None, path, visit)
    }

    /// The same in `forProvider` alone, with each place paired with the old object's.
    pub(super) fn somewhere_updated<'p>(&self, path: &'p FieldPath, visit: Visit<'_, 'p>) -> Written {
        match path.anchor {
            Anchor::Root => self.start(self.side.root, Some(OLD.root), path, visit),
            _ => self.start(self.side.written, Some(self.side.before), path, visit),
        }
    }

    fn start<'p>(&self, block: &str, old: Option<&str>, path: &'p FieldPath, visit: Visit<'_, 'p>) -> Written {
        check_path(path)?;
        match path.segments.split_first() {
            None => {
                visit(&Spot { value: block.to_owned(), holder: block.to_owned(), key: None, old: old.map(Into::into) })
            }
            // An object with no `labels` at all lacks a required label too.
            Some((Segment::Key(first), [Segment::Key(map), Segment::Key(key)]))
                if path.anchor == Anchor::Root && first == "metadata" && old.is_none() =>
            {
                visit(&field(&format!("{block}.metadata[?{}].orValue(dyn({{}}))", cel::text(map)), None, key))
            }
            Some((Segment::Key(key), rest)) => self.descend(&field(block, old, key), rest, visit),
            Some(_) => Err("its path starts with `*` or `[]`".into()),
        }
    }

    fn descend<'p>(&self, spot: &Spot<'p>, segments: &'p [Segment], visit: Visit<'_, 'p>) -> Written {
        match segments {
            [] => visit(spot),
            [Segment::Items, Segment::Items, ..] => Err("its path goes through a list of lists".into()),
            [Segment::Items] => Ok(cel::all([spot.has_value(), self.some_item(spot, visit)?])),
            // The next step goes through a list anyway.
            [Segment::Items, rest @ ..] => self.descend(spot, rest, visit),
            [Segment::Key(key), rest @ ..] => self
                .some_block(spot, &|block| self.descend(&field(&block.value, block.old.as_deref(), key), rest, visit)),
            [Segment::Values, rest @ ..] => self.some_block(spot, &|map| {
                let (key, value) = (self.names.fresh("key"), self.names.fresh("value"));
                let old = map.old.as_ref().map(|old| format!("{old}[?{key}].orValue(dyn(null))"));
                let test = self.descend(&Spot { value: value.clone(), old, ..map.clone() }, rest, visit)?;
                Ok(cel::exists(&map.value, &format!("{key}, {value}"), &test))
            }),
        }
    }

    /// Items are paired with the old ones by position.
    pub(super) fn some_item<'p>(&self, spot: &Spot<'p>, visit: Visit<'_, 'p>) -> Written {
        let item = self.names.fresh("item");
        let (names, old) = match &spot.old {
            None => (item.clone(), None),
            Some(old) => {
                let index = self.names.fresh("index");
                (format!("{index}, {item}"), Some(format!("{}[?{index}].orValue(dyn(null))", cel::items(old))))
            }
        };
        let test = visit(&Spot { value: item, holder: spot.holder.clone(), key: None, old })?;
        Ok(cel::exists(&cel::items(&spot.value), &names, &test))
    }

    /// A block is an object, or each object in a list.
    pub(super) fn some_block<'p>(&self, spot: &Spot<'p>, visit: Visit<'_, 'p>) -> Written {
        self.some_item(spot, &|item| {
            let test = match &item.old {
                None => visit(item)?,
                Some(old) => {
                    let name = self.names.fresh("old");
                    let block = format!("[{old}].map(v, type(v) == map ? v : dyn({{}}))[0]");
                    cel::bind(&name, &block, &visit(&Spot { old: Some(name.clone()), ..item.clone() })?)
                }
            };
            Ok(cel::all([cel::is(&item.value, "map"), test]))
        })
    }
}

pub(super) fn field<'p>(block: &str, old: Option<&str>, key: &'p str) -> Spot<'p> {
    let old = old.map(|old| cel::field(old, key));
    Spot { value: cel::field(block, key), holder: block.to_owned(), key: Some(key), old }
}

pub(super) fn check_path(path: &FieldPath) -> Result<(), Reason> {
    if path.is_external_name() {
        return Err("a policy does not work out the external name".into());
    }
    if path.segments.iter().filter(|segment| **segment != Segment::Items).count() > MAX_KEYS {
        return Err(format!("it has a path of more than {MAX_KEYS} names").into());
    }
    Ok(())
}

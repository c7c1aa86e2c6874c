//! Which old value a new one continues. The API server pairs by key, and never by position.

use std::collections::HashMap;

use fineprint_doc::{Entry, Node, Value};

use super::lists::identity;
use crate::{ListType, Schema};

/// Up to this many entries, a search is quicker than an index.
const FEW: usize = 32;

/// The entries of an old map, by key.
pub struct OldEntries<'a> {
    entries: &'a [Entry<'a>],
    index: Option<HashMap<&'a str, &'a Node<'a>>>,
}

impl<'a> OldEntries<'a> {
    #[inline]
    pub fn of(old: Option<&Node<'a>>) -> Self {
        let entries = old.map_or(&[][..], Node::entries);
        let index = (entries.len() > FEW).then(|| entries.iter().map(|entry| (entry.key, &entry.value)).collect());
        Self { entries, index }
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&'a Node<'a>> {
        match &self.index {
            Some(index) => index.get(key).copied(),
            None => self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value),
        }
    }
}

/// The items of an old list that is a map, by their keys. Of any other list, none.
pub(super) struct OldItems<'s, 'a> {
    list_type: &'s ListType,
    index: Option<HashMap<String, &'a Node<'a>>>,
}

impl<'s, 'a> OldItems<'s, 'a> {
    pub(super) fn of(old: Option<&Node<'a>>, schema: &'s Schema) -> Self {
        let list_type = &schema.list_type;
        // Reversed, so that the first of two with one key stays.
        let index = old
            .filter(|_| matches!(list_type, ListType::Map(_)))
            .map(|old| old.items().iter().rev().filter_map(|item| Some((identity(item, list_type)?, item))).collect());
        Self { list_type, index }
    }

    pub(super) fn get(&self, item: &Node<'_>) -> Option<&'a Node<'a>> {
        self.index.as_ref()?.get(&identity(item, self.list_type)?).copied()
    }
}

/// Whether the API server sees no change. It cannot pair what has no schema, so that always counts as changed.
pub(super) fn unchanged<'a>(new: &Node<'a>, old: &Node<'a>, schema: &Schema) -> bool {
    match (new.value, old.value) {
        (Value::Map(entries), Value::Map(before)) if entries.len() == before.len() => {
            let old = OldEntries::of(Some(old));
            entries.iter().all(|entry| {
                old.get(entry.key).zip(schema.child(entry.key)).is_some_and(|(old, s)| unchanged(&entry.value, old, s))
            })
        }
        (Value::List(items), Value::List(before)) if matches!(schema.list_type, ListType::Map(_)) => {
            let old = OldItems::of(Some(old), schema);
            let paired = |item: &Node<'a>| {
                old.get(item).zip(schema.items.as_deref()).is_some_and(|(old, schema)| unchanged(item, old, schema))
            };
            items.len() == before.len() && items.iter().all(paired)
        }
        // The same placeholder may stand on both sides, and only a sure change may turn a warning into an error.
        (Value::Unknown, _) | (_, Value::Unknown) => true,
        _ => new.same(old) || (new.is_list() && new.holds_unknown()),
    }
}

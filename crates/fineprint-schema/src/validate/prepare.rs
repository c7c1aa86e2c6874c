//! What happens to an object before it is judged: nulls and unknown fields go, and defaults come.

use fineprint_doc::{ArenaVec, Entry, Node, Trail, Value};

use super::Run;
use crate::read::object_meta;
use crate::{Schema, Type, Validator};

/// As many as a Crossplane resource's `spec` has.
const ROOM_FOR_DEFAULTS: usize = 3;

/// Where the walk is in the schema.
#[derive(Clone, Copy)]
struct Level<'a> {
    schema: &'a Schema,
    /// The value has `apiVersion`, `kind` and `metadata`, whatever its schema says.
    resource: bool,
    keeps_unknown: bool,
    /// That of the nearest block around it.
    above: Option<&'a Schema>,
}

impl<'a> Level<'a> {
    fn of(schema: &'a Schema) -> Self {
        Self { schema, resource: schema.embedded, keeps_unknown: schema.preserve_unknown, above: None }
    }
}

impl<'a> Run<'a> {
    pub(super) fn prepare_root(&mut self, node: &Node<'a>, trail: &Trail<'_>) -> Node<'a> {
        let level =
            Level { resource: self.schema_version.validator.checks_objects(), ..Level::of(&self.schema_version.root) };
        self.prepare(node, trail, level).unwrap_or(*node)
    }

    pub(super) fn prepare_value(&mut self, node: &Node<'a>, trail: &Trail<'_>, schema: &'a Schema) -> Node<'a> {
        self.prepare(node, trail, Level::of(schema)).unwrap_or(*node)
    }

    /// The changed node, if anything changed.
    fn prepare(&mut self, node: &Node<'a>, trail: &Trail<'_>, level: Level<'a>) -> Option<Node<'a>> {
        if level.schema.is_secret() {
            self.secrets.push(node.span);
            return Some(node.hidden(self.arena));
        }
        match (node.value, level.schema.kind) {
            _ if self.is_decoded() && level.schema.preserve_unknown => None,
            (Value::Map(_), Type::Object | Type::Any) => self.prepare_map(node, trail, level),
            (Value::List(_), Type::Array | Type::Any) => self.prepare_list(node, trail, level),
            _ => None,
        }
    }

    fn prepare_list(&mut self, node: &Node<'a>, trail: &Trail<'_>, level: Level<'a>) -> Option<Node<'a>> {
        let schema = level.schema.items.as_deref()?;
        let inner = Level {
            keeps_unknown: level.keeps_unknown || schema.preserve_unknown,
            above: level.above,
            ..Level::of(schema)
        };
        let mut index = 0;
        node.map_children(self.arena, |_, item| {
            let trail = trail.item(index, item);
            index += 1;
            if is_void(item, schema) { self.default(schema, &trail) } else { self.prepare(item, &trail, inner) }
        })
    }

    fn prepare_map(&mut self, node: &Node<'a>, trail: &Trail<'_>, level: Level<'a>) -> Option<Node<'a>> {
        let entries = node.entries();
        let mut changed: Option<ArenaVec<'a, Entry<'a>>> = None;
        let arena = self.arena;
        let first_of = |count: usize| {
            let mut copy = ArenaVec::with_capacity_in(entries.len() + ROOM_FOR_DEFAULTS, arena);
            copy.extend_from_slice_copy(&entries[..count]);
            copy
        };
        for (index, entry) in entries.iter().enumerate() {
            match (self.prepare_entry(entry, node, trail, level), &mut changed) {
                (Fate::Kept, None) => {}
                (Fate::Kept, Some(copy)) => copy.push(*entry),
                (Fate::Dropped, copy) => _ = copy.get_or_insert_with(|| first_of(index)),
                (Fate::Becomes(entry), copy) => copy.get_or_insert_with(|| first_of(index)).push(entry),
            }
        }
        for (key, property) in level.schema.properties.defaulted() {
            if changed.as_deref().unwrap_or(entries).iter().all(|entry| entry.key != key)
                && let Some(value) = self.default(property, &trail.missing(key))
            {
                changed.get_or_insert_with(|| first_of(entries.len())).push(Entry { key, key_span: trail.span, value });
            }
        }
        changed.map(|entries| node.with(Value::Map(entries.into_bump_slice())))
    }

    fn prepare_entry(&mut self, entry: &Entry<'a>, map: &Node<'a>, parent: &Trail<'_>, level: Level<'a>) -> Fate<'a> {
        let trail = parent.entry(entry);
        let schema = match (entry.key, level.schema.child(entry.key)) {
            ("apiVersion" | "kind", _) if level.resource => return Fate::Kept,
            ("metadata", _) if level.resource => object_meta(),
            (_, Some(schema)) if !schema.is_output() => schema,
            (_, None) if level.keeps_unknown => return Fate::Kept,
            _ => {
                // What was meant counts as written, so that it is not reported as missing too.
                let Some(meant) = self.unknown_field(entry, map, &trail, level.schema, level.above) else {
                    return Fate::Dropped;
                };
                return Fate::Becomes(Entry { key: meant, value: entry.value.with(Value::Unknown), ..*entry });
            }
        };
        // In Go's maps a null is empty text, and a map with no entries is as good as none.
        if self.schema_version.validator == Validator::BuiltInKind {
            match entry.value.value {
                Value::Null if level.schema.values.is_some() && schema.kind == Type::String => {
                    return Fate::Becomes(Entry { value: entry.value.with(Value::Str("")), ..*entry });
                }
                Value::Map([]) if schema.values.is_some() => return Fate::Dropped,
                _ => {}
            }
        }
        let void = is_void(&entry.value, schema);
        let value = if void {
            self.default(schema, &trail)
        } else {
            self.prepare(&entry.value, &trail, Level { above: Some(level.schema), ..Level::of(schema) })
        };
        match value {
            Some(value) => Fate::Becomes(Entry { value, ..*entry }),
            None if void => Fate::Dropped,
            None => Fate::Kept,
        }
    }

    fn default(&mut self, schema: &'a Schema, trail: &Trail<'_>) -> Option<Node<'a>> {
        let value = schema.default.as_ref().filter(|_| !self.is_decoded())?.to_node(trail.span, self.arena);
        let first = self.findings.len();
        let prepared = self.prepare(&value, trail, Level::of(schema));
        self.findings.truncate(first);
        Some(prepared.unwrap_or(value))
    }
}

enum Fate<'a> {
    Kept,
    Dropped,
    Becomes(Entry<'a>),
}

/// A null that the schema does not take as a value.
fn is_void(node: &Node<'_>, schema: &Schema) -> bool {
    node.is_null() && !schema.nullable
}

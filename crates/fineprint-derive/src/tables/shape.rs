//! The facts of one release's schema. No sentence and no CEL is among them.

use std::collections::HashMap;

use fineprint_schema::{Bound, ListType, Reference, Schema, SchemaVersion, Type, Validator, formats};
use fineprint_store::tables::{ITEMS, VALUES};
use serde_json::{Value as Json, json};

/// A value's facts as a table spells them, the type first, and what is inside it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub facts: Vec<String>,
    pub fields: Vec<(String, usize)>,
}

/// Each distinct shape once, since releases differ little.
#[derive(Default)]
pub(super) struct Shapes {
    pub all: Vec<Shape>,
    places: HashMap<Shape, usize>,
}

impl Shapes {
    pub(super) fn of_version(&mut self, version: &SchemaVersion, token: Option<&str>) -> usize {
        let flags = [
            ("namespaced", version.namespaced),
            ("status", version.has_status),
            ("deprecated", version.deprecation.is_some()),
        ];
        self.add(
            &version.root,
            version.validator,
            set(&flags).chain(token.map(|it| fact("token", &json!(it)))).collect(),
            &[],
        )
    }

    /// `parameters` are those of its fields, or of its `forProvider`, that upjet demands by CEL.
    fn add(&mut self, schema: &Schema, validator: Validator, more: Vec<String>, parameters: &[&str]) -> usize {
        let demanded: Vec<_> = schema.demanded_parameters().collect();
        let mut fields = Vec::new();
        for (name, field) in schema.properties.iter() {
            let flags = [("required", schema.requires(name)), ("parameter", parameters.contains(&name))];
            let below = if name == "forProvider" { &demanded[..] } else { &[] };
            fields.push((
                name.to_owned(),
                self.add(field, validator, set(&flags).chain(reference(name, field)).collect(), below),
            ));
        }
        for (name, inner) in [(ITEMS, &schema.items), (VALUES, &schema.values)] {
            fields.extend(inner.as_ref().map(|inner| (name.to_owned(), self.add(inner, validator, Vec::new(), &[]))));
        }
        let shape = Shape {
            facts: [vec![type_name(schema.kind).to_owned()], more, keywords(schema, validator)].concat(),
            fields,
        };
        *self.places.entry(shape).or_insert_with_key(|shape| {
            self.all.push(shape.clone());
            self.all.len() - 1
        })
    }
}

fn set<'f>(flags: &'f [(&str, bool)]) -> impl Iterator<Item = String> + 'f {
    flags.iter().filter(|(_, is_set)| *is_set).map(|(name, _)| (*name).to_owned())
}

fn type_name(kind: Type) -> &'static str {
    Type::NAMES.iter().find(|(_, it)| *it == kind).map_or("any", |(name, _)| name)
}

fn keywords(schema: &Schema, validator: Validator) -> Vec<String> {
    let binds = |format: &str| validator == Validator::BuiltInKind && matches!(format, "int32" | formats::QUANTITY);
    let flags = [
        ("nullable", schema.nullable),
        ("open", schema.preserve_unknown),
        ("embedded", schema.embedded),
        ("set", schema.list_type == ListType::Set),
        ("output", schema.is_output()),
        ("secret", validator == Validator::Pulumi && schema.is_secret()),
        ("deprecated", schema.notes.as_ref().is_some_and(|it| it.deprecation.is_some())),
    ];
    let keys = if let ListType::Map(keys) = &schema.list_type { json!(keys) } else { Json::Null };
    let mut valued = vec![("keys", keys), ("default", json!(schema.default.as_ref().map(|it| it.to_json())))];
    valued.push(("type", json!(schema.type_name())));
    if let Some(limits) = &schema.limits {
        let allowed: Vec<_> = limits.allowed.iter().map(|it| it.to_json()).collect();
        let bound =
            |bound: Option<Bound>, exclusive| json!(bound.filter(|it| it.exclusive == exclusive).map(|it| it.value));
        valued.extend([
            ("enum", json!(Some(allowed).filter(|it| !it.is_empty()))),
            ("format", json!(limits.format.as_deref().filter(|it| schema.kind == Type::String || binds(it)))),
            ("pattern", json!(limits.pattern)),
            ("min", bound(limits.minimum, false)),
            ("above", bound(limits.minimum, true)),
            ("max", bound(limits.maximum, false)),
            ("below", bound(limits.maximum, true)),
            ("minLength", json!(limits.length.min)),
            ("maxLength", json!(limits.length.max)),
            ("minItems", json!(limits.items.min)),
            ("maxItems", json!(limits.items.max)),
            ("minFields", json!(limits.properties.min)),
            ("maxFields", json!(limits.properties.max)),
        ]);
    }
    set(&flags)
        .chain(valued.iter().filter(|(_, value)| !value.is_null()).map(|(key, value)| fact(key, value)))
        .collect()
}

/// The kind that a `Ref` or a `Selector` names, and the field that it sets where its own name does not say.
fn reference(name: &str, schema: &Schema) -> Vec<String> {
    let Some(Reference { kind, field, .. }) = schema.notes.as_ref().and_then(|it| it.reference.as_ref()) else {
        return Vec::new();
    };
    let other = field.as_deref().filter(|field| !matches!(name.strip_prefix(field), Some("Ref" | "Refs" | "Selector")));
    [fact("names", &json!(kind))].into_iter().chain(other.map(|field| fact("sets", &json!(field)))).collect()
}

/// A space ends a fact, and `@` starts its releases.
fn fact(key: &str, value: &Json) -> String {
    format!("{key}={}", value.to_string().replace(' ', r"\u0020").replace('@', r"\u0040"))
}

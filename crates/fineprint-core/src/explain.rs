//! What is known of a field: its type, its description and every constraint on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use fineprint_doc::{Literal, Severity, words};
use fineprint_schema::faults::range_phrase;
use fineprint_schema::{ListType, Schema, SchemaVersion, Size, Type, Validator};

use crate::pack::{Anchor, Check, Pack, Rule};

/// A field as `explain` and the editor show it.
pub struct Explanation<'a> {
    pub schema: Option<&'a Schema>,
    pub constraints: Vec<Constraint>,
}

/// One demand on a field, in words.
pub struct Constraint {
    pub text: String,
    pub severity: Severity,
    pub source: String,
}

/// The keys from an object's root to its parameters.
pub fn parameter_keys(schema_version: Option<&SchemaVersion>) -> &'static [&'static str] {
    match schema_version {
        Some(schema_version) if schema_version.validator == Validator::Pulumi => &[],
        Some(schema_version) if !schema_version.is_managed() => &["spec"],
        _ => &["spec", "forProvider"],
    }
}

/// Explains the field that `keys` lead to from the object's root, through any lists on the way.
pub fn explain<'a>(schema_version: Option<&'a SchemaVersion>, packs: &[Arc<Pack>], keys: &[&str]) -> Explanation<'a> {
    let schema = schema_version.and_then(|schema_version| field_schema(&schema_version.root, keys));
    let mut constraints = Vec::new();
    if let (Some(schema_version), Some(schema)) = (schema_version, schema) {
        let required = is_required(schema_version, keys);
        let source = if schema_version.from_table { "the built-in field table" } else { "the schema" };
        let texts = required.then(|| "required".to_owned()).into_iter().chain(schema_constraints(schema));
        constraints.extend(texts.map(|text| Constraint { text, severity: Severity::Error, source: source.to_owned() }));
    }
    for rule in rules_about(schema_version, packs, keys) {
        constraints.push(Constraint {
            text: rule.to_string(),
            severity: rule.severity,
            source: rule.source.to_string(),
        });
    }
    Explanation { schema, constraints }
}

/// Whether the schema demands the field: by its block's list, or by the rule on `spec` that upjet writes for it.
pub fn is_required(schema_version: &SchemaVersion, keys: &[&str]) -> bool {
    let Some((name, above)) = keys.split_last() else { return false };
    let by_upjet = |spec: &Schema| {
        let message = format!("spec.forProvider.{name} is a required parameter");
        spec.validations.iter().any(|validation| validation.message.as_deref() == Some(&message))
    };
    field_schema(&schema_version.root, above)
        .is_some_and(|holder| block(holder).required.iter().any(|it| **it == **name))
        || (above == ["spec", "forProvider"] && schema_version.root.property("spec").is_some_and(by_upjet))
}

/// The rules on the field, and those on its block that name it.
pub(crate) fn rules_about<'p>(
    schema_version: Option<&SchemaVersion>,
    packs: &'p [Arc<Pack>],
    keys: &[&str],
) -> Vec<&'p Rule> {
    let prefix = parameter_keys(schema_version);
    let own_name =
        |key: &&str| if *key == "initProvider" { "forProvider" } else { key.trim_end_matches("SecretRef") }.to_owned();
    let keys: Vec<String> = keys.iter().map(own_name).collect();
    let is_about = |rule: &&Rule| {
        let start = if rule.path.anchor == Anchor::Root { &[] } else { prefix };
        let path = || start.iter().copied().chain(rule.path.keys());
        let members = match &rule.check {
            Check::Count(_, fields) | Check::Disjoint(fields) => &fields[..],
            _ => &[],
        };
        path().eq(&keys) || members.iter().any(|member| path().chain(member.keys()).eq(&keys))
    };
    packs.iter().flat_map(|pack| &pack.rules).filter(is_about).collect()
}

/// The names of the fields just below `keys` that rules are about, for where there is no schema to list them.
pub fn fields_with_rules<'p>(
    schema_version: Option<&SchemaVersion>,
    packs: &'p [Arc<Pack>],
    keys: &[&str],
) -> Vec<&'p str> {
    let below = |rule: &'p Rule| {
        let start = if rule.path.anchor == Anchor::Root { &[] } else { parameter_keys(schema_version) };
        let mut path = start.iter().copied().chain(rule.path.keys());
        if path.by_ref().take(keys.len()).eq(keys.iter().copied()) { path.next() } else { None }
    };
    let names: BTreeSet<_> = packs.iter().flat_map(|pack| &pack.rules).filter_map(below).collect();
    names.into_iter().collect()
}

pub fn field_schema<'a>(root: &'a Schema, keys: &[&str]) -> Option<&'a Schema> {
    keys.iter().try_fold(root, |schema, key| block(schema).child(key))
}

/// The schema that has a field's own fields: its items' for a list.
pub fn block(schema: &Schema) -> &Schema {
    schema.items.as_deref().map_or(schema, block)
}

/// A type as a table of fields shows it: `text`, `list of objects`.
pub fn type_name(schema: &Schema) -> String {
    let plural = |element: &Schema| match element.kind {
        Type::String => "text".to_owned(),
        Type::Array => "lists".to_owned(),
        _ => format!("{}s", type_name(element)),
    };
    match (&schema.items, &schema.values) {
        (Some(item), _) => format!("list of {}", plural(item)),
        (_, Some(value)) => format!("map of {}", plural(value)),
        _ => schema.kind.noun().trim_start_matches("a ").trim_start_matches("an ").to_owned(),
    }
}

/// What the API server or the provider uses when the field is left out.
pub fn default_of(schema: &Schema) -> Option<&Literal> {
    schema.default.as_deref().or_else(|| schema.notes.as_ref()?.provider_default.as_ref())
}

fn schema_constraints(schema: &Schema) -> Vec<String> {
    let mut texts = Vec::new();
    texts.extend(schema.is_output().then(|| "an output, which cannot be set".to_owned()));
    if let Some(limits) = &schema.limits {
        let sized = |size: Size, noun| (size != Size::default()).then(|| size.phrase(noun));
        texts.extend(
            [
                Some(words::series(limits.allowed.iter().map(Literal::shown), "or")),
                Some(range_phrase(limits.minimum, limits.maximum)),
                limits.multiple_of.map(|factor| format!("a multiple of {factor}")),
                limits.format.as_ref().map(|format| format!("in the format `{format}`")),
                limits.pattern.as_ref().map(|pattern| format!("matches `{pattern}`")),
                sized(limits.length, "character"),
                sized(limits.items, "item"),
                sized(limits.properties, "field"),
            ]
            .into_iter()
            .flatten()
            .filter(|text| !text.is_empty()),
        );
    }
    match &schema.list_type {
        ListType::Atomic => {}
        ListType::Set => texts.push("no item twice".to_owned()),
        ListType::Map(keys) => texts.push(format!(
            "no two items with the same {}",
            words::series(keys.iter().map(|key| words::code(key)), "and")
        )),
    }
    for validation in &schema.validations {
        texts.push(
            validation.message.as_ref().map_or_else(|| format!("satisfies `{}`", validation.rule), |it| it.to_string()),
        );
    }
    let of_items = schema.items.as_deref().map(schema_constraints).unwrap_or_default();
    texts.extend(of_items.into_iter().map(|text| format!("each item: {text}")));
    texts
}

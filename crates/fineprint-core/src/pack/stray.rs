//! The fields that a rule names and its kind's schema lacks.

use fineprint_doc::{Literal, suggest, words};
use fineprint_schema::{Schema, SchemaVersion, Type};

use super::{Anchor, Check, FieldPath, Rule, Segment, ValueCheck};

/// Says which field of the rule the schema lacks, if it lacks one.
pub fn stray_field(rule: &Rule, schema_version: &SchemaVersion) -> Option<String> {
    let lacks = |path: &FieldPath, near: &FieldPath| {
        let whole = if path.anchor == Anchor::Relative {
            FieldPath { anchor: near.anchor, segments: [&near.segments[..], &path.segments].concat() }
        } else {
            path.clone()
        };
        let start = if whole.anchor == Anchor::Root { Some(&schema_version.root) } else { schema_version.parameters() };
        let in_metadata = whole.anchor == Anchor::Root && whole.keys().next() == Some("metadata");
        start
            .filter(|_| !in_metadata && !whole.is_external_name())
            .and_then(|start| missing_key(start, &whole.segments))
    };
    let own = &rule.path;
    let holder = own.segments.iter().rposition(|segment| matches!(segment, Segment::Key(_))).unwrap_or_default();
    let beside = FieldPath { anchor: own.anchor, segments: own.segments[..holder].to_vec() };
    let inside = rule.check.is_on_block() || own.segments.last() == Some(&Segment::Items);
    let others: Vec<&FieldPath> = match &rule.check {
        Check::Requires(all) | Check::Forbids(all) | Check::ChangeNeeds(all) => all.iter().map(|c| &c.path).collect(),
        Check::Count(_, fields)
        | Check::Disjoint(fields)
        | Check::Distinct { among: fields, .. }
        | Check::Value { test: ValueCheck::Among(fields), .. } => fields.iter().collect(),
        Check::Value {
            test: ValueCheck::Within(other) | ValueCheck::StartsWith(other) | ValueCheck::Order(_, other),
            ..
        }
        | Check::Selects(other) => {
            vec![other]
        }
        _ => Vec::new(),
    };
    // One rule may serve kinds that each have only some of its references.
    let by = if let Check::Linked(link) = &rule.check { &link.by[..] } else { &[] };
    let unfollowed = || by.iter().map(|path| lacks(path, &FieldPath::default())).collect::<Option<Vec<_>>>()?.pop();
    lacks(own, &FieldPath::default()).or_else(unfollowed).or_else(|| {
        let mut others = others.into_iter().chain(rule.when.iter().map(|condition| &condition.path));
        others.find_map(|path| match inside {
            true => lacks(path, own).filter(|_| rule.check.is_on_block() || lacks(path, &beside).is_some()),
            false => lacks(path, &beside),
        })
    })
}

/// Says why the kind would refuse or drop a pack's default, if it would.
pub fn unfit_default(field: &FieldPath, value: &Literal, schema_version: &SchemaVersion) -> Option<String> {
    let is_from_root = field.anchor == Anchor::Root;
    if is_from_root && field.keys().next() == Some("metadata") {
        return value.as_str().is_none().then(|| "a label or an annotation is text".to_owned());
    }
    let start = if is_from_root { &schema_version.root } else { schema_version.parameters()? };
    missing_key(start, &field.segments).or_else(|| {
        let kind = field.keys().try_fold(start, |block, key| block.element().child(key))?.kind;
        let fits = match value {
            Literal::Str(_) => matches!(kind, Type::String | Type::IntOrString),
            Literal::Int(_) => matches!(kind, Type::Integer | Type::Number | Type::IntOrString),
            Literal::Float(_) => kind == Type::Number,
            Literal::Bool(_) => kind == Type::Boolean,
            Literal::List(_) => kind == Type::Array,
            _ => kind == Type::Object,
        };
        (!fits && kind != Type::Any).then(|| format!("{} takes {}", field.shown(), kind.noun()))
    })
}

/// Whether the kind has the field, or its place in a Secret.
pub fn has_field(schema_version: &SchemaVersion, path: &FieldPath) -> bool {
    let start = if path.anchor == Anchor::Root { Some(&schema_version.root) } else { schema_version.parameters() };
    start.is_some_and(|start| missing_key(start, &path.segments).is_none())
}

fn missing_key(schema: &Schema, segments: &[Segment]) -> Option<String> {
    let (first, rest) = segments.split_first().filter(|_| !schema.preserve_unknown)?;
    let block = schema.element();
    match first {
        Segment::Items => missing_key(block, rest),
        Segment::Values => missing_key(block.values.as_deref()?, rest),
        Segment::Key(key) if let Some(child) = block.child(key) => missing_key(child, rest),
        Segment::Key(key) if block.preserve_unknown || block.property(&format!("{key}SecretRef")).is_some() => None,
        Segment::Key(key) => {
            let meant = suggest(key, block.properties.names());
            let hint = meant.map(|meant| format!("; did you mean {}?", words::code(meant.name))).unwrap_or_default();
            Some(format!("the kind's schema has no field {} there{hint}", words::code(key)))
        }
    }
}

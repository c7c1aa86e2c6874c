//! An OpenAPI v3 schema, as CRDs hold it, into the model.

use std::sync::{Arc, OnceLock};

use fineprint_doc::{Finding, Literal, Node, RuleId, Value, words};

use super::Detail;
use crate::{Bound, Limits, ListType, Notes, Reference, Schema, Size, Type, Validation};

pub(super) fn read(node: &Node<'_>, detail: Detail) -> Result<Schema, Finding> {
    read_with(node, detail, &mut |child| read(child, detail).map(Arc::new))
}

/// Reads one level, and leaves the schemas inside it to `child`.
pub(super) fn read_with<'a>(
    node: &Node<'a>,
    detail: Detail,
    child: &mut dyn FnMut(&Node<'a>) -> Result<Arc<Schema>, Finding>,
) -> Result<Schema, Finding> {
    if !node.is_map() {
        return Err(bad(node, "a schema must be an object"));
    }
    let mut schema = Schema::default();
    for entry in node.entries().iter().filter(|entry| !entry.value.is_null()) {
        let value = &entry.value;
        let set = matches!(value.value, Value::Bool(true));
        match entry.key {
            "type" => schema.kind = kind(value)?,
            "description" => {
                let reference = value.as_str().and_then(Reference::described_as);
                if detail != Detail::Lean || reference.is_some() {
                    let description = value.as_str().filter(|_| detail != Detail::Lean).map(Box::from);
                    schema.notes = Some(Box::new(Notes { description, reference, ..Notes::default() }));
                }
            }
            "properties" => {
                let fields = value.entries().iter().map(|field| Ok((field.key, child(&field.value)?)));
                schema.properties = fields.collect::<Result<_, Finding>>()?;
            }
            "additionalProperties" if value.is_map() => schema.values = Some(child(value)?),
            "additionalProperties" if set => {
                schema.values = Some(Arc::new(Schema { nullable: true, ..Schema::default() }));
            }
            "items" => schema.items = Some(child(value)?),
            "required" => schema.required = names(value.items()),
            "default" => schema.default = Some(Box::new(value.into())),
            "nullable" => schema.nullable = set,
            "x-kubernetes-preserve-unknown-fields" => schema.preserve_unknown = set,
            "x-kubernetes-embedded-resource" => schema.embedded = set,
            "x-kubernetes-list-type" => match value.as_str() {
                Some("set") => schema.list_type = ListType::Set,
                Some("map") => schema.list_type = ListType::Map(names(node.list("x-kubernetes-list-map-keys"))),
                _ => {}
            },
            "x-kubernetes-validations" => schema.validations = value.items().iter().filter_map(validation).collect(),
            "allOf" | "anyOf" | "oneOf" => {
                let branches = value.items().iter().map(&mut *child).collect::<Result<_, _>>()?;
                let limits = schema.limits.get_or_insert_default();
                match entry.key {
                    "allOf" => limits.all_of = branches,
                    "anyOf" => limits.any_of = branches,
                    _ => limits.one_of = branches,
                }
            }
            "not" => schema.limits.get_or_insert_default().not = Some(child(value)?),
            keyword => limit(keyword, value, node, &mut schema.limits)?,
        }
    }
    if node.flag("x-kubernetes-int-or-string") {
        schema.kind = Type::IntOrString;
    }
    Ok(schema)
}

fn limit(keyword: &str, value: &Node<'_>, node: &Node<'_>, limits: &mut Option<Box<Limits>>) -> Result<(), Finding> {
    let number = || value.as_f64().ok_or_else(|| bad(value, &format!("`{keyword}` must be a number")));
    let bound = |exclusive| number().map(|value| Some(Bound { value, exclusive: node.flag(exclusive) }));
    let size = |size: &mut Size| {
        let end = if keyword.starts_with("min") { &mut size.min } else { &mut size.max };
        number().map(|count| *end = Some(count as usize))
    };
    match keyword {
        "enum" => limits.get_or_insert_default().allowed = value.items().iter().map(Literal::from).collect(),
        "format" => limits.get_or_insert_default().format = value.as_str().map(Box::from),
        "pattern" => limits.get_or_insert_default().pattern = value.as_str().map(Box::from),
        "minimum" => limits.get_or_insert_default().minimum = bound("exclusiveMinimum")?,
        "maximum" => limits.get_or_insert_default().maximum = bound("exclusiveMaximum")?,
        "multipleOf" => limits.get_or_insert_default().multiple_of = Some(number()?),
        "minLength" | "maxLength" => size(&mut limits.get_or_insert_default().length)?,
        "minItems" | "maxItems" => size(&mut limits.get_or_insert_default().items)?,
        "minProperties" | "maxProperties" => size(&mut limits.get_or_insert_default().properties)?,
        _ => {}
    }
    Ok(())
}

fn kind(node: &Node<'_>) -> Result<Type, Finding> {
    Ok(match node.as_str() {
        Some("") => Type::Any,
        Some("object") => Type::Object,
        Some("array") => Type::Array,
        Some("string") => Type::String,
        Some("integer") => Type::Integer,
        Some("number") => Type::Number,
        Some("boolean") => Type::Boolean,
        _ => {
            let known = ["object", "array", "string", "integer", "number", "boolean"].map(words::code);
            return Err(bad(node, &format!("{} is no type", node.shown())).help(words::series(known, "or")));
        }
    })
}

fn names(items: &[Node<'_>]) -> Vec<Box<str>> {
    items.iter().filter_map(Node::as_str).map(Box::from).collect()
}

fn validation(node: &Node<'_>) -> Option<Validation> {
    let text = |key| node.text(key).filter(|text| !text.is_empty()).map(Box::from);
    Some(Validation {
        rule: text("rule")?,
        message: text("message"),
        message_expression: text("messageExpression"),
        field_path: text("fieldPath"),
        optional_old_self: node.flag("optionalOldSelf"),
        program: OnceLock::new(),
    })
}

pub(super) fn bad(node: &Node<'_>, cause: &str) -> Finding {
    let span = fineprint_doc::Trail::root(node).span;
    Finding::in_text(RuleId::BadSchema, span, format!("the schema cannot be read: {cause}"))
}

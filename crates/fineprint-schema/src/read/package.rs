//! A Pulumi package's `schema.json`. It can be larger than any document, so only the parts that are needed are parsed.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use fineprint_doc::{Finding, Literal, RuleId, Span};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Detail;
use crate::{Definition, KindName, Notes, Schema, SchemaVersion, Type, Validator};

/// Some types nest each other so richly that written out they would have millions of fields. Past these, anything goes.
const MAX_FIELDS: usize = 50_000;
const MAX_NESTED_TYPES: usize = 12;

/// The package's resources and types, each still as text.
#[derive(Deserialize)]
pub(super) struct PulumiPackage<'t> {
    #[serde(borrow, default)]
    resources: BTreeMap<String, &'t RawValue>,
    #[serde(borrow, default)]
    types: HashMap<String, &'t RawValue>,
}

/// A resource, a named type or a property: the keys of the three do not clash.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    description: Option<String>,
    deprecation_message: Option<String>,
    r#type: Option<String>,
    #[serde(rename = "$ref")]
    reference: Option<String>,
    items: Option<Box<Spec>>,
    additional_properties: Option<Box<Spec>>,
    one_of: Vec<Spec>,
    r#enum: Vec<Choice>,
    properties: BTreeMap<String, Spec>,
    required: Vec<String>,
    input_properties: BTreeMap<String, Spec>,
    required_inputs: Vec<String>,
    default: Option<serde_json::Value>,
    default_info: Option<serde::de::IgnoredAny>,
    r#const: Option<serde::de::IgnoredAny>,
    secret: bool,
    will_replace_on_changes: bool,
    replace_on_changes: bool,
}

#[derive(Deserialize)]
struct Choice {
    value: serde_json::Value,
}

impl<'t> PulumiPackage<'t> {
    /// `None` if the text is something else.
    pub(super) fn parse(text: &'t str) -> Option<Result<Self, Finding>> {
        let is_package = text.trim_start().starts_with('{') && text.contains("\"inputProperties\"");
        let parsed = is_package.then(|| {
            serde_json::from_str::<Self>(text).map_err(|error| {
                let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
                fault(&error, text.floor_char_boundary(line + error.column().saturating_sub(1)))
            })
        });
        // A CRD may have a field of that name.
        parsed.filter(|parsed| !parsed.as_ref().is_ok_and(|package| package.resources.is_empty()))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = KindName> {
        self.tokens().filter_map(KindName::of_token)
    }

    /// The resources' types, in their own letter case.
    pub(super) fn tokens(&self) -> impl Iterator<Item = &str> {
        self.resources.keys().map(String::as_str)
    }

    pub(super) fn definition(&self, name: &KindName, detail: Detail) -> Result<Option<Definition>, Finding> {
        let is_named = |token: &str| KindName::of_token(token).as_ref() == Some(name);
        self.tokens().find(|token| is_named(token)).map_or(Ok(None), |token| self.definition_of(token, detail))
    }

    pub(super) fn definition_of(&self, token: &str, detail: Detail) -> Result<Option<Definition>, Finding> {
        let Some((name, written)) = KindName::of_token(token).zip(self.resources.get(token)) else { return Ok(None) };
        let resource = spec(written)?;
        let mut reader = Reader { package: self, detail, open_types: Vec::new(), fields: 0 };
        let mut root = reader.object(&resource.input_properties, &resource.required_inputs)?;
        for output in resource.properties.keys().filter(|name| !resource.input_properties.contains_key(*name)) {
            let notes = Some(Box::new(Notes { output: true, ..Notes::default() }));
            root.set_property(output, Schema { notes, ..anything() });
        }
        let schema_version =
            SchemaVersion { deprecation: resource.deprecation_message, ..SchemaVersion::new(root, Validator::Pulumi) };
        Ok(Some(Definition { name, versions: vec![(String::new(), Arc::new(schema_version))] }))
    }
}

struct Reader<'p, 't> {
    package: &'p PulumiPackage<'t>,
    detail: Detail,
    open_types: Vec<String>,
    fields: usize,
}

impl Reader<'_, '_> {
    fn object(&mut self, properties: &BTreeMap<String, Spec>, required: &[String]) -> Result<Schema, Finding> {
        let mut object = Schema::of(Type::Object);
        self.fields += properties.len();
        for (name, property) in properties {
            let notes = Notes {
                description: property
                    .description
                    .as_deref()
                    .filter(|_| self.detail == Detail::Described)
                    .map(Box::from),
                provider_default: property.default.as_ref().map(Literal::from),
                secret: property.secret,
                is_supplied: property.default.is_some()
                    || property.default_info.is_some()
                    || property.r#const.is_some(),
                deprecation: property.deprecation_message.as_deref().map(Box::from),
                replaces: property.will_replace_on_changes || property.replace_on_changes,
                ..Notes::default()
            };
            if required.contains(name) && !notes.is_supplied {
                object.required.push(name.as_str().into());
            }
            object.set_property(name, Schema { notes: Some(Box::new(notes)), ..self.typed(property)? });
        }
        Ok(object)
    }

    fn typed(&mut self, spec: &Spec) -> Result<Schema, Finding> {
        if let Some(reference) = &spec.reference {
            return self.named(reference);
        }
        if !spec.one_of.is_empty() {
            return self.union(&spec.one_of);
        }
        let mut inner =
            |spec: &Option<Box<Spec>>| spec.as_deref().map_or(Ok(anything()), |it| self.typed(it)).map(Arc::new);
        let mut schema = match spec.r#type.as_deref() {
            Some("string") => Schema::of(Type::String),
            Some("integer") => Schema::of(Type::Integer),
            Some("number") => Schema::of(Type::Number),
            Some("boolean") => Schema::of(Type::Boolean),
            Some("array") => Schema { items: Some(inner(&spec.items)?), ..Schema::of(Type::Array) },
            Some("object") if spec.properties.is_empty() => {
                Schema { values: Some(inner(&spec.additional_properties)?), ..Schema::of(Type::Object) }
            }
            Some("object") => self.object(&spec.properties, &spec.required)?,
            _ => anything(),
        };
        if !spec.r#enum.is_empty() {
            schema.limits.get_or_insert_default().allowed = spec.r#enum.iter().map(|it| (&it.value).into()).collect();
        }
        Ok(schema)
    }

    /// Assets, resources and other packages' types take anything.
    fn named(&mut self, reference: &str) -> Result<Schema, Finding> {
        let token = reference.strip_prefix("#/types/").unwrap_or_default().replace("%2F", "/");
        let too_much = self.fields > MAX_FIELDS || self.open_types.len() >= MAX_NESTED_TYPES;
        let Some(written) = self.package.types.get(&token).filter(|_| !too_much && !self.open_types.contains(&token))
        else {
            return Ok(anything());
        };
        self.open_types.push(token);
        let schema = self.typed(&spec(written)?);
        self.open_types.pop();
        schema
    }

    /// An enum beside its own plain type is only a suggestion.
    fn union(&mut self, choices: &[Spec]) -> Result<Schema, Finding> {
        let branches = choices.iter().map(|choice| self.typed(choice)).collect::<Result<Vec<_>, _>>()?;
        let kind = branches[0].kind;
        let one_scalar =
            !matches!(kind, Type::Object | Type::Array | Type::Any) && branches.iter().all(|it| it.kind == kind);
        let mut schema = if one_scalar { Schema::of(kind) } else { anything() };
        if !one_scalar || branches.iter().all(|branch| branch.limits.is_some()) {
            schema.limits.get_or_insert_default().any_of = branches.into_iter().map(Arc::new).collect();
        }
        Ok(schema)
    }
}

fn spec(written: &RawValue) -> Result<Spec, Finding> {
    serde_json::from_str(written.get()).map_err(|error| fault(&error, 0))
}

fn fault(error: &serde_json::Error, at: usize) -> Finding {
    Finding::in_text(RuleId::BadSchema, Span::of(at..at), format!("the Pulumi schema cannot be read: {error}"))
}

fn anything() -> Schema {
    Schema::anything()
}

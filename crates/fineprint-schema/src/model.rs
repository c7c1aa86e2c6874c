//! The schema model that every source of schemas is read into.

use std::sync::{Arc, OnceLock};

use fineprint_doc::Literal;
use serde::{Deserialize, Serialize};

use crate::Properties;
use crate::cel::Program;

/// What one value may be.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Schema {
    pub kind: Type,
    pub nullable: bool,
    /// `x-kubernetes-preserve-unknown-fields`.
    pub preserve_unknown: bool,
    /// `x-kubernetes-embedded-resource`: the value has `apiVersion`, `kind` and `metadata` of its own.
    pub embedded: bool,
    pub properties: Properties,
    /// The values of a map: `additionalProperties`.
    pub values: Option<Arc<Schema>>,
    pub items: Option<Arc<Schema>>,
    pub list_type: ListType,
    pub required: Vec<Box<str>>,
    /// What the API server puts in when the value is left out.
    pub default: Option<Box<Literal>>,
    pub limits: Option<Box<Limits>>,
    pub validations: Vec<Validation>,
    pub notes: Option<Box<Notes>>,
}

/// The type of a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Type {
    #[default]
    Any,
    Object,
    Array,
    String,
    Integer,
    Number,
    Boolean,
    IntOrString,
}

/// `x-kubernetes-list-type`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListType {
    #[default]
    Atomic,
    Set,
    /// The fields that identify an item.
    Map(Vec<Box<str>>),
}

/// The keywords that narrow a type. Most values have none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Limits {
    pub allowed: Vec<Literal>,
    pub format: Option<Box<str>>,
    pub pattern: Option<Box<str>>,
    pub minimum: Option<Bound>,
    pub maximum: Option<Bound>,
    pub multiple_of: Option<f64>,
    pub length: Size,
    pub items: Size,
    pub properties: Size,
    pub all_of: Vec<Arc<Schema>>,
    pub any_of: Vec<Arc<Schema>>,
    pub one_of: Vec<Arc<Schema>>,
    pub not: Option<Arc<Schema>>,
}

/// One end of a range of numbers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bound {
    pub value: f64,
    pub exclusive: bool,
}

/// The least and the most of something counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub min: Option<usize>,
    pub max: Option<usize>,
}

/// An entry of `x-kubernetes-validations`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Validation {
    pub rule: Box<str>,
    pub message: Option<Box<str>>,
    pub message_expression: Option<Box<str>>,
    pub field_path: Option<Box<str>>,
    pub optional_old_self: bool,
    #[serde(skip)]
    pub(crate) program: OnceLock<Result<Arc<Program>, String>>,
}

/// What is known of a field beyond what the API server checks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    pub description: Option<Box<str>>,
    /// What the provider uses when the field is left out.
    pub provider_default: Option<Literal>,
    /// Pulumi gives it a value if the program does not.
    pub is_supplied: bool,
    pub secret: bool,
    /// The provider sets it, so it is no input.
    pub output: bool,
    pub deprecation: Option<Box<str>>,
    /// A change to it replaces the resource.
    pub replaces: bool,
    /// Of `forProvider`: the fields that it or `initProvider` must have, unless nothing is created or updated.
    pub parameters: Vec<Box<str>>,
    /// The fields that only other releases have, each with words that say which.
    pub other_fields: Vec<(Box<str>, Box<str>)>,
    /// The fields that only some of the releases in use have.
    pub unsteady_fields: Vec<Box<str>>,
    pub reference: Option<Reference>,
    /// Of a block of Kubernetes' own kinds, such as `core.v1.Container`. Packs may be for it.
    pub type_name: Option<Box<str>>,
}

/// What a `Ref` or a `Selector` leads to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reference {
    /// With the first part of its group, as in `Role.iam`, where that is stated.
    pub kind: Box<str>,
    /// The field beside it that it sets. A table has it only where its own name does not say.
    pub field: Option<Box<str>>,
    /// Another of the releases in use names another kind.
    pub varies: bool,
}

impl Reference {
    /// From a description as upjet words them: `Selector for a list of Subnet in ec2 to populate subnetIds.`
    pub fn described_as(description: &str) -> Option<Self> {
        let (start, rest) =
            description.split_once(' ').filter(|(it, _)| matches!(*it, "Reference" | "References" | "Selector"))?;
        let (named, rest) =
            rest.strip_prefix(if start == "Selector" { "for " } else { "to " })?.split_once(" to populate ")?;
        let named = named.trim_start_matches("a ").trim_start_matches("list of ").replacen(" in ", ".", 1);
        let is_word = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
        let field =
            rest.split_once('.').map(|(field, _)| field).filter(|it| is_word(it) && named.split('.').all(is_word))?;
        Some(Self { kind: named.into(), field: Some(field.into()), varies: false })
    }
}

impl Schema {
    pub(crate) fn anything() -> Self {
        Self { preserve_unknown: true, ..Self::default() }
    }

    pub fn of(kind: Type) -> Self {
        Self { kind, ..Self::default() }
    }

    #[inline]
    pub fn property(&self, name: &str) -> Option<&Schema> {
        self.properties.get(name).map(Arc::as_ref)
    }

    /// The schema of the value under `key`, be it a named property or one of a map's values.
    #[inline]
    pub fn child(&self, key: &str) -> Option<&Schema> {
        self.property(key).or(self.values.as_deref())
    }

    /// That of its items if it is a list, and otherwise itself.
    pub fn element(&self) -> &Schema {
        self.items.as_deref().unwrap_or(self)
    }

    pub fn requires(&self, name: &str) -> bool {
        self.required.iter().any(|it| **it == *name)
    }

    /// Of a `spec`: the parameters that upjet demands by CEL.
    pub fn demanded_parameters(&self) -> impl Iterator<Item = &str> {
        self.validations.iter().filter_map(|it| demanded_parameter(it.message.as_deref()?))
    }

    /// Adds a property, or replaces the one of that name.
    pub fn set_property(&mut self, name: &str, schema: impl Into<Arc<Schema>>) {
        self.properties.insert(name, schema.into());
    }

    /// Whether it or anything inside it has a CEL rule.
    pub(crate) fn has_validations(&self) -> bool {
        !self.validations.is_empty()
            || self.properties.have_validations()
            || [&self.values, &self.items].into_iter().flatten().any(|inner| inner.has_validations())
    }

    /// Takes the descriptions and the provider's defaults of the fields that both have.
    pub fn take_notes_from(&mut self, other: &Schema) {
        if let Some(theirs) = &other.notes {
            let own = self.notes.get_or_insert_default();
            (own.description, own.provider_default) = (theirs.description.clone(), theirs.provider_default.clone());
        }
        for (name, theirs) in other.properties.iter() {
            if let Some(mut own) = self.property(name).cloned() {
                own.take_notes_from(theirs);
                self.set_property(name, own);
            }
        }
        if let Some((own, theirs)) = self.items.as_mut().zip(other.items.as_ref()) {
            Arc::make_mut(own).take_notes_from(theirs);
        }
    }

    pub fn format(&self) -> Option<&str> {
        self.limits.as_ref()?.format.as_deref()
    }

    pub fn description(&self) -> Option<&str> {
        self.notes.as_ref()?.description.as_deref()
    }

    pub fn type_name(&self) -> Option<&str> {
        self.notes.as_ref()?.type_name.as_deref()
    }

    pub fn is_output(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.output)
    }

    pub fn is_secret(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.secret)
    }
}

/// The parameter that the message of one of upjet's rules names.
pub(crate) fn demanded_parameter(message: &str) -> Option<&str> {
    Some(message.strip_suffix(" is a required parameter")?.trim_start_matches("spec.forProvider."))
}

impl Type {
    /// As a field table spells them.
    pub const NAMES: [(&str, Type); 8] = [
        ("any", Type::Any),
        ("object", Type::Object),
        ("array", Type::Array),
        ("string", Type::String),
        ("integer", Type::Integer),
        ("number", Type::Number),
        ("boolean", Type::Boolean),
        ("int-or-string", Type::IntOrString),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(own, _)| *own == name).map(|(_, kind)| *kind)
    }

    /// The narrowest that takes the values of both.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Type::Integer | Type::Number, Type::Integer | Type::Number) => Type::Number,
            (Type::Integer | Type::String | Type::IntOrString, Type::Integer | Type::String | Type::IntOrString) => {
                Type::IntOrString
            }
            _ => Type::Any,
        }
    }

    /// The type in plain words, with its article.
    pub fn noun(self) -> &'static str {
        match self {
            Type::Any => "any value",
            Type::Object => "an object",
            Type::Array => "a list",
            Type::String => "text",
            Type::Integer => "a whole number",
            Type::Number => "a number",
            Type::Boolean => "a boolean",
            Type::IntOrString => "a whole number or text",
        }
    }
}

//! A kind and the schemas of its versions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{KindName, Schema, Validator};

/// What a source says about one kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    pub name: KindName,
    /// The versions that are served. A type that a token names has one, with an empty name. A repository that has
    /// alternative definitions of a kind gives a version more than once.
    pub versions: Vec<(String, Arc<SchemaVersion>)>,
}

/// One version of a kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SchemaVersion {
    /// The whole object, or else a resource's inputs.
    pub root: Schema,
    pub validator: Validator,
    /// It comes from a field table, which may lack what a newer provider has.
    pub from_table: bool,
    pub namespaced: bool,
    /// `status` has a subresource of its own, so a manifest cannot set it.
    pub has_status: bool,
    /// An XRD defines it.
    pub is_composite: bool,
    pub deprecation: Option<String>,
    /// The file or the address that it was read from.
    #[serde(skip)]
    pub source: Option<Arc<str>>,
    /// It only lay among the checked files, and may be a copy of any release.
    #[serde(skip)]
    pub is_incidental: bool,
}

impl Definition {
    pub fn version(&self, name: &str) -> Option<&Arc<SchemaVersion>> {
        self.versions.iter().find(|(version, _)| version == name).map(|(_, schema_version)| schema_version)
    }

    /// Whether it has a version or a field that `other` lacks. A provider's releases may also differ in less.
    pub fn may_be_newer_than(&self, other: &Self) -> bool {
        self.versions.iter().any(|(name, own)| {
            own.is_managed() || other.alternatives(name).all(|theirs| has_more_fields(&own.root, &theirs.root))
        })
    }

    /// Each alternative schema of a version.
    pub fn alternatives(&self, name: &str) -> impl Iterator<Item = &SchemaVersion> {
        self.versions.iter().filter(move |(version, _)| version == name).map(|(_, schema_version)| &**schema_version)
    }
}

fn has_more_fields(schema: &Schema, other: &Schema) -> bool {
    let [schema, other] = [schema, other].map(|it| it.items.as_deref().unwrap_or(it));
    schema.properties.iter().any(|(name, own)| other.property(name).is_none_or(|theirs| has_more_fields(own, theirs)))
}

impl SchemaVersion {
    pub fn new(root: Schema, validator: Validator) -> Self {
        Self {
            root,
            validator,
            from_table: false,
            namespaced: false,
            has_status: false,
            is_composite: false,
            deprecation: None,
            source: None,
            is_incidental: false,
        }
    }

    /// Whether it is a Crossplane managed resource.
    pub fn is_managed(&self) -> bool {
        self.root.property("spec").is_some_and(|spec| spec.property("forProvider").is_some())
    }

    /// The schema of what rules call the parameters: `spec.forProvider`, else `spec`, or all the inputs.
    pub fn parameters(&self) -> Option<&Schema> {
        if !self.validator.checks_objects() {
            return Some(&self.root);
        }
        let spec = self.root.property("spec")?;
        Some(spec.property("forProvider").unwrap_or(spec))
    }
}

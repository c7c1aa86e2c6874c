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
    pub deprecation: Option<String>,
}

impl Definition {
    pub fn version(&self, name: &str) -> Option<&Arc<SchemaVersion>> {
        self.versions.iter().find(|(version, _)| version == name).map(|(_, schema_version)| schema_version)
    }

    /// Each alternative schema of a version.
    pub fn alternatives(&self, name: &str) -> impl Iterator<Item = &SchemaVersion> {
        self.versions.iter().filter(move |(version, _)| version == name).map(|(_, schema_version)| &**schema_version)
    }
}

impl SchemaVersion {
    pub fn new(root: Schema, validator: Validator) -> Self {
        Self { root, validator, from_table: false, namespaced: false, has_status: false, deprecation: None }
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

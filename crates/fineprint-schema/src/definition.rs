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
    pub standing: Standing,
    pub namespaced: bool,
    /// `status` has a subresource of its own, so a manifest cannot set it.
    pub has_status: bool,
    /// An XRD defines it.
    pub is_composite: bool,
    pub deprecation: Option<String>,
    /// Of a built-in table of Kubernetes: the first and the last minor release that may be in use.
    #[serde(skip)]
    pub minors: Option<(u32, u32)>,
    /// Where it is from, as a finding says it.
    #[serde(skip)]
    pub source: Option<Arc<str>>,
    /// The checked file that holds it.
    #[serde(skip)]
    pub file: Option<Arc<str>>,
}

/// How sure it is that a schema is that of the release in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// The user named it.
    Given,
    /// It lay among the checked files, and may be a copy of any release.
    Found,
    /// It is built in, and of the releases that the repository pins.
    Pinned,
    /// It is built in, and of the major release that the repository uses.
    Bounded,
    /// It is a table of all known releases, or of the likely ones.
    Unpinned,
}

impl Standing {
    /// Whether the release in use may have what it lacks.
    pub fn may_be_behind(self) -> bool {
        matches!(self, Self::Bounded | Self::Unpinned)
    }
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
    let [schema, other] = [schema, other].map(Schema::element);
    schema.properties.iter().any(|(name, own)| other.property(name).is_none_or(|theirs| has_more_fields(own, theirs)))
}

impl SchemaVersion {
    pub fn new(root: Schema, validator: Validator) -> Self {
        Self {
            root,
            validator,
            standing: Standing::Given,
            namespaced: false,
            has_status: false,
            is_composite: false,
            deprecation: None,
            minors: None,
            source: None,
            file: None,
        }
    }

    /// Whether it is a Crossplane managed resource.
    pub fn is_managed(&self) -> bool {
        self.root.property("spec").is_some_and(|spec| spec.property("forProvider").is_some())
    }

    /// Whether it is a managed resource's without a field that they all have, as a tutorial's is.
    pub fn is_abridged(&self) -> bool {
        self.is_managed() && self.root.property("spec").is_some_and(|it| it.property("providerConfigRef").is_none())
    }

    /// Whether upjet demands the parameter wherever a resource is created.
    pub fn demands(&self, parameter: &str) -> bool {
        let by_table = self.parameters().and_then(|it| it.notes.as_ref());
        by_table.is_some_and(|notes| notes.parameters.iter().any(|it| **it == *parameter))
            || self.root.property("spec").is_some_and(|spec| spec.demanded_parameters().any(|it| it == parameter))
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

/// What puts versions such as `v1alpha2`, `v1beta1` and `v1` in the order that they are released in.
pub fn version_order(version: &str) -> Option<(u32, u8, u32)> {
    let version = version.strip_prefix('v')?;
    let staged =
        [(0, "alpha"), (1, "beta")].into_iter().find_map(|(rank, word)| Some((rank, version.split_once(word)?)));
    let (rank, (major, minor)) = staged.unwrap_or((2, (version, "0")));
    Some((major.parse().ok()?, rank, minor.parse().ok()?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn versions_are_ordered_by_their_numbers_and_stages() {
        let versions = ["other", "v1alpha3", "v1beta2", "v1beta10", "v1", "v2alpha1", "v2", "v10"];
        assert!(versions.is_sorted_by(|a, b| super::version_order(a) < super::version_order(b)));
    }
}

//! A kind and the schemas of its versions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Schema;

/// What a source says about one kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    pub name: KindName,
    /// The versions that are served. A Pulumi resource has one, with an empty name. A repository that has
    /// alternative definitions of a kind gives a version more than once.
    pub versions: Vec<(String, Arc<SchemaVersion>)>,
}

/// What identifies a kind across its versions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindName {
    /// Empty for Kubernetes' core group. For Pulumi, `package:module` in lower case.
    pub group: String,
    /// In lower case for Pulumi.
    pub kind: String,
}

/// One version of a kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SchemaVersion {
    /// The whole object, or a Pulumi resource's inputs.
    pub root: Schema,
    pub validator: Validator,
    /// It comes from a field table, which may lack what a newer provider has.
    pub from_table: bool,
    pub namespaced: bool,
    /// `status` has a subresource of its own, so a manifest cannot set it.
    pub has_status: bool,
    pub deprecation: Option<String>,
}

/// Who checks a value against the schema in the end. Each has its own ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Validator {
    CustomResource,
    /// The API server decodes these into Go types, and their schema only describes that.
    BuiltInKind,
    Pulumi,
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

    /// The schema of what rules call the parameters: `spec.forProvider`, else `spec`, or Pulumi's inputs.
    pub fn parameters(&self) -> Option<&Schema> {
        if self.validator == Validator::Pulumi {
            return Some(&self.root);
        }
        let spec = self.root.property("spec")?;
        Some(spec.property("forProvider").unwrap_or(spec))
    }
}

impl KindName {
    pub fn new(group: &str, kind: &str) -> Self {
        Self { group: group.to_owned(), kind: kind.to_owned() }
    }

    /// The one name for all spellings of a Pulumi type: `pkg:mod/name:Name`, `pkg:mod:Name` and `pkg:Name`.
    pub fn of_token(token: &str) -> Option<Self> {
        let token = token.to_lowercase();
        let (package, module, kind) = match token.split(':').collect::<Vec<_>>()[..] {
            [package, kind] => (package, "index", kind),
            [package, module, kind] => {
                (package, module.strip_suffix(kind).and_then(|rest| rest.strip_suffix('/')).unwrap_or(module), kind)
            }
            _ => return None,
        };
        let whole = [package, module, kind].iter().all(|part| !part.is_empty() && !part.contains(char::is_whitespace));
        whole.then(|| Self { group: format!("{package}:{module}"), kind: kind.to_owned() })
    }

    pub fn is_pulumi(&self) -> bool {
        self.group.contains(':')
    }
}

impl std::fmt::Display for KindName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.group.as_str() {
            "" => f.write_str(&self.kind),
            group if self.is_pulumi() => write!(f, "{group}:{}", self.kind),
            group => write!(f, "{}.{group}", self.kind),
        }
    }
}

/// An `apiVersion` as its group and version.
pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.rsplit_once('/').unwrap_or(("", api_version))
}

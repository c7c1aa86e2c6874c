//! The parts of the API server's answers that are read.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Cause;

#[derive(Deserialize)]
pub(super) struct Groups {
    pub(super) groups: Vec<Group>,
}

#[derive(Deserialize)]
pub(super) struct Group {
    #[serde(default)]
    pub(super) name: String,
    /// The preferred one first.
    pub(super) versions: Vec<Version>,
}

#[derive(Deserialize)]
pub(super) struct Version {
    pub(super) version: String,
}

#[derive(Deserialize)]
pub(super) struct Resources {
    pub(super) resources: Option<Vec<Resource>>,
}

#[derive(Deserialize)]
pub(super) struct Resource {
    /// The plural, or `PLURAL/SUBRESOURCE`.
    pub(super) name: String,
    pub(super) kind: String,
    #[serde(default)]
    pub(super) namespaced: bool,
    #[serde(default)]
    pub(super) verbs: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Page<T> {
    pub(super) metadata: PageMetadata,
    pub(super) items: Option<Vec<T>>,
}

#[derive(Deserialize)]
pub(super) struct PageMetadata {
    /// Empty on the last page.
    #[serde(default)]
    pub(super) r#continue: String,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub(super) metadata: Name,
}

#[derive(Deserialize)]
pub(super) struct Name {
    pub(super) name: String,
    pub(super) namespace: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct OpenApi {
    pub(super) components: Components,
}

#[derive(Deserialize)]
pub(super) struct Components {
    #[serde(default)]
    pub(super) schemas: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct OpenApiIndex {
    paths: BTreeMap<String, IgnoredAny>,
}

impl OpenApiIndex {
    pub(super) fn group_versions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.paths.keys().filter_map(|path| match path.split_once('/')? {
            ("api", version) => Some(("", version)),
            ("apis", group_version) => group_version.split_once('/'),
            _ => None,
        })
    }
}

/// A CRD. Its schemas pass through as text, which is faster and leaves their numbers as they are written.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Definition {
    #[serde(skip_deserializing)]
    api_version: &'static str,
    #[serde(skip_deserializing)]
    kind: &'static str,
    metadata: BTreeMap<String, Box<RawValue>>,
    spec: Box<RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Box<RawValue>>,
}

impl Definition {
    /// A document that stands alone: the items of a list do not say what they are.
    pub(super) fn into_json(mut self) -> Result<Vec<u8>, Cause> {
        self.api_version = "apiextensions.k8s.io/v1";
        self.kind = "CustomResourceDefinition";
        self.metadata.remove("managedFields");
        serde_json::to_vec(&self).map_err(|error| Cause::UnexpectedAnswer(error.to_string()))
    }
}

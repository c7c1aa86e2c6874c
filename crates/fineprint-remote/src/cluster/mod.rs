//! The schemas and the objects that a Kubernetes API server holds.

mod answers;
mod client;
mod connection;
mod kubeconfig;
mod objects;
mod trust;

use std::collections::BTreeSet;
use std::path::Path;

use serde::de::DeserializeOwned;
use url::form_urlencoded;

use crate::error::parse_answer;
use crate::{Cause, Error, limits};
use answers::{Definition, Group, Named, OpenApi, OpenApiIndex, Page, Resource, Resources};
pub use client::kube_client;
use connection::Connection;
pub use kubeconfig::printable_error;
pub use objects::Collection;

const DEFINITIONS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const JSON: &str = "application/json";
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1, application/json";
/// Small, because a provider's CRD can take more than a megabyte.
const PAGE_SIZE: &str = "50";

/// A connection to an API server.
pub struct Cluster {
    connection: Connection,
}

impl Cluster {
    /// Connects to the current kube context or, in a pod with no kubeconfig, to the pod's own cluster.
    pub fn connect() -> Result<Self, Error> {
        Self::open(None)
    }

    /// Connects to the current context of the given kubeconfig file.
    pub fn connect_with(kubeconfig: &Path) -> Result<Self, Error> {
        Self::open(Some(kubeconfig))
    }

    /// The API server's address, safe to print.
    pub fn server(&self) -> &str {
        &self.connection.server
    }

    /// The JSON of the CRD for a kind, in whichever version it is served. Built-in and unknown kinds have none.
    pub fn definition(&self, group: &str, kind: &str) -> Result<Option<Vec<u8>>, Error> {
        self.find_definition(group, kind).map_err(|cause| cause.about(self.server()))
    }

    /// The versions in which a group is served. The core group is `""`.
    pub fn versions(&self, group: &str) -> Result<Vec<String>, Error> {
        self.find_versions(group).map_err(|cause| cause.about(self.server()))
    }

    /// The OpenAPI v3 document of a group's version, if it is served. The core group is `""`.
    pub fn openapi(&self, group: &str, version: &str) -> Result<Option<Vec<u8>>, Error> {
        let path = match group {
            _ if !is_name(version) => return Ok(None),
            "" => format!("/openapi/v3/api/{version}"),
            _ if is_name(group) => format!("/openapi/v3/apis/{group}/{version}"),
            _ => return Ok(None),
        };
        self.connection.get(&path, JSON).map_err(|cause| cause.about(self.server()))
    }

    /// Hands the JSON of every CRD to `each`. After an error, those handed over are only a part.
    pub fn all_definitions(&self, each: &mut dyn FnMut(Vec<u8>)) -> Result<(), Error> {
        let listed = self.list_definitions(JSON, |definition: Definition| definition.into_json().map(&mut *each));
        listed.map_err(|cause| cause.about(self.server()))
    }

    /// The sorted groups and versions that have an OpenAPI v3 document and do not come from CRDs.
    pub fn builtin_group_versions(&self) -> Result<Vec<(String, String)>, Error> {
        self.find_builtin_group_versions().map_err(|cause| cause.about(self.server()))
    }

    fn open(kubeconfig: Option<&Path>) -> Result<Self, Error> {
        let cluster = Self { connection: Connection::new(kubeconfig)? };
        // Unlike `/version`, this takes a login, so a bad one shows at once.
        match cluster.connection.get("/api", JSON).map_err(|cause| cause.about(cluster.server()))? {
            Some(_) => Ok(cluster),
            None => {
                Err(Cause::UnexpectedAnswer("it is not a Kubernetes API server".to_owned()).about(cluster.server()))
            }
        }
    }

    fn find_versions(&self, group: &str) -> Result<Vec<String>, Cause> {
        let served: Option<Group> = match group {
            "" => return Ok(vec!["v1".to_owned()]),
            _ if is_name(group) => self.get(&format!("/apis/{group}"))?,
            _ => None,
        };
        Ok(served.into_iter().flat_map(|group| group.versions).map(|served| served.version).collect())
    }

    fn find_definition(&self, group: &str, kind: &str) -> Result<Option<Vec<u8>>, Cause> {
        // A CRD's group must contain a dot.
        if !group.contains('.') {
            return Ok(None);
        }
        for version in self.find_versions(group)? {
            let resources = self.resources(group, &version)?;
            if let Some(resource) = resources.iter().find(|resource| resource.kind == kind) {
                return match self.get(&format!("{DEFINITIONS}/{}.{group}", resource.name)) {
                    // Someone who may not read CRDs can still have built-in kinds checked.
                    Err(Cause::Refused(_)) if self.is_builtin(group, &version, kind)? => Ok(None),
                    definition => definition?.map(Definition::into_json).transpose(),
                };
            }
        }
        Ok(None)
    }

    /// Judges by the OpenAPI document, which everyone may read. Schemas of built-in kinds are named after their Go
    /// package, and those of CRDs after their group, reversed.
    fn is_builtin(&self, group: &str, version: &str, kind: &str) -> Result<bool, Cause> {
        if !group.ends_with(".k8s.io") {
            return Ok(false);
        }
        let document: Option<OpenApi> = self.get(&format!("/openapi/v3/apis/{group}/{version}"))?;
        let reversed_group = group.rsplit('.').collect::<Vec<_>>().join(".");
        let suffix = format!(".{version}.{kind}");
        let mut names = document.into_iter().flat_map(|document| document.components.schemas.into_keys());
        Ok(names.any(|name| name.strip_suffix(&suffix).is_some_and(|owner| owner != reversed_group)))
    }

    fn find_builtin_group_versions(&self) -> Result<Vec<(String, String)>, Cause> {
        let index: Option<OpenApiIndex> = self.get("/openapi/v3")?;
        let index = index.ok_or_else(|| Cause::UnexpectedAnswer("it does not serve OpenAPI v3".to_owned()))?;
        // A CRD's name is always `PLURAL.GROUP`.
        let mut names = BTreeSet::new();
        self.list_definitions(METADATA_ONLY, |definition: Named| {
            names.insert(definition.metadata.name);
            Ok(())
        })?;
        let custom_groups: BTreeSet<_> = names.iter().filter_map(|name| Some(name.split_once('.')?.1)).collect();

        let mut builtin = Vec::new();
        for (group, version) in index.group_versions() {
            let has_no_definition = |resource: &Resource| !names.contains(&format!("{}.{group}", resource.name));
            // A stray CRD in one of Kubernetes' own groups must not hide that group's built-in kinds.
            if !custom_groups.contains(group)
                || group.ends_with(".k8s.io") && self.resources(group, version)?.iter().any(has_no_definition)
            {
                builtin.push((group.to_owned(), version.to_owned()));
            }
        }
        builtin.sort();
        Ok(builtin)
    }

    /// Without subresources, which repeat their parent's kind.
    fn resources(&self, group: &str, version: &str) -> Result<Vec<Resource>, Cause> {
        let list: Option<Resources> = self.get(&root(group, version))?;
        let mut resources = list.and_then(|list| list.resources).unwrap_or_default();
        resources.retain(|resource| is_name(&resource.name));
        Ok(resources)
    }

    fn list_definitions<T: DeserializeOwned>(
        &self,
        accept: &str,
        each: impl FnMut(T) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        self.page_through(DEFINITIONS, &[("limit", PAGE_SIZE)], accept, each)
    }

    fn page_through<T: DeserializeOwned>(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        accept: &str,
        mut each: impl FnMut(T) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        let mut position = String::new();
        for _ in 0..limits::PAGES {
            let mut query = form_urlencoded::Serializer::new(String::new());
            let query = query.extend_pairs(fields).append_pair("continue", &position).finish();
            let json = self.connection.get(&format!("{path}?{query}"), accept)?.ok_or(Cause::NotFound)?;
            let page: Page<T> = parse_answer(&json, "a list")?;
            page.items.into_iter().flatten().try_for_each(&mut each)?;
            position = page.metadata.r#continue;
            if position.is_empty() {
                return Ok(());
            }
        }
        Err(Cause::UnexpectedAnswer(format!("the list has more than {} pages", limits::PAGES)))
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>, Cause> {
        let json = self.connection.get(path, JSON)?;
        json.map(|json| parse_answer(&json, &format!("what Kubernetes serves at {path}"))).transpose()
    }
}

fn root(group: &str, version: &str) -> String {
    if group.is_empty() { format!("/api/{version}") } else { format!("/apis/{group}/{version}") }
}

/// Groups and versions come from manifests, and must not steer a request to another path.
fn is_name(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && text.len() <= 253
        && text.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
}

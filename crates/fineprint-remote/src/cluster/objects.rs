//! A cluster's objects: their kinds, their pages, and the few that are written.

use http::Method;
use http::header::CONTENT_TYPE;
use serde_json::value::RawValue;

use super::answers::{Groups, Named};
use super::{Cluster, JSON, METADATA_ONLY, is_name, root};
use crate::{Cause, Error};

/// A page is held whole, and an object may take a megabyte.
const PAGE_SIZE: &str = "200";

/// The objects of one kind.
#[derive(Clone)]
pub struct Collection {
    pub group: String,
    pub version: String,
    pub kind: String,
    pub plural: String,
    pub is_namespaced: bool,
}

impl Cluster {
    /// Each kind that can be listed, once, in the version that the server prefers. A group that does not answer is an
    /// error among them.
    pub fn collections(&self) -> Result<Vec<Result<Collection, Error>>, Error> {
        let listed: Option<Groups> = self.get("/apis").map_err(|cause| cause.about(self.server()))?;
        let groups = listed.into_iter().flat_map(|it| it.groups).filter(|it| is_name(&it.name));
        let groups = groups.map(|it| (it.name, Vec::from_iter(it.versions.into_iter().map(|it| it.version))));
        let mut all = Vec::new();
        for (group, versions) in [(String::new(), vec!["v1".to_owned()])].into_iter().chain(groups) {
            let mut kinds = Vec::new();
            for version in versions.into_iter().filter(|it| is_name(it)) {
                let resources = self.resources(&group, &version).map_err(|it| it.about(format!("{group}/{version}")));
                for resource in resources.map_err(|error| all.push(Err(error))).unwrap_or_default() {
                    if resource.verbs.iter().any(|it| it == "list") && !kinds.contains(&resource.kind) {
                        kinds.push(resource.kind.clone());
                        let (group, version) = (group.clone(), version.clone());
                        let (kind, plural, is_namespaced) = (resource.kind, resource.name, resource.namespaced);
                        all.push(Ok(Collection { group, version, kind, plural, is_namespaced }));
                    }
                }
            }
        }
        Ok(all)
    }

    /// Hands the JSON of each object to `each`. After an error, those handed over are only a part.
    pub fn list(&self, of: &Collection, namespace: Option<&str>, each: &mut dyn FnMut(&str)) -> Result<(), Error> {
        let each = |object: Box<RawValue>| {
            each(object.get());
            Ok(())
        };
        let list = |path: String| self.page_through(&path, &[("limit", PAGE_SIZE)], JSON, each);
        of.path(namespace).and_then(list).map_err(|cause| cause.about(of))
    }

    /// The namespace and the name of each object that has the label.
    pub fn names(
        &self,
        of: &Collection,
        namespace: Option<&str>,
        label: &str,
    ) -> Result<Vec<(Option<String>, String)>, Error> {
        let mut names = Vec::new();
        let each = |Named { metadata }| {
            names.push((metadata.namespace, metadata.name));
            Ok(())
        };
        let list = |path: String| {
            self.page_through(&path, &[("limit", PAGE_SIZE), ("labelSelector", label)], METADATA_ONLY, each)
        };
        of.path(namespace).and_then(list).map_err(|cause| cause.about(of))?;
        Ok(names)
    }

    /// By server-side apply.
    pub fn apply(&self, of: &Collection, namespace: Option<&str>, name: &str, json: &[u8]) -> Result<(), Error> {
        let send = |path| {
            let path = format!("{path}/{name}?fieldManager=fineprint&force=true&fieldValidation=Strict");
            self.connection.send(&Method::PATCH, &path, (CONTENT_TYPE, "application/apply-patch+yaml"), json)
        };
        of.path(namespace).and_then(send).and_then(|it| it.map(drop).ok_or(Cause::NotFound)).map_err(|it| it.about(of))
    }

    pub fn delete(&self, of: &Collection, namespace: Option<&str>, name: &str) -> Result<(), Error> {
        let send = |path| self.connection.send(&Method::DELETE, &format!("{path}/{name}"), (CONTENT_TYPE, JSON), &[]);
        of.path(namespace).and_then(send).map(drop).map_err(|cause| cause.about(of))
    }
}

impl Collection {
    pub fn api_version(&self) -> String {
        format!("{}/{}", self.group, self.version).trim_start_matches('/').to_owned()
    }

    fn path(&self, namespace: Option<&str>) -> Result<String, Cause> {
        let scope = match namespace.filter(|_| self.is_namespaced) {
            Some(name) if !is_name(name) => return Err(Cause::InvalidAddress(format!("`{name}` is no namespace"))),
            Some(name) => format!("/namespaces/{name}"),
            None => String::new(),
        };
        Ok(format!("{}{scope}/{}", root(&self.group, &self.version), self.plural))
    }
}

/// As kubectl and RBAC name it.
impl std::fmt::Display for Collection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(format!("{}.{}", self.plural, self.group).trim_end_matches('.'))
    }
}

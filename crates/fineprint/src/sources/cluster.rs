//! Schemas from a cluster: asked for kind by kind, or all kept for use offline.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use fineprint_core::Platform;
use fineprint_doc::{Arena, Dialect, Span, parse};
use fineprint_remote::{Cluster, Package};
use fineprint_schema::{Definition, Detail, KindName, definitions};
use fineprint_store::{Error, SchemaSource, digest, files};

use super::downloads::to_store_error;

/// The cluster of the current kube context.
pub(super) struct Live {
    cluster: Cluster,
    /// The built-in kinds of each group that was asked for. One document holds all of a version's kinds.
    built_in: Mutex<HashMap<String, Vec<Definition>>>,
}

impl Live {
    pub(super) fn connect() -> Result<Self, Error> {
        Ok(Self { cluster: Cluster::connect().map_err(to_store_error)?, built_in: Mutex::default() })
    }

    fn read(&self, json: &[u8], detail: Detail) -> Result<Vec<Definition>, Error> {
        let (server, arena) = (self.cluster.server(), Arena::new());
        let text = files::to_text(server, json)?;
        parse(&text, Span::of(0..text.len()), Dialect::Yaml12, &arena)
            .and_then(|document| definitions(&document.root, detail))
            .map_err(|fault| Error::new(server, &fault.message))
    }

    fn read_group(&self, group: &str, detail: Detail) -> Result<Vec<Definition>, Error> {
        let mut all = Vec::new();
        for version in self.cluster.versions(group).map_err(to_store_error)? {
            if let Some(json) = self.cluster.openapi(group, &version).map_err(to_store_error)? {
                all.extend(self.read(&json, detail)?);
            }
        }
        Ok(all)
    }
}

impl SchemaSource for Live {
    fn definitions(&self, name: &KindName, detail: Detail) -> Result<Vec<Definition>, Error> {
        if !Platform::of_kind(name).is_in_cluster() {
            return Ok(Vec::new());
        }
        if let Some(json) = self.cluster.definition(&name.group, &name.kind).map_err(to_store_error)? {
            return self.read(&json, detail);
        }
        let mut groups = self.built_in.lock().unwrap_or_else(PoisonError::into_inner);
        if !groups.contains_key(&name.group) {
            groups.insert(name.group.clone(), self.read_group(&name.group, detail)?);
        }
        Ok(groups[&name.group].iter().filter(|definition| definition.name == *name).cloned().collect())
    }

    fn names(&self) -> Vec<KindName> {
        Vec::new()
    }
}

/// All the schemas of the current context's cluster as one stream, and the name to keep them under.
pub(crate) fn snapshot() -> Result<(String, Package), fineprint_remote::Error> {
    let cluster = Cluster::connect()?;
    let mut yaml = Vec::new();
    let mut add = |json: Vec<u8>| yaml.extend([&b"---\n"[..], &json, b"\n"].concat());
    cluster.all_definitions(&mut add)?;
    for (group, version) in cluster.builtin_group_versions()? {
        cluster.openapi(&group, &version)?.into_iter().for_each(&mut add);
    }
    Ok((digest(cluster.server().as_bytes()), Package { digest: digest(&yaml), yaml }))
}

//! Where the core gets schemas and rules, one kind at a time.

use std::sync::Arc;

use fineprint_schema::{Definition, KindName, SchemaVersion};

use crate::pack::{Pack, Target};

/// The schemas and rules of a run. A kind is asked for only when it is met.
pub trait Catalog {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError>;

    /// The packs that have the kind among their targets, and for a managed resource those for every such.
    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>>;

    /// The kinds of a group that have a schema or a rule, to correct a spelling by.
    fn kinds_in(&self, _group: &str) -> Vec<String> {
        Vec::new()
    }

    /// The packs that apply to one version of a kind.
    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        let mut packs = self.packs(name);
        packs.retain(|pack| pack.applies_to(name, version));
        packs
    }

    /// The schemas of a pack's targets, as far as they are known.
    fn schemas_of(&self, pack: &Pack) -> Result<Vec<Arc<SchemaVersion>>, CatalogError> {
        let mut schemas = Vec::new();
        for Target { name, .. } in &pack.targets {
            let Some(definition) = self.definition(name)? else { continue };
            let versions = definition.versions.iter().filter(|(version, _)| pack.applies_to(name, version));
            schemas.extend(versions.map(|(_, schema)| Arc::clone(schema)));
        }
        Ok(schemas)
    }
}

/// A source of schemas could not be read, so no verdict can be given.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct CatalogError(pub String);

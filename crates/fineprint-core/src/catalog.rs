//! Where the core gets schemas and rules, one kind at a time.

use std::sync::Arc;

use fineprint_schema::{Definition, KindName};

use crate::pack::Pack;

/// The schemas and rules of a run. A kind is asked for only when it is met.
pub trait Catalog: Sync {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError>;

    /// The packs that have the kind among their targets, and for a managed resource those for every such.
    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>>;

    /// The kinds of a group that have a schema or a rule, to correct a spelling by.
    fn kinds_in(&self, _group: &str) -> Vec<String> {
        Vec::new()
    }
}

/// A source of schemas could not be read, so no verdict can be given.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct CatalogError(pub String);

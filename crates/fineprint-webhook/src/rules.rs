//! The rules in force: those that the server started with, and the cluster's.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use fineprint_core::pack::Pack;
use fineprint_core::{Catalog, CatalogError};
use fineprint_schema::{Definition, KindName};

pub(crate) struct Rules {
    own: Box<dyn Catalog + Send + Sync>,
    /// Those for every managed resource are under `None`.
    cluster: RwLock<HashMap<Option<KindName>, Vec<Arc<Pack>>>>,
    awaits_cluster: AtomicBool,
}

impl Rules {
    pub(crate) fn new(own: Box<dyn Catalog + Send + Sync>, awaits_cluster: bool) -> Self {
        Self { own, cluster: RwLock::default(), awaits_cluster: awaits_cluster.into() }
    }

    /// Once it is, it stays so: the last rules that were seen are better than no webhook.
    pub(crate) fn is_synced(&self) -> bool {
        !self.awaits_cluster.load(Ordering::Acquire)
    }

    pub(crate) fn mark_synced(&self) {
        if self.awaits_cluster.swap(false, Ordering::AcqRel) {
            tracing::info!("synced with the cluster");
        }
    }

    pub(crate) fn replace_cluster_packs<'p>(&self, packs: impl Iterator<Item = &'p Arc<Pack>>) {
        let mut by_kind: HashMap<_, Vec<_>> = HashMap::new();
        for pack in packs {
            for kind in pack.targets.iter().map(|target| &target.name).collect::<BTreeSet<_>>() {
                by_kind.entry(Some(kind.clone())).or_default().push(pack.clone());
            }
            by_kind.entry(None).or_default().extend(pack.for_managed.then(|| pack.clone()));
        }
        *self.cluster.write().unwrap_or_else(PoisonError::into_inner) = by_kind;
    }
}

impl Catalog for Rules {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.own.definition(name)
    }

    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.own.packs_of_type(name)
    }

    fn catalogue(&self, name: &str) -> Option<&str> {
        self.own.catalogue(name)
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        let mut packs = self.own.packs(name);
        // The built-in pack for every managed resource comes with the kinds that are known to be such.
        let shared = packs.iter().any(|pack| pack.for_managed).then_some(None);
        let cluster = self.cluster.read().unwrap_or_else(PoisonError::into_inner);
        let keys = shared.into_iter().chain([Some(name.clone())]);
        packs.extend(keys.filter_map(|key| cluster.get(&key)).flatten().cloned());
        packs
    }
}

//! The rules in force: those that the server started with, and the cluster's.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use fineprint_core::pack::Pack;
use fineprint_core::{Absence, Catalog, CatalogError};
use fineprint_schema::{Definition, KindName};

pub(crate) struct Rules {
    in_force: RwLock<Arc<InForce>>,
    awaits_cluster: AtomicBool,
}

/// The rules at one moment, so that a review sees one set from start to end.
pub(crate) struct InForce {
    own: Arc<dyn Catalog + Send + Sync>,
    by_kind: HashMap<KindName, Vec<Arc<Pack>>>,
    /// Those with a pattern, and those for every managed resource.
    wide: Vec<Arc<Pack>>,
    /// For the types that the cluster has a pack for, with the server's own.
    by_type: HashMap<String, Vec<Arc<Pack>>>,
}

impl Rules {
    pub(crate) fn new(own: Box<dyn Catalog + Send + Sync>, awaits_cluster: bool) -> Self {
        Self { in_force: Arc::new(InForce::new(own.into(), [].iter())).into(), awaits_cluster: awaits_cluster.into() }
    }

    pub(crate) fn in_force(&self) -> Arc<InForce> {
        Arc::clone(&self.in_force.read().unwrap_or_else(PoisonError::into_inner))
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
        let in_force = InForce::new(Arc::clone(&self.in_force().own), packs);
        *self.in_force.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(in_force);
    }
}

impl InForce {
    fn new<'p>(own: Arc<dyn Catalog + Send + Sync>, packs: impl Iterator<Item = &'p Arc<Pack>>) -> Self {
        let (mut by_kind, mut by_type, mut wide) = (HashMap::<_, Vec<_>>::new(), HashMap::new(), Vec::new());
        for pack in packs {
            if pack.for_managed || !pack.patterns.is_empty() {
                wide.push(pack.clone());
                continue;
            }
            for kind in pack.targets.iter().map(|target| &target.name).collect::<BTreeSet<_>>() {
                by_kind.entry(kind.clone()).or_default().push(pack.clone());
            }
            for name in &pack.types {
                by_type.entry(name.clone()).or_insert_with(|| own.packs_of_type(name).to_vec()).push(pack.clone());
            }
        }
        Self { own, by_kind, wide, by_type }
    }
}

impl Catalog for InForce {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.own.definition(name)
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        let mut packs = self.own.packs(name);
        // The built-in pack for every managed resource comes with the kinds that are known to be such.
        let is_managed = packs.iter().any(|pack| pack.for_managed);
        let wide = self.wide.iter().filter(|pack| if pack.for_managed { is_managed } else { pack.aims_at(name) });
        packs.extend(wide.chain(self.by_kind.get(name).into_iter().flatten()).cloned());
        packs
    }

    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.by_type.get(name).map_or_else(|| self.own.packs_of_type(name), Vec::as_slice)
    }

    fn catalogue(&self, name: &str) -> Option<&str> {
        self.own.catalogue(name)
    }

    fn absence(&self, name: &KindName, version: &str) -> Option<Absence> {
        self.own.absence(name, version)
    }
}

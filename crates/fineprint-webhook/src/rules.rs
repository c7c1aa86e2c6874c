//! The rules in force: those that the server started with, and what it has seen of the cluster.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use fineprint_core::Catalog;
use fineprint_core::admission::InForce;
use fineprint_core::pack::Labels;

pub(crate) struct Rules {
    /// It is replaced whole, so that a review sees one set from start to end.
    in_force: RwLock<Arc<InForce>>,
    /// They are only followed once a pack selects by them.
    pub(crate) namespaces: RwLock<HashMap<String, Arc<Labels>>>,
    awaits_cluster: AtomicBool,
}

impl Rules {
    pub(crate) fn new(own: Box<dyn Catalog + Send + Sync>, awaits_cluster: bool) -> Self {
        let in_force = Arc::new(InForce::new(own.into())).into();
        Self { in_force, namespaces: RwLock::default(), awaits_cluster: awaits_cluster.into() }
    }

    pub(crate) fn in_force(&self) -> Arc<InForce> {
        Arc::clone(&self.in_force.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn replace(&self, next: impl FnOnce(&InForce) -> InForce) {
        let mut in_force = self.in_force.write().unwrap_or_else(PoisonError::into_inner);
        *in_force = Arc::new(next(&in_force));
    }

    pub(crate) fn labels_of(&self, namespace: &str) -> Option<Arc<Labels>> {
        self.namespaces.read().unwrap_or_else(PoisonError::into_inner).get(namespace).cloned()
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
}

//! Values that are made when they are first needed, by any thread.

use std::hash::Hash;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use crate::QuickMap;

/// Threads that want the same value wait for it, and no others do. It starts over when it is full.
pub struct Memo<K: ToOwned + ?Sized, V> {
    cells: RwLock<QuickMap<K::Owned, Arc<OnceLock<V>>>>,
    pub(crate) capacity: usize,
}

impl<K: ToOwned + ?Sized, V> Memo<K, V> {
    pub(crate) fn of_at_most(capacity: usize) -> Self {
        Self { cells: RwLock::default(), capacity }
    }
}

impl<K: ToOwned<Owned: Hash + Eq> + Hash + Eq + ?Sized, V: Clone> Memo<K, V> {
    pub fn get(&self, key: &K, make: impl FnOnce() -> V) -> V {
        let known = self.cells.read().unwrap_or_else(PoisonError::into_inner).get(key).cloned();
        let cell = known.unwrap_or_else(|| {
            let mut cells = self.cells.write().unwrap_or_else(PoisonError::into_inner);
            if cells.len() >= self.capacity {
                cells.clear();
            }
            Arc::clone(cells.entry(key.to_owned()).or_default())
        });
        cell.get_or_init(make).clone()
    }
}

impl<K: ToOwned<Owned: Hash + Eq> + Hash + Eq + ?Sized, V> Memo<K, Arc<V>> {
    pub fn shared(&self, key: &K, make: impl FnOnce() -> V) -> Arc<V> {
        self.get(key, || Arc::new(make()))
    }
}

impl<K: ToOwned + ?Sized, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self::of_at_most(usize::MAX)
    }
}

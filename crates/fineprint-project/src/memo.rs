//! Values that are made when they are first needed, by any thread.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Threads that want the same value wait for it, and no others do.
pub(crate) struct Memo<K, V>(Mutex<HashMap<K, Cell<V>, foldhash::fast::RandomState>>);

type Cell<V> = Arc<OnceLock<Arc<V>>>;

impl<K: Hash + Eq, V> Memo<K, V> {
    pub(crate) fn get<Q>(&self, key: &Q, make: impl FnOnce() -> V) -> Arc<V>
    where
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
        K: Borrow<Q>,
    {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = cells.get(key).cloned().unwrap_or_else(|| Arc::clone(cells.entry(key.to_owned()).or_default()));
        drop(cells);
        Arc::clone(cell.get_or_init(|| Arc::new(make())))
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

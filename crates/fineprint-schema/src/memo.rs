//! A bounded cache of compiled texts, shared by all threads.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

type Entries<V> = HashMap<Box<str>, V, foldhash::fast::RandomState>;

/// Remembers what was made from each text. It starts over when full, which real use never reaches.
pub(crate) struct Memo<V> {
    capacity: usize,
    /// The entries and their total weight.
    state: LazyLock<RwLock<(Entries<V>, usize)>>,
}

impl<V: Clone> Memo<V> {
    /// `capacity` is in the unit of the weights, roughly bytes.
    pub(crate) const fn new(capacity: usize) -> Self {
        Self { capacity, state: LazyLock::new(RwLock::default) }
    }

    /// The value for `text`. `make` gives it with its weight, and runs outside the lock.
    pub(crate) fn get(&self, text: &str, make: impl FnOnce() -> (V, usize)) -> V {
        if let Some(value) = self.state.read().unwrap_or_else(PoisonError::into_inner).0.get(text) {
            return value.clone();
        }
        let (value, weight) = make();
        let weight = weight + text.len();
        let (entries, total) = &mut *self.state.write().unwrap_or_else(PoisonError::into_inner);
        if *total + weight > self.capacity {
            entries.clear();
            *total = 0;
        }
        if entries.insert(text.into(), value.clone()).is_none() {
            *total += weight;
        }
        value
    }
}

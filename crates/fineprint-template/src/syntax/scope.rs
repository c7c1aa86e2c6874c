//! The variables that an action may use.

use std::collections::HashMap;

use super::Slot;

pub(super) struct Scope<'s> {
    /// By their slots.
    names: Vec<&'s str>,
    /// Of each name, the innermost last.
    slots: HashMap<&'s str, Vec<Slot>>,
}

impl<'s> Scope<'s> {
    pub(super) fn new() -> Self {
        Self { names: vec!["$"], slots: HashMap::from([("$", vec![0])]) }
    }

    pub(super) fn names(&self) -> &[&'s str] {
        &self.names
    }

    pub(super) fn find(&self, name: &str) -> Option<Slot> {
        self.slots.get(name)?.last().copied()
    }

    pub(super) fn declare(&mut self, name: &'s str) -> Slot {
        self.slots.entry(name).or_default().push(self.names.len());
        self.names.push(name);
        self.names.len() - 1
    }

    /// Keeps only the first so many.
    pub(super) fn truncate(&mut self, count: usize) {
        for name in self.names.drain(count..) {
            self.slots.entry(name).or_default().pop();
        }
    }
}

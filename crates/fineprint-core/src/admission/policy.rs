//! How strictly a cluster's operator wants the rules applied.

use std::collections::HashMap;

use crate::grade::Mode;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub mode: Mode,
    pub pack_modes: HashMap<String, Mode>,
    pub namespace_modes: HashMap<String, Mode>,
    /// The rules that an object's annotation may silence. `*` stands for all.
    pub ignorable: Vec<String>,
    /// The suffixes of the API groups that are sent to the webhook. Empty for all.
    pub registered_groups: Vec<String>,
}

impl Policy {
    /// A pack's or a namespace's own mode replaces the general one. Where those two differ, the milder holds.
    pub(super) fn mode(&self, pack: &str, namespace: Option<&str>) -> Mode {
        let of_namespace = namespace.and_then(|namespace| self.namespace_modes.get(namespace));
        self.pack_modes.get(pack).max(of_namespace).copied().unwrap_or(self.mode)
    }
}

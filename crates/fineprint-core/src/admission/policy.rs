//! How strictly a cluster's operator wants the rules applied.

use std::collections::HashMap;

use crate::grade::Mode;
use crate::pack::matches_glob;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub mode: Mode,
    /// By names, in which `*` stands for any text.
    pub pack_modes: HashMap<String, Mode>,
    pub namespace_modes: HashMap<String, Mode>,
    /// The rules that an object's annotation may silence. `*` stands for all.
    pub ignorable: Vec<String>,
    /// No pack's own mode counts, as in an audit, which asks what would be refused.
    pub enforces_all: bool,
    /// The suffixes of the API groups that are sent to the webhook. Empty for all.
    pub registered_groups: Vec<String>,
}

impl Policy {
    /// A pack's or a namespace's mode replaces the general one. Where those two differ, the milder holds. What the
    /// operator says of a pack comes before its `own` word.
    pub(super) fn mode(&self, pack: &str, own: Option<Mode>, namespace: Option<&str>) -> Mode {
        let of_pack = mode_of(&self.pack_modes, pack).or(own.filter(|_| !self.enforces_all));
        of_pack.max(namespace.and_then(|name| mode_of(&self.namespace_modes, name))).unwrap_or(self.mode)
    }
}

/// That of the very name, or else the mildest of the patterns that match it.
fn mode_of(modes: &HashMap<String, Mode>, name: &str) -> Option<Mode> {
    let by_pattern = || modes.iter().filter(|(pattern, _)| matches_glob(pattern, name)).map(|(_, mode)| mode).max();
    modes.get(name).or_else(by_pattern).copied().filter(|_| !name.is_empty())
}

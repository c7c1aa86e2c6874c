//! How strictly a cluster's operator wants the rules applied.

use std::collections::HashMap;
use std::str::FromStr;

/// What an error does to a write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// It denies it.
    #[default]
    Enforce,
    /// It comes back as a warning.
    Warn,
}

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub mode: Mode,
    pub pack_modes: HashMap<String, Mode>,
    pub namespace_modes: HashMap<String, Mode>,
    /// The rules that an object's annotation may silence. `*` stands for all.
    pub ignorable: Vec<String>,
}

impl Policy {
    /// A pack's or a namespace's own mode replaces the general one. Where those two differ, the milder holds.
    pub(super) fn mode(&self, pack: &str, namespace: Option<&str>) -> Mode {
        let of_namespace = namespace.and_then(|namespace| self.namespace_modes.get(namespace));
        self.pack_modes.get(pack).max(of_namespace).copied().unwrap_or(self.mode)
    }
}

impl FromStr for Mode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "enforce" => Ok(Mode::Enforce),
            "warn" => Ok(Mode::Warn),
            _ => Err("a mode is `enforce` or `warn`"),
        }
    }
}

//! The names of rules that settings and flags refer to.

use std::cell::LazyCell;
use std::sync::Arc;

use fineprint_core::pack::Pack;
use fineprint_core::rule_names;
use fineprint_doc::{suggest, words};

use super::BUILT_IN;

/// A sentence on each name, given with its place, that no rule has. It is only a doubt: another run may have its pack.
pub(crate) fn doubts<'n>(names: impl Iterator<Item = (&'n str, &'n str)>, packs: &[Arc<Pack>]) -> Vec<String> {
    // Derived rules have no names of their own, and most names are found before anything is unpacked.
    let curated = LazyCell::new(|| BUILT_IN.curated_packs());
    let known = || {
        let packs = packs.iter().chain(std::iter::once_with(|| curated.iter()).flatten());
        rule_names::all().chain(packs.flat_map(|pack| pack.rules()).map(|rule| &*rule.id))
    };
    let unknown = names.filter(|(_, name)| *name != "*" && !known().any(|known| known == *name));
    let doubt = |(place, name)| {
        let meant = suggest(name, known()).map(|meant| format!("; did you mean `{}`?", meant.name));
        format!("{place}: no rule of this run is named {}{}", words::code(name), meant.unwrap_or_default())
    };
    unknown.map(doubt).collect()
}

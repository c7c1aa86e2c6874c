//! Derives rule packs from what stands behind an upjet provider's CRDs. `docs/derived-rules.md` is the manual.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod doubts;
mod express;
mod fact;
mod immutability;
mod kind;
mod matching;
mod model;
mod names;
mod plugin;
mod probe;
mod prose;
mod reconcile;
mod resource;
mod run;
mod source;
mod terraform;
#[cfg(test)]
mod tests;
mod write;

pub use run::{Derived, Gap, Inputs, derive};

/// A pattern that is compiled once.
macro_rules! compiled {
    ($pattern:literal) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
        &*COMPILED
    }};
}
pub(crate) use compiled;

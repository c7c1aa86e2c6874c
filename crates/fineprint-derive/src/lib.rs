//! Derives field tables from CRDs, and rule packs from what stands behind an upjet provider's CRDs.
//! `docs/contributing.md` is the manual.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod bind;
mod fact;
mod names;
mod run;
mod sources;
mod tables;
#[cfg(test)]
mod tests;

pub use run::{Derived, Gap, Inputs, derive};
pub use tables::{TableSource, derive_folder_tables, derive_tables};

/// A pattern that is compiled once.
macro_rules! compiled {
    ($pattern:literal) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
        &*COMPILED
    }};
}
pub(crate) use compiled;

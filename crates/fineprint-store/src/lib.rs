//! The catalog of fineprint from files, and its cache. It never touches a network.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod archive;
mod built_in;
mod cache;
mod catalog;
mod compiled;
mod error;
pub mod files;
pub mod lock;
mod memo;
mod packs;
mod schemas;
pub mod tables;

pub use built_in::BuiltIn;
pub use cache::{Cache, digest};
pub use catalog::{SchemaSource, Store};
pub use error::Error;
pub use memo::Memo;
pub use packs::{for_each_pack_document, load_packs};
pub use schemas::{Blob, Listed, Schemas, Strictness};

/// For the maps that every resource or schema is looked up in. Its seed differs from run to run.
type QuickMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

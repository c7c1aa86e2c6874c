//! The validation core of fineprint. It is pure and synchronous: it sees no file, clock or network.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

pub mod admission;
mod annotation;
pub mod assist;
mod boolean_keys;
mod catalog;
mod check;
mod engine;
pub mod explain;
pub mod export;
pub mod fixes;
mod forms;
mod history;
mod ignores;
mod judge;
mod limits;
mod overlap;
pub mod pack;
mod patch_targets;
mod recheck;
mod report;
mod resource;
mod secrets;
mod settings;
mod versions;
mod view;

pub use catalog::{Catalog, CatalogError};
pub use check::{Checker, Source};
pub use forms::Patch;
pub use history::History;
pub use ignores::ignore_comment;
pub use recheck::Rechecker;
pub use report::{Report, Reported};
pub use resource::{Completeness, ResourceName};
pub use settings::{Level, Settings};

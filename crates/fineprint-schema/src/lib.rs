//! The schema model of fineprint, and the checks of the Kubernetes API server.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

pub mod cel;
mod definition;
pub mod faults;
pub mod formats;
pub mod go_regex;
mod memo;
mod model;
mod properties;
mod read;
mod validate;

pub use definition::{Definition, KindName, SchemaVersion, Validator, split_api_version};
pub use model::{Bound, Limits, ListType, Notes, Schema, Size, Type, Validation};
pub use properties::Properties;
pub use read::{DEFINING_KINDS, Detail, PulumiPackage, defined_names, definitions, object_meta};
pub use validate::{OldEntries, Subject, Validated, ratchet, validate};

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
mod platform;
mod properties;
mod read;
mod validate;

pub use definition::{Definition, SchemaVersion, Standing, version_order};
pub use model::{Bound, Limits, ListType, Notes, Reference, Schema, Size, Type, Validation};
pub use platform::{
    CROSSPLANE_GROUP, KindName, SUPPLIED_INPUTS, Validator, cluster_scoped_group, plurals, short_token,
    split_api_version,
};
pub use properties::Properties;
pub use read::{DEFINING_KINDS, Detail, definitions, is_machinery, object_meta, text};
pub use validate::{OldEntries, Subject, Validated, validate, validate_definition};

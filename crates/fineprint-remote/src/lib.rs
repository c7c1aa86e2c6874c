//! Fetches the bytes that schemas are read from: a URL's body, a Crossplane package's `package.yaml`, a cluster's
//! CRDs, OpenAPI documents and objects. It does not interpret or keep them, and it prints nothing.
//!
//! Every call but [`kube_client`] blocks, and may be made from many threads at once, but not from inside an async
//! task. No error holds a password, a token or a URL's query.

mod cluster;
mod digest;
mod download;
mod error;
mod image;
pub mod limits;
mod registry;
mod retry;
mod web;
mod xpkg;

pub use cluster::{Cluster, Collection, kube_client, printable_error};
pub use download::{download, printable_url};
pub use error::{Cause, Error};
pub use registry::{Package, Reference, Registries};
pub use web::cryptography;
pub use xpkg::read_xpkg;

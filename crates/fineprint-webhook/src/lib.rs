//! The admission webhook of fineprint: it carries the core's verdicts and mutations to a Kubernetes API server.
//! `docs/admission.md` is the manual.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod certificate;
mod cluster;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod intake;
mod limits;
mod listener;
mod logging;
mod metrics;
mod record;
mod reply;
mod request;
mod reviewer;
mod routes;
mod rules;
mod server;
mod settings;

pub use cluster::rule_pack_definition;
pub use server::{Error, serve};
pub use settings::{PROVIDER_ACCOUNTS, Settings, UserPattern};

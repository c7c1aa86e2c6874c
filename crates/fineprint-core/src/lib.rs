//! The validation core of fineprint. It is pure and synchronous: it sees no file, clock or network.
//!
//! A document is expanded into resources, each is judged, they are linked, and the findings are graded.
//! `check` and `admission` take a text and a cluster's write through those steps.
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

pub mod admission;
mod api;
pub mod assist;
mod budget;
mod catalog;
mod check;
mod expand;
pub mod explain;
pub mod export;
mod grade;
mod index;
mod judge;
mod link;
pub mod pack;
pub mod packages;
pub mod platform;
mod resource;
mod secrets;

pub use api::{Api, ApiRole, Neighbours, StepFiles, TemplateSource};
pub use catalog::{Absence, Catalog, CatalogError, KubernetesAbsence};
pub use check::{Chart, Checker, Counts, Options, Rechecker, Rendered, Report, Source, fixes};
pub use expand::KustomizePatch;
pub use expand::chart::ChartFiles;
pub use grade::{Graded, Grader, Level, Mode, Severity, ignore_comment};
pub use index::{Facts, GroupId, History, Object};
pub use judge::{Demand, TestRun, test_pack, unknown_names};
pub use link::{Deployment, Member, Outlook, Texts, World};
pub use packages::{Pin, PinnedVersion};
pub use platform::Platform;
pub use resource::{Completeness, ResourceName};
pub use secrets::{MASK, masked_path};

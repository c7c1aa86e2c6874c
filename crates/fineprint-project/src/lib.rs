//! A repository as fineprint checks it: its settings, its index and its history. The command line and the editor both
//! call [`Project::check`].
//!
//! This crate is a part of the `fineprint` program and promises no stable interface of its own.

mod baseline;
pub mod config;
mod earlier;
mod file;
mod folders;
mod git;
mod index;
mod input;
mod kustomize;
mod links;
mod neighbours;
mod overlays;
mod project;
mod scope;
mod settings;
mod suites;
mod templates;
mod text;

pub use baseline::{Baseline, FILE_NAME as BASELINE_FILE_NAME, Fingerprint};
pub use file::{Checked, Fixing};
pub use git::Commit;
pub use input::Input;
pub use project::Project;
pub use scope::Scope;
pub use settings::{BaselineUse, Settings};
pub use templates::charts::read as read_chart;
pub use templates::may_be_template;
pub use text::faults_without_settings;

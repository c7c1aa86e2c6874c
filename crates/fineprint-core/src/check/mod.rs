//! Taking a text through the steps, one document at a time.

mod boolean_keys;
mod document;
pub mod fixes;
mod recheck;
mod report;

use std::sync::Arc;

use fineprint_doc::{Arena, Span};

pub use self::recheck::Rechecker;
pub use self::report::Report;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::KustomizePatch;
use crate::grade::Grader;
use crate::index::History;
use crate::link::link;
use crate::resource::Completeness;

/// What one file is checked against.
pub struct Checker<'c> {
    pub catalog: &'c (dyn Catalog + Sync),
    pub history: &'c History,
    pub options: Options<'c>,
}

/// What the settings and the other files say of one file.
#[derive(Clone, Default)]
pub struct Options<'o> {
    pub grader: Grader<'o>,
    /// Patterns of the kinds to leave out.
    pub excluded_kinds: &'o [String],
    /// The rules that an object's annotation may silence. `*` stands for all.
    pub ignorable: &'o [String],
    /// How much of each resource the file holds.
    pub completeness: Completeness,
    /// Those of each kustomization that builds on the file.
    pub patches: &'o [Arc<[KustomizePatch]>],
}

/// A file's name and text.
#[derive(Clone, Copy)]
pub struct Source<'s> {
    pub name: &'s str,
    pub text: &'s str,
}

impl Checker<'_> {
    /// Checks the document at `chunk`, one of the spans that [`fineprint_doc::split`] gives.
    /// The reports of a file's documents are joined and then given to [`Checker::finish`].
    pub fn check_document(&self, source: Source<'_>, chunk: Span, arena: &Arena) -> Result<Report, CatalogError> {
        document::check(self, source, chunk, arena)
    }

    /// Adds what only the whole file shows, and puts the findings in text order.
    pub fn finish(&self, report: &mut Report) {
        let linked = link(&report.facts).into_iter();
        report.findings.extend(linked.filter_map(|finding| self.options.grader.grade(finding, None)));
        report.findings.sort_by_key(|finding| (finding.file.is_some(), finding.span.start));
        report.facts.looked_up.sort_unstable();
        report.facts.looked_up.dedup();
    }
}

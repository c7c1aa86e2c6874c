//! Taking a text through the steps, one document at a time.

mod boolean_keys;
mod chart;
mod composed;
mod document;
pub mod fixes;
mod linked;
mod recheck;
mod rendered;
mod report;
mod survey;
mod transformed;

use std::sync::Arc;

use fineprint_doc::{Arena, MAX_FINDINGS, RuleId, Span, split_list};

pub use self::chart::Chart;
pub use self::recheck::Rechecker;
pub use self::rendered::Rendered;
pub use self::report::{Counts, Report};
use crate::api::Neighbours;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::{KustomizePatch, Part, expand};
use crate::grade::{Grader, Ungraded};
use crate::index::History;
use crate::link::Deployment;
use crate::link::duplicates;
use crate::resource::Completeness;

/// The items of a longer list are read one at a time.
const LARGE_LIST_BYTES: usize = 4 << 20;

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
    /// It came through a pipe.
    pub is_piped: bool,
    /// Those of each kustomization that builds on the file.
    pub patches: &'o [Arc<[KustomizePatch]>],
    /// What else those kustomizations do to it.
    pub deployment: Option<&'o Deployment>,
    /// There are none until what all the files define is known, and no Composition is run before that.
    pub neighbours: Option<&'o dyn Neighbours>,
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
        let Options { completeness, is_piped, .. } = self.options;
        let whole = Part { span: chunk, index: None, completeness, is_saved: !is_piped };
        let items = (chunk.range().len() > LARGE_LIST_BYTES).then(|| split_list(source.text, chunk)).flatten();
        let by_item = items.map(|items| self.check_items(source, whole, &items)).transpose()?.flatten();
        by_item.map_or_else(|| document::check(self, source, whole, arena), Ok)
    }

    /// `None` where the list is to be checked whole: an item may need another's anchor, or the findings pass their limit.
    fn check_items(&self, source: Source<'_>, list: Part, items: &[Span]) -> Result<Option<Report>, CatalogError> {
        let (mut report, mut arena) = (Report::default(), Arena::new());
        for (index, &span) in items.iter().enumerate() {
            arena.reset();
            let item = document::check(self, source, Part { span, index: Some(index), ..list }, &arena)?;
            let is_broken = item.counts.resources == 0 && item.findings.iter().any(|it| it.rule == RuleId::Syntax);
            report.append(item);
            if is_broken || report.findings.len() > MAX_FINDINGS {
                return Ok(None);
            }
        }
        Ok(Some(report))
    }

    /// The findings on a text of one document, each with the path of the place in it that is at fault.
    pub(crate) fn findings_in(&self, source: Source<'_>, arena: &Arena) -> Result<Vec<Ungraded>, CatalogError> {
        let expansion = expand(source.text, Part { span: Span::of(0..source.text.len()), ..Part::default() }, arena);
        let Some(root) = expansion.root else { return Ok(Vec::new()) };
        let (mut findings, _) = document::judge_rendered(self, source, expansion, arena)?;
        findings.retain(|it| it.finding.file.is_none());
        for Ungraded { finding, .. } in &mut findings {
            let written = linked::path_to(root, finding.span);
            // A field that is missing has a path, and no place of its own.
            if !finding.path.0.starts_with(&written.0) {
                finding.path = written;
            }
        }
        Ok(findings)
    }

    /// Checks a file of KCL.
    pub fn check_kcl(&self, source: Source<'_>) -> Result<Report, CatalogError> {
        let mut report = document::check_kcl(self, source, &Arena::new())?;
        report.sort();
        Ok(report)
    }

    /// Adds what only the whole file shows, and puts the findings in text order.
    pub fn finish(&self, report: &mut Report) {
        let linked = duplicates(&report.facts).into_iter();
        report.findings.extend(linked.filter_map(|finding| self.options.grader.grade(finding, None)));
        report.sort();
    }
}

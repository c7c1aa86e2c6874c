//! Checking a text again after an edit, which leaves most of its documents as they were.

use std::collections::HashMap;

use fineprint_doc::{Arena, Span, split};

use super::{Checker, Report, Source};
use crate::catalog::CatalogError;

/// What is kept is held twice during a check, and no editor shows a tenth of this.
const MAX_KEPT_FINDINGS: usize = 50_000;

/// The report on each document of the last text, by the document's own text.
///
/// It serves one file under one catalog, history and set of options, and is dropped when any of those changes.
#[derive(Default)]
pub struct Rechecker(HashMap<Box<str>, Report>);

impl Rechecker {
    /// The finished report on `source`.
    pub fn check(&mut self, checker: &Checker<'_>, source: Source<'_>) -> Result<Report, CatalogError> {
        let kept = &mut self.0;
        let (mut earlier, mut whole, mut arena) = (std::mem::take(kept), Report::default(), Arena::new());
        for chunk in split(source.text) {
            let text = &source.text[chunk.range()];
            arena.reset();
            // Alone, so that its report cannot depend on what stands around it.
            let check = || checker.check_document(Source { text, ..source }, Span::of(0..text.len()), &arena);
            let mut report = earlier.remove(text).map_or_else(check, Ok)?;
            if whole.findings.len() + report.findings.len() <= MAX_KEPT_FINDINGS && !report.facts.is_deferred {
                kept.insert(text.into(), report.clone());
            }
            report.shift(chunk.start);
            whole.append(report);
        }
        checker.finish(&mut whole);
        Ok(whole)
    }
}

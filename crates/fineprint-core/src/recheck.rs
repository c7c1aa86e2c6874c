//! Checking a text again after an edit, which leaves most of its documents as they were.

use std::collections::{BTreeMap, HashMap};

use fineprint_doc::{Arena, Span, split};

use crate::{CatalogError, Checker, Completeness, Report, Source};

/// What is kept is held twice during a check, and no editor shows a tenth of this.
const MAX_KEPT_FINDINGS: usize = 50_000;

/// The report on each document of the last text, by the document's own text.
///
/// It serves one file under one catalog, history and set of excluded kinds, and is dropped when any of those changes.
#[derive(Default)]
pub struct Rechecker(BTreeMap<Pass, HashMap<Box<str>, Report>>);

/// How whole the file is taken to be, and how many patches apply.
type Pass = (Completeness, usize);

impl Rechecker {
    /// The finished report on `source`.
    pub fn check(&mut self, checker: &Checker<'_>, source: Source<'_>) -> Result<Report, CatalogError> {
        let kept = self.0.entry((checker.settings.completeness, checker.settings.patches.len())).or_default();
        let (mut earlier, mut whole, mut arena) = (std::mem::take(kept), Report::default(), Arena::new());
        for chunk in split(source.text) {
            let text = &source.text[chunk.range()];
            arena.reset();
            // Alone, so that its report cannot depend on what stands around it.
            let check = || checker.check_document(Source { text, ..source }, Span::of(0..text.len()), &arena);
            let mut report = earlier.remove(text).map_or_else(check, Ok)?;
            if whole.entries.len() + report.entries.len() <= MAX_KEPT_FINDINGS {
                kept.insert(text.into(), report.clone());
            }
            shift(&mut report, chunk.start);
            whole.append(report);
        }
        checker.finish(&mut whole);
        Ok(whole)
    }
}

fn shift(report: &mut Report, by: u32) {
    let Report { entries, secrets, shared, identities, resources: _, unchecked: _, baselined: _ } = report;
    let shift = |span: &mut Span| *span = Span { start: span.start + by, end: span.end + by };
    for entry in entries {
        shift(&mut entry.finding.span);
        entry.finding.related.iter_mut().for_each(|related| shift(&mut related.span));
    }
    secrets.iter_mut().chain(shared).chain(identities.iter_mut().map(|(_, name)| name)).for_each(shift);
}

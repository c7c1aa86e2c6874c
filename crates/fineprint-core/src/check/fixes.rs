//! Applying the safe fixes to a text until none is left.

use std::cell::LazyCell;
use std::cmp::Reverse;

use fineprint_doc::{Span, TextEdit, apply_edits};

use super::Report;
use crate::catalog::CatalogError;

/// One fix can reveal another, as quoting a value lets its format be judged.
const MAX_PASSES: usize = 4;

/// A text after its fixes.
pub struct Fixed {
    pub text: String,
    pub report: Report,
    pub fixes: usize,
}

pub fn safe_edits(text: &str, report: &Report) -> Vec<TextEdit> {
    let findings = report.findings.iter();
    let safe = findings.filter(|finding| finding.fix.as_ref().is_some_and(|fix| fix.safe));
    // Spans nest, so of the outermost ones only the last that starts in time can hold a value.
    let outermost = LazyCell::new(|| {
        let mut spans = report.shared.clone();
        spans.sort_unstable_by_key(|span| (span.start, Reverse(span.end)));
        spans.dedup_by(|later, earlier| earlier.contains(*later));
        spans
    });
    let around = |span: Span| outermost[..outermost.partition_point(|it| it.start <= span.start)].last().copied();
    safe.filter_map(|finding| TextEdit::for_fix(finding, text, around(finding.span).as_slice())).collect()
}

/// `None` if there is nothing to fix. `report` is what `check` gives for `text`.
pub fn fix(
    text: &str,
    report: &Report,
    mut check: impl FnMut(&str) -> Result<Report, CatalogError>,
) -> Result<Option<Fixed>, CatalogError> {
    let mut last: Option<Fixed> = None;
    for _ in 0..MAX_PASSES {
        let (text, report, done) =
            last.as_ref().map_or((text, report, 0), |last| (&last.text, &last.report, last.fixes));
        let edits = Some(safe_edits(text, report)).filter(|edits| !edits.is_empty());
        let Some((text, fixes)) = edits.and_then(|edits| apply_edits(text, edits)) else { break };
        last = Some(Fixed { report: check(&text)?, text, fixes: done + fixes });
    }
    Ok(last)
}

//! Going through the documents of one text.

use std::sync::atomic::{AtomicUsize, Ordering};

use fineprint_core::{CatalogError, Checker, Graded, History, Options, Report, Source};
use fineprint_doc::{Arena, Finding, RuleId, Span, split};
use fineprint_schema::Detail;
use fineprint_store::Store;
use rayon::prelude::*;

/// A shorter text is checked sooner than its documents are shared out.
const PARALLEL_BYTES: usize = 256 << 10;
/// Findings are kept until the run ends, and each takes half a kilobyte or more.
const MAX_FILE_FINDINGS: usize = 500_000;

pub(crate) fn check(checker: &Checker<'_>, source: Source<'_>, arena: &mut Arena) -> Result<Report, CatalogError> {
    let check = |arena: &mut Arena, chunk| {
        arena.reset();
        checker.check_document(source, chunk, arena)
    };
    let chunks = split(source.text);
    let found = AtomicUsize::new(0);
    let shared_out = (source.text.len() >= PARALLEL_BYTES && chunks.len() > 1).then(|| {
        let each = |arena: &mut Arena, &chunk| {
            let report = check(arena, chunk).ok()?;
            let count = report.findings.len();
            (count == 0 || found.fetch_add(count, Ordering::Relaxed) + count <= MAX_FILE_FINDINGS).then_some(report)
        };
        chunks.par_iter().map_init(Arena::new, each).try_reduce(Report::default, |mut all, later| {
            all.append(later);
            Some(all)
        })
    });
    // Where threads were stopped, they are not to decide where the report ends.
    let mut report = shared_out.flatten().map_or_else(|| in_turn(&chunks, |chunk| check(arena, chunk)), Ok)?;
    checker.finish(&mut report);
    Ok(report)
}

fn in_turn(
    chunks: &[Span],
    mut check: impl FnMut(Span) -> Result<Report, CatalogError>,
) -> Result<Report, CatalogError> {
    let mut report = Report::default();
    for &chunk in chunks {
        let later = check(chunk)?;
        if report.findings.len() + later.findings.len() > MAX_FILE_FINDINGS {
            let message =
                format!("the file exceeds the limit of {MAX_FILE_FINDINGS} findings, so the rest is not checked");
            report.append(Report::of([Finding::in_text(RuleId::Limit, Span { end: chunk.start, ..chunk }, message)]));
            break;
        }
        report.append(later);
    }
    Ok(report)
}

/// The faults that hold whatever the settings say. The text may be the very pack or schema that spoils its project.
pub fn faults_without_settings(text: &str) -> Vec<Graded> {
    let nothing = Store::new(Vec::new(), None, Vec::new(), Detail::Lean);
    let checker = Checker { catalog: &nothing, history: &History::default(), options: Options::default() };
    let mut findings = check(&checker, Source { name: "", text }, &mut Arena::new()).unwrap_or_default().findings;
    findings.retain(|finding| matches!(finding.rule, RuleId::Syntax | RuleId::BadPack | RuleId::BadSchema));
    findings
}

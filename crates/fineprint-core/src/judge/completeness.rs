//! What becomes of findings where the resource is not all there, or is never applied.

use fineprint_doc::{Doubt, Finding, Impact, MAX_FINDINGS, RuleId};

use crate::resource::Completeness;

/// Nothing is missing from a fragment.
pub(super) fn spare_fragment(findings: &mut Vec<Finding>, completeness: Completeness) {
    // A list that has passed the limit must stay past it, since it is not whole.
    if !completeness.is_partial() || findings.len() > MAX_FINDINGS {
        return;
    }
    let spared = findings.extract_if(.., |finding| finding.basis.absence);
    let first = spared.filter(Finding::is_certain).map(|finding| finding.span).min();
    if let Some(span) = first.filter(|_| completeness == Completeness::AssumedPartial) {
        let message = "required fields are not checked in a patch or a test's assertion, which this is by its path";
        let help = "if it holds whole resources, rename it or list it under a kustomization's `resources`";
        findings.push(Finding::in_text(RuleId::Unchecked, span, message).impact(Impact::Unchecked).help(help));
    }
}

pub(super) fn add_doubts(findings: &mut [Finding], completeness: Completeness) {
    match completeness {
        Completeness::Whole => {}
        Completeness::Sample => findings.iter_mut().for_each(|it| it.add_doubt(Doubt::NotApplied)),
        _ => findings.iter_mut().filter(|it| it.basis.absence).for_each(|it| it.add_doubt(Doubt::FilledLater)),
    }
}

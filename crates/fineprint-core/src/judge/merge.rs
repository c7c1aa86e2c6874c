//! Findings that state the same fault, as a schema and a rule may.

use std::collections::{HashMap, HashSet};

use fineprint_doc::{Doubt, Drift, Finding, MAX_FINDINGS, Path, RuleId, Step};

use crate::grade::{Grader, Severity};

/// Keeps one finding for each fault: the gravest, and of those the first, or the first that can be fixed.
pub(super) fn one_for_each_fault(findings: Vec<Finding>) -> Vec<Finding> {
    // A list that has passed the limit must stay past it, since it is not whole.
    if findings.len() < 2 || findings.len() > MAX_FINDINGS {
        return findings;
    }
    let mut kept: Vec<Finding> = Vec::with_capacity(findings.len());
    let mut at_path: HashMap<Path, Vec<usize>> = HashMap::new();
    for finding in findings {
        let neighbours = at_path.entry(field_of(&finding.path)).or_default();
        match neighbours.iter().find(|&&index| same_fault(&kept[index], &finding)) {
            Some(&index) if worth(&finding) > worth(&kept[index]) => kept[index] = finding,
            // Only a catalogue knows which name was meant.
            Some(&index) if kept[index].fix.is_none() && finding.doubts == [Doubt::NewerRelease(Drift::NewName)] => {
                let first = &mut *kept[index];
                (first.label, first.fix) = (finding.label.clone().or(first.label.take()), finding.fix.clone());
            }
            Some(&index) if gravity(&finding) == gravity(&kept[index]) => {
                let first = &mut kept[index];
                first.basis.absence &= finding.basis.absence;
                if first.help.is_none() {
                    first.help.clone_from(&finding.help);
                }
            }
            Some(_) => {}
            None => {
                neighbours.push(kept.len());
                kept.push(finding);
            }
        }
    }
    kept
}

/// Drops what a block lacks where it has a field that is surely unknown, which stands in the place of that.
pub(super) fn without_displaced(findings: &mut Vec<Finding>) {
    let block = |path: &Path| Path(path.0[..path.0.len().saturating_sub(1)].to_vec());
    let strays = findings.iter().filter(|it| it.rule == RuleId::UnknownField && it.is_certain() && it.help.is_some());
    let blocks: HashSet<_> = strays.map(|it| block(&it.path)).collect();
    findings.retain(|it| match it.rule {
        _ if blocks.is_empty() => true,
        RuleId::Required => !blocks.contains(&block(&it.path)),
        RuleId::AtLeastOneOf | RuleId::ExactlyOneOf => !it.related.is_empty() || !blocks.contains(&it.path),
        _ => true,
    });
}

/// A pack that names an unknown field knows what was meant, and a schema can only guess.
fn worth(finding: &Finding) -> (Option<Severity>, bool) {
    let is_explained = finding.rule == RuleId::UnknownField && (finding.pack.is_some() || finding.fix.is_some());
    (gravity(finding), is_explained || (finding.basis.is_on_value && finding.fix.is_some()))
}

fn gravity(finding: &Finding) -> Option<Severity> {
    Grader::default().severity(&finding.rule, finding.impact, &finding.doubts)
}

/// A secret field and its `SecretRef` form are one field.
fn field_of(path: &Path) -> Path {
    let mut path = path.clone();
    if let Some(Step::Key(last)) = path.0.last_mut() {
        last.truncate(last.trim_end_matches("SecretRef").len());
    }
    path
}

fn same_fault(first: &Finding, second: &Finding) -> bool {
    let other_source = first.pack != second.pack;
    match (&first.rule, &second.rule) {
        _ if (first.span, first.part) != (second.span, second.part) && first.part.or(second.part).is_some() => false,
        _ if first.basis.is_on_value && second.basis.is_on_value && first.span == second.span => true,
        // On one field these are one fault, as an empty list shows.
        (RuleId::Required | RuleId::ItemCount, RuleId::Required | RuleId::ItemCount) => true,
        (RuleId::Required, RuleId::Metadata) | (RuleId::Metadata, RuleId::Required) => true,
        (RuleId::SchemaRule, _) if other_source => first.is_certain() && second.is_certain(),
        (a, b) => a == b && (other_source || gravity(first) != gravity(second) || first.message == second.message),
    }
}

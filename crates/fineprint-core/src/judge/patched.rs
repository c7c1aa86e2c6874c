//! The findings that rest on a value which a kustomization's patch replaces.

use fineprint_doc::{Doubt, Finding, Node, Path, Related, RuleId, SourceMap};

use crate::budget::Budget;
use crate::expand::{KustomizePatch, PatchedField};

/// Doubts each such failure of `object`, and relates it to the patch. Another overlay may keep the value.
pub(crate) fn doubt<'f, 'p>(
    findings: impl Iterator<Item = &'f mut Finding>,
    object: &Node<'_>,
    patches: impl Iterator<Item = &'p KustomizePatch>,
    sources: &mut SourceMap,
) {
    let mut failures = findings.filter(|finding| finding.is_certain() && !finding.path.0.is_empty()).peekable();
    if failures.peek().is_none() {
        return;
    }
    let patches = patches.filter(|patch| patch.may_be_for(object));
    let writes: Vec<_> = patches.flat_map(|patch| patch.writes.iter().map(move |write| (patch, write))).collect();
    let budget = Budget::default();
    for finding in failures {
        if !budget.spend_bytes(writes.len()) {
            finding.add_doubt(Doubt::Patched);
        } else if let Some((patch, write)) = writes.iter().find(|(_, write)| bears_on(write, finding, object, &budget))
        {
            finding.add_doubt(Doubt::Patched);
            let (span, path) = (sources.span_in(&patch.file, write.span), finding.path.clone());
            finding.related.extend(span.map(|span| Related::new(path, span, "the patch writes here")));
        }
    }
}

fn bears_on(write: &PatchedField, finding: &Finding, object: &Node<'_>, budget: &Budget) -> bool {
    let changes_kind = matches!(&write.steps[..], [only] if only == "apiVersion" || only == "kind");
    let is_scalar = |path: &Path| {
        path.follow(object, |node, _| {
            budget.spend(1);
            !node.is_map() && !node.is_list()
        })
    };
    let changes = |path: &Path| {
        write.overlaps(&path.0)
            && match write.steps.len().cmp(&path.0.len()) {
                std::cmp::Ordering::Less => true,
                // Another value does not make a field known.
                _ if finding.rule == RuleId::UnknownField => false,
                std::cmp::Ordering::Equal => true,
                std::cmp::Ordering::Greater => finding.basis.subtrees || is_scalar(path),
            }
    };
    // Only an item too many is related to a count, and the count stays whatever that item holds.
    let related = finding.related.iter().map(|related| &related.path).filter(|_| finding.rule != RuleId::ItemCount);
    changes_kind
        || std::iter::once(&finding.path).chain(related).any(changes)
        || finding.basis.reads.iter().any(|path| write.overlaps(&path.0))
}

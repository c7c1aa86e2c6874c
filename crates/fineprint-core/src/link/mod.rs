//! The checks between resources. They see the index's facts, and no tree.

use std::collections::HashMap;

use fineprint_doc::{Finding, Impact, Path, Related, RuleId, Span};

use crate::index::Facts;

pub(crate) fn link(facts: &Facts) -> Vec<Finding> {
    if facts.names.len() < 2 {
        return Vec::new();
    }
    let mut firsts = HashMap::new();
    let pairs = facts.names.iter().map(|name| (*firsts.entry(name.identity).or_insert(name.span), name.span));
    pairs.filter(|(first, again)| first != again).map(|(first, again)| duplicate(first, again)).collect()
}

fn duplicate(first: Span, again: Span) -> Finding {
    let mut finding = Finding::in_text(RuleId::DuplicateResource, again, "this resource is defined twice in the file")
        .impact(Impact::Advisory)
        .label("again here")
        .help("the later one overwrites the earlier one; rename or remove one of them");
    finding.related.push(Related::new(Path::default(), first, "first here"));
    finding
}

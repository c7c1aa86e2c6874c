//! What a Pulumi schema warns of: deprecated inputs, and changes that replace the resource.

use fineprint_doc::{Finding, Impact, Node, RuleId, Tag, Trail};

use super::OldEntries;
use crate::Schema;

pub(super) fn advise<'a>(
    node: &Node<'a>,
    trail: &Trail<'_>,
    schema: &Schema,
    old: Option<&Node<'a>>,
    findings: &mut Vec<Finding>,
) {
    let notes = schema.notes.as_deref();
    if let Some(advice) = notes.and_then(|notes| notes.deprecation.as_deref()) {
        let finding = Finding::at(RuleId::Deprecated, trail, format!("{} is deprecated", trail.shown()));
        let help = if advice.is_empty() { "the package's documentation says what takes its place" } else { advice };
        findings.push(finding.tag(Tag::Deprecated).help(help).impact(Impact::Advisory));
    }
    let first = findings.len();
    let old_entries = OldEntries::of(old);
    for entry in node.entries() {
        if let Some(child) = schema.child(entry.key) {
            advise(&entry.value, &trail.entry(entry), child, old_entries.get(entry.key), findings);
        }
    }
    for ((index, item), child) in node.items().iter().enumerate().zip(schema.items.iter().cycle()) {
        advise(item, &trail.item(index, item), child, old.and_then(|old| old.items().get(index)), findings);
    }
    let changed = |old: &Node<'_>| !node.same(old) && !node.holds_unknown() && !old.holds_unknown();
    let said_below = findings[first..].iter().any(|finding| finding.rule == RuleId::Immutable);
    if notes.is_some_and(|notes| notes.replaces) && !said_below && old.is_some_and(changed) {
        let finding =
            Finding::on(RuleId::Immutable, trail, node, format!("a change to {} replaces the resource", trail.shown()));
        findings.push(
            finding
                .on_change(old, node)
                .help("Pulumi will create a new one and delete the old one")
                .impact(Impact::Advisory),
        );
    }
}

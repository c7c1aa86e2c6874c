//! Lists that are sets or maps, whose items must differ.

use std::collections::HashMap;

use fineprint_doc::{Finding, MAX_FINDINGS, Node, RuleId, Trail, words};

use super::Run;
use crate::ListType;

pub(super) fn duplicates(list: &Node<'_>, trail: &Trail<'_>, list_type: &ListType, findings: &mut Vec<Finding>) {
    let items = list.items();
    if *list_type == ListType::Atomic || items.len() < 2 {
        return;
    }
    let mut seen = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        let Some(identity) = identity(item, list_type) else { continue };
        let first = *seen.entry(identity).or_insert(index);
        if first != index && findings.len() <= MAX_FINDINGS {
            let message = match list_type {
                ListType::Map(keys) => {
                    let keys = words::series(keys.iter().map(|key| words::code(key)), "and");
                    format!("two items of {} have the same {keys}", trail.shown())
                }
                _ => format!("{} is in {} twice", item.shown(), trail.shown()),
            };
            let mut finding =
                Finding::on(RuleId::DuplicateValue, &trail.item(index, item), item, message).label("again here");
            finding.basis.absence = [item, &items[first]].iter().any(|item| has_default_key(item, list_type));
            findings.push(finding.on_subtrees().related(&trail.item(first, &items[first]), "first here"));
        }
    }
}

fn has_default_key(item: &Node<'_>, list_type: &ListType) -> bool {
    matches!(list_type, ListType::Map(keys) if keys.iter().filter_map(|key| item.get(key)).any(Node::is_default))
}

/// What tells an item from the others, if that is known.
pub(super) fn identity(item: &Node<'_>, list_type: &ListType) -> Option<String> {
    let known = |node: &Node<'_>| (!node.holds_unknown()).then(|| node.canonical());
    match list_type {
        ListType::Atomic => None,
        ListType::Set => known(item),
        ListType::Map(keys) => keys.iter().map(|key| known(item.get(key)?)).collect(),
    }
}

impl<'a> Run<'a> {
    /// The API server lets any duplicate by once the stored object has one.
    pub(super) fn ratchet_duplicates(&mut self, first: usize, old: Option<&Node<'a>>) {
        let is_duplicate = |finding: &Finding| finding.rule == RuleId::DuplicateValue;
        let Some(old) = old.filter(|_| self.findings[first..].iter().any(is_duplicate)) else { return };
        let mut before = Run::new(self.schema_version, self.arena);
        before.check(old, &Trail::root(old), &self.schema_version.root, None);
        if before.findings.iter().any(is_duplicate) {
            self.ratchet_since(first, is_duplicate);
        }
    }
}

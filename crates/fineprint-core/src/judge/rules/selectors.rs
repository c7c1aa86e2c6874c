//! The `selects` check: a label selector against the labels that it must match.

use fineprint_doc::{Finding, Node, Related, words};

use super::Evaluation;
use crate::judge::view::{Presence, Spot};
use crate::pack::FieldPath;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn selects(&mut self, path: &'a FieldPath, selector: &Spot<'a>, near: &Spot<'a>) {
        let arena = self.view.arena;
        let Some(labels) = self.view.resolve(path, near).pop() else { return };
        if !matches!(labels.presence, Presence::Set | Presence::Absent) {
            return;
        }
        let (exact, expressions) =
            (selector.field("matchLabels", false, arena), selector.field("matchExpressions", false, arena));
        // The oldest kinds have a plain map for a selector.
        let is_plain = selector.node.entries().iter().all(|entry| entry.value.as_str().is_some());
        for pair in if is_plain { selector } else { &exact }.values(arena) {
            let key = pair.trail.key().unwrap_or_default();
            self.demand(&pair, key, &labels, |label| label.is_some_and(|it| may_equal(it, &pair.node)));
        }
        for term in expressions.items(arena) {
            let Some((key, operator)) = term.node.text("key").zip(term.node.text("operator")) else { continue };
            let (values, are_known) = (term.node.list("values"), !term.node.holds_unknown());
            let is_listed = |label: &Node<'_>| values.iter().any(|value| may_equal(label, value));
            self.demand(&term, key, &labels, |label| match operator {
                "In" => label.is_some_and(|it| !are_known || values.is_empty() || is_listed(it)),
                "NotIn" => label.is_none_or(|it| !are_known || it.is_unknown() || !is_listed(it)),
                "Exists" => label.is_some(),
                "DoesNotExist" => label.is_none_or(Node::is_unknown),
                _ => true,
            });
        }
    }

    fn demand(&mut self, term: &Spot<'a>, key: &str, labels: &Spot<'a>, may_match: impl Fn(Option<&Node<'_>>) -> bool) {
        self.budget.steps.spend_bytes(labels.node.entries().len() + term.node.list("values").len());
        if !self.may_spend(1) {
            return;
        }
        let label = labels.node.entry(key);
        if may_match(label.map(|it| &it.value)) {
            return;
        }
        let name = words::code(key);
        let (has, trail) = match label {
            Some(label) => (format!("their {name} is {}", label.value.shown()), labels.trail.entry(label)),
            None => (format!("they have no {name}"), labels.trail.missing(key)),
        };
        let message = format!("the selector does not match the pods' own labels: {has}");
        let mut finding = Finding::on(self.id(), term.trail, &term.node, message).label("this is selected");
        finding.related.push(Related::new(trail.path(), trail.span, "these are the labels"));
        finding.basis.absence = label.is_none();
        finding.basis.reads.push(trail.path());
        self.report(finding.on_subtrees(), term);
    }
}

fn may_equal(label: &Node<'_>, wanted: &Node<'_>) -> bool {
    label.as_str().zip(wanted.as_str()).is_none_or(|(label, wanted)| label == wanted)
}

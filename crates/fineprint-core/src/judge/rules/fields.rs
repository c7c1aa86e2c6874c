//! The checks of whether and how often a field is set.

use std::collections::HashMap;

use fineprint_doc::{Finding, Related, RuleId, Tag, Value};
use fineprint_schema::{Size, Type, faults};

use super::Evaluation;
use super::conditions::{Truth, Witness};
use crate::judge::view::{Presence, Spot};
use crate::pack::Condition;

/// The values that `unique` has met, by the address of their list's trail.
#[derive(Default)]
pub(super) struct Seen(Option<HashMap<(usize, String), Related>>);

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn required(&mut self, may_be_empty: bool, spot: &Spot<'a>) {
        let written = !spot.node.is_null();
        let is_dropped = self.drops_empty_lists() && spot.node.is_list();
        if spot.presence != Presence::Absent || (written && may_be_empty && !is_dropped) {
            return;
        }
        let finding = match spot.trail.parent().zip(spot.trail.key()) {
            Some((parent, name)) if !written => faults::required(parent, name),
            _ => Finding::at(self.id(), spot.trail, format!("{} is required, and is empty", spot.trail.shown())),
        };
        self.report(finding, spot);
    }

    pub(super) fn items(&mut self, size: Size, spot: &Spot<'a>) {
        let count = match (spot.presence, spot.node.value) {
            (Presence::Absent, _) if self.drops_empty_lists() => return,
            (Presence::Set | Presence::Absent, Value::List(items)) => items.len(),
            (Presence::Set, Value::Map(_)) => 1,
            _ => return,
        };
        let size = Size { min: size.min.filter(|_| !self.view.open), ..size };
        let Some(mut finding) = faults::item_count(count, spot.trail, size) else { return };
        finding.basis.absence = size.min.is_some_and(|min| count < min);
        if let Some((index, extra)) = size.max.and_then(|max| Some((max, spot.node.items().get(max)?))) {
            finding = finding.related(&spot.trail.item(index, extra), "one too many");
        }
        self.report(finding, spot);
    }

    pub(super) fn entries(&mut self, size: Size, spot: &Spot<'a>) {
        let count = spot.node.entries().len();
        if spot.node.is_map() && !size.admits(count) {
            let message = format!("{} takes {}, and has {count}", spot.trail.shown(), size.phrase("key"));
            let mut finding = Finding::at(self.id(), spot.trail, message);
            finding.basis.absence = size.min.is_some_and(|min| count < min);
            self.report(finding.on_subtrees(), spot);
        }
    }

    pub(super) fn of_type(&mut self, any: &[Type], spot: &Spot<'a>) {
        let own = match spot.node.value {
            Value::Map(_) => Type::Object,
            Value::List(_) => Type::Array,
            Value::Str(_) => Type::String,
            Value::Int(_) => Type::Integer,
            Value::Float(_) => Type::Number,
            Value::Bool(_) => Type::Boolean,
            Value::Null | Value::Unknown => return,
        };
        if !any.iter().any(|it| it.or(own) == *it) {
            let message = format!("{} takes {}, and is {}", spot.trail.shown(), self.rule.check, own.noun());
            self.report(Finding::on(self.id(), spot.trail, &spot.node, message), spot);
        }
    }

    pub(super) fn unique(&mut self, spot: &Spot<'a>) {
        for item in spot.items(self.view.arena).filter(|item| item.presence == Presence::Set) {
            let Some(list) = item.list.filter(|_| !item.node.holds_unknown()) else { continue };
            let key = (std::ptr::from_ref(list).addr(), item.node.canonical());
            let seen = self.seen.0.get_or_insert_default();
            let Some(first) = seen.get(&key).cloned() else {
                let span = item.trail.focus(&item.node);
                seen.insert(key, Related::new(item.trail.path(), span, "first here"));
                continue;
            };
            let message = format!("{} is in {} twice", item.node.shown(), list.shown());
            let mut finding = Finding::on(self.id(), item.trail, &item.node, message).label("again here");
            finding.related.push(first);
            self.report(finding.on_subtrees(), &item);
        }
    }

    pub(super) fn deprecated(&mut self, spot: &Spot<'a>) {
        let finding = Finding::at(RuleId::Deprecated, spot.trail, format!("{} is deprecated", spot.trail.shown()));
        self.report(finding.tag(Tag::Deprecated), spot);
    }

    pub(super) fn forbidden(&mut self, spot: &Spot<'a>) {
        self.report(Finding::at(self.id(), spot.trail, format!("{} may not be set", spot.trail.shown())), spot);
    }

    pub(super) fn not_empty(&mut self, spot: &Spot<'a>) {
        if spot.node.as_str() == Some("") {
            let finding =
                Finding::on(self.id(), spot.trail, &spot.node, format!("{} may not be empty", spot.trail.shown()));
            self.report(finding.help("give it a value, or leave it out"), &Spot { presence: Presence::Set, ..*spot });
        }
    }

    pub(super) fn max_bytes(&mut self, max: usize, spot: &Spot<'a>) {
        let bytes: usize = spot.node.entries().iter().filter_map(|entry| entry.value.as_str()).map(str::len).sum();
        if bytes > max {
            let message = format!("{} takes at most {max} bytes in all, and has {bytes}", spot.trail.shown());
            self.report(Finding::at(self.id(), spot.trail, message).on_subtrees(), spot);
        }
    }

    pub(super) fn requires(&mut self, all: &'a [Condition], spot: &Spot<'a>, near: &Spot<'a>) {
        let is_unmet = |witness: &Witness<'a>| {
            witness.truth == Truth::No && witness.spot.is_none_or(|it| it.is_set() || self.is_missing(&it))
        };
        let unmet = all.iter().map(|condition| (condition, self.witness(condition, near)));
        let unmet: Vec<_> = unmet.filter(|(_, witness)| is_unmet(witness)).collect();
        if unmet.is_empty() {
            return;
        }
        let needs = fineprint_doc::words::series(unmet.iter().map(|(condition, _)| condition.as_need()), "and");
        let mut finding = Finding::at(self.id(), spot.trail, format!("{} needs {needs}", spot.trail.shown()));
        finding.basis.absence = unmet.iter().all(|(_, witness)| witness.rests_on_absence);
        for other in unmet.iter().filter_map(|(_, witness)| witness.spot.filter(Spot::is_set)) {
            finding = finding.related(other.trail, "this does not allow it");
        }
        self.report(finding, spot);
    }

    pub(super) fn forbids(&mut self, any: &'a [Condition], spot: &Spot<'a>, near: &Spot<'a>) {
        for condition in any {
            let witness @ Witness { truth: Truth::Yes, spot: other, .. } = self.witness(condition, near) else {
                continue;
            };
            let cause = match other.filter(|other| other.presence == Presence::Referenced) {
                Some(twin) => format!("{} is set", twin.trail.shown()),
                None => condition.to_string(),
            };
            let message = format!("{} may not be set where {cause}", spot.trail.shown());
            let mut finding = Finding::at(self.id(), spot.trail, message);
            witness.support(&mut finding);
            if let Some(other) = other.filter(Spot::is_set) {
                finding = finding.label("this").related(other.trail, "conflicts with this");
            }
            self.report(finding, spot);
        }
    }
}

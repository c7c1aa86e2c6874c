//! Faults that the old object had, which an update may keep.
//!
//! The engine knows a fault by its rule's id, its path and its value. So the old object may have had it from another
//! rule of the same id, even one in another pack.

use std::collections::HashMap;

use super::cel::{self, Cel};
use super::view::OLD;
use super::walk::Writer;
use super::{Written, values};
use crate::grade::Severity;
use crate::pack::{Anchor, Check, FieldPath, Rule, Segment, ValueCheck};

/// With more namesakes than this, a rule is enforced only on creation.
const MAX_NAMESAKES: usize = 16;

/// The names on the way to a finding. `None` is any key of a map.
type Place<'r> = Vec<Option<&'r str>>;

/// The rules of one kind that can find the same fault.
pub(super) struct Namesakes<'r>(HashMap<(&'r str, usize), Vec<(Place<'r>, &'r Rule)>>);

impl<'r> Namesakes<'r> {
    pub(super) fn among(rules: impl Iterator<Item = &'r Rule>) -> Self {
        let mut by_id: HashMap<_, Vec<_>> = HashMap::new();
        for rule in rules.filter(|rule| rule.severity() == Some(Severity::Error) && !rule.is_on_update) {
            for place in places(rule) {
                by_id.entry((rule.id.as_str(), place.len())).or_default().push((place, rule));
            }
        }
        Self(by_id)
    }

    /// The rule itself is one of them. `None` if there are too many.
    fn of(&self, rule: &'r Rule) -> Option<Vec<&'r Rule>> {
        let mut found = vec![rule];
        for place in places(rule) {
            for (other_place, other) in self.0.get(&(rule.id.as_str(), place.len())).into_iter().flatten() {
                let overlaps = place.iter().zip(other_place).rev().all(|(a, b)| a.is_none() || b.is_none() || a == b);
                if overlaps && !found.iter().any(|known| std::ptr::eq(*known, *other)) {
                    found.push(other);
                }
                if found.len() > MAX_NAMESAKES {
                    return None;
                }
            }
        }
        Some(found)
    }
}

impl Writer<'_> {
    /// The rule finds a fault that the old object surely lacked.
    pub(super) fn new_fault<'r>(&self, rule: &'r Rule, namesakes: &Namesakes<'r>) -> Written {
        let is_new = |value: Option<&str>| {
            let had = namesakes.of(rule).map_or(cel::TRUE.to_owned(), |found| {
                cel::any(found.into_iter().map(|other| self.may_have_found(other, rule, value)))
            });
            cel::any(["oldObject == null".to_owned(), cel::not(&had)])
        };
        match &rule.check {
            Check::Value { test, .. } => {
                self.some_value(rule, &|value| Ok(cel::all([values::fails(test, value)?, is_new(Some(value))])))
            }
            _ => Ok(cel::all([self.fault(rule)?, is_new(None)])),
        }
    }

    /// `other` may have found in the old object what `rule` finds now, in `value` if it is a check on values.
    fn may_have_found(&self, other: &Rule, rule: &Rule, value: Option<&str>) -> Cel {
        let before = Writer { side: OLD, ..*self };
        let found = match (&other.check, &rule.check) {
            (Check::Value { test, keys }, own) => before.some_value(other, &|old| {
                let comparable = matches!(own, Check::Value { keys: own_keys, .. } if own_keys == keys);
                let is_same = value.filter(|_| comparable).map(|value| format!("{old} == {value}"));
                // The same rule fails the same value, and a policy may accept more of a format than the engine does.
                let is_assumed = std::ptr::eq(other, rule) || matches!(test, ValueCheck::Format(_));
                let fails = if is_assumed { None } else { Some(values::fails(test, old)?) };
                Ok(cel::all(is_same.into_iter().chain(fails)))
            }),
            _ => before.fault(other),
        };
        found.unwrap_or_else(|_| cel::TRUE.to_owned())
    }
}

/// Where the rule's findings can be.
fn places(rule: &Rule) -> Vec<Place<'_>> {
    let own = place(&rule.path);
    match &rule.check {
        Check::Value { keys: true, .. } => vec![[own, vec![None]].concat()],
        Check::Count(_, fields) | Check::Disjoint(fields) => {
            let start = |field: &FieldPath| if field.anchor == Anchor::Relative { own.clone() } else { Vec::new() };
            fields.iter().map(|field| [start(field), place(field)].concat()).chain([own.clone()]).collect()
        }
        _ => vec![own],
    }
}

fn place(path: &FieldPath) -> Place<'_> {
    let steps = path.segments.iter().filter_map(|segment| match segment {
        Segment::Key(key) => Some(Some(key.as_str())),
        Segment::Values => Some(None),
        Segment::Items => None,
    });
    // A parameter can also be named from the root.
    steps.skip_while(|step| path.anchor == Anchor::Root && matches!(step, Some("spec" | "initProvider"))).collect()
}

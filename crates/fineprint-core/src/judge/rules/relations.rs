//! The checks of a value against other fields of its resource.

use std::collections::HashSet;

use fineprint_doc::{Finding, Related, suggest, words};
use fineprint_schema::formats::amount;

use super::Evaluation;
use crate::expand::is_bare_placeholder;
use crate::judge::view::{Presence, Spot};
use crate::pack::{FieldPath, Order, Segment};

/// Guessing costs a pass over all the names for each fault.
const MAX_GUESSED_NAMES: usize = 200;

/// The names that `among` has gathered, with the address of the trail that it looked from. `None` if one is unknown.
#[derive(Default)]
pub(super) struct Declared<'a>(Option<(usize, Option<HashSet<&'a str>>)>);

impl<'a> Evaluation<'_, 'a> {
    /// With `of_keys`, the names are the keys of the other maps.
    pub(super) fn undeclared(
        &mut self,
        spot: &Spot<'a>,
        lists: &'a [FieldPath],
        near: &Spot<'a>,
        of_keys: bool,
    ) -> Option<Finding> {
        let name = spot.node.as_str()?;
        let from = if lists.iter().any(FieldPath::is_relative) { std::ptr::from_ref(near.trail).addr() } else { 0 };
        if self.declared.0.as_ref().is_none_or(|(known, _)| *known != from) {
            self.declared.0 = Some((from, self.names_in(lists, near, of_keys)));
        }
        let names = self.declared.0.as_ref()?.1.as_ref().filter(|names| !names.contains(name))?;
        let places = words::series(lists.iter().map(FieldPath::shown), "or");
        let mut finding =
            Finding::on(self.id(), spot.trail, &spot.node, format!("{} is not in {places}", spot.node.shown()));
        for path in lists {
            let list = path.segments.iter().take_while(|it| matches!(it, Segment::Key(_))).count();
            finding.basis.reads.extend(self.view.resolve_start(path, list, near).first().map(|it| it.trail.path()));
        }
        let mut sorted = Vec::from_iter(names.iter().copied().filter(|_| names.len() <= MAX_GUESSED_NAMES));
        sorted.sort_unstable();
        Some(
            match suggest(name, sorted).filter(|_| !of_keys) {
                Some(meant) => finding.meaning(meant.name),
                None => finding,
            }
            .on_absence(),
        )
    }

    fn names_in(&self, lists: &'a [FieldPath], near: &Spot<'a>, of_keys: bool) -> Option<HashSet<&'a str>> {
        let mut names = HashSet::new();
        for spot in lists.iter().flat_map(|path| self.view.resolve(path, near)) {
            self.budget.steps.spend(1 + spot.node.entries().len() + spot.node.items().len());
            match spot.presence {
                Presence::Absent => {}
                Presence::Unknown | Presence::Referenced => return None,
                Presence::Set if of_keys => names.extend(spot.node.entries().iter().map(|entry| entry.key)),
                Presence::Set => {
                    for item in spot.items(self.view.arena) {
                        names.insert(item.node.as_str()?);
                    }
                }
            }
        }
        Some(names)
    }

    pub(super) fn other_start(&self, spot: &Spot<'a>, path: &'a FieldPath, near: &Spot<'a>) -> Option<Finding> {
        let other = *self.view.resolve(path, near).first()?;
        let (text, start) = (spot.node.as_str()?, other.node.as_str()?);
        let is_fit = text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        (!is_fit && !is_bare_placeholder(start)).then(|| {
            let message = format!("{} is not in {}, which is {}", spot.node.shown(), path.shown(), other.node.shown());
            let mut finding = Finding::on(self.id(), spot.trail, &spot.node, message);
            finding.related.push(Related::new(
                other.trail.path(),
                other.trail.focus(&other.node),
                "it must start with this",
            ));
            finding
        })
    }

    /// A path that ends in `*` stands for the value under the same key.
    pub(super) fn out_of_order(
        &self,
        spot: &Spot<'a>,
        order: Order,
        path: &'a FieldPath,
        near: &Spot<'a>,
    ) -> Option<Finding> {
        let other = match path.segments.split_last() {
            Some((Segment::Values, map)) => {
                let map = *self.view.resolve_start(path, map.len(), near).first()?;
                self.budget.steps.spend_bytes(map.node.entries().len());
                map.field(map.node.entry(spot.trail.key()?)?.key, false, self.view.arena)
            }
            _ => *self.view.resolve(path, near).first()?,
        };
        // The API server rounds a quantity up to thousandths first.
        let thousandths = |node| amount(node).map(|it| (it * 1e3 - 1e-6).ceil());
        let (own, limit) = (thousandths(&spot.node)?, thousandths(&other.node)?);
        let (holds, verb) = match order {
            Order::AtMost => (own <= limit, "is above"),
            Order::AtLeast => (own >= limit, "is below"),
            Order::Above => (own > limit, "is not above"),
        };
        (!holds).then(|| {
            let name =
                words::code(path.shown().trim_matches('`').replace('*', spot.trail.key().unwrap_or("*")).as_str());
            let own = format!("{} in {}", spot.node.shown(), spot.trail.shown());
            let message = format!("{own} {verb} {name}, which is {}", other.node.shown());
            let mut finding = Finding::on(self.id(), spot.trail, &spot.node, message);
            let label = format!("it must be {order} this");
            finding.related.push(Related::new(other.trail.path(), other.trail.focus(&other.node), label));
            finding
        })
    }
}

//! The checks of an update: what changed, and how surely.

use fineprint_doc::{Doubt, Finding, Node, RuleId, Value, words};

use super::Evaluation;
use super::conditions::Truth;
use crate::judge::view::{Presence, Spot};
use crate::pack::Condition;
use crate::platform::{is_reference, is_twin_of};

/// Looking for each key's twins costs the square of their number. A change to a larger map is only a doubt.
const MAX_COMPARED_KEYS: usize = 1_000;

/// From the least sure change to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// The provider may have filled in the same value already.
    Added,
    /// The provider may keep the value.
    Removed,
    /// Both may name the same thing, as a link and its last part do.
    Respelt,
    Replaced,
}

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn immutable(&mut self, spot: &Spot<'a>) {
        let Some((change, at)) = self.change(spot, 0).filter(|(change, _)| *change > Change::Added) else { return };
        let message = format!("{} cannot change once the resource exists", spot.trail.shown());
        let finding = changed(self.id(), change, &at, spot, message)
            .help("restore the old value, or create a new resource in its place");
        self.report(finding, &at);
    }

    pub(super) fn change_needs(&mut self, any: &'a [Condition], spot: &Spot<'a>, near: &Spot<'a>) {
        let witnesses: Vec<_> = any.iter().map(|condition| self.witness(condition, near)).collect();
        if witnesses.iter().any(|witness| witness.truth != Truth::No) {
            return;
        }
        let Some((change, at)) = self.change(spot, 0) else { return };
        let needs = words::series(any.iter().map(Condition::as_need), "or");
        let mut finding =
            changed(self.id(), change, &at, spot, format!("a change to {} needs {needs}", spot.trail.shown()));
        witnesses.iter().for_each(|witness| witness.support(&mut finding));
        self.report(finding, &at);
    }

    /// The surest change at or below `spot`, and where it is.
    fn change(&self, spot: &Spot<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        let old = spot.old.filter(|old| !matches!(old.value, Value::Null | Value::Str("") | Value::List([])));
        let presence = if spot.node.as_str() == Some("") && spot.is_set() { Presence::Absent } else { spot.presence };
        let change = match (presence, old) {
            (Presence::Unknown | Presence::Referenced, _) | (Presence::Absent, None) => return None,
            (_, Some(old)) if old.is_unknown() => return None,
            // A live object has many fields that only the provider ever wrote.
            (Presence::Absent, Some(_)) if self.view.old_is_live && depth > 0 => return None,
            (Presence::Absent, Some(_)) => Change::Removed,
            (Presence::Set, None) => Change::Added,
            (Presence::Set, Some(old)) if spot.node.is_list() || old.is_list() => {
                return self.list_change(spot, &old, depth);
            }
            (Presence::Set, Some(old)) if spot.node.is_map() => return self.map_change(spot, &old, depth),
            (Presence::Set, Some(old)) if spot.node.same(&old) => return None,
            (Presence::Set, Some(old)) if may_be_same(&spot.node, &old) => Change::Respelt,
            (Presence::Set, Some(_)) => Change::Replaced,
        };
        Some((change, *spot))
    }

    fn list_change(&self, spot: &Spot<'a>, old: &Node<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        let length = |node: &Node<'_>| if node.is_list() { node.items().len() } else { 1 };
        if length(&spot.node) != length(old) {
            return Some((Change::Replaced, *spot));
        }
        let sorted = |node: &Node<'_>| {
            let mut items: Vec<_> = node.items().iter().map(Node::canonical).collect();
            items.sort_unstable();
            items
        };
        // Many lists are sets to the provider, and no schema says which.
        if length(old) > 1 && sorted(&spot.node) == sorted(old) {
            return None;
        }
        surest(spot.items(self.view.arena).filter_map(|item| self.change(&item, depth + 1)))
    }

    fn map_change(&self, spot: &Spot<'a>, old: &Node<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        if spot.node.entries().len().max(old.entries().len()) > MAX_COMPARED_KEYS {
            return (!spot.node.same(old) && !spot.node.holds_unknown()).then_some((Change::Respelt, *spot));
        }
        let arena = self.view.arena;
        // A reference is resolved once, so changing it changes nothing by itself.
        let is_value = |key: &str| !is_reference(key);
        let now = fineprint_schema::OldEntries::of(Some(&spot.node));
        let kept = spot.node.entries().iter().zip(spot.values(arena)).filter(|(entry, _)| is_value(entry.key));
        let gone = old.entries().iter().filter(|entry| is_value(entry.key) && now.get(entry.key).is_none());
        let was_referenced = |key| old.entries().iter().any(|entry| is_twin_of(entry.key, key));
        let kept =
            kept.filter(|(entry, value)| value.old.is_some() || !was_referenced(entry.key)).map(|(_, value)| value);
        let spots = kept.chain(gone.map(|entry| spot.field(entry.key, self.view.open, arena)));
        surest(spots.filter_map(|field| self.change(&field, depth + 1)))
    }
}

/// The first of the surest.
fn surest<'a>(changes: impl Iterator<Item = (Change, Spot<'a>)>) -> Option<(Change, Spot<'a>)> {
    changes.min_by_key(|(change, _)| std::cmp::Reverse(*change))
}

fn may_be_same(new: &Node<'_>, old: &Node<'_>) -> bool {
    let text = |node: &Node<'_>| node.as_str().map_or_else(|| node.to_json().to_string(), str::to_lowercase);
    let (new, old) = (text(new), text(old));
    let (new, old) = (new.trim_end_matches('.'), old.trim_end_matches('.'));
    let links_to = |long: &str, short: &str| long.strip_suffix(short).is_some_and(|start| start.ends_with('/'));
    new == old || links_to(new, old) || links_to(old, new)
}

fn changed(id: RuleId, change: Change, at: &Spot<'_>, ruled: &Spot<'_>, message: String) -> Finding {
    let was = match at.old.filter(|old| !old.is_null()) {
        None => "was not set".to_owned(),
        Some(old) if old.is_list() => format!("had {}", words::count(old.items().len(), "item")),
        Some(old) if old.is_map() || old.secret || at.node.secret => "had another value".to_owned(),
        Some(old) => format!("was {}", old.shown()),
    };
    let field = if std::ptr::addr_eq(at.trail, ruled.trail) { "it".to_owned() } else { at.trail.shown() };
    let now = if change == Change::Removed { ", and is left out now" } else { "" };
    let message = format!("{message}: {field} {was}{now}");
    let finding = Finding::on(id, at.trail, &at.node, message).on_subtrees();
    let label = match change {
        Change::Added => "this is no change if the resource has this value already",
        Change::Removed => "removing it is a change, unless the provider keeps the value",
        Change::Respelt => "this is no change if both name the same thing",
        Change::Replaced => return finding,
    };
    finding.label(label).doubt(Doubt::MaybeUnchanged)
}

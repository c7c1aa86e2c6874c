//! The checks of an update: what changed, and how surely.

use fineprint_doc::{Doubt, Finding, Impact, Node, RuleId, Value, words};

use super::Evaluation;
use super::comparison::{self, Likeness};
use super::conditions::{Truth, equals};
use crate::judge::view::{Presence, Spot};
use crate::pack::spec::ListType;
use crate::pack::{Check, Condition, Immutability};
use crate::platform::{Platform, is_reference, is_twin_of};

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
    /// It is a list, with the same items in another order.
    Reordered,
    Replaced,
}

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn immutable(&mut self, options: &Immutability, spot: &Spot<'a>) {
        let Some((change, at)) = self.change(spot, 0) else { return };
        let is_own = std::ptr::addr_eq(at.trail, spot.trail);
        let is_default =
            |node: &Node<'_>| options.default.as_ref().map_or(is_off_or_empty(node), |it| equals(it, node));
        let counts = match (change, options.computed.filter(|_| is_own)) {
            (Change::Added, Some(false)) => !is_default(&at.node) && !self.may_have_been_set(spot),
            (Change::Added, _) | (Change::Removed, Some(true)) => false,
            (Change::Removed, Some(false)) => !at.old.as_ref().is_some_and(is_default),
            _ => true,
        };
        if counts {
            self.refuse(options, change, &at, spot);
        }
    }

    /// For a change that is sure, whatever its sort.
    pub(super) fn report_change(&mut self, options: &Immutability, at: &Spot<'a>, spot: &Spot<'a>) {
        self.refuse(options, Change::Replaced, at, spot);
    }

    fn refuse(&mut self, options: &Immutability, change: Change, at: &Spot<'a>, spot: &Spot<'a>) {
        if self.view.platform == Platform::Pulumi && self.rule.origin.is_some() {
            let message = format!("a change to {} replaces the resource", spot.trail.shown());
            let finding = changed(self.id(), change, at, spot, message).impact(Impact::Advisory);
            return self.report(finding.help("Pulumi will create a new one and delete the old one"), at);
        }
        let verb = if options.may_grow { "shrink" } else { "change" };
        let message = format!("{} cannot {verb} once the resource exists", spot.trail.shown());
        let finding = changed(self.id(), change, at, spot, message)
            .help("restore the old value, or create a new resource in its place");
        self.report(finding, at);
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

    /// Whether the old value differed from the cloud's, and the new one does not.
    pub(super) fn is_repair(&self, spot: &Spot<'a>) -> bool {
        let Some((observed, old)) = spot.observed.zip(spot.old) else { return false };
        let from_cloud = |node| self.difference(&Spot { node, old: Some(*observed), observed: None, ..*spot }, 0);
        from_cloud(spot.node).is_none() && from_cloud(old).is_some_and(|(change, _)| change == Change::Replaced)
    }

    /// Whether the old object may have given the field a value by other means.
    fn may_have_been_set(&self, spot: &Spot<'a>) -> bool {
        let block = spot.holder.and_then(|holder| holder.old);
        let keys = block.iter().flat_map(|it| it.items().first().unwrap_or(it).entries()).map(|entry| entry.key);
        let has_twin = spot.trail.key().is_some_and(|field| { keys }.any(|key| is_twin_of(key, field)));
        has_twin || self.view.had_init_provider() || block.is_some_and(|it| it.is_unknown())
    }

    fn options(&self) -> Option<&'a Immutability> {
        if let Check::Immutable(options) = &self.rule.check { Some(options) } else { None }
    }

    /// The surest change at or below `spot`, and where it is. The provider compares with the cloud, so where the status
    /// shows that value it has the last word.
    fn change(&self, spot: &Spot<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        let (change, at) = self.difference(spot, depth)?;
        let Some(observed) = spot.observed.filter(|it| has_value(it) && change != Change::Removed) else {
            return Some((change, at));
        };
        let from_cloud = self.difference(&Spot { old: Some(*observed), observed: None, ..*spot }, depth)?;
        Some(if std::ptr::addr_eq(at.trail, spot.trail) { from_cloud } else { (change, at) })
    }

    fn difference(&self, spot: &Spot<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        let old = spot.old.filter(has_value);
        let presence = if spot.node.as_str() == Some("") && spot.is_set() { Presence::Absent } else { spot.presence };
        let change = match (presence, old) {
            (Presence::Unknown | Presence::Referenced, _) | (Presence::Absent, None) => return None,
            (_, Some(old)) if old.is_unknown() || self.is_evaluated(&old) => return None,
            _ if self.is_evaluated(&spot.node) => return None,
            // A live object has many fields that only the provider ever wrote.
            (Presence::Absent, Some(_)) if self.view.old_is_live && depth > 0 => return None,
            (Presence::Absent, Some(_)) => Change::Removed,
            (Presence::Set, None) => Change::Added,
            (Presence::Set, Some(old)) if spot.node.is_list() || old.is_list() => {
                return self.list_change(spot, &old, depth);
            }
            (Presence::Set, Some(old)) if spot.node.is_map() => return self.map_change(spot, &old, depth),
            (Presence::Set, Some(old)) => match comparison::likeness(&spot.node, &old, self.options()) {
                Likeness::Same => return None,
                Likeness::Unsure => Change::Respelt,
                Likeness::Different => Change::Replaced,
            },
        };
        Some((change, *spot))
    }

    fn list_change(&self, spot: &Spot<'a>, old: &Node<'a>, depth: usize) -> Option<(Change, Spot<'a>)> {
        let length = |node: &Node<'_>| if node.is_list() { node.items().len() } else { 1 };
        let list_type = self.options().and_then(|it| it.list_type).filter(|_| depth == 0);
        let is_of_values =
            |list: &Node<'_>| list.is_list() && !list.items().iter().any(|it| it.is_map() || it.is_list());
        if list_type == Some(ListType::Set) && is_of_values(&spot.node) && is_of_values(old) {
            return match comparison::likeness_of_sets(&spot.node, old, self.options()) {
                Likeness::Same => None,
                Likeness::Unsure => Some((Change::Respelt, *spot)),
                Likeness::Different => Some((Change::Replaced, *spot)),
            };
        }
        if length(&spot.node) != length(old) {
            return Some((Change::Replaced, *spot));
        }
        let written = |node: &Node<'_>| node.items().iter().map(Node::canonical).collect::<Vec<_>>();
        let (mut now, mut before) = (written(&spot.node), written(old));
        let is_same = now == before;
        now.sort_unstable();
        before.sort_unstable();
        // Many lists are sets to the provider, and only a rule can say that one is not.
        if length(old) > 1 && now == before {
            return (!is_same && list_type == Some(ListType::Ordered)).then_some((Change::Reordered, *spot));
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

fn has_value(node: &Node<'_>) -> bool {
    !matches!(node.value, Value::Null | Value::Str("") | Value::List([]))
}

fn is_off_or_empty(node: &Node<'_>) -> bool {
    matches!(node.value, Value::Bool(false) | Value::Map([])) || node.as_f64() == Some(0.0)
}

fn changed(id: RuleId, change: Change, at: &Spot<'_>, ruled: &Spot<'_>, message: String) -> Finding {
    let was = match at.old.filter(|old| !old.is_null()) {
        None => "was not set".to_owned(),
        Some(_) if change == Change::Reordered => "had another order".to_owned(),
        Some(old) if old.is_list() => format!("had {}", words::count(old.items().len(), "item")),
        Some(old) if old.is_map() || old.secret || at.node.secret => "had another value".to_owned(),
        Some(old) => format!("was {}", old.shown()),
    };
    let field = if std::ptr::addr_eq(at.trail, ruled.trail) { "it".to_owned() } else { at.trail.shown() };
    let now = if change == Change::Removed { ", and is left out now" } else { "" };
    let message = format!("{message}: {field} {was}{now}");
    let finding = Finding::on(id, at.trail, &at.node, message).on_subtrees().on_change(at.old.as_ref(), &at.node);
    let label = match change {
        Change::Added => "this is no change if the resource has this value already",
        Change::Removed => "removing it is a change, unless the provider keeps the value",
        Change::Respelt => "this is no change if both name the same thing",
        Change::Reordered => return finding.label("the order of its items counts"),
        Change::Replaced => return finding,
    };
    finding.label(label).doubt(Doubt::MaybeUnchanged)
}

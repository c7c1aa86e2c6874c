//! One place in a resource, and the steps from it to the next.

use fineprint_doc::{Arena, Entry, Node, Style, Trail, Value};
use fineprint_schema::OldEntries;

use crate::pack::Segment;
use crate::platform::{Platform, is_twin_of};

/// A place that a path leads to, whether or not anything is written there.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub(crate) presence: Presence,
    pub(crate) has_twins: bool,
    /// Null where nothing is written.
    pub(crate) node: Node<'a>,
    pub(crate) trail: &'a Trail<'a>,
    /// The block that has the field.
    pub(crate) holder: Option<&'a Spot<'a>>,
    /// The innermost list on the way here.
    pub(crate) list: Option<&'a Trail<'a>>,
    /// What was here before an update.
    pub(crate) old: Option<Node<'a>>,
    /// What the cloud has here, by `status.atProvider`.
    pub(crate) observed: Option<&'a Node<'a>>,
}

/// A path mostly leads to one.
pub(crate) type Spots<'a> = smallvec::SmallVec<[Spot<'a>; 1]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Absent,
    /// It may turn out set or unset.
    Unknown,
    /// A twin sets it, to a value that is not known.
    Referenced,
    Set,
}

impl<'a> Spot<'a> {
    pub(super) fn start(platform: Platform, node: Node<'a>, trail: &'a Trail<'a>, old: Option<Node<'a>>) -> Self {
        Self {
            presence: presence(&node),
            has_twins: platform.has_twins(),
            node,
            trail,
            holder: None,
            list: None,
            old,
            observed: None,
        }
    }

    /// Takes a block that is left out for one that is empty, so that its fields can be missing.
    pub(crate) fn as_block(self) -> Self {
        match self.presence {
            Presence::Absent => Self { presence: Presence::Set, node: self.node.with(Value::Map(&[])), ..self },
            _ => self,
        }
    }

    /// Whether it is surely set.
    pub(crate) fn is_set(&self) -> bool {
        self.presence == Presence::Referenced
            || self.node.is_filled
            || (self.presence == Presence::Set && !is_tentative(&self.node))
    }

    /// Whether it is unset, or has only its default.
    pub(crate) fn is_left_out(&self) -> bool {
        self.presence == Presence::Absent || (self.presence == Presence::Set && self.node.is_default())
    }

    /// Rules take it for unset, though Terraform does not.
    pub(crate) fn is_empty_text(&self) -> bool {
        self.presence == Presence::Absent && self.node.as_str().is_some()
    }

    pub(super) fn descend(&self, segments: &'a [Segment], open: bool, arena: &'a Arena, found: &mut Spots<'a>) {
        let Some((first, rest)) = segments.split_first() else { return found.push(*self) };
        let unset = self.presence != Presence::Set;
        match first {
            Segment::Key(_) | Segment::Values if !unset && self.node.is_list() => {
                self.items(arena).for_each(|item| item.descend(segments, open, arena, found));
            }
            Segment::Key(key) => self.field(key, open, arena).descend(rest, open, arena, found),
            Segment::Items | Segment::Values if unset => {
                Self { holder: Some(arena.alloc(*self)), ..*self }.descend(rest, open, arena, found);
            }
            Segment::Items => self.items(arena).for_each(|item| item.descend(rest, open, arena, found)),
            Segment::Values => self.values(arena).for_each(|value| value.descend(rest, open, arena, found)),
        }
    }

    pub(crate) fn field(&self, key: &'a str, open: bool, arena: &'a Arena) -> Spot<'a> {
        let entry = self.node.entry(key);
        let own = entry.map_or(Presence::Absent, |entry| presence(&entry.value));
        let is_twin = |entry: &&Entry<'a>| is_twin_of(entry.key, key) && presence(&entry.value) != Presence::Absent;
        let twin =
            if own == Presence::Absent && self.has_twins { self.node.entries().iter().find(is_twin) } else { None };
        let presence = match (self.presence, twin) {
            (Presence::Unknown | Presence::Referenced, _) => Presence::Unknown,
            (_, Some(twin)) if is_tentative(&twin.value) => Presence::Unknown,
            (_, Some(_)) => Presence::Referenced,
            // A scalar where a block should be is the schema's fault to find.
            (Presence::Set, _) if !self.node.is_map() => Presence::Unknown,
            _ if own == Presence::Absent && open => Presence::Unknown,
            _ => own,
        };
        let trail = twin.or(entry).map_or_else(|| self.trail.missing(key), |entry| self.trail.entry(entry));
        Spot {
            presence,
            has_twins: self.has_twins,
            node: entry.map_or(Node::implied(Value::Null, self.trail.span), |entry| entry.value),
            trail: arena.alloc(trail),
            holder: Some(arena.alloc(*self)),
            list: self.list,
            old: self.old.and_then(|old| old.items().first().unwrap_or(&old).get(key).copied()),
            observed: self.observed.and_then(|it| it.items().first().unwrap_or(it).get(key)),
        }
    }

    /// The items of a list, paired with the old ones by position. Any other value is its own only item.
    pub(crate) fn items(&self, arena: &'a Arena) -> impl Iterator<Item = Spot<'a>> {
        let this = *self;
        let old = move |index: usize| match this.old {
            Some(old) if old.is_list() => old.items().get(index).copied(),
            old => old.filter(|_| index == 0),
        };
        let observed = move |index: usize| match this.observed {
            Some(observed) if observed.is_list() => observed.items().get(index),
            observed => observed.filter(|_| index == 0),
        };
        let listed = this.node.items().iter().enumerate().map(move |(index, item)| Spot {
            presence: element_presence(item),
            node: *item,
            trail: arena.alloc(this.trail.item(index, item)),
            list: Some(this.trail),
            old: old(index),
            observed: observed(index),
            ..this
        });
        listed.chain((!this.node.is_list()).then(|| Spot { old: old(0), observed: observed(0), ..this }))
    }

    pub(crate) fn values(&self, arena: &'a Arena) -> impl Iterator<Item = Spot<'a>> {
        let (this, old, observed) = (*self, OldEntries::of(self.old.as_ref()), OldEntries::of(self.observed));
        this.node.entries().iter().map(move |entry| Spot {
            presence: element_presence(&entry.value),
            node: entry.value,
            trail: arena.alloc(this.trail.entry(entry)),
            list: Some(this.trail),
            old: old.get(entry.key).copied(),
            observed: observed.get(entry.key),
            ..this
        })
    }
}

/// Whether each block on the way has its field, so that none is missing. It spares most rules their spots.
pub(crate) fn is_written_throughout(node: &Node<'_>, segments: &[Segment]) -> bool {
    match (segments, node.value) {
        ([], _) => presence(node) == Presence::Set,
        ([Segment::Key(_), ..], Value::List([item])) => is_written_throughout(item, segments),
        ([Segment::Key(key), rest @ ..], Value::Map(_)) => {
            node.get(key).map_or(!rest.is_empty(), |inner| is_written_throughout(inner, rest))
        }
        _ => false,
    }
}

fn presence(node: &Node<'_>) -> Presence {
    match node.value {
        Value::Null | Value::Str("") | Value::List([]) => Presence::Absent,
        Value::Unknown => Presence::Unknown,
        _ => Presence::Set,
    }
}

/// Unknown, or a block that is there only if a patch is applied.
fn is_tentative(node: &Node<'_>) -> bool {
    node.is_unknown() || (node.style == Style::Implied && node.holds_unknown())
}

/// Empty text leaves a field unset, but in a list or a map it is a value.
fn element_presence(node: &Node<'_>) -> Presence {
    if node.as_str().is_some() { Presence::Set } else { presence(node) }
}

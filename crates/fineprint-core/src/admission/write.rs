//! A write to a cluster, and how much of it is judged.

use fineprint_doc::{Arena, Node};

use crate::platform::EXTERNAL_NAME;

/// A create, or an update of `old`.
#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub object: Node<'a>,
    pub old: Option<Node<'a>>,
}

/// What a write changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// It must go through whatever the object holds: it leaves `spec`, labels and annotations alone, or the object is
    /// being deleted.
    Upkeep,
    /// Labels or annotations, but not the external name.
    Metadata,
    Content,
}

impl Write<'_> {
    pub fn change(&self) -> Change {
        let Some(old) = &self.old else { return Change::Content };
        let is_going =
            |object: &Node<'_>| object.at(&["metadata", "deletionTimestamp"]).is_some_and(|it| !it.is_null());
        let arena = Arena::new();
        let is_unchanged = match (self.object.get("spec"), old.get("spec")) {
            (Some(new), Some(old)) => new.same(old),
            _ => content(&self.object, &arena).same(&content(old, &arena)),
        };
        let names = [&self.object, old].map(|it| it.at(&["metadata", "annotations", EXTERNAL_NAME])?.as_str());
        let is_renamed = matches!(names, [Some(new), Some(old)] if new != old && !old.is_empty());
        let keeps = |key| match [&self.object, old].map(|it| it.at(&["metadata", key])) {
            [Some(new), Some(old)] => new.same(old),
            either => either.iter().flatten().all(|it| it.entries().is_empty()),
        };
        match () {
            () if is_going(&self.object) || is_going(old) => Change::Upkeep,
            () if !is_unchanged || is_renamed => Change::Content,
            () if keeps("labels") && keeps("annotations") => Change::Upkeep,
            () => Change::Metadata,
        }
    }
}

/// What stands for `spec` in a kind that has none.
fn content<'a>(object: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    object.retain(arena, |entry| !matches!(entry.key, "metadata" | "status"))
}

//! Which resource a part of an outline belongs to, in each of the forms that resources are written in.

use fineprint_schema::{KindName, split_api_version};

use super::outline::{Cursor, Outline, ROOT};
use super::program;

/// The way from an object of some kind down to one that it holds. `None` stands for any item.
const NESTINGS: [(&str, &[Option<&str>]); 4] = [
    ("Composition", &[Some("spec"), Some("resources"), None, Some("base")]),
    ("Composition", &[Some("spec"), Some("pipeline"), None, Some("input"), Some("resources"), None, Some("base")]),
    ("Object", &[Some("spec"), Some("forProvider"), Some("manifest")]),
    ("List", &[Some("items"), None]),
];

/// A place in a resource.
pub(super) struct Site<'t> {
    /// What the place is directly inside, if that is what says which kind the resource has.
    pub(super) head: Option<Head>,
    /// The kind and its version, once they are written.
    pub(super) kind: Option<(KindName, &'t str)>,
    /// From the resource's root, with nothing for the items on the way.
    pub(super) keys: Vec<&'t str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Head {
    /// The map with `apiVersion` and `kind`.
    Object,
    /// The map with `type` and `properties`.
    ProgramResource,
}

impl<'t> Site<'t> {
    /// The outline's cursor and its site, if it stands in a resource.
    pub(super) fn of_cursor(outline: &Outline<'t>) -> Option<(Cursor, Self)> {
        let cursor = outline.cursor?;
        let way = Some(outline.way_to(cursor.holder)).filter(|way| way.len() <= fineprint_doc::MAX_DEPTH)?;
        let steps: Vec<_> = way.iter().map(|&part| outline.key(part)).collect();
        let is_object = outline.child(ROOT, "apiVersion").is_some() || may_become_object(outline);
        let site =
            if is_object { Self::in_object(outline, &way, &steps) } else { program::site(outline, &way, &steps)? };
        Some((cursor, site))
    }

    fn in_object(outline: &Outline<'t>, way: &[usize], steps: &[Option<&'t str>]) -> Self {
        let (mut object, mut depth) = (ROOT, 0);
        while let Some(kind) = outline.text(object, "kind")
            && let Some((_, nesting)) = NESTINGS.iter().find(|(holder, nesting)| {
                (kind == *holder || (*holder == "List" && kind.ends_with(holder)))
                    && steps[depth..].starts_with(nesting)
            })
        {
            depth += nesting.len();
            object = way[depth - 1];
        }
        let keys = steps[depth..].iter().flatten().copied().collect();
        Self { head: (depth == way.len()).then_some(Head::Object), kind: kind_of(outline, object), keys }
    }
}

/// The kind and the version that the map at `object` names.
pub(super) fn kind_of<'t>(outline: &Outline<'t>, object: usize) -> Option<(KindName, &'t str)> {
    let (group, version) = split_api_version(outline.text(object, "apiVersion")?);
    Some((KindName::new(group, outline.text(object, "kind")?), version))
}

/// Whether the document has no key so far but those of a Kubernetes object.
fn may_become_object(outline: &Outline<'_>) -> bool {
    outline.children(ROOT).all(|part| matches!(outline.key(part), Some("kind" | "metadata" | "spec")))
}

/// Whether the document may be an object or a program, whatever else is wrong with it.
pub(super) fn holds_resources(outline: &Outline<'_>) -> bool {
    let has = |key| outline.child(ROOT, key).is_some();
    outline.is_cut_short() || has("apiVersion") || (has("kind") && has("metadata")) || program::has_resources(outline)
}

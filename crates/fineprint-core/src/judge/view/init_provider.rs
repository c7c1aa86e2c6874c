//! `initProvider` filling the gaps in `forProvider`, as upjet merges them.

use fineprint_doc::{Arena, Entry, Node, Path, Step, Value};
use fineprint_schema::OldEntries;

/// Maps merge by key and lists by position, keeping the length of `own`.
pub(super) fn fill_gaps<'a>(own: &Node<'a>, init: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    match (own.value, init.value) {
        _ if is_gap(own) && !init.is_null() => *init,
        (Value::Map(entries), Value::Map(extra)) => {
            let (ours, theirs) = (OldEntries::of(Some(own)), OldEntries::of(Some(init)));
            let init_entries: std::collections::HashMap<_, _> =
                extra.iter().filter(|entry| ours.get(entry.key).is_some_and(is_gap)).map(|e| (e.key, e)).collect();
            let filled = entries.iter().map(|entry| match (init_entries.get(entry.key), theirs.get(entry.key)) {
                (Some(taken), _) if !taken.value.is_null() => **taken,
                (_, Some(init)) => Entry { value: fill_gaps(&entry.value, init, arena), ..*entry },
                _ => *entry,
            });
            let added = extra.iter().filter(|entry| ours.get(entry.key).is_none()).copied();
            own.with(Value::Map(arena.alloc_slice_copy(&filled.chain(added).collect::<Vec<_>>())))
        }
        (Value::List(_), Value::List(extra)) => {
            let mut extra = extra.iter();
            own.map_children(arena, |_, item| Some(fill_gaps(item, extra.next()?, arena))).unwrap_or(*own)
        }
        _ => *own,
    }
}

/// Go cannot tell these from a value that was left out.
fn is_gap(node: &Node<'_>) -> bool {
    matches!(node.value, Value::Null | Value::Bool(false) | Value::Int(0) | Value::Str("") | Value::List([]))
}

/// Moves a path from `forProvider` to `initProvider` if more of it is written there.
pub(super) fn relocate(path: &mut Path, spec_path: &Path, spec: &Node<'_>) {
    let Some([Step::Key(side), below @ ..]) = path.0.get_mut(spec_path.0.len()..) else { return };
    let reach = |side| spec.get(side).map_or(0, |node| depth(node, below));
    if side == "forProvider" && reach("initProvider") > reach("forProvider") {
        *side = "initProvider".to_owned();
    }
}

/// How far the steps lead, in half steps: a gap counts for less than a value.
fn depth(node: &Node<'_>, steps: &[Step]) -> usize {
    let child = match steps.first() {
        Some(Step::Key(key)) => node.get(key),
        Some(Step::Index(index)) => node.items().get(*index),
        None => None,
    };
    child.map_or(0, |child| if is_gap(child) { 1 } else { 2 + depth(child, &steps[1..]) })
}

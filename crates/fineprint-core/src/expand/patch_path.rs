//! Crossplane's field paths, and what writing to one does to an object.

use fineprint_doc::{Arena, Entry, MAX_DEPTH, Node, Span, Trail, Value};
use fineprint_schema::Type;

use crate::budget::Budget;

/// Crossplane refuses a higher index.
const MAX_INDEX: usize = 1024;

/// One step of `a.b[0].c`, `a[key.with/dots]` or `a[*].c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatchStep<'a> {
    Key(&'a str),
    Index(usize),
    Every,
}

/// A field path, and the kind that it leads into.
pub(crate) struct PathUse<'a> {
    pub(crate) api_version: &'a str,
    pub(crate) kind: &'a str,
    pub(crate) steps: Vec<PatchStep<'a>>,
    pub(crate) node: &'a Node<'a>,
    pub(crate) trail: &'a Trail<'a>,
    pub(crate) access: Access,
    pub(crate) written: Option<Written>,
}

/// The type of what a patch writes.
#[derive(Clone, Copy)]
pub(crate) enum Written {
    Type(Type),
    /// That of the path which stands at this place among the document's.
    Read(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    /// A readiness check reads it.
    Readiness,
    WriteBase,
    WriteComposite,
}

/// `None` if the path is malformed.
pub(crate) fn parse(mut text: &str) -> Option<Vec<PatchStep<'_>>> {
    let mut steps = Vec::new();
    loop {
        let (step, rest) = match text.strip_prefix('[') {
            Some(bracketed) => {
                let (inside, rest) =
                    bracketed.split_once(']').filter(|(inside, _)| !inside.is_empty() && !inside.contains('['))?;
                let step = match inside.parse() {
                    Ok(index @ ..=MAX_INDEX) => PatchStep::Index(index),
                    Ok(_) => return None,
                    Err(_) if inside == "*" => PatchStep::Every,
                    Err(_) => PatchStep::Key(inside.trim_matches(['\'', '"'])),
                };
                (step, rest)
            }
            None => match text.split_at(text.find(['.', '[']).unwrap_or(text.len())) {
                (key, _) if key.is_empty() || key.contains(']') => return None,
                ("*", rest) => (PatchStep::Every, rest),
                (key, rest) => (PatchStep::Key(key.trim_matches(['\'', '"'])), rest),
            },
        };
        steps.push(step);
        if rest.is_empty() || steps.len() > MAX_DEPTH {
            return rest.is_empty().then_some(steps);
        }
        text = rest.strip_prefix('.').unwrap_or(rest);
    }
}

/// A path that something writes to, and where it says so.
pub(super) type Write<'w, 'a> = (&'w [PatchStep<'a>], Span);

/// `node` with the target of each write unknown. Missing objects and items are created on the way. Once `budget` runs
/// out, all that is written to is unknown.
pub(super) fn overwrite<'a>(node: &Node<'a>, writes: &[Write<'_, 'a>], budget: &Budget, arena: &'a Arena) -> Node<'a> {
    let Some(&(first, span)) = writes.first() else { return *node };
    if node.is_unknown() || writes.iter().any(|(steps, _)| steps.is_empty()) {
        return node.with(Value::Unknown);
    }
    let ends = writes.iter().map(|(steps, _)| if let PatchStep::Index(index) = steps[0] { index + 1 } else { 0 });
    let length = ends.max().unwrap_or_default().max(node.items().len());
    let children = length + node.entries().len() + writes.len();
    if !(budget.spend(children) && budget.spend_bytes(children.saturating_mul(writes.len()))) {
        return node.with(Value::Unknown);
    }
    let below = |wanted: PatchStep<'a>, exists: bool| -> Vec<Write<'_, 'a>> {
        let reaches = |steps: &[PatchStep<'a>]| steps[0] == wanted || (exists && steps[0] == PatchStep::Every);
        writes.iter().filter(|(steps, _)| reaches(steps)).map(|(steps, span)| (&steps[1..], *span)).collect()
    };
    let created = |writes: &[Write<'_, 'a>]| overwrite(&Node::implied(Value::Null, writes[0].1), writes, budget, arena);
    match (node.value, first[0]) {
        (Value::Map(_), _) | (Value::Null, PatchStep::Key(_)) => {
            let kept = |entry: &Entry<'a>| Entry {
                value: overwrite(&entry.value, &below(PatchStep::Key(entry.key), true), budget, arena),
                ..*entry
            };
            let mut entries: Vec<_> = node.entries().iter().map(kept).collect();
            for (steps, key_span) in writes {
                if let PatchStep::Key(key) = steps[0]
                    && entries.iter().all(|entry| entry.key != key)
                {
                    entries.push(Entry { key, key_span: *key_span, value: created(&below(steps[0], false)) });
                }
            }
            node.with(Value::Map(arena.alloc_slice_copy(&entries)))
        }
        (Value::List(_), _) | (Value::Null, PatchStep::Index(_)) => {
            let items: Vec<_> = (0..length)
                .map(|index| match (node.items().get(index), below(PatchStep::Index(index), true)) {
                    (Some(item), writes) => overwrite(item, &writes, budget, arena),
                    (None, writes) if writes.is_empty() => Node::implied(Value::Unknown, span),
                    (None, writes) => created(&writes),
                })
                .collect();
            node.with(Value::List(arena.alloc_slice_copy(&items)))
        }
        // A wildcard may go over what an earlier patch put here, and a scalar is a stand-in.
        _ => node.with(Value::Unknown),
    }
}

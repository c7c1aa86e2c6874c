//! Putting nodes together in the arena: scalar types, keys, and duplicate keys.

use std::collections::HashMap;

use super::Document;
use crate::scalar::resolve;
use crate::{
    Arena, Dialect, Entry, Finding, Impact, MAX_FINDINGS, Node, Path, Related, RuleId, Span, Style, Value, words,
};

/// Up to this many keys, comparing each pair is quicker than hashing.
const SMALL_MAP: usize = 24;

pub(super) struct Tree<'a> {
    pub(super) dialect: Dialect,
    pub(super) arena: &'a Arena,
    /// The children of all open lists and maps, which move to the arena when theirs closes.
    pub(super) items: Vec<Node<'a>>,
    pub(super) entries: Vec<(Entry<'a>, Origin)>,
    faults: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Written,
    Merged,
    Overridden,
}

impl<'a> Tree<'a> {
    pub(super) fn new(dialect: Dialect, arena: &'a Arena) -> Self {
        Self { dialect, arena, items: Vec::new(), entries: Vec::with_capacity(14), faults: Vec::new() }
    }

    pub(super) fn finish(self, root: Node<'a>, shared: Vec<Span>) -> Document<'a> {
        Document { root, faults: self.faults, shared }
    }

    pub(super) fn scalar(&mut self, text: &'a str, style: Style, span: Span) -> Node<'a> {
        let value = if style == Style::Plain { resolve(text, self.dialect) } else { Value::Str(text) };
        self.typed(value, text, style, span)
    }

    pub(super) fn typed(&mut self, value: Value<'a>, text: &'a str, style: Style, span: Span) -> Node<'a> {
        let (value, spelling) = match value {
            Value::Float(number) if !number.is_finite() => {
                (self.no_json(span, "JSON has no infinity and no NaN"), None)
            }
            Value::Bool(_) | Value::Int(_) | Value::Float(_) => (value, Some(&*self.arena.alloc(text))),
            _ => (value, None),
        };
        Node { value, span, style, secret: false, is_filled: false, spelling }
    }

    /// The text that a key becomes in JSON, if it can become one.
    pub(super) fn key(&self, key: &Node<'a>) -> Option<&'a str> {
        match key.value {
            Value::Str(name) => Some(name),
            Value::Bool(_) | Value::Int(_) | Value::Float(_) => Some(self.arena.alloc_str(&key.to_json().to_string())),
            _ => None,
        }
    }

    pub(super) fn no_json(&mut self, span: Span, cause: &str) -> Value<'a> {
        if self.faults.len() <= MAX_FINDINGS {
            self.faults.push(Finding::in_text(RuleId::Syntax, span, format!("this cannot become JSON: {cause}")));
        }
        Value::Unknown
    }

    /// Closes the list whose items start at `first`.
    pub(super) fn list(&mut self, first: usize, style: Style, span: Span) -> Node<'a> {
        let items = self.arena.alloc_slice_copy(&self.items[first..]);
        self.items.truncate(first);
        Node { value: Value::List(items), span, style, secret: false, is_filled: false, spelling: None }
    }

    /// Closes the map whose entries start at `first`. Of two with one key the last wins.
    pub(super) fn map(&mut self, first: usize, style: Style, span: Span) -> Node<'a> {
        let open = &mut self.entries[first..];
        let mut positions = (open.len() > SMALL_MAP).then(HashMap::new);
        let mut overridden = 0;
        for index in 0..open.len() {
            let key = open[index].0.key;
            let earlier = match &mut positions {
                Some(positions) => positions.insert(key, index),
                None => open[..index].iter().rposition(|(entry, _)| entry.key == key),
            };
            if let Some(earlier) = earlier {
                if (open[earlier].1, open[index].1) == (Origin::Written, Origin::Written)
                    && self.faults.len() <= MAX_FINDINGS
                {
                    self.faults.push(duplicate(&open[earlier].0, &open[index].0));
                }
                open[earlier].1 = Origin::Overridden;
                overridden += 1;
            }
        }
        let mut kept = bumpalo::collections::Vec::with_capacity_in(open.len() - overridden, self.arena);
        kept.extend(self.entries.drain(first..).filter(|(_, origin)| *origin != Origin::Overridden).map(|pair| pair.0));
        Node { value: Value::Map(kept.into_bump_slice()), span, style, secret: false, is_filled: false, spelling: None }
    }
}

fn duplicate(earlier: &Entry<'_>, later: &Entry<'_>) -> Finding {
    let mut finding =
        Finding::in_text(RuleId::DuplicateKey, later.key_span, format!("{} is written twice", words::code(later.key)))
            .impact(Impact::Advisory)
            .label("this one counts")
            .help("only the last value is used; remove one of them");
    finding.related.push(Related::new(Path::default(), earlier.key_span, "this one is lost"));
    finding
}

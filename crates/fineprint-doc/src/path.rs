//! Where a value is in its document.

use std::fmt;

use crate::{Entry, Node, Span, Value, words};

/// The steps from a document's root to a value.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(pub Vec<Step>);

/// A key of a map or a position in a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// A path while walking: each link borrows its parent, so that nothing is allocated until there is a finding.
#[derive(Clone, Copy, Debug)]
pub struct Trail<'a> {
    link: Link<'a>,
    /// What to point at for the place itself: its key, or the start of its list item.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
enum Link<'a> {
    Root,
    Key(&'a Trail<'a>, &'a str),
    Index(&'a Trail<'a>, usize),
}

impl<'a> Trail<'a> {
    pub fn root(node: &Node<'_>) -> Self {
        Self { link: Link::Root, span: head(node) }
    }

    #[inline]
    pub fn entry(&'a self, entry: &Entry<'a>) -> Self {
        Self { link: Link::Key(self, entry.key), span: entry.key_span }
    }

    #[inline]
    pub fn item(&'a self, index: usize, item: &Node<'_>) -> Self {
        Self { link: Link::Index(self, index), span: head(item) }
    }

    /// The place of a key that is not written. It points at its parent.
    pub fn missing(&'a self, key: &'a str) -> Self {
        Self { link: Link::Key(self, key), span: self.span }
    }

    pub fn parent(&self) -> Option<&'a Trail<'a>> {
        match self.link {
            Link::Root => None,
            Link::Key(parent, _) | Link::Index(parent, _) => Some(parent),
        }
    }

    pub fn is_item(&self) -> bool {
        matches!(self.link, Link::Index(..))
    }

    /// The nearest key: the place's own, or that of the list which holds it.
    pub fn key(&self) -> Option<&'a str> {
        match self.link {
            Link::Root => None,
            Link::Key(_, key) => Some(key),
            Link::Index(parent, _) => parent.key(),
        }
    }

    /// The place as a message names it, such as `` `tags[1]` ``.
    pub fn shown(&self) -> String {
        let Path(steps) = self.path();
        match steps.iter().rposition(|step| matches!(step, Step::Key(_))) {
            Some(last) => {
                let step = |step: &Step| match step {
                    Step::Key(key) => key.clone(),
                    Step::Index(index) => format!("[{index}]"),
                };
                words::code(&steps[last..].iter().map(step).collect::<String>())
            }
            None => "the document".to_owned(),
        }
    }

    pub fn path(&self) -> Path {
        let (parent, step) = match self.link {
            Link::Root => return Path::default(),
            Link::Key(parent, key) => (parent, Step::Key(words::bounded(key))),
            Link::Index(parent, index) => (parent, Step::Index(index)),
        };
        let mut path = parent.path();
        path.0.push(step);
        path
    }

    /// What to point at for a fault of `node`, which is at this place: a scalar itself, otherwise its key.
    pub fn focus(&self, node: &Node<'_>) -> Span {
        if node.is_map() || node.is_list() || node.span.is_empty() { self.span } else { node.span }
    }
}

/// A short span at the start of a node that may cover many lines.
fn head(node: &Node<'_>) -> Span {
    match node.value {
        Value::Map([first, ..]) if node.span.contains(first.key_span) => first.key_span,
        Value::Map(_) | Value::List(_) => Span { end: node.span.end.min(node.span.start + 1), ..node.span },
        _ => node.span,
    }
}

impl Path {
    /// Without its first `depth` steps.
    pub fn below(&self, depth: usize) -> Self {
        Self(self.0.get(depth..).unwrap_or_default().to_vec())
    }

    /// Calls `visit` with the deepest node that the path reaches from `node`, and its place.
    pub fn follow<T>(&self, node: &Node<'_>, visit: impl FnOnce(&Node<'_>, &Trail<'_>) -> T) -> T {
        descend(&self.0, node, &Trail::root(node), visit)
    }
}

fn descend<T>(steps: &[Step], node: &Node<'_>, trail: &Trail<'_>, visit: impl FnOnce(&Node<'_>, &Trail<'_>) -> T) -> T {
    match steps {
        [Step::Key(key), rest @ ..] if let Some(entry) = node.entry(key) => {
            descend(rest, &entry.value, &trail.entry(entry), visit)
        }
        [Step::Index(index), rest @ ..] if let Some(item) = node.items().get(*index) => {
            descend(rest, item, &trail.item(*index, item), visit)
        }
        _ => visit(node, trail),
    }
}

/// `a.b[0].c`, with a key that is no plain name in brackets: `labels[example.org/team]`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Index(index) => write!(f, "[{index}]")?,
                Step::Key(key) if key.is_empty() || key.contains(['.', '[', ']']) => write!(f, "[{key}]")?,
                Step::Key(key) if position == 0 => f.write_str(key)?,
                Step::Key(key) => write!(f, ".{key}")?,
            }
        }
        Ok(())
    }
}

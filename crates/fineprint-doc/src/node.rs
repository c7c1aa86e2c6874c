//! The tree: immutable nodes that borrow their text and live in an arena.

use std::fmt::Write;
use std::ops::Range;

use crate::{Arena, words};

/// A value and where it is written.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    pub value: Value<'a>,
    pub span: Span,
    pub style: Style,
    /// The value must not appear in any output.
    pub secret: bool,
    /// It is unknown, and surely not empty.
    pub is_filled: bool,
    /// The text of a plain scalar that was read as a number or a boolean. A thin pointer keeps nodes small.
    pub(crate) spelling: Option<&'a &'a str>,
}

/// What a node holds. A whole number is always an `Int` if it fits, however it is written.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(&'a str),
    List(&'a [Node<'a>]),
    /// No two entries have the same key.
    Map(&'a [Entry<'a>]),
    /// Something else fills it in later, with a value of any type. Nothing is judged on it.
    Unknown,
}

/// A key of a map and its value.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub key_span: Span,
    pub value: Node<'a>,
}

/// A range of bytes in a file's decoded text or, during a check, in its [`crate::SourceMap`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// How a node is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    /// A `|` or `>` scalar, or a collection laid out by indentation.
    Block,
    Flow,
    /// Not written at all, such as a default.
    Implied,
}

impl<'a> Node<'a> {
    /// A node that stands in no text. Findings on it point at `span`.
    pub const fn implied(value: Value<'a>, span: Span) -> Self {
        Self { value, span, style: Style::Implied, secret: false, is_filled: false, spelling: None }
    }

    /// The same place, holding another value.
    pub fn with(&self, value: Value<'a>) -> Self {
        Self { value, spelling: None, ..*self }
    }

    pub fn entries(&self) -> &'a [Entry<'a>] {
        if let Value::Map(entries) = self.value { entries } else { &[] }
    }

    pub fn items(&self) -> &'a [Node<'a>] {
        if let Value::List(items) = self.value { items } else { &[] }
    }

    #[inline]
    pub fn entry(&self, key: &str) -> Option<&'a Entry<'a>> {
        self.entries().iter().find(|entry| entry.key == key)
    }

    #[inline]
    pub fn get(&self, key: &str) -> Option<&'a Node<'a>> {
        self.entry(key).map(|entry| &entry.value)
    }

    /// The node at the end of a chain of keys.
    #[inline]
    pub fn at(&self, keys: &[&str]) -> Option<&'a Node<'a>> {
        let (first, rest) = keys.split_first()?;
        rest.iter().try_fold(self.get(first)?, |node, key| node.get(key))
    }

    /// The text under `key`.
    #[inline]
    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.get(key)?.as_str()
    }

    /// The items of the list under `key`, or none.
    pub fn list(&self, key: &str) -> &'a [Node<'a>] {
        self.get(key).map_or(&[], Node::items)
    }

    /// Whether `key` holds `true`.
    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|node| matches!(node.value, Value::Bool(true)))
    }

    pub fn as_str(&self) -> Option<&'a str> {
        if let Value::Str(text) = self.value { Some(text) } else { None }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self.value {
            Value::Int(number) => Some(number as f64),
            Value::Float(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.value, Value::Unknown)
    }

    /// Whether the node or anything below it is unknown.
    pub fn holds_unknown(&self) -> bool {
        self.any(&Node::is_unknown)
    }

    /// Whether a schema put it in the place of a value that is left out.
    pub fn is_default(&self) -> bool {
        self.style == Style::Implied && !self.holds_unknown()
    }

    /// Whether the node or anything below it passes `test`.
    pub fn any(&self, test: &impl Fn(&Node<'a>) -> bool) -> bool {
        test(self)
            || self.items().iter().any(|item| item.any(test))
            || self.entries().iter().any(|entry| entry.value.any(test))
    }

    /// How an unquoted number or boolean was written, such as `no` or `0777`.
    pub fn spelling(&self) -> Option<&'a str> {
        self.spelling.copied()
    }

    /// Whether both hold the same data, in any order of keys. An unknown equals nothing.
    pub fn same(&self, other: &Node<'_>) -> bool {
        match (self.value, other.value) {
            (Value::Null, Value::Null) => true,
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::Int(a), Value::Int(b)) => a == b,
            (Value::Float(a), Value::Float(b)) => a == b,
            (Value::Str(a), Value::Str(b)) => a == b,
            (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.same(b)),
            (Value::Map(a), Value::Map(b)) if a.len() == b.len() => {
                let equal = |(a, b): (&Entry<'_>, &Entry<'_>)| a.key == b.key && a.value.same(&b.value);
                if a.iter().zip(b).all(|(a, b)| a.key == b.key) {
                    a.iter().zip(b).all(equal)
                } else {
                    sorted(a).into_iter().zip(sorted(b)).all(equal)
                }
            }
            _ => false,
        }
    }

    /// A text that two nodes share exactly when they are the same, for use as a key. An unknown is a `?`.
    pub fn canonical(&self) -> String {
        let mut text = String::new();
        self.write_canonical(&mut text);
        text
    }

    fn write_canonical(&self, out: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = match self.value {
            Value::Null => write!(out, "~"),
            Value::Unknown => write!(out, "?"),
            Value::Bool(flag) => write!(out, "{flag};"),
            Value::Int(number) => write!(out, "{number};"),
            Value::Float(number) => write!(out, "{number:e};"),
            Value::Str(text) => write!(out, "{}:{text}", text.len()),
            Value::List(items) => {
                out.push('[');
                items.iter().for_each(|item| item.write_canonical(out));
                write!(out, "]")
            }
            Value::Map(entries) => {
                out.push('{');
                for entry in sorted(entries) {
                    let _ = write!(out, "{}:{}", entry.key.len(), entry.key);
                    entry.value.write_canonical(out);
                }
                write!(out, "}}")
            }
        };
    }

    /// The value as a message names it: short, on one line, and never a secret.
    pub fn shown(&self) -> String {
        match self.value {
            Value::List(_) => "the list".to_owned(),
            Value::Map(_) => "the object".to_owned(),
            Value::Unknown => "the value".to_owned(),
            _ if self.secret => "the value".to_owned(),
            Value::Null => "`null`".to_owned(),
            Value::Str(text) => words::code(text),
            Value::Bool(flag) => words::code(self.spelling().unwrap_or(&flag.to_string())),
            Value::Int(number) => format!("`{number}`"),
            Value::Float(number) => format!("`{number:?}`"),
        }
    }

    /// A copy in which `change` has replaced some children, or `None` if it replaced none.
    /// `change` gets each child with its key, which is `None` in a list.
    pub fn map_children(
        &self,
        arena: &'a Arena,
        mut change: impl FnMut(Option<&'a str>, &'a Node<'a>) -> Option<Node<'a>>,
    ) -> Option<Node<'a>> {
        match self.value {
            Value::List(items) => {
                let mut copy: Option<&'a mut [Node<'a>]> = None;
                for (index, item) in items.iter().enumerate() {
                    if let Some(changed) = change(None, item) {
                        copy.get_or_insert_with(|| arena.alloc_slice_copy(items))[index] = changed;
                    }
                }
                copy.map(|items| self.with(Value::List(items)))
            }
            Value::Map(entries) => {
                let mut copy: Option<&'a mut [Entry<'a>]> = None;
                for (index, entry) in entries.iter().enumerate() {
                    if let Some(changed) = change(Some(entry.key), &entry.value) {
                        copy.get_or_insert_with(|| arena.alloc_slice_copy(entries))[index].value = changed;
                    }
                }
                copy.map(|entries| self.with(Value::Map(entries)))
            }
            _ => None,
        }
    }

    /// A copy in which every value is a secret.
    pub fn hidden(&self, arena: &'a Arena) -> Node<'a> {
        Node { secret: true, ..self.map_children(arena, |_, child| Some(child.hidden(arena))).unwrap_or(*self) }
    }

    /// A copy whose text starts `offset` bytes later.
    pub fn shifted(&self, offset: u32, arena: &'a Arena) -> Node<'a> {
        let shift = |span: Span| Span { start: span.start + offset, end: span.end + offset };
        let entry =
            |it: &Entry<'a>| Entry { key_span: shift(it.key_span), value: it.value.shifted(offset, arena), ..*it };
        let value = match self.value {
            Value::List(items) => {
                Value::List(arena.alloc_slice_fill_iter(items.iter().map(|it| it.shifted(offset, arena))))
            }
            Value::Map(entries) => Value::Map(arena.alloc_slice_fill_iter(entries.iter().map(entry))),
            scalar => scalar,
        };
        Node { value, span: shift(self.span), ..*self }
    }

    /// A copy of a map with only the entries that pass `keep`.
    pub fn retain(&self, arena: &'a Arena, keep: impl Fn(&Entry<'a>) -> bool) -> Node<'a> {
        if self.entries().iter().all(&keep) {
            return *self;
        }
        let kept: Vec<_> = self.entries().iter().copied().filter(keep).collect();
        self.with(Value::Map(arena.alloc_slice_copy(&kept)))
    }

    /// The map with `entry` last, in place of any of the same key.
    pub fn with_entry(&self, arena: &'a Arena, entry: Entry<'a>) -> Node<'a> {
        let others = self.entries().iter().filter(|other| other.key != entry.key).copied();
        self.with(Value::Map(arena.alloc_slice_copy(&others.chain([entry]).collect::<Vec<_>>())))
    }
}

fn sorted<'n, 'a>(entries: &'n [Entry<'a>]) -> Vec<&'n Entry<'a>> {
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_unstable_by_key(|entry| entry.key);
    entries
}

impl Value<'_> {
    /// A number as it is after a trip through JSON, where `3.0` is the integer 3.
    pub fn number(number: f64) -> Self {
        let fits = number.abs() < i64::MAX as f64;
        if number.fract() == 0.0 && fits { Value::Int(number as i64) } else { Value::Float(number) }
    }

    /// The type in plain words, with its article.
    pub fn noun(&self) -> &'static str {
        match self {
            Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Int(_) | Value::Float(_) => "a number",
            Value::Str(_) => "text",
            Value::List(_) => "a list",
            Value::Map(_) => "an object",
            Value::Unknown => "unknown",
        }
    }
}

impl Span {
    /// The span of a range in a text of at most [`crate::MAX_FILE_BYTES`].
    pub fn of(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

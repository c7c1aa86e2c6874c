//! The values of one run. They live in its arena.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use fineprint_doc::ArenaVec;

use crate::explore::Cause;
use crate::input::{Input, Methods};
use crate::text::{Origin, Piece, View};
use crate::unknown::{Unknown, has_hole, name_of};

#[derive(Clone, Copy)]
pub struct Value<'r> {
    pub kind: Kind<'r>,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub enum Kind<'r> {
    Nil,
    Bool(bool),
    Int(i64, Width),
    Float(f64),
    /// It may have holes. It has no pieces if all of it is of the value's own origin.
    Text(&'r str, &'r [Piece]),
    List(&'r [Value<'r>], Extent),
    Dict(&'r Dict<'r>),
    Unknown(Unknown),
}

/// Go's two types of whole number, which only reflection tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Int,
    Int64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Exact,
    /// Its length is only one of those that it may have.
    Sample,
}

pub struct Dict<'r> {
    /// In the order of their keys.
    pub(crate) entries: RefCell<ArenaVec<'r, Entry<'r>>>,
    pub(crate) others: Cell<Others<'r>>,
    pub(crate) methods: Methods,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<'r> {
    pub key: &'r str,
    pub origin: Origin,
    pub slot: Slot<'r>,
}

#[derive(Clone, Copy)]
pub(crate) enum Slot<'r> {
    Filled(Value<'r>),
    /// It is made when it is first read, so that a run decides nothing that it does not use.
    Unread(&'r Input, Place),
    /// Whatever the dict's other keys hold, this one is not there.
    Removed,
}

/// Where an input is among the others.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub name: u32,
    /// That of its decisions. The items of a list of unknown length share theirs, or each would need runs of its own.
    pub decision: u32,
    /// The decision by which it is there at all.
    pub cause: Option<Cause>,
}

/// The keys that a dict has no entry for.
#[derive(Clone, Copy)]
pub(crate) enum Others<'r> {
    None,
    Declared(&'r [Box<str>], Place),
    /// With no input, each is wholly unknown.
    Open(Option<&'r Input>, Place),
}

impl Place {
    pub(crate) fn named(name: u32) -> Self {
        Self { name, decision: name, cause: None }
    }

    pub(crate) fn below(self, step: impl Hash + Copy) -> Self {
        Self { name: name_of((self.name, step)), decision: name_of((self.decision, step)), ..self }
    }

    /// One of several items that are alike.
    pub(crate) fn sample(self, index: usize, cause: Cause) -> Self {
        Self { name: name_of((self.name, index)), decision: name_of(self.decision), cause: Some(cause) }
    }
}

impl<'r> Value<'r> {
    pub const NIL: Self = Self { kind: Kind::Nil, origin: Origin::NONE };

    /// The text, if all of it is known.
    pub fn as_str(&self) -> Option<&'r str> {
        if let Kind::Text(text, _) = self.kind { Some(text).filter(|text| !has_hole(text)) } else { None }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self.kind, Kind::Nil)
    }

    /// Whether it is unknown, or text with a hole.
    pub fn is_unknown(&self) -> bool {
        matches!(self.kind, Kind::Unknown(_)) || matches!(self.kind, Kind::Text(text, _) if has_hole(text))
    }

    /// The same origin, with another value computed from it.
    pub fn becoming(&self, kind: Kind<'r>) -> Self {
        Self { kind, origin: Origin::of_all([self.origin]) }
    }

    /// Empty for what is no text.
    pub(crate) fn view(&self) -> View<'r> {
        match self.kind {
            Kind::Text(string, pieces) => View { string, pieces, origin: self.origin.printed() },
            _ => View::plain(""),
        }
    }

    pub fn items(&self) -> &'r [Value<'r>] {
        if let Kind::List(items, _) = self.kind { items } else { &[] }
    }

    pub fn caused_by(self, cause: Option<Cause>) -> Self {
        Self { origin: Origin { cause: self.origin.cause.or(cause), ..self.origin }, ..self }
    }

    pub(crate) fn blank(self) -> Self {
        Self { origin: Origin { is_blank: true, ..self.origin }, ..self }
    }

    /// The type in plain words, with its article.
    pub fn noun(&self) -> &'static str {
        match self.kind {
            Kind::Nil => "nothing",
            Kind::Bool(_) => "a boolean",
            Kind::Int(..) => "an integer",
            Kind::Float(_) => "a float",
            Kind::Text(..) => "text",
            Kind::List(..) => "a list",
            Kind::Dict(_) => "a map",
            Kind::Unknown(_) => "a value",
        }
    }
}

impl<'r> Kind<'r> {
    pub fn int64(number: i64) -> Self {
        Self::Int(number, Width::Int64)
    }

    pub(crate) fn int(number: i64) -> Self {
        Self::Int(number, Width::Int)
    }

    /// As Go's `%T` gives it.
    pub(crate) fn type_name(&self) -> &'static str {
        match self {
            Self::Nil | Self::Unknown(_) => "<nil>",
            Self::Bool(_) => "bool",
            Self::Int(_, Width::Int) => "int",
            Self::Int(_, Width::Int64) => "int64",
            Self::Float(_) => "float64",
            Self::Text(..) => "string",
            Self::List(..) => "[]interface {}",
            Self::Dict(_) => "map[string]interface {}",
        }
    }
}

impl<'r> Dict<'r> {
    pub(crate) fn put(&self, key: &'r str, origin: Origin, slot: Slot<'r>) {
        let mut entries = self.entries.borrow_mut();
        match entries.binary_search_by(|entry| entry.key.cmp(key)) {
            Ok(at) => entries[at] = Entry { key, origin, slot },
            Err(at) => entries.insert(at, Entry { key, origin, slot }),
        }
    }

    pub(crate) fn entry(&self, key: &str) -> Option<Entry<'r>> {
        let entries = self.entries.borrow();
        entries.binary_search_by(|entry| entry.key.cmp(key)).ok().map(|at| entries[at])
    }

    pub(crate) fn size(&self) -> usize {
        self.entries.borrow().len()
    }

    /// The name of the input that it is, unless that is wholly known.
    pub(crate) fn place(&self) -> Option<u32> {
        match self.others.get() {
            Others::None => None,
            Others::Declared(_, place) | Others::Open(_, place) => Some(place.name),
        }
    }

    /// The values that a template has put there, or has read.
    pub(crate) fn filled(&self) -> Vec<Value<'r>> {
        let filled = |entry: &Entry<'r>| if let Slot::Filled(value) = entry.slot { Some(value) } else { None };
        self.entries.borrow().iter().take(16).filter_map(filled).collect()
    }

    /// Whether it may have keys that are not known.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.others.get(), Others::Open(..))
    }
}

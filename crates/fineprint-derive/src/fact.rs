//! What the sources say of a resource, before it is put as rules on a kind.

use fineprint_core::pack::spec::{Comparison, Evidence, StatedDoubt};
use fineprint_core::pack::{Format, Quota};
use fineprint_schema::{Size, go_regex};
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    /// The field, or the block of a group. See [`crate::names`].
    pub path: String,
    pub constraint: Constraint,
    pub evidence: Evidence,
    pub doubt: Option<StatedDoubt>,
    /// The releases of the cloud's models that state it.
    pub witnesses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constraint {
    Required,
    Items(Size),
    Deprecated,
    Value(Test),
    /// Of a map.
    MaxEntries(usize),
    Keys(Test),
    Values(Test),
    NotEmpty,
    Group(Quota, Vec<String>),
    ConflictsWith(String),
    Needs(Vec<String>),
    WholeNumber,
    Immutable(Replacement),
    /// A smaller value replaces the resource.
    OnlyGrows,
}

/// How a change replaces a resource.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replacement {
    /// `None` for what only the provider's own types may tell.
    pub compare: Option<Comparison>,
    /// The provider takes some different values for the same, and it is not known which.
    pub is_unsure: bool,
    pub default: Option<Json>,
}

/// A check of one scalar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    Allowed {
        values: Vec<Json>,
        ignore_case: bool,
    },
    Range {
        min: Option<f64>,
        max: Option<f64>,
    },
    Length(Size),
    /// `example` is for a pattern that nobody wants to read.
    Pattern {
        pattern: String,
        example: Option<String>,
    },
    Formats(Vec<&'static str>),
}

impl Fact {
    pub(crate) fn new(path: &str, constraint: Constraint, evidence: Evidence) -> Self {
        Self { path: path.to_owned(), constraint, evidence, doubt: None, witnesses: Vec::new() }
    }
}

impl Test {
    pub(crate) fn pattern(pattern: String) -> Self {
        Test::Pattern { pattern, example: None }
    }

    /// The verdict of the rule that it becomes.
    pub(crate) fn admits(&self, value: &Json) -> bool {
        match (self, value.as_str(), value.as_f64()) {
            (Test::Allowed { values, ignore_case }, Some(text), _) => {
                let same = |known: &str| known == text || (*ignore_case && known.eq_ignore_ascii_case(text));
                values.iter().filter_map(Json::as_str).any(same)
            }
            (Test::Allowed { values, .. }, _, number) => values.iter().any(|known| known.as_f64() == number),
            (Test::Range { min, max }, _, Some(number)) => {
                min.is_none_or(|min| number >= min) && max.is_none_or(|max| number <= max)
            }
            (Test::Length(size), Some(text), _) => size.admits(text.chars().count()),
            (Test::Pattern { pattern, .. }, Some(text), _) => {
                go_regex::compile(pattern).is_ok_and(|it| it.is_match(text))
            }
            (Test::Formats(names), Some(text), _) => {
                names.iter().filter_map(|name| Format::named(name)).any(|format| (format.accepts)(text))
            }
            _ => true,
        }
    }
}

/// A whole number is written without a fraction.
pub(crate) fn number(value: f64) -> Json {
    if value.fract() == 0.0 && value.abs() < 9e15 { (value as i64).into() } else { value.into() }
}

//! Rules in words, for `explain`, for hovers and for messages.

use std::fmt;

use fineprint_doc::words;
use fineprint_schema::Size;
use fineprint_schema::faults::{choices, range_phrase};

use super::{Check, Condition, FieldPath, Names, Order, Quota, Rule, Test, ValueCheck};

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.check, &self.message) {
            (Check::Cel(_), Some(message)) => write!(f, "a fault: {}", message.replace("{value}", "…"))?,
            (check, _) => write!(f, "{check}")?,
        }
        if !self.when.is_empty() {
            write!(f, ", when {}", Condition::phrase(&self.when, "and"))?;
        }
        if let Some(narrowing) = &self.narrowing {
            let clauses = [
                narrowing.keys.only.as_ref().map(|pattern| format!(", for keys that match `{pattern}`")),
                narrowing.keys.except.as_ref().map(|pattern| format!(", but not for keys that match `{pattern}`")),
                narrowing.values.only.as_ref().map(|pattern| format!(", for values that match `{pattern}`")),
                narrowing.values.except.as_ref().map(|pattern| format!(", but not for values that match `{pattern}`")),
                Some(&narrowing.when_old)
                    .filter(|it| !it.is_empty())
                    .map(|it| format!(", where in the old object {}", Condition::phrase(it, "and"))),
                narrowing.since.map(|minor| format!(", from Kubernetes 1.{minor}")),
                narrowing.until.map(|minor| format!(", up to Kubernetes 1.{minor}")),
            ];
            clauses.iter().flatten().try_for_each(|clause| f.write_str(clause))?;
        }
        if self.create_only { f.write_str(", at creation") } else { Ok(()) }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Check::Value { test, keys } => write!(f, "{}{test}", if *keys { "each key: " } else { "" }),
            Check::Required { may_be_empty: false } => f.write_str("required"),
            Check::Required { may_be_empty: true } => f.write_str("required, though it may be empty"),
            Check::Items(size) => f.write_str(&size.phrase("item")),
            Check::Entries(size) => f.write_str(&size.phrase("key")),
            Check::Type(any) => f.write_str(&words::series(any.iter().map(|it| it.noun()), "or")),
            Check::Typed { name, is_json: false } => write!(f, "of the type `{name}`"),
            Check::Typed { name, is_json: true } => write!(f, "JSON of the type `{name}`"),
            Check::Unique => f.write_str("different in each item"),
            Check::Deprecated => f.write_str("deprecated"),
            Check::Requires(all) => write!(f, "only where {}", Condition::phrase(all, "and")),
            Check::Forbids(any) => write!(f, "not where {}", Condition::phrase(any, "or")),
            Check::Forbidden => f.write_str("may not be set"),
            Check::NotEmpty => f.write_str("may be left out, but not be empty text"),
            Check::MaxBytes(max) => write!(f, "at most {max} bytes in all"),
            Check::Selects(labels) => write!(f, "matches {}", labels.shown()),
            Check::Distinct { among, by } if by.is_empty() => write!(f, "no value twice in {}", names(among, "and")),
            Check::Distinct { among, by } => {
                let keys = words::series(by.iter().map(|(name, _)| words::code(name)), "and");
                write!(f, "no two of {} with the same {keys}", names(among, "and"))
            }
            Check::Lacks(fields) => {
                write!(f, "has no {}", words::series(fields.iter().map(|it| words::code(it)), "or"))
            }
            Check::Count(quota, fields) => f.write_str(&quota.phrase(fields)),
            Check::Disjoint(fields) => write!(f, "no overlap among the addresses of {}", names(fields, "and")),
            Check::Linked(link) => link.fmt(f),
            Check::Immutable(it) if it.may_grow => f.write_str("cannot shrink once the resource exists"),
            Check::Immutable(_) => f.write_str("cannot change once the resource exists"),
            Check::ChangeNeeds(any) => write!(f, "can change only while {}", Condition::phrase(any, "or")),
            Check::Cel(source) => write!(f, "satisfies `{}`", words::one_line(source)),
        }
    }
}

impl fmt::Display for ValueCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ValueCheck::Allowed { values, ignore_case } => {
                let all = words::series(values.iter().map(fineprint_doc::Literal::shown), "or");
                write!(f, "{all}{}", if *ignore_case { ", in any letter case" } else { "" })
            }
            ValueCheck::Range { minimum, maximum, .. } => f.write_str(&range_phrase(*minimum, *maximum)),
            ValueCheck::MultipleOf(step) => write!(f, "a multiple of {step}"),
            ValueCheck::Known { names: Names::Catalogue(name), .. } => write!(f, "a name in the catalogue `{name}`"),
            ValueCheck::Known { names: Names::Listed(names), .. } => {
                write!(f, "a known name: {}", choices(&Vec::from_iter(names.iter().map(|it| it.as_str().into()))))
            }
            ValueCheck::PrefixLength(Size { min, max }) => match (min, max) {
                (Some(min), Some(max)) if min == max => write!(f, "a /{min}"),
                (Some(min), Some(max)) => write!(f, "from a /{min} to a /{max}"),
                (Some(min), None) => write!(f, "a /{min} or a smaller range"),
                (None, max) => write!(f, "a /{} or a larger range", max.unwrap_or_default()),
            },
            ValueCheck::StartsWith(other) => write!(f, "starts with {}", other.shown()),
            ValueCheck::WholeNumber => f.write_str("a whole number"),
            ValueCheck::Length(size) => f.write_str(&size.phrase("character")),
            ValueCheck::Pattern(pattern) => write!(f, "matches `{pattern}`"),
            ValueCheck::Unlike(pattern) => write!(f, "does not match `{pattern}`"),
            ValueCheck::Format(formats) => f.write_str(&words::series(formats.iter().map(|format| format.noun), "or")),
            ValueCheck::Within(ranges) => write!(f, "an address inside {}", ranges.shown()),
            ValueCheck::Quantity(it) => {
                let (noun, bound) = (if it.whole == Some(true) { "a whole number" } else { "a quantity" }, it.bound());
                write!(f, "{noun}{}{}", if bound.is_some() { " that is " } else { "" }, range_phrase(bound, None))
            }
            ValueCheck::Among(lists) => write!(f, "one of {}", names(lists, "or")),
            ValueCheck::Order(order, other) => write!(f, "{order} {}", other.shown()),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Order::AtMost => "at most",
            Order::AtLeast => "at least",
            Order::Above => "above",
        })
    }
}

impl Quota {
    /// `at most one of a and b`.
    pub fn phrase(self, fields: &[FieldPath]) -> String {
        let how_many = match self {
            Quota::AtMostOne => "at most one",
            Quota::ExactlyOne => "exactly one",
            Quota::AtLeastOne => "at least one",
            Quota::AllOrNone => "all or none",
        };
        format!("{how_many} of {}", names(fields, "and"))
    }
}

impl Condition {
    pub(crate) fn phrase(conditions: &[Condition], conjunction: &str) -> String {
        words::series(conditions.iter().map(Condition::to_string), conjunction)
    }

    /// As the object of "needs".
    pub(crate) fn as_need(&self) -> String {
        if matches!(self.test, Test::Set) { self.path.shown() } else { self.with_verbs("to be", "not to be") }
    }

    fn with_verbs(&self, is: &str, is_not: &str) -> String {
        let field = self.path.shown();
        match &self.test {
            Test::Set => format!("{field} {is} set"),
            Test::Unset => format!("{field} {is_not} set"),
            Test::OneOf(values) => format!("{field} {is} {}", choices(values)),
            Test::NoneOf(values) => format!("{field} {is_not} {}", choices(values)),
            Test::LongerThan(count) => format!("{field} {is} longer than {}", words::count(*count, "item")),
            Test::Above(floor) => format!("{field} {is} above {floor}"),
            Test::Below(ceiling) => format!("{field} {is} below {ceiling}"),
            Test::Matches(pattern) => format!("{field} {is} like `{pattern}`"),
            Test::Unlike(pattern) => format!("{field} {is_not} like `{pattern}`"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_verbs("is", "is not"))
    }
}

fn names(fields: &[FieldPath], conjunction: &str) -> String {
    words::series(fields.iter().map(FieldPath::shown), conjunction)
}

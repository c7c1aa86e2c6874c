//! Whether a condition holds, which may not be known.

use fineprint_doc::{Finding, Literal, Node, Value};
use fineprint_schema::go_regex;

use super::Evaluation;
use crate::judge::view::{Presence, Spot};
use crate::pack::{Condition, Test};

/// Ordered so that the greatest of several is their "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    No,
    Maybe,
    Yes,
}

/// Whether a condition holds, and what shows it.
pub(super) struct Witness<'a> {
    pub truth: Truth,
    /// The field that decides it.
    pub spot: Option<Spot<'a>>,
    /// Setting a field that is left out could change the answer.
    pub rests_on_absence: bool,
}

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn witness(&self, condition: &'a Condition, near: &Spot<'a>) -> Witness<'a> {
        self.budget.steps.spend_bytes(near.node.entries().len());
        self.witness_among(condition, &self.view.resolve(&condition.path, near))
    }

    fn witness_among(&self, condition: &Condition, spots: &[Spot<'a>]) -> Witness<'a> {
        self.budget.steps.spend(spots.iter().map(|spot| 1 + spot.node.items().len()).sum());
        if matches!(condition.test, Test::Matches(_) | Test::Unlike(_)) {
            self.budget.steps.spend_bytes(spots.iter().filter_map(|it| it.node.as_str()).map(str::len).sum());
        }
        let truths = spots.iter().rev().map(|spot| (affirms(&condition.test, spot), Some(*spot)));
        let (affirmed, spot) = truths.max_by_key(|(truth, _)| *truth).unwrap_or((Truth::No, None));
        let rests_on_absence = match affirmed {
            Truth::Yes => spot.is_some_and(|spot| spot.is_left_out()),
            _ => spots.iter().any(Spot::is_left_out),
        };
        let truth = match (&condition.test, affirmed) {
            (Test::Unset | Test::NoneOf(_), Truth::Yes) => Truth::No,
            (Test::Unset | Test::NoneOf(_), Truth::No) => Truth::Yes,
            _ => affirmed,
        };
        Witness { truth, spot, rests_on_absence }
    }

    /// Whether the rule's conditions on the earlier state hold.
    pub(super) fn held_before(&self, near: &Spot<'a>) -> bool {
        self.rule.narrowing.iter().flat_map(|it| &it.when_old).all(|condition| {
            let start = self.view.start_of(&condition.path, near);
            let spots = start.old.map(|node| self.view.resolve_from(&Spot { node, ..*start }, &condition.path));
            spots.is_some_and(|spots| self.witness_among(condition, &spots).truth == Truth::Yes)
        })
    }
}

impl Witness<'_> {
    /// Records that the finding stands or falls with the condition.
    pub(super) fn support(&self, finding: &mut Finding) {
        finding.basis.absence |= self.rests_on_absence;
        let read = self.spot.map(|spot| spot.trail.path()).filter(|path| *path != finding.path);
        finding.basis.reads.extend(read);
    }
}

/// The test without its negation.
fn affirms(test: &Test, spot: &Spot<'_>) -> Truth {
    let passes = |node: &Node<'_>| match test {
        _ if node.is_unknown() => Truth::Maybe,
        Test::OneOf(values) | Test::NoneOf(values) if values.iter().any(|value| equals(value, node)) => Truth::Yes,
        Test::Above(floor) if node.as_f64().is_some_and(|number| number > *floor) => Truth::Yes,
        Test::Below(ceiling) if node.as_f64().is_some_and(|number| number < *ceiling) => Truth::Yes,
        Test::Matches(pattern) if matches(pattern, node) == Some(true) => Truth::Yes,
        Test::Unlike(pattern) if matches(pattern, node) == Some(false) => Truth::Yes,
        _ => Truth::No,
    };
    match (spot.presence, test) {
        (Presence::Absent, _) => Truth::No,
        (Presence::Set, Test::LongerThan(count)) => {
            if spot.node.items().len() > *count {
                Truth::Yes
            } else {
                Truth::No
            }
        }
        (_, Test::Set | Test::Unset) if spot.is_set() => Truth::Yes,
        (Presence::Unknown | Presence::Referenced, _) | (_, Test::Set | Test::Unset) => Truth::Maybe,
        (Presence::Set, _) => spot.node.items().iter().map(passes).max().unwrap_or_else(|| passes(&spot.node)),
    }
}

/// `None` for what is no text.
pub(super) fn matches(pattern: &str, node: &Node<'_>) -> Option<bool> {
    go_regex::is_match(pattern, node.as_str()?).ok()
}

/// Equal but for quotes. The type is the schema's concern, and some take a number for text.
pub(super) fn equals(value: &Literal, node: &Node<'_>) -> bool {
    match (value, node.value) {
        (Literal::Str(text), Value::Bool(_) | Value::Int(_) | Value::Float(_)) => {
            node.to_json().to_string().as_str() == text
        }
        (Literal::Bool(_) | Literal::Int(_) | Literal::Float(_), Value::Str(text)) => {
            value.to_json().to_string().as_str() == text
        }
        _ => value.matches(node),
    }
}

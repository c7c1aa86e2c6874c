//! Whether a condition holds, which may not be known.

use fineprint_doc::{Literal, Node, Value};

use super::Evaluation;
use crate::pack::{Condition, Test};
use crate::view::{Presence, Spot};

/// Ordered so that the greatest of several is their "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    No,
    Maybe,
    Yes,
}

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn truth(&self, condition: &'a Condition, near: &Spot<'a>) -> Truth {
        self.witness(condition, near).0
    }

    /// Whether the condition holds, and the field that decides it.
    pub(super) fn witness(&self, condition: &'a Condition, near: &Spot<'a>) -> (Truth, Option<Spot<'a>>) {
        let spots = self.view.resolve(&condition.path, near);
        self.budget.steps.spend(spots.iter().map(|spot| 1 + spot.node.items().len()).sum());
        self.budget.steps.spend_bytes(near.node.entries().len());
        let truths = spots.iter().rev().map(|spot| (affirms(&condition.test, spot), Some(*spot)));
        let (truth, spot) = truths.max_by_key(|(truth, _)| *truth).unwrap_or((Truth::No, None));
        match (&condition.test, truth) {
            (Test::Unset | Test::NoneOf(_), Truth::Yes) => (Truth::No, spot),
            (Test::Unset | Test::NoneOf(_), Truth::No) => (Truth::Yes, spot),
            _ => (truth, spot),
        }
    }
}

/// The test without its negation.
fn affirms(test: &Test, spot: &Spot<'_>) -> Truth {
    let passes = |node: &Node<'_>| match test {
        _ if node.is_unknown() => Truth::Maybe,
        Test::OneOf(values) | Test::NoneOf(values) if values.iter().any(|value| equals(value, node)) => Truth::Yes,
        Test::Above(floor) if node.as_f64().is_some_and(|number| number > *floor) => Truth::Yes,
        _ => Truth::No,
    };
    match (spot.presence, test) {
        (Presence::Absent, _) => Truth::No,
        (_, Test::Set | Test::Unset) if spot.is_set() => Truth::Yes,
        (Presence::Unknown | Presence::Referenced, _) | (_, Test::Set | Test::Unset) => Truth::Maybe,
        (Presence::Set, _) => spot.node.items().iter().map(passes).max().unwrap_or_else(|| passes(&spot.node)),
    }
}

/// Equal but for quotes. The type is the schema's concern, and Pulumi takes a number for text.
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

//! One word on each matter, where several sources or several messages speak of it.

use std::collections::{BTreeMap, BTreeSet};

use fineprint_core::pack::Quota;

use crate::fact::{Constraint, Fact};
use crate::names;
use crate::sources::code::Change;

/// Drops each fact that an earlier one implies, and each conflict that a group does.
pub(crate) fn without_repeats(facts: Vec<Fact>) -> Vec<Fact> {
    let (groups, others): (Vec<_>, Vec<_>) =
        facts.into_iter().partition(|it| matches!(it.constraint, Constraint::Group(..)));
    let mut kept: Vec<Fact> = Vec::new();
    for fact in groups.into_iter().chain(others) {
        if !kept.iter().any(|earlier| implies(earlier, &fact)) {
            kept.push(fact);
        }
    }
    kept
}

fn implies(earlier: &Fact, fact: &Fact) -> bool {
    let same_place = earlier.path == fact.path;
    match (&earlier.constraint, &fact.constraint) {
        (Constraint::ConflictsWith(a), Constraint::ConflictsWith(b)) => {
            (same_place && a == b) || (*a == fact.path && *b == earlier.path)
        }
        (Constraint::Group(Quota::ExactlyOne | Quota::AtMostOne, members), Constraint::ConflictsWith(other)) => {
            members.contains(&fact.path) && members.contains(other)
        }
        (a @ Constraint::Group(..), b) => a == b && (same_place || names::is_inside(&fact.path, &earlier.path)),
        (Constraint::Items(_), Constraint::Items(_)) => same_place,
        (Constraint::Immutable(_), Constraint::Immutable(_)) => {
            same_place || names::is_inside(&fact.path, &earlier.path)
        }
        (a, b) => same_place && a == b,
    }
}

/// Whether a description's fact is on a matter that no better source has settled.
pub(crate) fn is_open(fact: &Fact, validated: &BTreeSet<String>, changes: &BTreeMap<String, Change>) -> bool {
    match fact.constraint {
        Constraint::Value(_) => !validated.contains(&fact.path),
        Constraint::Immutable(_) => !changes.contains_key(&fact.path),
        _ => true,
    }
}

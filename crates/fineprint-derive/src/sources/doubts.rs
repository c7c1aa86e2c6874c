//! The facts that Terraform holds to, and that may well not matter through Crossplane.

use fineprint_core::pack::spec::{Client, StatedDoubt};

use crate::fact::{Constraint, Fact, Test};
use crate::sources::code::Declarations;
use crate::sources::model::Body;
use crate::sources::resource::{Element, Resource};
use crate::sources::terraform::Nesting;

/// What is known of one resource beside its facts.
pub(crate) struct Witnesses<'w> {
    pub resource: &'w Resource,
    pub client: Option<Client>,
    /// One for each release whose source was read.
    pub releases: &'w [Declarations],
    /// What the cloud takes when it creates the resource.
    pub bodies: &'w [Body<'w>],
    /// The argument that the external name fills.
    pub identifier: Option<&'w str>,
}

impl Witnesses<'_> {
    pub(crate) fn doubt(&self, facts: &mut [Fact]) {
        let doubts: Vec<_> = facts.iter().map(|fact| self.doubt_on(fact, facts)).collect();
        facts.iter_mut().zip(doubts).for_each(|(fact, doubt)| fact.doubt = doubt);
    }

    fn doubt_on(&self, fact: &Fact, all: &[Fact]) -> Option<StatedDoubt> {
        let is_name = self.identifier == Some(&fact.path);
        if self.client == Some(Client::Sdk) && self.is_implied_zero(fact, all) {
            Some(StatedDoubt::ZeroValue)
        } else if self.has_changed(fact) {
            Some(StatedDoubt::NewerRelease)
        } else {
            let is_wider = self.client != Some(Client::Cli) && self.bodies.iter().any(|it| it.is_wider(fact, is_name));
            is_wider.then_some(StatedDoubt::WiderModel)
        }
    }

    /// The SDK hands the provider `false` or `0` for such a field, as if that were written.
    fn is_implied_zero(&self, fact: &Fact, all: &[Fact]) -> bool {
        let field = self.resource.field(&fact.path).filter(|it| it.nesting == Nesting::One && fact.path.contains('.'));
        let refuses_zero = |it: &Fact| matches!(&it.constraint, Constraint::Value(test) if !test.admits(&0.into()));
        fact.constraint == Constraint::Required
            && field.is_some_and(|it| matches!(it.element, Element::Bool | Element::Number))
            && !all.iter().any(|other| other.path == fact.path && refuses_zero(other))
    }

    /// Whether the releases differ in the keyword that the fact comes from.
    fn has_changed(&self, fact: &Fact) -> bool {
        let own = std::slice::from_ref(&fact.path);
        let (paths, keywords): (_, &[&str]) = match &fact.constraint {
            Constraint::Required => (own, &["Required"]),
            Constraint::Items(_) => (own, &["MinItems", "MaxItems"]),
            // A value that a list lacks is doubted anyway.
            Constraint::Value(Test::Allowed { .. }) => return false,
            Constraint::Value(_) => (own, &["ValidateFunc", "ValidateDiagFunc"]),
            Constraint::Group(_, members) => (&members[..], &["ExactlyOneOf", "AtLeastOneOf", "ConflictsWith"]),
            Constraint::ConflictsWith(_) => (own, &["ConflictsWith"]),
            _ => return false,
        };
        paths.iter().any(|path| {
            let mut each = self.releases.iter().filter_map(|release| release.get(path)).map(|declared| {
                declared
                    .demands
                    .iter()
                    .filter(|(keyword, _)| keywords.contains(keyword))
                    .map(|it| &it.1)
                    .collect::<Vec<_>>()
            });
            each.next().is_some_and(|first| each.any(|other| other != first))
        })
    }
}

/// Whether a maximum is the end of a scale, such as a percentage's or a port's, and so no quota that may be raised.
pub(crate) fn is_natural_limit(path: &str, min: Option<f64>, max: f64) -> bool {
    let names: &[&str] = match max {
        1.0 => return true,
        100.0 => {
            &["percent", "ratio", "rate", "weight", "threshold", "utiliz", "score", "confidence", "sampl", "quality"]
        }
        23.0 | 24.0 => &["hour", "starttime"],
        59.0 => &["minute", "second"],
        28.0 | 31.0 => &["day"],
        12.0 => &["month"],
        255.0 => &["protocol", "icmp", "weight", "flags"],
        65_535.0 | 65_536.0 => &["port"],
        2_147_483_647.0 | 4_294_967_295.0 => return true,
        _ => &[],
    };
    let name = path.rsplit('.').next().unwrap_or(path);
    min.is_none_or(|min| min <= 1.0) && names.iter().any(|word| name.contains(word))
}

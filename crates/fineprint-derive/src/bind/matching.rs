//! Finding the Terraform type behind a kind. A CRD does not name it, but upjet's generated code does. Without that,
//! fields and names are compared.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use crate::bind::kind::Kind;
use crate::names::squash;
use crate::sources::code::Checkout;
use crate::sources::terraform::Provider;

/// What Terraform has and upjet leaves out, or the other way round.
const INCIDENTAL: [&str; 5] = ["id", "timeouts", "region", "name", "nameprefix"];

/// `None` for a kind whose type the provider lacks.
pub(crate) fn terraform_types<'a>(
    kinds: &[Kind],
    provider: &'a Provider,
    checkouts: &[Checkout],
) -> Vec<Option<&'a str>> {
    let matcher = LazyCell::new(|| Matcher::new(provider, kinds));
    let of_kind = |kind: &Kind| match checkouts.iter().find_map(|checkout| checkout.type_of(&kind.family, &kind.name)) {
        Some(stated) => provider.types.get_key_value(stated).map(|(name, _)| name.as_str()),
        None => matcher.type_of(kind),
    };
    kinds.iter().map(of_kind).collect()
}

struct Matcher<'a> {
    candidates: Vec<Candidate<'a>>,
    services: BTreeSet<String>,
}

struct Candidate<'a> {
    name: &'a str,
    /// Squashed, without the provider's prefix.
    stem: String,
    fields: BTreeSet<String>,
    /// A kind's state leaves out those that are secret.
    outputs: Vec<String>,
    /// Some kind has its very name.
    is_taken: bool,
}

impl<'a> Matcher<'a> {
    fn new(provider: &'a Provider, kinds: &[Kind]) -> Self {
        let taken: BTreeSet<_> = kinds.iter().flat_map(|kind| [squash(&kind.name), full_name(kind)]).collect();
        let candidates = provider.types.iter().map(|(name, block)| {
            let stem = squash(name.split_once('_').map_or(name, |(_, stem)| stem));
            let fields: BTreeSet<_> = block.names().map(squash).filter(|it| !INCIDENTAL.contains(&&**it)).collect();
            let outputs = block.attributes.iter().filter(|(_, it)| !it.required && !it.optional);
            let outputs = outputs.map(|(name, _)| squash(name)).filter(|name| fields.contains(name)).collect();
            Candidate { name, is_taken: taken.contains(&stem), stem, fields, outputs }
        });
        Self { candidates: candidates.collect(), services: kinds.iter().map(service).collect() }
    }

    fn type_of(&self, kind: &Kind) -> Option<&'a str> {
        let fields: Vec<_> = kind.state.iter().filter(|name| !INCIDENTAL.contains(&name.as_str())).collect();
        let (name, full_name) = (squash(&kind.name), full_name(kind));
        // Many services have a `Policy` or a `ResourcePolicy`, with the same few fields.
        let is_common = kind.name.matches(char::is_uppercase).count() <= 2;
        let is_other_service =
            |start: &str| self.services.contains(start) && !full_name.starts_with(start) && is_common;
        let scored = self.candidates.iter().filter_map(|candidate| {
            // Types of other names have the same fields, so without a like name nearly all must agree.
            let (bonus, least) = match &candidate.stem {
                stem if *stem == full_name => (0.3, 0.4),
                stem if stem.strip_suffix(&name).is_some_and(is_other_service) => return None,
                stem if stem.ends_with(&name) || name.ends_with(stem) => (0.15, 0.6),
                _ if candidate.is_taken || fields.iter().take(3).all(|it| !candidate.fields.contains(*it)) => {
                    return None;
                }
                _ => (0.0, 0.8),
            };
            let shared = fields.iter().filter(|name| candidate.fields.contains(**name)).count();
            let hidden = candidate.outputs.iter().filter(|name| !kind.state.contains(*name)).count();
            let all = fields.len() + candidate.fields.len() - shared - hidden;
            let overlap = if all == 0 { 1.0 } else { shared as f64 / all as f64 };
            let likeness = || strsim::sorensen_dice(&candidate.stem, &full_name);
            (overlap >= least && (bonus > 0.0 || shared > 5 || likeness() > 0.3))
                .then(|| (overlap + bonus + likeness() / 10.0, candidate.name))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
    }
}

fn full_name(kind: &Kind) -> String {
    service(kind) + &squash(&kind.name)
}

fn service(kind: &Kind) -> String {
    squash(kind.family.split('.').next().unwrap_or_default())
}

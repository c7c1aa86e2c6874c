//! Rules as ValidatingAdmissionPolicy objects. `docs/admission.md` is the manual.
//!
//! A policy never denies what the engine lets by. Where CEL cannot follow the engine, the policy finds less.

mod cel;
mod change;
mod conditions;
mod fault;
mod inherited;
mod objects;
mod validation;
mod values;
mod view;
mod walk;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use fineprint_schema::KindName;
use serde_json::Value as Json;

use self::inherited::Namesakes;
use self::validation::{Validation, validations};
use crate::grade::{Mode, Severity};
use crate::pack::{Pack, Rule};
use crate::platform::Platform;

/// Client-side apply copies an object into an annotation of at most 256 KiB, and there `&` takes six bytes.
const MAX_POLICY_BYTES: usize = 100_000;
/// The expression that matches them must stay within what the server's parser takes, in length and in depth.
const MAX_TARGETS: usize = 100;
const MAX_NAME_CHARS: usize = 200;

/// Why a rule cannot be expressed.
type Reason = Cow<'static, str>;
type Written = Result<cel::Cel, Reason>;

/// Turns packs into policies, and keeps their names apart.
pub struct Exporter<'e> {
    packs_by_kind: HashMap<&'e KindName, Vec<&'e Pack>>,
    exempt_users: &'e [String],
    parts: HashMap<String, usize>,
}

/// What became of one pack.
#[derive(Default)]
pub struct Exported<'p> {
    /// Each policy is followed by its binding.
    pub objects: Vec<Json>,
    pub left_out: Vec<(&'p Rule, Reason)>,
}

impl<'e> Exporter<'e> {
    /// `packs` are all that are in force. The policies skip a request whose user's whole name matches one of
    /// `exempt_users`, which are patterns in Go's syntax.
    pub fn new(packs: &'e [Arc<Pack>], exempt_users: &'e [String]) -> Self {
        let mut packs_by_kind: HashMap<_, Vec<&Pack>> = HashMap::new();
        for pack in packs {
            pack.targets.iter().for_each(|target| packs_by_kind.entry(&target.name).or_default().push(pack));
        }
        Self { packs_by_kind, exempt_users, parts: HashMap::new() }
    }

    /// Fails for a pack that no policy can stand for.
    pub fn export(&mut self, pack: &'e Pack) -> Result<Exported<'e>, Reason> {
        let targets: Vec<_> =
            pack.targets.iter().filter(|target| Platform::of_kind(&target.name).is_in_cluster()).collect();
        match pack.targets.first() {
            _ if pack.for_managed => return Err("is for every managed resource".into()),
            _ if !pack.patterns.is_empty() => return Err("has a pattern among its targets".into()),
            None => return Err("is for a type".into()),
            Some(first) if targets.is_empty() => {
                return Err(format!("is for {}", Platform::of_kind(&first.name)).into());
            }
            _ if pack.terms.is_selective() => return Err("has a namespace selector or exceptions".into()),
            _ if pack.is_of_cloud() => return Err("spares what a provider never sends to its cloud".into()),
            _ => {}
        }
        let neighbours = targets.iter().filter_map(|target| self.packs_by_kind.get(&target.name)).flatten();
        let namesakes = Namesakes::among(neighbours.flat_map(|it| &it.rules));
        let (mut exported, mut written) = (Exported::default(), Vec::new());
        for rule in &pack.rules {
            match validations(rule, &namesakes) {
                Ok(validations) => written.extend(validations),
                Err(reason) => exported.left_out.push((rule, reason)),
            }
        }
        // The API server refuses a whole policy for one ill-typed expression, so handwritten ones stand apart.
        let sort = |it: &Validation| (it.severity != Severity::Error, it.is_handwritten);
        written.sort_by_key(sort);
        for part in written.chunk_by(|a, b| sort(a) == sort(b)).flat_map(parts) {
            let severity = if pack.terms.mode == Some(Mode::Warn) { Severity::Warning } else { part[0].severity };
            for targets in targets.chunks(MAX_TARGETS) {
                let name = self.name(pack, &part[0]);
                exported.objects.push(objects::policy(&name, targets, self.exempt_users, part));
                exported.objects.push(objects::binding(&name, severity));
            }
        }
        Ok(exported)
    }

    fn name(&mut self, pack: &Pack, first: &Validation) -> String {
        let plain =
            |character: char| if character.is_ascii_alphanumeric() { character.to_ascii_lowercase() } else { '-' };
        let pack: String = pack.name.chars().take(MAX_NAME_CHARS).map(plain).collect();
        let origin = if first.is_handwritten { "-cel" } else { "" };
        let findings = if first.severity == Severity::Error { "errors" } else { "warnings" };
        let stem = format!("fineprint-{pack}{origin}-{findings}");
        let number = self.parts.entry(stem.clone()).or_default();
        *number += 1;
        format!("{stem}-{number}")
    }
}

/// Runs of validations, none empty, that each fit into one policy.
fn parts(mut validations: &[Validation]) -> impl Iterator<Item = &[Validation]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fitting = validations.iter().take_while(|it| {
            bytes += it.expression.len() + it.message.len();
            bytes <= MAX_POLICY_BYTES
        });
        let (part, rest) = validations.split_at_checked(fitting.count().max(1))?;
        validations = rest;
        Some(part)
    })
}

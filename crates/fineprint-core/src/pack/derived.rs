//! What sets derived packs apart: their evidence, and how they yield to curated rules and to other releases.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::{Arc, OnceLock};

use fineprint_doc::{Doubt, Drift};
use fineprint_schema::{Definition, Schema};
use serde::{Deserialize, Serialize};

use super::spec::Evidence;
use super::{Anchor, Check, FieldPath, Pack, Rule, ValueCheck};
use crate::platform::is_reference;

/// The ends of a fraction, a clock, a calendar, a percentage, a byte and a port, which no release will raise.
const NATURAL_LIMITS: [f64; 7] = [1.0, 23.0, 31.0, 59.0, 100.0, 255.0, 65535.0];

/// How a value breaks a rule, as far as that bears on what a newer release may allow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breach {
    /// It is none of the allowed values, however they are spelt.
    NewValue,
    AboveMaximum,
    Other,
}

/// The release of a provider that a pack was derived from.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Release {
    /// The provider and its version.
    pub(crate) name: String,
    /// The names of the kind's fields at any depth, without their `Ref` and `Selector` twins. They are sorted.
    pub(crate) fields: Vec<String>,
}

/// Where a derived rule comes from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) evidence: Evidence,
    pub(crate) release: Arc<Release>,
    in_use: Option<Arc<InUse>>,
}

/// The CRD at hand. Only a finding has it compared with the release.
#[derive(Debug)]
struct InUse {
    definition: Arc<Definition>,
    outdated: OnceLock<bool>,
}

impl Origin {
    pub(super) fn new(evidence: Evidence, release: &Arc<Release>) -> Self {
        Self { evidence, release: Arc::clone(release), in_use: None }
    }

    /// Whether the CRD at hand has fields that the release lacks, so that the rule may no longer hold.
    fn is_outdated(&self) -> bool {
        let Some(InUse { definition, outdated }) = self.in_use.as_deref() else { return false };
        *outdated.get_or_init(|| {
            let schema_versions = definition
                .versions
                .iter()
                .map(|(_, schema_version)| schema_version)
                .filter(|schema_version| !schema_version.from_table);
            schema_versions
                .filter_map(|schema_version| schema_version.parameters())
                .any(|schema| !self.release.has_all_of(schema))
        })
    }
}

impl Evidence {
    /// Completes "known from".
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Evidence::Schema => "its schema",
            Evidence::Validator => "its validation",
            Evidence::Trial => "trial values",
            Evidence::Code => "its source code",
            Evidence::Description => "the field's description",
        }
    }
}

impl Release {
    pub(super) fn new(name: String, mut fields: Vec<String>) -> Self {
        fields.sort_unstable();
        Self { name, fields }
    }

    pub(crate) fn has_field(&self, name: &str) -> bool {
        self.fields.binary_search_by(|field| field.as_str().cmp(name)).is_ok() || is_reference(name)
    }

    fn has_all_of(&self, schema: &Schema) -> bool {
        let mut fields = schema.items.as_deref().unwrap_or(schema).properties.iter();
        fields.all(|(name, field)| is_reference(name) || (self.has_field(name) && self.has_all_of(field)))
    }
}

impl Pack {
    pub fn is_derived(&self) -> bool {
        self.release.is_some()
    }

    /// The derived pack as it holds for one kind. It loses the rules that `curated` packs have their own word on, and
    /// knows the kind's CRD, which may be from another release.
    pub fn fitted(mut self, curated: &[Pack], definition: Option<Arc<Definition>>) -> Self {
        let others = || curated.iter().flat_map(|pack| &pack.rules);
        self.rules.retain(|rule| !others().any(|other| other.overrides(rule)));
        self.needs.take();
        let in_use = definition.map(|definition| Arc::new(InUse { definition, outdated: OnceLock::new() }));
        for origin in self.rules.iter_mut().filter_map(|rule| rule.origin.as_mut()) {
            origin.in_use.clone_from(&in_use);
        }
        self
    }
}

impl Rule {
    /// The doubt on every finding that breaks the rule in this way.
    pub(crate) fn doubt_on(&self, breach: Breach) -> Option<Doubt> {
        let drift = match breach {
            _ if self.is_unproven => return Some(Doubt::Unproven),
            _ if self.origin.as_ref()?.is_outdated() => Drift::OtherSchema,
            Breach::NewValue => Drift::NewValue,
            Breach::AboveMaximum if self.maximum_may_rise() => Drift::HigherLimit,
            Breach::AboveMaximum | Breach::Other => return None,
        };
        Some(Doubt::NewerRelease(drift))
    }

    fn maximum_may_rise(&self) -> bool {
        match &self.check {
            Check::Value { test: ValueCheck::Range { maximum: Some(max), .. }, .. } => {
                !NATURAL_LIMITS.contains(&max.value)
            }
            Check::Items(size) => size.max > Some(1),
            _ => false,
        }
    }

    fn overrides(&self, derived: &Rule) -> bool {
        let ties = |rule: &Rule| matches!(rule.check, Check::Count(..) | Check::Requires(_) | Check::Forbids(_));
        if ties(self)
            && ties(derived)
            && let Some((ours, theirs)) = self.group().zip(derived.group())
        {
            return theirs.is_subset(&ours);
        }
        let same_check = match (&self.check, &derived.check) {
            (Check::Value { test: ours, keys: false }, Check::Value { test: theirs, .. }) => {
                let is_form = |test: &ValueCheck| matches!(test, ValueCheck::Pattern(_) | ValueCheck::Format(_));
                discriminant(ours) == discriminant(theirs) || (is_form(ours) && is_form(theirs))
            }
            (Check::Value { .. }, _) => false,
            (Check::ChangeNeeds(_), Check::Immutable) => true,
            (ours, theirs) => discriminant(ours) == discriminant(theirs),
        };
        let nested = || self.path.keys().zip(derived.path.keys()).all(|(ours, theirs)| ours == theirs);
        same_check && (self.path.keys().eq(derived.path.keys()) || (nested() && self.check.is_on_update()))
    }

    /// The fields that the rule ties together, if it is that sort of rule.
    fn group(&self) -> Option<BTreeSet<Vec<&str>>> {
        let own: Vec<_> = self.path.keys().collect();
        let (near, others): (_, Vec<&FieldPath>) = match &self.check {
            Check::Count(_, fields) => (own.len(), fields.iter().collect()),
            Check::Requires(all) | Check::Forbids(all) => {
                (own.len().saturating_sub(1), all.iter().map(|condition| &condition.path).collect())
            }
            _ => return None,
        };
        let start = |path: &FieldPath| &own[..if path.anchor == Anchor::Relative { near } else { 0 }];
        let mut group: BTreeSet<_> =
            others.into_iter().map(|path| start(path).iter().copied().chain(path.keys()).collect()).collect();
        group.extend((!self.check.is_on_block()).then(|| own.clone()));
        Some(group)
    }
}

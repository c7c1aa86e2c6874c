//! What sets derived packs apart: their evidence, and how they yield to curated rules and to other releases.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::{Arc, OnceLock};

use fineprint_schema::{Definition, Schema};
use serde::{Deserialize, Serialize};

use super::spec::Evidence;
use super::{Anchor, Check, FieldPath, Pack, Rule, ValueCheck};

/// The release of a provider that a pack was derived from.
#[derive(Debug, Serialize, Deserialize)]
pub struct Release {
    /// The provider and its version.
    pub name: String,
    /// The names of the kind's fields at any depth, without their `Ref` and `Selector` twins. They are sorted.
    pub(crate) fields: Vec<String>,
    #[serde(skip)]
    in_use: OnceLock<Arc<Definition>>,
    #[serde(skip)]
    outdated: OnceLock<bool>,
}

/// Where a derived rule comes from.
#[derive(Debug)]
pub struct Origin {
    pub evidence: Evidence,
    pub release: Arc<Release>,
}

impl Evidence {
    /// Completes "known from".
    pub fn noun(self) -> &'static str {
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
        Self { name, fields, in_use: OnceLock::new(), outdated: OnceLock::new() }
    }

    pub(crate) fn has_field(&self, name: &str) -> bool {
        self.fields.binary_search_by(|field| field.as_str().cmp(name)).is_ok() || is_reference(name)
    }

    /// Whether the CRD in use has fields that the release lacks, so that its rules may no longer hold.
    pub(crate) fn is_outdated(&self) -> bool {
        *self.outdated.get_or_init(|| {
            let shapes = self.in_use.get().into_iter().flat_map(|definition| &definition.versions);
            let mut parameters = shapes.filter(|(_, it)| !it.from_table).filter_map(|(_, shape)| shape.parameters());
            parameters.any(|schema| !self.has_all_of(schema))
        })
    }

    fn has_all_of(&self, schema: &Schema) -> bool {
        let mut fields = schema.items.as_deref().unwrap_or(schema).properties.iter();
        fields.all(|(name, field)| is_reference(name) || (self.has_field(name) && self.has_all_of(field)))
    }
}

/// Whether a field is named as one that points at another object. What is inside such a field is Crossplane's.
pub fn is_reference(name: &str) -> bool {
    ["Ref", "Refs", "Selector"].iter().any(|suffix| name.ends_with(suffix))
}

impl Pack {
    /// Drops the rules that `curated` has its own word on.
    pub fn yield_to(&mut self, curated: &Pack) {
        self.rules.retain(|rule| !curated.rules.iter().any(|other| other.overrides(rule)));
        self.needs.take();
    }

    /// Names the kind's CRD, which may be from another release than the pack. Only a finding has them compared.
    pub fn use_with(&mut self, definition: &Arc<Definition>) {
        if let Some(release) = &self.release {
            release.in_use.get_or_init(|| Arc::clone(definition));
        }
    }
}

impl Rule {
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

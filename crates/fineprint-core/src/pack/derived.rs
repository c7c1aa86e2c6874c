//! What sets derived packs apart: their evidence, and how they yield to curated rules and to other releases.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::{Arc, OnceLock};

use fineprint_doc::{Doubt, Drift};
use fineprint_schema::{Definition, Schema};
use serde::{Deserialize, Serialize};

use super::spec::{Client, DerivedSpec, Evidence, StatedDoubt};
use super::{Anchor, Check, FieldPath, Pack, Quota, Rule, ValueCheck};
use crate::platform::is_reference;

/// How a value breaks a rule, as far as that bears on how sure the failure is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breach {
    /// It is none of the allowed values, however they are spelt.
    NewValue,
    AboveMaximum,
    /// Too few items, or no member of a one-of.
    TooFew,
    /// `0` or `false`.
    Zero,
    Other,
}

/// What a derived pack says of one field.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct FieldFacts {
    pub is_required: bool,
    pub is_deprecated: bool,
    /// The provider fills it in.
    pub is_computed: bool,
}

/// The release of a provider that a pack was derived from.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Release {
    /// The provider and its version.
    pub(crate) name: String,
    /// The names of the kind's fields at any depth, without their `Ref` and `Selector` twins. They are sorted.
    pub(crate) fields: Vec<String>,
    client: Option<Client>,
    resource: Option<String>,
    identifier: Option<String>,
}

/// Where a derived rule comes from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) evidence: Evidence,
    pub(crate) release: Arc<Release>,
    in_use: Option<Arc<InUse>>,
    /// The cloud may take an allowed value in any letter case.
    pub(crate) any_case: bool,
}

/// The CRD at hand. Only a finding has it compared with the release.
#[derive(Debug)]
struct InUse {
    definition: Arc<Definition>,
    outdated: OnceLock<bool>,
}

impl Origin {
    pub(super) fn new(evidence: Evidence, release: &Arc<Release>) -> Self {
        Self { evidence, release: Arc::clone(release), in_use: None, any_case: false }
    }

    /// Whether the CRD at hand has fields that the release lacks, so that the rule may no longer hold.
    pub(crate) fn is_outdated(&self) -> bool {
        let Some(InUse { definition, outdated }) = self.in_use.as_deref() else { return false };
        *outdated.get_or_init(|| {
            let schema_versions = definition
                .versions
                .iter()
                .map(|(_, schema_version)| schema_version)
                .filter(|schema_version| !schema_version.standing.may_be_behind());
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
            Evidence::Model => "the cloud's API model",
            Evidence::Description => "the field's description",
        }
    }
}

impl Release {
    pub(super) fn new(name: String, written: &DerivedSpec) -> Self {
        let DerivedSpec { resource, identifier, mut fields, client, .. } = written.clone();
        fields.sort_unstable();
        Self { name, resource, identifier, fields, client }
    }

    /// Whether the provider has Terraform validate each resource. Most do not.
    pub(crate) fn validates(&self) -> bool {
        self.client == Some(Client::Cli)
    }

    pub(crate) fn has_field(&self, name: &str) -> bool {
        self.fields.binary_search_by(|field| field.as_str().cmp(name)).is_ok() || is_reference(name)
    }

    fn has_all_of(&self, schema: &Schema) -> bool {
        let mut fields = schema.element().properties.iter();
        fields.all(|(name, field)| is_reference(name) || (self.has_field(name) && self.has_all_of(field)))
    }
}

impl Pack {
    pub fn is_derived(&self) -> bool {
        self.release.is_some()
    }

    pub fn terraform_type(&self) -> Option<&str> {
        self.release.as_ref()?.resource.as_deref()
    }

    /// The argument of its Terraform type that the external name fills.
    pub fn identifier(&self) -> Option<&str> {
        self.release.as_ref()?.identifier.as_deref()
    }

    /// The derived pack as it holds for one kind. It loses the rules that `curated` packs have their own word on, and
    /// knows the kind's CRD, which may be from another release.
    pub fn fitted(mut self, curated: &[Arc<Pack>], any_case: bool, definition: Option<Arc<Definition>>) -> Self {
        let others = || curated.iter().flat_map(|pack| &pack.rules);
        self.rules.retain_mut(|rule| match others().find(|other| other.overrides(rule)) {
            // What only Terraform minds is still worth a warning, and where both mind the cloud's word is kept.
            Some(other) if other.refuser.is_some() && matches!(rule.check, Check::Value { .. }) => {
                rule.doubt = rule.doubt.or(Some(StatedDoubt::WiderModel));
                true
            }
            other => other.is_none(),
        });
        self.needs.take();
        let in_use = definition.map(|definition| Arc::new(InUse { definition, outdated: OnceLock::new() }));
        for origin in self.rules.iter_mut().filter_map(|rule| rule.origin.as_mut()) {
            origin.in_use.clone_from(&in_use);
            origin.any_case = any_case;
        }
        self
    }
}

impl Rule {
    /// The doubt on every finding that breaks the rule in this way.
    pub(crate) fn doubt_on(&self, breach: Breach) -> Option<Doubt> {
        if let Some(stated) = self.doubt {
            return Some(match stated {
                StatedDoubt::Unproven => Doubt::Unproven,
                StatedDoubt::ZeroValue => Doubt::ImpliedZero,
                StatedDoubt::PassedOn => Doubt::PassedOn,
                StatedDoubt::WiderModel => Doubt::WiderModel,
                StatedDoubt::NewerRelease => Doubt::NewerRelease(Drift::ChangedRule),
            });
        }
        if let Check::Value { test: ValueCheck::Known { .. }, .. } = self.check {
            return Some(Doubt::NewerRelease(Drift::NewName));
        }
        let origin = self.origin.as_ref()?;
        Some(match (breach, &self.check) {
            _ if origin.is_outdated() => Doubt::NewerRelease(Drift::OtherSchema),
            (Breach::NewValue, _) => Doubt::NewerRelease(Drift::NewValue),
            (Breach::AboveMaximum, _) if self.may_rise => Doubt::NewerRelease(Drift::HigherLimit),
            _ if origin.release.validates() && origin.evidence != Evidence::Model => return None,
            (Breach::Zero, _) if !self.own_field.is_required => Doubt::ZeroValue,
            // Nothing that is written is lost.
            (_, Check::Requires(_) | Check::Count(Quota::AllOrNone, _)) => Doubt::PassedOn,
            (Breach::TooFew, _) if !self.path.segments.is_empty() => Doubt::PassedOn,
            _ => return None,
        })
    }

    fn overrides(&self, derived: &Rule) -> bool {
        // What a cloud refuses of some resources or values says nothing of the others.
        if self.refuser.is_some() && (!self.when.is_empty() || self.narrowing.is_some()) {
            return false;
        }
        let ties = |rule: &Rule| matches!(rule.check, Check::Count(..) | Check::Requires(_) | Check::Forbids(_));
        if ties(self)
            && ties(derived)
            && let Some((ours, theirs)) = self.group().zip(derived.group())
        {
            let is_alike = match (&self.check, &derived.check) {
                (Check::Count(ours, _), Check::Count(theirs, _)) => ours == theirs,
                (ours, theirs) => discriminant(ours) == discriminant(theirs),
            };
            return theirs.is_subset(&ours) && (is_alike || self.refuser.is_none());
        }
        if self.path.keys().zip(derived.path.keys()).any(|(ours, theirs)| ours != theirs) {
            return false;
        }
        let same_check = match (&self.check, &derived.check) {
            (Check::Value { test: ours, keys: false }, Check::Value { test: theirs, .. }) => {
                let is_form = |test: &ValueCheck| matches!(test, ValueCheck::Pattern(_) | ValueCheck::Format(_));
                discriminant(ours) == discriminant(theirs) || (is_form(ours) && is_form(theirs))
            }
            (Check::Value { .. }, _) => false,
            (Check::ChangeNeeds(_), Check::Immutable(_)) => true,
            (ours, theirs) => discriminant(ours) == discriminant(theirs),
        };
        same_check && (self.is_on_update || self.path.keys().count() == derived.path.keys().count())
    }

    /// The fields that the rule ties together, if it is that sort of rule.
    fn group(&self) -> Option<BTreeSet<Vec<&str>>> {
        let own = (!self.check.is_on_block()).then(|| self.path.keys().collect());
        Some(self.others()?.into_iter().chain(own).collect())
    }

    /// Those that its check names, each from the parameters down.
    fn others(&self) -> Option<Vec<Vec<&str>>> {
        let own: Vec<_> = self.path.keys().collect();
        let (near, others): (_, Vec<&FieldPath>) = match &self.check {
            Check::Count(_, fields) => (own.len(), fields.iter().collect()),
            Check::Requires(all) | Check::Forbids(all) => {
                (own.len().saturating_sub(1), all.iter().map(|condition| &condition.path).collect())
            }
            _ => return None,
        };
        let start = |path: &FieldPath| &own[..if path.anchor == Anchor::Relative { near } else { 0 }];
        Some(others.into_iter().map(|path| start(path).iter().copied().chain(path.keys()).collect()).collect())
    }
}

/// Tells each rule what the others say of its fields, so that judging one needs no other.
pub(super) fn add_field_facts(rules: &mut [Rule], computed: &[String]) {
    let dotted = |rule: &Rule| rule.path.keys().collect::<Vec<_>>().join(".");
    let paths_of = |wanted: fn(&Check) -> bool| rules.iter().filter(|it| wanted(&it.check)).map(dotted).collect();
    let required: BTreeSet<_> = paths_of(|check| matches!(check, Check::Required { .. }));
    let deprecated: BTreeSet<_> = paths_of(|check| matches!(check, Check::Deprecated));
    let computed: BTreeSet<_> = computed.iter().collect();
    let facts = |path: String| FieldFacts {
        is_required: required.contains(&path),
        is_deprecated: deprecated.contains(&path),
        is_computed: computed.contains(&path),
    };
    for rule in rules {
        rule.own_field = facts(dotted(rule));
        rule.other_fields = rule.others().into_iter().flatten().map(|keys| facts(keys.join("."))).collect();
    }
}

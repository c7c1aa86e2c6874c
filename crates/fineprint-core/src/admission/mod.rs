//! Admission: the verdict on an object that an API server is about to store, and the changes to make to it first.
//!
//! The server has applied the real schema already, so only rules judge the object itself. Nothing will be substituted
//! any more, so `${NAME}` is plain text.

mod composed;
mod defaults;
mod fixes;
mod in_force;
mod mutation;
mod policy;
mod registration;
mod wrapped;
mod write;

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, MAX_FINDINGS, RuleId, Span, Tag, Trail};
use fineprint_schema::KindName;

pub use self::in_force::{ClusterApi, InForce};
pub use self::mutation::{Action, Mutation, Mutations};
pub use self::policy::Policy;
pub use self::registration::unregistered;
pub use self::write::{Change, Write};
use crate::api::is_composition;
use crate::budget::cut_findings;
use crate::catalog::Catalog;
use crate::check::Counts;
use crate::expand::wraps_manifest;
use crate::grade::{Graded, Grader, Mode, annotation};
use crate::judge::judge;
use crate::pack::{FieldPath, Labels, Pack, is_pack};
use crate::resource::{Old, Resource, Stage};
use crate::secrets;

const ANNOTATION_REFUSED: &str = ", and this cluster does not let the annotation silence it";

/// What the rules say of a write. Any error denies it.
#[derive(Debug, Default)]
pub struct Verdict {
    pub findings: Vec<Graded>,
    /// What a pack's exception lets by.
    pub excepted: Vec<Graded>,
    /// What the object's annotation has silenced.
    pub ignored: Vec<Finding>,
}

impl Verdict {
    /// Of the one object.
    pub fn counts(&self) -> Counts {
        let is_whole = !self.findings.iter().any(|it| matches!(it.rule, RuleId::Unchecked | RuleId::Limit));
        Counts { resources: 1, fully_checked: is_whole.into(), partly_checked: (!is_whole).into(), ..Counts::default() }
    }
}

/// Where an object is.
#[derive(Clone, Copy)]
pub struct Namespace<'n> {
    pub name: &'n str,
    pub labels: Option<&'n Labels>,
}

/// What holds for one kind in one namespace.
pub struct Admission<'c> {
    catalog: &'c InForce,
    policy: &'c Policy,
    namespace: Option<Namespace<'c>>,
    kind: &'c KindName,
    packs: Vec<Arc<Pack>>,
}

impl<'c> Admission<'c> {
    pub fn new(
        catalog: &'c InForce,
        policy: &'c Policy,
        kind: &'c KindName,
        version: &str,
        namespace: Option<Namespace<'c>>,
    ) -> Self {
        let admission = Self { catalog, policy, namespace, kind, packs: Vec::new() };
        Self { packs: admission.in_order(kind, version), ..admission }
    }

    /// Of two findings on one fault the first is kept, and it must be the one that denies.
    fn in_order(&self, kind: &KindName, version: &str) -> Vec<Arc<Pack>> {
        let mut packs = self.catalog.packs_for(kind, version);
        packs.sort_by_key(|pack| self.mode(&pack.name, pack.terms.mode));
        packs
    }

    fn mode(&self, pack: &str, own: Option<Mode>) -> Mode {
        self.policy.mode(pack, own, self.namespace.map(|it| it.name))
    }

    /// Without any, every write of the kind is admitted and need not be read.
    pub fn has_rules(&self) -> bool {
        !self.packs.is_empty() || wraps_manifest(self.kind) || self.composes()
    }

    fn composes(&self) -> bool {
        is_composition(self.kind) || self.catalog.is_composite(self.kind)
    }

    pub fn verdict(&self, write: Write<'_>, change: Change) -> Verdict {
        let mut findings = self.own_findings(write);
        match change {
            // A fault that the object had is no news to whoever only labels it.
            Change::Metadata | Change::Upkeep => findings.retain(Finding::is_certain),
            Change::Content if wraps_manifest(self.kind) => findings.extend(wrapped::findings(self, write)),
            Change::Content if self.composes() => findings.extend(composed::findings(self, write)),
            Change::Content => {}
        }
        let last_pack = findings.get(MAX_FINDINGS).and_then(|finding| finding.pack.clone());
        let mut overflow = cut_findings(&mut findings, Span::default());
        overflow.iter_mut().for_each(|finding| finding.pack.clone_from(&last_pack));
        let ignored = annotation::silence(&write.object, &mut findings, &self.policy.ignorable, ANNOTATION_REFUSED);
        findings.extend(overflow);
        // A reply lists only the first findings.
        findings.sort_by_key(|finding| finding.rule != RuleId::Limit);
        if is_pack(&write.object) {
            findings.splice(..0, registration::findings(&write.object, &self.policy.registered_groups));
        }
        let graded = |finding: Finding| {
            let mode = match finding.pack.as_deref() {
                // Nothing can run a pack that cannot be read.
                None if is_pack(&write.object) => Mode::Enforce,
                None => self.mode("", None),
                Some(pack) => self.mode(pack, self.own_mode(pack)),
            };
            Grader { mode, ..Grader::default() }.grade(finding, None)
        };
        let (excepted, findings) =
            findings.into_iter().filter_map(graded).partition(|it| it.tag == Some(Tag::Excepted));
        Verdict { findings, excepted, ignored }
    }

    fn own_mode(&self, name: &str) -> Option<Mode> {
        self.packs.iter().find(|pack| pack.name == name).map_or_else(|| self.catalog.mode_of(name), |it| it.terms.mode)
    }

    /// The verdict on a write that passes a limit, and so cannot be judged.
    pub fn past_limit(&self, cause: &str) -> Verdict {
        let finding =
            Finding::in_text(RuleId::Limit, Span::default(), format!("the object cannot be checked: {cause}"));
        let strictest = self.packs.first().map_or(Mode::Warn, |pack| self.mode(&pack.name, pack.terms.mode));
        let findings = Grader { mode: strictest, ..Grader::default() }.grade(finding, None).into_iter().collect();
        Verdict { findings, ..Verdict::default() }
    }

    fn own_findings(&self, write: Write<'_>) -> Vec<Finding> {
        let arena = Arena::new();
        let object = secrets::mark(&write.object, &arena, &mut Vec::new());
        let trail = Trail::root(&object);
        let old = write.old.map(|node| Old { node, stage: Stage::Stored });
        let judged = Resource::of_object(object, &trail, Stage::Admitted).map(|it| judge(&it, old, self, &arena));
        // Only a schema can fail to be read, and none is asked for at this stage.
        judged.and_then(Result::ok).unwrap_or_default().findings
    }

    /// Those on the object itself that its annotation leaves.
    fn findings(&self, write: Write<'_>) -> Vec<Finding> {
        let mut findings = self.own_findings(write);
        annotation::silence(&write.object, &mut findings, &self.policy.ignorable, ANNOTATION_REFUSED);
        findings
    }
}

/// The rules as they were when the write came, in the order of their modes.
impl Catalog for Admission<'_> {
    fn below(&self) -> Option<&dyn Catalog> {
        Some(self.catalog)
    }

    fn namespace_labels(&self, name: &str) -> Option<&Labels> {
        self.namespace.filter(|it| it.name == name)?.labels
    }

    fn has_field(&self, name: &KindName, version: &str, field: &FieldPath) -> bool {
        self.catalog.has_field(name, version, field)
    }

    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        if name == self.kind { self.packs.clone() } else { self.in_order(name, version) }
    }
}

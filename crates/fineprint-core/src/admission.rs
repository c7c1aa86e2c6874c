//! Admission: the verdict on an object that an API server is about to store, and the changes to make to it first.
//!
//! The server has applied the real schema already, so only rules judge here. Nothing will be substituted any more, so
//! `${...}` is plain text.

mod defaults;
mod fixes;
mod mutation;
mod policy;

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, Node, RuleId, Severity, Span, Trail};
use fineprint_schema::KindName;

pub use self::mutation::{Action, Mutation, Mutations};
pub use self::policy::{Mode, Policy};
use crate::catalog::Catalog;
use crate::judge::{Standard, judge};
use crate::pack::Pack;
use crate::resource::{Completeness, Resource};
use crate::view::{Old, is_created};
use crate::{annotation, limits, overlap, secrets};

/// A create, or an update of `old`.
#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub object: Node<'a>,
    pub old: Option<Node<'a>>,
}

impl Write<'_> {
    /// Whether it is an update that must go through whatever the object holds: one that leaves `spec` alone, or one
    /// of an object that is being deleted.
    pub fn is_upkeep(&self) -> bool {
        let Some(old) = &self.old else { return false };
        let is_going =
            |object: &Node<'_>| object.at(&["metadata", "deletionTimestamp"]).is_some_and(|it| !it.is_null());
        let arena = Arena::new();
        let is_unchanged = match (self.object.get("spec"), old.get("spec")) {
            (Some(new), Some(old)) => new.same(old),
            _ => content(&self.object, &arena).same(&content(old, &arena)),
        };
        is_unchanged || is_going(&self.object) || is_going(old)
    }
}

/// What stands for `spec` in a kind that has none.
fn content<'a>(object: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    object.retain(arena, |entry| !matches!(entry.key, "metadata" | "status"))
}

/// What the rules say of a write. Any error denies it.
#[derive(Debug, Default)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    /// An error became a warning, because its pack or the namespace is in `warn` mode.
    pub waived: bool,
}

/// What holds for one kind in one namespace.
pub struct Admission<'c> {
    catalog: &'c dyn Catalog,
    policy: &'c Policy,
    namespace: Option<&'c str>,
    packs: Vec<Arc<Pack>>,
}

impl<'c> Admission<'c> {
    pub fn new(
        catalog: &'c dyn Catalog,
        policy: &'c Policy,
        kind: &KindName,
        version: &str,
        namespace: Option<&'c str>,
    ) -> Self {
        let mut packs = catalog.packs(kind);
        packs.retain(|pack| pack.applies_to(kind, version));
        Self { catalog, policy, namespace, packs }
    }

    /// Without any, every write of the kind is admitted and need not be read.
    pub fn has_rules(&self) -> bool {
        !self.packs.is_empty()
    }

    pub fn verdict(&self, write: Write<'_>) -> Verdict {
        // Judged apart, or a pack that only warns could stand in for one that finds the same fault and denies it.
        let (enforced, advisory): (Vec<_>, Vec<_>) = self.packs.iter().cloned().partition(|pack| self.enforces(pack));
        let mut verdict = Verdict { findings: self.findings(write, &enforced), waived: false };
        for mut finding in self.findings(write, &advisory) {
            verdict.waived |= waive(&mut finding);
            verdict.findings.push(finding);
        }
        Verdict { findings: overlap::merge(verdict.findings), ..verdict }
    }

    /// The verdict on a write that passes a limit, and so cannot be judged.
    pub fn past_limit(&self, cause: &str) -> Verdict {
        let mut finding =
            Finding::in_text(RuleId::Limit, Default::default(), format!("the object cannot be checked: {cause}"));
        let waived = !self.packs.iter().any(|pack| self.enforces(pack)) && waive(&mut finding);
        Verdict { findings: vec![finding], waived }
    }

    fn enforces(&self, pack: &Pack) -> bool {
        self.policy.mode(&pack.name, self.namespace) == Mode::Enforce
    }

    fn findings(&self, write: Write<'_>, packs: &[Arc<Pack>]) -> Vec<Finding> {
        if packs.is_empty() {
            return Vec::new();
        }
        let arena = Arena::new();
        let marked = |node| secrets::mark(&node, &arena, &mut Vec::new());
        let object = marked(write.object);
        let trail = Trail::root(&object);
        let Some(resource) = Resource::of_object(object, &trail, Completeness::Whole) else { return Vec::new() };
        let earlier = write.old.map(|old| Old { node: marked(old), exists: is_created(&old) });
        let mut findings = judge(&resource, earlier, Standard { schema_version: None, packs }, &arena, &mut Vec::new());
        let too_many = limits::cut_findings(&mut findings, Span::default());
        let refusal = ", and this cluster does not let the annotation silence it";
        annotation::silence(&object, &mut findings, &self.policy.ignorable, refusal);
        findings.splice(..0, too_many);
        findings
    }
}

/// Turns an error into a warning, and says whether it was one.
fn waive(finding: &mut Finding) -> bool {
    let was_error = finding.is_error();
    if was_error {
        finding.severity = Severity::Warning;
        finding.message.insert_str(0, "would be denied: ");
    }
    was_error
}

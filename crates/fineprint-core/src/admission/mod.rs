//! Admission: the verdict on an object that an API server is about to store, and the changes to make to it first.
//!
//! The server has applied the real schema already, so only rules judge the object itself. Nothing will be substituted
//! any more, so `${NAME}` is plain text.

mod defaults;
mod fixes;
mod mutation;
mod policy;
mod registration;
mod wrapped;

use std::sync::Arc;

use fineprint_doc::{Arena, Finding, MAX_FINDINGS, Node, RuleId, Span, Trail};
use fineprint_schema::{Definition, KindName};

pub use self::mutation::{Action, Mutation, Mutations};
pub use self::policy::Policy;
pub use self::registration::{never_sent, unregistered};
use crate::budget::cut_findings;
use crate::catalog::{Absence, Catalog, CatalogError};
use crate::expand::wraps_manifest;
use crate::grade::{Graded, Grader, Mode, annotation};
use crate::judge::judge;
use crate::pack::{Pack, is_pack};
use crate::platform::EXTERNAL_NAME;
use crate::resource::{Old, Resource, Stage};
use crate::secrets;

const ANNOTATION_REFUSED: &str = ", and this cluster does not let the annotation silence it";

/// A create, or an update of `old`.
#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub object: Node<'a>,
    pub old: Option<Node<'a>>,
}

impl Write<'_> {
    /// Whether it is an update that must go through whatever the object holds: one that leaves `spec` and the
    /// external name alone, or one of an object that is being deleted.
    pub fn is_upkeep(&self) -> bool {
        let Some(old) = &self.old else { return false };
        let is_going =
            |object: &Node<'_>| object.at(&["metadata", "deletionTimestamp"]).is_some_and(|it| !it.is_null());
        let arena = Arena::new();
        let is_unchanged = match (self.object.get("spec"), old.get("spec")) {
            (Some(new), Some(old)) => new.same(old),
            _ => content(&self.object, &arena).same(&content(old, &arena)),
        };
        let names = [&self.object, old].map(|it| it.at(&["metadata", "annotations", EXTERNAL_NAME])?.as_str());
        let is_renamed = matches!(names, [Some(new), Some(old)] if new != old && !old.is_empty());
        (is_unchanged && !is_renamed) || is_going(&self.object) || is_going(old)
    }
}

/// What stands for `spec` in a kind that has none.
fn content<'a>(object: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    object.retain(arena, |entry| !matches!(entry.key, "metadata" | "status"))
}

/// What the rules say of a write. Any error denies it.
#[derive(Debug, Default)]
pub struct Verdict {
    pub findings: Vec<Graded>,
}

/// What holds for one kind in one namespace.
pub struct Admission<'c> {
    catalog: &'c dyn Catalog,
    policy: &'c Policy,
    namespace: Option<&'c str>,
    kind: &'c KindName,
    packs: Vec<Arc<Pack>>,
}

impl<'c> Admission<'c> {
    pub fn new(
        catalog: &'c dyn Catalog,
        policy: &'c Policy,
        kind: &'c KindName,
        version: &str,
        namespace: Option<&'c str>,
    ) -> Self {
        let admission = Self { catalog, policy, namespace, kind, packs: Vec::new() };
        Self { packs: admission.in_order(kind, version), ..admission }
    }

    /// Of two findings on one fault the first is kept, and it must be the one that denies.
    fn in_order(&self, kind: &KindName, version: &str) -> Vec<Arc<Pack>> {
        let mut packs = self.catalog.packs_for(kind, version);
        packs.sort_by_key(|pack| self.policy.mode(&pack.name, self.namespace));
        packs
    }

    /// Without any, every write of the kind is admitted and need not be read.
    pub fn has_rules(&self) -> bool {
        !self.packs.is_empty() || wraps_manifest(self.kind)
    }

    pub fn verdict(&self, write: Write<'_>) -> Verdict {
        let graded = |finding: Finding| {
            let mode = match &finding.pack {
                Some(pack) => self.policy.mode(pack, self.namespace),
                // Nothing can run a pack that cannot be read.
                None if is_pack(&write.object) => Mode::Enforce,
                None => self.policy.mode("", self.namespace),
            };
            Grader { mode, ..Grader::default() }.grade(finding, None)
        };
        let inside = if wraps_manifest(self.kind) { wrapped::findings(self, write) } else { Vec::new() };
        Verdict { findings: self.findings(write).into_iter().chain(inside).filter_map(graded).collect() }
    }

    /// The verdict on a write that passes a limit, and so cannot be judged.
    pub fn past_limit(&self, cause: &str) -> Verdict {
        let finding =
            Finding::in_text(RuleId::Limit, Span::default(), format!("the object cannot be checked: {cause}"));
        let strictest = self.packs.first().map_or(Mode::Warn, |pack| self.policy.mode(&pack.name, self.namespace));
        Verdict { findings: Grader { mode: strictest, ..Grader::default() }.grade(finding, None).into_iter().collect() }
    }

    fn findings(&self, write: Write<'_>) -> Vec<Finding> {
        let arena = Arena::new();
        let object = secrets::mark(&write.object, &arena, &mut Vec::new());
        let trail = Trail::root(&object);
        let old = write.old.map(|node| Old { node, stage: Stage::Stored });
        let judged = Resource::of_object(object, &trail, Stage::Admitted).map(|it| judge(&it, old, self, &arena));
        // Only a schema can fail to be read, and none is asked for at this stage.
        let mut findings = judged.and_then(Result::ok).unwrap_or_default().findings;
        let last_pack = findings.get(MAX_FINDINGS).and_then(|finding| finding.pack.clone());
        let mut overflow = cut_findings(&mut findings, Span::default());
        overflow.iter_mut().for_each(|finding| finding.pack.clone_from(&last_pack));
        annotation::silence(&object, &mut findings, &self.policy.ignorable, ANNOTATION_REFUSED);
        findings.extend(overflow);
        // A reply lists only the first findings.
        findings.sort_by_key(|finding| finding.rule != RuleId::Limit);
        if is_pack(&object) {
            findings.splice(..0, registration::findings(&object, &self.policy.registered_groups));
        }
        findings
    }
}

/// The rules as they were when the write came, in the order of their modes.
impl Catalog for Admission<'_> {
    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.catalog.definition(name)
    }

    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.catalog.packs_of_type(name)
    }

    fn catalogue(&self, name: &str) -> Option<&str> {
        self.catalog.catalogue(name)
    }

    fn absence(&self, name: &KindName, version: &str) -> Option<Absence> {
        self.catalog.absence(name, version)
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        self.catalog.packs(name)
    }

    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        if name == self.kind { self.packs.clone() } else { self.in_order(name, version) }
    }
}

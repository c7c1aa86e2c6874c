//! Kubernetes objects: alone, in a list, wrapped in another, or as a fragment for Kustomize.

use fineprint_doc::{Arena, Doubt, Entry, Finding, Impact, Node, RuleId, Span, Trail};
use fineprint_schema::{KindName, faults, split_api_version, version_order};

use super::Access;
use super::kustomize::is_deletion;
use super::patch_path::{PatchStep, overwrite};
use super::{Expander, Expansion, placeholders, samples};
use crate::budget::Budget;
use crate::platform::allows;
use crate::resource::{Completeness, Identity, Resource, Stage};

const NAME: [PatchStep<'static>; 2] = [PatchStep::Key("metadata"), PatchStep::Key("name")];

impl<'a> Expander<'_, 'a> {
    pub(super) fn object(&mut self, node: &Node<'a>, trail: &'a Trail<'a>, mut completeness: Completeness) {
        if self.has_dollar && is_deletion(node) {
            return;
        }
        let arena = self.arena;
        // SOPS takes its own key out when it decrypts.
        let mut node = if is_encrypted(node) { node.retain(arena, |entry| entry.key != "sops") } else { *node };
        if self.has_dollar
            && node.get("items").is_none()
            && let Some(fragment) = without_directives(&node, arena)
        {
            (node, completeness) = (fragment, completeness.max(Completeness::Partial));
        }
        completeness = completeness.max(samples::completeness(&node, self.is_saved));
        if completeness != Completeness::Whole {
            node = samples::blank_owners(&node, arena).unwrap_or(node);
        }
        let (first, written) = (self.expansion.resources.len(), node);
        if completeness != Completeness::Whole {
            node = placeholders::blank_stand_ins(&node, arena).unwrap_or(node);
        }
        if completeness.is_partial() {
            node = without_nulls(&node, arena).unwrap_or(node);
        }
        if completeness.is_partial() && node.at(&["metadata", "name"]).is_some() {
            // A patch that has a target may have any name.
            node = overwrite(&node, &[(&NAME, trail.span)], &Budget::default(), arena);
        }
        self.typed(arena.alloc(node), trail, completeness);
        if let Some(resource) = self.expansion.resources.get_mut(first).filter(|it| it.name.is_none()) {
            resource.provisional_name =
                resource.provisional_name.or(written.at(&["metadata", "name"]).and_then(Node::as_str));
        }
    }

    /// An object inside another, which gets its name later and has `writes` made to it.
    pub(super) fn nested(
        &mut self,
        node: &Node<'a>,
        trail: &'a Trail<'a>,
        writes: &[(Vec<PatchStep<'a>>, Span)],
        completeness: Completeness,
        name: Option<&'a str>,
    ) {
        let mut writes: Vec<_> = writes.iter().map(|(steps, span)| (&steps[..], *span)).collect();
        if node.at(&["metadata", "name"]).is_none_or(|name| name.is_null() || name.as_str() == Some("")) {
            writes.push((&NAME, trail.span));
        }
        let (first, patched) = (self.expansion.resources.len(), overwrite(node, &writes, self.budget, self.arena));
        // Some of its patches may have been left out.
        if self.budget.is_spent() {
            return;
        }
        self.typed(self.arena.alloc(patched), trail, completeness);
        for resource in &mut self.expansion.resources[first..] {
            resource.identity = Identity::Nested;
            resource.name = resource.name.or(name);
        }
    }

    fn typed(&mut self, node: &'a Node<'a>, trail: &'a Trail<'a>, completeness: Completeness) {
        let Some(resource) = Resource::of_object(*node, trail, Stage::Written) else {
            if !completeness.is_partial() {
                untyped(node, trail, self.expansion);
            }
            return;
        };
        let resource = Resource { completeness, ..resource };
        match (resource.kind_name.group.as_str(), resource.kind) {
            (_, kind) if kind.ends_with("List") && node.get("items").is_some_and(Node::is_list) => {
                self.items((node, trail), "items")
                    .into_iter()
                    .for_each(|(item, trail)| self.object(item, trail, completeness));
            }
            // Kustomize reads these itself, and no cluster sees them.
            ("kustomize.config.k8s.io", _) => {}
            ("apiextensions.crossplane.io", "Composition") => {
                self.expansion.resources.push(resource);
                self.composition((node, trail), completeness);
            }
            _ if wraps_manifest(&resource.kind_name) => {
                let name = resource.name;
                self.expansion.resources.push(resource);
                self.wrapped((node, trail), completeness, name);
            }
            _ => self.expansion.resources.push(resource),
        }
    }

    /// The manifest of provider-kubernetes' `Object`.
    fn wrapped(
        &mut self,
        object: (&'a Node<'a>, &'a Trail<'a>),
        mut completeness: Completeness,
        name: Option<&'a str>,
    ) {
        let Some(spec) = self.child(object, "spec") else { return };
        let manifest = self.child(spec, "forProvider").and_then(|it| self.child(it, "manifest"));
        let Some((manifest, trail)) = manifest.filter(|(manifest, _)| manifest.is_map()) else { return };
        // What it does not create it only observes or patches.
        if !allows(spec.0.get("managementPolicies"), "Create")
            || matches!(spec.0.text("managementPolicy"), Some("Observe" | "ObserveDelete"))
            || spec.0.get("references").is_some_and(Node::is_unknown)
        {
            completeness = completeness.max(Completeness::Partial);
        }
        let mut writes = Vec::new();
        for reference in self.items(spec, "references") {
            let source = self.child(reference, "patchesFrom").and_then(|it| self.child(it, "fieldPath"));
            let Some(target) = self.child(reference, "toFieldPath").or(source) else { continue };
            match self.use_path(target, Some(manifest), Access::WriteBase) {
                Some(steps) => writes.push((steps, target.0.span)),
                None => completeness = completeness.max(Completeness::Partial),
            }
        }
        self.nested(manifest, trail, &writes, completeness, name);
    }
}

/// Whether it is provider-kubernetes' `Object`.
pub(crate) fn wraps_manifest(name: &KindName) -> bool {
    name.kind == "Object" && matches!(&*name.group, "kubernetes.crossplane.io" | "kubernetes.m.crossplane.io")
}

/// The resources in the manifest of an `Object` that is taken as it stands, with no placeholder in it.
pub(crate) fn wrapped_in<'a>(object: &'a Node<'a>, trail: &'a Trail<'a>, arena: &'a Arena) -> Vec<Resource<'a>> {
    let (mut expansion, budget) = (Expansion::default(), &Budget::default());
    Expander::new(&mut expansion, object, budget, arena).wrapped((object, trail), Completeness::Whole, None);
    expansion.resources
}

/// Whether SOPS has signed its values.
pub(super) fn is_encrypted(node: &Node<'_>) -> bool {
    node.at(&["sops", "mac"]).is_some()
}

/// The tree without the keys that steer a strategic merge and the blocks that they delete, if it has any.
fn without_directives<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    const DIRECTIVES: [&str; 4] = ["$patch", "$retainKeys", "$setElementOrder/", "$deleteFromPrimitiveList/"];
    let is_directive = |key: &str| key.starts_with('$') && DIRECTIVES.iter().any(|it| key.starts_with(it));
    without(node, &|entry| is_directive(entry.key) || entry.value.text("$patch") == Some("delete"), arena)
}

/// In a patch a null deletes its key, which the kind need not have.
fn without_nulls<'a>(node: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    without(node, &|entry| entry.value.is_null(), arena)
}

/// The tree without some entries at any depth, if it has any of them.
fn without<'a>(node: &Node<'a>, is_dropped: &dyn Fn(&Entry<'a>) -> bool, arena: &'a Arena) -> Option<Node<'a>> {
    let own = node.entries().iter().any(is_dropped).then(|| node.retain(arena, |entry| !is_dropped(entry)));
    own.as_ref().unwrap_or(node).map_children(arena, |_, child| without(child, is_dropped, arena)).or(own)
}

/// Says so when a document looks like a manifest, but its kind cannot be told.
fn untyped(node: &Node<'_>, trail: &Trail<'_>, expansion: &mut Expansion<'_>) {
    if !node.get("metadata").is_some_and(Node::is_map) {
        return;
    }
    let miscased = |key: &str| node.entries().iter().find(|it| it.key != key && it.key.eq_ignore_ascii_case(key));
    let missing = |key| match miscased(key) {
        Some(entry) => faults::required(trail, key).related(&trail.entry(entry), "this is in another case"),
        None => faults::required(trail, key),
    };
    let present = |key| node.get(key).filter(|value| value.as_str().is_some() || value.is_unknown());
    let names_version = |value: &Node<'_>| value.as_str().is_some_and(is_version);
    // Another tool's file may have no kind, as Score's `v1b1` has none.
    let is_of_cluster =
        |value: &Node<'_>| value.as_str().and_then(|it| version_order(split_api_version(it).1)).is_some();
    let has_spec = node.get("spec").is_some();
    match (present("apiVersion"), present("kind")) {
        (Some(_), Some(_)) => {
            let note =
                Finding::at(RuleId::Unchecked, trail, "the object is not checked, since a placeholder hides its kind");
            expansion.unread.push(note.impact(Impact::Unchecked));
        }
        (Some(version), None) if names_version(version) && (has_spec || is_of_cluster(version)) => {
            expansion.findings.push(missing("kind"))
        }
        (None, kind)
            if (has_spec || kind.is_some()) && miscased("apiVersion").is_some_and(|it| names_version(&it.value)) =>
        {
            expansion
                .findings
                .extend(["apiVersion", "kind"].into_iter().filter(|key| present(key).is_none()).map(missing));
        }
        // A Kustomize patch may leave it out.
        (None, Some(_)) if has_spec => expansion.findings.push(missing("apiVersion").doubt(Doubt::NotApplied)),
        _ => {}
    }
}

fn is_version(text: &str) -> bool {
    text == "v1" || text.contains('/')
}

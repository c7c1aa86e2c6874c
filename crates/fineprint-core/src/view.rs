//! A resource as rules see it, the same however it is written.

mod key_set;
mod merge;
mod spot;
mod twins;

use fineprint_doc::{Arena, Finding, Node, Trail, Value};

pub(crate) use self::key_set::KeySet;
pub(crate) use self::spot::{Presence, Spot, Spots};
pub use self::twins::{is_reference, is_twin_of};
use crate::pack::{Anchor, FieldPath};

/// The earlier state of a resource.
#[derive(Clone, Copy)]
pub(crate) struct Old<'a> {
    pub node: Node<'a>,
    /// The external resource has been created, so its immutable fields are fixed.
    pub exists: bool,
}

pub(crate) struct View<'a> {
    pub(crate) arena: &'a Arena,
    root: Spot<'a>,
    /// With `initProvider` merged in.
    pub(crate) parameters: Spot<'a>,
    /// Those of the parameters.
    keys: KeySet,
    /// `forProvider` alone, which is all that an update compares. Absent unless an update will reach the provider.
    pub(crate) updated: Option<Spot<'a>>,
    /// The `spec` that has both `forProvider` and `initProvider`.
    split_spec: Option<Spot<'a>>,
    /// What is left out may still be set, or need not be.
    pub(crate) open: bool,
    /// What is left out may still be set.
    partial: bool,
    pub(crate) exists: bool,
    /// The old object came from a cluster, so the provider wrote some of its fields.
    pub(crate) old_is_live: bool,
}

impl<'a> View<'a> {
    /// The view of a Kubernetes object.
    pub(crate) fn of_object(
        node: &Node<'a>,
        trail: &'a Trail<'a>,
        earlier: Option<Old<'a>>,
        partial: bool,
        arena: &'a Arena,
    ) -> Self {
        let root = Spot::start(*node, trail, earlier.filter(|earlier| earlier.exists).map(|earlier| earlier.node));
        let spec = root.field("spec", false, arena).as_block();
        let managed = spec.node.get("forProvider").or(spec.node.get("initProvider")).is_some();
        let own = if managed { spec.field("forProvider", false, arena).as_block() } else { spec };
        let init = spec.node.get("initProvider").filter(|init| init.is_unknown() || !init.entries().is_empty());
        let merged = init.map_or(own.node, |init| merge::fill_gaps(&own.node, init, arena));
        let allows = |action| allows(spec.node.get("managementPolicies"), action);
        Self {
            arena,
            root,
            parameters: Spot { node: merged, ..own },
            keys: KeySet::below(&merged),
            updated: (root.old.is_some() && allows("Update")).then_some(own),
            split_spec: init.map(|_| spec),
            open: partial || init.is_some_and(Node::is_unknown) || !(allows("Create") || allows("Update")),
            partial,
            exists: root.old.is_some() || is_created(node),
            old_is_live: earlier.is_some_and(|earlier| earlier.node.get("status").is_some()),
        }
    }

    /// The view of a Pulumi resource's inputs.
    pub(crate) fn of_inputs(
        node: &Node<'a>,
        trail: &'a Trail<'a>,
        earlier: Option<Old<'a>>,
        partial: bool,
        arena: &'a Arena,
    ) -> Self {
        let root = Spot::start(*node, trail, earlier.map(|earlier| earlier.node)).as_block();
        let exists = earlier.is_some();
        let updated = exists.then_some(root);
        Self {
            arena,
            root,
            parameters: root,
            keys: KeySet::below(node),
            updated,
            split_spec: None,
            open: partial,
            partial,
            exists,
            old_is_live: false,
        }
    }

    pub(crate) fn keys(&self) -> KeySet {
        if self.updated.is_some() { self.keys.in_update() } else { self.keys }
    }

    /// Every place that `path` names. A relative path starts at `near`.
    pub(crate) fn resolve(&self, path: &'a FieldPath, near: &Spot<'a>) -> Spots<'a> {
        if path.is_external_name() {
            return self.external_name().into_iter().collect();
        }
        let start = match path.anchor {
            Anchor::Relative => near,
            Anchor::Parameters => &self.parameters,
            Anchor::Root => &self.root,
        };
        self.resolve_from(start, path)
    }

    pub(crate) fn resolve_from(&self, start: &Spot<'a>, path: &'a FieldPath) -> Spots<'a> {
        let mut spots = Spots::new();
        let open = if path.anchor == Anchor::Root { self.partial } else { self.open };
        start.descend(&path.segments, open, self.arena, &mut spots);
        spots
    }

    /// The name that the provider will create the resource under, if it is going to create it.
    fn external_name(&self) -> Option<Spot<'a>> {
        let field = |holder: &Spot<'a>, key| holder.field(key, self.partial, self.arena);
        let metadata = field(&self.root, "metadata");
        let annotation = field(&field(&metadata, "annotations"), "crossplane.io/external-name");
        let name = if annotation.presence == Presence::Absent { field(&metadata, "name") } else { annotation };
        (!self.exists && allows(self.root.node.at(&["spec", "managementPolicies"]), "Create")).then_some(name)
    }

    /// Corrects the paths of a finding on values that came from `initProvider`.
    pub(crate) fn locate(&self, finding: &mut Finding) {
        if let Some(spec) = &self.split_spec {
            let spec_path = spec.trail.path();
            merge::relocate(&mut finding.path, &spec_path, &spec.node);
            finding.related.iter_mut().for_each(|related| merge::relocate(&mut related.path, &spec_path, &spec.node));
        }
    }
}

/// Whether the policies surely allow an action. They allow all when they are left out.
pub(crate) fn allows(policies: Option<&Node<'_>>, action: &str) -> bool {
    match policies.map(|policies| policies.value) {
        None | Some(Value::Null) => true,
        Some(Value::List(items)) => {
            items.iter().filter_map(Node::as_str).any(|policy| policy == "*" || policy == action)
        }
        Some(_) => false,
    }
}

/// Whether an object's status shows that its external resource exists. Its annotations are set too early to tell.
pub(crate) fn is_created(object: &Node<'_>) -> bool {
    let id = object.at(&["status", "atProvider", "id"]).and_then(Node::as_str);
    let conditions = object.at(&["status", "conditions"]).map_or(&[][..], Node::items);
    id.is_some_and(|id| !id.is_empty())
        || conditions.iter().any(|it| (it.text("type"), it.text("status")) == (Some("Ready"), Some("True")))
}

//! A resource as rules see it, the same however it is written.

mod init_provider;
mod spot;

use std::sync::Arc;

use fineprint_doc::{Arena, Details, Finding, Node, Trail};
use fineprint_schema::SchemaVersion;

pub(crate) use self::spot::{Presence, Spot, Spots, is_written_throughout};
use crate::catalog::Catalog;
use crate::pack::{Anchor, FieldPath, KeySet};
use crate::platform::{CREATE_SUCCEEDED, EXTERNAL_NAME, Platform, allows, is_created};
use crate::resource::Old;

/// Gives the schema of a resource that is not held to one, as at admission. Only a finding is worth the cost.
pub(crate) type Table<'a> = &'a dyn Fn() -> Option<Arc<SchemaVersion>>;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) arena: &'a Arena,
    pub(crate) platform: Platform,
    pub(crate) schema: Option<&'a SchemaVersion>,
    pub(crate) table: Table<'a>,
    /// For the types and the catalogues that rules name.
    pub(crate) catalog: Option<&'a dyn Catalog>,
    /// How many types lie between the resource and the parameters.
    pub(crate) depth: usize,
    /// The first and the last minor release of Kubernetes that may be in use, if the schema says.
    pub(crate) minors: Option<(u32, u32)>,
    pub(crate) root: Spot<'a>,
    /// Its parameters are a block of some type, and may be at any depth.
    is_of_block: bool,
    /// With `initProvider` merged in.
    pub(crate) parameters: Spot<'a>,
    /// Those of the parameters.
    keys: KeySet,
    /// `forProvider` alone, which is all that an update compares. Absent unless an update will reach the provider.
    pub(crate) updated: Option<Spot<'a>>,
    /// The `spec` that has both `forProvider` and `initProvider`.
    split_spec: Option<Spot<'a>>,
    /// What is left out may be in an `initProvider` that is not known, or is never sent.
    pub(crate) open: bool,
    /// Its policies allow neither `Create` nor `Update`.
    pub(crate) sends_nothing: bool,
    pub(crate) exists: bool,
    /// The old object came from a cluster, so the provider wrote some of its fields.
    pub(crate) old_is_live: bool,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        platform: Platform,
        node: &Node<'a>,
        trail: &'a Trail<'a>,
        old: Option<Old<'a>>,
        arena: &'a Arena,
    ) -> Self {
        let root = Spot::start(platform, *node, trail, old.filter(Old::exists).map(|old| old.node)).as_block();
        let own = platform.parameter_keys().iter().fold(root, |holder, key| holder.field(key, false, arena).as_block());
        let observed = old.map_or(*node, |old| old.node).at(&["status", "atProvider"]);
        let own = Spot { observed: observed.filter(|_| platform == Platform::Crossplane), ..own };
        let in_spec = |key| node.at(&["spec", key]).filter(|_| platform.is_in_cluster());
        let init = in_spec("initProvider").filter(|init| init.is_unknown() || !init.entries().is_empty());
        let merged = init.map_or(own.node, |init| init_provider::fill_gaps(&own.node, init, arena));
        let policies = in_spec("managementPolicies");
        let allows = |action| allows(policies, action);
        let sends_nothing = !(allows("Create") || allows("Update"));
        Self {
            arena,
            platform,
            schema: None,
            table: &|| None,
            catalog: None,
            depth: 0,
            minors: None,
            root,
            is_of_block: false,
            parameters: Spot { node: merged, ..own },
            keys: KeySet::below(&merged),
            updated: (root.old.is_some() && allows("Update")).then_some(own),
            split_spec: init.and(own.holder).copied(),
            open: init.is_some_and(Node::is_unknown) || sends_nothing,
            sends_nothing,
            exists: root.old.is_some() || is_created(node),
            old_is_live: platform.is_in_cluster() && old.is_some_and(|old| old.node.get("status").is_some()),
        }
    }

    pub(crate) fn with_schema(mut self, schema: Option<&'a SchemaVersion>, table: Table<'a>) -> Self {
        (self.schema, self.table, self.minors) = (schema, table, schema.and_then(|it| it.minors));
        self
    }

    /// For the packs of a type. Kubernetes' own kinds have no twins.
    pub(crate) fn enter(&mut self, node: &Node<'a>, trail: &'a Trail<'a>, old: Option<&Node<'a>>) {
        let block = Spot { has_twins: false, ..Spot::start(self.platform, *node, trail, old.copied()) }.as_block();
        (self.parameters, self.keys, self.is_of_block) = (block, KeySet::of(node), true);
        (self.updated, self.root.has_twins) = (old.map(|_| block), false);
    }

    /// For the packs of the type that a rule gives to `value`.
    pub(crate) fn inside(&self, value: Spot<'a>) -> Self {
        Self {
            parameters: Spot { holder: None, old: None, ..value },
            keys: KeySet::of(&value.node),
            is_of_block: true,
            updated: None,
            split_spec: None,
            depth: self.depth + 1,
            ..*self
        }
    }

    /// Whether a message calls the block "the resource".
    pub(crate) fn is_whole(&self, block: &Spot<'_>) -> bool {
        std::ptr::addr_eq(block.trail, if self.is_of_block { self.root.trail } else { self.parameters.trail })
    }

    pub(crate) fn keys(&self) -> KeySet {
        if self.updated.is_some() { self.keys.in_update() } else { self.keys }
    }

    /// Every place that `path` names. A relative path starts at `near`.
    pub(crate) fn resolve(&self, path: &'a FieldPath, near: &Spot<'a>) -> Spots<'a> {
        if path.is_external_name() {
            return self.external_name().into_iter().collect();
        }
        self.resolve_start(path, path.segments.len(), near)
    }

    /// Where the first `steps` of `path` lead.
    pub(crate) fn resolve_start(&self, path: &'a FieldPath, steps: usize, near: &Spot<'a>) -> Spots<'a> {
        let (start, mut spots) = (self.start_of(path, near), Spots::new());
        start.descend(&path.segments[..steps], self.open && path.anchor != Anchor::Root, self.arena, &mut spots);
        spots
    }

    pub(crate) fn start_of<'s>(&'s self, path: &FieldPath, near: &'s Spot<'a>) -> &'s Spot<'a> {
        match path.anchor {
            Anchor::Relative => near,
            Anchor::Parameters => &self.parameters,
            Anchor::Root => &self.root,
        }
    }

    pub(crate) fn resolve_from(&self, start: &Spot<'a>, path: &'a FieldPath) -> Spots<'a> {
        let mut spots = Spots::new();
        start.descend(&path.segments, self.open, self.arena, &mut spots);
        spots
    }

    /// The name that the provider will create the resource under, if it is going to create it.
    fn external_name(&self) -> Option<Spot<'a>> {
        let (annotation, own_name) = self.names();
        let name = if annotation.presence == Presence::Absent { own_name } else { annotation };
        (!self.exists && allows(self.root.node.at(&["spec", "managementPolicies"]), "Create")).then_some(name)
    }

    /// The annotation in an update, with the name that the resource had. One that names what the cloud has is left out.
    pub(crate) fn updated_external_name(&self) -> Option<Spot<'a>> {
        let (annotation, own_name) = self.names();
        let id = self.parameters.observed.and_then(|it| it.text("id")).unwrap_or_default();
        let start = id.strip_suffix(annotation.node.as_str().filter(|name| !name.is_empty())?);
        let is_observed = start.is_some_and(|start| start.is_empty() || start.ends_with(['/', ':']));
        (!is_observed).then(|| Spot { old: annotation.old.or(own_name.old), ..annotation })
    }

    /// Whether the provider has created it, here or in the cluster that it was exported from.
    pub(crate) fn was_created(&self) -> bool {
        self.exists || self.root.node.at(&["metadata", "annotations", CREATE_SUCCEEDED]).is_some()
    }

    /// Whether it names an external resource, which may exist already.
    pub(crate) fn may_adopt(&self) -> bool {
        self.names().0.presence != Presence::Absent
    }

    /// Whether the old object had fields that an update does not compare.
    pub(crate) fn had_init_provider(&self) -> bool {
        self.root.old.and_then(|old| old.at(&["spec", "initProvider"])).is_some_and(|it| !it.entries().is_empty())
    }

    fn names(&self) -> (Spot<'a>, Spot<'a>) {
        let field = |holder: &Spot<'a>, key| holder.field(key, false, self.arena);
        let metadata = field(&self.root, "metadata");
        (field(&field(&metadata, "annotations"), EXTERNAL_NAME), field(&metadata, "name"))
    }

    /// Corrects the paths of a finding on values that came from `initProvider`.
    pub(crate) fn locate(&self, finding: &mut Finding) {
        if let Some(spec) = &self.split_spec {
            let spec_path = spec.trail.path();
            init_provider::relocate(&mut finding.path, &spec_path, &spec.node);
            let Details { related, basis, .. } = &mut **finding;
            let others = related.iter_mut().map(|related| &mut related.path).chain(&mut basis.reads);
            others.for_each(|path| init_provider::relocate(path, &spec_path, &spec.node));
        }
    }
}

//! Taking from a resource what the checks between resources need.

mod managed;
mod wiring;
mod workloads;

use std::sync::Arc;

use fineprint_doc::{Arena, Entry, Node, Path, Span, Step};
use fineprint_template::has_hole;

use super::object::{Held, Holding, Mention, Object, Reference, Relation, Wanted, digest, family};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::{KustomizePatch, is_bare_placeholder};
use crate::platform::Platform;
use crate::resource::{Identity, Resource};

const SECRET: &str = "Secret.";
const CONFIG_MAP: &str = "ConfigMap.";
/// Each file that needs one may bring it.
const OFTEN_REPEATED: [&str; 2] = ["Namespace", "CustomResourceDefinition"];
/// No name or label is longer.
const MAX_TEXT_BYTES: usize = 400;
/// Each of a selector's labels is compared with each of an object's, and each wanted key with all that it has.
const MAX_LABELS: usize = 64;
const MAX_MEMBERS: usize = 1_000;

/// What is known of the document that the resources are in.
#[derive(Clone, Copy)]
pub(crate) struct Gatherer<'g> {
    pub text: &'g str,
    pub catalog: &'g dyn Catalog,
    pub patches: &'g [Arc<[KustomizePatch]>],
    /// The maps and lists to which a template may add.
    pub open: &'g [Path],
}

/// One resource, and what has been found in it so far.
struct Gathering<'g, 'a> {
    gatherer: Gatherer<'g>,
    resource: &'g Resource<'a>,
    object: Object,
    references: Vec<Reference>,
    holdings: Vec<Holding>,
    /// What it brings into being.
    others: Vec<Object>,
}

impl<'g> Gatherer<'g> {
    /// Adds the resource's own object, and then those that it brings into being.
    pub(crate) fn add<'a>(
        self,
        resource: &Resource<'a>,
        arena: &'a Arena,
        objects: &mut Vec<Object>,
    ) -> Result<(), CatalogError> {
        if !resource.platform.is_in_cluster() {
            return Ok(());
        }
        let (references, holdings, others) = Default::default();
        let object = self.bare(resource);
        let mut gathering = Gathering { gatherer: self, resource, object, references, holdings, others };
        if resource.platform == Platform::Crossplane {
            gathering.managed(arena)?;
        } else {
            gathering.workload();
            gathering.wiring();
        }
        gathering.connection_secret();
        let Gathering { mut object, references, mut holdings, others, .. } = gathering;
        let has_name =
            !object.name.text.is_empty() && self.knows_namespace(resource) && !OFTEN_REPEATED.contains(&resource.kind);
        holdings.reserve_exact(usize::from(has_name));
        holdings.extend(has_name.then(|| Holding {
            sort: Held::Identity,
            digest: digest((&resource.kind_name, &object.namespace, &object.name)),
            place: Mention::new("", object.name.span),
        }));
        (object.references, object.holdings) = (references.into(), holdings.into());
        let first = objects.len();
        objects.reserve_exact(usize::from(first == 0));
        objects.extend(std::iter::once(object).chain(others));
        objects[first..].iter_mut().for_each(|object| _ = object.members.take_if(|all| all.len() > MAX_MEMBERS));
        if !self.patches.is_empty() || !self.open.is_empty() {
            objects[first..].iter_mut().for_each(|object| self.forget_what_may_change(object, resource));
        }
        Ok(())
    }

    /// What a kustomization's generators make, or add to.
    pub(crate) fn add_generated(self, root: &Node<'_>, objects: &mut Vec<Object>) {
        for (key, kind) in [("configMapGenerator", CONFIG_MAP), ("secretGenerator", SECRET)] {
            for (generator, name) in root.list(key).iter().filter_map(|it| Some((it, self.mention(it.get("name")?)?))) {
                let literals = generator.list("literals").iter().map(|it| it.as_str()?.split('=').next());
                let files = generator.list("files").iter().map(|it| it.as_str()?.split('=').next()?.rsplit('/').next());
                let is_whole = generator.entries().iter().all(|it| !matches!(it.key, "behavior" | "env" | "envs"));
                let members = literals.chain(files).map(|key| key.map(Box::from)).collect::<Option<Box<[_]>>>();
                let members = members
                    .filter(|keys| is_whole && (1..=MAX_MEMBERS).contains(&keys.len()) && self.patches.is_empty());
                objects.push(Object { is_sure: generator.get("behavior").is_none(), members, ..possible(kind, name) });
            }
        }
    }

    fn bare(self, resource: &Resource<'_>) -> Object {
        let (metadata, group) = (resource.node.get("metadata"), &*resource.kind_name.group);
        let own = |key| self.mention(metadata?.get(key)?);
        let fragment = resource.provisional_name.filter(|_| matches!(resource.identity, Identity::Own));
        // Nothing but its name says which of a provider's groups has its configuration.
        let group = if resource.kind.ends_with("ProviderConfig") { family(group) } else { group };
        let mut object = Object {
            kind: [resource.kind, ".", group].concat().into(),
            api_version: resource.api_version.into(),
            name: own("name").unwrap_or_else(|| Mention::new(fragment.unwrap_or_default(), resource.kind_span)),
            namespace: own("namespace").map(|it| it.text),
            is_sure: true,
            ..Object::default()
        };
        self.set_labels(&mut object, metadata);
        object
    }

    fn knows_namespace(self, resource: &Resource<'_>) -> bool {
        resource.node.at(&["metadata", "namespace"]).is_none_or(|it| it.is_null() || self.text_of(it).is_some())
    }

    fn set_labels(self, object: &mut Object, metadata: Option<&Node<'_>>) {
        let labels = metadata.and_then(|it| it.get("labels"));
        let label = |entry: &Entry<'_>| {
            self.label(entry).unwrap_or_else(|| Mention::new([entry.key, "="].concat(), entry.key_span))
        };
        object.labels = labels.map_or(&[][..], Node::entries).iter().take(MAX_LABELS).map(label).collect();
        let holder = if labels.is_some() { "labels" } else { "metadata" };
        object.may_have_more_labels = labels.or(metadata).is_some_and(Node::is_unknown)
            || self.is_open(holder)
            || object.labels.len() == MAX_LABELS;
    }

    fn is_open(self, key: &str) -> bool {
        let last_key = |path: &Path| {
            path.0.iter().rev().find_map(|step| if let Step::Key(last) = step { Some(last == key) } else { None })
        };
        self.open.iter().any(|path| last_key(path) == Some(true))
    }

    fn forget_what_may_change(self, object: &mut Object, resource: &Resource<'_>) {
        let patches = self.patches.iter().flat_map(|all| all.iter()).filter(|it| it.may_be_for(&resource.node));
        if patches.clone().any(|patch| patch.renames) {
            (object.name.text, object.holdings) = Default::default();
        }
        for write in patches.flat_map(|patch| &patch.writes) {
            let has = |key: &str| write.steps.iter().any(|step| step == key);
            object.may_have_more_labels |= has("labels") || write.steps.last().is_some_and(|it| it == "metadata");
            object.holdings = object.holdings.iter().filter(|it| it.sort == Held::Identity).cloned().collect();
            if !["metadata", "tags", "labels", "providerConfigRef", "image", "replicas"].into_iter().any(has) {
                (object.members, object.values, object.subjects) = Default::default();
            }
        }
        if ["data", "stringData", "binaryData", "ports", "containers", "versions"]
            .into_iter()
            .any(|it| self.is_open(it))
        {
            object.members = None;
        }
    }

    /// A text that is known, or that a template has left with holes, which are equal where their values are.
    fn text_of<'n>(self, node: &Node<'n>) -> Option<&'n str>
    where
        'g: 'n,
    {
        let text = match node.as_str() {
            None if node.is_unknown() => {
                self.text.get(node.span.range()).filter(|it| has_hole(it))?.trim_matches(['"', '\''])
            }
            text => text?,
        };
        // With no early end, the compiler tests many bytes at once.
        let is_plain = text
            .bytes()
            .fold(true, |all, it| all & (it.is_ascii_lowercase() | (b'-'..=b'9').contains(&it) | (it == b'_')));
        let is_fit = || is_plain || !(text.contains(['\n', '<', '$', '{', '=']) || is_bare_placeholder(text));
        Some(text).filter(|_| (1..MAX_TEXT_BYTES).contains(&text.len()) && !node.secret && is_fit())
    }

    fn mention(self, node: &Node<'_>) -> Option<Mention> {
        Some(Mention::new(self.text_of(node)?, node.span))
    }

    fn label(self, entry: &Entry<'_>) -> Option<Mention> {
        let span = if entry.key_span.end <= entry.value.span.start {
            Span { start: entry.key_span.start, ..entry.value.span }
        } else {
            entry.key_span
        };
        Some(Mention::new([entry.key, "=", self.text_of(&entry.value)?].concat(), span))
    }
}

impl Gathering<'_, '_> {
    /// Adds a reference by the name under `key`, in the resource's own namespace, and gives it to be added to.
    fn refer(&mut self, relation: Relation, kind: &str, holder: &Node<'_>, key: &str) -> Option<&mut Reference> {
        let name = self.gatherer.mention(holder.get(key)?)?;
        self.refer_to(relation, kind, Wanted::Name(name), holder)
    }

    /// `holder` may name a namespace.
    fn refer_to(
        &mut self,
        relation: Relation,
        kind: &str,
        wanted: Wanted,
        holder: &Node<'_>,
    ) -> Option<&mut Reference> {
        let namespace = match holder.get("namespace") {
            _ if matches!(relation, Relation::Wiring | Relation::Composite) => None,
            Some(given) => self.gatherer.text_of(given).map(Into::into),
            None => self.object.namespace.clone(),
        };
        self.references.reserve_exact(usize::from(self.references.len() < 4));
        self.references.push(Reference {
            relation,
            kind: kind.into(),
            field: 0,
            wanted,
            namespace,
            members: Box::default(),
        });
        self.references.last_mut()
    }

    /// The labels of a selector that are known. Leaving the others out lets it match more.
    fn labels(&self, labels: Option<&Node<'_>>) -> Box<[Mention]> {
        let (entries, mut known) = (labels.map_or(&[][..], Node::entries), Vec::new());
        known.reserve_exact(entries.len());
        known.extend(entries.iter().take(MAX_LABELS).filter_map(|entry| self.gatherer.label(entry)));
        known.into()
    }

    fn connection_secret(&mut self) {
        let Some(written) = self.resource.node.at(&["spec", "writeConnectionSecretToRef"]) else { return };
        let Some(name) = written.get("name").and_then(|it| self.gatherer.mention(it)) else { return };
        let namespace = written.get("namespace").map(|it| self.gatherer.text_of(it).map(Box::from));
        if namespace != Some(None) && self.gatherer.knows_namespace(self.resource) {
            let digest = digest((namespace.flatten().or(self.object.namespace.clone()), &name));
            self.holdings.push(Holding { sort: Held::ConnectionSecret, digest, place: name.clone() });
        }
        self.others.push(possible(SECRET, name));
    }
}

fn possible(kind: &str, name: Mention) -> Object {
    Object { kind: kind.into(), name, ..Object::default() }
}

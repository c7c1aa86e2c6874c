//! What a managed resource refers to and holds, and the values that rules compare.

use std::sync::Arc;

use fineprint_doc::{Arena, Entry, Node};
use fineprint_schema::Schema;

use super::{Gathering, MAX_MEMBERS, SECRET};
use crate::catalog::CatalogError;
use crate::index::object::{Held, Holding, Mention, Relation, Subject, Value, Wanted, digest, family, field_digest};
use crate::judge::linked_values;
use crate::pack::{Check, Segment};
use crate::platform::{EXTERNAL_NAME, allows, is_reference, is_twin_of, stem};

const PARAMETERS: [&str; 2] = ["forProvider", "initProvider"];

impl<'a> Gathering<'_, 'a> {
    pub(super) fn managed(&mut self, arena: &'a Arena) -> Result<(), CatalogError> {
        let (resource, catalog) = (self.resource, self.gatherer.catalog);
        let Some(spec) = resource.node.get("spec") else { return Ok(()) };
        let definition = catalog.definition(&resource.kind_name)?;
        let schema = definition.as_ref().and_then(|it| it.version(resource.version()));
        if schema.is_some_and(|it| !it.namespaced) {
            self.object.namespace = None;
        }
        let mut values = Vec::new();
        for (key, parameters) in PARAMETERS.into_iter().filter_map(|key| Some((key, spec.get(key)?))) {
            self.block((key, parameters), &|| schema?.root.property("spec")?.property(key), 0);
            let lengths = parameters.entries().iter().fold(0u64, |all, entry| all | 1 << (entry.key.len() % 64));
            let may_have = |key: &str| parameters.is_unknown() || lengths & 1 << (key.len() % 64) != 0;
            for path in catalog.linked_paths().iter().filter(|path| path.keys().next().is_none_or(may_have)) {
                visit(parameters, &path.segments, &mut |node| {
                    let mention = self.gatherer.mention(node).unwrap_or_default();
                    values.push(Value { path: Arc::clone(path), mention });
                });
            }
        }
        self.object.values = if values.len() > MAX_MEMBERS { Box::default() } else { values.into() };
        if (1..MAX_MEMBERS).contains(&self.references.len()) {
            self.object.subjects = self.subjects(arena).into();
        }
        self.provider_config(spec);
        self.external_name(spec);
        Ok(())
    }

    /// Most blocks have no reference, so `schema` is only looked up for one.
    fn block<'s>(&mut self, (name, block): (&str, &Node<'_>), schema: &dyn Fn() -> Option<&'s Schema>, field: u64) {
        block.items().iter().for_each(|item| self.block((name, item), schema, field));
        for entry in block.entries().iter().filter(|entry| entry.value.is_map() || entry.value.is_list()) {
            let (own, field) = (|| schema()?.element().property(entry.key), field_digest(field, entry.key));
            if !is_reference(entry.key) {
                self.block((entry.key, &entry.value), &own, field);
                continue;
            }
            match own() {
                Some(_) if entry.key.ends_with("SecretRef") => self.secret(&entry.value),
                Some(own) if !is_settled(block, entry, own) && !self.gatherer.is_open(name) => {
                    let first = self.references.len();
                    self.reference(entry, &self.kind_of(own).unwrap_or_default());
                    self.references[first..].iter_mut().for_each(|reference| reference.field = field);
                }
                _ => {}
            }
        }
    }

    /// Upjet names a kind with the first part of its group, unless that is the referrer's own.
    fn kind_of(&self, schema: &Schema) -> Option<String> {
        let named = schema.notes.as_ref()?.reference.as_ref().filter(|it| !it.varies)?;
        let group = &*self.resource.kind_name.group;
        let Some((kind, service)) = named.kind.split_once('.') else { return Some([&named.kind, ".", group].concat()) };
        let rest = if family(group) == group { group } else { group.split_once('.')?.1 };
        Some(if rest.split('.').next() == Some(service) {
            [kind, ".", rest].concat()
        } else {
            [&named.kind, ".", rest].concat()
        })
    }

    fn reference(&mut self, entry: &Entry<'_>, kind: &str) {
        let is_required = |it: &&Node<'_>| {
            it.get("policy").is_none_or(|it| {
                !it.is_unknown() && it.get("resolution").is_none_or(|it| it.as_str() == Some("Required"))
            })
        };
        for own in std::iter::once(&entry.value).chain(entry.value.items()).filter(is_required) {
            let (place, labels) = (Mention::new("", entry.key_span), self.labels(own.get("matchLabels")));
            if own.flag("matchControllerRef") {
                self.refer_to(Relation::Parameter, kind, Wanted::Sibling(place, labels), own);
            } else if !kind.is_empty() && !labels.is_empty() {
                self.refer_to(Relation::Parameter, kind, Wanted::Labels(place, labels), own);
            } else if !kind.is_empty() {
                self.refer(Relation::Parameter, kind, own, "name");
            }
        }
    }

    fn secret(&mut self, written: &Node<'_>) {
        for own in std::iter::once(written).chain(written.items()) {
            // The provider writes the password that it generates there.
            let is_written = self.resource.node.at(&["spec", "forProvider", "autoGeneratePassword"]).is_some();
            let key = own.get("key").and_then(|it| self.gatherer.mention(it));
            if !is_written && let Some(reference) = self.refer(Relation::Data, SECRET, own, "name") {
                reference.members = key.into_iter().collect();
            }
        }
    }

    /// That of the name `default` is mostly installed with the provider.
    fn provider_config(&mut self, spec: &Node<'_>) {
        let Some(written) = spec.get("providerConfigRef").filter(|it| it.text("name") != Some("default")) else {
            return;
        };
        let family = family(&self.resource.kind_name.group);
        let kind = match written.get("kind") {
            Some(kind) => kind.as_str(),
            None => Some("ProviderConfig").filter(|_| !self.resource.kind_name.group.contains(".m.")),
        };
        let Some(kind) = kind else { return };
        if let Some(reference) = self.refer(Relation::Typed, &[kind, ".", family].concat(), written, "name") {
            reference.namespace.take_if(|_| kind != "ProviderConfig");
        }
    }

    /// A name may be unique only within its account, its region or its parent, so all that may say those must agree.
    fn external_name(&mut self, spec: &Node<'_>) {
        let written = self.resource.node.at(&["metadata", "annotations", EXTERNAL_NAME]);
        let Some(name) = written.and_then(|it| self.gatherer.mention(it)) else { return };
        let policies = spec.get("managementPolicies");
        let parameters = PARAMETERS.into_iter().filter_map(|key| spec.get(key)).flat_map(Node::entries);
        let is_scope = |it: &&Entry<'_>| {
            it.key != "description" && (is_reference(it.key) || it.value.as_str().is_some() || it.value.is_unknown())
        };
        let account = spec.entry("providerConfigRef").filter(|it| it.value.text("name") != Some("default"));
        let scopes: Vec<_> = parameters.filter(is_scope).chain(account).collect();
        let only_observes =
            !(allows(policies, "Create") || allows(policies, "Update")) || spec.get("managementPolicy").is_some();
        // A namespaced configuration of one name may be of another account in each namespace.
        let is_local =
            spec.at(&["providerConfigRef", "kind"]).is_some_and(|it| it.as_str() != Some("ClusterProviderConfig"));
        if !only_observes && !scopes.iter().any(|it| it.value.holds_unknown()) {
            let scope = scopes.iter().fold(0, |all: u64, it| all ^ digest((it.key, it.value.canonical())));
            let digest = digest((&self.object.kind, &name, scope, self.object.namespace.as_ref().filter(|_| is_local)));
            self.holdings.push(Holding { sort: Held::ExternalName, digest, place: name });
        }
    }

    fn subjects(&self, arena: &'a Arena) -> Vec<Subject> {
        let mut subjects = Vec::new();
        let packs = self.gatherer.catalog.packs_for(&self.resource.kind_name, self.resource.version());
        for pack in packs.iter().filter(|pack| !pack.is_derived()) {
            for (index, rule) in pack.rules.iter().enumerate().filter(|(_, it)| matches!(it.check, Check::Linked(_))) {
                let mentions =
                    linked_values(self.resource, rule, arena).into_iter().filter_map(|it| self.gatherer.mention(&it));
                subjects.extend(mentions.map(|mention| Subject { pack: Arc::clone(pack), rule: index, mention }));
            }
        }
        subjects
    }
}

/// Crossplane resolves nothing for a field that has its value, and no selector beside a reference.
fn is_settled(block: &Node<'_>, twin: &Entry<'_>, schema: &Schema) -> bool {
    let named = schema.notes.as_ref().and_then(|it| it.reference.as_ref()?.field.as_deref());
    let (own, is_selector) = (stem(twin.key.trim_end_matches("Selector")), twin.key.ends_with("Selector"));
    let settles = |it: &&Entry<'_>| {
        Some(it.key) == named
            || (stem(it.key) == own && it.key != twin.key && (is_selector || is_twin_of(twin.key, it.key)))
    };
    block.entries().iter().filter(settles).any(|it| !it.value.is_null() && it.value.as_str() != Some(""))
}

/// Each scalar that a rule's path leads to, and each unknown value on the way.
fn visit(node: &Node<'_>, segments: &[Segment], found: &mut dyn FnMut(&Node<'_>)) {
    match segments {
        _ if node.is_list() => node.items().iter().for_each(|item| visit(item, segments, found)),
        _ if node.is_unknown() => found(node),
        [] => found(node),
        [Segment::Key(key), rest @ ..] => node.get(key).into_iter().for_each(|inner| visit(inner, rest, found)),
        [Segment::Items, rest @ ..] => visit(node, rest, found),
        [Segment::Values, rest @ ..] => node.entries().iter().for_each(|entry| visit(&entry.value, rest, found)),
    }
}

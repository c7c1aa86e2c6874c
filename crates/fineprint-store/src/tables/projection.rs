//! A kind's schema as some releases have it. Where they differ, it takes what any of them takes.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use fineprint_doc::Literal;
use fineprint_schema::{Bound, Limits, ListType, Reference, Schema, SchemaVersion, Standing, Type, Validator};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::window::Window;
use super::{Fact, Field, ITEMS, Releases, Tables, UNPACKS, VALUES};
use crate::QuickMap;

/// They are over half of a managed resource's schema.
const SELDOM_WRITTEN: [&str; 2] = ["status", "initProvider"];

/// The schemas that are made already and still in use. Kinds repeat most of theirs.
#[derive(Default)]
pub(crate) struct Projected(Mutex<QuickMap<Key, (Weak<Schema>, Demand)>>);

/// A field's facts and block, the releases in use and all that have it, and the window where that is narrower.
type Key = (u32, u32, Releases, Releases, Option<(&'static str, Releases)>);

/// The releases whose schemas require a field, and those that demand it as a parameter or so.
#[derive(Clone, Copy)]
struct Demand {
    required: Releases,
    either: Releases,
}

#[derive(Clone)]
pub(super) struct Projection {
    tables: Tables,
    window: Arc<Window>,
    projected: Arc<Projected>,
}

/// The facts of one field, and the releases in use that have it.
struct Facts(Vec<Fact<'static>>, Releases);

impl Projection {
    pub(super) fn new(tables: Tables, window: Window, projected: &Arc<Projected>) -> Self {
        Self { tables, window: Arc::new(window), projected: Arc::clone(projected) }
    }

    pub(super) fn version(&self, field: &Field) -> Option<SchemaVersion> {
        let (presence, facts) = self.tables.facts(field);
        let facts = Facts(facts, Some(presence & self.window.releases).filter(|it| *it != 0)?);
        let standing = self.window.standing;
        let validator = self.window.validator();
        // A program that names no release gets the latest.
        let is_deprecated = match validator {
            Validator::Pulumi => facts.at_last("deprecated"),
            _ => standing == Standing::Pinned && facts.always("deprecated"),
        };
        Some(SchemaVersion {
            standing,
            // Only a kind that is surely cluster-scoped is faulted for that.
            namespaced: facts.ever("namespaced"),
            has_status: facts.ever("status"),
            deprecation: is_deprecated.then(String::new).or_else(|| self.window.end_of(presence & self.window.all)),
            minors: self.window.minors,
            source: Some(self.window.description().into()),
            ..SchemaVersion::new(self.build(field, &facts, presence & self.window.all), validator)
        })
    }

    /// `used` are the releases in use that have the field.
    fn shared(&self, field: &Field, used: Releases, all: Releases) -> (Arc<Schema>, Demand) {
        // Only a narrower window tells of other releases.
        let key = (field.facts, field.block, used, all, (used != all).then(|| self.window.identity()));
        let known = || self.projected.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = known().get(&key).and_then(|(schema, demand)| Some((schema.upgrade()?, *demand))) {
            return found;
        }
        let facts = Facts(self.tables.facts(field).1, used);
        let required = facts.releases("required");
        let demand = Demand { required, either: required | facts.releases("parameter") };
        let mut schema = self.build(field, &facts, all);
        facts.add_notes(&mut schema);
        let (schema, mut known) = (Arc::new(schema), known());
        if known.len() == known.capacity() {
            known.retain(|_, (schema, _)| schema.strong_count() > 0);
            let room = known.len() + 1;
            known.reserve(room);
        }
        known.insert(key, (Arc::downgrade(&schema), demand));
        (schema, demand)
    }

    /// Whether its holder needs nothing of it but its name.
    fn is_plain(&self, field: &Field) -> bool {
        !self.tables.facts(field).1.iter().any(|fact| matches!(fact.key, "required" | "parameter" | "default"))
    }

    /// `all` are the releases that have the field, in use or not.
    fn build(&self, field: &Field, facts: &Facts, all: Releases) -> Schema {
        let mut schema = facts.schema(self.window.minors.is_some());
        // Kubernetes' documents call much required that its server does without, and a pack knows better.
        let is_described = schema.type_name().is_some_and(|name| self.tables.has_rules(name));
        let block = self.tables.block(field);
        schema.properties.reserve(block.len());
        for inner in block {
            let (name, presence) = (self.tables.name(&inner), self.tables.presence(&inner));
            let used = presence & facts.1;
            if used == 0 {
                let elsewhere = self.window.elsewhere(presence & all);
                schema.notes.get_or_insert_default().other_fields.push((name.into(), elsewhere.into()));
                continue;
            }
            if used != facts.1 {
                schema.notes.get_or_insert_default().unsteady_fields.push(name.into());
            }
            if SELDOM_WRITTEN.contains(&name) && self.is_plain(&inner) {
                let projection = self.clone();
                schema.properties.defer(name, move || projection.shared(&inner, used, presence & all).0);
                continue;
            }
            let (inner, Demand { required, either }) = self.shared(&inner, used, presence & all);
            if either == facts.1 && !is_described {
                if required == facts.1 {
                    &mut schema.required
                } else {
                    &mut schema.notes.get_or_insert_default().parameters
                }
                .push(name.into());
            }
            match name {
                ITEMS => schema.items = Some(inner),
                VALUES => schema.values = Some(inner),
                _ => schema.set_property(name, inner),
            }
        }
        schema
    }
}

impl Facts {
    fn schema(&self, is_of_kubernetes: bool) -> Schema {
        let kinds = self.in_use().filter_map(|fact| Type::named(fact.key));
        let mut schema = Schema::of(kinds.reduce(Type::or).unwrap_or_default());
        if self.0.iter().all(|fact| Type::named(fact.key).is_some() || matches!(fact.key, "required" | "parameter")) {
            return schema;
        }
        (schema.nullable, schema.preserve_unknown) = (self.ever("nullable"), self.ever("open"));
        schema.embedded = self.always("embedded");
        schema.list_type = self.value("keys").map_or(ListType::Atomic, ListType::Map);
        if self.always("set") {
            schema.list_type = ListType::Set;
        }
        schema.default = self.value::<Json>("default").map(|it| Box::new(Literal::from(&it)));
        schema.limits = self.limits(is_of_kubernetes).map(Box::new);
        let newest =
            |key| self.in_use().filter(|it| it.key == key).max_by_key(|it| it.releases & self.1).map(Fact::parsed);
        if let Some(name) = newest("type") {
            schema.notes.get_or_insert_default().type_name = Some(name);
        }
        if let Some(kind) = newest("names") {
            let bare = |kind: &str| kind.split('.').next().map(str::to_owned);
            let varies =
                self.in_use().any(|it| it.key == "names" && bare(&it.parsed::<String>()) != bare(Box::as_ref(&kind)));
            schema.notes.get_or_insert_default().reference = Some(Reference { kind, field: newest("sets"), varies });
        }
        schema
    }

    /// Those on a Pulumi type's field.
    fn add_notes(&self, schema: &mut Schema) {
        let (is_output, is_secret, is_deprecated) =
            (self.always("output"), self.ever("secret"), self.at_last("deprecated"));
        if is_output || is_secret || is_deprecated {
            let notes = schema.notes.get_or_insert_default();
            (notes.output, notes.secret, notes.deprecation) = (is_output, is_secret, is_deprecated.then(Box::default));
        }
    }

    fn limits(&self, is_of_kubernetes: bool) -> Option<Limits> {
        let bound = |key, exclusive| self.value(key).map(|value| Bound { value, exclusive });
        let size = |min, max| fineprint_schema::Size { min: self.value(min), max: self.value(max) };
        let mut limits = Limits {
            format: self.value("format"),
            pattern: self.value("pattern"),
            minimum: bound("min", false).or(bound("above", true)),
            maximum: bound("max", false).or(bound("below", true)),
            length: size("minLength", "maxLength"),
            items: size("minItems", "maxItems"),
            properties: size("minFields", "maxFields"),
            ..Limits::default()
        };
        // Some releases of Kubernetes leave a list of values out of their documents, and hold to it all the same.
        let is_listed = self.always("enum");
        let counts = |fact: &&Fact<'_>| if is_listed { fact.releases & self.1 != 0 } else { is_of_kubernetes };
        for value in self.0.iter().filter(|it| it.key == "enum").filter(counts).flat_map(Fact::parsed::<Vec<Json>>) {
            let value = Literal::from(&value);
            if !limits.allowed.contains(&value) {
                limits.allowed.push(value);
            }
        }
        let is_limit = |fact: &Fact<'_>| {
            !fact.value.is_empty() && !matches!(fact.key, "default" | "keys" | "names" | "sets" | "token" | "type")
        };
        (self.in_use().any(is_limit) || !limits.allowed.is_empty()).then_some(limits)
    }

    fn in_use(&self) -> impl Iterator<Item = &Fact<'static>> {
        self.0.iter().filter(|fact| fact.releases & self.1 != 0)
    }

    fn releases(&self, key: &str) -> Releases {
        self.0.iter().filter(|fact| fact.key == key).fold(0, |all, fact| all | fact.releases) & self.1
    }

    fn ever(&self, key: &str) -> bool {
        self.releases(key) != 0
    }

    fn always(&self, key: &str) -> bool {
        self.releases(key) == self.1
    }

    fn at_last(&self, key: &str) -> bool {
        self.releases(key) >> self.1.ilog2() == 1
    }

    /// Where all agree on it.
    fn value<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.0.iter().find(|fact| fact.key == key && fact.releases & self.1 == self.1).map(Fact::parsed)
    }
}

impl Fact<'_> {
    fn parsed<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(self.value).expect(UNPACKS)
    }
}

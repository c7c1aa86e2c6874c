//! The catalog of a run: its sources in their order, each kind read once.

mod directory;
mod rules;
mod types;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use fineprint_core::pack::rule_names;
use fineprint_core::pack::{FieldPath, KindPattern, Pack};
use fineprint_core::{Absence, Api, Catalog, CatalogError, Pin};
use fineprint_doc::{RuleId, suggest, words};
use fineprint_schema::{Definition, Detail, KindName, SchemaVersion, Standing};

use crate::tables::{KubernetesVersion, Projected};
use crate::{BuiltIn, Error, Memo, Schemas};

/// A server may be asked about any number of kinds that do not exist, and no catalog has this many.
const MAX_REMEMBERED_KINDS: usize = 20_000;

/// Somewhere to look for a kind's schema.
pub trait SchemaSource: Send + Sync {
    /// All that it has on the kind, the weightiest first.
    fn definitions(&self, name: &KindName, detail: Detail) -> Result<Vec<Definition>, Error>;

    /// The kinds that it is known to have.
    fn names(&self) -> Vec<KindName>;

    /// The versions that it serves of a kind. A source may know them for less than their schemas cost.
    fn versions(&self, name: &KindName) -> Result<Vec<String>, Error> {
        Ok(self.definitions(name, Detail::Lean)?.into_iter().flat_map(version_names).collect())
    }

    /// The tokens of its types, as their packages spell them.
    fn type_tokens(&self) -> Result<Vec<String>, Error> {
        Ok(Vec::new())
    }

    /// Whether its order means nothing, so that two definitions of a version are alternatives.
    fn is_unranked(&self) -> bool {
        false
    }
}

/// Schemas and rules, loaded as they are asked for.
pub struct Store {
    /// In their order of precedence. The field tables come after them.
    sources: Vec<Arc<dyn SchemaSource>>,
    built_in: Option<BuiltIn>,
    /// The first of the sources, if it is the project's files.
    own: Option<Arc<Schemas>>,
    /// What the project says of the releases that it uses.
    pins: Vec<Pin>,
    projected: Arc<Projected>,
    packs: Vec<Arc<Pack>>,
    /// The built-in packs for every managed resource.
    managed: OnceLock<Vec<Arc<Pack>>>,
    /// The built-in packs that serve many kinds, or both scopes of one. A derived one is named with those that it is fitted to.
    unpacked: Memo<str, Arc<Pack>>,
    types: types::Types,
    catalogues: Memo<str, Option<&'static str>>,
    linked_paths: OnceLock<Vec<Arc<FieldPath>>>,
    names: OnceLock<BTreeSet<KindName>>,
    given_names: OnceLock<BTreeSet<KindName>>,
    curated_rule_names: OnceLock<BTreeSet<RuleId>>,
    detail: Detail,
    definitions: Memo<KindName, Result<Option<Arc<Definition>>, CatalogError>>,
    rules: Memo<KindName, Arc<rules::Rules>>,
    /// By kind and version.
    absences: Memo<(KindName, String), Option<Absence>>,
}

impl Store {
    pub fn new(
        sources: Vec<Arc<dyn SchemaSource>>,
        built_in: Option<BuiltIn>,
        packs: Vec<Arc<Pack>>,
        detail: Detail,
    ) -> Self {
        Self {
            sources,
            built_in,
            own: None,
            pins: Vec::new(),
            projected: Arc::default(),
            packs,
            managed: OnceLock::new(),
            unpacked: Memo::of_at_most(MAX_REMEMBERED_KINDS),
            types: types::Types::default(),
            catalogues: Memo::of_at_most(MAX_REMEMBERED_KINDS),
            linked_paths: OnceLock::new(),
            names: OnceLock::new(),
            given_names: OnceLock::new(),
            curated_rule_names: OnceLock::new(),
            detail,
            definitions: Memo::of_at_most(MAX_REMEMBERED_KINDS),
            rules: Memo::of_at_most(MAX_REMEMBERED_KINDS),
            absences: Memo::of_at_most(MAX_REMEMBERED_KINDS),
        }
    }

    /// The same catalog, with what a project's own files define and pin.
    pub fn with_own(&self, own: Arc<Schemas>) -> Self {
        let pins = [self.pins.clone(), own.pins()].concat();
        let sources = std::iter::once(Arc::clone(&own) as _).chain(self.sources.iter().cloned()).collect();
        Self { pins, own: Some(own), ..Self::new(sources, self.built_in, self.packs.clone(), self.detail) }
            .remembering(self.rules.capacity, self.definitions.capacity)
    }

    /// The same catalog, for clusters of one release.
    pub fn for_kubernetes(mut self, version: Option<KubernetesVersion>) -> Self {
        self.pins.extend(version.map(KubernetesVersion::pin));
        self
    }

    /// The same catalog, keeping the rules and the schemas of at most so many kinds. Others are read again when met.
    pub fn remembering(mut self, rules: usize, schemas: usize) -> Self {
        (self.rules.capacity, self.unpacked.capacity, self.definitions.capacity) = (rules, rules, schemas);
        self
    }

    /// Every kind that has a schema or a rule.
    pub fn names(&self) -> &BTreeSet<KindName> {
        let built_in = self.built_in.iter().flat_map(BuiltIn::names);
        self.names.get_or_init(|| self.given_names().iter().cloned().chain(built_in).collect())
    }

    /// Whether the kind has rules of its own, or a schema that the user gave.
    pub fn is_more_than_a_table(&self, name: &KindName) -> bool {
        self.given_names().contains(name)
            || self.built_in.is_some_and(|built_in| built_in.aimed_at(name).next().is_some())
    }

    fn given_names(&self) -> &BTreeSet<KindName> {
        let targets = self.packs.iter().flat_map(|pack| &pack.targets).map(|target| target.name.clone());
        self.given_names.get_or_init(|| self.sources.iter().flat_map(|source| source.names()).chain(targets).collect())
    }

    /// The project's XRDs and Compositions.
    pub fn all_apis(&self) -> Vec<Arc<Api>> {
        self.own.iter().flat_map(|own| own.apis(None)).collect()
    }

    pub fn all_packs(&self) -> Vec<Arc<Pack>> {
        self.built_in.iter().flat_map(BuiltIn::all_packs).chain(self.packs.iter().cloned()).collect()
    }

    /// All but the built-in derived packs.
    pub fn written_packs(&self) -> Vec<Arc<Pack>> {
        self.built_in.iter().flat_map(BuiltIn::curated_packs).chain(self.packs.iter().cloned()).collect()
    }

    /// Says so if no rule has this name. It is only a doubt: another run may have its pack.
    pub fn doubt_on_rule(&self, name: &str) -> Option<String> {
        // Derived rules have no names of their own, and most names are found before anything is unpacked.
        let given = || self.packs.iter().flat_map(|pack| pack.rules()).map(|rule| &rule.id);
        let curated = || std::iter::once_with(|| self.curated_rule_names()).flatten();
        let known = || rule_names::all().chain(given().chain(curated()).map(RuleId::as_str));
        (name != "*" && !known().any(|known| known == name)).then(|| {
            let meant = suggest(name, known()).map(|meant| format!("; did you mean `{}`?", meant.name));
            format!("no rule of this run is named {}{}", words::code(name), meant.unwrap_or_default())
        })
    }

    fn curated_rule_names(&self) -> &BTreeSet<RuleId> {
        self.curated_rule_names.get_or_init(|| {
            let packs: Vec<_> = self.built_in.iter().flat_map(BuiltIn::curated_packs).collect();
            packs.iter().flat_map(|pack| pack.rules()).map(|rule| rule.id.clone()).collect()
        })
    }

    /// The first source that has the kind replaces the rest. But a CRD among the checked files may be an old copy, so it
    /// is only an alternative to the next, where that may be newer.
    fn look_up(&self, name: &KindName) -> Result<Option<Definition>, Error> {
        let mut copies: Option<Definition> = None;
        for source in &self.sources {
            let join = |mut first: Definition, mut second: Definition| {
                second.versions.retain(|(version, _)| source.is_unranked() || first.version(version).is_none());
                first.versions.append(&mut second.versions);
                first
            };
            let Some(mut found) = source.definitions(name, self.detail)?.into_iter().reduce(join) else { continue };
            let is_copy = found.versions.iter().all(|(_, it)| it.standing == Standing::Found && !it.is_composite);
            match copies.take() {
                Some(own) if !found.may_be_newer_than(&own) => return Ok(Some(own)),
                copies => found.versions.extend(copies.into_iter().flat_map(|copies| copies.versions)),
            }
            if !is_copy {
                return Ok(Some(found));
            }
            copies = Some(found);
        }
        let built_in = self.built_in_table(name);
        let Some(mut copies) = copies else { return Ok(built_in) };
        let mut versions = built_in.map(|it| it.versions).unwrap_or_default();
        copies.versions.retain(|(_, copy)| versions.is_empty() || !copy.is_abridged());
        // Nothing shows that a copy is out of date but a pin, or a version that it lacks.
        versions.retain(|(version, it)| it.standing == Standing::Pinned || copies.version(version).is_none());
        copies.versions.append(&mut versions);
        Ok(Some(copies))
    }

    fn built_in_table(&self, name: &KindName) -> Option<Definition> {
        let (built_in, pins) = (self.built_in?, &self.pins);
        let written = built_in.written_table(name);
        let Some(mut definition) = built_in.tables().definition(name, pins, &self.projected) else {
            return written.filter(|_| built_in.tables().versions(name).is_empty());
        };
        for (version, schema) in &mut definition.versions {
            if let Some(described) = written.as_ref().and_then(|written| written.version(version)) {
                Arc::make_mut(schema).root.take_notes_from(&described.root);
            }
        }
        Some(definition)
    }

    /// The groups whose built-in schemas depend on `pins`.
    pub fn groups_pinned_by(&self, pins: &[Pin]) -> Vec<&'static str> {
        self.built_in.iter().flat_map(|it| it.tables().groups_pinned_by(pins)).collect()
    }
}

pub(crate) fn version_names(definition: Definition) -> impl Iterator<Item = String> {
    definition.versions.into_iter().map(|(version, _)| version)
}

impl Catalog for Store {
    fn below(&self) -> Option<&dyn Catalog> {
        None
    }

    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        let look_up = || self.look_up(name).map(|found| found.map(Arc::new)).map_err(|it| CatalogError(it.to_string()));
        self.definitions.get(name, look_up)
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        self.rules(name).packs.clone()
    }

    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        self.rules(name)
            .fitting(version, |pack| pack.fits(name, version, &|field| self.has_field(name, version, field)))
    }

    fn given_pack(&self, name: &str) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.name == name)
    }

    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.types.packs(name, self)
    }

    fn catalogue(&self, name: &str) -> Option<&str> {
        self.catalogues.get(name, || self.built_in?.catalogue(name))
    }

    fn schema_of_type(&self, name: &str) -> Option<Arc<SchemaVersion>> {
        self.types.schema(name, self)
    }

    fn kinds_in(&self, group: &str) -> Vec<String> {
        let from_group = self.given_names().range(KindName::new(group, "")..);
        let given = from_group.take_while(|name| name.group == group).map(|name| name.kind.as_str());
        let built_in = self.built_in.iter().flat_map(|built_in| built_in.kinds_in(group)).map(|kind| kind as &str);
        given.chain(built_in).map(str::to_owned).collect()
    }

    fn tokens_of(&self, package: &str) -> Vec<String> {
        self.built_in.iter().flat_map(|it| it.tables().tokens(package)).collect()
    }

    fn absence(&self, name: &KindName, version: &str) -> Option<Absence> {
        let key = (name.clone(), version.to_owned());
        self.absences.get(&key, || self.built_in?.tables().absence(name, version, &self.pins))
    }

    fn apis(&self, group: &str) -> Vec<Arc<Api>> {
        self.own.iter().flat_map(|own| own.apis(Some(group))).collect()
    }

    fn linked_paths(&self) -> &[Arc<FieldPath>] {
        self.linked_paths.get_or_init(|| {
            let given = self.packs.iter().flat_map(|pack| pack.linked_paths()).map(ToString::to_string);
            let all: BTreeSet<_> =
                self.built_in.iter().flat_map(BuiltIn::linked_paths).map(str::to_owned).chain(given).collect();
            all.iter().filter_map(|path| FieldPath::parse(path).ok()).map(Arc::new).collect()
        })
    }

    fn kinds_matching(&self, pattern: &KindPattern) -> Vec<KindName> {
        self.names().iter().filter(|name| pattern.matches(name)).cloned().collect()
    }

    fn kubernetes_minor(&self) -> Option<u32> {
        KubernetesVersion::among(&self.pins).map(|version| version.minor)
    }

    fn has_built_in_checks(&self) -> bool {
        self.built_in.is_some()
    }
}

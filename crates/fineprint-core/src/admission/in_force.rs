//! The rules at one moment: the program's own, and the cluster's packs, XRDs and Compositions.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use fineprint_doc::{Arena, Node, SourceFile};
use fineprint_schema::{Definition, Detail, KindName, definitions};

use super::composed::as_written;
use crate::api::Api;
use crate::catalog::{Catalog, CatalogError};
use crate::grade::Mode;
use crate::pack::{FieldPath, Pack};

/// A server may be asked about any number of kinds that do not exist.
const MAX_REMEMBERED_FIELDS: usize = 20_000;

pub struct InForce {
    own: Arc<dyn Catalog + Send + Sync>,
    packs: Arc<ClusterPacks>,
    apis: Arc<ClusterApis>,
    /// So that a pattern with `hasField` does not need a schema for each review.
    fields: Mutex<HashMap<(KindName, String), bool>>,
}

#[derive(Default)]
struct ClusterPacks {
    by_kind: HashMap<KindName, Vec<Arc<Pack>>>,
    /// Those with a pattern, and those for every managed resource.
    wide: Vec<Arc<Pack>>,
    /// For the types that the cluster has a pack for, with the program's own.
    by_type: HashMap<String, Vec<Arc<Pack>>>,
    modes: HashMap<String, Mode>,
}

#[derive(Default)]
struct ClusterApis {
    by_group: HashMap<String, Vec<Arc<Api>>>,
    definitions: HashMap<KindName, Arc<Definition>>,
}

/// An XRD or a Composition of a cluster.
pub struct ClusterApi {
    api: Arc<Api>,
    definitions: Vec<Arc<Definition>>,
}

impl ClusterApi {
    /// `None` for one that cannot be read, whose claims are then admitted unchecked.
    pub fn of(object: &Node<'_>) -> Option<Self> {
        let name = [object.text("kind")?, object.at(&["metadata", "name"])?.as_str()?].join(" ");
        let api = Api::all_in(&SourceFile::new(name, as_written(object, &Arena::new())?)).pop()?;
        let definitions = if api.is_definition() { definitions(object, Detail::Lean).ok()? } else { Vec::new() };
        Some(Self { api: Arc::new(api), definitions: definitions.into_iter().map(Arc::new).collect() })
    }
}

impl InForce {
    pub fn new(own: Arc<dyn Catalog + Send + Sync>) -> Self {
        Self { own, packs: Arc::default(), apis: Arc::default(), fields: Mutex::default() }
    }

    pub fn with_packs<'p>(&self, all: impl Iterator<Item = &'p Arc<Pack>>) -> Self {
        let mut packs = ClusterPacks::default();
        for pack in all {
            packs.modes.extend(pack.terms.mode.map(|mode| (pack.name.clone(), mode)));
            if pack.for_managed || !pack.patterns.is_empty() {
                packs.wide.push(pack.clone());
                continue;
            }
            for kind in pack.targets.iter().map(|target| &target.name).collect::<BTreeSet<_>>() {
                packs.by_kind.entry(kind.clone()).or_default().push(pack.clone());
            }
            for name in &pack.types {
                let own = || self.own.packs_of_type(name).to_vec();
                packs.by_type.entry(name.clone()).or_insert_with(own).push(pack.clone());
            }
        }
        Self { packs: Arc::new(packs), apis: Arc::clone(&self.apis), ..Self::new(Arc::clone(&self.own)) }
    }

    pub fn with_apis<'a>(&self, all: impl Iterator<Item = &'a ClusterApi>) -> Self {
        let mut apis = ClusterApis::default();
        for ClusterApi { api, definitions } in all {
            apis.by_group.entry(api.composite.group.clone()).or_default().push(Arc::clone(api));
            apis.definitions.extend(definitions.iter().map(|it| (it.name.clone(), Arc::clone(it))));
        }
        Self { packs: Arc::clone(&self.packs), apis: Arc::new(apis), ..Self::new(Arc::clone(&self.own)) }
    }

    /// Whether one of the cluster's XRDs defines it, as a composite or a claim.
    pub fn is_composite(&self, kind: &KindName) -> bool {
        self.apis.definitions.contains_key(kind)
    }

    pub(super) fn mode_of(&self, pack: &str) -> Option<Mode> {
        self.packs.modes.get(pack).copied().or_else(|| self.own.given_pack(pack)?.terms.mode)
    }
}

impl Catalog for InForce {
    fn below(&self) -> Option<&dyn Catalog> {
        Some(&*self.own)
    }

    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.apis.definitions.get(name).map_or_else(|| self.own.definition(name), |it| Ok(Some(Arc::clone(it))))
    }

    fn packs(&self, name: &KindName) -> Vec<Arc<Pack>> {
        let (mut packs, ClusterPacks { wide, by_kind, .. }) = (self.own.packs(name), &*self.packs);
        // The built-in pack for every managed resource comes with the kinds that are known to be such.
        let is_managed = packs.iter().any(|pack| pack.for_managed);
        let wide = wide.iter().filter(|pack| if pack.for_managed { is_managed } else { pack.aims_at(name) });
        packs.extend(wide.chain(by_kind.get(name).into_iter().flatten()).cloned());
        packs
    }

    fn packs_of_type(&self, name: &str) -> &[Arc<Pack>] {
        self.packs.by_type.get(name).map_or_else(|| self.own.packs_of_type(name), Vec::as_slice)
    }

    fn kinds_matching(&self, pattern: &crate::pack::KindPattern) -> Vec<KindName> {
        let composites = self.apis.definitions.keys().filter(|name| pattern.matches(name)).cloned();
        composites.chain(self.own.kinds_matching(pattern)).collect()
    }

    fn apis(&self, group: &str) -> Vec<Arc<Api>> {
        self.apis.by_group.get(group).cloned().unwrap_or_default()
    }

    fn has_field(&self, name: &KindName, version: &str, field: &FieldPath) -> bool {
        let key = (name.clone(), format!("{version} {field}"));
        let known = || self.fields.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&has_it) = known().get(&key) {
            return has_it;
        }
        let has_it = match self.apis.definitions.get(name) {
            Some(definition) => definition.version(version).is_some_and(|it| crate::pack::has_field(it, field)),
            None => self.own.has_field(name, version, field),
        };
        let mut known = known();
        if known.len() >= MAX_REMEMBERED_FIELDS {
            known.clear();
        }
        known.insert(key, has_it);
        has_it
    }
}

//! What is kept of a file once its trees are gone: the facts that other files bear on, and its earlier state.

mod gather;
mod history;
pub(crate) mod object;

use std::cell::RefCell;
use std::sync::Arc;

use fineprint_doc::Span;
use fineprint_schema::text::may_define_kinds;
use fineprint_schema::{Definition, KindName, SchemaVersion};

pub(crate) use self::gather::Gatherer;
pub use self::history::History;
pub use self::object::Object;
use self::object::digest;
use crate::api::{Api, distance};
use crate::catalog::{Catalog, CatalogError};
use crate::pack::{FieldPath, Pack};
use crate::packages::may_name_one;
use crate::resource::Resource;

/// What one text defines and names, and what its check looked up.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// A digest of its CRDs, XRDs, Compositions and pins, if it has any.
    pub definitions: Option<u64>,
    pub(crate) names: Vec<Name>,
    pub objects: Vec<Object>,
    /// Its findings hold for as long as the kinds of these groups stay as they are.
    pub looked_up: Vec<GroupId>,
    /// A part of its check waits until what all the files define is known.
    pub is_deferred: bool,
}

/// A resource that stands alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Name {
    /// A digest of what identifies it in a cluster.
    pub identity: u64,
    pub span: Span,
}

/// A digest of an API group. Two that share one only cost a file a second check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(u64);

impl Facts {
    /// For a file that is rendered, or that others are rendered with. Its whole check waits until all `is_settled`, and
    /// any of its documents that parses may define a kind or pin a release.
    pub fn take_as_part_of_unit(&mut self, text: &str, is_settled: bool) {
        let may_define = may_define_kinds(text.as_bytes()) || Api::may_be_in(text) || may_name_one(text);
        (self.definitions, self.is_deferred) = (may_define.then(|| digest(text)), !is_settled);
    }

    pub(crate) fn define(&mut self, document: &str) {
        self.append(Self { definitions: Some(digest(document)), ..Self::default() });
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.definitions = self.definitions.into_iter().chain(later.definitions).reduce(u64::wrapping_add);
        self.is_deferred |= later.is_deferred;
        self.names.append(&mut later.names);
        self.objects.append(&mut later.objects);
        self.looked_up.append(&mut later.looked_up);
    }
}

impl Name {
    pub(crate) fn of(resource: &Resource<'_>) -> Option<Self> {
        let metadata =
            resource.node.get("metadata").filter(|_| resource.stands_alone() && resource.platform.is_in_cluster())?;
        let name = metadata.get("name").filter(|_| !metadata.get("namespace").is_some_and(|it| it.is_unknown()))?;
        Some(Self { identity: digest((&resource.kind_name, resource.namespace, resource.name?)), span: name.span })
    }
}

impl GroupId {
    pub fn of(group: &str) -> Self {
        Self(digest(group))
    }

    /// What stands for the files of all pipelines' steps. No group has such a name.
    pub fn of_step_files() -> Self {
        Self::of("step files")
    }

    /// What stands for all Compositions.
    pub fn of_compositions() -> Self {
        Self::of("all compositions")
    }
}

/// The catalog as one file sees it. It keeps a list of the groups whose schemas it is asked about.
pub(crate) struct Lookups<'c> {
    catalog: &'c dyn Catalog,
    file: &'c str,
    groups: RefCell<Vec<GroupId>>,
}

impl<'c> Lookups<'c> {
    pub(crate) fn new(catalog: &'c dyn Catalog, file: &'c str) -> Self {
        Self { catalog, file, groups: RefCell::default() }
    }

    pub(crate) fn into_groups(self) -> Vec<GroupId> {
        self.groups.into_inner()
    }
}

impl Catalog for Lookups<'_> {
    fn below(&self) -> Option<&dyn Catalog> {
        Some(self.catalog)
    }

    fn definition(&self, name: &KindName) -> Result<Option<Arc<Definition>>, CatalogError> {
        self.groups.borrow_mut().push(GroupId::of(&name.group));
        let Some(definition) = self.catalog.definition(name)? else { return Ok(None) };
        // Of several XRDs of one kind, that in the same file is the one that is meant.
        let is_own = |it: &&(String, Arc<SchemaVersion>)| it.1.is_composite && it.1.file.as_deref() == Some(self.file);
        let mut versions: Vec<_> = definition.versions.iter().filter(is_own).cloned().collect();
        // Otherwise the nearest is, of those that fit equally well.
        if versions.is_empty() && definition.versions.iter().filter(|it| it.1.is_composite).count() > 1 {
            versions.clone_from(&definition.versions);
            versions.sort_by_key(|(_, schema)| distance(schema.file.as_deref().unwrap_or_default(), self.file));
        }
        Ok(Some(if versions.is_empty() { definition } else { Arc::new(Definition { name: name.clone(), versions }) }))
    }

    fn packs_for(&self, name: &KindName, version: &str) -> Vec<Arc<Pack>> {
        self.catalog.packs_for(name, version)
    }

    fn has_field(&self, name: &KindName, version: &str, field: &FieldPath) -> bool {
        self.catalog.has_field(name, version, field)
    }

    fn apis(&self, group: &str) -> Vec<Arc<Api>> {
        self.groups.borrow_mut().push(GroupId::of(group));
        self.catalog.apis(group)
    }
}

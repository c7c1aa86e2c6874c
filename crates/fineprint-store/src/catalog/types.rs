//! The packs of types, and the schemas of Kubernetes' own.

use std::sync::{Arc, OnceLock};

use fineprint_core::Catalog;
use fineprint_core::pack::Pack;
use fineprint_schema::{Schema, SchemaVersion, Validator};

use super::Store;
use crate::{BuiltIn, QuickMap};

type Packs = Vec<Arc<Pack>>;

#[derive(Default)]
pub(super) struct Types {
    /// It has a cell for each type that has a pack. Every block asks, so this takes no lock.
    packs: OnceLock<QuickMap<Box<str>, OnceLock<Packs>>>,
    schemas: OnceLock<QuickMap<Box<str>, Schema>>,
}

impl Types {
    pub(super) fn packs(&self, name: &str, store: &Store) -> &[Arc<Pack>] {
        let cells = self.packs.get_or_init(|| {
            let built_in = store.built_in.iter().flat_map(BuiltIn::types).map(Box::from);
            let given = store.packs.iter().flat_map(|pack| &pack.types).map(|name| name.as_str().into());
            built_in.chain(given).map(|name| (name, OnceLock::new())).collect()
        });
        let Some(cell) = cells.get(name) else { return &[] };
        cell.get_or_init(|| {
            let given = store.packs.iter().filter(|pack| pack.types.iter().any(|it| it == name)).cloned();
            store.built_in.iter().flat_map(|it| it.packs_of_type(name)).chain(given).collect()
        })
    }

    /// Reads all of Kubernetes' kinds, so it is for testing packs alone.
    pub(super) fn schema(&self, name: &str, store: &Store) -> Option<Arc<SchemaVersion>> {
        let all = self.schemas.get_or_init(|| {
            let mut all = QuickMap::default();
            let kinds = store.built_in.iter().flat_map(|it| it.tables().kinds_of_kubernetes());
            for definition in kinds.filter_map(|kind| store.definition(&kind).ok()?) {
                definition.versions.iter().for_each(|(_, version)| gather(&version.root, &mut all));
            }
            all
        });
        let mut root = Schema { preserve_unknown: true, ..Schema::default() };
        root.set_property("spec", all.get(name)?.clone());
        Some(Arc::new(SchemaVersion::new(root, Validator::BuiltInKind)))
    }
}

fn gather(schema: &Schema, all: &mut QuickMap<Box<str>, Schema>) {
    if let Some(name) = schema.type_name().filter(|name| !all.contains_key(*name)) {
        all.insert(name.into(), schema.clone());
        schema.properties.iter().for_each(|(_, field)| gather(field.element(), all));
    }
}

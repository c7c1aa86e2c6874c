//! The fields that Kubernetes and Crossplane add to every kind.

use std::sync::{Arc, LazyLock};

use fineprint_doc::{Arena, Dialect, Span, parse};

use super::{Detail, openapi};
use crate::Schema;

static OBJECT_META: LazyLock<Schema> = LazyLock::new(|| load(include_str!("object-meta.yaml")));
static CROSSPLANE: LazyLock<Schema> = LazyLock::new(|| load(include_str!("crossplane.yaml")));

/// The schema of any object's `metadata`.
pub fn object_meta() -> &'static Schema {
    &OBJECT_META
}

/// A schema from `crossplane.yaml`.
pub(super) fn crossplane(name: &str) -> Arc<Schema> {
    Arc::clone(CROSSPLANE.properties.get(name).expect("crossplane.yaml has every name that the code asks for"))
}

/// Adds the properties of a schema from `crossplane.yaml`.
pub(super) fn extend(schema: &mut Schema, name: &str) {
    for (key, property) in crossplane(name).properties.iter() {
        schema.set_property(key, Arc::clone(property));
    }
}

fn load(text: &str) -> Schema {
    parse(text, Span::of(0..text.len()), Dialect::Yaml11, &Arena::new())
        .and_then(|document| openapi::read(&document.root, Detail::Described))
        .expect("the embedded schemas are valid")
}

/// Whether Crossplane adds a field of this name to some composites.
pub fn is_machinery(name: &str) -> bool {
    ["composite", "legacyComposite", "compositeStatus"].iter().any(|part| crossplane(part).property(name).is_some())
}

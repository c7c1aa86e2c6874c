//! Help with writing a manifest: the field under a cursor, and what may be written there.
//!
//! Text that is being typed is seldom valid YAML, so this reads its outline and never asks the parser.

mod completion;
mod kinds;
mod outline;
mod patches;
mod site;
mod values;

use std::sync::Arc;

use fineprint_doc::{Span, split};
use fineprint_schema::{KindName, Schema, SchemaVersion, Validator, object_meta};

pub use self::completion::{Choice, Completion, Sort, complete, respell};
pub use self::kinds::Directory;
use self::outline::{Outline, Slot};
use self::patches::PatchAtCursor;
use self::site::Site;
use crate::explain::{self, Explanation};
use crate::pack::{Pack, Rule};
use crate::{Catalog, CatalogError};

/// The field whose key or value a cursor is on.
pub struct Field {
    /// The key or the value.
    pub span: Span,
    /// From the resource's root.
    keys: Vec<String>,
    knowledge: Knowledge,
}

/// What a catalog has on one version of a kind.
#[derive(Default)]
struct Knowledge {
    schema_version: Option<Arc<SchemaVersion>>,
    packs: Vec<Arc<Pack>>,
}

/// The field of a resource at the byte `offset` of `text`, or the one that a patch's path there leads to.
pub fn field_at(text: &str, offset: usize, catalog: &dyn Catalog) -> Result<Option<Field>, CatalogError> {
    let outline = outline_at(text, offset);
    let Some((cursor, site)) = Site::of_cursor(&outline).filter(|(cursor, _)| !cursor.span.is_empty()) else {
        return Ok(None);
    };
    let own = match cursor.slot {
        Slot::Key(part) | Slot::Value(part) => outline.key(part),
        Slot::Bare if outline.key(cursor.holder).is_none() => None,
        Slot::Bare => return Ok(None),
    };
    if let (Slot::Value(_), Some(key @ ("fromFieldPath" | "toFieldPath"))) = (cursor.slot, own)
        && let Some(patch) = PatchAtCursor::at(&outline, cursor.holder)
    {
        let keys = patches::keys(outline.text(cursor.holder, key).unwrap_or_default());
        let keys = keys.into_iter().map(str::to_owned).collect();
        return Ok(Some(Field { span: cursor.span, keys, knowledge: patch.knowledge(key, catalog)? }));
    }
    let keys = site.keys.iter().copied().chain(own).map(str::to_owned).collect();
    Ok(Some(Field { span: cursor.span, keys, knowledge: Knowledge::of(site.kind.as_ref(), catalog)? }))
}

/// Whether a text that may be broken is meant to hold Kubernetes objects or a Pulumi program.
pub fn resembles_manifest(text: &str) -> bool {
    split(text).into_iter().any(|chunk| site::holds_resources(&Outline::read(text, chunk, None)))
}

fn outline_at(text: &str, offset: usize) -> Outline<'_> {
    let chunk = split(text).into_iter().rfind(|chunk| chunk.start as usize <= offset).unwrap_or_default();
    Outline::read(text, chunk, Some(offset))
}

impl Field {
    /// Its name and its fine print, unless nothing is known of it.
    pub fn explanation(&self) -> Option<(&str, Explanation<'_>)> {
        let keys: Vec<_> = self.keys.iter().map(String::as_str).collect();
        let knowledge = &self.knowledge;
        let explained = explain::explain(knowledge.schema_version.as_deref(), &knowledge.packs, &keys);
        let explanation = Explanation { schema: knowledge.schema(&keys), ..explained };
        let is_known = explanation.schema.is_some() || !explanation.constraints.is_empty();
        is_known.then_some((keys.last()?, explanation))
    }
}

impl Knowledge {
    fn of(kind: Option<&(KindName, &str)>, catalog: &dyn Catalog) -> Result<Self, CatalogError> {
        let Some((name, version)) = kind else { return Ok(Self::default()) };
        let mut schema_version = catalog.definition(name)?.and_then(|definition| definition.version(version).cloned());
        if name.is_pulumi() && schema_version.is_none() {
            // Its rules still start at its inputs, and not at `spec.forProvider`.
            schema_version = Some(Arc::new(SchemaVersion::new(Schema::default(), Validator::Pulumi)));
        }
        let mut packs = catalog.packs(name);
        packs.retain(|pack| pack.applies_to(name, version));
        Ok(Self { schema_version, packs })
    }

    fn schema(&self, keys: &[&str]) -> Option<&Schema> {
        let schema_version = self.schema_version.as_deref()?;
        match keys {
            // A CRD says next to nothing of it.
            ["metadata", below @ ..] if schema_version.validator == Validator::CustomResource => {
                explain::field_schema(object_meta(), below)
            }
            _ => explain::field_schema(&schema_version.root, keys),
        }
    }

    fn rules_about(&self, keys: &[&str]) -> Vec<&Rule> {
        explain::rules_about(self.schema_version.as_deref(), &self.packs, keys)
    }
}

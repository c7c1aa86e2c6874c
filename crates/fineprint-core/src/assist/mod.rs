//! Help with writing a manifest: the field under a cursor, and what may be written there.
//!
//! Text that is being typed is seldom valid YAML, so this reads its outline and never asks the parser.

mod completion;
mod kinds;
mod outline;
mod patches;
mod program;
mod site;
mod templated;
mod values;

use fineprint_doc::{Span, split};
use fineprint_schema::{KindName, Schema, Validator, object_meta};

pub use self::completion::{Choice, Completion, Sort, complete, respell};
pub use self::kinds::Directory;
use self::outline::{Outline, Slot};
use self::patches::PatchAtCursor;
use self::site::Site;
use crate::catalog::{Catalog, CatalogError};
use crate::explain::{self, Explanation, KindInfo};
use crate::grade::Grader;

/// The field whose key or value a cursor is on.
pub struct Field {
    /// The key or the value.
    pub span: Span,
    /// From the resource's root.
    keys: Vec<String>,
    kind_info: KindInfo,
}

/// The field of a resource at the byte `offset` of `text`, or the one that a patch's path there leads to.
pub fn field_at(text: &str, offset: usize, catalog: &dyn Catalog) -> Result<Option<Field>, CatalogError> {
    let Some(text) = templated::view(text, offset) else { return Ok(None) };
    let outline = outline_at(&text, offset);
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
        return Ok(Some(Field { span: cursor.span, keys, kind_info: patch.kind_info(key, catalog)? }));
    }
    let keys = site.keys.iter().copied().chain(own).map(str::to_owned).collect();
    Ok(Some(Field { span: cursor.span, keys, kind_info: KindInfo::of(site.kind.as_ref(), catalog)? }))
}

/// Whether a text that may be broken is meant to hold resources.
pub fn resembles_manifest(text: &str) -> bool {
    split(text).into_iter().any(|chunk| site::holds_resources(&Outline::read(text, chunk, None)))
}

fn outline_at(text: &str, offset: usize) -> Outline<'_> {
    let chunk = split(text).into_iter().rfind(|chunk| chunk.start as usize <= offset).unwrap_or_default();
    Outline::read(text, chunk, Some(offset))
}

impl Field {
    /// Its name and its fine print, unless nothing is known of it.
    pub fn explanation(&self, grader: &Grader<'_>) -> Option<(&str, Explanation<'_>)> {
        let keys: Vec<_> = self.keys.iter().map(String::as_str).collect();
        let kind_info = &self.kind_info;
        let explained = kind_info.explain(&keys, grader);
        let explanation = Explanation { schema: kind_info.field(&keys), ..explained };
        let is_known = explanation.schema.is_some() || !explanation.constraints.is_empty();
        is_known.then_some((keys.last()?, explanation))
    }
}

impl KindInfo {
    fn of(kind: Option<&(KindName, &str)>, catalog: &dyn Catalog) -> Result<Self, CatalogError> {
        let Some((name, version)) = kind else { return Ok(Self::default()) };
        let schema = catalog.definition(name)?.and_then(|definition| definition.version(version).cloned());
        Ok(Self::new(name, schema, catalog.packs_for(name, version), catalog))
    }

    fn field(&self, keys: &[&str]) -> Option<&Schema> {
        let schema_version = self.schema.as_deref()?;
        match keys {
            // A CRD says next to nothing of it.
            ["metadata", below @ ..] if schema_version.validator == Validator::CustomResource => {
                explain::field_schema(object_meta(), below)
            }
            _ => explain::field_schema(&schema_version.root, keys),
        }
    }
}

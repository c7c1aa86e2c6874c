//! The paths that a Composition's patches read and write.

use fineprint_schema::Schema;

use super::Knowledge;
use super::completion::{Choice, Sort};
use super::outline::{Outline, ROOT};
use super::site::kind_of;
use crate::explain::{self, block};
use crate::{Catalog, CatalogError};

/// The paths that go one field past the last dot of what is `typed` under `key` of `patch`.
pub(super) fn choices(
    outline: &Outline<'_>,
    patch: usize,
    key: &str,
    typed: &str,
    catalog: &dyn Catalog,
) -> Result<Vec<Choice>, CatalogError> {
    let kind = subject(outline, patch, key).and_then(|object| kind_of(outline, object));
    let knowledge = Knowledge::of(kind.as_ref(), catalog)?;
    let above = &typed[..typed.rfind('.').map_or(0, |dot| dot + 1)];
    let keys: Vec<_> = above.split_terminator('.').filter_map(|step| step.split('[').next()).collect();
    // A path names a list's item before the item's fields.
    let holder = knowledge.schema(&keys).filter(|holder| holder.items.is_some() == above.ends_with("]."));
    let choice = |name: &str, field: &Schema| Choice {
        detail: Some(explain::type_name(field)),
        description: field.description().map(str::to_owned),
        ..Choice::new(format!("{above}{name}"), Sort::Field)
    };
    Ok(holder.iter().flat_map(|holder| block(holder).properties.iter()).map(|(name, it)| choice(name, it)).collect())
}

/// The part that names the kind in which the path under `key` lies: the base, or the reference to the composite.
fn subject(outline: &Outline<'_>, holder: usize, key: &str) -> Option<usize> {
    let way = outline.way_to(holder);
    let (resource, patches, patch) = match way[..] {
        [.., resource, patches, patch, combine, _, _] if outline.key(combine) == Some("combine") => {
            (resource, patches, patch)
        }
        [.., resource, patches, patch] => (resource, patches, patch),
        _ => return None,
    };
    if outline.text(ROOT, "kind") != Some("Composition") || outline.key(patches) != Some("patches") {
        return None;
    }
    match (outline.text(patch, "type").unwrap_or("FromCompositeFieldPath"), key) {
        ("FromCompositeFieldPath" | "CombineFromComposite", "fromFieldPath")
        | ("ToCompositeFieldPath" | "CombineToComposite", "toFieldPath") => {
            outline.child(outline.child(ROOT, "spec")?, "compositeTypeRef")
        }
        (r#type, "toFieldPath") if r#type.contains("From") => outline.child(resource, "base"),
        (r#type, "fromFieldPath") if r#type.contains("To") => outline.child(resource, "base"),
        _ => None,
    }
}

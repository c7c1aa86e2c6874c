//! A Composition's patches: their types, the sets that they name, and the paths that they read and write.

use fineprint_schema::Schema;

use super::KindInfo;
use super::completion::{Choice, Sort};
use super::outline::{Outline, ROOT};
use super::site::kind_of;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::{DEFAULT_PATCH_TYPE, PatchStep, Side, parse_patch_path, patch_sides, patch_types};
use crate::explain::{self, block};

/// The patch that a cursor is in.
pub(super) struct PatchAtCursor<'o, 't> {
    outline: &'o Outline<'t>,
    /// The map with `resources` and `patchSets`.
    holder: usize,
    /// An item of one of those.
    owner: usize,
    patch: usize,
    /// The cursor is in one of the patch's `combine.variables`.
    in_variable: bool,
}

impl<'o, 't> PatchAtCursor<'o, 't> {
    pub(super) fn at(outline: &'o Outline<'t>, part: usize) -> Option<Self> {
        let way = outline.way_to(part);
        let in_variable = matches!(way[..], [.., combine, _, _] if outline.key(combine) == Some("combine"));
        let [.., holder, _, owner, patches, patch] = way[..way.len() - if in_variable { 3 } else { 0 }] else {
            return None;
        };
        let is_patch = outline.text(ROOT, "kind") == Some("Composition") && outline.key(patches) == Some("patches");
        is_patch.then_some(Self { outline, holder, owner, patch, in_variable })
    }

    /// What may stand under `key`, where `typed` stands so far.
    pub(super) fn choices(&self, key: &str, typed: &str, catalog: &dyn Catalog) -> Result<Vec<Choice>, CatalogError> {
        let names: Vec<_> = match key {
            "type" if !self.in_variable => patch_types().collect(),
            "patchSetName" => {
                self.outline.under(self.holder, "patchSets").filter_map(|set| self.outline.text(set, "name")).collect()
            }
            _ => return Ok(longer_paths(typed, &self.kind_info(key, catalog)?)),
        };
        Ok(names.into_iter().map(|name| Choice::new(name.to_owned(), Sort::Value)).collect())
    }

    /// What is known of the kind in which the path under `key` lies.
    pub(super) fn kind_info(&self, key: &str, catalog: &dyn Catalog) -> Result<KindInfo, CatalogError> {
        KindInfo::of(self.subject(key).and_then(|object| kind_of(self.outline, object)).as_ref(), catalog)
    }

    /// The part that names that kind.
    fn subject(&self, key: &str) -> Option<usize> {
        let (from, to) = patch_sides(self.outline.text(self.patch, "type").unwrap_or(DEFAULT_PATCH_TYPE))?;
        let side = match key {
            "fromFieldPath" => from,
            "toFieldPath" => to,
            _ => return None,
        };
        match side {
            Side::Composite => self.outline.child(self.outline.child(ROOT, "spec")?, "compositeTypeRef"),
            Side::Base => self.outline.child(self.owner, "base").or_else(|| self.first_base_of_set()),
            Side::Environment => None,
        }
    }

    fn first_base_of_set(&self) -> Option<usize> {
        let Self { outline, owner, .. } = *self;
        let name = outline.text(owner, "name")?;
        let uses_it = |resource: &usize| {
            outline.under(*resource, "patches").any(|patch| outline.text(patch, "patchSetName") == Some(name))
        };
        outline.child(outline.under(self.holder, "resources").find(uses_it)?, "base")
    }
}

/// The keys of a path, with nothing for its indexes.
pub(super) fn keys(path: &str) -> Vec<&str> {
    let steps = parse_patch_path(path).into_iter().flatten();
    steps.filter_map(|step| if let PatchStep::Key(key) = step { Some(key) } else { None }).collect()
}

/// The paths that go one field past the last dot of what is `typed`.
fn longer_paths(typed: &str, kind_info: &KindInfo) -> Vec<Choice> {
    let above = &typed[..typed.rfind('.').map_or(0, |dot| dot + 1)];
    let keys: Vec<_> = above.split_terminator('.').filter_map(|step| step.split('[').next()).collect();
    // A path names a list's item before the item's fields.
    let holder = kind_info.field(&keys).filter(|holder| holder.items.is_some() == above.ends_with("]."));
    let choice = |name: &str, field: &Schema| Choice {
        detail: Some(explain::type_name(field)),
        description: explain::description_of(field),
        ..Choice::new(format!("{above}{name}"), Sort::Field)
    };
    holder.iter().flat_map(|holder| block(holder).properties.iter()).map(|(name, it)| choice(name, it)).collect()
}

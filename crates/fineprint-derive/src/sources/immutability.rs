//! Which fields of a resource cannot change, by all checkouts of its provider.

use std::collections::BTreeMap;

use fineprint_core::pack::spec::{Comparison, Evidence};

use crate::fact::{Constraint, Fact, Replacement};
use crate::sources::code::{Change, Checkout, Declarations};
use crate::sources::resource::{Id, ROOT, Resource};

/// The mildest thing that any checkout says of each field, so that what a later release frees is no rule.
pub(crate) fn changes(
    resource: &Resource,
    declared: &[Declarations],
    checkouts: &[Checkout],
) -> BTreeMap<String, Change> {
    let agreed_on = |path: &String| {
        let each = declared.iter().map(|all| all.get(path).map_or(Change::InPlace, |it| it.change.clone()));
        (path.clone(), each.reduce(Change::mildest).unwrap_or(Change::InPlace))
    };
    let mut agreed: BTreeMap<_, _> = declared.first().into_iter().flat_map(BTreeMap::keys).map(agreed_on).collect();
    for path in checkouts.iter().flat_map(|checkout| checkout.overlooked(&resource.name)) {
        match agreed.get_mut(path) {
            Some(Change::Replaces(replacement)) => replacement.is_unsure = true,
            Some(change) => *change = Change::InPlace,
            None => {}
        }
    }
    agreed
}

/// `identifier` is the argument that the external name fills.
pub(crate) fn facts(resource: &Resource, identifier: Option<&str>, changes: &BTreeMap<String, Change>) -> Vec<Fact> {
    let (mut facts, mut blocks) = (Vec::new(), vec![ROOT]);
    while let Some(block) = blocks.pop() {
        let is_settable = |&&id: &&Id| resource.fields[id].exposed || identifier == Some(&resource.fields[id].path);
        for &id in resource.fields[block].children.iter().filter(is_settable) {
            let field = &resource.fields[id];
            // Items have no identity to be paired by, so nothing is said of single fields in a longer list.
            let has_one_item = !field.is_listed() || field.items.max == Some(1);
            let is_plain = matches!(changes.get(&field.path), Some(Change::Replaces(own)) if !own.is_unsure);
            let constraint = match throughout(resource, id, changes) {
                Change::InPlace => None,
                // Its fields are compared in different ways, so each gets a rule.
                Change::Replaces(all) if all.is_unsure && is_plain && has_one_item => None,
                Change::Replaces(replacement) => Some(Constraint::Immutable(replacement)),
                Change::ReplacesIfSmaller => Some(Constraint::OnlyGrows),
            };
            match constraint {
                Some(constraint) => facts.push(Fact::new(&field.path, constraint, Evidence::Code)),
                None => blocks.extend(has_one_item.then_some(id)),
            }
        }
    }
    facts
}

/// A block's own mark covers only the number of its items.
fn throughout(resource: &Resource, id: Id, changes: &BTreeMap<String, Change>) -> Change {
    let field = &resource.fields[id];
    let own = changes.get(&field.path).cloned().unwrap_or(Change::InPlace);
    let inside = field.children.iter().filter(|&&id| resource.fields[id].exposed);
    inside.map(|&id| throughout(resource, id, changes)).fold(own, Change::mildest)
}

impl Change {
    pub(crate) fn mildest(self, other: Self) -> Self {
        match (self, other) {
            (Self::Replaces(a), Self::Replaces(b)) => {
                let is_plain = |it: &Replacement| matches!(it.compare, None | Some(Comparison::Exact));
                Self::Replaces(Replacement {
                    is_unsure: a.is_unsure
                        || b.is_unsure
                        || (a.compare != b.compare && !(is_plain(&a) && is_plain(&b))),
                    compare: a.compare.filter(|_| a.compare == b.compare),
                    default: a.default.filter(|it| Some(it) == b.default.as_ref()),
                })
            }
            (Self::ReplacesIfSmaller, Self::ReplacesIfSmaller) => Self::ReplacesIfSmaller,
            _ => Self::InPlace,
        }
    }
}

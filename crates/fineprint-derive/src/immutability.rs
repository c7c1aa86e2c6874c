//! Which fields of a resource cannot change, by all checkouts of its provider.

use std::collections::BTreeMap;

use fineprint_core::pack::spec::Evidence;

use crate::fact::{Constraint, Fact};
use crate::resource::{Id, ROOT, Resource};
use crate::source::{Change, Checkout};

/// The mildest thing that any checkout says of each field, so that what a later release frees is no rule.
pub(crate) fn changes(resource: &Resource, checkouts: &[Checkout]) -> BTreeMap<String, Change> {
    let each = checkouts.iter().filter_map(|checkout| checkout.changes(resource));
    let agreed = each.reduce(|mut agreed, other| {
        agreed
            .iter_mut()
            .for_each(|(path, change)| *change = other.get(path).map_or(Change::InPlace, |it| *it.min(change)));
        agreed
    });
    let mut agreed = agreed.unwrap_or_default();
    for path in checkouts.iter().flat_map(|checkout| checkout.overlooked(&resource.name)) {
        agreed.entry(path.clone()).and_modify(|change| *change = Change::ReplacesUnlessEquivalent.min(*change));
    }
    agreed
}

pub(crate) fn facts(resource: &Resource, changes: &BTreeMap<String, Change>) -> Vec<Fact> {
    let (mut facts, mut blocks) = (Vec::new(), vec![ROOT]);
    while let Some(block) = blocks.pop() {
        for &id in resource.fields[block].children.iter().filter(|&&id| resource.fields[id].exposed) {
            let field = &resource.fields[id];
            match throughout(resource, id, changes) {
                // Items have no identity to be paired by, so nothing is said of single fields in a longer list.
                Change::InPlace if field.is_listed() && field.items.max != Some(1) => {}
                Change::InPlace => blocks.push(id),
                change => {
                    let constraint = Constraint::Immutable { surely: change == Change::Replaces };
                    facts.push(Fact::new(&field.path, constraint, Evidence::Code));
                }
            }
        }
    }
    facts
}

/// A block's own mark covers only the number of its items.
fn throughout(resource: &Resource, id: Id, changes: &BTreeMap<String, Change>) -> Change {
    let field = &resource.fields[id];
    let own = changes.get(&field.path).copied().unwrap_or(Change::InPlace);
    let inside = field.children.iter().filter(|&&id| resource.fields[id].exposed);
    inside.map(|&id| throughout(resource, id, changes)).fold(own, Change::min)
}

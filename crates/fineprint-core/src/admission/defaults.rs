//! Adding the packs' defaults, and writing out what the provider would use for the fields that are left out.

use std::collections::{BTreeMap, HashSet};

use fineprint_doc::{Arena, Literal, Node, Path, Step, Trail};
use fineprint_schema::Schema;

use super::Admission;
use super::mutation::Draft;
use crate::catalog::Catalog;
use crate::judge::terms::{holder, selects};
use crate::judge::view::{Presence, Spot, View};
use crate::pack::{FieldPath, Terms, has_field, unfit_default};
use crate::platform::{allows, is_twin_of};
use crate::resource::{Resource, Stage};

/// By the names on the way to a field: its default, and each place that lacks it.
type Gaps = BTreeMap<Vec<String>, (Literal, Vec<Path>)>;

pub(super) fn add(admission: &Admission<'_>, draft: &mut Draft<'_>) {
    add_of_packs(admission, draft);
    let gaps = gaps(admission, &draft.node(&Arena::new())).unwrap_or_default();
    if gaps.is_empty() {
        return;
    }
    let faults = |draft: &Draft<'_>| -> HashSet<_> {
        draft.findings(admission).iter().map(|it| (it.rule.clone(), it.path.clone(), it.is_certain())).collect()
    };
    let known = faults(draft);
    // Once it is written out, a default may conflict with another field or be deprecated.
    let mut try_adding = |fields: &[&(Literal, Vec<Path>)]| {
        let mut tried = draft.clone();
        for (value, places) in fields {
            places.iter().for_each(|place| tried.set(place.clone(), value.clone()));
        }
        let is_harmless = faults(&tried).is_subset(&known);
        if is_harmless {
            *draft = tried;
        }
        is_harmless
    };
    let fields: Vec<_> = gaps.values().collect();
    if !try_adding(&fields) {
        for field in fields {
            try_adding(&[field]);
        }
    }
}

fn add_of_packs(admission: &Admission<'_>, draft: &mut Draft<'_>) {
    for terms in admission.packs.iter().map(|pack| &pack.terms) {
        for (field, value) in &terms.defaults {
            let arena = Arena::new();
            let addition = addition(admission, terms, (field, value), &draft.node(&arena), &arena);
            addition.into_iter().for_each(|(path, value)| draft.set(path, value));
        }
    }
}

/// The first place on the way to the field that the object lacks, and all that goes there.
fn addition<'a>(
    admission: &Admission<'_>,
    terms: &Terms,
    (field, value): (&'a FieldPath, &Literal),
    object: &Node<'a>,
    arena: &'a Arena,
) -> Option<(Path, Literal)> {
    let trail = arena.alloc(Trail::root(object));
    let resource = Resource::of_object(*object, trail, Stage::Admitted)?;
    let (holder, view) = (holder(&resource, false), View::new(resource.platform, object, trail, None, arena));
    if selects(terms, holder, admission) != Some(true) || terms.exception(holder, None).is_some() {
        return None;
    }
    // A pattern may take in a kind whose field is of another type, and every creation of that would fail.
    let definition = admission.definition(&resource.kind_name).ok().flatten();
    let schema = definition.as_ref().and_then(|it| it.version(resource.version()));
    if schema.is_some_and(|it| has_field(it, field) && unfit_default(field, value, it).is_some()) {
        return None;
    }
    let is_lacking = |it: &&Spot<'_>| it.presence == Presence::Absent;
    let steps = view.resolve(field, &view.parameters).first().filter(is_lacking)?.trail.path().0;
    let is_there = |length: &usize| {
        let path = Path(steps[..*length].to_vec());
        path.follow(object, |node, trail| !node.is_null() && trail.path() == path && (node.is_map() || node.is_list()))
    };
    let reached = (0..steps.len()).rfind(is_there)?;
    let wrap = |inner, step: &Step| match step {
        Step::Key(key) => Literal::Map(vec![(key.clone(), inner)]),
        Step::Index(_) => Literal::List(vec![inner]),
    };
    Some((Path(steps[..=reached].to_vec()), steps[reached + 1..].iter().rev().fold(value.clone(), wrap)))
}

fn gaps(admission: &Admission<'_>, object: &Node<'_>) -> Option<Gaps> {
    let root = Trail::root(object);
    let resource = Resource::of_object(*object, &root, Stage::Admitted)?;
    let spec = object.entry("spec")?;
    // Such an object may take over a resource that exists, and a default would then change it.
    let may_adopt = object.at(&["metadata", "annotations", "crossplane.io/external-name"]).is_some();
    if may_adopt || !allows(spec.value.get("managementPolicies"), "Create") {
        return None;
    }
    let definition = admission.catalog.definition(&resource.kind_name).ok()??;
    let schema = definition.version(resource.version())?.parameters()?;
    let (own, mut gaps) = (spec.value.entry("forProvider")?, Gaps::new());
    collect(schema, &own.value, spec.value.get("initProvider"), &root.entry(spec).entry(own), &mut gaps);
    Some(gaps)
}

/// Goes only through the blocks that are written, so that no default brings a block into being.
fn collect(schema: &Schema, own: &Node<'_>, init: Option<&Node<'_>>, trail: &Trail<'_>, gaps: &mut Gaps) {
    if let Some(item_schema) = &schema.items {
        for (index, item) in own.items().iter().enumerate() {
            collect(item_schema, item, init.and_then(|init| init.items().get(index)), &trail.item(index, item), gaps);
        }
    }
    for (name, field) in schema.properties.iter().filter(|_| own.is_map()) {
        let is_in = |block: &Node<'_>| block.entries().iter().any(|it| it.key == name || is_twin_of(it.key, name));
        match (own.entry(name), field.notes.as_ref().and_then(|notes| notes.provider_default.as_ref())) {
            (Some(entry), _) => {
                collect(field, &entry.value, init.and_then(|it| it.get(name)), &trail.entry(entry), gaps)
            }
            (None, Some(default)) if !is_in(own) && !init.is_some_and(is_in) => {
                let place = trail.missing(name).path();
                let names =
                    place.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.clone()) } else { None });
                gaps.entry(names.collect()).or_insert_with(|| (default.clone(), Vec::new())).1.push(place);
            }
            (None, _) => {}
        }
    }
}

//! Making the safe fixes that findings carry.

use std::collections::{BTreeMap, HashSet};

use fineprint_doc::{Arena, Edit, Fix, Literal, Node, Path, Step, Trail};

use super::Admission;
use super::mutation::{Action, Draft, MAX_CHANGES};
use crate::judge::view::View;
use crate::pack::{Check, Rule};
use crate::platform::{Platform, is_created};

pub(super) fn make(admission: &Admission<'_>, draft: &mut Draft<'_>) {
    let mut findings = draft.findings(admission);
    findings.retain(|finding| finding.fix.as_ref().is_some_and(|fix| fix.safe));
    if findings.is_empty() || findings.len() > MAX_CHANGES {
        return;
    }
    let existing = draft.old.filter(is_created);
    let places = |wanted| if existing.is_some() { places_of(admission, draft, wanted) } else { HashSet::new() };
    let immutable = places(|rule| matches!(rule.check, Check::Immutable(_)));
    let guarded = places(|rule| rule.is_on_update);
    // Two rules may want different things of one value, and must not take turns for ever.
    let replaced = draft.changes.iter().filter(|change| matches!(change.action, Action::Replace(_)));
    let mut fixed: HashSet<_> = replaced.map(|change| change.path.clone()).collect();
    let (before, arena) = (draft.clone(), Arena::new());
    let object = before.node(&arena);
    let mut merged = BTreeMap::new();
    for finding in &findings {
        let Some(Fix { edit: Edit::Replace(value), .. }) = &finding.fix else { continue };
        let Some(written) = text_at(&object, &finding.path) else { continue };
        // Where a change needs something, a fix must not be what makes the change.
        let is_untouched = || existing.is_some_and(|old| text_at(&old, &finding.path).as_ref() == Some(&written));
        let is_held = is_below(&finding.path, &immutable) || is_below(&finding.path, &guarded) && is_untouched();
        if is_held || !fixed.insert(finding.path.clone()) {
            continue;
        }
        if would_repeat_in_set(&object, &finding.path, value) {
            merged.insert(&finding.path, value);
        } else {
            draft.set(finding.path.clone(), value.clone());
        }
    }
    // From the last, so that no removal moves an item that is still to go.
    merged.into_iter().rev().for_each(|(path, value)| draft.merge(path.clone(), value.clone()));
}

/// Server-side apply adds the manifest's item to a stored set, which holds its fixed form from the apply before. The
/// server would refuse the same item twice.
fn would_repeat_in_set(object: &Node<'_>, path: &Path, value: &Literal) -> bool {
    let [to_list @ .., Step::Index(_)] = &path.0[..] else { return false };
    let managers = object.at(&["metadata", "managedFields"]).map_or(&[][..], Node::items);
    managers.iter().filter_map(|manager| manager.get("fieldsV1")).any(|owned| is_set(owned, to_list))
        && Path(to_list.to_vec()).follow(object, |list, _| list.items().iter().any(|item| value.matches(item)))
}

/// In `managedFields`, `f:` names a field, `k:` an item by its key, and `v:` an item of a set.
fn is_set(owned: &Node<'_>, steps: &[Step]) -> bool {
    let marked = |mark| owned.entries().iter().filter(move |entry| entry.key.starts_with(mark));
    match steps {
        [] => marked("v:").next().is_some(),
        [Step::Key(key), rest @ ..] => owned.get(&format!("f:{key}")).is_some_and(|field| is_set(field, rest)),
        [Step::Index(_), rest @ ..] => marked("k:").any(|item| is_set(&item.value, rest)),
    }
}

fn text_at(object: &Node<'_>, path: &Path) -> Option<String> {
    path.follow(object, |node, trail| node.as_str().filter(|_| trail.path() == *path).map(str::to_owned))
}

/// The places that some rules are about.
fn places_of(admission: &Admission<'_>, draft: &Draft<'_>, wanted: fn(&Rule) -> bool) -> HashSet<Vec<Step>> {
    let arena = Arena::new();
    let object = draft.node(&arena);
    let trail = Trail::root(&object);
    let view = View::new(Platform::of_object(&object), &object, &trail, None, &arena);
    let rules = admission.packs.iter().flat_map(|pack| &pack.rules).filter(|rule| wanted(rule));
    rules.flat_map(|rule| view.resolve(&rule.path, &view.parameters)).map(|spot| spot.trail.path().0).collect()
}

/// The view knows every parameter by its place in `forProvider`.
fn is_below(path: &Path, places: &HashSet<Vec<Step>>) -> bool {
    let mut steps = path.0.clone();
    if let [_, Step::Key(side), ..] = &mut steps[..]
        && side == "initProvider"
    {
        *side = "forProvider".to_owned();
    }
    (0..=steps.len()).any(|length| places.contains(&steps[..length]))
}

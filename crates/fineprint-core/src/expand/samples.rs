//! Objects that are made for a test or by `crossplane render`, as far as their content shows.

use fineprint_doc::{Arena, Entry, Node, Value};
use fineprint_schema::is_machinery;

use crate::resource::Completeness;

/// By which `crossplane render` tells composed resources apart.
const RESOURCE_NAME: &str = "crossplane.io/composition-resource-name";

/// The most that the object may be held to. What is piped in is there to be checked, and is no golden file.
pub(super) fn completeness(object: &Node<'_>, is_saved: bool) -> Completeness {
    let status = object.get("status").filter(|status| !status.entries().is_empty());
    let is_managed = status.is_some_and(|status| status.get("atProvider").is_some());
    let parameters = if is_managed { object.at(&["spec", "forProvider"]) } else { object.get("spec") };
    // Of a composite's `spec`, `crossplane render` prints only what Crossplane has written.
    let is_bare = |it: &Node<'_>| !it.is_unknown() && it.entries().iter().all(|entry| is_machinery(entry.key));
    let lacks_parameters = status.is_some() && parameters.is_none_or(is_bare);
    let is_composed = || object.at(&["metadata", "annotations", RESOURCE_NAME]).is_some();
    let is_mock = status.is_some() && is_composed() && object.at(&["metadata", "uid"]).is_none();
    let is_rendered = owners(object).iter().any(is_unborn);
    // istioctl reads this kind from a file, and no cluster takes it without a name.
    let is_input = object.text("kind") == Some("IstioOperator") && object.at(&["metadata", "name"]).is_none();
    let is_for_kustomize = object.at(&["metadata", "annotations", "config.kubernetes.io/function"]).is_some();
    match () {
        () if is_input
            || is_for_kustomize
            || (lacks_parameters && is_managed)
            || (is_saved && (is_mock || is_rendered)) =>
        {
            Completeness::Sample
        }
        () if lacks_parameters => Completeness::Partial,
        // What a composed resource takes from the others comes only once they exist.
        () if is_rendered => Completeness::MayBeFilled,
        () => Completeness::Whole,
    }
}

/// The object with an unknown `uid` for each owner that is not created yet.
pub(super) fn blank_owners<'a>(object: &Node<'a>, arena: &'a Arena) -> Option<Node<'a>> {
    let (metadata, listed) = (object.entry("metadata")?, object.get("metadata")?.entry("ownerReferences")?);
    let blanked = |owner: &Node<'a>| {
        let uid = owner.entry("uid").filter(|_| is_unborn(owner))?;
        Some(owner.with_entry(arena, Entry { value: uid.value.with(Value::Unknown), ..*uid }))
    };
    let value = listed.value.map_children(arena, |_, owner| blanked(owner))?;
    let value = metadata.value.with_entry(arena, Entry { value, ..*listed });
    Some(object.with_entry(arena, Entry { value, ..*metadata }))
}

fn owners<'a>(object: &Node<'a>) -> &'a [Node<'a>] {
    object.at(&["metadata", "ownerReferences"]).map_or(&[], Node::items)
}

fn is_unborn(owner: &Node<'_>) -> bool {
    owner.text("uid") == Some("") && owner.flag("controller")
}

//! Which Compositions Crossplane may choose for a claim or a composite.

use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Node, parse};

use crate::api::Api;

/// Each is run for each claim.
const MAX_CANDIDATES: usize = 16;

/// Those among `apis`. There are none where the choice is not known, or falls on one that is elsewhere.
pub(super) fn compositions<'a>(claim: &Node<'_>, xrd: &Api, apis: &'a [Arc<Api>]) -> Vec<&'a Arc<Api>> {
    let arena = Arena::new();
    let read = |api: &Api, keys: &[&str]| -> Option<fineprint_doc::Literal> {
        parse(&api.file.text, api.chunk, Dialect::Yaml11, &arena).ok()?.root.at(keys).map(Into::into)
    };
    let of_xrd = |key| read(xrd, &["spec", key, "name"]);
    let (named, selector) = (choice(claim, "compositionRef"), choice(claim, "compositionSelector"));
    let named = named.map(|it| it.get("name").unwrap_or(it).into());
    let name = of_xrd("enforcedCompositionRef")
        .or(named)
        .or_else(|| of_xrd("defaultCompositionRef").filter(|_| selector.is_none()));
    let fits = |api: &&Arc<Api>| match &name {
        Some(name) => read(api, &["metadata", "name"]).is_some_and(|own| own == *name),
        None if selector.is_some_and(Node::holds_unknown) => false,
        None => {
            let wanted = selector.and_then(|it| it.get("matchLabels")).map_or(&[][..], Node::entries);
            wanted
                .iter()
                .all(|label| read(api, &["metadata", "labels", label.key]).is_some_and(|own| own.matches(&label.value)))
        }
    };
    let all: Vec<_> =
        apis.iter().filter(|api| !api.is_definition() && api.composite == xrd.composite).filter(fits).collect();
    if all.len() > MAX_CANDIDATES { Vec::new() } else { all }
}

/// Whether it may keep to an earlier revision of its Composition.
pub(super) fn pins_revision(claim: &Node<'_>) -> bool {
    ["compositionRevisionRef", "compositionRevisionSelector"].iter().any(|key| choice(claim, key).is_some())
        || choice(claim, "compositionUpdatePolicy").is_some_and(|policy| policy.as_str() == Some("Manual"))
}

/// Crossplane 2 has moved these under `spec.crossplane`.
fn choice<'a>(claim: &Node<'a>, key: &str) -> Option<&'a Node<'a>> {
    claim.at(&["spec", "crossplane", key]).or(claim.at(&["spec", key])).filter(|it| !it.is_null())
}

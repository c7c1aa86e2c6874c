//! Which Compositions Crossplane may choose for a claim or a composite.

use std::sync::Arc;

use fineprint_doc::{Finding, Impact, Literal, Node, RuleId};

use crate::api::{Api, ApiRole};
use crate::resource::Resource;

/// Each is run for each claim.
const MAX_CANDIDATES: usize = 16;

/// Those among `apis`, or a note if they are too many. There are none where the choice is not known, or falls on one
/// that is elsewhere.
pub(super) fn compositions<'a>(
    claim: &Resource<'_>,
    xrd: &Api,
    apis: &'a [Arc<Api>],
) -> Result<Vec<&'a Arc<Api>>, Finding> {
    let ApiRole::Definition { enforced, default, .. } = &xrd.role else { return Ok(Vec::new()) };
    let (named, selector) = (choice(&claim.node, "compositionRef"), choice(&claim.node, "compositionSelector"));
    let named = named.map(|it| Literal::from(it.get("name").unwrap_or(it)));
    let chosen = enforced.as_ref().or(named.as_ref()).or(default.as_ref().filter(|_| selector.is_none()));
    let wanted = selector.and_then(|it| it.get("matchLabels")).map_or(&[][..], Node::entries);
    let fits = |api: &&Arc<Api>| match &api.role {
        ApiRole::Composition { name, .. } if chosen.is_some() => name.as_ref() == chosen,
        ApiRole::Composition { labels, .. } if !selector.is_some_and(Node::holds_unknown) => {
            wanted.iter().all(|it| labels.iter().any(|(key, value)| key == it.key && value.matches(&it.value)))
        }
        _ => false,
    };
    let all: Vec<_> = apis.iter().filter(|api| api.composite == xrd.composite).filter(fits).collect();
    if all.len() <= MAX_CANDIDATES {
        return Ok(all);
    }
    let message = format!("what a claim makes is not checked where over {MAX_CANDIDATES} Compositions may serve it");
    let note = Finding::in_text(RuleId::Limit, claim.kind_span, message).impact(Impact::Unchecked);
    Err(note.help("name one with `compositionRef`, or narrow its `compositionSelector`"))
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

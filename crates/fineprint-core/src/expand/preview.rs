//! The output of `pulumi preview --json`, which covers programs in every language.

use std::collections::HashSet;

use fineprint_doc::{Arena, Finding, Node, RuleId, Trail, Value};
use fineprint_schema::KindName;

use super::Expander;
use crate::platform::Platform;
use crate::resource::{Completeness, Identity, Resource, Stage};

/// What stands for a value that is not known yet, and for a secret.
const HIDDEN: [&str; 2] = ["04da6b54-80e4-46f7-96ec-b56ff0331ba9", "[secret]"];
/// The key that marks an object as a secret, an asset or a reference.
const SIGNATURE: &str = "4dabf18193072939515e22adb298388d";
const KEYS: [&str; 6] = ["config", "steps", "diagnostics", "duration", "changeSummary", "maybeCorrupt"];

pub(super) fn is_preview(root: &Node<'_>) -> bool {
    root.list("steps").first().and_then(|step| step.text("urn")).is_some_and(|urn| urn.starts_with("urn:pulumi:"))
        // One that failed early has no steps.
        || (!root.list("diagnostics").is_empty() && root.entries().iter().all(|entry| KEYS.contains(&entry.key)))
}

impl<'a> Expander<'_, 'a> {
    pub(super) fn preview(&mut self, root: &'a Node<'a>, trail: &'a Trail<'a>) {
        let diagnostics = self.items((root, trail), "diagnostics");
        // A program's own words may hold anything.
        self.expansion.secrets.extend(diagnostics.iter().filter_map(|(it, _)| Some(it.get("message")?.span)));
        let mut severities = diagnostics.into_iter().filter_map(|it| self.child(it, "severity"));
        if let Some((node, trail)) = severities.find(|(severity, _)| severity.as_str() == Some("error")) {
            let finding =
                Finding::on(RuleId::FailedPreview, trail, node, "the preview failed, so its plan is not whole");
            self.expansion.findings.push(finding.help("`pulumi preview` says why"));
        }
        // A replacement takes several steps.
        let mut seen = HashSet::new();
        for step in self.items((root, trail), "steps") {
            let resource = self.planned(step).filter(|_| seen.insert(step.0.text("urn")));
            self.expansion.resources.extend(resource);
        }
    }

    fn planned(&self, step: (&'a Node<'a>, &'a Trail<'a>)) -> Option<Resource<'a>> {
        let state =
            self.child(step, "newState").filter(|(state, _)| state.flag("custom") || state.get("custom").is_none())?;
        let (token, (inputs, trail)) = (state.0.get("type")?, self.child(state, "inputs")?);
        let operation = step.0.text("op").unwrap_or_default();
        let only_reads = ["read", "refresh", "import"].iter().any(|it| operation.starts_with(it));
        let plain = |inputs: &Node<'a>| without_markers(inputs, self.arena);
        Some(Resource {
            kind_name: KindName::of_token(token.as_str()?).filter(|name| !name.group.starts_with("pulumi:"))?,
            platform: Platform::Pulumi,
            stage: Stage::Written,
            api_version: "pulumi",
            kind: token.as_str()?,
            name: step.0.text("urn").and_then(|urn| urn.rsplit("::").next()),
            provisional_name: None,
            namespace: None,
            // The provider's own name ends like `default_6_66_2::ID`.
            major: state
                .0
                .text("provider")
                .and_then(|it| it.rsplit_once("::default_")?.1.split('_').next()?.parse().ok()),
            node: plain(inputs),
            in_update: None,
            trail,
            kind_span: token.span,
            completeness: if only_reads { Completeness::Partial } else { Completeness::Whole },
            identity: Identity::Planned(step.0.at(&["oldState", "inputs"]).map(plain)),
        })
    }
}

fn without_markers<'a>(node: &Node<'a>, arena: &'a Arena) -> Node<'a> {
    if node.as_str().is_some_and(|text| HIDDEN.contains(&text)) || node.get(SIGNATURE).is_some() {
        return node.with(Value::Unknown);
    }
    // The provider has checked the inputs without those that it filled in.
    let defaults: HashSet<_> = node.list("__defaults").iter().filter_map(Node::as_str).collect();
    let node = node.retain(arena, |entry| !entry.key.starts_with("__") && !defaults.contains(entry.key));
    node.map_children(arena, |_, child| Some(without_markers(child, arena))).unwrap_or(node)
}

//! A Composition's connection details against the keys that its XRD lets through.

use std::collections::BTreeSet;

use fineprint_doc::{Arena, Finding, Impact, Node, RuleId, words};

use crate::api::Api;
use crate::expand::pipeline::Pipeline;

/// A detail may be held back on purpose, so it takes a promised key that nothing gives to show a mistake.
pub(super) fn mismatch(pipeline: &Pipeline<'_>, xrd: &Api) -> Option<Finding> {
    let arena = Arena::new();
    let root = xrd.root(&arena)?;
    let promised: BTreeSet<_> =
        root.get("spec")?.list("connectionSecretKeys").iter().map(Node::as_str).collect::<Option<_>>()?;
    let given: BTreeSet<_> = pipeline.connection_keys.iter().map(|(key, _)| key.as_str()).collect::<Option<_>>()?;
    let missing = promised.difference(&given).next().filter(|_| pipeline.is_whole && pipeline.steps.is_empty())?;
    let (key, trail) =
        pipeline.connection_keys.iter().rfind(|(key, _)| key.as_str().is_some_and(|it| !promised.contains(it)))?;
    let message =
        format!("{} never reaches the connection secret, since the XRD's `connectionSecretKeys` lack it", key.shown());
    let help = format!("they list {}, which nothing here gives", words::code(missing));
    Some(Finding::on(RuleId::MissingInTarget, trail, key, message).help(help).impact(Impact::Advisory))
}

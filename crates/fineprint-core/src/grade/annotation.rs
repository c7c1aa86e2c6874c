//! The annotation by which an object asks to silence some of the packs' rules.

use std::collections::HashSet;

use fineprint_doc::{Finding, Node};

const NAME: &str = "fineprint.dev/ignore";

/// Takes out the findings that the annotation lists, of the `allowed` rules, where `*` stands for all. The others that it
/// lists get `refusal`. A schema's findings stay, since the API server reads no annotation.
pub(crate) fn silence(
    object: &Node<'_>,
    findings: &mut Vec<Finding>,
    allowed: &[String],
    refusal: &str,
) -> Vec<Finding> {
    if findings.is_empty() {
        return Vec::new();
    }
    let Some(listed) = object.at(&["metadata", "annotations", NAME]).and_then(Node::as_str) else { return Vec::new() };
    let listed: HashSet<_> = listed.split(',').map(str::trim).collect();
    let is_listed = |finding: &Finding| finding.pack.is_some() && listed.contains(finding.rule.as_str());
    let is_allowed = |it: &Finding| allowed.iter().any(|rule| rule == it.rule.as_str() || rule == "*");
    let silenced = findings.extract_if(.., |it| is_listed(it) && is_allowed(it)).collect();
    findings
        .iter_mut()
        .filter(|finding| is_listed(finding))
        .for_each(|finding| finding.remarks.push(refusal.to_owned()));
    silenced
}

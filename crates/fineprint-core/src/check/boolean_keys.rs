//! Keys such as `on` and `n`, which kubectl reads as booleans and findings therefore call `true` and `false`.

use fineprint_doc::{Finding, Node, RuleId, Span, Step, Trail, words};

use crate::grade::Ungraded;

/// Adds to each finding on such a key how the key came by its name.
pub(super) fn explain(findings: &mut [Ungraded], text: &str, root: Option<&Node<'_>>) {
    for Ungraded { finding, .. } in findings {
        let mut spellings = key_spans(finding, root).into_iter().filter_map(|span| text.get(span.range()));
        if let Some((written, name)) = spellings.find_map(|written| Some((written, read_as(written)?))) {
            finding
                .remarks
                .push(format!(" (YAML reads the key {} as `{name}` unless it is quoted)", words::code(written)));
        }
    }
}

/// Where the keys are that a finding calls `true` or `false`.
fn key_spans(finding: &Finding, root: Option<&Node<'_>>) -> Vec<Span> {
    if finding.rule == RuleId::DuplicateKey {
        return std::iter::once(finding.span).chain(finding.related.iter().map(|related| related.span)).collect();
    }
    let is_boolean = |key: &str| matches!(key, "true" | "false");
    let has_one = finding.path.0.iter().any(|step| matches!(step, Step::Key(key) if is_boolean(key)));
    let Some(root) = root.filter(|_| has_one) else { return Vec::new() };
    // An unknown field is named with its block.
    let named = if finding.rule == RuleId::UnknownField { 2 } else { 1 };
    finding.path.follow(root, |_, trail| {
        let way_up = std::iter::successors(Some(trail), |trail| trail.parent()).filter(|trail| !trail.is_item());
        way_up.take(named).filter(|trail| trail.key().is_some_and(is_boolean)).map(|it: &Trail<'_>| it.span).collect()
    })
}

fn read_as(written: &str) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(written));
    is_among(["y", "yes", "on"]).then_some(true).or(is_among(["n", "no", "off"]).then_some(false))
}

//! Findings that are the same fault: stated twice, in two readings of a text, or already in the old object.

use std::collections::{HashMap, HashSet};

use fineprint_doc::{Finding, MAX_FINDINGS, Node, Path, RuleId, Severity, Step, Value};
use fineprint_schema::ratchet;

/// Looking a finding's value up costs a pass over its map. Past this many, their messages tell them apart.
const MAX_LOOKED_UP: usize = 1_000;

/// Makes a warning of each error that a more lenient reading does not have among its `certain` findings.
pub(crate) fn doubt<'f>(
    findings: impl Iterator<Item = &'f mut Finding>,
    certain: impl Iterator<Item = &'f Finding>,
    proviso: &str,
) {
    let certain: HashSet<_> = certain.map(|it| (&it.rule, &it.path, it.span)).collect();
    for finding in findings {
        if finding.is_error() && !certain.contains(&(&finding.rule, &finding.path, finding.span)) {
            finding.severity = Severity::Warning;
            finding.message.extend([", unless ", proviso]);
        }
    }
}

/// Keeps one finding for each fault: the gravest, and of those the first.
pub(crate) fn merge(findings: Vec<Finding>) -> Vec<Finding> {
    // A list that has passed the limit must stay past it, since it is not whole.
    if findings.len() < 2 || findings.len() > MAX_FINDINGS {
        return findings;
    }
    let mut kept: Vec<Finding> = Vec::with_capacity(findings.len());
    let mut at_path: HashMap<Path, Vec<usize>> = HashMap::new();
    for finding in findings {
        let neighbours = at_path.entry(field_of(&finding.path)).or_default();
        match neighbours.iter().find(|&&index| same_fault(&kept[index], &finding)) {
            Some(&index) if finding.severity > kept[index].severity => kept[index] = finding,
            Some(&index) => {
                let first = &mut kept[index];
                if first.help.is_none() && first.severity == finding.severity {
                    first.help.clone_from(&finding.help);
                }
            }
            None => {
                neighbours.push(kept.len());
                kept.push(finding);
            }
        }
    }
    kept
}

/// A secret field and its `SecretRef` form are one field.
fn field_of(path: &Path) -> Path {
    let mut path = path.clone();
    if let Some(Step::Key(last)) = path.0.last_mut() {
        last.truncate(last.trim_end_matches("SecretRef").len());
    }
    path
}

fn same_fault(first: &Finding, second: &Finding) -> bool {
    let other_source = first.pack != second.pack;
    match (&first.rule, &second.rule) {
        // On one field these are one fault, as an empty list shows.
        (RuleId::Required | RuleId::ItemCount, RuleId::Required | RuleId::ItemCount) => true,
        (RuleId::SchemaRule, _) if other_source => first.is_error() && second.is_error(),
        (a, b) => a == b && (other_source || first.severity != second.severity || first.message == second.message),
    }
}

/// Turns into warnings the findings on `new` that `old` had too, with the same value, even if their items have moved.
pub(crate) fn ratchet_inherited<'a>(
    findings: &mut [Finding],
    new: &Node<'a>,
    before: &[Finding],
    old: &Node<'a>,
    depth: usize,
) {
    let few = findings.len().max(before.len()) <= MAX_LOOKED_UP;
    let key_of = |finding: &Finding, node| {
        if few { fault_key(finding, node, depth) } else { format!("{} {}", finding.rule, finding.message) }
    };
    let mut inherited: HashMap<String, usize> = HashMap::new();
    let mut places = HashSet::new();
    for finding in before {
        let key = key_of(finding, old);
        *inherited.entry(key.clone()).or_default() += 1;
        places.insert((key, finding.path.clone()));
    }
    let mut keyed: Vec<_> = findings.iter_mut().map(|finding| (key_of(finding, new), finding)).collect();
    // Where there are more now than before, those that have not moved are the old ones.
    keyed.sort_by_cached_key(|(key, finding)| !places.contains(&(key.clone(), finding.path.clone())));
    for (key, finding) in keyed {
        if let Some(left @ 1..) = inherited.get_mut(&key) {
            *left -= 1;
            ratchet(finding);
        }
    }
}

/// The rule, the path without positions, and the value there. `depth` is where the resource starts in the path.
fn fault_key(finding: &Finding, resource: &Node<'_>, depth: usize) -> String {
    let below = Path(finding.path.0.iter().skip(depth).cloned().collect());
    let value = below.follow(resource, |node, trail| match node.value {
        _ if trail.path().0.len() < below.0.len() => String::new(),
        Value::Map(_) => String::new(),
        Value::List(items) => items.len().to_string(),
        _ => node.canonical(),
    });
    let keys = Path(below.0.iter().filter(|step| matches!(step, Step::Key(_))).cloned().collect());
    format!("{} {:?} {keys} {value}", finding.rule, finding.severity)
}

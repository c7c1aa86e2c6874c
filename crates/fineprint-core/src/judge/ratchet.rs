//! The rules' findings that an update only carries over, which it may keep as it may keep a schema's.

use std::collections::{HashMap, HashSet};

use fineprint_doc::{Doubt, Entry, Finding, Node, Path, RuleId, Step, Value};
use fineprint_schema::OldEntries;

use crate::expand::is_bare_placeholder;

/// Doubts the findings on `new` that `old` had too, with the same value, even if their items have moved. `depth` is
/// where the resource starts in their paths.
pub(super) fn doubt_inherited<'a>(
    findings: &mut [Finding],
    new: &Node<'a>,
    before: &[Finding],
    old: &Node<'a>,
    depth: usize,
) {
    let mut maps = Maps::default();
    let mut inherited: HashMap<Fault, usize> = HashMap::new();
    let mut places = HashSet::new();
    for finding in before {
        let fault = Fault::of(finding, old, depth, &mut maps);
        *inherited.entry(fault.clone()).or_default() += 1;
        places.insert((fault, finding.path.clone()));
    }
    let mut faults: Vec<_> = findings.iter_mut().map(|it| (Fault::of(it, new, depth, &mut maps), it)).collect();
    // Where there are more now than before, those that have not moved are the old ones.
    faults.sort_by_cached_key(|(fault, finding)| !places.contains(&(fault.clone(), finding.path.clone())));
    for (fault, finding) in faults {
        if let Some(left @ 1..) = inherited.get_mut(&fault) {
            *left -= 1;
            finding.add_doubt(Doubt::Inherited);
        }
    }
}

/// What makes two findings the same, wherever in a list they are.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Fault {
    rule: RuleId,
    is_certain: bool,
    keys: Path,
    value: String,
}

/// The maps that have been looked into, so that many findings in a large one do not each pass over it.
type Maps<'a> = HashMap<*const [Entry<'a>], OldEntries<'a>>;

impl Fault {
    fn of<'a>(finding: &Finding, resource: &Node<'a>, depth: usize, maps: &mut Maps<'a>) -> Self {
        let steps = finding.path.0.get(depth..).unwrap_or_default();
        let node = steps.iter().try_fold(resource, |node, step| match step {
            Step::Key(key) => maps.entry(node.entries()).or_insert_with(|| OldEntries::of(Some(node))).get(key),
            Step::Index(index) => node.items().get(*index),
        });
        let value = node.map_or_else(String::new, |node| match node.value {
            Value::Map(_) => String::new(),
            Value::List(items) => items.len().to_string(),
            _ => node.canonical(),
        });
        let keys = Path(steps.iter().filter(|step| matches!(step, Step::Key(_))).cloned().collect());
        Self { rule: finding.rule.clone(), is_certain: finding.is_certain(), keys, value }
    }
}

/// A file does not show that its resource was created, and none was with a value that is refused.
pub(super) fn doubt_repairs(changes: &mut [Finding], before: &[Finding], old: &Node<'_>, depth: usize) {
    let faulty = before.iter().filter(|it| it.is_certain() && it.rule != RuleId::Required);
    let faulty: HashSet<_> = faulty.flat_map(|it| (0..=it.path.0.len()).map(|length| &it.path.0[..length])).collect();
    for change in changes {
        let own = change.path.below(depth);
        if faulty.contains(&change.path.0[..])
            || own.follow(old, |node, _| node.as_str().is_some_and(is_bare_placeholder))
        {
            change.add_doubt(Doubt::NeverCreated);
        }
    }
}

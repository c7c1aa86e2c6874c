//! A pack's targets that never reach the webhook.

use fineprint_doc::{Finding, Impact, Node, Path, RuleId, Step, words};
use fineprint_schema::KindName;

use crate::pack::{Pack, read_pack};
use crate::platform::Platform;

pub(super) fn findings(object: &Node<'_>, registered_groups: &[String]) -> Vec<Finding> {
    let Some(Ok((pack, _))) = (!registered_groups.is_empty()).then(|| read_pack(object)) else { return Vec::new() };
    let finding = |(index, kind)| {
        let path = Path(vec![Step::Key("spec".into()), Step::Key("targets".into()), Step::Index(index)]);
        path.follow(object, |_, trail| Finding::at(RuleId::UnregisteredGroup, trail, never_sent(kind)))
    };
    unregistered(&pack, registered_groups).map(|target| finding(target).impact(Impact::Advisory)).collect()
}

/// The targets that the registration does not match, with their positions.
pub fn unregistered<'p>(pack: &'p Pack, suffixes: &[String]) -> impl Iterator<Item = (usize, &'p KindName)> {
    let is_matched = |group: &str| suffixes.is_empty() || suffixes.iter().any(|suffix| has_suffix(group, suffix));
    let kinds = pack.targets.iter().map(|target| &target.name).enumerate();
    kinds.filter(move |(_, kind)| Platform::of_kind(kind).is_in_cluster() && !is_matched(&kind.group))
}

pub fn never_sent(kind: &KindName) -> String {
    let (group, kind) = (words::code(&kind.group), words::code(&kind.kind));
    format!("the webhook is not registered for the group {group}, so no {kind} is checked")
}

/// As the chart's registration matches: `.example.org` stands for `example.org` too.
fn has_suffix(group: &str, suffix: &str) -> bool {
    format!(".{group}").ends_with(suffix)
}

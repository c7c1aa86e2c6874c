//! A pack's targets that never reach the webhook.

use fineprint_doc::{Finding, Impact, Node, Path, RuleId, Step, words};

use crate::pack::{Pack, read_pack};
use crate::platform::Platform;

pub(super) fn findings(object: &Node<'_>, registered_groups: &[String]) -> Vec<Finding> {
    let Some(Ok((pack, _))) = (!registered_groups.is_empty()).then(|| read_pack(object)) else { return Vec::new() };
    let finding = |(group, message): (&str, String)| {
        let index = object.at(&["spec", "targets"])?.items().iter().position(|it| it.text("group") == Some(group))?;
        let path = Path(vec![Step::Key("spec".into()), Step::Key("targets".into()), Step::Index(index)]);
        Some(
            path.follow(object, |_, trail| Finding::at(RuleId::UnregisteredGroup, trail, message))
                .impact(Impact::Advisory),
        )
    };
    unregistered(&pack, registered_groups).filter_map(finding).collect()
}

/// The groups of the targets that the registration does not match, each with the words to say so.
pub fn unregistered<'p>(pack: &'p Pack, suffixes: &[String]) -> impl Iterator<Item = (&'p str, String)> {
    let kinds = pack.targets.iter().map(|target| &target.name).filter(|kind| Platform::of_kind(kind).is_in_cluster());
    let kinds = kinds.map(|kind| (kind.group.as_str(), words::code(&kind.kind)));
    let all = kinds.chain(pack.patterns.iter().map(|it| (it.group.as_str(), "kind of it".to_owned())));
    all.filter(|(group, _)| !suffixes.is_empty() && !suffixes.iter().any(|suffix| may_have_suffix(group, suffix))).map(
        |(group, kind)| {
            (
                group,
                format!("the webhook is not registered for the group {}, so no {kind} is checked", words::code(group)),
            )
        },
    )
}

/// As the chart's registration matches: `.example.org` stands for `example.org` too.
fn may_have_suffix(group: &str, suffix: &str) -> bool {
    format!(".{group}").ends_with(suffix) || group.rsplit_once('*').is_some_and(|(_, end)| suffix.ends_with(end))
}

//! The admission of a `RulePack` itself.

use fineprint_core::admission::Verdict;
use fineprint_core::pack::{Demand, Pack, read_pack, test_pack};
use fineprint_doc::{Finding, Node, Path, RuleId, Severity, Step, words};
use fineprint_schema::KindName;

/// Refuses exactly what `--rules` refuses.
pub(crate) fn verdict(object: &Node<'_>, registered_groups: &[String]) -> Verdict {
    let findings = match read_pack(object) {
        Err(fault) => vec![fault],
        Ok((pack, written)) => {
            let unregistered = unregistered(&pack, registered_groups).map(|(index, kind)| {
                let path = Path(vec![Step::Key("spec".into()), Step::Key("targets".into()), Step::Index(index)]);
                path.follow(object, |_, trail| Finding::at(RuleId::UnregisteredGroup, trail, never_sent(kind)))
            });
            let failed_tests = test_pack(object, &pack, &written, &[], Demand::TestsPass).failures;
            unregistered.chain(failed_tests).map(|finding| finding.severity(Severity::Warning)).collect()
        }
    };
    Verdict { findings, waived: false }
}

/// The targets that the registration does not match, with their positions. A Pulumi type is in no cluster.
pub(crate) fn unregistered<'p>(pack: &'p Pack, suffixes: &[String]) -> impl Iterator<Item = (usize, &'p KindName)> {
    let is_matched = |group: &str| suffixes.is_empty() || suffixes.iter().any(|suffix| has_suffix(group, suffix));
    let kinds = pack.targets.iter().map(|target| &target.name).enumerate();
    kinds.filter(move |(_, kind)| !kind.is_pulumi() && !is_matched(&kind.group))
}

pub(crate) fn never_sent(kind: &KindName) -> String {
    let (group, kind) = (words::code(&kind.group), words::code(&kind.kind));
    format!("the webhook is not registered for the group {group}, so no {kind} is checked")
}

/// As the chart's registration matches: `.example.org` stands for `example.org` too.
fn has_suffix(group: &str, suffix: &str) -> bool {
    format!(".{group}").ends_with(suffix)
}

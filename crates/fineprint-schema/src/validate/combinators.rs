//! `allOf`, `anyOf`, `oneOf` and `not`.

use std::sync::Arc;

use fineprint_doc::{Finding, Impact, Node, RuleId, Trail, words};

use super::Run;
use crate::{Limits, Schema};

impl<'a> Run<'a> {
    pub(super) fn check_combinators(&mut self, node: &Node<'a>, trail: &Trail<'_>, limits: &'a Limits) {
        for branch in &limits.all_of {
            self.check(node, trail, branch, None);
        }
        // A branch passes on what is unknown or unchecked, which proves that it could pass and not that it does.
        let first = self.findings.len();
        let is_unchecked = |run: &Self| run.findings[first..].iter().any(|it| it.impact == Impact::Unchecked);
        let certain = |run: &Self| !(node.holds_unknown() || is_unchecked(run));
        // One more field may make a branch fail that passes now.
        let on_whole = |finding: Finding| if node.is_map() { finding.on_absence() } else { finding }.on_subtrees();
        if !limits.any_of.is_empty() {
            let failures = self.failures(node, trail, &limits.any_of);
            if failures.len() == limits.any_of.len() {
                self.findings.push(fits_none(
                    node,
                    trail,
                    &limits.any_of,
                    &failures,
                    (RuleId::AtLeastOneOf, "at least"),
                ));
            }
        }
        if !limits.one_of.is_empty() {
            let failures = self.failures(node, trail, &limits.one_of);
            match limits.one_of.len() - failures.len() {
                0 => self.findings.push(fits_none(
                    node,
                    trail,
                    &limits.one_of,
                    &failures,
                    (RuleId::ExactlyOneOf, "exactly"),
                )),
                2.. if certain(self) => self.findings.push(on_whole(fits_several(node, trail, &limits.one_of))),
                _ => {}
            }
        }
        if let Some(forbidden) = &limits.not
            && self.failures(node, trail, std::slice::from_ref(forbidden)).is_empty()
            && certain(self)
        {
            let message = match &forbidden.required[..] {
                [] => format!("{} is forbidden for {}", node.shown(), trail.shown()),
                names => format!("{} may not have {}", trail.shown(), all(names)),
            };
            self.findings.push(on_whole(Finding::on(RuleId::ForbiddenValue, trail, node, message)));
        }
    }

    /// The first failure of each branch that has one. The notes of the others stay among the findings.
    fn failures(&mut self, node: &Node<'a>, trail: &Trail<'_>, branches: &'a [Arc<Schema>]) -> Vec<Finding> {
        let failure = |branch: &'a Arc<Schema>| {
            let first = self.findings.len();
            self.check(node, trail, branch, None);
            let mut found = self.findings.split_off(first);
            let absence = found.iter().all(|it| !it.is_certain() || it.basis.absence);
            let mut failure = found.iter().position(Finding::is_certain).map(|at| found.swap_remove(at));
            failure.iter_mut().for_each(|failure| failure.basis.absence = absence);
            self.findings.extend(found.into_iter().filter(|it| failure.is_none() && it.impact == Impact::Unchecked));
            failure
        };
        branches.iter().filter_map(failure).collect()
    }
}

fn fits_none(
    node: &Node<'_>,
    trail: &Trail<'_>,
    branches: &[Arc<Schema>],
    failures: &[Finding],
    (rule, how): (RuleId, &str),
) -> Finding {
    if let Some(choices) = field_choices(branches) {
        return Finding::at(rule, trail, format!("{} needs {how} one of {choices}", trail.shown())).on_absence();
    }
    let causes: Vec<_> = failures.iter().map(|failure| failure.message.as_str()).collect();
    let mut finding = Finding::on(
        RuleId::NoMatchingForm,
        trail,
        node,
        format!("{} has none of the forms that it may take", trail.shown()),
    )
    .help(format!("fix one of these: {}", causes.join("; ")));
    finding.basis.absence = failures.iter().any(|failure| failure.basis.absence);
    finding.on_subtrees()
}

fn fits_several(node: &Node<'_>, trail: &Trail<'_>, branches: &[Arc<Schema>]) -> Finding {
    let message = match field_choices(branches) {
        Some(choices) => format!("{} takes only one of {choices}", trail.shown()),
        None => format!("{} has several of the forms that it may take, and must have only one", trail.shown()),
    };
    Finding::on(RuleId::ExactlyOneOf, trail, node, message)
}

/// The fields to choose from, where all that each branch does is require some.
fn field_choices(branches: &[Arc<Schema>]) -> Option<String> {
    let plain =
        |branch: &Schema| !branch.required.is_empty() && branch.properties.is_empty() && branch.limits.is_none();
    branches.iter().all(|branch| plain(branch)).then(|| words::series(branches.iter().map(|b| all(&b.required)), "or"))
}

fn all(names: &[Box<str>]) -> String {
    words::series(names.iter().map(|name| words::code(name)), "with")
}

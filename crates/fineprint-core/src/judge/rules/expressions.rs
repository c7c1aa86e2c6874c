//! The `cel` check.

use fineprint_doc::{Finding, Node, words};
use fineprint_schema::cel::{Mode, Outcome, Program, Variable};
use fineprint_schema::faults;

use super::{Evaluation, subject};
use crate::judge::view::{Presence, Spot};
use crate::pack::may_test_presence;

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn expression(&mut self, source: &str, spot: &Spot<'a>) {
        let lacks_old = self.rule.is_on_update && spot.old.is_none_or(|old| old.is_null());
        let reads_parameters = source.contains("parameters");
        let asks_for_absence = || may_test_presence(source) && (reads_parameters || spot.node.any(&Node::is_map));
        // Such a test would take a field that is only left out for one that is unset.
        if spot.presence != Presence::Set || lacks_old || (self.view.open && asks_for_absence()) {
            return;
        }
        if self.rule.is_on_update && self.is_repair(spot) {
            return;
        }
        let variable = |name, value| Variable { name, value, schema: None, optional: false };
        let variables = [
            variable("self", Some(&spot.node)),
            variable("oldSelf", spot.old.as_ref()),
            variable("parameters", Some(&self.view.parameters.node)),
        ];
        let outcome =
            Program::compile(source).map(|program| program.eval(&variables, Mode::Pack, &mut self.budget.expressions));
        let unchecked =
            |cause: &str| faults::unchecked(spot.trail, &format!("the rule `{}` cannot be run: {cause}", self.rule.id));
        let mut finding = match outcome {
            Ok(Outcome::Bool(true) | Outcome::Unknown) => return,
            Ok(Outcome::Bool(false)) => {
                let message = format!("{}: it must be that {}", subject(spot, self.view), words::code(source.trim()));
                Finding::on(self.id(), spot.trail, &spot.node, message)
            }
            Ok(Outcome::Text(_)) => unchecked("it gives no boolean"),
            Ok(Outcome::OverBudget) => unchecked("it passes the cost limit"),
            Ok(Outcome::Failed(cause) | Outcome::Unsupported(cause)) | Err(cause) => unchecked(&cause),
        };
        let widest = if reads_parameters { &self.view.parameters } else { spot };
        self.budget.steps.spend_bytes(widest.node.entries().len());
        finding.basis.absence =
            asks_for_absence() || widest.node.entries().iter().any(|entry| entry.value.is_default());
        finding.basis.reads.extend(reads_parameters.then(|| widest.trail.path()));
        if self.rule.is_on_update {
            finding = finding.on_change(spot.old.as_ref(), &spot.node);
        }
        self.report(finding.on_subtrees(), spot);
    }
}

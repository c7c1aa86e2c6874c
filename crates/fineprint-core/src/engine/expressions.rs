//! The `cel` check.

use fineprint_doc::{Finding, Node, words};
use fineprint_schema::cel::{Mode, Outcome, Program, Variable};
use fineprint_schema::faults;

use super::{Evaluation, subject};
use crate::pack::may_test_presence;
use crate::view::{Presence, Spot};

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn expression(&mut self, source: &str, spot: &Spot<'a>) {
        let lacks_old = self.rule.check.is_on_update() && spot.old.is_none_or(|old| old.is_null());
        // Such a test would take a field that is only left out for one that is unset.
        let sees_fields = || source.contains("parameters") || spot.node.any(&Node::is_map);
        let asks_for_absence = self.view.open && may_test_presence(source) && sees_fields();
        if spot.presence != Presence::Set || lacks_old || asks_for_absence {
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
        let cause = match outcome {
            Ok(Outcome::Bool(true) | Outcome::Unknown) => return,
            Ok(Outcome::Bool(false)) => {
                let message = format!("{}: it must be that {}", subject(spot, self.view), words::code(source.trim()));
                return self.report(Finding::on(self.id(), spot.trail, &spot.node, message), spot);
            }
            Ok(Outcome::Text(_)) => "it gives no boolean".to_owned(),
            Ok(Outcome::OverBudget) => "it passes the cost limit".to_owned(),
            Ok(Outcome::Failed(cause) | Outcome::Unsupported(cause)) | Err(cause) => cause,
        };
        self.report(
            faults::unchecked(spot.trail, &format!("the rule `{}` cannot be run: {cause}", self.rule.id)),
            spot,
        );
    }
}

//! Applying rules to the view of a resource.

mod blocks;
mod change;
mod conditions;
mod drift;
mod expressions;
mod fields;
mod values;

use fineprint_doc::{Finding, MAX_FINDINGS, RuleId, Severity};
use fineprint_schema::cel;

use self::conditions::Truth;
use crate::limits::Budget;
use crate::pack::{Anchor, Check, Condition, Rule, Segment, Test};
use crate::view::{Presence, Spot, View};

/// What the rules of one pack may spend on one resource, or on all of the pack's tests.
#[derive(Default)]
pub(crate) struct PackBudget {
    expressions: cel::Budget,
    pub(crate) steps: Budget,
}

/// Adds what `rule` finds to `findings`.
pub(crate) fn apply<'a>(rule: &'a Rule, view: &View<'a>, budget: &mut PackBudget, findings: &mut Vec<Finding>) {
    if (rule.create_only && view.exists) || budget.steps.is_spent() {
        return;
    }
    let spots = match (rule.check.is_on_update(), &view.updated) {
        (true, None) => return,
        (true, Some(updated)) if rule.path.anchor != Anchor::Root => view.resolve_from(updated, &rule.path),
        _ => view.resolve(&rule.path, &view.parameters),
    };
    budget.steps.spend(spots.len());
    let mut evaluation = Evaluation { rule, view, findings, seen: fields::Seen::default(), budget };
    // An object with no `labels` at all lacks a required label too.
    let in_metadata = rule.path.anchor == Anchor::Root && rule.path.keys().next() == Some("metadata");
    let applies_in =
        |holder: &Spot<'_>| holder.presence == Presence::Set || (in_metadata && holder.presence == Presence::Absent);
    for spot in spots.iter().filter(|spot| spot.holder.is_none_or(applies_in)) {
        if !rule.check.is_on_block() {
            evaluation.spot(spot);
        } else if spot.presence == Presence::Set {
            spot.items(view.arena).filter(|block| block.node.is_map()).for_each(|block| evaluation.spot(&block));
        }
    }
}

/// One rule at work on one resource.
struct Evaluation<'j, 'a> {
    rule: &'a Rule,
    view: &'j View<'a>,
    findings: &'j mut Vec<Finding>,
    seen: fields::Seen,
    budget: &'j mut PackBudget,
}

impl<'a> Evaluation<'_, 'a> {
    fn id(&self) -> RuleId {
        self.rule.id.clone()
    }

    /// Whether the rule may go on, once it has taken these steps.
    fn may_spend(&self, steps: usize) -> bool {
        self.budget.steps.spend(steps) && self.findings.len() <= MAX_FINDINGS
    }

    fn spot(&mut self, spot: &Spot<'a>) {
        if !self.may_spend(spot.node.items().len()) {
            return;
        }
        // An empty list counts as absent, and may still have too few items.
        let about_absence = self.rule.check.fires_when_left_out() || matches!(self.rule.check, Check::Items(_));
        let wrongly_empty = self.rule.refuses_empty && spot.is_empty_text();
        if !spot.is_set() && !about_absence && !wrongly_empty && !self.rule.check.is_on_block() {
            return;
        }
        let near = self.scope(spot);
        if self.rule.when.iter().any(|condition| self.truth(condition, &near) != Truth::Yes) {
            return;
        }
        match &self.rule.check {
            Check::Value { .. } if wrongly_empty => self.empty(spot),
            Check::Value { test, keys } => self.values(test, *keys, spot, &near),
            Check::Required { may_be_empty } => self.required(*may_be_empty, spot),
            Check::Items(size) => self.items(*size, spot),
            Check::Unique => self.unique(spot),
            Check::Deprecated => self.deprecated(spot),
            Check::Requires(all) => self.requires(all, spot, &near),
            Check::Forbids(any) => self.forbids(any, spot, &near),
            Check::Count(quota, fields) => self.count(*quota, fields, spot),
            Check::Disjoint(fields) => self.disjoint(fields, spot),
            Check::Immutable => self.immutable(spot),
            Check::ChangeNeeds(any) => self.change_needs(any, spot, &near),
            Check::Cel(source) => self.expression(source, spot),
        }
    }

    /// Whether a field is missing beyond doubt. To the provider behind a derived rule, empty text is a value.
    fn is_missing(&self, spot: &Spot<'a>) -> bool {
        spot.presence == Presence::Absent && !(self.rule.origin.is_some() && spot.is_empty_text())
    }

    /// Where the rule's other names are looked up.
    fn scope(&self, spot: &Spot<'a>) -> Spot<'a> {
        let inside = match self.rule.path.segments.last() {
            None => true,
            Some(Segment::Items) if spot.node.is_map() => true,
            Some(_) => self.rule.check.is_on_block(),
        };
        match spot.holder {
            _ if inside => *spot,
            // What permits a change may be in `initProvider`, though the change itself may not.
            Some(holder) if !std::ptr::eq(holder.trail, self.view.parameters.trail) => *holder,
            _ => self.view.parameters,
        }
    }

    /// Dresses a check's finding in the rule's own words. A check may lower the severity, where it has a doubt.
    fn report(&mut self, mut finding: Finding, about: &Spot<'a>) {
        if !self.may_spend(0) {
            return;
        }
        let rule = self.rule;
        if finding.severity != Severity::Note {
            finding.rule = self.id();
            finding.severity = finding.severity.min(rule.severity);
            if let Some(message) = &rule.message {
                let shown = about.node.shown();
                finding.message = message.replace("`{value}`", &shown).replace("{value}", shown.trim_matches('`'));
            } else if rule.when.iter().any(|condition| !matches!(condition.test, Test::Unset | Test::NoneOf(_))) {
                finding.message += &format!(", since {}", Condition::phrase(&rule.when, "and"));
            }
            finding.help = rule.help.clone().or(finding.help.take());
            if let Some(origin) = &rule.origin {
                self.weigh(origin, &mut finding, about);
            }
        }
        finding.source = Some(rule.source.to_string());
        self.view.locate(&mut finding);
        self.findings.push(finding);
    }
}

/// The block as the subject of a sentence.
fn subject(block: &Spot<'_>, view: &View<'_>) -> String {
    if std::ptr::addr_eq(block.trail, view.parameters.trail) { "the resource".to_owned() } else { block.trail.shown() }
}

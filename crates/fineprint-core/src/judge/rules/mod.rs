//! Applying rules to the view of a resource.

mod blocks;
mod budget;
mod change;
mod comparison;
mod conditions;
mod decoded;
mod derived;
mod expressions;
mod fields;
mod names;
mod relations;
mod selectors;
mod typed;
mod values;

use fineprint_doc::{Doubt, Finding, Impact, MAX_FINDINGS, Node, RuleId, words};

pub(crate) use self::budget::PackBudget;
use self::conditions::{Truth, Witness};
use crate::expand::is_filler;
use crate::judge::view::{Presence, Spot, View, is_written_throughout};
use crate::pack::spec::Comparison;
use crate::pack::{Anchor, Breach, Check, Condition, Rule, Segment, Test, ValueCheck};
use crate::platform::is_evaluated;

/// Adds what `rule` finds to `findings`.
pub(crate) fn apply<'a>(rule: &'a Rule, view: &View<'a>, budget: &mut PackBudget, findings: &mut Vec<Finding>) {
    if matches!(rule.check, Check::Linked(_))
        || (rule.create_only && view.exists)
        || rule.narrowing.as_ref().is_some_and(|it| !it.covers(view.minors))
        || budget.steps.is_spent()
        || budget.is_full()
    {
        return;
    }
    // An earlier release may have nothing else, so it takes the rule's own to advise against a field.
    if matches!(rule.check, Check::Deprecated)
        && let Some(origin) = &rule.origin
        && (view.schema.is_none_or(|it| it.standing.may_be_behind()) || origin.is_outdated())
    {
        return;
    }
    if matches!(rule.check, Check::Required { .. })
        && rule.path.anchor != Anchor::Root
        && is_written_throughout(&view.parameters.node, &rule.path.segments)
    {
        budget.steps.spend(1);
        return;
    }
    if let Check::Lacks(keys) = &rule.check
        && rule.path.segments.is_empty()
        && rule.path.anchor != Anchor::Root
        && view.parameters.node.is_map()
        && !view.parameters.node.entries().iter().any(|entry| keys.iter().any(|key| key == entry.key))
    {
        return;
    }
    let spots = match (rule.is_on_update, &view.updated) {
        (true, None) => return,
        (true, Some(_)) if rule.path.is_external_name() => view.updated_external_name().into_iter().collect(),
        (true, Some(updated)) if rule.path.anchor != Anchor::Root => view.resolve_from(updated, &rule.path),
        _ => view.resolve(&rule.path, &view.parameters),
    };
    budget.steps.spend(spots.len());
    let mut evaluation = Evaluation::new(rule, view, findings, budget);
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

/// The values that a rule on linked resources is about, where its conditions hold.
pub(crate) fn subjects<'a>(rule: &'a Rule, view: &View<'a>) -> Vec<Node<'a>> {
    let (findings, budget) = (&mut Vec::new(), &mut PackBudget::default());
    let evaluation = Evaluation::new(rule, view, findings, budget);
    let applies = |spot: &Spot<'a>| {
        rule.when.iter().all(|it| evaluation.witness(it, &evaluation.scope(spot)).truth == Truth::Yes)
    };
    let spots = view.resolve(&rule.path, &view.parameters).into_iter().filter(|it| !view.sends_nothing && applies(it));
    spots.flat_map(|spot| if spot.node.is_list() { spot.node.items().to_vec() } else { vec![spot.node] }).collect()
}

/// One rule at work on one resource.
struct Evaluation<'j, 'a> {
    rule: &'a Rule,
    view: &'j View<'a>,
    findings: &'j mut Vec<Finding>,
    seen: fields::Seen,
    declared: relations::Declared<'a>,
    /// What shows that the rule's `when` holds at the place in hand.
    witnesses: Vec<Witness<'a>>,
    budget: &'j mut PackBudget,
}

impl<'e, 'a> Evaluation<'e, 'a> {
    fn new(rule: &'a Rule, view: &'e View<'a>, findings: &'e mut Vec<Finding>, budget: &'e mut PackBudget) -> Self {
        let (seen, declared, witnesses) = Default::default();
        Self { rule, view, findings, seen, declared, witnesses, budget }
    }

    fn id(&self) -> RuleId {
        self.rule.id.clone()
    }

    /// Whether the rule may go on, once it has taken these steps.
    fn may_spend(&self, steps: usize) -> bool {
        self.budget.steps.spend(steps) && !self.budget.is_full() && self.findings.len() <= MAX_FINDINGS
    }

    fn spot(&mut self, spot: &Spot<'a>) {
        if !self.may_spend(spot.node.items().len()) {
            return;
        }
        // An empty list counts as absent, and may still have too few items.
        let about_absence =
            self.rule.check.fires_when_left_out() || matches!(self.rule.check, Check::Items(_) | Check::NotEmpty);
        let wrongly_empty = self.rule.refuses_empty && spot.is_empty_text();
        if !spot.is_set() && !about_absence && !wrongly_empty && !self.rule.check.is_on_block() {
            return;
        }
        let near = self.scope(spot);
        self.witnesses.clear();
        for condition in &self.rule.when {
            match self.witness(condition, &near) {
                witness if witness.truth == Truth::Yes => self.witnesses.push(witness),
                _ => return,
            }
        }
        if !self.held_before(&near) {
            return;
        }
        match &self.rule.check {
            Check::Value { .. } if wrongly_empty => self.empty(spot),
            Check::Value { test, keys } => self.values(test, *keys, spot, &near),
            Check::Required { may_be_empty } => self.required(*may_be_empty, spot),
            Check::Items(size) => self.items(*size, spot),
            Check::Entries(size) => self.entries(*size, spot),
            Check::Type(any) => self.of_type(any, spot),
            Check::Typed { name, is_json } => self.typed(name, *is_json, spot),
            Check::Unique => self.unique(spot),
            Check::Deprecated => self.deprecated(spot),
            Check::Requires(all) => self.requires(all, spot, &near),
            Check::Forbids(any) => self.forbids(any, spot, &near),
            Check::Forbidden => self.forbidden(spot),
            Check::NotEmpty => self.not_empty(spot),
            Check::MaxBytes(max) => self.max_bytes(*max, spot),
            Check::Selects(labels) => self.selects(labels, spot, &near),
            Check::Distinct { among, by } => self.distinct(among, by, spot),
            Check::Lacks(fields) => self.lacks(fields, spot),
            Check::Immutable(options) if options.compare == Some(Comparison::Decoded) => self.unchanged(options, spot),
            Check::Count(quota, fields) => self.count(*quota, fields, spot),
            Check::Disjoint(fields) => self.disjoint(fields, spot),
            Check::Immutable(options) => self.immutable(options, spot),
            Check::ChangeNeeds(any) => self.change_needs(any, spot, &near),
            Check::Cel(source) => self.expression(source, spot),
            Check::Linked(_) => {}
        }
    }

    /// Whether a field is missing beyond doubt. To the provider behind a derived rule, empty text is a value.
    fn is_missing(&self, spot: &Spot<'a>) -> bool {
        spot.presence == Presence::Absent && !(self.rule.origin.is_some() && spot.is_empty_text())
    }

    /// Whether the rule is on the external name, and no annotation gives one.
    fn is_default_name(&self, spot: &Spot<'a>) -> bool {
        self.rule.path.is_external_name() && spot.trail.key() == Some("name")
    }

    /// Whether the provider behind the rule gets other text than is written.
    fn is_evaluated(&self, node: &Node<'_>) -> bool {
        self.rule.is_of_provider() && is_evaluated(node)
    }

    /// Whether the provider behind the rule never sees an empty list.
    fn drops_empty_lists(&self) -> bool {
        self.rule.origin.is_some() && self.view.platform.drops_empty_lists()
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

    /// Completes a check's finding with the rule's own words, its source, and what its conditions rest on.
    fn report(&mut self, mut finding: Finding, about: &Spot<'a>) {
        if !self.may_spend(0) {
            return;
        }
        let rule = self.rule;
        if finding.impact != Impact::Unchecked {
            finding.rule = self.id();
            finding.impact = finding.impact.min(rule.impact);
            let is_telling = |condition: &Condition| match (&condition.test, &rule.check) {
                (Test::Unset | Test::NoneOf(_), _) => false,
                // The message has that field's value already.
                (_, Check::Value { test: ValueCheck::Order(_, other) | ValueCheck::StartsWith(other), .. }) => {
                    condition.path != *other
                }
                _ => true,
            };
            if let Some(message) = &rule.message {
                let shown = about.node.shown();
                finding.message = message.replace("`{value}`", &shown).replace("{value}", shown.trim_matches('`'));
            } else if rule.when.iter().any(is_telling) {
                // A pattern or a list tells a reader less than the value that matched it.
                let reason = |(condition, witness): (&Condition, &Witness<'_>)| match (&condition.test, witness.spot) {
                    (Test::Matches(_) | Test::Unlike(_) | Test::OneOf(_), Some(spot))
                        if spot.node.as_str().is_some() =>
                    {
                        format!("{} is {}", condition.path.shown(), spot.node.shown())
                    }
                    _ => condition.to_string(),
                };
                let reasons = rule.when.iter().zip(&self.witnesses).map(reason);
                finding.message += &format!(", since {}", words::series(reasons, "and"));
            }
            finding.help = rule.help.clone().or(finding.help.take());
            match &rule.origin {
                Some(origin) => self.add_origin(origin, &mut finding, about),
                None => self.add_refuser(&mut finding, about),
            }
            finding.basis.is_on_value = rule.is_of_provider() && matches!(rule.check, Check::Value { .. });
        }
        finding.source = Some(rule.source.to_string());
        self.add_place(&mut finding, about);
        if self.budget.has_room_for(&finding) {
            self.findings.push(finding);
        }
    }

    fn add_refuser(&self, finding: &mut Finding, about: &Spot<'a>) {
        self.rule.doubt_on(Breach::Other).into_iter().for_each(|doubt| finding.add_doubt(doubt));
        let Some(refuser) = &self.rule.refuser else { return };
        if self.view.sends_nothing {
            finding.add_doubt(Doubt::NotSent);
        }
        if about.node.as_str().is_some_and(is_filler) {
            finding.add_doubt(Doubt::Placeholder);
        }
        if self.rule.create_only && self.view.may_adopt() {
            finding.add_doubt(Doubt::MayExist);
        }
        if finding.is_certain() {
            finding.message += &format!(", so {refuser} refuses this");
        }
    }

    /// Adds what follows from where the rule applied.
    fn add_place(&self, finding: &mut Finding, about: &Spot<'a>) {
        if self.is_default_name(about) && self.rule.is_of_provider() {
            words::add_clause(
                &mut finding.help,
                "this becomes the name in the cloud, unless the annotation `crossplane.io/external-name` gives another",
            );
        }
        finding.basis.absence |= about.is_left_out() || self.is_default_name(about);
        self.witnesses.iter().for_each(|witness| witness.support(finding));
        self.view.locate(finding);
    }
}

/// The block as the subject of a sentence.
fn subject(block: &Spot<'_>, view: &View<'_>) -> String {
    if view.is_whole(block) { "the resource".to_owned() } else { block.trail.shown() }
}

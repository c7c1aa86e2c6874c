//! The checks of one scalar.

use fineprint_doc::{Edit, Finding, Impact, Literal, Node, RuleId, Value, words};
use fineprint_schema::formats::amount;
use fineprint_schema::{faults, go_regex};

use super::Evaluation;
use super::conditions::{equals, matches};
use crate::judge::view::{Presence, Spot};
use crate::pack::spec::QuantitySpec;
use crate::pack::{FieldPath, Format, ValueCheck, address_range, network};

impl<'a> Evaluation<'_, 'a> {
    pub(super) fn values(&mut self, test: &'a ValueCheck, keys: bool, spot: &Spot<'a>, near: &Spot<'a>) {
        let arena = self.view.arena;
        for item in spot.items(arena).filter(|item| item.presence == Presence::Set) {
            if keys {
                for (entry, value) in item.node.entries().iter().zip(item.values(arena)) {
                    let mut key = Node::implied(Value::Str(entry.key), entry.key_span);
                    key.style = item.node.style;
                    self.value(test, &Spot { node: key, ..value }, near, keys);
                }
            } else if !item.node.is_map() && !item.node.is_list() {
                self.value(test, &item, near, keys);
            }
        }
    }

    pub(super) fn empty(&mut self, spot: &Spot<'a>) {
        let finding =
            Finding::on(self.id(), spot.trail, &spot.node, format!("{} may not be empty", spot.trail.shown()));
        self.report(finding.impact(Impact::Advisory).help("give it a value, or leave it out"), spot);
    }

    fn value(&mut self, test: &'a ValueCheck, spot: &Spot<'a>, near: &Spot<'a>, is_key: bool) {
        let (node, trail) = (&spot.node, spot.trail);
        if let (ValueCheck::Pattern(pattern) | ValueCheck::Unlike(pattern), Some(text)) = (test, node.as_str()) {
            self.budget.steps.spend_bytes(search_cost(pattern, text));
        }
        if !self.may_spend(0) || !self.covers(spot) {
            return;
        }
        let fault = match test {
            ValueCheck::Allowed { values, ignore_case } => {
                let in_any_case = |value: &Literal| {
                    *ignore_case && value.as_str().zip(node.as_str()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
                };
                let allowed = values.iter().any(|value| equals(value, node) || in_any_case(value));
                (!allowed).then(|| faults::not_allowed(node, trail, values))
            }
            ValueCheck::Range { minimum, maximum, reads_text } => {
                let spelt = node.as_str().filter(|_| *reads_text).and_then(|text| text.parse().ok());
                faults::range(&spelt.map_or(*node, |it| node.with(Value::Int(it))), trail, *minimum, *maximum)
            }
            ValueCheck::MultipleOf(step) => {
                node.as_f64().filter(|number| number % step != 0.0).map(|_| self.is_not(test, spot))
            }
            ValueCheck::PrefixLength(size) => {
                let range = node.as_str().and_then(network);
                range.filter(|it| !size.admits(it.prefix_len().into())).map(|_| self.is_not(test, spot))
            }
            ValueCheck::Known { names, ignore_case } => self.unknown_name(spot, names, *ignore_case),
            ValueCheck::StartsWith(other) => self.other_start(spot, other, near),
            ValueCheck::WholeNumber => node.as_f64().filter(|number| number.fract() != 0.0).map(|_| {
                let message = format!("{} has a fraction: {} takes a whole number", node.shown(), trail.shown());
                Finding::on(self.id(), trail, node, message)
            }),
            ValueCheck::Length(size) => faults::length(node, trail, *size),
            ValueCheck::Pattern(pattern) => faults::pattern(node, trail, pattern),
            ValueCheck::Unlike(pattern) => (matches(pattern, node) == Some(true)).then(|| {
                Finding::on(self.id(), trail, node, format!("{} may not match {}", node.shown(), words::code(pattern)))
            }),
            ValueCheck::Format(formats) => format(self.id(), spot, formats),
            ValueCheck::Within(ranges) => self.outside(spot, ranges, near),
            ValueCheck::Quantity(wanted) => {
                amount(node).filter(|it| !is_fit(*it, *wanted)).map(|_| self.is_not(test, spot))
            }
            ValueCheck::Among(lists) => self.undeclared(spot, lists, near, is_key),
            ValueCheck::Order(order, other) => self.out_of_order(spot, *order, other, near),
        };
        let fault = match fault {
            Some(fault) if is_key && fault.is_certain() => {
                let message = format!("{} is not a valid key", node.shown());
                let advice = if let ValueCheck::Format(formats) = test { formats[0].advice } else { None };
                let help = advice.map_or_else(|| format!("the rule for a key: {test}"), str::to_owned);
                let mut finding = Finding::on(self.id(), trail, node, message).help(help);
                (finding.label, finding.basis) = (fault.label.clone(), fault.basis.clone());
                finding
            }
            Some(fault) => fault,
            None => return,
        };
        self.report(fault, spot);
    }

    /// Whether the rule is for this value.
    pub(super) fn covers(&self, spot: &Spot<'a>) -> bool {
        let (key, text) = (spot.trail.key().unwrap_or_default(), spot.node.as_str().unwrap_or_default());
        !self.is_evaluated(&spot.node)
            && self.rule.narrowing.as_ref().is_none_or(|it| it.keys.lets_by(key) && it.values.lets_by(text))
    }

    fn is_not(&self, test: &ValueCheck, Spot { node, trail, .. }: &Spot<'a>) -> Finding {
        Finding::on(self.id(), trail, node, format!("{} must be {test}, and is {}", trail.shown(), node.shown()))
    }

    fn outside(&self, spot: &Spot<'a>, ranges: &'a FieldPath, near: &Spot<'a>) -> Option<Finding> {
        let inner = address_range(spot.node.as_str()?)?;
        let given = self.view.resolve(ranges, near);
        self.budget.steps.spend(given.iter().map(|it| 1 + it.node.items().len()).sum());
        let mut any = false;
        for range in given.iter().filter(|it| it.presence != Presence::Absent).flat_map(|it| it.items(self.view.arena))
        {
            // A range that is unknown or malformed might have been the one that holds the address.
            let outer = address_range(range.node.as_str()?)?;
            if outer.contains(inner.start()) && outer.contains(inner.end()) {
                return None;
            }
            any = true;
        }
        let message = format!("{} lies outside {}", spot.node.shown(), ranges.shown());
        let mut finding = any.then(|| Finding::on(self.id(), spot.trail, &spot.node, message))?;
        finding.basis.absence = given.iter().any(Spot::is_left_out);
        finding.basis.reads.extend(given.first().map(|range| range.list.unwrap_or(range.trail).path()));
        Some(finding)
    }
}

fn is_fit(amount: f64, wanted: QuantitySpec) -> bool {
    wanted.bound().is_none_or(|it| amount > it.value || (amount == it.value && !it.exclusive))
        && (wanted.whole != Some(true) || amount.fract() == 0.0)
}

/// A narrow pattern costs little more than reading the text. A wide one may be followed in all its states at once.
fn search_cost(pattern: &str, text: &str) -> usize {
    const NARROW: usize = 128;
    const STATES_PER_BYTE: usize = 4;
    let width = if text.len() > NARROW { go_regex::width(pattern) } else { 0 };
    width.saturating_sub(NARROW).saturating_mul(text.len()) / STATES_PER_BYTE
}

pub(super) fn format(id: RuleId, spot: &Spot<'_>, formats: &[Format]) -> Option<Finding> {
    let text = spot.node.as_str().filter(|text| !formats.iter().any(|format| (format.accepts)(text)))?;
    let nouns = words::series(formats.iter().map(|format| format.noun), "or");
    let examples = words::series(formats.iter().map(|format| words::code(format.example)), "or");
    let finding = Finding::on(id, spot.trail, &spot.node, format!("{} is not {nouns}", spot.node.shown()));
    let acceptable = |fixed: &String| !spot.node.secret && formats.iter().any(|format| (format.accepts)(fixed));
    Some(match formats.iter().filter_map(|format| format.fix(text)).find(acceptable) {
        Some(fixed) => {
            finding.label(format!("write {}", words::code(&fixed))).safe_fix(Edit::Replace(Literal::Str(fixed)))
        }
        None if let [Format { advice: Some(advice), .. }] = formats => finding.help(*advice),
        None => finding.help(json_fault(text, formats).unwrap_or_else(|| format!("write it like {examples}"))),
    })
}

/// Where text that was meant as JSON breaks. The parser's words quote none of it.
fn json_fault(text: &str, formats: &[Format]) -> Option<String> {
    let is_meant = formats.iter().any(|format| format.name == "json") && text.trim_start().starts_with(['{', '[']);
    let fault = is_meant.then(|| serde_json::from_str::<serde::de::IgnoredAny>(text).err())??;
    Some(format!("{fault} of the value"))
}

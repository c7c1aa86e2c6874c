//! A schema's own CEL rules: `x-kubernetes-validations`.

use fineprint_doc::{Doubt, Finding, MAX_FINDINGS, Node, Path, RuleId, Step, Trail, Value, words};

use super::Run;
use super::pairing::{OldEntries, OldItems, unchanged};
use crate::cel::{Budget, Mode, Outcome, Program, Variable};
use crate::model::demanded_parameter;
use crate::{Schema, Validation, faults};

/// The API server drops a longer result of `messageExpression`.
const MAX_MESSAGE_BYTES: usize = 5 << 10;

impl<'a> Run<'a> {
    pub(super) fn check_expressions(&mut self, node: &Node<'a>, trail: &Trail<'_>, old: Option<&Node<'a>>) {
        let mut walk = Walk { budget: Some(Budget::default()), findings: Vec::new() };
        walk.visit(node, trail, &self.schema_version.root, old);
        self.findings.extend(walk.findings.into_iter().map(|(finding, _)| finding));
    }
}

struct Walk {
    /// Gone once it is spent.
    budget: Option<Budget>,
    findings: Vec<(Finding, Ratcheting)>,
}

#[derive(PartialEq)]
enum Ratcheting {
    IfUnchanged,
    Never,
}

impl Walk {
    fn visit<'a>(&mut self, node: &Node<'a>, trail: &Trail<'_>, schema: &Schema, old: Option<&Node<'a>>) {
        if !schema.has_validations() || matches!(node.value, Value::Null | Value::Unknown) {
            return;
        }
        let first = self.findings.len();
        for validation in &schema.validations {
            self.evaluate(validation, node, trail, schema, old.filter(|old| !old.is_null()));
        }
        // Nothing says which parts of a block or a list a rule went by.
        if node.is_map() || node.is_list() || node.is_default() {
            self.findings[first..].iter_mut().for_each(|(finding, _)| finding.basis.absence = true);
        }
        let (old_entries, old_items) = (OldEntries::of(old), OldItems::of(old, schema));
        for entry in node.entries() {
            if let Some(child) = schema.child(entry.key) {
                self.visit(&entry.value, &trail.entry(entry), child, old_entries.get(entry.key));
            }
        }
        if let Some(child) = &schema.items {
            for (index, item) in node.items().iter().enumerate() {
                self.visit(item, &trail.item(index, item), child, old_items.get(item));
            }
        }
        if self.findings.len() > first && old.is_some_and(|old| unchanged(node, old, schema)) {
            let ratcheting = self.findings[first..].iter_mut().filter(|(_, when)| *when == Ratcheting::IfUnchanged);
            ratcheting.for_each(|(finding, _)| finding.add_doubt(Doubt::Inherited));
        }
    }

    fn evaluate<'a>(
        &mut self,
        validation: &Validation,
        node: &Node<'a>,
        trail: &Trail<'_>,
        schema: &Schema,
        old: Option<&Node<'a>>,
    ) {
        let Some(budget) = self.budget.as_mut().filter(|_| self.findings.len() <= MAX_FINDINGS) else { return };
        let rule = || words::code(&words::one_line(&validation.rule));
        let unchecked = |cause| faults::unchecked(trail, &format!("the rule {} cannot be run: {cause}", rule()));
        let program = match validation.program.get_or_init(|| Program::compile(&validation.rule)) {
            Ok(program) => program,
            Err(cause) => return self.findings.push((unchecked(cause.clone()), Ratcheting::Never)),
        };
        let transition = program.uses("oldSelf");
        if transition && old.is_none() && !validation.optional_old_self {
            return;
        }
        let variables = [
            Variable { name: "self", value: Some(node), schema: Some(schema), optional: false },
            Variable { name: "oldSelf", value: old, schema: Some(schema), optional: validation.optional_old_self },
        ];
        let finding = match program.eval(&variables, Mode::Server, budget) {
            Outcome::Bool(true) | Outcome::Unknown => return,
            Outcome::Bool(false) => {
                let secret = [Some(node), old].iter().flatten().any(|node| node.any(&|node| node.secret));
                let computed = validation.message_expression.as_deref().filter(|_| !secret);
                let message = computed.and_then(|source| computed_message(source, &variables, budget));
                let finding = violation(validation, message, node, trail);
                return self.findings.push(match old {
                    Some(_) if transition => (finding.on_change(old, node), Ratcheting::Never),
                    _ => (finding, if transition { Ratcheting::Never } else { Ratcheting::IfUnchanged }),
                });
            }
            Outcome::Text(_) => unchecked("it gives no boolean".to_owned()),
            Outcome::Unsupported(cause) => unchecked(cause),
            // Older releases of upjet look into `initProvider` without asking whether it is there.
            Outcome::Failed(_) if let Some(missing) = missing_parameter(validation.message.as_deref(), node, trail) => {
                missing
            }
            Outcome::Failed(cause) => Finding::on(
                RuleId::SchemaRule,
                trail,
                node,
                format!("the rule {} fails on {}: {cause}", rule(), trail.shown()),
            )
            .help("the API server refuses an object on which a rule cannot be evaluated"),
            Outcome::OverBudget => {
                self.budget = None;
                Finding::on(
                    RuleId::Limit,
                    trail,
                    node,
                    format!("the rule {} passes the API server's cost limit", rule()),
                )
            }
        };
        self.findings.push((finding, Ratcheting::Never));
    }
}

fn computed_message(source: &str, variables: &[Variable<'_>], budget: &mut Budget) -> Option<String> {
    let Outcome::Text(text) = Program::compile(source).ok()?.eval(variables, Mode::Server, budget) else { return None };
    let text = text.trim();
    (!text.is_empty() && text.len() <= MAX_MESSAGE_BYTES && !text.contains('\n')).then(|| text.to_owned())
}

fn violation(validation: &Validation, computed: Option<String>, node: &Node<'_>, trail: &Trail<'_>) -> Finding {
    let message = computed.or_else(|| validation.message.as_deref().map(words::one_line));
    if let Some(missing) = missing_parameter(message.as_deref(), node, trail) {
        return missing;
    }
    let rule = words::one_line(&validation.rule);
    let finding = match message {
        Some(message) => {
            Finding::on(RuleId::SchemaRule, trail, node, message).help(format!("the schema demands `{rule}`"))
        }
        None => Finding::on(RuleId::SchemaRule, trail, node, format!("{} must satisfy `{rule}`", trail.shown())),
    };
    match &validation.field_path {
        Some(field_path) => relocated(finding, &parse_field_path(field_path), node),
        None => finding,
    }
}

/// Upjet states a required parameter as a rule on `spec`. It is the same fault as any other missing field.
fn missing_parameter(message: Option<&str>, spec: &Node<'_>, trail: &Trail<'_>) -> Option<Finding> {
    let name = demanded_parameter(message?)?;
    let parameters = spec.entry("forProvider").filter(|parameters| parameters.value.get(name).is_none())?;
    Some(faults::required(&trail.entry(parameters), name))
}

fn relocated(mut finding: Finding, below: &Path, node: &Node<'_>) -> Finding {
    let reached = below.follow(node, |node, trail| trail.parent().map(|_| trail.focus(node)));
    finding.span = reached.unwrap_or(finding.span);
    finding.path.0.extend_from_slice(&below.0);
    finding
}

/// `.a.b` or `.a['key.with.dots']`.
fn parse_field_path(mut text: &str) -> Path {
    let mut steps = Vec::new();
    loop {
        let step = match (text.strip_prefix("['"), text.strip_prefix('.')) {
            (Some(quoted), _) => quoted.split_once("']"),
            (_, Some(plain)) => Some(plain.split_at(plain.find(['.', '[']).unwrap_or(plain.len()))),
            _ => None,
        };
        let Some((key, rest)) = step else { return Path(steps) };
        steps.push(Step::Key(key.to_owned()));
        text = rest;
    }
}

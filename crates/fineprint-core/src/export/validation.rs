//! One rule as entries of a policy's `validations`.

use fineprint_doc::words::{code, printable};

use super::Reason;
use super::cel::{self, Cel, Names};
use super::inherited::Namesakes;
use super::view::{IS_NEW, NEW, REACHES_PROVIDER};
use super::walk::Writer;
use crate::grade::Severity;
use crate::pack::{Check, Condition, Rule, ValueCheck};

/// The API server's parser stops at 100,000 characters.
const MAX_EXPRESSION_BYTES: usize = 90_000;
const MAX_MESSAGE_CHARS: usize = 1000;

pub(super) struct Validation {
    pub(super) severity: Severity,
    /// It holds a pack's own CEL, whose types only the API server can check.
    pub(super) is_handwritten: bool,
    pub(super) expression: Cel,
    pub(super) message: String,
}

pub(super) fn validations<'r>(rule: &'r Rule, namesakes: &Namesakes<'r>) -> Result<Vec<Validation>, Reason> {
    let writer = Writer { side: NEW, names: &Names::default() };
    let on_update = rule.is_on_update;
    let is_ratcheted = rule.severity() == Some(Severity::Error) && !on_update;
    let fault = if is_ratcheted { writer.new_fault(rule, namesakes)? } else { writer.fault(rule)? };
    let fault = if on_update { cel::all([fault, cel::not(&writer.may_be_repair(rule)?)]) } else { fault };
    let moment = cel::all(
        [(rule.create_only, IS_NEW), (on_update, REACHES_PROVIDER)]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1.to_owned()),
    );
    let findings = [
        (rule.severity().unwrap_or(Severity::Warning), fault, ""),
        (Severity::Warning, writer.doubt(rule)?, "this may be a change: "),
    ];
    let found = findings.into_iter().filter(|(_, fault, _)| fault != cel::FALSE);
    found
        .map(|(severity, fault, hedge)| {
            let expression = cel::not(&cel::all([moment.clone(), fault]));
            if expression.len() > MAX_EXPRESSION_BYTES {
                return Err("its expression would be longer than the API server allows".into());
            }
            let is_handwritten = matches!(rule.check, Check::Cel(_));
            Ok(Validation { severity, is_handwritten, expression, message: message(rule, hedge) })
        })
        .collect()
}

/// Plain text on one line. It never shows a value, so it cannot show a secret.
fn message(rule: &Rule, hedge: &str) -> String {
    let place = if rule.path.segments.is_empty() { "the resource".to_owned() } else { rule.path.shown() };
    let says = match &rule.message {
        Some(message) => message.replace("`{value}`", "the value").replace("{value}", "the value"),
        None if rule.when.is_empty() => demand(&rule.check),
        None => format!("{}, since {}", demand(&rule.check), Condition::phrase(&rule.when, "and")),
    };
    let help = rule.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
    let whole = format!("[{}] {place}: {hedge}{says}{help}", rule.id);
    printable(whole.trim_end()).chars().take(MAX_MESSAGE_CHARS).collect()
}

fn demand(check: &Check) -> String {
    match check {
        Check::Value { test, keys } => {
            let subject = if *keys { "each key " } else { "" };
            match test {
                ValueCheck::Pattern(pattern) => format!("{subject}must match `{pattern}`"),
                ValueCheck::Length(_) => format!("{subject}takes {test}"),
                _ => format!("{subject}must be {test}"),
            }
        }
        Check::Items(_) | Check::Count(..) => format!("takes {check}"),
        Check::Unique => format!("must be {check}"),
        Check::Requires(_) => format!("may be set {check}"),
        Check::Forbids(any) => format!("may not be set where {}", Condition::phrase(any, "or")),
        Check::Cel(source) => format!("it must be that {}", code(source.trim())),
        _ => check.to_string(),
    }
}

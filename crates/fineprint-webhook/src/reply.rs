//! Verdicts and mutations in the form that an API server takes and kubectl prints.

use std::fmt::Write;

use axum::http::StatusCode;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fineprint_core::Graded;
use fineprint_core::admission::{Action, Mutation};
use fineprint_doc::words::{count, printable};
use fineprint_doc::{Finding, Path, Step};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::request::{API_VERSION, Request};

const MAX_LISTED_ERRORS: usize = 1000;
/// Past this total an API server drops warnings, and cuts the others to [`WARNING_CHARS`].
const ALL_WARNINGS_CHARS: usize = 4096;
const WARNING_CHARS: usize = 256;

/// A request that gets an HTTP error in place of a verdict.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: StatusCode,
    pub(crate) message: String,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reply<'r> {
    uid: &'r str,
    allowed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Json>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    patch_type: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    patch: Option<String>,
}

impl<'r> Reply<'r> {
    pub(crate) fn allow(request: &'r Request<'_>) -> Self {
        Self { uid: &request.uid, allowed: true, status: None, warnings: Vec::new(), patch_type: None, patch: None }
    }

    pub(crate) fn of_findings(request: &'r Request<'_>, findings: &[Graded]) -> Self {
        let (errors, others): (Vec<_>, Vec<_>) = findings.iter().partition(|finding| finding.is_error());
        Self {
            allowed: errors.is_empty(),
            status: (!errors.is_empty()).then(|| denial(request, &errors)),
            warnings: warnings(others.into_iter().map(warning)),
            ..Self::allow(request)
        }
    }

    pub(crate) fn of_mutations(request: &'r Request<'_>, mutations: &[Mutation]) -> Self {
        if mutations.is_empty() {
            return Self::allow(request);
        }
        let operations = mutations.iter().map(|Mutation { path, value, action }| match action {
            Action::Add => json!({"op": "add", "path": pointer(path), "value": value.to_json()}),
            Action::Replace(_) => json!({"op": "replace", "path": pointer(path), "value": value.to_json()}),
            Action::Merge(_) => json!({"op": "remove", "path": pointer(path)}),
        });
        let announce = |Mutation { path, value, action }: &Mutation| {
            let (Action::Replace(written) | Action::Merge(written)) = action else { return None };
            Some(format!("{path}: fineprint changed {} to {}", written.shown(), value.shown()))
        };
        Self {
            warnings: warnings(mutations.iter().filter_map(announce).collect::<Vec<_>>().into_iter()),
            patch_type: Some("JSONPatch"),
            patch: Some(STANDARD.encode(operations.collect::<Json>().to_string())),
            ..Self::allow(request)
        }
    }

    pub(crate) fn to_json(&self) -> String {
        let response = serde_json::to_string(self).unwrap_or_default();
        format!(r#"{{"apiVersion":"{API_VERSION}","kind":"AdmissionReview","response":{response}}}"#)
    }
}

/// kubectl prints only the causes, and other clients only the message, so each holds everything.
fn denial(request: &Request<'_>, errors: &[&Graded]) -> Json {
    let listed = errors.iter().take(MAX_LISTED_ERRORS);
    let mut causes: Vec<_> =
        listed.map(|it| (field(it), format!("{}{} {}", it.message, advice(it), tag(it)))).collect();
    if errors.len() > causes.len() {
        causes.push(("spec".to_owned(), format!("and {}", count(errors.len() - causes.len(), "more error"))));
    }
    let mut message = format!("fineprint found {}:", count(errors.len(), "error"));
    for (field, text) in &causes {
        // Writing to a `String` cannot fail.
        let _ = write!(message, "\n* {field}: {}", printable(text));
    }
    let causes = causes
        .iter()
        .map(|(field, text)| json!({"reason": "FieldValueInvalid", "field": field, "message": printable(text)}));
    let (kind, causes) = (&request.kind, causes.collect::<Json>());
    let details = json!({"group": kind.group, "kind": kind.kind, "name": request.name, "causes": causes});
    json!({"status": "Failure", "code": 422, "reason": "Invalid", "message": message, "details": details})
}

/// The errors in one line, for an Event.
pub(crate) fn errors_in_short(findings: &[Graded]) -> String {
    Vec::from_iter(findings.iter().filter(|it| it.is_error()).take(3).map(warning)).join("; ")
}

fn field(finding: &Finding) -> String {
    if finding.path.0.is_empty() { "object".to_owned() } else { cut(&finding.path.to_string(), WARNING_CHARS) }
}

fn advice(finding: &Finding) -> String {
    let parts = finding.suggestion().into_iter().chain(&finding.help);
    parts.fold(String::new(), |all, part| format!("{all}{} {part}", if all.ends_with('?') { "" } else { ";" }))
}

/// kubectl does not say which webhook spoke.
fn tag(finding: &Finding) -> String {
    match &finding.pack {
        Some(pack) => format!("[fineprint {pack}: {}]", finding.rule),
        None => format!("[fineprint: {}]", finding.rule),
    }
}

/// The text gives way to the tag, which is what an operator needs to find the rule.
fn warning(finding: &Graded) -> String {
    let tag = tag(finding);
    let text = format!("{}: {}{}", field(finding), finding.message, advice(finding));
    format!("{} {tag}", cut(&text, WARNING_CHARS.saturating_sub(tag.chars().count() + 1)))
}

/// As many as an API server passes on, and a count of the rest.
fn warnings(mut all: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let (mut kept, mut room) = (Vec::new(), ALL_WARNINGS_CHARS - WARNING_CHARS);
    while let Some(text) = all.next() {
        let text = cut(&text, WARNING_CHARS);
        let Some(left) = room.checked_sub(text.chars().count()) else {
            kept.push(format!("and {} from fineprint", count(all.len() + 1, "more warning")));
            break;
        };
        room = left;
        kept.push(text);
    }
    kept
}

/// On one line, since an API server drops a warning that has a control character.
pub(crate) fn cut(text: &str, most: usize) -> String {
    let text = printable(text);
    if text.chars().nth(most).is_none() {
        return text.into_owned();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

fn pointer(path: &Path) -> String {
    let step = |step: &Step| match step {
        Step::Key(key) => format!("/{}", key.replace('~', "~0").replace('/', "~1")),
        Step::Index(index) => format!("/{index}"),
    };
    path.0.iter().map(step).collect()
}

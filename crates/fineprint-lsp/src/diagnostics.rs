//! Findings as diagnostics.

use fineprint_core::{Graded, Severity};
use fineprint_doc::words::printable;
use fineprint_doc::{Finding, Path, Related, RuleId, Span, Tag};
use serde_json::{Value, json};

use crate::definition::location_in;
use crate::view::ClientView;

/// Editors slow down long before this, and show far fewer.
const MAX_DIAGNOSTICS: usize = 5_000;
const FLAG_IN_AN_EDITOR: &str = "in an editor, `crds` in `.fineprint.yaml` stands for `--crds`";
/// The protocol's `DiagnosticTag`.
const UNNECESSARY: u8 = 1;
const DEPRECATED: u8 = 2;

/// The parameters of `textDocument/publishDiagnostics`.
pub(crate) fn publication(findings: &[Graded], view: &ClientView<'_>) -> Value {
    let mut all: Vec<_> = findings.iter().take(MAX_DIAGNOSTICS).map(|finding| diagnostic(finding, view)).collect();
    all.extend(findings.get(MAX_DIAGNOSTICS).map(|next| {
        let message = format!("the findings exceed the limit of {MAX_DIAGNOSTICS} for one file in an editor");
        diagnostic(
            &Finding::in_text(RuleId::Limit, next.span, message).help("`fineprint check` lists them all").into(),
            view,
        )
    }));
    let (uri, version) = (json!(view.document.uri), json!(view.document.version));
    Value::from_iter([("uri", uri), ("version", version), ("diagnostics", all.into())])
}

pub(crate) fn diagnostic(finding: &Graded, view: &ClientView<'_>) -> Value {
    let ClientView { positions, client, .. } = view;
    let places = places(finding);
    let mut lines = vec![finding.message.clone()];
    lines.extend(finding.suggestion().cloned());
    if !client.related_information {
        lines.extend(places.iter().map(|place| format!("{}: {}", line_of(place, view), place.label)));
    }
    if let Some(help) = &finding.help {
        lines.push(format!("help: {help}"));
        lines.extend((finding.tag == Some(Tag::NeedsSchema)).then(|| FLAG_IN_AN_EDITOR.to_owned()));
    }
    lines.extend(finding.source.iter().map(|source| format!("source: {source}")));
    let mut diagnostic = json!({
        "range": positions.range(if finding.file.is_none() { finding.span } else { Span::default() }),
        "severity": match finding.severity() {
            Severity::Error => 1,
            Severity::Warning => 2,
            // A hint, since a note only says what went unchecked.
            Severity::Note => 4,
        },
        "code": finding.rule.as_str(),
        "source": "fineprint",
        "message": lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"),
    });
    if client.related_information && !places.is_empty() {
        let related = |place: &Related| json!({"location": location(place, view), "message": printable(&place.label)});
        diagnostic["relatedInformation"] = places.iter().map(related).collect();
    }
    match finding.tag.filter(|_| client.diagnostic_tags) {
        Some(Tag::Deprecated) => diagnostic["tags"] = json!([DEPRECATED]),
        Some(Tag::Unnecessary) => diagnostic["tags"] = json!([UNNECESSARY]),
        Some(Tag::NeedsSchema | Tag::Excepted) | None => {}
    }
    diagnostic
}

/// The related places. A finding that lies in another file stands at the top of this one, and points there.
fn places(finding: &Finding) -> Vec<Related> {
    let own =
        Related { file: finding.file.clone(), ..Related::new(Path::default(), finding.span, "the fault is here") };
    finding.file.is_some().then_some(own).into_iter().chain(finding.related.iter().cloned()).collect()
}

fn location(place: &Related, view: &ClientView<'_>) -> Value {
    match &place.file {
        Some(file) => location_in(file, place.span, view),
        None => json!({"uri": view.document.uri, "range": view.positions.range(place.span)}),
    }
}

fn line_of(place: &Related, view: &ClientView<'_>) -> String {
    match &place.file {
        Some(file) => format!("{}, line {}", file.name, file.lines().position(place.span.start).line),
        None => format!("line {}", view.positions.line_number(place.span)),
    }
}

//! Findings as diagnostics.

use fineprint_doc::words::printable;
use fineprint_doc::{Finding, Related, RuleId, Severity};
use serde_json::{Value, json};

use crate::view::ClientView;

/// Editors slow down long before this, and show far fewer.
const MAX_DIAGNOSTICS: usize = 5_000;
const FLAG_IN_AN_EDITOR: &str = "in an editor, `crds` in `.fineprint.yaml` stands for `--crds`";
/// The protocol's `DiagnosticTag`.
const UNNECESSARY: u8 = 1;
const DEPRECATED: u8 = 2;

/// The parameters of `textDocument/publishDiagnostics`.
pub(crate) fn publication(findings: &[Finding], view: &ClientView<'_>) -> Value {
    let mut all: Vec<_> = findings.iter().take(MAX_DIAGNOSTICS).map(|finding| diagnostic(finding, view)).collect();
    all.extend(findings.get(MAX_DIAGNOSTICS).map(|next| {
        let message = format!("the findings exceed the limit of {MAX_DIAGNOSTICS} for one file in an editor");
        diagnostic(&Finding::in_text(RuleId::Limit, next.span, message).help("`fineprint check` lists them all"), view)
    }));
    let (uri, version) = (json!(view.document.uri), json!(view.document.version));
    Value::from_iter([("uri", uri), ("version", version), ("diagnostics", all.into())])
}

pub(crate) fn diagnostic(finding: &Finding, ClientView { document, positions, client }: &ClientView<'_>) -> Value {
    let mut lines = vec![finding.message.clone()];
    lines.extend(finding.suggestion().cloned());
    if !client.related_information {
        lines.extend(finding.related.iter().map(|it| format!("line {}: {}", positions.line_number(it.span), it.label)));
    }
    if let Some(help) = &finding.help {
        lines.push(format!("help: {help}"));
        lines.extend(help.contains("`--crds`").then(|| FLAG_IN_AN_EDITOR.to_owned()));
    }
    lines.extend(finding.source.iter().map(|source| format!("source: {source}")));
    let mut diagnostic = json!({
        "range": positions.range(finding.span),
        "severity": match finding.severity {
            Severity::Error => 1,
            Severity::Warning => 2,
            // A hint, since a note only says what went unchecked.
            Severity::Note => 4,
        },
        "code": finding.rule.as_str(),
        "source": "fineprint",
        "message": lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n"),
    });
    if client.related_information && !finding.related.is_empty() {
        let location = |span| json!({"uri": document.uri, "range": positions.range(span)});
        let related = |it: &Related| json!({"location": location(it.span), "message": printable(&it.label)});
        diagnostic["relatedInformation"] = finding.related.iter().map(related).collect();
    }
    let is_needless = finding.rule == RuleId::UnusedIgnore && finding.fix.is_none();
    let tag = finding.is_deprecation.then_some(DEPRECATED).or(is_needless.then_some(UNNECESSARY));
    if let Some(tag) = tag.filter(|_| client.diagnostic_tags) {
        diagnostic["tags"] = json!([tag]);
    }
    diagnostic
}

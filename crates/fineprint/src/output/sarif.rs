//! SARIF 2.1.0, for code scanning.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};

use fineprint_core::Severity;
use fineprint_core::pack::rule_names;
use fineprint_doc::Position;
use fineprint_store::digest;
use serde_json::{Value, json};

use super::{FileResult, Place, Placed, Results};

/// Each result becomes an alert, so what went unchecked is listed only when `verbose`.
pub(super) fn write(out: &mut dyn Write, results: &Results, verbose: bool) -> io::Result<()> {
    let listed = || results.findings().filter(|(_, placed)| verbose || placed.finding.severity() != Severity::Note);
    let ids: BTreeSet<&str> = listed().map(|(_, placed)| placed.finding.rule.as_str()).collect();
    let rules: Vec<_> = ids.into_iter().map(rule).collect();
    let tool = json!({"driver": {"name": "fineprint", "version": env!("CARGO_PKG_VERSION"), "rules": rules}});
    let schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    write!(
        out,
        r#"{{"$schema":"{schema}","version":"2.1.0","runs":[{{"tool":{tool},"columnKind":"unicodeCodePoints","results":["#
    )?;
    let mut times = HashMap::new();
    for (index, (file, placed)) in listed().enumerate() {
        let ordinal = times.entry(&placed.fingerprint).and_modify(|ordinal| *ordinal += 1).or_insert(0);
        write!(out, "{}\n{}", if index == 0 { "" } else { "," }, result(file, placed, *ordinal))?;
    }
    writeln!(out, "\n]}}]}}")
}

fn rule(id: &str) -> Value {
    let about = rule_names::meaning(id).unwrap_or("A rule of a pack, whose findings say what it demands.".into());
    let help = format!("{about} To accept a finding, write `# fineprint: ignore[{id}]` on its line.");
    json!({"id": id, "shortDescription": {"text": about}, "help": {"text": help}})
}

fn result(file: &FileResult, placed: &Placed, ordinal: usize) -> Value {
    let finding = &placed.finding;
    let location = |place: &Place, end: Option<Position>| {
        let mut region = json!({"startLine": place.start.line, "startColumn": place.start.column});
        if let Some(end) = end {
            (region["endLine"], region["endColumn"]) = (end.line.into(), end.column.into());
        }
        json!({"artifactLocation": {"uri": uri(&place.file_in_repository(file))}, "region": region})
    };
    let related = finding.related.iter().zip(&placed.related).enumerate();
    let related = related
        .map(|(id, (it, at))| json!({"id": id, "physicalLocation": location(at, None), "message": message(&it.label)}));
    json!({
        "ruleId": finding.rule.as_str(),
        "level": finding.severity().name(),
        "message": message(&placed.text_lines(file).collect::<Vec<_>>().join("\n")),
        "locations": [{"physicalLocation": location(&placed.place, Some(placed.place.end))}],
        "relatedLocations": related.collect::<Vec<_>>(),
        "partialFingerprints": {"fineprint/v1": digest(json!([placed.fingerprint, ordinal]).to_string().as_bytes())},
    })
}

/// In SARIF's plain text, brackets make links and braces make arguments.
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "\\](").replace('{', "{{").replace('}', "}}")})
}

fn uri(name: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let path: String = name.replace(std::path::MAIN_SEPARATOR, "/").bytes().map(escaped).collect();
    if path.starts_with('/') { format!("file://{path}") } else { path }
}

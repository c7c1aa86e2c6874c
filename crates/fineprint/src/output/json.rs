//! The JSON format. Programs rely on it, so it has types of its own, to which keys may only be added.

use std::io::{self, Write};

use fineprint_core::{Counts, ResourceName};
use fineprint_doc::{Doubt, Edit};
use serde::Serialize;
use serde_json::Value as Json;

use super::{FileResult, Place, Placed, Results};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Finding<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: &'static str,
    rule: &'a str,
    path: String,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    resource: Option<Resource<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Json>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<Related<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubts: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Resource<'a> {
    api_version: &'a str,
    kind: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    namespace: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rendered_from: Option<&'a str>,
}

#[derive(Serialize)]
struct Related<'a> {
    /// Left out where it is the finding's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: usize,
    column: usize,
    path: String,
    message: &'a str,
}

/// Writes one finding to a line, so that none has to be held as text.
pub(super) fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    out.write_all(b"{\"version\":1,\"findings\":[")?;
    let mut line = Vec::new();
    for (index, (file, placed)) in results.findings().enumerate() {
        line.clear();
        line.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
        serde_json::to_writer(&mut line, &finding(file, placed))?;
        out.write_all(&line)?;
    }
    let super::Summary { files, counts, errors, warnings, fixed, .. } = results.summary;
    let Counts { resources, fully_checked, partly_checked, unchecked, compared, baselined } = counts;
    let mut summary = serde_json::json!({
        "files": files, "resources": resources, "unchecked": unchecked, "errors": errors, "warnings": warnings,
        "baselined": baselined, "fixed": fixed, "fullyChecked": fully_checked, "partlyChecked": partly_checked,
        "compared": compared,
    });
    if let (Some(keys), Json::Object(tables)) = (summary.as_object_mut(), serde_json::to_value(&results.tally)?) {
        keys.extend(tables);
    }
    writeln!(out, "\n],\"summary\":{summary}}}")
}

fn finding<'a>(file: &'a FileResult, placed: &'a Placed) -> Finding<'a> {
    let Placed { finding, place: place @ Place { start, end, .. }, .. } = placed;
    let related = finding.related.iter().zip(&placed.related);
    Finding {
        file: place.file(file),
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        severity: finding.severity().name(),
        rule: finding.rule.as_str(),
        path: finding.path.to_string(),
        message: &finding.message,
        resource: placed.finding.resource.as_deref().map(resource),
        help: finding.help.as_deref(),
        source: finding.source.as_deref(),
        pack: finding.pack.as_deref(),
        suggestion: finding.fix.as_ref().map(|fix| match &fix.edit {
            Edit::Replace(value) => serde_json::json!({"value": value.to_json(), "safe": fix.safe}),
            Edit::RenameKey(key) => serde_json::json!({"key": key, "safe": fix.safe}),
        }),
        doubts: finding.doubts.iter().map(Doubt::name).collect(),
        related: related
            .map(|(it, at)| Related {
                file: Some(at.file(file)).filter(|name| *name != place.file(file)),
                line: at.start.line,
                column: at.start.column,
                path: it.path.to_string(),
                message: &it.label,
            })
            .collect(),
    }
}

fn resource(name: &ResourceName) -> Resource<'_> {
    Resource {
        api_version: &name.api_version,
        kind: &name.kind,
        name: name.name.as_deref().unwrap_or_default(),
        namespace: name.namespace.as_deref(),
        rendered_from: name.rendered_from.as_deref(),
    }
}

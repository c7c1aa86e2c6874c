//! What a Composition makes: by itself, and of a claim or a composite. Both are checked as a file of them would be.

use std::collections::HashSet;

use fineprint_doc::{Arena, Dialect, Doubt, Entry, Finding, Impact, Node, Span, Tag, parse, words};

use super::{Admission, Write};
use crate::api::{Neighbours, StepFiles, TemplateSource};
use crate::check::{Checker, Options, Source};
use crate::grade::Ungraded;
use crate::index::History;

/// kubectl keeps a copy of the whole object in it.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// A function's files are in its image.
struct NoFiles;

impl Neighbours for NoFiles {
    fn step_files(&self, _: &str, _: &TemplateSource) -> StepFiles {
        StepFiles::None
    }
}

pub(super) fn findings(admission: &Admission<'_>, write: Write<'_>) -> Vec<Finding> {
    let mut findings = of_object(admission, &write.object);
    let Some(old) = write.old.filter(|_| findings.iter().any(Finding::is_certain)) else { return findings };
    let known: HashSet<_> = of_object(admission, &old).into_iter().map(|it| it.message.clone()).collect();
    for finding in &mut findings {
        // Crossplane writes its choice of Composition into a claim, and that write brings no fault of its own.
        let value = |object| finding.path.follow(object, |node, _| node.canonical());
        if known.contains(&finding.message) || value(&write.object) == value(&old) {
            finding.add_doubt(Doubt::Inherited);
        }
    }
    findings
}

fn of_object(admission: &Admission<'_>, object: &Node<'_>) -> Vec<Finding> {
    let arena = Arena::new();
    let Some(text) = as_written(object, &arena) else { return Vec::new() };
    let options = Options { neighbours: Some(&NoFiles), is_piped: true, ..Options::default() };
    let checker = Checker { catalog: admission, history: &History::default(), options };
    let found = checker.findings_in(Source { name: "", text: &text }, &arena).unwrap_or_default();
    let inside = |Ungraded { mut finding, resource }| match resource {
        _ if finding.impact == Impact::Unchecked && finding.tag != Some(Tag::Excepted) => None,
        // The object itself has been through its real schema, and is judged as admitted.
        Some(own) if object.text("kind") == Some(&own.kind) && object.text("apiVersion") == Some(&own.api_version) => {
            None
        }
        Some(made) => {
            finding.remarks.push(format!(", in the {} that is made of it", words::code(&made.kind)));
            Some(finding)
        }
        None => Some(finding),
    };
    found.into_iter().filter_map(inside).collect()
}

/// The object as somebody might have written it, with its templates on lines of their own. `None` if that text would
/// not give the object back.
pub(super) fn as_written<'a>(object: &Node<'a>, arena: &'a Arena) -> Option<String> {
    let without = |node: &Node<'a>, key| node.retain(arena, |entry| entry.key != key);
    let metadata = object.entry("metadata")?;
    let mut value = without(&metadata.value, "managedFields");
    if let Some(annotations) = value.entry("annotations") {
        value = value.with_entry(arena, Entry { value: without(&annotations.value, LAST_APPLIED), ..*annotations });
    }
    let object = without(object, "status").with_entry(arena, Entry { value, ..*metadata });
    let text = serde_saphyr::to_string(&object.to_json()).ok()?;
    let is_true =
        parse(&text, Span::of(0..text.len()), Dialect::Yaml11, &Arena::new()).is_ok_and(|it| it.root.same(&object));
    is_true.then_some(text)
}

//! What a project has chosen for one file.

use fineprint_doc::{Finding, Node, Severity};
use fineprint_schema::KindName;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::annotation;
use crate::forms::Patch;
use crate::report::Reported;
use crate::resource::Completeness;

/// The choices that bear on one file's findings.
#[derive(Clone, Default)]
pub struct Settings<'s> {
    /// A kind with no schema is an error.
    pub require_schemas: bool,
    /// Each as `Kind`, `Kind.group`, `*.group` or a Pulumi type.
    pub excluded_kinds: &'s [String],
    /// A rule, or `*` for all, and what to make of its findings. The last that fits counts.
    pub levels: Vec<(&'s str, Level)>,
    /// How much of each resource the file holds.
    pub completeness: Completeness,
    /// What these write to is unknown.
    pub patches: &'s [Patch],
    /// The rules that an object's annotation may silence. `*` stands for all.
    pub ignorable: &'s [String],
}

/// What to make of a rule's findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Ignore,
    Note,
    Warning,
    Error,
}

impl Settings<'_> {
    pub(crate) fn excludes(&self, name: &KindName) -> bool {
        self.excluded_kinds.iter().any(|excluded| match excluded.split_once('.') {
            _ if name.is_pulumi() => KindName::of_token(excluded).as_ref() == Some(name),
            Some((kind, group)) => group == name.group && (kind == "*" || kind == name.kind),
            None => *excluded == name.kind,
        })
    }

    pub(crate) fn apply_annotation(&self, object: &Node<'_>, findings: &mut Vec<Finding>) {
        let refusal = ", and `allowIgnore` in the settings does not let the annotation silence it";
        annotation::silence(object, findings, self.ignorable, refusal);
    }

    pub(crate) fn apply_levels(&self, entries: &mut Vec<Reported>) {
        entries.retain_mut(|Reported { finding, .. }| {
            // `*` must not make a fault of every note on what went unchecked.
            let fits =
                |rule: &str| rule == finding.rule.as_str() || (rule == "*" && finding.severity != Severity::Note);
            finding.severity = match self.levels.iter().rfind(|(rule, _)| fits(rule)).map(|(_, level)| level) {
                Some(Level::Ignore) => return false,
                Some(Level::Note) => Severity::Note,
                Some(Level::Warning) => Severity::Warning,
                Some(Level::Error) => Severity::Error,
                None => finding.severity,
            };
            true
        });
    }
}

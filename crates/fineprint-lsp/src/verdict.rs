//! What a document is told: its findings, or why it has none.

use fineprint_core::{Checker, History, Rechecker, Report, Settings, Source, assist};
use fineprint_doc::{Finding, RuleId, Severity, Span};
use fineprint_schema::Detail;
use fineprint_store::Store;
use fineprint_store::config::{Config, NamedRule};

use crate::document::Document;
use crate::projects::Blocker;
use crate::workspace::Workspace;

#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) findings: Vec<Finding>,
    /// What the user must fix before the document can be checked.
    pub(crate) fault: Option<String>,
}

impl Verdict {
    pub(crate) fn on(document: &Document, workspace: &mut Workspace) -> Self {
        if let Some(lost) = &document.lost {
            return Self { findings: vec![lost.clone()], fault: None };
        }
        let (scope, blocker) = workspace.scope(document);
        let store = scope.as_ref().filter(|_| blocker.is_none()).map(|scope| scope.store);
        let checked = match (scope, blocker) {
            (_, Some(blocker)) => Err(blocker),
            (Some(mut scope), None) => scope.check(&document.text).map_err(|error| Blocker::Fault(error.0)),
            (None, None) => Ok(Report::default()),
        };
        let fault = if let Err(Blocker::Fault(fault)) = &checked { Some(fault.clone()) } else { None };
        let findings = match checked {
            _ if document.is_settings() => on_settings(&document.text, store),
            Ok(report) => findings(report).collect(),
            Err(_) if !assist::resembles_manifest(&document.text) => return Self::default(),
            Err(Blocker::Download(address)) => vec![unchecked(&format!("{address} is still being downloaded"))],
            Err(Blocker::Fault(fault)) => [unchecked(&fault)].into_iter().chain(own_faults(&document.text)).collect(),
        };
        Self { findings, fault }
    }
}

/// A file with no findings would look sound.
pub(crate) fn unchecked(cause: &str) -> Finding {
    let message = format!("this file is not checked: {cause}");
    Finding::in_text(RuleId::Unchecked, Span::default(), message).severity(Severity::Warning)
}

fn on_settings(text: &str, store: Option<&Store>) -> Vec<Finding> {
    let doubt = |rule: &NamedRule| {
        Some(
            Finding::in_text(RuleId::BadConfig, rule.span, store?.doubt_on_rule(&rule.name)?)
                .severity(Severity::Warning),
        )
    };
    Config::parse(text).map_or_else(|fault| vec![fault], |it| it.named_rules.iter().filter_map(doubt).collect())
}

/// The faults that need no settings to be seen. The text may be the very pack or schema that spoils its project.
fn own_faults(text: &str) -> impl Iterator<Item = Finding> {
    let nothing = Store::new(Vec::new(), None, Vec::new(), Detail::Lean);
    let checker = Checker { catalog: &nothing, history: &History::default(), settings: Settings::default() };
    let report = Rechecker::default().check(&checker, Source { name: "", text }).unwrap_or_default();
    findings(report).filter(|finding| matches!(finding.rule, RuleId::Syntax | RuleId::BadPack | RuleId::BadSchema))
}

fn findings(report: Report) -> impl Iterator<Item = Finding> {
    report.entries.into_iter().map(|entry| entry.finding)
}

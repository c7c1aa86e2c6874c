//! What a document is told: its findings, or why it has none.

use fineprint_core::{Checker, Graded, History, Options, Rechecker, Report, Source, assist};
use fineprint_doc::{Finding, Impact, RuleId, Span};
use fineprint_schema::Detail;
use fineprint_store::Store;
use fineprint_store::config::{Config, NamedRule};

use crate::document::Document;
use crate::projects::Blocker;
use crate::workspace::Workspace;

#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) findings: Vec<Graded>,
    /// What the user must fix before the document can be checked.
    pub(crate) fault: Option<String>,
}

impl Verdict {
    pub(crate) fn on(document: &Document, workspace: &mut Workspace) -> Self {
        if let Some(lost) = &document.lost {
            return Self { findings: vec![lost.clone().into()], fault: None };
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
            Ok(report) => report.findings,
            Err(_) if !assist::resembles_manifest(&document.text) => return Self::default(),
            Err(Blocker::Download(address)) => vec![unchecked(&format!("{address} is still being downloaded"))],
            Err(Blocker::Fault(fault)) => [unchecked(&fault)].into_iter().chain(own_faults(&document.text)).collect(),
        };
        Self { findings, fault }
    }
}

/// A file with no findings would look sound.
pub(crate) fn unchecked(cause: &str) -> Graded {
    let message = format!("this file is not checked: {cause}");
    Finding::in_text(RuleId::Unchecked, Span::default(), message).impact(Impact::Advisory).into()
}

fn on_settings(text: &str, store: Option<&Store>) -> Vec<Graded> {
    let doubt = |rule: &NamedRule| {
        Some(
            Finding::in_text(RuleId::BadConfig, rule.span, store?.doubt_on_rule(&rule.name)?)
                .impact(Impact::Advisory)
                .into(),
        )
    };
    Config::parse(text).map_or_else(|fault| vec![fault.into()], |it| it.named_rules.iter().filter_map(doubt).collect())
}

/// The faults that need no settings to be seen. The text may be the very pack or schema that spoils its project.
fn own_faults(text: &str) -> impl Iterator<Item = Graded> {
    let nothing = Store::new(Vec::new(), None, Vec::new(), Detail::Lean);
    let checker = Checker { catalog: &nothing, history: &History::default(), options: Options::default() };
    let report = Rechecker::default().check(&checker, Source { name: "", text }).unwrap_or_default();
    report
        .findings
        .into_iter()
        .filter(|finding| matches!(finding.rule, RuleId::Syntax | RuleId::BadPack | RuleId::BadSchema))
}

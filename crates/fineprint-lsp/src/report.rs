//! What a document is told: its findings, or why it has none.

use fineprint_core::{Graded, assist};
use fineprint_doc::{Finding, Impact, RuleId, Span};
use fineprint_project::{Fixing, config, faults_without_settings};

use crate::document::Document;
use crate::projects::Blocker;
use crate::workspace::{Scope, Workspace};

#[derive(Default)]
pub(crate) struct DocumentReport {
    pub(crate) findings: Vec<Graded>,
    /// What the user must fix before the document can be checked.
    pub(crate) fault: Option<String>,
}

impl DocumentReport {
    pub(crate) fn on(document: &Document, workspace: &mut Workspace) -> Self {
        if let Some(lost) = &document.lost {
            return Self { findings: vec![lost.clone().into()], fault: None };
        }
        let (mut scope, blocker) = workspace.scope(document);
        let checked = match (&mut scope, blocker) {
            (_, Some(blocker)) => Err(blocker),
            (Some(scope), None) => {
                scope.check(&document.text, Fixing::Off).map(|it| it.0.findings).map_err(|it| Blocker::Fault(it.0))
            }
            (None, None) => Ok(Vec::new()),
        };
        let store = scope.as_ref().filter(|_| checked.is_ok()).map(Scope::store);
        let fault = if let Err(Blocker::Fault(fault)) = &checked { Some(fault.clone()) } else { None };
        let findings = match checked {
            _ if document.is_settings() => config::check(&document.text, store),
            Ok(findings) => findings,
            Err(_) if !assist::resembles_manifest(&document.text) => return Self::default(),
            Err(Blocker::Download(address)) => vec![unchecked(&format!("{address} is still being downloaded"))],
            Err(Blocker::Fault(fault)) => {
                [unchecked(&fault)].into_iter().chain(faults_without_settings(&document.text)).collect()
            }
        };
        Self { findings, fault }
    }
}

/// A file with no findings would look sound.
pub(crate) fn unchecked(cause: &str) -> Graded {
    let message = format!("this file is not checked: {cause}");
    Finding::in_text(RuleId::Unchecked, Span::default(), message).impact(Impact::Advisory).into()
}

//! What checking some text found.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Finding, RuleId, Severity, Span};

use crate::overlap;
use crate::resource::ResourceName;

/// The result for one or more documents of a file.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub entries: Vec<Reported>,
    pub resources: usize,
    /// The resources and templates that nothing could check. Each has a note.
    pub unchecked: usize,
    /// What an excerpt of the text must hide.
    pub secrets: Vec<Span>,
    /// The values that aliases refer to, which a fix must leave alone.
    pub shared: Vec<Span>,
    /// The findings that a baseline took out.
    pub baselined: usize,
    /// A hash of each resource's identity, and where its name is.
    pub(crate) identities: Vec<(u64, Span)>,
}

/// A finding, and the resource that it is about.
#[derive(Clone, Debug)]
pub struct Reported {
    pub finding: Finding,
    pub resource: Option<Arc<ResourceName>>,
}

impl Report {
    /// A report of faults that belong to no resource.
    pub fn of(findings: impl IntoIterator<Item = Finding>) -> Self {
        let entries = findings.into_iter().map(|finding| Reported { finding, resource: None }).collect();
        Self { entries, ..Self::default() }
    }

    /// The same report, with all of a text of `length` bytes hidden from excerpts.
    pub fn hiding_all(self, length: usize) -> Self {
        Self { secrets: vec![Span::of(0..length)], ..self }
    }

    pub fn has_errors(&self) -> bool {
        self.entries.iter().any(|entry| entry.finding.is_error())
    }

    /// Makes a warning of each error that `patched`, a report on the same text with patches applied, does not have.
    pub fn doubt_what_is_patched(&mut self, patched: &Report) {
        let own = self.entries.iter_mut().map(|entry| &mut entry.finding);
        overlap::doubt(own, patched.entries.iter().map(|entry| &entry.finding), "a kustomization's patch replaces it");
    }

    /// Adds a note if `whole`, a report on the same text that is not taken for a patch, has errors that this lacks.
    pub fn note_what_a_patch_is_spared(&mut self, whole: &Report) {
        let kept: HashSet<_> = self.entries.iter().map(|entry| entry.finding.span).collect();
        let Some(spared) = whole.entries.iter().find(|it| it.finding.is_error() && !kept.contains(&it.finding.span))
        else {
            return;
        };
        let message =
            "missing fields are not reported, since the file's name says that it is a patch or a test's assertion";
        let finding = Finding::in_text(RuleId::Unchecked, spared.finding.span, message)
            .severity(Severity::Note)
            .help("if it holds whole resources, rename it or list it under a kustomization's `resources`");
        let at = self.entries.partition_point(|entry| entry.finding.span.start <= finding.span.start);
        self.entries.insert(at, Reported { finding, resource: spared.resource.clone() });
    }

    pub fn append(&mut self, mut later: Report) {
        self.entries.append(&mut later.entries);
        self.secrets.append(&mut later.secrets);
        self.shared.append(&mut later.shared);
        self.identities.append(&mut later.identities);
        self.resources += later.resources;
        self.unchecked += later.unchecked;
    }
}

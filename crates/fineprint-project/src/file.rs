//! One input's way: it is read, checked as its place in the project demands, and fixed.

use std::borrow::Cow;
use std::path::Path;

use fineprint_core::fixes::{self, Fixed};
use fineprint_core::{CatalogError, Checker, Graded, History, Options, Rechecker, Report, Source, assist};
use fineprint_doc::{Arena, Decoded, Finding, Impact, RuleId, decode, encode_like};
use fineprint_store::{Error, files};

use crate::kustomize::{FILE_NAMES, Role};
use crate::{Input, Scope, Settings, text};

/// What becomes of the safe fixes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fixing {
    Off,
    /// They are made in a copy of the text.
    Shown,
    Written,
}

/// One text with its findings.
pub struct Checked<'c> {
    pub source: Source<'c>,
    pub path: &'c Path,
    pub settings: &'c Settings,
    pub report: Report,
    /// The text after its safe fixes, if they were asked for and there are any.
    pub fixed: Option<Fixed>,
    /// It has safe fixes, which were not written since it is read-only.
    pub is_read_only: bool,
}

/// An input, and all that it is checked against.
pub(crate) struct File<'f> {
    pub input: &'f Input<'f>,
    pub scope: &'f Scope,
    pub history: &'f History,
    pub role: Role,
    /// Whether a walk met its folder, so that nobody has said that it is a manifest.
    pub is_walked: &'f dyn Fn() -> bool,
    /// Those on the last version of an editor's text.
    pub reports: Option<&'f mut Rechecker>,
    pub arena: &'f mut Arena,
}

/// Why an input has no findings.
pub(crate) enum Stop {
    /// It fails alone.
    File(Error),
    Run(CatalogError),
}

impl File<'_> {
    pub(crate) fn check<T>(
        mut self,
        fixing: Fixing,
        take: impl FnOnce(Checked<'_>) -> Result<T, Error>,
    ) -> Result<T, Stop> {
        let (input, settings) = (self.input, &self.scope.settings);
        let (name, path, bytes) = (input.name(), input.path(), input.bytes()?);
        let Decoded { text, fault } = match input {
            Input::Unsaved { text, .. } => Decoded { text: Cow::Borrowed(text), fault: None },
            _ => decode(&bytes),
        };
        let report = match fault {
            // Nothing in such a text can be told apart from a secret.
            Some(fault) => self.finish(Report::of([fault]).hiding_all(text.len()), &text),
            None => self.report(&text)?,
        };
        let mut fixed =
            if fixing == Fixing::Off { None } else { fixes::fix(&text, &report, |text| self.report(text))? };
        let is_read_only = fixed.take_if(|_| fixing == Fixing::Written && files::is_read_only(path)).is_some();
        if let Some(fixed) = fixed.as_ref().filter(|_| fixing == Fixing::Written) {
            files::rewrite(path, &bytes, &encode_like(&bytes, &fixed.text)).map_err(|error| {
                Error::io(path, format!("the fixes could not be written, and the file is as it was: {error}"))
            })?;
        }
        Ok(take(Checked { source: Source { name: &name, text: &text }, path, settings, report, fixed, is_read_only })?)
    }

    fn report(&mut self, text: &str) -> Result<Report, CatalogError> {
        let Self { input, scope, history, role, .. } = self;
        let settings = &scope.settings;
        let options = Options {
            grader: settings.grader(Some(input.path())),
            excluded_kinds: &settings.config.exclude_kinds,
            ignorable: &settings.config.allow_ignore,
            completeness: role.completeness,
            is_piped: matches!(input, Input::Stream { .. }),
            patches: &role.patches,
        };
        let (checker, source) =
            (Checker { catalog: scope.catalog(), history, options }, Source { name: &input.name(), text });
        let report = match &mut self.reports {
            Some(reports) => reports.check(&checker, source)?,
            None => text::check(&checker, source, self.arena)?,
        };
        Ok(self.finish(report, text))
    }

    fn finish(&self, mut report: Report, text: &str) -> Report {
        let (settings, path) = (&self.scope.settings, self.input.path());
        if report.counts.resources == 0 && self.is_foreign(&report, text) {
            let note = |fault: &Graded| {
                let message = "a file that is no manifest cannot be read as YAML, and is passed over";
                let note = Finding::in_text(RuleId::Unchecked, fault.span, message).impact(Impact::Unchecked);
                settings.grader(Some(path)).grade(note, None)
            };
            // An editor has other servers for the rest of its YAML.
            let first = report.findings.first().filter(|_| !matches!(self.input, Input::Unsaved { .. }));
            report.findings = first.and_then(note).into_iter().collect();
        }
        settings.apply_baseline(path, &mut report);
        report
    }

    /// Whether its text is at fault, in a file that only happens to lie among the manifests.
    fn is_foreign(&self, report: &Report, text: &str) -> bool {
        let is_incidental = || match self.input {
            Input::File(path) => (self.is_walked)() && !FILE_NAMES.iter().any(|name| path.ends_with(name)),
            Input::Stream { .. } => false,
            Input::Unsaved { .. } => true,
        };
        let is_of_text = |it: &Graded| it.path.0.is_empty() && it.impact != Impact::Unchecked;
        // UTF-16 without its mark has a NUL beside each letter.
        report.findings.iter().any(is_of_text)
            && is_incidental()
            && !assist::resembles_manifest(&text.replace('\0', ""))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::File(error)
    }
}

impl From<CatalogError> for Stop {
    fn from(error: CatalogError) -> Self {
        Self::Run(error)
    }
}

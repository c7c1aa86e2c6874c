//! One input's way: it is read, checked as its place in the project demands, and fixed.

use std::borrow::Cow;
use std::path::Path;

use fineprint_core::fixes::{self, Fixed};
use fineprint_core::{CatalogError, Checker, History, Options, Rechecker, Report, Source, assist};
use fineprint_doc::{Arena, Decoded, decode, encode_like};
use fineprint_store::{Error, Store, files};

use crate::kustomize::Role;
use crate::{Input, Settings, text};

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
}

/// An input, and all that it is checked against.
pub(crate) struct File<'f> {
    pub input: &'f Input<'f>,
    pub settings: &'f Settings,
    pub catalog: &'f Store,
    pub history: &'f History,
    pub role: Role,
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
        let (input, settings) = (self.input, self.settings);
        let (name, path, bytes) = (input.name(), input.path(), input.bytes()?);
        let Decoded { text, fault } = match input {
            Input::Unsaved { text, .. } => Decoded { text: Cow::Borrowed(text), fault: None },
            _ => decode(&bytes),
        };
        let report = match fault {
            // Nothing in such a text can be told apart from a secret.
            Some(fault) => Report::of([fault]).hiding_all(text.len()),
            None => self.report(&text)?,
        };
        let fixed = if fixing == Fixing::Off { None } else { fixes::fix(&text, &report, |text| self.report(text))? };
        if let Some(fixed) = fixed.as_ref().filter(|_| fixing == Fixing::Written) {
            files::write(path, &[&encode_like(&bytes, &fixed.text)]).map_err(|error| {
                Error::io(path, format!("the fixes could not be written, and the file is as it was: {error}"))
            })?;
        }
        Ok(take(Checked { source: Source { name: &name, text: &text }, path, settings, report, fixed })?)
    }

    fn report(&mut self, text: &str) -> Result<Report, CatalogError> {
        let Self { input, settings, catalog, history, role, .. } = self;
        let options = Options {
            grader: settings.grader(Some(input.path())),
            excluded_kinds: &settings.config.exclude_kinds,
            ignorable: &settings.config.allow_ignore,
            completeness: role.completeness,
            patches: &role.patches,
        };
        let (checker, source) = (Checker { catalog: *catalog, history, options }, Source { name: &input.name(), text });
        let mut report = match &mut self.reports {
            Some(reports) => reports.check(&checker, source)?,
            None => text::check(&checker, source, self.arena)?,
        };
        // An editor sends all its YAML, and has other servers for the rest of it.
        let is_foreign = || report.resources == 0 && !report.findings.is_empty() && !assist::resembles_manifest(text);
        if matches!(input, Input::Unsaved { .. }) && is_foreign() {
            report.findings.clear();
        }
        if !report.findings.is_empty() {
            settings.baseline.remove_known(&settings.relative_name(input.path()), &mut report);
        }
        Ok(report)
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

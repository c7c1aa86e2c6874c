//! One input's way: it is read, checked as its place in the project demands, and fixed.

use std::borrow::Cow;
use std::path::Path;

use fineprint_core::fixes::{self, Fixed};
use fineprint_core::{
    CatalogError, Checker, Completeness, Graded, History, Options, Rechecker, Report, Source, assist,
};
use fineprint_doc::{Arena, Decoded, Finding, Impact, RuleId, decode, encode_like};
use fineprint_store::{Error, files};

use crate::kustomize::{FILE_NAMES, Kustomizations, Role};
use crate::links::Linked;
use crate::templates::{ChartPart, Check, Surroundings, Unit};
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
    /// Absolute.
    pub path: &'f Path,
    pub scope: &'f Scope,
    pub history: &'f History,
    pub role: Role,
    pub kustomizations: &'f Kustomizations,
    pub surroundings: Surroundings<'f>,
    /// What all the files define is known, so that templates can be run.
    pub is_settled: bool,
    /// The objects of all the files, once they are known.
    pub linked: Option<&'f Linked>,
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
            None => self.report_in_place(&text)?,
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

    /// Searching the repository for a kustomization that has the file is worth it only if it may be a patch by its faults.
    fn report_in_place(&mut self, text: &str) -> Result<Report, CatalogError> {
        let report = self.report(text)?;
        let is_listed = self.role.deployment.as_ref().is_some_and(|it| !it.roots.is_empty());
        let is_as_in_patch = |it: &Graded| it.is_certain() && (it.basis.absence || it.rule == RuleId::UnknownField);
        let is_due =
            !is_listed && !matches!(self.input, Input::Stream { .. }) && report.findings.iter().any(is_as_in_patch);
        let from_afar = is_due.then(|| self.kustomizations.completeness_from_afar(self.path)).flatten();
        let Some(completeness) = from_afar.filter(|it| *it > self.role.completeness) else { return Ok(report) };
        (self.role.completeness, self.reports) = (completeness, None);
        self.report(text)
    }

    fn report(&mut self, text: &str) -> Result<Report, CatalogError> {
        let Self { input, path, scope, history, ref role, ref surroundings, is_settled, .. } = *self;
        let settings = &scope.settings;
        let shared = Options {
            excluded_kinds: &settings.config.exclude_kinds,
            ignorable: &settings.config.allow_ignore,
            neighbours: is_settled.then_some(surroundings),
            ..Options::default()
        };
        let is_piped = matches!(input, Input::Stream { .. });
        let unit = surroundings.unit(path, text).filter(|unit| !is_piped || matches!(unit, Unit::Step(None)));
        let part = if let Some(Unit::Chart(_, part)) = unit { Some(part) } else { None };
        let least = if part == Some(ChartPart::Fragment) { Completeness::Partial } else { Completeness::Whole };
        let (grader, completeness) = (settings.grader(Some(input.path())), role.completeness.max(least));
        let own = Options {
            grader,
            completeness,
            is_piped,
            patches: &role.patches,
            deployment: role.deployment.as_deref(),
            ..shared.clone()
        };
        let [own, shared] = [own, shared].map(|options| Checker { catalog: scope.catalog(), history, options });
        let source = Source { name: &input.name(), text };
        let mut report = match (&unit, &mut self.reports) {
            (Some(Unit::Kcl), _) => own.check_kcl(source)?,
            (Some(unit), _) if unit.is_code() || !is_settled => Report::default(),
            (_, Some(reports)) => reports.check(&own, source)?,
            (_, None) => text::check(&own, source, self.arena)?,
        };
        if let Some(linked) = self.linked.filter(|_| unit.is_none()) {
            own.add_links(&mut report, source, &path.to_string_lossy(), &linked.world, &|name| linked.text(name));
        }
        let Some(unit) = unit.filter(|unit| !matches!(unit, Unit::Kcl)) else { return Ok(self.finish(report, text)) };
        let stops_helm =
            part == Some(ChartPart::Essential) && report.findings.iter().any(|it| it.rule == RuleId::Syntax);
        if !unit.is_code() && !stops_helm {
            report = self.pass_over_if_foreign(report, text);
        }
        report.facts.objects.clear();
        report.facts.take_as_part_of_unit(text, self.is_settled);
        report.facts.looked_up.push(unit.group());
        if self.is_settled {
            let check = Check { own: &own, shared: &shared, store: self.scope.catalog(), source };
            self.surroundings.add_findings(&unit, self.path, check, &mut report)?;
        }
        self.scope.settings.apply_baseline(self.input.path(), &mut report);
        Ok(report)
    }

    fn finish(&self, report: Report, text: &str) -> Report {
        let mut report = self.pass_over_if_foreign(report, text);
        self.scope.settings.apply_baseline(self.input.path(), &mut report);
        report
    }

    fn pass_over_if_foreign(&self, mut report: Report, text: &str) -> Report {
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
        report
    }

    /// Whether its text is at fault, in a file that only happens to lie among the manifests.
    fn is_foreign(&self, report: &Report, text: &str) -> bool {
        // Then nobody has said that it is a manifest.
        let is_walked = || self.path.parent().is_some_and(|folder| self.kustomizations.folders.has_met(folder));
        let is_incidental = || match self.input {
            Input::File(path) => is_walked() && !FILE_NAMES.iter().any(|name| path.ends_with(name)),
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

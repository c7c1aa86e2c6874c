//! A run's results, and the formats that write them.

mod excerpt;
mod github;
mod json;
mod junit;
mod placed;
pub(crate) mod pretty;
mod sarif;
mod short;
pub(crate) mod style;
mod summary;
mod tally;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice, StripStream};
use fineprint_core::{Counts, Graded, Report, ResourceName, Severity, Source};
use fineprint_project::Fingerprint;

pub(crate) use self::excerpt::Secrets;
use self::placed::{Place, Placed, Placer};
pub(crate) use self::summary::{NOTHING_CHECKED, Summary};
use self::tally::Tally;
use crate::failure::Failure;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Each finding with its lines
    #[default]
    Pretty,
    /// One line for each finding
    Short,
    /// For programs
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// JUnit XML, for test reports
    Junit,
    /// Annotations in GitHub Actions
    Github,
}

/// All that a run found.
#[derive(Default)]
pub(crate) struct Results {
    files: Vec<FileResult>,
    pub(crate) summary: Summary,
    /// Only an audit has one.
    tally: Option<Tally>,
    /// A file whose settings are strict has a warning.
    pub(crate) fails_strictly: bool,
    /// The files that `--fix` could not write to.
    pub(crate) read_only: Vec<String>,
}

/// What was found in one file. It needs the file's text no more.
#[derive(Default)]
pub(crate) struct FileResult {
    name: String,
    /// It is an object of a cluster, which has fields and no lines.
    is_object: bool,
    pub(crate) findings: Vec<Placed>,
    pub(crate) counts: Counts,
    /// The root of its settings, where its fingerprints are taken.
    root: PathBuf,
    pub(crate) is_strict: bool,
    pub(crate) is_read_only: bool,
    /// The findings that `--fix` would fix, and the fixes that it made.
    pub(crate) fixable: usize,
    fixed: usize,
    patch: String,
}

impl Format {
    pub(crate) fn has_summary(self) -> bool {
        matches!(self, Self::Pretty | Self::Short | Self::Github)
    }
}

impl FileResult {
    pub(crate) fn new(source: Source<'_>, report: Report, format: Format) -> Self {
        let Report { findings, counts, secrets, .. } = report;
        let empty = Self { name: source.name.to_owned(), counts, ..Self::default() };
        if findings.is_empty() {
            return empty;
        }
        let placer = Placer::new(source.text, secrets, format);
        Self { findings: findings.into_iter().map(|finding| placer.place(finding)).collect(), ..empty }
    }

    /// Its name is the one that kubectl takes, with its namespace before it.
    pub(crate) fn of_object(
        resource: &Arc<ResourceName>,
        findings: Vec<Graded>,
        counts: Counts,
        format: Option<Format>,
    ) -> Self {
        let group = fineprint_schema::split_api_version(&resource.api_version).0;
        let kind = format!("{}.{group}", resource.kind);
        let parts = [resource.namespace.as_deref(), Some(kind.trim_end_matches('.')), resource.name.as_deref()];
        let (name, placer) =
            (Vec::from_iter(parts.into_iter().flatten()).join("/"), Placer::new("", Vec::new(), Format::Short));
        let place = |mut graded: Graded| {
            (graded.finding.span, graded.finding.related) = Default::default();
            graded.resource = Some(Arc::clone(resource));
            placer.place(graded)
        };
        let mut result =
            Self { is_object: true, findings: findings.into_iter().map(place).collect(), counts, ..Self::default() };
        if format == Some(Format::Sarif) {
            result.take_fingerprints(Path::new(""), &name);
        }
        Self { name, ..result }
    }

    /// `name` is the file's from `root`.
    pub(crate) fn take_fingerprints(&mut self, root: &Path, name: &str) {
        root.clone_into(&mut self.root);
        for placed in &mut self.findings {
            placed.fingerprint =
                Some(Box::new(Fingerprint::of(name, &placed.finding, placed.finding.resource.as_deref())));
        }
    }

    /// Whether the output tells more of the file than how many resources it has.
    pub(crate) fn is_shown(&self, format: Format) -> bool {
        // A test report lists what passed too.
        self.findings.len() + self.counts.baselined + self.fixed > 0
            || (format == Format::Junit && self.counts.resources > 0)
    }

    pub(crate) fn with_patch(self, patch: String) -> Self {
        Self { patch, ..self }
    }

    pub(crate) fn after_fixes(self, fixed: usize) -> Self {
        Self { fixed, ..self }
    }
}

impl Results {
    pub(crate) fn of_cluster() -> Self {
        Self {
            tally: Some(Tally::default()),
            summary: Summary { is_of_cluster: true, ..Summary::default() },
            ..Self::default()
        }
    }

    /// It is kept only if `format` will show it.
    pub(crate) fn add_object(&mut self, object: FileResult, format: Option<Format>) {
        self.tally.iter_mut().for_each(|tally| object.findings.iter().for_each(|it| tally.add(&it.finding)));
        let is_shown = format.is_some_and(|format| object.is_shown(format));
        self.add(object);
        self.files.pop_if(|_| !is_shown);
    }

    pub(crate) fn count_file(&mut self, counts: Counts) {
        self.summary.files += 1;
        self.summary.counts += counts;
    }

    pub(crate) fn add(&mut self, file: FileResult) {
        let count = |severity| file.findings.iter().filter(|placed| placed.finding.severity() == severity).count();
        self.count_file(file.counts);
        self.fails_strictly |= file.is_strict && count(Severity::Warning) > 0;
        self.read_only.extend(file.is_read_only.then(|| file.name.clone()));
        self.summary.errors += count(Severity::Error);
        self.summary.warnings += count(Severity::Warning);
        self.summary.fixable += file.fixable;
        self.summary.fixed += file.fixed;
        self.files.push(file);
    }

    /// Those of the errors and warnings, as far as they were taken from `root`.
    pub(crate) fn fingerprints(&self, root: &Path) -> Vec<Fingerprint> {
        let faults =
            self.findings().filter(|(file, placed)| file.root == root && placed.finding.severity() != Severity::Note);
        faults.filter_map(|(_, placed)| placed.fingerprint.as_deref().cloned()).collect()
    }

    fn findings(&self) -> impl Iterator<Item = (&FileResult, &Placed)> {
        self.files.iter().flat_map(|file| file.findings.iter().map(move |placed| (file, placed)))
    }
}

/// `verbose` lists each note in the formats for people, which otherwise group them.
pub(crate) fn write(results: &Results, format: Format, verbose: bool) -> Result<(), Failure> {
    let each = match format {
        Format::Json => return to_plain_stdout(|out| json::write(out, results)),
        Format::Sarif => return to_plain_stdout(|out| sarif::write(out, results, verbose)),
        Format::Junit => return to_plain_stdout(|out| junit::write(out, results)),
        Format::Github => github::finding,
        Format::Pretty => pretty::finding,
        Format::Short => short::finding,
    };
    to_stdout(|out| {
        let (notes, faults): (Vec<_>, Vec<_>) =
            results.findings().partition(|(_, it)| it.finding.severity() == Severity::Note);
        faults.iter().try_for_each(|(file, placed)| each(out, file, placed))?;
        match verbose {
            true => notes.iter().try_for_each(|(file, placed)| short::finding(out, file, placed))?,
            false => summary::grouped_notes(out, &notes)?,
        }
        results.tally.iter().try_for_each(|tally| tally.write(out))?;
        writeln!(out, "{}", results.summary)
    })
}

/// The patches go to standard output alone, so that it can be piped to `git apply`.
pub(crate) fn write_patches(results: &Results) -> Result<(), Failure> {
    to_plain_stdout(|out| results.files.iter().try_for_each(|file| out.write_all(file.patch.as_bytes())))?;
    let _ = writeln!(anstream::stderr(), "{}", results.summary);
    Ok(())
}

/// Writes text that may have styles, which stay only on a terminal and without `NO_COLOR`.
pub(crate) fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
        return finish(BufWriter::new(anstream::stdout().lock()), write);
    }
    let buffered: Box<dyn Write> = Box::new(BufWriter::new(io::stdout().lock()));
    finish(StripStream::new(buffered), write)
}

pub(crate) fn to_plain_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    finish(BufWriter::with_capacity(64 << 10, io::stdout().lock()), write)
}

/// A reader that has seen enough, such as `head`, is no failure: the run still exits with its verdict.
fn finish(mut out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("the results could not be written: {error}")))
        }
        _ => Ok(()),
    }
}

/// One document. A long text stays on one line, so that a changed rule is one changed line.
pub(crate) fn write_yaml(out: &mut dyn std::io::Write, object: &serde_json::Value) -> std::io::Result<()> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
    write!(out, "---\n{}", serde_saphyr::to_string_with_options(object, options).map_err(std::io::Error::other)?)
}

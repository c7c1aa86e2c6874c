//! A folder of manifests with its settings, and the checking of one of its files.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fineprint_core::{Catalog, CatalogError, Checker, Grader, History, Options, Report, Source};
use fineprint_doc::{Arena, Finding, RuleId, Span, split};
use ignore::gitignore::Gitignore;
use rayon::prelude::*;

use crate::baseline::{self, Baseline};
use crate::config::{self, Config};
use crate::kustomize::Kustomizations;
use crate::lock::Lock;
use crate::{Error, files};

/// A shorter text is checked sooner than its documents are shared out.
const PARALLEL_BYTES: usize = 256 << 10;
/// Findings are kept until the run ends, and each takes half a kilobyte or more.
const MAX_FILE_FINDINGS: usize = 500_000;

/// What the command line and the editor both know of where they run.
pub struct Project {
    /// The folder of the settings, or else of the baseline, or else the one where the search began. It is absolute.
    pub root: PathBuf,
    pub config: Config,
    baseline: Baseline,
    working_folder: PathBuf,
    excluded: Gitignore,
    /// The paths of each of the settings' `severity` entries.
    overridden: Vec<Gitignore>,
    kustomizations: Kustomizations,
    lock: OnceLock<Result<Option<(PathBuf, Lock)>, Error>>,
}

/// Whether a project's baseline is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BaselineUse {
    Applied,
    Ignored,
}

impl Project {
    /// The project of the nearest settings in `start` or above it, or of the file `given`.
    pub fn find(start: &Path, given: Option<&Path>, baseline_use: BaselineUse) -> Result<Self, Error> {
        let working_folder = std::env::current_dir().map_err(|error| Error::new("the working folder", error))?;
        let absolute = |path: &Path| files::normalize(&working_folder.join(path));
        let settings = given.map(absolute).or_else(|| files::find_upwards(start, config::FILE_NAME));
        let config = settings.as_deref().map(Config::read).transpose()?.unwrap_or_default();
        let anchor = settings.or_else(|| files::find_upwards(start, baseline::FILE_NAME));
        let root = absolute(anchor.as_deref().and_then(Path::parent).unwrap_or(start));
        let mut project = Self {
            excluded: config::matcher(&config.exclude),
            overridden: config.severity.iter().map(|entry| config::matcher(&entry.paths)).collect(),
            kustomizations: Kustomizations::default(),
            lock: OnceLock::new(),
            baseline: Baseline::default(),
            root,
            config,
            working_folder,
        };
        if baseline_use == BaselineUse::Applied {
            project.baseline = project.read_baseline()?;
        }
        Ok(project)
    }

    /// The nearest lock file, from the working folder if that is in the project, and otherwise from its root.
    pub fn lock(&self) -> Result<Option<&(PathBuf, Lock)>, Error> {
        let start = if self.working_folder.starts_with(&self.root) { &self.working_folder } else { &self.root };
        self.lock.get_or_init(|| Lock::find(start)).as_ref().map(Option::as_ref).map_err(Error::clone)
    }

    pub fn baseline_path(&self) -> PathBuf {
        self.root.join(baseline::FILE_NAME)
    }

    pub fn read_baseline(&self) -> Result<Baseline, Error> {
        let path = self.baseline_path();
        if path.exists() { Baseline::read(&path) } else { Ok(Baseline::default()) }
    }

    /// A file's name from the root, with `/` between its parts. One outside the project keeps its own.
    pub fn relative_name(&self, file: &Path) -> String {
        self.relative(file).as_deref().unwrap_or(file).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn excludes(&self, file: &Path) -> bool {
        self.matches(&self.excluded, file)
    }

    /// Checks one text. `file` is where it is saved, or `-`.
    pub fn check(
        &self,
        file: &Path,
        source: Source<'_>,
        catalog: &(dyn Catalog + Sync),
        history: &History,
        arena: &mut Arena,
    ) -> Result<Report, CatalogError> {
        self.check_by(file, catalog, history, |checker| check_text(checker, source, arena))
    }

    /// As [`Project::check`], where `pass` goes through the text's documents.
    pub fn check_by(
        &self,
        file: &Path,
        catalog: &(dyn Catalog + Sync),
        history: &History,
        mut pass: impl FnMut(&Checker<'_>) -> Result<Report, CatalogError>,
    ) -> Result<Report, CatalogError> {
        let role = self.kustomizations.role(&self.absolute(file));
        let options = Options {
            grader: self.grader(Some(file)),
            excluded_kinds: &self.config.exclude_kinds,
            ignorable: &self.config.allow_ignore,
            completeness: role.completeness,
            patches: &role.patches,
        };
        let mut report = pass(&Checker { catalog, history, options })?;
        self.baseline.remove_known(&self.relative_name(file), &mut report);
        Ok(report)
    }

    /// What the settings make of the findings in `file` or, without one, in any file.
    pub fn grader(&self, file: Option<&Path>) -> Grader<'_> {
        let entries = self.config.severity.iter().zip(&self.overridden);
        let fitting =
            entries.filter(|(it, paths)| it.paths.is_empty() || file.is_some_and(|it| self.matches(paths, it)));
        let levels = fitting.map(|(entry, _)| (entry.rule.as_str(), entry.level)).collect();
        Grader { levels, require_schemas: self.config.require_schemas, ..Grader::default() }
    }

    fn absolute(&self, file: &Path) -> PathBuf {
        files::normalize(&self.working_folder.join(file))
    }

    fn relative(&self, file: &Path) -> Option<PathBuf> {
        self.absolute(file).strip_prefix(&self.root).ok().map(Path::to_owned)
    }

    fn matches(&self, patterns: &Gitignore, file: &Path) -> bool {
        !patterns.is_empty()
            && self.relative(file).is_some_and(|file| patterns.matched_path_or_any_parents(file, false).is_ignore())
    }
}

fn check_text(checker: &Checker<'_>, source: Source<'_>, arena: &mut Arena) -> Result<Report, CatalogError> {
    let check = |arena: &mut Arena, chunk| {
        arena.reset();
        checker.check_document(source, chunk, arena)
    };
    let chunks = split(source.text);
    let found = AtomicUsize::new(0);
    let shared_out = (source.text.len() >= PARALLEL_BYTES && chunks.len() > 1).then(|| {
        let each = |arena: &mut Arena, &chunk| {
            let report = check(arena, chunk).ok()?;
            let count = report.findings.len();
            (count == 0 || found.fetch_add(count, Ordering::Relaxed) + count <= MAX_FILE_FINDINGS).then_some(report)
        };
        chunks.par_iter().map_init(Arena::new, each).try_reduce(Report::default, |mut all, later| {
            all.append(later);
            Some(all)
        })
    });
    // Where threads were stopped, they are not to decide where the report ends.
    let mut report = shared_out.flatten().map_or_else(|| in_turn(&chunks, |chunk| check(arena, chunk)), Ok)?;
    checker.finish(&mut report);
    Ok(report)
}

fn in_turn(
    chunks: &[Span],
    mut check: impl FnMut(Span) -> Result<Report, CatalogError>,
) -> Result<Report, CatalogError> {
    let mut report = Report::default();
    for &chunk in chunks {
        let later = check(chunk)?;
        if report.findings.len() + later.findings.len() > MAX_FILE_FINDINGS {
            let message =
                format!("the file exceeds the limit of {MAX_FILE_FINDINGS} findings, so the rest is not checked");
            report.append(Report::of([Finding::in_text(RuleId::Limit, Span { end: chunk.start, ..chunk }, message)]));
            break;
        }
        report.append(later);
    }
    Ok(report)
}

//! A folder of manifests with its settings, and the checking of one of its files.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use fineprint_core::{Catalog, CatalogError, Checker, Completeness, History, Report, Settings, Source};
use fineprint_doc::{Arena, Severity, split};
use ignore::gitignore::Gitignore;
use rayon::prelude::*;

use crate::baseline::{self, Baseline};
use crate::config::{self, Config};
use crate::kustomize::Kustomizations;
use crate::lock::Lock;
use crate::{Error, files};

/// A shorter text is checked sooner than its documents are shared out.
const PARALLEL_BYTES: usize = 256 << 10;

/// What the command line and the editor both know of where they run.
pub struct Project {
    /// The folder of the settings, or else of the baseline, or else the one where the search began. It is absolute.
    pub root: PathBuf,
    pub config: Config,
    pub baseline: Baseline,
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
        catalog: &dyn Catalog,
        history: &History,
        arena: &mut Arena,
    ) -> Result<Report, CatalogError> {
        self.check_by(file, catalog, history, |checker| check_text(checker, source, arena))
    }

    /// As [`Project::check`], where `pass` goes through the text's documents, up to three times.
    pub fn check_by(
        &self,
        file: &Path,
        catalog: &dyn Catalog,
        history: &History,
        mut pass: impl FnMut(&Checker<'_>) -> Result<Report, CatalogError>,
    ) -> Result<Report, CatalogError> {
        let fitting = self
            .config
            .severity
            .iter()
            .zip(&self.overridden)
            .filter(|(it, paths)| it.paths.is_empty() || self.matches(paths, file));
        let settings = Settings {
            require_schemas: self.config.require_schemas,
            excluded_kinds: &self.config.exclude_kinds,
            levels: fitting.map(|(entry, _)| (entry.rule.as_str(), entry.level)).collect(),
            ignorable: &self.config.allow_ignore,
            ..Settings::default()
        };
        let prospect;
        let mut checker = Checker { catalog, history, settings };
        let mut report = pass(&checker)?;
        // What is sound as a whole is sound as a fragment, so most files are spared the search.
        if report.entries.iter().any(|entry| entry.finding.severity != Severity::Note) {
            prospect = self.kustomizations.prospect(&self.absolute(file));
            checker.settings.completeness = prospect.completeness;
            if checker.settings.completeness != Completeness::Whole {
                report = pass(&checker)?;
            }
            if !prospect.patches.is_empty() && report.has_errors() {
                checker.settings.patches = &prospect.patches;
                report.doubt_what_is_patched(&pass(&checker)?);
            }
            self.baseline.remove_known(&self.relative_name(file), &mut report);
        }
        Ok(report)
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
    let join = |mut all: Report, later: Report| {
        all.append(later);
        Ok(all)
    };
    let chunks = split(source.text);
    let mut report = if source.text.len() < PARALLEL_BYTES || chunks.len() == 1 {
        chunks.into_iter().try_fold(Report::default(), |all, chunk| join(all, check(arena, chunk)?))?
    } else {
        chunks.into_par_iter().map_init(Arena::new, check).try_reduce(Report::default, join)?
    };
    checker.finish(&mut report);
    Ok(report)
}

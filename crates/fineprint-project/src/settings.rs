//! What a folder's settings, lock and baseline say of the files below it.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use fineprint_core::{Grader, Report};
use fineprint_store::lock::Lock;
use fineprint_store::{Error, files};
use ignore::gitignore::Gitignore;

use crate::baseline::{self, Baseline};
use crate::config::{self, Config};

pub struct Settings {
    /// The folder of the settings, or else of the baseline, or else the one where the search began. It is absolute.
    pub root: PathBuf,
    pub config: Config,
    /// The nearest in the root or above it, and its folder.
    baseline: Option<(PathBuf, Baseline)>,
    pub(crate) working_folder: PathBuf,
    excluded: Gitignore,
    /// The paths of each of the settings' `severity` entries.
    overridden: Vec<Gitignore>,
    lock: OnceLock<Result<Option<(PathBuf, Lock)>, Error>>,
}

/// Whether a project's baseline is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BaselineUse {
    Applied,
    Ignored,
}

impl Settings {
    /// The nearest in `start` or above it, or those in the file `given`.
    pub fn find(start: &Path, given: Option<&Path>, baseline_use: BaselineUse) -> Result<Self, Error> {
        let working_folder = std::env::current_dir().map_err(|error| Error::new("the working folder", error))?;
        let absolute = |path: &Path| files::normalize(&working_folder.join(path));
        let settings = given.map(absolute).or_else(|| config::find(start));
        let config = settings.as_deref().map(Config::read).transpose()?.unwrap_or_default();
        let anchor = settings.or_else(|| files::find_upwards(start, baseline::FILE_NAME));
        let root = absolute(anchor.as_deref().and_then(Path::parent).unwrap_or(start));
        let mut found = Self {
            excluded: config::matcher(&config.exclude),
            overridden: config.severity.iter().map(|entry| config::matcher(&entry.paths)).collect(),
            lock: OnceLock::new(),
            baseline: None,
            root,
            config,
            working_folder,
        };
        if baseline_use == BaselineUse::Applied
            && let Some(mut path) = files::find_upwards(&found.root, baseline::FILE_NAME)
        {
            let baseline = Baseline::read(&path)?;
            path.pop();
            found.baseline = Some((path, baseline));
        }
        Ok(found)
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

    pub(crate) fn apply_baseline(&self, file: &Path, report: &mut Report) {
        if let Some((folder, baseline)) = self.baseline.as_ref().filter(|_| !report.findings.is_empty()) {
            baseline.remove_known(&self.name_from(folder, file), report, &self.grader(Some(file)));
        }
    }

    /// A file's name from the root, with `/` between its parts. One outside the project keeps its own.
    pub fn relative_name(&self, file: &Path) -> String {
        self.name_from(&self.root, file)
    }

    fn name_from(&self, folder: &Path, file: &Path) -> String {
        let absolute = self.absolute(file);
        absolute.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn excludes(&self, file: &Path) -> bool {
        self.matches(&self.excluded, file)
    }

    /// What the settings make of the findings in `file` or, without one, in any file.
    pub fn grader(&self, file: Option<&Path>) -> Grader<'_> {
        let entries = self.config.severity.iter().zip(&self.overridden);
        let fitting =
            entries.filter(|(it, paths)| it.paths.is_empty() || file.is_some_and(|it| self.matches(paths, it)));
        let levels = fitting.map(|(entry, _)| (entry.rule.as_str(), entry.level)).collect();
        Grader { levels, require_schemas: self.config.require_schemas, ..Grader::default() }
    }

    pub(crate) fn absolute(&self, file: &Path) -> PathBuf {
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

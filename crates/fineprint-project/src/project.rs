//! The passes over a set of texts.
//!
//! A CRD or an XRD serves the files before it too. Rather than read everything twice to find them, all files are
//! checked once, and those that looked up a kind that turned out to be defined are checked again. Templates and
//! Compositions are run only in that second pass. Then the files are linked, and a last pass takes those that this has
//! findings for, and makes the fixes.

mod linking;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::{CatalogError, History, Pin, Rechecker};
use fineprint_doc::Arena;
use fineprint_store::files::{self, Found, Ignored};
use fineprint_store::{Blob, Error, Store};
use rayon::prelude::*;

use crate::file::{Checked, File, Fixing, Stop};
use crate::index::{Index, Update};
use crate::kustomize::{FILE_NAMES, Kustomizations, Role};
use crate::links::{Linked, Links, name_of};
use crate::scope::{Scope, Scopes};
use crate::templates::{Surroundings, Templates, Unit, may_be_template};
use crate::{Input, Settings};

const BUG: &str = "this is a bug in fineprint; the other files were checked";

/// Settings and schemas, and what is known of the files that have been met.
pub struct Project {
    scopes: Scopes,
    index: Index,
    pub(crate) kustomizations: Kustomizations,
    templates: Templates,
    links: Links,
    /// The inputs of the last check that waited for its second pass.
    deferred: BTreeSet<PathBuf>,
}

/// What came of an input. One that cannot be read fails alone.
struct Outcome<T> {
    presented: Result<T, Box<Error>>,
    is_fixable: bool,
    is_deferred: bool,
    /// Its absolute path, if it has objects.
    member: Option<Arc<str>>,
}

/// One check of some inputs, all against the same catalog.
struct Pass<'p, T> {
    history: &'p History,
    fixing: Fixing,
    /// What all the inputs define is known.
    is_settled: bool,
    linked: Option<&'p Linked>,
    present: &'p (dyn Fn(Checked<'_>) -> T + Sync),
}

impl Project {
    pub fn new(scope: Scope) -> Self {
        Self {
            scopes: Scopes::new(scope),
            index: Index::default(),
            kustomizations: Kustomizations::default(),
            templates: Templates::default(),
            links: Links::default(),
            deferred: BTreeSet::new(),
        }
    }

    /// The run's own, which come first in [`Project::scopes`].
    pub fn settings(&self) -> &Settings {
        &self.scopes()[0].settings
    }

    pub fn scopes(&self) -> &[Scope] {
        self.scopes.all()
    }

    /// Gives each input its nearest settings, and leaves out those that these or the run's own exclude. Where `open`
    /// gives no scope for a file of settings, the inputs below it are left out too.
    pub fn assign(&mut self, inputs: &mut Vec<Input<'_>>, open: &mut dyn FnMut(&Path) -> Option<Scope>) {
        let mut last = (None, None);
        inputs.retain(|input| {
            if self.settings().excludes(input.path()) {
                return false;
            }
            let Input::File(file) = input else { return true };
            let folder = file.parent().unwrap_or(file);
            if last.0.as_deref() != Some(folder.as_os_str()) {
                let absolute = self.settings().absolute(folder);
                last = (Some(folder.as_os_str().to_owned()), self.scopes.find(&absolute, open));
            }
            last.1.is_some_and(|scope| scope == 0 || !self.scopes()[scope].settings.excludes(file))
        });
    }

    /// `path` itself if it is no folder, and otherwise the files to check below it, the excluded ones too.
    pub fn walk(&mut self, path: &Path) -> Found {
        let is_kustomization = |file: &Path| FILE_NAMES.iter().any(|name| file.ends_with(name));
        let mut found =
            files::find_with(path, Ignored::Skipped, &|file| is_kustomization(file) || may_be_template(file));
        if found.files.first().is_some_and(|first| first != path) {
            let below = found.files.iter().filter_map(|file| file.strip_prefix(path).ok());
            self.kustomizations.folders.add_walk(self.settings().absolute(path), below);
            let is_code =
                |file: &Path| may_be_template(file) && self.surroundings().wants(&self.settings().absolute(file));
            found.files.retain(|file| files::has_document_extension(file) || is_code(file));
        }
        found
    }

    /// Takes in the CRDs and XRDs that a check of `folder` would read.
    pub fn discover(&mut self, folder: &Path) -> Result<(), Error> {
        let mut found = self.walk(folder);
        found.errors.retain(|_| found.files.is_empty());
        let wanted = found.whole()?.into_iter().filter(|file| !self.settings().excludes(file));
        let blobs = wanted.map(|file| Ok((self.settings().absolute(&file), Blob::of_file(&file)?)));
        self.index.discover(&self.settings().absolute(folder), blobs.collect::<Result<_, Error>>()?)?;
        self.links.discovered.push(self.settings().absolute(folder));
        self.settle();
        Ok(())
    }

    pub fn catalog(&self) -> &Store {
        self.scopes()[0].catalog()
    }

    /// Checks the inputs on all cores. Their texts are not kept, so `present` takes what is wanted of each.
    pub fn check<T: Send>(
        &mut self,
        inputs: &[Input<'_>],
        history: &History,
        fixing: Fixing,
        present: &(dyn Fn(Checked<'_>) -> T + Sync),
    ) -> Result<Vec<Result<T, Box<Error>>>, CatalogError> {
        for input in inputs {
            if let Input::Unsaved { path, text } = input {
                self.set_unsaved(path, text, true);
                self.links.open(&self.settings().absolute(path), text);
            }
        }
        // No file is changed before every schema is known.
        let first = Pass { history, fixing: Fixing::Off, is_settled: false, linked: None, present };
        let mut outcomes = self.run(inputs.iter().collect(), &first)?;
        let has_changed = self.settle();
        let deferred = inputs.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_deferred);
        self.deferred = deferred.map(|(input, _)| self.settings().absolute(input.path())).collect();
        let is_due = |&at: &usize| outcomes[at].is_deferred || (has_changed && self.take_stale(inputs[at].path()));
        let (due, second) = ((0..inputs.len()).filter(is_due).collect(), Pass { is_settled: true, ..first });
        self.run_again(inputs, due, &second, &mut outcomes)?;
        let (linked, has_findings) =
            self.link(inputs, &Vec::from_iter(outcomes.iter().map(|it| it.member.as_deref()))).unzip();
        let is_due = |&at: &usize| {
            has_findings.as_ref().is_some_and(|it| it[at]) || (fixing != Fixing::Off && outcomes[at].is_fixable)
        };
        let due = (0..inputs.len()).filter(is_due).collect();
        self.run_again(inputs, due, &Pass { fixing, linked: linked.as_ref(), ..second }, &mut outcomes)?;
        Ok(outcomes.into_iter().map(|outcome| outcome.presented).collect())
    }

    /// Whether a kind that the file's last check looked up has changed since. It says so once.
    pub fn take_stale(&mut self, file: &Path) -> bool {
        self.index.take_stale(&self.settings().absolute(file))
    }

    /// Forgets an editor's text.
    pub fn close(&mut self, file: &Path, text: &str) {
        self.set_unsaved(file, text, false);
        let path = self.settings().absolute(file);
        self.index.remove(&path);
        if self.links.has_objects(&path) {
            self.outdate_open_files(&path);
        }
        self.links.close(&path);
        self.settle();
    }

    /// The other files of a chart or a step are rendered with an editor's text for as long as it `is_open`.
    fn set_unsaved(&mut self, file: &Path, text: &str, is_open: bool) {
        let path = self.settings().absolute(file);
        let unit = self.surroundings().unit(&path, text);
        if self.templates.set_unsaved(&path, Some(text).filter(|_| is_open && unit.is_some())) {
            self.index.outdate(&unit.iter().map(Unit::group).collect());
        }
    }

    fn surroundings(&self) -> Surroundings<'_> {
        let (folders, working_folder) = (&self.kustomizations.folders, &self.settings().working_folder);
        Surroundings { templates: &self.templates, folders, working_folder, inputs: &self.deferred }
    }

    /// Whether the catalog has changed.
    fn settle(&mut self) -> bool {
        let pinned = |pins: &[Pin]| {
            self.scopes
                .all()
                .iter()
                .map(|it| it.catalog().groups_pinned_by(pins))
                .find(|it| !it.is_empty())
                .unwrap_or_default()
        };
        let Some(defined) = self.index.settle(&pinned) else { return false };
        self.scopes.define(defined);
        self.templates.forget_renderings();
        true
    }

    fn run_again<T: Send>(
        &mut self,
        inputs: &[Input<'_>],
        due: Vec<usize>,
        pass: &Pass<'_, T>,
        outcomes: &mut [Outcome<T>],
    ) -> Result<(), CatalogError> {
        let again = self.run(due.iter().map(|&at| &inputs[at]).collect(), pass)?;
        due.into_iter().zip(again).for_each(|(at, outcome)| outcomes[at] = outcome);
        Ok(())
    }

    /// The findings of an editor's other texts may rest on the objects of `changed`.
    fn outdate_open_files(&mut self, changed: &Path) {
        self.links.open_files().filter(|path| *path != changed).for_each(|path| self.index.mark_stale(path));
    }

    fn run<T: Send>(&mut self, inputs: Vec<&Input<'_>>, pass: &Pass<'_, T>) -> Result<Vec<Outcome<T>>, CatalogError> {
        let mut jobs = Vec::with_capacity(inputs.len());
        for input in inputs {
            let is_unsaved = matches!(input, Input::Unsaved { .. });
            jobs.push((input, is_unsaved.then(|| self.index.take_reports(&self.settings().absolute(input.path())))));
        }
        let check = |arena: &mut Arena, (input, mut reports): (&Input<'_>, Option<Box<Rechecker>>)| {
            let (index, path) = (&self.index, self.settings().absolute(input.path()));
            let scope = self.scopes.of(&path);
            let mut gathered = (Arc::default(), Role::default());
            let take = |mut checked: Checked<'_>| {
                gathered.0 = std::mem::take(&mut checked.report.facts.objects).into();
                let update = index.update_for(&path, input, &checked.report.facts)?;
                let is_fixable = checked.report.findings.iter().any(|it| it.fix.as_ref().is_some_and(|fix| fix.safe));
                let is_deferred = checked.report.facts.is_deferred;
                Ok((Outcome { presented: Ok((pass.present)(checked)), is_fixable, is_deferred, member: None }, update))
            };
            let checked = catch_unwind(AssertUnwindSafe(|| {
                let (role, reports) = (self.kustomizations.role(&path), reports.as_deref_mut());
                let (&Pass { history, is_settled, linked, .. }, surroundings) = (pass, self.surroundings());
                gathered.1 = role.clone();
                File {
                    input,
                    path: &path,
                    scope,
                    history,
                    role,
                    kustomizations: &self.kustomizations,
                    surroundings,
                    is_settled,
                    linked,
                    reports,
                    arena,
                }
                .check(pass.fixing, take)
            }));
            let failed = |error| {
                (
                    Outcome { presented: Err(Box::new(error)), is_fixable: false, is_deferred: false, member: None },
                    Update::default(),
                )
            };
            let (outcome, update) = match checked {
                Ok(Ok(checked)) => checked,
                Ok(Err(Stop::Run(error))) => return Err(error),
                Ok(Err(Stop::File(error))) => failed(error),
                Err(_) => failed(Error::io(input.path(), "fineprint failed on this file").help(BUG)),
            };
            Ok((outcome, path, update.keeping(reports), gathered))
        };
        let done: Result<Vec<_>, _> = match jobs.len() {
            // Starting threads would take longer than one file does.
            0 | 1 => jobs.into_iter().map(|job| check(&mut Arena::new(), job)).collect(),
            _ => jobs.into_par_iter().map_init(Arena::new, check).collect(),
        };
        let done = done?;
        self.index.reserve(done.len());
        let record = |(mut outcome, path, update, (objects, role)): (Outcome<T>, PathBuf, _, (Arc<[_]>, _))| {
            let name: Arc<str> = name_of(&path).into();
            outcome.member = (!objects.is_empty()).then(|| Arc::clone(&name));
            // What has been fixed since is linked as it was found.
            if pass.linked.is_none() && self.links.record(name, objects, role, &self.scopes.all()[0].settings) {
                self.outdate_open_files(&path);
            }
            self.index.record(path, update);
            outcome
        };
        Ok(done.into_iter().map(record).collect())
    }
}

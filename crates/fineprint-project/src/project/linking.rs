//! The pass between resources, and what an editor asks of it.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::{Checker, History, Object, Options, Outlook, Source};
use fineprint_doc::{SourceFile, Span};
use fineprint_store::files::read_text;
use memchr::memmem::Finder;
use rayon::prelude::*;

use super::Project;
use crate::Input;
use crate::kustomize::Role;
use crate::links::{Linked, name_of};

impl Project {
    /// The world of the inputs if any has objects, and whether it has findings for each. Those that have are `named`.
    pub(super) fn link(&mut self, inputs: &[Input<'_>], named: &[Option<&str>]) -> Option<(Linked, Vec<bool>)> {
        let names = Some(Vec::from_iter(named.iter().flatten().copied())).filter(|it| !it.is_empty())?;
        let (beside, words) = self.links.beside(&names, &self.kustomizations);
        self.read_others(beside, Some(&words));
        let (mut linked, mut outlooks) = self.outlooks(named);
        let is_due = |at: &usize| outlooks[*at].is_unsettled && !matches!(inputs[*at], Input::Stream { .. });
        if self.read_around(&Vec::from_iter((0..inputs.len()).filter(is_due).filter_map(|at| named[at]))) {
            (linked, outlooks) = self.outlooks(named);
        }
        Some((linked, outlooks.into_iter().map(|outlook| outlook.has_findings).collect()))
    }

    /// Keeps a file or a folder that holds an earlier state from being linked with the inputs.
    pub fn set_aside(&mut self, path: &Path) {
        self.links.set_aside.push(self.settings().absolute(path));
    }

    /// Where the reference at `offset` of a checked file leads.
    pub fn definitions(&mut self, file: &Path, offset: u32) -> Vec<(Arc<SourceFile>, Span)> {
        let (path, linked) = self.whole_world(file);
        let found = linked.world.definitions(&path.to_string_lossy(), offset).into_iter();
        found
            .filter_map(|(name, span)| {
                Some((linked.text(&name).filter(|it| it.text.get(span.range()).is_some())?, span))
            })
            .collect()
    }

    /// The names, labels or keys that a reference may have at `span` of a checked file's text.
    pub fn names_for(&mut self, file: &Path, text: &str, span: Span) -> Vec<String> {
        // A reference is seen only once it has some text.
        let text = [&text[..span.start as usize], " x", &text[span.end as usize..]].concat();
        let path = self.settings().absolute(file);
        let Some((objects, _)) = self.objects_in(&path, &text).filter(|it| Object::refer_at(&it.0, span.start + 1))
        else {
            return Vec::new();
        };
        self.whole_world(file).1.world.choices(&path.to_string_lossy(), &objects, span.start + 1)
    }

    fn whole_world(&mut self, file: &Path) -> (PathBuf, Linked) {
        let path = self.settings().absolute(file);
        self.read_around(&[&name_of(&path)]);
        (path, self.links.linked())
    }

    fn outlooks(&self, named: &[Option<&str>]) -> (Linked, Vec<Outlook>) {
        let linked = self.links.linked();
        let outlook = |name: &str| linked.world.outlook(name, self.scopes.of(Path::new(name)).catalog());
        let outlooks = on_all_cores(named, |name| name.map(outlook).unwrap_or_default());
        (linked, outlooks)
    }

    /// Says whether any new file has objects.
    fn read_around(&mut self, names: &[&str]) -> bool {
        let around = self.links.around(names, &self.kustomizations, &self.scopes.all()[0].settings.working_folder);
        self.read_others(around, None)
    }

    /// Takes in the objects of files that are not checked. With `words`, only of those that have one of them.
    fn read_others(&mut self, mut paths: Vec<PathBuf>, words: Option<&BTreeSet<String>>) -> bool {
        paths.retain(|path| {
            !self.index.has_checked(path) && self.links.is_to_read(path) && !self.settings().excludes(path)
        });
        let finders: Option<Vec<_>> = words.map(|words| words.iter().map(Finder::new).collect());
        let read = |path: &PathBuf| {
            // Its faults are told where it is checked.
            let text = Some(path).filter(|it| it.is_file()).and_then(|it| read_text(it).ok())?;
            let bears = finders.as_ref().is_none_or(|all| all.iter().any(|it| it.find(text.as_bytes()).is_some()));
            bears.then(|| catch_unwind(AssertUnwindSafe(|| self.objects_in(path, &text))).ok()?).flatten()
        };
        let (found, mut has_news) = (on_all_cores(&paths, read), false);
        for (path, (objects, role)) in paths.iter().zip(found).filter_map(|(path, found)| Some((path, found?))) {
            has_news |= self.links.mark_read(path)
                && self.links.record(name_of(path).into(), objects.into(), role, &self.scopes.all()[0].settings);
        }
        has_news
    }

    fn objects_in(&self, path: &Path, text: &str) -> Option<(Vec<Object>, Role)> {
        let (role, scope) = (self.kustomizations.role(path), self.scopes.of(path));
        let excluded_kinds = &scope.settings.config.exclude_kinds;
        let options =
            Options { excluded_kinds, completeness: role.completeness, patches: &role.patches, ..Options::default() };
        let checker = Checker { catalog: scope.catalog(), history: &History::default(), options };
        let is_plain = self.surroundings().unit(path, text).is_none();
        let objects =
            if is_plain { checker.objects(Source { name: &path.to_string_lossy(), text }).ok()? } else { Vec::new() };
        Some((objects, role))
    }
}

/// Starting threads would take longer than a few files do.
fn on_all_cores<I: Sync, T: Send>(all: &[I], work: impl Fn(&I) -> T + Sync + Send) -> Vec<T> {
    if all.len() < 16 { all.iter().map(work).collect() } else { all.par_iter().map(work).collect() }
}

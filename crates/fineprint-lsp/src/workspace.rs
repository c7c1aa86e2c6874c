//! What each open document is checked against, kept until a file changes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use fineprint_core::fixes::Fixed;
use fineprint_core::{CatalogError, Grader, History, Report};
use fineprint_doc::{SourceFile, Span};
use fineprint_project::{Checked, Fixing, Input, Project};
use fineprint_store::Store;

use crate::Catalogs;
use crate::document::Document;
use crate::earlier::Earlier;
use crate::projects::{Blocker, Download, ProjectId, Projects, in_one_line};
use crate::server::Event;
use crate::watch::Watcher;

pub(crate) struct Workspace {
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) watcher: Watcher,
    projects: Projects,
    earlier: Earlier,
    /// By each document's URI.
    project_ids: HashMap<String, ProjectId>,
}

/// All that one document is checked against.
pub(crate) struct Scope<'w> {
    project: &'w mut Project,
    history: &'w History,
    path: &'w Path,
}

impl Workspace {
    pub(crate) fn new(catalogs: Catalogs, events: &Sender<Event>) -> Self {
        let (projects, changes) = (Projects::new(catalogs, events.clone()), events.clone());
        let watcher = Watcher::start(move || drop(changes.send(Event::FilesChanged)));
        Self { folders: Vec::new(), watcher, projects, earlier: Earlier::default(), project_ids: HashMap::new() }
    }

    /// The scope of a document that the settings do not exclude. Beside a blocker, it is the last that there was.
    pub(crate) fn scope<'w>(&'w mut self, document: &'w Document) -> (Option<Scope<'w>>, Option<Blocker>) {
        let Self { folders, watcher, projects, earlier, project_ids } = self;
        let find = || ProjectId::of(document.path.as_deref(), folders, watcher);
        let state = projects.state(project_ids.entry(document.uri.clone()).or_insert_with(find), watcher);
        let path = document.name();
        let project = state.opened.as_mut().filter(|project| !project.settings().excludes(path));
        (project.map(|project| Scope { project, history: earlier.of(path, watcher), path }), state.blocker.clone())
    }

    /// Whether another document has changed a kind that this one was checked against.
    pub(crate) fn take_stale(&mut self, document: &Document) -> bool {
        self.project_of(document).is_some_and(|project| project.take_stale(document.name()))
    }

    pub(crate) fn close(&mut self, document: &Document) {
        self.project_of(document).into_iter().for_each(|project| project.close(document.name(), &document.text));
        self.project_ids.remove(&document.uri);
        self.earlier.close(document.name());
    }

    /// Distrusts all that was read from files. What is read again is watched again.
    pub(crate) fn forget(&mut self) {
        self.watcher.clear();
        self.projects.outdate(|id| self.project_ids.values().any(|used| used == id));
        self.earlier.forget();
        self.project_ids.clear();
    }

    pub(crate) fn finish(&mut self, download: Download) {
        self.projects.finish(download);
    }

    fn project_of(&mut self, document: &Document) -> Option<&mut Project> {
        self.projects.opened(self.project_ids.get(&document.uri)?)
    }
}

impl Scope<'_> {
    pub(crate) fn store(&self) -> &Store {
        self.project.catalog()
    }

    pub(crate) fn grader(&self) -> Grader<'_> {
        self.project.settings().grader(Some(self.path))
    }

    pub(crate) fn definitions(&mut self, offset: u32) -> Vec<(Arc<SourceFile>, Span)> {
        self.project.definitions(self.path, offset)
    }

    pub(crate) fn names_for(&mut self, text: &str, span: Span) -> Vec<String> {
        self.project.names_for(self.path, text, span)
    }

    pub(crate) fn check(&mut self, text: &str, fixing: Fixing) -> Result<(Report, Option<Fixed>), CatalogError> {
        let take = |Checked { report, fixed, .. }: Checked<'_>| (report, fixed);
        let mut checked =
            self.project.check(&[Input::Unsaved { path: self.path, text }], self.history, fixing, &take)?;
        checked.remove(0).map_err(|error| CatalogError(in_one_line(&error)))
    }
}

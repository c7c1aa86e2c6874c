//! What each open document is checked against, kept until a file changes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use fineprint_core::{CatalogError, Grader, History, Rechecker, Report, Source, assist};
use fineprint_doc::split;
use fineprint_schema::text::may_define_kinds;
use fineprint_store::{Blob, Cache, Project, Schemas, Store, Strictness};

use crate::Catalogs;
use crate::document::Document;
use crate::earlier::Earlier;
use crate::projects::{Blocker, Download, Home, Projects};
use crate::server::Event;
use crate::watch::Watcher;

pub(crate) struct Workspace {
    pub(crate) folders: Vec<PathBuf>,
    pub(crate) watcher: Watcher,
    projects: Projects,
    earlier: Earlier,
    /// By each document's URI.
    kept: HashMap<String, Kept>,
}

/// What is known of a document from one edit to the next.
struct Kept {
    home: Home,
    /// Those of its YAML documents that may define kinds. They count whether they are saved or not.
    definitions: Vec<String>,
    /// The project's catalog with those kinds first, if there are any.
    store: Option<Store>,
    reports: Rechecker,
}

/// All that one document is checked against.
pub(crate) struct Scope<'w> {
    pub(crate) store: &'w Store,
    project: &'w Project,
    history: &'w History,
    path: &'w Path,
    reports: &'w mut Rechecker,
}

impl Workspace {
    pub(crate) fn new(catalogs: Catalogs, events: &Sender<Event>) -> Self {
        let (projects, changes) = (Projects::new(catalogs, events.clone()), events.clone());
        let watcher = Watcher::start(move || drop(changes.send(Event::FilesChanged)));
        Self { folders: Vec::new(), watcher, projects, earlier: Earlier::default(), kept: HashMap::new() }
    }

    /// The scope of a document that the settings do not exclude. Beside a blocker, it is the last that there was.
    pub(crate) fn scope<'w>(&'w mut self, document: &'w Document) -> (Option<Scope<'w>>, Option<Blocker>) {
        let Self { folders, watcher, projects, earlier, kept } = self;
        let kept = kept.entry(document.uri.clone()).or_insert_with(|| Kept {
            home: Home::of(document.path.as_deref(), folders, watcher),
            definitions: Vec::new(),
            store: None,
            reports: Rechecker::default(),
        });
        let (state, path) = (projects.state(&kept.home, watcher), document.path.as_deref().unwrap_or(Path::new("-")));
        let scope = state.opened.as_ref().filter(|(project, _)| !project.excludes(path)).map(|(project, store)| {
            kept.define(document, store);
            let (store, history) = (kept.store.as_ref().unwrap_or(store), earlier.of(path, watcher));
            Scope { store, project, history, path, reports: &mut kept.reports }
        });
        (scope, state.blocker.clone())
    }

    pub(crate) fn close(&mut self, document: &Document) {
        self.kept.remove(&document.uri);
        document.path.iter().for_each(|path| self.earlier.close(path));
    }

    /// Distrusts all that was read from files. What is read again is watched again.
    pub(crate) fn forget(&mut self) {
        self.watcher.clear();
        self.projects.outdate(|home| self.kept.values().any(|kept| kept.home == *home));
        self.earlier.forget();
        self.kept.clear();
    }

    pub(crate) fn finish(&mut self, download: Download) {
        self.projects.finish(download);
        self.kept.clear();
    }
}

impl Kept {
    fn define(&mut self, Document { uri, text, .. }: &Document, project: &Store) {
        let chunks = if may_define_kinds(text.as_bytes()) { split(text) } else { Vec::new() };
        let written = chunks.into_iter().map(|chunk| &text[chunk.range()]);
        let definitions: Vec<_> = written.filter(|written| may_define_kinds(written.as_bytes())).collect();
        if definitions == self.definitions {
            return;
        }
        let mut own = Schemas::new(Cache::default(), Strictness::Incidental);
        let blobs = definitions.iter().map(|&written| Blob::in_memory(uri.clone(), written.into()));
        let defines_any = own.add(uri, blobs.collect()).is_ok_and(|kinds| kinds > 0);
        self.store = defines_any.then(|| project.with_first(Arc::new(own)));
        self.definitions = definitions.into_iter().map(str::to_owned).collect();
        self.reports = Rechecker::default();
    }
}

impl Scope<'_> {
    pub(crate) fn grader(&self) -> Grader<'_> {
        self.project.grader(Some(self.path))
    }

    pub(crate) fn check(&mut self, text: &str) -> Result<Report, CatalogError> {
        let Self { store, project, history, path, reports } = self;
        let source = Source { name: &path.to_string_lossy(), text };
        let report = project.check_by(path, *store, history, |checker| reports.check(checker, source))?;
        // Other YAML is for other servers to judge.
        let is_foreign = report.resources == 0 && !report.findings.is_empty() && !assist::resembles_manifest(text);
        Ok(if is_foreign { Report::default() } else { report })
    }
}

//! The settings, schemas and rules of each project, read again after a file has changed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use fineprint_project::{BASELINE_FILE_NAME, BaselineUse, Project, Scope, Settings, config};
use fineprint_store::files::Ignored;
use fineprint_store::{Error, lock};

use crate::Catalogs;
use crate::server::{BUG, Event};
use crate::watch::Watcher;

pub(crate) struct Projects {
    catalogs: Catalogs,
    events: Sender<Event>,
    states: HashMap<ProjectId, State>,
    /// The addresses that a thread is downloading.
    downloads: HashSet<String>,
    /// How often files have changed, which tells whether what a download opened is still true.
    changes: u64,
}

/// What tells one project from another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectId {
    start: PathBuf,
    /// The folder whose CRDs and XRDs count. A lone file has none, as it may lie in the user's home.
    searched: Option<PathBuf>,
}

#[derive(Default)]
pub(crate) struct State {
    /// The last that could be opened. Beside a blocker it is out of date, and fit for hover and completion only.
    pub(crate) opened: Option<Project>,
    pub(crate) blocker: Option<Blocker>,
    is_current: bool,
}

/// Why a document cannot be checked.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Blocker {
    /// Settings, a pack or a schema that cannot be used.
    Fault(String),
    /// The address that is being waited for.
    Download(String),
}

/// What came of opening a project that needed a download.
pub(crate) struct Download {
    address: String,
    id: ProjectId,
    changes: u64,
    opened: Result<Project, String>,
}

impl Projects {
    pub(crate) fn new(catalogs: Catalogs, events: Sender<Event>) -> Self {
        Self { catalogs, events, states: HashMap::new(), downloads: HashSet::new(), changes: 0 }
    }

    /// It waits for files, but never for a network.
    pub(crate) fn state(&mut self, id: &ProjectId, watcher: &Watcher) -> &mut State {
        let opened = self.states.get(id).is_none_or(|state| !state.is_current).then(|| self.open(id, watcher));
        let state = self.states.entry(id.clone()).or_default();
        opened.into_iter().for_each(|opened| state.take(opened));
        state
    }

    /// It opens nothing.
    pub(crate) fn opened(&mut self, id: &ProjectId) -> Option<&mut Project> {
        self.states.get_mut(id)?.opened.as_mut()
    }

    pub(crate) fn finish(&mut self, Download { address, id, changes, opened }: Download) {
        self.downloads.remove(&address);
        let waiting = Some(Blocker::Download(address));
        self.states.values_mut().filter(|state| state.blocker == waiting).for_each(|state| state.is_current = false);
        if changes == self.changes {
            self.states.entry(id).or_default().take(opened.map_err(Blocker::Fault));
        }
    }

    /// Has the projects that are `in_use` read again when they are next needed, and drops the others.
    pub(crate) fn outdate(&mut self, in_use: impl Fn(&ProjectId) -> bool) {
        self.changes += 1;
        self.states.retain(|id, state| {
            state.is_current = false;
            in_use(id)
        });
    }

    /// Each path is watched before it is read, so that no change falls between the two.
    fn open(&mut self, id: &ProjectId, watcher: &Watcher) -> Result<Project, Blocker> {
        let settings =
            Settings::find(&id.start, None, BaselineUse::Applied).map_err(|it| Blocker::Fault(in_one_line(&it)))?;
        let given = settings.config.crds.iter().map(PathBuf::from).chain(settings.config.rules.iter().cloned());
        given.for_each(|path| watcher.watch(settings.root.join(path), Ignored::Included));
        let searched = id.searched.clone().filter(|folder| folder.is_dir());
        searched.iter().for_each(|folder| watcher.watch(folder.clone(), Ignored::Skipped));
        let (uncached, open_store) = ((self.catalogs.uncached)(&settings), self.catalogs.open);
        let open = move || {
            let store = open_store(&settings)?;
            let mut project = Project::new(Scope::new(settings, store));
            searched.iter().try_for_each(|folder| project.discover(folder)).map_err(|it| in_one_line(&it))?;
            Ok(project)
        };
        let Some(address) = uncached else { return open().map_err(Blocker::Fault) };
        if self.downloads.insert(address.clone()) {
            let (address, id, changes, events) = (address.clone(), id.clone(), self.changes, self.events.clone());
            std::thread::spawn(move || {
                let opened = std::panic::catch_unwind(std::panic::AssertUnwindSafe(open));
                let opened = opened.unwrap_or_else(|_| Err(BUG.to_owned()));
                let _ = events.send(Event::Downloaded(Box::new(Download { address, id, changes, opened })));
            });
        }
        Err(Blocker::Download(address))
    }
}

/// An error and its help in one line.
pub(crate) fn in_one_line(error: &Error) -> String {
    error.help.iter().fold(error.to_string(), |text, help| format!("{text}; {help}"))
}

impl State {
    fn take(&mut self, opened: Result<Project, Blocker>) {
        self.is_current = true;
        self.blocker = opened.map(|opened| self.opened = Some(opened)).err();
    }
}

impl ProjectId {
    /// A text that is no file belongs to the first of the workspace's `folders`.
    pub(crate) fn of(file: Option<&Path>, folders: &[PathBuf], watcher: &Watcher) -> Self {
        let folder = file.and_then(Path::parent).or(folders.first().map(PathBuf::as_path)).unwrap_or(Path::new("."));
        for name in config::FILE_NAMES.into_iter().chain([BASELINE_FILE_NAME, lock::FILE_NAME]) {
            folder.ancestors().for_each(|above| watcher.watch(above.join(name), Ignored::Included));
        }
        let outermost = folders.iter().filter(|it| folder.starts_with(it)).min().cloned();
        let configured = config::find(folder).and_then(|it| it.parent().map(Path::to_owned));
        let start = configured.as_deref().or(outermost.as_deref()).unwrap_or(folder).to_owned();
        Self { start, searched: outermost.or(configured) }
    }
}

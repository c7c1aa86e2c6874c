//! The open files as they are at git's `HEAD`. git is asked when a file is opened or has changed, and never for an edit.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use fineprint_core::History;
use fineprint_project::Commit;
use fineprint_store::files::{self, Ignored};

use crate::watch::Watcher;

/// One of these changes whenever `HEAD` comes to mean another commit.
const SIGNS_OF_A_MOVE: [&str; 3] = ["HEAD", "logs/HEAD", "reftable/tables.list"];

#[derive(Default)]
pub(crate) struct Earlier {
    /// By the root of each, and under `None` for the files outside any.
    repositories: HashMap<Option<PathBuf>, Repository>,
}

#[derive(Default)]
struct Repository {
    files: BTreeSet<PathBuf>,
    history: Option<History>,
}

impl Earlier {
    pub(crate) fn of(&mut self, file: &Path, watcher: &Watcher) -> &History {
        let root = file.ancestors().skip(1).find(|folder| file.is_absolute() && folder.join(".git").exists());
        let Repository { files, history } = self.repositories.entry(root.map(Path::to_owned)).or_default();
        if files.insert(file.to_owned()) {
            *history = None;
        }
        if history.is_none() && root.is_none() && file.is_absolute() {
            file.ancestors().skip(1).for_each(|folder| watcher.watch(folder.join(".git/HEAD"), Ignored::Included));
        }
        // With no git or no commit yet, every resource is new.
        history.get_or_insert_with(|| root.and_then(|root| at_head(root, files, watcher)).unwrap_or_default())
    }

    pub(crate) fn close(&mut self, file: &Path) {
        self.repositories.retain(|_, repository| {
            repository.files.remove(file);
            !repository.files.is_empty()
        });
    }

    pub(crate) fn forget(&mut self) {
        self.repositories.values_mut().for_each(|repository| repository.history = None);
    }
}

fn at_head(root: &Path, open: &BTreeSet<PathBuf>, watcher: &Watcher) -> Option<History> {
    // In a linked work tree or a submodule, `.git` is a file that names the folder.
    let link = files::read_text(&root.join(".git")).unwrap_or_default();
    let folder = root.join(link.strip_prefix("gitdir:").map_or(".git", str::trim));
    SIGNS_OF_A_MOVE.iter().for_each(|sign| watcher.watch(folder.join(sign), Ignored::Included));
    let named: Vec<_> = open.iter().map(|file| (file.as_path(), file.to_string_lossy().into_owned())).collect();
    let mut history = History::default();
    Commit::base(root, "HEAD")
        .and_then(|commit| commit.add_to(&mut history, &named, &|_, has_changed| has_changed))
        .ok()?;
    Some(history)
}

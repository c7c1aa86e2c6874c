//! Which kustomizations take up which. Nothing in a base names its overlays, so its whole tree is read, once.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use fineprint_store::files::{self, Ignored};

use crate::folders::Folders;
use crate::kustomize::FILE_NAMES;

/// Of a folder that may be anything, such as a user's home.
const NEARBY_DEPTH: usize = 4;
const NEARBY_ENTRIES: usize = 5_000;

/// Where to look for the files that bear on one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Tree {
    /// A repository, or a folder that is checked: all that a check of it would read.
    Whole(PathBuf),
    /// The upper levels of a folder.
    Nearby(PathBuf),
}

#[derive(Default)]
pub(crate) struct Overlays {
    folders: HashSet<PathBuf>,
    /// The folders whose kustomization lists each folder, and each file that is not below it.
    users: HashMap<PathBuf, Vec<PathBuf>>,
}

impl Tree {
    /// Those that may hold the kustomization in `home`, the best first. `base` is it, or the folder of its likes.
    pub(crate) fn around(home: &Path, base: &Path, walked: &Folders) -> impl Iterator<Item = Self> {
        let repository = files::repository_root(home);
        let parent = base.parent().unwrap_or(base);
        let outermost = parent.ancestors().filter(|folder| walked.is_walked(folder)).last();
        let whole = repository.or(outermost.map(Path::to_owned)).map(Self::Whole);
        whole.into_iter().chain([Self::Nearby(parent.to_owned())])
    }

    fn kustomization_folders(&self, walked: &Folders) -> HashSet<PathBuf> {
        let (Self::Whole(top) | Self::Nearby(top)) = self;
        if matches!(self, Self::Whole(_)) && walked.is_walked(top) {
            return walked.speaking_below(top).map(Path::to_owned).collect();
        }
        let found = self.files().filter(|path| FILE_NAMES.iter().any(|name| path.ends_with(name)));
        found.filter_map(|path| path.parent().map(Path::to_owned)).collect()
    }

    /// Its files, among its folders.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let (Self::Whole(top) | Self::Nearby(top), is_whole) = (self, matches!(self, Self::Whole(_)));
        let mut walk = files::walker(top, if is_whole { Ignored::Skipped } else { Ignored::Included });
        walk.max_depth((!is_whole).then_some(NEARBY_DEPTH)).same_file_system(!is_whole);
        walk.build().flatten().take(if is_whole { usize::MAX } else { NEARBY_ENTRIES }).map(ignore::DirEntry::into_path)
    }
}

impl Overlays {
    /// `listed` gives what the kustomization in a folder lists.
    pub(crate) fn new(tree: &Tree, walked: &Folders, listed: impl Fn(&Path) -> Vec<PathBuf>) -> Self {
        let (folders, mut users) = (tree.kustomization_folders(walked), HashMap::<_, Vec<_>>::new());
        for folder in &folders {
            for used in listed(folder).into_iter().filter(|used| folders.contains(used) || !used.starts_with(folder)) {
                users.entry(used).or_default().push(folder.clone());
            }
        }
        users.values_mut().for_each(|users| users.sort_unstable());
        Self { folders, users }
    }

    /// A hidden or ignored folder is in no whole tree.
    pub(crate) fn has(&self, folder: &Path) -> bool {
        self.folders.contains(folder)
    }

    pub(crate) fn of(&self, folder: &Path) -> &[PathBuf] {
        self.users.get(folder).map_or(&[], Vec::as_slice)
    }
}

//! The objects of the checked files, and of the others that bear on them.
//!
//! A file's verdict must not depend on which files are given with it. So those that it is deployed with are read too, and
//! the whole repository where a reference leads out of those or a finding is about to be made.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::{Deployment, Member, Object, World};
use fineprint_doc::SourceFile;
use fineprint_store::Memo;
use fineprint_store::files::{self, read_text};
use foldhash::fast::RandomState;

use crate::Settings;
use crate::kustomize::{Kustomizations, Role};
use crate::overlays::Tree;
use crate::templates::charts::entries;

/// The files in a folder of such a name are each applied by themselves.
const COLLECTIONS: [&str; 8] = ["demos", "tests", "testdata", "fixtures", "e2e", "docs", "tutorial", "tutorials"];
/// So are those in a folder that has one of these among the words of its name.
const EXAMPLES: [&str; 4] = ["example", "examples", "sample", "samples"];

/// Its paths are absolute.
#[derive(Default)]
pub(crate) struct Links {
    members: HashMap<Arc<str>, Member, RandomState>,
    /// The files that were read without being checked.
    read: HashSet<PathBuf>,
    /// The folders and kustomizations that have been searched, each with the words that were looked for.
    searched: HashSet<(PathBuf, BTreeSet<String>)>,
    trees: HashSet<Tree>,
    /// The folders below which all files count, as `--discover` names them.
    pub discovered: Vec<PathBuf>,
    /// The files and folders that are not to be read.
    pub set_aside: Vec<PathBuf>,
    folders: HashMap<OsString, Arc<Deployment>, RandomState>,
    unsaved: HashMap<PathBuf, Arc<SourceFile>>,
}

/// The world of one check, and the texts that its findings point into.
pub(crate) struct Linked {
    pub world: World,
    unsaved: HashMap<PathBuf, Arc<SourceFile>>,
    saved: Memo<str, Option<Arc<SourceFile>>>,
}

impl Links {
    /// Says whether that changes anything for the other files.
    pub(crate) fn record(&mut self, name: Arc<str>, objects: Arc<[Object]>, role: Role, settings: &Settings) -> bool {
        let old = match objects.is_empty() {
            true => self.members.remove(&name),
            false => {
                let deployment = role.deployment.unwrap_or_else(|| self.deployment_of(Path::new(&*name), settings));
                self.members.insert(Arc::clone(&name), Member { name, deployment, objects: Arc::clone(&objects) })
            }
        };
        old.map_or(!objects.is_empty(), |old| Object::digest_of(&old.objects) != Object::digest_of(&objects))
    }

    fn deployment_of(&mut self, file: &Path, settings: &Settings) -> Arc<Deployment> {
        let folder = file.parent().unwrap_or(file);
        let known = self.folders.get(folder.as_os_str()).cloned();
        known.unwrap_or_else(|| {
            let name = settings.relative_name(folder).to_lowercase();
            // Further down, these are environments.
            let is_trial = matches!(name.split('/').next(), Some("test" | "demo"));
            // What the folders above a project are called says nothing of it.
            let is_collection = name.split(['/', '-', '_']).any(|word| EXAMPLES.contains(&word))
                || (folder.starts_with(&settings.root) && name.split('/').any(|part| COLLECTIONS.contains(&part)))
                || is_trial
                || settings.root.ends_with("examples");
            let deployment = Arc::new(Deployment { is_collection, ..Deployment::default() });
            self.folders.insert(folder.into(), Arc::clone(&deployment));
            deployment
        })
    }

    pub(crate) fn has_objects(&self, path: &Path) -> bool {
        self.members.contains_key(&*name_of(path))
    }

    pub(crate) fn open(&mut self, path: &Path, text: &str) {
        let name = name_of(path).into_owned();
        self.unsaved.insert(path.to_owned(), SourceFile::new(name, text));
    }

    /// From now on the file counts as it is saved.
    pub(crate) fn close(&mut self, path: &Path) {
        self.unsaved.remove(path);
        self.members.remove(&*name_of(path));
        self.read.remove(path);
        self.searched.clear();
        self.trees.clear();
    }

    pub(crate) fn open_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.unsaved.keys()
    }

    /// Says whether the file is new.
    pub(crate) fn mark_read(&mut self, path: &Path) -> bool {
        self.read.insert(path.to_owned())
    }

    pub(crate) fn is_to_read(&self, path: &Path) -> bool {
        !self.read.contains(path) && !self.set_aside.iter().any(|it| path.starts_with(it))
    }

    /// The files that are deployed with those of these `names` and that no walk has met, and the words by which they may bear on them.
    pub(crate) fn beside(
        &mut self,
        names: &[&str],
        kustomizations: &Kustomizations,
    ) -> (Vec<PathBuf>, BTreeSet<String>) {
        let (mut places, mut words) = (BTreeSet::new(), BTreeSet::new());
        for (path, member) in names.iter().filter_map(|name| Some((Path::new(*name), self.members.get(*name)?))) {
            let Deployment { roots, is_collection, .. } = &*member.deployment;
            let folder =
                path.parent().filter(|it| roots.is_empty() && !is_collection && !kustomizations.folders.has_met(it));
            if folder.is_some() || !roots.is_empty() {
                places.extend(
                    folder.map(|it| (it, false)).into_iter().chain(roots.iter().map(|it| (Path::new(it), true))),
                );
                words.extend(member.objects.iter().flat_map(Object::search_words).filter(|it| !it.is_empty()));
            }
        }
        let words: BTreeSet<_> = words.into_iter().map(str::to_owned).collect();
        places
            .retain(|(place, _)| self.unsaved.is_empty() || self.searched.insert((place.to_path_buf(), words.clone())));
        let (roots, folders): (Vec<_>, Vec<_>) = places.into_iter().partition(|(_, is_root)| *is_root);
        let listed = |(folder, _): (&Path, bool)| {
            let names = entries(folder).into_iter().filter(|(name, _)| !name.starts_with('.'));
            Vec::from_iter(names.map(|(name, _)| folder.join(name)))
        };
        let mut found = kustomizations.files_of(roots.into_iter().map(|(root, _)| root.to_owned()).collect());
        found.extend(folders.into_iter().flat_map(listed));
        found.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        found.dedup();
        found.retain(|path| files::has_document_extension(path));
        (found, words)
    }

    /// All the files of the repositories that those of these `names` are in, as far as no walk or earlier call has met them.
    pub(crate) fn around(
        &mut self,
        names: &[&str],
        kustomizations: &Kustomizations,
        working_folder: &Path,
    ) -> Vec<PathBuf> {
        let walked = &kustomizations.folders;
        let starts = names.iter().map(Path::new).filter_map(|path| walked.root_of(path).or(path.parent()));
        let tree = |start: &Path| match self
            .discovered
            .iter()
            .find(|it| start.starts_with(it))
            .cloned()
            .or_else(|| files::repository_root(start))
        {
            Some(top) => Tree::Whole(top),
            None if start.starts_with(working_folder) && !walked.is_walked(start) => {
                Tree::Nearby(working_folder.to_owned())
            }
            None if walked.is_walked(start) => Tree::Whole(start.to_owned()),
            None => Tree::Nearby(start.to_owned()),
        };
        let trees: Vec<_> = starts.collect::<BTreeSet<_>>().into_iter().map(tree).collect();
        let is_met =
            |tree: &Tree| matches!(tree, Tree::Whole(top) if walked.is_walked(top) && !self.discovered.contains(top));
        let new: Vec<_> = trees.into_iter().filter(|tree| !is_met(tree)).collect();
        let is_wanted = |path: &PathBuf| files::has_document_extension(path);
        new.into_iter()
            .filter(|tree| self.trees.insert(tree.clone()))
            .flat_map(|tree| tree.files())
            .filter(is_wanted)
            .collect()
    }

    pub(crate) fn linked(&self) -> Linked {
        let mut members: Vec<_> = self.members.values().cloned().collect();
        members.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        Linked { world: World::new(members), unsaved: self.unsaved.clone(), saved: Memo::default() }
    }
}

impl Linked {
    pub(crate) fn text(&self, name: &str) -> Option<Arc<SourceFile>> {
        let read = || Some(SourceFile::new(name, read_text(Path::new(name)).ok()?));
        self.unsaved.get(Path::new(name)).cloned().or_else(|| self.saved.get(name, read))
    }
}

/// By which the world knows a file. The first way is several times quicker.
pub(crate) fn name_of(path: &Path) -> Cow<'_, str> {
    path.to_str().map_or_else(|| path.to_string_lossy(), Cow::Borrowed)
}

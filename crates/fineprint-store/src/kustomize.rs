//! What the kustomizations around a file say of it: how much of its resources it holds, and what patches them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fineprint_core::{Completeness, KustomizePatch};
use fineprint_doc::{Node, SourceFile};

use crate::{assertions, files};

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// The keys under which a kustomization can add to its resources.
const FILLERS: [&str; 6] =
    ["patches", "patchesStrategicMerge", "patchesJson6902", "replacements", "components", "transformers"];
/// A kustomization names files in its own folder and below, and seldom far below.
const MAX_LEVELS: usize = 4;
/// The most folders to look for an overlay in, from one starting point.
const MAX_NEIGHBOURS: usize = 200;

/// The kustomization of each folder that has been asked about.
#[derive(Default)]
pub(crate) struct Kustomizations(Mutex<HashMap<PathBuf, Arc<Kustomization>>>);

/// What may become of a file's resources before they reach a cluster.
#[derive(Clone, Default)]
pub(crate) struct Role {
    pub(crate) completeness: Completeness,
    pub(crate) patches: Arc<[Arc<[KustomizePatch]>]>,
}

#[derive(Default)]
struct Kustomization {
    /// Files, and the folders of other kustomizations.
    resources: HashSet<PathBuf>,
    components: Vec<PathBuf>,
    /// Its patches, and the assertions of a test beside it.
    fragments: HashSet<PathBuf>,
    fills: bool,
    /// That of its resources.
    role: OnceLock<Role>,
}

impl Kustomizations {
    /// `file` is an absolute path.
    pub(crate) fn role(&self, file: &Path) -> Role {
        let fragment = || Role { completeness: Completeness::Partial, ..Role::default() };
        for folder in file.ancestors().skip(1).take(MAX_LEVELS) {
            let kustomization = self.of(folder);
            if kustomization.fragments.contains(file) {
                return fragment();
            } else if kustomization.resources.contains(file) {
                return kustomization.role.get_or_init(|| self.role_in(folder)).clone();
            }
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut words = stem.split(|it: char| !it.is_alphabetic());
        let is_named_so =
            words.any(|word| matches!(word, "patch" | "patches") || assertions::are_named_by(word, &stem));
        if is_named_so { Role { completeness: Completeness::AssumedPartial, ..fragment() } } else { Role::default() }
    }

    fn role_in(&self, home: &Path) -> Role {
        // Overlays complete a base, and nothing in the base says so.
        let base = home.ancestors().take(MAX_LEVELS).find(|it| it.ends_with("base") || it.ends_with("bases"));
        let starts = [Some(home), base.filter(|base| *base != home)];
        let near: Vec<_> = starts.into_iter().flatten().filter_map(Path::parent).flat_map(folders_from).collect();
        let overlays_of =
            |taken: &Path| near.iter().filter(|it| self.of(it).resources.contains(taken)).cloned().collect();
        let layers = reachable(vec![home.to_owned()], overlays_of);
        let layers = reachable(layers, |layer| self.of(layer).components.clone());
        let is_filled = base.is_some() || layers.iter().any(|layer| self.of(layer).fills);
        let patches_in = |folder: &PathBuf| {
            let load = |name: &str| {
                let name = files::normalize(&folder.join(name)).to_string_lossy().into_owned();
                files::text_in(folder, &name).map(|text| Arc::new(SourceFile { name, text }))
            };
            Some(KustomizePatch::all_in(&FILE_NAMES.into_iter().find_map(load)?, &load).into())
        };
        Role {
            completeness: if is_filled { Completeness::MayBeFilled } else { Completeness::Whole },
            patches: layers.iter().filter_map(patches_in).collect(),
        }
    }

    fn of(&self, folder: &Path) -> Arc<Kustomization> {
        let new = || {
            let mut kustomization = read(folder, |root| Kustomization::new(folder, root)).unwrap_or_default();
            kustomization.fragments.extend(assertions::listed_in(folder));
            Arc::new(kustomization)
        };
        Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(folder.to_owned()).or_insert_with(new))
    }
}

impl Kustomization {
    fn new(folder: &Path, root: &Node<'_>) -> Self {
        let paths = |key| {
            let names = root.list(key).iter().filter_map(|entry| entry.as_str().or(entry.text("path")));
            names.map(|name| files::normalize(&folder.join(name)))
        };
        Self {
            resources: paths("resources").chain(paths("bases")).collect(),
            components: paths("components").collect(),
            fragments: paths("patches").chain(paths("patchesStrategicMerge")).collect(),
            fills: FILLERS.iter().any(|key| !root.list(key).is_empty()),
            role: OnceLock::new(),
        }
    }
}

/// A kustomization that cannot be read names nothing, and gets its finding where it is checked.
fn read<T>(folder: &Path, take: impl FnOnce(&Node<'_>) -> T) -> Option<T> {
    files::documents_in(folder, &FILE_NAMES, |roots| roots.iter().find(|root| root.is_map()).map(take))?
}

/// `top` and the folders up to three levels below it, the nearest first.
fn folders_from(top: &Path) -> Vec<PathBuf> {
    let (mut folders, mut next) = (vec![top.to_owned()], 0);
    let is_shallow = |folder: &&PathBuf| folder.iter().count() + 1 < top.iter().count() + MAX_LEVELS;
    while let Some(folder) = folders.get(next).filter(is_shallow).filter(|_| folders.len() < MAX_NEIGHBOURS) {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let mut below: Vec<_> =
            visible.filter(|it| it.file_type().is_ok_and(|it| it.is_dir())).map(|it| it.path()).collect();
        below.sort();
        folders.append(&mut below);
        next += 1;
    }
    folders.truncate(MAX_NEIGHBOURS);
    folders
}

/// `folders`, and those that `next` leads to from them in any number of steps.
fn reachable(mut folders: Vec<PathBuf>, next: impl Fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
    let (mut seen, mut at): (HashSet<_>, _) = (folders.iter().cloned().collect(), 0);
    // A link can make a path without end.
    while at < folders.len().min(MAX_NEIGHBOURS) {
        let found = next(&folders[at]);
        folders.extend(found.into_iter().filter(|folder| seen.insert(folder.clone())));
        at += 1;
    }
    folders
}

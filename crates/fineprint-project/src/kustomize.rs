//! What the kustomizations around a file say of it: how much of its resources it holds, and what patches them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use fineprint_core::{Completeness, Deployment, KustomizePatch};
use fineprint_doc::{Node, SourceFile};
use fineprint_store::{Memo, files};

use crate::folders::Folders;
use crate::overlays::{Overlays, Tree};
use crate::{neighbours, suites};

pub(crate) const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// The keys under which a kustomization can add to its resources.
const FILLERS: [&str; 6] =
    ["patches", "patchesStrategicMerge", "patchesJson6902", "replacements", "components", "transformers"];
/// A kustomization names files in its own folder and below, and seldom far below.
const MAX_LEVELS: usize = 4;
/// How many kustomizations may stand on one another. A link can make a path without end.
const MAX_DEPTH: usize = 32;

/// What the kustomizations refer to, and what refers to them. Each is read when it is first needed.
#[derive(Default)]
pub(crate) struct Kustomizations {
    by_folder: Memo<Path, Arc<Kustomization>>,
    overlays: Memo<Tree, Arc<Overlays>>,
    pub(crate) folders: Folders,
}

/// What may become of a file's resources before they reach a cluster.
#[derive(Clone, Default)]
pub(crate) struct Role {
    pub(crate) completeness: Completeness,
    pub(crate) patches: Arc<[Arc<[KustomizePatch]>]>,
    /// `None` if no kustomization speaks of the file.
    pub(crate) deployment: Option<Arc<Deployment>>,
}

#[derive(Default)]
struct Kustomization {
    /// Files, and the folders of other kustomizations.
    resources: HashSet<PathBuf>,
    components: Vec<PathBuf>,
    /// Its patches.
    fragments: HashMap<PathBuf, Completeness>,
    /// The files that a test beside it names.
    tested: HashMap<PathBuf, Completeness>,
    /// Whatever takes it up transforms its resources too.
    is_component: bool,
    fills: bool,
    renames: bool,
    sets_namespace: bool,
    transforms: bool,
    /// The keys of those that it adds.
    labels: Vec<String>,
    /// That of its resources.
    role: OnceLock<Role>,
    patches: OnceLock<Arc<[KustomizePatch]>>,
}

impl Kustomizations {
    /// `file` is an absolute path.
    pub(crate) fn role(&self, file: &Path) -> Role {
        let fragment = |completeness| Role { completeness, ..Role::default() };
        let (mut is_left_out, mut is_below_patching) = (false, false);
        for folder in file.ancestors().skip(1).take(MAX_LEVELS).filter(|folder| self.folders.may_speak(folder)) {
            let kustomization = self.of(folder);
            if let Some(&completeness) = kustomization.fragments.get(file).or(kustomization.tested.get(file)) {
                return fragment(completeness);
            } else if kustomization.resources.contains(file) {
                return kustomization.role.get_or_init(|| self.role_in(folder)).clone();
            }
            if file.parent() == Some(folder) && FILE_NAMES.iter().any(|name| file.ends_with(name)) {
                // What its generators make is among its resources.
                return Role {
                    completeness: Completeness::Whole,
                    ..kustomization.role.get_or_init(|| self.role_in(folder)).clone()
                };
            }
            is_left_out |= file.parent() == Some(folder) && !kustomization.resources.is_empty();
            is_below_patching |= kustomization.fills && file.ancestors().take(3).any(|it| it == folder);
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        // What the folders above a repository are called says nothing of it, and few files need it looked for.
        let says = |test: &dyn Fn(&Path) -> bool| {
            test(file) && files::repository_root(file).is_none_or(|top| file.strip_prefix(top).is_ok_and(test))
        };
        if says(&|path| suites::is_render_mock(path, &stem) || suites::is_expected_output(path, &stem)) {
            return fragment(Completeness::Sample);
        }
        let mut words = stem.split(|it: char| !it.is_alphabetic());
        let is_named_so = words
            .any(|word| matches!(word, "patch" | "patches") || suites::is_assertion_word(word, &stem))
            || says(&|path| path.ancestors().skip(1).take(2).any(|folder| folder.ends_with("patches")));
        // A script may add such a file to the kustomization.
        let is_unlisted = is_left_out || is_below_patching;
        match (is_named_so, is_unlisted) {
            (true, true) => fragment(Completeness::Sample),
            (true, false) => fragment(Completeness::AssumedPartial),
            (false, true) => Role {
                deployment: is_left_out.then(|| Arc::new(Deployment { is_collection: true, ..Deployment::default() })),
                ..fragment(Completeness::MayBeFilled)
            },
            (false, false) => Role::default(),
        }
    }

    /// What a kustomization that is not above the file makes of it, as Flux allows. This reads all of them.
    pub(crate) fn completeness_from_afar(&self, file: &Path) -> Option<Completeness> {
        let folder = file.parent()?;
        let overlays = self.overlays_in(&Tree::around(folder, folder, &self.folders).next()?);
        let by = |user: &PathBuf| {
            self.of(user).fragments.get(file).copied().unwrap_or_else(|| self.role_in(user).completeness)
        };
        overlays.of(file).iter().map(by).max()
    }

    /// All that the kustomizations in `roots` build on, and the kustomizations themselves.
    pub(crate) fn files_of(&self, roots: Vec<PathBuf>) -> Vec<PathBuf> {
        let listed = |path: &Path| match files::has_document_extension(path) {
            true => Vec::new(),
            false => {
                let own =
                    FILE_NAMES.map(|name| path.join(name)).into_iter().filter(|it| files::has_document_extension(it));
                self.of(path).resources.iter().cloned().chain(own).collect()
            }
        };
        reachable(roots, listed)
    }

    fn role_in(&self, home: &Path) -> Role {
        // Overlays complete a base, and nothing in the base says so.
        let base = home.ancestors().take(MAX_LEVELS).find(|it| it.ends_with("base") || it.ends_with("bases"));
        let mut candidates =
            Tree::around(home, base.unwrap_or(home), &self.folders).map(|tree| self.overlays_in(&tree));
        let overlays = candidates.find(|overlays| overlays.has(home)).unwrap_or_default();
        let layers = reachable(vec![home.to_owned()], |taken| overlays.of(taken).to_vec());
        let roots =
            layers.iter().filter(|layer| overlays.of(layer).is_empty()).map(|it| it.to_string_lossy().into_owned());
        let roots = roots.collect();
        let layers = reachable(layers, |layer| self.of(layer).components.clone());
        let filling = layers.iter().map(|folder| (folder, self.of(folder))).filter(|(_, layer)| layer.fills);
        let patches: Arc<[_]> = filling.map(|(folder, layer)| layer.patches(folder)).collect();
        let is_component = self.of(home).is_component;
        let is_filled = base.is_some() || is_component || !patches.is_empty();
        let deployment = Deployment {
            roots,
            is_collection: false,
            is_renamed: is_component || layers.iter().any(|layer| self.of(layer).renames),
            is_moved: is_component || layers.iter().any(|layer| self.of(layer).sets_namespace),
            is_transformed: layers.iter().any(|layer| self.of(layer).transforms),
            labels: layers.iter().flat_map(|layer| self.of(layer).labels.clone()).collect(),
        };
        let completeness = if is_filled { Completeness::MayBeFilled } else { Completeness::Whole };
        Role { completeness, patches, deployment: Some(Arc::new(deployment)) }
    }

    fn overlays_in(&self, tree: &Tree) -> Arc<Overlays> {
        self.overlays.shared(tree, || {
            Overlays::new(tree, &self.folders, |folder| {
                let own = self.of(folder);
                own.resources.iter().chain(own.fragments.keys()).cloned().collect()
            })
        })
    }

    fn of(&self, folder: &Path) -> Arc<Kustomization> {
        self.by_folder.shared(folder, || {
            let mut kustomization = read(folder, |root| Kustomization::new(folder, root)).unwrap_or_default();
            // What a kustomization deploys is no mere sample.
            let listed = suites::listed_in(folder).into_iter();
            kustomization.tested.extend(listed.filter(|(file, _)| !kustomization.resources.contains(file)));
            kustomization
        })
    }
}

impl Kustomization {
    fn new(folder: &Path, root: &Node<'_>) -> Self {
        let paths = |key| {
            let names = root.list(key).iter().filter_map(|entry| entry.as_str().or(entry.text("path")));
            names.map(|name| files::normalize(&folder.join(name)))
        };
        let labels = root.list("labels").iter().filter_map(|it| it.get("pairs")).chain(root.get("commonLabels"));
        // Then a patch names the old kind, and has the fields of the new one.
        let changes_kind =
            root.any(&|it| it.flag("allowKindChange") || it.as_str().is_some_and(|it| it.contains("path: /kind")));
        let of_patches = if changes_kind { Completeness::Sample } else { Completeness::Partial };
        Self {
            resources: paths("resources").chain(paths("bases")).collect(),
            components: paths("components").collect(),
            fragments: paths("patches").chain(paths("patchesStrategicMerge")).map(|it| (it, of_patches)).collect(),
            is_component: root.text("kind") == Some("Component"),
            fills: FILLERS.iter().any(|key| !root.list(key).is_empty()),
            renames: ["namespace", "namePrefix", "nameSuffix", "transformers"]
                .iter()
                .any(|key| root.get(key).is_some()),
            sets_namespace: ["namespace", "transformers"].iter().any(|key| root.get(key).is_some()),
            transforms: root.get("transformers").is_some(),
            labels: labels.flat_map(Node::entries).map(|entry| entry.key.to_owned()).collect(),
            ..Self::default()
        }
    }

    fn patches(&self, folder: &Path) -> Arc<[KustomizePatch]> {
        let load = |name: &str| {
            let name = files::normalize(&folder.join(name)).to_string_lossy().into_owned();
            neighbours::text_in(folder, &name).map(|text| SourceFile::new(name, text))
        };
        let all = || FILE_NAMES.into_iter().find_map(load).map(|own| KustomizePatch::all_in(&own, &load));
        Arc::clone(self.patches.get_or_init(|| all().unwrap_or_default().into()))
    }
}

/// A kustomization that cannot be read names nothing, and gets its finding where it is checked.
fn read<T>(folder: &Path, take: impl FnOnce(&Node<'_>) -> T) -> Option<T> {
    neighbours::documents_in(folder, &FILE_NAMES, |roots| roots.iter().find(|root| root.is_map()).map(take))?
}

/// `folders`, and those that `next` leads to from them.
fn reachable(mut folders: Vec<PathBuf>, next: impl Fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
    let (mut seen, mut done): (HashSet<_>, _) = (folders.iter().cloned().collect(), 0);
    for _ in 0..MAX_DEPTH {
        let found: Vec<_> = folders[done..].iter().flat_map(|folder| next(folder)).collect();
        done = folders.len();
        folders.extend(found.into_iter().filter(|folder| seen.insert(folder.clone())));
    }
    folders
}

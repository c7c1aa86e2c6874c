//! Which folders have a kustomization, a test, a chart or a project, as far as walks have shown. Asking each would take a tenth of a run.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::OsString;
use std::ops::Bound;
use std::path::{Path, PathBuf};

use crate::templates::{charts, steps};
use crate::{kustomize, suites};

/// Its paths are absolute.
#[derive(Default)]
pub(crate) struct Folders {
    /// The roots of the walks.
    trees: HashSet<PathBuf>,
    /// Each with whether it has a file which speaks of its neighbours.
    met: HashMap<OsString, bool, foldhash::fast::RandomState>,
    speaking: BTreeSet<PathBuf>,
}

impl Folders {
    /// `files` are all that a walk of `root` found, from that folder.
    pub(crate) fn add_walk<'f>(&mut self, root: PathBuf, files: impl Iterator<Item = &'f Path>) {
        let mut last = None;
        for file in files {
            let (folder, name) = (file.parent().unwrap_or(file), file.file_name().unwrap_or_default());
            let of_units = steps::PROJECT_FILES.into_iter().chain([charts::FILE_NAME]);
            let speaks =
                kustomize::FILE_NAMES.into_iter().chain(suites::file_names()).chain(of_units).any(|it| name == it);
            if last.replace(folder.as_os_str()) == Some(folder.as_os_str()) && !speaks {
                continue;
            }
            let absolute = if folder.as_os_str().is_empty() { root.clone() } else { root.join(folder) };
            for above in absolute.ancestors().take(folder.iter().count() + 1) {
                if self.met.contains_key(above.as_os_str()) {
                    break;
                }
                self.met.insert(above.into(), false);
            }
            if speaks {
                self.met.insert(absolute.clone().into(), true);
                self.speaking.insert(absolute);
            }
        }
        self.trees.insert(root);
    }

    /// `false` is certain.
    pub(crate) fn may_speak(&self, folder: &Path) -> bool {
        self.met.get(folder.as_os_str()) != Some(&false)
    }

    pub(crate) fn has_met(&self, folder: &Path) -> bool {
        self.met.contains_key(folder.as_os_str())
    }

    /// The outermost walked folder that has the path.
    pub(crate) fn root_of<'p>(&'p self, path: &'p Path) -> Option<&'p Path> {
        // Hashing each folder on the way up costs more than comparing with a few.
        match self.trees.len() {
            ..8 => self.trees.iter().map(PathBuf::as_path).filter(|root| path.starts_with(root)).min(),
            _ => path.ancestors().filter(|folder| self.is_walked(folder)).last(),
        }
    }

    pub(crate) fn is_walked(&self, folder: &Path) -> bool {
        self.trees.contains(folder)
    }

    /// Those below a walked folder that may have a kustomization.
    pub(crate) fn speaking_below(&self, top: &Path) -> impl Iterator<Item = &Path> {
        let from_top = self.speaking.range::<Path, _>((Bound::Included(top), Bound::Unbounded));
        from_top.map(PathBuf::as_path).take_while(move |folder| folder.starts_with(top))
    }
}

//! The earlier state of a run's inputs, each from its own repository.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use fineprint_core::{Completeness, History};
use fineprint_store::{Error, files};

use crate::{Commit, Input, Project};

impl Project {
    /// As it was where the current branch left `reference`.
    pub fn history_at(&self, reference: &str, inputs: &[Input<'_>]) -> Result<History, Error> {
        let (mut history, mut roots, mut by_root) = (History::default(), HashMap::new(), BTreeMap::<_, Vec<_>>::new());
        let (here, mut has_stream) = (files::repository_root(Path::new(".")), false);
        for input in inputs {
            if let Input::File(file) = input {
                let folder = self.settings().absolute(file.parent().unwrap_or(file));
                let root = roots.entry(folder).or_insert_with_key(|folder| files::repository_root(folder));
                by_root
                    .entry(root.clone().or(here.clone()))
                    .or_default()
                    .push((input.path(), input.name().into_owned()));
            } else {
                history.add_stream(&input.name());
                has_stream = true;
            }
        }
        if has_stream || by_root.is_empty() {
            by_root.entry(here.clone()).or_default();
        }
        // A stream may be what Kustomize has made of a file, and the patches are no change.
        let is_final = |file: &Path| {
            !self.settings().excludes(file) && self.kustomizations.role(file).completeness == Completeness::Whole
        };
        let wanted = |file: &Path, has_changed| if has_stream { is_final(file) } else { has_changed };
        for (root, checked) in by_root {
            if let Some(commit) = base(&root.unwrap_or_else(|| PathBuf::from(".")), reference, here.as_deref())? {
                commit.add_to(&mut history, &checked, &wanted)?;
            }
        }
        Ok(history)
    }
}

/// `reference` is a name in the repository that the user stands in, and not in its submodules.
fn base(root: &Path, reference: &str, here: Option<&Path>) -> Result<Option<Commit>, Error> {
    match (here != Some(root)).then(|| Commit::superproject(root)).flatten() {
        Some(outer) => base(&outer, reference, here)?.map_or(Ok(None), |outer| outer.of_submodule(root)),
        None => Commit::base(root, reference).map(Some),
    }
}

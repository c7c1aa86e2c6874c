//! `--write-baseline`: one baseline beside each of the run's settings.

use std::collections::HashSet;

use fineprint_doc::words::count;
use fineprint_project::{Fingerprint, Input, Project, Scope};

use crate::Status;
use crate::failure::{Failure, say};
use crate::output::Results;

/// The entries of the files that were not checked stay, as long as those files do. So do those on updates, where
/// none was checked.
pub(super) fn write(
    project: &Project,
    inputs: &[Input<'_>],
    results: &Results,
    has_history: bool,
) -> Result<Status, Failure> {
    for Scope { settings, .. } in project.scopes() {
        let checked: HashSet<_> = inputs.iter().map(|input| settings.relative_name(input.path())).collect();
        let (path, found) = (settings.baseline_path(), results.fingerprints(&settings.root));
        let mut baseline = settings.read_baseline().map_err(|it| it.help("delete it first"))?;
        let number = found.len();
        let was_checked = |it: &Fingerprint| checked.contains(&it.file) && (has_history || !it.is_on_update());
        baseline.renew(|it| was_checked(it) || !settings.root.join(&it.file).exists(), found);
        if !baseline.is_empty() || path.exists() || project.scopes().len() == 1 {
            baseline.write(&path)?;
            say(&format!("Recorded {} in {}.", count(number, "finding"), path.display()));
        } else {
            say(&format!("There is nothing to record in {}.", path.display()));
        }
    }
    Ok(Status::Passed)
}

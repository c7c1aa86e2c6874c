//! The files of Chainsaw and KUTTL tests that hold only the fields to compare or to change.

use std::path::{Path, PathBuf};

use fineprint_doc::Node;
use fineprint_store::files;

use crate::neighbours;

pub(crate) const TEST_FILES: [&str; 2] = ["chainsaw-test.yaml", "chainsaw-test.yml"];
const ON_FRAGMENTS: [&str; 4] = ["assert", "error", "patch", "delete"];

/// Those that the Chainsaw test in `folder` names.
pub(crate) fn listed_in(folder: &Path) -> Vec<PathBuf> {
    let listed = |test: &Node<'_>| {
        let steps = test.at(&["spec", "steps"]).map_or(&[][..], Node::items);
        let operations = steps.iter().flat_map(|step| step.list("try")).flat_map(Node::entries);
        let names = operations.filter(|it| ON_FRAGMENTS.contains(&it.key)).filter_map(|it| it.value.text("file"));
        names.map(|name| files::normalize(&folder.join(name))).collect::<Vec<_>>()
    };
    neighbours::documents_in(folder, &TEST_FILES, |tests| tests.iter().flat_map(listed).collect()).unwrap_or_default()
}

/// Whether a file's name has a `word` as those of `assert-ready.yaml` and `01-errors.yaml`.
pub(crate) fn are_named_by(word: &str, stem: &str) -> bool {
    word == "assert" || (word == "errors" && stem.starts_with(|first: char| first.is_ascii_digit()))
}

//! The files of Chainsaw and KUTTL tests that hold only the fields to compare or to change.

use std::path::{Path, PathBuf};

use fineprint_doc::{Arena, Dialect, Node, parse, split};

use crate::files;

const TEST_FILES: [&str; 2] = ["chainsaw-test.yaml", "chainsaw-test.yml"];
const ON_FRAGMENTS: [&str; 4] = ["assert", "error", "patch", "delete"];

/// Those that the Chainsaw test in `folder` names.
pub(crate) fn listed_in(folder: &Path) -> Vec<PathBuf> {
    let Some(text) = TEST_FILES.iter().find_map(|name| files::text_in(folder, name)) else { return Vec::new() };
    let (arena, mut listed) = (Arena::new(), Vec::new());
    for test in split(&text).into_iter().filter_map(|chunk| parse(&text, chunk, Dialect::Yaml11, &arena).ok()) {
        let steps = test.root.at(&["spec", "steps"]).map_or(&[][..], Node::items);
        let operations = steps.iter().flat_map(|step| step.list("try")).flat_map(Node::entries);
        let names = operations.filter(|it| ON_FRAGMENTS.contains(&it.key)).filter_map(|it| it.value.text("file"));
        listed.extend(names.map(|name| files::normalize(&folder.join(name))));
    }
    listed
}

/// Whether a file's name has a `word` as those of `assert-ready.yaml` and `01-errors.yaml`.
pub(crate) fn are_named_by(word: &str, stem: &str) -> bool {
    word == "assert" || (word == "errors" && stem.starts_with(|first: char| first.is_ascii_digit()))
}

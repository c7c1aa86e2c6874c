//! The files that a test suite names: samples for a policy, and fields to compare or to change.

use std::path::{Path, PathBuf};

use fineprint_core::Completeness;
use fineprint_doc::Node;
use fineprint_store::files;

use crate::neighbours;

/// A tool's test.
struct Suite {
    file_names: [&'static str; 2],
    /// How its `apiVersion` starts.
    group: &'static str,
    /// The ways to the names of files, through any lists, and what those files are. `?key` goes on where that is set.
    listings: &'static [(&'static [&'static str], Completeness)],
}

const SUITES: [Suite; 3] = [
    Suite {
        file_names: ["chainsaw-test.yaml", "chainsaw-test.yml"],
        group: "chainsaw.kyverno.io/",
        listings: &[
            (&["spec", "steps", "try", "assert", "file"], Completeness::Sample),
            (&["spec", "steps", "try", "error", "file"], Completeness::Sample),
            (&["spec", "steps", "try", "apply", "?expect", "file"], Completeness::Sample),
            (&["spec", "steps", "try", "create", "?expect", "file"], Completeness::Sample),
            (&["spec", "steps", "try", "patch", "file"], Completeness::Partial),
            (&["spec", "steps", "try", "delete", "file"], Completeness::Sample),
        ],
    },
    Suite {
        file_names: ["suite.yaml", "suite.yml"],
        group: "test.gatekeeper.sh/",
        listings: &[
            (&["tests", "cases", "object"], Completeness::Sample),
            (&["tests", "cases", "inventory"], Completeness::Sample),
        ],
    },
    Suite {
        file_names: ["kyverno-test.yaml", "kyverno-test.yml"],
        // Its older form has no `apiVersion`.
        group: "",
        listings: &[
            (&["resources"], Completeness::Sample),
            (&["targetResources"], Completeness::Sample),
            (&["results", "patchedResource"], Completeness::Sample),
            (&["results", "patchedResources"], Completeness::Sample),
            (&["results", "generatedResource"], Completeness::Sample),
            (&["results", "cloneSourceResource"], Completeness::Sample),
        ],
    },
];

pub(crate) fn file_names() -> impl Iterator<Item = &'static str> {
    SUITES.iter().flat_map(|suite| suite.file_names)
}

/// Those that the suites in `folder` name.
pub(crate) fn listed_in(folder: &Path) -> Vec<(PathBuf, Completeness)> {
    let mut listed = Vec::new();
    for Suite { file_names, group, listings } in &SUITES {
        neighbours::documents_in(folder, file_names, |tests| {
            for test in tests.iter().filter(|it| it.text("apiVersion").unwrap_or_default().starts_with(group)) {
                for (keys, completeness) in *listings {
                    visit(test, keys, &mut |name| listed.push((files::normalize(&folder.join(name)), *completeness)));
                }
            }
        });
    }
    listed
}

fn visit(node: &Node<'_>, keys: &[&str], take: &mut dyn FnMut(&str)) {
    node.items().iter().for_each(|item| visit(item, keys, take));
    match keys.split_first() {
        Some((key, rest)) if let Some(needed) = key.strip_prefix('?') => {
            if node.get(needed).is_some() {
                visit(node, rest, take);
            }
        }
        Some((key, rest)) => node.get(key).into_iter().for_each(|child| visit(child, rest, take)),
        None => node.as_str().into_iter().for_each(take),
    }
}

/// Whether a file's name has a `word` as those of `assert-ready.yaml` and `01-errors.yaml`.
pub(crate) fn is_assertion_word(word: &str, stem: &str) -> bool {
    word == "assert" || (word == "errors" && stem.starts_with(|first: char| first.is_ascii_digit()))
}

/// Whether its name is that of a file for `crossplane render`'s flags. A chart may well have `extra-resources.yaml`.
pub(crate) fn is_render_mock(file: &Path, stem: &str) -> bool {
    let is_of_tests =
        |folder: &std::ffi::OsStr| ["example", "examples", "test", "tests"].iter().any(|it| folder == *it);
    let is_named = |flag| {
        stem.contains("resources")
            && stem.split(['-', '_', '.']).collect::<Vec<_>>().windows(2).any(|it| it == [flag, "resources"])
    };
    is_named("observed")
        || is_named("required")
        || ((stem.starts_with("observed") || is_named("extra")) && file.iter().any(is_of_tests))
}

/// Whether its path is like `tests/render/expected/a.yaml` or `e2e-tests/a.golden.yaml`.
pub(crate) fn is_expected_output(file: &Path, stem: &str) -> bool {
    const NAMES: [&str; 3] = ["expected", "golden", "__snapshot__"];
    const LEVELS: usize = 5;
    let folders = || file.iter().rev().skip(1).take(LEVELS).filter_map(std::ffi::OsStr::to_str);
    let has_word = |words: &[&str]| folders().any(|name| name.split(['-', '_']).any(|it| words.contains(&it)));
    let is_named = stem.rsplit(['.', '-', '_']).take(1).chain(folders()).any(|name| NAMES.contains(&name));
    // A folder `test` may be an environment, and that may well have a `baseline`.
    (is_named && has_word(&["test"]))
        || ((is_named || folders().any(|name| matches!(name, "compare" | "baseline")))
            && has_word(&["tests", "testdata", "e2e"]))
}

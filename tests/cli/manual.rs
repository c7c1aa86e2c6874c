//! The manual holds together, and with the code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fineprint_doc::RuleId;
use regex::Regex;

use crate::support::repository;

#[test]
fn every_link_and_anchor_resolves() {
    let link = Regex::new(r"\]\(([^)#]*)#?([^)]*)\)").unwrap();
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages() {
        for (whole, [file, anchor]) in link.captures_iter(&prose(&page)).map(|it| it.extract()) {
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let resolves = || target.exists() && (anchor.is_empty() || anchors(&target).contains(anchor));
            if !file.contains("://") && !resolves() {
                broken.push(format!("{}: {whole}", page.display()));
            }
            links += 1;
        }
    }
    assert!(links > 50 && broken.is_empty(), "of {links} links: {broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = prose(&repository().join("README.md"));
    for page in files_below(&repository().join("docs"), "md") {
        let name = page.file_name().unwrap().display();
        assert!(readme.contains(&format!("](docs/{name})")), "add {name} to the table in README.md");
    }
}

#[test]
fn every_listed_rule_is_one_that_the_code_gives() {
    let sources = files_below(&repository().join("crates"), "rs").into_iter();
    let code: String = sources.map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let listed = RuleId::GROUPS.iter().flat_map(|(_, rules)| *rules);
    let unused: Vec<_> = listed.filter(|rule| !code.contains(&format!("RuleId::{rule:?}"))).collect();
    assert!(unused.is_empty(), "nothing gives {unused:?}");
}

fn pages() -> Vec<PathBuf> {
    let others = ["README.md", "editors/vscode/README.md"].map(|name| repository().join(name));
    files_below(&repository().join("docs"), "md").into_iter().chain(others).collect()
}

fn files_below(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).expect("the folder").map(|entry| entry.expect("its entry").path());
    let files = paths.flat_map(|path| if path.is_dir() { files_below(&path, extension) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|it| it == extension)).collect()
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    std::fs::read_to_string(page).expect("the page").split("```").step_by(2).collect()
}

/// As GitHub makes them of the headings.
fn anchors(page: &Path) -> BTreeSet<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

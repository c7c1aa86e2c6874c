//! The manual holds together, and with the code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use fineprint_core::rule_names;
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
fn the_listed_rule_names_are_those_in_the_code() {
    /// These end a run, and never become a finding.
    const NO_FINDINGS: [&str; 2] = ["bad-config", "bad-lock"];
    let sources = files_below(&repository().join("crates"), "rs").into_iter();
    let sources = sources.filter(|file| !file.ends_with("rule_names.rs"));
    let code: String = sources.map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let made = Regex::new(r#"(?:Finding::\w+|about_kind|about_version)\(\s*"([a-z-]+)""#).unwrap();
    let names = made.captures_iter(&code).map(|it| it.extract::<1>().1[0]).filter(|it| !NO_FINDINGS.contains(it));
    let unlisted: BTreeSet<_> = names.filter(|name| rule_names::meaning(name).is_none()).collect();
    let unused: Vec<_> = rule_names::all().filter(|name| !code.contains(&format!("\"{name}\""))).collect();
    assert!(unlisted.is_empty() && unused.is_empty(), "rule_names.rs lacks {unlisted:?}, and has {unused:?} too many");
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

//! Committed files that follow from the code.

use std::path::Path;

/// Demands that a file of the repository holds `text`. Under `.ci/generate` it writes the file instead.
#[track_caller]
pub fn assert_current(name: &str, text: &str) {
    if std::env::var_os("FINEPRINT_UPDATE").is_some() {
        std::fs::write(root().join(name), text).expect("the file is written");
    }
    assert!(read(name) == text, "{name} is stale: run .ci/generate");
}

/// The same for the part of a page between two comments, in a page that is otherwise written by hand.
#[track_caller]
pub fn assert_part_current(name: &str, part: &str) {
    const START: &str = "<!-- Written by .ci/generate. -->\n";
    const END: &str = "<!-- End of the generated part. -->\n";
    let page = read(name);
    let (before, rest) = page.split_once(START).expect("the start of the generated part");
    let (_, after) = rest.split_once(END).expect("the end of the generated part");
    assert_current(name, &format!("{before}{START}\n{}\n\n{END}{after}", part.trim()));
}

/// A Markdown table, with an empty line after it.
pub fn table<const N: usize>(heads: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let lines = [heads.map(str::to_owned), heads.map(|_| "---".to_owned())].into_iter().chain(rows).map(line);
    lines.chain(["\n".to_owned()]).collect()
}

fn read(name: &str) -> String {
    std::fs::read_to_string(root().join(name)).expect("the file is there")
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

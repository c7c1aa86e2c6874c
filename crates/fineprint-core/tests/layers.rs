//! The core's modules import each other in one direction only.

use std::path::Path;

/// Each may use those before it.
const LAYERS: [&str; 18] = [
    "api",
    "budget",
    "secrets",
    "platform",
    "resource",
    "grade",
    "pack",
    "catalog",
    "packages",
    "expand",
    "judge",
    "index",
    "link",
    "check",
    "admission",
    "explain",
    "assist",
    "export",
];

#[test]
fn no_module_uses_a_later_one() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap().flatten() {
        let (path, module) = (entry.path(), entry.file_name().to_string_lossy().replace(".rs", ""));
        if module == "lib" {
            continue;
        }
        let own = LAYERS.iter().position(|layer| *layer == module).expect("each module has a place in LAYERS");
        for used in code_below(&path).split("crate::").skip(1) {
            let used = used.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap();
            assert!(LAYERS[..=own].contains(&used), "{module} uses crate::{used}");
        }
    }
}

fn code_below(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| code_below(&entry.path())).collect(),
        Err(_) => std::fs::read_to_string(path).expect("a source file"),
    }
}

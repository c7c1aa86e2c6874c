//! The language server, driven over its standard input and output as an editor drives it.
#![allow(clippy::unwrap_used, reason = "a test stops at any fault")]

mod actions;
mod capabilities;
mod completion;
mod diagnostics;
mod editor;
mod hover;
mod limits;
mod links;
mod neovim;
mod protocol;
mod reloading;
#[path = "../support/mod.rs"]
mod support;
mod templates;
mod typing;
mod uris;

use editor::Editor;
use serde_json::{Value, json};
use support::{Project, repository, widget_crd, widget_pack};

/// The start of a balancer, up to its parameters.
const BALANCER: &str = "\
apiVersion: clb.tencentcloud.crossplane.io/v1alpha1
kind: Instance
metadata: {name: orders}
spec:
  forProvider:
";

fn edit(project: &Project) -> Editor {
    Editor::start(project.command("lsp"), &project.path(""), "utf-16")
}

/// The project in which `Widget` has this `spec` and these rules.
fn widgets(spec: &str, rules: &str) -> Project {
    Project::new()
        .with("crd.yaml", widget_crd(spec))
        .with("pack.yaml", widget_pack(rules))
        .with(".fineprint.yaml", "rules: [pack.yaml]")
}

/// Opens a saved file, and demands the rules, severities and places that `check` gives. Returns the diagnostics.
#[track_caller]
fn open_as_checked(editor: &mut Editor, project: &Project, name: &str) -> Vec<Value> {
    let text = project.read(name);
    let diagnostics = editor.open(name, &text);
    let offset = |line: &Value, column: &Value| {
        let count = |number: &Value| number.as_u64().unwrap() as usize - 1;
        let start: usize = text.split_inclusive('\n').take(count(line)).map(str::len).sum();
        start + text[start..].chars().take(count(column)).map(char::len_utf8).sum::<usize>()
    };
    let served = |it: &Value| (it["code"].clone(), it["severity"].clone(), editor.span(&it["range"]));
    let checked = |it: &Value| {
        let span = offset(&it["line"], &it["column"])..offset(&it["endLine"], &it["endColumn"]);
        let severity = &json!({"error": 1, "warning": 2, "note": 4})[it["severity"].as_str().unwrap()];
        (it["rule"].clone(), severity.clone(), span)
    };
    let report = project.run(&format!("check --format json --discover . {name}")).json();
    let expected: Vec<_> = report["findings"].as_array().unwrap().iter().map(checked).collect();
    assert_eq!(diagnostics.iter().map(served).collect::<Vec<_>>(), expected, "{name}");
    diagnostics
}

/// The name and the text of every file below `fixtures/`.
fn fixtures() -> Vec<(String, String)> {
    let root = repository().join("fixtures");
    let found = fineprint_store::files::find(&root, fineprint_store::files::Ignored::Included).whole().unwrap();
    assert!(found.len() >= 8);
    let name = |path: &std::path::Path| path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
    found.iter().map(|path| (name(path), std::fs::read_to_string(path).unwrap())).collect()
}

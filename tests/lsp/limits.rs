//! Text past a limit, in a server that has 2 GiB of address space.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::editor::{Editor, rules};
use crate::open_as_checked;
use crate::support::{Project, fixture, widget, widget_crd};

fn confined(project: &Project) -> Editor {
    let (server, mut shell) = (project.command("lsp"), Command::new("sh"));
    shell.args(["-c", r#"ulimit -v 2097152 && exec "$0" lsp"#]).arg(server.get_program());
    shell.env_clear().envs(server.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // Each thread of the allocator reserves address space, and a large machine starts many.
    shell.env("MALLOC_ARENA_MAX", "4").current_dir(project.path(""));
    Editor::start(shell, &project.path(""), "utf-8")
}

/// The widget with `spec` gets one `limit` error, and the document after it is checked and can be worked on.
fn assert_refused(spec: &str) {
    let schema = "{type: object, x-kubernetes-preserve-unknown-fields: true, properties: {sizes: {type: array, \
        items: {type: integer}, x-kubernetes-validations: [{rule: 'self.all(a, self.all(b, self.all(c, a + b + c > 0)))'}]}}}";
    let text = format!("{}---\n{}", widget(spec), fixture("faulty/vm.yaml"));
    let project = Project::new().with("crd.yaml", widget_crd(schema)).with("a.yaml", text);
    let mut editor = confined(&project);
    assert_eq!(rules(&open_as_checked(&mut editor, &project, "a.yaml")), ["limit", "at-most-one-of"]);
    let inside = editor.text.find("spec").unwrap();
    editor.at("hover", inside);
    editor.at("completion", inside);
    editor.actions(0..inside + "spec:\n".len(), "quickfix");
    let key = editor.text.rfind("      kmsKeySelfLink").unwrap();
    assert!(editor.at("hover", key + 8).is_object());
    editor.replace(key..key, "#");
    assert_eq!(rules(&editor.diagnostics()), ["limit"]);
}

#[test]
#[ignore = "needs half a minute in a debug build"]
fn a_document_of_more_than_32_mib() {
    // Each of these bytes opens a part of the outline that hover and completion read.
    assert_refused(&format!("a: {}", "[".repeat(32 << 20)));
}

#[test]
fn more_than_256_levels() {
    assert_refused(&format!("a: {}{}", "[".repeat(100_000), "]".repeat(100_000)));
    assert_refused(&format!("a:\n{}x", "- ".repeat(100_000)));
}

#[test]
fn more_than_a_million_nodes_from_aliases() {
    let level = |level: usize| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(10));
    assert_refused(&format!("a0: &a0 x\n{}", (1..10).map(level).collect::<String>()));
}

#[test]
fn more_than_the_cost_of_cel() {
    assert_refused(&format!("sizes: [{}]", "1, ".repeat(1_000)));
}

#[test]
#[ignore = "needs half a minute in a debug build"]
fn a_text_too_large_for_a_message() {
    let project = Project::new();
    let mut editor = confined(&project);
    assert_eq!(rules(&editor.open("a.yaml", &widget(&"#".repeat(64 << 20)))), ["limit"]);
    editor.replace(0..0, "\n");
    assert_eq!(rules(&editor.diagnostics()), ["limit"]);
    assert_eq!(rules(&editor.open("a.yaml", &fixture("faulty/vm.yaml"))), ["at-most-one-of"]);
}

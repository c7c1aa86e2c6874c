//! Which project a document belongs to, however the client names it.

use serde_json::json;

use crate::edit;
use crate::editor::{Editor, rules};
use crate::support::{Project, widget, widget_crd};

fn project() -> Project {
    Project::new().with("apis/crd.yaml", widget_crd("{type: object, properties: {size: {type: string}}}"))
}

#[test]
fn escapes_in_a_uri_are_read() {
    let project = project().with("订 #:%/.fineprint.yaml", "severity: [{rule: wrong-type, level: note}]");
    let mut editor = edit(&project);
    let uri = editor.uri_of("%E8%ae%a2%20%23%3A%25/a.yaml");
    for uri in [uri.clone(), uri.replace("file://", "file://localhost"), uri.replace("file://", "file:")] {
        assert_eq!(editor.open_uri(&uri, &widget("size: 9"))[0]["severity"], 4, "{uri}");
    }
}

#[test]
fn a_text_that_is_no_file_belongs_to_the_first_folder() {
    let project = project();
    let mut editor = edit(&project);
    for uri in ["untitled:Untitled-1", "file://", "git:/a.yaml?ref=main", "no uri at all"] {
        assert_eq!(rules(&editor.open_uri(uri, &widget("size: 9"))), ["wrong-type"], "{uri}");
    }
}

#[test]
fn folders_come_and_go() {
    let project = project();
    let mut editor = Editor::spawn(project.command("lsp"), &project.path(""));
    let (apps, all) = (json!([{"uri": editor.uri_of("apps")}]), json!([{"uri": editor.uri_of("")}]));
    editor.initialize(json!({"rootUri": editor.uri_of(""), "workspaceFolders": apps}));
    assert_eq!(rules(&editor.open("apps/a.yaml", &widget("size: 9"))), ["no-schema"]);
    editor.notify("workspace/didChangeWorkspaceFolders", json!({"event": {"added": all, "removed": []}}));
    editor.await_rules(&["wrong-type"]);
    editor.notify("workspace/didChangeWorkspaceFolders", json!({"event": {"added": [], "removed": all}}));
    editor.await_rules(&["no-schema"]);
}

#[test]
fn an_old_client_names_its_folder_by_path() {
    let project = project();
    let mut editor = Editor::spawn(project.command("lsp"), &project.path(""));
    editor.initialize(json!({"rootUri": null, "rootPath": project.path("")}));
    assert_eq!(rules(&editor.open("apps/a.yaml", &widget("size: 9"))), ["wrong-type"]);
}

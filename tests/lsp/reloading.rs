//! Changes to files that are not open. The editor tells the server of none.

use std::sync::mpsc;

use fineprint_testkit::{Response, WebServer};
use serde_json::json;

use crate::editor::{BESIDE, rules};
use crate::support::{Project, widget, widget_crd, widget_pack};
use crate::{edit, widgets};

#[test]
fn settings_packs_and_schemas_are_read_again() {
    let project = Project::new();
    let mut editor = edit(&project);
    assert_eq!(rules(&editor.open("apps/a.yaml", &widget("size: 9"))), ["no-schema"]);
    project.write("apis/crd.yaml", widget_crd("{type: object, properties: {size: {type: string}}}"));
    editor.await_rules(&["wrong-type"]);
    project.write("apis/crd.yaml", widget_crd("{type: object, properties: {size: {type: integer}}}"));
    editor.await_rules(&[]);
    project.write("../outside/pack.yaml", widget_pack("- {path: size, allowed: [1]}"));
    project.write(".fineprint.yaml", "rules: [../outside]");
    editor.await_rules(&["allowed-values"]);
    project.write("../outside/pack.yaml", widget_pack("- {path: size, id: small, allowed: [1]}"));
    editor.await_rules(&["small"]);
    std::fs::remove_file(project.path(".fineprint.yaml")).unwrap();
    editor.await_rules(&[]);
}

#[test]
fn an_unsaved_crd_serves_the_other_open_files_until_it_is_closed() {
    let crd = |kind| widget_crd(&format!("{{type: object, properties: {{size: {{type: {kind}}}}}}}"));
    let project = Project::new().with("crd.yaml", crd("integer"));
    let mut editor = edit(&project);
    assert!(editor.open("a.yaml", &widget("size: 9")).is_empty());
    let uri = editor.uri_of("crd.yaml");
    let change =
        |text: &str| json!({"textDocument": {"uri": uri, "version": BESIDE}, "contentChanges": [{"text": text}]});
    editor.notify(
        "textDocument/didOpen",
        json!({"textDocument": {"uri": uri, "version": BESIDE, "text": crd("string")}}),
    );
    editor.await_rules(&["wrong-type"]);
    editor.notify("textDocument/didChange", change("# nothing"));
    editor.await_rules(&["no-schema"]);
    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": uri}}));
    editor.await_rules(&[]);
}

#[test]
fn an_xrd_in_the_workspace_is_picked_up() {
    let project = Project::new();
    let mut editor = edit(&project);
    editor.open("a.yaml", &widget("size: 9"));
    let xrd = widget_crd("{type: object, properties: {size: {type: string}}}")
        .replace("apiextensions.k8s.io", "apiextensions.crossplane.io")
        .replace("CustomResourceDefinition", "CompositeResourceDefinition")
        .replace("storage:", "referenceable:");
    project.write("xrd.yaml", xrd);
    editor.await_rules(&["wrong-type"]);
}

#[test]
fn bad_settings_are_shown_once_and_until_they_are_mended() {
    let project = Project::new().with(".fineprint.yaml", "strict: true\nrulez: []");
    let mut editor = edit(&project);
    assert_eq!(rules(&editor.open("a.yaml", &widget("size: 9"))), ["unchecked"]);
    editor.replace(0..0, "\n");
    editor.diagnostics();
    assert!(matches!(&editor.shown[..], [only] if only.contains(".fineprint.yaml:2:")), "{:?}", editor.shown);
    project.write(".fineprint.yaml", "strict: true");
    editor.await_rules(&["no-schema"]);
    project.write(".fineprint.yaml", "crds: [missing]");
    editor.await_rules(&["unchecked"]);
    assert!(editor.shown.last().unwrap().contains("missing"));
}

#[test]
fn the_settings_are_checked_as_they_are_typed() {
    let project = Project::new();
    let mut editor = edit(&project);
    let [found] = &editor.open(".fineprint.yaml", "strict: true\nrulez: []")[..] else { panic!("one finding") };
    assert_eq!(&editor.text[editor.span(&found["range"])], "rulez");
    editor.replace(editor.span(&found["range"]), "rules");
    assert!(editor.diagnostics().is_empty());
    editor.replace(0..0, "allowIgnore: [key-value-tag, imutable]\n");
    let [found] = &editor.diagnostics()[..] else { panic!("one finding") };
    assert_eq!(&editor.text[editor.span(&found["range"])], "imutable");
    assert!(found["message"].as_str().unwrap().contains("did you mean `immutable`?") && found["severity"] == 2);
}

#[test]
fn a_saved_slip_in_a_pack_is_pointed_at_and_leaves_hover_working() {
    let project = widgets("{type: object, properties: {size: {type: integer}}}", "- {path: size, allowed: [1]}");
    let mut editor = edit(&project);
    let cursor = editor.open_marked(&widget("si‸ze: 1"));
    project.write("pack.yaml", widget_pack("- {path: size, alowed: [1]}"));
    editor.await_rules(&["unchecked"]);
    assert!(editor.at("hover", cursor).is_object());
    let diagnostics = editor.open("pack.yaml", &project.read("pack.yaml"));
    assert_eq!(rules(&diagnostics), ["unchecked", "bad-pack"]);
    assert_eq!(&editor.text[editor.span(&diagnostics[1]["range"])], "alowed");
}

#[test]
fn a_download_keeps_nothing_waiting() {
    let (release, released) = mpsc::channel::<()>();
    let web = WebServer::start(move |_| {
        let _ = released.recv();
        Response::ok(widget_crd("{type: object, properties: {size: {type: string}}}"))
    });
    // Bound again, so that a failure drops it first and the server can stop.
    let (settings, release) = (format!("crds: ['{}']", web.url("/crds.yaml")), release);
    let project = Project::new().with(".fineprint.yaml", &settings).with("other/.fineprint.yaml", "");
    let mut editor = edit(&project);
    assert_eq!(rules(&editor.open("other/a.yaml", &widget("size: 9"))), ["no-schema"]);
    let cursor = editor.open_marked(&widget("si‸ze: 9"));
    assert!(editor.diagnostics()[0]["message"].as_str().unwrap().contains("being downloaded"));
    assert!(editor.at("hover", cursor).is_null());
    project.write(".fineprint.yaml", "");
    editor.await_rules(&["no-schema"]);
    project.write(".fineprint.yaml", &settings);
    editor.await_rules(&["unchecked"]);
    drop(release);
    editor.await_rules(&["wrong-type"]);
    assert_eq!(editor.shown, [""; 0]);
}

#[test]
fn a_download_that_fails_is_shown() {
    let web = WebServer::start(|_| Response::status(404));
    let project = Project::new().with(".fineprint.yaml", format!("crds: ['{}']", web.url("/crds.yaml")));
    let mut editor = edit(&project);
    editor.open("a.yaml", &widget("size: 9"));
    editor.await_that(|diagnostics| !diagnostics[0]["message"].as_str().unwrap().contains("being downloaded"));
    assert!(matches!(&editor.shown[..], [only] if only.contains("/crds.yaml")), "{:?}", editor.shown);
}

//! A client is sent only what it says it can take.

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::support::{Project, widget};
use crate::widgets;

/// A client that has a faulty text open, and the server's capabilities.
fn client(project: &Project, capabilities: Value) -> (Editor, Value) {
    let mut editor = Editor::spawn(project.command("lsp"), &project.path(""));
    let greeting = editor.initialize(json!({"rootUri": editor.uri_of(""), "capabilities": capabilities}));
    editor.open("a.yaml", &widget("a: 1\nb: x\nc: x"));
    (editor, greeting)
}

fn project() -> Project {
    let spec = "{type: object, properties: {a: {type: string}, b: {type: string, enum: [x]}, c: {type: string}}}";
    widgets(spec, "- {path: b, deprecated: true}\n- {atMostOneOf: [b, c]}")
}

#[test]
fn a_client_with_no_capabilities_gets_the_plainest_of_everything() {
    let project = project();
    let (mut editor, greeting) = client(&project, json!({}));
    assert_eq!((&greeting["positionEncoding"], &greeting["codeActionProvider"]), (&json!("utf-16"), &json!(false)));
    let diagnostics = editor.diagnostics();
    assert!(diagnostics.iter().all(|it| it.get("tags").is_none() && it.get("relatedInformation").is_none()));
    let one_of = diagnostics.iter().find(|it| it["code"] == "at-most-one-of").unwrap();
    assert!(one_of["message"].as_str().unwrap().contains("\nline 7: "), "{one_of}");

    let key = editor.text.find("b: x").unwrap();
    let hover = editor.at("hover", key);
    assert!(
        hover["contents"]["kind"] == "plaintext" && hover["contents"]["value"].as_str().unwrap().starts_with("b: ")
    );
    for offset in [key, key + "b: ".len()] {
        let items = editor.at("completion", offset)["items"].take();
        let is_plain = |it: &Value| {
            it["kind"].as_u64().unwrap() <= 18
                && ["tags", "deprecated", "insertTextFormat"].iter().all(|key| it[key].is_null())
        };
        assert!(items[0].is_object() && items.as_array().unwrap().iter().all(is_plain), "{items}");
    }
}

#[test]
fn the_clients_own_order_decides() {
    let project = project();
    for (encodings, encoding, formats, format) in [
        (["utf-16", "utf-8"], "utf-16", ["plaintext", "markdown"], "plaintext"),
        (["utf-32", "utf-8"], "utf-8", ["other", "markdown"], "markdown"),
    ] {
        let capabilities =
            json!({"general": {"positionEncodings": encodings}, "textDocument": {"hover": {"contentFormat": formats}}});
        let (mut editor, greeting) = client(&project, capabilities);
        assert_eq!(greeting["positionEncoding"], encoding);
        assert_eq!(editor.at("hover", editor.text.find("b: x").unwrap())["contents"]["kind"], format);
    }
}

#[test]
fn an_older_client_gets_the_older_forms() {
    let project = project();
    let capabilities = json!({"textDocument": {
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
        "completion": {"completionItem": {"deprecatedSupport": true}},
    }});
    let (mut editor, greeting) = client(&project, capabilities);
    assert!(greeting["codeActionProvider"].is_object());
    let at = editor.text.find("a: 1").unwrap();
    let fix = editor.actions(at..at, "quickfix").remove(0);
    assert_eq!(fix["edit"]["changes"][editor.uri_of("a.yaml")][0]["newText"], "\"1\"");
    assert!(fix.get("isPreferred").is_none());
    let items = editor.at("completion", editor.text.find("b: x").unwrap())["items"].take();
    assert_eq!((&items[0]["label"], &items[0]["deprecated"]), (&json!("b"), &json!(true)));
}

//! Bad messages, panics, and the end of a session.

use std::io::Cursor;
use std::sync::Arc;

use fineprint_schema::{Definition, Detail, KindName};
use fineprint_store::{Error, SchemaSource, Store};
use serde_json::{Value, json};

use crate::edit;
use crate::editor::{Editor, framed, read, rules};
use crate::support::{Project, fixture, widget};

#[test]
fn it_outlives_bad_messages() {
    let project = Project::new();
    let mut editor = edit(&project);
    editor.open("vm.yaml", &fixture("faulty/vm.yaml"));
    for (content, code) in [("{\"id\": 1, ", -32700), ("{}", -32600), ("", -32700), ("[]", -32600)] {
        editor.send(content);
        assert_eq!(editor.response()["error"]["code"], code);
    }
    editor.send(r#"{"id": 7, "method": 1}"#);
    assert_eq!(editor.response()["id"], 7);
    editor.write("no header\nContent-Length: many\r\n\r\n{}");
    assert_eq!(editor.request("textDocument/rename", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("textDocument/hover", json!({"textDocument": 1}))["error"]["code"], -32602);
    editor.notify("textDocument/didChange", json!([]));
    let far = json!({"line": 9_000_000, "character": 9_000_000});
    let uri = format!("file://{}", project.path("vm.yaml").display());
    assert_eq!(editor.ask("textDocument/hover", json!({"textDocument": {"uri": uri}, "position": far})), Value::Null);
    editor.replace(0..0, "\n");
    assert_eq!(rules(&editor.diagnostics()), ["at-most-one-of"]);
}

#[test]
fn the_exit_status_says_whether_shutdown_came_first() {
    let project = Project::new();
    for status in [0, 1] {
        let mut editor = edit(&project);
        if status == 0 {
            editor.ask("shutdown", Value::Null);
        }
        editor.notify("exit", Value::Null);
        assert_eq!(editor.server.wait().unwrap().code(), Some(status));
    }
    assert_eq!(project.run("lsp --stdio").status, 1);
}

#[test]
fn requests_are_refused_before_initialize_and_after_shutdown() {
    let project = Project::new();
    let mut editor = Editor::spawn(project.command("lsp"), &project.path(""));
    let document = json!({"uri": editor.uri_of("a.yaml"), "version": 1, "text": fixture("faulty/vm.yaml")});
    let params = json!({"textDocument": document, "position": {"line": 7, "character": 5}});
    editor.notify("textDocument/didOpen", params.clone());
    assert_eq!(editor.request("shutdown", Value::Null)["error"]["code"], -32002);
    editor.initialize(json!({}));
    assert_eq!(editor.request("initialize", json!({}))["error"]["code"], -32600);
    assert!(editor.ask("textDocument/hover", params.clone()).is_null());
    editor.notify("textDocument/didOpen", params.clone());
    assert!(editor.ask("textDocument/hover", params.clone()).is_object());
    editor.ask("shutdown", Value::Null);
    assert_eq!(editor.request("textDocument/hover", params)["error"]["code"], -32600);
}

#[test]
fn every_request_gets_one_answer_and_nothing_else_gets_any() {
    let project = Project::new();
    let mut editor = edit(&project);
    for id in [json!(1), json!("1"), json!(1_u64 << 40), Value::Null] {
        editor.send(&json!({"id": id, "method": "$/unknown"}).to_string());
        editor.notify("$/cancelRequest", json!({"id": id}));
        editor.notify("$/setTrace", json!({"value": "verbose"}));
        editor.send(r#"{"id": null, "error": {"code": -32700, "message": "a response"}}"#);
        let response = editor.response();
        assert_eq!((&response["id"], &response["error"]["code"]), (&id, &json!(-32601)));
    }
}

#[test]
fn a_header_may_name_utf_8_and_no_other_charset() {
    let project = Project::new();
    let mut editor = edit(&project);
    for (charset, code) in [("utf-8", -32601), ("utf8", -32601), ("latin1", -32700)] {
        let request = framed(r#"{"id": 1, "method": "订"}"#);
        editor.write(&format!("Content-Type: application/vscode-jsonrpc; charset={charset}\r\n{request}"));
        let response = editor.response();
        assert_eq!((&response["id"], &response["error"]["code"]), (&json!(1), &json!(code)));
    }
}

#[test]
fn a_change_that_cannot_be_read_leaves_no_finding_on_the_earlier_text() {
    let project = Project::new();
    let mut editor = edit(&project);
    editor.open("vm.yaml", &fixture("faulty/vm.yaml"));
    let document = json!({"uri": editor.uri_of("vm.yaml"), "version": 1});
    let params = json!({"textDocument": document, "contentChanges": [{"text": "HALF"}]});
    let change = json!({"method": "textDocument/didChange", "params": params}).to_string();
    // Half of an emoji, which a JavaScript string can hold.
    editor.send(&change.replace("HALF", "\\ud83d"));
    editor.await_rules(&["encoding"]);
    editor.send(&change);
    editor.await_rules(&[]);
}

struct Panicking;

impl SchemaSource for Panicking {
    fn definitions(&self, _: &KindName, _: Detail) -> Result<Vec<Definition>, Error> {
        panic!("as a bug would")
    }

    fn names(&self) -> Vec<KindName> {
        Vec::new()
    }
}

#[test]
fn a_panic_costs_one_request() {
    let project = Project::new();
    let uri = format!("file://{}", project.path("a.yaml").display());
    let document = json!({"uri": uri, "version": 1, "text": widget("size: 1")});
    let params = json!({"textDocument": document, "position": {"line": 4, "character": 3}});
    let messages = [
        json!({"id": 1, "method": "initialize", "params": {}}),
        json!({"method": "textDocument/didOpen", "params": params}),
        json!({"id": 2, "method": "textDocument/hover", "params": params}),
        json!({"id": 3, "method": "shutdown"}),
    ];
    let input: String = messages.iter().map(|message| framed(&message.to_string())).collect();
    let mut output = Vec::new();
    let catalogs = fineprint_lsp::Catalogs {
        open: |_| Ok(Store::new(vec![Arc::new(Panicking)], None, Vec::new(), Detail::Lean)),
        uncached: |_| None,
    };
    let ending = fineprint_lsp::serve(Cursor::new(input), &mut output, catalogs);
    assert_eq!(ending.unwrap(), fineprint_lsp::Ending::Orderly);
    let mut written = &output[..];
    let hover = std::iter::from_fn(|| read(&mut written)).find(|message| message["id"] == 2).unwrap();
    assert_eq!(hover["error"]["code"], -32603);
}

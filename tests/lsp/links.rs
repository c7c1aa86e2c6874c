//! References, as they are typed.

use serde_json::json;

use crate::edit;
use crate::editor::each;
use crate::support::{Project, fixture};
use crate::templates::open_beside;

fn project() -> Project {
    Project::new().with("network.yaml", fixture("linked/network.yaml"))
}

#[test]
fn a_reference_leads_to_its_definition_in_any_folder() {
    let project = project();
    let (mut editor, text) = (edit(&project), fixture("linked/subnet.yaml").replace("orchrad", "orchard"));
    assert!(editor.open("subnets/a.yaml", &text).is_empty());
    let range = json!({"start": {"line": 3, "character": 8}, "end": {"line": 3, "character": 15}});
    let expected = json!([{"uri": editor.uri_of("network.yaml"), "range": range}]);
    assert_eq!(editor.at("definition", text.len() - 3), expected);
    assert_eq!(editor.at("definition", 3), json!([]));
}

#[test]
fn the_names_of_the_right_kind_are_offered() {
    let project = project().with("other.yaml", fixture("linked/subnet.yaml").replace("apples", "pears"));
    for typed in ["", "orc"] {
        let (mut editor, text) = (edit(&project), fixture("linked/subnet.yaml").replace("orchrad", typed));
        editor.open("a.yaml", &text);
        let answer = editor.at("completion", text.len() - 1);
        assert_eq!(each(answer["items"].as_array().unwrap(), "label"), ["orchard"]);
    }
}

#[test]
fn an_edit_of_the_target_reaches_what_refers_to_it() {
    let project = project();
    let mut editor = edit(&project);
    assert_eq!(editor.open("a.yaml", &fixture("linked/subnet.yaml")).len(), 1);
    open_beside(&mut editor, "network.yaml", &fixture("linked/network.yaml").replace("orchard", "orchrad"));
    editor.await_rules(&[]);
    editor.notify("textDocument/didClose", json!({"textDocument": {"uri": editor.uri_of("network.yaml")}}));
    editor.await_rules(&["unresolved-reference"]);
}

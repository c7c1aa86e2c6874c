//! The findings of `check`, in the right places.

use serde_json::{Value, json};

use crate::editor::{Editor, rules};
use crate::support::{Project, fixture, git, widget, widget_crd, widget_pack};
use crate::{BALANCER, edit, fixtures, open_as_checked, widgets};

#[test]
fn the_server_and_check_agree_on_every_fixture() {
    let mut compared = 0;
    for (encoding, ending) in [("utf-16", "\n"), ("utf-16", "\r\n"), ("utf-8", "\n"), ("utf-8", "\r\n")] {
        let project = Project::new();
        fixtures().iter().for_each(|(name, text)| project.write(name, text.replace('\n', ending)));
        let mut editor = Editor::start(project.command("lsp"), &project.path(""), encoding);
        for (name, _) in fixtures() {
            compared += open_as_checked(&mut editor, &project, &name).len();
        }
    }
    assert!(compared > 50);
}

#[test]
fn a_value_that_a_patch_replaces_is_a_warning_here_too() {
    let patch = "[{op: remove, path: /spec/forProvider/networkType}]";
    let project = Project::new()
        .with("kustomization.yaml", format!("resources: [a.yaml]\npatches: [{{patch: '{patch}', target: {{}}}}]"))
        .with("a.yaml", format!("{BALANCER}    networkType: open\n"));
    let mut editor = Editor::start(project.command("lsp"), &project.path(""), "utf-8");
    let diagnostics = editor.open("a.yaml", &project.read("a.yaml"));
    assert_eq!(diagnostics.iter().find(|it| it["code"] == "allowed-values").unwrap()["severity"], 2);
}

#[test]
fn columns_count_in_the_units_of_the_client() {
    let project = Project::new();
    let text = format!("{BALANCER}    {{tags: {{订单: 😀}}, networkType: open}}\n");
    for (encoding, column) in [("utf-16", 34), ("utf-8", 40)] {
        let mut editor = Editor::start(project.command("lsp"), &project.path(""), encoding);
        let diagnostics = editor.open("a b.yaml", &text);
        let found = diagnostics.iter().find(|it| it["code"] == "allowed-values").unwrap();
        assert_eq!(found["range"]["start"], json!({"line": 5, "character": column}));
        assert_eq!(&text[editor.span(&found["range"])], "open");
    }
}

#[test]
fn the_other_key_of_a_one_of_is_related() {
    let project = Project::new();
    let mut editor = edit(&project);
    let [found] = &editor.open("vm.yaml", &fixture("faulty/vm.yaml"))[..] else { panic!("one finding") };
    let places = [&found["range"], &found["relatedInformation"][0]["location"]["range"]];
    let mut keys = places.map(|range| &editor.text[editor.span(range)]);
    keys.sort_unstable();
    assert_eq!(keys, ["diskEncryptionKeyRawSecretRef", "kmsKeySelfLink"]);
}

#[test]
fn a_deprecated_field_is_tagged_whatever_its_rule_is_named() {
    let spec = "{type: object, properties: {old: {type: string}, older: {type: string}, new: {type: string}}}";
    let pack = "- {path: old, deprecated: true}\n- {path: older, id: retired, deprecated: true}\n\
                - {path: new, id: retired, allowed: [y1]}";
    let diagnostics = edit(&widgets(spec, pack)).open("a.yaml", &widget("old: x\nolder: x\nnew: x"));
    assert_eq!(rules(&diagnostics), ["deprecated", "retired", "retired"]);
    assert_eq!(Value::from_iter(diagnostics.iter().map(|it| it["tags"].clone())), json!([[2], [2], null]));
}

#[test]
fn a_broken_document_spares_the_others() {
    let project = Project::new();
    let text = format!("{BALANCER}    netw\n    clbName: a\n---\n{}", fixture("faulty/vm.yaml"));
    assert_eq!(rules(&edit(&project).open("a.yaml", &text)), ["syntax", "at-most-one-of"]);
}

#[test]
fn it_is_quiet_on_other_yaml_and_on_excluded_files() {
    let project = Project::new().with(".fineprint.yaml", "exclude: [vendor/]");
    let mut editor = edit(&project);
    for other in ["on: push\njobs:\n  ‸", "on: [push\njobs: a: ‸b", "kind: ‸pipeline\nsteps: []", "- a\n- ‸"] {
        let cursor = editor.open_marked(other);
        assert_eq!(editor.diagnostics(), [] as [Value; 0], "{other}");
        assert_eq!(editor.at("completion", cursor)["items"], json!([]), "{other}");
        assert_eq!(editor.at("hover", cursor), Value::Null);
    }
    assert!(editor.open("vendor/vm.yaml", &fixture("faulty/vm.yaml")).is_empty());
}

#[test]
fn a_definition_in_the_same_text_counts_before_it_is_saved() {
    let text =
        format!("{}---\n{}", widget_crd("{type: object, properties: {size: {type: integer}}}"), widget("size: a"));
    assert!(rules(&edit(&Project::new()).open("a.yaml", &text)).contains(&"wrong-type"));
}

#[test]
fn a_repository_that_is_made_later_is_noticed() {
    let project = Project::new().with("vm.yaml", fixture("updates/before.yaml"));
    let mut editor = edit(&project);
    let moved = project.read("vm.yaml").replace("central1-a", "central1-b");
    assert_eq!(rules(&editor.open("vm.yaml", &moved)), ["allowed-values"]);
    ["init", "add .", "commit -m first"].into_iter().for_each(|arguments| git(&project, arguments));
    editor.await_rules(&["immutable", "allowed-values"]);
}

#[test]
fn an_edit_is_an_update_of_what_head_has() {
    let project = Project::new().with("vm.yaml", fixture("updates/before.yaml"));
    let git = |arguments| git(&project, arguments);
    ["init", "add .", "commit -m first"].into_iter().for_each(git);
    let mut editor = edit(&project);
    assert_eq!(rules(&editor.open("vm.yaml", &project.read("vm.yaml"))), ["allowed-values"]);
    let zone = editor.text.find("central1-a").unwrap() + "central1-".len();
    editor.replace(zone..zone + 1, "b");
    assert_eq!(rules(&editor.diagnostics()), ["immutable", "allowed-values"]);

    project.write("vm.yaml", &editor.text);
    editor.notify("textDocument/didSave", json!({}));
    git("commit -am second");
    editor.await_rules(&["allowed-values"]);
}

#[test]
fn a_pack_for_managed_resources_knows_a_kind_from_the_same_text() {
    let pack =
        widget_pack("- {path: size, allowed: [1]}").replace("{group: example.org, kind: Widget}", "{managed: true}");
    let project = Project::new().with("pack.yaml", pack).with(".fineprint.yaml", "rules: [pack.yaml]");
    let crd =
        widget_crd("{type: object, properties: {forProvider: {type: object, properties: {size: {type: integer}}}}}");
    let text = format!("{crd}---\n{}", widget("forProvider: {size: 2}"));
    assert!(rules(&edit(&project).open("a.yaml", &text)).contains(&"allowed-values"));
}

#[test]
fn an_edit_of_one_document_reaches_the_others() {
    let project = Project::new();
    let mut editor = edit(&project);
    let crd = widget_crd("{type: object, properties: {size: {type: integer}}}");
    let text = format!("{crd}---\n{}---\n{}", widget("size: a"), widget("size: b").replace("one", "two"));
    editor.open("a.yaml", &text);
    for (old, new, expected) in [
        ("apiVersion", "# 订\n\napiVersion", &["wrong-type", "wrong-type"][..]),
        ("integer", "string", &[]),
        ("two", "one", &["duplicate-resource"]),
        ("size: b", "size: a", &["duplicate-resource"]),
        ("apiextensions.k8s.io", "example.com", &["no-schema", "no-schema", "no-schema", "duplicate-resource"]),
    ] {
        let at = editor.text.find(old).unwrap();
        editor.replace(at..at + old.len(), new);
        let shown = editor.diagnostics();
        assert_eq!(rules(&shown), expected, "{new}");
        assert_eq!(shown, edit(&project).open("a.yaml", &editor.text), "{new}");
    }
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let project = Project::new();
    let mut editor = edit(&project);
    let text = fixture("faulty/vm.yaml");
    let expected = editor.open("vm.yaml", &text);
    assert_eq!(editor.open("vm.yaml", &text.replace('\n', "\r")), expected);
    let params = json!({"textDocument": {"uri": editor.uri_of("vm.yaml")}, "position": expected[0]["range"]["start"]});
    assert_eq!(editor.ask("textDocument/hover", params)["range"], expected[0]["range"]);
}

#[test]
fn advice_on_a_flag_names_the_setting_for_it() {
    let diagnostics = edit(&Project::new()).open("a.yaml", &widget("size: 1"));
    assert!(diagnostics[0]["message"].as_str().unwrap().contains("`crds` in `.fineprint.yaml`"));
}

#[test]
fn a_related_place_may_lie_in_another_file() {
    let project = widgets("{type: object, properties: {size: {type: integer}}}", "- {path: size, allowed: [1]}")
        .with("kustomization.yaml", "resources: [a.yaml]\npatches: [{path: size.yaml}]")
        .with("size.yaml", widget("size: 1"));
    let mut editor = edit(&project);
    let location = editor.open("a.yaml", &widget("size: 2"))[0]["relatedInformation"][0]["location"].take();
    assert_eq!(
        (&location["uri"], &location["range"]["start"]["line"]),
        (&json!(editor.uri_of("size.yaml")), &json!(4))
    );
}

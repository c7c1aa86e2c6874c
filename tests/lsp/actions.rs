//! Fixes and ignore comments.

use serde_json::{Value, json};

use crate::editor::{Editor, each, rules};
use crate::support::{Project, fixture, widget, widget_crd};
use crate::{BALANCER, edit, fixtures};

fn choose(editor: &mut Editor, near: &str, title: &str) {
    let at = editor.text.find(near).unwrap();
    let actions = editor.actions(at..at, "quickfix");
    let chosen = actions.iter().find(|it| it["title"] == title);
    editor.apply(chosen.unwrap_or_else(|| panic!("{:?}", each(&actions, "title"))));
}

#[test]
fn a_fix_and_a_guess_take_their_findings_away() {
    let project = Project::new();
    let mut editor = edit(&project);
    let before = editor.open("a.yaml", &fixture("faulty/palette-cluster.yaml")).len();
    choose(&mut editor, "context", "Change to `project`");
    choose(&mut editor, "ofering", "Rename to `offering`");
    let left = editor.diagnostics();
    assert_eq!(left.len(), before - 2, "{:?}", rules(&left));
}

#[test]
fn a_misspelt_patch_set_is_guessed() {
    let project = Project::new();
    let mut editor = edit(&project);
    let composition = "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nmetadata: {name: a}\nspec:
  patchSets: [{name: common, patches: []}]
  resources: [{name: a, patches: [{type: PatchSet, patchSetName: comon}]}]";
    assert!(rules(&editor.open("a.yaml", composition)).contains(&"bad-patch"));
    choose(&mut editor, "comon", "Change to `common`");
    assert!(!rules(&editor.diagnostics()).contains(&"bad-patch"));
}

#[test]
fn fix_all_does_what_check_fix_does() {
    let (project, mut changed) = (Project::new(), 0);
    let mut editor = edit(&project);
    for (name, text) in fixtures() {
        let text = text.replace('\n', "\r\n");
        editor.open(&name, &text);
        editor.actions(0..0, "source.fixAll").iter().for_each(|action| editor.apply(action));
        let saved = Project::new().with(&name, &text);
        saved.run("check --fix");
        assert_eq!(editor.text, saved.read(&name));
        changed += usize::from(editor.text != text);
    }
    assert!(changed >= 2);
}

#[test]
fn an_ignore_comment_takes_its_finding_away_and_adds_none() {
    let (project, mut ignored) = (Project::new(), 0);
    let mut editor = edit(&project);
    for (name, text) in fixtures() {
        let before = editor.open(&name, &text);
        for (index, diagnostic) in before.iter().enumerate() {
            editor.open(&name, &text);
            let actions = editor.actions(editor.span(&diagnostic["range"]), "quickfix");
            let Some(ignore) = actions.iter().rfind(|it| it["diagnostics"][0] == *diagnostic) else { continue };
            editor.apply(ignore);
            let mut expected = rules(&before);
            expected.remove(index);
            assert_eq!(rules(&editor.diagnostics()), expected, "{}", editor.text);
            ignored += 1;
        }
    }
    assert!(ignored > 15);
}

#[test]
fn an_ignore_comment_changes_no_value_and_keeps_the_line_ending() {
    let project = Project::new();
    let mut editor = edit(&project);
    let text = format!("{BALANCER}    networkType: |\n      neither\n      of them\n").replace('\n', "\r\n");
    let diagnostics = editor.open("a.yaml", &text);
    let found = diagnostics.iter().find(|it| it["code"] == "allowed-values").unwrap();
    let actions = editor.actions(editor.span(&found["range"]), "quickfix");
    editor.apply(actions.last().unwrap());
    let comment = "    # fineprint: ignore[allowed-values]\r\n    networkType";
    assert_eq!(editor.text, text.replace("    networkType", comment));
}

#[test]
fn a_misspelt_rule_kind_version_or_type_is_guessed() {
    let project = Project::new().with("crd.yaml", widget_crd("{type: object, properties: {size: {type: integer}}}"));
    let mut editor = edit(&project);
    let ignored = widget("size: a # fineprint: ignore[ wrong-type ] as agreed");
    let program = "resources:\n  a: {type: gcp:gkeonprem:VMwareCluster, get: {id: a}}".to_owned();
    for (sound, right, wrong) in [
        (&ignored, "wrong-type", "wrong-typ"),
        (&ignored, "Widget", "Widgte"),
        (&ignored, "example.org/v1", "example.org/v2"),
        (&program, "gcp:gkeonprem:VMwareCluster", "gcp:gkeonprem:VMwareClustr"),
    ] {
        editor.open("a.yaml", &sound.replace(right, wrong));
        choose(&mut editor, wrong, &format!("Change to `{right}`"));
        assert_eq!(&editor.text, sound);
        assert_eq!(editor.diagnostics(), [] as [Value; 0]);
    }
    editor.open("a.yaml", &widget("size: a # fineprint: ignore[range, wrong-typ]"));
    choose(&mut editor, "size", "Change to `wrong-type`");
    assert!(editor.text.contains("[range, wrong-type]"));
}

#[test]
fn only_the_kinds_that_are_asked_for_come_and_none_twice() {
    let spec =
        "{type: object, required: [a, b], properties: {a: {type: string}, b: {type: string}, c: {type: string}}}";
    let project = Project::new().with("crd.yaml", widget_crd(spec));
    let mut editor = edit(&project);
    assert_eq!(rules(&editor.open("a.yaml", &widget("c: 1"))), ["required", "required", "wrong-type"]);
    let at = editor.text.find("spec").unwrap();
    for (context, expected) in [
        (json!({}), "quickfix source.fixAll.fineprint"),
        (json!({"only": []}), "quickfix source.fixAll.fineprint"),
        (json!({"triggerKind": 2}), "quickfix"),
        (json!({"triggerKind": 2, "only": ["source"]}), "source.fixAll.fineprint"),
        (json!({"only": ["source.fix", "source.fixAll.other", "refactor"]}), ""),
    ] {
        assert_eq!(each(&editor.actions_in(at..at, context.clone()), "kind").join(" "), expected, "{context}");
    }
}

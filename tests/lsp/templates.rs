//! Templates and claims, as they are typed.

use serde_json::json;

use crate::edit;
use crate::editor::{BESIDE, Editor, each, rules};
use crate::support::{Project, go_composition, xrd};

const QUEUE: &str = "\
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: a
  annotations: {gotemplating.fn.crossplane.io/composition-resource-name: a}
spec:
  forProvider:
    region: us-east-1
    {{- if true }}
    delaySeconds: {{ SOURCE }}
    {{- end }}
";

fn chart() -> Project {
    let template = QUEUE.replace("SOURCE", ".Values.delay");
    Project::new().with("Chart.yaml", "name: a\n").with("values.yaml", "delay: 1\n").with("templates/a.yaml", template)
}

pub(crate) fn open_beside(editor: &mut Editor, name: &str, text: &str) {
    let document = json!({"uri": editor.uri_of(name), "version": BESIDE, "text": text});
    editor.notify("textDocument/didOpen", json!({"textDocument": document}));
}

#[test]
fn a_charts_files_bear_on_each_other_saved_or_not() {
    let project = chart();
    let mut editor = edit(&project);
    assert!(editor.open("values.yaml", "delay: 1\n").is_empty());
    open_beside(&mut editor, "templates/a.yaml", &QUEUE.replace("SOURCE", "sub .Values.delay 2"));
    editor.await_rules(&["range"]);
    editor.replace(7..8, "2");
    editor.await_rules(&[]);
    project.write("templates/_more.tpl", "{{ define \"a\" }}{{ .Values.delay }}{{ end }}");
    project.write("templates/b.yaml", QUEUE.replace("SOURCE", "include \"a\" . | sub 0"));
    editor.await_rules(&["range"]);
}

#[test]
fn a_claim_is_checked_again_when_its_composition_changes() {
    let composition = |source: &str| go_composition(&QUEUE.replace("SOURCE", source));
    let project =
        Project::new().with("xrd.yaml", xrd("v1", "Jobs", "days: {type: integer}")).with("c.yaml", composition("1"));
    let mut editor = edit(&project);
    assert!(
        editor
            .open("a.yaml", "apiVersion: example.org/v1\nkind: Jobs\nmetadata: {name: a}\nspec: {days: -1}\n")
            .is_empty()
    );
    open_beside(&mut editor, "c.yaml", &composition(".observed.composite.resource.spec.days"));
    editor.await_rules(&["range"]);
}

#[test]
fn fields_are_explained_completed_and_ignored_inside_a_template() {
    let own = QUEUE.replace("SOURCE", "-1");
    for (name, text) in [
        ("templates/a.yaml", own.clone()),
        ("c.yaml", go_composition(&format!("a: b\n---\n{own}").replace("a: b", ""))),
    ] {
        let project = chart();
        let mut editor = edit(&project);
        assert_eq!(rules(&editor.open(name, &text)), ["range"]);
        let key = text.find("delaySeconds").unwrap();
        assert!(editor.at("hover", key)["contents"]["value"].as_str().unwrap().contains("900"));
        let completion = editor.at("completion", key + 2);
        assert!(each(completion["items"].as_array().unwrap(), "label").contains(&"fifoQueue"), "{completion}");
        assert!(editor.at("hover", text.rfind("-1").unwrap()).is_null());
        let actions = editor.actions(key..key, "quickfix");
        editor.apply(actions.last().unwrap());
        assert!(
            editor.diagnostics().is_empty() && editor.text.contains("{{- /* fineprint: ignore[range] */}}"),
            "{}",
            editor.text
        );
    }
}

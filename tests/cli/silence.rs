//! A run never passes by accident, and says how much it checked.

use crate::support::{Project, fixture, widget, widget_crd, widget_pack};

#[test]
fn broken_yaml_is_not_taken_for_a_template() {
    let project = Project::new();
    for lines in [
        "  a: {{ .A } # error: syntax",
        "  a: 1\n   b: ${B} # error: syntax",
        "  a: |\n    {{ .Alert }}\n  b: 1\n   c: 2 # error: syntax",
        "  a: '{{ .A }}'\n b: '{{ .B }}' # error: syntax",
        "  a: {{ .A }}\n<<<<<<< HEAD # error: syntax\n  b: 1\n=======\n  b: 2\n>>>>>>> main",
    ] {
        project.expect("", &format!("{}{lines}\n", widget("")));
    }
    for lines in [
        "a: [${A}, ${B:=b}]",
        "a: 1\n${MORE}\nb: 2",
        "a: ${jsonencode({b: {c: 1}})}",
        "%{ for a in b ~}\n${a}: 1\n%{ endfor ~}",
        "a: \"b {{ include \"c\" . }}\"\nd:{{ toYaml .E | nindent 4 }}",
        "a: |\n      {{- if .A }}\n  b\n      {{- end }}",
        "a: #@ data.values.a",
    ] {
        assert!(project.expect("", &widget(lines)).stdout.contains("a template is not checked"), "{lines}");
    }
    assert_eq!(project.expect("", &widget("a: 'see: #@ ops'")).json()["summary"]["resources"], 1);
}

#[test]
fn the_grammar_is_kubectls() {
    let project = Project::new().with("pack.yaml", widget_pack(r#"- {path: a, allowed: ["b::", "it's", 'c\d']}"#));
    let expect = |text: &str| project.expect("--rules pack.yaml", text);
    expect(&widget(r#"a: [b::, "it\'s", 'c\d', e:] # error: allowed-values"#));
    expect(&widget("b: [c?d] # error: syntax\nc: ['e?', f]\nd: g?"));
    expect(&widget(r#"b: "c\/" # error: syntax"#));
    expect(&widget(r#"b: ["c\\/", 'd\/', 'e\']"#));
    expect(r#"{"apiVersion": "example.org\/v1", "kind": "Widget"}"#);
    expect(&format!("%YAML 1.1 # error: syntax\n---\n{}", widget("")));
    let second = widget("").replace("one", "two");
    expect(&format!("{}... # error: syntax\n{second}", widget("")));
    expect(&format!("{}...\n%YAML 1.1\n---\n{second}...", widget("")));
}

#[test]
fn no_gitignore_above_the_repository_counts() {
    let project = Project::new().with("../.gitignore", "*").with("a/vm.yaml", fixture("faulty/vm.yaml"));
    assert_eq!(project.run("check").status, 1);
    project.write(".git/HEAD", "");
    assert_eq!(project.run("check").status, 1);
    assert_eq!(project.with(".gitignore", "vm.yaml").run("check a").status, 0);
}

#[test]
fn a_failed_preview_fails() {
    let step = r#""steps": [{"op": "create", "urn": "urn:pulumi:a::b::c::d"}],"#;
    for (steps, severity, status) in [(step, "error", 1), ("", "error", 1), (step, "warning", 0)] {
        let preview = format!(r#"{{{steps} "diagnostics": [{{"message": "hunter2", "severity": "{severity}"}}]}}"#);
        let run = Project::new().pipe("check -", &preview);
        assert!(run.status == status && !run.stdout.contains("hunter2"), "{run:?}");
    }
}

#[test]
fn the_summary_says_how_well_each_resource_was_checked() {
    let project = Project::new().with("values.yaml", "a: b");
    assert!(project.run("check").stdout.contains("No resource was found"));
    assert!(project.run("check --format sarif").stderr.contains("No resource was found"));
    project.write("crd.yaml", widget_crd("{type: object, properties: {a: {type: string}}}"));
    project.write("a.yaml", widget("a: b"));
    project.write("b.yaml", widget("a: ${B}"));
    project.write("c.yaml", "apiVersion: sqs.aws.upbound.io/v9\nkind: Queue\nmetadata: {name: a}");
    assert!(project.run("check").stdout.contains("2 fully checked, 2 partly checked."));
}

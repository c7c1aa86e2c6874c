//! What the formats print, and what they never do.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Project, fixture, repository, widget, widget_crd};

#[test]
fn the_readme_shows_what_the_program_prints() {
    let names = ["claim", "composition", "definition"].map(|name| format!("claim/{name}.yaml"));
    let project = names.iter().fold(Project::new(), |it, name| it.with(&format!("fixtures/{name}"), fixture(name)));
    let run = project.run("check fixtures/claim");
    let readme = std::fs::read_to_string(repository().join("README.md")).unwrap();
    assert!(run.stdout.starts_with("error[") && readme.contains(&run.stdout), "{}", run.stdout);
}

#[test]
fn json_has_the_promised_keys() {
    let report =
        Project::new().with("a.yaml", fixture("faulty/palette-cluster.yaml")).run("check --format json a.yaml").json();
    let tag = report["findings"].as_array().unwrap().iter().find(|it| it["rule"] == "key-value-tag").unwrap();
    let promised = json!({
        "file": "a.yaml", "line": 15, "column": 9, "endLine": 15, "endColumn": 17, "severity": "error",
        "path": "spec.forProvider.tags[1]", "message": "`env=prod` is not a `key:value` tag",
        "resource": {"apiVersion": "cluster.palette.m.crossplane.io/v1alpha1", "kind": "ApacheCloudstack", "name": "edge", "namespace": "platform"},
    });
    promised.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&tag[key], value, "{key}"));
    assert_eq!(report["version"], 1);
    assert_eq!(
        report["summary"],
        json!({"files": 1, "resources": 1, "unchecked": 0, "errors": 7, "warnings": 0, "baselined": 0, "fixed": 0,
               "fullyChecked": 1, "partlyChecked": 0, "compared": 0})
    );
}

#[test]
fn colour_is_for_terminals_alone() {
    let project = Project::new().with("a.yaml", fixture("faulty/vm.yaml"));
    let coloured = |variables: &[(&str, &str)]| {
        project.command("check").envs(variables.to_vec()).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let crd = widget_crd("{type: object, properties: {a: {type: string, enum: [x]}}}");
    let project =
        Project::new().with("crd.yaml", crd).with("a\u{1b}]0;.yaml", widget("a: \"\\e[2J\\n\u{202e}\"\n\"\\e[1A\": 1"));
    for format in ["pretty", "short"] {
        let printed =
            project.command(&format!("check --format {format}")).env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        assert!(printed.contains("\\u{1b}[2J\\n\\u{202e}"), "{printed}");
        assert!(
            ["\u{1b}[2J", "\u{1b}[1A", "\u{1b}]", "\u{202e}"].iter().all(|raw| !printed.contains(raw)),
            "{printed}"
        );
    }
}

#[test]
fn secrets_are_never_printed() {
    let crd = widget_crd(
        "{type: object, properties: {size: {type: integer}, password: {type: string, pattern: '^x', enum: [a]}, \
         apiToken: {type: integer}, keySecretRef: {type: object}, dbPassword: {type: string, x-kubernetes-validations: \
         [{rule: 'false', messageExpression: self}]}}}",
    );
    let documents = [
        widget("password: hunter2\napiToken: hunter2\nkeySecretRef: hunter2\ndbPassword: hunter2"),
        widget("{size: big, pasword: hunter2, key: hunter2}"),
        "apiVersion: v1\nkind: Secret\nmetadata: {}\nslipped: hunter2\nslipped: hunter2\n".to_owned(),
        "apiVersion: v1\nkind: Secret\nstringData: {a: hunter2, a: hunter2}\n".to_owned(),
        "apiVersion: v1\nkind: Secret\nstringData:\n  a: hunter2: hunter2\n".to_owned(),
    ];
    let project = Project::new().with("crd.yaml", crd).with("a.yaml", documents.join("---\n"));
    assert_eq!(project.run("check --format json").faults().len(), 14);
    for format in ["pretty", "short", "json"] {
        let run = project.run(&format!("check --format {format}"));
        assert!(!run.stdout.contains("hunter2"), "{}", run.stdout);
    }
}

#[test]
fn a_huge_line_is_shown_only_near_the_fault() {
    let crd = widget_crd("{type: object, properties: {a: {type: array, items: {type: integer}}}}");
    let items = "1, ".repeat(5_000);
    let run =
        Project::new().with("crd.yaml", crd).with("a.yaml", widget(&format!("a: [{items}é, {items}]"))).run("check");
    assert!(
        run.stdout.contains("a.yaml:5:15007") && run.stdout.contains("é") && run.stdout.len() < 2_000,
        "{}",
        run.stdout
    );
}

#[test]
fn a_closed_pipe_leaves_the_verdict() {
    let project = Project::new().with("a.yaml", vec![fixture("faulty/vm.yaml"); 300].join("---\n"));
    let mut child = project.command("check").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()));
}

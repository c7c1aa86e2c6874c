//! Nothing is damaged, and nothing is shown that should not be.

use crate::support::{Project, widget, widget_crd};

fn project() -> Project {
    let fields = "mode: {type: string, enum: [fast]}, password: {type: string}, login: {type: object}";
    let crd = widget_crd(&format!("{{type: object, properties: {{{fields}}}}}"));
    Project::new().with(".crd.yaml", crd).with(".fineprint.yaml", "crds: [.crd.yaml]")
}

#[test]
fn a_fix_leaves_a_signed_document_and_a_read_only_file_alone() {
    let (plain, signed) = (widget("mode: FAST"), format!("{}sops: {{mac: 'ENC[a]'}}\n", widget("mode: FAST")));
    let project = project().with("signed.yaml", &signed).with("locked.yaml", &plain).with("open.yaml", &plain);
    let mut permissions = project.path("locked.yaml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(project.path("locked.yaml"), permissions).unwrap();
    let run = project.run("check --fix --format json");
    assert_eq!(run.each("file"), ["locked.yaml", "signed.yaml"]);
    assert!(run.stderr.contains("locked.yaml is read-only"), "{run:?}");
    assert_eq!(
        ["signed.yaml", "locked.yaml", "open.yaml"].map(|it| project.read(it)),
        [signed, plain, widget("mode: fast")]
    );
}

#[test]
fn a_file_that_changed_meanwhile_is_not_rewritten() {
    let project = Project::new().with("a.yaml", "edited");
    assert!(fineprint_store::files::rewrite(&project.path("a.yaml"), b"read", b"fixed").is_err());
    assert_eq!((project.read("a.yaml").as_str(), project.path("").read_dir().unwrap().count()), ("edited", 1));
}

#[test]
fn a_secret_stays_hidden_wherever_it_stands() {
    let applied = r#"{name: A, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"a":"hunter2"}'}}"#;
    for text in [
        widget("").replace("{name: one}", applied),
        widget("mode: &a hunter2\npassword: *a"),
        widget("password: &a hunter2\nmode: *a"),
        format!("{}status: {{kind: Secret, metadata: {{}}, data: {{<<: *a}}}}", widget("login: &a {user: hunter2}")),
        widget("login: {password:hunter2}"),
        widget("login: [password=hunter2"),
        widget("login:\n  password:hunter2"),
    ] {
        let project = project().with("a.yaml", &text);
        for format in ["pretty", "json", "sarif"] {
            let run = project.run(&format!("check --format {format}"));
            assert!(run.status == 1 && !run.stdout.contains("hunter2"), "{run:?}");
        }
        project.run("check --write-baseline");
        assert!(!project.read(".fineprint-baseline.json").contains("hunter2") && project.run("check").status == 0);
    }
}

#[test]
fn a_baseline_that_holds_a_secret_still_applies() {
    let entry = r#"{"file":"input.yaml","resource":"Widget/one","rule":"unknown-field","path":"spec.login.password:a","count":1}"#;
    let project = project().with(".fineprint-baseline.json", format!(r#"{{"version":1,"findings":[{entry}]}}"#));
    project.expect("", &widget("login: {password:a}"));
}

#[test]
fn an_invisible_character_is_shown() {
    for (character, escape) in [('\u{200b}', r"\u{200b}"), ('\u{a0}', r"\u{a0}")] {
        let run = project().expect("", &widget(&format!("mode: fast{character} # error: allowed-values")));
        assert!(run.each("message")[0].contains(&format!("`fast{escape}`")), "{run:?}");
    }
}

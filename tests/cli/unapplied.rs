//! Documents that are never applied as they stand.

use crate::support::{Project, widget, widget_crd};

fn project() -> Project {
    let fields = "size: {type: integer, maximum: 9}, url: {type: string, pattern: '^https:'}, tier: {enum: [A]}";
    let crd = widget_crd(&format!("{{type: object, required: [size], properties: {{{fields}}}}}"));
    let crd = crd.replace(
        "properties: {spec",
        "required: [spec], properties: {status: {type: object, x-kubernetes-preserve-unknown-fields: true}, spec",
    );
    Project::new().with(".crd.yaml", crd).with(".fineprint.yaml", "crds: [.crd.yaml]")
}

#[test]
fn a_mock_has_a_status_and_no_parameters() {
    let head = "apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: a}\n";
    project().expect("", &format!("{head}status: {{atProvider: {{id: a}}}}"));
    project().expect("", &format!("{head}status: {{ready: true}}"));
    project().expect("", &format!("{}\nstatus: {{ready: true}}", widget("size: 10 # error: range")));
    project().expect("", &head.replace("v1", "v1 # error: required"));
}

#[test]
fn what_was_rendered_is_judged_in_a_pipe_and_only_warns_in_a_file() {
    let owned =
        "{generateName: a-, ownerReferences: [{apiVersion: a/v1, kind: A, name: a, controller: true, uid: ''}]}";
    let rendered = |spec| widget(spec).replace("{name: one}", owned);
    project().expect("", &rendered("size: 1"));
    project().expect("", &rendered("size: 10 # warning: range"));
    assert_eq!(["size: 1", "size: 10"].map(|spec| project().pipe("check -", &rendered(spec)).status), [0, 1]);
}

#[test]
fn a_policys_test_samples_only_warn() {
    for (name, suite) in [
        (
            "suite.yaml",
            "apiVersion: test.gatekeeper.sh/v1alpha1\nkind: Suite\ntests: [{cases: [{inventory: [input.yaml]}]}]",
        ),
        ("kyverno-test.yaml", "resources: [./input.yaml]"),
    ] {
        project().with(name, suite).expect("", &widget("url: ftp # warning: pattern"));
    }
    let other = project().with("suite.yaml", "tests: [{cases: [{object: input.yaml}]}]");
    other.expect("", &widget("size: 10 # error: range"));
}

#[test]
fn a_bare_placeholder_only_warns() {
    let project = project();
    for value in ["REPO_PREFIX/system", "<your-repository>", "git@__HOST__", "YOUR_REPO", "change-me", "toBeReplaced"] {
        project.expect("", &widget(&format!("size: 1\nurl: {value} # warning: pattern")));
    }
    for value in ["dispatched", "exchange-me", "STANDARD_LRS", "<b>a</b>", "a%2F%2Fb"] {
        project.expect("", &widget(&format!("size: 1\nurl: {value} # error: pattern")));
    }
    project.expect("", &widget("size: 1\ntier: SOURCE_IP # error: allowed-values"));
    let patched = project.with("kustomization.yaml", "resources: [input.yaml]\npatches: [{path: a.yaml}]");
    patched.expect("", &widget("size: 1\nurl: dispatched # error: pattern"));
    patched.expect("", &widget("size: 1\nurl: to-be-patched"));
}

#[test]
fn broken_text_that_is_no_manifest_is_passed_over_unless_it_is_named() {
    let project = project().with("a/application.yml", "version: @version@").with("rows.json", "[1]\n[2]");
    project.write("latin.yaml", b"greeting: gr\xfc\xdf");
    let run = project.run("check");
    assert!(run.status == 0 && run.stdout.contains("is passed over (3 times)"), "{run:?}");
    assert_eq!(
        ["check a/application.yml", "check --discover . a/application.yml"].map(|it| project.run(it).status),
        [1, 0]
    );
    for (name, text) in [("kustomization.yaml", "resources: ["), ("b.json", r#"{"apiVersion": "v1", "kind": "#)] {
        assert_eq!(Project::new().with(name, text).run("check").status, 1, "{name}");
    }
}

#[test]
fn mocks_and_assertions_only_warn() {
    let queue = |grade| {
        format!(
            "apiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata: {{name: a}}\nspec:\n  forProvider: {{region: other}} # {grade}: region\n"
        )
    };
    let test = "apiVersion: chainsaw.kyverno.io/v1alpha1\nkind: Test\nspec: {steps: [{try: [{assert: {file: ready.yaml}}]}]}\n";
    Project::new()
        .with("a/required-resources.yaml", queue("warning"))
        .with("examples/extra-resources.yaml", queue("warning"))
        .with("b/extra-resources.yaml", queue("error"))
        .with("c/chainsaw-test.yaml", test)
        .with("c/ready.yaml", queue("warning"))
        .expect_all();
}

#[test]
fn lost_indentation_is_one_fault() {
    let text = "apiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata:\nname: a # error: unknown-field\nspec:\nforProvider:\nregion: eu-west-1\n";
    Project::new().expect("", text);
}

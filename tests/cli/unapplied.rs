//! Documents that are never applied as they stand.

use crate::support::{Project, widget, widget_crd, xrd};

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
    for value in [
        "REPO_PREFIX/system",
        "<your-repository>",
        "git@__HOST__",
        "YOUR_REPO",
        "MY_CREDS",
        "change-me",
        "toBeReplaced",
    ] {
        project.expect("", &widget(&format!("size: 1\nurl: {value} # warning: pattern")));
    }
    for value in ["dispatched", "exchange-me", "STANDARD_LRS", "<b>a</b>", "a%2F%2Fb"] {
        project.expect("", &widget(&format!("size: 1\nurl: {value} # error: pattern")));
    }
    project.expect("", &widget("size: 1\nurl: Run: tool <file> # error: syntax"));
    project.expect("", &widget("size: 1\nurl: %HOST%.%ZONE% # warning: syntax"));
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
        .with("examples/observed-queue.yaml", queue("warning"))
        .with("prod/observed-queue.yaml", queue("error"))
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

#[test]
fn a_rendered_composite_has_only_what_crossplane_writes() {
    project().expect("", &format!("{}\nstatus: {{ready: true}}", widget("resourceRefs: [] # error: unknown-field")));
}

#[test]
fn a_file_that_its_kustomization_leaves_out_may_be_patched_elsewhere() {
    let lacking = |grade| widget("tier: A").replace("spec:", &format!("spec: # {grade}: required"));
    let listing = |text: &str| project().with("kustomization.yaml", text);
    listing("resources: [input.yaml]").expect("", &lacking("error"));
    listing("resources: [../base]").expect("", &lacking("warning"));
    listing("kind: Component\nresources: [input.yaml]").expect("", &lacking("warning"));
    let renaming = "patches: [{path: input.yaml}, {patch: '[{op: replace, path: /kind, value: Gadget}]'}]";
    listing(renaming).expect("", &widget("size: 10 # warning: range"));
}

#[test]
fn a_folders_name_tells_patches_and_expected_output() {
    let (lacking, wrong) = (widget("tier: A"), |grade| widget(&format!("size: 10 # {grade}: range")));
    project()
        .with("config/crd/patches/webhook.yaml", lacking)
        .with("e2e-tests/a/compare/one.yaml", wrong("warning"))
        .with("tests/b/one.golden.yaml", wrong("warning"))
        .with("tests/c/golden-image.yaml", wrong("error"))
        .with("clusters/test/baseline/one.yaml", wrong("error"))
        .with("golden/one.yaml", wrong("error"))
        .expect_all();
}

#[test]
fn what_a_test_expects_to_be_refused_only_warns() {
    let steps = "[{apply: {file: a.yaml, expect: [{}]}}, {apply: {file: b.yaml}}]";
    let test = format!("apiVersion: chainsaw.kyverno.io/v1alpha1\nkind: Test\nspec: {{steps: [{{try: {steps}}}]}}");
    let wrong = |grade| widget(&format!("size: 10 # {grade}: range"));
    let project = project().with("tests/chainsaw-test.yaml", test);
    project.with("tests/a.yaml", wrong("warning")).with("tests/b.yaml", wrong("error")).expect_all();
}

#[test]
fn other_engines_code_and_a_marker_on_its_own_line_make_a_template() {
    for text in [
        widget("size:   #@ data.values.size"),
        format!("#@ def more():\nother: 1\n#@ end\n{}", widget("size: 1")),
        format!("#@overlay/match by=overlay.all\n---\n{}", widget("tier: A")),
        widget("size: 1\n<MORE_FIELDS>\ntier: A"),
        widget("size: 1\n<#if tiered>\ntier: A\n</#if>"),
    ] {
        let run = project().with("a.yaml", &text).run("check");
        assert!(!run.stdout.contains("error[") && run.stdout.contains("1 not checked"), "{text}: {run:?}");
    }
    project().expect("", &widget("size: 10 # error: range\nurl: |\n  https:\n  #@ def a():"));
}

#[test]
fn another_tools_file_needs_no_kind() {
    let score = "apiVersion: score.dev/v1b1\nmetadata: {name: a}\ncontainers: {}";
    project().with("score.yaml", score).with("a.yaml", widget("size: 1")).expect_all();
}

#[test]
fn a_manifest_that_has_lost_its_indentation_is_one_fault() {
    let object = "apiVersion: kubernetes.crossplane.io/v1alpha2\nkind: Object\nmetadata: {name: a}\nspec:\n  \
        forProvider:\n    manifest:\n    apiVersion: v1 # error: unknown-field\n    kind: Secret\n    data: {}\n";
    Project::new().expect("", object);
}

#[test]
fn a_kustomization_names_its_namespace() {
    let namespace = |comment| format!("apiVersion: v1\nkind: Namespace\nmetadata:\n  name: _ {comment}\n");
    let listing = |text: &str| Project::new().with("kustomization.yaml", text);
    listing("namespace: jobs\nresources: [input.yaml]").expect("", &namespace(""));
    listing("namePrefix: a-\nresources: [input.yaml]").expect("", &namespace("# error: metadata"));
    listing("namespace: jobs\nresources: [input.yaml]")
        .expect("", &namespace("\n  labels: {name: a b} # error: metadata"));
}

#[test]
fn a_patch_may_delete_what_the_kind_lacks() {
    let project = project().with("kustomization.yaml", "patches: [{path: input.yaml}]");
    project.expect("", &widget("gone: null\nblock: {$patch: delete}\nkept: 1 # error: unknown-field"));
}

#[test]
fn a_kustomization_may_list_a_patch_of_another_folder() {
    let project = project().with("common/tier.yaml", widget("tier: A"));
    assert_eq!(project.run("check").status, 1);
    let project = project.with("prod/kustomization.yaml", "patches: [{path: ../common/tier.yaml}]");
    assert_eq!(project.run("check").status, 0);
}

#[test]
fn a_patch_that_nothing_lists_only_warns() {
    let project = project().with("kustomization.yaml", "resources: [a.yaml]\npatches: [{path: b.yaml}]");
    project.with("unused_patch.yaml", widget("size: 10 # warning: range")).expect_all();
}

#[test]
fn gos_vendored_files_are_not_checked() {
    let project = project().with("a.yaml", widget("size: 1")).with("vendor/a.yaml", widget("size: 10"));
    assert_eq!(project.run("check").status, 1);
    assert_eq!(project.with("vendor/modules.txt", "").run("check").status, 0);
}

#[test]
fn a_test_makes_no_sample_of_what_another_folder_deploys() {
    let test =
        "apiVersion: chainsaw.kyverno.io/v1alpha1\nkind: Test\nspec: {steps: [{try: [{assert: {file: ../a/a.yaml}}]}]}";
    let project = project().with("tests/chainsaw-test.yaml", test).with("a/a.yaml", widget("tier: A"));
    assert_eq!(project.run("check").status, 1);
}

#[test]
fn the_folders_above_a_repository_say_nothing() {
    let project = project().with("patches/clone/.git/HEAD", "").with("patches/clone/a.yaml", widget("tier: A"));
    assert_eq!(project.run("check").status, 1);
}

#[test]
fn what_deploys_a_kustomization_may_give_it_a_namespace() {
    let binding = |grade| {
        format!(
            "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRoleBinding\nmetadata: {{name: a}}\n\
             roleRef: {{kind: ClusterRole, name: a}}\nsubjects: [{{kind: ServiceAccount, name: a}}] # {grade}: required\n"
        )
    };
    Project::new().expect("", &binding("error"));
    Project::new().with("kustomization.yaml", "resources: [input.yaml]").expect("", &binding("warning"));
}

#[test]
fn a_functions_settings_only_warn() {
    let annotated = "{name: one, annotations: {config.kubernetes.io/function: a}}";
    project().expect("", &widget("size: 10 # warning: range").replace("{name: one}", annotated));
}

#[test]
fn one_examples_xrd_need_not_be_anothers() {
    for (folder, grade) in [("apis", "error"), ("examples", "warning")] {
        let composite =
            format!("apiVersion: example.org/v2 # {grade}: unknown-version\nkind: Jobs\nmetadata: {{name: a}}\n");
        let project = Project::new().with(&format!("{folder}/a/xrd.yaml"), xrd("v1", "Jobs", ""));
        project.with("examples/b/xr.yaml", composite).expect_all();
    }
}

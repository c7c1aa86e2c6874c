//! What a CRD or an XRD demands.

use serde_json::json;

use crate::support::{Project, Run, widget, widget_crd, xrd};

fn with_schema(spec: &str) -> impl Fn(&str) -> Run {
    let project = Project::new().with("crd.yaml", widget_crd(spec));
    move |spec| project.expect("--crds crd.yaml", &widget(spec))
}

#[test]
fn yaml_traps_are_explained() {
    let expect = with_schema("{type: object, properties: {a: {type: string}, b: {type: integer, maximum: 9}}}");
    assert_eq!(
        expect("a: no # error: wrong-type").each("help"),
        ["YAML reads `no` as the boolean false: write `\"no\"`"]
    );
    assert_eq!(
        expect("a: 0777 # error: wrong-type").each("help"),
        ["YAML reads `0777` as the number 511: write `\"0777\"`"]
    );
    assert_eq!(
        expect("a: 1e3 # error: wrong-type").each("help"),
        ["YAML reads `1e3` as the number 1000: write `\"1e3\"`"]
    );
    assert!(expect("off: 1 # error: unknown-field").each("message")[0].contains("unless it is quoted"));
    expect("b: 10\nb: 1 # warning: duplicate-key");
}

#[test]
fn nulls_go_and_defaults_come_before_the_checks() {
    let expect = with_schema(
        "{type: object, required: [low, high], properties: {low: {type: integer, default: 5}, high: {type: integer}}, \
         x-kubernetes-validations: [{rule: self.low <= self.high, fieldPath: .high, messageExpression: \"'under ' + string(self.low)\"}]}",
    );
    expect("{low: null, high: 5}");
    let run = expect("high: 4 # error: schema-rule");
    assert_eq!((run.each("message"), run.each("path")), (vec!["under 5".to_owned()], vec!["spec.high".to_owned()]));
    expect("high: ${HIGH}");
}

#[test]
fn a_rule_that_cannot_be_run_is_a_note() {
    let run = with_schema(
        "{type: object, x-kubernetes-validations: [{rule: self.a.isPrime()}], properties: {a: {type: integer}}}",
    )("a: 1");
    assert_eq!(run.json()["findings"][0]["rule"], "unchecked");
}

#[test]
fn a_branch_that_cannot_be_checked_proves_nothing() {
    for combinator in ["not: {pattern: '\\p{Nowhere}'}", "oneOf: [{pattern: '\\p{Nowhere}'}, {minLength: 1}]"] {
        let run = with_schema(&format!("{{type: object, properties: {{a: {{type: string, {combinator}}}}}}}"))("a: b");
        assert_eq!(run.json()["findings"][0]["rule"], "unchecked");
    }
}

#[test]
fn a_built_in_kind_takes_base64_in_lines_and_its_old_status_does_not_count() {
    let text = json!({"type": "string"});
    let widget_schema = json!({
        "type": "object",
        "x-kubernetes-group-version-kind": [{"group": "example.org", "version": "v1", "kind": "Widget"}],
        "properties": {"spec": {"type": "string", "format": "byte"}, "status": text},
    });
    let project = Project::new().with(
        "api.json",
        json!({"openapi": "3.0.0", "components": {"schemas": {"Widget": widget_schema}}}).to_string(),
    );
    let manifest = |rest: &str| format!("apiVersion: example.org/v1\nkind: Widget\nmetadata: {{name: a}}\n{rest}\n");
    project.expect("--crds api.json", &manifest("spec: |\n  YWJj\n  YWJj"));
    project.expect("--crds api.json", &manifest("spec: YW Jj # error: format"));
    project.write("old.yaml", manifest("status: 1"));
    project.expect("--crds api.json --old old.yaml", &manifest(""));
}

#[test]
fn a_crd_in_json_is_no_pulumi_package() {
    let schema = json!({"type": "object", "properties": {"spec": {"type": "object", "properties": {"inputProperties": {"type": "integer"}}}}});
    let version = json!({"name": "v1", "served": true, "schema": {"openAPIV3Schema": schema}});
    let spec = json!({"group": "example.org", "scope": "Cluster", "names": {"kind": "Widget"}, "versions": [version]});
    let crd = json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": spec});
    let project = Project::new().with("crd.json", crd.to_string());
    project.expect("--crds crd.json", &widget("inputProperties: a # error: wrong-type"));
}

#[test]
fn metadata_and_versions_are_checked() {
    let crd = widget_crd("{type: object}");
    let project = Project::new()
        .with("crd.yaml", &crd)
        .with("old.yaml", crd.replace("served: true", "served: true, deprecated: true"));
    let manifest = |version: &str, metadata: &str| {
        format!("apiVersion: example.org/{version}\nkind: Widget\nmetadata: {metadata}\n")
    };
    project.expect("--crds crd.yaml", &manifest("v1", "{generateName: a-, namespace: Not.Used}"));
    project
        .expect("--crds crd.yaml", &manifest("v1", "{name: A, labels: {a: b c}} # error: metadata # error: metadata"));
    project.expect("--crds crd.yaml", &manifest("v1", "{} # error: required"));
    project.expect("--crds crd.yaml", &manifest("v2 # error: unknown-version", "{name: a}"));
    project.expect("--crds old.yaml", &manifest("v1 # warning: deprecated-version", "{name: a}"));
}

const SIZE: &str = "size: {type: integer}";

#[test]
fn an_xrd_in_the_same_file_serves_what_is_before_it() {
    let project = Project::new();
    let expect = |spec, xrd: String| project.expect("", &format!("{}---\n{xrd}", widget(spec)));
    expect(
        "size: big # error: wrong-type\ncompositeDeletePolicy: Foreground\nresourceRefs: [] # error: unknown-field",
        xrd("v1", "XWidget", SIZE) + "  claimNames: {kind: Widget, plural: widgets}\n",
    );
    expect("resourceRefs: []\ncompositionRef: {name: a}", xrd("v1", "Widget", SIZE));
    expect(
        "crossplane: {compositionRef: {name: a}}\ncompositionRef: {name: a} # error: unknown-field",
        xrd("v2", "Widget", SIZE),
    );
}

#[test]
fn of_two_xrds_the_one_in_the_same_file_counts() {
    let project = Project::new().with("other/xrd.yaml", xrd("v2", "Widget", "colour: {type: string}"));
    project.expect("other/xrd.yaml", &widget("colour: red"));
    let text = format!("{}---\n{}", widget("colour: red # error: unknown-field"), xrd("v2", "Widget", SIZE));
    project.expect(
        "other/xrd.yaml",
        &text.replace(
            "{name: widgets.example.org}",
            "{name: widgets.example.org} # fineprint: ignore[duplicate-resource]",
        ),
    );
}

#[test]
fn of_an_xrds_keywords_on_spec_only_those_that_crossplane_copies_count() {
    let project = Project::new();
    let expect = |spec, keyword: &str| {
        let xrd =
            xrd("v2", "Widget", SIZE).replace("{spec: {", &format!("{{spec: {{{keyword}: [{{required: [size]}}], "));
        project.write("xrd.yaml", xrd);
        project.expect("--crds xrd.yaml", &widget("{}").replace("spec:", spec))
    };
    expect("spec:", "anyOf");
    expect("spec: # error: exactly-one-of", "oneOf");
}

#[test]
fn a_real_crd_replaces_the_field_table() {
    let crd = widget_crd(
        "{type: object, properties: {forProvider: {type: object, properties: {networkType: {type: string}, clbName: {type: string}, turbo: {type: boolean}}}}}",
    );
    let as_balancer = |text: String| {
        text.replace("example.org", "clb.tencentcloud.crossplane.io")
            .replace("Widget", "Instance")
            .replace("v1,", "v1alpha1,")
            .replace("crossplane.io/v1\n", "crossplane.io/v1alpha1\n")
    };
    let project = Project::new().with("crd.yaml", as_balancer(crd));
    let manifest =
        |turbo: &str| as_balancer(widget(&format!("forProvider:\n  networkType: OPEN\n  clbName: a\n  {turbo}")));
    project.expect("", &manifest("turbo: true # warning: unknown-field"));
    project.expect("--crds crd.yaml", &manifest("turbo: true\n  projectId: 1 # error: unknown-field"));
}

#[test]
fn a_slip_in_a_kind_or_in_its_key_does_not_pass_in_silence() {
    let project = Project::new().with("crd.yaml", widget_crd("{type: object}"));
    let run = project.expect("--crds crd.yaml", &widget("{}").replace("Widget", "Wigdet"));
    assert_eq!(run.json()["findings"][0]["help"], "did you mean `Widget`?");
    project.expect("", "apiversion: example.org/v1 # error: required\nkind: Widget\nmetadata: {}\nspec: {}");
}

#[test]
fn of_many_releases_of_a_crd_one_that_has_the_fields_counts() {
    let crd = |fields: &str| widget_crd(&format!("{{type: object, properties: {{{fields}}}}}"));
    let old = (0..12).fold(Project::new(), |all, minor| all.with(&format!("0.{minor}/crd.yaml"), crd("")));
    old.with("1.0/crd.yaml", crd("ports: {type: array, items: {type: integer}}"))
        .with("a.yaml", widget("ports:\n- a # error: wrong-type\n- b # error: wrong-type"))
        .expect_all();
}

#[test]
fn a_fault_only_warns_while_copies_of_its_crd_are_untried() {
    let crd = widget_crd("{type: object, properties: {size: {type: integer}}}");
    for (copies, grade) in [(32, "error"), (33, "warning")] {
        let project = (0..copies).fold(Project::new(), |all, at| all.with(&format!("{at}/crd.yaml"), &crd));
        project.with("a.yaml", widget(&format!("size: a # {grade}: wrong-type"))).expect_all();
    }
}

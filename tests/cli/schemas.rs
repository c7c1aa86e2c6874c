//! What a CRD or an XRD demands.

use crate::support::{Project, Run, widget, widget_crd};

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

fn xrd(version: &str, names: &str) -> String {
    format!(
        "apiVersion: apiextensions.crossplane.io/{version}
kind: CompositeResourceDefinition
metadata: {{name: widgets.example.org}}
spec:
  group: example.org
  {names}
  versions:
  - name: v1
    served: true
    schema: {{openAPIV3Schema: {{properties: {{spec: {{properties: {{size: {{type: integer}}}}}}}}}}}}
"
    )
}

#[test]
fn an_xrd_in_the_same_file_serves_what_is_before_it() {
    let project = Project::new();
    let expect = |spec, xrd: String| project.expect("", &format!("{}---\n{xrd}", widget(spec)));
    expect(
        "size: big # error: wrong-type\ncompositeDeletePolicy: Foreground\nresourceRefs: [] # error: unknown-field",
        xrd("v1", "names: {kind: XWidget}\n  claimNames: {kind: Widget}"),
    );
    expect("resourceRefs: []\ncompositionRef: {name: a}", xrd("v1", "names: {kind: Widget}"));
    expect(
        "crossplane: {compositionRef: {name: a}}\ncompositionRef: {name: a} # error: unknown-field",
        xrd("v2", "names: {kind: Widget}"),
    );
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

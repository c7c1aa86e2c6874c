//! What is offered at a cursor, which `‸` marks.

use serde_json::Value;

use crate::editor::{Editor, each};
use crate::support::{Project, widget, widget_crd, widget_pack};
use crate::{BALANCER, edit, widgets};

const SPEC: &str = "{type: object, required: [zone], properties: {
    zone: {type: string}, active: {type: boolean}, mode: {type: string, enum: ['on', fast, slow]},
    labels: {type: object, additionalProperties: {type: string}}, ports: {type: array, items: {type: integer}},
    disks: {type: array, items: {type: object, properties: {size: {type: integer}, bus: {type: string}}}}}}";
const RULES: &str = "\
- {path: mode, allowed: ['on', fast, other]}
- {path: 'disks[].bus', allowed: [scsi, nvme]}
- {path: 'disks[].size', required: true}
- {path: 'ports[]', allowed: [80, 443]}
- {path: 'labels.*', allowed: [red]}";

fn items(editor: &mut Editor, marked: &str) -> Vec<Value> {
    let cursor = editor.open_marked(marked);
    editor.at("completion", cursor)["items"].as_array().unwrap().clone()
}

fn labels(editor: &mut Editor, marked: &str) -> String {
    each(&items(editor, marked), "label").join(" ")
}

#[test]
fn fields_and_values_are_offered_in_half_typed_yaml() {
    let project = widgets(SPEC, RULES);
    let mut editor = edit(&project);
    for (spec, expected) in [
        ("‸", "zone active disks labels mode ports"),
        ("mode: fast\nac‸\nzone: a", "active disks labels ports"),
        ("zoneRef: {name: a}\n‸", "active disks labels mode ports zone"),
        ("mo‸de: fast\nzone: a", "active disks labels mode ports"),
        ("zone: \"never closed\ndisks:\n- ‸", "size bus"),
        ("disks:\n- size: 1\n- bus: scsi\n  ‸\nzone: a", "size"),
        ("disks:\n  - {size: 1, ‸}", "bus"),
        ("disks: [{size: 1},\n  {bus: ‸", "scsi nvme"),
        ("disks: &all\n  - bus: s‸ # the fast one", "scsi nvme"),
        ("mode: ‸", "on fast"),
        ("active: ‸", "true false"),
        ("ports:\n  - 80\n  - ‸", "80 443"),
        ("ports: [80, 4‸]", "80 443"),
        ("labels:\n  team: ‸", "red"),
        ("ports:‸", ""),
        ("labels: ‸", ""),
        ("zone: |\n  ‸", ""),
        ("mode: # ‸", ""),
        ("# mo‸", ""),
    ] {
        assert_eq!(labels(&mut editor, &widget(spec)), expected, "{spec}");
        assert_eq!(labels(&mut editor, &widget(spec).replace('\n', "\r\n")), expected, "{spec} with CRLF");
    }
}

#[test]
fn a_choice_is_written_as_yaml_needs_it() {
    let project = widgets(SPEC, RULES);
    let mut editor = edit(&project);
    for (spec, label, expected) in [
        ("mode:‸", "on", "mode: \"on\""),
        ("mode: 'f‸'", "fast", "mode: 'fast'"),
        ("zo‸", "zone", "zone: "),
        ("zo‸e: a", "zone", "zone: a"),
        ("disks:\n  ‸", "size", "disks:\n  - size: "),
        ("ports: ‸", "80", "ports: [80]"),
    ] {
        let item = items(&mut editor, &widget(spec)).into_iter().find(|item| item["label"] == label).unwrap();
        editor.apply_edit(&item["textEdit"]);
        assert_eq!(editor.text, widget(expected));
    }
}

#[test]
fn a_manifest_can_be_started_from_nothing() {
    let project = widgets(SPEC, RULES);
    let mut editor = edit(&project);
    assert_eq!(labels(&mut editor, "‸"), "apiVersion kind");
    assert!(labels(&mut editor, "apiVersion: ‸").contains("example.org/"));
    assert_eq!(labels(&mut editor, "apiVersion: example.org/‸"), "example.org/v1");
    assert_eq!(labels(&mut editor, "apiVersion: ‸\nkind: Widget"), "example.org/v1");
    assert_eq!(labels(&mut editor, "a: b\n---\napiVersion: example.org/v1\nkind: ‸"), "Widget");
    assert_eq!(labels(&mut editor, "apiVersion: example.org/v2\nkind: ‸"), "");
    assert_eq!(labels(&mut editor, "apiVersion: example.org/v1\nkind: Widget\n‸"), "metadata spec");
    let metadata = labels(&mut editor, "apiVersion: example.org/v1\nkind: Widget\nmetadata:\n  ‸");
    assert_eq!(metadata, "name annotations finalizers generateName labels namespace ownerReferences");
}

#[test]
fn it_works_in_every_form() {
    let project = Project::new();
    let mut editor = edit(&project);
    let nested: String = format!("{BALANCER}    networkType: ‸").lines().map(|it| format!("{:10}{it}\n", "")).collect();
    for holder in [
        "kind: Composition\nspec:\n  resources:\n    - name: a\n      base:",
        "kind: Composition\nspec:\n  pipeline:\n  - input:\n      resources:\n      - base:",
        "kind: Object\nspec:\n  forProvider:\n    manifest:",
        "kind: List\nitems:\n-",
    ] {
        assert_eq!(labels(&mut editor, &format!("apiVersion: v1\n{holder}\n{nested}")), "OPEN INTERNAL", "{holder}");
    }
    let program = "runtime: yaml\nresources:\n  a:\n    type: gcp:gkeonprem:VMwareCluster\n    properties:\n";
    assert_eq!(labels(&mut editor, &format!("{program}      controlPlaneNode:\n        replicas: ‸")), "1 3");
    let fields = labels(&mut editor, &format!("{program}      location: a\n      on‸\n      name: b"));
    assert!(fields.starts_with("adminClusterMembership") && !fields.contains("location") && !fields.contains("etag"));
    let json = r#"{"apiVersion": "clb.tencentcloud.crossplane.io/v1alpha1", "kind": "Instance",
"spec": {"forProvider": {"networkType":"‸"}}}"#;
    assert_eq!(labels(&mut editor, json), "OPEN INTERNAL");
}

#[test]
fn a_pack_serves_where_there_is_no_schema() {
    let project = Project::new().with("pack.yaml", widget_pack(RULES)).with(".fineprint.yaml", "rules: [pack.yaml]");
    let mut editor = edit(&project);
    assert_eq!(labels(&mut editor, &widget("forProvider:\n  ‸")), "disks labels mode ports");
    assert_eq!(labels(&mut editor, &widget("forProvider:\n  mode: ‸")), "on fast other");
}

#[test]
fn pulumi_types_are_offered_as_programs_spell_them() {
    let package = r#"{"resources": {"acme:index/dnsZone:DNSZone": {"inputProperties": {}}, "acme:apps/v1:Job": {},
        "acme:netWork/vpc:Vpc": {}}}"#;
    let project = Project::new().with("schema.json", package);
    let mut editor = edit(&project);
    for text in [
        "runtime: yaml\nresources:\n  a:\n    type: ‸",
        "components:\n  c:\n    resources:\n      a: {type: acme:net‸}",
    ] {
        let offered = labels(&mut editor, text);
        assert!(offered.starts_with("acme:apps/v1:Job acme:DNSZone acme:netWork:Vpc aws:"), "{text}");
        assert!(offered.contains(" aws:sqs:Queue ") && offered.contains(" gcp:gkeonprem:VMwareCluster "), "{text}");
    }
    assert_eq!(labels(&mut editor, "runtime: yaml\nresources:\n  a:\n    ‸"), "properties type");
    assert_eq!(labels(&mut editor, "resources:\n  a:\n    type: ‸"), "");
    let chosen = items(&mut editor, "runtime: yaml\nresources:\n  a:\n    type: acme:D‸").remove(1);
    editor.apply_edit(&chosen["textEdit"]);
    assert!(editor.text.ends_with("type: acme:DNSZone") && editor.diagnostics().is_empty());
}

#[test]
fn a_groups_versions_are_listed_without_reading_its_schemas() {
    // A schema that cannot be compiled would spoil the answer if it were read.
    let crd = |kind: &str, versions: &str| {
        let head = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec:\n  group: example.org";
        format!("{head}\n  names: {{kind: {kind}}}\n  versions:\n{versions}")
    };
    let project = Project::new()
        .with("a.yaml", crd("A", "  - name: v2\n    served: true\n  - served: false\n    name: v3\n"))
        .with("b.yaml", crd("B", "    - name: v4\n      schema:\n        name: v5\n      served: true\n"))
        .with("c.yaml", widget_crd("{type: object}").replace("served: true,", "\n          served: true,\n     "));
    let mut editor = edit(&project);
    assert_eq!(labels(&mut editor, "apiVersion: example.org/‸"), "example.org/v4 example.org/v2 example.org/v1");
    assert_eq!(
        labels(&mut editor, "apiVersion: s3.aws.upbound.io/‸"),
        "s3.aws.upbound.io/v1beta2 s3.aws.upbound.io/v1beta1"
    );
    assert!(labels(&mut editor, "apiVersion: clb.tencentcloud.crossplane.io/‸").ends_with("/v1alpha1"));
}

#[test]
fn a_patchs_paths_are_offered_from_the_side_that_they_lie_on() {
    let composite = widget_crd("{type: object, properties: {tier: {type: string}}}").replace("Widget", "XWidget");
    let project = widgets(SPEC, RULES).with("composite.yaml", composite);
    let mut editor = edit(&project);
    let head = "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nspec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XWidget}
  resources:\n  - base: {apiVersion: example.org/v1, kind: Widget}\n    patches:\n    - ";
    for (patch, expected) in [
        ("fromFieldPath: spec.‸", "spec.tier"),
        ("toFieldPath: spec.disks[0].b‸", "spec.disks[0].bus spec.disks[0].size"),
        ("toFieldPath: spec.disks.‸", ""),
        ("{type: ToCompositeFieldPath, toFieldPath: spec.‸}", "spec.tier"),
        ("{fromFieldPath: 'spec.disks[1].‸', type: ToCompositeFieldPath}", "spec.disks[1].bus spec.disks[1].size"),
        ("{type: CombineFromComposite, combine: {variables: [{fromFieldPath: spec.‸}]}}", "spec.tier"),
        ("{type: FromEnvironmentFieldPath, fromFieldPath: spec.‸}", ""),
        ("{type: ToEnvironmentFieldPath, toFieldPath: spec.‸}", ""),
    ] {
        assert_eq!(labels(&mut editor, &format!("{head}{patch}")), expected, "{patch}");
    }
    assert_eq!(labels(&mut editor, &format!("{head}type: ‸")).split(' ').count(), 9);
    let sets = format!("{head}{{type: PatchSet, patchSetName: used}}\n  patchSets:\n  - name: idle\n  - name: used");
    for (marked, expected) in [
        (sets.replacen("used", "‸", 1), "idle used"),
        (format!("{sets}\n    patches:\n    - fromFieldPath: spec.‸"), "spec.tier"),
        (format!("{sets}\n    patches:\n    - toFieldPath: spec.disks[0].‸"), "spec.disks[0].bus spec.disks[0].size"),
        (format!("{sets}less\n    patches:\n    - toFieldPath: spec.‸"), ""),
    ] {
        assert_eq!(labels(&mut editor, &marked), expected, "{marked}");
    }
    assert_eq!(labels(&mut editor, &format!("{head}toFieldPath: ‸")).split(' ').next_back(), Some("spec"));
}

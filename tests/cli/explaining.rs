//! `explain` and `rules list`.

use crate::support::{Project, widget, widget_crd, widget_pack};

#[test]
fn a_field_shows_its_constraints_and_their_sources() {
    let crd = widget_crd(
        "{type: object, required: [size], properties: {size: {type: integer, description: How big., default: 2, maximum: 9}}}",
    );
    let project =
        Project::new().with("crd.yaml", crd).with("pack.yaml", widget_pack("- {path: size, immutable: true}"));
    let expected = "\
Widget.example.org v1
spec.size: whole number
  How big.
  Default: `2`

Constraints
  - required
    source: the schema in crd.yaml
  - at most 9
    source: the schema in crd.yaml
  - cannot change once the resource exists
    source: the handbook
";
    assert_eq!(project.run("explain widget size --crds crd.yaml --rules pack.yaml").stdout, expected);
    project.run("explain widget sise --crds crd.yaml").assert_refused("did you mean `size`?");
    assert!(project.run("explain widget --rules pack.yaml").stdout.contains("Fields with rules\n  size"));
}

#[test]
fn built_in_kinds_need_no_schema() {
    let project = Project::new();
    assert!(project.run("explain gcp:gkeonprem:VMwareCluster controlPlaneNode.replicas").stdout.contains("`1` or `3`"));
    assert!(
        project.run("explain Instance.compute.gcp bootDisk.diskEncryptionKeyRaw").stdout.contains("at most one of")
    );
    assert!(project.run("rules list ApacheCloudstack").stdout.contains("[key-value-tag;"));
    assert!(project.run("rules list").stdout.contains("yandex-instance: "));
    project.run("explain Instance").assert_refused("several kinds");
}

#[test]
fn a_pulumi_type_keeps_its_capitals() {
    let run = Project::new().run("explain gcp:gkeonprem:VMwareCluster");
    assert!(run.stdout.starts_with("gcp:gkeonprem:VMwareCluster\n"), "{run:?}");
}

#[test]
fn a_rule_in_place_of_a_kind_is_told_apart() {
    Project::new().run("explain duplicate-key").assert_refused("A key is written twice");
}

#[test]
fn a_rule_shows_the_severity_that_its_finding_gets() {
    let pack = widget_pack(
        "- {path: a, allowed: [1], from: trial}\n- {path: b, allowed: [x], from: schema}\n- {path: c, required: true}",
    )
    .replace("  rules:", "  derived: {fields: [a, b, c]}\n  rules:");
    let settings = "rules: [pack.yaml]\nseverity: [{rule: required, level: warning}]";
    let project = Project::new().with("pack.yaml", pack).with(".fineprint.yaml", settings);
    project.expect("", &widget("a: 2 # warning: allowed-values\nb: X # error: allowed-values\nc: 1"));
    let listed = project.run("rules list widget --no-builtin-rules").stdout;
    let grades: Vec<_> = listed.lines().filter_map(|line| line.split(['[', ';']).nth(1)).collect();
    let respelt = "allowed-values, a warning, but an error for another spelling of one of these";
    assert_eq!(grades, ["allowed-values, a warning", respelt, "required, a warning"]);
    assert!(project.run("explain widget c").stdout.contains("required (a warning)"));
}

#[test]
fn a_fields_type_is_spelt_out() {
    let run = Project::new().run("explain VPC.ec2.aws.upbound.io cidrBlock");
    assert!(run.stdout.contains("16") && run.stdout.contains("28") && !run.stdout.contains("aws.VpcRange"), "{run:?}");
}

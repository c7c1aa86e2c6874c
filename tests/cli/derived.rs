//! Derived packs: making them, weighing their findings, and those that are built in.

use std::fmt::Write;

use crate::support::{Project, repository, widget_crd};

const PACK: &str = "apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: widget.example.org}
spec:
  targets: [{group: example.org, kind: Widget}]
  source: terraform-provider-example 1.0.0
  derived: {fields: [tier, disk, image, size, spot, public, key, zones, hosts]}
  rules:
  - {path: tier, allowed: [STANDARD_LRS], mayBeEmpty: false, from: validator}
  - {path: size, range: {min: 1, max: 500}, mayRise: true, from: validator}
  - {exactlyOneOf: [disk, image], from: validator}
  - {path: spot, forbids: [key], from: validator}
  - {path: public, requires: [tier], from: validator}
  - {atMostOneOf: [spot, size], from: validator}
  - {path: disk.zones, required: true, mayBeEmpty: true, from: schema}
  - {path: disk.hosts, required: true, from: schema}
  - {path: $.externalName, length: {max: 5}, from: validator}
";

fn managed(metadata: &str, parameters: &str) -> String {
    format!("apiVersion: example.org/v1\nkind: Widget\nmetadata: {metadata}\nspec:\n  forProvider: {parameters}\n")
}

fn expect(metadata: &str, parameters: &str) -> crate::support::Run {
    Project::new().with("pack.yaml", PACK).expect("--rules pack.yaml", &managed(metadata, parameters))
}

#[test]
fn a_value_that_a_newer_release_may_have_added_is_a_warning() {
    expect("{name: a}", "{disk: a, tier: STANDARD_ZRS} # warning: allowed-values");
    expect("{name: a}", "{disk: a, tier: ''} # warning: allowed-values");
    expect("{name: a}", "{disk: a, size: 501} # warning: range");
    expect("{name: a}", "{disk: a, size: 0} # warning: range");
    expect("{name: a}", "{disk: a, size: -1} # error: range");
    let respelt = expect("{name: a}", "{disk: a, tier: standard-lrs} # error: allowed-values");
    assert!(
        respelt.each("message")[0].ends_with("so Terraform would refuse this (terraform-provider-example 1.0.0)"),
        "{respelt:?}"
    );
}

#[test]
fn a_field_that_the_release_lacks_may_be_the_missing_member() {
    expect("{name: a}", "{tier: STANDARD_LRS} # error: exactly-one-of");
    expect("{name: a}", "{imagee: a} # error: exactly-one-of");
    expect("{name: a}", "{snapshot: a} # warning: exactly-one-of");
    expect("{name: a}", "{snapshot: a, disk: a, image: a} # error: exactly-one-of");
    expect("{name: a}", "{disk: ''}");
}

#[test]
fn both_sides_of_a_clash_may_be_the_providers_once_the_resource_exists() {
    expect("{name: a}", "{disk: a, image: a} # warning: exactly-one-of\nstatus: {atProvider: {id: a}}");
}

#[test]
fn a_false_that_clashes_or_needs_another_field_is_a_warning() {
    expect("{name: a}", "{disk: a, spot: false, key: a} # warning: forbids");
    expect("{name: a}", "{disk: a, spot: true, key: 0} # warning: forbids");
    expect("{name: a}", "{disk: a, public: false} # warning: requires");
    expect("{name: a}", "{disk: a, public: true} # warning: requires");
    expect("{name: a}", "{disk: a, spot: false, size: 1} # warning: at-most-one-of");
    expect("{name: a}", "{disk: a, spot: true, size: 1} # error: at-most-one-of");
    let run = expect("{name: a}", "{disk: a, spot: true, keySecretRef: {name: a}} # error: forbids");
    assert!(run.each("message")[0].contains("where `keySecretRef` is set"), "{run:?}");
}

#[test]
fn a_provider_that_has_terraform_validate_refuses_it_all() {
    let project = Project::new().with("pack.yaml", PACK.replace("derived: {", "derived: {client: cli, "));
    let expect = |parameters| project.expect("--rules pack.yaml", &managed("{name: a}", parameters));
    expect("{disk: a, public: true} # error: requires");
    expect("{disk: a, spot: false, key: a} # error: forbids");
    let run = expect("{disk: a, size: 0} # error: range");
    assert!(run.each("message")[0].contains("so the provider refuses this"), "{run:?}");
}

#[test]
fn what_is_never_sent_or_is_evaluated_first_is_no_error() {
    let observed = "{name: a, annotations: {crossplane.io/external-name: a}}";
    expect(observed, "{size: -1} # warning: range\n  managementPolicies: [Observe]");
    expect("{name: a}", "{disk: a, size: 500}");
}

#[test]
fn the_built_in_packs_tell_a_refusal_from_a_doubt() {
    let expect = |kind: &str, parameters: &str| {
        let (kind, group) = kind.split_once('.').unwrap();
        let object = managed("{name: a}", parameters).replace("Widget", kind);
        Project::new().expect("", &object.replace("example.org/v1", &format!("{group}.m.upbound.io/v1beta1")))
    };
    expect("Queue.sqs.aws", "{region: us-east-1, delaySeconds: 1.5} # error: whole-number");
    expect("Queue.sqs.aws", "{region: us-east-1, delaySeconds: 2.0}");
    let rule = "{region: us-east-1, ingress: [{protocol: '-1', toPort: 0}]} # warning: required";
    assert_eq!(expect("DefaultSecurityGroup.ec2.aws", rule).faults()[0]["doubts"][0], "zero-value");
    let autopilot = "{location: us-east1, enableAutopilot: true, enableIntranodeVisibility: true} # warning: forbids";
    expect("Cluster.container.gcp", autopilot);
}

#[test]
fn an_empty_list_that_terraform_takes_is_a_warning() {
    expect("{name: a}", "{disk: {hosts: [a], zones: []}} # warning: required");
    expect("{name: a}", "{disk: {hosts: [a]}} # error: required");
    expect("{name: a}", "{disk: {hosts: [], zones: [a]}} # error: required");
}

#[test]
fn a_derived_pack_is_not_exported_as_a_policy() {
    let run = Project::new().with("pack.yaml", PACK).run("rules export --no-builtin-rules --rules pack.yaml");
    assert!(run.stdout.is_empty() && run.stderr.contains("Left out: the derived packs"), "{run:?}");
}

#[test]
fn host_bits_are_found_where_the_provider_refuses_them() {
    let vpc = "apiVersion: ec2.aws.upbound.io/v1beta1\nkind: VPC\nmetadata: {name: a}\nspec:\n  forProvider:\n    region: us-east-1";
    Project::new().expect("", &format!("{vpc}\n    cidrBlock: 10.0.0.0/16"));
    Project::new().expect("", &format!("{vpc}\n    cidrBlock: 10.0.1.0/16 # error: no-host-bits"));
    Project::new().expect("", &format!("{vpc}\n    cidrBlock: 10.0.1.0 # error: cidr"));
}

#[test]
fn the_external_name_is_the_annotation_or_else_the_name() {
    let run = expect("{name: too-long} # error: length", "{disk: a}");
    assert!(run.each("help")[0].contains("crossplane.io/external-name"), "{run:?}");
    expect("{name: too-long, annotations: {crossplane.io/external-name: short}}", "{disk: a}");
    expect("{name: a, annotations: {crossplane.io/external-name: too-long}} # error: length", "{disk: a}");
    expect("{name: too-long}", "{disk: a}\n  managementPolicies: [Observe] # warning: observed-without-name");
}

#[test]
fn a_crd_of_another_release_makes_warnings_of_a_built_in_packs_errors() {
    let queue = "apiVersion: sqs.aws.upbound.io/v1\nkind: Queue\nmetadata: {name: a}\nspec:\n  \
                 forProvider: {region: us-east-1, fifoQueue: true, deduplicationScope: Queue}";
    let crd = |more: &str| {
        let fields = format!(
            "region: {{type: string}}, fifoQueue: {{type: boolean}}, deduplicationScope: {{type: string}}{more}"
        );
        let spec = format!("{{type: object, properties: {{forProvider: {{type: object, properties: {{{fields}}}}}}}}}");
        widget_crd(&spec).replace("example.org", "sqs.aws.upbound.io").replace("Widget", "Queue")
    };
    let project = Project::new().with("same.yaml", crd("")).with("newer.yaml", crd(", novelty: {type: string}"));
    project.expect("", &format!("{queue} # error: allowed-values").replace("/v1\n", "/v1beta1\n"));
    project.expect("--crds same.yaml", &format!("{queue} # error: allowed-values"));
    project.expect("--crds newer.yaml", &format!("{queue} # warning: allowed-values"));
    project.write("own.yaml", PACK.replace("example.org, kind: Widget", "sqs.aws.upbound.io, kind: Queue"));
    project.expect(
        "--rules own.yaml",
        &queue.replace("/v1\n", "/v9 # warning: unknown-version\n").replace("{region", "{disk: a, region"),
    );
}

#[test]
fn a_curated_rule_overrides_a_derived_one() {
    let listed = Project::new().run("rules list Instance.compute.gcp.upbound.io").stdout;
    let on_status: Vec<_> = listed.lines().filter(|line| line.starts_with("desiredStatus: `")).collect();
    assert!(on_status.len() == 1 && !on_status[0].contains("from its"), "{on_status:?}");
    assert!(listed.contains("from its validation"), "{listed}");
    let own = PACK.replace("example.org, kind: Widget", "compute.gcp.upbound.io, kind: Instance");
    let project = Project::new().with("own.yaml", own.replace("path: tier", "path: desiredStatus"));
    let listed = project.run("rules list Instance.compute.gcp.upbound.io --rules own.yaml").stdout;
    assert!(listed.contains("terraform-provider-example") && !listed.contains("STANDARD_LRS"), "{listed}");
}

#[test]
fn a_schema_and_descriptions_give_a_pack_that_works() {
    let fields = "tier: {type: string, description: 'Valid values are HOT and COLD.'}, \
                  disk: {type: array, items: {type: object, properties: {sizeGb: {type: number}}}}";
    let spec = format!("{{type: object, properties: {{forProvider: {{type: object, properties: {{{fields}}}}}}}}}");
    let schema = r#"{"provider_schemas": {"registry.example.org/a/example": {"resource_schemas": {"example_widget":
        {"block": {"attributes": {"tier": {"type": "string", "optional": true}}, "block_types": {"disk": {"max_items": 1,
        "nesting_mode": "list", "block": {"attributes": {"size_gb": {"type": "number", "required": true}}}}}}}}}}}"#;
    let project = Project::new().with("crd.yaml", widget_crd(&spec)).with("schema.json", schema);
    let derive = "rules derive --crds crd.yaml --out packs";
    project.run(&format!("{derive} --schema schema.json")).assert_refused("version");
    project.run(&format!("{derive} --schema crd.yaml --release x")).assert_refused("crd.yaml");
    project.run(&format!("{derive} --provider schema.json --release x")).assert_refused("schema.json");
    project.write("other.json", schema.replace("widget", "other").replace("tier", "rank").replace("disk", "tape"));
    project.run(&format!("{derive} --schema other.json --release x")).assert_refused("match none");
    let run = project.run(&format!("{derive} --schema schema.json --release example-1.0"));
    assert_eq!(run.stdout, "Derived 3 rules for 1 kind, with 0 gaps.\n", "{run:?}");
    let faulty =
        "{tier: WARM, disk: [{sizeGb: 1}, {}]} # warning: allowed-values # error: item-count # error: required";
    project.expect("--rules packs", &managed("{name: a}", faulty));
    project.expect("--rules packs", &managed("{name: a}", "{tier: HOT, disk: {sizeGb: 1}}"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_provider_and_the_packs_as_they_were() {
    use std::os::unix::fs::PermissionsExt;
    let crd = widget_crd("{type: object, properties: {forProvider: {type: object}}}");
    let project = Project::new().with("crd.yaml", crd).with("packs/example.org.yaml", PACK);
    project.write("provider", "#!/bin/sh\ntrap '' INT\necho $$ > pid\nkill -INT $PPID\nexec sleep 600\n");
    std::fs::set_permissions(project.path("provider"), std::fs::Permissions::from_mode(0o700)).unwrap();
    project
        .run("rules derive --crds crd.yaml --provider provider --release x --out packs")
        .assert_refused("interrupted");
    let probe = std::process::Command::new("sh").args(["-c", &format!("kill -0 {}", project.read("pid"))]).output();
    assert!(!probe.unwrap().status.success(), "the provider is left");
    assert_eq!(std::fs::read_dir(project.path("packs")).unwrap().count(), 1);
    assert_eq!(project.read("packs/example.org.yaml"), PACK);
}

#[test]
fn every_built_in_pack_unpacks() {
    let run = Project::new().run("rules list");
    assert!(run.status == 0 && run.stdout.lines().count() > 2_000, "{}", run.stderr);
}

#[test]
fn the_coverage_table_is_not_stale() {
    const SOURCES: [&str; 6] = ["schema", "validator", "trial", "code", "model", "description"];
    let mut table = format!("| Provider | Release | Kinds | `{}` | All rules |\n", SOURCES.join("` | `"));
    table += &format!("| --- | --- |{}\n", " ---: |".repeat(SOURCES.len() + 2));
    for provider in ["gcp", "aws", "azure", "palette", "yandex", "tencent", "pulumi-aws", "pulumi-gcp", "pulumi-azure"]
    {
        let files = std::fs::read_dir(repository().join("rules/derived").join(provider)).unwrap();
        let text: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let release = text.lines().find_map(|line| line.strip_prefix("  source: ")).unwrap();
        let counts = SOURCES.map(|source| text.matches(&format!("from: {source}}}\n")).count());
        let (kinds, all) = (text.matches("\nkind: RulePack\n").count(), counts.iter().sum::<usize>());
        let each = counts.map(|count| count.to_string()).join(" | ");
        writeln!(table, "| {provider} | {release} | {kinds} | {each} | {all} |").unwrap();
    }
    let page = repository().join("docs/rules.md");
    let text = std::fs::read_to_string(&page).unwrap();
    let start = text.find("| Provider | Release").unwrap();
    let end = start + text[start..].find("\n\n").unwrap() + 1;
    if std::env::var_os("FINEPRINT_UPDATE").is_some() {
        return std::fs::write(page, [&text[..start], &table, &text[end..]].concat()).unwrap();
    }
    assert_eq!(text[start..end], table, "run .ci/generate");
}

#[test]
fn a_slip_that_leaves_a_field_missing_is_named() {
    let run = expect("{name: a}", "{disk: {hots: [a], zones: [a]}} # error: required");
    assert!(run.each("help")[0].ends_with("`hots` may be a misspelling of it"), "{run:?}");
}

#[test]
fn broken_json_is_located_and_a_switch_is_no_secret() {
    let rules = "  - {path: key, format: json, from: validator}\n  - {path: managePassword, allowed: [false], from: validator}\n";
    let project = Project::new().with("pack.yaml", format!("{PACK}{rules}"));
    let expect = |parameters| project.expect("--rules pack.yaml", &managed("{name: a}", parameters));
    let run = expect(r#"{disk: a, key: "[1,\n2 3]"} # error: json"#);
    assert_eq!(run.each("help"), ["expected `,` or `]` at line 2 column 3 of the value"]);
    assert!(expect("{disk: a, managePassword: true} # warning: allowed-values").each("message")[0].contains("`true`"));
}

#[test]
fn a_built_in_range_takes_its_sentinel() {
    let database = "apiVersion: sql.azure.m.upbound.io/v1beta1\nkind: MSSQLDatabase\nmetadata: {name: a}\n";
    Project::new()
        .expect("", &format!("{database}spec: {{forProvider: {{serverId: '${{ID}}', autoPauseDelayInMinutes: -1}}}}"));
}

//! The clouds' own limits. Each rule has its tests in its pack; these are about how they reach the user.

use crate::support::{Project, Run};

/// `kind` is written `Kind.service.cloud`, and `lines` stand under `forProvider`.
#[track_caller]
fn expect(kind: &str, metadata: &str, lines: &str) -> Run {
    let (kind, group) = kind.split_once('.').expect("a group");
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    let head = format!("apiVersion: {group}.m.upbound.io/v1beta1\nkind: {kind}\nmetadata: {metadata}\n");
    Project::new().expect("", &format!("{head}spec:\n  forProvider:\n{lines}"))
}

#[test]
fn a_finding_says_who_refuses() {
    let run = expect("VPC.ec2.aws", "{name: a}", "region: eu-west-1\ncidrBlock: 10.0.0.0/8 # error: cidr-size");
    assert!(run.each("message")[0].ends_with("so AWS refuses this"), "{run:?}");
}

#[test]
fn a_catalogue_only_warns_of_a_name_that_it_lacks() {
    let run = expect("Queue.sqs.aws", "{name: a}", "region: eu-west1 # error: region");
    assert_eq!(run.faults()[0]["suggestion"]["value"], "eu-west-1");
    expect("Queue.sqs.aws", "{name: a}", "region: eu-west-9 # warning: region");
    expect("Queue.sqs.aws", "{name: a}", "region: ${REGION}");
}

#[test]
fn a_name_is_judged_where_the_cloud_gets_it_from() {
    let annotated = |name| format!("{{name: a, annotations: {{crossplane.io/external-name: {name}}}}}");
    expect("Bucket.s3.aws", &annotated("harbour-manifests"), "region: eu-west-1");
    expect("Bucket.s3.aws", &(annotated("harbour_manifests") + " # error: resource-name"), "region: eu-west-1");
    expect("Bucket.s3.aws", "{name: a} # error: resource-name", "region: eu-west-1");
}

#[test]
fn a_fault_in_a_policy_has_its_own_line() {
    let policy = |version| {
        format!(
            "policy: |\n  {{\n    \"Statement\": [{{\"Effect\": \"Allow\", \"Action\": \"s3:GetObject\", \"Resource\": \"*\"}}],\n    \
             \"Version\": \"{version}\"\n  }}"
        )
    };
    expect("Policy.iam.aws", "{name: a}", &policy("2012-10-17"));
    let text = format!(
        "apiVersion: iam.aws.upbound.io/v1beta1\nkind: Policy\nmetadata: {{name: a}}\nspec:\n  forProvider:\n    {}\n",
        policy("2024-10-17").replace('\n', "\n    ")
    );
    let run = Project::new().with("a.yaml", text).run("check --format json");
    assert_eq!((run.each("rule"), &run.faults()[0]["line"]), (vec!["policy".to_owned()], &9.into()));
}

#[test]
fn a_zone_lies_in_its_region() {
    let subnet =
        |zone| format!("region: eu-west-1\nvpcId: vpc-0a1b2c3d\ncidrBlock: 10.0.0.0/24\navailabilityZone: {zone}");
    expect("Subnet.ec2.aws", "{name: a}", &subnet("eu-west-1a"));
    expect("Subnet.ec2.aws", "{name: a}", &subnet("us-east-1a # error: zone"));
}

#[test]
fn another_letter_case_only_warns_where_the_cloud_may_take_it() {
    let vault = "location: westeurope\nresourceGroupName: a\ntenantId: 7d444840-9dc0-11d1-b245-5ffdce74fad2";
    expect("Vault.keyvault.azure", "{name: shop}", &format!("{vault}\nskuName: Standard # warning: allowed-values"));
    expect(
        "Queue.sqs.aws",
        "{name: a}",
        "region: eu-west-1\nfifoQueue: true\ndeduplicationScope: Queue # error: allowed-values",
    );
}

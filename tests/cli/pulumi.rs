//! Pulumi programs, with nothing but what is built in.

use crate::support::{Project, Run, git};

/// `resources` stand under that key, and may go on with the program's other keys at the margin.
fn program(resources: &str) -> String {
    format!("name: shop\nruntime: yaml\nresources:\n{resources}\n")
}

fn resource(token: &str, lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("      {line}\n")).collect();
    format!("  main:\n    type: {token}\n    properties:\n{lines}")
}

#[track_caller]
fn expect(resources: &str) -> Run {
    Project::new().expect("", &program(resources))
}

#[test]
fn inputs_are_held_to_the_package_its_provider_and_its_cloud() {
    for lines in [
        "delaySeconds: 900",
        "delaySecond: 1 # error: unknown-field",
        "quantumLock: true # warning: unknown-field",
        "arn: a # error: unknown-field",
        "delaySeconds: [1] # error: wrong-type",
        "name: a # error: forbids\nnamePrefix: a",
        "name: orders # error: resource-name\nfifoQueue: true",
        "fifoQueue: true",
        "region: eu-west1 # error: region",
    ] {
        expect(&resource("aws:sqs:Queue", lines));
    }
    expect(&resource("aws:sqs/queue:Queue", "delaySeconds: 901 # error: range"));
    expect(&resource(
        "aws:alb:Listener",
        "loadBalancerArn: ${a:b}\ndefaultActions: ${a:c}\nport: 70000 # error: range",
    ));
}

#[test]
fn what_pulumi_supplies_or_renames_is_not_missed() {
    let function = "role: ${a:role}\nruntime: python3.13\nhandler: a.b\ncode: {fn::fileArchive: ./app}";
    expect(&resource("aws:lambda:Function", function));
    expect(&resource(
        "aws:lambda:LayerVersion",
        "layerName: a\ns3Bucket: parsers\ncode: {fn::fileArchive: a} # error: forbids",
    ));
    expect(&resource("aws:iam:Policy", "policy: {Version: '2012-10-17', Statement: []}"));
    expect(&resource("azure:network:VirtualNetwork", "resourceGroupName: a\naddressSpaces: [10.0.0.0/16]"));
    expect("  main: # error: required\n    type: gcp:storage:Bucket");
}

#[test]
fn a_type_that_the_package_lacks_gets_the_nearest() {
    let meant = |line: &str| expect(&format!("  main:\n    type: {line}")).faults()[0]["suggestion"]["value"].clone();
    assert_eq!(meant("aws:sqs:Queu # error: unknown-kind"), "aws:sqs:Queue");
    assert_eq!(meant("gcp:storge:BucketObject # warning: unknown-kind"), "gcp:storage:BucketObject");
    expect("  main:\n    type: other:sqs:Queue");
}

#[test]
fn the_major_release_that_a_program_names_counts() {
    let queue = |lines| resource("aws:sqs:Queue", lines);
    expect(&queue("region: eu-west-1"));
    expect(&(queue("region: eu-west-1 # error: unknown-field") + "    options: {version: 6.66.2}"));
    expect(&(queue("region: eu-west-1 # error: unknown-field") + "packages: {aws: 6.66.2}"));
    expect(&(queue("kmsMasterKeyId: a # warning: forbids\nsqsManagedSseEnabled: true") + "packages: {aws: 6.66.2}"));
    expect(&(queue("kmsMasterKeyId: a # error: forbids\nsqsManagedSseEnabled: true") + "packages: {aws: 7.1.0}"));
    expect(&(queue("delaySecond: 1 # warning: unknown-field") + "packages: {aws: 4.0.0}"));
}

#[test]
fn a_change_that_replaces_the_resource_warns() {
    let project = Project::new().with("input.yaml", program(&resource("aws:sqs:Queue", "name: a")));
    for arguments in ["init -q -b main", "add .", "commit -qm first"] {
        git(&project, arguments);
    }
    let run = project.expect("--against main", &program(&resource("aws:sqs:Queue", "name: b # warning: immutable")));
    assert!(run.each("message")[0].contains("replaces the resource"), "{run:?}");
}

#[test]
fn a_resources_own_keys_are_checked() {
    for resources in [
        "  a: {Type: 'x:A', Options: {DependsOn: []}}",
        "  a: {properties: {}} # error: bad-program",
        "  a: {type: Queue} # error: bad-program",
        "  a: {typ: 'x:A'} # error: unknown-field",
        "  a: {type: 'x:A', protect: true} # error: unknown-field",
        "  a: {type: 'x:A', options: {dependOn: []}} # error: unknown-field",
        "  a: {type: 'x:A', options: {novelty: true}} # warning: unknown-field",
        "  a: {type: 'x:A', properties: {b: 1}, get: {id: a}} # error: bad-program",
        "  a: {type: 'x:A'}\n  options: {protect: true} # error: bad-program",
        "  a: {type: 'x:A'}\nvariables: {a: 1} # error: bad-program",
    ] {
        expect(resources);
    }
}

#[test]
fn expressions_name_what_there_is() {
    for output in [
        "${queue.url} ${queue.id} ${pulumi.stack} ${size} ${aws:region} $${HOME}",
        "${qeue.url} # error: undeclared-name",
        "${region} # warning: undeclared-name",
        "${queue.nme} # error: unknown-output",
        "${queue.endpointOfTheFuture} # warning: unknown-output",
        "${queue.url # error: bad-program",
        "{fn::toJson: a}",
        "{fn::aws:getRegion: {}}",
        "{fn::toJSN: a} # error: bad-program",
        "{fn::shuffle: a} # warning: bad-program",
    ] {
        expect(&format!("  queue: {{type: 'aws:sqs:Queue'}}\nconfig: {{size: 1}}\noutputs:\n  a: {output}"));
    }
}

#[test]
fn a_cycle_is_one_fault() {
    let needing = |name, other| format!("  {name}:\n    type: x:A\n    options: {{dependsOn: ['${{{other}}}']}}\n");
    let both = needing("a", "b") + &needing("b", "c");
    expect(&format!("{both}variables: {{c: 1}}"));
    let run = expect(&format!("{both}variables: {{c: '${{a.id}}'}} # error: bad-program"));
    assert_eq!(run.each("message"), ["`a`, `b` and `c` depend on each other"]);
}

#[test]
fn a_secret_input_is_never_printed() {
    let text = program(&resource("aws:ssm:Parameter", "type: Text\nvalue: [hunter2]"));
    let run = Project::new().with("Pulumi.yaml", text).run("check");
    assert!(run.status == 1 && !run.stdout.contains("hunter2"), "{run:?}");
}

#[test]
fn a_type_is_explained() {
    let run = Project::new().run("explain aws:sqs:Queue delaySeconds");
    assert!(run.stdout.contains("900"), "{run:?}");
}

#[test]
fn a_stack_may_set_what_the_program_does_not_declare() {
    let resources = "  queues: {type: 'aws:sqs:Queue'}\noutputs:\n  name: ${queue.name}";
    expect(&format!("{resources} # error: undeclared-name"));
    Project::new().with("Pulumi.dev.yaml", "config: {'shop:queue': {name: a}}").expect("", &program(resources));
}

#[test]
fn a_program_that_cannot_run_never_passes() {
    let options = |line: &str| {
        format!("  first: {{type: 'aws:sqs:Queue'}}\n  second:\n    type: aws:sqs:Queue\n    options:\n      {line}")
    };
    expect(&options("dependsOn: ['${first}']"));
    expect(&options("dependsOn: [${first}] # error: syntax"));
    expect(&options("dependsOn: [first] # error: bad-program"));
    expect(&options("parent: first # error: bad-program"));
    expect(&resource("aws:sqs:Queue", "name: a${} # error: bad-program"));
    Project::new().expect("", "runtime: yaml\nresource: # error: unknown-field\n  a: {type: 'aws:sqs:Queue'}");
}

#[test]
fn a_number_in_a_field_of_text_is_judged_as_text() {
    let task =
        "family: a\ncontainerDefinitions: ${a:b}\nnetworkMode: awsvpc\nrequiresCompatibilities: [FARGATE]\ncpu: 256";
    let rules = |memory| {
        let text = program(&resource("aws:ecs:TaskDefinition", &format!("{task}\nmemory: {memory}")));
        Project::new().with("Pulumi.yaml", text).run("check --format json").each("rule")
    };
    assert!(rules("512").is_empty() && !rules("4096").is_empty() && rules("4096") == rules("'4096'"));
}

#[test]
fn no_part_of_a_secret_is_taken_for_an_outputs_name() {
    let user = resource("gcp:sql:User", "instance: a\npassword: 'hunter${queue.two2}' # warning: unknown-output");
    assert!(!expect(&format!("{user}  queue: {{type: 'aws:sqs:Queue'}}")).stdout.contains("two2"));
}

//! A company's own packs: patterns, selectors and exceptions, in files.

use crate::support::{Project, repository};

fn required_tags(more: &str) -> Project {
    let pack = std::fs::read_to_string(repository().join("rules/examples/required-tags.yaml")).expect("the example");
    Project::new().with("pack.yaml", format!("{pack}  {more}\n"))
}

fn queue(metadata: &str, comment: &str) -> String {
    let head = "apiVersion: sqs.aws.m.upbound.io/v1beta1\nkind: Queue";
    format!("{head}\nmetadata: {metadata}\nspec:\n  forProvider: {{region: eu-west-1}} {comment}\n")
}

#[test]
fn a_pattern_reaches_the_kinds_that_have_the_field() {
    let project = required_tags("");
    let run = project.expect("--rules pack.yaml", &queue("{name: a}", "# error: owner-tag"));
    assert_eq!(run.each("pack"), ["required-tags"]);
    let policy = queue("{name: a}", "")
        .replace("Queue", "QueuePolicy")
        .replace("region", "policy: '${P}', queueUrl: '${U}', region");
    project.expect("--rules pack.yaml", &policy);
}

#[test]
fn a_pattern_works_or_is_refused() {
    let project = required_tags("");
    project.write("pack.yaml", project.read("pack.yaml").replace("'*.aws.upbound.io'", "'(s3|sqs).aws.upbound.io'"));
    project.run("check --rules pack.yaml").assert_refused("means nothing in a pattern");
}

#[test]
fn an_exception_needs_a_reason_and_lets_only_its_objects_by() {
    let project = required_tags("exceptions: [{namespaces: [lab-*], reason: it is wiped each night}]");
    project.expect("--rules pack.yaml", &queue("{name: a, namespace: lab-1}", ""));
    assert!(project.run("check input.yaml --rules pack.yaml --verbose").stdout.contains("wiped each night"));
    project.expect("--rules pack.yaml", &queue("{name: a, namespace: shop}", "# error: owner-tag"));
    required_tags("exceptions: [{namespaces: [lab]}]").run("check --rules pack.yaml").assert_refused("reason");
}

#[test]
fn a_namespace_whose_labels_are_unknown_only_warns() {
    let project = required_tags("namespaceSelector: {matchLabels: {tier: prod}}");
    project.expect("--rules pack.yaml", &queue("{name: a, namespace: shop}", "# warning: owner-tag"));
}

#[test]
fn a_finding_on_standard_input_names_its_resource() {
    let run = required_tags("").pipe("check --rules pack.yaml --format short -", &queue("{name: orders}", ""));
    assert!(run.status == 1 && run.stdout.contains("orders"), "{run:?}");
}

#[test]
fn a_default_or_a_path_that_fits_no_kind_is_named() {
    let failures = |spec: &str| {
        let head = "apiVersion: fineprint.dev/v1alpha1\nkind: RulePack\nmetadata: {name: a}";
        let targets = "targets: [{group: 'sqs.aws.*', kind: '*'}], source: us";
        Project::new()
            .with("pack.yaml", format!("{head}\nspec: {{{targets}, {spec}}}"))
            .run("rules test pack.yaml")
            .stdout
    };
    assert!(
        failures("rules: [{path: delaySeconds, required: true}], defaults: [{path: tags.cost, value: a}]")
            .contains("0 failures")
    );
    assert!(failures("rules: [{path: regoin, required: true}]").contains("did you mean `region`?"));
    assert!(failures("rules: [], defaults: [{path: delaySeconds, value: a}]").contains("takes a number"));
}

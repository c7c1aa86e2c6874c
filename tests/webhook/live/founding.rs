//! The founding cases through kubectl, beside the command line.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use fineprint_testkit::{ApiServer, Webhook, eventually};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{kubectl, must, register};
use crate::reviews::*;

#[derive(Deserialize)]
struct Case {
    id: String,
    manifest: String,
    old: Option<String>,
    crds: Vec<String>,
}

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} must be set")).into()
}

/// Each case's object gets a name of its own.
fn kubernetes_cases() -> Vec<Case> {
    let lines = std::fs::read_to_string(folder("FINEPRINT_SHARED").join("cases/founding.jsonl")).unwrap();
    let cases = lines.lines().map(|line| serde_json::from_str::<Case>(line).unwrap());
    let cases = cases.filter(|case| case.manifest.starts_with("apiVersion:") && !case.manifest.contains("${"));
    let named = |case: Case| {
        let name = format!("metadata: {{name: {}}}", case.id.replace('/', "-"));
        let rename = |text: &str| with(yaml(text), &name).to_string();
        Case { manifest: rename(&case.manifest), old: case.old.as_deref().map(rename), ..case }
    };
    cases.map(named).collect()
}

/// Nothing converts versions here, so the first, in which the old objects are written, must be the stored one.
fn install(server: &ApiServer, file: &str) {
    let mut definition = yaml(std::fs::read_to_string(folder("FINEPRINT_UPSTREAM").join(file)).unwrap().as_str());
    for (position, version) in definition["spec"]["versions"].as_array_mut().unwrap().iter_mut().enumerate() {
        version["storage"] = (position == 0).into();
    }
    server.install_crds(&definition.to_string());
}

fn findings_of_check(case: &Case) -> Vec<Value> {
    let scratch = tempfile::tempdir().unwrap();
    let mut check = Command::new(env!("CARGO_BIN_EXE_fineprint"));
    check.current_dir(&scratch).env("XDG_CACHE_HOME", scratch.path()).args(["check", "--format=json", "new.yaml"]);
    std::fs::write(scratch.path().join("new.yaml"), &case.manifest).unwrap();
    if let Some(old) = &case.old {
        std::fs::write(scratch.path().join("old.yaml"), old).unwrap();
        check.arg("--old=old.yaml");
    }
    for file in &case.crds {
        check.arg("--crds").arg(folder("FINEPRINT_UPSTREAM").join(file));
    }
    let report: Value = serde_json::from_slice(&check.output().unwrap().stdout).unwrap();
    report["findings"].as_array().unwrap().clone()
}

/// The same outcome and, where the webhook was reached, the same findings in the same words.
fn disagreement(server: &ApiServer, case: &Case) -> Option<String> {
    let findings = findings_of_check(case);
    let (admitted, printed) = kubectl(server, "apply --filename -", &case.manifest);
    let is_faultless = findings.iter().all(|finding| finding["severity"] != "error");
    let reached_webhook = admitted || printed.contains("[fineprint ");
    let of_rules: Vec<_> =
        findings.iter().filter(|it| it["source"].as_str().is_some_and(|it| !it.starts_with("the schema in"))).collect();
    // Of fields that conflict, `check` points at the first in the text, an order that the server does not keep.
    let is_printed = |finding: &&Value| {
        let mut places = std::iter::once(*finding).chain(finding["related"].as_array().into_iter().flatten());
        let message = finding["message"].as_str().unwrap();
        places.any(|place| printed.contains(&format!("{}: {message}", place["path"].as_str().unwrap())))
    };
    let has_same_words = of_rules.iter().all(is_printed) && printed.matches("[fineprint ").count() == of_rules.len();
    let was_answered = !printed.contains("failed calling webhook");
    let agrees = was_answered && admitted == is_faultless && (has_same_words || !reached_webhook);
    (!agrees).then(|| format!("{}\ncheck: {}\nkubectl: {printed}", case.id, json!(findings)))
}

fn await_registration(server: &ApiServer, probe: &Value, sign: &str) {
    let attempt = || kubectl(server, "create --dry-run=server --filename -", &probe.to_string()).1;
    eventually("the registration", || attempt().contains(sign).then_some(()));
}

#[test]
#[ignore = "needs kube-apiserver, the shared cases and the upstream CRDs"]
fn kubectl_gets_the_verdicts_of_the_command_line() {
    let (server, cases) = (ApiServer::start(), kubernetes_cases());
    assert!(cases.len() > 50, "the cases are missing");
    cases.iter().flat_map(|case| &case.crds).collect::<BTreeSet<_>>().iter().for_each(|file| install(&server, file));
    let faulty =
        with(cloudstack("{context: planet}"), "metadata: {name: faulty, finalizers: [example.org/wait]}").to_string();
    for old in cases.iter().filter_map(|case| case.old.as_ref()).chain([&faulty]) {
        must(&server, "apply --filename -", old);
        must(
            &server,
            r#"patch --subresource=status --type=merge --patch {"status":{"atProvider":{"id":"id-1"}}} --filename -"#,
            old,
        );
    }
    let webhook = serve("--mutate defaults --mutate fixes");
    register(&server, &webhook, "/validate");
    await_registration(&server, &cloudstack("{tags: [a=b]}"), "[fineprint ");

    let disagreements: Vec<_> = cases.iter().filter_map(|case| disagreement(&server, case)).collect();
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n\n"));
    println!("{} cases agree", cases.len());

    mutation_is_stored(&server, &webhook);
    a_faulty_object_lives_out_its_life(&server, &faulty);
}

fn mutation_is_stored(server: &ApiServer, webhook: &Webhook) {
    register(server, webhook, "/mutate");
    let object = cloudstack("{tags: [env=prod]}");
    await_registration(server, &object, "fineprint changed");
    // The second apply is what a GitOps tool does.
    for _ in 0..2 {
        let printed = must(server, "apply --server-side --filename -", &object.to_string());
        assert!(
            printed.contains("Warning: spec.forProvider.tags[") && printed.contains("changed `env=prod`"),
            "{printed}"
        );
        let stored = yaml(&must(server, "get apachecloudstack sample --output=json", ""));
        let parameters = &stored["spec"]["forProvider"];
        assert_eq!((&parameters["tags"], &parameters["context"]), (&json!(["env:prod"]), &json!("project")));
    }
    // Nobody owns the fixed item, as the manual says.
    let printed =
        must(server, "apply --server-side --output=json --filename -", &cloudstack("{tags: ['a:b']}").to_string());
    assert_eq!(yaml(&printed)["spec"]["forProvider"]["tags"].as_array().unwrap().len(), 2, "{printed}");
    let mistyped = with(cloudstack("{machinePool: 3, tags: a=b}"), "metadata: {name: mistyped}").to_string();
    let (admitted, printed) = kubectl(server, "create --filename -", &mistyped);
    assert!(!admitted && printed.contains("must be of type array"), "{printed}");
}

fn a_faulty_object_lives_out_its_life(server: &ApiServer, faulty: &str) {
    let rename = r#"patch --type=merge --patch {"spec":{"forProvider":{"name":"other"}}} --filename -"#;
    assert!(!kubectl(server, rename, faulty).0);
    for arguments in [
        &format!("{rename} --as {PROVIDER} --as-group system:masters"),
        "label --filename - team=platform",
        r#"patch --subresource=status --type=merge --patch {"status":{"atProvider":{"id":"id-2"}}} --filename -"#,
        "delete --wait=false --filename -",
        r#"patch --type=merge --patch {"metadata":{"finalizers":null}} --filename -"#,
    ] {
        must(server, arguments, faulty);
    }
    assert!(kubectl(server, "get --filename -", faulty).1.contains("NotFound"));
}

//! The exported policies in a real API server.

mod inline;
mod requests;

use std::sync::Arc;

use fineprint_core::Graded;
use fineprint_core::admission::{Admission, Change, InForce, Policy, Write};
use fineprint_doc::{Arena, Literal, Span};
use fineprint_schema::{Detail, KindName, split_api_version};
use fineprint_store::{Store, load_packs};
use serde_json::{Value as Json, json};
use tempfile::NamedTempFile;

use crate::cluster::{Answer, Cluster, DEVELOPER};
use crate::release::Release;
use crate::{eventually, fineprint, founding, run_with_input, succeed};

#[test]
#[ignore = "needs kube-apiserver, helm and the shared cases"]
fn they_agree_with_the_webhook_on_the_founding_cases() {
    let cluster = Cluster::start();
    let cases = founding::install(&cluster);
    let attempt = |case: &founding::Case| cluster.attempt(DEVELOPER, &case.object, case.stored.as_ref());
    let by_schema: Vec<_> = cases.iter().map(attempt).collect();

    let _release = Release::install(&cluster, json!({"registration": {"failurePolicy": "Fail", "timeoutSeconds": 30}}));
    let denied_by_webhook = || cases.iter().any(|case| attempt(case).says("fineprint.dev"));
    eventually("the webhook is called", denied_by_webhook);
    let by_webhook: Vec<_> = cases.iter().map(attempt).collect();
    assert!(!by_webhook.iter().any(|answer| answer.says("failed calling")));
    cluster.kubectl(&["delete", "validatingwebhookconfiguration/fineprint"], "");
    eventually("the webhook is called no more", || !denied_by_webhook());

    let kind = |case: &founding::Case| kind_of(&case.object).0.to_string();
    cluster.install_policies(&succeed(fineprint().args(["rules", "export"]).args(cases.iter().map(kind)), ""));
    let (mut denied, mut differences) = (0, Vec::new());
    for ((case, schema), webhook) in cases.iter().zip(&by_schema).zip(&by_webhook) {
        let policies = attempt(case);
        // Only the webhook warns of a fault that an update keeps.
        let is_news = |warning: &String| !schema.warnings.contains(warning) && !warning.contains("the old object has");
        let verdict = |answer: &Answer| (answer.admitted, answer.admitted && answer.warnings.iter().any(is_news));
        denied += usize::from(policies.says("ValidatingAdmissionPolicy"));
        if verdict(&policies) != verdict(webhook) {
            let said = |it: &Answer| format!("{} {:?}", it.body["message"], it.warnings);
            differences.push(format!(
                "{}: the webhook says {}, and the policies {}",
                case.id,
                said(webhook),
                said(&policies)
            ));
        }
    }
    println!("{} founding cases, {denied} denied by a policy, {} differences", cases.len(), differences.len());
    assert!(denied > 0 && differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
#[ignore = "needs kube-apiserver"]
fn a_pack_of_thousands_of_kinds_is_accepted() {
    let targets = (0..1866)
        .map(|number| json!({"group": format!("service{}.{GROUP}", number / 9), "kind": format!("Kind{number}")}));
    let rules = json!([{"path": "tags.owner", "required": true}]);
    let spec = json!({"targets": targets.collect::<Json>(), "source": "a test", "rules": rules});
    let pack =
        json!({"apiVersion": "fineprint.dev/v1alpha1", "kind": "RulePack", "metadata": {"name": "wide"}, "spec": spec});
    let (cluster, packs) = (Cluster::start(), Packs::of(&[pack]));
    assert!(packs.policies.contains("Kind1865"), "{}", packs.left_out);
    cluster.install_policies(&packs.policies);
}

fn kind_of(object: &Json) -> (KindName, &str) {
    let (group, version) = split_api_version(object["apiVersion"].as_str().unwrap());
    (KindName::new(group, object["kind"].as_str().unwrap()), version)
}

/// Some packs, as the webhook's engine applies them and as policies.
struct Packs {
    engine: InForce,
    policies: String,
    /// What the export said of the rules that it left out.
    left_out: String,
}

impl Packs {
    fn of(packs: &[Json]) -> Self {
        let file = NamedTempFile::with_suffix(".yaml").unwrap();
        std::fs::write(&file, packs.iter().map(|pack| format!("---\n{pack}\n")).collect::<String>()).unwrap();
        let loaded: Vec<Arc<_>> = load_packs(file.path()).unwrap();
        let output =
            run_with_input(fineprint().args(["rules", "export", "--no-builtin-rules", "--rules"]).arg(file.path()), "");
        Self {
            engine: InForce::new(Arc::new(Store::new(Vec::new(), None, loaded, Detail::Lean))),
            policies: String::from_utf8(output.stdout).unwrap(),
            left_out: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn findings(&self, object: &Json, old: Option<&Json>) -> Vec<Graded> {
        let ((kind, version), policy, arena) = (kind_of(object), Policy::default(), Arena::new());
        let (new, old) = (Literal::from(object), old.map(Literal::from));
        let old = old.as_ref().map(|old| old.to_node(Span::default(), &arena));
        let write = Write { object: new.to_node(Span::default(), &arena), old };
        match write.change() {
            Change::Upkeep => Vec::new(),
            change => Admission::new(&self.engine, &policy, &kind, version, None).verdict(write, change).findings,
        }
    }
}

const GROUP: &str = "tests.example.org";

/// An object of `kind` with these parameters, or with this `spec` if it has one.
fn manifest(kind: &str, given: &Json) -> Json {
    let mut object = if given.get("spec").is_some() { given.clone() } else { json!({"spec": {"forProvider": given}}) };
    object["apiVersion"] = format!("{GROUP}/v1").into();
    object["kind"] = kind.into();
    object["metadata"]["name"] = "sample".into();
    object["metadata"]["namespace"] = "default".into();
    object
}

/// The same, for a resource that exists unless it has a `status` of its own.
fn live_manifest(kind: &str, given: &Json) -> Json {
    let mut object = manifest(kind, given);
    if object["status"].is_null() {
        object["status"] = json!({"atProvider": {"id": "external"}});
    }
    object
}

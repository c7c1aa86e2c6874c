//! A rollout as the manual tells it, on a real API server and with the chart's own accounts.

use std::fs;

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::cluster::{CROSSPLANE, Cluster, DEVELOPER, collection};
use crate::release::{NAMESPACE, Release};
use crate::{documents, eventually, in_repository, items, stream};

const APIS: &str = "
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xjobs.example.org}
spec:
  group: example.org
  names: {kind: XJob, plural: xjobs}
  claimNames: {kind: Job, plural: jobs}
  versions:
  - name: v1
    served: true
    referenceable: true
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {delay: {type: integer}}}}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: jobs}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XJob}
  mode: Pipeline
  pipeline:
  - step: make
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: queue
        base:
          apiVersion: sqs.aws.upbound.io/v1beta1
          kind: Queue
          spec: {forProvider: {region: eu-west-1, tags: {owner: jobs}}}
        patches: [{fromFieldPath: spec.delay, toFieldPath: spec.forProvider.delaySeconds}]
";

fn queue(namespace: &str, name: &str, mut parameters: Json) -> Json {
    parameters["region"] = "eu-west-1".into();
    json!({
        "apiVersion": "sqs.aws.m.upbound.io/v1beta1", "kind": "Queue",
        "metadata": {"name": name, "namespace": namespace}, "spec": {"forProvider": parameters},
    })
}

fn claim(delay: i32) -> Json {
    let metadata = json!({"name": "nightly", "namespace": "shop"});
    json!({"apiVersion": "example.org/v1", "kind": "Job", "metadata": metadata, "spec": {"delay": delay}})
}

fn listed(cluster: &Cluster, kind: &str) -> Vec<Json> {
    let list = cluster.kubectl(&["get", kind, "--all-namespaces", "--output=json"], "");
    items(&serde_json::from_str::<Json>(&list).unwrap()["items"]).to_vec()
}

/// It holds three queues, of which one is too slow and two have no owner, and its webhook only warns.
fn cluster_in_use() -> (Cluster, Release) {
    let cluster = Cluster::start();
    cluster.server.install_crds(&fs::read_to_string(in_repository("tests/deploy/rollout.yaml")).unwrap());
    cluster.server.apply(APIS);
    for namespace in ["shop", "lab"] {
        cluster.kubectl(&["create", "namespace", namespace], "");
    }
    cluster.server.apply(&stream(&[
        queue("shop", "orders", json!({"tags": {"owner": "shop"}})),
        queue("shop", "slow", json!({"delaySeconds": 901})),
        queue("lab", "trial", json!({})),
    ]));
    let registration = json!({"failurePolicy": "Fail", "timeoutSeconds": 30, "extraGroupSuffixes": [".example.org"]});
    let values = json!({"mode": "warn", "packModes": {"aws-*": "enforce"}, "audit": {"enabled": true}, "registration": registration});
    let release = Release::install(&cluster, values);
    (cluster, release)
}

fn required_tags() -> Json {
    documents(&fs::read_to_string(in_repository("rules/examples/required-tags.yaml")).unwrap()).remove(0)
}

#[test]
#[ignore = "needs kube-apiserver and helm"]
fn a_pack_is_audited_then_warns_then_is_enforced_with_an_exception() {
    let (cluster, release) = cluster_in_use();
    let mut pack = required_tags();
    eventually("the pack is taken", || cluster.attempt(DEVELOPER, &pack, None).admitted);
    cluster.server.apply(&stream(&[pack.clone()]));

    let audit = |flags: &[&str]| {
        let output = release.audit(&cluster, Some(&[&["--format=json"], flags].concat()));
        let report: Json = serde_json::from_slice(&output.stdout).unwrap();
        (output.status.code(), report, String::from_utf8(output.stderr).unwrap())
    };
    let (status, report, said) = audit(&[]);
    assert!(status == Some(2) && said.contains("not audited") && said.contains("topics"), "{status:?}: {said}");
    let summary = &report["summary"];
    assert_eq!((&summary["errors"], &summary["byPack"]["required-tags"]["errors"]), (&json!(3), &json!(2)), "{report}");
    assert_eq!(
        (&summary["byRule"]["range"]["errors"], &summary["byNamespace"]["lab"]["errors"]),
        (&json!(1), &json!(1))
    );
    let partial = release.audit(&cluster, Some(&["--format=policy-report"])).stdout;
    assert!(documents(str::from_utf8(&partial).unwrap()).iter().any(|it| it["summary"]["error"] == 1));
    cluster.kubectl(&["delete", "crd/topics.sns.aws.m.upbound.io"], "");
    eventually("all can be audited", || audit(&[]).0 == Some(1));
    assert_eq!(audit(&["--namespace=lab"]).1["summary"]["errors"], 1);
    assert!(audit(&["--no-builtin-rules"]).2.contains("the pack required-tags is for no kind"));
    assert!(String::from_utf8_lossy(&release.audit(&cluster, Some(&["-n=lba"])).stderr).contains("no namespace `lba`"));

    let create = |namespace| cluster.attempt(DEVELOPER, &queue(namespace, "new", json!({})), None);
    eventually("the pack warns", || create("shop").warnings.iter().any(|it| it.contains("`owner` is required")));
    assert!(create("shop").admitted && release.log().contains(r#""would_deny":"required-tags/owner-tag""#));

    pack["spec"]["mode"] = "enforce".into();
    cluster.server.apply(&stream(&[pack.clone()]));
    eventually("the pack denies", || create("lab").says("`owner` is required"));
    let label = cluster.server.kubectl().args(["label", "queue.sqs.aws.m.upbound.io/trial", "-n=lab", "a=b"]).output();
    assert!(label.unwrap().status.success(), "a fault that it had already");

    pack["spec"]["exceptions"] = json!([{"namespaces": ["lab"], "reason": "it is wiped each night"}]);
    cluster.server.apply(&stream(&[pack]));
    eventually("the exception holds", || create("lab").admitted);
    assert!(create("shop").says("`owner` is required"));

    let publish = || {
        let output = release.audit(&cluster, None);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let summary = |it: &Json| json!([it["metadata"]["namespace"], it["summary"]["fail"], it["summary"]["skip"]]);
        listed(&cluster, "policyreports").iter().map(summary).collect::<Json>()
    };
    assert_eq!(publish(), json!([["lab", 0, 1], ["shop", 2, 0]]));
    cluster.kubectl(&["delete", "queue.sqs.aws.m.upbound.io/trial", "--namespace=lab"], "");
    assert_eq!(publish(), json!([["shop", 2, 0]]));
    let printed = release.audit(&cluster, Some(&["--format=policy-report"])).stdout;
    cluster.kubectl(
        &["apply", "--dry-run=server", "--validate=strict", "--filename=-"],
        str::from_utf8(&printed).unwrap(),
    );

    let auditor = format!("--as=system:serviceaccount:{NAMESPACE}:fineprint-audit");
    for [verb, resource] in [["get", "secrets"], ["patch", "rulepacks"], ["patch", "queues.sqs.aws.m.upbound.io"]] {
        let asked = cluster.server.kubectl().args(["auth", "can-i", verb, resource, &auditor, "-n=shop"]).output();
        assert_eq!(asked.unwrap().stdout, b"no\n", "{verb} {resource}");
    }
    assert!(!release.log().to_lowercase().contains("forbidden"), "{}", release.log());
}

#[test]
#[ignore = "needs kube-apiserver and helm"]
fn whoever_applies_a_claim_learns_why_it_cannot_work() {
    let (cluster, release) = cluster_in_use();
    eventually("the claim is denied", || cluster.attempt(DEVELOPER, &claim(901), None).says("spec.delay: "));

    let store = |user, object: &Json| cluster.send(Method::POST, &collection(object), user, object);
    assert!(store(DEVELOPER, &claim(900)).admitted);
    let to_claim = json!({"apiVersion": "example.org/v1", "kind": "Job", "name": "nightly", "namespace": "shop"});
    let composite = json!({
        "apiVersion": "example.org/v1", "kind": "XJob", "metadata": {"name": "nightly-x"}, "spec": {"claimRef": to_claim},
    });
    let uid = store(CROSSPLANE, &composite).body["metadata"]["uid"].take();
    let composed = |name: &str| {
        let owner = json!({"apiVersion": "example.org/v1", "kind": "XJob", "name": "nightly-x", "uid": uid, "controller": true});
        json!({
            "apiVersion": "sqs.aws.upbound.io/v1beta1", "kind": "Queue",
            "metadata": {"name": name, "ownerReferences": [owner]},
            "spec": {"forProvider": {"region": "eu-west-1", "delaySeconds": 901}},
        })
    };
    // Events are written in the order of the denials, so that of a dry run would come first.
    assert!(cluster.attempt(CROSSPLANE, &composed("rehearsed"), None).says("`901`"));
    assert!(store(CROSSPLANE, &composed("meant")).says("`901`"));
    let told = || {
        let events = listed(&cluster, "events").into_iter().filter(|it| it["reason"] == "ComposedResourceDenied");
        events.map(|it| format!("{} {}", it["involvedObject"]["kind"], it["message"])).collect::<Vec<_>>()
    };
    eventually("both have an Event", || told().iter().any(|it| it.starts_with("\"Job\"")));
    assert!(told().len() == 2 && told().iter().all(|it| it.contains("meant") && it.contains("`901`")), "{:?}", told());
    assert!(!release.log().to_lowercase().contains("forbidden"), "{}", release.log());
}

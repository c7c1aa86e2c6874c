//! `--cluster`, with only the rights that the manual lists.

use std::path::Path;

use fineprint_testkit::{ApiServer, Webhook, crd, eventually};
use serde_json::Value;
use tempfile::NamedTempFile;

use super::relay::Relay;
use super::{kubectl, must, register};
use crate::reviews::*;

const RIGHTS: &str = "
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: watcher}
rules:
  - {apiGroups: [fineprint.dev], resources: [rulepacks], verbs: [get, list, watch]}
  - {apiGroups: [fineprint.dev], resources: [rulepacks/status], verbs: [patch]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list, watch]}";

/// A kubeconfig for the user `watcher` that leads through a relay.
fn relayed(server: &ApiServer) -> (Relay, NamedTempFile) {
    let mut settings = yaml(&std::fs::read_to_string(server.kubeconfig()).unwrap());
    let address = &mut settings["clusters"][0]["cluster"]["server"];
    let relay = Relay::to(address.as_str().unwrap().trim_start_matches("https://").parse().unwrap());
    *address = format!("https://{}", relay.address).into();
    settings["users"][0]["user"]["as"] = "watcher".into();
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, settings.to_string()).unwrap();
    (relay, file)
}

fn replica(kubeconfig: &NamedTempFile) -> Webhook {
    Webhook::start(command("--cluster --registered-group .example.org").env("KUBECONFIG", kubeconfig.path()))
}

fn is_ready(webhook: &Webhook) -> bool {
    webhook.connect().get("/readyz").unwrap().status == 200
}

fn size_limit(name: &str, most: u32) -> String {
    pack(name, &format!("[{{path: size, range: {{max: {most}}}}}]")).to_string()
}

/// Waits until kubectl can create a widget of size `most` and, unless the CRD's own limit is reached, no larger one.
fn await_limit(server: &ApiServer, most: u32) {
    let try_size =
        |size| kubectl(server, "create --dry-run=server --filename -", &widget(&format!("size: {size}")).to_string());
    let holds = || try_size(most).0 && (most == 10 || try_size(most + 1).1.contains("[fineprint "));
    eventually(&format!("the limit of {most}"), || holds().then_some(()));
}

/// Waits for a condition's reason in the status of the pack's present generation.
fn await_reason(server: &ApiServer, name: &str, condition: &str, reason: &str) -> Value {
    eventually(&format!("{name} to have {condition} with {reason}"), || {
        let stored = yaml(&must(server, &format!("get rulepack {name} --output=json"), ""));
        let found = stored["status"]["conditions"].as_array()?.iter().find(|it| it["type"] == condition)?;
        (found["reason"] == reason && found["observedGeneration"] == stored["metadata"]["generation"])
            .then(|| found.clone())
    })
}

#[test]
#[ignore = "needs kube-apiserver"]
fn packs_take_effect_without_a_restart() {
    let (server, root) = (ApiServer::start(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let apply = |manifest: &str| must(&server, "apply --filename -", manifest);
    server.install_crds(&std::fs::read_to_string(root.join("crds/rulepacks.fineprint.dev.yaml")).unwrap());
    apply(&size_limit("sizes", 3));
    let (relay, kubeconfig) = relayed(&server);
    let webhook = replica(&kubeconfig);
    eventually("a refusal", || (webhook.metric("fineprint_cluster_errors_total") > 0.0).then_some(()));
    assert!(!is_ready(&webhook));
    apply(RIGHTS);
    must(&server, "create clusterrolebinding watcher --clusterrole=watcher --user=watcher", "");
    eventually("readiness", || is_ready(&webhook).then_some(()));
    assert_eq!(verdict(&webhook, &create(&widget("size: 4"))), "error spec.size");

    await_reason(&server, "sizes", "Resolved", "UnknownKind");
    server.install_crds(&crd("example.org", "Widget", &["v1"]));
    await_reason(&server, "sizes", "Resolved", "AllTargets");

    // With no registration yet, a broken pack gets in.
    apply(&pack("sizes", "[{path: size, range: {max: 1}, wehn: [colour]}]").to_string());
    let broken = await_reason(&server, "sizes", "Ready", "BadPack");
    assert!(broken["message"].as_str().unwrap().contains("did you mean `when`"), "{broken}");
    let second = replica(&kubeconfig);
    eventually("readiness", || is_ready(&second).then_some(()));
    assert_eq!(["size: 3", "size: 4"].map(|it| verdict(&second, &create(&widget(it)))), ["", "error spec.size"]);
    register(&server, &webhook, "/validate");
    await_limit(&server, 3);

    let (admitted, printed) =
        kubectl(&server, "apply --filename -", &pack("bad", "[{path: a, pattern: '('}]").to_string());
    assert!(!admitted && printed.contains("spec.rules[0].pattern: the pattern does not compile"), "{printed}");
    apply(&size_limit("sizes", 5));
    await_limit(&server, 5);
    await_reason(&server, "sizes", "Ready", "Loaded");
    assert_eq!(must(&server, "get rulepack sizes --output=jsonpath={.status.lastGoodSpec}", ""), "");

    relay.cut();
    apply(&size_limit("later", 7));
    must(&server, "delete rulepack sizes", "");
    await_limit(&server, 5);
    assert!(is_ready(&webhook));
    relay.mend();
    await_limit(&server, 7);
    must(&server, "delete rulepack later", "");
    await_limit(&server, 10);

    slips_are_reported(&server);
    let mut written = Vec::new();
    fineprint_store::for_each_pack_document(&root.join("rules/curated"), |document, _| {
        written.push(document.to_json());
        Ok(())
    })
    .unwrap();
    // One kubectl sends five requests a second.
    std::thread::scope(|scope| {
        for packs in written.chunks(100) {
            scope.spawn(|| {
                must(&server, "create --filename -", &packs.iter().map(Value::to_string).collect::<String>())
            });
        }
    });
    let stored = yaml(&must(&server, "get rulepacks --output=json", ""))["items"].take();
    for pack in &written {
        let name = &pack["metadata"]["name"];
        let own = stored.as_array().unwrap().iter().find(|it| it["metadata"]["name"] == *name).unwrap();
        assert!(own["spec"] == pack["spec"], "{name} is not stored as it is written");
    }
    let accepted = (written.len() + 2) as f64;
    eventually("all to run", || {
        (webhook.metric("fineprint_cluster_packs{state=\"accepted\"}") == accepted).then_some(())
    });
}

fn slips_are_reported(server: &ApiServer) {
    must(server, "apply --filename -", &pack("slip", "[{path: sise, required: true}]").to_string());
    let stray = await_reason(server, "slip", "Resolved", "UnknownField");
    assert!(stray["message"].as_str().unwrap().contains("did you mean `size`"), "{stray}");
    let foreign =
        with(pack("slip", "[{path: replicas, required: true}]"), "spec: {targets: [{group: apps, kind: Deployment}]}");
    let printed = must(server, "apply --filename -", &foreign.to_string());
    assert!(printed.contains("Warning: spec.targets[0]: the webhook is not registered"), "{printed}");
    await_reason(server, "slip", "Registered", "UnregisteredGroup");
    await_reason(server, "slip", "Resolved", "AllTargets");
    let shared = with(pack("shared", "[{path: region, required: true}]"), "spec: {targets: [{managed: true}]}");
    must(server, "apply --filename -", &shared.to_string());
    await_reason(server, "shared", "Resolved", "AllTargets");
}

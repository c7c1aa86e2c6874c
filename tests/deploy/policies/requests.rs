//! Whole requests: which are denied, and which never are.

use fineprint_core::Graded;
use reqwest::Method;
use serde_json::{Value as Json, json};

use super::{GROUP, Packs, live_manifest, manifest};
use crate::cluster::{CROSSPLANE, Cluster, DEVELOPER, PROVIDER, path};
use crate::documents;

#[test]
#[ignore = "needs kube-apiserver"]
fn they_deny_only_what_the_webhook_would() {
    let (written, cases): (Vec<_>, Vec<_>) =
        documents(include_str!("requests.yaml")).into_iter().partition(|document| document["kind"] == "RulePack");
    let packs = Packs::of(&written);
    let cluster = Cluster::start();
    cluster.install_open_kinds(GROUP, &["Disk", "Other"]);
    cluster.install_policies(&packs.policies);
    let again = cluster.kubectl(&["apply", "--filename=-"], &packs.policies);
    assert!(again.lines().all(|line| line.ends_with(" unchanged")), "{again}");

    let mut wrong = Vec::new();
    for (name, case) in cases.iter().flat_map(|cases| cases.as_object().unwrap()) {
        let stored = case.get("old").map(|old| cluster.store(&live_manifest("Disk", old)));
        let expected = [("admitted", (false, false)), ("denied", (true, true)), ("missed", (true, false))];
        let (given, expected) = expected.iter().find_map(|(key, denies)| Some((case.get(key)?, *denies))).unwrap();
        let object = manifest("Disk", given);
        let by_engine = packs.findings(&object, stored.as_ref()).iter().any(Graded::is_error);
        let answer = cluster.attempt(DEVELOPER, &object, stored.as_ref());
        assert!(answer.admitted || answer.says("ValidatingAdmissionPolicy"), "{name}: {answer:?}");
        if (by_engine, !answer.admitted) != expected {
            wrong.push(format!("{name}: the engine denies: {by_engine}; the policies say {}", answer.body["message"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    some_requests_are_never_denied(&cluster);
    a_costly_check_denies_nothing(&cluster);
}

fn some_requests_are_never_denied(cluster: &Cluster) {
    let faulty = manifest("Disk", &json!({"tier": "gold", "password": "hunter2"}));
    for user in [DEVELOPER, CROSSPLANE, &format!("not-{PROVIDER}")] {
        let answer = cluster.attempt(user, &faulty, None);
        assert!(
            answer.says("[allowed-values] `tier`: must be `hot` or `cold`")
                && !answer.body.to_string().contains("hunter2"),
            "{answer:?}"
        );
    }
    assert!(cluster.attempt(PROVIDER, &faulty, None).admitted);
    assert!(cluster.attempt(DEVELOPER, &manifest("Other", &faulty), None).admitted);
    let mut of_other_version = faulty.clone();
    of_other_version["apiVersion"] = format!("{GROUP}/v2").into();
    assert!(cluster.attempt(DEVELOPER, &of_other_version, None).admitted);
    let answer = cluster.attempt(DEVELOPER, &manifest("Disk", &json!({"legacy": true})), None);
    assert!(answer.admitted && answer.warnings.concat().contains("[deprecated] `legacy`"), "{answer:?}");

    let held = json!({"metadata": {"finalizers": ["example.org/hold"]}, "spec": {"forProvider": {}}});
    let stored = cluster.store(&live_manifest("Disk", &held));
    let mut changed = stored.clone();
    changed["spec"] = faulty["spec"].clone();
    assert!(!cluster.attempt(DEVELOPER, &changed, Some(&stored)).admitted);
    assert!(cluster.send(Method::PUT, &format!("{}/status?dryRun=All", path(&stored)), DEVELOPER, &changed).admitted);
    let deleted = cluster.send(Method::DELETE, &path(&stored), DEVELOPER, &json!({}));
    assert!(deleted.admitted && cluster.attempt(DEVELOPER, &changed, Some(&deleted.body)).admitted);
}

fn a_costly_check_denies_nothing(cluster: &Cluster) {
    let pools = |count: usize, last: usize| {
        let pools: Json = (0..count).chain([last]).map(|number| json!({"name": format!("pool-{number}")})).collect();
        cluster.attempt(DEVELOPER, &manifest("Disk", &json!({"pools": pools})), None)
    };
    assert!(pools(200, 0).says("[duplicate-value]"));
    assert!(pools(900, 900).admitted);
    assert!(pools(1000, 0).admitted);

    // A match costs the text's length times the pattern's.
    let notes =
        |text: &str, times| cluster.attempt(DEVELOPER, &manifest("Disk", &json!({"notes": text.repeat(times)})), None);
    assert!(notes("!", 10).says("[pattern]"));
    assert!(notes("a", 1 << 20).admitted && notes("!", 1 << 20).admitted);
}

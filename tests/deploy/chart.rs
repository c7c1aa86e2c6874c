//! The chart and the Kustomize manifests.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use fineprint_webhook::PROVIDER_ACCOUNTS;
use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::cluster::{CROSSPLANE, Cluster, DEVELOPER, PROVIDER, path};
use crate::release::{NAMESPACE, Release, get, helm};
use crate::{documents, eventually, fineprint, in_repository, items, run_with_input, stream, succeed};

fn chart_file(name: &str) -> Json {
    documents(&fs::read_to_string(in_repository("deploy/chart").join(name)).unwrap()).remove(0)
}

#[test]
fn the_registration_covers_every_built_in_group() {
    let listed = succeed(fineprint().args(["rules", "list"]), "");
    let kinds = listed.lines().flat_map(|line| line.split_once(" for ").unwrap().1.split(", "));
    // That leaves out types, patterns, Pulumi's tokens, and Kubernetes' own kinds, which the server judges itself.
    let groups = kinds
        .filter_map(|kind| kind.find('.').map(|dot| &kind[dot..]))
        .filter(|group| group.ends_with(".io") && !group.ends_with(".k8s.io") && !group.contains([':', '*']));
    let groups: BTreeSet<_> = groups.collect();
    assert!(groups.contains(".compute.gcp.upbound.io"), "the list was misread: {groups:?}");
    let suffixes = chart_file("values.yaml")["registration"]["groupSuffixes"].take();
    let is_covered = |group: &str| items(&suffixes).iter().any(|suffix| group.ends_with(suffix.as_str().unwrap()));
    assert_eq!(groups.into_iter().filter(|group| !is_covered(group)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_chart_has_the_programs_version_and_defaults() {
    assert_eq!(chart_file("Chart.yaml")["appVersion"], env!("CARGO_PKG_VERSION"));
    assert_eq!(chart_file("values.yaml")["exemptUsers"], json!([PROVIDER_ACCOUNTS]));
}

#[test]
#[ignore = "needs helm"]
fn the_released_values_are_still_taken() {
    let mut command = Command::new("helm");
    command.arg("template").arg(in_repository("deploy/chart"));
    succeed(command.arg("--values").arg(in_repository("tests/released/chart-values.yaml")), "");
}

#[test]
#[ignore = "needs helm"]
fn bad_values_are_refused() {
    for (values, named) in [
        (json!({"mode": "audit"}), "mode"),
        (json!({"replicaCount": 3}), "replicaCount"),
        (json!({"registration": {"extraGroupSuffixes": ["*.example.org"]}}), "extraGroupSuffixes"),
        (json!({"tls": {"source": "secret"}}), "tls.caBundle"),
    ] {
        let mut command = Command::new("helm");
        command.arg("template").arg(in_repository("deploy/chart")).arg("--values=-");
        let output = run_with_input(&mut command, &values.to_string());
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(named), "{values}");
    }
}

#[test]
#[ignore = "needs kube-apiserver, helm and kustomize"]
fn every_variant_applies() {
    let cluster = Cluster::start();
    cluster.install_open_kinds("cert-manager.io", &["Issuer", "Certificate"]);
    cluster.install_open_kinds("monitoring.coreos.com", &["ServiceMonitor"]);
    for folder in ["base", "cert-manager"] {
        let built =
            succeed(Command::new("kustomize").arg("build").arg(in_repository("deploy/kustomize").join(folder)), "");
        // The base's namespace enforces the restricted Pod Security level, which warns of a Deployment too.
        cluster.kubectl(&["apply", "--warnings-as-errors", "--filename=-"], &built);
        let deployment = documents(&built).into_iter().find(|object| object["kind"] == "Deployment").unwrap();
        let pod = json!({"metadata": {"name": "pod"}, "spec": deployment["spec"]["template"]["spec"]});
        let answer = cluster.send(Method::POST, "/api/v1/namespaces/fineprint/pods?dryRun=All", DEVELOPER, &pod);
        assert!(answer.admitted, "{answer:?}");
    }
    let registration = get(&cluster, "validatingwebhookconfiguration/fineprint");
    assert_eq!(registration["metadata"]["annotations"]["cert-manager.io/inject-ca-from"], "fineprint/fineprint");

    cluster.kubectl(&["create", "namespace", NAMESPACE], "");
    let everything = json!({
        "image": {"digest": format!("sha256:{}", "0".repeat(64)), "pullSecrets": ["pull"]},
        "tls": {"source": "cert-manager", "issuerRef": {"name": "company", "kind": "ClusterIssuer"}},
        "mutate": {"defaults": true}, "autoscaling": {"enabled": true}, "listenAddress": "[::]",
        "priorityClassName": "high", "nodeSelector": {"pool": "system"}, "tolerations": [{"operator": "Exists"}],
        "audit": {"enabled": true}, "serviceMonitor": {"enabled": true}, "networkPolicy": {"enabled": true},
        "extraArgs": ["--no-builtin-rules"], "hostNetwork": true,
        "podLabels": {"team": "platform"}, "podAnnotations": {"note": "a: b"}, "exemptUsers": ["it's \"\\d+\" <$(X)>"],
    });
    let least = json!({
        "rulePacks": false, "disruptionBudget": {"enabled": false}, "tls": {"source": "secret", "caBundle": "PEM"},
    });
    let usual = "Deployment Service ServiceAccount ValidatingWebhookConfiguration";
    let default = "ClusterRole ClusterRoleBinding CustomResourceDefinition PodDisruptionBudget";
    for (name, values, kinds) in [
        ("plain", json!({}), format!("{usual} {default} Secret")),
        (
            "all",
            everything,
            format!(
                "{usual} {default} Certificate CronJob HorizontalPodAutoscaler MutatingWebhookConfiguration NetworkPolicy ServiceMonitor"
            ),
        ),
        ("least", least, usual.to_owned()),
    ] {
        let rendered = helm(&cluster, &["template", name], &values);
        cluster.kubectl(&["apply", "--warnings-as-errors", "--filename=-"], &rendered);
        let objects = documents(&rendered);
        let found: BTreeSet<_> = objects.iter().filter_map(|object| object["kind"].as_str()).collect();
        assert_eq!(found, kinds.split(' ').collect(), "{name}");
    }
}

#[test]
#[ignore = "needs kube-apiserver and helm"]
fn an_upgrade_keeps_the_certificate_and_an_uninstall_the_packs() {
    let cluster = Cluster::start();
    let trust = || {
        let bundle =
            get(&cluster, "validatingwebhookconfiguration/fineprint")["webhooks"][0]["clientConfig"]["caBundle"].take();
        let secret = get(&cluster, "secret/fineprint-tls")["data"].take();
        assert_eq!(bundle, secret["ca.crt"]);
        secret
    };
    helm(&cluster, &["install", "--create-namespace", "fineprint"], &json!({}));
    let first = trust();
    helm(&cluster, &["upgrade", "fineprint"], &json!({"mode": "warn"}));
    assert_eq!(trust(), first);
    let mut uninstall = Command::new("helm");
    succeed(
        uninstall.env("KUBECONFIG", cluster.server.kubeconfig()).args(["uninstall", "fineprint", "-n", NAMESPACE]),
        "",
    );
    assert_eq!(get(&cluster, "validatingwebhookconfigurations")["items"], json!([]));
    assert_eq!(get(&cluster, "crd/rulepacks.fineprint.dev")["metadata"]["deletionTimestamp"], Json::Null);
}

fn bucket(group: &str, namespace: &str, location: &str) -> Json {
    let metadata = json!({"name": "logs", "namespace": namespace});
    json!({"apiVersion": format!("{group}/v1"), "kind": "Bucket", "metadata": metadata, "spec": {"location": location}})
}

fn pack(groups: &[&str], rule: &Json) -> Json {
    let targets: Vec<_> = groups.iter().map(|group| json!({"group": group, "kind": "Bucket"})).collect();
    let spec = json!({"targets": targets, "source": "the handbook", "rules": [rule]});
    json!({"apiVersion": "fineprint.dev/v1alpha1", "kind": "RulePack", "metadata": {"name": "team"}, "spec": spec})
}

#[test]
#[ignore = "needs kube-apiserver and helm"]
fn the_release_works_with_its_own_registration_and_account() {
    let cluster = Cluster::start();
    let groups @ [built_in, extra, outside] = ["storage.upbound.io", "storage.example.org", "storage.notexample.org"];
    groups.iter().for_each(|group| cluster.install_open_kinds(group, &["Bucket"]));
    cluster.kubectl(&["create", "namespace", "staging"], "");
    let values = json!({
        "registration": {"failurePolicy": "Fail", "timeoutSeconds": 30, "extraGroupSuffixes": [".example.org"]},
        "namespaceModes": {"staging": "warn"}, "packModes": {"other": "warn"}, "allowIgnore": ["allowed-values"],
        "mutate": {"fixes": true},
    });
    let release = Release::install(&cluster, values);
    let create = |object: &Json| cluster.attempt(DEVELOPER, object, None);

    let broken = pack(&groups, &json!({"path": "location", "pattern": "("}));
    eventually("a broken pack is refused", || create(&broken).says("does not compile"));
    let good = pack(&groups, &json!({"path": "location", "allowed": ["EU"]}));
    assert!(create(&good).warnings.iter().any(|warning| warning.contains(outside)), "{:?}", create(&good));
    cluster.server.apply(&stream(&[good]));
    let faulty = bucket(built_in, "default", "US");
    eventually("the pack takes effect", || create(&faulty).says("`US`"));
    eventually("the pack has a status", || get(&cluster, "rulepack/team")["status"].to_string().contains(outside));

    assert!(create(&bucket(extra, "default", "US")).says("`US`"));
    assert!(cluster.attempt(CROSSPLANE, &faulty, None).says("`US`"));
    assert_eq!(create(&bucket(built_in, "default", "eu")).body["spec"]["location"], "EU");
    assert!(
        matches!(create(&bucket(built_in, "staging", "US")), answer if answer.admitted && !answer.warnings.is_empty())
    );
    let mut silenced = faulty.clone();
    silenced["metadata"]["annotations"] = json!({"fineprint.dev/ignore": "allowed-values"});
    assert!(create(&silenced).admitted);
    assert!(!release.log().to_lowercase().contains("forbidden"), "{}", release.log());
    let account = format!("--as=system:serviceaccount:{NAMESPACE}:fineprint");
    for [verb, resource] in [["get", "secrets"], ["patch", "rulepacks"], ["patch", "crds"], ["get", "buckets"]] {
        let asked =
            cluster.server.kubectl().args(["auth", "can-i", verb, resource, &account, "-n", NAMESPACE]).output();
        // A remark follows, since this cluster lacks Crossplane's view role.
        assert!(asked.unwrap().stdout.starts_with(b"no"), "{verb} {resource}");
    }

    // With the server down and `Fail`, exactly the writes that the registration sends are refused.
    drop(release);
    assert!(create(&bucket(built_in, "default", "EU")).says("failed calling webhook"));
    for object in
        [bucket(outside, "default", "US"), bucket(built_in, NAMESPACE, "US"), bucket(built_in, "kube-system", "US")]
    {
        assert!(create(&object).admitted, "{object}");
    }
    cluster.kubectl(&["create", "configmap", "unrelated"], "");
    let mut held = faulty.clone();
    held["metadata"]["finalizers"] = json!(["example.org/hold"]);
    let stored = cluster.store(&held);
    let mut changed = stored.clone();
    changed["metadata"]["finalizers"] = json!([]);
    assert!(cluster.attempt(DEVELOPER, &changed, Some(&stored)).admitted);
    changed["metadata"] = stored["metadata"].clone();
    changed["metadata"]["labels"] = json!({"team": "shop"});
    assert!(cluster.attempt(DEVELOPER, &changed, Some(&stored)).says("failed calling webhook"));
    changed["spec"]["location"] = "ASIA".into();
    assert!(cluster.attempt(DEVELOPER, &changed, Some(&stored)).says("failed calling webhook"));
    assert!(cluster.attempt(PROVIDER, &changed, Some(&stored)).admitted);
    assert!(cluster.send(Method::PUT, &format!("{}/status", path(&stored)), DEVELOPER, &changed).admitted);
    let deleted = cluster.send(Method::DELETE, &path(&stored), DEVELOPER, &json!({}));
    assert!(deleted.admitted && cluster.attempt(DEVELOPER, &changed, Some(&deleted.body)).admitted);
}

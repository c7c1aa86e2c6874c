//! A pack's own terms, and what the operator sees of them.

use serde_json::Value;

use crate::reviews::*;

fn sizes(terms: &str) -> Value {
    with(pack("sizes", "[{path: size, range: {max: 1}}]"), &format!("spec: {terms}"))
}

fn widget_in(namespace: &str) -> Value {
    create(&with(widget("size: 2"), &format!("metadata: {{namespace: {namespace}}}")))
}

#[test]
fn the_operators_word_comes_before_the_packs() {
    for (own, flags, expected) in [
        ("warn", "", "warning spec.size"),
        ("enforce", "--mode warn", "error spec.size"),
        ("warn", "--pack-mode siz*=enforce", "error spec.size"),
        ("enforce", "--namespace-mode team-*=warn", "warning spec.size"),
        ("enforce", "--namespace-mode lab-*=warn", "error spec.size"),
    ] {
        let webhook = serve_packs(&[sizes(&format!("{{mode: {own}}}"))], flags);
        assert_eq!(verdict(&webhook, &widget_in("team-a")), expected, "{own} {flags}");
    }
    let refused = command("--namespace-mode team-.+=warn").output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("means nothing in a pattern"));
}

#[test]
fn metrics_and_logs_tell_what_became_of_each_finding() {
    let terms = "{exceptions: [{namespaces: [lab], reason: a trial}]}";
    let webhook = serve_packs(&[sizes(terms)], "--namespace-mode staging=warn --allow-ignore range");
    let ignoring =
        with(widget_in("shop"), "request: {object: {metadata: {annotations: {fineprint.dev/ignore: range}}}}");
    for (review, fate, expected) in [
        (widget_in("shop"), "denied", "error spec.size"),
        (widget_in("staging"), "would-deny", "warning spec.size"),
        (widget_in("lab"), "excepted", ""),
        (ignoring, "ignored", ""),
    ] {
        assert_eq!(verdict(&webhook, &review), expected);
        let series = format!(r#"fineprint_pack_findings_total{{pack="sizes",outcome="{fate}"}}"#);
        assert_eq!(webhook.metric(&series), 1.0, "{fate}");
        let is_logged = || webhook.log().iter().any(|line| line[fate.replace('-', "_")] == "sizes/range").then_some(());
        fineprint_testkit::eventually(fate, is_logged);
    }
}

#[test]
fn a_rule_on_metadata_holds_when_only_metadata_changes() {
    let rules = "[{path: $.metadata.labels.team, required: true}, {path: size, range: {max: 1}}]";
    let webhook = serve_packs(&[pack("team", rules)], "");
    let old = with(widget("size: 2"), "metadata: {labels: {team: a, tier: b}, finalizers: [a]}");
    let changed = |patch| update(&old, &with(old.clone(), patch));
    assert!(verdict(&webhook, &changed("metadata: {labels: {team: null}}")).starts_with("error metadata.labels"));
    assert_eq!(verdict(&webhook, &changed("metadata: {labels: {tier: null}}")), "");
    assert_eq!(verdict(&webhook, &changed("metadata: {finalizers: null}")), "");
    assert_eq!(verdict(&webhook, &by(PROVIDER, changed("metadata: {labels: {team: null}}"))), "");
}

#[test]
fn a_packs_defaults_are_added_to_what_is_created() {
    let webhook = serve_packs(&[sizes("{defaults: [{path: tags.env, value: dev}]}")], "--mutate defaults");
    let is_patched = |review: &Value| ask(&webhook, "/mutate", review)["patch"].is_string();
    assert!(is_patched(&create(&widget("size: 1"))));
    assert!(!is_patched(&create(&widget("tags: {env: prod}"))));
    assert!(!is_patched(&update(&widget("size: 0"), &widget("size: 1"))));
}

#[test]
fn the_manifest_of_an_object_goes_round_no_rule() {
    let webhook = serve_packs(&[sizes("{}")], "");
    let wrapped = |manifest: &Value| {
        let head = "apiVersion: kubernetes.crossplane.io/v1alpha2, kind: Object, metadata: {name: a}";
        verdict(&webhook, &create(&yaml(&format!("{{{head}, spec: {{forProvider: {{manifest: {manifest}}}}}}}"))))
    };
    assert_eq!(wrapped(&widget("size: 1")), "");
    assert_eq!(wrapped(&widget("size: 2")), "error manifest.spec.size");
    let service = yaml("{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80800}]}}");
    assert_eq!(wrapped(&service), "error manifest.spec.ports[0].port");
}

#[test]
fn a_default_of_the_wrong_type_is_not_added() {
    let is_patched = |value: &str| {
        let mut pack = sizes(&format!("{{defaults: [{{path: tags.cost, value: {value}}}]}}"));
        pack["spec"]["targets"] = yaml("[{group: 'sqs.aws.*', kind: Queue}]");
        let queue =
            yaml("{apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, metadata: {name: a}, spec: {forProvider: {}}}");
        ask(&serve_packs(&[pack], "--mutate defaults"), "/mutate", &create(&queue))["patch"].is_string()
    };
    assert!(is_patched("'12'") && !is_patched("12"));
}

#[test]
fn a_misspelt_kind_in_a_composition_is_as_sure_as_in_a_file() {
    let base = "{name: a, base: {apiVersion: s3.aws.upbound.io/v1beta1, kind: BucketPolcy}}";
    let head = "apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: a}";
    let spec = format!("{{compositeTypeRef: {{apiVersion: example.org/v1, kind: Jobs}}, resources: [{base}]}}");
    let verdict = verdict(&serve_packs(&[sizes("{}")], ""), &create(&yaml(&format!("{{{head}, spec: {spec}}}"))));
    assert!(verdict.starts_with("error "), "{verdict}");
}

use serde_json::json;

use crate::reviews::*;

#[test]
fn a_denial_names_every_fault_in_its_message_and_in_its_causes() {
    let response = ask(&serve(""), "/validate", &create(&cloudstack("{context: planet, tags: [env=prod]}")));
    let status = &response["status"];
    assert_eq!(
        (&response["allowed"], &status["code"], &status["reason"]),
        (&json!(false), &json!(422), &json!("Invalid"))
    );
    assert_eq!(
        (&status["details"]["kind"], &status["details"]["name"]),
        (&json!("ApacheCloudstack"), &json!("sample"))
    );
    let causes = status["details"]["causes"].as_array().unwrap();
    assert_eq!(causes.len(), 2);
    for cause in causes {
        let line = format!("{}: {}", cause["field"].as_str().unwrap(), cause["message"].as_str().unwrap());
        assert!(status["message"].as_str().unwrap().contains(&line), "{status}");
    }
    assert!(status["message"].as_str().unwrap().contains("write `env:prod`"), "{status}");
    assert!(response.get("patch").is_none());
}

#[test]
fn a_field_table_denies_nothing_and_a_placeholder_is_text() {
    let webhook = serve("");
    assert_eq!(verdict(&webhook, &create(&cloudstack("{descripton: new, skipCompletion: [1]}"))), "");
    assert_eq!(verdict(&webhook, &create(&cloudstack("{context: '${CONTEXT}'}"))), "error context");
    assert_eq!(verdict(&webhook, &create(&widget("{any: thing}"))), "");
    assert_eq!(verdict(&serve("--no-builtin-rules"), &create(&cloudstack("{context: planet}"))), "");
}

#[test]
fn upkeep_is_never_denied() {
    let webhook = serve("");
    let (good, bad) = (existing(cloudstack("{}")), existing(cloudstack("{context: planet}")));
    let faulty = update(&good, &bad);
    assert_eq!(verdict(&webhook, &faulty), "error context");
    let going =
        |object: &serde_json::Value| with(object.clone(), "metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}");
    for review in [
        with(faulty.clone(), "request: {subResource: status}"),
        with(update(&bad, &bad), "request: {operation: DELETE, object: null, name: null}"),
        update(&going(&good), &going(&bad)),
        update(&bad, &with(bad.clone(), "metadata: {finalizers: [example.org/wait]}")),
        by(PROVIDER, faulty.clone()),
        by("system:serviceaccount:crossplane-system:acme-provider-gcp-0a1b", faulty.clone()),
    ] {
        assert_eq!(verdict(&webhook, &review), "", "{review}");
    }
}

#[test]
fn only_the_whole_authenticated_name_exempts() {
    let faulty = create(&cloudstack("{context: planet}"));
    let webhook = serve("");
    for review in [
        by("system:serviceaccount:crossplane-system:crossplane", faulty.clone()),
        by("system:serviceaccount:default:provider-palette", faulty.clone()),
        by(&format!("oidc:{PROVIDER}"), faulty.clone()),
        with(faulty.clone(), "request: {options: {fieldManager: managed.crossplane.io/api-simple-reference-resolver}}"),
        with(faulty.clone(), "request: {object: {metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}}}"),
    ] {
        assert_eq!(verdict(&webhook, &review), "error context", "{review}");
    }
    let webhook = serve("--exempt-user backup|restore");
    let verdicts = ["restore", "backups", PROVIDER].map(|user| verdict(&webhook, &by(user, faulty.clone())));
    assert_eq!(verdicts, ["", "error context", "error context"]);
}

#[test]
fn an_update_is_denied_only_for_its_new_faults() {
    let (webhook, old) = (serve(""), cloudstack("{tags: [a]}"));
    assert_eq!(verdict(&webhook, &update(&old, &cloudstack("{tags: ['b:c', a]}"))), "warning tags[1]");
    assert_eq!(verdict(&webhook, &update(&old, &cloudstack("{tags: [b, a]}"))), "error tags[0], warning tags[1]");
}

#[test]
fn a_field_is_immutable_once_the_resource_exists() {
    let (webhook, renamed) = (serve(""), cloudstack("{name: other}"));
    let from = |patch| verdict(&webhook, &update(&with(cloudstack("{}"), patch), &renamed));
    assert_eq!(from("metadata: {annotations: {crossplane.io/external-name: edge}}"), "");
    assert_eq!(from("status: {conditions: [{type: Ready, status: 'False'}]}"), "");
    assert_eq!(from("status: {conditions: [{type: Ready, status: 'True'}]}"), "error name");
    assert_eq!(from("status: {atProvider: {id: id-1}}"), "error name");
}

#[test]
fn a_kind_without_a_spec_is_judged_when_its_content_changes() {
    let webhook = serve_packs(&[pack("data", "[{path: $.data.colour, allowed: [red]}]")], "");
    let [red, blue] = ["red", "blue"].map(|it| with(widget("{}"), &format!("{{spec: null, data: {{colour: {it}}}}}")));
    assert_eq!(verdict(&webhook, &update(&red, &blue)), "error data.colour");
    assert_eq!(verdict(&webhook, &update(&blue, &with(blue.clone(), "metadata: {labels: {a: b}}"))), "");
}

#[test]
fn modes_apply_by_pack_and_by_namespace() {
    let packs = [pack("new", "[{path: a, required: true}]"), pack("old", "[{path: b, required: true}]")];
    let in_namespace = |name: &str| create(&with(widget("{}"), &format!("metadata: {{namespace: {name}}}")));
    for (flags, in_staging, elsewhere) in [
        ("--mode warn", "warning spec.a, warning spec.b", "warning spec.a, warning spec.b"),
        ("--mode warn --pack-mode old=enforce", "error spec.b, warning spec.a", "error spec.b, warning spec.a"),
        ("--namespace-mode staging=warn", "warning spec.a, warning spec.b", "error spec.a, error spec.b"),
        (
            "--mode warn --namespace-mode staging=enforce --pack-mode new=warn",
            "error spec.b, warning spec.a",
            "warning spec.a, warning spec.b",
        ),
    ] {
        let webhook = serve_packs(&packs, flags);
        assert_eq!(
            ["staging", "other"].map(|it| verdict(&webhook, &in_namespace(it))),
            [in_staging, elsewhere],
            "{flags}"
        );
    }
}

#[test]
fn a_pack_that_warns_does_not_hide_one_that_denies_the_same_fault() {
    let packs = ["first", "second"].map(|name| pack(name, "[{path: a, required: true}]"));
    assert_eq!(verdict(&serve_packs(&packs, "--pack-mode first=warn"), &create(&widget("{}"))), "error spec.a");
}

#[test]
fn the_annotation_silences_only_what_the_operator_allows() {
    let annotation = "metadata: {annotations: {fineprint.dev/ignore: 'key-value-tag, allowed-values'}}";
    let review = create(&with(cloudstack("{context: planet, tags: [a]}"), annotation));
    assert_eq!(verdict(&serve("--allow-ignore key-value-tag"), &review), "error context");
    assert_eq!(verdict(&serve("--allow-ignore *"), &review), "");
    assert_eq!(verdict(&serve("--allow-ignore *"), &create(&cloudstack("{tags: [a]}"))), "error tags[0]");
    let response = ask(&serve(""), "/validate", &review);
    assert_eq!(response["status"]["message"].as_str().unwrap().matches("does not let the annotation").count(), 2);
}

#[test]
fn a_misspelt_rule_to_allow_is_logged() {
    let webhook = serve("--allow-ignore key-value-tags");
    let line = fineprint_testkit::eventually("the log's second line", || webhook.log().into_iter().nth(1));
    assert!(line.to_string().contains("did you mean `key-value-tag`?"), "{line}");
}

#[test]
fn warnings_fit_what_an_api_server_passes_on() {
    let tags: Vec<_> = (0..200).map(|number| format!("{number}\n\t{}", "é".repeat(300))).collect();
    let response = ask(&serve("--mode warn"), "/validate", &create(&cloudstack(&json!({"tags": tags}).to_string())));
    let warnings = warnings(&response);
    assert!(warnings.iter().all(|it| it.chars().count() <= 256 && !it.contains(char::is_control)), "{warnings:?}");
    assert!(warnings.iter().map(|it| it.chars().count()).sum::<usize>() <= 4096);
    assert_eq!(warnings.last().unwrap(), &format!("and {} more warnings from fineprint", 200 - (warnings.len() - 1)));
}

#[test]
fn a_secret_reaches_no_reply_and_no_value_reaches_the_log() {
    let rules = "[{path: password, pattern: ^x$}, {path: password, immutable: true}, {path: colour, allowed: [red]}]";
    let webhook = serve_packs(&[pack("secrets", rules)], "");
    let review = update(&existing(widget("{password: hunter1}")), &widget("{password: hunter2, colour: mauve}"));
    let response = ask(&webhook, "/validate", &review);
    assert_eq!(response["status"]["details"]["causes"].as_array().unwrap().len(), 3);
    assert!(!response.to_string().contains("hunter"), "{response}");
    let line = webhook.log().pop().unwrap();
    assert_eq!((&line["outcome"], &line["user"]), (&json!("denied"), &json!("developer")));
    assert!(!line.to_string().contains("hunter") && !line.to_string().contains("mauve"), "{line}");
}

#[test]
fn an_update_is_judged_by_what_the_cloud_has() {
    let webhook = serve("");
    let group = |name: &str, location: &str| {
        json!({
            "apiVersion": "azure.m.upbound.io/v1beta1", "kind": "ResourceGroup",
            "metadata": {"name": "a", "annotations": {"crossplane.io/external-name": name}},
            "spec": {"forProvider": {"location": location}},
            "status": {"atProvider": {"id": "a", "location": "westeurope"}},
        })
    };
    let change = |old, new| verdict(&webhook, &update(&old, &new));
    assert_eq!(change(group("a", "westeurope"), group("a", "northeurope")), "error location");
    assert_eq!(change(group("a", "northeurope"), group("a", "West Europe")), "");
    assert!(change(group("a", "westeurope"), group("b", "westeurope")).starts_with("warning metadata.annotations"));
    let observed = with(group("a", "any"), "spec: {managementPolicies: [Observe]}");
    assert_eq!(change(observed, group("a", "westeurope")), "");
}

#[test]
fn text_that_upjet_evaluates_is_not_judged() {
    let (webhook, head) = (serve(""), "{apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Policy, metadata: {name: a}}");
    let policy = |text| create(&with(yaml(head), &format!("spec: {{forProvider: {{policy: '{text}'}}}}")));
    assert_eq!(verdict(&webhook, &policy("${jsonencode({a = 1})}")), "");
    assert_eq!(verdict(&webhook, &policy("${POLICY}")), "error policy");
}

//! Any bytes as a review: the answer is a 400 or a reply that an API server takes, and a patch applies once.
#![no_main]

use std::sync::LazyLock;

use base64::Engine;
use fineprint_core::admission::{Mutations, Policy};
use fineprint_webhook::fuzzing::Handler;
use fineprint_webhook::{PROVIDER_ACCOUNTS, Settings};
use serde_json::Value as Json;

static HANDLER: LazyLock<Handler> = LazyLock::new(|| {
    let settings = Settings {
        doubts: Vec::new(),
        listen: ([127, 0, 0, 1], 0).into(),
        certificate: Default::default(),
        key: Default::default(),
        cluster: false,
        reads_namespaces: false,
        policy: Policy { registered_groups: vec![".crossplane.io".to_owned()], ..Policy::default() },
        exempt_users: vec![PROVIDER_ACCOUNTS.parse().unwrap()],
        mutations: Mutations { defaults: true, fixes: true },
        shutdown_delay: Default::default(),
    };
    Handler::new(settings, Box::new(fineprint_fuzz::store()))
});

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let (verdict, mutation) = (response(HANDLER.validate(body)), response(HANDLER.mutate(body)));
    let (Some(verdict), Some(mutation)) = (verdict, mutation) else { return };
    // The handler passes over the parts that it does not need, which may be too deep for this parser.
    let Ok(mut review) = serde_json::from_slice::<Json>(body) else { return };
    let Some(request) = review.get_mut("request").filter(|request| request.is_object()) else { return };
    assert!(verdict["uid"] == request["uid"] && mutation["uid"] == request["uid"]);
    assert!(verdict["patch"].is_null() && mutation["allowed"] == true);
    assert!(verdict["allowed"] == true || request["operation"] == "CREATE" || request["operation"] == "UPDATE");
    let Some(patch) = mutation["patch"].as_str() else { return };
    let patch = base64::prelude::BASE64_STANDARD.decode(patch).unwrap();
    json_patch::patch(&mut request["object"], &serde_json::from_slice::<json_patch::Patch>(&patch).unwrap()).unwrap();
    let again = response(HANDLER.mutate(review.to_string().as_bytes())).unwrap();
    assert!(again["patch"].is_null(), "a second call patches again: {again}");
});

fn response(answer: Result<String, u16>) -> Option<Json> {
    let mut reply: Json = serde_json::from_str(&answer.map_err(|status| assert_eq!(status, 400)).ok()?).unwrap();
    assert!(reply["apiVersion"] == "admission.k8s.io/v1" && reply["kind"] == "AdmissionReview");
    let response = reply["response"].take();
    assert_eq!(response["allowed"].as_bool(), Some(response["status"].is_null()));
    assert_eq!(response["patch"].is_string(), response["patchType"] == "JSONPatch");
    let warnings: Vec<_> = response["warnings"].as_array().into_iter().flatten().filter_map(Json::as_str).collect();
    assert!(warnings.iter().all(|it| it.chars().count() <= 256 && !it.contains(char::is_control)), "{warnings:?}");
    assert!(warnings.concat().chars().count() <= 4096);
    Some(response)
}

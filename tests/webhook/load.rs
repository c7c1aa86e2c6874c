//! The release build in `FINEPRINT` under load: no review fails, and memory stays within its limit.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_store::files::{self, Ignored};
use fineprint_testkit::Webhook;
use serde_json::{Value, json};

use crate::traffic::{Sample, Traffic, WARM_UP, memory_mib, variable};

const REVIEWS: usize = 100_000;
const MAX_MIB: f64 = 40.0;
const MAX_GROWTH_MIB: f64 = 2.0;

#[test]
#[ignore = "needs a release build and the shared folder"]
fn no_review_fails_across_a_change_of_certificate() {
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let samples = Sample::all();
    let traffic =
        Traffic { address: webhook.address, route: "/validate", authority: &webhook.authority, samples: &samples };
    traffic.send(WARM_UP, &|_| {});
    let early_mib = Mutex::new(0.0);
    let answers = traffic.send(REVIEWS, &|number| match number {
        _ if number == REVIEWS / 4 => *early_mib.lock().unwrap() = memory_mib(webhook.id(), "VmRSS"),
        _ if number == REVIEWS / 2 => webhook.mount(webhook.authority.issue()),
        _ => {}
    });
    let growth = memory_mib(webhook.id(), "VmRSS") - early_mib.into_inner().unwrap();
    let peak = memory_mib(webhook.id(), "VmHWM");
    println!("{REVIEWS} reviews: {peak:.1} MiB at the peak, {growth:.2} MiB of growth over the last three quarters");
    assert_eq!((answers.failures, answers.certificates), (0, 2), "failed reviews, and certificates served");
    assert!(peak < MAX_MIB && growth <= MAX_GROWTH_MIB);
}

/// Each of the providers' examples, and a bare object of each kind that a built-in pack names.
#[test]
#[ignore = "needs a release build and the providers' examples"]
fn memory_does_not_grow_with_the_number_of_kinds() {
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let (mut connection, mut reviews, mut kinds) = (webhook.connect(), 0, HashSet::new());
    let mut create = |object: Value| {
        let Some((group, version)) = object["apiVersion"].as_str().and_then(|it| it.split_once('/')) else { return };
        let Some(kind) = object["kind"].as_str() else { return };
        let kind = json!({"group": group, "version": version, "kind": kind});
        let request = json!({"uid": "1", "kind": kind, "operation": "CREATE", "object": object});
        let review = json!({"apiVersion": "admission.k8s.io/v1", "request": request});
        assert_eq!(connection.post("/validate", review.to_string().as_bytes()).unwrap().status, 200);
        reviews += 1;
    };
    for provider in std::fs::read_dir(variable("FINEPRINT_UPSTREAM")).unwrap() {
        for_each_document(&provider.unwrap().path().join("examples"), |example| create(example.to_json()));
    }
    for_each_document(&Path::new(env!("CARGO_MANIFEST_DIR")).join("rules"), |pack| {
        let targets = pack.at(&["spec", "targets"]).map_or(&[][..], Node::items);
        for (group, kind) in targets.iter().filter_map(|target| target.text("group").zip(target.text("kind"))) {
            create(json!({"apiVersion": format!("{group}/v1beta1"), "kind": kind, "spec": {"forProvider": {}}}));
            kinds.insert(format!("{kind}.{group}"));
        }
    });
    let peak = memory_mib(webhook.id(), "VmHWM");
    println!("peak memory after {reviews} reviews of all {} built-in kinds: {peak:.1} MiB", kinds.len());
    assert!(!kinds.is_empty() && reviews > kinds.len() && peak < MAX_MIB);
}

fn for_each_document(folder: &Path, mut visit: impl FnMut(&Node<'_>)) {
    for file in files::find(folder, Ignored::Included).files {
        let (text, arena) = (files::read_text(&file).unwrap(), Arena::new());
        let documents = split(&text).into_iter().filter_map(|chunk| parse(&text, chunk, Dialect::Yaml11, &arena).ok());
        documents.for_each(|document| visit(&document.root));
    }
}

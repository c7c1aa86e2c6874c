//! The release build in `FINEPRINT` under load: no review fails, and memory stays within its limit.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_store::files::{self, Ignored};
use fineprint_testkit::Webhook;
use serde_json::{Value, json};

use crate::reviews::cloudstack;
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
fn memory_stays_within_its_limit_with_every_kind() {
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let (mut connection, mut reviews, mut kinds) = (webhook.connect(), 0, HashSet::new());
    let mut create = |object: Value| {
        let Some(review) = creation(&object) else { return };
        assert_eq!(connection.post("/validate", &review).unwrap().status, 200);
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
    // The rest is pages of the program's file, which the kernel can drop.
    let [peak, own] = ["VmHWM", "RssAnon"].map(|figure| memory_mib(webhook.id(), figure));
    println!(
        "after {reviews} reviews of all {} built-in kinds: {own:.1} MiB of its own, {peak:.1} in all",
        kinds.len()
    );
    assert!(!kinds.is_empty() && reviews > kinds.len() && own < MAX_MIB);
}

#[test]
#[ignore = "needs a release build and the providers' examples"]
fn every_example_that_passes_a_check_is_admitted() {
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let (mut connection, mut admitted, mut denied) = (webhook.connect(), 0, Vec::new());
    let upstream = std::fs::read_dir(variable("FINEPRINT_UPSTREAM")).unwrap();
    for folder in upstream.map(|it| it.unwrap().path().join("examples")).filter(|folder| folder.is_dir()) {
        let output =
            Command::new(variable("FINEPRINT")).args(["check", "--format=json"]).arg(&folder).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let errors = report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] == "error");
        let failed: HashSet<_> = errors.map(|it| Path::new(it["file"].as_str().unwrap())).collect();
        for file in files::find(&folder, Ignored::Included).files.iter().filter(|it| !failed.contains(it.as_path())) {
            for_each_document(file, |example| {
                let Some(review) = creation(&example.to_json()) else { return };
                let reply = connection.post("/validate", &review).unwrap().json();
                let causes = reply["response"]["status"]["details"]["causes"].as_array().into_iter().flatten();
                let real: Vec<_> = causes.filter(|cause| !is_on_placeholder(cause, example)).collect();
                admitted += usize::from(reply["response"]["allowed"] == true);
                denied.extend(real.iter().map(|cause| format!("{}: {}", file.display(), cause["message"])));
            });
        }
    }
    println!("{admitted} examples are admitted");
    assert!(admitted > 0 && denied.is_empty(), "{denied:#?}");
}

/// A cluster takes a placeholder for text. Text that upjet evaluates is none.
fn is_on_placeholder(cause: &Value, example: &Node<'_>) -> bool {
    let pointer = format!("/{}", cause["field"].as_str().unwrap().replace(['.', '['], "/").replace(']', ""));
    let value = example.to_json().pointer(&pointer).unwrap_or(&cause["message"]).to_string();
    let placeholder =
        regex::Regex::new(r"\$\{[\w.:-]+[^\w.:(-]|\$[A-Z]|\{\{|<[\w -]+>|[A-Z]_(ID|NAME|ARN)\b|(?i:placeholder)");
    placeholder.unwrap().is_match(&value)
}

#[test]
#[ignore = "needs a release build"]
fn many_faults_at_once_stay_within_the_memory_limit() {
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).args(["serve", "--mutate=fixes"]));
    let tags: Vec<_> = (0..31_000).map(|number| format!("tag={number}")).collect();
    let review = creation(&cloudstack(&format!("{{tags: [{}]}}", tags.join(", ")))).unwrap();
    for (route, allowed) in [("/validate", false), ("/mutate", true)] {
        let ask = || assert_eq!(webhook.connect().post(route, &review).unwrap().json()["response"]["allowed"], allowed);
        std::thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(ask))));
    }
    let peak = memory_mib(webhook.id(), "VmHWM");
    println!("peak memory after eight reviews with {} faults each: {peak:.1} MiB", tags.len());
    assert!(peak < 128.0);
}

fn creation(object: &Value) -> Option<Vec<u8>> {
    let (group, version) = object["apiVersion"].as_str()?.split_once('/')?;
    let kind = json!({"group": group, "version": version, "kind": object["kind"].as_str()?});
    let request = json!({"uid": "1", "kind": kind, "operation": "CREATE", "object": object});
    Some(json!({"apiVersion": "admission.k8s.io/v1", "request": request}).to_string().into_bytes())
}

fn for_each_document(folder: &Path, mut visit: impl FnMut(&Node<'_>)) {
    for file in files::find(folder, Ignored::Included).files {
        let (text, arena) = (files::read_text(&file).unwrap(), Arena::new());
        let documents = split(&text).into_iter().filter_map(|chunk| parse(&text, chunk, Dialect::Yaml11, &arena).ok());
        documents.for_each(|document| visit(&document.root));
    }
}

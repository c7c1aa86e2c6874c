//! The webhook beside Open Policy Agent, on loopback over TLS. It fails if a target is missed.
//!
//! It needs Linux, `opa` on `PATH`, the release binary in `FINEPRINT`, the shared folder in `FINEPRINT_SHARED` and the
//! providers' examples below `FINEPRINT_UPSTREAM`.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark reports, and stops at any fault")]

use std::collections::HashSet;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_store::files::{self, Ignored};
use fineprint_testkit::{Authority, Webhook, closed_address, eventually};
use serde_json::{Value, json};

const REVIEWS: usize = 100_000;
/// Fewer, as only its time for each is wanted. Half come before fineprint's turn and half after.
const BASELINE_REVIEWS: usize = 20_000;
const WARM_UP: usize = 2_000;
const CONNECTIONS: usize = 64;
/// Connections are renewed, so that there are handshakes on both sides of the certificate's change.
const REVIEWS_PER_CONNECTION: usize = 250;
/// Reviews that both servers must judge, and whether they are allowed.
const MIX: [(&str, bool); 4] = [
    ("create", true),
    ("create-two-cloud-configs", false),
    ("update-server-side-apply", true),
    ("update-rename", false),
];

const MAX_CPU_RATIO: f64 = 0.25;
const MAX_MIB: f64 = 40.0;
const MAX_GROWTH_MIB: f64 = 2.0;

fn main() {
    meet_every_kind();
    race_opa();
}

/// Each of the providers' examples, and a bare object of each kind that a built-in pack names.
fn meet_every_kind() {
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
    assert!(!kinds.is_empty() && reviews > kinds.len() && peak < MAX_MIB, "a target is missed");
}

fn for_each_document(folder: &Path, mut visit: impl FnMut(&Node<'_>)) {
    for file in files::find(folder, Ignored::Included).files {
        let (text, arena) = (files::read_text(&file).unwrap(), Arena::new());
        let documents = split(&text).into_iter().filter_map(|chunk| parse(&text, chunk, Dialect::Yaml11, &arena).ok());
        documents.for_each(|document| visit(&document.root));
    }
}

fn race_opa() {
    let shared = variable("FINEPRINT_SHARED");
    let samples = MIX.map(|(name, allowed)| Sample::read(&shared.join(format!("reviews/{name}.json")), allowed));
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let scratch = tempfile::tempdir().unwrap();
    let opa = Opa::start(&webhook.authority, &shared.join("bench/baseline.rego"), scratch.path());
    let load = |address, route, id| Load { address, route, id, authority: &webhook.authority, samples: &samples };
    let (ours, theirs) = (load(webhook.address, "/validate", webhook.id()), load(opa.address, "/", opa.child.id()));
    ours.run(WARM_UP, &|_| {});
    theirs.run(WARM_UP, &|_| {});

    let before = theirs.run(BASELINE_REVIEWS / 2, &|_| {});
    let early_mib = Mutex::new(0.0);
    let run = ours.run(REVIEWS, &|number| match number {
        _ if number == REVIEWS / 4 => *early_mib.lock().unwrap() = memory_mib(ours.id, "VmRSS"),
        _ if number == REVIEWS / 2 => webhook.mount(webhook.authority.issue()),
        _ => {}
    });
    let (growth, peak) = (memory_mib(ours.id, "VmRSS") - early_mib.into_inner().unwrap(), memory_mib(ours.id, "VmHWM"));
    let after = theirs.run(BASELINE_REVIEWS / 2, &|_| {});

    let our_time = run.cpu_seconds * 1e6 / REVIEWS as f64;
    let their_time = (before.cpu_seconds + after.cpu_seconds) * 1e6 / BASELINE_REVIEWS as f64;
    let ratio = our_time / their_time;
    println!("fineprint: {REVIEWS} reviews, {} failed, {} certificates seen", run.failures, run.certificates);
    println!("CPU a review: fineprint {our_time:.0} µs, OPA {their_time:.0} µs, ratio {ratio:.3}");
    println!("peak memory: fineprint {peak:.1} MiB, OPA {:.1} MiB", memory_mib(theirs.id, "VmHWM"));
    println!("growth over the last three quarters: {growth:.2} MiB");
    assert_eq!((run.failures, before.failures + after.failures), (0, 0), "reviews failed: ours, OPA's");
    assert_eq!(run.certificates, 2, "the new certificate was not served during the run");
    assert!(ratio <= MAX_CPU_RATIO && peak < MAX_MIB && growth <= MAX_GROWTH_MIB, "a target is missed");
}

struct Sample {
    body: Vec<u8>,
    /// What a right answer holds.
    marks: [String; 2],
}

impl Sample {
    fn read(file: &Path, allowed: bool) -> Self {
        let body = std::fs::read(file).unwrap();
        let uid = serde_json::from_slice::<Value>(&body).unwrap()["request"]["uid"].take();
        Self { body, marks: [format!("\"uid\":{uid}"), format!("\"allowed\":{allowed}")] }
    }
}

struct Load<'l> {
    address: SocketAddr,
    route: &'l str,
    /// The server's process.
    id: u32,
    authority: &'l Authority,
    samples: &'l [Sample],
}

struct Run {
    cpu_seconds: f64,
    failures: usize,
    certificates: usize,
}

impl Load<'_> {
    /// `before` is told each review's number. A review that gets an error or a wrong verdict is not tried again.
    fn run(&self, reviews: usize, before: &(dyn Fn(usize) + Sync)) -> Run {
        let (next, answered, certificates) = (AtomicUsize::new(0), AtomicUsize::new(0), Mutex::new(HashSet::new()));
        let numbers = || std::iter::from_fn(|| Some(next.fetch_add(1, Ordering::Relaxed)).filter(|it| *it < reviews));
        let client = || {
            while next.load(Ordering::Relaxed) < reviews {
                let mut connection = self.authority.connect(self.address).unwrap();
                certificates.lock().unwrap().insert(connection.certificate());
                for number in numbers().take(REVIEWS_PER_CONNECTION) {
                    before(number);
                    let Sample { body, marks } = &self.samples[number % self.samples.len()];
                    let answer = connection.post(self.route, body);
                    let is_right =
                        answer.is_ok_and(|it| it.status == 200 && marks.iter().all(|mark| it.body.contains(mark)));
                    answered.fetch_add(is_right.into(), Ordering::Relaxed);
                }
            }
        };
        let start = cpu_seconds(self.id);
        std::thread::scope(|threads| (0..CONNECTIONS).for_each(|_| drop(threads.spawn(client))));
        Run {
            cpu_seconds: cpu_seconds(self.id) - start,
            failures: reviews - answered.into_inner(),
            certificates: certificates.into_inner().unwrap().len(),
        }
    }
}

struct Opa {
    child: Child,
    address: SocketAddr,
}

impl Opa {
    fn start(authority: &Authority, policy: &Path, scratch: &Path) -> Self {
        let (address, (certificate, key)) = (closed_address().to_string(), authority.issue());
        std::fs::write(scratch.join("tls.crt"), certificate).unwrap();
        std::fs::write(scratch.join("tls.key"), key).unwrap();
        let flags = "run --server --skip-version-check --log-level=error --tls-cert-file=tls.crt --tls-private-key-file=tls.key";
        let mut command = Command::new("opa");
        command
            .args(flags.split(' '))
            .args(["--addr", &address])
            .arg(policy)
            .current_dir(scratch)
            .stdout(Stdio::null());
        let opa = Self { child: command.spawn().expect("opa is on PATH"), address: address.parse().unwrap() };
        eventually("OPA to listen", || authority.connect(opa.address).ok());
        opa
    }
}

impl Drop for Opa {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn variable(name: &str) -> PathBuf {
    std::path::absolute(std::env::var_os(name).unwrap_or_else(|| panic!("{name} must be set"))).unwrap()
}

/// User and system time of all threads, which Linux reports in hundredths of a second.
fn cpu_seconds(id: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

fn memory_mib(id: u32, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

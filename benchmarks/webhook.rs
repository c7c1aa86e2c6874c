//! The webhook beside Open Policy Agent, on loopback over TLS. It reports, and fails only on a wrong answer.
//!
//! It needs Linux, `opa` on `PATH`, the release binary in `FINEPRINT` and the shared folder in `FINEPRINT_SHARED`.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark reports, and stops at any fault")]

#[path = "../tests/webhook/traffic.rs"]
#[allow(dead_code, reason = "no certificate changes here")]
mod traffic;

use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use fineprint_testkit::{Authority, Webhook, closed_address, eventually};

use self::traffic::{Sample, Traffic, WARM_UP, memory_mib, variable};

const REVIEWS: usize = 1_000_000;
/// OPA gets these once before fineprint's turn and once after.
const BASELINE_REVIEWS: usize = 10_000;

fn main() {
    let samples = Sample::all();
    let webhook = Webhook::start(Command::new(variable("FINEPRINT")).arg("serve"));
    let scratch = tempfile::tempdir().unwrap();
    let opa = Opa::start(&webhook.authority, &variable("FINEPRINT_SHARED").join("bench/baseline.rego"), scratch.path());
    let microseconds_each = |address, route, id, reviews| {
        let traffic = Traffic { address, route, authority: &webhook.authority, samples: &samples };
        traffic.send(WARM_UP, &|_| {});
        let start = cpu_seconds(id);
        assert_eq!(traffic.send(reviews, &|_| {}).failures, 0, "reviews failed at {route}");
        (cpu_seconds(id) - start) * 1e6 / reviews as f64
    };
    let before = microseconds_each(opa.address, "/", opa.child.id(), BASELINE_REVIEWS);
    microseconds_each(webhook.address, "/validate", webhook.id(), REVIEWS / 10);
    let early_mib = memory_mib(webhook.id(), "VmRSS");
    let ours = microseconds_each(webhook.address, "/validate", webhook.id(), REVIEWS);
    println!("{REVIEWS} reviews: {:.2} MiB of growth", memory_mib(webhook.id(), "VmRSS") - early_mib);
    let theirs = before.midpoint(microseconds_each(opa.address, "/", opa.child.id(), BASELINE_REVIEWS));
    println!("CPU a review: fineprint {ours:.0} µs, OPA {theirs:.0} µs, ratio {:.3}", ours / theirs);
    let [ours, theirs] = [webhook.id(), opa.child.id()].map(|id| memory_mib(id, "VmHWM"));
    println!("peak memory: fineprint {ours:.1} MiB, OPA {theirs:.1} MiB");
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

/// User and system time of all threads, which Linux reports in hundredths of a second.
fn cpu_seconds(id: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

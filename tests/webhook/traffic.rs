//! Many reviews on many connections, and what they cost a server. It needs Linux.

use std::collections::HashSet;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use fineprint_testkit::Authority;
use serde_json::Value;

pub(crate) const WARM_UP: usize = 2_000;
const CONNECTIONS: usize = 64;
/// Connections are renewed, so that there are handshakes on both sides of the certificate's change.
const REVIEWS_PER_CONNECTION: usize = 250;
/// Reviews that a server must judge, and whether they are allowed.
const MIX: [(&str, bool); 4] = [
    ("create", true),
    ("create-two-cloud-configs", false),
    ("update-server-side-apply", true),
    ("update-rename", false),
];

pub(crate) struct Sample {
    body: Vec<u8>,
    /// What a right answer holds.
    marks: [String; 2],
}

impl Sample {
    /// The mix, from the shared folder.
    pub(crate) fn all() -> [Self; 4] {
        let folder = variable("FINEPRINT_SHARED").join("reviews");
        MIX.map(|(name, allowed)| Self::read(&folder.join(format!("{name}.json")), allowed))
    }

    fn read(file: &Path, allowed: bool) -> Self {
        let body = std::fs::read(file).unwrap();
        let uid = serde_json::from_slice::<Value>(&body).unwrap()["request"]["uid"].take();
        Self { body, marks: [format!("\"uid\":{uid}"), format!("\"allowed\":{allowed}")] }
    }
}

pub(crate) struct Traffic<'t> {
    pub(crate) address: SocketAddr,
    pub(crate) route: &'t str,
    pub(crate) authority: &'t Authority,
    pub(crate) samples: &'t [Sample],
}

pub(crate) struct Answers {
    pub(crate) failures: usize,
    pub(crate) certificates: usize,
}

impl Traffic<'_> {
    /// `before` is told each review's number. A review that gets an error or a wrong verdict is not tried again.
    pub(crate) fn send(&self, reviews: usize, before: &(dyn Fn(usize) + Sync)) -> Answers {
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
        std::thread::scope(|threads| (0..CONNECTIONS).for_each(|_| drop(threads.spawn(client))));
        Answers { failures: reviews - answered.into_inner(), certificates: certificates.into_inner().unwrap().len() }
    }
}

pub(crate) fn variable(name: &str) -> PathBuf {
    std::path::absolute(std::env::var_os(name).unwrap_or_else(|| panic!("{name} must be set"))).unwrap()
}

pub(crate) fn memory_mib(id: u32, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

//! Prometheus metrics. No label's value comes from a request.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use fineprint_core::Severity;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// Packs come and go in a cluster. Those that are met after this many are counted together.
const MAX_PACKS: usize = 250;

type Labels<const N: usize, Value = &'static str> = [(&'static str, Value); N];

pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) reviews: Family<Labels<2>, Counter>,
    pub(crate) durations: Family<Labels<1>, Histogram, fn() -> Histogram>,
    findings: Family<Labels<2, String>, Counter>,
    pack_findings: Family<Labels<2, String>, Counter>,
    named_packs: Mutex<HashSet<String>>,
    pub(crate) failures: Family<Labels<1, u16>, Counter>,
    pub(crate) in_flight: Gauge,
    pub(crate) certificate_reloads: Family<Labels<1>, Counter>,
    pub(crate) cluster_packs: Family<Labels<1>, Gauge>,
    pub(crate) cluster_apis: Family<Labels<1>, Gauge>,
    pub(crate) cluster_errors: Counter,
    pub(crate) dropped_lines: Counter,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut it = Self {
            registry: Registry::with_prefix("fineprint"),
            reviews: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.0001, 4.0, 9))),
            findings: Family::default(),
            pack_findings: Family::default(),
            named_packs: Mutex::default(),
            failures: Family::default(),
            in_flight: Gauge::default(),
            certificate_reloads: Family::default(),
            cluster_packs: Family::default(),
            cluster_apis: Family::default(),
            cluster_errors: Counter::default(),
            dropped_lines: Counter::default(),
        };
        let registry = &mut it.registry;
        registry.register("reviews", "Reviews answered", it.reviews.clone());
        registry.register("review_duration_seconds", "Time from a review's headers to its reply", it.durations.clone());
        registry.register("findings", "Findings sent back", it.findings.clone());
        registry.register("pack_findings", "What became of each pack's findings", it.pack_findings.clone());
        registry.register("cluster_apis", "XRDs and Compositions that claims are run through", it.cluster_apis.clone());
        registry.register("failed_requests", "Reviews that got an HTTP error", it.failures.clone());
        registry.register("reviews_in_flight", "Reviews being read or judged", it.in_flight.clone());
        registry.register("certificate_reloads", "Changes to the certificate's files", it.certificate_reloads.clone());
        registry.register("cluster_packs", "RulePack objects", it.cluster_packs.clone());
        registry.register("cluster_errors", "Failed watches, status updates and Events", it.cluster_errors.clone());
        registry.register("dropped_log_lines", "Log lines that nobody read in time", it.dropped_lines.clone());
        it
    }

    /// `severity` is that of a finding that is sent back.
    pub(crate) fn count_finding(&self, pack: Option<&str>, outcome: &str, severity: Option<Severity>) {
        let mut named = self.named_packs.lock().unwrap_or_else(PoisonError::into_inner);
        // The encoder escapes nothing, and a pack in a file may have any name.
        let pack = pack.filter(|name| !name.contains(['"', '\\', '\n']));
        let pack =
            pack.filter(|name| named.contains(*name) || named.len() < MAX_PACKS && named.insert((*name).to_owned()));
        let labels = |key, value: &str| [("pack", pack.unwrap_or_default().to_owned()), (key, value.to_owned())];
        self.pack_findings.get_or_create(&labels("outcome", outcome)).inc();
        if let Some(severity) = severity {
            self.findings.get_or_create(&labels("severity", severity.name())).inc();
        }
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a `String` cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}

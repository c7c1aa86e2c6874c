//! What a review leaves in the metrics and in the log. The log has rules and paths but no message, so that no value
//! reaches it.

use std::collections::BTreeSet;

use fineprint_core::Graded;
use fineprint_core::admission::Verdict;
use fineprint_doc::Finding;

use crate::metrics::Metrics;
use crate::reply::cut;
use crate::request::Request;
use crate::reviewer::{Decision, Route};

const MAX_LOGGED_FINDINGS: usize = 10;
const MAX_LOGGED_CHARS: usize = 320;

pub(crate) fn record(metrics: &Metrics, route: Route, request: &Request<'_>, decision: &Decision) {
    let (mut places, mut fates) = (Vec::new(), Vec::<(&Finding, &str)>::new());
    let outcome = match decision {
        Decision::Exempt => "exempt",
        Decision::Unchecked => "unchecked",
        Decision::Mutated(mutations) => {
            places.extend(mutations.iter().take(MAX_LOGGED_FINDINGS).map(|it| it.path.to_string()));
            if mutations.is_empty() { "allowed" } else { "mutated" }
        }
        Decision::Judged(Verdict { findings, excepted, ignored }) => {
            places.extend(findings.iter().take(MAX_LOGGED_FINDINGS).map(|it| format!("{} {}", it.path, it.rule)));
            let sent = findings.iter().map(|it| (&it.finding, fate(it), Some(it.severity())));
            let excepted = excepted.iter().map(|it| (&it.finding, "excepted", None));
            for (finding, fate, severity) in sent.chain(excepted).chain(ignored.iter().map(|it| (it, "ignored", None)))
            {
                metrics.count_finding(finding.pack.as_deref(), fate, severity);
                fates.push((finding, fate));
            }
            let is_met = |wanted: &&str| fates.iter().any(|(_, fate)| fate == wanted);
            ["denied", "would-deny", "warned"].into_iter().find(is_met).unwrap_or("allowed")
        }
    };
    metrics.reviews.get_or_create(&[("route", route.name()), ("outcome", outcome)]).inc();
    if places.is_empty() && fates.is_empty() {
        return;
    }
    let short = |text: &str| cut(text, MAX_LOGGED_CHARS);
    let rules = |wanted| {
        let named = |it: &Finding| short(&format!("{}/{}", it.pack.as_deref().unwrap_or_default(), it.rule));
        let all: BTreeSet<_> = fates.iter().filter(|(_, fate)| *fate == wanted).map(|(it, _)| named(it)).collect();
        (!all.is_empty()).then(|| Vec::from_iter(all.into_iter().take(MAX_LOGGED_FINDINGS)).join(", "))
    };
    tracing::info!(
        outcome,
        uid = short(&request.uid),
        user = short(&request.user_info.username),
        group = short(&request.kind.group),
        kind = short(&request.kind.kind),
        namespace = request.namespace.as_deref().map(short),
        name = short(&request.name),
        dry_run = request.dry_run,
        fields = places.iter().map(|place| short(place)).collect::<Vec<_>>().join(", "),
        denied = rules("denied"),
        would_deny = rules("would-deny"),
        warned = rules("warned"),
        excepted = rules("excepted"),
        ignored = rules("ignored"),
        "review"
    );
}

fn fate(finding: &Graded) -> &'static str {
    match () {
        () if finding.is_error() => "denied",
        () if finding.is_waived() => "would-deny",
        () => "warned",
    }
}

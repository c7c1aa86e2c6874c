//! From a review's body to its reply.

use axum::http::StatusCode;
use fineprint_core::admission::{Admission, Mutation, Mutations, Verdict};
use fineprint_core::pack::spec;
use fineprint_core::{Catalog, Graded};
use fineprint_doc::Arena;
use fineprint_schema::{KindName, split_api_version};

use crate::metrics::Metrics;
use crate::reply::{Failure, Reply, cut};
use crate::request::{Request, malformed};
use crate::rules::Rules;
use crate::settings::Settings;

const MAX_LOGGED_FINDINGS: usize = 10;
const MAX_LOGGED_CHARS: usize = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Validate,
    Mutate,
}

impl Route {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Route::Validate => "validate",
            Route::Mutate => "mutate",
        }
    }
}

/// What the server's parts share.
pub(crate) struct Reviewer {
    pub(crate) settings: Settings,
    pub(crate) rules: Rules,
    pub(crate) metrics: Metrics,
}

enum Decision {
    /// A request that is never judged.
    Exempt,
    /// No rule is for the kind.
    Unchecked,
    Judged(Verdict),
    Mutated(Vec<Mutation>),
}

impl Reviewer {
    pub(crate) fn new(settings: Settings, catalog: Box<dyn Catalog + Send + Sync>) -> Self {
        Self { rules: Rules::new(catalog, settings.cluster), settings, metrics: Metrics::new() }
    }

    pub(crate) fn review(&self, route: Route, body: &[u8]) -> Result<String, Failure> {
        let request = Request::read(body)?;
        let decision = self.decide(route, &request)?;
        self.record(route, &request, &decision);
        let reply = match &decision {
            Decision::Exempt | Decision::Unchecked => Reply::allow(&request),
            Decision::Judged(verdict) => Reply::of_findings(&request, &verdict.findings),
            Decision::Mutated(mutations) => Reply::of_mutations(&request, mutations),
        };
        Ok(reply.to_json())
    }

    fn decide(&self, route: Route, request: &Request<'_>) -> Result<Decision, Failure> {
        let (settings, kind) = (&self.settings, &request.kind);
        let is_pack = kind.kind == spec::KIND && kind.group == split_api_version(spec::API_VERSION).0;
        let is_exempt = settings.exempt_users.iter().any(|it| it.matches(&request.user_info.username));
        if !request.is_write() || is_exempt && !is_pack {
            return Ok(Decision::Exempt);
        }
        // Read before the rules, so that it cannot vouch for a set that came too early.
        let is_synced = self.rules.is_synced();
        let (name, namespace) = (KindName::new(&kind.group, &kind.kind), request.namespace.as_deref());
        let rules = self.rules.in_force();
        let admission = Admission::new(&*rules, &settings.policy, &name, &kind.version, namespace);
        let has_work = match route {
            Route::Validate => is_pack || admission.has_rules() || !is_synced,
            Route::Mutate => !is_pack && settings.mutations != Mutations::default(),
        };
        if !has_work {
            return Ok(Decision::Unchecked);
        }
        let arena = Arena::new();
        let write = match request.write(&arena) {
            Ok(write) if write.is_upkeep() => return Ok(Decision::Exempt),
            Ok(write) => write,
            Err(error) if !error.is_data() => return Err(malformed(&format!("in its object, {error}"))),
            Err(_) if request.looks_like_upkeep() => return Ok(Decision::Exempt),
            Err(_) if route == Route::Mutate => return Ok(Decision::Unchecked),
            // An HTTP error would let the object in wherever failed calls are ignored.
            Err(limit) => return Ok(Decision::Judged(admission.past_limit(&limit.to_string()))),
        };
        if write.object.text("apiVersion").is_none() || write.object.text("kind").is_none() {
            return Err(malformed("its `object` has no `apiVersion` and `kind`"));
        }
        Ok(match route {
            _ if !is_synced && !is_pack => {
                return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the cluster's packs are not read yet"));
            }
            Route::Validate => Decision::Judged(admission.verdict(write)),
            Route::Mutate => Decision::Mutated(admission.mutations(write, settings.mutations)),
        })
    }

    /// The log has rules and paths but no message, so that no value reaches it.
    fn record(&self, route: Route, request: &Request<'_>, decision: &Decision) {
        let mut places = Vec::new();
        let outcome = match decision {
            Decision::Exempt => "exempt",
            Decision::Unchecked => "unchecked",
            Decision::Mutated(mutations) => {
                places.extend(mutations.iter().take(MAX_LOGGED_FINDINGS).map(|it| it.path.to_string()));
                if mutations.is_empty() { "allowed" } else { "mutated" }
            }
            Decision::Judged(Verdict { findings }) => {
                findings.iter().for_each(|finding| self.metrics.count_finding(finding));
                let place = |it: &Graded| format!("{} {}", it.path, it.rule);
                places.extend(findings.iter().take(MAX_LOGGED_FINDINGS).map(place));
                match findings.iter().any(Graded::is_error) {
                    true => "denied",
                    false if findings.iter().any(Graded::is_waived) => "would-deny",
                    false if findings.is_empty() => "allowed",
                    false => "warned",
                }
            }
        };
        self.metrics.reviews.get_or_create(&[("route", route.name()), ("outcome", outcome)]).inc();
        if !places.is_empty() {
            let short = |text: &str| cut(text, MAX_LOGGED_CHARS);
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
                "review"
            );
        }
    }
}

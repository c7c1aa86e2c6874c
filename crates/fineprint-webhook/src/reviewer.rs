//! From a review's body to its reply.

use axum::http::StatusCode;
use fineprint_core::Catalog;
use fineprint_core::admission::{Admission, Change, Mutation, Mutations, Namespace, Verdict};
use fineprint_core::pack::spec;
use fineprint_doc::Arena;
use fineprint_schema::{KindName, split_api_version};

use crate::cluster::events::{Denial, Queue};
use crate::metrics::Metrics;
use crate::record::record;
use crate::reply::{Failure, Reply, errors_in_short};
use crate::request::{Request, malformed};
use crate::rules::Rules;
use crate::settings::Settings;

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
    pub(crate) denials: Queue,
}

pub(crate) enum Decision {
    /// A request that is never judged.
    Exempt,
    /// No rule is for the kind.
    Unchecked,
    Judged(Verdict),
    Mutated(Vec<Mutation>),
}

impl Reviewer {
    pub(crate) fn new(settings: Settings, catalog: Box<dyn Catalog + Send + Sync>) -> Self {
        Self { rules: Rules::new(catalog, settings.cluster), settings, metrics: Metrics::new(), denials: Queue::new() }
    }

    pub(crate) fn review(&self, route: Route, body: &[u8]) -> Result<String, Failure> {
        let request = Request::read(body)?;
        let decision = self.decide(route, &request)?;
        record(&self.metrics, route, &request, &decision);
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
        let (name, rules) = (KindName::new(&kind.group, &kind.kind), self.rules.in_force());
        let labels = request.namespace.as_deref().and_then(|name| self.rules.labels_of(name));
        let namespace = request.namespace.as_deref().map(|name| Namespace { name, labels: labels.as_deref() });
        let admission = Admission::new(&rules, &settings.policy, &name, &kind.version, namespace);
        let has_work = match route {
            Route::Validate => is_pack || admission.has_rules() || !is_synced,
            Route::Mutate => !is_pack && settings.mutations != Mutations::default(),
        };
        if !has_work {
            return Ok(Decision::Unchecked);
        }
        let arena = Arena::new();
        let write = match request.write(&arena) {
            Ok(write) => write,
            Err(error) if !error.is_data() => return Err(malformed(&format!("in its object, {error}"))),
            Err(_) if request.looks_like_upkeep() => return Ok(Decision::Exempt),
            Err(_) if route == Route::Mutate => return Ok(Decision::Unchecked),
            // An HTTP error would let the object in wherever failed calls are ignored.
            Err(limit) => return Ok(Decision::Judged(admission.past_limit(&limit.to_string()))),
        };
        let change = write.change();
        if change == Change::Upkeep || (change == Change::Metadata && (route == Route::Mutate || is_pack || !is_synced))
        {
            return Ok(Decision::Exempt);
        }
        if write.object.text("apiVersion").is_none() || write.object.text("kind").is_none() {
            return Err(malformed("its `object` has no `apiVersion` and `kind`"));
        }
        Ok(match route {
            _ if !is_synced && !is_pack => {
                return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the cluster's packs are not read yet"));
            }
            Route::Validate => {
                let verdict = admission.verdict(write, change);
                if settings.cluster && request.dry_run != Some(true) && verdict.findings.iter().any(|it| it.is_error())
                {
                    let denial =
                        Denial::of(&write.object, &errors_in_short(&verdict.findings), |it| rules.is_composite(it));
                    denial.into_iter().for_each(|denial| self.denials.push(denial));
                }
                Decision::Judged(verdict)
            }
            Route::Mutate => Decision::Mutated(admission.mutations(write, settings.mutations)),
        })
    }
}

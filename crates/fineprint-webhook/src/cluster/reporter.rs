//! Writing each pack's status.
//!
//! Every replica does it, with no leader. One writes only when its own opinion changes, so two that disagree, as
//! during an upgrade, do not overwrite each other for ever.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use fineprint_core::pack::matches_glob;
use k8s_openapi::jiff::Timestamp;
use kube::Client;
use kube::api::{Patch, PatchParams};
use serde_json::json;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::held::Held;
use super::status::Status;
use super::{Seen, pack_api, targets};
use crate::reviewer::Reviewer;

/// Changes come in bursts, and discovery follows a new CRD only after a moment.
const SETTLING_TIME: Duration = Duration::from_millis(500);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);
const REPORT_TIME: Duration = Duration::from_secs(30);

/// All that an opinion of a pack rests on.
#[derive(PartialEq)]
struct Grounds {
    uid: Option<String>,
    generation: i64,
    is_running: bool,
    /// The last change to the CRDs of each target's group.
    groups: Vec<Option<u64>>,
    /// Whether any group matches one of its patterns.
    matches_some: bool,
}

pub(super) async fn run(client: &Client, reviewer: &Reviewer, mut changes: watch::Receiver<Seen>) {
    let mut reported: HashMap<String, Grounds> = HashMap::new();
    while changes.changed().await.is_ok() {
        sleep(SETTLING_TIME).await;
        let due = due(&changes.borrow_and_update(), &mut reported);
        let mut has_failed = false;
        for (name, held, grounds) in due {
            let cause = match timeout(REPORT_TIME, report(client, reviewer, &name, &held, grounds.matches_some)).await {
                Ok(Ok(is_current)) => {
                    reported.extend(is_current.then_some((name, grounds)));
                    continue;
                }
                Ok(Err(error)) => fineprint_remote::printable_error(&error),
                Err(elapsed) => elapsed.to_string(),
            };
            reviewer.metrics.cluster_errors.inc();
            tracing::warn!(pack = name, cause, "cannot report the pack's status");
            has_failed = true;
        }
        if has_failed {
            sleep(PAUSE_AFTER_FAILURE).await;
            changes.mark_changed();
        }
    }
}

/// The packs whose grounds have changed since they were last reported on.
fn due(seen: &Seen, reported: &mut HashMap<String, Grounds>) -> Vec<(String, Arc<Held>, Grounds)> {
    let Seen { packs: Some(packs), groups: Some(groups) } = seen else { return Vec::new() };
    reported.retain(|name, _| packs.contains_key(name));
    let with_grounds = packs.iter().map(|(name, held)| {
        let targets = held.running.iter().flat_map(|running| &running.pack.targets);
        let mut patterns = held.running.iter().flat_map(|running| &running.pack.patterns);
        let grounds = Grounds {
            uid: held.uid.clone(),
            generation: held.generation,
            is_running: held.running.is_some(),
            groups: targets.map(|target| groups.get(&target.name.group).copied()).collect(),
            matches_some: patterns.any(|it| groups.keys().any(|group| matches_glob(&it.group, group))),
        };
        (name.clone(), held.clone(), grounds)
    });
    with_grounds.filter(|(name, _, grounds)| reported.get(name) != Some(grounds)).collect()
}

/// False if the pack has changed or gone, which the watch will show next.
async fn report(
    client: &Client,
    reviewer: &Reviewer,
    name: &str,
    held: &Held,
    matches_some: bool,
) -> Result<bool, kube::Error> {
    let unresolved = match &held.running {
        Some(running)
            if let Some(problem) =
                tokio::task::block_in_place(|| targets::unknown_field(&running.pack, &*reviewer.rules.in_force())) =>
        {
            Some(problem)
        }
        Some(running) => targets::resolve(client, &running.pack, matches_some).await?,
        None => None,
    };
    let now = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let status = Status::of(held, &reviewer.settings.policy.registered_groups, unresolved).timed(&held.status, &now);
    if status == held.status {
        return Ok(true);
    }
    // With the version that was seen, a replica that lags behind cannot undo another's report.
    let mut patch = json!({"metadata": {"resourceVersion": held.version}, "status": status});
    if held.fault.is_none() {
        patch["status"]["lastGoodSpec"] = json!(null);
    }
    match pack_api(client).patch_status(name, &PatchParams::default(), &Patch::Merge(patch)).await {
        Err(kube::Error::Api(status)) if matches!(status.code, 404 | 409) => Ok(false),
        written => written.map(|_| true),
    }
}

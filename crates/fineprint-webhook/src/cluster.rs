//! Following a cluster's `RulePack` objects, and what else a verdict rests on.

mod context;
mod definition;
pub(crate) mod events;
mod held;
mod reporter;
mod status;
mod targets;

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use fineprint_core::pack::spec;
use futures_util::{Stream, StreamExt};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, PartialObjectMeta};
use kube::runtime::watcher::{self, Event, watcher};
use kube::{Api, Client, ResourceExt};
use tokio::sync::watch;

pub use self::definition::rule_pack_definition;
use self::held::Held;
use crate::reviewer::Reviewer;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// A watch is renewed this often, which bounds how long a connection that died in silence goes unnoticed.
const WATCH_SECONDS: u32 = 60;
/// Small, because a pack is large as JSON and a CRD's metadata may hold a copy of the whole CRD.
const PAGE_SIZE: u32 = 20;

/// What the watches have seen. Each part is absent until its first list is complete.
#[derive(Default)]
struct Seen {
    packs: Option<BTreeMap<String, Arc<Held>>>,
    /// For each group, a number that changes when any of its CRDs does.
    groups: Option<BTreeMap<String, u64>>,
}

/// Runs for ever.
pub(crate) async fn follow(client: Client, reviewer: &Reviewer) {
    let (seen, changes) = watch::channel(Seen::default());
    let publish = |change: &mut dyn FnMut(&mut Seen)| {
        seen.send_modify(|seen| {
            change(seen);
            if seen.packs.is_some() && seen.groups.is_some() {
                reviewer.rules.mark_synced();
            }
        });
    };
    tokio::join!(
        follow_packs(&client, reviewer, &publish),
        follow_definitions(&client, reviewer, &publish),
        context::follow_apis(&client, reviewer, changes.clone()),
        context::follow_namespaces(&client, reviewer, changes.clone()),
        events::run(&client, reviewer),
        reporter::run(&client, reviewer, changes),
    );
}

type Publish<'p> = &'p (dyn Fn(&mut dyn FnMut(&mut Seen)) + Sync);

fn pack_api(client: &Client) -> Api<DynamicObject> {
    let (group, version) = fineprint_schema::split_api_version(spec::API_VERSION);
    let kind = GroupVersionKind::gvk(group, version, spec::KIND);
    Api::all_with(client.clone(), &ApiResource::from_gvk_with_plural(&kind, definition::PLURAL))
}

async fn follow_packs(client: &Client, reviewer: &Reviewer, publish: Publish<'_>) {
    let mut events = pin!(watcher(pack_api(client), watch_settings()));
    let (mut packs, mut relisted) = (BTreeMap::<String, Arc<Held>>::new(), BTreeMap::new());
    let mut failures = 0;
    while let Some(event) = next(&mut events, &mut failures, "rulepacks", reviewer).await {
        let hold = |object: DynamicObject| {
            let name = object.name_any();
            let held = tokio::task::block_in_place(|| Held::of(object, packs.get(&name).map(Arc::as_ref)));
            (name, Arc::new(held))
        };
        match event {
            // The old rules stay in force until the new list is whole.
            Event::Init => {
                relisted.clear();
                continue;
            }
            Event::InitApply(object) => {
                relisted.extend([hold(object)]);
                continue;
            }
            Event::InitDone => packs = std::mem::take(&mut relisted),
            Event::Apply(object) => packs.extend([hold(object)]),
            Event::Delete(object) => {
                tracing::info!(pack = object.name_any(), "pack removed");
                packs.remove(&object.name_any());
            }
        }
        let running = packs.values().filter_map(|held| Some(&held.running.as_ref()?.pack));
        reviewer.rules.replace(|rules| rules.with_packs(running));
        let broken = packs.values().filter(|held| held.fault.is_some()).count();
        for (state, count) in [("accepted", packs.len() - broken), ("broken", broken)] {
            reviewer.metrics.cluster_packs.get_or_create(&[("state", state)]).set(count as i64);
        }
        publish(&mut |seen| seen.packs = Some(packs.clone()));
    }
}

/// Only their metadata is watched: a large provider's CRDs take hundreds of megabytes.
async fn follow_definitions(client: &Client, reviewer: &Reviewer, publish: Publish<'_>) {
    let api: Api<PartialObjectMeta<CustomResourceDefinition>> = Api::all(client.clone());
    let mut events = pin!(watcher(api, watch_settings()));
    let (mut groups, mut changes, mut is_listing) = (BTreeMap::new(), 0, true);
    let mut failures = 0;
    while let Some(event) = next(&mut events, &mut failures, "customresourcedefinitions", reviewer).await {
        changes += 1;
        match event {
            Event::Init => (groups, is_listing) = (BTreeMap::new(), true),
            Event::InitDone => is_listing = false,
            Event::InitApply(crd) | Event::Apply(crd) | Event::Delete(crd) => {
                // A CRD's name is always `PLURAL.GROUP`.
                groups.extend(crd.name_any().split_once('.').map(|(_, group)| (group.to_owned(), changes)));
            }
        }
        if !is_listing {
            publish(&mut |seen| seen.groups = Some(groups.clone()));
        }
    }
}

fn watch_settings() -> watcher::Config {
    watcher::Config::default().timeout(WATCH_SECONDS).page_size(PAGE_SIZE)
}

/// The watcher starts again by itself after an error, with an `Init` that is no sign of success.
async fn next<T>(
    events: &mut (impl Stream<Item = watcher::Result<Event<T>>> + Unpin),
    failures: &mut u32,
    resource: &str,
    reviewer: &Reviewer,
) -> Option<Event<T>> {
    loop {
        match events.next().await? {
            Ok(Event::Init) => return Some(Event::Init),
            Ok(event) => {
                *failures = 0;
                return Some(event);
            }
            Err(error) => {
                reviewer.metrics.cluster_errors.inc();
                tracing::warn!(resource, cause = fineprint_remote::printable_error(&error), "the watch failed");
                *failures = (*failures + 1).min(5);
                tokio::time::sleep(PAUSE_AFTER_FAILURE * *failures).await;
            }
        }
    }
}

//! Following XRDs, Compositions and namespaces. Each starts when it is first of use, and nothing waits for it: until it
//! is known, what rests on it is admitted.

use std::collections::{BTreeMap, HashMap};
use std::pin::pin;
use std::sync::{Arc, PoisonError};

use fineprint_core::admission::ClusterApi;
use fineprint_doc::{Arena, Literal, Span};
use fineprint_schema::CROSSPLANE_GROUP;
use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Namespace;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind, PartialObjectMeta};
use kube::runtime::watcher::{Event, watcher};
use kube::{Api, Client, ResourceExt};
use serde_json::json;
use tokio::sync::watch::Receiver;

use super::{Seen, next, watch_settings};
use crate::reviewer::Reviewer;

const KINDS: [&str; 2] = ["CompositeResourceDefinition", "Composition"];

pub(super) async fn follow_apis(client: &Client, reviewer: &Reviewer, mut seen: Receiver<Seen>) {
    let _ = seen.wait_for(|seen| seen.groups.as_ref().is_some_and(|it| it.contains_key(CROSSPLANE_GROUP))).await;
    let changes = |index: usize| {
        let resource = ApiResource::from_gvk(&GroupVersionKind::gvk(CROSSPLANE_GROUP, "v1", KINDS[index]));
        let events = Box::pin(watcher(Api::<DynamicObject>::all_with(client.clone(), &resource), watch_settings()));
        let step = move |(mut events, mut failures, plural): (_, u32, String)| async move {
            let event = next(&mut events, &mut failures, &plural, reviewer).await?;
            Some(((index, event), (events, failures, plural)))
        };
        Box::pin(stream::unfold((events, 0, resource.plural), step))
    };
    let (mut both, mut held, mut relisted) =
        (stream::select(changes(0), changes(1)), <[BTreeMap<_, _>; 2]>::default(), <[BTreeMap<_, _>; 2]>::default());
    while let Some((index, event)) = both.next().await {
        let hold =
            |object: DynamicObject| (object.name_any(), tokio::task::block_in_place(|| read(KINDS[index], &object)));
        match event {
            Event::Init => {
                relisted[index].clear();
                continue;
            }
            Event::InitApply(object) => {
                relisted[index].extend([hold(object)]);
                continue;
            }
            Event::InitDone => held[index] = std::mem::take(&mut relisted[index]),
            Event::Apply(object) => held[index].extend([hold(object)]),
            Event::Delete(object) => drop(held[index].remove(&object.name_any())),
        }
        reviewer.rules.replace(|rules| rules.with_apis(held.iter().flat_map(BTreeMap::values).flatten()));
        reviewer
            .metrics
            .cluster_apis
            .get_or_create(&[("kind", KINDS[index])])
            .set(held[index].values().flatten().count() as i64);
    }
}

fn read(kind: &str, object: &DynamicObject) -> Option<ClusterApi> {
    let (name, version) = (object.name_any(), format!("{CROSSPLANE_GROUP}/v1"));
    let metadata = json!({"name": name, "labels": object.labels()});
    let whole = json!({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": object.data["spec"]});
    let api = ClusterApi::of(&Literal::from(&whole).to_node(Span::default(), &Arena::new()));
    if api.is_none() {
        tracing::warn!(kind, name, "it cannot be read, so no claim is checked through it");
    }
    api
}

pub(super) async fn follow_namespaces(client: &Client, reviewer: &Reviewer, mut seen: Receiver<Seen>) {
    let selects = |seen: &Seen| {
        let running = seen.packs.iter().flatten().filter_map(|(_, held)| held.running.as_ref());
        reviewer.settings.reads_namespaces || running.into_iter().any(|it| it.pack.terms.reads_namespaces())
    };
    let _ = seen.wait_for(selects).await;
    let mut events = pin!(watcher(Api::<PartialObjectMeta<Namespace>>::all(client.clone()), watch_settings()));
    let (mut relisted, mut failures) = (HashMap::new(), 0);
    while let Some(event) = next(&mut events, &mut failures, "namespaces", reviewer).await {
        let entry =
            |it: PartialObjectMeta<Namespace>| (it.name_any(), Arc::new(it.metadata.labels.unwrap_or_default()));
        let mut known = reviewer.rules.namespaces.write().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Init => relisted.clear(),
            Event::InitApply(namespace) => relisted.extend([entry(namespace)]),
            Event::InitDone => *known = std::mem::take(&mut relisted),
            Event::Apply(namespace) => known.extend([entry(namespace)]),
            Event::Delete(namespace) => drop(known.remove(&namespace.name_any())),
        }
    }
}

//! Telling the composite and the claim why a resource of theirs was denied, since nobody sees Crossplane's reply.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use fineprint_doc::Node;
use fineprint_schema::{KindName, split_api_version};
use k8s_openapi::api::core::v1::{Event, ObjectReference};
use k8s_openapi::jiff::Timestamp;
use kube::api::{DynamicObject, GroupVersionKind, Patch, PatchParams};
use kube::discovery::{Scope, pinned_kind};
use kube::{Api, Client};
use serde_json::json;
use tokio::sync::{Mutex, mpsc};

use crate::reply::cut;
use crate::reviewer::Reviewer;

/// More are dropped. Crossplane tries again, and so brings each back.
const MAX_WAITING: usize = 64;
const MAX_REMEMBERED: usize = 2_000;
/// Crossplane tries again every minute or sooner, and an Event lasts an hour.
const REPEAT_AFTER: Duration = Duration::from_secs(300);
const PATIENCE: Duration = Duration::from_secs(30);
/// Of composites that are composed themselves.
const MAX_DEPTH: usize = 8;
const MAX_MESSAGE_CHARS: usize = 1000;
/// The one that takes the Events of objects that have none.
const DEFAULT_NAMESPACE: &str = "default";

/// The denials that wait to be told.
pub(crate) struct Queue(mpsc::Sender<Denial>, Mutex<mpsc::Receiver<Denial>>);

#[derive(Hash)]
pub(crate) struct Denial {
    owner: Reference,
    message: String,
}

#[derive(Clone, Hash)]
struct Reference {
    api_version: String,
    kind: String,
    name: String,
    namespace: Option<String>,
    uid: Option<String>,
}

impl Queue {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel(MAX_WAITING);
        Self(sender, Mutex::new(receiver))
    }

    pub(crate) fn push(&self, denial: Denial) {
        let _ = self.0.try_send(denial);
    }
}

impl Denial {
    /// `None` unless a composite controls the object.
    pub(crate) fn of(object: &Node<'_>, errors: &str, is_composite: impl Fn(&KindName) -> bool) -> Option<Self> {
        let metadata = object.get("metadata")?;
        let controller = metadata.list("ownerReferences").iter().find(|it| it.flag("controller"))?;
        let text = |key| controller.text(key).map(str::to_owned);
        let namespace = metadata.text("namespace").map(str::to_owned);
        let owner = Reference {
            api_version: text("apiVersion")?,
            kind: text("kind")?,
            name: text("name")?,
            namespace,
            uid: text("uid"),
        };
        // Its own name may be made anew for each try.
        let name = metadata.at(&["annotations", "crossplane.io/composition-resource-name"]).or(metadata.get("name"));
        let message = format!(
            "fineprint denied the {} {}: {errors}",
            object.text("kind")?,
            name.map(Node::shown).unwrap_or_default()
        );
        let is_composed = is_composite(&KindName::new(split_api_version(&owner.api_version).0, &owner.kind));
        is_composed.then(|| Self { owner, message: cut(&message, MAX_MESSAGE_CHARS) })
    }
}

pub(super) async fn run(client: &Client, reviewer: &Reviewer) {
    let (mut waiting, mut told) = (reviewer.denials.1.lock().await, HashMap::<u64, Instant>::new());
    while let Some(denial) = waiting.recv().await {
        let mut hasher = DefaultHasher::new();
        denial.hash(&mut hasher);
        let id = hasher.finish();
        told.retain(|_, when| when.elapsed() < REPEAT_AFTER);
        if told.len() >= MAX_REMEMBERED || told.contains_key(&id) {
            continue;
        }
        told.insert(id, Instant::now());
        let cause = match tokio::time::timeout(PATIENCE, tell(client, &denial, id)).await {
            Ok(Ok(())) => continue,
            Ok(Err(error)) => fineprint_remote::printable_error(&error),
            Err(elapsed) => elapsed.to_string(),
        };
        reviewer.metrics.cluster_errors.inc();
        tracing::warn!(kind = denial.owner.kind, name = denial.owner.name, cause, "cannot write an Event");
    }
}

/// Goes up from the owner to the claim. Each is read first, since anybody can write an owner into an object.
async fn tell(client: &Client, denial: &Denial, id: u64) -> Result<(), kube::Error> {
    let mut next = Some(denial.owner.clone());
    for _ in 0..MAX_DEPTH {
        let Some(reference) = next.take() else { break };
        let Some(object) = find(client, &reference).await? else { break };
        let (namespace, uid) = (object.metadata.namespace.clone(), object.metadata.uid.clone());
        write(client, Reference { namespace: namespace.clone(), uid, ..reference }, &denial.message, id).await?;
        let claim = serde_json::from_value(object.data["spec"]["claimRef"].clone()).ok();
        let of_claim = claim.and_then(|ObjectReference { api_version, kind, name, namespace, .. }| {
            Some(Reference { api_version: api_version?, kind: kind?, name: name?, namespace, uid: None })
        });
        let controller = object.metadata.owner_references.into_iter().flatten().find(|it| it.controller == Some(true));
        next = of_claim.or(controller.map(|it| Reference {
            api_version: it.api_version,
            kind: it.kind,
            name: it.name,
            namespace,
            uid: Some(it.uid),
        }));
    }
    Ok(())
}

async fn find(client: &Client, reference: &Reference) -> Result<Option<DynamicObject>, kube::Error> {
    let (group, version) = split_api_version(&reference.api_version);
    let (resource, capabilities) = pinned_kind(client, &GroupVersionKind::gvk(group, version, &reference.kind)).await?;
    let api: Api<DynamicObject> = match reference.namespace.as_ref().filter(|_| capabilities.scope == Scope::Namespaced)
    {
        Some(namespace) => Api::namespaced_with(client.clone(), namespace, &resource),
        None => Api::all_with(client.clone(), &resource),
    };
    let found = api.get_opt(&reference.name).await?;
    Ok(found.filter(|it| reference.uid.is_none() || it.metadata.uid == reference.uid))
}

/// Its name follows from what it says, so that replicas and repeats share one.
async fn write(client: &Client, about: Reference, message: &str, id: u64) -> Result<(), kube::Error> {
    let Reference { api_version, kind, name, namespace, uid } = about;
    let own_name = format!("fineprint-{}-{id:x}", uid.as_deref().unwrap_or_default());
    let now = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let event = json!({
        "apiVersion": "v1", "kind": "Event", "metadata": {"name": own_name},
        "involvedObject": {"apiVersion": api_version, "kind": kind, "name": name, "namespace": namespace, "uid": uid},
        "type": "Warning", "reason": "ComposedResourceDenied", "message": message,
        "source": {"component": "fineprint"}, "firstTimestamp": now, "lastTimestamp": now, "count": 1,
    });
    let api: Api<Event> = Api::namespaced(client.clone(), namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE));
    api.patch(&own_name, &PatchParams::apply("fineprint").force(), &Patch::Apply(event)).await.map(drop)
}

//! What an audit reads before it judges: the cluster's packs, XRDs, Compositions and namespaces.

use std::collections::HashMap;
use std::sync::Arc;

use fineprint_core::admission::{ClusterApi, InForce};
use fineprint_core::pack::{Labels, Pack, read_pack, spec};
use fineprint_doc::{Arena, Node, parse_json};
use fineprint_remote::{Cluster, Collection};
use fineprint_schema::{CROSSPLANE_GROUP, split_api_version};

use crate::failure::Failure;

pub(super) struct Context {
    pub rules: InForce,
    /// Those from `--rules` and the cluster's.
    pub packs: Vec<Arc<Pack>>,
    pub namespaces: HashMap<String, Labels>,
}

impl Context {
    /// What cannot be read is added to `failures`, and the audit goes on without it.
    pub(super) fn read(
        cluster: &Cluster,
        collections: &[Collection],
        own: &InForce,
        mut given: Vec<Arc<Pack>>,
        failures: &mut Vec<Failure>,
    ) -> Self {
        let mut for_each = |group: &str, kind: &str, each: &mut dyn FnMut(&Node<'_>)| {
            for collection in collections.iter().filter(|it| it.group == group && it.kind == kind) {
                let mut read = |json: &str| parse_json(json, &Arena::new()).iter().for_each(&mut *each);
                let listed = cluster.list(collection, None, &mut read);
                failures.extend(listed.err().map(|error| Failure::new(format!("audited without {error}"))));
            }
        };
        let (mut packs, mut broken, mut apis, mut namespaces) = (Vec::new(), Vec::new(), Vec::new(), HashMap::new());
        for_each(split_api_version(spec::API_VERSION).0, spec::KIND, &mut |object| match read_pack(object) {
            // An edit is tried in the place of the pack that it would replace.
            _ if given.iter().any(|it| it.name == name(object)) => {}
            Ok((pack, _)) => packs.push(Arc::new(pack)),
            Err(fault) => {
                broken.push(format!("audited without the pack {}: {}: {}", name(object), fault.path, fault.message))
            }
        });
        for kind in ["CompositeResourceDefinition", "Composition"] {
            for_each(CROSSPLANE_GROUP, kind, &mut |object| apis.extend(ClusterApi::of(object)));
        }
        given.extend(packs.iter().cloned());
        if given.iter().any(|pack| pack.terms.reads_namespaces()) {
            for_each("", "Namespace", &mut |object| {
                let labels = object.at(&["metadata", "labels"]).map_or(&[][..], Node::entries).iter();
                let labels = labels.filter_map(|it| Some((it.key.to_owned(), it.value.as_str()?.to_owned())));
                namespaces.insert(name(object), labels.collect());
            });
        }
        failures.extend(broken.into_iter().map(Failure::new));
        Self { rules: own.with_packs(packs.iter()).with_apis(apis.iter()), packs: given, namespaces }
    }
}

fn name(object: &Node<'_>) -> String {
    object.at(&["metadata", "name"]).and_then(Node::as_str).unwrap_or_default().to_owned()
}

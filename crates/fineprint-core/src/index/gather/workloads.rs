//! What Kubernetes' own kinds offer and refer to. Pods are known by their shape, whatever makes them.

use fineprint_doc::{Node, Value};
use fineprint_schema::split_api_version;

use super::{CONFIG_MAP, Gathering, SECRET, possible};
use crate::index::object::{Mention, Object, Relation, Wanted};

const POD: &str = "Pod.";
const SERVICE: &str = "Service.";
const TEMPLATES: [&[&str]; 2] = [&["spec", "template"], &["spec", "jobTemplate", "spec", "template"]];
/// Where other projects' kinds name the Secret that they make.
const MADE_SECRETS: [&[&str]; 3] =
    [&["spec", "secretName"], &["spec", "target", "name"], &["spec", "destination", "name"]];

impl Gathering<'_, '_> {
    pub(super) fn workload(&mut self) {
        let node = &self.resource.node;
        match (&*self.object.kind, node.get("spec")) {
            (CONFIG_MAP | SECRET, _) => self.object.members = keys(node),
            (POD, Some(spec)) => self.object.members = self.pod(spec),
            (SERVICE, Some(spec)) => self.service(spec),
            ("Ingress.networking.k8s.io", Some(spec)) => self.ingress(spec),
            (_, Some(spec)) => {
                self.templates();
                self.made_secret();
                spec.get("scaleTargetRef").into_iter().for_each(|target| self.scaled(target));
            }
            _ => {}
        }
    }

    fn templates(&mut self) {
        for template in TEMPLATES.into_iter().filter_map(|keys| self.resource.node.at(keys)) {
            let Some(spec) = template.get("spec").filter(|spec| spec.get("containers").is_some()) else { continue };
            let (name, namespace) = (Mention::new("", self.object.name.span), self.object.namespace.clone());
            let metadata = ["labels", "annotations"].into_iter().filter_map(|key| template.at(&["metadata", key]));
            // A sidecar brings its own ports.
            let is_injected = metadata.flat_map(Node::entries).any(|entry| entry.key.contains("inject"));
            let members = self.pod(spec).filter(|_| !is_injected);
            let mut pods = Object { kind: POD.into(), name, namespace, members, is_sure: true, ..Object::default() };
            self.gatherer.set_labels(&mut pods, template.get("metadata"));
            self.others.push(pods);
        }
    }

    fn made_secret(&mut self) {
        let named = MADE_SECRETS.into_iter().find_map(|keys| self.gatherer.mention(self.resource.node.at(keys)?));
        let own = self.resource.kind.contains("Secret").then(|| self.object.name.clone());
        self.others.extend(named.or(own).map(|name| possible(SECRET, name)));
    }

    /// Gives the names of its ports.
    fn pod(&mut self, spec: &Node<'_>) -> Option<Box<[Box<str>]>> {
        let containers = || spec.list("containers").iter().chain(spec.list("initContainers"));
        for container in containers() {
            for source in container.list("env").iter().filter_map(|it| it.get("valueFrom")) {
                self.data(source, [("configMapKeyRef", "name"), ("secretKeyRef", "name")]);
            }
            container
                .list("envFrom")
                .iter()
                .for_each(|it| self.data(it, [("configMapRef", "name"), ("secretRef", "name")]));
        }
        for volume in spec.list("volumes") {
            self.data(volume, [("configMap", "name"), ("secret", "secretName")]);
            for source in volume.get("projected").map_or(&[][..], |it| it.list("sources")) {
                self.data(source, [("configMap", "name"), ("secret", "name")]);
            }
            volume
                .get("persistentVolumeClaim")
                .and_then(|it| self.refer(Relation::Data, "PersistentVolumeClaim.", it, "claimName"));
        }
        if spec.text("serviceAccountName") != Some("default") {
            self.refer(Relation::Data, "ServiceAccount.", spec, "serviceAccountName");
        }
        spec.list("imagePullSecrets").iter().for_each(|it| _ = self.refer(Relation::Data, SECRET, it, "name"));
        let is_known = !spec.get("containers")?.is_unknown()
            && containers().all(|it| !it.is_unknown() && !it.get("ports").is_some_and(Node::is_unknown));
        let names = containers()
            .flat_map(|it| it.list("ports"))
            .filter_map(|port| if port.is_map() { port.get("name") } else { Some(port) });
        names.map(|name| name.as_str().map(Box::from)).collect::<Option<_>>().filter(|_| is_known)
    }

    /// `keys` are those of a ConfigMap and of a Secret, each with the key of its name.
    fn data(&mut self, holder: &Node<'_>, keys: [(&str, &str); 2]) {
        for ((key, name), kind) in keys.into_iter().zip([CONFIG_MAP, SECRET]) {
            let is_needed = |it: &&Node<'_>| it.get("optional").is_none_or(|it| matches!(it.value, Value::Bool(false)));
            let Some(source) = holder.get(key).filter(is_needed) else { continue };
            let keys = std::iter::once(source)
                .chain(source.list("items"))
                .filter_map(|it| self.gatherer.mention(it.get("key")?));
            let members = keys.collect();
            self.refer(Relation::Data, kind, source, name)
                .into_iter()
                .zip([members])
                .for_each(|(it, keys)| it.members = keys);
        }
    }

    fn service(&mut self, spec: &Node<'_>) {
        let ports = spec.list("ports");
        let own = ports.iter().flat_map(|port| port.get("name").into_iter().chain([port.get("port").unwrap_or(port)]));
        self.object.members = own.map(port).collect::<Option<Box<[_]>>>().filter(|it| !it.is_empty());
        let Some(selector) = spec.entry("selector") else { return };
        let (labels, named) = (self.labels(Some(&selector.value)), ports.iter().filter_map(|it| it.get("targetPort")));
        let is_name = |it: &&Node<'_>| it.as_str().is_some_and(|it| it.parse::<u16>().is_err());
        let members = named.filter(is_name).filter_map(|it| self.gatherer.mention(it)).collect();
        if !labels.is_empty()
            && let Some(reference) =
                self.refer_to(Relation::Traffic, POD, Wanted::Labels(Mention::new("", selector.key_span), labels), spec)
        {
            reference.members = members;
        }
    }

    fn ingress(&mut self, spec: &Node<'_>) {
        let paths = spec.list("rules").iter().filter_map(|rule| rule.get("http")).flat_map(|http| http.list("paths"));
        for service in paths
            .filter_map(|it| it.get("backend"))
            .chain(spec.get("defaultBackend"))
            .filter_map(|it| it.get("service"))
        {
            let written = service.get("port").and_then(|it| it.get("number").or(it.get("name")));
            // With this name a controller takes the backend from an annotation.
            if written.is_none_or(|it| it.as_str() != Some("use-annotation"))
                && let Some(reference) = self.refer(Relation::Traffic, SERVICE, service, "name")
            {
                reference.members = written.and_then(|it| Some(Mention::new(port(it)?, it.span))).into_iter().collect();
            }
        }
        let certificates = spec.list("tls").iter().filter_map(|it| self.gatherer.mention(it.get("secretName")?));
        self.others.extend(certificates.map(|name| possible(SECRET, name)));
    }

    fn scaled(&mut self, target: &Node<'_>) {
        if let Some((api_version, kind)) = target.text("apiVersion").zip(target.text("kind")) {
            self.refer(Relation::Typed, &format!("{kind}.{}", split_api_version(api_version).0), target, "name");
        }
    }
}

/// A controller fills in one that is empty, or that holds a service account's token.
fn keys(object: &Node<'_>) -> Option<Box<[Box<str>]>> {
    let all = || ["data", "stringData", "binaryData"].into_iter().filter_map(|key| object.get(key));
    let keys: Box<[_]> = all().flat_map(Node::entries).map(|entry| entry.key.into()).collect();
    let is_token = object.text("type").is_some_and(|it| it.ends_with("service-account-token"));
    (!keys.is_empty() && !is_token && all().all(|it| it.is_map() || it.is_null())).then_some(keys)
}

fn port(node: &Node<'_>) -> Option<Box<str>> {
    node.as_str().map(Box::from).or(node.as_f64().map(|number| number.to_string().into()))
}

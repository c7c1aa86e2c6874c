//! Writes to a real API server, through `kubectl proxy`, which is quicker than a kubectl for each.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use fineprint_testkit::ApiServer;
use reqwest::Method;
use reqwest::blocking::Client;
use serde_json::{Value as Json, json};

use crate::{Running, eventually, items, stream, succeed};

pub(crate) const DEVELOPER: &str = "developer";
pub(crate) const PROVIDER: &str = "system:serviceaccount:crossplane-system:upbound-provider-gcp-1a2b3c";
pub(crate) const CROSSPLANE: &str = "system:serviceaccount:crossplane-system:crossplane";

pub(crate) struct Cluster {
    _proxy: Running,
    pub(crate) server: ApiServer,
    client: Client,
    address: String,
    objects: Cell<usize>,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) admitted: bool,
    /// The object, or the `Status` of a refusal.
    pub(crate) body: Json,
    pub(crate) warnings: Vec<String>,
}

impl Answer {
    pub(crate) fn says(&self, text: &str) -> bool {
        !self.admitted && self.body["message"].as_str().is_some_and(|message| message.contains(text))
    }
}

impl Cluster {
    pub(crate) fn start() -> Self {
        let server = ApiServer::start();
        let mut proxy = server.kubectl().args(["proxy", "--port=0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(proxy.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let address = format!("http://{}", greeting.split_whitespace().last().unwrap());
        Self { _proxy: Running(proxy), server, client: client().build().unwrap(), address, objects: Cell::new(0) }
    }

    pub(crate) fn kubectl(&self, arguments: &[&str], input: &str) -> String {
        succeed(self.server.kubectl().args(arguments), input)
    }

    /// Applies policies as a user would, and waits until they are in force.
    pub(crate) fn install_policies(&self, manifests: &str) {
        self.kubectl(&["apply", "--filename=-"], manifests);
        // The server sees policies in the order of their making, so the last one vouches for the rest.
        let name = self.fresh_name();
        let object = |kind, spec| {
            let version = "admissionregistration.k8s.io/v1";
            json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}, "spec": spec})
        };
        let rule = json!({
            "apiGroups": [""], "apiVersions": ["v1"], "resources": ["configmaps"], "resourceNames": [name],
            "operations": ["CREATE"],
        });
        let policy = json!({"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "false"}]});
        let binding = json!({"policyName": name, "validationActions": ["Deny"]});
        self.server.apply(&stream(&[
            object("ValidatingAdmissionPolicy", policy),
            object("ValidatingAdmissionPolicyBinding", binding),
        ]));
        let probe = json!({"metadata": {"name": name}});
        let path = "/api/v1/namespaces/default/configmaps?dryRun=All";
        eventually("the policies are in force", || self.send(Method::POST, path, DEVELOPER, &probe).says(&name));
    }

    /// Stores an object as a provider, whom nothing checks. Its `status` is stored too.
    pub(crate) fn store(&self, object: &Json) -> Json {
        let mut named = object.clone();
        named["metadata"]["name"] = self.fresh_name().into();
        let mut answer = self.send(Method::POST, &collection(object), PROVIDER, &named);
        if answer.admitted && object.get("status").is_some() {
            answer.body["status"] = object["status"].clone();
            answer = self.send(Method::PUT, &format!("{}/status", path(&answer.body)), PROVIDER, &answer.body);
        }
        assert!(answer.admitted, "cannot store {object}: {}", answer.body);
        answer.body
    }

    /// A dry run of creating `object`, or of replacing `stored` with it.
    pub(crate) fn attempt(&self, user: &str, object: &Json, stored: Option<&Json>) -> Answer {
        let Some(stored) = stored else {
            return self.send(Method::POST, &format!("{}?dryRun=All", collection(object)), user, object);
        };
        let mut object = object.clone();
        for key in ["name", "resourceVersion"] {
            object["metadata"][key] = stored["metadata"][key].clone();
        }
        self.send(Method::PUT, &format!("{}?dryRun=All", path(&object)), user, &object)
    }

    pub(crate) fn send(&self, method: Method, path: &str, user: &str, body: &Json) -> Answer {
        let request = self.client.request(method, format!("{}{path}", self.address));
        let request = request.header("Impersonate-User", user).header("Impersonate-Group", "system:masters");
        let response = request.header("Content-Type", "application/json").body(body.to_string()).send().unwrap();
        let warnings = response.headers().get_all("Warning").iter();
        Answer {
            warnings: warnings.map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned()).collect(),
            admitted: response.status().is_success(),
            body: serde_json::from_slice(&response.bytes().unwrap()).unwrap(),
        }
    }

    /// Installs kinds whose schemas take anything, so that only rules judge them.
    pub(crate) fn install_open_kinds(&self, group: &str, kinds: &[impl AsRef<str>]) {
        let definition = |kind: &str| {
            let mut crd: Json = serde_json::from_str(&fineprint_testkit::crd(group, kind, &["v1", "v2"])).unwrap();
            crd["spec"]["scope"] = "Namespaced".into();
            for index in 0..items(&crd["spec"]["versions"]).len() {
                crd["spec"]["versions"][index]["schema"]["openAPIV3Schema"] =
                    json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
            }
            crd
        };
        self.server.install_crds(&stream(&kinds.iter().map(|kind| definition(kind.as_ref())).collect::<Vec<_>>()));
    }

    fn fresh_name(&self) -> String {
        self.objects.set(self.objects.get() + 1);
        format!("object-{}", self.objects.get())
    }
}

pub(crate) fn client() -> reqwest::blocking::ClientBuilder {
    // Another test may have installed it already.
    let _ = fineprint_remote::cryptography().install_default();
    Client::builder().no_proxy().timeout(Duration::from_secs(120))
}

/// Every kind here has a plural that ends in a plain `s`, and an object names its namespace if it can have one.
pub(crate) fn collection(object: &Json) -> String {
    let text = |key: &str| object[key].as_str().unwrap();
    let namespace = object["metadata"]["namespace"].as_str().map(|name| format!("/namespaces/{name}"));
    format!("/apis/{}{}/{}s", text("apiVersion"), namespace.unwrap_or_default(), text("kind").to_lowercase())
}

pub(crate) fn path(object: &Json) -> String {
    format!("{}/{}", collection(object), object["metadata"]["name"].as_str().unwrap())
}

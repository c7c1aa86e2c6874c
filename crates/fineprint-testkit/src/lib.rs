//! Fixtures for tests: Crossplane packages, and servers on loopback that stop when they are dropped.
//!
//! A fixture that cannot be set up panics, so a missing program fails a test instead of skipping it.

mod api_server;
pub mod generated;
mod https;
mod image;
mod openssl;
mod process;
mod registry;
mod web_server;
mod webhook;

pub use api_server::ApiServer;
pub use https::{Answer, Authority, Connection};
pub use image::{Image, Layer, digest_of, index_of, tar_of};
pub use registry::{PASSWORD, Registry, USER, basic_authorization, docker_config};
pub use web_server::{Request, Response, WebServer, closed_address};
pub use webhook::{Webhook, eventually};

/// A CRD as JSON, which is YAML too. Its plural is the kind in lower case with an `s`, and `spec.size` is an integer
/// of at most 10. The first version is the stored one.
pub fn crd(group: &str, kind: &str, versions: &[&str]) -> String {
    use serde_json::json;

    let plural = format!("{}s", kind.to_lowercase());
    let spec = json!({"type": "object", "properties": {"size": {"type": "integer", "maximum": 10}}});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    let versions = versions.iter().enumerate().map(|(position, name)| {
        let is_stored = position == 0;
        json!({"name": name, "served": true, "storage": is_stored, "schema": schema, "subresources": {"status": {}}})
    });
    let mut definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group,
            "scope": "Cluster",
            "names": {"kind": kind, "plural": plural},
            "versions": versions.collect::<Vec<_>>(),
        },
    });
    if group.ends_with(".k8s.io") {
        // The API server demands this of CRDs in Kubernetes' own groups.
        definition["metadata"]["annotations"] = json!({"api-approved.kubernetes.io": "unapproved, for tests"});
    }
    definition.to_string()
}

//! What a sound registry cannot be made to do.

use std::collections::HashMap;

use fineprint_remote::{Cause, Error, Package, Registries, limits};
use fineprint_testkit::{Image, Response, WebServer, closed_address, digest_of, index_of};
use serde_json::json;

use crate::failure;

/// What a registry serves, by the last part of the path.
pub(crate) struct Contents(HashMap<String, Vec<u8>>);

impl Contents {
    /// `root` has the tag `v1`.
    pub(crate) fn new(root: Vec<u8>, images: &[&Image]) -> Self {
        let parts = images.iter().flat_map(|image| image.blobs().into_iter().chain([image.manifest()]));
        let by_digest = parts.chain([root.clone()]).map(|part| (digest_of(&part), part));
        Self(by_digest.chain([("v1".to_owned(), root)]).collect())
    }

    pub(crate) fn answer(&self, target: &str) -> Response {
        self.0.get(target.rsplit('/').next().unwrap()).cloned().map_or(Response::status(404), Response::ok)
    }

    fn replace(mut self, name: &str, content: Vec<u8>) -> Self {
        self.0.insert(name.to_owned(), content);
        self
    }

    fn pull(self, version: &str) -> Result<Package, Error> {
        pull(WebServer::start(move |request| self.answer(&request.target)).address(), version)
    }
}

fn pull(address: &str, version: &str) -> Result<Package, Error> {
    Registries::default().pull(&format!("{address}/acme/provider{version}"), &|_, _| {})
}

#[test]
fn every_digest_is_verified() {
    let (image, other) = (Image::package("yaml"), Image::package("other"));
    let index = index_of(&[("linux/amd64", &image)]);
    let pinned = format!(":v1@{}", digest_of(&index));
    let contents = || Contents::new(index.clone(), &[&image, &other]);
    assert_eq!(contents().pull(&pinned).unwrap(), Package { digest: digest_of(&index), yaml: b"yaml".to_vec() });
    for (digest, substitute) in [
        (digest_of(&index), index_of(&[("linux/amd64", &other)])),
        (digest_of(&image.manifest()), other.manifest()),
        (image.layers[1].digest(), b"other".to_vec()),
    ] {
        assert!(
            failure!(contents().replace(&digest, substitute).pull(&pinned), Cause::WrongDigest { .. })
                .contains(&digest)
        );
    }
    let server =
        WebServer::start(move |_| Response::ok(index.clone()).header("Docker-Content-Digest", &digest_of(b"")));
    failure!(pull(server.address(), ":v1"), Cause::WrongDigest { .. });
}

#[test]
fn an_index_without_amd64_yields_another_linux_image() {
    let (image, attestation) = (Image::package("yaml"), Image { layers: Vec::new() });
    let index = index_of(&[("unknown/unknown", &attestation), ("linux/arm64", &image)]);
    assert_eq!(Contents::new(index, &[&image, &attestation]).pull(":v1").unwrap().yaml, b"yaml");
}

#[test]
fn what_else_an_index_lists_is_passed_over() {
    let image = Image::package("yaml");
    let signature = json!({"mediaType": "application/example", "digest": "blake3:00", "size": 1});
    let index = json!({"manifests": [signature, {"digest": digest_of(&image.manifest()), "size": 1}]});
    assert_eq!(Contents::new(index.to_string().into(), &[&image]).pull(":v1").unwrap().yaml, b"yaml");
}

#[test]
fn a_layer_is_read_no_further_than_its_manifest_says() {
    let image = Image::package("yaml");
    let contents = Contents::new(image.manifest(), &[&image]).replace(&image.layers[1].digest(), vec![0; 1 << 20]);
    assert!(failure!(contents.pull(":v1"), Cause::NotAPackage(_)).contains("longer than"));
}

#[test]
fn a_busy_registry_is_asked_again_unless_it_wants_a_long_wait() {
    for (seconds, expected) in [("0", 3), ("3600", 1)] {
        let (asked, requests) = std::sync::mpsc::channel();
        let server = WebServer::start(move |request| match request.target.as_str() {
            "/v2/" => Response::ok(""),
            _ => asked.send(()).map(|()| Response::status(429).header("Retry-After", seconds)).unwrap(),
        });
        assert!(failure!(pull(server.address(), ":v1"), Cause::UnexpectedAnswer(_)).contains("429"));
        assert_eq!(requests.try_iter().count(), expected);
    }
}

#[test]
fn failures_are_told_apart() {
    let pull_manifest = |manifest: String| Contents::new(manifest.into(), &[]).pull(":v1");
    let with_layer = |digest: &str, size| format!(r#"{{"layers": [{{"digest": "{digest}", "size": {size}}}]}}"#);
    failure!(pull_manifest("<html>".to_owned()), Cause::NotAPackage(_));
    failure!(pull_manifest("{}".to_owned()), Cause::NotAPackage(_));
    failure!(pull_manifest(with_layer("sha256:../other", 1)), Cause::NotAPackage(_));
    failure!(pull_manifest(with_layer(&digest_of(b""), u64::MAX)), Cause::TooLarge(limits::LAYER));
    failure!(pull_manifest(" ".repeat(5 << 20)), Cause::TooLarge(limits::MANIFEST));
    failure!(pull(&closed_address(), ":v1"), Cause::Unreachable(_));
}

#[test]
fn tags_are_gathered_from_every_page() {
    let server = WebServer::start(|request| match request.target.as_str() {
        "/v2/acme/provider/tags/list" => {
            Response::ok(r#"{"tags": ["v1", "v2"]}"#).header("Link", r#"<?last=v2>; rel="next""#)
        }
        "/v2/acme/provider/tags/list?last=v2" => {
            Response::ok(r#"{"tags": ["v3"]}"#).header("Link", "</first>; rel=prev, </end>; rel=next")
        }
        _ => Response::ok(r#"{"tags": null}"#),
    });
    assert_eq!(Registries::default().tags(&format!("{}/acme/provider", server.address())).unwrap(), ["v1", "v2", "v3"]);
}

//! The parts of image manifests and indexes that lead to a package's layers.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Cause;
use crate::digest::Digest;

/// The annotation that says what a package's layer is for.
pub(crate) const LAYER_ROLE: &str = "io.crossplane.xpkg";
/// The role of the layer with `package.yaml`.
pub(crate) const BASE: &str = "base";
/// The media types that are read, as an `Accept` header.
pub(crate) const MANIFEST_TYPES: &str = "application/vnd.oci.image.index.v1+json, \
    application/vnd.oci.image.manifest.v1+json, \
    application/vnd.docker.distribution.manifest.list.v2+json, \
    application/vnd.docker.distribution.manifest.v2+json";

/// An image manifest or an index. They are told apart by their fields, as `mediaType` is optional.
#[derive(Deserialize)]
pub(super) struct Manifest {
    manifests: Option<Vec<Descriptor>>,
    pub(super) layers: Option<Vec<Descriptor>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Descriptor {
    media_type: Option<String>,
    /// What is never read may have a digest of any algorithm.
    digest: String,
    pub(super) size: u64,
    annotations: Option<BTreeMap<String, String>>,
    platform: Option<Platform>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Platform {
    os: String,
    architecture: String,
}

impl Manifest {
    pub(super) fn parse(json: &[u8]) -> Result<Self, Cause> {
        serde_json::from_slice(json).map_err(|error| Cause::NotAPackage(format!("its manifest is not valid: {error}")))
    }

    /// Which entry of an index to read, or `None` if this is no index.
    pub(super) fn chosen_image(&self) -> Result<Option<Digest>, Cause> {
        let Some(entries) = &self.manifests else { return Ok(None) };
        let entries: Vec<_> = entries.iter().filter(|entry| entry.is_manifest()).collect();
        let first_for =
            |wanted: fn(&Platform) -> bool| entries.iter().find(|entry| entry.platform.as_ref().is_some_and(wanted));
        let only = || entries.first().filter(|first| entries.iter().all(|entry| entry.digest == first.digest));
        let chosen = first_for(|platform| platform.os == "linux" && platform.architecture == "amd64")
            // `package.yaml` does not depend on the platform. Attestations have the system `unknown`.
            .or_else(|| first_for(|platform| platform.os == "linux"))
            .or_else(|| entries.iter().find(|entry| entry.platform.is_none()))
            .or_else(only)
            .ok_or_else(|| Cause::NotAPackage("its index lists no image for Linux".to_owned()))?;
        chosen.digest().map(Some)
    }
}

impl Descriptor {
    pub(super) fn digest(&self) -> Result<Digest, Cause> {
        let unknown = || Cause::NotAPackage("its manifest has a digest that is neither SHA-256 nor SHA-512".to_owned());
        Digest::parse(&self.digest).ok_or_else(unknown)
    }

    /// An index may list other things too.
    fn is_manifest(&self) -> bool {
        self.media_type.as_deref().is_none_or(|written| MANIFEST_TYPES.split(", ").any(|known| known == written))
    }

    pub(super) fn is_base(&self) -> bool {
        self.annotations.as_ref().and_then(|annotations| annotations.get(LAYER_ROLE)).is_some_and(|role| role == BASE)
    }
}

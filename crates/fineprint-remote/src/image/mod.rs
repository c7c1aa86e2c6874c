//! Finding `package.yaml` in an OCI image, wherever the image is kept.

mod layer;
mod manifest;
mod zstd;

use crate::Cause;
use crate::digest::Digest;
use crate::limits::{self, Limit};
use layer::Change;
pub(crate) use manifest::{BASE, LAYER_ROLE, MANIFEST_TYPES};
use manifest::{Descriptor, Manifest};

/// Where an image's parts are kept. What it hands out is verified here.
pub(crate) trait Store {
    fn manifest(&mut self, digest: &Digest) -> Result<Vec<u8>, Cause>;

    /// Tells `progress` how many of the blob's bytes have arrived so far.
    fn blob(&mut self, digest: &Digest, limit: Limit, progress: &dyn Fn(u64)) -> Result<Vec<u8>, Cause>;
}

/// Reads the image that `root`, a manifest or an index, describes.
pub(crate) fn package_yaml(store: &mut dyn Store, root: &[u8], progress: &dyn Fn(u64, u64)) -> Result<Vec<u8>, Cause> {
    let layers = base_or_all(layers(store, root)?, Descriptor::is_base)?;
    let total = layers.iter().fold(0, |sum: u64, layer| sum.saturating_add(layer.size));
    let mut done = 0;
    progress(done, total);
    let yaml = search(&layers, |layer| {
        limits::LAYER.admit(layer.size)?;
        let (digest, stated) = (layer.digest()?, Limit { bytes: layer.size, ..limits::LAYER });
        let blob = match store.blob(&digest, stated, &|count| progress(done + count.min(layer.size), total)) {
            Err(Cause::TooLarge(_)) => Err(Cause::NotAPackage("a layer is longer than its manifest says".to_owned())),
            blob => blob,
        }?;
        digest.verify(&blob)?;
        done += layer.size;
        Ok(blob)
    })?;
    progress(total, total);
    Ok(yaml)
}

/// The layers that count: the base layer if one is marked, or else all.
pub(crate) fn base_or_all<L>(mut layers: Vec<L>, is_base: impl Fn(&L) -> bool) -> Result<Vec<L>, Cause> {
    match layers.iter().filter(|layer| is_base(layer)).count() {
        0 if layers.len() > limits::LAYERS => {
            return Err(Cause::NotAPackage(format!("it has no base layer and over {} others", limits::LAYERS)));
        }
        0 => {}
        1 => layers.retain(is_base),
        _ => return Err(Cause::NotAPackage("more than one layer is marked as the base".to_owned())),
    }
    Ok(layers)
}

/// The `package.yaml` that is left when `layers` are applied in order. The last layer to touch the file decides, so
/// the search runs backwards and need not load those below it.
pub(crate) fn search<L>(layers: &[L], mut load: impl FnMut(&L) -> Result<Vec<u8>, Cause>) -> Result<Vec<u8>, Cause> {
    let mut unpacked = 0;
    for layer in layers.iter().rev() {
        match layer::change_to_package_yaml(&load(layer)?, &mut unpacked)? {
            Change::Written(yaml) => return Ok(yaml),
            Change::Removed => break,
            Change::Untouched => {}
        }
    }
    Err(Cause::NotAPackage("it holds no package.yaml".to_owned()))
}

fn layers(store: &mut dyn Store, root: &[u8]) -> Result<Vec<Descriptor>, Cause> {
    let mut manifest = Manifest::parse(root)?;
    for _ in 0..limits::NESTED_INDEXES {
        let Some(digest) = manifest.chosen_image()? else { break };
        let json = store.manifest(&digest)?;
        digest.verify(&json)?;
        manifest = Manifest::parse(&json)?;
    }
    manifest.layers.ok_or_else(|| Cause::NotAPackage("it leads to no image manifest".to_owned()))
}

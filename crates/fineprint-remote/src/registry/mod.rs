//! Crossplane packages in OCI registries.

mod challenge;
mod login;
mod reference;
mod repository;

use std::path::{Path, PathBuf};

use crate::{Cause, Error, image};
pub use reference::Reference;
use repository::Repository;

/// What was pulled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    /// Of the manifest or index that the reference resolved to.
    pub digest: String,
    /// The package's `package.yaml`.
    pub yaml: Vec<u8>,
}

/// Access to registries with the logins of one Docker configuration. The default has no logins.
#[derive(Clone, Debug, Default)]
pub struct Registries {
    docker_config: Option<PathBuf>,
}

impl Registries {
    /// Uses the folder that `DOCKER_CONFIG` names, or else `~/.docker`.
    pub fn from_environment() -> Self {
        let named = std::env::var_os("DOCKER_CONFIG").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = named.or_else(|| Some(std::env::home_dir()?.join(".docker")));
        folder.map_or_else(Self::default, |folder| Self::with_docker_config(&folder))
    }

    /// Uses the `config.json` in `folder`, if there is one.
    pub fn with_docker_config(folder: &Path) -> Self {
        Self { docker_config: Some(folder.join("config.json")) }
    }

    /// Pulls `REGISTRY/REPOSITORY[:TAG][@DIGEST]`. A digest wins over a tag, and with neither the tag is `latest`.
    /// `progress` is told the bytes of layers received so far and their total.
    pub fn pull(&self, reference: &str, progress: &(dyn Fn(u64, u64) + Sync)) -> Result<Package, Error> {
        let reference = Reference::parse(reference)?;
        self.pull_parsed(&reference, progress).map_err(|cause| cause.about(&reference))
    }

    /// All tags of `REGISTRY/REPOSITORY`, in the registry's order. A tag or digest after it is ignored.
    pub fn tags(&self, repository: &str) -> Result<Vec<String>, Error> {
        let reference = Reference::parse(repository)?;
        let tags = self.open(&reference).and_then(|mut repository| repository.tags());
        tags.map_err(|cause| cause.about(reference.name()))
    }

    fn pull_parsed(&self, reference: &Reference, progress: &dyn Fn(u64, u64)) -> Result<Package, Cause> {
        let mut repository = self.open(reference)?;
        let (digest, root) = repository.resolve()?;
        let yaml = image::package_yaml(&mut repository, &root, progress)?;
        Ok(Package { digest: digest.to_string(), yaml })
    }

    fn open<'a>(&'a self, reference: &'a Reference) -> Result<Repository<'a>, Cause> {
        Repository::open(reference, self.docker_config.as_deref())
    }
}

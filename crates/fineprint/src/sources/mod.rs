//! Where a run's schemas and rules come from, in their order of precedence.

mod cluster;
pub(crate) mod downloads;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::pack::Pack;
use fineprint_project::config::NamedRule;
use fineprint_project::{BaselineUse, Project, Scope, Settings};
use fineprint_schema::Detail;
use fineprint_store::lock::Lock;
use fineprint_store::tables::KubernetesVersion;
use fineprint_store::{Blob, BuiltIn, Cache, Error, SchemaSource, Schemas, Store, Strictness, load_packs};

pub(crate) use self::cluster::snapshot;
use self::downloads::Address;
use crate::failure::{Failure, say};

// A constant would put the bytes into the program once for each module that uses it.
pub(crate) static BUILT_IN: BuiltIn = BuiltIn::new(include_bytes!(concat!(env!("OUT_DIR"), "/built-in")));

#[derive(Clone, Default, clap::Args)]
pub(crate) struct Sources {
    /// CRDs, XRDs, OpenAPI or Pulumi schemas, from a file, a folder, a URL, an .xpkg or an oci:// package (repeatable)
    #[arg(long, value_name = "PATH|URL|oci://REF")]
    pub(crate) crds: Vec<OsString>,
    /// Take schemas from the current kube context
    #[arg(long)]
    pub(crate) cluster: bool,
    /// The release to hold Kubernetes' own kinds to [default: accept what any known release accepts]
    #[arg(long, value_name = "X.Y")]
    pub(crate) kubernetes_version: Option<KubernetesVersion>,
    /// More rule packs, from a file or a folder (repeatable)
    #[arg(long, value_name = "PATH")]
    pub(crate) rules: Vec<PathBuf>,
    /// Use no built-in packs or field tables: what is left is the API server's verdict
    #[arg(long)]
    pub(crate) no_builtin_rules: bool,
    /// Use the CRDs and XRDs below this folder as if they were among the checked files
    #[arg(long, value_name = "FOLDER")]
    pub(crate) discover: Option<PathBuf>,
    /// The settings to use for all files [default: each file's nearest .fineprint.yaml]
    #[arg(long, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,
}

impl Sources {
    /// The settings around the working folder.
    pub(crate) fn settings(&self, baseline_use: BaselineUse) -> Result<Settings, Failure> {
        Ok(Settings::find(Path::new("."), self.config.as_deref(), baseline_use)?)
    }

    /// The project around the working folder.
    pub(crate) fn open(&self, detail: Detail) -> Result<Project, Failure> {
        self.project(self.settings(BaselineUse::Ignored)?, detail)
    }

    pub(crate) fn project(&self, settings: Settings, detail: Detail) -> Result<Project, Failure> {
        let store = self.store(&settings, detail)?;
        let mut project = Project::new(Scope::new(settings, store));
        self.discover.iter().try_for_each(|folder| project.discover(folder))?;
        Ok(project)
    }

    /// Flags add to the settings, and come first.
    pub(crate) fn store(&self, settings: &Settings, detail: Detail) -> Result<Store, Failure> {
        let (cache, config) = (Cache::of_user(), &settings.config);
        let packs = packs(self.rules.iter().cloned().chain(config.rules.iter().map(|path| settings.root.join(path))))?;
        let mut sources: Vec<Arc<dyn SchemaSource>> = Vec::new();
        let located = |given: &String| {
            if Address::parse(given).is_some() { given.into() } else { settings.root.join(given).into() }
        };
        sources.push(Arc::new(given(self.crds.iter().cloned().chain(config.crds.iter().map(located)), &cache)?));
        if self.cluster {
            sources.push(Arc::new(cluster::Live::connect()?));
        }
        if let Some((_, lock)) = settings.lock()? {
            sources.push(Arc::new(locked(lock, &cache)?));
            sources.extend((!self.cluster).then(|| kept_cluster(lock, &cache)).flatten());
        }
        let built_in = (!self.no_builtin_rules && !config.no_builtin_rules).then_some(BUILT_IN);
        let store = Store::new(sources, built_in, packs, detail)
            .for_kubernetes(self.kubernetes_version.or(config.kubernetes_version));
        for NamedRule { name, place, .. } in &config.named_rules {
            store.doubt_on_rule(name).inspect(|doubt| say(&format!("warning: {place}: {doubt}")));
        }
        Ok(store)
    }
}

/// The packs at some paths. A path that is given twice counts once.
pub(crate) fn packs(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<Arc<Pack>>, Error> {
    let (mut packs, mut seen) = (Vec::new(), HashSet::new());
    for path in paths.filter(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone()))) {
        packs.extend(load_packs(&path)?);
    }
    Ok(packs)
}

fn given(all: impl Iterator<Item = OsString>, cache: &Cache) -> Result<Schemas, Error> {
    let mut schemas = Schemas::new(cache.clone(), Strictness::Demanded);
    for given in all {
        let path = Path::new(&given);
        let (label, count) = match given.to_str().and_then(Address::parse) {
            Some(address) => (address.label(), schemas.add(&address.key(), vec![address.cached_or_fetched(cache)?])?),
            None if path.extension().is_some_and(|extension| extension == "xpkg") => {
                (path.display().to_string(), schemas.add(&path.to_string_lossy(), vec![package_file(path)?])?)
            }
            None => (path.display().to_string(), schemas.add_path(path)?),
        };
        if count == 0 {
            return Err(Error::new(label, "it holds no schema")
                .help("`--crds` takes CRDs, XRDs, Crossplane packages and Pulumi schemas, but no plain JSON Schema"));
        }
    }
    Ok(schemas)
}

fn package_file(path: &Path) -> Result<Blob, Error> {
    let owned = path.to_owned();
    let load = move || fineprint_remote::read_xpkg(&owned).map_err(downloads::to_store_error);
    Ok(Blob { load: Box::new(load), ..Blob::of_file(path)? })
}

fn locked(lock: &Lock, cache: &Cache) -> Result<Schemas, Error> {
    let mut schemas = Schemas::new(cache.clone(), Strictness::Demanded).unranked();
    for locked in &lock.packages {
        schemas.add(&locked.digest, vec![downloads::kept(&locked.package, &locked.digest, cache)])?;
    }
    Ok(schemas)
}

/// Not everyone who shares a lock file can reach its cluster, so a run goes on without it.
fn kept_cluster(lock: &Lock, cache: &Cache) -> Option<Arc<dyn SchemaSource>> {
    let key = lock.cluster.as_ref()?;
    let mut schemas = Schemas::new(cache.clone(), Strictness::Demanded);
    let digest = downloads::last_digest(key, cache);
    if digest
        .is_none_or(|digest| schemas.add(key, vec![downloads::kept("the cluster's schemas", &digest, cache)]).is_err())
    {
        say("The cluster's schemas are not in the cache. `fineprint fetch --cluster` gets them.");
        return None;
    }
    Some(Arc::new(schemas))
}

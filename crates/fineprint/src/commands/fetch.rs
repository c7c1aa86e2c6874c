//! `fineprint fetch`.

mod range;
mod wanted;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use fineprint_doc::words::count;
use fineprint_remote::{Package, Reference};
use fineprint_store::lock::{self, Lock, Locked};
use fineprint_store::{Blob, Cache, Schemas, Strictness};

use self::wanted::Wanted;
use crate::Status;
use crate::failure::{Failure, say};
use crate::sources::downloads::{Address, keep};
use crate::sources::snapshot;

/// Download schemas, so that `check` has them offline
///
/// With no argument, pulls the packages that the Provider and Configuration manifests below this folder name, and
/// those that they depend on. Their digests go into fineprint.lock, which `check` finds by itself.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Packages to add to the lock file, or URLs to download again for --crds
    #[arg(value_name = "oci://REF")]
    addresses: Vec<String>,
    /// Keep the schemas of the current kube context, those of the built-in kinds too
    #[arg(long)]
    cluster: bool,
    /// Look tags and version ranges up again, in place of using the locked digests
    #[arg(long)]
    update: bool,
    /// Get only what the lock file names, and leave it as it is
    #[arg(long, conflicts_with_all = ["addresses", "cluster", "update"])]
    locked: bool,
    /// The registry of the packages that name none, as Crossplane's own --registry
    #[arg(long, value_name = "HOST", env = "FINEPRINT_REGISTRY")]
    registry: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  fineprint fetch
  fineprint fetch oci://registry.example.org/team/provider-storage:v1.4.0
  fineprint fetch --cluster";

const RELOCK: &str = "run `fineprint fetch`, and commit the lock file";

pub(crate) fn run(args: &Args) -> Result<Status, Failure> {
    let (path, before) = match Lock::find(Path::new("."))? {
        None if args.locked => return Err(Failure::new(format!("there is no {}", lock::FILE_NAME)).help(RELOCK)),
        found => found.unwrap_or_else(|| (PathBuf::from(lock::FILE_NAME), Lock::default())),
    };
    let root = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut fetch =
        Fetch { args, before: &before, cache: Cache::of_user(), lock: before.clone(), downloads: Vec::new() };
    let mut wanted = Vec::new();
    for given in &args.addresses {
        match Address::parse(given).unwrap_or_else(|| Address::Package(given.clone())) {
            Address::Package(reference) => wanted.push(Wanted::pinned(&reference)),
            url => fetch.downloads.push(Download::of_url(&url)?),
        }
    }
    if args.locked {
        if let Some(mismatch) = unlocked(root, &before)? {
            return Err(Failure::new(mismatch).help(RELOCK));
        }
        for locked in &before.packages {
            fetch.add(locked.package.clone(), fetch.locked(locked)?)?;
        }
    } else if args.addresses.is_empty() && !args.cluster {
        wanted = wanted::in_folder(root)?;
        wanted.extend(before.packages.iter().filter(|it| it.pinned).map(|it| Wanted::pinned(&it.package)));
        if wanted.is_empty() && before.packages.is_empty() {
            let failure = Failure::new("no Provider or Configuration manifest below this folder names a package");
            return Err(failure.help("name one, as in `fineprint fetch oci://REF`, or use `fineprint fetch --cluster`"));
        }
        fetch.lock.packages.clear();
    }
    fetch.packages(wanted.into())?;
    if args.cluster {
        let (key, package) = snapshot()?;
        fetch.lock.cluster = Some(key.clone());
        fetch.downloads.push(Download::new(key, "the cluster's schemas".to_owned(), package)?);
    }
    // Nothing is written until all has arrived, so a failure leaves the cache and the lock file as they were.
    for Download { key, label, package, schemas } in &fetch.downloads {
        keep(key, package, &fetch.cache)?;
        say(&format!("{label}: {}", count(*schemas, "schema")));
    }
    fetch.lock.packages.sort_by(|a, b| a.package.cmp(&b.package));
    if fetch.lock != before {
        fetch.lock.write(&path)?;
        say(&format!("Wrote {}.", path.display()));
    }
    Ok(Status::Passed)
}

/// Says which package a manifest below `root` names that `lock` lacks, if there is one.
pub(crate) fn unlocked(root: &Path, lock: &Lock) -> Result<Option<String>, Failure> {
    // A lock that only keeps a cluster or pinned packages was never meant to follow the manifests.
    if lock.packages.iter().all(|locked| locked.pinned) {
        return Ok(None);
    }
    Ok(wanted::in_folder(root)?.iter().find_map(|wanted| wanted.missing_from(lock)))
}

struct Fetch<'f> {
    args: &'f Args,
    before: &'f Lock,
    cache: Cache,
    lock: Lock,
    downloads: Vec<Download>,
}

struct Download {
    key: String,
    label: String,
    package: Package,
    schemas: usize,
}

impl Fetch<'_> {
    fn locked(&self, locked: &Locked) -> Result<Package, Failure> {
        let digest = locked.digest.clone();
        Ok(match self.cache.get(&digest) {
            Some(yaml) => Package { digest, yaml },
            None => Address::Package(format!("{}@{digest}", Reference::parse(&locked.package)?.name())).fetch()?,
        })
    }

    fn add(&mut self, name: String, package: Package) -> Result<(), Failure> {
        self.downloads.push(Download::new(name.clone(), name, package)?);
        Ok(())
    }

    /// Gets the packages, then what they depend on, unless some version of that is there already.
    fn packages(&mut self, mut queue: VecDeque<Wanted>) -> Result<(), Failure> {
        let mut done: Vec<Reference> = Vec::new();
        while let Some(wanted) = queue.pop_front() {
            let repository = wanted.repository(self.args.registry.as_deref())?;
            if wanted.is_dependency && done.iter().any(|other| other.name() == repository) {
                continue;
            }
            let locked = self.before.packages.iter().filter(|_| !self.args.update);
            let reference = wanted.resolve(&repository, locked.clone().map(|it| it.package.as_str()))?;
            let name = reference.to_string();
            if done.iter().any(|other| other.to_string() == name) {
                continue;
            }
            let locked = locked.clone().find(|it| it.package == name);
            let package = match locked {
                Some(locked) => self.locked(locked)?,
                None => Address::Package(name.clone()).fetch()?,
            };
            queue.extend(wanted::dependencies(&name, &package.yaml)?);
            let was_pinned = self.before.packages.iter().any(|it| it.pinned && it.package == name);
            // A newly named version takes the place of the one that was named before.
            let replaced = |it: &Locked| {
                it.pinned
                    && !self.args.addresses.is_empty()
                    && wanted.is_pinned
                    && Reference::parse(&it.package).is_ok_and(|old| old.name() == repository)
            };
            self.lock.packages.retain(|it| it.package != name && !replaced(it));
            self.lock.packages.push(Locked {
                package: name.clone(),
                digest: package.digest.clone(),
                pinned: wanted.is_pinned || was_pinned,
            });
            self.add(name, package)?;
            done.push(reference);
        }
        Ok(())
    }
}

impl Download {
    fn new(key: String, label: String, package: Package) -> Result<Self, Failure> {
        let blob = Blob::in_memory(label.clone(), package.yaml.clone());
        let schemas = Schemas::new(Cache::default(), Strictness::Demanded).add(&key, vec![blob])?;
        Ok(Self { key, label, package, schemas })
    }

    fn of_url(url: &Address) -> Result<Self, Failure> {
        let download = Self::new(url.key(), url.label(), url.fetch()?)?;
        // An error page must not take the place of a good copy.
        match download.schemas {
            0 => Err(Failure::new(format!("{}: it holds no schema", download.label))),
            _ => Ok(download),
        }
    }
}

//! `fineprint fetch`.

mod mirrors;
mod range;
mod wanted;

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use fineprint_doc::words::count;
use fineprint_remote::{Package, Reference};
use fineprint_store::lock::{self, Lock, Locked};
use fineprint_store::{Blob, Cache, Schemas, Strictness};

use self::mirrors::Mirrors;
use self::wanted::{Manifests, Wanted};
use crate::Status;
use crate::failure::{Failure, say};
use crate::sources::downloads::{Address, keep};
use crate::sources::snapshot;

/// Download schemas, so that `check` has them offline
///
/// With no argument, pulls the packages that the manifests, project files and chart values below this folder name, and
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
    let mut fetch = Fetch {
        args,
        before: &before,
        cache: Cache::of_user(),
        lock: before.clone(),
        mirrors: Mirrors::default(),
        downloads: Vec::new(),
        missing: Vec::new(),
    };
    let mut wanted = Vec::new();
    for given in &args.addresses {
        match Address::parse(given).unwrap_or_else(|| Address::Package(given.clone())) {
            Address::Package(reference) => wanted.push(Wanted::pinned(&reference)),
            url => fetch.downloads.push(Download::of_url(&url)?),
        }
    }
    if args.locked {
        let manifests = wanted::in_folder(root)?;
        if let Some(mismatch) = mismatch(&manifests, &before) {
            return Err(Failure::new(mismatch).help(RELOCK));
        }
        fetch.mirrors = manifests.mirrors;
        for locked in &before.packages {
            let added = fetch.locked(locked).and_then(|package| fetch.add(locked.package.clone(), package));
            fetch.missing.extend(added.err());
        }
    } else if args.addresses.is_empty() && !args.cluster {
        Manifests { wanted, mirrors: fetch.mirrors } = wanted::in_folder(root)?;
        wanted.extend(before.packages.iter().filter(|it| it.pinned).map(|it| Wanted::pinned(&it.package)));
        if wanted.is_empty() && before.packages.is_empty() {
            let failure = Failure::new("no manifest below this folder names a package");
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
    // Nothing is written until all that the command line names has arrived.
    for Download { key, label, package, schemas } in &fetch.downloads {
        keep(key, package, &fetch.cache)?;
        say(&format!("{label}: {}", count(*schemas, "schema")));
    }
    fetch.lock.packages.sort_by(|a, b| a.package.cmp(&b.package));
    if fetch.lock != before {
        fetch.lock.write(&path)?;
        say(&format!("Wrote {}.", path.display()));
    }
    let Some(last) = fetch.missing.pop() else { return Ok(Status::Passed) };
    fetch.missing.iter().for_each(Failure::print);
    Err(last)
}

/// Says which package a manifest below `root` names that `lock` lacks, if there is one.
pub(crate) fn unlocked(root: &Path, lock: &Lock) -> Result<Option<String>, Failure> {
    Ok(if follows_manifests(lock) { mismatch(&wanted::in_folder(root)?, lock) } else { None })
}

fn mismatch(manifests: &Manifests, lock: &Lock) -> Option<String> {
    manifests.wanted.iter().filter(|_| follows_manifests(lock)).find_map(|wanted| wanted.missing_from(lock))
}

/// A lock that only keeps a cluster or pinned packages was never meant to.
fn follows_manifests(lock: &Lock) -> bool {
    lock.packages.iter().any(|locked| !locked.pinned)
}

struct Fetch<'f> {
    args: &'f Args,
    before: &'f Lock,
    cache: Cache,
    lock: Lock,
    mirrors: Mirrors,
    downloads: Vec<Download>,
    /// Why some packages could not be had.
    missing: Vec<Failure>,
}

struct Download {
    key: String,
    label: String,
    package: Package,
    schemas: usize,
}

impl Fetch<'_> {
    fn pull(&self, reference: &str) -> Result<Package, Failure> {
        Ok(self.mirrors.ask(reference, |it| Address::Package(it.to_owned()).fetch())?)
    }

    fn locked(&self, locked: &Locked) -> Result<Package, Failure> {
        let digest = locked.digest.clone();
        match self.cache.get(&digest) {
            Some(yaml) => Ok(Package { digest, yaml }),
            None => self.pull(&format!("{}@{digest}", Reference::parse(&locked.package)?.name())),
        }
    }

    fn add(&mut self, name: String, package: Package) -> Result<(), Failure> {
        self.downloads.push(Download::new(name.clone(), name, package)?);
        Ok(())
    }

    /// Gets the packages, then what they depend on. One that is missing costs no other, unless the command line names it.
    fn packages(&mut self, mut queue: VecDeque<Wanted>) -> Result<(), Failure> {
        let (mut done, mut is_whole) = (Vec::new(), true);
        while let Some(wanted) = queue.pop_front() {
            match self.package(&wanted, &mut done) {
                Ok(dependencies) => queue.extend(dependencies),
                Err(failure) if wanted.is_pinned && !self.args.addresses.is_empty() => return Err(failure),
                Err(failure) => {
                    is_whole = false;
                    // It defines no resources, only its own input.
                    if wanted.is_function {
                        say(&format!("warning: {}", failure.into_text()))
                    } else {
                        self.missing.push(failure)
                    }
                }
            }
        }
        // What the lock had may be what is missing now, or what that depends on.
        let repository = |it: &Locked| Reference::parse(&it.package).ok().map(|it| it.name());
        let fresh: HashSet<_> = self.lock.packages.iter().map(repository).collect();
        self.lock
            .packages
            .extend(self.before.packages.iter().filter(|it| !is_whole && !fresh.contains(&repository(it))).cloned());
        Ok(())
    }

    /// Returns what it depends on. A dependency is passed over if some version of it is `done`.
    fn package(&mut self, wanted: &Wanted, done: &mut Vec<Reference>) -> Result<Vec<Wanted>, Failure> {
        let repository = wanted.repository(self.args.registry.as_deref())?;
        if wanted.is_dependency && done.iter().any(|other| other.name() == repository) {
            return Ok(Vec::new());
        }
        let mut locked = self.before.packages.iter().filter(|_| !self.args.update);
        let reference = wanted.resolve(&repository, locked.clone().map(|it| it.package.as_str()), &self.mirrors)?;
        if done.contains(&reference) {
            return Ok(Vec::new());
        }
        let name = reference.to_string();
        done.push(reference);
        let package = locked.find(|it| it.package == name).map_or_else(|| self.pull(&name), |it| self.locked(it))?;
        let (dependencies, digest) = (wanted::dependencies(&name, &package.yaml)?, package.digest.clone());
        self.add(name.clone(), package)?;
        let was_pinned = self.before.packages.iter().any(|it| it.pinned && it.package == name);
        // A newly named version takes the place of the one that was named before.
        let replaced = |it: &Locked| {
            it.pinned
                && !self.args.addresses.is_empty()
                && wanted.is_pinned
                && Reference::parse(&it.package).is_ok_and(|old| old.name() == repository)
        };
        self.lock.packages.retain(|it| it.package != name && !replaced(it));
        self.lock.packages.push(Locked { package: name, digest, pinned: wanted.is_pinned || was_pinned });
        Ok(dependencies)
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

//! The packages that manifests name, and the version of each that meets its constraint.

use std::cell::LazyCell;
use std::path::Path;

use fineprint_core::packages::{self, Named};
use fineprint_doc::{Arena, Dialect, Lines, decode, parse, split};
use fineprint_remote::{Cause, Reference, Registries};
use fineprint_store::files::{self, Ignored};
use fineprint_store::lock::Lock;
use semver::Version;

use super::mirrors::Mirrors;
use super::range::Range;
use crate::failure::{Failure, say};

/// A package that something asks for.
#[derive(Default)]
pub(super) struct Wanted {
    /// A reference, or only a repository where there is a `version`.
    package: String,
    /// A tag, a digest or a range such as `>=v1.2.0`.
    version: Option<String>,
    /// Who asks, for errors.
    origin: String,
    /// The registry of the package that asks.
    home: Option<String>,
    /// It has a Provider or a Configuration manifest, so a lock that lacks it is out of date.
    must_be_locked: bool,
    pub(super) is_function: bool,
    pub(super) is_dependency: bool,
    pub(super) is_pinned: bool,
}

/// What some manifests say of packages.
#[derive(Default)]
pub(super) struct Manifests {
    pub(super) wanted: Vec<Wanted>,
    pub(super) mirrors: Mirrors,
}

/// Exact versions come first, since they settle the ranges.
pub(super) fn in_folder(root: &Path) -> Result<Manifests, Failure> {
    let mut manifests = Manifests::default();
    for file in files::find(root, Ignored::Skipped).whole()? {
        let bytes = files::read(&file)?;
        manifests.add(&file.display().to_string(), &decode(&bytes).text);
    }
    manifests.wanted.sort_by_key(|wanted| wanted.is_dependency);
    Ok(manifests)
}

/// What a pulled package depends on.
pub(super) fn dependencies(reference: &str, yaml: &[u8]) -> Result<Vec<Wanted>, Failure> {
    let (home, mut manifests) = (reference.split('/').next().map(str::to_owned), Manifests::default());
    manifests.add(reference, &files::to_text(reference, yaml)?);
    let wanted = manifests.wanted.into_iter().filter(|wanted| wanted.is_dependency);
    Ok(wanted.map(|wanted| Wanted { home: home.clone(), ..wanted }).collect())
}

impl Manifests {
    fn add(&mut self, name: &str, text: &str) {
        let lines = LazyCell::new(|| Lines::new(text));
        for chunk in split(text).into_iter().filter(|chunk| packages::may_name_one(&text[chunk.range()])) {
            let arena = Arena::new();
            // `check` reports what is broken, and a template names no version.
            let Ok(document) = parse(text, chunk, Dialect::Yaml11, &arena) else { continue };
            std::iter::once(&document.root).chain(document.root.list("items")).for_each(|it| self.mirrors.add(it));
            for Named { package, constraint, has_manifest, is_function } in packages::named_in(&document.root) {
                let origin = format!("{name}:{}", lines.position(package.span.start).line);
                let package = package.as_str().unwrap_or_default().to_owned();
                if [Some(package.as_str()), constraint].iter().flatten().any(|text| text.contains(['$', '{'])) {
                    say(&format!("{origin}: passed over, since a placeholder hides its version"));
                    continue;
                }
                self.wanted.push(Wanted {
                    package,
                    version: constraint.map(str::to_owned),
                    origin,
                    is_dependency: constraint.is_some(),
                    must_be_locked: has_manifest && !is_function,
                    is_function,
                    ..Wanted::default()
                });
            }
        }
    }
}

impl Wanted {
    /// A package named on the command line.
    pub(super) fn pinned(reference: &str) -> Self {
        let (package, origin) = (reference.to_owned(), "the command line".to_owned());
        Self { package, origin, is_pinned: true, ..Self::default() }
    }

    /// Says so if it is an exact version that the lock does not have.
    pub(super) fn missing_from(&self, lock: &Lock) -> Option<String> {
        let is_locked = lock.packages.iter().any(|locked| {
            let registry =
                locked.package.trim_end_matches(":latest").strip_suffix(self.package.trim_end_matches(":latest"));
            registry.is_some_and(|registry| registry.is_empty() || registry.ends_with('/'))
        });
        (self.must_be_locked && !is_locked)
            .then(|| format!("{}: the lock file does not have {}", self.origin, self.package))
    }

    /// Its registry and repository.
    pub(super) fn repository(&self, default_registry: Option<&str>) -> Result<String, Failure> {
        let parsed = match (Reference::parse(&self.package), default_registry.or(self.home.as_deref())) {
            (Err(error), Some(registry)) if matches!(error.cause, Cause::NoRegistry) => {
                Reference::parse(&format!("{registry}/{}", self.package))
            }
            (parsed, _) => parsed,
        };
        parsed.map(|reference| reference.name()).map_err(|error| {
            let failure = Failure::new(format!("{}: {error}", self.origin));
            if matches!(error.cause, Cause::NoRegistry) {
                failure.help("say which one your Crossplane uses with `--registry HOST`")
            } else {
                failure
            }
        })
    }

    /// The reference to pull. A range takes a `locked` reference that meets it, or else the highest tag that does.
    pub(super) fn resolve<'l>(
        &self,
        repository: &str,
        locked: impl Iterator<Item = &'l str>,
        mirrors: &Mirrors,
    ) -> Result<Reference, Failure> {
        let Some(version) = self.version.as_deref().map(str::trim) else {
            let last = self.package.rsplit('/').next().unwrap_or_default();
            return Ok(Reference::parse(&format!(
                "{repository}{}",
                &last[last.find([':', '@']).unwrap_or(last.len())..]
            ))?);
        };
        if version.starts_with("sha256:") {
            return Ok(Reference::parse(&format!("{repository}@{version}"))?);
        }
        let range = Range::parse(version)
            .ok_or_else(|| Failure::new(format!("{}: `{version}` is no version and no range", self.origin)))?;
        let highest = |tags: Vec<String>| {
            let versions =
                tags.into_iter().filter_map(|tag| Some((Version::parse(tag.trim_start_matches('v')).ok()?, tag)));
            versions.filter(|(version, _)| range.admits(version)).max().map(|(_, tag)| tag)
        };
        let locked = locked.filter_map(|it| Some(it.strip_prefix(repository)?.strip_prefix(':')?.to_owned())).collect();
        let tag =
            match highest(locked) {
                Some(tag) => tag,
                None => highest(mirrors.ask(repository, |it| Registries::from_environment().tags(it))?).ok_or_else(
                    || Failure::new(format!("{}: {repository} has no version that is `{version}`", self.origin)),
                )?,
            };
        Ok(Reference::parse(&format!("{repository}:{tag}"))?)
    }
}

//! The packages that manifests name, and the version of each that meets its constraint.

use std::path::Path;

use fineprint_doc::{Arena, Dialect, Lines, Node, decode, parse, split};
use fineprint_remote::{Cause, Reference, Registries};
use fineprint_schema::split_api_version;
use fineprint_store::files::{self, Ignored};
use fineprint_store::lock::Lock;
use semver::Version;

use super::range::Range;
use crate::failure::{Failure, say};

/// A package that something asks for.
pub(super) struct Wanted {
    /// A reference, or only a repository where there is a `version`.
    package: String,
    /// A tag, a digest or a range such as `>=v1.2.0`.
    version: Option<String>,
    /// Who asks, for errors.
    origin: String,
    /// The registry of the package that asks.
    home: Option<String>,
    pub(super) is_dependency: bool,
    pub(super) is_pinned: bool,
}

/// What the manifests below a folder name. Exact versions come first, since they settle the ranges.
pub(super) fn in_folder(root: &Path) -> Result<Vec<Wanted>, Failure> {
    let mut wanted = Vec::new();
    for file in files::find(root, Ignored::Skipped).whole()? {
        let bytes = files::read(&file)?;
        wanted.extend(in_text(&file.display().to_string(), &decode(&bytes).text));
    }
    wanted.sort_by_key(|wanted| wanted.is_dependency);
    Ok(wanted)
}

/// What a pulled package depends on.
pub(super) fn dependencies(reference: &str, yaml: &[u8]) -> Result<Vec<Wanted>, Failure> {
    let home = reference.split('/').next().map(str::to_owned);
    let wanted =
        in_text(reference, &files::to_text(reference, yaml)?).into_iter().filter(|wanted| wanted.is_dependency);
    Ok(wanted.map(|wanted| Wanted { home: home.clone(), ..wanted }).collect())
}

fn in_text(name: &str, text: &str) -> Vec<Wanted> {
    let mut wanted = Vec::new();
    for chunk in split(text).into_iter().filter(|chunk| text[chunk.range()].contains("pkg.crossplane.io/")) {
        let arena = Arena::new();
        // `check` reports what is broken, and a template names no version.
        let Ok(document) = parse(text, chunk, Dialect::Yaml11, &arena) else { continue };
        let objects = std::iter::once(&document.root).chain(document.root.list("items"));
        for (package, version) in objects.flat_map(named_in) {
            let origin = format!("{name}:{}", Lines::new(text).position(package.span.start).line);
            let package = package.as_str().unwrap_or_default().to_owned();
            if [Some(package.as_str()), version].iter().flatten().any(|text| text.contains(['$', '{'])) {
                say(&format!("{origin}: passed over, since a placeholder hides its version"));
                continue;
            }
            let (is_dependency, version) = (version.is_some(), version.map(str::to_owned));
            wanted.push(Wanted { package, version, origin, home: None, is_dependency, is_pinned: false });
        }
    }
    wanted
}

/// The providers and configurations that an object names, with the constraint of each dependency.
fn named_in<'a>(object: &Node<'a>) -> Vec<(&'a Node<'a>, Option<&'a str>)> {
    let has_schemas = |kind| matches!(kind, Some("Provider" | "Configuration"));
    match object.text("apiVersion").map(|version| split_api_version(version).0) {
        Some("pkg.crossplane.io") if has_schemas(object.text("kind")) => {
            object.at(&["spec", "package"]).map(|package| (package, None)).into_iter().collect()
        }
        Some("meta.pkg.crossplane.io") => {
            let dependency = |it: &'a Node<'a>| {
                let typed = it.get("package").filter(|_| has_schemas(it.text("kind")));
                Some((
                    it.get("provider").or(it.get("configuration")).or(typed)?,
                    Some(it.text("version").unwrap_or("*")),
                ))
            };
            object.at(&["spec", "dependsOn"]).map_or(&[][..], Node::items).iter().filter_map(dependency).collect()
        }
        _ => Vec::new(),
    }
}

impl Wanted {
    /// A package named on the command line.
    pub(super) fn pinned(reference: &str) -> Self {
        let (package, origin) = (reference.to_owned(), "the command line".to_owned());
        Self { package, version: None, origin, home: None, is_dependency: false, is_pinned: true }
    }

    /// Says so if it is an exact version that the lock does not have.
    pub(super) fn missing_from(&self, lock: &Lock) -> Option<String> {
        let is_locked = lock.packages.iter().any(|locked| {
            let registry =
                locked.package.trim_end_matches(":latest").strip_suffix(self.package.trim_end_matches(":latest"));
            registry.is_some_and(|registry| registry.is_empty() || registry.ends_with('/'))
        });
        (self.version.is_none() && !is_locked)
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
        let tag = match highest(locked) {
            Some(tag) => tag,
            None => highest(Registries::from_environment().tags(repository)?).ok_or_else(|| {
                Failure::new(format!("{}: {repository} has no version that is `{version}`", self.origin))
            })?,
        };
        Ok(Reference::parse(&format!("{repository}:{tag}"))?)
    }
}

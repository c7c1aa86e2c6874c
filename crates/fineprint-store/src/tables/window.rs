//! Which releases of a project a repository may be using, going by the packages that it pins.

use fineprint_core::{Pin, PinnedVersion};
use fineprint_doc::words;
use fineprint_schema::{Standing, Validator};

use super::{Releases, Source, first_releases};

/// They publish the projects' own releases under their own numbers. Anyone else's package may be a fork.
const PUBLISHERS: [&str; 3] = ["crossplane", "crossplane-contrib", "upbound"];

pub(super) struct Window {
    source: Source<'static>,
    pub all: Releases,
    pub releases: Releases,
    pub standing: Standing,
    /// Of Kubernetes itself: the first and the last minor release that may be in use.
    pub minors: Option<(u32, u32)>,
}

impl Window {
    pub(super) fn new(source: Source<'static>, group: &str, pins: &[Pin]) -> Self {
        let all = source.all();
        if source.is_kubernetes() {
            let (releases, standing, minors) = source.chosen_by(pins);
            return Self { source, all, releases, standing, minors: Some(minors) };
        }
        let service = group.split('.').next().unwrap_or(group);
        let versions: Vec<_> = pins.iter().filter_map(|pin| source.version_in(pin, service)).collect();
        let (hints, firm): (Vec<_>, Vec<_>) = versions.into_iter().partition(|it| matches!(it, PinnedVersion::Hint(_)));
        let union = |versions: &[&PinnedVersion]| {
            versions.iter().try_fold(0, |all, it| Some(all | source.releases_of(it)?)).filter(|all| *all != 0)
        };
        let is_exact = |version: &&PinnedVersion| matches!(version, PinnedVersion::Exact(name) | PinnedVersion::AtLeast(name) if source.place(name).is_some());
        let (releases, standing) = match (union(&firm), union(&hints)) {
            (Some(releases), _) if firm.iter().all(is_exact) => (releases, Standing::Pinned),
            (Some(releases), _) => (releases, Standing::Bounded),
            (None, hinted) => (hinted.unwrap_or(all), Standing::Unpinned),
        };
        Self { source, all, releases, standing, minors: None }
    }

    /// For a Pulumi package, whose release each program chooses: one of all releases, with no name, and one for each
    /// major release, named like `v6`.
    pub(super) fn by_major(source: &Source<'static>) -> Vec<(&'static str, Self)> {
        let window =
            |releases, standing| Self { source: source.clone(), all: source.all(), releases, standing, minors: None };
        let mut all = vec![("", window(source.all(), Standing::Unpinned))];
        for (at, release) in source.releases.iter().enumerate() {
            match (release.split('.').next().unwrap_or(release), all.last_mut()) {
                (major, Some((last, window))) if major == *last => window.releases |= 1 << at,
                (major, _) => all.push((major, window(1 << at, Standing::Bounded))),
            }
        }
        all
    }

    pub(super) fn validator(&self) -> Validator {
        match self.minors {
            Some(_) => Validator::BuiltInKind,
            None if self.source.repository.starts_with("pulumi/") => Validator::Pulumi,
            None => Validator::CustomResource,
        }
    }

    pub(super) fn identity(&self) -> (&'static str, Releases) {
        (self.source.repository, self.releases)
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.releases != self.all || self.standing != Standing::Unpinned
    }

    /// Whether it comes as a package for each service.
    pub(super) fn is_family(&self) -> bool {
        self.source.packages.iter().any(|package| package.ends_with('*'))
    }

    /// As a finding's source.
    pub(super) fn description(&self) -> String {
        let why = match self.standing {
            Standing::Bounded if self.minors.is_some() => ", the nearest to the chosen release",
            _ if self.minors.is_some() => "",
            Standing::Pinned => ", which the repository pins",
            _ if self.is_pinned() => ", which the repository seems to use",
            _ => "",
        };
        format!("the built-in table of {} {}{why}", self.source.repository, self.phrase(self.releases))
    }

    /// Says where to find what only `releases` have.
    pub(super) fn elsewhere(&self, releases: Releases) -> String {
        format!("it is in {}, and not in {}", self.phrase(releases), self.phrase(self.releases))
    }

    /// Advice against a version of one of Kubernetes' own kinds that only `releases` serve, if it is gone by now.
    pub(super) fn end_of(&self, releases: Releases) -> Option<String> {
        let next = self.source.releases.get(releases.ilog2() as usize + 1).filter(|_| self.minors.is_some())?;
        Some(format!("Kubernetes {next} no longer serves it"))
    }

    fn phrase(&self, releases: Releases) -> String {
        let names: Vec<_> =
            self.source.releases.iter().enumerate().map(|(at, name)| (releases >> at & 1 == 1, name)).collect();
        let runs = names.chunk_by(|a, b| a.0 == b.0).filter(|run| run[0].0);
        let run = |run: &[(bool, &&str)]| match run {
            [first, .., last] => format!("{} to {}", first.1, last.1),
            _ => (*run[0].1).to_owned(),
        };
        words::series(runs.map(run), "and")
    }
}

impl Source<'_> {
    /// `false` is certain, for all its groups.
    pub(super) fn may_be_pinned_by(&self, pin: &Pin) -> bool {
        let names_it = |package: &&str| {
            let name = package.split(':').next().and_then(|it| it.rsplit('/').next()).unwrap_or_default();
            name.split('*').all(|part| pin.package.contains(part))
        };
        self.is_kubernetes() || pin.is_prefix || self.packages.iter().any(names_it)
    }

    /// What the pin says of the release that serves `service`, if it is about that.
    fn version_in<'p>(&self, pin: &'p Pin, service: &str) -> Option<&'p PinnedVersion> {
        let mut parts = pin.package.rsplit('/');
        let (name, owner) = (parts.next()?, parts.next());
        let is_published =
            owner.is_none_or(|it| PUBLISHERS.contains(&it) || self.repository.split('/').next() == Some(it));
        self.packages.iter().find_map(|package| {
            let (package, only) = package.split_once(':').map_or((*package, None), |(name, only)| (name, Some(only)));
            let (own_owner, own) = package.split_once('/').map_or((None, package), |(owner, own)| (Some(owner), own));
            let own = own.replace('*', service);
            let is_fork = || {
                own_owner.is_none()
                    && own != Pin::CROSSPLANE
                    && name.contains(&own)
                    && format!("-{name}-").contains(&format!("-{own}-"))
            };
            match () {
                () if only.is_some_and(|only| only != service) => None,
                () if pin.is_prefix => {
                    (own != Pin::CROSSPLANE && own.starts_with(name)).then_some(&PinnedVersion::Unknown)
                }
                () if name == own && own_owner.map_or(is_published, |it| owner == Some(it)) => Some(&pin.version),
                () => ((name == own && !is_published) || is_fork()).then_some(&PinnedVersion::Unknown),
            }
        })
    }

    pub(super) fn all(&self) -> Releases {
        first_releases(self.releases.len())
    }

    fn place(&self, version: &str) -> Option<usize> {
        self.releases.iter().position(|it| it[1..] == *version.trim_start_matches('v'))
    }

    /// `None` if it may be any.
    fn releases_of(&self, version: &PinnedVersion) -> Option<Releases> {
        let of_major = |major: &str| {
            let has = |name: &&str| name[1..].split('.').next() == Some(major);
            Some(self.releases.iter().enumerate().fold(0, |all, (at, it)| all | Releases::from(has(it)) << at))
                .filter(|all| *all != 0)
        };
        match version {
            PinnedVersion::Exact(name) if let Some(place) = self.place(name) => Some(1 << place),
            PinnedVersion::AtLeast(name) => Some(self.all() & Releases::MAX << self.place(name)?),
            // Crossplane keeps its API within a major release, and a provider need not.
            PinnedVersion::Exact(name) if self.packages.contains(&Pin::CROSSPLANE) => {
                of_major(name.trim_start_matches('v').split('.').next()?)
            }
            // A release that has no tag here lies between two that have.
            PinnedVersion::Exact(name) => {
                let numbers = |name: &str| {
                    Vec::from_iter(name.split(['v', '.', '-']).filter_map(|it| it.parse::<u32>().ok()).take(3))
                };
                let later = self.releases.iter().position(|it| numbers(it) > numbers(name))?;
                let earlier =
                    later.checked_sub(1).filter(|at| numbers(self.releases[*at]).get(..2) == numbers(name).get(..2))?;
                Some(1 << earlier | 1 << later)
            }
            PinnedVersion::Major(major) | PinnedVersion::Hint(major) => of_major(&major.to_string()),
            _ => None,
        }
    }
}

//! The built-in field tables, which say what each release of a provider has. `docs/contributing.md` has their format.
//!
//! The build keeps each distinct name, list of facts and block of fields once, across all kinds. A kind's schema is made
//! from those when it is met, for the releases that the repository may be using.

mod kubernetes;
mod pack;
mod projection;
mod window;

use std::sync::Arc;

use fineprint_core::{Absence, Pin};
use fineprint_schema::{Definition, KindName, Standing, cluster_scoped_group};
use serde::{Deserialize, Serialize};

pub use self::kubernetes::KubernetesVersion;
pub(crate) use self::pack::add_tables;
pub(crate) use self::projection::Projected;
use self::projection::Projection;
use self::window::Window;
use crate::archive::{Archive, Pool};

/// A bit for each release of one project, from its first.
pub type Releases = u128;

pub const MAX_RELEASES: usize = Releases::BITS as usize;
pub const ABOUT_FILE: &str = "about.txt";
/// The names that stand for a list's items and a map's values.
pub const ITEMS: &str = "[]";
pub const VALUES: &str = "{}";
/// That of a field whose line names none.
pub const IMPLIED_TYPE: &str = "string";

const UNPACKS: &str = "the build packed what it had read";

/// `count` is 1 to [`MAX_RELEASES`].
pub fn first_releases(count: usize) -> Releases {
    Releases::MAX >> (MAX_RELEASES - count)
}

/// A project that defines kinds.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Source<'t> {
    /// `OWNER/NAME`.
    repository: &'t str,
    /// The packages that its releases come as.
    packages: Vec<&'t str>,
    releases: Vec<&'t str>,
}

/// A field, by the places of its parts in their pools. Block 0 is empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Field {
    name: u32,
    facts: u32,
    block: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Fact<'t> {
    key: &'t str,
    /// As JSON.
    value: &'t str,
    releases: Releases,
}

/// A kind's entry in the archive.
#[derive(Serialize, Deserialize)]
struct Kind {
    is_managed: bool,
    /// Each by its name.
    versions: Vec<Field>,
}

#[derive(Clone, Copy)]
pub(crate) struct Tables {
    archive: Archive,
    names: Pool,
    facts: Pool,
    blocks: Pool,
}

impl Tables {
    pub(crate) fn new(archive: Archive) -> Self {
        let [names, facts, blocks] =
            ["pool names", "pool facts", "pool blocks"].map(|key| Pool(archive.get(key).expect(UNPACKS)));
        Self { archive, names, facts, blocks }
    }

    /// The kind as the releases that `pins` leave have it, if they do.
    pub(crate) fn definition(self, name: &KindName, pins: &[Pin], projected: &Arc<Projected>) -> Option<Definition> {
        let kind = self.kind(name)?;
        if name.is_token() {
            let of_major = |(major, window): (&str, Window)| {
                Some((
                    major.to_owned(),
                    Arc::new(Projection::new(self, window, projected).version(kind.versions.first()?)?),
                ))
            };
            let versions = Window::by_major(&self.source(&name.group)?).into_iter().filter_map(of_major).collect();
            return Some(Definition { name: name.clone(), versions });
        }
        let window = self.window(&name.group, pins)?;
        let projection = Projection::new(self, window, projected);
        let version = |field: &Field| Some((self.name(field).to_owned(), Arc::new(projection.version(field)?)));
        let versions: Vec<_> = kind.versions.iter().filter_map(version).collect();
        (!versions.is_empty()).then(|| Definition { name: name.clone(), versions })
    }

    /// What is known of a version that [`Tables::definition`] lacks, if its group belongs to a known project.
    pub(crate) fn absence(self, name: &KindName, version: &str, pins: &[Pin]) -> Option<Absence> {
        if self.may_be_of_kubernetes(name) {
            return self.absence_from_kubernetes(name, version, pins);
        }
        if name.is_token() {
            return None;
        }
        let (group, is_group_known) = match self.source(&name.group) {
            Some(_) => (name.group.as_str(), true),
            // A provider's family has a group of its own, and one for each service below that.
            None => (name.group.split_once('.')?.1, false),
        };
        let window = self.window(group, pins).filter(|it| is_group_known || it.is_family())?;
        let near: Vec<_> = match is_group_known {
            true if group.contains(".m.") => vec![cluster_scoped_group(group)],
            true => group.match_indices('.').map(|(at, _)| format!("{}.m{}", &group[..at], &group[at..])).collect(),
            false => self.groups().filter(|other| other.ends_with(group)).map(str::to_owned).collect(),
        };
        let absence = self.absence_in(&window, name, version, near);
        Some(if is_group_known { absence } else { Absence { standing: Standing::Unpinned, ..absence } })
    }

    /// `near` are the groups that may have been meant.
    fn absence_in(self, window: &Window, name: &KindName, version: &str, near: Vec<String>) -> Absence {
        let versions = self.kind(name).map(|kind| kind.versions).unwrap_or_default();
        let releases_of = |field: &Field| self.presence(field) & window.all;
        let wanted: Vec<_> = versions.iter().filter(|it| self.name(it) == version).collect();
        let has_kind = versions.iter().any(|it| releases_of(it) & window.releases != 0);
        let elsewhere = (if has_kind || !wanted.is_empty() { wanted } else { versions.iter().collect() }).into_iter();
        let elsewhere = elsewhere.fold(0, |all, it| all | releases_of(it));
        let has_it = |other: &String| !has_kind && self.kind(&KindName::new(other, &name.kind)).is_some();
        Absence {
            source: window.description(),
            standing: window.standing,
            elsewhere: (elsewhere != 0).then(|| window.elsewhere(elsewhere)),
            other_groups: near.into_iter().filter(has_it).collect(),
            of_kubernetes: None,
        }
    }

    /// Those of a Pulumi package's types.
    pub(crate) fn tokens(self, package: &str) -> Vec<String> {
        let token = |(_, kind): (_, &[u8])| {
            let kind: Kind = postcard::from_bytes(kind).expect(UNPACKS);
            let facts = self.facts(kind.versions.first()?).1;
            serde_json::from_str(facts.iter().filter(|it| it.key == "token").max_by_key(|it| it.releases)?.value).ok()
        };
        self.archive.under(&format!("kind {package}:")).filter_map(token).collect()
    }

    pub(crate) fn is_managed(self, name: &KindName) -> bool {
        self.kind(name).is_some_and(|kind| kind.is_managed)
    }

    pub(crate) fn versions(self, name: &KindName) -> Vec<String> {
        self.kind(name).iter().flat_map(|kind| &kind.versions).map(|it| self.name(it).to_owned()).collect()
    }

    /// Those of whose release `pins` say anything.
    pub(crate) fn groups_pinned_by(self, pins: &[Pin]) -> Vec<&'static str> {
        let mut sources = crate::QuickMap::default();
        let is_pinned = |(group, name): &(&'static str, &'static [u8])| {
            let relevant = || {
                let source = self.source(group)?;
                let pins = Vec::from_iter(pins.iter().filter(|pin| source.may_be_pinned_by(pin)).cloned());
                (!pins.is_empty()).then_some((source, pins))
            };
            let found = sources.entry(*name).or_insert_with(relevant).as_ref();
            found.is_some_and(|(source, pins)| Window::new(source.clone(), group, pins).is_pinned())
        };
        self.archive.under("group ").filter(|_| !pins.is_empty()).filter(is_pinned).map(|(group, _)| group).collect()
    }

    pub(crate) fn groups(self) -> impl Iterator<Item = &'static str> {
        self.archive.under("group ").map(|(group, _)| group)
    }

    fn window(self, group: &str, pins: &[Pin]) -> Option<Window> {
        Some(Window::new(self.source(group)?, group, pins))
    }

    fn source(self, group: &str) -> Option<Source<'static>> {
        let name = str::from_utf8(self.archive.get(&format!("group {group}"))?).ok()?;
        Some(postcard::from_bytes(self.archive.get(&format!("source {name}"))?).expect(UNPACKS))
    }

    /// Whether a built-in pack is for the type.
    fn has_rules(self, type_name: &str) -> bool {
        self.archive.under(&format!("type {type_name}/")).next().is_some()
    }

    fn kind(self, name: &KindName) -> Option<Kind> {
        Some(postcard::from_bytes(self.archive.get(&format!("kind {}|{}", name.group, name.kind))?).expect(UNPACKS))
    }

    fn name(self, field: &Field) -> &'static str {
        str::from_utf8(self.names.get(field.name)).expect(UNPACKS)
    }

    /// The releases that have the field wherever they have what holds it, and its facts.
    fn facts(self, field: &Field) -> (Releases, Vec<Fact<'static>>) {
        postcard::from_bytes(self.facts.get(field.facts)).expect(UNPACKS)
    }

    fn presence(self, field: &Field) -> Releases {
        postcard::take_from_bytes(self.facts.get(field.facts)).expect(UNPACKS).0
    }

    fn block(self, field: &Field) -> Vec<Field> {
        postcard::from_bytes(self.blocks.get(field.block)).expect(UNPACKS)
    }
}

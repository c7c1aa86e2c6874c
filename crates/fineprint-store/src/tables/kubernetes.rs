//! What is particular to the table of Kubernetes' own kinds: its releases, and the APIs that are older than those.

use std::str::FromStr;

use fineprint_core::{Absence, KubernetesAbsence, Pin, PinnedVersion};
use fineprint_schema::{KindName, Standing, split_api_version};

use super::{Releases, Source, Tables, UNPACKS};

/// The package that the table's `about.txt` names, which no repository pins.
const PACKAGE: &str = "kube-apiserver";

/// The release of Kubernetes that the user names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KubernetesVersion {
    pub(crate) minor: u32,
}

impl FromStr for KubernetesVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let minor = text.trim_start_matches('v').strip_prefix("1.").and_then(|it| it.split('.').next()?.parse().ok());
        minor.map(|minor| Self { minor }).ok_or("write a release of Kubernetes, such as `1.33` or `1.33.4`")
    }
}

impl KubernetesVersion {
    pub(crate) fn among(pins: &[Pin]) -> Option<Self> {
        pins.iter().find_map(|pin| match &pin.version {
            PinnedVersion::Exact(name) if pin.package == PACKAGE => name.parse().ok(),
            _ => None,
        })
    }

    pub(crate) fn pin(self) -> Pin {
        Pin {
            package: PACKAGE.to_owned(),
            is_prefix: false,
            version: PinnedVersion::Exact(format!("1.{}", self.minor)),
        }
    }
}

fn minor(release: &str) -> u32 {
    release.parse::<KubernetesVersion>().expect(UNPACKS).minor
}

impl Source<'_> {
    pub(super) fn is_kubernetes(&self) -> bool {
        self.packages == [PACKAGE]
    }

    /// The releases to go by, and the first and the last minor release that may be in use. The nearest stands in for
    /// one that the table lacks.
    pub(super) fn chosen_by(&self, pins: &[Pin]) -> (Releases, Standing, (u32, u32)) {
        let known: Vec<_> = self.releases.iter().map(|it| minor(it)).collect();
        let Some(KubernetesVersion { minor }) = KubernetesVersion::among(pins) else {
            return (self.all(), Standing::Unpinned, (known[0], u32::MAX));
        };
        let nearest = known.partition_point(|it| *it < minor).min(known.len() - 1);
        (1 << nearest, if known[nearest] == minor { Standing::Pinned } else { Standing::Bounded }, (minor, minor))
    }
}

impl Tables {
    /// No CRD can have a group without a dot, and one that ends like Kubernetes' own may be misspelt.
    pub(super) fn may_be_of_kubernetes(self, name: &KindName) -> bool {
        !name.is_token() && (!name.group.contains('.') || name.group.contains(".k8"))
    }

    pub(crate) fn kinds_of_kubernetes(self) -> Vec<KindName> {
        let names = self.archive.under("kubernetes ").filter_map(|(name, _)| name.split_once('|'));
        let mut kinds: Vec<_> = names.map(|(kind, group)| KindName::new(group, kind)).collect();
        kinds.sort();
        kinds
    }

    pub(super) fn absence_from_kubernetes(self, name: &KindName, version: &str, pins: &[Pin]) -> Option<Absence> {
        let window = self.window("", pins)?;
        let near: Vec<_> =
            self.archive.under(&format!("kubernetes {}|", name.kind)).map(|(group, _)| group.to_owned()).collect();
        let removed_in = self.archive.get(&format!("removed {}|{}/{version}", name.group, name.kind));
        let removed_in = removed_in.map(|it| str::from_utf8(it).expect(UNPACKS));
        if removed_in.is_some_and(|release| window.minors.is_some_and(|(first, _)| first < minor(release))) {
            return None;
        }
        // Of the two groups of events, the core one comes first.
        let home = near.iter().find(|it| **it == name.group).or(near.first());
        let served = home.and_then(|group| {
            let versions = self.kind(&KindName::new(group, &name.kind))?.versions;
            let in_use = versions.iter().filter(|it| self.presence(it) & window.releases != 0).map(|it| self.name(it));
            let best =
                in_use.max_by_key(|it| fineprint_schema::version_order(it).map(|(a, stage, b)| (stage, a, b)))?;
            Some(format!("{group}/{best}").trim_start_matches('/').to_owned())
        });
        let own = KubernetesAbsence {
            is_group_known: self.source(&name.group).is_some_and(|it| it.is_kubernetes()),
            removed_in: removed_in.map(str::to_owned),
            served_as: served,
        };
        Some(Absence { of_kubernetes: Some(own), ..self.absence_in(&window, name, version, near) })
    }
}

/// The archive's entries for a line `removed RELEASE APIVERSION KIND...` of `about.txt`.
pub(super) fn removals(line: &str) -> Vec<(String, Vec<u8>)> {
    let ["removed", release, api_version, kinds @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
        return Vec::new();
    };
    let (group, version) = split_api_version(api_version);
    kinds.iter().map(|kind| (format!("removed {group}|{kind}/{version}"), release.as_bytes().to_vec())).collect()
}

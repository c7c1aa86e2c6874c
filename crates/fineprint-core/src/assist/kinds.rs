//! The values that say what an object is: `apiVersion` and `kind`.

use std::collections::{BTreeMap, BTreeSet};

use fineprint_doc::words;
use fineprint_schema::{KindName, split_api_version};

use super::completion::{Choice, Sort};
use crate::catalog::{Catalog, CatalogError};
use crate::platform::Platform;

/// Each kind's versions cost a look at its file. For more kinds than this, groups are offered first.
const MAX_KINDS_LOOKED_AT: usize = 64;

/// A catalog that can list what it has.
pub trait Directory: Catalog {
    fn kinds(&self) -> &BTreeSet<KindName>;

    /// The known versions of each of `kinds`.
    fn versions(&self, kinds: &[&KindName]) -> Result<Vec<Vec<String>>, CatalogError>;

    /// The type tokens in their own letter case, which a [`KindName`] has lost. One may come more than once.
    fn type_tokens(&self) -> Result<Vec<String>, CatalogError>;
}

/// The versions of `kind` or, where that is not written yet, of the group that is `typed`.
pub(super) fn api_versions(
    typed: &str,
    kind: Option<&str>,
    directory: &dyn Directory,
) -> Result<Vec<Choice>, CatalogError> {
    let (all, group) = (directory.kinds(), typed.split_once('/').map(|(group, _)| group));
    let mut names: Vec<_> = of_group(all, group).collect();
    if names.iter().any(|name| Some(&*name.kind) == kind) {
        names.retain(|name| Some(&*name.kind) == kind);
    }
    let mut groups: BTreeMap<&str, BTreeSet<String>> = names.iter().map(|it| (&*it.group, BTreeSet::new())).collect();
    if group.is_none() && names.len() > MAX_KINDS_LOOKED_AT {
        names.retain(|name| name.group.is_empty());
    }
    for (name, versions) in names.iter().zip(directory.versions(&names)?) {
        groups.entry(&name.group).or_default().extend(versions);
    }
    let mut choices = Vec::new();
    for (name, versions) in groups {
        let prefix = if name.is_empty() { String::new() } else { format!("{name}/") };
        choices.extend(versions.iter().rev().map(|version| Choice::new(format!("{prefix}{version}"), Sort::Value)));
        if versions.is_empty() && !name.is_empty() && group.is_none() {
            choices.push(Choice::new(prefix, Sort::Group));
        }
    }
    Ok(choices)
}

/// The kinds that may be served in `api_version` or, where that is not written yet, all kinds.
pub(super) fn kinds(api_version: Option<&str>, directory: &dyn Directory) -> Result<Vec<Choice>, CatalogError> {
    let (all, mut groups) = (directory.kinds(), BTreeMap::<&str, Vec<&str>>::new());
    let (group, version) = api_version.map(split_api_version).unzip();
    let mut names: Vec<_> = of_group(all, group).collect();
    if let Some(version) = version.filter(|version| !version.is_empty()) {
        let mut served = directory.versions(&names)?.into_iter();
        names.retain(|_| served.next().is_some_and(|all| all.is_empty() || all.iter().any(|it| it == version)));
    }
    for name in names {
        groups.entry(&name.kind).or_default().push(&name.group);
    }
    let choice = |(kind, groups): (&str, Vec<&str>)| {
        let detail = if let [only] = groups[..] { only.to_owned() } else { words::count(groups.len(), "group") };
        Choice { detail: Some(detail), ..Choice::new(kind.to_owned(), Sort::Value) }
    };
    Ok(groups.into_iter().map(choice).collect())
}

fn of_group<'a>(all: &'a BTreeSet<KindName>, group: Option<&str>) -> impl Iterator<Item = &'a KindName> {
    all.iter()
        .filter(move |name| Platform::of_kind(name).is_in_cluster() && group.is_none_or(|group| name.group == group))
}

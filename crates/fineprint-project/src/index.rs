//! What each file defines and what it looked up, so that a change costs only the files that it bears on.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use fineprint_core::{Facts, GroupId, Pin, Rechecker};
use fineprint_store::{Blob, Cache, Error, Listed, Schemas, Strictness};

use crate::Input;

/// Its paths are absolute.
#[derive(Default)]
pub(crate) struct Index {
    checked: HashMap<OsString, Entry>,
    /// The files that define kinds or pin releases and were found in a folder, as they are saved.
    discovered: BTreeMap<OsString, Listed>,
    /// The checked texts that define kinds. Each takes the place of its discovered file, with `None` if it has lost them.
    defining: BTreeMap<OsString, Option<Listed>>,
    /// The groups whose kinds have changed since the last [`Index::settle`].
    changed: HashSet<GroupId>,
    may_be_repinned: bool,
    /// As of then.
    pins: Vec<Pin>,
}

#[derive(Default)]
struct Entry {
    definitions: Option<u64>,
    looked_up: Box<[GroupId]>,
    is_stale: bool,
    /// Kept for an editor's text.
    reports: Option<Box<Rechecker>>,
}

/// What one check of a text adds to the index.
#[derive(Default)]
pub(crate) struct Update {
    definitions: Option<u64>,
    /// What it defines now, if that is news.
    defines: Option<Box<Option<Listed>>>,
    looked_up: Box<[GroupId]>,
    reports: Option<Box<Rechecker>>,
}

impl Index {
    /// `key` names the folder in the cache. Each file comes with its absolute path.
    pub(crate) fn discover(&mut self, key: &Path, files: Vec<(PathBuf, Blob)>) -> Result<(), Error> {
        let (paths, blobs): (Vec<_>, _) = files.into_iter().unzip();
        let listed = Schemas::new(Cache::of_user(), Strictness::Incidental).list(&key.to_string_lossy(), blobs)?;
        for (path, listed) in
            paths.into_iter().zip(listed).filter(|(_, it)| groups(it).next().is_some() || !it.pins().is_empty())
        {
            self.changed.extend(groups(&listed));
            self.may_be_repinned |= !listed.pins().is_empty();
            self.discovered.insert(path.into(), listed);
        }
        Ok(())
    }

    /// The reports on the documents of an editor's text, as far as they still hold.
    pub(crate) fn take_reports(&mut self, path: &Path) -> Box<Rechecker> {
        self.checked.get_mut(path.as_os_str()).and_then(|entry| entry.reports.take()).unwrap_or_default()
    }

    /// It only reads the index, so that all threads can call it.
    pub(crate) fn update_for(&self, path: &Path, input: &Input<'_>, facts: &Facts) -> Result<Update, Error> {
        let is_news = match self.checked.get(path.as_os_str()) {
            Some(entry) => entry.definitions != facts.definitions,
            None if self.discovered.contains_key(path.as_os_str()) => matches!(input, Input::Unsaved { .. }),
            None => facts.definitions.is_some(),
        };
        let list = || Ok(Schemas::new(Cache::default(), Strictness::Incidental).list("", vec![input.blob()?])?.pop());
        let defines = is_news.then(list).transpose()?.map(Box::new);
        Ok(Update { definitions: facts.definitions, defines, looked_up: facts.looked_up[..].into(), reports: None })
    }

    pub(crate) fn reserve(&mut self, files: usize) {
        self.checked.reserve(files.saturating_sub(self.checked.len()));
    }

    pub(crate) fn record(&mut self, path: PathBuf, Update { definitions, defines, looked_up, reports }: Update) {
        let path = path.into_os_string();
        if let Some(listed) = defines {
            self.note_change(&path);
            self.defining.insert(path.clone(), *listed);
            self.note_change(&path);
        }
        self.checked.insert(path, Entry { definitions, looked_up, is_stale: false, reports });
    }

    /// From now on the file counts as it is saved.
    pub(crate) fn remove(&mut self, path: &Path) {
        let path = path.as_os_str().to_owned();
        self.checked.remove(&path);
        if self.defining.contains_key(&path) {
            self.note_change(&path);
            self.defining.remove(&path);
            self.note_change(&path);
        }
    }

    /// If any definition or pin has changed: marks the files that it bears on as stale, and gives all that are defined now.
    pub(crate) fn settle(&mut self, groups_pinned_by: &dyn Fn(&[Pin]) -> Vec<&'static str>) -> Option<Schemas> {
        let mut changed = std::mem::take(&mut self.changed);
        if !std::mem::take(&mut self.may_be_repinned) && changed.is_empty() {
            return None;
        }
        let mut all: BTreeMap<_, _> = self.discovered.iter().map(|(path, listed)| (path, Some(listed))).collect();
        all.extend(self.defining.iter().map(|(path, listed)| (path, listed.as_ref())));
        let mut schemas = Schemas::new(Cache::of_user(), Strictness::Incidental);
        schemas.extend(all.into_values().flatten().cloned());
        let before = std::mem::replace(&mut self.pins, schemas.pins());
        if before != self.pins {
            changed.extend([&before, &self.pins].into_iter().flat_map(|pins| groups_pinned_by(pins)).map(GroupId::of));
        }
        self.outdate(&changed);
        (!changed.is_empty()).then_some(schemas)
    }

    /// Marks the files that looked up one of these as stale.
    pub(crate) fn outdate(&mut self, changed: &HashSet<GroupId>) {
        for entry in self.checked.values_mut().filter(|it| it.looked_up.iter().any(|group| changed.contains(group))) {
            (entry.is_stale, entry.reports) = (true, None);
        }
    }

    pub(crate) fn has_checked(&self, path: &Path) -> bool {
        self.checked.contains_key(path.as_os_str())
    }

    /// What is kept of its documents still holds.
    pub(crate) fn mark_stale(&mut self, path: &Path) {
        self.checked.get_mut(path.as_os_str()).into_iter().for_each(|entry| entry.is_stale = true);
    }

    pub(crate) fn take_stale(&mut self, path: &Path) -> bool {
        self.checked.get_mut(path.as_os_str()).is_some_and(|entry| std::mem::take(&mut entry.is_stale))
    }

    fn note_change(&mut self, path: &OsString) {
        let listed = self.defining.get(path).map_or_else(|| self.discovered.get(path), Option::as_ref);
        self.changed.extend(listed.into_iter().flat_map(groups));
        self.may_be_repinned |= listed.is_some_and(|listed| !listed.pins().is_empty());
    }
}

impl Update {
    pub(crate) fn keeping(self, reports: Option<Box<Rechecker>>) -> Self {
        Self { reports, ..self }
    }
}

fn groups(listed: &Listed) -> impl Iterator<Item = GroupId> {
    let of_apis = listed.api_groups().flat_map(|group| [GroupId::of(group), GroupId::of_compositions()]);
    listed.names().map(|name| GroupId::of(&name.group)).chain(of_apis)
}

//! The objects of many files, and which of them reach a cluster together.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use foldhash::fast::RandomState;

use super::collections::collections;
use super::rules::Overlaps;
use super::spelling::Lexicon;
use super::table::Table;
use crate::index::object::{Held, Mention, Object, digest};

/// How the resources of some files get to a cluster.
#[derive(Debug, Default)]
pub struct Deployment {
    /// The kustomizations that build them and that no other builds on. With none, they are applied as a folder.
    pub roots: Vec<String>,
    /// Each file is applied by itself, as examples are.
    pub is_collection: bool,
    /// A kustomization gives them another name or namespace.
    pub is_renamed: bool,
    /// One gives them another namespace.
    pub is_moved: bool,
    /// A kustomization has transformers, which may change any value.
    pub is_transformed: bool,
    /// The keys of the labels that a kustomization adds.
    pub labels: Vec<String>,
}

/// The objects of one file. The files of one folder or kustomization share their deployment.
#[derive(Clone)]
pub struct Member {
    pub name: Arc<str>,
    pub deployment: Arc<Deployment>,
    pub objects: Arc<[Object]>,
}

pub struct World {
    pub(super) members: Vec<Member>,
    /// The place in `homes` of each member's.
    home_of: Vec<u32>,
    /// The roots of each, in order.
    homes: Vec<Vec<u32>>,
    /// The homes of each root.
    roots: Vec<Vec<u32>>,
    entries: Table<Entry>,
    kinds: HashMap<Box<str>, Lexicons, RandomState>,
    pub(super) overlaps: OnceLock<Overlaps>,
}

/// Of a kind's names and of its labels. Each word is given by an object and a place among its labels.
type Lexicons = [OnceLock<Lexicon<(Id, u32)>>; 2];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id {
    pub file: u32,
    pub index: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    home: u32,
    id: Id,
}

/// What objects are looked up by.
#[derive(Clone, Copy, Hash)]
pub(super) enum Key<'k> {
    Kind(&'k str),
    /// Of any kind.
    Name(&'k str),
    Named(&'k str, &'k str),
    Labelled(&'k str, &'k str),
    /// Some of its labels are not known.
    Vague(&'k str),
    Holding(Held, u64),
}

impl World {
    /// `members` are in the order of their names.
    pub fn new(members: Vec<Member>) -> Self {
        let (home_of, homes, roots, kinds, overlaps) = Default::default();
        let mut world = Self { members, home_of, homes, roots, entries: Table::new(Vec::new()), kinds, overlaps };
        world.find_homes();
        let mut entries = Vec::new();
        for ((member, &home), file) in world.members.iter().zip(&world.home_of).zip(0..) {
            for (object, index) in member.objects.iter().zip(0..) {
                keys(object).for_each(|key| entries.push((digest(key), Entry { home, id: Id { file, index } })));
                if !world.kinds.contains_key(&object.kind) {
                    world.kinds.insert(object.kind.clone(), Lexicons::default());
                }
            }
        }
        Self { entries: Table::new(entries), ..world }
    }

    fn find_homes(&mut self) {
        let (collections, mut shared, mut roots) = (collections(&self.members), HashMap::new(), HashMap::new());
        for Member { deployment, .. } in &self.members {
            let is_alone = deployment.is_collection || collections.contains(&Arc::as_ptr(deployment));
            let new = self.homes.len() as u32;
            let home = if is_alone { new } else { *shared.entry(Arc::as_ptr(deployment)).or_insert(new) };
            self.home_of.push(home);
            if home != new {
                continue;
            }
            let mut own = Vec::new();
            for name in &deployment.roots {
                let root = *roots.entry(name).or_insert(self.roots.len());
                self.roots.resize(self.roots.len().max(root + 1), Vec::new());
                self.roots[root].push(home);
                own.push(root as u32);
            }
            own.sort_unstable();
            self.homes.push(own);
        }
    }

    pub(super) fn file_named(&self, name: &str) -> Option<u32> {
        self.members.binary_search_by(|member| (*member.name).cmp(name)).ok().map(|at| at as u32)
    }

    pub(super) fn object(&self, id: Id) -> &Object {
        &self.members[id.file as usize].objects[id.index as usize]
    }

    /// In no order.
    pub(super) fn kinds(&self) -> impl ExactSizeIterator<Item = &str> {
        self.kinds.keys().map(|kind| &**kind)
    }

    pub(super) fn deployment(&self, file: u32) -> &Deployment {
        &self.members[file as usize].deployment
    }

    pub(super) fn home(&self, file: u32) -> u32 {
        self.home_of[file as usize]
    }

    /// Whether two files' resources reach one cluster.
    pub(super) fn are_together(&self, a: u32, b: u32) -> bool {
        let [a, b] = [a, b].map(|file| self.home(file) as usize);
        a == b || self.homes[a].iter().any(|root| self.homes[b].binary_search(root).is_ok())
    }

    pub(super) fn anywhere(&self, key: Key<'_>) -> impl ExactSizeIterator<Item = Id> + use<'_> {
        self.entries.get(digest(key)).iter().map(|(_, entry)| entry.id)
    }

    /// Those that are deployed with `file`. One may come more than once.
    pub(super) fn beside(&self, file: u32, key: Key<'_>) -> impl Iterator<Item = Id> + use<'_> {
        let (all, own) = (self.entries.get(digest(key)), self.home(file));
        let others = || self.homes[own as usize].iter().flat_map(|root| &self.roots[*root as usize]).copied();
        // It goes through the shorter of the two.
        let by_home = others().nth(all.len()).is_none();
        let in_home = move |home: u32| {
            all[all.partition_point(|(_, it)| it.home < home)..].iter().take_while(move |(_, it)| it.home == home)
        };
        let homes = std::iter::once(own).chain(others().take_while(move |_| by_home).filter(move |it| *it != own));
        let rest = all
            .iter()
            .take_while(move |_| !by_home)
            .filter(move |(_, it)| it.home != own && self.are_together(file, it.id.file));
        homes.flat_map(in_home).chain(rest).map(|(_, entry)| entry.id)
    }

    /// The names or the labels of a kind's sure objects that may be one edit from `word`.
    pub(super) fn spelt_like(&self, kind: &str, word: &str, is_label: bool) -> impl Iterator<Item = &str> {
        let words =
            move |id| if is_label { &self.object(id).labels[..] } else { std::slice::from_ref(&self.object(id).name) };
        let make = || {
            let (mut seen, sure) =
                (HashSet::new(), self.anywhere(Key::Kind(kind)).filter(|id| self.object(*id).is_sure));
            let all = sure.flat_map(|id| words(id).iter().zip(0..).map(move |(word, at)| (&*word.text, (id, at))));
            Lexicon::new(all.filter(|(word, _)| seen.insert(*word)))
        };
        let lexicon = self.kinds.get(kind).map(|both| both[usize::from(is_label)].get_or_init(make));
        lexicon.map(|it| it.near(word)).into_iter().flatten().map(move |(id, at)| &*words(id)[at as usize].text)
    }
}

fn keys(object: &Object) -> impl Iterator<Item = Key<'_>> {
    let Object { kind, name, labels, holdings, .. } = object;
    let named = (!name.text.is_empty()).then_some([Key::Name(&name.text), Key::Named(kind, &name.text)]);
    let is_vague = object.may_have_more_labels || labels.iter().any(Mention::is_vague);
    std::iter::once(Key::Kind(kind))
        .chain(named.into_iter().flatten())
        .chain(labels.iter().map(move |label| Key::Labelled(kind, &label.text)))
        .chain(is_vague.then_some(Key::Vague(kind)))
        .chain(holdings.iter().map(|it| Key::Holding(it.sort, it.digest)))
}

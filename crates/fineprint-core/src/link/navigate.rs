//! For an editor: where a reference leads, and what it could name.

use std::collections::BTreeSet;
use std::sync::Arc;

use fineprint_doc::Span;

use super::search::{MAX_CANDIDATES, Search};
use super::world::{Id, Key, World};
use crate::index::object::{Mention, Object, Reference, Relation, Wanted};

impl World {
    /// The names of the objects that the reference at `offset` of a file leads to, each with the name of its file.
    pub fn definitions(&self, name: &str, offset: u32) -> Vec<(Arc<str>, Span)> {
        let Some(file) = self.file_named(name) else { return Vec::new() };
        let Some((index, reference, _)) = reference_at(&self.members[file as usize].objects, offset) else {
            return Vec::new();
        };
        let search = Search { world: self, own: Id { file, index }, reference };
        let mut found: BTreeSet<_> = search.beside().collect();
        found.extend(found.is_empty().then(|| search.anywhere()).into_iter().flatten());
        if found.iter().any(|id| self.object(*id).is_sure) {
            found.retain(|id| self.object(*id).is_sure);
        }
        found
            .into_iter()
            .map(|id| (Arc::clone(&self.members[id.file as usize].name), self.object(id).name.span))
            .collect()
    }

    /// What may stand at `offset` of a file whose text has `objects`: names, values of a label, or keys.
    pub fn choices(&self, name: &str, objects: &[Object], offset: u32) -> Vec<String> {
        let Some((file, (_, reference, mention))) = self.file_named(name).zip(reference_at(objects, offset)) else {
            return Vec::new();
        };
        let search = Search { world: self, own: Id { file, index: u32::MAX }, reference };
        let key = Key::Kind(&reference.kind);
        let is_member = !std::ptr::eq(mention, reference.wanted.mention()) && !mention.text.contains('=');
        let all: Vec<_> = match is_member {
            true => search.beside().collect(),
            false => self
                .beside(file, key)
                .chain(self.anywhere(key))
                .filter(|id| search.may_reach(*id))
                .take(MAX_CANDIDATES)
                .collect(),
        };
        let offered = |id: Id| -> Vec<&str> {
            let object = self.object(id);
            match &reference.wanted {
                _ if reference.relation == Relation::Composite
                    || !(object.is_sure || reference.relation == Relation::Data) =>
                {
                    Vec::new()
                }
                _ if is_member => {
                    object.members.iter().flatten().map(|it| &**it).filter(|it| it.parse::<u16>().is_err()).collect()
                }
                Wanted::Name(_) => vec![&object.name.text],
                _ => object
                    .labels
                    .iter()
                    .filter(|it| it.key() == mention.key())
                    .filter_map(|it| Some(it.text.rsplit_once('=')?.1))
                    .collect(),
            }
        };
        let mut seen = BTreeSet::from([""]);
        all.into_iter().flat_map(offered).filter(|it| seen.insert(*it)).map(str::to_owned).collect()
    }
}

impl Object {
    /// Whether one of them has a part of a reference at `offset`.
    pub fn refer_at(objects: &[Self], offset: u32) -> bool {
        reference_at(objects, offset).is_some()
    }
}

fn reference_at(objects: &[Object], offset: u32) -> Option<(u32, &Reference, &Mention)> {
    let references =
        objects.iter().zip(0..).flat_map(|(object, index)| object.references.iter().map(move |it| (index, it)));
    references.into_iter().find_map(|(index, reference)| {
        let mut all =
            std::iter::once(reference.wanted.mention()).chain(reference.wanted.labels()).chain(&reference.members);
        Some((index, reference, all.find(|it| (it.span.start..=it.span.end).contains(&offset))?))
    })
}

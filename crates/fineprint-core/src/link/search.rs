//! Which objects a reference may lead to.

use super::world::{Id, Key, World};
use crate::index::object::{Mention, Object, Reference, Wanted};

/// No more objects are looked at for one reference. Past them it is taken to be sound.
pub(super) const MAX_CANDIDATES: usize = 1_000;

/// One reference, as it is seen from its file.
#[derive(Clone, Copy)]
pub(super) struct Search<'s> {
    pub world: &'s World,
    pub own: Id,
    pub reference: &'s Reference,
}

impl<'s> Search<'s> {
    /// The labels that it asks for, without those that a kustomization or Crossplane may add.
    pub(super) fn labels(self) -> impl Iterator<Item = &'s Mention> + Clone {
        let added = &self.world.deployment(self.own.file).labels;
        let is_added =
            |label: &Mention| label.text.starts_with("crossplane.io/") || added.iter().any(|it| it == label.key());
        self.reference.wanted.labels().iter().filter(move |label| !is_added(label))
    }

    /// What every object that it surely leads to can be found by.
    pub(super) fn key(self) -> Key<'s> {
        let kind = &*self.reference.kind;
        if let Wanted::Name(name) = &self.reference.wanted {
            return Key::Named(kind, &name.text);
        }
        let (mut keys, is_one) =
            (self.labels().map(|label| Key::Labelled(kind, &label.text)), self.reference.wanted.labels().len() == 1);
        let rarest = if is_one { keys.next() } else { keys.min_by_key(|key| self.world.anywhere(*key).len()) };
        rarest.unwrap_or(Key::Kind(kind))
    }

    /// Those that it may lead to, among the objects that are deployed with it.
    pub(super) fn beside(self) -> impl Iterator<Item = Id> {
        let is_selector = !matches!(self.reference.wanted, Wanted::Name(_));
        let vague = is_selector.then(|| self.world.beside(self.own.file, Key::Vague(&self.reference.kind)));
        self.fitting(self.world.beside(self.own.file, self.key()).chain(vague.into_iter().flatten()))
    }

    pub(super) fn anywhere(self) -> impl Iterator<Item = Id> {
        self.fitting(self.world.anywhere(self.key()))
    }

    fn fitting(self, all: impl Iterator<Item = Id>) -> impl Iterator<Item = Id> {
        let fits = move |id: Id| self.has_labels(self.world.object(id), None) && self.may_reach(id);
        all.enumerate()
            .filter(move |(tried, id)| *tried >= MAX_CANDIDATES || fits(*id))
            .map(|(_, id)| id)
            .take(MAX_CANDIDATES)
    }

    /// Whether an object may have all the labels, but for one that is `spared`.
    pub(super) fn has_labels(self, object: &Object, spared: Option<&Mention>) -> bool {
        let has = |wanted: &Mention| {
            object
                .labels
                .iter()
                .any(|own| own.text == wanted.text || (own.is_vague() && wanted.text.starts_with(&*own.text)))
        };
        object.may_have_more_labels
            || self.labels().all(|it| has(it) || spared.is_some_and(|spared| std::ptr::eq(spared, it)))
    }

    /// Whether the object may be in the namespace that is searched.
    pub(super) fn may_reach(self, id: Id) -> bool {
        let namespaces = self.reference.namespace.as_deref().zip(self.world.object(id).namespace.as_deref());
        namespaces
            .is_none_or(|(wanted, own)| wanted == own || [wanted, own].into_iter().any(fineprint_template::has_hole))
            || [self.own, id].iter().any(|it| self.world.deployment(it.file).is_renamed)
    }

    /// The one object that it leads to, where that is beyond doubt. One in its own file comes before the others.
    pub(super) fn target(self) -> Option<Id> {
        let is_named = matches!(self.reference.wanted, Wanted::Name(_));
        let mut found: Vec<_> =
            self.beside().filter(|id| !is_named || self.world.object(*id).is_sure).take(16).collect();
        found.sort_unstable();
        found.dedup();
        if is_named && found.iter().any(|id| id.file == self.own.file) {
            found.retain(|id| id.file == self.own.file);
        }
        let is_plain =
            |object: &Object| is_named || self.labels().all(|it| object.labels.iter().any(|own| own.text == it.text));
        if let [only] = found[..] { Some(only).filter(|it| is_plain(self.world.object(*it))) } else { None }
    }
}

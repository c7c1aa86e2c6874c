//! The changes to make to an object, and the copy of it that they are tried on.

use fineprint_doc::{Arena, Finding, Literal, Node, Path, Span, Step};

use super::{Admission, Write, defaults, fixes};

/// An object that wants more is left alone as a whole, since changing a part would not be idempotent.
pub(super) const MAX_CHANGES: usize = 1000;

/// The kinds of change that are turned on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mutations {
    pub defaults: bool,
    pub fixes: bool,
}

/// One value to write. Its parent exists.
#[derive(Clone, Debug, PartialEq)]
pub struct Mutation {
    pub path: Path,
    pub value: Literal,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Add,
    /// With the value that is written there.
    Replace(Literal),
    /// Like `Replace`, in a set that holds the new value already. So the item is removed.
    Merge(Literal),
}

impl Admission<'_> {
    /// The changes in the order to make them. Their result needs no more.
    pub fn mutations(&self, write: Write<'_>, wanted: Mutations) -> Vec<Mutation> {
        let mut draft = Draft { object: Literal::from(&write.object), old: write.old, changes: Vec::new() };
        // One change can make another due: a rule's condition may rest on a default, or on a value that was fixed.
        loop {
            let before = draft.changes.len();
            if wanted.fixes {
                fixes::make(self, &mut draft);
            }
            if wanted.defaults && write.old.is_none() && draft.changes.len() == before {
                defaults::add(self, &mut draft);
            }
            match draft.changes.len() {
                count if count > MAX_CHANGES => return Vec::new(),
                count if count == before => return draft.changes,
                _ => {}
            }
        }
    }
}

/// An object with the changes so far.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    object: Literal,
    pub(super) old: Option<Node<'a>>,
    pub(super) changes: Vec<Mutation>,
}

impl Draft<'_> {
    pub(super) fn node<'a>(&'a self, arena: &'a Arena) -> Node<'a> {
        self.object.to_node(Span::default(), arena)
    }

    pub(super) fn findings(&self, admission: &Admission<'_>) -> Vec<Finding> {
        admission.findings(Write { object: self.node(&Arena::new()), old: self.old })
    }

    /// Writes the value, if the path leads to a place for it.
    pub(super) fn set(&mut self, path: Path, value: Literal) {
        if self.changes.len() > MAX_CHANGES {
            return;
        }
        let Some((parent, last)) = self.parent(&path) else { return };
        let action = match (child(parent, last), last) {
            (Some(present), _) => Action::Replace(std::mem::replace(present, value.clone())),
            (None, Step::Key(key)) => {
                let Literal::Map(entries) = parent else { return };
                entries.push((key.clone(), value.clone()));
                Action::Add
            }
            (None, Step::Index(_)) => return,
        };
        self.changes.push(Mutation { path, value, action });
    }

    /// Removes an item in favour of another that has `value`. The items after it move up.
    pub(super) fn merge(&mut self, path: Path, value: Literal) {
        if let Some((Literal::List(items), &Step::Index(index))) = self.parent(&path)
            && index < items.len()
        {
            let action = Action::Merge(items.remove(index));
            self.changes.push(Mutation { path, value, action });
        }
    }

    fn parent<'p>(&mut self, path: &'p Path) -> Option<(&mut Literal, &'p Step)> {
        let (last, parents) = path.0.split_last()?;
        Some((parents.iter().try_fold(&mut self.object, child)?, last))
    }
}

fn child<'l>(parent: &'l mut Literal, step: &Step) -> Option<&'l mut Literal> {
    match (parent, step) {
        (Literal::Map(entries), Step::Key(key)) => entries.iter_mut().find(|(it, _)| it == key).map(|(_, value)| value),
        (Literal::List(items), Step::Index(index)) => items.get_mut(*index),
        _ => None,
    }
}

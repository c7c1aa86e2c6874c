//! Two objects with something that only one can have.

use fineprint_doc::{Doubt, Impact, RuleId};

use super::world::{Id, Key};
use super::{Linker, at, code, noun};
use crate::index::object::{Held, Holding, Object};

impl Linker<'_> {
    /// Each of two files is told, since either may be the one that has changed. Within a file, only the later is.
    pub(super) fn clash(&mut self, own: Id, object: &Object, holding: &Holding) {
        let world = self.world;
        let identity =
            |object: &Object| object.holdings.iter().find(|it| it.sort == Held::Identity).map(|it| it.digest);
        let clashes = |id: &Id| {
            let is_renamed = world.home(id.file) != world.home(own.file)
                && [own, *id].iter().any(|it| world.deployment(it.file).is_renamed);
            let is_twice = identity(world.object(*id)).is_some_and(|it| Some(it) == identity(object));
            // One that is twice in a file is told where the file is checked.
            let is_due = if holding.sort == Held::Identity {
                id.file != own.file
            } else {
                !is_twice && (id.file != own.file || *id < own)
            };
            is_due && !is_renamed
        };
        let mut others = world.beside(own.file, Key::Holding(holding.sort, holding.digest)).take(16);
        let Some(other) = others.find(clashes) else {
            return;
        };
        let (kind, name) = (noun(&object.kind), code(&holding.place.text));
        let finding = match holding.sort {
            Held::Identity => {
                let message = format!("the {kind} {} is defined in another file too", code(&object.name.text));
                at(RuleId::DuplicateResource, &holding.place, message)
                    .impact(Impact::Advisory)
                    .help("where both are applied, one overwrites the other; rename or remove one of them")
            }
            Held::ExternalName => {
                at(RuleId::DuplicateExternalName, &holding.place, format!("another {kind} manages {name} too"))
                    .help("each would undo the other's changes, and deleting either deletes it; let one only `Observe`")
            }
            Held::ConnectionSecret => {
                let message = format!("another resource writes its connection details to the Secret {name} too");
                at(RuleId::DuplicateConnectionSecret, &holding.place, message)
                    .help("only the first to write gets to own it")
            }
        };
        let place = self.object(other).holdings.iter().find(|it| it.sort == holding.sort).map(|it| it.place.span);
        self.add(own, finding.doubt(Doubt::Apart), Some((other, place, "the other is here".to_owned())));
    }
}

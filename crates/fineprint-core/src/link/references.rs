//! References that lead nowhere. The target may be anywhere, so it takes evidence that another is meant.

use fineprint_doc::{Doubt, Edit, Finding, RuleId, suggest, words};
use fineprint_schema::cluster_scoped_group;
use fineprint_template::has_hole;

use super::search::{MAX_CANDIDATES, Search};
use super::spelling::{differs_by_a_word, is_slip};
use super::world::{Id, Key};
use super::{Linker, at, code, noun};
use crate::index::object::{CLAIM, Held, Mention, Object, Reference, Relation, Wanted, digest, family, kind_name};

/// What shows which object is meant.
enum Clue<'e> {
    /// Its name or a label is spelt another way than what is written.
    Slip(&'e Mention, &'e str),
    Namespace,
    Kind,
}

impl Linker<'_> {
    pub(super) fn reference(&mut self, own: Id, reference: &Reference) {
        let search = Search { world: self.world, own, reference };
        if matches!(reference.wanted, Wanted::Sibling(..))
            || (!reference.wanted.labels().is_empty() && search.labels().next().is_none())
        {
            return;
        }
        if search.beside().next().is_some() {
            return self.members(search, || search.beside());
        }
        self.is_unsettled = true;
        let is_global = matches!(reference.relation, Relation::Wiring | Relation::Composite);
        let is_elsewhere = search.anywhere().next().is_some();
        if is_global && is_elsewhere {
            return self.members(search, || search.anywhere());
        }
        let near = |key| self.world.beside(own.file, key);
        let evidence = match is_elsewhere {
            true => slip(search, &|key| Box::new(near(key)))
                .filter(|_| search.anywhere().all(|it| is_other_cluster(search, it))),
            false => self
                .other_kind(search)
                .filter(|_| reference.relation != Relation::Parameter)
                .or_else(|| slip(search, &|key| Box::new(near(key))))
                .or_else(|| other_namespace(search))
                .or_else(|| self.other_kind(search))
                .or_else(|| self.other_kinds_labels(search))
                .or_else(|| lacks_a_word(search))
                // Pods and their data are named alike all over a repository, and often made by operators.
                .or_else(|| {
                    let is_local = matches!(reference.relation, Relation::Data | Relation::Traffic);
                    if is_local { None } else { slip(search, &|key| Box::new(self.world.anywhere(key))) }
                }),
        };
        if let Some((meant, evidence)) = evidence.filter(|_| !self.may_be_unnamed(search)) {
            self.unresolved(search, meant, &evidence);
        }
    }

    /// Whether an object of the kind is deployed with it under a name that is not known.
    fn may_be_unnamed(&self, search: Search<'_>) -> bool {
        let is_unnamed =
            |object: &Object| object.is_sure && !object.name.text.contains(|it: char| it.is_ascii_alphanumeric());
        let mut all = self.world.beside(search.own.file, Key::Kind(&search.reference.kind)).take(MAX_CANDIDATES);
        matches!(search.reference.wanted, Wanted::Name(_)) && all.any(|id| is_unnamed(self.world.object(id)))
    }

    /// Things of many kinds often share a name, so that alone says little.
    fn other_kind<'e>(&self, search: Search<'_>) -> Option<(Id, Clue<'e>)> {
        let (Search { world, own, reference }, Wanted::Name(name)) = (search, &search.reference.wanted) else {
            return None;
        };
        let wanted = kind_name(&reference.kind);
        let all: Vec<_> = match reference.relation {
            Relation::Composite => world.anywhere(Key::Named(CLAIM, &name.text)).take(1).collect(),
            _ if wanted.kind.ends_with("ProviderConfig") => {
                world.anywhere(Key::Name(&name.text)).take(MAX_CANDIDATES).collect()
            }
            _ => world.beside(own.file, Key::Name(&name.text)).take(16).collect(),
        };
        let others =
            || all.iter().copied().filter(|id| *id != own && world.object(*id).is_sure && search.may_reach(*id));
        let fits = |id: &Id| {
            let (object, other) = (world.object(*id), world.object(*id).kind_name());
            let is_other_scope = other.group != wanted.group
                && cluster_scoped_group(&other.group) == cluster_scoped_group(&wanted.group);
            match reference.relation {
                Relation::Composite => true,
                Relation::Parameter if other.kind == wanted.kind => is_other_scope,
                Relation::Parameter => {
                    family(&other.group) == family(&wanted.group)
                        && !other.kind.ends_with("ProviderConfig")
                        && all.iter().all(|it| it == id)
                        && !refers_alike(object, reference)
                        && world.beside(own.file, Key::Kind(&reference.kind)).any(|it| world.object(it).is_sure)
                }
                Relation::Typed if wanted.kind.ends_with("ProviderConfig") => {
                    other.kind.ends_with("ProviderConfig") && (other.group == wanted.group || is_other_scope)
                }
                Relation::Typed => other.group == wanted.group,
                Relation::Data => {
                    matches!(&*other.kind, "ConfigMap" | "Secret")
                        && !reference.members.is_empty()
                        && object
                            .members
                            .as_ref()
                            .is_some_and(|all| reference.members.iter().all(|it| all.contains(&it.text)))
                }
                Relation::Traffic | Relation::Wiring => false,
            }
        };
        let is_real = || reference.relation != Relation::Parameter || (self.is_known)(&wanted);
        others().find(fits).filter(|_| is_real()).map(|id| (id, Clue::Kind))
    }

    /// One object of the wanted kind's group has the labels, and no other has.
    fn other_kinds_labels<'e>(&self, search: Search<'_>) -> Option<(Id, Clue<'e>)> {
        let (Search { world, own, reference }, label) = (search, search.labels().next()?);
        let wanted = Some(kind_name(&reference.kind)).filter(|_| reference.relation == Relation::Parameter)?;
        let kinds = Some(world.kinds())
            .filter(|all| all.len() <= 4 * MAX_CANDIDATES)?
            .filter(|kind| kind.split_once('.').is_some_and(|(_, group)| group == wanted.group));
        let mut all = kinds.flat_map(|kind| world.beside(own.file, Key::Labelled(kind, &label.text)).take(2));
        let only = all.next().filter(|_| all.next().is_none())?;
        let object = world.object(only);
        let is_meant = only != own && object.is_sure && search.has_labels(object, None) && search.may_reach(only);
        (is_meant && !refers_alike(object, reference) && (self.is_known)(&wanted)).then_some((only, Clue::Kind))
    }

    fn unresolved(&mut self, Search { own, reference, .. }: Search<'_>, meant: Id, evidence: &Clue<'_>) {
        let (kind, target) = (noun(&reference.kind), self.world.object(meant));
        let place = match (evidence, &reference.namespace) {
            (Clue::Namespace, Some(namespace)) => format!("in the namespace {}", code(namespace)),
            _ => "here".to_owned(),
        };
        let (rule, message) = match (&reference.wanted, evidence) {
            (Wanted::Name(name), _) if reference.relation == Relation::Composite => {
                (RuleId::UnresolvedReference, format!("no XRD here defines the composite {}", code(&name.text)))
            }
            (Wanted::Name(name), _) => {
                (RuleId::UnresolvedReference, format!("no {kind} {place} is named {}", code(&name.text)))
            }
            (_, Clue::Slip(label, _)) => {
                (RuleId::UnmatchedSelector, format!("no {kind} {place} has the label {}", code(&label.text)))
            }
            _ => (RuleId::UnmatchedSelector, format!("no {kind} {place} has these labels")),
        };
        let written = if let Clue::Slip(written, _) = evidence { written } else { reference.wanted.mention() };
        let finding = at(rule, written, message).doubt(Doubt::Elsewhere);
        let (finding, label) = match evidence {
            Clue::Slip(written, spelt) => {
                let finding = finding.label(words::did_you_mean(spelt));
                let is_name = matches!(reference.wanted, Wanted::Name(_)) && reference.relation != Relation::Composite;
                let finding = match is_name && !has_hole(&written.text) {
                    true => finding.guessed_fix(Edit::Replace((*spelt).into())),
                    false => finding.help(format!("there is one with {}", code(spelt))),
                };
                (finding, "this may be meant".to_owned())
            }
            Clue::Namespace => {
                let other = code(target.namespace.as_deref().unwrap_or_default());
                (finding.help("only that namespace is searched"), format!("this one is in {other}"))
            }
            Clue::Kind if reference.relation == Relation::Composite => {
                let composite = target.members.iter().flatten().next().map(|it| noun(it)).unwrap_or_default();
                (
                    finding.help(format!("a Composition serves the composite, {composite}, and not its claim")),
                    "this is the claim's kind".to_owned(),
                )
            }
            Clue::Kind if noun(&target.kind) == kind => {
                let help = "cluster-scoped and namespaced kinds cannot refer to each other";
                (finding.help(help), format!("this one is of {}", code(&target.api_version)))
            }
            Clue::Kind => (
                finding.help(format!("what matches is of the kind {}", noun(&target.kind))),
                "this is of another kind".to_owned(),
            ),
        };
        self.add(own, finding, Some((meant, None, label)));
    }

    /// Each key or port must be on some object that the reference leads to.
    fn members<I: Iterator<Item = Id>>(&mut self, search: Search<'_>, targets: impl Fn() -> I) {
        let Search { world, own, reference } = search;
        for member in
            reference.members.iter().filter(|it| !has_hole(&it.text) && !world.deployment(own.file).is_transformed)
        {
            let has_it = |id: Id| world.object(id).members.as_ref().is_none_or(|all| all.contains(&member.text));
            if targets().any(has_it) || search.anywhere().filter(|id| !world.object(*id).is_sure).any(has_it) {
                continue;
            }
            let Some(target) = targets().find(|id| world.object(*id).is_sure) else { continue };
            let all: Vec<_> = world.object(target).members.iter().flatten().map(|it| &**it).collect();
            self.add(
                own,
                missing(reference, member, &all).doubt(Doubt::Elsewhere),
                Some((target, None, "it is defined here".to_owned())),
            );
        }
    }
}

fn missing(reference: &Reference, member: &Mention, all: &[&str]) -> Finding {
    let (kind, name, shown) = (noun(&reference.kind), code(&reference.wanted.mention().text), code(&member.text));
    let first = code(all.first().unwrap_or(&""));
    let message = match (reference.relation, &reference.wanted) {
        (Relation::Composite, _) => format!("{shown} is not the XRD's referenceable version, which is {first}"),
        (Relation::Wiring, _) => format!("the {kind} {name} is for {first}, and not for {shown}"),
        (Relation::Traffic, Wanted::Name(_)) => format!("the {kind} {name} has no port {shown}"),
        (Relation::Traffic, _) => format!("the pods that this selects have no port named {shown}"),
        _ => format!("the {kind} {name} has no key {shown}"),
    };
    let finding = at(RuleId::MissingInTarget, member, message);
    match suggest(&member.text, all.iter().copied()).filter(|meant| meant.sure) {
        _ if all.is_empty() || matches!(reference.relation, Relation::Composite | Relation::Wiring) => finding,
        Some(meant) => finding.meaning(meant.name),
        None if all.len() <= 8 => {
            finding.help(format!("it has {}", words::series(all.iter().map(|it| code(it)), "and")))
        }
        None => finding,
    }
}

/// A sure object among those that `find` gives, which the reference would lead to but for a slip.
fn slip<'s>(search: Search<'s>, find: &dyn Fn(Key<'s>) -> Box<dyn Iterator<Item = Id> + 's>) -> Option<(Id, Clue<'s>)> {
    let Search { world, own, reference: Reference { kind, wanted, .. } } = search;
    let name = if let Wanted::Name(name) = wanted { Some(name) } else { None };
    name.into_iter().chain(search.labels()).find_map(|written| {
        let near = world.spelt_like(kind, &written.text, name.is_none()).take(MAX_CANDIDATES);
        near.filter(|spelt| is_slip(&written.text, spelt)).find_map(|spelt| {
            let key = if name.is_some() { Key::Named(kind, spelt) } else { Key::Labelled(kind, spelt) };
            let fits = |id: &Id| {
                let object = world.object(*id);
                let is_replaced =
                    name.is_none() && world.deployment(id.file).labels.iter().any(|it| it == written.key());
                !is_replaced
                    && *id != own
                    && object.is_sure
                    && search.may_reach(*id)
                    && search.has_labels(object, Some(written))
            };
            Some((find(key).take(MAX_CANDIDATES).find(fits)?, Clue::Slip(written, spelt)))
        })
    })
}

/// What refers to the same is named after that, and is not what is meant.
fn refers_alike(object: &Object, reference: &Reference) -> bool {
    object.references.iter().any(|own| own.kind == reference.kind && digest(&own.wanted) == digest(&reference.wanted))
}

/// The file's only object of the kind, which nothing in it names, has the name with a word more or less.
fn lacks_a_word<'s>(Search { world, own, reference }: Search<'s>) -> Option<(Id, Clue<'s>)> {
    let (Wanted::Name(written), objects) = (&reference.wanted, &world.members[own.file as usize].objects) else {
        return None;
    };
    let objects = Some(objects).filter(|it| it.len() <= 100 && reference.relation == Relation::Parameter)?;
    let mut all = objects.iter().zip(0..).filter(|(object, _)| object.kind == reference.kind);
    let (only, index) = all.next().filter(|(it, index)| all.next().is_none() && it.is_sure && *index != own.index)?;
    let is_used = objects.iter().flat_map(|it| &it.references).any(|it| {
        it.kind == only.kind && (it.wanted.mention().text == only.name.text || !it.wanted.labels().is_empty())
    });
    (!is_used && differs_by_a_word(&written.text, &only.name.text))
        .then_some((Id { index, ..own }, Clue::Slip(written, &only.name.text)))
}

/// A Secret or a ConfigMap is often copied into the namespaces that need it.
fn other_namespace<'e>(search: Search<'_>) -> Option<(Id, Clue<'e>)> {
    let fits = |id: &Id| search.world.object(*id).is_sure && search.has_labels(search.world.object(*id), None);
    let found = search.world.beside(search.own.file, search.key()).take(MAX_CANDIDATES).find(fits);
    found.filter(|_| search.reference.relation != Relation::Data).map(|id| (id, Clue::Namespace))
}

/// Whether `other` is deployed with an object of the referrer's own identity, and so to another cluster.
fn is_other_cluster(Search { world, own, .. }: Search<'_>, other: Id) -> bool {
    let mut identities = world.object(own).holdings.iter().filter(|it| it.sort == Held::Identity);
    identities.any(|it| world.beside(other.file, Key::Holding(it.sort, it.digest)).any(|id| id != own))
}

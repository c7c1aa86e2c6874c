//! The rules of packs that follow a reference.

use std::collections::HashMap;

use fineprint_doc::{Doubt, Finding};

use super::search::{MAX_CANDIDATES, Search};
use super::world::{Id, Key, World};
use super::{Linker, at, code, noun};
use crate::index::object::{Mention, Object, Reference, Subject, Wanted, digest, field_digest};
use crate::pack::{Link, LinkTest, Rule, address_range};

/// For each range that overlaps another, that one. Each is an object with a place among its subjects.
pub(super) type Overlaps = HashMap<(Id, usize), (Id, usize)>;

impl Linker<'_> {
    pub(super) fn rule(&mut self, own: Id, object: &Object, index: usize) {
        let (world, subject) = (self.world, &object.subjects[index]);
        let (Some((rule, link)), value) = (subject.rule(), &subject.mention) else { return };
        let found = match &link.test {
            LinkTest::Disjoint => {
                world.overlaps.get_or_init(|| overlaps(world)).get(&(own, index)).and_then(|(id, at)| {
                    let other = &self.object(*id).subjects.get(*at)?.mention;
                    let message = format!(
                        "{} overlaps {} in the same {}",
                        code(&value.text),
                        code(&other.text),
                        noun(&followed(object, link).next()?.kind)
                    );
                    Some((message, *id, other.span, Doubt::Apart))
                })
            }
            test => followed(object, link).find_map(|reference| {
                let target = Search { world, own, reference }.target()?;
                let (theirs, path) = (self.object(target), test.paths().first()?);
                // Without its first range, a network gets that from a pool.
                theirs.values_at(path).next()?;
                let mut values: Vec<_> = test.paths().iter().flat_map(|path| theirs.values_at(path)).collect();
                let first = *values.first()?;
                let is_broken = |values: &[&Mention]| test.is_broken_by(&value.text, values.iter().map(|it| &*it.text));
                is_broken(&values).then_some(())?;
                values.extend(self.additions(own, link, target)?);
                let shown = (code(&value.text), noun(&theirs.kind));
                let (message, doubt) = match test {
                    _ if !is_broken(&values) => return None,
                    LinkTest::Within { .. } => {
                        (format!("{} lies outside the addresses of its {}", shown.0, shown.1), Doubt::Elsewhere)
                    }
                    _ => (
                        format!(
                            "{} is not the {} of its {}, which is {}",
                            shown.0,
                            path.shown(),
                            shown.1,
                            code(&first.text)
                        ),
                        Doubt::Apart,
                    ),
                };
                Some((message, target, first.span, doubt))
            }),
        };
        // One value may be at odds with several of its references, and in several rules.
        let is_new =
            !self.findings.last().is_some_and(|it| it.finding.span == value.span && it.finding.rule == rule.id);
        if let Some((message, other, span, doubt)) = found.filter(|_| is_new) {
            let is_sure = (self.is_closed || other == own) && doubt == Doubt::Apart;
            let finding = of_rule(rule, subject, message);
            self.add(
                own,
                if is_sure { finding } else { finding.doubt(doubt) },
                Some((other, Some(span), "this is the other".to_owned())),
            );
        }
    }

    /// The ranges that other resources may add to the target's. `None` if one of them is not known.
    fn additions<'o>(&'o self, own: Id, link: &'o Link, target: Id) -> Option<Vec<&'o Mention>> {
        let LinkTest::Within { added: Some((kind, path)), .. } = &link.test else { return Some(Vec::new()) };
        let (world, mut all) = (self.world, Vec::new());
        let kind = format!("{kind}.{}", world.object(own).kind_name().group);
        let adding = Some(world.anywhere(Key::Kind(&kind))).filter(|all| all.len() <= MAX_CANDIDATES)?;
        for id in adding.filter(|id| world.object(*id).is_sure) {
            let object = world.object(id);
            let leads_to = followed(object, link).find_map(|reference| Search { world, own: id, reference }.target());
            if leads_to.is_none_or(|it| it == target) {
                object.values_at(path).next()?;
                all.extend(object.values_at(path));
            }
        }
        Some(all)
    }
}

fn of_rule(rule: &Rule, Subject { pack, mention, .. }: &Subject, message: String) -> Finding {
    let own =
        rule.message.as_ref().map(|it| it.replace("`{value}`", &code(&mention.text)).replace("{value}", &mention.text));
    let mut finding = at(rule.id.clone(), mention, own.unwrap_or(message)).impact(rule.impact);
    (finding.help, finding.source, finding.pack) =
        (rule.help.clone(), Some(rule.source.to_string()), Some(pack.name.clone()));
    rule.doubt_on(crate::pack::Breach::Other).into_iter().fold(finding, Finding::doubt)
}

fn followed<'o>(object: &'o Object, link: &'o Link) -> impl Iterator<Item = &'o Reference> {
    let is_named = |it: &&Reference| link.by.iter().any(|path| path.keys().fold(0, field_digest) == it.field);
    object.references.iter().filter(is_named).filter(|it| !it.kind.is_empty())
}

/// Ranges of one rule's name are compared where they refer to one object, be that here or not.
fn overlaps(world: &World) -> Overlaps {
    let mut ranges = Vec::new();
    for (member, file) in world.members.iter().zip(0..) {
        for (object, own) in member.objects.iter().zip((0..).map(|index| Id { file, index })) {
            for (index, subject) in object.subjects.iter().enumerate() {
                let Some((rule, link @ Link { test: LinkTest::Disjoint, .. })) = subject.rule() else { continue };
                let Some(reference) = followed(object, link).next() else { continue };
                let search = Search { world, own, reference };
                let pool = match (search.target(), &reference.wanted) {
                    (Some(target), _) => digest((&rule.id, target)),
                    (None, Wanted::Name(_) | Wanted::Labels(..)) if search.beside().next().is_none() => {
                        digest((&rule.id, world.home(file), reference))
                    }
                    _ => continue,
                };
                ranges
                    .extend(address_range(&subject.mention.text).map(|it| (pool, *it.start(), *it.end(), own, index)));
            }
        }
    }
    ranges.sort_unstable();
    let mut overlaps = Overlaps::new();
    let identity = |id: Id| (&world.object(id).name.text, &world.object(id).namespace);
    for pool in ranges.chunk_by(|a, b| a.0 == b.0) {
        let mut open: Vec<(_, (Id, usize))> = Vec::new();
        for &(_, start, end, own, index) in pool {
            open.retain(|(last, _)| *last >= start);
            // One object that is defined twice is told as that.
            let is_other = |id: Id| id == own || identity(id).0.is_empty() || identity(id) != identity(own);
            let is_apart = |id: Id| {
                world.home(id.file) != world.home(own.file)
                    && [id, own].iter().any(|it| world.deployment(it.file).is_renamed)
            };
            for &(_, other) in open
                .iter()
                .filter(|(_, (id, _))| world.are_together(id.file, own.file) && is_other(*id) && !is_apart(*id))
            {
                let (earlier, later) = (other.min((own, index)), other.max((own, index)));
                overlaps.entry(later).or_insert(earlier);
                if earlier.0.file != later.0.file {
                    overlaps.entry(earlier).or_insert(later);
                }
            }
            open.extend((open.len() < 64).then_some((end, (own, index))));
        }
    }
    overlaps
}

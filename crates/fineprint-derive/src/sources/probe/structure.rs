//! Learning which fields exclude and need each other, and how many items each list takes.
//!
//! A fault of this sort hides everything in and below its field, so what is learnt also says how to reach each field.

use std::collections::{BTreeMap, BTreeSet};

use fineprint_core::pack::Quota;
use fineprint_core::pack::spec::Evidence;
use fineprint_schema::Size;

use super::complaint::{self, Complaint};
use super::config::{Config, Setting};
use super::session::Session;
use crate::fact::{Constraint, Fact};
use crate::sources::plugin::Failure;
use crate::sources::resource::{Element, Id, ROOT, Resource};

/// A limit shows only when it is passed, and higher ones are seldom met.
const MANY_SCALARS: usize = 101;
const MANY_BLOCKS: usize = 26;

#[derive(Default)]
pub(super) struct Structure {
    complaints: Vec<Complaint>,
    enemies: BTreeMap<Id, BTreeSet<Id>>,
    needs: BTreeMap<Id, BTreeSet<Id>>,
}

impl Structure {
    pub(super) fn learn(session: &mut Session<'_>) -> Result<Self, Failure> {
        let (mut structure, resource) = (Self::default(), session.resource);
        structure.find_exclusions(session)?;
        let mut blocks = vec![ROOT];
        while !blocks.is_empty() {
            structure.find_needs(session, &blocks)?;
            let fields = blocks.iter().flat_map(|&block| exposed_in(resource, block)).collect::<Vec<_>>();
            structure.find_item_limits(session, &fields)?;
            structure.find_lists_that_need_items(session, &fields)?;
            blocks = fields.into_iter().filter(|&id| resource.fields[id].element == Element::Block).collect();
        }
        Ok(structure)
    }

    /// Sets each field once with all others that it is not yet known to exclude. A message names one more of them.
    fn find_exclusions(&mut self, session: &mut Session<'_>) -> Result<(), Failure> {
        let resource = session.resource;
        let mut tried = BTreeSet::new();
        loop {
            let shunned = |id| resource.lineage(id).filter_map(|id| self.enemies.get(&id)).flatten().copied().collect();
            let untried: BTreeSet<BTreeSet<Id>> =
                resource.exposed().map(shunned).filter(|it| !tried.contains(it)).collect();
            if untried.is_empty() {
                return Ok(());
            }
            for left_out in untried {
                let kept = resource.exposed().filter(|&id| !resource.lineage(id).any(|id| left_out.contains(&id)));
                self.listen(session, &Config(kept.map(|id| (id, Setting::Any)).collect()))?;
                tried.insert(left_out);
            }
        }
    }

    /// Leaves the blocks empty, and then sets their fields by the bits of their positions, so that each is once set without each other.
    fn find_needs(&mut self, session: &mut Session<'_>, blocks: &[Id]) -> Result<(), Failure> {
        let resource = session.resource;
        self.try_all(session, blocks.iter().map(|&block| (block, Setting::Any)).collect())?;
        let numbered: Vec<_> = blocks.iter().flat_map(|&block| exposed_in(resource, block)).enumerate().collect();
        let widest = blocks.iter().map(|&block| exposed_in(resource, block).count()).max().unwrap_or_default();
        for bit in 0..widest.max(2).next_power_of_two().ilog2() {
            for side in [0, 1] {
                let chosen = numbered.iter().filter(|(position, _)| (position >> bit) & 1 == side);
                self.try_all(session, chosen.map(|&(_, id)| (id, Setting::Any)).collect())?;
            }
        }
        Ok(())
    }

    fn find_item_limits(&mut self, session: &mut Session<'_>, fields: &[Id]) -> Result<(), Failure> {
        let resource = session.resource;
        let unlimited = |id: &&Id| resource.fields[**id].is_listed() && resource.fields[**id].items.max.is_none();
        let many = |id: Id| if resource.fields[id].element == Element::Block { MANY_BLOCKS } else { MANY_SCALARS };
        self.try_all(session, fields.iter().filter(unlimited).map(|&id| (id, Setting::Items(many(id)))).collect())
    }

    /// A required list of values may be written as `[]`, unless the provider wants an item.
    fn find_lists_that_need_items(&mut self, session: &mut Session<'_>, fields: &[Id]) -> Result<(), Failure> {
        let resource = session.resource;
        let lists =
            fields.iter().filter(|&&id| resource.fields[id].required && resource.fields[id].is_list_of_values());
        self.try_all(session, lists.map(|&id| (id, Setting::Items(0))).collect())
    }

    fn try_all(&mut self, session: &mut Session<'_>, mut wanted: Vec<(Id, Setting)>) -> Result<(), Failure> {
        while !wanted.is_empty() {
            let (config, _) = self.take_compatible(session.resource, &mut wanted);
            self.listen(session, &config)?;
        }
        Ok(())
    }

    /// Takes from `wanted` the first setting and all that can be reached beside it. Returns their fields too.
    pub(super) fn take_compatible(&self, resource: &Resource, wanted: &mut Vec<(Id, Setting)>) -> (Config, Vec<Id>) {
        let (mut config, mut taken) = (Config::default(), Vec::new());
        wanted.retain(|(id, setting)| {
            let company = self.company(resource, *id);
            let mut enemies = company.iter().filter_map(|id| self.enemies.get(id)).flatten();
            if enemies.any(|&enemy| config.has(enemy)) {
                return true;
            }
            for other in company {
                config.0.entry(other).or_insert_with(|| self.least(resource, other));
            }
            if !matches!(setting, Setting::Any) {
                config.0.insert(*id, setting.clone());
            }
            taken.push(*id);
            false
        });
        (config, taken)
    }

    /// The field and what must be set for it to be looked at.
    fn company(&self, resource: &Resource, id: Id) -> BTreeSet<Id> {
        let needed = resource.lineage(id).filter_map(|id| self.needs.get(&id)).flatten();
        let settable =
            needed.filter(|&&id| resource.fields[id].exposed || resource.fields[id].element == Element::Text);
        settable.chain([&id]).flat_map(|&id| resource.lineage(id)).collect()
    }

    fn least(&self, resource: &Resource, id: Id) -> Setting {
        let min = resource.fields[id].is_listed().then(|| self.items(id).min).flatten();
        min.map_or(Setting::Any, Setting::Items)
    }

    fn items(&self, id: Id) -> Size {
        self.complaints.iter().fold(Size::default(), |all, complaint| match complaint {
            Complaint::Items(on, size) if *on == id => Size { min: size.min.or(all.min), max: size.max.or(all.max) },
            _ => all,
        })
    }

    fn listen(&mut self, session: &mut Session<'_>, config: &Config) -> Result<(), Failure> {
        for diagnostic in session.recall(config)?.unwrap_or_default() {
            let Some(complaint) = complaint::read(&diagnostic, session.resource) else { continue };
            if self.complaints.contains(&complaint) {
                continue;
            }
            match &complaint {
                Complaint::Conflict(a, b) => self.part(&[*a, *b]),
                Complaint::Group { quota: Quota::ExactlyOne | Quota::AtMostOne, members, .. } => self.part(members),
                Complaint::Needs(on, others) => self.needs.entry(*on).or_default().extend(others),
                _ => {}
            }
            self.complaints.push(complaint);
        }
        Ok(())
    }

    fn part(&mut self, fields: &[Id]) {
        for &field in fields {
            self.enemies.entry(field).or_default().extend(fields.iter().filter(|&&other| other != field));
        }
    }

    /// Each was heard in a refusal. It is kept if a configuration that obeys it does not draw the same complaint.
    pub(super) fn confirmed(&self, session: &mut Session<'_>) -> Result<Vec<Fact>, Failure> {
        let resource = session.resource;
        let mut remedies: Vec<_> = self.complaints.iter().filter_map(|it| Some((remedy(it, resource)?, it))).collect();
        let mut wanted: Vec<_> = remedies
            .iter()
            .map(|(id, _)| *id)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|id| (id, Setting::Any))
            .collect();
        while !wanted.is_empty() {
            let (config, taken) = self.take_compatible(resource, &mut wanted);
            let answer = session.recall(&config)?;
            let heard: Vec<_> = answer.iter().flatten().filter_map(|it| complaint::read(it, resource)).collect();
            remedies.retain(|(id, complaint)| !taken.contains(id) || (answer.is_some() && !heard.contains(complaint)));
        }
        Ok(remedies.iter().filter_map(|(_, complaint)| self.fact(complaint, resource)).collect())
    }

    fn fact(&self, complaint: &Complaint, resource: &Resource) -> Option<Fact> {
        let path = |id: &Id| resource.fields[*id].path.clone();
        let (on, constraint) = match complaint {
            Complaint::Required(on) => (*on, Constraint::Required),
            Complaint::Items(on, _) => (*on, Constraint::Items(self.items(*on))),
            Complaint::Group { on, quota, members } => {
                (resource.fields[*on].holder, Constraint::Group(*quota, members.iter().map(path).collect()))
            }
            Complaint::Conflict(on, other) => (*on, Constraint::ConflictsWith(path(other))),
            Complaint::Needs(on, all) => {
                (*on, Constraint::Needs(all.iter().filter(|id| *id != on).map(path).collect()))
            }
            Complaint::Elsewhere => return None,
        };
        Some(Fact::new(&path(&on), constraint, Evidence::Validator))
    }
}

/// The field which, set with its company and without its enemies, meets the complaint.
fn remedy(complaint: &Complaint, resource: &Resource) -> Option<Id> {
    let exposed = |id: &&Id| resource.fields[**id].exposed;
    match complaint {
        Complaint::Required(on) | Complaint::Items(on, _) | Complaint::Conflict(on, _) | Complaint::Needs(on, _) => {
            Some(on).filter(exposed).copied()
        }
        Complaint::Group { quota: Quota::AllOrNone, .. } => Some(ROOT),
        Complaint::Group { on, members, .. } => members.iter().filter(exposed).min_by_key(|id| *id != on).copied(),
        Complaint::Elsewhere => None,
    }
}

fn exposed_in(resource: &Resource, block: Id) -> impl Iterator<Item = Id> {
    resource.fields[block].children.iter().copied().filter(|&id| resource.fields[id].exposed)
}

//! A cloud's limits, which are written for a managed resource, as they hold for the Pulumi type of the same thing.

use fineprint_schema::{KindName, SUPPLIED_INPUTS, Schema, plurals};

use super::{Anchor, Check, Condition, FieldPath, Pack, Quota, Rule, Segment, Target, Test, ValueCheck};

/// A Pulumi type's inputs.
#[derive(Clone, Copy)]
struct Inputs<'s> {
    root: &'s Schema,
    /// The one that holds the name in the cloud.
    name: Option<&'s str>,
}

impl Pack {
    /// Its rules on what the cloud refuses, in the type's spelling. `identifier` is as in [`Pack::identifier`].
    pub fn bridged(&self, name: &KindName, root: &Schema, identifier: Option<&str>) -> Self {
        let named = |argument: &str| {
            let is_it = |input: &&str| input.eq_ignore_ascii_case(&argument.replace('_', ""));
            root.properties.names().find(is_it).or(root.property("name").map(|_| "name"))
        };
        let inputs = Inputs { root, name: identifier.and_then(named) };
        let of_cloud = self.rules.iter().filter(|it| it.refuser.is_some());
        Self {
            name: self.name.clone(),
            targets: vec![Target { name: name.clone(), versions: Vec::new(), token: None }],
            patterns: Vec::new(),
            for_managed: false,
            types: Vec::new(),
            terms: self.terms.clone(),
            any_case: false,
            release: None,
            rules: of_cloud.filter_map(|rule| inputs.rule(rule.clone())).collect(),
            needs: Default::default(),
        }
    }
}

impl<'s> Inputs<'s> {
    /// `None` if it names a field that the type lacks, or misses one, since Pulumi has more ways to give a value.
    fn rule(self, mut rule: Rule) -> Option<Rule> {
        let (holder, own) = self.respell(&mut rule.path, self.root)?;
        let is_block = !own.element().properties.is_empty();
        let is_inside =
            is_block && (rule.check.is_on_block() || !matches!(rule.path.segments.last(), Some(Segment::Key(_))));
        let near = if is_inside { own } else { holder };
        let path = |path: &mut FieldPath| self.respell(path, near).map(drop);
        let conditions = |all: &mut [Condition], is_demand: bool| {
            all.iter_mut().try_for_each(|it| {
                let rests_on_absence = is_demand || matches!(it.test, Test::Unset | Test::NoneOf(_) | Test::Unlike(_));
                path(&mut it.path).filter(|()| !rests_on_absence || !self.is_supplied(&it.path))
            })
        };
        conditions(&mut rule.when, false)?;
        match &mut rule.check {
            Check::Value {
                test: ValueCheck::StartsWith(it) | ValueCheck::Within(it) | ValueCheck::Order(_, it),
                ..
            } => path(it)?,
            Check::Value { test: ValueCheck::Among(all), .. }
            | Check::Count(Quota::AtMostOne, all)
            | Check::Disjoint(all) => {
                all.iter_mut().try_for_each(path)?;
            }
            Check::Requires(all) => conditions(all, true)?,
            Check::Forbids(any) => conditions(any, false)?,
            Check::Value { .. }
            | Check::Items(_)
            | Check::Entries(_)
            | Check::Unique
            | Check::Forbidden
            | Check::MaxBytes(_) => {}
            // On a block these name fields that cannot be respelt.
            Check::Typed { .. } | Check::Cel(_) if !is_block && !rule.is_on_update => {}
            _ => return None,
        }
        Some(rule)
    }

    /// Gives the block that holds the last field, and what the path leads to.
    fn respell(self, path: &mut FieldPath, near: &'s Schema) -> Option<(&'s Schema, &'s Schema)> {
        if path.is_external_name() {
            *path = FieldPath { anchor: Anchor::Parameters, segments: vec![Segment::Key(self.name?.to_owned())] };
        }
        let start = match path.anchor {
            Anchor::Relative => near,
            Anchor::Parameters => self.root,
            Anchor::Root => return None,
        };
        path.segments.iter_mut().try_fold((start, start), |(holder, at), segment| {
            let block = at.element();
            let Segment::Key(key) = segment else { return Some((holder, block.values.as_deref().unwrap_or(block))) };
            if block.child(key).is_none() {
                *key = plurals(key).into_iter().find(|it| block.property(it).is_some_and(|it| it.items.is_some()))?;
            }
            Some((at, block.child(key).filter(|it| !it.is_output())?))
        })
    }

    fn is_supplied(self, path: &FieldPath) -> bool {
        path.keys().last().is_some_and(|key| SUPPLIED_INPUTS.contains(&key) || self.name == Some(key))
    }
}

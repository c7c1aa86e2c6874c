//! What a derived rule's finding says of its origin, and its doubts. That Terraform would refuse a value is not enough
//! for an error: upjet seldom runs its validation, and the provider in use may be newer than the pack.

use fineprint_doc::{Doubt, Drift, Finding, Literal, Node, Value, suggest, words};
use fineprint_schema::Schema;

use super::Evaluation;
use crate::expand::is_filler;
use crate::judge::view::{Presence, Spot};
use crate::pack::spec::Evidence;
use crate::pack::{Breach, Check, FieldFacts, FieldPath, Origin, Quota, Release, ValueCheck};
use crate::platform::is_twin_of;

impl<'a> Evaluation<'_, 'a> {
    /// Says who refuses the value, and doubts what may well work.
    pub(super) fn add_origin(&self, origin: &Origin, finding: &mut Finding, about: &Spot<'a>) {
        let release = &origin.release.name;
        let is_refused_anyway =
            matches!(self.rule.check, Check::Immutable(_) | Check::Value { test: ValueCheck::WholeNumber, .. });
        let doubt = finding.is_certain().then(|| self.doubt(origin, finding, about)).flatten();
        let refuser = match origin.evidence {
            Evidence::Model if let Some(cloud) = &self.rule.refuser => match finding.is_certain() && doubt.is_none() {
                true => format!(", so {cloud} refuses this"),
                false => format!(", going by the API model of {cloud}"),
            },
            Evidence::Description => ", according to its description".to_owned(),
            Evidence::Trial => format!(", going by trials of {release}"),
            _ if !finding.is_certain() => format!(", according to {release}"),
            _ if is_refused_anyway || origin.release.validates() => {
                format!(", so the provider refuses this ({release})")
            }
            _ if let Some(cloud) = self.rule.refuser.as_ref().filter(|_| doubt.is_none()) => {
                format!(", so {cloud} refuses this, as Terraform would ({release})")
            }
            _ => format!(", so Terraform would refuse this ({release})"),
        };
        finding.message += &refuser;
        if let Check::Required { .. } = self.rule.check
            && let Some(slip) = slip_for(about, &origin.release)
        {
            words::add_clause(&mut finding.help, &format!("{} may be a misspelling of it", words::code(slip)));
        }
        if let Some(fix) = finding.fix.as_mut().filter(|_| origin.is_outdated()) {
            // The release in use may want just what is written.
            fix.safe = false;
        }
        doubt.into_iter().for_each(|doubt| finding.add_doubt(doubt));
    }

    /// The first that holds, of those that come of the resource, of the rule, and of the release.
    fn doubt(&self, origin: &Origin, finding: &Finding, about: &Spot<'a>) -> Option<Doubt> {
        let in_process = || (!origin.release.validates()).then(|| self.doubt_in_process(origin, finding, about))?;
        let newer = || match &self.rule.check {
            // Only a clash has a second place, and no new field would excuse one.
            Check::Count(..) | Check::Required { .. } | Check::Requires(_) if finding.related.is_empty() => {
                let block = about.holder.filter(|_| !self.rule.check.is_on_block()).unwrap_or(about);
                Some(Doubt::NewerRelease(Drift::NewField(new_field(&block.node, &origin.release)?.to_owned())))
            }
            _ => None,
        };
        let of_rule = || self.rule.doubt_on(self.breach(finding, about));
        let other = || self.is_optional_in_release(finding).then_some(Doubt::NewerRelease(Drift::OtherSchema));
        let is_filler = origin.evidence == Evidence::Model && about.node.as_str().is_some_and(is_filler);
        self.view
            .sends_nothing
            .then_some(Doubt::NotSent)
            .or(is_filler.then_some(Doubt::Placeholder))
            .or_else(of_rule)
            .or_else(in_process)
            .or_else(newer)
            .or_else(other)
    }

    /// Whether a release in use does without what the rule misses. It lacks the field, or upjet would demand it there
    /// if Terraform did.
    fn is_optional_in_release(&self, finding: &Finding) -> bool {
        let is_missed = matches!(self.rule.check, Check::Required { .. } | Check::Count(..));
        let table = (is_missed && self.view.schema.is_none()).then(self.view.table).flatten();
        let Some(schema) = self.view.schema.or(table.as_deref()) else { return false };
        let follow = |keys: &[&str]| {
            keys.iter().try_fold(schema.parameters()?, |block, key| block.property(key).map(Schema::element))
        };
        let keys: Vec<_> = self.rule.path.keys().collect();
        match (&self.rule.check, keys.split_last()) {
            (Check::Required { .. }, Some((name, above))) => follow(above).is_some_and(|block| {
                let has_twin = block.properties.names().any(|other| is_twin_of(other, name));
                let is_demanded = has_twin || schema.demands(name) || block.requires(name);
                !is_steady(block, name) || (above.is_empty() && !is_demanded)
            }),
            (Check::Count(_, members), _) if finding.related.is_empty() => follow(&keys).is_some_and(|block| {
                members.iter().all(|member| member.keys().next().is_some_and(|name| !is_steady(block, name)))
            }),
            _ => false,
        }
    }

    fn breach(&self, finding: &Finding, about: &Spot<'a>) -> Breach {
        match &self.rule.check {
            Check::Value { test: ValueCheck::Allowed { values, .. }, .. } if !is_respelt(&about.node, values) => {
                Breach::NewValue
            }
            Check::Value { .. } if is_zero(about) => Breach::Zero,
            Check::Value { test: ValueCheck::Range { maximum: Some(max), .. }, .. }
                if about.node.as_f64() > Some(max.value) =>
            {
                Breach::AboveMaximum
            }
            Check::Items(size) if size.max.is_some_and(|max| about.node.items().len() > max) => Breach::AboveMaximum,
            Check::Items(_) | Check::Count(..) if finding.related.is_empty() => Breach::TooFew,
            _ => Breach::Other,
        }
    }

    /// Where nothing runs Terraform's validation, and what comes after it seldom tells `false` or `0` from no value.
    fn doubt_in_process(&self, origin: &Origin, finding: &Finding, about: &Spot<'a>) -> Option<Doubt> {
        let is_recased =
            |value: &Literal| value.as_str().zip(about.node.as_str()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
        match &self.rule.check {
            Check::Value { test: ValueCheck::Allowed { values, .. }, .. }
                if origin.any_case && values.iter().any(is_recased) =>
            {
                Some(Doubt::PassedOn)
            }
            Check::Value { .. } if about.observed.is_some_and(|it| it.same(&about.node)) => Some(Doubt::SetByProvider),
            Check::Required { may_be_empty: true } if about.node.is_list() => Some(Doubt::EmptyList),
            Check::Count(..) | Check::Forbids(_) if self.view.was_created() => Some(Doubt::SetByProvider),
            Check::Count(Quota::AtMostOne | Quota::ExactlyOne, fields) if !finding.related.is_empty() => {
                doubt_on_clash(&self.set_among(fields.iter(), about))
            }
            Check::Forbids(any) => {
                let mut set = self.set_among(any.iter().map(|it| &it.path), &self.scope(about));
                set.push((*about, self.rule.own_field));
                if is_zero(about) { Some(Doubt::ZeroValue) } else { doubt_on_clash(&set) }
            }
            _ => None,
        }
    }

    /// `paths` are the rule's other fields, in their order.
    fn set_among(&self, paths: impl Iterator<Item = &'a FieldPath>, near: &Spot<'a>) -> Vec<(Spot<'a>, FieldFacts)> {
        let set = |path| self.view.resolve(path, near).into_iter().filter(Spot::is_set).min_by_key(is_zero);
        paths.zip(&self.rule.other_fields).filter_map(|(path, facts)| Some((set(path)?, *facts))).collect()
    }
}

/// The provider reads a setting that has two names back into both, and so it does with all that it computes.
fn doubt_on_clash(set: &[(Spot<'_>, FieldFacts)]) -> Option<Doubt> {
    let meant: Vec<_> = set.iter().filter(|(spot, _)| !is_zero(spot)).collect();
    let may_be_equal = |a: &Spot<'_>, b: &Spot<'_>| {
        a.node.same(&b.node) || [a, b].iter().any(|it| it.presence == Presence::Referenced || it.node.holds_unknown())
    };
    match meant[..] {
        [] | [_] => Some(Doubt::ZeroValue),
        [(a, of_a), (b, of_b)] if (of_a.is_deprecated || of_b.is_deprecated) && may_be_equal(a, b) => {
            Some(Doubt::SetByProvider)
        }
        _ => meant.iter().all(|(_, facts)| facts.is_computed).then_some(Doubt::SetByProvider),
    }
}

fn is_zero(spot: &Spot<'_>) -> bool {
    matches!(spot.node.value, Value::Bool(false)) || spot.node.as_f64() == Some(0.0)
}

/// Whether the value is a known one in another case or with other punctuation. One letter can make a new value.
fn is_respelt(node: &Node<'_>, values: &[Literal]) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let written = node.as_str().map(letters);
    values.iter().filter_map(Literal::as_str).any(|value| Some(letters(value)) == written)
}

/// A key beside a missing field that is surely a misspelling of it.
fn slip_for<'a>(missing: &Spot<'a>, release: &Release) -> Option<&'a str> {
    let (block, key) = (missing.holder?, missing.trail.key()?);
    let is_slip = |other: &str| other != key && suggest(other, [key]).is_some_and(|meant| meant.sure);
    let mut written = block.node.entries().iter().map(|entry| entry.key);
    written.find(|other| is_slip(other) && !release.fields.iter().any(|field| field == other))
}

/// A field of the block that the release lacks, and that is no slip for one that it has.
fn new_field<'a>(block: &Node<'a>, release: &Release) -> Option<&'a str> {
    let is_slip = |key| suggest(key, release.fields.iter().map(String::as_str)).is_some_and(|meant| meant.sure);
    block.entries().iter().map(|entry| entry.key).find(|key| !release.has_field(key) && !is_slip(key))
}

/// Whether every release in use has the field, or its place in a Secret.
fn is_steady(block: &Schema, name: &str) -> bool {
    let is_unsteady = |name: &str| block.notes.iter().flat_map(|it| &it.unsteady_fields).any(|it| **it == *name);
    [name, &format!("{name}SecretRef")].iter().any(|name| block.property(name).is_some() && !is_unsteady(name))
}

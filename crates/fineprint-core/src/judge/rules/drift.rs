//! What a derived rule's finding says of its origin, and its doubts: the provider in use may be newer than the pack.

use fineprint_doc::{Doubt, Drift, Finding, Literal, Node, Value, suggest, words};

use super::Evaluation;
use crate::judge::view::Spot;
use crate::pack::spec::Evidence;
use crate::pack::{Breach, Check, FieldPath, Origin, Quota, Release, ValueCheck};

impl<'a> Evaluation<'_, 'a> {
    /// Says who refuses the value, and doubts what another release may well allow.
    pub(super) fn add_origin(&self, origin: &Origin, finding: &mut Finding, about: &Spot<'a>) {
        finding.message += &match origin.evidence {
            Evidence::Description => ", according to its description".to_owned(),
            Evidence::Trial => format!(", going by trials of {}", origin.release.name),
            _ => format!(", according to {}", origin.release.name),
        };
        if self.is_default_name(about) {
            words::add_clause(
                &mut finding.help,
                "this becomes the name in the cloud, unless the annotation `crossplane.io/external-name` gives another",
            );
        }
        if let Check::Required { .. } = self.rule.check
            && let Some(slip) = slip_for(about, &origin.release)
        {
            words::add_clause(&mut finding.help, &format!("{} may be a misspelling of it", words::code(slip)));
        }
        if finding.is_certain()
            && let Some(doubt) = self.rule.doubt_on(self.breach(about)).or_else(|| self.doubt(origin, finding, about))
        {
            finding.add_doubt(doubt);
        }
    }

    fn breach(&self, about: &Spot<'a>) -> Breach {
        match &self.rule.check {
            Check::Value { test: ValueCheck::Allowed { values, .. }, .. } if !is_respelt(&about.node, values) => {
                Breach::NewValue
            }
            Check::Value { test: ValueCheck::Range { maximum: Some(max), .. }, .. }
                if about.node.as_f64() > Some(max.value) =>
            {
                Breach::AboveMaximum
            }
            Check::Items(size) if size.max.is_some_and(|max| about.node.items().len() > max) => Breach::AboveMaximum,
            _ => Breach::Other,
        }
    }

    /// The doubt that comes of the resource around the fault.
    fn doubt(&self, origin: &Origin, finding: &Finding, about: &Spot<'a>) -> Option<Doubt> {
        match &self.rule.check {
            Check::Count(..) | Check::Forbids(_) | Check::Requires(_) if self.view.exists => Some(Doubt::SetByProvider),
            Check::Required { may_be_empty: true } if about.node.is_list() => Some(Doubt::EmptyList),
            _ if self.rests_on_zero(finding, about) => Some(Doubt::ZeroValue),
            // Only a clash has a second place, and no new field would excuse one.
            Check::Count(..) | Check::Required { .. } | Check::Requires(_) if finding.related.is_empty() => {
                let block = about.holder.filter(|_| !self.rule.check.is_on_block()).unwrap_or(about);
                Some(Doubt::NewerRelease(Drift::NewField(new_field(&block.node, &origin.release)?.to_owned())))
            }
            _ => None,
        }
    }

    /// Whether fields clash or need others only through a `false` or a `0`. Upjet does not run Terraform's validation,
    /// and what comes after it seldom tells these from a field that is left out.
    fn rests_on_zero(&self, finding: &Finding, about: &Spot<'a>) -> bool {
        let is_zero =
            |spot: &Spot<'a>| matches!(spot.node.value, Value::Bool(false)) || spot.node.as_f64() == Some(0.0);
        let is_meant = |path: &'a FieldPath, near: &Spot<'a>| {
            self.view.resolve(path, near).iter().any(|spot| spot.is_set() && !is_zero(spot))
        };
        match &self.rule.check {
            Check::Requires(_) => is_zero(about),
            Check::Forbids(any) => is_zero(about) || !any.iter().any(|it| is_meant(&it.path, &self.scope(about))),
            Check::Count(quota, fields) => match fields.iter().filter(|field| is_meant(field, about)).count() {
                meant if *quota == Quota::AllOrNone => meant == 0,
                meant => meant < 2 && !finding.related.is_empty(),
            },
            _ => false,
        }
    }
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

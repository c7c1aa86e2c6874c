//! How much a derived rule's finding weighs, given that the provider in use may be newer than the pack.

use fineprint_doc::{Finding, Literal, Node, Severity, Value, suggest, words};

use super::Evaluation;
use crate::pack::spec::Evidence;
use crate::pack::{Check, FieldPath, Origin, Quota, Release, ValueCheck};
use crate::view::Spot;

/// The ends of a fraction, a clock, a calendar, a percentage, a byte and a port, which no release will raise.
const NATURAL_LIMITS: [f64; 7] = [1.0, 23.0, 31.0, 59.0, 100.0, 255.0, 65535.0];
const RAISED: &str = "a newer release may have raised the limit";

impl<'a> Evaluation<'_, 'a> {
    /// Says who refuses the value, and makes a warning of what another release may well allow.
    pub(super) fn weigh(&self, origin: &Origin, finding: &mut Finding, about: &Spot<'a>) {
        finding.message += &match origin.evidence {
            Evidence::Description => ", according to its description".to_owned(),
            Evidence::Trial => format!(", going by trials of {}", origin.release.name),
            _ => format!(", according to {}", origin.release.name),
        };
        if self.rule.path.is_external_name() && about.trail.key() == Some("name") {
            add_help(
                finding,
                "this becomes the name in the cloud, unless the annotation `crossplane.io/external-name` gives another",
            );
        }
        if let Check::Required { .. } = self.rule.check
            && let Some(slip) = slip_for(about, &origin.release)
        {
            add_help(finding, &format!("{} may be a misspelling of it", words::code(slip)));
        }
        if let Some(doubt) = self.doubt(origin, finding, about).filter(|_| finding.is_error()) {
            finding.severity = Severity::Warning;
            add_help(finding, &doubt);
        }
    }

    fn doubt(&self, origin: &Origin, finding: &Finding, about: &Spot<'a>) -> Option<String> {
        let doubt = match &self.rule.check {
            _ if origin.is_outdated() => "the CRD is from another release, which may allow this",
            Check::Value { test: ValueCheck::Allowed { values, .. }, .. } if !is_respelt(&about.node, values) => {
                "this only warns, in case a newer release has added the value"
            }
            Check::Value { test: ValueCheck::Range { maximum: Some(max), .. }, .. }
                if about.node.as_f64() > Some(max.value) && !NATURAL_LIMITS.contains(&max.value) =>
            {
                RAISED
            }
            Check::Items(size) if size.max.is_some_and(|max| max > 1 && about.node.items().len() > max) => RAISED,
            Check::Count(..) | Check::Forbids(_) | Check::Requires(_) if self.view.exists => {
                "the provider may have filled these fields in itself"
            }
            Check::Required { may_be_empty: true } if about.node.is_list() => {
                "Terraform takes an empty list here, but Crossplane drops it on the way, and the cloud may want an item"
            }
            _ if self.rests_on_zero(finding, about) => {
                "Terraform counts `false` and `0` as set, but the provider may well take them for unset; leave out the field that has such a value"
            }
            // Only a clash has a second place, and no new field would excuse one.
            Check::Count(..) | Check::Required { .. } | Check::Requires(_) if finding.related.is_empty() => {
                let block = about.holder.filter(|_| !self.rule.check.is_on_block()).unwrap_or(about);
                let field = new_field(&block.node, &origin.release)?;
                return Some(format!("that release has no {}, so a newer one may allow this", words::code(field)));
            }
            _ => return None,
        };
        Some(doubt.to_owned())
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

fn add_help(finding: &mut Finding, more: &str) {
    finding.help = Some(finding.help.take().map(|help| help + "; ").unwrap_or_default() + more);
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

//! The walk that applies a schema's keywords to a prepared object.

use fineprint_doc::{Doubt, Drift, Finding, Literal, Node, RuleId, Trail, Value, suggest, words};

use super::pairing::{OldEntries, OldItems, unchanged};
use super::{Run, decoding, lists, types};
use crate::{Bound, Limits, Schema, Validator, faults, formats};

/// Crossplane's own fields of every managed resource, to whose values no provider adds.
const SETTLED_CHOICES: [&str; 4] = ["deletionPolicy", "managementPolicies", "resolution", "resolve"];

impl<'a> Run<'a> {
    pub(super) fn check_root(&mut self, node: &Node<'a>, trail: &Trail<'_>, old: Option<&Node<'a>>) -> Node<'a> {
        let node = if self.schema_version.validator.checks_objects() && !self.is_decoded() {
            self.check_own_metadata(node, trail, old)
        } else {
            *node
        };
        self.check(&node, trail, &self.schema_version.root, old).unwrap_or(node)
    }

    /// Returns the node with its faulted values made unknown, if it has any.
    pub(super) fn check(
        &mut self,
        node: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
        old: Option<&Node<'a>>,
    ) -> Option<Node<'a>> {
        if node.is_unknown() || self.is_full() || (self.is_decoded() && schema.preserve_unknown) {
            return None;
        }
        let first = self.findings.len();
        let changed = self.check_value(node, trail, schema, old);
        if self.findings.len() > first && node.is_default() {
            self.findings[first..].iter_mut().for_each(|finding| finding.basis.absence = true);
        }
        if self.has_failed_since(first) && old.is_some_and(|old| unchanged(node, old, schema)) {
            self.ratchet_since(first, |finding| finding.rule != RuleId::DuplicateValue);
            return None;
        }
        changed
    }

    fn check_value(
        &mut self,
        node: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
        old: Option<&Node<'a>>,
    ) -> Option<Node<'a>> {
        if !types::fits(node, schema, self.schema_version.validator) {
            self.findings.push(types::mismatch(node, trail, schema, self.schema_version.validator));
            return Some(node.with(Value::Unknown));
        }
        // Only Pulumi lets a number stand for text, and the provider gets it as that.
        if let (Value::Int(number), crate::Type::String) = (node.value, schema.kind) {
            let text = node.with(Value::Str(self.arena.alloc_str(&number.to_string())));
            return self.check_value(&text, trail, schema, old).or(Some(text));
        }
        let first = self.findings.len();
        if let Some(limits) = &schema.limits {
            self.check_limits(node, trail, limits);
        }
        match node.value {
            Value::Map(_) => self.check_map(node, trail, schema, old),
            Value::List(_) => self.check_list(node, trail, schema, old),
            _ => self.has_failed_since(first).then(|| node.with(Value::Unknown)),
        }
    }

    fn check_map(
        &mut self,
        node: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
        old: Option<&Node<'a>>,
    ) -> Option<Node<'a>> {
        let embedded = schema.embedded.then(|| self.check_embedded(node, trail));
        let node = embedded.as_ref().unwrap_or(node);
        let (old, mut entries) = (OldEntries::of(old), node.entries().iter());
        let mut changed = node.map_children(self.arena, |_, value| {
            let entry = entries.next()?;
            self.check(value, &trail.entry(entry), schema.child(entry.key)?, old.get(entry.key))
        });
        let required = if self.is_decoded() { &[] } else { &schema.required[..] };
        for name in required.iter().filter(|name| node.get(name).is_none()) {
            let finding = faults::required(trail, name);
            if self.schema_version.validator.may_tolerate_missing(schema.property(name)) {
                // It stays missing, since a rule may be sure.
                self.findings.push(finding.doubt(Doubt::Tolerated));
                continue;
            }
            self.findings.push(finding);
            changed = Some(self.with_entry(changed.as_ref().unwrap_or(node), name, super::unknown_at(trail.span)));
        }
        changed.or(embedded)
    }

    fn check_list(
        &mut self,
        node: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
        old: Option<&Node<'a>>,
    ) -> Option<Node<'a>> {
        lists::duplicates(node, trail, &schema.list_type, &mut self.findings);
        let item_schema = schema.items.as_deref()?;
        let (old, mut indexes) = (OldItems::of(old, schema), 0..);
        node.map_children(self.arena, |_, item| {
            self.check(item, &trail.item(indexes.next()?, item), item_schema, old.get(item))
        })
    }

    fn check_limits(&mut self, node: &Node<'a>, trail: &Trail<'_>, limits: &'a Limits) {
        let is_built_in = self.schema_version.validator == Validator::BuiltInKind;
        if is_built_in && let Some(fault) = decoding::fault(node, trail, limits) {
            return self.findings.push(fault);
        }
        let takes_default = matches!(self.schema_version.validator, Validator::BuiltInKind | Validator::Decoder)
            && (node.is_null() || node.as_str() == Some(""));
        if takes_default {
            return;
        }
        let allowed = &limits.allowed;
        if !allowed.is_empty() && !allowed.iter().any(|value| value.matches(node)) && !node.holds_unknown() {
            let mut finding = faults::not_allowed(node, trail, allowed);
            finding.basis.subtrees = node.is_map() || node.is_list();
            let is_slip = || {
                node.as_str()
                    .and_then(|it| suggest(it, allowed.iter().filter_map(Literal::as_str)))
                    .is_some_and(|it| it.sure)
            };
            let is_settled = is_built_in || trail.key().is_some_and(|key| SETTLED_CHOICES.contains(&key));
            let may_be_new =
                self.schema_version.standing.may_be_behind() && node.as_str().is_some() && !is_settled && !is_slip();
            self.findings.push(if may_be_new { finding.doubt(Doubt::NewerRelease(Drift::NewValue)) } else { finding });
            return;
        }
        let fault = match node.value {
            Value::Null | Value::Unknown => return,
            Value::Bool(_) => None,
            Value::Str(text) => faults::length(node, trail, limits.length)
                .or_else(|| format(text, node, trail, limits, self.schema_version.validator))
                .or_else(|| faults::pattern(node, trail, limits.pattern.as_deref()?)),
            Value::Int(_) | Value::Float(_) => number(node, trail, limits),
            Value::List(items) => faults::item_count(items.len(), trail, limits.items).map(Finding::on_absence),
            Value::Map(entries) => (!limits.properties.admits(entries.len())).then(|| {
                let (place, size) = (trail.shown(), limits.properties.phrase("field"));
                Finding::at(RuleId::FieldCount, trail, format!("{place} takes {size}, and has {}", entries.len()))
                    .on_absence()
            }),
        };
        match fault {
            Some(fault) if fault.is_certain() => self.findings.push(fault),
            note => {
                self.findings.extend(note);
                self.check_combinators(node, trail, limits);
            }
        }
    }
}

fn format(text: &str, node: &Node<'_>, trail: &Trail<'_>, limits: &Limits, validator: Validator) -> Option<Finding> {
    let format = limits.format.as_deref()?;
    // Go's decoder passes over line breaks, and a CRD's check does not.
    let decoded = (validator == Validator::BuiltInKind && format == "byte").then(|| text.replace(['\r', '\n'], ""));
    let text = decoded.as_deref().map_or(Some(text), |it| (!it.is_empty()).then_some(it))?;
    (!formats::check(format, text)?).then(|| {
        let message =
            format!("{} must have the format {}, and {} does not", trail.shown(), words::code(format), node.shown());
        let finding = Finding::on(RuleId::Format, trail, node, message);
        match format {
            "date-time" | "datetime" => finding.help("write a time such as `2030-01-02T15:04:05Z`"),
            "date" => finding.help("write a date such as `2030-01-02`"),
            "duration" => finding.help("write a number and its unit, such as `90s`"),
            "byte" => finding.help("write it in base64"),
            "cidr" => finding.help("write an address and a prefix length, such as `10.0.0.0/16`"),
            _ => finding,
        }
    })
}

fn number(node: &Node<'_>, trail: &Trail<'_>, limits: &Limits) -> Option<Finding> {
    // The API server cuts the fraction off a limit before it compares a whole number with it.
    let whole = matches!(node.value, Value::Int(_));
    let cut = |value: f64| if whole { value.trunc() } else { value };
    let bound = |bound: Option<Bound>| bound.map(|bound| Bound { value: cut(bound.value), ..bound });
    faults::range(node, trail, bound(limits.minimum), bound(limits.maximum)).or_else(|| {
        let factor = limits.multiple_of?;
        let divides = match node.value {
            Value::Int(number) if factor >= 1.0 => number % factor as i64 == 0,
            _ => {
                let times = node.as_f64()? / factor;
                (times - times.round()).abs() <= 1e-9 * times.abs()
            }
        };
        let message = || format!("{} is not a multiple of {factor}, as {} must be", node.shown(), trail.shown());
        (!divides).then(|| Finding::on(RuleId::MultipleOf, trail, node, message()))
    })
}

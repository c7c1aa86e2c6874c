//! A field that the schema lacks, and what may have been meant.

use fineprint_doc::{Doubt, Drift, Entry, Finding, Node, RuleId, Trail, suggest, words};

use super::{Run, types};
use crate::{Schema, Standing, Validator};

/// Guessing costs a pass over the schema's fields, which a huge object should not pay for each of its keys.
const MAX_GUESSED_KEYS: usize = 1_000;

impl<'a> Run<'a> {
    /// Reports the field. Returns the field that it surely stands for, or its own name if a newer release may have it.
    pub(super) fn unknown_field(
        &mut self,
        entry: &Entry<'a>,
        map: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
        above: Option<&Schema>,
    ) -> Option<&'a str> {
        if self.is_full() {
            return None;
        }
        let may_guess = map.entries().len().max(self.findings.len()) <= MAX_GUESSED_KEYS;
        let name = words::code(entry.key);
        if schema.property(entry.key).is_some() {
            let finding = Finding::at(RuleId::UnknownField, trail, format!("{name} is an output, so it cannot be set"));
            self.findings.push(finding.help("remove it: the provider fills it in"));
            return None;
        }
        let place =
            trail.parent().filter(|parent| parent.key().is_some()).map(|parent| format!(" in {}", parent.shown()));
        let finding =
            Finding::at(RuleId::UnknownField, trail, format!("unknown field {name}{}", place.unwrap_or_default()));
        let inputs = schema.properties.iter().filter(|(_, property)| !property.is_output()).map(|(name, _)| name);
        let meant = suggest(entry.key, inputs.filter(|_| may_guess));
        let is_taken = meant.is_some_and(|meant| map.get(meant.name).is_some());
        let did_you_mean = |finding: Finding, name: &str| match is_taken {
            true => finding.help(format!("it resembles {}, which is set already: keep that one", words::code(name))),
            false => finding.meaning_key(name),
        };
        let secret_twin = format!("{}SecretRef", entry.key);
        let names = [entry.key, meant.map_or("", |meant| meant.name)];
        if schema.property(&secret_twin).is_some() || names.iter().any(|name| may_be_secret(name, schema)) {
            self.secrets.push(entry.value.span);
        }
        let standing = self.schema_version.standing;
        let elsewhere = schema.notes.iter().flat_map(|it| &it.other_fields).find(|(name, _)| **name == *entry.key);
        let is_taken_by = |other: &Schema| other.property(entry.key).is_some_and(|it| takes(it, &entry.value));
        // A short name such as `name` may come to any block.
        let is_distinctive = entry.key.contains(char::is_uppercase);
        let emptied = may_guess.then(|| emptied_block(entry, map, schema)).flatten();
        if emptied.is_some_and(|(_, is_first)| !is_first) {
            return None;
        }
        let emptied = emptied.map(|(name, _)| name);
        let home = home_below(entry.key, schema);
        let (finding, sure) = match meant {
            _ if let Some((_, releases)) = elsewhere => (finding.help(&**releases), standing != Standing::Unpinned),
            _ if let Some(name) = emptied => {
                (finding.help(format!("{} above it is empty: check the indentation", words::code(name))), true)
            }
            _ if entry.key == "deletionPolicy" && schema.property("managementPolicies").is_some() => (
                finding.help(
                    "a namespaced kind has none: to keep the resource, leave `Delete` out of `managementPolicies`",
                ),
                true,
            ),
            _ if entry.key == "name"
                && trail.parent().and_then(Trail::key) == Some("forProvider")
                && self.schema_version.is_managed() =>
            {
                (
                    finding.help(
                        "the name in the cloud is `metadata.name`, or the annotation `crossplane.io/external-name`",
                    ),
                    false,
                )
            }
            _ if schema.property(&secret_twin).is_some() => {
                (finding.help(format!("put the value in a Secret, and name that in `{secret_twin}`")), true)
            }
            Some(meant) if meant.sure => (did_you_mean(finding, meant.name), true),
            _ if let Some((home, block)) = home => (
                finding.help(format!("it belongs under {}: check the indentation", words::code(home))),
                matches!(home, "forProvider" | "spec") || (is_distinctive && is_taken_by(block)),
            ),
            _ if let Some(above) = above.filter(|above| is_taken_by(above)) => (
                finding.help("it belongs one level up: check the indentation"),
                is_distinctive || above.property("spec").is_some(),
            ),
            Some(meant) => (did_you_mean(finding, meant.name), false),
            None if schema.properties.is_empty() && matches!(standing, Standing::Given | Standing::Found) => (
                finding.help("the schema lists no fields here, and lacks `x-kubernetes-preserve-unknown-fields`"),
                true,
            ),
            // No provider adds a field of these names: YAML has made a boolean of the key, or a space is missing.
            None => (finding, matches!(entry.key, "true" | "false") || entry.key.contains([':', ' '])),
        };
        // Nothing is ever added beside `spec`.
        let is_beside_spec = std::ptr::eq(schema, &self.schema_version.root) && schema.property("spec").is_some();
        let may_be_new = standing.may_be_behind() && !sure && !is_beside_spec;
        let finding = match self.schema_version.minors {
            Some(_) if may_be_new && finding.help.is_none() && finding.fix.is_none() => {
                finding.help("a newer release may have it; `--kubernetes-version` or `--cluster` says which is yours")
            }
            _ => finding,
        };
        self.findings.push(if may_be_new { finding.doubt(Doubt::NewerRelease(Drift::UnlistedField)) } else { finding });
        if may_be_new {
            return Some(entry.key);
        }
        // A pack may know what is meant by it.
        let for_rules = (self.schema_version.validator == Validator::BuiltInKind).then_some(entry.key);
        let lost_block = emptied
            .or(home.map(|(name, _)| name))
            .filter(|name| map.get(name).is_none_or(Node::is_null) && schema.requires(name));
        meant.filter(|meant| meant.sure && !is_taken).map(|meant| meant.name).or(lost_block).or(for_rules)
    }
}

fn takes(schema: &Schema, value: &Node<'_>) -> bool {
    let allowed = schema.limits.as_ref().map_or(&[][..], |limits| &limits.allowed);
    types::fits(value, schema, Validator::CustomResource)
        && (allowed.is_empty() || allowed.iter().any(|it| it.matches(value)))
}

/// Nothing says what an unknown field holds, and a misspelt `password` is still one.
fn may_be_secret(name: &str, schema: &Schema) -> bool {
    let lower = name.to_lowercase();
    schema.property(name).is_some_and(Schema::is_secret)
        || ["pass", "secret", "token", "key", "credential", "data"].iter().any(|part| lower.contains(part))
}

/// The block, one level down, that has a field of this name.
fn home_below<'s>(key: &str, schema: &'s Schema) -> Option<(&'s str, &'s Schema)> {
    let is_machinery = |name: &str| name == "status" || ["Ref", "Refs", "Selector"].iter().any(|it| name.ends_with(it));
    let blocks = schema.properties.iter().filter(|(name, _)| !is_machinery(name));
    blocks.map(|(name, block)| (name, block.element())).find(|(_, it)| it.property(key).is_some())
}

/// The required block of any fields whose key has nothing under it and only unknown fields after it, up to `entry`, and
/// whether that is the first of them.
fn emptied_block<'a>(entry: &Entry<'a>, map: &Node<'a>, schema: &Schema) -> Option<(&'a str, bool)> {
    let before = &map.entries()[..map.entries().iter().position(|it| it.key == entry.key)?];
    let at = before.iter().rposition(|it| schema.property(it.key).is_some())?;
    let Entry { key, value, .. } = before[at];
    let is_emptied = value.is_null() && schema.requires(key) && schema.property(key)?.preserve_unknown;
    is_emptied.then_some((key, at + 1 == before.len()))
}

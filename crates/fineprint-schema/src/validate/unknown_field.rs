//! A field that the schema lacks, and what may have been meant.

use fineprint_doc::{Doubt, Drift, Edit, Entry, Finding, Node, RuleId, Trail, suggest, words};

use super::Run;
use crate::Schema;

/// Guessing costs a pass over the schema's fields, which a huge object should not pay for each of its keys.
const MAX_GUESSED_KEYS: usize = 1_000;

impl<'a> Run<'a> {
    /// Reports the field. Returns the field that it surely stands for.
    pub(super) fn unknown_field(
        &mut self,
        entry: &Entry<'a>,
        map: &Node<'a>,
        trail: &Trail<'_>,
        schema: &'a Schema,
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
            false => finding
                .label(format!("did you mean {}?", words::code(name)))
                .guessed_fix(Edit::RenameKey(name.to_owned())),
        };
        let secret_twin = format!("{}SecretRef", entry.key);
        let names = [entry.key, meant.map_or("", |meant| meant.name)];
        if schema.property(&secret_twin).is_some() || names.iter().any(|name| may_be_secret(name, schema)) {
            self.secrets.push(entry.value.span);
        }
        let (finding, sure) = match meant {
            _ if schema.property(&secret_twin).is_some() => {
                (finding.help(format!("put the value in a Secret, and name that in `{secret_twin}`")), true)
            }
            Some(meant) if meant.sure => (did_you_mean(finding, meant.name), true),
            _ if let Some(home) = home_below(entry.key, schema) => (
                finding.help(format!("it belongs under {}: check the indentation", words::code(home))),
                home == "forProvider",
            ),
            Some(meant) => (did_you_mean(finding, meant.name), false),
            // No provider adds a field of these names: YAML has made a boolean of the key.
            None => (finding, matches!(entry.key, "true" | "false")),
        };
        self.findings.push(if self.schema_version.from_table && !sure {
            finding.doubt(Doubt::NewerRelease(Drift::UnlistedField))
        } else {
            finding
        });
        meant.filter(|meant| meant.sure && !is_taken).map(|meant| meant.name)
    }
}

/// Nothing says what an unknown field holds, and a misspelt `password` is still one.
fn may_be_secret(name: &str, schema: &Schema) -> bool {
    let lower = name.to_lowercase();
    schema.property(name).is_some_and(Schema::is_secret)
        || ["pass", "secret", "token", "key", "credential", "data"].iter().any(|part| lower.contains(part))
}

/// The block, one level down, that has a field of this name.
fn home_below<'s>(key: &str, schema: &'s Schema) -> Option<&'s str> {
    let has_it = |block: &Schema| block.items.as_deref().unwrap_or(block).property(key).is_some();
    let blocks = schema.properties.iter().filter(|(name, _)| !name.ends_with("Ref") && !name.ends_with("Refs"));
    blocks.filter(|(_, block)| has_it(block)).map(|(name, _)| name).next()
}

//! A pack as YAML, with a rule on each line so that a diff shows what changed.

use std::collections::BTreeSet;

use fineprint_core::pack::spec::{API_VERSION, KIND};
use fineprint_core::platform::is_reference;
use serde_json::{Value as Json, json};

use crate::bind::express::{Rule, Wording};
use crate::compiled;

pub(crate) fn pack(wording: &Wording<'_>, source: &str, rules: Vec<Rule>) -> String {
    let Wording { kind, resource, identifier, client, cloud, .. } = wording;
    let name = match kind.tokens.first() {
        Some(token) => format!("pulumi-{}", token.to_lowercase().replace([':', '/'], "-")),
        None => format!("{}.{}", kind.name.to_lowercase(), kind.family),
    };
    let mut text =
        format!("---\napiVersion: {API_VERSION}\nkind: {KIND}\nmetadata: {}\nspec:\n", flow(&json!({"name": name})));
    text += "  targets:\n";
    text.extend(kind.groups.iter().map(|group| format!("  - {}\n", flow(&json!({"group": group, "kind": kind.name})))));
    text.extend(kind.tokens.iter().map(|token| format!("  - {}\n", flow(&json!({"pulumi": token})))));
    text += &format!("  source: {}\n", flow(&json!(source)));
    let cloud = cloud.filter(|_| rules.iter().any(|rule| rule.contains_key("witness")));
    text.extend(cloud.map(|cloud| format!("  refusedBy: {}\n", flow(&json!(cloud)))));
    text += "  derived:\n";
    text.extend(resource.map(|resource| format!("    resource: {}\n", flow(&json!(resource.name)))));
    let identifier = identifier.filter(|it| it.stated).and_then(|it| resource.as_ref()?.field(&it.path));
    text.extend(identifier.map(|field| format!("    identifier: {}\n", flow(&json!(field.name)))));
    text.extend(client.map(|client| format!("    client: {}\n", flow(&json!(client)))));
    let computed = Some(wording.computed()).filter(|computed| !computed.is_empty() && !kind.is_of_pulumi());
    text.extend(computed.map(|computed| format!("    computed: {}\n", flow(&json!(computed)))));
    let names = kind.fields.values().filter_map(|field| field.spelling.rsplit('.').next());
    let names: BTreeSet<_> = names.filter(|name| !is_reference(name)).collect();
    text += &format!("    fields: {}\n  rules:{}\n", flow(&json!(names)), if rules.is_empty() { " []" } else { "" });
    text.extend(rules.into_iter().map(|rule| format!("  - {}\n", flow(&rule.into()))));
    text
}

fn flow(value: &Json) -> String {
    match value {
        Json::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{}: {}", scalar(key), flow(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        Json::String(text) => scalar(text),
        _ => value.to_string(),
    }
}

fn scalar(text: &str) -> String {
    let is_plain = compiled!(r"^[A-Za-z$](?:[A-Za-z0-9_. /-]*[A-Za-z0-9_])?$").is_match(text);
    match text {
        _ if is_plain && !compiled!("(?i)^(?:y|n|yes|no|on|off|true|false|null)$").is_match(text) => text.to_owned(),
        _ if text.chars().all(|c| matches!(c, ' '..='~')) => format!("'{}'", text.replace('\'', "''")),
        _ => {
            let escape = |c: char| match c {
                '"' | '\\' => format!("\\{c}"),
                ' '..='~' => c.to_string(),
                _ => format!("\\U{:08X}", u32::from(c)),
            };
            format!("\"{}\"", text.chars().map(escape).collect::<String>())
        }
    }
}

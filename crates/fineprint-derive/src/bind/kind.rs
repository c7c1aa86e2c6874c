//! A kind of managed resource, with the fields of all its versions in both scopes.

use std::collections::{BTreeMap, BTreeSet};

use fineprint_core::platform::is_twin_of;
use fineprint_schema::{Definition, Schema, Type, cluster_scoped_group};

use crate::names;
use crate::sources::Surface;

#[derive(Default)]
pub(crate) struct Kind {
    pub name: String,
    /// The cluster-scoped group, which stands for both.
    pub family: String,
    pub groups: BTreeSet<String>,
    /// By their paths as [`crate::names`] writes them.
    pub fields: BTreeMap<String, Parameter>,
    /// The top-level names of its state, squashed: nearly those of its Terraform type.
    pub state: BTreeSet<String>,
    /// In place of groups, for what is a Pulumi type.
    pub tokens: Vec<String>,
    /// How many versions have each block.
    pub blocks: BTreeMap<String, usize>,
}

/// A field under `forProvider`.
#[derive(Default)]
pub(crate) struct Parameter {
    /// As the CRD spells it, from the parameters down, without `SecretRef`.
    pub spelling: String,
    /// Of its items, if it is a list.
    pub element: Type,
    pub is_list: bool,
    pub description: String,
    /// Some version holds the value itself, and not a reference to a Secret.
    pub plain: bool,
    /// The CRD fills it in or, at the top level where it would demand it, lets it be left out.
    pub excused: bool,
    /// Twins that set it, though their names do not show that.
    pub hidden_twins: BTreeSet<String>,
    /// Fields that are named like its twins, and are not.
    pub false_twins: BTreeSet<String>,
    /// Pulumi may give it a value where the program does not.
    pub is_supplied: bool,
    pub versions: usize,
}

/// The managed resources among `definitions`, in order of group and name.
pub(crate) fn gather(definitions: impl IntoIterator<Item = Definition>, kinds: &mut BTreeMap<(String, String), Kind>) {
    for Definition { name, versions } in definitions {
        for root in versions.iter().rev().map(|(_, version)| &version.root) {
            let Some(spec) = root.property("spec") else { continue };
            let Some(parameters) = spec.property("forProvider") else { continue };
            let family = cluster_scoped_group(&name.group);
            let kind = kinds.entry((family.clone(), name.kind.clone())).or_default();
            (kind.name, kind.family) = (name.kind.clone(), family);
            kind.groups.insert(name.group.clone());
            kind.add_block("", "", parameters, spec);
            let state = root.property("status").and_then(|status| status.property("atProvider"));
            kind.state.extend(state.iter().flat_map(|state| state.properties.names()).map(names::squash));
        }
    }
}

impl Kind {
    pub(crate) fn surface(&self) -> Surface<'_> {
        let fields = self.fields.iter().map(|(path, it)| (path.as_str(), it.plain.then_some(it.description.as_str())));
        Surface {
            service: self.family.split('.').next().unwrap_or_default(),
            noun: &self.name,
            is_whole: false,
            fields: fields.collect(),
        }
    }

    pub(crate) fn is_of_pulumi(&self) -> bool {
        !self.tokens.is_empty()
    }

    /// Whether each version that has the field's block has the field.
    pub(crate) fn always_has(&self, path: &str) -> bool {
        self.fields.get(path).map(|field| &field.versions) == self.blocks.get(names::holder(path))
    }

    pub(crate) fn fields_of(&self, block: &str) -> impl Iterator<Item = (&String, &Parameter)> {
        let from_block = self.fields.range(block.to_owned()..).take_while(move |(path, _)| path.starts_with(block));
        from_block.filter(move |(path, _)| names::holder(path) == block)
    }

    fn add_block(&mut self, path: &str, spelling: &str, block: &Schema, spec: &Schema) {
        *self.blocks.entry(path.to_owned()).or_default() += 1;
        let twins: BTreeMap<&str, &str> =
            block.properties.iter().filter_map(|(name, schema)| Some((name, populated(name, schema)?))).collect();
        for (key, schema) in block.properties.iter().filter(|(name, _)| !twins.contains_key(name)) {
            let inner = schema.element();
            let secret = key.strip_suffix("SecretRef").filter(|_| is_secret_reference(inner));
            if secret.is_some_and(|name| block.property(name).is_some()) {
                continue;
            }
            let name = secret.unwrap_or(key);
            let own_path = names::join(path, name);
            let field = self.fields.entry(own_path.clone()).or_default();
            field.versions += 1;
            field.spelling = if spelling.is_empty() { name.to_owned() } else { format!("{spelling}.{name}") };
            let mut has_twin = false;
            for other in block.properties.names() {
                let is_twin = twins.get(other) == Some(&name) || other.strip_suffix("SecretRef") == Some(name);
                has_twin |= twins.get(other) == Some(&name);
                match (is_twin, is_twin_of(other, name)) {
                    (true, false) => field.hidden_twins.insert(other.to_string()),
                    (false, true) => field.false_twins.insert(other.to_string()),
                    _ => false,
                };
            }
            let demanded = || {
                let test = format!("has(self.forProvider.{key})");
                let escaped = format!("has(self.forProvider.__{key}__)");
                let in_cel = spec.validations.iter().any(|it| it.rule.contains(&test) || it.rule.contains(&escaped));
                has_twin || in_cel || block.requires(key)
            };
            field.excused |= schema.default.is_some() || (path.is_empty() && !demanded());
            if path.is_empty() {
                self.state.insert(own_path.clone());
            }
            if secret.is_some() {
                continue;
            }
            if !field.plain {
                field.description = fineprint_doc::words::one_line(schema.description().unwrap_or_default());
                (field.plain, field.element) = (true, inner.kind);
            }
            field.is_list |= schema.items.is_some();
            if !inner.properties.is_empty() {
                let spelling = field.spelling.clone();
                self.add_block(&own_path, &spelling, inner, spec);
            }
        }
    }
}

/// The field that a `Ref`, `Refs` or `Selector` twin sets. A real argument may have such a name too.
fn populated<'a>(name: &'a str, schema: &'a Schema) -> Option<&'a str> {
    let inner = schema.element();
    if inner.property("policy").is_none_or(|policy| policy.property("resolution").is_none()) {
        return None;
    }
    let mut words = schema.description().unwrap_or_default().split_whitespace().rev();
    match (words.next(), words.next()) {
        (Some(field), Some("populate")) => Some(field.trim_end_matches('.')),
        _ => ["Refs", "Ref", "Selector"].iter().find_map(|suffix| name.strip_suffix(suffix)),
    }
}

fn is_secret_reference(schema: &Schema) -> bool {
    let is_part = |name: &str| ["name", "namespace", "key"].contains(&name);
    schema.property("name").is_some() && schema.properties.names().all(is_part)
}

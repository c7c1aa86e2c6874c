//! What is known of a field: its type, its description and every constraint on it.

mod grades;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use fineprint_doc::{Doubt, Literal, RuleId, words};
use fineprint_schema::faults::range_phrase;
use fineprint_schema::{KindName, ListType, Reference, Schema, SchemaVersion, Size, Standing, Type, formats};

pub use self::grades::Grades;
use crate::catalog::Catalog;
use crate::grade::Grader;
use crate::pack::{Anchor, Check, Pack, Rule};
use crate::platform::Platform;

/// What a catalog has on one version of a kind.
#[derive(Default)]
pub struct KindInfo {
    pub platform: Platform,
    pub schema: Option<Arc<SchemaVersion>>,
    pub packs: Vec<Arc<Pack>>,
    /// Those for the types of its blocks, the outer ones first.
    pub type_packs: Vec<Arc<Pack>>,
    /// Those for the types that its rules give to values.
    value_packs: BTreeMap<String, Vec<Arc<Pack>>>,
}

/// A field as `explain` and the editor show it.
pub struct Explanation<'a> {
    pub schema: Option<&'a Schema>,
    pub constraints: Vec<Constraint>,
}

/// One demand on a field, in words.
pub struct Constraint {
    pub text: String,
    pub grades: Grades,
    pub source: String,
}

impl KindInfo {
    pub fn new(
        name: &KindName,
        schema: Option<Arc<SchemaVersion>>,
        packs: Vec<Arc<Pack>>,
        catalog: &dyn Catalog,
    ) -> Self {
        let (mut type_packs, mut seen) = (Vec::<Arc<Pack>>::new(), BTreeSet::new());
        let mut blocks = VecDeque::from_iter(schema.as_ref().map(|it| &it.root));
        while let Some(block) = blocks.pop_front() {
            let Some(name) = block.type_name().filter(|name| seen.insert(*name)) else { continue };
            let is_new = |pack: &&Arc<Pack>| type_packs.iter().all(|it| it.name != pack.name);
            type_packs.extend(Vec::from_iter(catalog.packs_of_type(name).iter().filter(is_new).cloned()));
            blocks.extend(block.properties.iter().filter(|(key, _)| *key != "status").map(|(_, it)| it.element()));
        }
        let named = packs.iter().flat_map(|pack| &pack.rules).filter_map(Rule::value_type);
        let value_packs = named.map(|name| (name.to_owned(), catalog.packs_of_type(name).to_vec())).collect();
        Self { platform: Platform::of_schema(name, schema.as_deref()), schema, packs, type_packs, value_packs }
    }

    /// Explains the field that `keys` lead to from the resource's root, through any lists on the way.
    pub fn explain(&self, keys: &[&str], grader: &Grader<'_>) -> Explanation<'_> {
        let schema = self.schema.as_ref().and_then(|version| field_schema(&version.root, keys));
        let mut constraints = Vec::new();
        if let (Some(version), Some(schema)) = (&self.schema, schema) {
            let table = if version.standing == Standing::Unpinned { "the built-in field table" } else { "the schema" };
            let source = version.source.as_deref().unwrap_or(table);
            let mut add = |text, grades| constraints.push(Constraint { text, grades, source: source.to_owned() });
            if is_required(version, keys) {
                let doubt = version.validator.may_tolerate_missing(Some(schema)).then_some(Doubt::Tolerated);
                add("required".to_owned(), Grades::of_failure(&RuleId::Required, doubt, grader));
            }
            for (rule, text) in schema_constraints(schema) {
                add(text, Grades::of_failure(&rule, None, grader));
            }
        }
        let of_rule = |rule: &Rule| Constraint {
            text: rule.to_string(),
            grades: Grades::of_rule(rule, grader),
            source: rule.source.to_string(),
        };
        for rule in self.rules_about(keys) {
            // A type's name says less than its rules on the value itself.
            let packs = rule.value_type().filter(|_| rule.when.is_empty()).and_then(|name| self.value_packs.get(name));
            let inner =
                packs.into_iter().flatten().flat_map(|pack| &pack.rules).filter(|it| it.path.segments.is_empty());
            let inner: Vec<_> = inner.map(of_rule).collect();
            constraints.extend(if inner.is_empty() { vec![of_rule(rule)] } else { inner });
        }
        Explanation { schema, constraints }
    }

    /// The rules on the field, and those on its block that name it.
    pub(crate) fn rules_about(&self, keys: &[&str]) -> Vec<&Rule> {
        let own_name = |key: &&str| {
            if *key == "initProvider" { "forProvider" } else { key.trim_end_matches("SecretRef") }.to_owned()
        };
        let names: Vec<String> = keys.iter().map(own_name).collect();
        let is_about = |rule: &Rule, start: &[&str]| {
            let members = match &rule.check {
                Check::Count(_, fields) | Check::Disjoint(fields) | Check::Distinct { among: fields, .. } => {
                    &fields[..]
                }
                Check::Lacks(_) => return false,
                _ => &[],
            };
            let start = if rule.path.anchor == Anchor::Root { &[] } else { start };
            let own = || start.iter().copied().chain(rule.path.keys());
            own().eq(&names) || members.iter().any(|member| own().chain(member.keys()).eq(&names))
        };
        let of_kind = self.packs.iter().flat_map(|pack| &pack.rules);
        let mut rules: Vec<_> = of_kind.filter(|rule| is_about(rule, self.platform.parameter_keys())).collect();
        for start in (0..=keys.len()).map(|length| &keys[..length]) {
            let name = self.schema.as_ref().and_then(|it| field_schema(&it.root, start)?.element().type_name());
            let packs = self.type_packs.iter().filter(|pack| pack.types.iter().any(|it| Some(it.as_str()) == name));
            rules.extend(packs.flat_map(|pack| &pack.rules).filter(|rule| is_about(rule, start)));
        }
        rules
    }

    /// The names of the fields just below `keys` that rules are about, for where there is no schema to list them.
    pub fn fields_with_rules(&self, keys: &[&str]) -> Vec<&str> {
        let below = |rule| {
            let mut path = self.keys_of(rule);
            if path.by_ref().take(keys.len()).eq(keys.iter().copied()) { path.next() } else { None }
        };
        let names: BTreeSet<_> = self.packs.iter().flat_map(|pack| &pack.rules).filter_map(below).collect();
        names.into_iter().collect()
    }

    /// The way from the resource's root to the rule's field.
    fn keys_of<'r>(&self, rule: &'r Rule) -> impl Iterator<Item = &'r str> + use<'r> {
        let start: &[&'r str] = if rule.path.anchor == Anchor::Root { &[] } else { self.platform.parameter_keys() };
        start.iter().copied().chain(rule.path.keys())
    }
}

/// Whether the schema demands the field: by its block's list, or by the rule on `spec` that upjet writes for it.
pub fn is_required(schema_version: &SchemaVersion, keys: &[&str]) -> bool {
    let Some((name, above)) = keys.split_last() else { return false };
    field_schema(&schema_version.root, above).is_some_and(|holder| block(holder).requires(name))
        || (above == ["spec", "forProvider"] && schema_version.demands(name))
}

pub fn field_schema<'a>(root: &'a Schema, keys: &[&str]) -> Option<&'a Schema> {
    keys.iter().try_fold(root, |schema, key| block(schema).child(key))
}

/// The schema that has a field's own fields: its items' for a list.
pub fn block(schema: &Schema) -> &Schema {
    schema.items.as_deref().map_or(schema, block)
}

/// A type as a table of fields shows it: `text`, `list of objects`.
pub fn type_name(schema: &Schema) -> String {
    let plural = |element: &Schema| match element.kind {
        Type::String => "text".to_owned(),
        Type::Array => "lists".to_owned(),
        _ if element.format() == Some(formats::QUANTITY) => "quantities".to_owned(),
        _ => format!("{}s", type_name(element)),
    };
    match (&schema.items, &schema.values) {
        (Some(item), _) => format!("list of {}", plural(item)),
        (_, Some(value)) => format!("map of {}", plural(value)),
        _ if schema.format() == Some(formats::QUANTITY) => "quantity".to_owned(),
        _ => schema.kind.noun().trim_start_matches("a ").trim_start_matches("an ").to_owned(),
    }
}

/// What the field is for, in its schema's words or by what it refers to.
pub fn description_of(schema: &Schema) -> Option<String> {
    let of_reference = || {
        let Reference { kind, field, .. } = schema.notes.as_ref()?.reference.as_ref()?;
        Some(
            field
                .as_ref()
                .map_or_else(|| format!("Refers to `{kind}`."), |field| format!("Sets `{field}` from `{kind}`.")),
        )
    };
    let of_type = || schema.element().type_name().map(|name| format!("Its type is `{name}`."));
    schema.description().map(str::to_owned).or_else(of_reference).or_else(of_type)
}

/// What the API server or the provider uses when the field is left out.
pub fn default_of(schema: &Schema) -> Option<&Literal> {
    schema.default.as_deref().or_else(|| schema.notes.as_ref()?.provider_default.as_ref())
}

fn schema_constraints(schema: &Schema) -> Vec<(RuleId, String)> {
    let mut all = Vec::new();
    all.extend(schema.is_output().then(|| (RuleId::UnknownField, "an output, which cannot be set".to_owned())));
    if let Some(limits) = &schema.limits {
        let sized = |size: Size, noun| (size != Size::default()).then(|| size.phrase(noun));
        let format = limits.format.as_ref().filter(|format| schema.kind != Type::Integer || &***format != "int32");
        let stated = [
            (RuleId::AllowedValues, Some(words::series(limits.allowed.iter().map(Literal::shown), "or"))),
            (RuleId::Range, Some(range_phrase(limits.minimum, limits.maximum))),
            (RuleId::MultipleOf, limits.multiple_of.map(|factor| format!("a multiple of {factor}"))),
            (RuleId::Format, format.map(|format| format!("in the format `{format}`"))),
            (RuleId::Pattern, limits.pattern.as_ref().map(|pattern| format!("matches `{pattern}`"))),
            (RuleId::Length, sized(limits.length, "character")),
            (RuleId::ItemCount, sized(limits.items, "item")),
            (RuleId::FieldCount, sized(limits.properties, "field")),
        ];
        all.extend(stated.into_iter().filter_map(|(rule, text)| Some((rule, text.filter(|text| !text.is_empty())?))));
    }
    match &schema.list_type {
        ListType::Atomic => {}
        ListType::Set => all.push((RuleId::DuplicateValue, "no item twice".to_owned())),
        ListType::Map(keys) => {
            let keys = words::series(keys.iter().map(|key| words::code(key)), "and");
            all.push((RuleId::DuplicateValue, format!("no two items with the same {keys}")));
        }
    }
    for validation in &schema.validations {
        let text =
            validation.message.as_ref().map_or_else(|| format!("satisfies `{}`", validation.rule), |it| it.to_string());
        all.push((RuleId::SchemaRule, text));
    }
    let of_items = schema.items.as_deref().map(schema_constraints).unwrap_or_default();
    all.extend(of_items.into_iter().map(|(rule, text)| (rule, format!("each item: {text}"))));
    all
}

//! What the API server refuses in a schema, once Crossplane has made a CRD of an XRD.

use fineprint_doc::{Arena, Entry, Finding, Impact, Node, RuleId, Trail, Value, suggest, words};

use super::Run;
use crate::cel::Program;
use crate::{Schema, SchemaVersion, Type};

const KEYWORDS: [&str; 44] = [
    "$ref",
    "$schema",
    "additionalItems",
    "additionalProperties",
    "allOf",
    "anyOf",
    "default",
    "definitions",
    "dependencies",
    "description",
    "enum",
    "example",
    "exclusiveMaximum",
    "exclusiveMinimum",
    "externalDocs",
    "format",
    "id",
    "items",
    "maxItems",
    "maxLength",
    "maxProperties",
    "maximum",
    "minItems",
    "minLength",
    "minProperties",
    "minimum",
    "multipleOf",
    "not",
    "nullable",
    "oneOf",
    "pattern",
    "patternProperties",
    "properties",
    "required",
    "title",
    "type",
    "uniqueItems",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-list-type",
    "x-kubernetes-map-type",
    "x-kubernetes-preserve-unknown-fields",
    "x-kubernetes-validations",
];
/// Those that a CRD may not have.
const FORBIDDEN: [&str; 7] =
    ["$ref", "$schema", "additionalItems", "definitions", "dependencies", "id", "patternProperties"];
/// Those of `spec` and `status` that Crossplane copies, or whose loss changes nothing.
const COPIED: [&str; 8] =
    ["type", "description", "title", "example", "properties", "required", "oneOf", "x-kubernetes-validations"];

/// Checks the `openAPIV3Schema` of an XRD's version, from which `version` was read.
pub fn validate_definition<'a>(
    written: &Node<'a>,
    trail: &Trail<'_>,
    version: &'a SchemaVersion,
    arena: &'a Arena,
) -> Vec<Finding> {
    let mut run = Run::new(version, arena);
    run.check_rules(written, trail, &version.root);
    let Some(properties) = written.entry("properties") else { return run.findings };
    let trail = trail.entry(properties);
    for part in properties.value.entries().iter().filter(|it| !matches!(it.key, "apiVersion" | "kind" | "metadata")) {
        let trail = trail.entry(part);
        let Some(schema) = version.root.property(part.key) else {
            run.findings.push(
                dropped(&trail, "Crossplane keeps only `spec` and `status` of a schema").help("check the indentation"),
            );
            continue;
        };
        let is_checked = |it: &Entry<'_>| COPIED.contains(&it.key) || !KEYWORDS.contains(&it.key);
        let is_copied = |it: &Entry<'_>| {
            is_checked(it)
                || matches!(it.value.value, Value::Bool(false) | Value::Map([]))
                || (part.key, it.key) == ("spec", "x-kubernetes-preserve-unknown-fields")
        };
        for keyword in part.value.entries().iter().filter(|it| !is_copied(it)) {
            let finding = dropped(&trail.entry(keyword), &format!("Crossplane does not copy it from `{}`", part.key));
            run.findings.push(finding.help("it works on a field one level down"));
        }
        run.check_contents(&part.value.retain(arena, is_checked), &trail, schema);
    }
    run.findings
}

fn dropped(trail: &Trail<'_>, cause: &str) -> Finding {
    Finding::at(RuleId::DroppedKeyword, trail, format!("{} has no effect: {cause}", trail.shown()))
        .impact(Impact::Advisory)
}

fn refused(trail: &Trail<'_>, cause: &str) -> Finding {
    Finding::at(RuleId::BadSchema, trail, format!("{cause}, so no CRD can be made of the XRD"))
}

impl<'a> Run<'a> {
    fn check_field(&mut self, written: &Node<'a>, trail: &Trail<'_>, schema: &'a Schema) {
        if !written.is_map() || self.is_full() {
            return;
        }
        if schema.kind == Type::Any && !schema.preserve_unknown {
            self.findings.push(refused(trail, &format!("{} has no `type`", trail.shown())).on_absence());
        } else if schema.kind == Type::Array && written.get("items").is_none() {
            self.findings.push(refused(trail, &format!("the list {} has no `items`", trail.shown())).on_absence());
        }
        if let Some(default) = written.entry("default").filter(|it| !it.value.is_null()) {
            let (first, trail) = (self.findings.len(), trail.entry(default));
            let value = self.prepare_value(&default.value, &trail, schema);
            self.check(&value, &trail, schema, None);
            let remark = ", so no CRD can be made of the XRD with this default";
            self.findings[first..].iter_mut().for_each(|finding| finding.remarks.push(remark.to_owned()));
        }
        self.check_contents(written, trail, schema);
    }

    fn check_contents(&mut self, written: &Node<'a>, trail: &Trail<'_>, schema: &'a Schema) {
        self.check_rules(written, trail, schema);
        for entry in written.entries().iter().filter(|entry| !entry.value.is_null() && !entry.value.is_unknown()) {
            let (value, trail) = (&entry.value, trail.entry(entry));
            match entry.key {
                "properties" => {
                    // Crossplane's own fields take the place of any of their names.
                    let is_own = |field: &Entry<'_>| !crate::read::is_machinery(field.key);
                    for field in value.entries().iter().filter(|it| is_own(it)) {
                        schema
                            .property(field.key)
                            .into_iter()
                            .for_each(|it| self.check_field(&field.value, &trail.entry(field), it));
                    }
                }
                "items" if let Some(items) = &schema.items => self.check_field(value, &trail, items),
                "additionalProperties" if let Some(values) = &schema.values => self.check_field(value, &trail, values),
                "required" if !value.is_list() => {
                    let finding = refused(&trail, "`required` is no list");
                    self.findings
                        .push(finding.help("list the field's name under `required` of the object that holds it"));
                }
                "uniqueItems" if written.flag("uniqueItems") => {
                    self.findings
                        .push(refused(&trail, "`uniqueItems` is set").help("write `x-kubernetes-list-type: set`"));
                }
                key if FORBIDDEN.contains(&key) => self.findings.push(refused(&trail, &format!("`{key}` is set"))),
                key if !KEYWORDS.contains(&key) => {
                    let meant = suggest(key, KEYWORDS).map(|meant| meant.name);
                    let meant = meant.or(["minimum", "maximum"].into_iter().find(|it| it[..3] == *key));
                    let meant = meant.map(words::did_you_mean);
                    let help = meant.unwrap_or_else(|| "if it is a field, it belongs under `properties`".to_owned());
                    self.findings.push(dropped(&trail, "it is no keyword of a schema").help(help));
                }
                _ => {}
            }
        }
    }

    fn check_rules(&mut self, written: &Node<'a>, trail: &Trail<'_>, schema: &Schema) {
        let Some(rules) = written.entry("x-kubernetes-validations") else { return };
        let trail = trail.entry(rules);
        for (index, validation) in rules.value.items().iter().enumerate() {
            let trail = trail.item(index, validation);
            for entry in ["rule", "messageExpression"].iter().filter_map(|key| validation.entry(key)) {
                let is_root = std::ptr::eq(schema, &self.schema_version.root);
                let fault = entry.value.as_str().and_then(|source| compile_fault(source, schema, is_root));
                self.findings
                    .extend(fault.map(|it| refused(&trail.entry(entry), &format!("the CEL does not compile: {it}"))));
                if entry.value.as_str().is_some_and(|source| is_too_costly(source, schema)) {
                    let finding =
                        refused(&trail.entry(entry), "the rule's estimated cost is over the API server's budget");
                    self.findings
                        .push(finding.help("its loops nest: give the lists `maxItems`, and their text `maxLength`"));
                }
            }
        }
    }
}

/// The server takes a list with no bound to fill a request of 3 MiB, and allows a rule ten million steps. Only nested
/// loops are found, of whose turns each costs at least three.
fn is_too_costly(source: &str, schema: &Schema) -> bool {
    let most_items = |way: &Vec<&str>| {
        let list = way.iter().try_fold(schema, |block, name| block.property(name))?;
        let stated = list.limits.as_ref().and_then(|it| it.items.max);
        Some(stated.unwrap_or((3 << 20) / (shortest_bytes(list.items.as_deref()?) + 1)))
    };
    let turns = |[outer, inner]: &[Vec<&str>; 2]| Some(most_items(outer)?.saturating_mul(most_items(inner)?));
    Program::compile(source)
        .is_ok_and(|it| it.nested_ranges().iter().filter_map(turns).any(|turns| turns > 10_000_000 / 3))
}

/// No less than the server reckons for the shortest value.
fn shortest_bytes(schema: &Schema) -> usize {
    let required = schema.properties.iter().filter(|(name, _)| schema.requires(name));
    24 + required.map(|(name, field)| name.len() + shortest_bytes(field)).sum::<usize>()
}

/// Its syntax, its variables and the fields that it selects from `self`. Other faults of types are not found.
fn compile_fault(source: &str, schema: &Schema, is_root: bool) -> Option<String> {
    if let Some(fault) = Program::syntax_fault(source) {
        return Some(fault);
    }
    let program = Program::compile(source).ok()?;
    let is_undefined = |name: &&String| {
        !matches!(name.as_str(), "self" | "oldSelf")
            && (schema.property(name).is_some() || suggest(name, ["self", "oldSelf", "this"]).is_some_and(|it| it.sure))
    };
    if let Some(name) = program.variables().iter().find(is_undefined) {
        return Some(format!("{} is not defined, as only `self` and `oldSelf` are", words::code(name)));
    }
    let has_fields =
        schema.kind == Type::Object && schema.values.is_none() && !schema.embedded && !schema.preserve_unknown;
    let is_known = |name: &str| {
        schema.property(name).is_some() || name.contains("__") || (is_root && matches!(name, "apiVersion" | "kind"))
    };
    let name = Program::fields_of_self(source).into_iter().find(|name| has_fields && !is_known(name))?;
    Some(format!("`self` has no field {}", words::code(&name)))
}

//! Pulumi YAML programs.

mod expressions;
mod structure;

use std::collections::HashMap;

use fineprint_doc::{Arena, Entry, Node, Trail, Value};
use fineprint_schema::KindName;

pub(crate) use self::expressions::OutputUse;
use super::{Expander, patch_path};
use crate::budget::Budget;
use crate::platform::Platform;
use crate::resource::{Completeness, Identity, Resource, Stage};

/// A variable may name another, but a longer chain than this is taken for a loop.
const MAX_INDIRECTIONS: usize = 16;

/// Told by its content, since it may come on standard input.
pub(super) fn is_program(root: &Node<'_>) -> bool {
    let has_token = |entry: &Entry<'_>| entry.value.text("type").and_then(KindName::of_token).is_some();
    let has_resources = |body: &Node<'_>| body.get("resources").is_some_and(|all| all.entries().iter().any(has_token));
    let components = root.get("components").map_or(&[][..], Node::entries);
    let runtime = root.get("runtime").and_then(|it| it.as_str().or(it.text("name")));
    root.get("apiVersion").is_none()
        && (runtime == Some("yaml") || has_resources(root) || components.iter().any(|it| has_resources(&it.value)))
}

impl<'a> Expander<'_, 'a> {
    pub(super) fn program(&mut self, root: &'a Node<'a>, trail: &'a Trail<'a>) {
        self.body(root, (root, trail), Identity::Own);
        if let Some(components) = self.child((root, trail), "components") {
            for entry in components.0.entries() {
                self.body(root, (&entry.value, self.arena.alloc(components.1.entry(entry))), Identity::Nested);
            }
        }
    }

    /// The `resources` of a program or of a component, which has variables of its own.
    fn body(&mut self, root: &Node<'a>, body: (&'a Node<'a>, &'a Trail<'a>), identity: Identity<'a>) {
        self.check_resources(body);
        self.check_expressions(root, body);
        let Some((resources, trail)) = self.child(body, "resources") else { return };
        let written = body.0.get("variables").map_or(&[][..], Node::entries);
        // A variable may serve places that no schema is known for.
        self.expansion.shared.extend(written.iter().map(|variable| variable.value.span));
        let variables = written.iter().map(|variable| (variable.key, &variable.value)).collect();
        let mut program =
            Program { majors: majors(root, resources), variables, budget: self.budget, depth: 0, arena: self.arena };
        for entry in resources.entries() {
            self.expansion.resources.extend(program.resource(entry, self.arena.alloc(trail.entry(entry)), identity));
        }
    }
}

/// The major release of each package that has one: by `packages` or `plugins`, or else by any resource's `version`.
fn majors<'a>(root: &Node<'a>, resources: &Node<'a>) -> HashMap<&'a str, u32> {
    let of_resource = |entry: &Entry<'a>| {
        let token = entry.value.text("type")?;
        Some((token.strip_prefix("pulumi:providers:").unwrap_or(token).split(':').next()?, own_major(&entry.value)?))
    };
    let of_package =
        |entry: &Entry<'a>| Some((entry.key, major_of(entry.value.get("version").unwrap_or(&entry.value))?));
    let of_plugin = |plugin: &Node<'a>| Some((plugin.text("name")?, major_of(plugin.get("version")?)?));
    let plugins = root.at(&["plugins", "providers"]).map_or(&[][..], Node::items).iter().filter_map(of_plugin);
    let packages = root.get("packages").map_or(&[][..], Node::entries).iter().filter_map(of_package);
    resources.entries().iter().rev().filter_map(of_resource).chain(plugins).chain(packages).collect()
}

fn own_major(resource: &Node<'_>) -> Option<u32> {
    major_of(resource.at(&["options", "version"])?)
}

/// Of `6.66.2`, `v6` or `aws@6.66.2`.
fn major_of(version: &Node<'_>) -> Option<u32> {
    let written = version.as_str().or(version.spelling())?.rsplit('@').next()?;
    written.trim_start_matches('v').split('.').next()?.parse().ok()
}

struct Program<'r, 'a> {
    majors: HashMap<&'a str, u32>,
    variables: HashMap<&'a str, &'a Node<'a>>,
    /// Once it is spent, variables are unknown.
    budget: &'r Budget,
    /// Variables nest inside each other, so a value can be deeper than the document.
    depth: usize,
    arena: &'a Arena,
}

impl<'a> Program<'_, 'a> {
    fn resource(&mut self, entry: &Entry<'a>, trail: &'a Trail<'a>, identity: Identity<'a>) -> Option<Resource<'a>> {
        let token = entry.value.get("type")?;
        let kind_name = KindName::of_token(token.as_str()?).filter(|name| !name.group.starts_with("pulumi:"))?;
        let (node, trail) = match entry.value.entry("properties").filter(|properties| !properties.value.is_null()) {
            Some(properties) => {
                (self.evaluate(&properties.value, 0).unwrap_or(properties.value), trail.entry(properties))
            }
            None => (Node::implied(Value::Map(&[]), trail.span), trail.missing("properties")),
        };
        Some(Resource {
            kind_name,
            platform: Platform::Pulumi,
            stage: Stage::Written,
            api_version: "pulumi",
            kind: token.as_str()?,
            name: Some(entry.key),
            provisional_name: None,
            namespace: None,
            major: own_major(&entry.value).or_else(|| self.majors.get(token.as_str()?.split(':').next()?).copied()),
            node,
            in_update: self.without_ignored(&node, entry.value.at(&["options", "ignoreChanges"])),
            trail: self.arena.alloc(trail),
            kind_span: token.span,
            // `get` reads a resource that exists, and needs no inputs.
            completeness: if entry.value.get("get").is_some() { Completeness::Partial } else { Completeness::Whole },
            identity,
        })
    }

    /// The engine puts the old inputs back at these paths, so what is written there is not sent.
    fn without_ignored(&self, inputs: &Node<'a>, paths: Option<&'a Node<'a>>) -> Option<Node<'a>> {
        let paths = paths.filter(|paths| !paths.is_null())?;
        let steps = |path: &Node<'a>| {
            let text = path.as_str().filter(|text| !text.contains("${") && !text.starts_with(['*', '[']))?;
            // All below a wildcard is given up.
            let known = text.split('*').next()?.trim_end_matches(['.', '[']);
            Some((patch_path::parse(self.arena.alloc_str(&known.replace('"', "")))?, path.span))
        };
        let Some(all) = paths.items().iter().map(steps).collect::<Option<Vec<_>>>().filter(|_| paths.is_list()) else {
            return Some(inputs.with(Value::Unknown));
        };
        let writes: Vec<_> = all.iter().map(|(steps, span)| (&steps[..], *span)).collect();
        Some(patch_path::overwrite(inputs, &writes, self.budget, self.arena))
    }

    /// The node with its literal variables filled in and all other expressions unknown, if it has any.
    fn evaluate(&mut self, node: &Node<'a>, indirections: usize) -> Option<Node<'a>> {
        let unknown = Some(node.with(Value::Unknown));
        let bytes = || node.as_str().map_or_else(|| node.entries().iter().map(|it| it.key.len()).sum(), str::len);
        if indirections > 0 && !(self.budget.spend(1) && self.budget.spend_bytes(bytes())) {
            return unknown;
        }
        match node.value {
            Value::Map([only]) if only.key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("fn::")) => {
                let mut result = node.with(Value::Unknown);
                // Any other function may give nothing.
                result.is_filled = ["Archive", "Asset", "toJSON"].iter().any(|it| only.key.ends_with(it));
                Some(result)
            }
            Value::Map(entries) if entries.iter().any(|entry| entry.key.contains("${")) => unknown,
            Value::Str(text) if text.replace("$$", "").contains("${") => {
                self.variable(text, node, indirections).or(unknown)
            }
            Value::Str(text) if text.contains("$$") => {
                Some(node.with(Value::Str(self.arena.alloc_str(&text.replace("$$", "$")))))
            }
            _ if self.depth > fineprint_doc::MAX_DEPTH => unknown,
            _ => {
                self.depth += 1;
                let evaluated = node.map_children(self.arena, |_, child| self.evaluate(child, indirections));
                self.depth -= 1;
                evaluated
            }
        }
    }

    /// The value of `${name}` or `${name.key}`. Findings on it point at the variable, where it can be fixed.
    fn variable(&mut self, text: &str, usage: &Node<'a>, indirections: usize) -> Option<Node<'a>> {
        let mut keys = text.strip_prefix("${")?.strip_suffix('}')?.split('.');
        let written = *self.variables.get(keys.next()?).filter(|_| indirections < MAX_INDIRECTIONS)?;
        let whole = self.evaluate(written, indirections + 1).unwrap_or(*written);
        let value = keys.try_fold(whole, |node, key| node.get(key).copied())?;
        Some(if usage.secret { value.hidden(self.arena) } else { value })
    }
}

//! Kubernetes' own kinds, from the OpenAPI v3 documents that a cluster serves.

use std::collections::HashMap;
use std::sync::Arc;

use fineprint_doc::{Finding, Node};

use super::{Detail, openapi};
use crate::{Definition, KindName, ListType, Schema, SchemaVersion, Type, Validator, formats};

/// No built-in kind is this deep, and a longer chain of references would exhaust the stack.
const MAX_DEPTH: usize = 64;

pub(super) fn read(document: &Node<'_>, detail: Detail) -> Vec<Definition> {
    let components = document.at(&["components", "schemas"]).map_or(&[][..], Node::entries);
    let sources = components.iter().map(|entry| (entry.key, &entry.value)).collect();
    let mut reader = Reader { sources, read: HashMap::new(), depth: 0, detail };
    let mut definitions = Vec::new();
    for component in components {
        // What is listed under many groups, such as `DeleteOptions`, is no kind of object.
        let [served] = component.value.list("x-kubernetes-group-version-kind") else { continue };
        let text = |key| served.text(key).unwrap_or_default();
        if text("kind").ends_with("List") && component.value.at(&["properties", "items"]).is_some() {
            continue;
        }
        let root = (*reader.named(component.key)).clone();
        let namespaced = is_namespaced(document, text("kind"));
        let schema_version =
            SchemaVersion { namespaced, has_status: true, ..SchemaVersion::new(root, Validator::BuiltInKind) };
        let versions = vec![(text("version").to_owned(), Arc::new(schema_version))];
        definitions.push(Definition { name: KindName::new(text("group"), text("kind")), versions });
    }
    definitions
}

/// By the path that creates it.
fn is_namespaced(document: &Node<'_>, kind: &str) -> bool {
    let paths = document.get("paths").map_or(&[][..], Node::entries).iter();
    let created = ["post", "x-kubernetes-group-version-kind", "kind"];
    let mut own = paths.filter(|path| path.value.at(&created).and_then(Node::as_str) == Some(kind)).peekable();
    own.peek().is_none() || own.any(|path| path.key.contains("{namespace}"))
}

struct Reader<'a> {
    sources: HashMap<&'a str, &'a Node<'a>>,
    read: HashMap<&'a str, Arc<Schema>>,
    depth: usize,
    detail: Detail,
}

impl<'a> Reader<'a> {
    fn named(&mut self, name: &'a str) -> Arc<Schema> {
        if let Some(schema) = self.read.get(name) {
            return Arc::clone(schema);
        }
        if name.ends_with(".resource.Quantity") {
            let mut quantity = Schema::default();
            quantity.limits.get_or_insert_default().format = Some(formats::QUANTITY.into());
            return Arc::new(quantity);
        }
        // A type that holds itself sees this stand-in.
        self.read.insert(name, anything());
        let mut schema =
            self.sources.get(name).copied().and_then(|source| self.inline(source).ok()).unwrap_or_else(anything);
        if !schema.properties.is_empty() {
            let short = name.rmatch_indices('.').nth(2).map_or(name, |(at, _)| &name[at + 1..]);
            Arc::make_mut(&mut schema).notes.get_or_insert_default().type_name = Some(short.into());
        }
        self.read.insert(name, Arc::clone(&schema));
        schema
    }

    fn inline(&mut self, node: &Node<'a>) -> Result<Arc<Schema>, Finding> {
        if self.depth > MAX_DEPTH {
            return Ok(anything());
        }
        self.depth += 1;
        let schema = match node.list("allOf").first().unwrap_or(node).text("$ref") {
            Some(reference) => Ok(self.named(reference.rsplit('/').next().unwrap_or(reference))),
            None => openapi::read_with(node, self.detail, &mut |child| self.inline(child)).map(as_decoded),
        };
        self.depth -= 1;
        schema
    }
}

/// Keeps only what decoding into Go types enforces. The rest of the document describes and does not bind.
fn as_decoded(mut schema: Schema) -> Arc<Schema> {
    if schema.format() == Some("int-or-string") {
        schema = Schema { notes: schema.notes, ..Schema::of(Type::IntOrString) };
    }
    if let Some(limits) = &mut schema.limits {
        limits.any_of = std::mem::take(&mut limits.one_of);
    }
    let open =
        matches!(schema.kind, Type::Object | Type::Any) && schema.properties.is_empty() && schema.values.is_none();
    schema.preserve_unknown |= open;
    schema.embedded = false;
    schema.default = None;
    schema.list_type = ListType::Atomic;
    Arc::new(schema)
}

fn anything() -> Arc<Schema> {
    Arc::new(Schema::anything())
}

//! One Terraform resource type as a table of fields, cut down to the blocks that can be set.

use std::collections::{BTreeMap, HashMap};

use fineprint_core::pack::spec::Evidence;
use fineprint_schema::Size;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::fact::{Constraint, Fact};
use crate::names;
use crate::sources::Surface;
use crate::sources::terraform::{Attribute, Block, Nesting};

/// A field's place in the table.
pub(crate) type Id = usize;
pub(crate) const ROOT: Id = 0;

pub(crate) struct Resource {
    pub name: String,
    /// A block comes before its fields.
    pub fields: Vec<Field>,
    by_path: HashMap<String, Id>,
}

#[derive(Default)]
pub(crate) struct Field {
    pub name: String,
    pub path: String,
    pub holder: Id,
    pub children: Vec<Id>,
    pub nesting: Nesting,
    pub element: Element,
    /// Declared as a block, so that it is empty and not null when it is left out.
    pub is_block_type: bool,
    /// A manifest can set it.
    pub exposed: bool,
    pub input: bool,
    pub required: bool,
    pub deprecated: bool,
    /// The schema does not say so of a block.
    pub computed: Option<bool>,
    pub items: Size,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Element {
    Text,
    Number,
    Bool,
    #[default]
    Block,
    /// A collection of collections, or a value of any type.
    Other,
}

impl Resource {
    pub(crate) fn new(name: &str, block: &Block, surface: &Surface<'_>) -> Self {
        let root = Field { exposed: true, ..Field::default() };
        let mut resource = Self { name: name.to_owned(), fields: vec![root], by_path: HashMap::new() };
        resource.add_block(ROOT, block, surface);
        resource
    }

    pub(crate) fn find(&self, path: &str) -> Option<Id> {
        self.by_path.get(path).copied()
    }

    /// The field and the blocks around it, innermost first, without the root.
    pub(crate) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| Some(self.fields[id].holder)).take_while(|&id| id != ROOT)
    }

    pub(crate) fn field(&self, path: &str) -> Option<&Field> {
        self.find(path).map(|id| &self.fields[id])
    }

    pub(crate) fn exposed(&self) -> impl Iterator<Item = Id> {
        (1..self.fields.len()).filter(|&id| self.fields[id].exposed)
    }

    /// What the schema states by itself.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        let of_field = |field: &Field| {
            let constraints = [
                field.required.then_some(Constraint::Required),
                (field.items != Size::default()).then_some(Constraint::Items(field.items)),
                field.deprecated.then_some(Constraint::Deprecated),
            ];
            constraints.map(|constraint| Some(Fact::new(&field.path, constraint?, Evidence::Schema)))
        };
        self.exposed().flat_map(|id| of_field(&self.fields[id])).flatten().collect()
    }

    fn add_block(&mut self, holder: Id, block: &Block, surface: &Surface<'_>) {
        self.add_attributes(holder, &block.attributes, surface);
        for (name, nested) in &block.block_types {
            let limit = |count| Some(count).filter(|&count| count > 0);
            let field = Field {
                nesting: nested.nesting_mode,
                is_block_type: true,
                input: true,
                required: nested.min_items > 0,
                deprecated: nested.block.deprecated,
                items: Size { min: limit(nested.min_items), max: limit(nested.max_items) },
                ..Field::default()
            };
            if let Some(id) = self.add(holder, name, field, surface) {
                self.add_block(id, &nested.block, surface);
            }
        }
    }

    fn add_attributes(&mut self, holder: Id, attributes: &BTreeMap<String, Attribute>, surface: &Surface<'_>) {
        for (name, attribute) in attributes {
            let Attribute { required, optional, computed, deprecated, .. } = *attribute;
            let field = Field {
                input: required || optional,
                required,
                deprecated,
                computed: Some(computed),
                ..Field::default()
            };
            match &attribute.nested_type {
                None => self.add_typed(holder, name, &attribute.r#type, field, surface),
                Some(nested) => {
                    let field = Field { nesting: nested.nesting_mode, ..field };
                    if let Some(id) = self.add(holder, name, field, surface) {
                        self.add_attributes(id, &nested.attributes, surface);
                    }
                }
            }
        }
    }

    fn add_typed(&mut self, holder: Id, name: &str, written: &Json, field: Field, surface: &Surface<'_>) {
        let nesting = Nesting::deserialize(&written[0]).unwrap_or_default();
        let inner = if nesting == Nesting::One { written } else { &written[1] };
        let members = inner[1].as_object().filter(|_| inner[0] == "object");
        let element = match inner.as_str() {
            Some("string") => Element::Text,
            Some("number") => Element::Number,
            Some("bool") => Element::Bool,
            _ if members.is_some() => Element::Block,
            _ => Element::Other,
        };
        if let Some((id, members)) = self.add(holder, name, Field { nesting, element, ..field }, surface).zip(members) {
            for (name, written) in members {
                self.add_typed(id, name, written, Field { input: true, ..Field::default() }, surface);
            }
        }
    }

    /// Returns the field if a manifest can set it, since only then does its inside matter.
    fn add(&mut self, holder: Id, name: &str, field: Field, surface: &Surface<'_>) -> Option<Id> {
        let (id, path) = (self.fields.len(), names::join(&self.fields[holder].path, name));
        let opaque =
            field.element == Element::Other || (field.element, field.nesting) == (Element::Block, Nesting::Map);
        let exposed = field.input && !opaque && (surface.is_whole || surface.fields.contains_key(&*path));
        self.by_path.insert(path.clone(), id);
        self.fields[holder].children.push(id);
        self.fields.push(Field { name: name.to_owned(), path, holder, exposed, ..field });
        exposed.then_some(id)
    }
}

impl Field {
    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.nesting, Nesting::List | Nesting::Set)
    }

    /// Terraform can tell such a list that is empty from one that is left out, which it cannot for blocks.
    pub(crate) fn is_list_of_values(&self) -> bool {
        self.is_listed() && !self.is_block_type
    }
}

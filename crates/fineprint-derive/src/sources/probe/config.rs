//! A configuration to validate.

use std::collections::BTreeMap;

use rmpv::Value;
use serde_json::Value as Json;

use crate::sources::resource::{Element, Field, Id, ROOT, Resource};
use crate::sources::terraform::Nesting;

/// The fields that are set. The blocks around them are among them.
#[derive(Clone, Default)]
pub(super) struct Config(pub BTreeMap<Id, Setting>);

#[derive(Clone, Default)]
pub(super) enum Setting {
    /// To anything of its type.
    #[default]
    Any,
    Value(Json),
    /// To so many different items.
    Items(usize),
}

impl Config {
    pub(super) fn has(&self, id: Id) -> bool {
        self.0.contains_key(&id)
    }

    /// Adds the required fields of each block that is set.
    pub(super) fn completed(&self, resource: &Resource) -> Self {
        let mut config = self.clone();
        for (id, field) in resource.fields.iter().enumerate() {
            if field.required && field.exposed && (field.holder == ROOT || config.has(field.holder)) {
                config.0.entry(id).or_default();
            }
        }
        config
    }

    /// Every value is known, since an unknown one silences the checks around it.
    pub(super) fn encode(&self, resource: &Resource) -> Vec<u8> {
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, &self.block(resource, ROOT, 0)).expect("memory takes any write");
        bytes
    }

    /// The block's item number `index`. Later items differ in one scalar, or a set would merge them.
    fn block(&self, resource: &Resource, block: Id, index: usize) -> Value {
        let children = &resource.fields[block].children;
        let can_differ = |field: &Field| field.input && matches!(field.element, Element::Text | Element::Number);
        let mark = children.iter().find(|&&id| index > 0 && can_differ(&resource.fields[id]));
        let entry = |&id: &Id| {
            let field = &resource.fields[id];
            let value = match self.0.get(&id) {
                _ if mark == Some(&id) => nest(field, vec![scalar(field, index)]),
                Some(setting) => self.value(resource, id, setting),
                None if field.nesting == Nesting::Group && field.exposed => self.block(resource, id, 0),
                None if field.is_block_type && field.nesting != Nesting::One => nest(field, Vec::new()),
                None => Value::Nil,
            };
            (field.name.as_str().into(), value)
        };
        Value::Map(children.iter().map(entry).collect())
    }

    fn value(&self, resource: &Resource, id: Id, setting: &Setting) -> Value {
        let field = &resource.fields[id];
        let count = if let Setting::Items(count) = setting { *count } else { field.items.min.unwrap_or(1) };
        let item = |index| match setting {
            _ if field.element == Element::Block => self.block(resource, id, index),
            Setting::Value(Json::String(text)) => text.as_str().into(),
            Setting::Value(number) => number.as_i64().map_or(number.as_f64().unwrap_or_default().into(), Value::from),
            _ => scalar(field, index),
        };
        nest(field, (0..count).map(item).collect())
    }
}

fn scalar(field: &Field, index: usize) -> Value {
    match field.element {
        Element::Text => format!("sample{index}").into(),
        Element::Number => (index + 1).into(),
        Element::Bool => true.into(),
        Element::Block | Element::Other => Value::Nil,
    }
}

fn nest(field: &Field, items: Vec<Value>) -> Value {
    match field.nesting {
        Nesting::One | Nesting::Group => items.into_iter().next().unwrap_or(Value::Nil),
        Nesting::List | Nesting::Set => Value::Array(items),
        Nesting::Map => Value::Map(items.into_iter().take(1).map(|item| ("key".into(), item)).collect()),
    }
}

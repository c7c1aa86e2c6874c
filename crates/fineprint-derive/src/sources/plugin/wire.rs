//! The messages of two calls in versions 5 and 6 of Terraform's plugin protocol, with only the fields that are used.

use std::collections::BTreeMap;

use prost::{DecodeError, Message};

use super::process::Fallible;
use crate::sources::terraform::{self, NestedType, Nesting};

#[derive(Message)]
pub(super) struct SchemaResponse {
    #[prost(btree_map = "string, message", tag = "2")]
    resource_schemas: BTreeMap<String, Schema>,
    #[prost(message, repeated, tag = "4")]
    diagnostics: Vec<Diagnostic>,
}

#[derive(PartialEq, Message)]
struct Schema {
    #[prost(message, tag = "2")]
    block: Option<Block>,
}

#[derive(PartialEq, Message)]
struct Block {
    #[prost(bytes = "vec", repeated, tag = "2")]
    attributes: Vec<Vec<u8>>,
    #[prost(message, repeated, tag = "3")]
    block_types: Vec<NestedBlock>,
    #[prost(bool, tag = "6")]
    deprecated: bool,
}

#[derive(Message)]
struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(bytes = "vec", tag = "2")]
    type_json: Vec<u8>,
    #[prost(bool, tag = "4")]
    required: bool,
    #[prost(bool, tag = "5")]
    optional: bool,
    #[prost(bool, tag = "6")]
    computed: bool,
    #[prost(bool, tag = "9")]
    deprecated: bool,
}

/// The rest of an attribute that has no type. Its number means a flag in version 5, so it is read apart.
#[derive(Message)]
struct Nest {
    #[prost(message, tag = "10")]
    nested_type: Option<Object>,
}

#[derive(Message)]
struct Object {
    #[prost(bytes = "vec", repeated, tag = "1")]
    attributes: Vec<Vec<u8>>,
    #[prost(int32, tag = "3")]
    nesting: i32,
}

#[derive(PartialEq, Message)]
struct NestedBlock {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(message, tag = "2")]
    block: Option<Block>,
    #[prost(int32, tag = "3")]
    nesting: i32,
    #[prost(int64, tag = "4")]
    min_items: i64,
    #[prost(int64, tag = "5")]
    max_items: i64,
}

#[derive(Message)]
pub(super) struct ValidateRequest {
    #[prost(string, tag = "1")]
    type_name: String,
    #[prost(message, tag = "2")]
    config: Option<DynamicValue>,
    #[prost(message, tag = "3")]
    capabilities: Option<Capabilities>,
}

#[derive(Message)]
struct DynamicValue {
    #[prost(bytes = "vec", tag = "1")]
    msgpack: Vec<u8>,
}

#[derive(Message)]
struct Capabilities {
    #[prost(bool, tag = "2")]
    write_only_attributes: bool,
}

#[derive(Message)]
pub(super) struct ValidateResponse {
    #[prost(message, repeated, tag = "1")]
    diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
struct Diagnostic {
    #[prost(int32, tag = "1")]
    severity: i32,
    // Bytes, since a message may quote part of a character.
    #[prost(bytes = "vec", tag = "2")]
    summary: Vec<u8>,
    #[prost(bytes = "vec", tag = "3")]
    detail: Vec<u8>,
    #[prost(message, tag = "4")]
    attribute: Option<AttributePath>,
}

#[derive(Message)]
struct AttributePath {
    #[prost(message, repeated, tag = "1")]
    steps: Vec<Step>,
}

#[derive(Message)]
struct Step {
    #[prost(string, optional, tag = "1")]
    attribute_name: Option<String>,
}

const SEVERITY_ERROR: i32 = 1;

impl SchemaResponse {
    pub(super) fn types(self) -> Fallible<BTreeMap<String, terraform::Block>> {
        if let Some(error) = errors(self.diagnostics).first() {
            return Err(format!("it gives no schema: {}", error.text).into());
        }
        self.resource_schemas.into_iter().map(|(name, schema)| Ok((name, block(schema.block)?))).collect()
    }
}

impl ValidateRequest {
    pub(super) fn new(resource: &str, msgpack: Vec<u8>) -> Self {
        Self {
            type_name: resource.to_owned(),
            config: Some(DynamicValue { msgpack }),
            capabilities: Some(Capabilities { write_only_attributes: true }),
        }
    }
}

impl ValidateResponse {
    pub(super) fn errors(self) -> Vec<super::Diagnostic> {
        errors(self.diagnostics)
    }
}

fn errors(diagnostics: Vec<Diagnostic>) -> Vec<super::Diagnostic> {
    let convert = |Diagnostic { summary, detail, attribute, .. }| {
        let names = attribute.into_iter().flat_map(|path| path.steps).filter_map(|step| step.attribute_name);
        let text = if detail.is_empty() { summary } else { [&summary[..], b": ", &detail].concat() };
        super::Diagnostic {
            path: names.fold(String::new(), |path, name| crate::names::join(&path, &name)),
            text: String::from_utf8_lossy(&text).into_owned(),
        }
    };
    diagnostics.into_iter().filter(|diagnostic| diagnostic.severity == SEVERITY_ERROR).map(convert).collect()
}

fn block(written: Option<Block>) -> Result<terraform::Block, DecodeError> {
    let written = written.unwrap_or_default();
    let nested = |nested: NestedBlock| {
        let converted = terraform::NestedBlock {
            block: block(nested.block)?,
            nesting_mode: nesting(nested.nesting),
            min_items: nested.min_items.try_into().unwrap_or_default(),
            max_items: nested.max_items.try_into().unwrap_or_default(),
        };
        Ok((nested.name, converted))
    };
    Ok(terraform::Block {
        attributes: attributes(&written.attributes)?,
        block_types: written.block_types.into_iter().map(nested).collect::<Result<_, DecodeError>>()?,
        deprecated: written.deprecated,
    })
}

fn attributes(encoded: &[Vec<u8>]) -> Result<BTreeMap<String, terraform::Attribute>, DecodeError> {
    let attribute = |bytes: &Vec<u8>| {
        let Attribute { name, type_json, required, optional, computed, deprecated } = Attribute::decode(&bytes[..])?;
        let object = if type_json.is_empty() { Nest::decode(&bytes[..])?.nested_type } else { None };
        let nested_type = match object {
            Some(it) => Some(NestedType { attributes: attributes(&it.attributes)?, nesting_mode: nesting(it.nesting) }),
            None => None,
        };
        let r#type = serde_json::from_slice(&type_json).unwrap_or_default();
        Ok((name, terraform::Attribute { r#type, nested_type, required, optional, computed, deprecated }))
    };
    encoded.iter().map(attribute).collect()
}

fn nesting(mode: i32) -> Nesting {
    match mode {
        2 => Nesting::List,
        3 => Nesting::Set,
        4 => Nesting::Map,
        5 => Nesting::Group,
        _ => Nesting::One,
    }
}

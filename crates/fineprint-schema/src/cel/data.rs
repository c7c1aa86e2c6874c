//! A document's nodes as values of the types that their schemas give them.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use fineprint_doc::{Node, Value};

use super::run::Run;
use super::value::{BAD_INDEX, Eval, List, Map, Stop, Val};
use crate::formats::time::{self, Time};
use crate::{Schema, Type};

/// The `byte` format admits the standard alphabet, yet the server decodes with the one for URLs.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));

pub(super) fn is_object(schema: &Schema) -> bool {
    schema.values.is_none() || !schema.properties.is_empty()
}

impl<'a> Run<'a> {
    /// A field that the schema lacks, such as `metadata.name`, is typed by its data. The server's type checker has
    /// refused any rule that reads one it may not.
    pub(super) fn typed(&mut self, node: &'a Node<'a>, schema: Option<&'a Schema>) -> Eval<'a> {
        let schema = schema.filter(|schema| schema.kind != Type::Any);
        Ok(match (node.value, schema.map_or(Type::Any, |schema| schema.kind)) {
            (Value::Null, _) => Val::Null,
            (Value::Bool(flag), Type::Any | Type::Boolean) => Val::Bool(flag),
            (Value::Int(number), Type::Any | Type::Integer | Type::IntOrString) => Val::Int(number),
            (Value::Int(number), Type::Number) => Val::Double(number as f64),
            (Value::Float(number), Type::Any | Type::Number) => Val::Double(number),
            (Value::Str(text), Type::Any | Type::IntOrString) => Val::Str(text),
            (Value::Str(text), Type::String) => match schema.and_then(Schema::format) {
                Some(format) => return self.formatted(text, format),
                None => Val::Str(text),
            },
            (Value::List(items), Type::Any | Type::Array) => Val::List(List::Nodes(items, schema)),
            (Value::Map(entries), Type::Any | Type::Object) => Val::Map(Map::Nodes(entries, schema)),
            // A value of the wrong type is the schema's to report.
            _ => return Err(Stop::Unknown),
        })
    }

    fn formatted(&mut self, text: &'a str, format: &str) -> Eval<'a> {
        let value = match format {
            "byte" => BASE64.decode(text).ok().map(|bytes| self.bytes(&bytes)).transpose()?,
            "date" => time::parse_date(text).map(Val::Timestamp),
            "date-time" => parse_date_time(text).map(Val::Timestamp),
            "duration" => time::parse_openapi_duration(text).map(Val::Duration),
            _ => return Ok(Val::Str(text)),
        };
        self.budget.read(text.len() * 4)?;
        value.ok_or(Stop::Failed("a value cannot be read in the format that its schema gives it"))
    }

    pub(super) fn item(&mut self, list: List<'a>, index: usize) -> Eval<'a> {
        self.budget.step(1)?;
        match list {
            List::Nodes(nodes, schema) => {
                self.typed(nodes.get(index).ok_or(BAD_INDEX)?, schema.and_then(|schema| schema.items.as_deref()))
            }
            List::Built(items, _) => *items.get(index).ok_or(BAD_INDEX)?,
        }
    }

    /// The key and the value at a place in a map.
    pub(super) fn entry(&mut self, map: Map<'a>, index: usize) -> (Val<'a>, Eval<'a>) {
        let (entry, schema) = match map {
            Map::Nodes(entries, schema) => (&entries[index], schema),
            Map::Verbatim(entries) => (&entries[index], None),
            Map::Built(pairs) => return (pairs[index].0, Ok(pairs[index].1)),
        };
        (Val::Str(entry.key), self.typed(&entry.value, schema.and_then(|schema| schema.child(entry.key))))
    }
}

/// Unlike `timestamp()`, a field may lack its zone, or be empty.
fn parse_date_time(text: &str) -> Option<Time> {
    let text = if text.is_empty() { "1970-01-01T00:00:00Z" } else { text };
    time::parse_rfc3339(text).or_else(|| time::parse_rfc3339(&format!("{text}Z")))
}

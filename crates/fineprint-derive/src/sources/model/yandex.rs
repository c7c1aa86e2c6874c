//! One service of Yandex Cloud, from the options in the protobuf descriptors that its Python package holds.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::{Error, files};
use prost::Message;

use super::{Creation, Model, Shape, Sort};
use crate::compiled;
use crate::fact::Test;
use crate::names::squash;

/// The packages whose API group has another name.
const GROUPS: [(&str, &str); 4] =
    [("apploadbalancer", "alb"), ("containerregistry", "container"), ("k8s", "kubernetes"), ("loadbalancer", "lb")];
/// The API counts sizes in bytes and Terraform in gigabytes, so a range that goes so high is in another unit.
const MAX_PLAIN_NUMBER: f64 = 1e6;
const REPEATED: i32 = 3;
const TEXT: i32 = 9;

#[derive(Message)]
struct File {
    #[prost(string, tag = "2")]
    package: String,
    #[prost(message, repeated, tag = "4")]
    messages: Vec<Type>,
}

#[derive(PartialEq, Message)]
struct Type {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(message, repeated, tag = "2")]
    fields: Vec<Field>,
    #[prost(message, repeated, tag = "3")]
    nested: Vec<Type>,
}

#[derive(PartialEq, Message)]
struct Field {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(int32, tag = "4")]
    label: i32,
    #[prost(int32, tag = "5")]
    r#type: i32,
    #[prost(string, tag = "6")]
    type_name: String,
    #[prost(message, required, tag = "8")]
    options: Options,
}

/// Those of `yandex/cloud/validation.proto`.
#[derive(PartialEq, Message)]
struct Options {
    #[prost(string, tag = "101502")]
    pattern: String,
    #[prost(string, tag = "101503")]
    value: String,
    #[prost(string, tag = "101504")]
    size: String,
    #[prost(string, tag = "101505")]
    length: String,
    #[prost(message, required, tag = "101510")]
    map_key: KeyOptions,
}

#[derive(PartialEq, Message)]
struct KeyOptions {
    #[prost(string, tag = "2")]
    pattern: String,
    #[prost(string, tag = "3")]
    length: String,
}

/// `path` is a service's module. The types that it names are in it and in the modules beside it.
pub(super) fn add(path: &Path, model: &mut Model) -> Result<(), Error> {
    let own = descriptor(path)?;
    let steps: Vec<_> = own.package.split('.').collect();
    let ["yandex", "cloud", service, engine @ .., _version] = &steps[..] else { return Ok(()) };
    let resource = path.with_file_name(path.file_name().unwrap_or_default().to_string_lossy().replace("_service", ""));
    let beside = resource.is_file().then(|| descriptor(&resource)).transpose()?;
    let mut types = BTreeMap::new();
    beside.iter().chain([&own]).for_each(|file| gather(&format!(".{}", file.package), &file.messages, &mut types));
    let names: Vec<_> = types.keys().collect();
    let mut shapes = vec![Shape::default(); types.len()];
    for (place, message) in types.values().enumerate() {
        let member = |field: &Field| (squash(&field.name), add_field(field, &names, &mut shapes));
        shapes[place].members = message.fields.iter().map(member).collect();
    }
    let shapes: Arc<[_]> = shapes.into();
    let group = GROUPS.iter().find(|(own, _)| own == service).map_or(*service, |(_, group)| group);
    for (body, name) in names.iter().enumerate() {
        if let Some(found) = compiled!(r"\.Create(\w+)Request$").captures(name) {
            let noun = squash(&(engine.concat() + &found[1]));
            model
                .service("Yandex Cloud", group)
                .insert(noun.clone(), Creation { noun, shapes: Arc::clone(&shapes), body });
        }
    }
    Ok(())
}

/// A module has it as one literal of bytes.
fn descriptor(path: &Path) -> Result<File, Error> {
    let text = files::read_text(path)?;
    let literal = compiled!(r"AddSerializedFile\(b'(.*)'\)").captures(&text).and_then(|found| found.get(1));
    let byte = |written: regex::Match<'_>| match written.as_str().as_bytes() {
        [b'\\', b'x', ..] => u8::from_str_radix(&written.as_str()[2..], 16).unwrap_or_default(),
        b"\\n" => b'\n',
        b"\\r" => b'\r',
        b"\\t" => b'\t',
        other => other[other.len() - 1],
    };
    let written = compiled!(r"\\x[0-9a-f]{2}|\\?.").find_iter(literal.map_or("", |it| it.as_str()));
    File::decode(&written.map(byte).collect::<Vec<_>>()[..]).map_err(|cause| Error::io(path, cause))
}

fn gather<'f>(scope: &str, messages: &'f [Type], all: &mut BTreeMap<String, &'f Type>) {
    for message in messages {
        let name = format!("{scope}.{}", message.name);
        gather(&name, &message.nested, all);
        all.insert(name, message);
    }
}

fn add_field(field: &Field, names: &[&String], shapes: &mut Vec<Shape>) -> usize {
    let Options { pattern, value, size, length, map_key } = &field.options;
    let mut add = |shape| {
        shapes.push(shape);
        shapes.len() - 1
    };
    if field.type_name.ends_with("Entry") {
        let entry = Some((add(text(&map_key.length, &map_key.pattern)), add(text(length, pattern))));
        return add(Shape { entry, ..bounded(size) });
    }
    let element = match names.binary_search(&&field.type_name) {
        Ok(place) => place,
        Err(_) if field.r#type == TEXT => add(text(length, pattern)),
        Err(_) => {
            let range = bounded(value);
            let is_plain = range.max.is_some_and(|max| max < MAX_PLAIN_NUMBER);
            add(if is_plain { Shape { sort: Sort::Number, ..range } } else { Shape::default() })
        }
    };
    if field.label == REPEATED { add(Shape { item: Some(element), ..bounded(size) }) } else { element }
}

fn text(length: &str, pattern: &str) -> Shape {
    let form = (!pattern.is_empty()).then(|| Test::pattern(format!("^(?:{pattern})$")));
    Shape { sort: Sort::Text, form, ..bounded(length) }
}

/// From `1-63`, `<=256` or `>=1`. Any other form gives no bound.
fn bounded(written: &str) -> Shape {
    let found = compiled!(r"^(?:(\d+)-(\d+)|<=(\d+)|>=(\d+))$").captures(written);
    let end = |groups: [usize; 2]| groups.iter().find_map(|group| found.as_ref()?.get(*group)?.as_str().parse().ok());
    Shape { min: end([1, 4]), max: end([2, 3]), ..Shape::default() }
}

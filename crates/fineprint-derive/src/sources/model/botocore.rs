//! One service of AWS, as botocore describes it.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::{Error, files};
use serde::Deserialize;

use super::{Creation, Model, Shape, Sort};
use crate::names::squash;

const VERBS: [&str; 6] = ["Create", "Put", "Register", "Add", "Associate", "Start"];

#[derive(Deserialize)]
struct Service {
    metadata: Metadata,
    operations: BTreeMap<String, Operation>,
    shapes: BTreeMap<String, WrittenShape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    service_id: String,
}

#[derive(Deserialize)]
struct Operation {
    input: Option<Reference>,
}

#[derive(Deserialize)]
struct Reference {
    shape: String,
}

#[derive(Deserialize)]
struct WrittenShape {
    #[serde(default)]
    members: BTreeMap<String, Reference>,
    r#type: String,
    member: Option<Reference>,
    key: Option<Reference>,
    value: Option<Reference>,
    #[serde(default, rename = "enum")]
    values: Vec<String>,
    min: Option<f64>,
    max: Option<f64>,
}

pub(super) fn add(path: &Path, model: &mut Model) -> Result<(), Error> {
    let mut bytes = files::read(path)?;
    if path.extension().is_some_and(|it| it == "gz") {
        let packed = std::mem::take(&mut bytes);
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).map_err(|cause| Error::io(path, cause))?;
    }
    let service: Service = serde_json::from_slice(&bytes).map_err(|cause| Error::io(path, cause))?;
    let names: Vec<_> = service.shapes.keys().collect();
    let place = |reference: &Reference| names.binary_search(&&reference.shape).ok();
    let shape = |it: &WrittenShape| Shape {
        members: it.members.iter().filter_map(|(name, member)| Some((squash(name), place(member)?))).collect(),
        item: it.member.as_ref().and_then(place),
        values: it.values.clone(),
        min: it.min,
        max: it.max,
        sort: match it.r#type.as_str() {
            "string" => Sort::Text,
            "integer" | "long" | "float" | "double" => Sort::Number,
            _ => Sort::Other,
        },
        // Many of its patterns are broken, or stricter than the service.
        form: None,
        entry: it.key.as_ref().and_then(place).zip(it.value.as_ref().and_then(place)),
    };
    let shapes: Arc<[_]> = service.shapes.values().map(shape).collect();
    let creation = |(name, operation): (&String, &Operation)| {
        let noun = squash(VERBS.iter().find_map(|verb| name.strip_prefix(verb))?);
        Some((squash(name), Creation { noun, shapes: Arc::clone(&shapes), body: place(operation.input.as_ref()?)? }))
    };
    // An API group is named after the one or the other.
    let folder = path.ancestors().nth(2).and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    for name in [&service.metadata.service_id, &*folder] {
        model.service("AWS", name).extend(service.operations.iter().filter_map(creation));
    }
    Ok(())
}

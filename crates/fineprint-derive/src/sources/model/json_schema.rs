//! The models that are written in JSON Schema: CloudFormation's as cfn-lint has them, and Google's discovery documents.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::{Error, files};
use serde_json::Value as Json;

use super::{Creation, Model, Shape, Sort};
use crate::fact::Test;
use crate::names::squash;

/// Google's services whose API group has another name.
const GROUPS: [(&str, &str); 6] = [
    ("artifactregistry", "artifact"),
    ("cloudfunctions", "cloudfunctions2"),
    ("cloudkms", "kms"),
    ("file", "filestore"),
    ("run", "cloudrun"),
    ("sqladmin", "sql"),
];

/// The types of one document. The named ones come first, in order.
struct Shapes<'d> {
    names: Vec<&'d str>,
    all: Vec<Shape>,
    /// The patterns of names are anchored, and the service holds to them.
    has_name_patterns: bool,
}

/// `path` is the list of one region's types, each with the name of its file.
pub(super) fn add_cloudformation(path: &Path, model: &mut Model) -> Result<(), Error> {
    for (name, file) in read(path)?.as_object().into_iter().flatten() {
        let (["AWS", service, noun], Some(file)) = (&name.split("::").collect::<Vec<_>>()[..], file.as_str()) else {
            continue;
        };
        let document = read(&path.with_file_name(format!("../resources/{file}.json")))?;
        let mut shapes = Shapes::new(&document["definitions"], false);
        let body = shapes.add(&document, false);
        model
            .service("AWS", service)
            .insert(squash(noun), Creation { noun: squash(noun), shapes: shapes.all.into(), body });
    }
    Ok(())
}

pub(super) fn add_discovery(path: &Path, model: &mut Model) -> Result<(), Error> {
    let document = read(path)?;
    let service = document["name"].as_str().unwrap_or_default();
    let mut shapes = Shapes::new(&document["schemas"], true);
    let (mut collections, mut bodies) = (vec![("", &document)], Vec::new());
    while let Some((noun, collection)) = collections.pop() {
        collections.extend(collection["resources"].as_object().into_iter().flatten().map(|(name, it)| (&**name, it)));
        let calls = ["create", "insert"].iter().map(|verb| &collection["methods"][verb]);
        for call in calls.filter(|call| call["request"].is_object()) {
            bodies.push((format!("{}{}", document["version"], call["id"]), noun, shapes.add(&call["request"], false)));
        }
    }
    let shapes: Arc<[_]> = shapes.all.into();
    for group in GROUPS.iter().filter(|(own, _)| *own == service).map(|(_, group)| *group).chain([service]) {
        let creation = |noun, body| Creation { noun: squash(noun), shapes: Arc::clone(&shapes), body };
        let creations = bodies.iter().map(|(id, noun, body)| (id.clone(), creation(noun, *body)));
        model.service("Google Cloud", group).extend(creations);
    }
    Ok(())
}

fn read(path: &Path) -> Result<Json, Error> {
    serde_json::from_slice(&files::read(path)?).map_err(|cause| Error::io(path, cause))
}

impl<'d> Shapes<'d> {
    fn new(named: &'d Json, has_name_patterns: bool) -> Self {
        let named: BTreeMap<_, _> = named.as_object().into_iter().flatten().map(|(name, it)| (&**name, it)).collect();
        let all = vec![Shape::default(); named.len()];
        let mut shapes = Self { names: named.keys().copied().collect(), all, has_name_patterns };
        for (place, written) in named.values().enumerate() {
            shapes.all[place] = shapes.shape(written, false);
        }
        shapes
    }

    fn add(&mut self, written: &Json, is_name: bool) -> usize {
        let named = written["$ref"].as_str().and_then(|it| self.names.binary_search(&it.rsplit('/').next()?).ok());
        named.unwrap_or_else(|| {
            let shape = self.shape(written, is_name);
            self.all.push(shape);
            self.all.len() - 1
        })
    }

    fn shape(&mut self, written: &Json, is_name: bool) -> Shape {
        let (sort, ends) = match written["type"].as_str() {
            Some("string") => (Sort::Text, ["minLength", "maxLength"]),
            Some("integer" | "number") => (Sort::Number, ["minimum", "maximum"]),
            _ => (Sort::Other, ["minItems", "maxItems"]),
        };
        let [min, max] = ends.map(|key| written[key].as_f64().or_else(|| written[key].as_str()?.parse().ok()));
        let form = match (written["format"].as_str(), written["pattern"].as_str()) {
            (Some("google-duration"), _) => {
                Some(Test::Pattern { pattern: r"^-?[0-9]*\.?[0-9]*s$".to_owned(), example: Some("3600s".to_owned()) })
            }
            (_, Some(pattern)) if is_name && self.has_name_patterns => Some(Test::pattern(format!("^(?:{pattern})$"))),
            _ => None,
        };
        let members = written["properties"].as_object().into_iter().flatten();
        Shape {
            members: members.map(|(name, member)| (squash(name), self.add(member, name == "name"))).collect(),
            item: written.get("items").map(|item| self.add(item, false)),
            values: written["enum"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|it| it.as_str().map(str::to_owned))
                .collect(),
            entry: None,
            sort,
            min,
            max,
            form,
        }
    }
}

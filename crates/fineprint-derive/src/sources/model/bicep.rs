//! One version of one namespace of Azure, as Bicep's types describe it.
//!
//! Too many of its types look alike for a limit to be taken from one.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::{Error, files};
use serde::Deserialize;

use super::{Creation, Model, Shape};
use crate::names::squash;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Type {
    name: String,
    /// Only a type of resource has one.
    body: Option<Reference>,
    #[serde(alias = "baseProperties")]
    properties: BTreeMap<String, Property>,
    item_type: Option<Reference>,
    /// A list for a union, and a map for an object of several forms.
    elements: serde_json::Value,
    value: Option<String>,
    #[serde(alias = "minValue")]
    min_length: Option<f64>,
    #[serde(alias = "maxValue")]
    max_length: Option<f64>,
}

#[derive(Deserialize)]
struct Property {
    r#type: Reference,
}

#[derive(Deserialize)]
struct Reference {
    #[serde(rename = "$ref")]
    pointer: String,
}

pub(super) fn add(path: &Path, model: &mut Model) -> Result<(), Error> {
    let types: Vec<Type> = serde_json::from_slice(&files::read(path)?).map_err(|cause| Error::io(path, cause))?;
    let place = |it: &Reference| it.pointer.strip_prefix("#/")?.parse().ok().filter(|at: &usize| *at < types.len());
    let shape = |it: &Type| {
        let choices = Vec::<Reference>::deserialize(&it.elements).unwrap_or_default();
        Shape {
            members: it.properties.iter().filter_map(|(name, it)| Some((squash(name), place(&it.r#type)?))).collect(),
            item: it.item_type.as_ref().and_then(place),
            values: choices.iter().filter_map(|choice| types[place(choice)?].value.clone()).collect(),
            min: it.min_length,
            max: it.max_length,
            ..Shape::default()
        }
    };
    let shapes: Arc<[_]> = types.iter().map(shape).collect();
    for (name, body) in types.iter().filter_map(|it| Some((it.name.split('@').next()?, place(it.body.as_ref()?)?))) {
        let (namespace, noun) = (name.split('/').next().unwrap_or(name), name.rsplit('/').next().unwrap_or(name));
        let service = model.service("Azure", namespace.rsplit('.').next().unwrap_or(namespace));
        service.insert(squash(name), Creation { noun: squash(noun), shapes: Arc::clone(&shapes), body });
    }
    Ok(())
}

//! The clouds' published API models: the limits that they state, and where they take more than Terraform does.

mod bicep;
mod botocore;
mod json_schema;
mod limits;
mod yandex;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::Error;

pub(crate) use self::limits::{Subject, add_limits};
use crate::compiled;
use crate::fact::{Constraint, Fact, Test};
use crate::names::squash;
use crate::sources::Surface;

#[derive(Default)]
pub(crate) struct Model {
    /// As a finding names it.
    pub cloud: &'static str,
    /// Of the package that it came in.
    release: String,
    /// What each service creates, by the names of both, squashed.
    services: BTreeMap<String, BTreeMap<String, Creation>>,
}

/// A call that creates something, or a type of resource.
#[derive(Clone)]
struct Creation {
    /// What it creates, squashed.
    noun: String,
    shapes: Arc<[Shape]>,
    body: usize,
}

/// A type. Others are named by their place among those of its file.
#[derive(Clone, Default)]
struct Shape {
    sort: Sort,
    members: Vec<(String, usize)>,
    item: Option<usize>,
    values: Vec<String>,
    /// Of a number, or of the size of a text, a list or a map.
    min: Option<f64>,
    max: Option<f64>,
    /// One that the cloud is known to hold to.
    form: Option<Test>,
    /// The types of a map's keys and values.
    entry: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sort {
    Text,
    Number,
    /// Also any type whose limits are not to become rules.
    #[default]
    Other,
}

/// What the cloud takes for one kind.
pub(crate) struct Body<'m> {
    creation: &'m Creation,
    release: &'m str,
    /// Its service and its name leave no doubt that it is the kind's.
    is_sure: bool,
}

impl Model {
    /// Reads the models at any depth. A later version of an API replaces an earlier one.
    pub(crate) fn read(root: &Path) -> Result<Self, Error> {
        let release = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut model = Self { release, ..Self::default() };
        for entry in ignore::WalkBuilder::new(root).standard_filters(false).sort_by_file_path(Path::cmp).build() {
            let path = entry.map_err(|cause| Error::io(root, cause))?.into_path();
            let is_preview = path.parent().is_some_and(|version| version.to_string_lossy().ends_with("preview"));
            let is_in = |folder| path.parent().is_some_and(|it| it.ends_with(folder));
            match path.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
                "service-2.json" | "service-2.json.gz" => botocore::add(&path, &mut model)?,
                "types.json" if !is_preview => bicep::add(&path, &mut model)?,
                "us-east-1.json" if is_in("schemas/providers") => json_schema::add_cloudformation(&path, &mut model)?,
                name if is_in("discovery_cache/documents") && compiled!(r"\.v\d+\.json$").is_match(name) => {
                    json_schema::add_discovery(&path, &mut model)?;
                }
                name if name.ends_with("_service_pb2.py") => yandex::add(&path, &mut model)?,
                name if let Some(wheel) = name.strip_suffix(".dist-info") => {
                    model.release = wheel.replace('-', " ").replace('_', "-");
                }
                _ => {}
            }
        }
        if model.services.is_empty() {
            let help = "give Bicep's `generated`, or an unpacked wheel of botocore, cfn-lint, google-api-python-client or yandexcloud";
            return Err(Error::io(root, "it holds no API model").help(help));
        }
        Ok(model)
    }

    fn service(&mut self, cloud: &'static str, name: &str) -> &mut BTreeMap<String, Creation> {
        self.cloud = cloud;
        self.services.entry(squash(name)).or_default()
    }

    /// That of the creation whose noun is most like the surface's, and whose members are most like its fields.
    pub(crate) fn body(&self, surface: &Surface<'_>) -> Option<Body<'_>> {
        let (family, name) = (surface.service, squash(surface.noun));
        let fields: Vec<_> = surface.fields.keys().filter(|path| !path.contains('.')).collect();
        let all = self.services.iter().flat_map(|(service, all)| all.values().map(move |it| (service == family, it)));
        let scored = all.filter_map(|(is_own, creation)| {
            let noun = &creation.noun;
            let likeness = match () {
                () if is_named(noun, &name) => 3,
                () if [noun.as_str(), noun.trim_end_matches('s')].iter().any(|it| name.ends_with(it)) => 2,
                () => usize::from(noun.trim_end_matches('s').ends_with(&name) || noun.starts_with(&name)),
            };
            let has = |field: &&&&str| creation.member(creation.body, field).is_some();
            let shared = (is_own || likeness > 0).then(|| fields.iter().filter(has).count())?;
            // An API group is not always named after its service, so another's creation counts if it fits well.
            let fits = if is_own {
                likeness > 0 || shared * 2 > fields.len().max(4)
            } else {
                shared >= 3 && shared * 3 > fields.len()
            };
            let is_sure = is_own && (likeness == 3 || (likeness == 2 && shared * 2 > fields.len()));
            let body = Body { creation, release: &self.release, is_sure };
            fits.then_some((shared + 2 * likeness + 2 * usize::from(is_own), body))
        });
        scored.max_by_key(|(score, _)| *score).map(|(_, body)| body)
    }
}

impl Creation {
    /// A model often wraps what Terraform lays flat.
    fn member(&self, shape: usize, field: &str) -> Option<usize> {
        let mut wrappers = self.element(shape).members.iter();
        self.own_member(shape, field).or_else(|| wrappers.find_map(|(_, wrapper)| self.own_member(*wrapper, field)))
    }

    fn own_member(&self, shape: usize, field: &str) -> Option<usize> {
        let members = &self.element(shape).members;
        let prefixed = |name: &str| name.strip_prefix(&self.noun).is_some_and(|rest| is_named(rest, field));
        let found = members.iter().find(|it| is_named(&it.0, field));
        found.or_else(|| members.iter().find(|it| prefixed(&it.0))).map(|it| it.1)
    }

    fn element(&self, shape: usize) -> &Shape {
        &self.shapes[self.shapes[shape].item.unwrap_or(shape)]
    }
}

impl Body<'_> {
    /// Only a limit that the model states counts. `is_name` for the argument that the external name fills.
    pub(crate) fn is_wider(&self, fact: &Fact, is_name: bool) -> bool {
        let creation = self.creation;
        let by_path = fact.path.split('.').try_fold(creation.body, |shape, field| creation.member(shape, field));
        let Some(found) = by_path.or_else(|| creation.member(creation.body, "name").filter(|_| is_name)) else {
            return false;
        };
        let exceeds = |shape: &Shape, min: Option<f64>, max: Option<f64>| {
            shape.min.zip(min).is_some_and(|(theirs, ours)| theirs < ours)
                || shape.max.zip(max).is_some_and(|(theirs, ours)| theirs > ours)
        };
        // Empty text and an empty list are no values.
        let exceeds_size = |shape, size: &fineprint_schema::Size| {
            exceeds(shape, size.min.filter(|min| *min > 1).map(|it| it as f64), size.max.map(|it| it as f64))
        };
        let (list, element) = (&creation.shapes[found], creation.element(found));
        match &fact.constraint {
            Constraint::Items(size) => list.item.is_some() && exceeds_size(list, size),
            Constraint::Value(Test::Range { min, max }) => exceeds(element, *min, *max),
            Constraint::Value(Test::Length(size)) => exceeds_size(element, size),
            // Any other value that the list lacks is doubted anyway.
            Constraint::Value(test @ Test::Allowed { values, .. }) => element.values.iter().any(|theirs| {
                let is_respelt = values.iter().filter_map(|it| it.as_str()).any(|ours| squash(ours) == squash(theirs));
                is_respelt && !test.admits(&theirs.as_str().into())
            }),
            _ => false,
        }
    }
}

/// Whether `name` is `field` or its plural.
fn is_named(name: &str, field: &str) -> bool {
    name.strip_prefix(field).is_some_and(|rest| matches!(rest, "" | "s" | "es" | "list"))
        || name.strip_suffix("ies").is_some_and(|stem| field.strip_suffix('y') == Some(stem))
}

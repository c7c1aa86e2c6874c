//! The clouds' published API models, as far as they show that a cloud takes more than Terraform does.

mod bicep;
mod botocore;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fineprint_store::Error;

use crate::fact::{Constraint, Fact, Test};
use crate::names::squash;
use crate::sources::Surface;

/// What each service creates, by the names of both, squashed.
#[derive(Default)]
pub(crate) struct Model(BTreeMap<String, BTreeMap<String, Creation>>);

/// A call that creates something, or a type of resource.
#[derive(Clone)]
struct Creation {
    /// What it creates, squashed.
    noun: String,
    shapes: Arc<[Shape]>,
    body: usize,
}

/// A type. Others are named by their place among those of its file.
#[derive(Default)]
struct Shape {
    members: Vec<(String, usize)>,
    item: Option<usize>,
    values: Vec<String>,
    /// Of a number, of a text's length or of a list's.
    min: Option<f64>,
    max: Option<f64>,
}

/// What the cloud takes for one kind.
pub(crate) struct Body<'m>(&'m Creation);

impl Model {
    /// Reads botocore's `service-2.json` files and Bicep's `types.json`, at any depth. A later version of an API
    /// replaces an earlier one.
    pub(crate) fn read(root: &Path) -> Result<Self, Error> {
        let mut model = Self::default();
        for entry in ignore::WalkBuilder::new(root).standard_filters(false).sort_by_file_path(Path::cmp).build() {
            let path = entry.map_err(|cause| Error::io(root, cause))?.into_path();
            let is_preview = path.parent().is_some_and(|version| version.to_string_lossy().ends_with("preview"));
            match path.file_name().and_then(|name| name.to_str()) {
                Some("service-2.json" | "service-2.json.gz") => botocore::add(&path, &mut model)?,
                Some("types.json") if !is_preview => bicep::add(&path, &mut model)?,
                _ => {}
            }
        }
        if model.0.is_empty() {
            return Err(Error::io(root, "it holds no API model").help("give botocore's `data`, or Bicep's `generated`"));
        }
        Ok(model)
    }

    /// That of the creation whose noun is most like the surface's, and whose members are most like its fields.
    pub(crate) fn body(&self, surface: &Surface<'_>) -> Option<Body<'_>> {
        let (family, name) = (surface.service, squash(surface.noun));
        let fields: Vec<_> = surface.fields.keys().filter(|path| !path.contains('.')).collect();
        let all = self.0.iter().flat_map(|(service, all)| all.values().map(move |it| (service == family, it)));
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
            fits.then_some((shared + 2 * likeness + 2 * usize::from(is_own), creation))
        });
        scored.max_by_key(|(score, _)| *score).map(|(_, creation)| Body(creation))
    }
}

impl Creation {
    /// A model often wraps what Terraform lays flat.
    fn member(&self, shape: usize, field: &str) -> Option<usize> {
        let own = |shape: usize| {
            let members = &self.element(shape).members;
            let prefixed = |name: &str| name.strip_prefix(&self.noun).is_some_and(|rest| is_named(rest, field));
            members.iter().find(|it| is_named(&it.0, field)).or_else(|| members.iter().find(|it| prefixed(&it.0)))
        };
        own(shape).or_else(|| self.element(shape).members.iter().find_map(|(_, wrapper)| own(*wrapper))).map(|it| it.1)
    }

    fn element(&self, shape: usize) -> &Shape {
        &self.shapes[self.shapes[shape].item.unwrap_or(shape)]
    }
}

impl Body<'_> {
    /// Only a limit that the model states counts. `is_name` for the argument that the external name fills.
    pub(crate) fn is_wider(&self, fact: &Fact, is_name: bool) -> bool {
        let Self(creation) = self;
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

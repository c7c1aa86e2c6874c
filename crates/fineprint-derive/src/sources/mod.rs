//! The facts of a Terraform resource, in its own names. Nothing here knows a CRD.

pub(crate) mod code;
pub(crate) mod doubts;
mod immutability;
pub(crate) mod listed;
pub(crate) mod model;
pub(crate) mod plugin;
mod probe;
mod reconcile;
pub(crate) mod resource;
pub(crate) mod terraform;

use std::collections::BTreeMap;

use fineprint_core::pack::spec::{Client, Evidence};
use fineprint_store::{Cache, Error};

use self::code::{Checkout, Declarations};
use self::doubts::Witnesses;
use self::model::{Model, Subject};
use self::plugin::{Failure, Validator};
use self::probe::{Answers, Probed, probe};
use self::resource::{Element, Field, ROOT, Resource};
use self::terraform::Nesting;
use crate::fact::{Constraint, Fact};
use crate::names;

#[derive(Clone, Copy, Default)]
pub(crate) struct Sources<'s> {
    pub release: &'s str,
    pub checkouts: &'s [Checkout],
    pub models: &'s [Model],
    /// For the resources that no checkout names one for.
    pub client: Option<Client>,
    pub answers: Option<&'s Cache>,
}

/// The part of a resource that its wrapper lets people set. The rest is not worth a question.
#[derive(Default)]
pub(crate) struct Surface<'s> {
    pub service: &'s str,
    pub noun: &'s str,
    /// It has every input, listed or not.
    pub is_whole: bool,
    /// Each path with its description, or `None` where the value comes from a Secret.
    pub fields: BTreeMap<&'s str, Option<&'s str>>,
}

/// The argument that the external name fills.
pub(crate) struct Identifier {
    pub path: String,
    /// The provider's source says so. Otherwise it is only the one argument that the wrapper leaves out.
    pub stated: bool,
}

/// All that is known of one resource.
#[derive(Default)]
pub(crate) struct Facts {
    pub all: Vec<Fact>,
    pub client: Option<Client>,
    pub identifier: Option<Identifier>,
    /// The paths with something that no fact stands for, each with the reason.
    pub gaps: Vec<(String, String)>,
}

impl Sources<'_> {
    /// Where nothing is known of a resource but what its descriptions say.
    pub(crate) fn only(&self, described: Vec<Fact>) -> Facts {
        Facts { all: reconcile::without_repeats(described), client: self.client, ..Facts::default() }
    }

    /// What is `described` counts where no better source speaks.
    pub(crate) fn facts(
        &self,
        resource: &Resource,
        surface: &Surface<'_>,
        described: Vec<Fact>,
        validator: Option<&mut (dyn Validator + '_)>,
    ) -> Result<Facts, Error> {
        let identifier = self.identifier(resource, surface);
        let name_path = identifier.as_ref().map(|it| it.path.as_str());
        let releases: Vec<_> = self.checkouts.iter().filter_map(|checkout| checkout.declarations(resource)).collect();
        let Probed { facts, validated, mut gaps } = match validator {
            Some(validator) => self.ask(resource, surface, name_path, validator)?,
            None => releases.first().map(|declared| declared_checks(resource, declared, name_path)).unwrap_or_default(),
        };
        let changes = immutability::changes(resource, &releases, self.checkouts);
        if changes.is_empty() && self.checkouts.iter().any(Checkout::is_of_terraform) {
            gaps.push((String::new(), "the source does not show which of its fields can change".to_owned()));
        }
        let described = described.into_iter().filter(|fact| reconcile::is_open(fact, &validated, &changes)).collect();
        let all = [resource.facts(), facts, immutability::facts(resource, name_path, &changes), described];
        let mut all = reconcile::without_repeats(all.concat());
        let client = self.checkouts.iter().find_map(|checkout| checkout.client(&resource.name)).or(self.client);
        let bodies: Vec<_> = self.models.iter().filter_map(|model| model.body(surface)).collect();
        Witnesses { resource, client, releases: &releases, bodies: &bodies, identifier: name_path }.doubt(&mut all);
        model::add_limits(
            &mut all,
            &bodies,
            Subject { resource, surface, identifier: name_path, validated: &validated },
        );
        Ok(Facts { all, client, identifier, gaps })
    }

    /// A provider that fails costs this resource what its binary would have told, and the run goes on.
    fn ask(
        &self,
        resource: &Resource,
        surface: &Surface<'_>,
        identifier: Option<&str>,
        validator: &mut dyn Validator,
    ) -> Result<Probed, Error> {
        let key = format!("{} {}", self.release, resource.name);
        let kept = self.answers.and_then(|answers| serde_json::from_slice(&answers.get(&key)?).ok());
        let mut answers: Answers = kept.unwrap_or_default();
        let probed = probe(resource, surface, identifier.and_then(|path| resource.find(path)), validator, &mut answers);
        if let Some(folder) = self.answers {
            let bytes = serde_json::to_vec(&answers).expect("the keys are text");
            folder.put(&key, &bytes).map_err(|cause| Error::new("the answers cannot be kept", cause))?;
        }
        if validator.is_interrupted() {
            return Err(Error::new("the derivation", Failure::Interrupted));
        }
        Ok(probed.unwrap_or_else(|it| Probed { gaps: vec![(String::new(), it.to_string())], ..Probed::default() }))
    }

    fn identifier(&self, resource: &Resource, surface: &Surface<'_>) -> Option<Identifier> {
        let is_left_out = |field: &&Field| {
            (field.element, field.nesting) == (Element::Text, Nesting::One)
                && field.input
                && !surface.fields.contains_key(&*field.path)
        };
        let left_out: Vec<_> =
            resource.fields[ROOT].children.iter().map(|&id| &resource.fields[id]).filter(is_left_out).collect();
        if let Some(name) = self.checkouts.iter().find_map(|checkout| checkout.identifier(&resource.name)) {
            let path = names::squash(name);
            return left_out.iter().any(|field| field.path == path).then_some(Identifier { path, stated: true });
        }
        match left_out.into_iter().filter(|field| field.required || field.name == "name").collect::<Vec<_>>()[..] {
            [only] => Some(Identifier { path: only.path.clone(), stated: false }),
            _ => None,
        }
    }
}

/// What the source shows of the checks that a binary would have been asked for.
fn declared_checks(resource: &Resource, declared: &Declarations, identifier: Option<&str>) -> Probed {
    let mut probed = Probed::default();
    let is_settable = |path: &str| resource.field(path).is_some_and(|it| it.exposed) || identifier == Some(path);
    for (path, declaration) in declared.iter().filter(|(path, _)| is_settable(path)) {
        for constraint in &declaration.checks.constraints {
            let place = if let Constraint::Group(..) = constraint { names::holder(path) } else { path };
            probed.facts.push(Fact::new(place, constraint.clone(), Evidence::Validator));
            probed.validated.extend(matches!(constraint, Constraint::Value(_)).then(|| path.clone()));
        }
        let unread = declaration.checks.unread.iter();
        probed.gaps.extend(unread.map(|name| (path.clone(), format!("no rule for its validator `{name}`"))));
    }
    probed
}

impl Surface<'_> {
    fn description(&self, path: &str) -> Option<&str> {
        *self.fields.get(path)?
    }
}

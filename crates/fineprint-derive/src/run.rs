//! A whole derivation: from the inputs, kind by kind, to the packs.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use fineprint_core::pack::spec::Client;
use fineprint_schema::{Detail, definitions, formats};
use fineprint_store::{Cache, Error, for_each_pack_document};

use crate::doubts::Witnesses;
use crate::express::{Identifier, Wording};
use crate::kind::{self, Kind};
use crate::matching::Matcher;
use crate::model::Model;
use crate::plugin::{self, Failure, Plugin, Validator};
use crate::probe::{Answers, Probed, probe};
use crate::resource::{Element, Field, ROOT, Resource};
use crate::source::Checkout;
use crate::terraform::{Nesting, Provider};
use crate::{immutability, names, prose, reconcile, write};

/// The slowest call takes under a second on an idle machine, and a start about ten.
const PATIENCE: Duration = Duration::from_secs(120);
const HEADING: &str = "# Written by `fineprint rules derive`. Do not edit.\n";

/// What to derive from. With only CRDs, their descriptions are all there is.
#[derive(Default)]
pub struct Inputs {
    /// Files and folders.
    pub crds: Vec<PathBuf>,
    /// The provider's schema as JSON. A binary has its own.
    pub schema: Option<PathBuf>,
    pub binary: Option<PathBuf>,
    /// Folders of Go source.
    pub checkouts: Vec<PathBuf>,
    /// Folders of the cloud's API models.
    pub models: Vec<PathBuf>,
    /// For the kinds that no checkout names a client for.
    pub client: Option<Client>,
    /// The provider's name and version as findings give them, where the inputs do not show them.
    pub release: Option<String>,
    /// A folder that keeps the binary's answers between runs.
    pub answers: Option<PathBuf>,
    /// How long the binary may take over a call, if not two minutes.
    pub patience: Option<Duration>,
}

#[derive(Default)]
pub struct Derived {
    /// The packs of each API group as YAML, by the name of a file for them.
    pub files: BTreeMap<String, String>,
    pub kinds: usize,
    pub rules: usize,
    pub gaps: Vec<Gap>,
}

/// Something that could not be matched or expressed.
pub struct Gap {
    /// With its group.
    pub kind: String,
    pub field: Option<String>,
    pub cause: String,
}

/// `progress` is told how many of how many kinds are done.
pub fn derive(inputs: &Inputs, progress: &dyn Fn(usize, usize)) -> Result<Derived, Error> {
    if let Some(binary) = inputs.binary.as_ref().filter(|binary| !binary.is_file()) {
        return Err(Error::io(binary, "it is no file"));
    }
    let release = inputs.release.clone().or_else(|| plugin::release_of(inputs.binary.as_ref()?));
    let release = release.filter(|release| !release.trim().is_empty()).ok_or_else(|| {
        Error::new("`--release`", "it is needed, since no binary's file name gives the provider's version")
            .help("findings name their source, so add `--release 'terraform-provider-example 1.2.3'`")
    })?;
    let kinds = read_kinds(&inputs.crds)?;
    let checkouts = inputs.checkouts.iter().map(|root| Checkout::read(root)).collect::<Result<Vec<_>, _>>()?;
    let models = inputs.models.iter().map(|root| Model::read(root)).collect::<Result<Vec<_>, _>>()?;
    let (mut plugin, provider) = match (&inputs.binary, &inputs.schema) {
        (Some(binary), _) => Plugin::open(binary, inputs.patience.unwrap_or(PATIENCE))
            .map(|(plugin, provider)| (Some(plugin), Some(provider)))?,
        (None, schema) => (None, schema.as_deref().map(Provider::read).transpose()?),
    };
    let answers = inputs.answers.clone().map(Cache::at);
    let run = Run {
        release: &release,
        provider: provider.as_ref(),
        checkouts: &checkouts,
        models: &models,
        client: inputs.client,
        answers: answers.as_ref(),
    };
    run.all(&kinds, plugin.as_mut().map(|plugin| plugin as _), progress)
}

fn read_kinds(paths: &[PathBuf]) -> Result<Vec<Kind>, Error> {
    let mut kinds = BTreeMap::new();
    for path in paths {
        for_each_pack_document(path, |document, _| {
            kind::gather(definitions(document, Detail::Described)?, &mut kinds);
            Ok(())
        })?;
    }
    // A group becomes the name of a file.
    if let Some((group, _)) = kinds.keys().find(|(group, _)| !group.split('.').all(formats::is_dns_label)) {
        return Err(Error::new("the CRDs", format!("`{group}` is no API group")));
    }
    if kinds.is_empty() {
        return Err(
            Error::new("the CRDs", "none has `spec.forProvider`").help("give the CRDs of a Crossplane provider")
        );
    }
    Ok(kinds.into_values().collect())
}

#[derive(Default)]
pub(crate) struct Run<'a> {
    pub release: &'a str,
    pub provider: Option<&'a Provider>,
    pub checkouts: &'a [Checkout],
    pub models: &'a [Model],
    pub client: Option<Client>,
    pub answers: Option<&'a Cache>,
}

impl Run<'_> {
    pub(crate) fn all(
        &self,
        kinds: &[Kind],
        mut validator: Option<&mut dyn Validator>,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Derived, Error> {
        let mut derived = Derived::default();
        let matcher = self.provider.map(|provider| Matcher::new(provider, kinds));
        let types: Vec<_> = kinds.iter().map(|kind| matcher.as_ref()?.type_of(kind)).collect();
        // Such packs would be all but empty, and would still replace the built-in ones.
        if matcher.is_some() && types.iter().flatten().count() * 2 < kinds.len() {
            return Err(Error::new("the CRDs", "most of them match none of the provider's resource types")
                .help("give the Terraform provider that they were generated from"));
        }
        for (done, (kind, name)) in kinds.iter().zip(types).enumerate() {
            progress(done, kinds.len());
            let resource =
                self.provider.zip(name).map(|(provider, name)| Resource::new(name, &provider.types[name], kind));
            let identifier = resource.as_ref().and_then(|resource| self.identifier(resource, kind));
            let probed = match (&resource, validator.as_deref_mut()) {
                (Some(resource), Some(validator)) => self.ask(resource, kind, identifier.as_ref(), validator)?,
                (None, _) if matcher.is_some() => whole_gap("no resource type matches it".to_owned()),
                _ => Probed::default(),
            };
            self.add(kind, resource.as_ref(), identifier.as_ref(), probed, &mut derived);
        }
        Ok(derived)
    }

    fn add(
        &self,
        kind: &Kind,
        resource: Option<&Resource>,
        identifier: Option<&Identifier>,
        mut probed: Probed,
        to: &mut Derived,
    ) {
        let releases: Vec<_> = self.checkouts.iter().filter_map(|checkout| checkout.declarations(resource?)).collect();
        let changes = resource.map(|it| immutability::changes(it, &releases, self.checkouts)).unwrap_or_default();
        let client = self.checkouts.iter().find_map(|checkout| checkout.client(&resource?.name)).or(self.client);
        let name_path = identifier.map(|it| it.path.as_str());
        if resource.is_some() && changes.is_empty() && self.checkouts.iter().any(Checkout::is_of_terraform) {
            probed.gaps.push((String::new(), "the source does not show which of its fields can change".to_owned()));
        }
        let mut facts = resource.map(Resource::facts).unwrap_or_default();
        facts.extend(probed.facts);
        facts.extend(resource.iter().flat_map(|resource| immutability::facts(resource, name_path, &changes)));
        facts.extend(
            prose::facts(kind).into_iter().filter(|fact| reconcile::is_open(fact, &probed.validated, &changes)),
        );
        let mut facts = reconcile::without_repeats(facts);
        if let Some(resource) = resource {
            let bodies: Vec<_> = self.models.iter().filter_map(|model| model.body(kind)).collect();
            Witnesses { resource, client, releases: &releases, bodies: &bodies, identifier: name_path }
                .doubt(&mut facts);
        }
        let wording = Wording { kind, resource, identifier, client, facts: &facts };
        let rules = wording.rules();
        (to.kinds, to.rules) = (to.kinds + 1, to.rules + rules.len());
        let file = to.files.entry(format!("{}.yaml", kind.family)).or_insert_with(|| HEADING.to_owned());
        file.push_str(&write::pack(&wording, self.release, rules));
        to.gaps.extend(probed.gaps.into_iter().map(|(path, cause)| Gap {
            kind: format!("{}.{}", kind.name, kind.family),
            field: kind.fields.get(&path).map(|field| field.spelling.clone()).or((!path.is_empty()).then_some(path)),
            cause,
        }));
    }

    /// A provider that fails costs this kind what its binary would have told, and the run goes on.
    fn ask(
        &self,
        resource: &Resource,
        kind: &Kind,
        identifier: Option<&Identifier>,
        validator: &mut dyn Validator,
    ) -> Result<Probed, Error> {
        let key = format!("{} {}", self.release, resource.name);
        let kept = self.answers.and_then(|answers| serde_json::from_slice(&answers.get(&key)?).ok());
        let mut answers: Answers = kept.unwrap_or_default();
        let probed = probe(resource, kind, identifier.and_then(|it| resource.find(&it.path)), validator, &mut answers);
        if let Some(folder) = self.answers {
            let bytes = serde_json::to_vec(&answers).expect("the keys are text");
            folder.put(&key, &bytes).map_err(|cause| Error::new("the answers cannot be kept", cause))?;
        }
        if validator.is_interrupted() {
            return Err(Error::new("the derivation", Failure::Interrupted));
        }
        Ok(probed.unwrap_or_else(|failure| whole_gap(failure.to_string())))
    }

    fn identifier(&self, resource: &Resource, kind: &Kind) -> Option<Identifier> {
        let is_left_out = |field: &&Field| {
            (field.element, field.nesting) == (Element::Text, Nesting::One)
                && field.input
                && !kind.fields.contains_key(&field.path)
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

fn whole_gap(cause: String) -> Probed {
    Probed { gaps: vec![(String::new(), cause)], ..Probed::default() }
}

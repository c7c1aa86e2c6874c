//! A whole derivation: from the inputs, kind by kind, to the packs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fineprint_core::pack::spec::Client;
use fineprint_schema::text::package_types;
use fineprint_schema::{Definition, Detail, definitions, formats};
use fineprint_store::{Cache, Error, files, for_each_pack_document};

use crate::bind::express::Wording;
use crate::bind::kind::{self, Kind};
use crate::bind::matching::terraform_types;
use crate::bind::{prose, pulumi, write};
use crate::sources::code::Checkout;
use crate::sources::model::Model;
use crate::sources::plugin::{self, Plugin, Validator};
use crate::sources::resource::Resource;
use crate::sources::terraform::Provider;
use crate::sources::{Facts, Sources};

/// The slowest call takes under a second on an idle machine, and a start about ten.
const PATIENCE: Duration = Duration::from_secs(120);
const UNMATCHED: &str = "no resource type matches it";
const HEADING: &str = "# Written by `fineprint rules derive`. Do not edit.\n";

/// What to derive from. With only CRDs, their descriptions are all there is.
#[derive(Default)]
pub struct Inputs {
    /// Files and folders.
    pub crds: Vec<PathBuf>,
    /// In their place, the `schema.json` of a Pulumi package that bridges the provider.
    pub pulumi: Option<PathBuf>,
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
    let types = inputs.pulumi.as_deref().map(read_types).transpose()?;
    let kinds = if types.is_some() { Vec::new() } else { read_kinds(&inputs.crds)? };
    let checkouts = inputs.checkouts.iter().map(|root| Checkout::read(root)).collect::<Result<Vec<_>, _>>()?;
    let models = inputs.models.iter().map(|root| Model::read(root)).collect::<Result<Vec<_>, _>>()?;
    let (mut plugin, provider) = match (&inputs.binary, &inputs.schema) {
        (Some(binary), _) => Plugin::open(binary, inputs.patience.unwrap_or(PATIENCE))
            .map(|(plugin, provider)| (Some(plugin), Some(provider)))?,
        (None, Some(schema)) => (None, Some(Provider::read(schema)?)),
        (None, None) => (None, checkouts.iter().find(|it| it.is_of_terraform()).map(Checkout::provider)),
    };
    let answers = inputs.answers.clone().map(Cache::at);
    let sources = Sources {
        release: &release,
        checkouts: &checkouts,
        models: &models,
        client: inputs.client,
        answers: answers.as_ref(),
    };
    let validator = plugin.as_mut().map(|plugin| plugin as _);
    match (types, &provider) {
        (None, _) => derive_kinds(&kinds, provider.as_ref(), sources, validator, progress),
        // The bridge has Terraform validate each resource.
        (Some(types), Some(provider)) => {
            derive_types(&types, provider, Sources { client: Some(Client::Cli), ..sources }, validator, progress)
        }
        (Some(_), None) => Err(Error::new("`--pulumi`", "it needs `--provider` or `--schema`")),
    }
}

fn read_types(path: &Path) -> Result<Vec<(String, Definition)>, Error> {
    let text = files::read_text(path)?;
    let types = package_types(&text, Detail::Described).ok_or_else(|| Error::io(path, "it is no Pulumi schema"))?;
    types.map_err(|fault| Error::in_text(&path.display().to_string(), &text, &fault))
}

fn derive_types(
    types: &[(String, Definition)],
    provider: &Provider,
    sources: Sources<'_>,
    mut validator: Option<&mut dyn Validator>,
    progress: &dyn Fn(usize, usize),
) -> Result<Derived, Error> {
    let ((bound, unbound), mut derived) = (pulumi::bind(types, provider), Derived::default());
    if unbound.len() * 2 > types.len() {
        return Err(Error::new("the Pulumi package", "most of its types match none of the provider's")
            .help("give the Terraform provider that it bridges"));
    }
    derived.gaps.extend(unbound.into_iter().map(|kind| Gap { kind, field: None, cause: UNMATCHED.to_owned() }));
    for (done, pulumi::Bound { kind, terraform_type, guesses }) in bound.iter().enumerate() {
        progress(done, bound.len());
        let surface = kind.surface();
        let resource = Resource::new(terraform_type, &provider.types[*terraform_type], &surface);
        let mut facts = sources.facts(&resource, &surface, Vec::new(), validator.as_deref_mut())?;
        facts.gaps.extend_from_slice(guesses);
        derived.add(kind, Some(&resource), Facts { identifier: None, ..facts }, sources);
    }
    Ok(derived)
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

pub(crate) fn derive_kinds(
    kinds: &[Kind],
    provider: Option<&Provider>,
    sources: Sources<'_>,
    mut validator: Option<&mut dyn Validator>,
    progress: &dyn Fn(usize, usize),
) -> Result<Derived, Error> {
    let mut derived = Derived::default();
    let types = provider.map_or_else(|| vec![None; kinds.len()], |it| terraform_types(kinds, it, sources.checkouts));
    // Such packs would be all but empty, and would still replace the built-in ones.
    if provider.is_some() && types.iter().flatten().count() * 2 < kinds.len() {
        return Err(Error::new("the CRDs", "most of them match none of the provider's resource types")
            .help("give the Terraform provider that they were generated from"));
    }
    for (done, (kind, name)) in kinds.iter().zip(types).enumerate() {
        progress(done, kinds.len());
        let (surface, described) = (kind.surface(), prose::facts(kind));
        let resource = provider.zip(name).map(|(provider, name)| Resource::new(name, &provider.types[name], &surface));
        let facts = match &resource {
            Some(resource) => sources.facts(resource, &surface, described, validator.as_deref_mut())?,
            None => {
                let gap = provider.map(|_| (String::new(), UNMATCHED.to_owned()));
                Facts { gaps: Vec::from_iter(gap), ..sources.only(described) }
            }
        };
        derived.add(kind, resource.as_ref(), facts, sources);
    }
    Ok(derived)
}

impl Derived {
    fn add(&mut self, kind: &Kind, resource: Option<&Resource>, facts: Facts, sources: Sources<'_>) {
        let cloud = sources.models.first().map(|model| model.cloud);
        let wording = Wording {
            kind,
            resource,
            identifier: facts.identifier.as_ref(),
            client: facts.client,
            facts: &facts.all,
            cloud,
        };
        let rules = wording.rules();
        (self.kinds, self.rules) = (self.kinds + 1, self.rules + rules.len());
        let file = self.files.entry(format!("{}.yaml", kind.family)).or_insert_with(|| HEADING.to_owned());
        file.push_str(&write::pack(&wording, sources.release, rules));
        self.gaps.extend(facts.gaps.into_iter().map(|(path, cause)| Gap {
            kind: kind.tokens.first().cloned().unwrap_or_else(|| format!("{}.{}", kind.name, kind.family)),
            field: kind.fields.get(&path).map(|field| field.spelling.clone()).or((!path.is_empty()).then_some(path)),
            cause,
        }));
    }
}

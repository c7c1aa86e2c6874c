//! Whether the cluster has the kinds and the fields that a pack names. A slip in either leaves a rule idle.

use fineprint_core::pack::{Pack, Target, stray_field};
use fineprint_core::{Catalog, Platform};
use fineprint_doc::{Arena, parse_json, words};
use fineprint_schema::{Definition, Detail, KindName, definitions};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::core::Request;
use kube::{Client, Resource};

use super::status::Problem;

/// A pack may be for several providers' versions of a kind, so one target that is served is enough.
pub(super) async fn resolve(client: &Client, pack: &Pack, matches_some: bool) -> Result<Option<Problem>, kube::Error> {
    let (mut is_served, mut strays) = (matches_some, None::<Vec<Option<String>>>);
    for target in pack.targets.iter().filter(|target| Platform::of_kind(&target.name).is_in_cluster()) {
        let Some(plural) = plural(client, target).await? else { continue };
        is_served = true;
        let Some(definition) = definition(client, &target.name, &plural).await? else { continue };
        for (_, schema_version) in
            definition.versions.iter().filter(|(version, _)| pack.applies_to(&target.name, version))
        {
            let here = pack.rules().iter().map(|rule| stray_field(rule, schema_version));
            // A field may be in only some of the versions.
            strays = Some(match strays {
                None => here.collect(),
                Some(so_far) => so_far.into_iter().zip(here).map(|(so_far, here)| here.and(so_far)).collect(),
            });
        }
    }
    if !is_served && !pack.for_managed && pack.types.is_empty() {
        let names =
            pack.targets.iter().map(|it| it.name.to_string()).chain(pack.patterns.iter().map(ToString::to_string));
        let kinds = words::series(names.map(|name| words::code(&name)), "or");
        return Ok(Some(("UnknownKind", format!("the cluster does not serve {kinds}"))));
    }
    let strays = strays.into_iter().flatten().enumerate();
    let strays: Vec<_> = strays.filter_map(|(index, stray)| Some(format!("spec.rules[{index}]: {}", stray?))).collect();
    Ok((!strays.is_empty()).then(|| ("UnknownField", strays.join("; "))))
}

/// Only a built-in table or an XRD can show that a kind has the field that a pattern asks for.
pub(super) fn unknown_field(pack: &Pack, rules: &dyn Catalog) -> Option<Problem> {
    let field = pack.patterns.first()?.has_field.as_ref()?;
    let is_idle = pack.targets.is_empty() && pack.patterns.iter().all(|it| it.has_field.is_some() && rules.is_idle(it));
    is_idle.then(|| ("UnknownField", format!("no kind that matches is known to have {}", field.shown())))
}

/// Goes by discovery, which every account may read.
async fn plural(client: &Client, target: &Target) -> Result<Option<String>, kube::Error> {
    let KindName { group, kind } = &target.name;
    let served = match kube::discovery::group(client, group).await {
        Err(kube::Error::Discovery(_)) => return Ok(None),
        served => served?,
    };
    let versions = served.versions().filter(|it| target.versions.is_empty() || target.versions.iter().any(|v| v == it));
    let mut resources = versions.flat_map(|version| served.versioned_resources(version));
    Ok(resources.find(|(resource, _)| resource.kind == *kind).map(|(resource, _)| resource.plural))
}

/// Kubernetes' own kinds have none.
async fn definition(client: &Client, kind: &KindName, plural: &str) -> Result<Option<Definition>, kube::Error> {
    let request = Request::new(CustomResourceDefinition::url_path(&(), None))
        .get(&format!("{plural}.{}", kind.group), &Default::default());
    let json = match client.request_text(request.map_err(kube::Error::BuildRequest)?).await {
        Err(kube::Error::Api(status)) if status.code == 404 => return Ok(None),
        json => json?,
    };
    Ok(tokio::task::block_in_place(|| definitions(&parse_json(&json, &Arena::new()).ok()?, Detail::Lean).ok()?.pop()))
}

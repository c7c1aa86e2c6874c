//! What is particular to a Pulumi resource: the release of its package, its type's token and its outputs.

use std::sync::Arc;

use fineprint_doc::{Doubt, Drift, Finding, RuleId, suggest, words};
use fineprint_schema::{Definition, short_token};

use super::kinds::about_kind;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::OutputUse;
use crate::pack::Pack;
use crate::resource::{Identity, Resource};

/// How well what is built in fits the release that a resource gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    Whole,
    /// A preview's inputs have the provider's defaults among them, which clash with nothing.
    ValuesOnly,
    /// The rules are of another release.
    SchemaOnly,
    Neither,
}

/// A built-in table has a version for each major release, after the one for all. This keeps the one that counts.
pub(super) fn in_release(resource: &Resource<'_>, all: Option<Arc<Definition>>) -> (Option<Arc<Definition>>, Fit) {
    let Some(table) = all.as_ref().filter(|it| it.name.is_token() && it.versions.len() > 1) else {
        return (all, Fit::Whole);
    };
    let at_best = if let Identity::Planned(_) = resource.identity { Fit::ValuesOnly } else { Fit::Whole };
    let Some(major) = resource.major else { return (all, at_best) };
    let Some(at) = table.versions.iter().position(|(name, _)| *name == format!("v{major}")) else {
        return (all, Fit::Neither);
    };
    let own =
        Definition { name: table.name.clone(), versions: vec![(String::new(), Arc::clone(&table.versions[at].1))] };
    (Some(Arc::new(own)), if at + 1 < table.versions.len() { Fit::SchemaOnly } else { at_best })
}

impl Fit {
    pub(super) fn add_doubts(self, findings: &mut [Finding], packs: &[Arc<Pack>]) {
        for finding in findings.iter_mut().filter(|it| self != Self::Whole && it.is_certain()) {
            let is_doubted = match packs.iter().find(|pack| finding.pack.as_ref() == Some(&pack.name)) {
                Some(pack) => pack.is_derived() && !(self == Self::ValuesOnly && finding.basis.is_on_value),
                None => self == Self::Neither,
            };
            if is_doubted {
                finding.add_doubt(Doubt::NewerRelease(Drift::OtherSchema));
            }
        }
    }
}

/// For a type that a package with a built-in table lacks.
pub(super) fn unknown_type(resource: &Resource<'_>, catalog: &dyn Catalog) -> Option<Finding> {
    let (package, _) = resource.kind_name.group.split_once(':')?;
    let (tokens, written) =
        (Some(catalog.tokens_of(package)).filter(|all| !all.is_empty())?, short_token(resource.kind));
    let message = format!("the package {} has no type {}", words::code(package), words::code(&written));
    let finding = about_kind(RuleId::UnknownKind, resource, message);
    let parts = |token: &str| token.rsplit_once(':').map(|(module, name)| (module.to_lowercase(), name.to_lowercase()));
    let (module, name) = parts(&written)?;
    let with = |is_like: &dyn Fn((String, String)) -> bool| {
        Vec::from_iter(tokens.iter().map(String::as_str).filter(|token| parts(token).is_some_and(is_like)))
    };
    let (siblings, namesakes) = (with(&|it| it.0 == module), with(&|it| it.1 == name));
    let in_module = suggest(&name, siblings.iter().filter_map(|it| it.rsplit(':').next()));
    let in_module = in_module
        .and_then(|meant| Some((*siblings.iter().find(|it| it.rsplit(':').next() == Some(meant.name))?, meant.sure)));
    let elsewhere = || match namesakes[..] {
        [only] => Some((only, false)),
        _ => suggest(&written, namesakes.iter().copied()).map(|meant| (meant.name, false)),
    };
    let meant = in_module.filter(|(_, is_sure)| *is_sure).or_else(elsewhere).or(in_module);
    let finding = meant.map_or(finding.clone(), |(token, _)| finding.meaning(token));
    Some(if matches!(meant, Some((_, true))) {
        finding
    } else {
        finding.doubt(Doubt::NewerRelease(Drift::UnlistedField))
    })
}

pub(crate) fn judge_output(read: &OutputUse<'_>, catalog: &dyn Catalog) -> Result<Option<Finding>, CatalogError> {
    let definition = catalog.definition(&read.kind)?;
    let schema = definition.as_ref().and_then(|it| it.version("")).filter(|it| !it.root.preserve_unknown);
    let Some(schema) = schema.filter(|it| it.root.property(read.output).is_none()) else { return Ok(None) };
    let message = match read.node.secret {
        true => "the resource has no such output".to_owned(),
        false => format!("{} has no output {}", words::code(read.resource), words::code(read.output)),
    };
    let mut finding = Finding::on(RuleId::UnknownOutput, read.trail, read.node, message);
    finding.source = super::kinds::source_of(schema);
    let meant = suggest(read.output, schema.root.properties.names().chain(["id", "urn"]));
    finding.label = meant.filter(|_| !read.node.secret).map(|meant| words::did_you_mean(meant.name));
    let may_be_new = schema.standing.may_be_behind() && !meant.is_some_and(|it| it.sure);
    Ok(Some(if may_be_new { finding.doubt(Doubt::NewerRelease(Drift::UnlistedField)) } else { finding }))
}

//! Running Compositions: each on any composite that its XRD allows, and on the claims that select it.
//!
//! A fault is reported by the check of the document where it is written. So a Composition is run for itself, for its
//! XRD's defaults and allowed values, and for each claim.

mod connection_keys;
mod selection;
mod steps;

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Arena, Doubt, Finding, Node, SourceFile, SourceMap, Span};
use fineprint_schema::{KindName, SchemaVersion, Subject as Validated, split_api_version, validate};
use fineprint_template::{Author, Dialect, Options};

use self::steps::Trial;
use super::survey::{Found, Surveyed};
use super::{Checker, Source};
use crate::api::{Api, Neighbours, TemplateSource, is_same_file, kind_of};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::composite::{Composite, WrittenXrd};
use crate::expand::pipeline::{Code, Pipeline, Step};
use crate::expand::{Base, Composing, Part, expand};
use crate::index::Object;
use crate::resource::{Completeness, Resource};

pub(super) struct Composer<'c> {
    pub checker: &'c Checker<'c>,
    pub catalog: &'c dyn Catalog,
    pub neighbours: &'c dyn Neighbours,
    pub source: Source<'c>,
    pub sources: &'c mut SourceMap,
}

/// A Composition, and the text that its tree points into.
#[derive(Clone, Copy)]
struct Written<'w, 'a> {
    pipeline: &'w Pipeline<'a>,
    source: Source<'w>,
    /// Of that text in the source map.
    offset: u32,
}

/// Whose faults are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Composition,
    Definition,
    Claim,
}

impl Composer<'_> {
    /// What is wrong with a Composition of the checked text. `bases` are the objects of its bases, if all are known.
    pub(super) fn composition(
        &mut self,
        pipeline: &Pipeline<'_>,
        bases: Option<Vec<Object>>,
    ) -> Result<Surveyed, CatalogError> {
        let composite = self.any_composite(pipeline, self.source.name, None)?;
        let written = Written { pipeline, source: self.source, offset: 0 };
        let mut surveyed = self.run(written, composite.as_ref(), Purpose::Composition)?;
        if let Some(mut bases) = bases.filter(|_| surveyed.is_whole) {
            surveyed.objects.append(&mut bases);
            surveyed
                .link_siblings(pipeline.steps.is_empty() && !pipeline.bases.iter().any(Base::may_wait), self.catalog);
        }
        surveyed.findings.retain(|found| self.sources.is_checked(found.ungraded.finding.span));
        if let Some(kind) = pipeline.composite.and_then(kind_of).filter(|_| !pipeline.connection_keys.is_empty()) {
            let xrd = definition_for(&self.catalog.apis(&kind.group), &kind, self.source.name).cloned();
            surveyed.add_notes(xrd.and_then(|xrd| connection_keys::mismatch(pipeline, &xrd)));
        }
        Ok(surveyed)
    }

    /// The defaults and allowed values of an XRD that its Compositions cannot use.
    pub(super) fn definition(&mut self, xrd: &Node<'_>) -> Result<Surveyed, CatalogError> {
        let Some((kind, _)) = Api::describe(xrd) else { return Ok(Surveyed::default()) };
        let apis = self.catalog.apis(&kind.group);
        let is_own = |api: &&Arc<Api>| {
            definition_for(&apis, &kind, &api.file.name).is_some_and(|it| is_same_file(&it.file.name, self.source.name))
        };
        let compositions: Vec<_> =
            apis.iter().filter(|api| api.composite == kind && !api.is_definition()).filter(is_own).collect();
        let mut each = Vec::new();
        for api in compositions {
            each.push(self.with_composition(api, |composer, written| {
                let composite = composer.any_composite(written.pipeline, &api.file.name, Some((xrd, 0)))?;
                composer.run(written, composite.as_ref(), Purpose::Definition)
            })?);
        }
        Ok(self.common_findings(each, Purpose::Definition))
    }

    /// The values of a claim or a composite that its Composition cannot use.
    pub(super) fn claim(&mut self, claim: &Resource<'_>) -> Result<Surveyed, CatalogError> {
        let (apis, arena) = (self.catalog.apis(&claim.kind_name.group), Arena::new());
        let Some(xrd) = Api::nearest(apis.iter().filter(|api| api.defines(&claim.kind_name)), self.source.name) else {
            return Ok(Surveyed::default());
        };
        let Some(schema) = self.schema(&claim.kind_name, claim.version(), Some(xrd))? else {
            return Ok(Surveyed::default());
        };
        let node = validate(Validated { node: &claim.node, trail: claim.trail, old: None }, &schema, &arena).node;
        let (mut each, candidates) = (Vec::new(), selection::compositions(claim, xrd, &apis));
        for api in candidates.iter().flatten() {
            each.push(self.with_composition(api, |composer, written| {
                let composite = written.pipeline.composite.map(|typed| Composite::of(claim, &node, typed, &schema));
                composer.run(written, composite.as_ref(), Purpose::Claim)
            })?);
        }
        let mut surveyed = self.common_findings(each, Purpose::Claim);
        let is_patched =
            self.checker.options.patches.iter().flat_map(|it| it.iter()).any(|patch| patch.may_be_for(&claim.node));
        let doubt = match claim.completeness {
            _ if is_patched => Some(Doubt::Patched),
            Completeness::Whole | Completeness::MayBeFilled if !selection::pins_revision(&claim.node) => None,
            _ => Some(Doubt::NotApplied),
        };
        for Found { ungraded, .. } in &mut surveyed.findings {
            doubt.iter().for_each(|doubt| ungraded.finding.add_doubt(doubt.clone()));
        }
        surveyed.add_notes(candidates.err());
        Ok(surveyed)
    }

    /// The templates in the files of a step. Without a Composition that has it, nothing is known of their input.
    pub(super) fn step_files(
        &mut self,
        files: &[Arc<SourceFile>],
        user: Option<(&Api, &TemplateSource)>,
        is_fragment: bool,
    ) -> Result<Surveyed, CatalogError> {
        let text = self.step_text(files);
        let Some((api, source)) = user else {
            let composing = Composing { composite: None, completeness: Completeness::MayBeFilled, patched_later: &[] };
            let options = Options { is_fragment, ..Options::new(Dialect::Function) };
            let trial =
                Trial { composite: &Composite::unknown(None), purpose: Purpose::Composition, file: self.source.name };
            return self.template(&text, options, &composing, trial);
        };
        self.with_composition(api, |composer, written| {
            let composite = composer.any_composite(written.pipeline, &api.file.name, None)?;
            let composite = composite.unwrap_or_else(|| Composite::unknown(written.pipeline.composite));
            let own = |step: &Step<'_>| matches!(&step.code, Code::Files(own, _) if own == source);
            let Some(step) = written.pipeline.steps.iter().find(|step| own(step)) else {
                return Ok(Surveyed::default());
            };
            let mut surveyed = composer.step(written, step, &text, &composite, Purpose::Composition)?;
            if surveyed.is_whole && written.pipeline.steps.len() == 1 && written.pipeline.bases.is_empty() {
                surveyed.link_siblings(false, composer.catalog);
            }
            Ok(surveyed)
        })
    }

    fn with_composition(
        &mut self,
        api: &Api,
        work: impl FnOnce(&mut Self, Written<'_, '_>) -> Result<Surveyed, CatalogError>,
    ) -> Result<Surveyed, CatalogError> {
        let arena = Arena::new();
        let expansion = expand(&api.file.text, Part { span: api.chunk, is_saved: true, ..Part::default() }, &arena);
        let source = Source { name: &api.file.name, text: &api.file.text };
        match expansion.pipelines.first().zip(self.sources.span_in(&api.file, Span::default())) {
            Some((pipeline, start)) => work(self, Written { pipeline, source, offset: start.start }),
            None => Ok(Surveyed::default()),
        }
    }

    /// `None` if its XRD is not known. `own` is that XRD, where it is the checked document.
    fn any_composite(
        &mut self,
        pipeline: &Pipeline<'_>,
        file: &str,
        own: Option<WrittenXrd<'_>>,
    ) -> Result<Option<Composite>, CatalogError> {
        let typed =
            pipeline.composite.and_then(|it| Some((it, split_api_version(it.text("apiVersion")?), it.text("kind")?)));
        let Some((typed, (group, version), kind)) = typed else { return Ok(None) };
        let (kind, apis, arena) = (KindName::new(group, kind), self.catalog.apis(group), Arena::new());
        let xrd = definition_for(&apis, &kind, file);
        let Some(schema) = self.schema(&kind, version, xrd)? else { return Ok(None) };
        let parsed = xrd
            .filter(|_| own.is_none())
            .and_then(|xrd| Some((xrd.root(&arena)?, self.sources.span_in(&xrd.file, Span::default())?.start)));
        Ok(Some(Composite::any(typed, version, &schema, own.or(parsed))))
    }

    fn schema(
        &self,
        kind: &KindName,
        version: &str,
        xrd: Option<&Arc<Api>>,
    ) -> Result<Option<Arc<SchemaVersion>>, CatalogError> {
        let Some(definition) = self.catalog.definition(kind)? else { return Ok(None) };
        let is_of_xrd = |schema: &SchemaVersion| schema.file.as_deref() == xrd.map(|xrd| &*xrd.file.name);
        let all = definition.versions.iter().filter(|(name, schema)| name == version && schema.is_composite);
        Ok(all.min_by_key(|(_, schema)| !is_of_xrd(schema)).map(|(_, schema)| Arc::clone(schema)))
    }

    /// The findings in the checked text, from each of the Compositions that may be used. What only some of them refuse
    /// is no fault of a claim, and only a doubt in an XRD.
    fn common_findings(&self, each: Vec<Surveyed>, purpose: Purpose) -> Surveyed {
        let is_own =
            |found: &Found| found.author > Author::Template && self.sources.is_checked(found.ungraded.finding.span);
        let places = |test: fn(&Finding) -> bool| -> Vec<HashSet<Span>> {
            let own = |it: &Surveyed| {
                it.findings
                    .iter()
                    .filter(|it| is_own(it) && test(&it.ungraded.finding))
                    .map(|it| it.ungraded.finding.span)
                    .collect()
            };
            each.iter().map(own).collect()
        };
        let (refused, surely) = (places(|_| true), places(Finding::is_certain));
        let (mut all, mut seen) = (Surveyed::default(), HashSet::new());
        for mut surveyed in each {
            surveyed.counts.clear();
            surveyed.findings.retain_mut(|found| {
                let (is_wanted, finding) = (is_own(found), &mut found.ungraded.finding);
                if !surely.iter().all(|places| places.contains(&finding.span)) && finding.is_certain() {
                    finding.add_doubt(Doubt::UnknownBranch);
                }
                let is_shared = purpose == Purpose::Definition || refused.iter().all(|it| it.contains(&finding.span));
                is_wanted && is_shared && seen.insert((finding.span, finding.rule.clone()))
            });
            all.append(surveyed);
        }
        all
    }
}

fn definition_for<'a>(apis: &'a [Arc<Api>], kind: &KindName, file: &str) -> Option<&'a Arc<Api>> {
    Api::nearest(apis.iter().filter(|api| api.is_definition() && api.composite == *kind), file)
}

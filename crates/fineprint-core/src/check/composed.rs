//! Running Compositions: each on any composite that its XRD allows, and on the claims that select it.
//!
//! A fault is reported by the check of the document where it is written. So a Composition is run for itself, for its
//! XRD's defaults and allowed values, and for each claim.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{
    Arena, Dialect as Yaml, Doubt, Finding, Impact, Node, RuleId, SourceFile, SourceMap, Span, Style, parse,
};
use fineprint_schema::{KindName, SchemaVersion, Subject as Validated, go_regex, split_api_version, validate};
use fineprint_template::{Author, Breadth, Dialect, Engine, Input, Numbers, Options, Template, Text, has_hole};

use super::survey::{Found, Nature, Subject, Surveyed, failures, survey};
use super::{Checker, Source, connection_keys, selection};
use crate::api::{Api, ApiRole, Neighbours, StepFiles, TemplateSource, is_same_file};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::composite::{Composite, WrittenXrd};
use crate::expand::patching::Patcher;
use crate::expand::pipeline::{Code, Delimiters, Pipeline, Step, scalar_text};
use crate::expand::rendered::Target;
use crate::expand::{Base, Composing, Part, expand};
use crate::index::{GroupId, Object};
use crate::resource::{Completeness, Resource};
use crate::secrets::is_sensitive;

/// A text with these may be rendered by Helm first, wherever its chart may be.
const HELM_MARKS: [&str; 4] = [".Values.", ".Files.", ".Release.", "{{`"];
/// Code with these reads what earlier steps have made.
const DESIRED_MARKS: [&str; 3] = ["desired", "dcds", "PatchResources"];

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

/// What a template or some bases are run on, and why.
#[derive(Clone, Copy)]
struct Trial<'t> {
    composite: &'t Composite,
    purpose: Purpose,
    /// That of the Composition.
    file: &'t str,
}

impl Trial<'_> {
    fn subject<'s>(&'s self, engine: &'s Engine<'s>, target: Target<'s>, span: Span) -> Subject<'s> {
        let breadth = Breadth { other_decisions: true, forced_branches: self.purpose == Purpose::Composition };
        let is_constrained = self.composite.is_constrained;
        let is_linked = self.purpose == Purpose::Composition && matches!(target, Target::Function(_));
        Subject { engine, breadth, target, file: self.file, span, is_off: false, is_constrained, is_linked }
    }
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
        let kind = pipeline
            .composite
            .and_then(|it| Some(KindName::new(split_api_version(it.text("apiVersion")?).0, it.text("kind")?)));
        if let Some(kind) = kind.filter(|_| !pipeline.connection_keys.is_empty()) {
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
        Ok(self.joined(each, Purpose::Definition))
    }

    /// The values of a claim or a composite that its Composition cannot use.
    pub(super) fn claim(&mut self, claim: &Resource<'_>) -> Result<Surveyed, CatalogError> {
        let (apis, arena) = (self.catalog.apis(&claim.kind_name.group), Arena::new());
        let is_its = |api: &&Arc<Api>| match &api.role {
            ApiRole::Definition { claim: own } => {
                api.composite == claim.kind_name || own.as_deref() == Some(claim.kind)
            }
            ApiRole::Composition { .. } => false,
        };
        let Some(xrd) = Api::nearest(apis.iter().filter(is_its), self.source.name) else {
            return Ok(Surveyed::default());
        };
        let Some(schema) = self.schema(&claim.kind_name, claim.version(), Some(xrd))? else {
            return Ok(Surveyed::default());
        };
        let node = validate(Validated { node: &claim.node, trail: claim.trail, old: None }, &schema, &arena).node;
        let mut each = Vec::new();
        for api in selection::compositions(&claim.node, xrd, &apis) {
            each.push(self.with_composition(api, |composer, written| {
                let composite = written.pipeline.composite.map(|typed| Composite::of(claim, &node, typed, &schema));
                composer.run(written, composite.as_ref(), Purpose::Claim)
            })?);
        }
        let mut surveyed = self.joined(each, Purpose::Claim);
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
        Ok(surveyed)
    }

    /// The templates in the files of a step. Without a Composition that has it, nothing is known of their input.
    pub(super) fn step_files(
        &mut self,
        files: &[Arc<SourceFile>],
        user: Option<(&Api, &TemplateSource)>,
        is_fragment: bool,
    ) -> Result<Surveyed, CatalogError> {
        let text = self.joined_files(files);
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
        let parsed = xrd.filter(|_| own.is_none()).and_then(|xrd| {
            let root = parse(&xrd.file.text, xrd.chunk, Yaml::Yaml11, &arena).ok()?.root;
            Some((&*arena.alloc(root), self.sources.span_in(&xrd.file, Span::default())?.start))
        });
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

    fn run(
        &mut self,
        written: Written<'_, '_>,
        composite: Option<&Composite>,
        purpose: Purpose,
    ) -> Result<Surveyed, CatalogError> {
        let (mut all, unknown) = (Surveyed::default(), Composite::unknown(written.pipeline.composite));
        let mut whole_steps = 0;
        // Whether a later step may change, replace or drop the bases, and what the other steps make.
        let (mut are_bases_final, mut is_final) = (true, true);
        for step in written.pipeline.steps.iter().rev() {
            all.looked_up.extend(matches!(step.code, Code::Files(..)).then(GroupId::of_step_files));
            let (text, is_run) = match &step.code {
                Code::GoTemplate(texts, _) => {
                    (joined(texts.iter().map(|it| scalar_text(it, written.source.text, written.offset))), true)
                }
                Code::Files(source, _) => match self.neighbours.step_files(written.source.name, source) {
                    StepFiles::GoTemplates(files) if purpose != Purpose::Composition => {
                        (self.joined_files(&files), true)
                    }
                    StepFiles::GoTemplates(_) | StepFiles::Kcl => (Text::default(), false),
                    StepFiles::None => (Text::default(), true),
                },
                Code::Kcl(code) => (Text::of_file(code.as_str().unwrap_or_default(), 0), false),
                Code::Unknown => (Text::default(), true),
            };
            if is_run && (text.as_str().is_empty() || is_for_helm(&text)) {
                all.add_notes((purpose == Purpose::Composition).then(|| unread(step)));
            } else if is_run {
                let surveyed = self.step(written, step, &text, composite.unwrap_or(&unknown), purpose)?;
                whole_steps += usize::from(surveyed.is_whole);
                all.append(surveyed.doubted_unless(is_final));
            }
            let code = text.as_str();
            let changes = code.is_empty() || DESIRED_MARKS.iter().any(|mark| code.contains(mark));
            let names: HashSet<_> = code.lines().filter_map(resource_name).collect();
            let mut earlier = written.pipeline.bases[..step.earlier_bases].iter();
            are_bases_final &= !earlier.any(|base| changes || base.name.is_some_and(|name| names.contains(name)));
            is_final &= !changes;
        }
        if let Some(composite) = composite.filter(|_| !written.pipeline.bases.is_empty()) {
            all.append(self.bases(written, composite, purpose)?.doubted_unless(are_bases_final));
        }
        Ok(Surveyed { is_whole: whole_steps == written.pipeline.steps.len(), ..all })
    }

    fn step(
        &mut self,
        written: Written<'_, '_>,
        step: &Step<'_>,
        text: &Text,
        composite: &Composite,
        purpose: Purpose,
    ) -> Result<Surveyed, CatalogError> {
        let delimiters: Delimiters<'_> =
            if let Code::GoTemplate(_, own) | Code::Files(_, own) = step.code { own } else { None };
        let usual = Options::new(Dialect::Function);
        let options = Options { delimiters: delimiters.unwrap_or(usual.delimiters), ..usual };
        let composing = Composing {
            composite: written.pipeline.composite,
            completeness: step.completeness,
            patched_later: &step.patched_later,
        };
        let mut surveyed =
            self.template(text, options, &composing, Trial { composite, purpose, file: written.source.name })?;
        if step.completeness == Completeness::Sample {
            surveyed.findings.iter_mut().for_each(|found| found.ungraded.finding.add_doubt(Doubt::NotApplied));
        }
        // A quote would end the quotes around the template.
        if matches!(&step.code, Code::GoTemplate(texts, _) if texts.iter().any(|text| text.style != Style::Block)) {
            surveyed
                .findings
                .iter_mut()
                .filter_map(|it| it.ungraded.finding.fix.as_mut())
                .for_each(|fix| fix.safe = false);
        }
        Ok(surveyed)
    }

    fn template(
        &self,
        text: &Text,
        options: Options<'_>,
        composing: &Composing<'_>,
        trial: Trial<'_>,
    ) -> Result<Surveyed, CatalogError> {
        let (mut surveyed, start) = (Surveyed::default(), text.span_of(0..1));
        let template = match Template::parse(text, Options { is_sensitive, ..options }) {
            Ok(template) => template,
            Err(fault) => {
                // Another tool fills something in first.
                let line = &text.as_str()[fineprint_doc::line_around(text.as_str(), fault.offset)];
                let is_excused = has_hole(line) || line.contains("${");
                let note = Finding::in_text(
                    RuleId::Template,
                    fault.span,
                    "a template is not checked, since a placeholder hides a part of it",
                );
                surveyed.add_notes([if is_excused {
                    note.impact(Impact::Unchecked)
                } else {
                    failures::of_syntax(&fault)
                }]);
                surveyed.secrets.extend(super::rendered::secrets_near(text, fault.offset));
                return Ok(surveyed);
            }
        };
        let (mut engine, request) = (Engine::new(Dialect::Function, go_regex::compile), trial.composite.request());
        engine.add(&template);
        engine.lacks_templates = options.is_fragment || has_hole(text.as_str());
        let subject = trial.subject(&engine, Target::Function(composing), start);
        surveyed = survey!(self.checker, subject, |run| {
            let dot = run.given(&request);
            run.render(&template, dot)
        });
        surveyed.add_notes(failures::of_strange_functions(&template));
        Ok(surveyed)
    }

    fn bases(
        &self,
        written: Written<'_, '_>,
        composite: &Composite,
        purpose: Purpose,
    ) -> Result<Surveyed, CatalogError> {
        let (offset, engine) = (written.offset, Engine::new(Dialect::Function, go_regex::compile));
        // A patch that cannot be read may write over any value.
        let whole = written.pipeline.bases.iter().filter(|base| !base.completeness.is_partial());
        let bases: Vec<_> =
            whole.map(|base| (base, Input::of_node(base.placed.0, offset, Author::Template, Numbers::Exact))).collect();
        let start = Span {
            start: offset + written.pipeline.bases[0].placed.1.span.start,
            end: offset + written.pipeline.bases[0].placed.1.span.end,
        };
        let trial = Trial { composite, purpose, file: written.source.name };
        let subject = trial.subject(&engine, Target::Patched, start);
        let mut surveyed = survey!(self.checker, subject, |run| {
            let given = run.given(&composite.input);
            let mut patcher = Patcher { run, offset, tries_results: purpose == Purpose::Composition };
            bases.iter().try_for_each(|(base, input)| patcher.print(base, input, given))
        });
        // The bases and the paths of the patches are checked as they are written.
        let is_in_base = |span: Span| bases.iter().any(|(_, input)| input.origin.span.contains(span));
        surveyed.findings.retain(|Found { ungraded, nature, author }| match author {
            Author::Nobody | Author::Template => {
                *nature == Nature::Value
                    && !is_in_base(ungraded.finding.span)
                    && ungraded.finding.rule != RuleId::WrongType
            }
            _ => true,
        });
        // A block is often copied whole into kinds that each use a part of it.
        let unused = surveyed
            .findings
            .iter_mut()
            .map(|it| &mut it.ungraded.finding)
            .filter(|it| it.rule == RuleId::UnknownField);
        unused.filter(|it| it.fix.is_none()).for_each(|finding| finding.add_doubt(Doubt::Tolerated));
        surveyed.counts.clear();
        Ok(surveyed)
    }

    fn joined_files(&mut self, files: &[Arc<SourceFile>]) -> Text {
        joined(
            files
                .iter()
                .filter_map(|file| Some(Text::of_file(&file.text, self.sources.span_in(file, Span::default())?.start))),
        )
    }

    /// The findings in the checked text, from each of the Compositions that may be used. What only some of them refuse
    /// is no fault of a claim, and only a doubt in an XRD.
    fn joined(&self, each: Vec<Surveyed>, purpose: Purpose) -> Surveyed {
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

/// The name that a line of a template gives to its resource.
fn resource_name(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once("composition-resource-name:").or(line.split_once("setResourceNameAnnotation"))?;
    Some(rest.trim_matches([' ', '"', '}', '-']))
}

fn is_for_helm(text: &Text) -> bool {
    HELM_MARKS.iter().any(|mark| text.as_str().contains(mark))
        && Template::parse(text, Options::new(Dialect::Helm))
            .or_else(|_| Template::parse(text, Options::new(Dialect::Function)))
            .ok()
            .is_none_or(|it| it.is_for_helm)
}

/// As the function joins its templates.
fn joined(parts: impl Iterator<Item = Text>) -> Text {
    let mut all = Text::default();
    for part in parts {
        all.push(if all.as_str().is_empty() { "" } else { "\n---\n" }, fineprint_template::Origin::default());
        all.push_part(&part, 0..part.as_str().len());
    }
    all
}

pub(super) fn unread(step: &Step<'_>) -> Finding {
    let help =
        "check its output, as in `crossplane render xr.yaml composition.yaml functions.yaml | fineprint check -`";
    Finding::at(RuleId::UnreadStep, step.trail, "what a pipeline step's function makes is not checked")
        .impact(Impact::Unchecked)
        .help(help)
}

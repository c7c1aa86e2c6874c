//! Running the templates and the patches of one Composition on one composite.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Doubt, Finding, Impact, RuleId, SourceFile, Span, Style};
use fineprint_schema::go_regex;
use fineprint_template::{Author, Breadth, Dialect, Engine, Input, Numbers, Options, Template, Text, has_hole};

use super::{Composer, Purpose, Written};
use crate::api::StepFiles;
use crate::catalog::CatalogError;
use crate::check::survey::{Found, Nature, Subject, Surveyed, failures, survey};
use crate::expand::Composing;
use crate::expand::composite::Composite;
use crate::expand::patching::Patcher;
use crate::expand::pipeline::{Code, Delimiters, Step, scalar_text};
use crate::expand::rendered::Target;
use crate::index::GroupId;
use crate::resource::Completeness;
use crate::secrets::is_sensitive;

/// A text with these may be rendered by Helm first, wherever its chart may be.
const HELM_MARKS: [&str; 4] = [".Values.", ".Files.", ".Release.", "{{`"];
/// Code with these reads what earlier steps have made.
const DESIRED_MARKS: [&str; 3] = ["desired", "dcds", "PatchResources"];

/// What a template or some bases are run on, and why.
#[derive(Clone, Copy)]
pub(super) struct Trial<'t> {
    pub composite: &'t Composite,
    pub purpose: Purpose,
    /// That of the Composition.
    pub file: &'t str,
}

impl Trial<'_> {
    fn subject<'s>(&'s self, engine: &'s Engine, target: Target<'s>, span: Span) -> Subject<'s> {
        let breadth = Breadth { other_decisions: true, forced_branches: self.purpose == Purpose::Composition };
        let is_constrained = self.composite.is_constrained;
        let is_linked = self.purpose == Purpose::Composition && matches!(target, Target::Function(_));
        Subject { engine, breadth, target, file: self.file, span, is_off: false, is_constrained, is_linked }
    }
}

impl Composer<'_> {
    pub(super) fn run(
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
                    (join_templates(texts.iter().map(|it| scalar_text(it, written.source.text, written.offset))), true)
                }
                Code::Files(source, _) => match self.neighbours.step_files(written.source.name, source) {
                    StepFiles::GoTemplates(files) if purpose != Purpose::Composition => (self.step_text(&files), true),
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

    pub(super) fn step(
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
            patched_later: &written.pipeline.patched[step.earlier_patches..],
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

    pub(super) fn template(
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
                surveyed.secrets.extend(crate::check::rendered::secrets_near(text, fault.offset));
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
        let whole =
            written.pipeline.bases.iter().filter(|base| !base.completeness.is_partial() && !base.is_conditional);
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

    pub(super) fn step_text(&mut self, files: &[Arc<SourceFile>]) -> Text {
        join_templates(
            files
                .iter()
                .filter_map(|file| Some(Text::of_file(&file.text, self.sources.span_in(file, Span::default())?.start))),
        )
    }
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
fn join_templates(parts: impl Iterator<Item = Text>) -> Text {
    let mut all = Text::default();
    for part in parts {
        all.push(if all.as_str().is_empty() { "" } else { "\n---\n" }, fineprint_template::Origin::default());
        all.push_part(&part, 0..part.as_str().len());
    }
    all
}

fn unread(step: &Step<'_>) -> Finding {
    let help =
        "check its output, as in `crossplane render xr.yaml composition.yaml functions.yaml | fineprint check -`";
    Finding::at(RuleId::UnreadStep, step.trail, "what a pipeline step's function makes is not checked")
        .impact(Impact::Unchecked)
        .help(help)
}

//! One document's way: it is expanded, its resources are judged, and what is not ignored is graded.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use fineprint_doc::{Arena, Doubt, Finding, Impact, MAX_FINDINGS, Path, RuleId, SourceMap, Span, Step};
use fineprint_schema::{DEFINING_KINDS, KindName, Type};
use fineprint_template::Text;

use super::composed::Composer;
use super::rendered::doubt_fix_of_part;
use super::survey::{Found, Surveyed, is_local};
use super::{Checker, Report, Source, boolean_keys, transformed};
use crate::budget::cut_findings;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::pipeline::{Code, scalar_text};
use crate::expand::{self, Expansion, Part, expand, kcl};
use crate::grade::comments::{self, Ignore};
use crate::grade::{Ungraded, annotation};
use crate::index::{Lookups, Name};
use crate::judge::{Coverage, is_definition, judge, judge_holes, judge_input, judge_output, patched};
use crate::link;
use crate::pack::Check;
use crate::platform::{Platform, is_reconciled};
use crate::resource::{Completeness, Identity, Old, Resource, Stage};
use crate::secrets;

pub(super) const ANNOTATION_REFUSED: &str =
    ", and `allowIgnore` in the settings does not let the annotation silence it";

pub(super) fn check(
    checker: &Checker<'_>,
    source: Source<'_>,
    part: Part,
    arena: &Arena,
) -> Result<Report, CatalogError> {
    let (options, chunk) = (&checker.options, part.span);
    let mut expansion = expand(source.text, part, arena);
    let mut document = Document::new(checker, source, chunk, arena);
    let defines = |resource: &Resource<'_>| DEFINING_KINDS.contains(&resource.kind);
    if expansion.has_pins || !expansion.pipelines.is_empty() || expansion.resources.iter().any(defines) {
        document.report.facts.define(&source.text[chunk.range()]);
    }
    let scripts: Vec<_> =
        expansion.pipelines.iter().flat_map(|it| &it.steps).flat_map(|step| step.code.spans()).collect();
    let ignores =
        expansion.root.map(|root| comments::read(source.text, chunk, Some(root), &scripts, &mut expansion.findings));
    document.report.facts.objects = checker.gather(&expansion, source.text, &document.catalog, arena)?;
    document.add_all(&mut expansion)?;
    document.apply_comments(&ignores.unwrap_or_default(), &expansion.resources);
    if let Some(root) = expansion.root.filter(|_| !options.patches.is_empty()) {
        let findings = document.findings.iter_mut().map(|it| &mut it.finding);
        patched::doubt(
            findings,
            root,
            options.patches.iter().flat_map(|patches| patches.iter()),
            &mut document.sources,
        );
    }
    boolean_keys::explain(&mut document.findings, source.text, expansion.root);
    Ok(document.grade())
}

pub(super) fn check_kcl(checker: &Checker<'_>, source: Source<'_>, arena: &Arena) -> Result<Report, CatalogError> {
    let (chunk, mut malformed) = (Span::of(0..source.text.len()), Vec::new());
    let (mut document, ignores) =
        (Document::new(checker, source, chunk, arena), comments::read(source.text, chunk, None, &[], &mut malformed));
    document.findings.extend(malformed.into_iter().map(Ungraded::from));
    document.add_kcl(&Text::of_file(source.text, 0))?;
    document.apply_comments(&ignores, &[]);
    Ok(document.grade())
}

/// The findings on a document that a template has rendered, which are graded where they are written, and its counts.
pub(super) fn judge_rendered<'a>(
    checker: &'a Checker<'a>,
    source: Source<'a>,
    mut expansion: Expansion<'a>,
    arena: &'a Arena,
) -> Result<(Vec<Ungraded>, Report), CatalogError> {
    let mut document = Document::new(checker, source, Span::of(0..source.text.len()), arena);
    // What a template composes may be a composite that the same template composes.
    document.runs_compositions = expansion.resources.iter().any(Resource::stands_alone);
    document.add_all(&mut expansion)?;
    boolean_keys::explain(&mut document.findings, source.text, expansion.root);
    Ok(document.finish())
}

/// Moves each finding on JSON that a text holds to its own line, where that is written as it is.
fn point_at_parts(findings: &mut [Finding], resource: &Resource<'_>, file: &str) {
    let mut texts = HashMap::new();
    for finding in findings.iter_mut().filter(|it| it.span.end as usize <= file.len()) {
        let Some(part) = finding.part else { continue };
        let (whole, own) = (finding.span, finding.path.below(resource.trail.path().0.len()));
        let text = texts.entry(whole).or_insert_with(|| own.follow(&resource.node, |it, _| scalar_text(it, file, 0)));
        let span = text.span_of(part.range());
        if whole.contains(span) && file.get(span.range()) == text.as_str().get(part.range()) {
            finding.span = span;
        }
    }
}

/// A document while it is checked.
struct Document<'d> {
    checker: &'d Checker<'d>,
    catalog: Lookups<'d>,
    source: Source<'d>,
    chunk: Span,
    arena: &'d Arena,
    findings: Vec<Ungraded>,
    /// The finding that there are too many.
    overflow: Option<Finding>,
    seen: HashSet<(Span, Path, String)>,
    /// Where a Composition is at fault, which its schema or a base's would say again in other words.
    stray_paths: BTreeSet<Span>,
    /// Where patches name what they write to.
    targets: HashSet<Span>,
    /// Another run may find more: it has a schema that this one lacks, or other files.
    may_find_more: bool,
    runs_compositions: bool,
    /// The resources whose kind an XRD defines.
    composites: Vec<Resource<'d>>,
    sources: SourceMap,
    report: Report,
}

impl<'d> Document<'d> {
    fn new(checker: &'d Checker<'d>, source: Source<'d>, chunk: Span, arena: &'d Arena) -> Self {
        Self {
            checker,
            catalog: Lookups::new(checker.catalog, source.name),
            source,
            chunk,
            arena,
            findings: Vec::new(),
            overflow: None,
            seen: HashSet::new(),
            stray_paths: BTreeSet::new(),
            targets: HashSet::new(),
            may_find_more: false,
            runs_compositions: true,
            composites: Vec::new(),
            sources: SourceMap::new(source.text),
            report: Report::default(),
        }
    }

    fn add_all(&mut self, expansion: &mut Expansion<'d>) -> Result<(), CatalogError> {
        for resources in [&mut expansion.resources, &mut expansion.sketches] {
            resources.retain(|resource| !self.checker.is_excluded(resource));
        }
        self.add_own_findings(expansion)?;
        for resource in &expansion.resources {
            if self.overflow.is_some() {
                return Ok(());
            }
            self.add_resource(resource, &expansion.typed)?;
        }
        for step in expansion.pipelines.iter().flat_map(|pipeline| &pipeline.steps) {
            if let Code::Kcl(code) = step.code {
                self.add_kcl(&scalar_text(code, self.source.text, 0))?;
            }
        }
        self.add_composed(expansion)
    }

    /// Any statement may change what a literal begins, so only what is wrong with one field by itself counts.
    fn add_kcl(&mut self, code: &Text) -> Result<(), CatalogError> {
        let is_known = |name: &KindName| self.catalog.definition(name).is_ok_and(|it| it.is_some());
        let Some(mut resources) = kcl::resources(code, &is_known, self.arena, &mut self.report.secrets) else {
            let note = Finding::in_text(
                RuleId::UnreadStep,
                code.span_of(0..1),
                "KCL is not checked, since a bracket or a quote in it is not closed",
            );
            self.report.counts.unchecked += 1;
            self.findings.push(note.impact(Impact::Unchecked).into());
            return Ok(());
        };
        resources.retain(|resource| !self.checker.is_excluded(resource));
        let first = self.findings.len();
        self.report.counts.resources += resources.len();
        resources.iter().try_for_each(|resource| self.add_resource(resource, &[]))?;
        self.findings.extract_if(first.min(self.findings.len()).., |it| !is_local(&it.finding)).for_each(drop);
        let tested = kcl::tested_fields(code.as_str());
        for Ungraded { finding, .. } in self.findings.iter_mut().skip(first) {
            match (&finding.rule, finding.path.0.last()) {
                // These are YAML's.
                (RuleId::WrongType, _) => (finding.fix, finding.help) = (None, None),
                // It is handed on only if the composite has it, and that may lack it too.
                (RuleId::UnknownField, Some(Step::Key(key))) if tested.contains(key.as_str()) => {
                    finding.add_doubt(Doubt::UnknownBranch);
                }
                _ => {}
            }
        }
        self.may_find_more = true;
        Ok(())
    }

    /// Runs the Compositions that the document is, defines the input of, or is the input of.
    fn add_composed(&mut self, expansion: &Expansion<'d>) -> Result<(), CatalogError> {
        let xrds: Vec<_> = expansion.resources.iter().filter(|it| is_definition(it) && it.stands_alone()).collect();
        if !self.runs_compositions || (xrds.is_empty() && expansion.pipelines.is_empty() && self.composites.is_empty())
        {
            return Ok(());
        }
        self.may_find_more |= !xrds.is_empty()
            || !self.composites.is_empty()
            || expansion.pipelines.iter().any(|it| !it.steps.is_empty());
        let Some(neighbours) = self.checker.options.neighbours else {
            self.report.facts.is_deferred = true;
            return Ok(());
        };
        let bases = expansion.pipelines.iter().map(|it| self.checker.bases(it, expansion, &self.catalog, self.arena));
        let bases: Vec<_> = bases.collect::<Result<_, _>>()?;
        let Self { checker, catalog, source, sources, .. } = self;
        let (mut composer, mut all) =
            (Composer { checker, catalog, neighbours, source: *source, sources }, Surveyed::default());
        for (pipeline, bases) in expansion.pipelines.iter().zip(bases) {
            all.append(composer.composition(pipeline, bases)?);
        }
        for xrd in xrds {
            all.append(composer.definition(&xrd.node)?);
        }
        for claim in &self.composites {
            all.append(composer.claim(claim)?);
        }
        let mut seen: HashSet<_> =
            self.findings.iter().map(|it| (it.finding.span, it.finding.rule.clone(), None)).collect();
        for Found { mut ungraded, .. } in all.findings {
            let finding = &mut ungraded.finding;
            expand::doubt_bare(finding, self.source.text);
            doubt_fix_of_part(finding, self.source.text);
            let key = (finding.span, finding.rule.clone(), None);
            if !seen.contains(&key) && seen.insert((key.0, key.1, Some(finding.message.clone()))) {
                self.report.counts.unchecked +=
                    usize::from(matches!(finding.rule, RuleId::Template | RuleId::UnreadStep | RuleId::Limit));
                self.report.secrets.extend(secrets::on_line(self.source.text, finding.span));
                self.findings.push(ungraded);
            }
        }
        all.counts.into_values().for_each(|counts| self.report.counts += counts);
        self.report.secrets.extend(all.secrets.into_iter().filter(|span| self.sources.is_checked(*span)));
        self.report.facts.looked_up.append(&mut all.looked_up);
        Ok(())
    }

    /// Takes in all that belongs to no one resource.
    fn add_own_findings(&mut self, expansion: &mut Expansion<'_>) -> Result<(), CatalogError> {
        let mut findings = std::mem::take(&mut expansion.findings);
        self.stray_paths.extend(findings.iter().filter(|it| it.rule == RuleId::BadPatch).map(|it| it.span));
        self.targets.extend(expansion.paths.iter().map(|path| path.node.span));
        for path in &expansion.paths {
            let fault = path.judge(&expansion.paths, &self.catalog)?;
            self.stray_paths.extend(fault.iter().map(|fault| fault.span));
            findings.extend(fault);
        }
        for composed in expansion.compositions.iter().filter(|_| self.catalog.has_built_in_checks()) {
            let faults = composed.judge(&self.catalog)?;
            self.stray_paths.extend(faults.iter().map(|fault| fault.span));
            findings.extend(faults);
        }
        for read in &expansion.outputs {
            findings.extend(judge_output(read, &self.catalog)?);
        }
        if !expansion.undeclared.is_empty() {
            let settings = self.checker.options.neighbours.map(|it| it.stack_settings(self.source.name));
            self.report.facts.is_deferred |= settings.is_none();
            let is_set = |name: &str| settings.as_ref().is_some_and(|it| it.contains(name));
            findings.extend(expansion.undeclared.drain(..).filter(|(name, _)| !is_set(name)).map(|it| it.1));
        }
        for input in &expansion.inputs {
            let faults = judge_input(input, &self.catalog, self.arena)?;
            findings.extend(faults.into_iter().filter(|fault| !self.stray_paths.contains(&fault.span)));
        }
        for sketch in expansion.sketches.iter().filter(|_| self.catalog.has_built_in_checks()) {
            let mut judged = judge(sketch, None, &self.catalog, self.arena)?;
            findings.extend(judged.findings.into_iter().filter(expand::holds_in_sketch));
            expansion.secrets.append(&mut judged.secrets);
            if findings.len() > MAX_FINDINGS {
                break;
            }
        }
        self.overflow = cut_findings(&mut findings, self.start());
        self.retain_new(&mut findings);
        let counts = &mut self.report.counts;
        (counts.resources, counts.unchecked) = (expansion.resources.len(), expansion.unread.len());
        self.findings.extend(findings.into_iter().chain(expansion.unread.drain(..)).map(Ungraded::from));
        self.report.secrets = std::mem::take(&mut expansion.secrets);
        self.report.shared = std::mem::take(&mut expansion.shared);
        Ok(())
    }

    fn add_resource(&mut self, resource: &Resource<'d>, typed: &[(Span, Type)]) -> Result<(), CatalogError> {
        let old = self.old_state(resource);
        let updated = old.and(resource.in_update).map(|node| Resource { node, ..resource.clone() });
        let mut judged = judge(updated.as_ref().unwrap_or(resource), old, &self.catalog, self.arena)?;
        self.report.secrets.append(&mut judged.secrets);
        if !typed.is_empty() && resource.completeness != Completeness::Sample {
            judged.findings.extend(judge_holes(resource, typed, &self.catalog)?);
        }
        self.composites.extend((judged.is_composite && resource.stands_alone()).then(|| resource.clone()));
        let counts = &mut self.report.counts;
        counts.compared += usize::from(old.is_some());
        match judged.coverage {
            Coverage::Nothing => counts.unchecked += 1,
            Coverage::Schema if !resource.completeness.is_partial() && !resource.node.holds_unknown() => {
                counts.fully_checked += 1
            }
            _ => counts.partly_checked += 1,
        }
        self.report.facts.names.extend(Name::of(resource));
        self.may_find_more |= judged.coverage != Coverage::Schema;
        let (mut findings, start) = (judged.findings, self.start());
        if findings.is_empty() {
            return Ok(());
        }
        let overflow = cut_findings(&mut findings, start);
        point_at_parts(&mut findings, resource, self.source.text);
        if let Some(deployment) = self.checker.options.deployment.filter(|_| resource.stands_alone()) {
            transformed::settle(&mut findings, resource, deployment);
        }
        // What a stray path creates in a base is the same fault again.
        findings.retain(|finding| !self.stray_paths.contains(&finding.span));
        self.retain_new(&mut findings);
        // A block that a patch brings into being is there only if the patch's source is set.
        let in_new_block = findings.iter_mut().filter(|it| it.basis.absence && self.targets.contains(&it.span));
        in_new_block.for_each(|finding| finding.add_doubt(Doubt::UnknownBranch));
        findings.iter_mut().for_each(|finding| expand::doubt_bare(finding, self.source.text));
        annotation::silence(&resource.node, &mut findings, self.checker.options.ignorable, ANNOTATION_REFUSED);
        let name = Arc::new(resource.full_name(expand::rendered_from(&self.source.text[self.chunk.range()])));
        self.findings.extend(findings.into_iter().map(|finding| Ungraded { finding, resource: Some(name.clone()) }));
        self.overflow = overflow.or(cut_findings(&mut self.findings, start));
        Ok(())
    }

    /// A patch set's fault is the same for each base that uses it, and a base's for the Composition that holds it.
    fn retain_new(&mut self, findings: &mut Vec<Finding>) {
        findings.retain(|it| {
            it.impact == Impact::Unchecked || self.seen.insert((it.span, it.path.clone(), it.message.clone()))
        });
    }

    fn old_state(&self, resource: &Resource<'d>) -> Option<Old<'d>> {
        let node = match resource.identity {
            Identity::Planned(old) => old?,
            _ => self.checker.history.find(resource, self.source.name)?.value.to_node(Span::default(), self.arena),
        };
        let is_stored = Platform::of_object(&node) == Platform::Crossplane && is_reconciled(&node);
        Some(Old { node, stage: if is_stored { Stage::Stored } else { Stage::Written } })
    }

    fn apply_comments(&mut self, ignores: &[Ignore], resources: &[Resource<'_>]) {
        if ignores.is_empty() {
            return;
        }
        // Another run may apply these, so a comment that ignores one is not unused.
        let mut dormant = HashSet::from([RuleId::Immutable, RuleId::SchemaRule]);
        dormant.extend(link::RULES);
        for pack in resources.iter().flat_map(|it| self.catalog.packs_for(&it.kind_name, it.version())) {
            let rules = pack
                .rules
                .iter()
                .filter(|rule| rule.is_on_update || rule.create_only || matches!(rule.check, Check::Linked(_)));
            dormant.extend(rules.map(|rule| rule.id.clone()));
        }
        if ignores.iter().any(|ignore| *ignore.rule() == RuleId::DuplicateResource) {
            self.report.facts.names.clear();
        }
        comments::apply(ignores, &mut self.findings, |rule| self.may_find_more || dormant.contains(rule));
    }

    fn grade(self) -> Report {
        let grader = &self.checker.options.grader;
        let (findings, mut report) = self.finish();
        report.findings.extend(findings.into_iter().filter_map(|it| grader.grade(it.finding, it.resource)));
        report
    }

    /// The findings with their files, and the rest of the report.
    fn finish(mut self) -> (Vec<Ungraded>, Report) {
        self.findings.extend(self.overflow.map(Ungraded::from));
        self.findings.iter_mut().for_each(|it| self.sources.resolve(&mut it.finding));
        self.report.facts.looked_up.extend(self.catalog.into_groups());
        (self.findings, self.report)
    }

    fn start(&self) -> Span {
        Span { end: self.chunk.start, ..self.chunk }
    }
}

//! One document's way: it is expanded, its resources are judged, and what is not ignored is graded.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use fineprint_doc::{Arena, Doubt, Finding, Impact, MAX_FINDINGS, Path, RuleId, SourceMap, Span};
use fineprint_schema::DEFINING_KINDS;

use super::{Checker, Report, Source, boolean_keys};
use crate::budget::cut_findings;
use crate::catalog::{Catalog, CatalogError};
use crate::expand::{self, Expansion, Part, expand};
use crate::grade::comments::{self, Ignore};
use crate::grade::{Ungraded, annotation};
use crate::index::{Lookups, Name};
use crate::judge::{Coverage, judge, judge_input, patched};
use crate::platform::{Platform, is_reconciled};
use crate::resource::{Identity, Old, Resource, Stage};

const ANNOTATION_REFUSED: &str = ", and `allowIgnore` in the settings does not let the annotation silence it";

pub(super) fn check(
    checker: &Checker<'_>,
    source: Source<'_>,
    part: Part,
    arena: &Arena,
) -> Result<Report, CatalogError> {
    let (options, chunk) = (&checker.options, part.span);
    let mut expansion = expand(source.text, part, arena);
    let mut document = Document::new(checker, source, chunk, arena);
    if expansion.has_pins || expansion.resources.iter().any(|resource| DEFINING_KINDS.contains(&resource.kind)) {
        document.report.facts.define(&source.text[chunk.range()]);
    }
    for resources in [&mut expansion.resources, &mut expansion.sketches] {
        resources.retain(|resource| !options.excluded_kinds.iter().any(|it| resource.kind_name.matches(it)));
    }
    let ignores = expansion.root.map(|root| comments::read(source.text, chunk, root, &mut expansion.findings));
    document.add_own_findings(&mut expansion)?;
    for resource in &expansion.resources {
        if document.overflow.is_some() {
            break;
        }
        document.add_resource(resource)?;
    }
    document.apply_comments(&ignores.unwrap_or_default(), &expansion.resources);
    let mut sources = SourceMap::new(source.text);
    if let Some(root) = expansion.root.filter(|_| !options.patches.is_empty()) {
        let findings = document.findings.iter_mut().map(|it| &mut it.finding);
        patched::doubt(findings, root, options.patches.iter().flat_map(|patches| patches.iter()), &mut sources);
    }
    boolean_keys::explain(&mut document.findings, source.text, expansion.root);
    Ok(document.grade(&sources))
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
    lacks_schema: bool,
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
            lacks_schema: false,
            report: Report::default(),
        }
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

    fn add_resource(&mut self, resource: &Resource<'d>) -> Result<(), CatalogError> {
        let old = self.old_state(resource);
        let updated = old.and(resource.in_update).map(|node| Resource { node, ..resource.clone() });
        let mut judged = judge(updated.as_ref().unwrap_or(resource), old, &self.catalog, self.arena)?;
        self.report.secrets.append(&mut judged.secrets);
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
        self.lacks_schema |= judged.coverage != Coverage::Schema;
        let (mut findings, start) = (judged.findings, self.start());
        if findings.is_empty() {
            return Ok(());
        }
        let overflow = cut_findings(&mut findings, start);
        // What a stray path creates in a base is the same fault again.
        findings.retain(|finding| !self.stray_paths.contains(&finding.span));
        self.retain_new(&mut findings);
        // A block that a patch brings into being is there only if the patch's source is set.
        let in_new_block = findings.iter_mut().filter(|it| it.basis.absence && self.targets.contains(&it.span));
        in_new_block.for_each(|finding| finding.add_doubt(Doubt::NotApplied));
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
        let mut dormant = HashSet::from([RuleId::DuplicateResource, RuleId::Immutable, RuleId::SchemaRule]);
        for pack in resources.iter().flat_map(|it| self.catalog.packs_for(&it.kind_name, it.version())) {
            let rules = pack.rules.iter().filter(|rule| rule.check.is_on_update() || rule.create_only);
            dormant.extend(rules.map(|rule| rule.id.clone()));
        }
        if ignores.iter().any(|ignore| *ignore.rule() == RuleId::DuplicateResource) {
            self.report.facts.names.clear();
        }
        comments::apply(ignores, &mut self.findings, |rule| self.lacks_schema || dormant.contains(rule));
    }

    fn grade(mut self, sources: &SourceMap) -> Report {
        for Ungraded { mut finding, resource } in self.findings.into_iter().chain(self.overflow.map(Ungraded::from)) {
            sources.resolve(&mut finding);
            self.report.findings.extend(self.checker.options.grader.grade(finding, resource));
        }
        self.report.facts.looked_up = self.catalog.into_groups();
        self.report
    }

    fn start(&self) -> Span {
        Span { end: self.chunk.start, ..self.chunk }
    }
}

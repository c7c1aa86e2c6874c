//! The findings of templates that span several files, and how each file takes its own.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Doubt, Finding, Impact, RuleId, SourceFile, SourceMap, Span, split};
use fineprint_template::Text;

use super::composed::Composer;
use super::survey::Surveyed;
use super::{Checker, Counts, Report, Source};
use crate::api::{Api, Neighbours, TemplateSource};
use crate::catalog::CatalogError;
use crate::expand::doubt_bare;
use crate::grade::{Ungraded, comments};
use crate::index::{GroupId, Lookups, Object};
use crate::secrets;

/// What came of rendering, with the file of each place.
#[derive(Default)]
pub struct Rendered {
    findings: Vec<Ungraded>,
    counts: Vec<(Option<Arc<SourceFile>>, Counts)>,
    secrets: Vec<(Option<Arc<SourceFile>>, Span)>,
    looked_up: Vec<GroupId>,
    refused: Vec<(Option<Arc<SourceFile>>, Span)>,
    /// Their places are those of the source map.
    pub(super) objects: Vec<Object>,
}

impl Rendered {
    pub(super) fn new(surveyed: Surveyed, sources: &SourceMap) -> Self {
        let Surveyed { findings, counts, mut secrets, mut looked_up, refused, objects, .. } = surveyed;
        let mut findings: Vec<_> = findings.into_iter().map(|found| found.ungraded).collect();
        findings.iter_mut().for_each(|it| sources.place(&mut it.finding));
        looked_up.sort_unstable();
        looked_up.dedup();
        secrets.sort_unstable();
        secrets.dedup();
        let counts = counts.into_iter().map(|(span, counts)| (sources.locate(span).0, counts)).collect();
        let [secrets, refused] =
            [secrets, refused].map(|all| all.into_iter().map(|span| sources.locate(span)).collect());
        Self { findings, counts, secrets, looked_up, refused, objects }
    }

    pub(super) fn of_findings(mut findings: Vec<Ungraded>, sources: &SourceMap) -> Self {
        findings.iter_mut().for_each(|it| sources.place(&mut it.finding));
        Self { findings, ..Self::default() }
    }

    /// Counts all its resources as those of one file, or of none.
    pub(super) fn count_in(&mut self, file: Option<Arc<SourceFile>>) {
        self.counts.iter_mut().for_each(|(own, _)| own.clone_from(&file));
    }

    pub(super) fn findings_mut(&mut self) -> impl Iterator<Item = &mut Finding> {
        self.findings.iter_mut().map(|it| &mut it.finding)
    }

    /// Those of the resources that are counted in other files than the one of this name.
    pub fn counts_beside(&self, path: &str) -> impl Iterator<Item = Counts> {
        self.counts.iter().filter(move |(file, _)| file.as_ref().is_none_or(|it| it.name != path)).map(|(_, it)| *it)
    }

    /// Takes out the reads that one of several Compositions cannot serve, since another may.
    pub fn share(&mut self, is_first: bool) {
        self.findings.retain(|it| it.finding.rule != RuleId::UnknownInput);
        self.counts.retain(|_| is_first);
    }
}

impl Checker<'_> {
    /// Renders the files of a pipeline's step. A `fragment` may be a part of a longer template.
    pub fn render_step(
        &self,
        files: &[Arc<SourceFile>],
        user: Option<(&Api, &TemplateSource)>,
        is_fragment: bool,
        neighbours: &dyn Neighbours,
    ) -> Result<Rendered, CatalogError> {
        let source = Source { name: files.first().map_or("", |file| &file.name), text: "" };
        let (mut sources, catalog) = (SourceMap::new(""), Lookups::new(self.catalog, ""));
        let mut composer = Composer { checker: self, catalog: &catalog, neighbours, source, sources: &mut sources };
        let mut surveyed = composer.step_files(files, user, is_fragment)?;
        surveyed.looked_up.extend(catalog.into_groups());
        Ok(Rendered::new(surveyed, &sources))
    }

    /// Adds what lies in `source` to its report. The renderings know that file by the name `path`.
    pub fn add_rendered(&self, report: &mut Report, source: Source<'_>, path: &str, all: &[&Rendered]) {
        let is_own = |file: &Option<Arc<SourceFile>>| file.as_ref().is_some_and(|file| file.name == path);
        let mut findings: Vec<_> =
            all.iter().flat_map(|it| &it.findings).filter(|it| is_own(&it.finding.file)).cloned().collect();
        // A named template or a value is at fault once, however many templates use it.
        findings.sort_by_key(|it| !it.finding.is_certain());
        let sure: HashSet<_> =
            findings.iter().map(|it| &it.finding).filter(|it| it.is_certain()).map(|it| (&it.rule, it.span)).collect();
        report.findings.retain(|own| own.is_certain() || !sure.contains(&(&own.rule, own.span)));
        let mut seen: HashSet<_> =
            report.findings.iter().map(|it| (it.rule.clone(), it.span, it.path.0.last().cloned())).collect();
        findings.retain(|Ungraded { finding, .. }| {
            seen.insert((finding.rule.clone(), finding.span, finding.path.0.last().cloned()))
        });
        let refused: HashSet<_> =
            all.iter().flat_map(|it| &it.refused).filter(|it| is_own(&it.0)).map(|it| it.1).collect();
        for Ungraded { finding, .. } in &mut findings {
            // The installer has to give another.
            if refused.contains(&finding.span) {
                finding.add_doubt(Doubt::UnknownBranch);
            }
            doubt_fix_of_part(finding, source.text);
            finding.file = None;
            finding.related.iter_mut().for_each(|related| _ = related.file.take_if(|file| file.name == path));
            doubt_bare(finding, source.text);
            report.counts.unchecked += usize::from(
                finding.impact == Impact::Unchecked && matches!(finding.rule, RuleId::Template | RuleId::Limit),
            );
        }
        let mut malformed = Vec::new();
        let ignores: Vec<_> = split(source.text)
            .into_iter()
            .flat_map(|chunk| comments::read(source.text, chunk, None, &[], &mut malformed))
            .collect();
        comments::apply(&ignores, &mut findings, |_| true);
        findings.extend(
            malformed.into_iter().filter(|it| seen.insert((it.rule.clone(), it.span, None))).map(Ungraded::from),
        );
        for rendered in all {
            rendered.counts.iter().filter(|(file, _)| is_own(file)).for_each(|(_, counts)| report.counts += *counts);
            report.secrets.extend(rendered.secrets.iter().filter(|(file, _)| is_own(file)).map(|(_, span)| *span));
            report.facts.looked_up.extend(&rendered.looked_up);
        }
        report.secrets.extend(findings.iter().flat_map(|it| secrets::on_line(source.text, it.finding.span)));
        report
            .findings
            .extend(findings.into_iter().filter_map(|it| self.options.grader.grade(it.finding, it.resource)));
        report.sort();
    }
}

/// It is safe to change a template's text only where that is a whole key or value, whatever is printed around it.
pub(super) fn doubt_fix_of_part(finding: &mut Finding, text: &str) {
    let (span, Some(fix)) = (finding.span.range(), &mut finding.fix) else { return };
    let line = secrets::line_near(text, span.start);
    let before = text.get(line.start..span.start).unwrap_or_default().trim_end();
    let after = text.get(span.end..line.end).unwrap_or("?").trim_start();
    let is_value =
        before.ends_with([':', '-', ',', '[']) && (after.is_empty() || after.starts_with(['#', ',', ']', '}']));
    fix.safe &= is_value || (after.starts_with(':') && !before.ends_with("}}"));
}

/// What an excerpt must hide of a template that cannot be run, and is at fault at `offset`.
pub(super) fn secrets_near(text: &Text, offset: usize) -> impl Iterator<Item = Span> {
    let (all, place) = (Span::of(0..text.as_str().len()), Span::of(offset..offset));
    secrets::in_broken_text(text.as_str(), all, place)
        .into_iter()
        .filter(|it| !it.is_empty())
        .map(|it| text.span_of(it.range()))
}

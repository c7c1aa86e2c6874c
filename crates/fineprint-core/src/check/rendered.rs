//! The findings of templates that span several files, and how each file takes its own.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Impact, RuleId, SourceFile, SourceMap, Span, split};
use fineprint_template::Text;

use super::composed::Composer;
use super::survey::Surveyed;
use super::{Checker, Counts, Report, Source};
use crate::api::{Api, Neighbours, TemplateSource};
use crate::catalog::CatalogError;
use crate::expand::doubt_bare;
use crate::grade::{Ungraded, comments};
use crate::index::{GroupId, Lookups};
use crate::secrets;

/// What came of rendering, with the file of each place.
#[derive(Default)]
pub struct Rendered {
    findings: Vec<Ungraded>,
    counts: Vec<(Option<Arc<SourceFile>>, Counts)>,
    secrets: Vec<(Option<Arc<SourceFile>>, Span)>,
    looked_up: Vec<GroupId>,
}

impl Rendered {
    pub(super) fn new(surveyed: Surveyed, sources: &SourceMap) -> Self {
        let Surveyed { findings, counts, mut secrets, mut looked_up } = surveyed;
        let mut findings: Vec<_> = findings.into_iter().map(|found| found.ungraded).collect();
        findings.iter_mut().for_each(|it| sources.place(&mut it.finding));
        looked_up.sort_unstable();
        looked_up.dedup();
        secrets.sort_unstable();
        secrets.dedup();
        let counts = counts.into_iter().map(|(span, counts)| (sources.locate(span).0, counts)).collect();
        Self { findings, counts, secrets: secrets.into_iter().map(|span| sources.locate(span)).collect(), looked_up }
    }

    /// Counts all its resources as those of one file, or of none.
    pub(super) fn count_in(&mut self, file: Option<Arc<SourceFile>>) {
        self.counts.iter_mut().for_each(|(own, _)| own.clone_from(&file));
    }

    /// It is not safe to change a value that some template `tests` for.
    pub(super) fn doubt_fixes(&mut self, tests: impl Fn(&str) -> bool) {
        for Ungraded { finding, .. } in
            self.findings.iter_mut().filter(|it| it.finding.fix.is_some() && !it.finding.related.is_empty())
        {
            let old = finding.file.as_ref().and_then(|file| file.text.get(finding.span.range()));
            let is_tested = old.is_some_and(|old| tests(old.trim_matches(['"', '\''])));
            finding.fix.iter_mut().for_each(|fix| fix.safe &= !is_tested);
        }
    }

    pub fn counts(&self) -> impl Iterator<Item = Counts> {
        self.counts.iter().map(|(_, counts)| *counts)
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
        let mut seen: HashSet<_> =
            report.findings.iter().map(|it| (it.rule.clone(), it.span, it.path.0.last().cloned())).collect();
        findings.retain(|Ungraded { finding, .. }| {
            seen.insert((finding.rule.clone(), finding.span, finding.path.0.last().cloned()))
        });
        for Ungraded { finding, .. } in &mut findings {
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

/// What an excerpt must hide of a template that cannot be run, and is at fault at `offset`.
pub(super) fn secrets_near(text: &Text, offset: usize) -> impl Iterator<Item = Span> {
    let (all, place) = (Span::of(0..text.as_str().len()), Span::of(offset..offset));
    secrets::in_broken_text(text.as_str(), all, place)
        .into_iter()
        .filter(|it| !it.is_empty())
        .map(|it| text.span_of(it.range()))
}

//! Checking a chart. Each template is rendered when the first file that it bears on is checked.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use fineprint_doc::{Arena, Details, Doubt, Finding, Impact, Related, RuleId, SourceFile, Span};
use fineprint_template::{Author, Breadth, Explorer, Run, Text};

use super::Checker;
use super::rendered::{Rendered, secrets_near};
use super::survey::{Found, Subject, Surveyed, failures, survey};
use crate::catalog::{Catalog, CatalogError};
use crate::expand::chart::{ChartFiles, ChartTemplate, Job, Loaded, Release};
use crate::expand::rendered::Target;
use crate::grade::Ungraded;
use crate::link::link_chart;

/// What shows that a chart is itself made from a template, by Backstage or Cookiecutter.
const SCAFFOLD_MARKS: [&str; 6] =
    ["${{ values.", "${{values.", "${{ parameters.", "cookiecutter.", "{% raw", "{%- raw"];

/// A chart, and what has been found in it so far. It serves one catalog.
pub struct Chart {
    loaded: Loaded,
    jobs: Vec<(Job, OnceLock<Result<Rendered, CatalogError>>)>,
    /// For each template that no other leans on, by its file's name, the places of its jobs.
    own_jobs: HashMap<String, Vec<usize>>,
    /// The faults of its templates' own text.
    syntax: Rendered,
    /// Those between the resources that its own values give.
    linked: OnceLock<Result<Rendered, CatalogError>>,
}

impl Chart {
    pub fn new(files: &ChartFiles, catalog: &dyn Catalog) -> Self {
        let loaded = Loaded::new(files, None, catalog.kubernetes_minor());
        let is_due = |job: &Job| {
            let template = &loaded.templates[job.template];
            // One with no action is checked as it stands.
            template.file.text.contains("{{")
                && template.parsed.is_ok()
                && !is_scaffold(template)
                && !(template.is_packed && job.is_off)
        };
        let jobs: Vec<_> = loaded.jobs().into_iter().filter(is_due).map(|job| (job, OnceLock::new())).collect();
        let alone = loaded.templates.iter().filter(|it| it.is_manifest() && !it.defines_names());
        let mut own_jobs: HashMap<_, _> = alone.map(|it| (it.file.name.clone(), Vec::new())).collect();
        for (at, (job, _)) in jobs.iter().enumerate() {
            if let Some(own) = own_jobs.get_mut(&loaded.templates[job.template].file.name) {
                own.push(at);
            }
        }
        let mut surveyed = Surveyed::default();
        for template in loaded.templates.iter().filter(|template| !template.is_packed) {
            match &template.parsed {
                _ if is_scaffold(template) => {
                    let message = "a template that another tool fills in first is not checked";
                    surveyed.add_notes([
                        Finding::in_text(RuleId::Template, start_of(template), message).impact(Impact::Unchecked)
                    ]);
                }
                Ok(parsed) => {
                    surveyed.add_notes(failures::of_strange_functions(parsed).chain(failures::of_lost_roots(parsed)))
                }
                Err(fault) => {
                    surveyed.add_notes([failures::of_syntax(fault)]);
                    surveyed
                        .secrets
                        .extend(secrets_near(&Text::of_file(&template.file.text, template.offset), fault.offset));
                }
            }
        }
        Self { syntax: Rendered::new(surveyed, &loaded.sources), loaded, jobs, own_jobs, linked: OnceLock::new() }
    }

    /// What Helm would print for each template, by its name. A value that is not known prints as a hole.
    pub fn render(files: &ChartFiles, release: &str, namespace: &str) -> Vec<(String, Option<String>)> {
        let (loaded, arena) = (Loaded::new(files, Some((release, namespace)), None), Arena::new());
        let render = |job: Job| {
            let mut explorer = Explorer::new(Breadth { other_decisions: false, forced_branches: false });
            let mut rendering = None;
            while explorer.advance() {
                let mut run = Run::new(&loaded.engine, &mut explorer, &arena);
                let outcome = loaded.render(job, &mut run);
                rendering = run.finish(outcome);
            }
            let is_sound = loaded.templates[job.template].parsed.is_ok();
            let rendering = rendering.filter(|it| is_sound && it.failures.is_empty() && !it.has_failed);
            (loaded.name_of(job).to_owned(), rendering.map(|it| it.text.as_str().to_owned()))
        };
        loaded.jobs().into_iter().filter(|job| job.release == 0 && !job.is_off).map(render).collect()
    }
}

impl Checker<'_> {
    /// All that may have findings in the chart's file of this name.
    pub fn render_chart<'c>(&self, chart: &'c Chart, file: &str) -> Result<Vec<&'c Rendered>, CatalogError> {
        let is_given = |it: &Release| it.overlay.as_ref().is_some_and(|it| it.name == file);
        let release = chart.loaded.releases.iter().position(is_given).unwrap_or(0);
        let places = chart.own_jobs.get(file).cloned().unwrap_or_else(|| (0..chart.jobs.len()).collect());
        let jobs = places.into_iter().map(|at| &chart.jobs[at]).filter(|(job, _)| job.release == release);
        let render = |(job, cell): &'c (Job, OnceLock<_>)| {
            cell.get_or_init(|| self.run_job(&chart.loaded, *job)).as_ref().map_err(CatalogError::clone)
        };
        let mut all = std::iter::once(Ok(&chart.syntax)).chain(jobs.map(render)).collect::<Result<Vec<_>, _>>()?;
        if all.iter().flat_map(|it| &it.objects).any(|it| !it.references.is_empty() || it.holdings.len() > 1) {
            let link = || {
                let every =
                    chart.jobs.iter().filter(|(job, _)| job.release == 0).map(render).collect::<Result<Vec<_>, _>>()?;
                let mut findings = link_chart(every.iter().flat_map(|it| &it.objects).cloned().collect(), self.catalog);
                findings.iter_mut().for_each(|it| it.finding.fix = None);
                Ok(Rendered::of_findings(findings, &chart.loaded.sources))
            };
            all.push(chart.linked.get_or_init(link).as_ref().map_err(CatalogError::clone)?);
        }
        Ok(all)
    }

    fn run_job(&self, chart: &Loaded, job: Job) -> Result<Rendered, CatalogError> {
        let template = &chart.templates[job.template];
        let breadth = Breadth { other_decisions: false, forced_branches: job.release == 0 && !template.is_packed };
        let (file, span) = (&template.file.name, start_of(template));
        let subject = Subject {
            engine: &chart.engine,
            breadth,
            target: Target::Cluster,
            file,
            span,
            is_off: job.is_off,
            is_constrained: false,
            is_linked: job.release == 0,
        };
        let mut surveyed = survey!(self, subject, |run| chart.render(job, run));
        let overlay = chart.releases[job.release].overlay.as_ref();
        surveyed.findings.retain(|found| overlay.is_none() || found.author == Author::User);
        for finding in surveyed.findings.iter_mut().map(|found| &mut found.ungraded.finding) {
            // Nothing says which files of values are used together.
            if overlay.is_some() || chart.replaced.iter().any(|span| span.contains(finding.span)) {
                finding.add_doubt(Doubt::UnknownBranch);
            }
        }
        let mut missing = HashSet::new();
        surveyed.findings.retain(|Found { ungraded: Ungraded { finding, .. }, .. }| {
            let (file, span) = chart.sources.locate(finding.span);
            let name = file.as_ref().and_then(|file| file.text.get(span.range())).unwrap_or_default();
            !finding.basis.absence
                || finding.rule != RuleId::TemplateFailure
                || (!chart.expects(name) && missing.insert(name.to_owned()))
        });
        if surveyed.counts.is_empty()
            && surveyed.findings.is_empty()
            && overlay.is_none()
            && template.file.text.contains("\nkind:")
        {
            let message = "a template is not checked, since no values are known to make it print";
            surveyed.add_notes([Finding::in_text(RuleId::Template, span, message).impact(Impact::Unchecked)]);
        }
        let mut rendered = Rendered::new(surveyed, &chart.sources);
        let counted_in = if template.is_packed { chart.defaults.as_ref() } else { Some(&template.file) };
        rendered.count_in(counted_in.filter(|_| overlay.is_none()).cloned());
        for finding in rendered.findings_mut() {
            doubt_shared_fix(finding, template, chart);
            if !template.is_packed {
                move_from_data(finding, template, chart);
            }
        }
        Ok(rendered)
    }
}

/// It is safe to change a value only where one action reads it, in a template that nothing includes.
fn doubt_shared_fix(finding: &mut Details, template: &ChartTemplate, chart: &Loaded) {
    let (Some(fix), Some(file)) = (&mut finding.fix, &finding.file) else { return };
    if !fix.safe || chart.templates.iter().any(|it| it.file.name == file.name) {
        return;
    }
    let is_name = |it: char| it.is_alphanumeric() || it == '_';
    let key = file.text[..finding.span.start as usize].trim_end().strip_suffix(':');
    let field = key.and_then(|before| before.rsplit(|it| !is_name(it)).next()).map(|key| format!(".{key}"));
    let reads = |text: &str| {
        let all = field.iter().flat_map(|field| text.match_indices(field));
        all.filter(|(at, field)| !text[at + field.len()..].starts_with(is_name)).count()
    };
    let action = finding.related.iter().find(|it| it.file.as_ref().is_some_and(|it| it.name == template.file.name));
    fix.safe = action.and_then(|it| template.file.text.get(it.span.range())).is_some_and(|action| reads(action) == 1)
        && !template.defines_names()
        && chart.templates.iter().map(|it| reads(&it.file.text)).sum::<usize>() == 1;
}

/// No check starts from a file such as `files/queue.txt`, so what lies in it is reported on the template that reads it.
fn move_from_data(finding: &mut Details, template: &ChartTemplate, chart: &Loaded) {
    let is_data = |file: &mut Arc<SourceFile>| {
        ![".yaml", ".yml", ".json"].iter().any(|it| file.name.ends_with(it))
            && chart.templates.iter().all(|it| it.file.name != file.name)
    };
    let Some(file) = finding.file.take_if(is_data) else { return };
    let name = file.name.rsplit('/').next().unwrap_or_default();
    let read = template.file.text.find(name).map_or(Span::default(), |at| Span::of(at..at + name.len()));
    finding.related.insert(
        0,
        Related { file: Some(file), ..Related::new(finding.path.clone(), finding.span, "it is written here") },
    );
    (finding.file, finding.span, finding.fix) = (Some(Arc::clone(&template.file)), read, None);
}

fn is_scaffold(template: &ChartTemplate) -> bool {
    let text = &template.file.text;
    (template.parsed.is_err() && text.contains("{%")) || SCAFFOLD_MARKS.iter().any(|mark| text.contains(mark))
}

fn start_of(template: &ChartTemplate) -> Span {
    Span { start: template.offset, end: template.offset }
}

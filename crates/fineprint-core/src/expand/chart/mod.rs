//! A Helm chart as it is checked out: its templates, its subcharts, and what each is rendered with.

mod objects;
mod values;

use std::sync::Arc;

use fineprint_doc::{SourceFile, SourceMap, Span};
use fineprint_schema::go_regex;
use fineprint_template::{
    Author, Dialect, Engine, Input, Limit, Options, Rest, Run, Shape, SyntaxFault, Template, Text, Value,
};

use self::objects::{Dependency, Metadata};
use crate::secrets::is_sensitive;

/// A chart's files, by their paths from its folder.
#[derive(Clone, Default)]
pub struct ChartFiles {
    /// `None` for one that is no text, or was not read.
    pub files: Vec<(String, Option<Arc<SourceFile>>)>,
    pub subcharts: Vec<ChartFiles>,
    /// It is in an archive, so its own faults are not the user's.
    pub is_packed: bool,
}

/// A chart with its subcharts, ready to be rendered.
pub(crate) struct Loaded {
    pub sources: SourceMap,
    pub templates: Vec<ChartTemplate>,
    /// The chart's own values, and then each other file of values beside them.
    pub releases: Vec<Release>,
    /// The defaults that another file of values replaces.
    pub replaced: Vec<Span>,
    pub defaults: Option<Arc<SourceFile>>,
    /// With the named templates of all the charts.
    pub engine: Engine,
}

pub(crate) struct ChartTemplate {
    pub file: Arc<SourceFile>,
    pub offset: u32,
    /// From its chart's folder.
    path: String,
    pub parsed: Result<Template, SyntaxFault>,
    pub is_packed: bool,
}

/// The chart with one set of values.
pub(crate) struct Release {
    pub overlay: Option<Arc<SourceFile>>,
    instances: Vec<Instance>,
}

/// A chart or a subchart, under one of its names.
struct Instance {
    /// Its templates, each with its full name.
    templates: Vec<(usize, String)>,
    /// The places among them of those that change the values.
    changing: Vec<usize>,
    /// As `.Template.BasePath` has it.
    base_path: String,
    dot: Input,
    is_enabled: bool,
    is_library: bool,
}

/// One template to render.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    pub release: usize,
    instance: usize,
    /// Among those of its instance.
    position: usize,
    pub template: usize,
    /// Its chart is switched off by the values.
    pub is_off: bool,
}

/// A chart or a subchart, whatever it is rendered with.
struct LoadedChart {
    metadata: Metadata,
    templates: std::ops::Range<usize>,
    values: Input,
    files: Input,
    subcharts: Vec<LoadedChart>,
}

impl ChartFiles {
    /// Whether a file of a chart, by its path, holds values to lay over `values.yaml`.
    pub fn is_overlay(path: &str) -> bool {
        let stem = path.strip_suffix(".yaml").or(path.strip_suffix(".yml")).unwrap_or_default();
        let is_named_so = !stem.contains('/') && stem.split(['-', '_', '.']).any(|word| word == "values");
        path != "values.yaml" && (is_named_so || stem.starts_with("values/"))
    }

    /// Whether Helm applies what the template at this path prints.
    pub fn is_manifest(path: &str) -> bool {
        let name = path.rsplit('/').next().unwrap_or_default();
        !name.starts_with('_') && !name.ends_with("NOTES.txt")
    }

    fn text(&self, path: &str) -> Option<&Arc<SourceFile>> {
        self.files.iter().find(|(own, _)| own == path)?.1.as_ref()
    }
}

impl Loaded {
    /// Without a `release` name and namespace, those are unknown.
    pub(crate) fn new(files: &ChartFiles, release: Option<(&str, &str)>, kubernetes_minor: Option<u32>) -> Self {
        let (sources, templates) = (SourceMap::new(""), Vec::new());
        let mut chart = Self {
            sources,
            templates,
            releases: Vec::new(),
            replaced: Vec::new(),
            defaults: files.text("values.yaml").cloned(),
            engine: Engine::new(Dialect::Helm, go_regex::compile),
        };
        let mut root = chart.add(files);
        let overlays =
            files.files.iter().filter(|(path, _)| ChartFiles::is_overlay(path)).filter_map(|(_, it)| it.clone());
        let overlays: Vec<_> = overlays.map(|file| (chart.values(&file, Author::User), Some(file))).collect();
        // One file may be laid over others that are not here, but several show what the chart is given.
        if root.values.fields().is_empty() && overlays.len() > 1 {
            let outline = values::outline(&Vec::from_iter(overlays.iter().map(|(given, _)| given)));
            root.values = Input::of_fields(outline.fields().to_vec(), Rest::unknown(), root.values.origin);
        }
        let shared =
            [("Release", objects::release(release)), ("Capabilities", objects::capabilities(kubernetes_minor))];
        for (given, overlay) in std::iter::once((values::empty(), None)).chain(overlays) {
            let values = values::over(&given, &root.values, &mut chart.replaced);
            let mut instances = Vec::new();
            let place = Place {
                name: &root.metadata.name,
                path: root.metadata.name.clone(),
                is_enabled: true,
                shared: &shared,
            };
            chart.instantiate(&root, values, place, &mut instances);
            chart.releases.push(Release { overlay, instances });
        }
        // A parent's named templates replace a subchart's.
        for (template, name) in chart.releases[0].instances.iter().flat_map(|instance| &instance.templates) {
            if let Ok(template) = &chart.templates[*template].parsed {
                chart.engine.add(template);
                chart.engine.add_file(name, template);
            }
        }
        chart
    }

    fn add(&mut self, files: &ChartFiles) -> LoadedChart {
        let text = |path| files.text(path).map_or("", |file| &file.text);
        let first = self.templates.len();
        for (path, file) in files.files.iter().filter(|(path, _)| path.starts_with("templates/")) {
            let Some((file, offset)) = file.clone().and_then(|file| Some((file.clone(), self.offset(&file)?))) else {
                self.engine.lacks_templates = true;
                continue;
            };
            let options = Options { is_forceable: !files.is_packed, is_sensitive, ..Options::new(Dialect::Helm) };
            let parsed = Template::parse(&Text::of_file(&file.text, offset), options);
            self.engine.lacks_templates |= parsed.is_err();
            self.templates.push(ChartTemplate { file, offset, path: path.clone(), parsed, is_packed: files.is_packed });
        }
        let is_data = |path: &str| !path.starts_with("templates/") && !matches!(path, "Chart.yaml" | "values.yaml");
        let data = files.files.iter().filter(|(path, _)| is_data(path));
        let data: Vec<_> =
            data.map(|(path, it)| (&**path, it.as_ref().and_then(|it| Some((&*it.text, self.offset(it)?))))).collect();
        LoadedChart {
            metadata: Metadata::read(text("Chart.yaml"), text("requirements.yaml")),
            templates: first..self.templates.len(),
            // A chart that has no defaults is given all its values.
            values: files
                .text("values.yaml")
                .map(|it| self.values(it, Author::Default))
                .filter(|it| !it.fields().is_empty())
                .unwrap_or(Input::map([], Rest::unknown())),
            files: objects::files(data.into_iter()),
            subcharts: files.subcharts.iter().map(|subchart| self.add(subchart)).collect(),
        }
    }

    fn offset(&mut self, file: &Arc<SourceFile>) -> Option<u32> {
        self.sources.span_in(file, Span::default()).map(|span| span.start)
    }

    fn values(&mut self, file: &Arc<SourceFile>, author: Author) -> Input {
        self.offset(file).map_or(Input::map([], Rest::unknown()), |offset| values::read(&file.text, offset, author))
    }

    /// Adds the instances of a part and of its subcharts, and gives its dot. `values` hold its own defaults already.
    fn instantiate(
        &mut self,
        part: &LoadedChart,
        mut values: Input,
        place: Place<'_>,
        instances: &mut Vec<Instance>,
    ) -> Input {
        let listed = &part.metadata.dependencies;
        let is_unlisted = |it: &&LoadedChart| listed.iter().all(|dependency| dependency.name != it.metadata.name);
        let unlisted = part
            .subcharts
            .iter()
            .filter(is_unlisted)
            .map(|it| Dependency { name: it.metadata.name.clone(), ..Dependency::default() });
        let mut subcharts = Vec::new();
        for dependency in listed.iter().cloned().chain(unlisted).take(MAX_INSTANCES) {
            let name = dependency.alias.clone().unwrap_or_else(|| dependency.name.clone());
            let own = values
                .get(&name)
                .filter(|it| matches!(it.shape, Shape::Map(..)))
                .cloned()
                .unwrap_or_else(values::empty);
            let found = part.subcharts.iter().find(|it| it.metadata.name == dependency.name);
            let Some(subchart) = found.filter(|_| instances.len() < MAX_INSTANCES) else {
                self.engine.lacks_templates = true;
                values = values::with(&values, &name, values::opened(&own));
                values = if dependency.imports_values { values::opened(&values) } else { values };
                continue;
            };
            let global = |of: &Input| of.get("global").cloned().unwrap_or_else(values::empty);
            let own = values::with(&own, "global", values::over(&global(&values), &global(&own), &mut Vec::new()));
            let own = values::over(&own, &subchart.values, &mut Vec::new());
            let is_enabled =
                place.is_enabled && is_switched_on(&dependency, &values::with(&values, &name, own.clone()));
            let inner =
                Place { name: &name, path: format!("{}/charts/{name}", place.path), is_enabled, shared: place.shared };
            let dot = self.instantiate(subchart, own, inner, instances);
            values = values::with(&values, &name, dot.get("Values").cloned().unwrap_or_else(values::empty));
            values = if dependency.imports_values { values::opened(&values) } else { values };
            subcharts.push((name, dot));
        }
        let subcharts = Input::map(subcharts.iter().map(|(name, dot)| (&**name, dot.clone())), Rest::unknown());
        let own = [
            ("Values", values::without_nulls(&values)),
            ("Chart", part.metadata.object(place.name)),
            ("Files", part.files.clone()),
            ("Subcharts", subcharts),
        ];
        let dot = Input::map(own.into_iter().chain(place.shared.iter().cloned()), Rest::Nothing);
        // Helm goes from the last name to the first.
        let mut templates: Vec<_> =
            part.templates.clone().map(|at| (at, format!("{}/{}", place.path, self.templates[at].path))).collect();
        templates.sort_by(|(_, a), (_, b)| (b.matches('/').count(), b).cmp(&(a.matches('/').count(), a)));
        let (base_path, is_library) = (format!("{}/templates", place.path), part.metadata.is_library);
        let changing = (0..templates.len()).filter(|&at| self.templates[templates[at].0].changes_values()).collect();
        let is_enabled = place.is_enabled;
        instances.push(Instance { templates, changing, base_path, dot: dot.clone(), is_enabled, is_library });
        dot
    }

    pub(crate) fn jobs(&self) -> Vec<Job> {
        let mut jobs = Vec::new();
        for (release, Release { instances, .. }) in self.releases.iter().enumerate() {
            for (instance, own) in instances.iter().enumerate().filter(|(_, it)| !it.is_library) {
                let printed = own
                    .templates
                    .iter()
                    .enumerate()
                    .filter(|(_, (template, _))| self.templates[*template].is_manifest());
                jobs.extend(printed.map(|(position, &(template, _))| Job {
                    release,
                    instance,
                    position,
                    template,
                    is_off: !own.is_enabled,
                }));
            }
        }
        jobs
    }

    /// The templates that Helm renders earlier run first, where they change the values.
    pub(crate) fn render<'r>(&'r self, job: Job, run: &mut Run<'r>) -> Result<(), Limit> {
        let instance = &self.releases[job.release].instances[job.instance];
        let dot = run.given(&instance.dot);
        let earlier = instance.changing.iter().copied().take_while(|&position| position < job.position);
        for position in earlier.chain([job.position]) {
            let (template, name) = &instance.templates[position];
            let Ok(template) = &self.templates[*template].parsed else { continue };
            let about = run.constant(&Input::map(
                [("Name", Input::text(name)), ("BasePath", Input::text(&instance.base_path))],
                Rest::Nothing,
            ));
            run.call("set", &[dot, Value { kind: run.text("Template"), ..Value::NIL }, about], Span::default())?;
            if position == job.position { run.render(template, dot)? } else { run.prepare_with(template, dot)? }
        }
        Ok(())
    }

    /// Whether a key that the defaults lack is known to be given: by a parent, in another file, or in their comments.
    pub(crate) fn expects(&self, key: &str) -> bool {
        let sets = |line: &str| {
            line.trim_start_matches([' ', '#']).strip_prefix(key).is_some_and(|rest| rest.starts_with(':'))
        };
        let mut overlays = self.releases.iter().filter_map(|release| release.overlay.as_ref());
        key == "global"
            || overlays.any(|file| file.text.lines().any(sets))
            || self
                .defaults
                .iter()
                .flat_map(|file| file.text.lines())
                .any(|line| line.trim_start().starts_with('#') && sets(line))
    }

    /// As Helm's `# Source:` comment has it.
    pub(crate) fn name_of(&self, job: Job) -> &str {
        &self.releases[job.release].instances[job.instance].templates[job.position].1
    }
}

/// Aliases of aliases multiply.
const MAX_INSTANCES: usize = 256;

/// Where an instance is among the others.
struct Place<'p> {
    name: &'p str,
    path: String,
    is_enabled: bool,
    shared: &'p [(&'static str, Input)],
}

impl ChartTemplate {
    pub(crate) fn is_manifest(&self) -> bool {
        ChartFiles::is_manifest(&self.path)
    }

    fn changes_values(&self) -> bool {
        self.is_manifest() && self.parsed.as_ref().is_ok_and(|it| it.changes_values)
    }

    pub(crate) fn defines_names(&self) -> bool {
        self.parsed.as_ref().is_ok_and(Template::defines_names)
    }
}

fn is_switched_on(dependency: &Dependency, values: &Input) -> bool {
    let flag = |path: &str| match path.split('.').try_fold(values, Input::get)?.shape {
        Shape::Bool(flag) => Some(flag),
        _ => None,
    };
    let by_tags = dependency.tags.iter().filter_map(|tag| flag(&format!("tags.{tag}"))).reduce(|a, b| a || b);
    dependency.conditions.iter().find_map(|path| flag(path)).or(by_tags).unwrap_or(true)
}

//! The files that are rendered together: charts, and the templates of a pipeline's step.
//!
//! Each such unit is rendered once, when the first of its files is checked, and each file takes the findings that lie in
//! it. So a file's verdict does not depend on which others are checked with it.

pub(crate) mod charts;
mod findings;
pub(crate) mod steps;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fineprint_core::{Api, CatalogError, Chart, ChartFiles, GroupId, Neighbours, Rendered, StepFiles, TemplateSource};
use fineprint_doc::{Node, SourceFile};
use fineprint_store::Memo;
use fineprint_store::files::{has_extension, normalize, read_text};

use self::charts::SavedChart;
pub(crate) use self::findings::Check;
use crate::folders::Folders;
use crate::neighbours::documents_in;

const EXTENSIONS: [&str; 4] = ["tpl", "gotmpl", "tmpl", "k"];

/// Whether a file that is no YAML may be a part of such a unit. Helm renders a template of any name.
pub fn may_be_template(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS) || path.iter().any(|part| part == "templates")
}

/// Its paths are absolute.
#[derive(Default)]
pub(crate) struct Templates {
    /// The texts of an editor.
    unsaved: HashMap<PathBuf, Arc<SourceFile>>,
    homes: Memo<Path, Arc<Home>>,
    saved_charts: Memo<Path, Arc<SavedChart>>,
    rendered: Renderings,
}

/// What holds for as long as the catalog and the editor's texts do.
#[derive(Default)]
struct Renderings {
    charts: Memo<Path, Arc<Chart>>,
    steps: Memo<Path, Arc<Result<Vec<Rendered>, CatalogError>>>,
    step_files: Memo<Path, StepFiles>,
    users: Memo<(), Arc<Users>>,
}

/// The Compositions that run each file or folder.
type Users = HashMap<PathBuf, Vec<(Arc<Api>, TemplateSource)>>;

/// What a folder is in.
#[derive(Clone, Default)]
struct Home {
    /// The nearest chart, and the outermost of those that have it for a subchart.
    chart: Option<(PathBuf, PathBuf)>,
    project: Option<Arc<steps::CrossplaneProject>>,
}

/// What a file is rendered with.
pub(crate) enum Unit {
    Chart(PathBuf, ChartPart),
    /// With the folder of its project's function, if it has one.
    Step(Option<PathBuf>),
    Kcl,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChartPart {
    /// It is no YAML as it stands.
    Template,
    /// `Chart.yaml` or `values.yaml`, which Helm must be able to read.
    Essential,
    /// A template reads it, and may add to it.
    Fragment,
    Other,
}

/// The templates, and what is known of the folders.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'s> {
    pub templates: &'s Templates,
    pub folders: &'s Folders,
    pub working_folder: &'s Path,
    /// Those of the pass that are rendered.
    pub inputs: &'s BTreeSet<PathBuf>,
}

impl Templates {
    /// Takes an editor's text, or with `None` forgets it. Says whether that changes anything.
    pub(crate) fn set_unsaved(&mut self, path: &Path, text: Option<&str>) -> bool {
        if self.unsaved.get(path).map(|file| &*file.text) == text {
            return false;
        }
        self.unsaved.remove(path);
        self.unsaved.extend(text.map(|text| (path.to_owned(), source_file(path, text))));
        self.forget_renderings();
        true
    }

    pub(crate) fn forget_renderings(&mut self) {
        self.rendered = Renderings::default();
    }
}

impl Unit {
    /// Whether the file is not to be read as YAML.
    pub(crate) fn is_code(&self) -> bool {
        !matches!(self, Self::Chart(_, part) if *part != ChartPart::Template)
    }

    /// What the checks that rest on its files have looked up.
    pub(crate) fn group(&self) -> GroupId {
        match self {
            Self::Chart(root, _) => GroupId::of(&root.to_string_lossy()),
            Self::Step(_) | Self::Kcl => GroupId::of_step_files(),
        }
    }
}

impl Surroundings<'_> {
    /// Whether a file that [`may_be_template`] is to be checked when a walk meets it.
    pub(crate) fn wants(self, path: &Path) -> bool {
        let home = self.home_of(path);
        match path.extension() {
            Some(extension) if extension == "k" => match &home.project {
                _ if path.to_string_lossy().ends_with("_test.k") => false,
                // The rest of a project's KCL is its tests and its generated models.
                Some(project) => project.function_of(path).is_some(),
                None => read_text(path).is_ok_and(|text| text.contains("apiVersion") && text.contains('{')),
            },
            _ if self.in_chart(&home, path).is_some_and(|(_, inside)| inside.starts_with("templates")) => true,
            _ => {
                has_extension(path, &EXTENSIONS)
                    && read_text(path).is_ok_and(|text| self.unit(path, &text).is_some_and(|unit| unit.is_code()))
            }
        }
    }

    /// The folder of the outermost chart that has the file, and its path in the nearest.
    fn in_chart<'h>(self, home: &'h Home, path: &'h Path) -> Option<(&'h PathBuf, &'h Path)> {
        let (own, root) = home.chart.as_ref()?;
        self.saved_chart(root).by_name.get(&*path.to_string_lossy())?;
        Some((root, path.strip_prefix(own).ok()?))
    }

    pub(crate) fn unit(self, path: &Path, text: &str) -> Option<Unit> {
        let (home, extension) = (self.home_of(path), path.extension().unwrap_or_default());
        let function = home.project.as_ref().and_then(|project| project.function_of(path));
        match self.in_chart(&home, path) {
            _ if extension == "k" => Some(Unit::Kcl),
            Some((root, inside)) if inside.starts_with("templates") => {
                let is_plain = !text.contains("{{") && ChartFiles::is_manifest(&inside.to_string_lossy());
                (!is_plain).then(|| Unit::Chart(root.clone(), ChartPart::Template))
            }
            _ if function.is_some() && (extension == "gotmpl" || extension == "tmpl") => Some(Unit::Step(function)),
            _ if steps::is_function_template(text) => Some(Unit::Step(function)),
            Some((root, inside)) => {
                let part = match &*inside.to_string_lossy() {
                    charts::FILE_NAME | "values.yaml" => ChartPart::Essential,
                    path if charts::may_read(&self.saved_chart(root).files, path) => ChartPart::Fragment,
                    _ => ChartPart::Other,
                };
                Some(Unit::Chart(root.clone(), part))
            }
            None => None,
        }
    }

    fn locate(self, composition_file: &str, source: &TemplateSource) -> Option<PathBuf> {
        let file = normalize(&self.working_folder.join(composition_file));
        steps::locate(source, file.parent()?, self.home_of(&file).project.as_deref())
    }

    fn files_in(self, path: &Path) -> StepFiles {
        let read = || {
            let paths = steps::files_of(path);
            let has = |extension: &str| paths.iter().any(|path| path.extension().is_some_and(|it| it == extension));
            let is_function =
                self.home_of(path).project.as_ref().is_some_and(|it| Some(&*it.functions) == path.parent());
            if is_function && !has("gotmpl") && !has("tmpl") {
                return if has("k") { StepFiles::Kcl } else { StepFiles::None };
            }
            let text = |path: &PathBuf| {
                self.templates.unsaved.get(path).cloned().or_else(|| Some(source_file(path, &read_text(path).ok()?)))
            };
            match paths.iter().map(text).collect::<Option<Arc<[_]>>>() {
                Some(files) if is_function || files.iter().any(|it| steps::is_function_template(&it.text)) => {
                    StepFiles::GoTemplates(files)
                }
                _ => StepFiles::None,
            }
        };
        self.templates.rendered.step_files.get(path, read)
    }

    fn saved_chart(self, root: &Path) -> Arc<SavedChart> {
        self.templates.saved_charts.shared(root, || SavedChart::read(root))
    }

    fn home_of(self, file: &Path) -> Arc<Home> {
        let Some(folder) = file.parent() else { return Arc::default() };
        self.templates.homes.shared(folder, || {
            let mut home = Home::clone(&self.home_of(folder));
            if self.folders.may_speak(folder) && folder.join(charts::FILE_NAME).is_file() {
                let parent = home.chart.take().filter(|(own, _)| folder.parent() == Some(&own.join("charts")));
                home.chart = Some((folder.to_owned(), parent.map_or_else(|| folder.to_owned(), |(_, root)| root)));
            }
            let project = self.folders.may_speak(folder).then(|| steps::CrossplaneProject::in_folder(folder)).flatten();
            Home { project: project.map(Arc::new).or(home.project), ..home }
        })
    }
}

impl Neighbours for Surroundings<'_> {
    fn step_files(&self, composition_file: &str, source: &TemplateSource) -> StepFiles {
        self.locate(composition_file, source).map(|path| self.files_in(&path)).unwrap_or_default()
    }

    fn stack_settings(&self, program_file: &str) -> HashSet<String> {
        let folder = self.working_folder.join(program_file).with_file_name("");
        let names = |roots: &[Node<'_>]| -> Vec<_> {
            let entries = roots.iter().filter_map(|root| root.get("config")).flat_map(Node::entries);
            entries.filter_map(|it| it.key.rsplit(':').next()).map(str::to_owned).collect()
        };
        let stacks = charts::entries(&folder).into_iter().filter(|(name, _)| name.starts_with("Pulumi."));
        stacks.filter_map(|(name, _)| documents_in(&folder, &[&name], names)).flatten().collect()
    }
}

fn source_file(path: &Path, text: &str) -> Arc<SourceFile> {
    SourceFile::new(path.to_string_lossy(), text)
}

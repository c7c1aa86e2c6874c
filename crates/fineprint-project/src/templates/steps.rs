//! Finding the files that a pipeline's step runs: a project's function, or templates that are mounted into one.

use std::path::{Component, Path, PathBuf};

use fineprint_core::TemplateSource;
use fineprint_doc::Node;

use super::charts::entries;
use crate::neighbours;

pub(crate) const PROJECT_FILES: [&str; 2] = ["crossplane-project.yaml", "upbound.yaml"];
/// How far above a Composition the templates that it mounts are looked for.
const MAX_LEVELS: usize = 3;
/// How much of the end of a mounted path is looked for.
const MAX_PARTS: usize = 16;
const MAX_FILES: usize = 1_000;

/// A Crossplane project, whose functions are built from its own folders.
pub(super) struct CrossplaneProject {
    pub functions: PathBuf,
    /// How the names of its functions start.
    prefix: String,
}

impl CrossplaneProject {
    pub(super) fn in_folder(folder: &Path) -> Option<Self> {
        let read = |root: &Node<'_>| {
            let text = |keys| root.at(keys).and_then(Node::as_str);
            let repository = text(&["spec", "repository"]).unwrap_or_default();
            let path =
                repository.split_once('/').filter(|(host, _)| host.contains(['.', ':'])).map_or(repository, |it| it.1);
            let functions =
                folder.join(plain_parts(text(&["spec", "paths", "functions"]).unwrap_or("functions")).join("/"));
            Self { functions, prefix: letters(path) }
        };
        neighbours::documents_in(folder, &PROJECT_FILES, |roots| {
            roots.iter().find(|it| it.text("kind") == Some("Project")).map(read)
        })?
    }

    /// The folder of the function that a file belongs to.
    pub(super) fn function_of(&self, file: &Path) -> Option<PathBuf> {
        Some(self.functions.join(file.parent()?.strip_prefix(&self.functions).ok()?.iter().next()?))
    }

    fn function_named(&self, name: &str) -> Option<PathBuf> {
        let is_it = |(own, is_folder): &(String, bool)| {
            *is_folder && letters(name).strip_prefix(&self.prefix) == Some(&letters(own))
        };
        entries(&self.functions).into_iter().find(is_it).map(|(own, _)| self.functions.join(own))
    }
}

/// The file or the folder that a step of the Composition in `folder` runs. A mounted path says little of where it comes
/// from, so its end is looked for.
pub(super) fn locate(source: &TemplateSource, folder: &Path, project: Option<&CrossplaneProject>) -> Option<PathBuf> {
    let parts = match source {
        TemplateSource::Function(name) => return project?.function_named(name),
        TemplateSource::Path(path) => plain_parts(path),
    };
    let ends = (parts.len().saturating_sub(MAX_PARTS)..parts.len()).map(|first| parts[first..].join("/"));
    let ends: Vec<_> = ends.flat_map(|end| [format!("templates/{end}"), end]).collect();
    let mut candidates =
        folder.ancestors().take(MAX_LEVELS).flat_map(|above| ends.iter().map(move |end| above.join(end)));
    candidates.find(|path| !folder.starts_with(path) && path.symlink_metadata().is_ok_and(|it| !it.is_symlink()))
}

/// `path` if it is a file, and otherwise those below it, in the order that the function reads them.
pub(super) fn files_of(path: &Path) -> Vec<PathBuf> {
    let (mut files, mut pending) = (Vec::new(), vec![(path.to_owned(), path.is_dir())]);
    while let Some((path, is_folder)) = pending.pop().filter(|_| files.len() < MAX_FILES) {
        let inside = if is_folder { entries(&path) } else { Vec::new() };
        pending.extend(
            inside.into_iter().rev().filter(|(name, _)| !name.starts_with('.')).map(|(name, it)| (path.join(name), it)),
        );
        files.extend((!is_folder && !path.is_symlink()).then_some(path));
    }
    files
}

/// Whether a text is a template that names a composed resource at its top level, as no manifest that holds one does.
pub(super) fn is_function_template(text: &str) -> bool {
    let is_name = |line: &str| {
        let content = line.trim_start();
        line.len() - content.len() <= 4
            && (content.starts_with("gotemplating.fn.crossplane.io/composition-resource-name")
                || (content.starts_with("{{") && content.contains("setResourceNameAnnotation")))
    };
    let has = |mark: &str| memchr::memmem::find(text.as_bytes(), mark.as_bytes()).is_some();
    memchr::memchr(b'{', text.as_bytes()).is_some()
        && has("{{")
        && !has(".Values")
        && !has("kind: Composition")
        && text.lines().any(is_name)
}

fn plain_parts(path: &str) -> Vec<&str> {
    Path::new(path)
        .components()
        .filter_map(|it| if let Component::Normal(part) = it { part.to_str() } else { None })
        .collect()
}

/// A name is made fit for DNS, which changes its marks.
fn letters(name: &str) -> String {
    name.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "")
}

//! What a kustomization's patches write to in the resources that it builds.

use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Node, SourceFile, Span, Step, parse, split};
use fineprint_schema::split_api_version;

use super::patch_path::{self, PatchStep};

const EVERY: &str = "*";

/// The fields that one patch or replacement writes to.
#[derive(Debug)]
pub struct KustomizePatch {
    /// The kind and name that it is for. One that is left out, or is a pattern, fits every resource.
    kind: Option<String>,
    name: Option<String>,
    pub(crate) file: Arc<SourceFile>,
    pub(crate) writes: Vec<PatchedField>,
    /// It gives the resource another name or namespace.
    pub(crate) renames: bool,
}

#[derive(Debug)]
pub(crate) struct PatchedField {
    /// Each is a key, a position or [`EVERY`].
    pub steps: Vec<String>,
    /// Where the patch's file says so.
    pub span: Span,
}

impl KustomizePatch {
    /// Those of a kustomization. `load` gives a file that it names.
    pub fn all_in(kustomization: &Arc<SourceFile>, load: &dyn Fn(&str) -> Option<Arc<SourceFile>>) -> Vec<Self> {
        let mut patches = Vec::new();
        for_each_document(&kustomization.text, |root| {
            for entry in ["patches", "patchesStrategicMerge", "patchesJson6902"].iter().flat_map(|key| root.list(key)) {
                let target = entry.get("target");
                if let Some(inline) = entry.text("patch").or(entry.as_str().filter(|text| text.contains('\n'))) {
                    let span = entry.entry("patch").map_or(entry.span, |patch| patch.key_span);
                    for_each_document(inline, |patch| {
                        patches.push(Self::of_patch(patch, target, kustomization).at(span))
                    });
                } else if let Some(file) = entry.as_str().or(entry.text("path")).and_then(load) {
                    for_each_document(&file.text, |patch| patches.push(Self::of_patch(patch, target, &file)));
                }
            }
            for entry in root.list("replacements") {
                let mut add = |replacement: &Node<'_>, file: &Arc<SourceFile>| {
                    patches.extend(replacement.list("targets").iter().map(|target| Self::of_target(target, file)));
                };
                add(entry, kustomization);
                if let Some(file) = entry.text("path").and_then(load) {
                    for_each_document(&file.text, |all| {
                        std::iter::once(all).chain(all.items()).for_each(|it| add(it, &file))
                    });
                }
            }
        });
        patches
    }

    /// A list of JSON Patch operations, or a strategic merge.
    fn of_patch(patch: &Node<'_>, target: Option<&Node<'_>>, file: &Arc<SourceFile>) -> Self {
        let mut writes: Vec<_> = patch.items().iter().filter_map(operated_on).collect();
        let is_identity =
            |write: &PatchedField| write.steps == ["metadata", "name"] || write.steps == ["metadata", "namespace"];
        let renames = writes.iter().any(is_identity);
        // Only Kubernetes' own kinds have lists that are merged. Any other list is replaced.
        let group = patch.text("apiVersion").map(|version| split_api_version(version).0);
        let merges_lists = group.is_some_and(|group| !group.contains('.'));
        for entry in patch.entries().iter().filter(|entry| !matches!(entry.key, "apiVersion" | "kind")) {
            add_leaves(&entry.value, entry.key_span, &mut vec![entry.key.to_owned()], merges_lists, &mut writes);
        }
        writes.retain(|write| !is_identity(write));
        let deletion = patch.entry("$patch").filter(|_| is_deletion(patch));
        writes.extend(deletion.map(|entry| PatchedField { steps: Vec::new(), span: entry.key_span }));
        let own = match target {
            Some(target) => Self::new(target.text("kind"), target.text("name"), file, writes),
            None => Self::new(patch.text("kind"), patch.at(&["metadata", "name"]).and_then(Node::as_str), file, writes),
        };
        Self { renames, ..own }
    }

    /// The target of a replacement.
    fn of_target(target: &Node<'_>, file: &Arc<SourceFile>) -> Self {
        let step = |step: PatchStep<'_>| match step {
            // `[name=web]` picks items.
            PatchStep::Key(key) if !key.contains('=') => key.to_owned(),
            PatchStep::Index(index) => index.to_string(),
            _ => EVERY.to_owned(),
        };
        let write = |path: &Node<'_>| {
            Some(PatchedField {
                steps: patch_path::parse(path.as_str()?)?.into_iter().map(step).collect(),
                span: path.span,
            })
        };
        let selected = |key| target.get("select")?.text(key);
        Self::new(
            selected("kind"),
            selected("name"),
            file,
            target.list("fieldPaths").iter().filter_map(write).collect(),
        )
    }

    fn new(kind: Option<&str>, name: Option<&str>, file: &Arc<SourceFile>, writes: Vec<PatchedField>) -> Self {
        let plain = |text: &&str| !text.contains(['*', '+', '?', '|', '[', '(', '^', '$', '\\']);
        let [kind, name] = [kind, name].map(|it| it.filter(plain).map(str::to_owned));
        Self { kind, name, file: Arc::clone(file), writes, renames: false }
    }

    /// For a patch that is written as text inside its file, where its own spans mean nothing.
    fn at(mut self, span: Span) -> Self {
        self.writes.iter_mut().for_each(|write| write.span = span);
        self
    }

    pub(crate) fn may_be_for(&self, object: &Node<'_>) -> bool {
        let name = object.at(&["metadata", "name"]).and_then(Node::as_str).unwrap_or_default();
        // A layer between the two may have given it a prefix or a suffix.
        self.name.as_ref().is_none_or(|patched| patched.contains(name))
            && self.kind.as_deref().is_none_or(|kind| object.text("kind") == Some(kind))
    }
}

impl PatchedField {
    /// Whether it is at `path`, above it or below it.
    pub(crate) fn overlaps(&self, path: &[Step]) -> bool {
        self.steps.iter().zip(path).all(|(own, step)| match step {
            _ if own == EVERY => true,
            Step::Key(key) => own == key,
            Step::Index(index) => own.parse() == Ok(*index),
        })
    }
}

/// Whether a patch takes its whole resource away.
pub(super) fn is_deletion(patch: &Node<'_>) -> bool {
    patch.text("$patch") == Some("delete")
}

/// What cannot be read writes nothing, and gets its finding where it is checked.
fn for_each_document(text: &str, mut visit: impl FnMut(&Node<'_>)) {
    let arena = Arena::new();
    let documents = split(text).into_iter().filter_map(|chunk| parse(text, chunk, Dialect::Yaml11, &arena).ok());
    documents.for_each(|document| visit(&document.root));
}

fn operated_on(operation: &Node<'_>) -> Option<PatchedField> {
    let path = operation.get("path")?;
    let steps = path.as_str()?.strip_prefix('/')?.split('/').take(fineprint_doc::MAX_DEPTH);
    let mut steps: Vec<_> = steps.map(|step| step.replace("~1", "/").replace("~0", "~")).collect();
    match operation.text("op")? {
        "test" => return None,
        // The list gets another length.
        "remove" if steps.last()?.parse::<usize>().is_ok() => drop(steps.pop()),
        _ => {}
    }
    Some(PatchedField { steps, span: path.span })
}

fn add_leaves(
    node: &Node<'_>,
    span: Span,
    steps: &mut Vec<String>,
    merges_lists: bool,
    leaves: &mut Vec<PatchedField>,
) {
    let mut descend = |step: &str, child, span| {
        steps.push(step.to_owned());
        add_leaves(child, span, steps, merges_lists, leaves);
        steps.pop();
    };
    if node.is_map() && node.get("$patch").is_none() {
        node.entries().iter().for_each(|entry| descend(entry.key, &entry.value, entry.key_span));
    } else if merges_lists && node.items().first().is_some_and(Node::is_map) {
        node.items().iter().for_each(|item| descend(EVERY, item, span));
    } else {
        leaves.push(PatchedField { steps: steps.clone(), span });
    }
}

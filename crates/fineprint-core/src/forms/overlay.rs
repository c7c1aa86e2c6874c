//! What a kustomization's patches write to, which is unknown in the resources that it builds.

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_schema::split_api_version;

use super::patch_path::{self, MAX_INDEX, PatchStep, overwrite};
use crate::limits::Budget;

/// Applying writes costs the square of their number, so a larger map counts as written whole.
const MAX_KEYS: usize = 200;
const EVERY: &str = "*";

/// The fields that one patch or replacement writes to.
#[derive(Clone, Debug)]
pub struct Patch {
    /// The kind and name that it is for. One that is left out, or is a pattern, fits every resource.
    kind: Option<String>,
    name: Option<String>,
    /// Each step is a key, a position or [`EVERY`].
    paths: Vec<Vec<String>>,
}

impl Patch {
    /// Those of a kustomization. `load` gives the text of a file that it names.
    pub fn all_in(kustomization: &Node<'_>, load: &dyn Fn(&str) -> Option<String>) -> Vec<Patch> {
        let mut patches = Vec::new();
        for key in ["patches", "patchesStrategicMerge", "patchesJson6902"] {
            for entry in kustomization.list(key) {
                let inline = entry.text("patch").or(entry.as_str().filter(|text| text.contains('\n')));
                let text = inline.map(str::to_owned).or_else(|| load(entry.as_str().or(entry.text("path"))?));
                for_each_document(text, |patch| patches.push(Self::of_patch(patch, entry.get("target"))));
            }
        }
        for entry in kustomization.list("replacements") {
            let mut add =
                |replacement: &Node<'_>| patches.extend(replacement.list("targets").iter().map(Self::of_target));
            add(entry);
            for_each_document(entry.text("path").and_then(load), |file| {
                std::iter::once(file).chain(file.items()).for_each(&mut add);
            });
        }
        patches
    }

    /// A list of JSON Patch operations, or a strategic merge.
    fn of_patch(patch: &Node<'_>, target: Option<&Node<'_>>) -> Self {
        let mut paths: Vec<_> = patch.items().iter().filter_map(operated_on).collect();
        // Only Kubernetes' own kinds have lists that are merged. Any other list is replaced.
        let group = patch.text("apiVersion").map(|version| split_api_version(version).0);
        let merges_lists = group.is_some_and(|group| !group.contains('.'));
        for entry in patch.entries().iter().filter(|entry| !matches!(entry.key, "apiVersion" | "kind")) {
            add_leaves(&entry.value, &mut vec![entry.key.to_owned()], merges_lists, &mut paths);
        }
        paths.retain(|path| path != &["metadata", "name"] && path != &["metadata", "namespace"]);
        match target {
            Some(target) => Self::new(target.text("kind"), target.text("name"), paths),
            None => Self::new(patch.text("kind"), patch.at(&["metadata", "name"]).and_then(Node::as_str), paths),
        }
    }

    /// The target of a replacement.
    fn of_target(target: &Node<'_>) -> Self {
        let step = |step| match step {
            // `[name=web]` picks items.
            PatchStep::Key(key) if !key.contains('=') => key.to_owned(),
            PatchStep::Index(index) => index.to_string(),
            _ => EVERY.to_owned(),
        };
        let paths = target.list("fieldPaths").iter().filter_map(|path| patch_path::parse(path.as_str()?));
        let selected = |key| target.get("select")?.text(key);
        Self::new(selected("kind"), selected("name"), paths.map(|path| path.into_iter().map(step).collect()).collect())
    }

    fn new(kind: Option<&str>, name: Option<&str>, paths: Vec<Vec<String>>) -> Self {
        let plain = |text: &&str| !text.contains(['*', '+', '?', '|', '[', '(', '^', '$', '\\']);
        Self { kind: kind.filter(plain).map(str::to_owned), name: name.filter(plain).map(str::to_owned), paths }
    }

    fn may_be_for(&self, object: &Node<'_>) -> bool {
        let name = object.at(&["metadata", "name"]).and_then(Node::as_str).unwrap_or_default();
        // A layer between the two may have given it a prefix or a suffix.
        self.name.as_ref().is_none_or(|patched| patched.contains(name))
            && self.kind.as_deref().is_none_or(|kind| object.text("kind") == Some(kind))
    }
}

/// The object with all that the patches may write to it unknown.
pub(super) fn apply<'a>(patches: &[Patch], object: Node<'a>, arena: &'a Arena) -> Node<'a> {
    let budget = Budget::default();
    patches.iter().filter(|patch| patch.may_be_for(&object)).fold(object, |object, patch| {
        let step = |step: &String| match step.parse() {
            Ok(index @ ..=MAX_INDEX) => PatchStep::Index(index),
            _ if step == EVERY => PatchStep::Every,
            _ => PatchStep::Key(arena.alloc_str(step)),
        };
        let paths: Vec<Vec<_>> = patch.paths.iter().map(|path| path.iter().map(step).collect()).collect();
        overwrite(&object, &paths.iter().map(|path| (&path[..], object.span)).collect::<Vec<_>>(), &budget, arena)
    })
}

/// What cannot be read writes nothing, and gets its finding where it is checked.
fn for_each_document(text: Option<String>, mut visit: impl FnMut(&Node<'_>)) {
    let (text, arena) = (text.unwrap_or_default(), Arena::new());
    let documents = split(&text).into_iter().filter_map(|chunk| parse(&text, chunk, Dialect::Yaml11, &arena).ok());
    documents.for_each(|document| visit(&document.root));
}

fn operated_on(operation: &Node<'_>) -> Option<Vec<String>> {
    let steps = operation.text("path")?.strip_prefix('/')?.split('/').take(fineprint_doc::MAX_DEPTH);
    let mut path: Vec<_> = steps.map(|step| step.replace("~1", "/").replace("~0", "~")).collect();
    match operation.text("op")? {
        "test" => return None,
        // The list gets another length.
        "remove" if path.last()?.parse::<usize>().is_ok() => drop(path.pop()),
        _ => {}
    }
    Some(path)
}

fn add_leaves(node: &Node<'_>, path: &mut Vec<String>, merges_lists: bool, leaves: &mut Vec<Vec<String>>) {
    let mut descend = |step: &str, child| {
        path.push(step.to_owned());
        add_leaves(child, path, merges_lists, leaves);
        path.pop();
    };
    if node.is_map() && node.get("$patch").is_none() && node.entries().len() <= MAX_KEYS {
        node.entries().iter().for_each(|entry| descend(entry.key, &entry.value));
    } else if merges_lists && node.items().first().is_some_and(Node::is_map) {
        node.items().iter().for_each(|item| descend(EVERY, item));
    } else {
        leaves.push(path.clone());
    }
}

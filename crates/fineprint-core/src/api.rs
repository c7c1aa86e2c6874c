//! Where a repository's XRDs and Compositions are, so that one file's check can read another's.

use std::collections::HashSet;
use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Literal, Node, SourceFile, Span, parse, split};
use fineprint_schema::{KindName, split_api_version};

const GROUP: &str = "apiextensions.crossplane.io/";
/// How the `apiVersion` of function-go-templating's input starts.
pub(crate) const GO_TEMPLATE_INPUT: &str = "gotemplating.fn.";

/// An XRD or a Composition.
#[derive(Debug)]
pub struct Api {
    pub file: Arc<SourceFile>,
    pub(crate) chunk: Span,
    pub composite: KindName,
    pub role: ApiRole,
}

#[derive(Debug)]
pub enum ApiRole {
    /// With the names of the Compositions that it enforces and defaults to.
    Definition {
        claim: Option<String>,
        enforced: Option<Literal>,
        default: Option<Literal>,
    },
    Composition {
        name: Option<Literal>,
        labels: Vec<(String, Literal)>,
        sources: Vec<TemplateSource>,
    },
}

/// How a pipeline's step names code that is not written in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TemplateSource {
    /// It may be one of the functions of the project around it.
    Function(String),
    /// A file or a folder in the function's container.
    Path(String),
}

/// What a [`TemplateSource`] leads to.
#[derive(Clone, Default)]
pub enum StepFiles {
    #[default]
    None,
    /// In the order that they are joined in.
    GoTemplates(Arc<[Arc<SourceFile>]>),
    /// Each is checked by itself.
    Kcl,
}

/// Reads the files that a checked one relies on.
pub trait Neighbours: Sync {
    fn step_files(&self, composition_file: &str, source: &TemplateSource) -> StepFiles;

    /// The names that any of a Pulumi program's stacks sets.
    fn stack_settings(&self, _program_file: &str) -> HashSet<String> {
        HashSet::new()
    }
}

impl Api {
    /// A quick test that spares most texts a parse.
    pub fn may_be_in(text: &str) -> bool {
        text.contains(GROUP)
    }

    pub fn all_in(file: &Arc<SourceFile>) -> Vec<Self> {
        let read = |chunk: Span| {
            let arena = Arena::new();
            let root = parse(&file.text, chunk, Dialect::Yaml11, &arena).ok()?.root;
            let (composite, role) = Self::describe(&root)?;
            Some(Self { file: Arc::clone(file), chunk, composite, role })
        };
        split(&file.text)
            .into_iter()
            .filter(|chunk| Self::may_be_in(&file.text[chunk.range()]))
            .filter_map(read)
            .collect()
    }

    pub(crate) fn describe(root: &Node<'_>) -> Option<(KindName, ApiRole)> {
        let spec = root.get("spec").filter(|_| root.text("apiVersion").is_some_and(|it| it.starts_with(GROUP)))?;
        match root.text("kind")? {
            "CompositeResourceDefinition" => {
                let claim = spec.at(&["claimNames", "kind"]).and_then(Node::as_str).map(str::to_owned);
                let named = |key| spec.at(&[key, "name"]).map(Literal::from);
                let (enforced, default) = (named("enforcedCompositionRef"), named("defaultCompositionRef"));
                let composite = KindName::new(spec.text("group")?, spec.get("names")?.text("kind")?);
                Some((composite, ApiRole::Definition { claim, enforced, default }))
            }
            "Composition" => {
                let labels = root.at(&["metadata", "labels"]).map_or(&[][..], Node::entries);
                let role = ApiRole::Composition {
                    name: root.at(&["metadata", "name"]).map(Literal::from),
                    labels: labels.iter().map(|it| (it.key.to_owned(), Literal::from(&it.value))).collect(),
                    sources: spec.list("pipeline").iter().filter_map(TemplateSource::of).collect(),
                };
                Some((kind_of(spec.get("compositeTypeRef")?)?, role))
            }
            _ => None,
        }
    }

    pub(crate) fn root<'a>(&'a self, arena: &'a Arena) -> Option<&'a Node<'a>> {
        Some(arena.alloc(parse(&self.file.text, self.chunk, Dialect::Yaml11, arena).ok()?.root))
    }

    /// Whether it is the XRD of this composite or claim.
    pub(crate) fn defines(&self, name: &KindName) -> bool {
        let ApiRole::Definition { claim, .. } = &self.role else { return false };
        self.composite.group == name.group && (self.composite.kind == name.kind || claim.as_ref() == Some(&name.kind))
    }

    pub(crate) fn is_definition(&self) -> bool {
        matches!(self.role, ApiRole::Definition { .. })
    }

    /// Of several that could serve `file`, the one whose folder is nearest to it.
    pub(crate) fn nearest<'a>(all: impl Iterator<Item = &'a Arc<Self>>, file: &str) -> Option<&'a Arc<Self>> {
        all.min_by_key(|api| distance(&api.file.name, file))
    }
}

impl TemplateSource {
    pub(crate) fn of(step: &Node<'_>) -> Option<Self> {
        let text = |keys| step.at(keys).and_then(Node::as_str).map(str::to_owned);
        match step.get("input").filter(|input| !input.is_null()) {
            None => text(&["functionRef", "name"]).map(Self::Function),
            Some(input)
                if input.text("apiVersion")?.starts_with(GO_TEMPLATE_INPUT) && input.get("inline").is_none() =>
            {
                text(&["input", "fileSystem", "dirPath"])
                    .map(Self::Path)
                    .or(text(&["functionRef", "name"]).map(Self::Function))
            }
            Some(_) => None,
        }
    }
}

/// The kind that a `compositeTypeRef` names.
pub(crate) fn kind_of(typed: &Node<'_>) -> Option<KindName> {
    Some(KindName::new(split_api_version(typed.text("apiVersion")?).0, typed.text("kind")?))
}

pub(crate) fn is_composition(name: &KindName) -> bool {
    name.kind == "Composition" && GROUP.strip_suffix('/') == Some(&name.group)
}

/// It is less, the more folders two files have in common.
pub(crate) fn distance(a: &str, b: &str) -> usize {
    usize::MAX - parts(a).zip(parts(b)).take_while(|(a, b)| a == b).count()
}

/// A file that is found in a folder may be named another way than when it is checked.
pub(crate) fn is_same_file(a: &str, b: &str) -> bool {
    parts(a).rev().zip(parts(b).rev()).all(|(a, b)| a == b)
        && (a.starts_with('/') != b.starts_with('/') || parts(a).eq(parts(b)))
}

fn parts(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split('/').filter(|part| !matches!(*part, "" | "."))
}

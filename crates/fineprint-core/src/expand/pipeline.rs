//! A Composition as something to run: its steps, and the bases with their patches.

use fineprint_doc::{Node, Span, Trail};
use fineprint_template::{Author, Fidelity, Origin, Text};

use super::composition::{Base, Placed};
use crate::api::TemplateSource;
use crate::resource::Completeness;

pub(crate) struct Pipeline<'a> {
    /// Its `compositeTypeRef`.
    pub composite: Option<&'a Node<'a>>,
    /// Those that are no patches, and may make resources.
    pub steps: Vec<Step<'a>>,
    pub bases: Vec<Base<'a>>,
    /// The resources of other steps that it patches, by name, each with a path that is written to if that is known.
    pub patched: Vec<(Option<&'a str>, Option<&'a str>)>,
    /// The names that it gives to connection details.
    pub connection_keys: Vec<Placed<'a>>,
    /// No patch or placeholder can give it other steps or bases.
    pub is_whole: bool,
}

pub(crate) struct Step<'a> {
    pub code: Code<'a>,
    /// Its input, or the step if it has none.
    pub trail: &'a Trail<'a>,
    /// Of the resources that it makes.
    pub completeness: Completeness,
    /// How many of the bases are made before it.
    pub earlier_bases: usize,
    /// How many of [`Pipeline::patched`] are patched before it.
    pub earlier_patches: usize,
}

pub(crate) enum Code<'a> {
    /// The texts of an inline template, with its delimiters.
    GoTemplate(Vec<&'a Node<'a>>, Delimiters<'a>),
    Kcl(&'a Node<'a>),
    Files(TemplateSource, Delimiters<'a>),
    Unknown,
}

pub(crate) type Delimiters<'a> = Option<(&'a str, &'a str)>;

impl<'a> Code<'a> {
    /// `step` is as it is written, with its placeholders.
    pub(super) fn of(step: &'a Node<'a>) -> Self {
        let input = step.get("input");
        let text =
            |keys| input.and_then(|input| input.at(keys)).filter(|it| it.as_str().is_some_and(|it| !it.is_empty()));
        let delimiters =
            text(&["delims", "left"]).and_then(Node::as_str).zip(text(&["delims", "right"]).and_then(Node::as_str));
        let version = input.and_then(|input| input.text("apiVersion")).unwrap_or_default();
        let listed = input.and_then(|input| input.at(&["inline", "templates"])).map_or(&[][..], Node::items);
        match (text(&["inline", "template"]), text(&["spec", "source"])) {
            _ if let Some(source) = TemplateSource::of(step) => Self::Files(source, delimiters),
            // One line is an address.
            (_, Some(source))
                if version.starts_with("krm.kcl.dev/") && source.as_str().is_some_and(|it| it.contains('=')) =>
            {
                Self::Kcl(source)
            }
            _ if !version.starts_with(crate::api::GO_TEMPLATE_INPUT) => Self::Unknown,
            (Some(template), _) => Self::GoTemplate(vec![template], delimiters),
            _ if !listed.is_empty() => Self::GoTemplate(listed.iter().collect(), delimiters),
            _ => Self::Unknown,
        }
    }

    /// Whether it may add to the resources of earlier steps.
    pub(super) fn may_fill(&self) -> bool {
        let reads_them = |text: &&Node<'_>| text.as_str().is_none_or(|it| it.contains("desired"));
        if let Self::GoTemplate(texts, _) = self { texts.iter().any(reads_them) } else { true }
    }

    /// Where its code is written.
    pub(crate) fn spans(&self) -> Vec<Span> {
        match self {
            Self::GoTemplate(texts, _) => texts.iter().map(|text| text.span).collect(),
            Self::Kcl(text) => vec![text.span],
            Self::Files(..) | Self::Unknown => Vec::new(),
        }
    }
}

/// A scalar's value, with each line that is written as it is mapped to its place. `file` starts at `offset`.
pub(crate) fn scalar_text(node: &Node<'_>, file: &str, offset: u32) -> Text {
    let (mut text, mut at) = (Text::default(), node.span.start as usize);
    let origin = |start: usize, end: usize, fidelity| {
        Origin::new(Span { start: offset + start as u32, end: offset + end as u32 }, Author::Template, fidelity)
    };
    for line in node.as_str().unwrap_or_default().split_inclusive('\n') {
        let content = line.trim();
        let indent = &line[..line.len() - line.trim_start().len()];
        // Only indentation and line breaks lie between two lines, so the search need not go far.
        let end = file.ceil_char_boundary(at + 2 * content.len() + 1024).min(node.span.end as usize);
        let found = file.get(at..end).and_then(|rest| rest.find(content)).filter(|_| !content.is_empty());
        let Some(start) = found.map(|length| at + length) else {
            text.push(
                line,
                if content.is_empty() { Origin::default() } else { origin(at, at + 1, Fidelity::Computed) },
            );
            continue;
        };
        at = start + content.len();
        text.push(indent, Origin::default());
        text.push(content, origin(start, at, Fidelity::Copied));
        text.push(&line[indent.len() + content.len()..], Origin::default());
    }
    text
}

/// The node of a tree that is written at `span`.
pub(super) fn node_at<'a>(root: &'a Node<'a>, span: Span) -> Option<&'a Node<'a>> {
    let mut children = root.items().iter().chain(root.entries().iter().map(|entry| &entry.value));
    if root.span == span { Some(root) } else { node_at(children.find(|child| child.span.contains(span))?, span) }
}

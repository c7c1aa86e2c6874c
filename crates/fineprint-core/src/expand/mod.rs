//! Turning a document into resources. Each form that they are written in has a module here.

mod composition;
mod kubernetes;
mod kustomize;
mod patch_path;
mod placeholders;
mod preview;
mod program;
mod template;

use fineprint_doc::{Arena, Dialect, Document, Finding, Impact, Node, RuleId, Span, Trail, parse};

pub(crate) use self::composition::{DEFAULT_PATCH_TYPE, Side, patch_sides, patch_types};
pub use self::kustomize::KustomizePatch;
pub(crate) use self::kustomize::PatchedField;
pub(crate) use self::patch_path::{Access, PatchStep, PathUse, parse as parse_patch_path};
use crate::budget::Budget;
use crate::resource::{Completeness, Resource};
use crate::secrets;

/// A document may be one long line, and each of its resources asks for its template.
const MAX_HEADER_BYTES: usize = 1024;

/// What one document holds.
#[derive(Default)]
pub(crate) struct Expansion<'a> {
    pub resources: Vec<Resource<'a>>,
    /// The faults of the document and of its form, which belong to no one resource.
    pub findings: Vec<Finding>,
    /// A note for each part that could not be read, and so goes unchecked.
    pub unread: Vec<Finding>,
    pub secrets: Vec<Span>,
    /// The values that aliases refer to.
    pub shared: Vec<Span>,
    pub paths: Vec<PathUse<'a>>,
    /// Its tree, if it is a manifest.
    pub root: Option<&'a Node<'a>>,
}

/// Fills in an [`Expansion`].
struct Expander<'r, 'a> {
    expansion: &'r mut Expansion<'a>,
    arena: &'a Arena,
    /// Without one in its text, a document need not be searched for Kustomize's directives.
    has_dollar: bool,
    /// For patches and variables, each of which may serve many places.
    budget: &'r Budget,
}

/// Expands the document at `chunk` of `text`. YAML that is no manifest holds nothing.
pub(crate) fn expand<'a>(text: &'a str, chunk: Span, completeness: Completeness, arena: &'a Arena) -> Expansion<'a> {
    let mut expansion = Expansion::default();
    let written = &text[chunk.range()];
    let document = match parse_in_its_dialect(text, chunk, arena) {
        Ok(document) if !template::is_mangled(&document, written) => document,
        Ok(_) => {
            expansion.unread.extend(template::note(text, chunk));
            return expansion;
        }
        Err(fault) if template::explains(&fault, text, chunk) => {
            expansion.unread.extend(template::note(text, chunk));
            return expansion;
        }
        Err(fault) => {
            expansion.secrets = secrets::in_broken_text(text, chunk, fault.span);
            expansion.findings.extend(Some(fault).filter(|_| !is_foreign_json(written)));
            return expansion;
        }
    };
    expansion.shared = document.shared;
    let root = &*arena.alloc(secrets::mark(&document.root, arena, &mut expansion.secrets));
    let trail = arena.alloc(Trail::root(root));
    let (budget, has_dollar) = (Budget::default(), memchr::memchr(b'$', written.as_bytes()).is_some());
    let mut expander = Expander { expansion: &mut expansion, arena, has_dollar, budget: &budget };
    if program::is_program(root) {
        expander.program(root, trail);
    } else if preview::is_preview(root) {
        expander.preview(root, trail);
    } else {
        let root = if placeholders::may_occur_in(written) { placeholders::blank(root, arena) } else { *root };
        expander.object(&root, trail, completeness);
        expansion
            .findings
            .extend(kubernetes::crowded_separator(written, chunk).filter(|_| !expansion.resources.is_empty()));
    }
    if budget.is_spent() {
        expansion.unread.push(
            Finding::in_text(RuleId::Limit, trail.span, Budget::overrun("the document's patches or variables"))
                .impact(Impact::Unchecked),
        );
    }
    if !expansion.resources.is_empty() || !expansion.findings.is_empty() {
        if !expansion.secrets.is_empty() {
            expansion.secrets.extend(secrets::lost_to_duplicates(text, &document.faults));
        }
        expansion.findings.extend(document.faults);
        expansion.root = Some(root);
    }
    expansion
}

/// The template that a document came from, which `helm template` names in a comment at its start.
pub(crate) fn rendered_from(written: &str) -> Option<&str> {
    written[..written.floor_char_boundary(MAX_HEADER_BYTES)]
        .lines()
        .take(2)
        .find_map(|line| line.strip_prefix("# Source: "))
}

fn parse_in_its_dialect<'a>(text: &'a str, chunk: Span, arena: &'a Arena) -> Result<Document<'a>, Finding> {
    let document = parse(text, chunk, Dialect::Yaml11, arena)?;
    if program::is_program(&document.root) { parse(text, chunk, Dialect::Yaml12, arena) } else { Ok(document) }
}

/// Many tools' JSON files have comments, which are no YAML, and such a file is no manifest either.
fn is_foreign_json(written: &str) -> bool {
    let commented = written.contains("//") || written.contains("/*");
    let ours = written.contains("apiVersion") || written.contains("\"resources\"");
    written.trim_start().starts_with(['{', '[', '/']) && commented && !ours
}

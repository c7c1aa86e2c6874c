//! The ways in which resources are written, each of which yields resources to the same checks.

mod composition;
mod kubernetes;
mod overlay;
mod patch_path;
mod placeholders;
mod preview;
mod pulumi;
mod template;

use fineprint_doc::{Arena, Dialect, Document, Finding, Severity, Span, Trail, parse};

pub(crate) use self::composition::{DEFAULT_PATCH_TYPE, Side, patch_sides, patch_types};
pub use self::overlay::Patch;
pub(crate) use self::patch_path::{PatchStep, parse as parse_patch_path};
use crate::ignores::{self, Ignore};
use crate::limits::Budget;
use crate::patch_targets::PathUse;
use crate::resource::Resource;
use crate::secrets;
use crate::settings::Settings;

/// What one document holds.
#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub resources: Vec<Resource<'a>>,
    /// The faults of the document and of its form, which belong to no one resource.
    pub findings: Vec<Finding>,
    /// A note for each part that could not be read, and so goes unchecked.
    pub unread: Vec<Finding>,
    pub secrets: Vec<Span>,
    /// The values that aliases refer to.
    pub shared: Vec<Span>,
    pub(crate) paths: Vec<PathUse<'a>>,
    pub(crate) ignores: Vec<Ignore>,
}

/// Fills in a document's contents.
struct Reader<'r, 'a> {
    contents: &'r mut Contents<'a>,
    arena: &'a Arena,
    /// Without one in its text, a document need not be searched for Kustomize's directives.
    has_dollar: bool,
    /// For patches and variables, each of which may serve many places.
    budget: &'r Budget,
}

/// Reads the document at `chunk` of `text`. YAML that is no manifest holds nothing.
pub(crate) fn read<'a>(text: &'a str, chunk: Span, settings: &Settings<'_>, arena: &'a Arena) -> Contents<'a> {
    let mut contents = Contents::default();
    let written = &text[chunk.range()];
    let document = match parse_in_its_dialect(text, chunk, arena) {
        Ok(document) if !template::is_mangled(&document, written) => document,
        Ok(_) => {
            contents.unread.extend(template::note(text, chunk));
            return contents;
        }
        Err(fault) if template::explains(&fault, text, chunk) => {
            contents.unread.extend(template::note(text, chunk));
            return contents;
        }
        Err(fault) => {
            contents.secrets = secrets::in_broken_text(text, chunk, fault.span);
            contents.findings.extend(Some(fault).filter(|_| !is_foreign_json(written)));
            return contents;
        }
    };
    contents.shared = document.shared;
    let root = &*arena.alloc(secrets::mark(&document.root, arena, &mut contents.secrets));
    let trail = arena.alloc(Trail::root(root));
    let (budget, has_dollar) = (Budget::default(), memchr::memchr(b'$', written.as_bytes()).is_some());
    let mut reader = Reader { contents: &mut contents, arena, has_dollar, budget: &budget };
    if pulumi::is_program(root) {
        reader.program(root, trail);
    } else if preview::is_preview(root) {
        reader.preview(root, trail);
    } else {
        let root = if placeholders::may_occur_in(written) { placeholders::blank(root, arena) } else { *root };
        reader.object(&overlay::apply(settings.patches, root, arena), trail, settings.completeness);
        contents
            .findings
            .extend(kubernetes::crowded_separator(written, chunk).filter(|_| !contents.resources.is_empty()));
    }
    if budget.is_spent() {
        contents.unread.push(Budget::fault("the document's patches or variables", trail.span).severity(Severity::Note));
    }
    if !contents.resources.is_empty() || !contents.findings.is_empty() {
        if !contents.secrets.is_empty() {
            contents.secrets.extend(secrets::lost_to_duplicates(text, &document.faults));
        }
        contents.findings.extend(document.faults);
        contents.ignores = ignores::read(text, chunk, root, &mut contents.findings);
    }
    contents
}

/// The template that a document came from, which `helm template` names in a comment at its start.
pub(crate) fn rendered_from(written: &str) -> Option<&str> {
    written.lines().take(2).find_map(|line| line.strip_prefix("# Source: "))
}

fn parse_in_its_dialect<'a>(text: &'a str, chunk: Span, arena: &'a Arena) -> Result<Document<'a>, Finding> {
    let document = parse(text, chunk, Dialect::Yaml11, arena)?;
    if pulumi::is_program(&document.root) { parse(text, chunk, Dialect::Yaml12, arena) } else { Ok(document) }
}

/// Many tools' JSON files have comments, which are no YAML, and such a file is no manifest either.
fn is_foreign_json(written: &str) -> bool {
    let commented = written.contains("//") || written.contains("/*");
    let ours = written.contains("apiVersion") || written.contains("\"resources\"");
    written.trim_start().starts_with(['{', '[', '/']) && commented && !ours
}

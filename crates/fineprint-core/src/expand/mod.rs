//! Turning a document into resources. Each form that they are written in has a module here.

pub(crate) mod chart;
pub(crate) mod composite;
mod composition;
mod function;
mod go_template;
pub(crate) mod kcl;
mod kubectl;
mod kubernetes;
mod kustomize;
mod patch_path;
pub(crate) mod patching;
pub(crate) mod pipeline;
mod placeholders;
mod preview;
mod program;
pub(crate) mod rendered;
mod samples;
mod sketch;
mod template;

use fineprint_doc::{Arena, Dialect, Document, Finding, Impact, Node, RuleId, Span, Trail, parse, parse_item};

pub(crate) use self::composition::{Base, Composed, DEFAULT_PATCH_TYPE, Side, patch_sides, patch_types};
pub(crate) use self::function::UNLISTED_VALUES;
pub(crate) use self::go_template::Composing;
pub(crate) use self::kubernetes::{wrapped_in, wraps_manifest};
pub use self::kustomize::KustomizePatch;
pub(crate) use self::kustomize::PatchedField;
pub(crate) use self::patch_path::{Access, PatchStep, PathUse, Written, parse as parse_patch_path};
pub(crate) use self::placeholders::{doubt_bare, is_bare_placeholder, is_filler};
pub(crate) use self::program::OutputUse;
pub(crate) use self::sketch::{holds_in_sketch, without_actions};
use crate::budget::Budget;
use crate::pack::is_pack;
use crate::packages::Pin;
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
    /// What a fix must leave alone: the values that aliases refer to, and a document that is signed.
    pub shared: Vec<Span>,
    pub paths: Vec<PathUse<'a>>,
    /// What a Pulumi program reads of its resources.
    pub outputs: Vec<OutputUse<'a>>,
    /// The names that a Pulumi program reads and lacks, each with its finding unless a stack sets it.
    pub undeclared: Vec<(&'a str, Finding)>,
    /// The inputs of a Composition's functions, which are judged but are no resources.
    pub inputs: Vec<Resource<'a>>,
    pub compositions: Vec<Composed<'a>>,
    pub pipelines: Vec<pipeline::Pipeline<'a>>,
    /// The values that a template leaves unknown but for their type.
    pub typed: Vec<(Span, fineprint_schema::Type)>,
    /// What a function's template calls the resource, and where.
    pub resource_name: Option<(&'a str, Span)>,
    /// What a template's literal lines show of its resources.
    pub sketches: Vec<Resource<'a>>,
    /// It says something of the releases in use.
    pub has_pins: bool,
    /// The maps and lists to which a template may add.
    pub open: Vec<fineprint_doc::Path>,
    /// Its tree, if it has Kustomize's generators.
    pub kustomization: Option<&'a Node<'a>>,
    /// Its tree, if it is a manifest.
    pub root: Option<&'a Node<'a>>,
}

/// Where a document is, and what is known of it from outside.
#[derive(Clone, Copy, Default)]
pub(crate) struct Part {
    pub span: Span,
    /// Its place under `items`, if it is cut out of a list.
    pub index: Option<usize>,
    pub completeness: Completeness,
    /// It is in a file, and did not come through a pipe.
    pub is_saved: bool,
}

/// Fills in an [`Expansion`].
struct Expander<'r, 'a> {
    expansion: &'r mut Expansion<'a>,
    arena: &'a Arena,
    /// Without one in its text, a document need not be searched for Kustomize's directives.
    has_dollar: bool,
    is_saved: bool,
    /// For patches and variables, each of which may serve many places.
    budget: &'r Budget,
    /// The document with its placeholders, to which an inline template's actions belong.
    written: &'a Node<'a>,
}

impl<'r, 'a> Expander<'r, 'a> {
    /// For a tree that is not read from a file as it stands.
    fn new(expansion: &'r mut Expansion<'a>, written: &'a Node<'a>, budget: &'r Budget, arena: &'a Arena) -> Self {
        Self { expansion, arena, has_dollar: false, is_saved: false, budget, written }
    }
}

/// Expands one document of `text`. YAML that is no manifest holds nothing.
pub(crate) fn expand<'a>(text: &'a str, part: Part, arena: &'a Arena) -> Expansion<'a> {
    let Part { span: chunk, completeness, is_saved, .. } = part;
    let written = &text[chunk.range()];
    let document = match read(text, part, arena) {
        Ok(document) => document,
        Err(mut expansion) => {
            if !expansion.unread.is_empty() {
                expansion.sketches = sketch::resources(text, chunk, arena, &mut expansion.secrets);
            }
            return Expansion { has_pins: !Pin::of_template(written).is_empty(), ..*expansion };
        }
    };
    let mut expansion = Expansion {
        shared: document.shared,
        has_pins: !Pin::of_document(&document.root).is_empty(),
        ..Expansion::default()
    };
    let mut root = secrets::mark(&document.root, arena, &mut expansion.secrets);
    if !expansion.shared.is_empty() {
        root = secrets::mark_behind_aliases(&root, arena, &mut expansion.secrets);
    }
    expansion.shared.extend(kubernetes::is_encrypted(&root).then_some(chunk));
    let root = &*arena.alloc(root);
    expansion.kustomization = root.entries().iter().any(|entry| entry.key.ends_with("Generator")).then_some(root);
    let mut trail = &*arena.alloc(Trail::root(root));
    if let Some(index) = part.index {
        trail = arena.alloc(arena.alloc(trail.missing("items")).item(index, root));
    }
    let (budget, has_dollar) = (Budget::default(), memchr::memchr(b'$', written.as_bytes()).is_some());
    let mut expander =
        Expander { expansion: &mut expansion, arena, has_dollar, is_saved, budget: &budget, written: root };
    if program::is_program(root) {
        expander.program(root, trail);
    } else if preview::is_preview(root) {
        expander.preview(root, trail);
    } else {
        let blanked = if placeholders::may_occur_in(written) { placeholders::blank(root, arena) } else { *root };
        expander.object(&blanked, trail, completeness);
        // A pack may be meant for `--rules` alone.
        if !expansion.resources.is_empty() && !is_pack(root) {
            expansion.findings.extend(kubectl::faults(root, text, chunk));
        }
    }
    if budget.is_spent() {
        expansion.unread.push(
            Finding::in_text(RuleId::Limit, trail.span, Budget::overrun("the document's patches or variables"))
                .impact(Impact::Unchecked),
        );
    }
    if !expansion.resources.is_empty() || !expansion.findings.is_empty() || !expansion.undeclared.is_empty() {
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

/// The document's tree, or all that there is to say of one that has none.
fn read<'a>(text: &'a str, part: Part, arena: &'a Arena) -> Result<Document<'a>, Box<Expansion<'a>>> {
    let (chunk, written) = (part.span, &text[part.span.range()]);
    let parsed =
        if part.index.is_some() { parse_item(text, chunk, arena) } else { parse_in_its_dialect(text, chunk, arena) };
    let fault = match parsed {
        Ok(document) if !template::is_mangled(&document, text, chunk) => return Ok(document),
        Ok(_) => None,
        Err(fault) => {
            // Pulumi reads its `${name}` only after the YAML.
            let is_program =
                || written.lines().any(|line| line.trim_end() == "runtime: yaml") && !written.contains("{{");
            let fault = Some(fault).filter(|it| is_program() || !template::explains(it, written));
            conflict_marker(written, chunk).or(fault.map(|it| template::doubt_at_placeholder(it, text)))
        }
    };
    Err(Box::new(match fault {
        None => Expansion { unread: template::note(text, chunk).into_iter().collect(), ..Expansion::default() },
        Some(_) if is_foreign_json(written) => Expansion::default(),
        Some(fault) => {
            let secrets = secrets::in_broken_text(text, chunk, fault.span);
            Expansion { secrets, findings: vec![fault], ..Expansion::default() }
        }
    }))
}

fn conflict_marker(written: &str, chunk: Span) -> Option<Finding> {
    let is_marker = |line: &&str| {
        let word = line.split(' ').next().unwrap_or(line);
        matches!(word, "<<<<<<<" | "|||||||" | ">>>>>>>") || *line == "======="
    };
    let marker = written.split(['\n', '\r']).find(is_marker)?;
    let start = chunk.start as usize + marker.as_ptr().addr() - written.as_ptr().addr();
    let mut finding = Finding::in_text(RuleId::Syntax, Span::of(start..start + 7), "a merge conflict is not resolved");
    // No baseline's entry for other broken text is to hide it.
    finding.basis.change = Some(marker.to_owned());
    Some(finding.help("keep one side, and remove the markers"))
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

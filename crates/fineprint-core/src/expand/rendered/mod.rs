//! One document that a template has rendered, which may have holes.

mod holes;
mod lines;

use fineprint_doc::{Arena, Dialect, Finding, Impact, Node, RuleId, Span, Trail, Value, line_around, parse};
use fineprint_template::{Sort, Unknown, has_hole};

pub(crate) use self::holes::Holes;
pub(crate) use self::lines::{Prepared, documents, prepare};
use super::go_template::Composing;
use super::{Expander, Expansion, placeholders};
use crate::budget::Budget;
use crate::resource::Completeness;
use crate::secrets;

/// What becomes of the documents.
#[derive(Clone, Copy)]
pub(crate) enum Target<'t> {
    /// Helm applies them.
    Cluster,
    /// function-go-templating composes them.
    Function(&'t Composing<'t>),
    /// They are bases, with their patches made.
    Patched,
}

pub(crate) fn expand<'a>(prepared: &'a Prepared, target: Target<'a>, arena: &'a Arena) -> (Expansion<'a>, Holes) {
    let text = prepared.text.as_str();
    let whole = Span::of(0..text.len());
    // Helm takes the space from the start of a document.
    let trimmed = Span::of(text.len() - text.trim_start().len()..text.len());
    let parsed = parse(text, whole, Dialect::Yaml11, arena).or_else(|fault| match target {
        Target::Cluster if trimmed != whole => parse(text, trimmed, Dialect::Yaml11, arena).map_err(|_| fault),
        _ => Err(fault),
    });
    let mut expansion = Expansion::default();
    let document = match parsed {
        Ok(document) => document,
        Err(fault) => {
            expansion.secrets = secrets::in_broken_text(text, whole, fault.span);
            add_fault(fault, prepared, &mut expansion);
            return (expansion, Holes::default());
        }
    };
    let (filled, holes) = holes::fill(&document.root, prepared, arena);
    let root = placeholders::blank(&secrets::mark(&filled, arena, &mut expansion.secrets), arena);
    let (root, trail) = (&*arena.alloc(root), &*arena.alloc(Trail::root(&root)));
    if matches!(root.value, Value::Str(_) | Value::List(_) | Value::Bool(_) | Value::Int(_) | Value::Float(_)) {
        let message = format!("a document must be an object, and this one is {}", root.value.noun());
        let help = "an action prints its result, unless that is given to a variable, as in `$_ := set …`";
        add_fault(Finding::in_text(RuleId::Syntax, trail.span, message).help(help), prepared, &mut expansion);
    }
    let (budget, written) = (Budget::default(), &*arena.alloc(document.root));
    let mut expander = Expander::new(&mut expansion, written, &budget, arena);
    match target {
        Target::Cluster => expander.object(root, trail, Completeness::Whole),
        Target::Function(composing) => expander.composed((root, trail), composing),
        Target::Patched => expander.nested(root, trail, &[], Completeness::MayBeFilled, None),
    }
    for fault in document.faults {
        if !has_hole(&text[fault.span.range()]) {
            add_fault(fault, prepared, &mut expansion);
        }
    }
    (expansion.root, expansion.shared) = (Some(root), document.shared);
    expansion.typed.clone_from(&holes.typed);
    expansion.open.clone_from(&holes.open);
    (expansion, holes)
}

/// A hole that may stand for lines, or for nothing, may be what makes sound YAML of the text around it.
fn add_fault(fault: Finding, prepared: &Prepared, expansion: &mut Expansion<'_>) {
    let text = prepared.text.as_str();
    let line = line_around(text, fault.span.start as usize);
    let before = text[..line.start].lines().rfind(|line| lines::is_content(line)).unwrap_or_default();
    let is_excused = prepared.gaps.iter().any(|gap| gap.offset <= line.end)
        || Unknown::all_in(&text[..line.end]).any(|unknown| unknown.sort == Sort::Lines)
        || [before, &text[line]].iter().any(|line| lines::is_loose(line) || line.contains("${") || line.contains("{%"));
    if fault.rule == RuleId::DuplicateKey || !is_excused {
        return expansion.findings.push(fault);
    }
    let message = "a part of a template is not checked, since its layout depends on what is not known";
    let kind = text.match_indices("kind:").find(|(at, _)| *at == 0 || text[..*at].ends_with('\n'));
    let note = |(at, key): (usize, &str)| Finding::in_text(RuleId::Template, Span::of(at..at + key.len()), message);
    expansion.unread.extend(kind.map(|kind| note(kind).impact(Impact::Unchecked)));
}

/// The value at a place in a tree, if it is there.
pub(crate) fn follow<'a>(root: &'a Node<'a>, path: &fineprint_doc::Path) -> Option<(&'a Node<'a>, Span)> {
    path.0.iter().try_fold((root, root.span), |(node, key), step| match step {
        fineprint_doc::Step::Key(name) => node.entry(name).map(|entry| (&entry.value, entry.key_span)),
        fineprint_doc::Step::Index(index) => node.items().get(*index).map(|item| (item, key)),
    })
}

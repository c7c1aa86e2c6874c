//! What the holes of a parsed document leave unknown.

use fineprint_doc::{Arena, Entry, Finding, Node, Path, RuleId, Span, Step, Style, Trail, Value};
use fineprint_schema::Type;
use fineprint_template::{Sort, Text, Unknown, has_hole};

use super::lines::{Gap, Prepared};

/// What is known of a document's holes, once its tree has none.
#[derive(Default)]
pub(crate) struct Holes {
    /// The maps and lists that may have more than is seen.
    pub open: Vec<Path>,
    /// The unknown values whose type is known.
    pub typed: Vec<(Span, Type)>,
}

struct Filler<'f, 'a> {
    text: &'f Text,
    gaps: &'f [Gap],
    has_secrets: bool,
    arena: &'a Arena,
    holes: Holes,
}

/// The tree with each scalar that has a hole unknown, and without the keys that have one.
pub(super) fn fill<'a>(root: &Node<'a>, prepared: &Prepared, arena: &'a Arena) -> (Node<'a>, Holes) {
    let Prepared { text, gaps } = prepared;
    let has_secrets = text.pieces().iter().any(|piece| piece.origin.is_secret);
    let mut filler = Filler { text, gaps, has_secrets, arena, holes: Holes::default() };
    let is_plain = gaps.is_empty() && !has_secrets && !has_hole(text.as_str());
    let filled = if is_plain { *root } else { filler.node(root, &Trail::root(root), 0..text.as_str().len() + 1) };
    (filled, filler.holes)
}

impl<'a> Filler<'_, 'a> {
    /// `extent` reaches from the node's key or dash to whatever follows the node.
    fn node(&mut self, node: &Node<'a>, trail: &Trail<'_>, extent: std::ops::Range<usize>) -> Node<'a> {
        let first = self.gaps.partition_point(|gap| gap.offset < extent.start);
        let gaps = &self.gaps[first..self.gaps.partition_point(|gap| gap.offset < extent.end).max(first)];
        let source = self.text.as_str();
        let column = |at: u32| at as usize - fineprint_doc::line_around(source, at as usize).start;
        let reaches = |own: u32| gaps.iter().any(|gap| gap.column.is_none_or(|it| it <= column(own)));
        let value = match node.value {
            Value::Map(entries) => {
                let mut kept = Vec::with_capacity(entries.len());
                for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !has_hole(entry.key)) {
                    let end = entries.get(index + 1).map_or(extent.end, |next| next.key_span.start as usize);
                    let value = self.node(&entry.value, &trail.entry(entry), entry.key_span.start as usize..end);
                    kept.push(Entry { value, ..*entry });
                }
                let is_open =
                    kept.len() < entries.len() || entries.first().is_some_and(|it| reaches(it.key_span.start));
                self.holes.open.extend(is_open.then(|| trail.path()));
                if is_open && kept.is_empty() { Value::Unknown } else { Value::Map(self.arena.alloc_slice_copy(&kept)) }
            }
            Value::List(items) => {
                let item = |(index, item): (usize, &Node<'a>)| {
                    let end = items.get(index + 1).map_or(extent.end, |next| next.span.start as usize);
                    self.node(item, &trail.item(index, item), item.span.start as usize..end)
                };
                let items: Vec<_> = items.iter().enumerate().map(item).collect();
                self.holes.open.extend(reaches(node.span.start).then(|| trail.path()));
                Value::List(self.arena.alloc_slice_copy(&items))
            }
            Value::Str(text) if has_hole(text) => {
                let is_tagged = source.get(extent.start..node.span.end as usize).is_some_and(|it| it.contains("!!"));
                self.holes.typed.extend(type_of(text, node.style).filter(|_| !is_tagged).map(|kind| (node.span, kind)));
                let mut unknown = node.with(Value::Unknown);
                unknown.is_filled = text.contains(|it: char| !Unknown::is_mark(it) && !it.is_whitespace());
                return unknown;
            }
            // What a gap below its key gives is its value.
            Value::Null | Value::Str("")
                if gaps.iter().any(|gap| gap.column.is_none_or(|it| it >= column(trail.span.start))) =>
            {
                Value::Unknown
            }
            _ => {
                let is_secret =
                    self.has_secrets && self.text.pieces_in(node.span.range()).any(|(_, it)| it.origin.is_secret);
                return if is_secret { node.hidden(self.arena) } else { *node };
            }
        };
        node.with(value)
    }
}

fn type_of(text: &str, style: Style) -> Option<Type> {
    match Unknown::of_hole(text).map(|unknown| unknown.sort) {
        _ if style != Style::Plain => Some(Type::String),
        Some(Sort::Int) => Some(Type::Integer),
        Some(Sort::Number) => Some(Type::Number),
        Some(Sort::Bool) => Some(Type::Boolean),
        _ if Unknown::all_in(text).any(|unknown| unknown.sort == Sort::Lines) => None,
        _ => text
            .contains(|it: char| !Unknown::is_mark(it) && !it.is_ascii_digit() && !"+-._eE ".contains(it))
            .then_some(Type::String),
    }
}

impl Holes {
    /// Whether what is not seen of the document may make a finding untrue.
    pub(crate) fn may_excuse(&self, finding: &Finding) -> bool {
        let own = &finding.path.0[..];
        let holder = &own[..own.len().saturating_sub(1)];
        let is_key = |step: &Step, name: &str| matches!(step, Step::Key(key) if key == name);
        let bears = |Path(open): &Path| {
            // `initProvider` and the management policies spare a parameter, and an annotation may name a resource.
            let spares_parameters = open.last().is_some_and(|it| is_key(it, "spec") || is_key(it, "annotations"))
                || open.iter().any(|step| is_key(step, "initProvider"));
            match finding.rule {
                RuleId::Required => {
                    open == holder
                        || open == own
                        || (spares_parameters && holder.iter().any(|it| is_key(it, "forProvider")))
                }
                _ => {
                    spares_parameters
                        || open.starts_with(holder)
                        || finding.basis.reads.iter().any(|it| it.0.starts_with(open))
                }
            }
        };
        let is_of_all = finding.basis.absence
            || matches!(finding.rule, RuleId::ItemCount | RuleId::FieldCount | RuleId::SchemaRule);
        is_of_all && self.open.iter().any(bears)
    }
}

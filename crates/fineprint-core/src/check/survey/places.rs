//! Moving a finding from a rendered document to the text that somebody wrote.

use fineprint_doc::{Finding, Impact, Node, Path, Related, RuleId, Span, Step, Value, words};
use fineprint_template::{Author, Cause, Fidelity, Origin, Piece, Text, has_hole};

use super::weigh::{Grounds, Nature};
use crate::expand::rendered::{Target, follow};

/// Where some rendered bytes come from.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Of the value that answers for them.
    pub origin: Origin,
    /// The action that printed them, or else the template's own text.
    pub in_template: Span,
    pub guard: Option<Cause>,
    /// They are one piece, or one in quotes.
    is_whole: bool,
    is_literal: bool,
}

/// A rendered document with its tree.
#[derive(Clone, Copy)]
pub(super) struct RenderedDocument<'d> {
    pub text: &'d Text,
    pub root: Option<&'d Node<'d>>,
    pub target: Target<'d>,
}

impl Place {
    pub(super) fn of(text: &Text, span: Span) -> Self {
        let all = text.as_str();
        let start = all.floor_char_boundary(span.range().start.min(all.len().saturating_sub(1)));
        let range = start..all.ceil_char_boundary(span.range().end.max(start + 1));
        let pieces: Vec<Piece> = text.pieces_in(range.clone()).map(|(_, piece)| piece).collect();
        let is_quote =
            |(range, _): &(std::ops::Range<usize>, Piece)| matches!(&text.as_str()[range.clone()], "\"" | "'");
        let rank =
            |piece: &&Piece| (piece.origin.author.max(Author::Template), !piece.action.is_empty(), piece.origin.author);
        let best = pieces.iter().rev().max_by_key(rank).copied().unwrap_or_default();
        let is_literal = best.action.is_empty();
        let in_template = if is_literal { text.span_of(range.clone()) } else { best.action };
        let is_whole = text.pieces_in(range).filter(|it| is_literal || !is_quote(it)).count() == 1;
        let origin = if is_literal || best.origin.span.is_empty() {
            Origin { span: in_template, ..best.origin }
        } else {
            best.origin
        };
        Self { origin, in_template, guard: best.guard, is_whole, is_literal }
    }
}

impl RenderedDocument<'_> {
    /// The place of its `kind`.
    pub(super) fn head(self) -> Place {
        Place::of(self.text, self.root.and_then(|root| root.entry("kind")).map_or(Span::default(), |it| it.key_span))
    }

    /// Whether an action or a branch gives its version, or an input its kind.
    fn has_other_kinds(self) -> bool {
        let Some((version, kind)) = self.root.and_then(|it| it.entry("apiVersion").zip(it.entry("kind"))) else {
            return false;
        };
        // A chart's text is in one piece up to its next action, and an inline template's only to the line's end.
        let is_chart = matches!(self.target, Target::Cluster);
        let end = version.value.span.end.max(if is_chart { kind.key_span.end } else { 0 });
        !Place::of(self.text, Span { end, ..version.key_span }).is_whole
            || Place::of(self.text, version.value.span).guard != self.head().guard
            || Place::of(self.text, kind.value.span).origin.author > Author::Template
    }

    /// Then what prints a value is a patch, which stands where its key is written.
    fn is_patched(self) -> bool {
        matches!(self.target, Target::Patched)
    }

    pub(super) fn relocate(self, finding: &mut Finding) -> Grounds {
        // The syntax of a text that a template writes around some values is the template's.
        let start = Place::of(self.text, Span { end: finding.span.start, ..finding.span });
        let is_frame =
            finding.rule.as_str() == "json" && self.text.pieces_in(finding.span.range()).any(has_syntax(self.text));
        let own = if is_frame && start.is_literal { start } else { Place::of(self.text, finding.span) };
        let value = self.value_at(&finding.path);
        let nature = nature(finding, own, value.map(|(node, _)| node));
        let mut guards = self.guards(finding, nature);
        guards.retain(|guard| Some(*guard) != self.head().guard);
        let mut anchors = vec![own.in_template];
        let (mut blamed, mut is_literal) = (own, own.is_literal);
        for related in finding.related.iter_mut().filter(|related| related.file.is_none()) {
            let place = Place::of(self.text, related.span);
            anchors.push(place.in_template);
            is_literal &= place.is_literal;
            related.span = if place.origin.author == Author::User { place.origin.span } else { place.in_template };
            // Two fields may be at odds by the claim's doing, though the template names them.
            let by_user = self
                .value_at(&related.path)
                .filter(|(node, _)| !node.is_map())
                .map(|(node, _)| Place::of(self.text, node.span));
            blamed = by_user
                .filter(|it| it.origin.author == Author::User && blamed.origin.author != Author::User)
                .unwrap_or(blamed);
        }
        // What is missing only because of a value is a fault of whoever gave or offered that value.
        let causes =
            finding.basis.reads.iter().filter(|_| nature == Nature::Absence).filter_map(|it| self.value_at(it));
        let mut causes =
            causes.filter(|(node, _)| !node.is_map() && !node.is_list()).map(|(it, _)| Place::of(self.text, it.span));
        if blamed.origin.author <= Author::Template {
            blamed = causes.find(|it| matches!(it.origin.author, Author::User | Author::Allowed)).unwrap_or(blamed);
        }
        let author = blamed.origin.author;
        let loses_type = finding.rule == RuleId::WrongType && own.origin.fidelity != Fidelity::Typed && !own.is_literal;
        let is_templates_fault = match finding.rule {
            _ if author == Author::User => false,
            RuleId::WrongType => loses_type && (finding.fix.is_some() || author <= Author::Template),
            RuleId::UnknownField => author <= Author::Template,
            _ => matches!(nature, Nature::Layout | Nature::Relation | Nature::Note),
        };
        if loses_type && finding.fix.take().is_some() {
            let is_quoted = value.is_some_and(|(node, _)| matches!(node.value, Value::Str(_)));
            let help = if is_quoted {
                "the template must print it without quotes"
            } else {
                "the template must put it in quotes, as with `| quote`"
            };
            finding.help = Some(help.to_owned());
        }
        finding.span = if is_templates_fault { own.in_template } else { blamed.origin.span };
        self.keep_fix_if_sound(finding, own, is_templates_fault);
        let is_changed = own.origin.fidelity == Fidelity::Computed && author > Author::Template && !self.is_patched();
        if finding.rule == RuleId::Syntax || (is_changed && nature == Nature::Value && !is_templates_fault) {
            finding.remarks.push(", once it is rendered".to_owned());
        }
        if finding.span != own.in_template && author > Author::Template {
            self.relate(finding, own, value.map(|(_, key)| key));
        }
        let is_guessed = own.guard.or(own.origin.cause).is_some_and(|it| it.reach == fineprint_template::Reach::Guess);
        Grounds {
            nature,
            anchors,
            guards,
            author: if is_templates_fault { Author::Template } else { author },
            is_guessed,
            is_conditional: self.head().guard.is_some(),
            may_suit_other_kind: finding.fix.is_none() && self.has_other_kinds(),
            is_open: nature == Nature::Absence
                && matches!(self.target, Target::Cluster)
                && self.has_given_keys(finding),
            is_literal,
        }
    }

    /// Whether an action prints keys of the map that lacks something. Other values replace a list, and never add to it.
    fn has_given_keys(self, finding: &Finding) -> bool {
        let holder = Path(finding.path.0[..finding.path.0.len().saturating_sub(1)].to_vec());
        let entries = self.value_at(&holder).map_or(&[][..], |(node, _)| node.entries());
        holder.0.iter().all(|step| matches!(step, Step::Key(_)))
            && entries.iter().any(|entry| !Place::of(self.text, entry.key_span).is_literal)
    }

    /// A value that passes through a template may be used in other places too.
    fn keep_fix_if_sound(self, finding: &mut Finding, own: Place, is_at_action: bool) {
        let is_written = own.is_whole && own.origin.fidelity != Fidelity::Computed;
        let suggestion = finding.suggestion().cloned();
        match &mut finding.fix {
            _ if own.is_literal && is_written => {}
            Some(fix) if is_written && !is_at_action && own.origin.fidelity != Fidelity::Copied => {
                fix.safe &= own.origin.author == Author::Default && !self.is_patched();
            }
            _ => {
                suggestion.iter().for_each(|label| words::add_clause(&mut finding.help, label));
                finding.label.take_if(|_| suggestion.is_some());
                finding.fix = None;
            }
        }
    }

    /// Shows the way from a value to the resource that refuses it.
    fn relate(self, finding: &mut Finding, own: Place, key: Option<Span>) {
        let patch = key.filter(|_| self.is_patched()).map(|key| Place::of(self.text, key).origin);
        let (span, label) = match patch {
            Some(patch) if patch.author == Author::Template => (patch.span, "the patch writes it here"),
            _ => (
                own.in_template,
                if self.is_patched() { "it is patched into this base" } else { "the template prints it here" },
            ),
        };
        let printed = Related::new(finding.path.clone(), span, label);
        finding.related.push(printed);
        if let Some(kind) = self.root.and_then(|root| root.get("kind")).filter(|kind| !kind.is_unknown()) {
            finding.related.push(Related::new(
                Path::default(),
                Place::of(self.text, kind.span).origin.span,
                format!("this {} is made with it", kind.shown()),
            ));
        }
    }

    /// The decisions by which the parts of a finding are there.
    fn guards(self, finding: &Finding, nature: Nature) -> Vec<Cause> {
        if nature != Nature::Relation {
            return Vec::new();
        }
        let own = std::iter::once((&finding.path, finding.span));
        let read = finding.basis.reads.iter().map(|path| (path, Span::default()));
        let related = finding.related.iter().filter(|it| it.file.is_none()).map(|it| (&it.path, it.span));
        let is_of_all = finding.basis.subtrees || finding.related.is_empty();
        let mut guards = Vec::new();
        for (path, span) in own.chain(related).chain(read) {
            let node = self.value_at(path).map(|(node, _)| node).filter(|_| !path.0.is_empty());
            let inside = node.filter(|node| is_of_all || !(node.is_map() || node.is_list())).map(|node| node.span);
            for (range, piece) in [span].into_iter().chain(inside).flat_map(|span| self.text.pieces_in(span.range())) {
                // What a hole stands for plays no part.
                let cause = piece.origin.cause.filter(|_| !has_hole(&self.text.as_str()[range]));
                let guard = cause.or(piece.guard).filter(|guard| !guards.contains(guard));
                // More than a few tell nothing more.
                guards.extend(guard.filter(|_| guards.len() < 4));
            }
        }
        guards
    }

    fn value_at(&self, path: &Path) -> Option<(&Node<'_>, Span)> {
        follow(self.root?, path)
    }
}

/// Whether a piece is the template's own, and has a bracket or a comma.
fn has_syntax(text: &Text) -> impl Fn((std::ops::Range<usize>, Piece)) -> bool {
    |(range, piece)| piece.action.is_empty() && text.as_str()[range].contains(['{', '[', ','])
}

/// Whether a finding holds whatever else its resource has.
pub(crate) fn is_local(finding: &Finding) -> bool {
    !finding.basis.absence
        && !finding.basis.subtrees
        && finding.basis.reads.is_empty()
        && finding.related.iter().all(|related| related.file.is_some())
        && !matches!(finding.rule, RuleId::SchemaRule | RuleId::ItemCount | RuleId::FieldCount | RuleId::NoMatchingForm)
}

fn nature(finding: &Finding, place: Place, node: Option<&Node<'_>>) -> Nature {
    let is_zero =
        |node: &Node<'_>| matches!(node.value, Value::Null | Value::Str("") | Value::Int(0) | Value::Bool(false));
    match finding.rule {
        _ if finding.impact == Impact::Unchecked => Nature::Note,
        RuleId::Syntax => Nature::Layout,
        RuleId::UnknownField => Nature::Key,
        _ if finding.basis.absence => Nature::Absence,
        _ if !is_local(finding) => Nature::Relation,
        RuleId::WrongType if node.is_some_and(|node| node.is_map() || node.is_list()) => Nature::Key,
        _ if node.is_some_and(|node| node.is_list()) => Nature::Relation,
        _ if node.is_some_and(|node| is_zero(node) && (node.is_null() || !place.is_literal)) => Nature::Absence,
        _ if place.is_literal => Nature::Literal,
        _ => Nature::Value,
    }
}

//! Text that knows who wrote each of its pieces.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use fineprint_doc::Span;

use crate::explore::Cause;

/// Where a value was written, and what has become of it since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub span: Span,
    pub author: Author,
    pub fidelity: Fidelity,
    /// It stands for a value that somebody is yet to give, so nothing that is made of it is judged.
    pub is_blank: bool,
    pub is_secret: bool,
    /// The decision that it depends on.
    pub cause: Option<Cause>,
}

/// Of the authors of one value, the last in this list answers for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Author {
    #[default]
    Nobody,
    Template,
    /// One of the values that an input may take.
    Allowed,
    Default,
    User,
}

/// How near a value still is to what was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fidelity {
    #[default]
    Computed,
    /// Its characters are the same, and the template decides its type.
    Printed,
    /// It is the written value, with its type.
    Typed,
    /// Byte for byte.
    Copied,
}

/// A stretch of a [`Text`]. It is empty only where a blank was printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    pub(crate) end: u32,
    pub origin: Origin,
    /// The innermost action that printed it. It is empty for a template's own text.
    pub action: Span,
    /// The decision behind the innermost branch around it that depends on one.
    pub guard: Option<Cause>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    string: String,
    pieces: Vec<Piece>,
}

/// A borrowed [`Text`]. With no pieces, all of it is of `origin`.
#[derive(Clone, Copy)]
pub(crate) struct View<'t> {
    pub string: &'t str,
    pub pieces: &'t [Piece],
    pub origin: Origin,
}

impl Origin {
    pub(crate) const NONE: Self = Self {
        span: Span { start: 0, end: 0 },
        author: Author::Nobody,
        fidelity: Fidelity::Computed,
        is_blank: false,
        is_secret: false,
        cause: None,
    };

    pub fn new(span: Span, author: Author, fidelity: Fidelity) -> Self {
        Self { span, author, fidelity, ..Self::default() }
    }

    /// That of a value which is computed from these.
    pub fn of_all(origins: impl IntoIterator<Item = Self>) -> Self {
        origins.into_iter().fold(Self::default(), |all, next| {
            let (first, second) = if next.author > all.author { (next, all) } else { (all, next) };
            Self {
                fidelity: Fidelity::Computed,
                is_blank: all.is_blank || next.is_blank,
                is_secret: all.is_secret || next.is_secret,
                cause: first.cause.or(second.cause),
                ..first
            }
        })
    }

    /// The same value, without its type.
    pub(crate) fn printed(self) -> Self {
        if self.fidelity == Fidelity::Typed { Self { fidelity: Fidelity::Printed, ..self } } else { self }
    }

    /// That of the bytes `part` of a piece that has `length`.
    fn of_part(self, part: Range<usize>, length: usize) -> Self {
        match self.fidelity {
            Fidelity::Copied => {
                let start = self.span.start as usize;
                Self { span: Span::of(start + part.start..start + part.end), ..self }
            }
            _ if part.len() == length => self,
            _ => Self { fidelity: Fidelity::Computed, ..self },
        }
    }
}

/// Few texts differ in their pieces alone, and hashing all those would take a tenth of a check.
impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.string, self.pieces.len(), self.pieces.get(self.pieces.len() / 2).map(|it| it.origin.span)).hash(state);
    }
}

impl Text {
    /// A file's text, which starts at `offset` of a source map.
    pub fn of_file(string: &str, offset: u32) -> Self {
        let (mut text, span) = (Self::default(), Span { start: offset, end: offset + string.len() as u32 });
        text.push(string, Origin::new(span, Author::Template, Fidelity::Copied));
        text
    }

    pub fn as_str(&self) -> &str {
        &self.string
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn push(&mut self, string: &str, origin: Origin) {
        self.push_piece(string, Piece { origin, ..Piece::default() });
    }

    /// Adds a part of another text.
    pub fn push_part(&mut self, other: &Self, range: Range<usize>) {
        self.push_view(other.view(), range);
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::default();
        part.push_part(self, range);
        part
    }

    /// The pieces in `range`, each cut to it, and the blanks at its ends.
    pub fn pieces_in(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Piece)> {
        self.view().pieces_in(range)
    }

    /// Where the bytes in `range` were written. Where that is not one place, it is where the first of them was.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        let start = self.string.floor_char_boundary(range.start.min(self.string.len().saturating_sub(1)));
        let pieces = self.pieces_in(start..self.string.ceil_char_boundary(range.end.max(start + 1)));
        let mut spans = pieces.map(|(_, it)| it.origin).filter(|it| it.author != Author::Nobody).map(|it| it.span);
        let first = spans.next().unwrap_or_default();
        // A scalar of several lines loses only its indentation.
        let follows = |last: Span, next: Span| (last.end..last.end + 256).contains(&next.start);
        spans.fold(first, |all, next| if follows(all, next) { Span { end: next.end, ..all } } else { all })
    }

    pub(crate) fn view(&self) -> View<'_> {
        View { string: &self.string, pieces: &self.pieces, origin: Origin::default() }
    }

    pub(crate) fn push_view(&mut self, view: View<'_>, range: Range<usize>) {
        view.pieces_in(range).for_each(|(range, piece)| self.push_piece(&view.string[range], piece));
    }

    pub(crate) fn push_all(&mut self, view: View<'_>) {
        if view.pieces.is_empty() {
            return self.push(view.string, view.origin);
        }
        let start = self.string.len() as u32;
        self.string.push_str(view.string);
        self.pieces.extend(view.pieces.iter().map(|piece| Piece { end: start + piece.end, ..*piece }));
    }

    /// Adds `view` with each of its pieces changed.
    pub(crate) fn push_mapped(&mut self, view: View<'_>, change: impl Fn(&str) -> String) {
        for (range, mut piece) in view.pieces_in(0..view.string.len()) {
            let changed = change(&view.string[range.clone()]);
            if changed != view.string[range] {
                piece.origin.fidelity = Fidelity::Computed;
            }
            self.push_piece(&changed, piece);
        }
    }

    /// Adds `view` with `new` for each `old`, which is not empty.
    pub(crate) fn push_replaced(&mut self, view: View<'_>, old: &str, new: View<'_>) {
        let mut done = 0;
        for at in memchr::memmem::find_iter(view.string.as_bytes(), old) {
            self.push_view(view, done..at);
            self.push_all(new);
            done = at + old.len();
        }
        self.push_view(view, done..view.string.len());
    }

    /// Adds punctuation that nobody wrote.
    pub(crate) fn push_plain(&mut self, string: &str) {
        self.push(string, Origin::default());
    }

    pub(crate) fn pieces_from(&mut self, first: usize) -> &mut [Piece] {
        &mut self.pieces[first..]
    }

    /// Adds text that is of the same origin as `piece`, and was printed in its place.
    pub fn push_piece(&mut self, string: &str, piece: Piece) {
        if !string.is_empty() || piece.origin.is_blank {
            self.string.push_str(string);
            self.pieces.push(Piece { end: self.string.len() as u32, ..piece });
        }
    }
}

impl<'t> View<'t> {
    pub(crate) fn plain(string: &'t str) -> Self {
        Self { string, pieces: &[], origin: Origin::default() }
    }

    fn pieces_in(self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Piece)> + use<'t> {
        let only = Piece { end: self.string.len() as u32, origin: self.origin, ..Piece::default() };
        let first = self.pieces.partition_point(|piece| (piece.end as usize) < range.start);
        let mut start = first.checked_sub(1).map_or(0, |before| self.pieces[before].end as usize);
        let all = self.pieces[first..].iter().copied().chain(self.pieces.is_empty().then_some(only));
        let placed = all.map(move |piece| (std::mem::replace(&mut start, piece.end as usize), piece));
        placed.take_while(move |(start, _)| *start <= range.end).filter_map(move |(start, piece)| {
            let (from, to) = (start.max(range.start), (piece.end as usize).min(range.end));
            let length = piece.end as usize - start;
            (from < to || length == 0)
                .then(|| (from..to, Piece { origin: piece.origin.of_part(from - start..to - start, length), ..piece }))
        })
    }
}

//! The keys and items of one document, read by indentation and brackets. No text is too broken for it.

use std::ops::Range;

use fineprint_doc::Span;

/// The index of the document itself among the parts.
pub(super) const ROOT: usize = 0;
/// The rest of a document is not read. A part may take one byte of text, and forty of memory.
const MAX_PARTS: usize = 1_000_000;

/// A document's parts in text order, and where the cursor stands among them.
pub(super) struct Outline<'t> {
    parts: Vec<Part<'t>>,
    /// None in a comment, in a block scalar and between words.
    pub(super) cursor: Option<Cursor>,
}

/// An entry of a map or, with no key, an item of a list.
struct Part<'t> {
    parent: usize,
    key: Option<&'t str>,
    value: Option<&'t str>,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    /// The part that the cursor is directly inside.
    pub(super) holder: usize,
    pub(super) slot: Slot,
    /// The word under the cursor, with its quotes. It is empty where there is none yet.
    pub(super) span: Span,
    pub(super) in_brackets: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    /// The key of this part.
    Key(usize),
    /// After the key of this part.
    Value(usize),
    /// A word with no colon: a key in the making, or an item's value.
    Bare,
}

impl<'t> Outline<'t> {
    pub(super) fn read(text: &'t str, chunk: Span, cursor: Option<usize>) -> Self {
        let outline = Outline { parts: vec![Part { parent: ROOT, key: None, value: None }], cursor: None };
        let (indented, brackets) = (Vec::new(), Vec::new());
        let mut reader = Reader { text, cursor, outline, indented, brackets, next: Next::Nothing, in_prose: false };
        let mut start = chunk.start as usize;
        for line in text[chunk.range()].split(['\n', '\r']) {
            if reader.outline.is_cut_short() {
                break;
            }
            reader.line(start..start + line.len());
            start += line.len() + 1;
        }
        reader.outline
    }

    pub(super) fn key(&self, part: usize) -> Option<&'t str> {
        self.parts[part].key
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.parts.len() >= MAX_PARTS
    }

    pub(super) fn children(&self, part: usize) -> impl Iterator<Item = usize> {
        // What is below a part follows it without a gap.
        let below = (part + 1..self.parts.len()).take_while(move |&other| self.parts[other].parent >= part);
        below.filter(move |&other| self.parts[other].parent == part)
    }

    pub(super) fn child(&self, part: usize, key: &str) -> Option<usize> {
        self.children(part).find(|&child| self.key(child) == Some(key))
    }

    /// The items or the entries under `key`.
    pub(super) fn under(&self, part: usize, key: &str) -> impl Iterator<Item = usize> {
        self.child(part, key).into_iter().flat_map(|found| self.children(found))
    }

    /// The scalar under `key`.
    pub(super) fn text(&self, part: usize, key: &str) -> Option<&'t str> {
        self.parts[self.child(part, key)?].value
    }

    /// The parts on the way down from the document to `part`, without the document.
    pub(super) fn way_to(&self, part: usize) -> Vec<usize> {
        let up = std::iter::successors(Some(part), |&part| Some(self.parts[part].parent));
        let mut way: Vec<_> = up.take_while(|&part| part != ROOT).collect();
        way.reverse();
        way
    }
}

struct Reader<'t> {
    text: &'t str,
    cursor: Option<usize>,
    outline: Outline<'t>,
    /// The parts that indentation holds open, each with its column.
    indented: Vec<(usize, usize)>,
    /// The parts that a bracket holds open, each with the bracket.
    brackets: Vec<(usize, u8)>,
    next: Next,
    /// Inside a `|` or `>` scalar.
    in_prose: bool,
}

/// What may come next between brackets.
#[derive(Clone, Copy)]
enum Next {
    Element,
    ValueOf(usize),
    Nothing,
}

impl<'t> Reader<'t> {
    fn line(&mut self, line: Range<usize>) {
        let mut at = self.skip_blanks(line.start, line.end);
        let cursor = self.cursor.filter(|cursor| (line.start..=line.end).contains(cursor));
        match cursor {
            Some(cursor) if at == line.end => at = cursor,
            _ if at == line.end || self.text[at..].starts_with('#') => return,
            _ => {}
        }
        let is_below = self.indented.last().is_none_or(|&(column, _)| at - line.start > column);
        if self.in_prose && is_below {
            return;
        }
        self.in_prose = false;
        if !self.brackets.is_empty() && (is_below || self.text[at..].starts_with([']', '}'])) {
            return self.bracketed(at, line.end);
        }
        self.brackets.clear();
        if at == line.start && ["---", "..."].iter().any(|marker| self.text[at..line.end].starts_with(marker)) {
            return;
        }
        while self.text[at..line.end].starts_with('-') && self.ends_token(at + 1, line.end) {
            self.open(at - line.start, None);
            let content = self.skip_blanks(at + 1, line.end);
            at = cursor.filter(|&cursor| content == line.end && cursor > at + 1).unwrap_or(content);
            if self.text[..at].ends_with('-') || self.outline.is_cut_short() {
                return;
            }
        }
        self.content(at - line.start, at, line.end);
    }

    /// What a line holds after its indentation and dashes.
    fn content(&mut self, column: usize, at: usize, end: usize) {
        let start = self.skip_properties(at, end);
        let word = self.word(start, end, |at| self.is_colon(at, end));
        let colon = self.skip_blanks(word.end, end);
        if !self.text[start..end].starts_with(['[', '{']) && self.is_colon(colon, end) {
            let part = self.open(column, Some(self.unquoted(&word)));
            self.note(self.outline.parts[part].parent, Slot::Key(part), word);
            return self.value(part, Slot::Value(part), colon + 1, end);
        }
        // A word or a blank with no colon closes nothing, so that the lines after it keep their places.
        let holder = self.indented.iter().rfind(|&&(other, _)| other < column).map_or(ROOT, |&(_, part)| part);
        if self.text[start..end].starts_with(['[', '{', '|', '>']) {
            self.indented.retain(|&(other, _)| other < column);
        }
        self.value(holder, Slot::Bare, at, end);
    }

    fn value(&mut self, part: usize, slot: Slot, at: usize, end: usize) {
        let holder = if slot == Slot::Bare { part } else { self.outline.parts[part].parent };
        let start = self.skip_properties(at, end);
        match self.text[start..end].bytes().next() {
            Some(b'[' | b'{') => {
                self.next = Next::ValueOf(part);
                self.bracketed(start, end);
            }
            Some(b'|' | b'>') => self.in_prose = true,
            first @ (None | Some(b'#')) => {
                let last = if first.is_none() { end } else { start.saturating_sub(1) };
                if let Some(cursor) = self.cursor.filter(|cursor| (at..=last).contains(cursor)) {
                    self.note(holder, slot, cursor..cursor);
                }
            }
            Some(_) => {
                let word = self.word(start, end, |_| false);
                self.outline.parts[part].value = Some(self.unquoted(&word));
                self.note(holder, slot, word);
            }
        }
    }

    /// The rest of a line in flow style.
    fn bracketed(&mut self, mut at: usize, end: usize) {
        loop {
            let start = self.skip_properties(at, end);
            let first = self.text[start..end].bytes().next();
            let no_word_follows = matches!(first, None | Some(b',' | b']' | b'}'));
            if let Some(cursor) = self.cursor.filter(|cursor| no_word_follows && (at..=start).contains(cursor)) {
                self.scalar(cursor..cursor);
            }
            at = start + 1;
            match first {
                None | Some(b'#') => return,
                Some(b',') => self.next = Next::Element,
                Some(b']' | b'}') => {
                    self.brackets.pop();
                    self.next = Next::Nothing;
                }
                Some(bracket @ (b'[' | b'{')) => {
                    let owner = match self.next {
                        Next::ValueOf(part) => part,
                        _ => self.add(self.innermost().0, None),
                    };
                    self.brackets.push((owner, bracket));
                    self.next = Next::Element;
                }
                Some(_) => at = self.bracketed_word(start, end),
            }
            if self.brackets.is_empty() || self.outline.is_cut_short() {
                return;
            }
        }
    }

    /// Reads a key or a scalar, and gives where it ends.
    fn bracketed_word(&mut self, start: usize, end: usize) -> usize {
        let is_mark = |at: usize| self.text.as_bytes().get(at).is_some_and(|byte| b",[]{}".contains(byte));
        let is_colon = |at: usize| self.is_colon(at, end) || (self.text.as_bytes()[at] == b':' && is_mark(at + 1));
        let word = self.word(start, end, |at| is_mark(at) || is_colon(at));
        let after = self.skip_blanks(word.end, end);
        if !self.text[after..end].starts_with(':') {
            self.scalar(word.clone());
            return word.end.max(self.text.ceil_char_boundary(start + 1));
        }
        let holder = self.innermost().0;
        let part = self.add(holder, Some(self.unquoted(&word)));
        self.note(holder, Slot::Key(part), word);
        self.next = Next::ValueOf(part);
        after + 1
    }

    fn scalar(&mut self, word: Range<usize>) {
        let (owner, bracket) = self.innermost();
        let (part, holder, slot) = match std::mem::replace(&mut self.next, Next::Nothing) {
            Next::Nothing => return,
            Next::ValueOf(part) => (part, owner, Slot::Value(part)),
            Next::Element if bracket == b'{' => return self.note(owner, Slot::Bare, word),
            Next::Element => {
                let item = self.add(owner, None);
                (item, item, Slot::Bare)
            }
        };
        self.outline.parts[part].value = Some(self.unquoted(&word));
        self.note(holder, slot, word);
    }

    fn innermost(&self) -> (usize, u8) {
        self.brackets.last().copied().unwrap_or((ROOT, b'{'))
    }

    /// Starts an entry or an item at `column`. A list may stand at the column of its key.
    fn open(&mut self, column: usize, key: Option<&'t str>) -> usize {
        while let Some(&(other, part)) = self.indented.last()
            && (other > column || (other == column && (key.is_some() || self.outline.key(part).is_none())))
        {
            self.indented.pop();
        }
        let part = self.add(self.indented.last().map_or(ROOT, |&(_, part)| part), key);
        if self.indented.len() < fineprint_doc::MAX_DEPTH {
            self.indented.push((column, part));
        }
        part
    }

    fn add(&mut self, parent: usize, key: Option<&'t str>) -> usize {
        self.outline.parts.push(Part { parent, key, value: None });
        self.outline.parts.len() - 1
    }

    fn note(&mut self, holder: usize, slot: Slot, word: Range<usize>) {
        if self.outline.cursor.is_none() && self.cursor.is_some_and(|at| (word.start..=word.end).contains(&at)) {
            let in_brackets = !self.brackets.is_empty();
            self.outline.cursor = Some(Cursor { holder, slot, span: Span::of(word), in_brackets });
        }
    }

    /// A quoted scalar, or a plain one up to a comment or to where `stops` holds.
    fn word(&self, start: usize, end: usize, stops: impl Fn(usize) -> bool) -> Range<usize> {
        let bytes = &self.text.as_bytes()[..end];
        if let Some(&quote @ (b'"' | b'\'')) = bytes.get(start) {
            let mut at = start + 1;
            while at < end {
                match (quote, &bytes[at..]) {
                    (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
                    _ if bytes[at] == quote => return start..at + 1,
                    _ => at += 1,
                }
            }
            return start..end;
        }
        let is_comment = |at: usize| bytes[at] == b'#' && (at == start || matches!(bytes[at - 1], b' ' | b'\t'));
        let stop = (start..end).find(|&at| is_comment(at) || stops(at)).unwrap_or(end);
        start..start + self.text[start..stop].trim_end_matches([' ', '\t']).len()
    }

    fn unquoted(&self, word: &Range<usize>) -> &'t str {
        self.text[word.clone()].trim_matches(['"', '\''])
    }

    fn is_colon(&self, at: usize, end: usize) -> bool {
        at < end && self.text.as_bytes()[at] == b':' && self.ends_token(at + 1, end)
    }

    fn ends_token(&self, at: usize, end: usize) -> bool {
        at == end || matches!(self.text.as_bytes()[at], b' ' | b'\t')
    }

    fn skip_blanks(&self, at: usize, end: usize) -> usize {
        end - self.text[at..end].trim_start_matches([' ', '\t', '\u{feff}']).len()
    }

    /// Skips blanks, anchors and tags.
    fn skip_properties(&self, at: usize, end: usize) -> usize {
        let mut at = self.skip_blanks(at, end);
        while self.text[at..end].starts_with(['&', '!']) {
            at = self.skip_blanks(self.text[at..end].find([' ', '\t']).map_or(end, |length| at + length), end);
        }
        at
    }
}

//! Making YAML of a rendered document whose holes may stand for whole lines.

use std::ops::Range;

use fineprint_template::{Dialect, Origin, Sort, Text, Unknown, has_hole};

/// A document that is ready to be parsed.
#[derive(Default)]
pub(crate) struct Prepared {
    pub text: Text,
    /// Where a hole was taken out that may stand for keys or items.
    pub(super) gaps: Vec<Gap>,
}

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub offset: usize,
    /// Of its keys or items, if its indentation is known.
    pub column: Option<usize>,
}

/// The documents of a rendering. Helm cuts at any line that starts with `---`, and the function only at a bare one.
pub(crate) fn documents(text: &str, dialect: Dialect) -> Vec<Range<usize>> {
    let is_marker = |at: &usize| {
        let rest = text[at + 3..].trim_start_matches([' ', '\t', '\r']);
        (*at == 0 || text[..*at].ends_with('\n'))
            && (dialect == Dialect::Helm
                || rest.is_empty()
                || rest.starts_with(['\n', '#'])
                || rest.starts_with(Unknown::is_mark))
    };
    let cuts = memchr::memmem::find_iter(text.as_bytes(), "---").filter(is_marker).chain([text.len()]);
    let mut start = 0;
    let parts = cuts.map(|cut| std::mem::replace(&mut start, cut + 3)..cut);
    parts.filter(|part| text[part.clone()].lines().any(is_content)).collect()
}

pub(crate) fn prepare(rendered: &Text) -> Prepared {
    let text = with_holes_for_blanks(rendered);
    let source = text.as_str();
    if !has_hole(source) {
        return Prepared { text, gaps: Vec::new() };
    }
    let (mut prepared, mut done, mut start) = (Prepared::default(), 0, 0);
    // The column of the key or the dash whose `|` or `>` scalar is being read.
    let mut block: Option<usize> = None;
    let placed = |offset: &mut usize, line| Some((std::mem::replace(offset, *offset + str::len(line)), line));
    let mut next_content = source.split_inclusive('\n').scan(0, placed).filter(|(_, line)| is_content(line)).peekable();
    for line in source.split_inclusive('\n') {
        let (content, end) = (line.trim_end(), start + line.len());
        let (column, kept) = (indent(content), content.trim_end_matches(|it| Unknown::is_mark(it) || it == ' '));
        let is_in_block = block.is_some_and(|own| column > own || content.is_empty());
        let holes = &content[kept.len()..];
        let may_be_lines = Unknown::all_in(holes).any(|it| it.sort == Sort::Lines);
        let is_glued = !holes.starts_with(' ');
        while next_content.next_if(|(offset, _)| *offset < end).is_some() {}
        let next = next_content.peek().map_or(0, |(_, line)| indent(line));
        let mut gap = |column, removes: bool| {
            prepared.text.push_part(&text, done..start + if removes { kept.len() } else { content.len() });
            prepared.gaps.push(Gap { offset: prepared.text.as_str().len(), column });
            done = start + content.len();
        };
        match () {
            () if holes.is_empty() || (!is_content(kept) && !kept.is_empty() && !may_be_lines) => {}
            () if is_in_block => {
                if may_be_lines && is_glued && !kept.is_empty() {
                    gap(None, false);
                }
            }
            // It may be the rest of the scalar, with an indentation of its own.
            () if kept.is_empty() && column == 0 && block.is_some() => {
                let inside =
                    source[..start].lines().next_back().map_or(0, indent).max(block.unwrap_or_default() + 1).max(next);
                prepared.text.push_part(&text, done..start);
                prepared.text.push(&" ".repeat(inside), Origin::default());
                prepared.gaps.push(Gap { offset: prepared.text.as_str().len(), column: None });
                (done, start) = (start, end);
                continue;
            }
            // It ends with the key that the next line belongs to.
            () if kept.is_empty() && column > 0 && next > column && may_be_lines => {
                gap(Some(column), false);
                prepared.text.push(":", Origin::default());
            }
            () if kept.is_empty() => gap(Some(column).filter(|column| *column > 0), true),
            () if is_glued && (kept.ends_with([':', '"', '\'', ']', '}']) && !is_value(kept) || opens_block(kept)) => {
                gap(None, true);
            }
            () if !is_glued && kept.ends_with(':') && next > key_column(kept) && is_loose(holes) => {
                gap(Some(next), true)
            }
            () if is_glued && may_be_lines => gap(None, false),
            () => {}
        }
        if !is_in_block && is_content(kept) {
            block = opens_block(kept).then(|| if kept.contains(':') { key_column(kept) } else { column });
        }
        start = end;
    }
    prepared.text.push_part(&text, done..source.len());
    prepared
}

/// Nothing is known of what a blank will be.
fn with_holes_for_blanks(rendered: &Text) -> Text {
    if !rendered.pieces().iter().any(|piece| piece.origin.is_blank) {
        return rendered.clone();
    }
    let mut text = Text::default();
    for (range, mut piece) in rendered.pieces_in(0..rendered.as_str().len()) {
        let written = &rendered.as_str()[range];
        if piece.origin.is_blank {
            let sort = if written.contains('\n') { Sort::Lines } else { Sort::Any };
            piece.origin = Origin::of_all([piece.origin]);
            text.push_piece(&Unknown::new(sort, (piece.action, piece.origin.span)).hole(), piece);
        } else {
            text.push_piece(written, piece);
        }
    }
    text
}

pub(super) fn is_content(line: &str) -> bool {
    !line.trim_start().is_empty() && !line.trim_start().starts_with('#')
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn key_column(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '-']).len()
}

/// Whether some of the holes may be empty or have several lines, as a typed input cannot.
pub(super) fn is_loose(holes: &str) -> bool {
    Unknown::all_in(holes).any(|it| matches!(it.sort, Sort::Any | Sort::Lines | Sort::List | Sort::Dict))
}

/// Whether a line ends inside a plain scalar, as `image: name:` does.
fn is_value(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '-']);
    let value =
        line.split_once(": ").map_or(if line.ends_with(':') { "\"" } else { line }, |(_, value)| value.trim_start());
    !value.starts_with(['"', '\'', '[', '{'])
}

fn opens_block(line: &str) -> bool {
    let header = line.split(" #").next().unwrap_or(line).trim_end();
    let before = header.trim_end_matches(|it: char| it.is_ascii_digit() || "+-".contains(it)).strip_suffix(['|', '>']);
    before.is_some_and(|before| before.ends_with(' ') && before.trim_end().ends_with([':', '-']))
}

//! The two things that kubectl's parser takes and libyaml does not: `\'` between double quotes, and a plain value that
//! ends with a colon in brackets, as in `[2001:db8::]`. libyaml is given a stand-in for that backslash or colon.

use std::borrow::Cow;

use crate::Span;

const COLON: char = '\u{e000}';
const BACKSLASH: char = '\u{e001}';
/// A stand-in is this many bytes longer than what it stands for.
const GROWTH: usize = COLON.len_utf8() - 1;

/// A document as libyaml is to read it.
pub(super) struct Respelt<'t> {
    pub text: Cow<'t, str>,
    /// Where each stand-in starts in `text`.
    places: Vec<usize>,
    body: Span,
}

impl<'t> Respelt<'t> {
    pub(super) fn new(text: &'t str, body: Span) -> Self {
        let written = &text[body.range()];
        let stand_in = |at: usize| match (&written.as_bytes()[..at], &written.as_bytes()[at..]) {
            ([.., before], [b':', b',' | b']' | b'}', ..]) if !b" \t\r\n\"'[]{},".contains(before) => Some(COLON),
            (before, [b'\\', b'\'', ..]) => {
                (before.iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 0).then_some(BACKSLASH)
            }
            _ => None,
        };
        let (mut respelt, mut places, mut done) = (String::new(), Vec::new(), 0);
        for at in memchr::memchr2_iter(b':', b'\\', written.as_bytes()) {
            if let Some(stand_in) = stand_in(at) {
                respelt.push_str(&written[done..at]);
                places.push(respelt.len());
                respelt.push(stand_in);
                done = at + 1;
            }
        }
        if places.is_empty() || written.contains([COLON, BACKSLASH]) {
            return Self { text: written.into(), places: Vec::new(), body };
        }
        Self { text: (respelt + &written[done..]).into(), places, body }
    }

    /// The place in the file of an offset in the respelt text.
    pub(super) fn offset(&self, index: usize) -> u32 {
        let grown = GROWTH * self.places.partition_point(|place| *place < index);
        (self.body.start + (index - grown) as u32).min(self.body.end)
    }

    pub(super) fn restore(&self, value: String, is_double_quoted: bool) -> String {
        if self.places.is_empty() {
            return value;
        }
        value.replace(COLON, ":").replace(BACKSLASH, if is_double_quoted { "" } else { "\\" })
    }
}

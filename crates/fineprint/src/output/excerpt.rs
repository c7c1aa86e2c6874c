//! The lines that a finding points at, made fit to print: short, with no secret and no control character.

use std::ops::Range;

use fineprint_core::MASK;
use fineprint_doc::{Finding, Lines, Span, words};

/// The bytes kept on each side of a label, and of the label itself, on a long line.
const MARGIN: usize = 80;

/// Some lines of a file, each ended by a line feed.
pub(super) struct Excerpt {
    pub(super) text: String,
    /// Where each line starts in `text`, and its number in the file.
    pub(super) lines: Vec<(usize, usize)>,
    /// The finding's own place in `text`, then its related ones in the same file.
    pub(super) labels: Vec<Range<usize>>,
}

/// The spans to hide, in order and apart from each other.
pub(crate) struct Secrets(Vec<Span>);

impl Secrets {
    pub(crate) fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|later, earlier| {
            let overlaps = later.start < earlier.end;
            if overlaps {
                earlier.end = earlier.end.max(later.end);
            }
            overlaps
        });
        Self(spans)
    }

    /// `text` with a mask on each line of each secret.
    pub(crate) fn hide_in(&self, text: &str) -> String {
        let (mut shown, mut done) = (String::new(), 0);
        for span in &self.0 {
            shown.push_str(&text[done..span.range().start]);
            shown.push_str(&vec![MASK; text[span.range()].split('\n').count()].join("\n"));
            done = span.range().end;
        }
        shown + &text[done..]
    }

    fn covering(&self, offset: usize) -> Option<usize> {
        let index = self.0.partition_point(|span| span.end as usize <= offset);
        self.0.get(index).is_some_and(|span| span.start as usize <= offset).then_some(index)
    }
}

impl Excerpt {
    pub(super) fn new(finding: &Finding, lines: &Lines<'_>, secrets: &Secrets) -> Self {
        let source = lines.text();
        let spans = std::iter::once(finding.span)
            .chain(finding.related.iter().filter(|it| it.file.is_none()).map(|it| it.span));
        let places: Vec<_> = spans
            .map(|span| {
                let number = lines.position(span.start).line;
                let line = lines.line(number);
                let start = (span.start as usize).min(line.end);
                (
                    number,
                    start..source.floor_char_boundary((span.end as usize).clamp(start, line.end).min(start + MARGIN)),
                )
            })
            .collect();
        let mut order: Vec<usize> = (0..places.len()).collect();
        order.sort_by_key(|&index| places[index].1.start);
        let mut excerpt = Self { text: String::new(), lines: Vec::new(), labels: vec![0..0; places.len()] };
        for on_line in order.chunk_by(|&a, &b| places[a].0 == places[b].0) {
            let number = places[on_line[0]].0;
            excerpt.lines.push((excerpt.text.len(), number));
            let labels: Vec<_> = on_line.iter().map(|&index| (index, places[index].1.clone())).collect();
            excerpt.push_line(source, lines.line(number), &labels, secrets);
        }
        excerpt
    }

    fn push_line(&mut self, source: &str, line: Range<usize>, labels: &[(usize, Range<usize>)], secrets: &Secrets) {
        let (mut done, mut masked) = (line.start, None);
        for (_, label) in labels {
            let start = source.ceil_char_boundary(label.start.saturating_sub(MARGIN)).max(done);
            let end = source.floor_char_boundary(label.end + MARGIN).min(line.end).max(start);
            if start > done {
                self.text.push('…');
            }
            // The end of the line is visited too, since an empty label may stand there.
            for (offset, character) in source[start..end].char_indices().chain([(end - start, '\n')]) {
                let offset = start + offset;
                let (before, secret) = (self.text.len(), secrets.covering(offset));
                match secret {
                    _ if offset == end => {}
                    Some(_) if secret == masked => {}
                    Some(_) => self.text.push_str(MASK),
                    None if character == '\t' => self.text.push(' '),
                    None => self.text.push(if words::is_unprintable(character) {
                        char::REPLACEMENT_CHARACTER
                    } else {
                        character
                    }),
                }
                let begins = if secret.is_some() && secret == masked { before - MASK.len() } else { before };
                masked = secret.filter(|_| offset < end);
                for (index, label) in labels {
                    if offset == label.start {
                        self.labels[*index] = begins..begins;
                    }
                    if label.contains(&offset) {
                        self.labels[*index].end = self.text.len();
                    }
                }
            }
            done = end;
        }
        self.text.push_str(if done < line.end { "…\n" } else { "\n" });
    }
}

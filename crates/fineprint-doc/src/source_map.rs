//! The texts of one check in one range of offsets, so that a [`Span`] needs no room for a file.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::lines::LineTable;
use crate::{Finding, Lines, Span};

/// A text other than the one that is being checked.
#[derive(Debug)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
    lines: OnceLock<LineTable>,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), lines: OnceLock::new() })
    }

    pub fn lines(&self) -> Lines<'_> {
        let before_block = Arc::clone(self.lines.get_or_init(|| Lines::new(&self.text).before_block));
        Lines { text: &self.text, before_block }
    }
}

/// The checked text has the first offsets. Each other text follows once something points into it.
pub struct SourceMap {
    /// Each with its first offset, in order.
    others: Vec<(u32, Arc<SourceFile>)>,
    /// The same offsets, by the address of each text.
    bases: BTreeMap<usize, u32>,
    /// An empty span may stand at the very end of a text, so the next one starts past that.
    last_offset: u32,
}

impl SourceMap {
    pub fn new(checked: &str) -> Self {
        Self { others: Vec::new(), bases: BTreeMap::new(), last_offset: checked.len() as u32 }
    }

    /// A span of `file` in the map's offsets. `None` if the texts together exceed what a span can count.
    pub fn span_in(&mut self, file: &Arc<SourceFile>, span: Span) -> Option<Span> {
        let address = Arc::as_ptr(file).addr();
        let base = match self.bases.get(&address) {
            Some(base) => *base,
            None => {
                let base = self.last_offset.checked_add(1)?;
                self.last_offset = base.checked_add(file.text.len().try_into().ok()?)?;
                self.others.push((base, Arc::clone(file)));
                self.bases.insert(address, base);
                base
            }
        };
        Some(Span { start: base + span.start, end: base + span.end })
    }

    /// Whether a span lies in the checked text.
    pub fn is_checked(&self, span: Span) -> bool {
        self.others.first().is_none_or(|(base, _)| span.start < *base)
    }

    /// As [`SourceMap::place`]. Only the checked text is ever fixed.
    pub fn resolve(&self, finding: &mut Finding) {
        self.place(finding);
        if finding.file.is_some() {
            finding.fix = None;
        }
    }

    /// Gives each place of a finding its file, and its span in that file, unless it has them.
    pub fn place(&self, finding: &mut Finding) {
        (finding.file, finding.span) = self.locate(finding.span);
        for related in finding.related.iter_mut().filter(|related| related.file.is_none()) {
            (related.file, related.span) = self.locate(related.span);
        }
    }

    pub fn locate(&self, span: Span) -> (Option<Arc<SourceFile>>, Span) {
        match self.others[..self.others.partition_point(|(base, _)| *base <= span.start)].last() {
            Some((base, file)) => {
                let end = (span.end - base).min(file.text.len() as u32);
                (Some(Arc::clone(file)), Span { start: span.start - base, end })
            }
            None => (None, span),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Edit, Path, Related, RuleId};

    #[test]
    fn each_place_leaves_with_its_own_file() {
        let file = |name: &str| SourceFile::new(name, "abc");
        let (first, second, mut map) = (file("first"), file("second"), SourceMap::new("text"));
        let places = [(&first, 3..3), (&second, 0..1), (&first, 0..2)];
        let [at_end, at_start, again] = places.map(|(file, range)| map.span_in(file, Span::of(range)).unwrap());
        let mut finding = Finding::in_text(RuleId::Range, at_start, "").safe_fix(Edit::Replace("a".into()));
        finding.related.extend([at_end, again, Span::of(4..4)].map(|span| Related::new(Path::default(), span, "")));
        map.resolve(&mut finding);
        let place =
            |file: &Option<Arc<SourceFile>>, span: Span| (file.as_ref().map(|it| it.name.clone()), span.range());
        assert_eq!(place(&finding.file, finding.span), (Some("second".into()), 0..1));
        let related: Vec<_> = finding.related.iter().map(|it| place(&it.file, it.span)).collect();
        assert_eq!(related, [(Some("first".into()), 3..3), (Some("first".into()), 0..2), (None, 4..4)]);
        assert_eq!(finding.fix, None);
    }
}

//! What checking some text found.

use fineprint_doc::{Finding, Span};

use crate::grade::Graded;
use crate::index::Facts;

/// The result for one or more documents of a file.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub findings: Vec<Graded>,
    pub counts: Counts,
    /// What an excerpt of the text must hide.
    pub secrets: Vec<Span>,
    /// What a fix must leave alone.
    pub shared: Vec<Span>,
    pub facts: Facts,
}

/// How much there was, and how well it was checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub resources: usize,
    pub fully_checked: usize,
    /// The resources that have rules and no schema, are fragments, or have values that are not known.
    pub partly_checked: usize,
    /// The resources and templates that nothing could check. Each has a note.
    pub unchecked: usize,
    /// The resources that had an earlier state.
    pub compared: usize,
    /// The findings that a baseline took out.
    pub baselined: usize,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.resources += other.resources;
        self.fully_checked += other.fully_checked;
        self.partly_checked += other.partly_checked;
        self.unchecked += other.unchecked;
        self.compared += other.compared;
        self.baselined += other.baselined;
    }
}

impl Counts {
    /// The same resources, where a template makes them and other values may make others.
    pub(super) fn of_template(self) -> Self {
        let unchecked = self.resources - self.fully_checked - self.partly_checked;
        Self { fully_checked: 0, partly_checked: self.partly_checked + self.fully_checked, unchecked, ..self }
    }
}

impl Report {
    /// A report of faults that belong to no resource, and that no settings bear on.
    pub fn of(findings: impl IntoIterator<Item = Finding>) -> Self {
        Self { findings: findings.into_iter().map(Graded::from).collect(), ..Self::default() }
    }

    /// The same report, with all of a text of `length` bytes hidden from excerpts.
    pub fn hiding_all(self, length: usize) -> Self {
        Self { secrets: vec![Span::of(0..length)], ..self }
    }

    pub fn append(&mut self, mut later: Report) {
        self.findings.append(&mut later.findings);
        self.secrets.append(&mut later.secrets);
        self.shared.append(&mut later.shared);
        self.facts.append(later.facts);
        self.counts += later.counts;
    }

    /// Puts the findings in text order.
    pub(super) fn sort(&mut self) {
        self.findings.sort_by_key(|finding| (finding.file.is_some(), finding.span.start));
        self.facts.looked_up.sort_unstable();
        self.facts.looked_up.dedup();
    }

    /// Moves every place in the checked text on by so many bytes.
    pub(super) fn shift(&mut self, by: u32) {
        let shift = |span: &mut Span| *span = Span { start: span.start + by, end: span.end + by };
        for Graded { finding, .. } in &mut self.findings {
            if finding.file.is_none() {
                shift(&mut finding.span);
            }
            finding.related.iter_mut().filter(|it| it.file.is_none()).for_each(|related| shift(&mut related.span));
        }
        let names = self.facts.names.iter_mut().map(|name| &mut name.span);
        self.secrets.iter_mut().chain(&mut self.shared).chain(names).for_each(shift);
        self.facts.objects.iter_mut().for_each(|object| object.for_each_mention(|it| shift(&mut it.span)));
    }
}

//! Each finding with the lines that it points at.

use std::io::{self, Write};
use std::sync::LazyLock;

use fineprint_doc::words::printable;
use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceCode,
    SourceSpan, SpanContents,
};

use super::excerpt::Excerpt;
use super::style::{self, BOLD, DIM, HELP};
use super::{FileResult, Placed};

static HANDLER: LazyLock<GraphicalReportHandler> = LazyLock::new(|| {
    GraphicalReportHandler::new_themed(GraphicalTheme::unicode()).with_context_lines(0).without_cause_chain()
});

pub(crate) fn finding(out: &mut dyn Write, file: &FileResult, placed: &Placed) -> io::Result<()> {
    let finding = &placed.finding;
    let (severity, colour) = (finding.severity().name(), style::of(finding.severity()));
    writeln!(out, "{colour}{severity}[{}]{colour:#}{BOLD}: {}{BOLD:#}", finding.rule, printable(&finding.message))?;
    if let Some(excerpt) = &placed.excerpt {
        let mut drawn = String::new();
        HANDLER.render_report(&mut drawn, &Snippet { file, placed, excerpt }).map_err(io::Error::other)?;
        // Miette starts with a heading of its own, which is empty here.
        drawn.lines().skip_while(|line| !line.contains('╭')).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    if placed.place.other_file.is_some() || file.is_object {
        writeln!(out, "  at {}", printable(&placed.place.shown(file)))?;
    }
    if let Some(whereabouts) = placed.whereabouts(file) {
        writeln!(out, "  in {}", printable(&whereabouts))?;
    }
    let related = finding.related.iter().zip(&placed.related);
    for (related, place) in related.filter(|(related, _)| related.file.is_some() || finding.file.is_some()) {
        writeln!(out, "  {}: {}", printable(&place.shown(file)), printable(&related.label))?;
    }
    if let Some(help) = &finding.help {
        writeln!(out, "  {HELP}help:{HELP:#} {}", printable(help))?;
    }
    if let Some(source) = &finding.source {
        writeln!(out, "  {DIM}source: {}{DIM:#}", printable(source))?;
    }
    if let Some(template) = placed.rendered_from() {
        writeln!(out, "  {DIM}rendered from: {}{DIM:#}", printable(template))?;
    }
    writeln!(out)
}

/// An excerpt as miette wants it, with the line numbers of its file.
#[derive(thiserror::Error)]
#[error("")]
struct Snippet<'a> {
    file: &'a FileResult,
    placed: &'a Placed,
    excerpt: &'a Excerpt,
}

impl std::fmt::Debug for Snippet<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.excerpt.text)
    }
}

impl Diagnostic for Snippet<'_> {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let finding = &self.placed.finding;
        let related = finding.related.iter().filter(|related| related.file.is_none());
        let texts = std::iter::once(finding.label.as_ref()).chain(related.map(|it| Some(&it.label)));
        Some(Box::new(texts.zip(&self.excerpt.labels).enumerate().map(|(index, (text, range))| {
            let label = if index == 0 { LabeledSpan::new_primary_with_span } else { LabeledSpan::new_with_span };
            label(text.map(|text| printable(text).into_owned()), range.clone())
        })))
    }
}

impl SourceCode for Snippet<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let Excerpt { text, lines, labels } = self.excerpt;
        let line_at = |offset| lines.partition_point(|(start, _)| *start <= offset) - 1;
        let (first, last) = (line_at(span.offset()), line_at(span.offset() + span.len()));
        let range = lines[first].0..lines.get(last + 1).map_or(text.len(), |(start, _)| *start);
        let places = std::iter::once(&self.placed.place).chain(&self.placed.related);
        let mut starts = places.filter(|place| place.other_file.is_none()).map(|place| place.start).zip(labels);
        let column = starts.find(|(_, label)| label.start == span.offset()).map_or(1, |(start, _)| start.column);
        let (name, data) = (printable(&self.file.name).into_owned(), text[range.clone()].as_bytes());
        let contents =
            MietteSpanContents::new_named(name, data, range.into(), lines[first].1 - 1, column - 1, last - first + 1);
        Ok(Box::new(contents))
    }
}

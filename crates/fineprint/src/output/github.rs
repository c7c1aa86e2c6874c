//! Workflow commands, which GitHub shows as annotations on a pull request.

use std::io::{self, Write};

use fineprint_core::Severity;
use fineprint_doc::words::printable;

use super::{FileResult, Place, Placed};

pub(super) fn finding(out: &mut dyn Write, file: &FileResult, placed: &Placed) -> io::Result<()> {
    let Placed { finding, place: place @ Place { start, end, .. }, .. } = placed;
    let command = if finding.severity() == Severity::Note { "notice" } else { finding.severity().name() };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    write!(
        out,
        "::{command} file={},line={},endLine={}",
        property(&place.file_in_repository(file)),
        start.line,
        end.line
    )?;
    // GitHub refuses columns on an annotation of several lines.
    if start.line == end.line {
        write!(out, ",col={},endColumn={}", start.column, end.column)?;
    }
    let lines: Vec<_> = placed.text_lines(file).map(|line| data(&line)).collect();
    writeln!(out, ",title={}::{}", property(&format!("fineprint: {}", finding.rule)), lines.join("%0A"))
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

//! One line for each finding, in the form that editors jump to.

use std::io::{self, Write};

use fineprint_doc::words::printable;

use super::{FileResult, Placed, style};

pub(super) fn finding(out: &mut dyn Write, file: &FileResult, placed: &Placed) -> io::Result<()> {
    let Placed { finding, place, .. } = placed;
    let (severity, colour) = (finding.severity().name(), style::of(finding.severity()));
    write!(out, "{}: ", printable(&place.shown(file)))?;
    write!(out, "{colour}{severity}[{}]{colour:#}: {}", finding.rule, printable(&finding.message))?;
    if let Some(whereabouts) = placed.whereabouts(file) {
        write!(out, " (in {})", printable(&whereabouts))?;
    }
    if let Some(template) = placed.rendered_from() {
        write!(out, " (rendered from {})", printable(template))?;
    }
    // A label that comes with a fix says what to write, and the others only make sense beside the text.
    match finding.suggestion().or(finding.help.as_ref()) {
        Some(advice) => writeln!(out, "; {}", printable(advice)),
        None => writeln!(out),
    }
}

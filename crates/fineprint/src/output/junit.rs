//! JUnit XML: a suite for each file, and a case for each finding, or one that passes.

use std::io::{self, Write};

use fineprint_core::Severity;
use fineprint_doc::words::printable;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Results;

pub(super) fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    // XML cannot hold these two at all.
    let text = |text: &str| printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let mut report = Report::new("fineprint");
    for file in &results.files {
        let name = text(&file.name);
        let mut suite = TestSuite::new(name.clone());
        for placed in &file.findings {
            let finding = &placed.finding;
            let details = placed.text_lines(file).map(|line| text(&line)).collect::<Vec<_>>().join("\n");
            let mut status = match finding.severity() {
                Severity::Error => TestCaseStatus::non_success(NonSuccessKind::Failure),
                Severity::Warning => TestCaseStatus::success(),
                Severity::Note => TestCaseStatus::skipped(),
            };
            status
                .set_message(text(&finding.message))
                .set_type(finding.rule.to_string())
                .set_description(details.clone());
            let mut case = TestCase::new(
                format!("{} at {}:{}", finding.rule, placed.place.start.line, placed.place.start.column),
                status,
            );
            if finding.severity() == Severity::Warning {
                case.set_system_out(format!("warning: {details}"));
            }
            case.set_classname(text(placed.place.file(file)));
            suite.add_test_case(case);
        }
        if file.findings.is_empty() {
            suite.add_test_case(TestCase::new(name, TestCaseStatus::success()));
        }
        report.add_test_suite(suite);
    }
    out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
}

//! Any text as a Go template: it parses or gets a fault at a place in it, and as a chart's template, as a function's and as
//! KCL it is checked with no panic, with findings that lie in their files and show no hole.
#![no_main]

use fineprint_core::{
    Chart, ChartFiles, Checker, History, Neighbours, Options, Report, Source, StepFiles, TemplateSource,
};
use fineprint_doc::SourceFile;
use fineprint_fuzz::{STORE, assert_in, findings, pass_over_the_known_panic};
use fineprint_template::{Dialect, Template, Text, has_hole};

const VALUES: &str = "region: eu-west-1\nempty: ''\nqueue: {fifo: true, scope: Queue, delay: 5}\nnames: [a, b]\n";

struct Alone;

impl Neighbours for Alone {
    fn step_files(&self, _: &str, _: &TemplateSource) -> StepFiles {
        StepFiles::None
    }
}

libfuzzer_sys::fuzz_target!(init: pass_over_the_known_panic(), |text: &str| {
    if let Err(fault) = Template::parse(&Text::of_file(text, 0), fineprint_template::Options::new(Dialect::Helm)) {
        assert_in(text, fault.span);
    }
    let file = |name: &str, text: &str| SourceFile::new(name, text);
    let files = [("Chart.yaml", "name: a"), ("values.yaml", VALUES), ("templates/a.yaml", text)];
    let files = files.map(|(name, text)| (name.to_owned(), Some(file(name, text)))).into();
    let chart = Chart::new(&ChartFiles { files, ..ChartFiles::default() }, &*STORE);
    let options = Options { neighbours: Some(&Alone), ..Options::default() };
    let checker = Checker { catalog: &*STORE, history: &History::default(), options };
    let (name, step) = ("templates/a.yaml", checker.render_step(&[file("templates/a.yaml", text)], None, false, &Alone).unwrap());
    let mut report = checker.check_kcl(Source { name, text }).unwrap();
    for rendered in [checker.render_chart(&chart, name).unwrap(), vec![&step]] {
        checker.add_rendered(&mut report, Source { name, text }, name, &rendered);
    }
    assert_placed(text, &report);
});

fn assert_placed(text: &str, report: &Report) {
    report.secrets.iter().for_each(|span| assert_in(text, *span));
    for finding in findings(report) {
        assert_in(text, finding.span);
        finding.related.iter().for_each(|it| assert_in(it.file.as_ref().map_or(text, |file| &file.text), it.span));
        assert!(has_hole(text) || !has_hole(&format!("{} {}", finding.message, finding.path)), "{finding:?}");
    }
}

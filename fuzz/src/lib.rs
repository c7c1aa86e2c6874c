//! What the targets share: a catalog, a check that must give a sound report, and the places of a tree.

use std::path::Path as FilePath;
use std::sync::LazyLock;

use fineprint_core::{Catalog, Checker, History, Options, Report, Source};
use fineprint_doc::{Arena, Finding, Node, Path, Span, Step, Trail, split};
use fineprint_schema::Detail;
use fineprint_store::{BuiltIn, Store};

/// A value that the seeds keep in secret places.
const SECRET: &str = "hunter2";

pub static STORE: LazyLock<Store> = LazyLock::new(store);

/// The field tables, the curated packs and one provider's derived ones. All of them would take a minute to read.
pub fn store() -> Store {
    let root = FilePath::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let rules = tempfile::tempdir().unwrap();
    for (name, source) in [("curated", "rules/curated"), ("derived", "rules/derived/palette")] {
        std::os::unix::fs::symlink(root.join(source), rules.path().join(name)).unwrap();
    }
    let packed = BuiltIn::pack(rules.path(), &root.join("crds")).unwrap();
    Store::new(Vec::new(), Some(BuiltIn::new(packed.leak())), Vec::new(), Detail::Lean)
}

/// The YAML parser refuses `[!a, b]` by a panic, which fineprint catches. Any other, of that parser too, is a crash.
pub fn pass_over_the_known_panic() {
    let crash = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let in_parser = panic.location().is_some_and(|place| place.file().contains("libyaml"));
        if !in_parser || panic.payload_as_str() != Some("TODO: What is expected here?") {
            crash(panic);
        }
    }));
}

/// Checks a text, and demands a report that every output format can print.
pub fn check(text: &str, catalog: &(dyn Catalog + Sync)) -> Report {
    let checker = Checker { catalog, history: &History::default(), options: Options::default() };
    let mut report = Report::default();
    for chunk in split(text) {
        report.append(checker.check_document(Source { name: "-", text }, chunk, &Arena::new()).unwrap());
    }
    checker.finish(&mut report);
    report.secrets.iter().chain(&report.shared).for_each(|span| assert_in(text, *span));
    findings(&report).for_each(|finding| assert_sound(text, finding));
    let is_hidden = |at| report.secrets.iter().any(|span| span.contains(Span::of(at..at + SECRET.len())));
    let is_secret = |node: &Node<'_>| node.as_str() == Some(SECRET);
    let is_only_secret = text.match_indices(SECRET).all(|(at, _)| is_hidden(at)) && !text.contains(['\\', '*']);
    for finding in findings(&report).filter(|it| is_only_secret && it.message.contains(SECRET)) {
        assert!(!is_at(text, finding, is_secret), "a secret is shown: {finding:?}");
    }
    report
}

fn is_at(text: &str, finding: &Finding, test: impl Fn(&Node<'_>) -> bool) -> bool {
    let (arena, mut chunks) = (Arena::new(), split(text).into_iter());
    let chunk = chunks.find(|chunk| chunk.contains(finding.span));
    let document = chunk.and_then(|it| fineprint_doc::parse(text, it, fineprint_doc::Dialect::Yaml11, &arena).ok());
    document.is_some_and(|document| finding.path.follow(&document.root, |node, _| test(node)))
}

pub fn findings(report: &Report) -> impl Iterator<Item = &Finding> {
    report.findings.iter().map(|entry| &entry.finding)
}

pub fn assert_sound(text: &str, finding: &Finding) {
    assert!(!finding.message.is_empty() && !finding.rule.as_str().is_empty(), "{finding:?}");
    finding.related.iter().map(|it| it.span).chain([finding.span]).for_each(|span| assert_in(text, span));
}

#[track_caller]
pub fn assert_in(text: &str, span: Span) {
    assert!(text.get(span.range()).is_some(), "{span:?} is no part of the text");
}

/// A value, with its path and the span of its key or item.
pub struct Place<'a> {
    pub node: Node<'a>,
    pub path: Path,
    pub head: Span,
}

/// The first thousand places below `root`, since aliases can make a million.
pub fn places<'a>(root: &Node<'a>) -> Vec<Place<'a>> {
    fn visit<'a>(node: &Node<'a>, trail: &Trail<'_>, all: &mut Vec<Place<'a>>) {
        if all.len() < 1000 {
            all.push(Place { node: *node, path: trail.path(), head: trail.span });
            node.entries().iter().for_each(|entry| visit(&entry.value, &trail.entry(entry), all));
            node.items().iter().enumerate().for_each(|(index, item)| visit(item, &trail.item(index, item), all));
        }
    }
    let mut all = Vec::new();
    visit(root, &Trail::root(root), &mut all);
    all.split_off(1)
}

/// The path as a JSON Pointer.
pub fn pointer(steps: &[Step]) -> String {
    let step = |step: &Step| match step {
        Step::Key(key) => format!("/{}", key.replace('~', "~0").replace('/', "~1")),
        Step::Index(index) => format!("/{index}"),
    };
    steps.iter().map(step).collect()
}

/// `text` with `new` in the place of `span`.
pub fn spliced(text: &str, span: Span, new: &str) -> String {
    [&text[..span.range().start], new, &text[span.range().end..]].concat()
}

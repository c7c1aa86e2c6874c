//! `--fix` and `--diff`.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::{Project, widget, widget_crd, widget_pack};

fn project() -> Project {
    let schema = "{type: object, properties: {mode: {type: string, enum: [fast, 'on']}, size: {type: integer}, password: {type: string}, \
                  tags: {type: array, items: {type: string}}, name: {type: string, default: A}}}";
    let pack = widget_pack(
        "- {path: 'tags[]', format: key-value-tag}\n- {path: name, allowed: [a], severity: warning, when: [size]}",
    );
    Project::new()
        .with("crd.yaml", widget_crd(schema))
        .with("pack.yaml", pack)
        .with(".fineprint.yaml", "{crds: [crd.yaml], rules: [pack.yaml]}")
}

#[track_caller]
fn fixes(before: &str, after: &str, status: i32) {
    let project = project().with("a.yaml", widget(before));
    assert_eq!(project.run("check --fix a.yaml").status, status);
    assert_eq!(project.read("a.yaml"), widget(after));
}

#[test]
fn only_what_can_mean_one_thing_is_fixed() {
    fixes("mode: On # two passes", "mode: \"on\" # two passes", 0);
    fixes("mode: fsat\nsise: 1", "mode: fsat\nsise: 1", 1);
    // The warning is on a default, which is written nowhere.
    fixes("size: '3'", "size: 3", 0);
    fixes("tags: [&t a=b, *t, c=d]", "tags: [&t a=b, *t, c:d]", 1);
    fixes("tags: &all [a=b]\nother: *all", "tags: &all [a=b]\nother: *all", 1);
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_encoding_its_mode_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let saved = |spec| {
        format!("\u{feff}{}", widget(spec))
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>()
    };
    let project = project().with("real.txt", saved("mode: FAST # é"));
    std::fs::set_permissions(project.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.txt", project.path("a.yaml")).unwrap();
    assert!(project.run("check --fix a.yaml").stdout.contains("1 fixed"));
    assert_eq!(std::fs::read(project.path("real.txt")).unwrap(), saved("mode: fast # é"));
    assert_eq!(project.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(project.path("a.yaml").is_symlink());
}

#[test]
fn a_diff_changes_nothing_and_shows_no_secret() {
    let text = widget("mode: FAST\npassword: hunter2");
    let project = project().with("a.yaml", &text);
    let run = project.run("check --diff a.yaml");
    assert!(run.stdout.starts_with("--- a/a.yaml\n+++ b/a.yaml\n"), "{run:?}");
    assert!(run.stdout.ends_with("-  mode: FAST\n+  mode: fast\n   password: •••\n"), "{run:?}");
    assert_eq!((run.status, project.read("a.yaml")), (1, text));
    project.pipe("check --fix -", "a: 1").assert_refused("--diff");
}

/// A tag as it is written, and as it is after its fix.
fn tag() -> impl Strategy<Value = (String, String)> {
    let texts =
        select(vec![("env=prod", "env:prod"), ("é=1", "é:1"), ("a:b", "a:b"), ("none", "none"), ("a=b=c", "a=b=c")]);
    (texts, select(vec!["", "'", "\""]))
        .prop_map(|((before, after), quote)| (format!("{quote}{before}{quote}"), format!("{quote}{after}{quote}")))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_fix_changes_its_value_alone_and_leaves_fewer_findings(
        tags in prop::collection::vec(tag(), 1..6),
        (open, between, close) in select(vec![("[", ",  ", " ] # a=b"), ("\n- ", "   # a=b\n\n- ", ""), ("[\n  ", ",\n    ", ",\n]")]),
        ending in select(vec!["\n", "\r\n"]),
        other in select(vec!["", "---\nbroken: [\n", "--- # a=b\n"]),
    ) {
        let text = |tags: Vec<String>| (widget(&format!("tags: {open}{}{close}", tags.join(between))) + other).replace('\n', ending);
        let mended = tags.iter().filter(|(before, after)| before != after).count();
        let (before, after) = tags.into_iter().unzip();
        let project = project().with("a.yaml", text(before));
        let found = project.run("check --format json a.yaml").faults().len();
        for _ in 0..2 {
            prop_assert_eq!(project.run("check --fix --format json a.yaml").faults().len(), found - mended);
            prop_assert_eq!(project.read("a.yaml"), text(Vec::clone(&after)));
        }
    }
}

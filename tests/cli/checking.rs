//! Files, folders and streams, however they are saved.

use fineprint_doc::{Arena, Dialect, Span, parse};

use crate::support::{Project, fixture};

#[test]
fn the_fixtures_have_the_findings_that_they_name() {
    let project = Project::new();
    for name in ["palette-cluster", "yandex-instance", "tencent-balancer", "Pulumi"] {
        project.expect("", &fixture(&format!("faulty/{name}.yaml")));
    }
    project.expect("", &fixture("valid/instances.yaml"));
    project.write("old.yaml", fixture("updates/before.yaml"));
    project.expect("--old old.yaml", &fixture("updates/after.yaml"));
}

#[test]
fn findings_survive_every_way_of_saving() {
    for (name, dialect) in [("faulty/palette-cluster.yaml", Dialect::Yaml11), ("faulty/Pulumi.yaml", Dialect::Yaml12)] {
        let text = fixture(name);
        let data = parse(&text, Span::of(0..text.len()), dialect, &Arena::new()).unwrap().root.to_json();
        let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
        let same_lines: [Vec<u8>; 6] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").into(),
            text.trim_end().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        let other_lines = [
            format!("---\n# nothing\n---\n\n---\n{text}---\n...\n"),
            format!("# flow style\n{}", data.to_string().replace("\":", "\": ")),
            serde_json::to_string_pretty(&data).unwrap().replace("  ", "\t"),
        ];
        let project = Project::new();
        let check = |bytes: &[u8]| {
            project.write("a.yaml", bytes);
            project.run("check --format json a.yaml")
        };
        let clean = check(text.as_bytes());
        assert!(clean.faults().len() > 3);
        same_lines.iter().for_each(|bytes| assert_eq!(check(bytes).stdout, clean.stdout));
        other_lines.iter().for_each(|text| assert_eq!(check(text.as_bytes()).each("message"), clean.each("message")));
    }
}

#[test]
fn a_broken_file_or_document_spares_the_rest() {
    let faulty = fixture("faulty/vm.yaml");
    let project = Project::new()
        .with("a.yaml", format!("a: [\n---\n{faulty}"))
        .with("b.yaml", b"apiVersion: \xe9")
        .with("c/d.yml", &faulty);
    let run = project.run("check --format json");
    assert_eq!(run.each("rule"), ["syntax", "at-most-one-of", "encoding", "at-most-one-of"]);
    assert_eq!(run.each("file"), ["a.yaml", "a.yaml", "b.yaml", "c/d.yml"]);
    let run = project.run("check --format json missing.yaml ./c");
    run.assert_refused("missing.yaml");
    assert_eq!(run.each("file"), ["./c/d.yml"]);
}

#[test]
fn what_is_no_manifest_is_passed_over() {
    let project = Project::new()
        .with("Chart.yaml", "apiVersion: v2\nname: chart\n")
        .with("values.yaml", "a: 1\na: .inf\n")
        .with("tsconfig.json", "{\n  // a comment: here\n  \"a\": 1\n}")
        .with("kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n")
        .with(".gitignore", "built/\n")
        .with("built/a.yaml", "a: [")
        .with("notes.txt", "a: [");
    let report = project.run("check --format json").json();
    assert_eq!(report["findings"], serde_json::json!([]));
    assert_eq!((&report["summary"]["files"], &report["summary"]["resources"]), (&4.into(), &0.into()));
}

#[test]
fn standard_input_and_lists_are_read() {
    let item = fixture("faulty/vm.yaml").replace('\n', "\n  ");
    let run = Project::new().pipe("check - --format json", &format!("apiVersion: v1\nkind: List\nitems:\n- {item}"));
    assert_eq!(run.each("path"), ["items[0].spec.forProvider.bootDisk.kmsKeySelfLink"]);
    assert_eq!(run.each("file"), ["-"]);
}

#[test]
fn what_goes_unchecked_is_counted_and_can_be_demanded() {
    let project = Project::new().with(
        "a.yaml",
        "apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: a}\n---\nkind: A\nname: {{ .Name }}\n",
    );
    let run = project.run("check --strict");
    assert_eq!(run.status, 0);
    assert!(
        run.stdout.contains("no schema for `example.org/v1 Widget`") && run.stdout.ends_with("2 not checked.\n"),
        "{run:?}"
    );
    assert!(project.run("check --verbose").stdout.contains("a.yaml:6:7: note[template]"));
    assert_eq!(project.run("check --require-schemas --format json").each("rule"), ["no-schema"]);
}

#[test]
fn strict_fails_on_a_warning() {
    let project =
        Project::new().with("a.yaml", "apiVersion: v1\nkind: ConfigMap\nkind: ConfigMap\nmetadata: {name: a}\n");
    assert_eq!((project.run("check").status, project.run("check --strict").status), (0, 1));
}

#[test]
fn without_the_built_in_rules_a_founding_kind_is_unchecked() {
    let run = Project::new().with("a.yaml", fixture("faulty/vm.yaml")).run("check --no-builtin-rules --format json");
    assert_eq!((run.status, &run.json()["summary"]["unchecked"]), (0, &1.into()));
}

#[test]
fn a_pipe_that_brings_nothing_is_refused() {
    Project::new().pipe("check -", "").assert_refused("standard input is empty");
    // What Helm prints for a chart that renders nothing.
    assert_eq!(Project::new().pipe("check -", "\n").status, 0);
}

#[test]
fn a_key_that_became_a_boolean_is_named_as_it_was_written() {
    use crate::support::{widget, widget_crd};

    let schema = "{type: object, properties: {tree: {type: string}, \
                  map: {type: object, additionalProperties: {type: array, items: {type: string}}}}}";
    let project = Project::new().with("crd.yaml", widget_crd(schema));
    let message = |spec| project.expect("--crds crd.yaml", &widget(spec)).each("message").concat();
    for (spec, hint) in [
        ("on: a # error: unknown-field", "the key `on` as `true`"),
        ("map: {n: [{}]} # error: wrong-type", "the key `n` as `false`"),
        ("map: {No: [], 'false': []} # warning: duplicate-key", "the key `No` as `false`"),
    ] {
        assert!(message(spec).contains(hint), "{}", message(spec));
    }
    assert!(!message("map: {'true': 1} # error: wrong-type").contains("YAML reads the key"));
}

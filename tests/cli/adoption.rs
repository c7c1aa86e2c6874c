//! Settings, ignore comments and the baseline.

use crate::support::{Project, widget, widget_crd, widget_pack};

fn project(settings: &str) -> Project {
    let crd = widget_crd(
        "{type: object, properties: {zone: {type: string}, sizes: {type: array, items: {type: integer, maximum: 1}}}}",
    );
    Project::new().with("schemas/crd.yaml", crd).with(".fineprint.yaml", format!("crds: [schemas]\n{settings}"))
}

#[test]
fn settings_hold_from_any_folder_below_them() {
    let project = project(
        "exclude: [./apps/vendor/]\nseverity:\n- {rule: '*', paths: [./apps/old/], level: warning}\n- {rule: range, paths: ['*.draft.yaml'], level: ignore}",
    );
    for name in ["new.yaml", "old/a.yaml", "old/b.draft.yaml", "vendor/a.yaml"] {
        project.write(&format!("apps/{name}"), widget("sizes: [2]"));
    }
    let run = project.run("check --format json");
    assert_eq!(run.each("file"), ["apps/new.yaml", "apps/old/a.yaml"]);
    assert_eq!(run.each("severity"), ["error", "warning"]);
    let status = |file| {
        project.command(&format!("check {file}")).current_dir(project.path("apps/old")).output().unwrap().status.code()
    };
    assert_eq!([status("../new.yaml"), status("a.yaml"), status("../vendor/a.yaml")], [Some(1), Some(0), Some(0)]);
}

#[test]
fn each_file_gets_its_nearest_settings() {
    let project = Project::new().with("crd.yaml", widget_crd("{type: object, properties: {zone: {type: string}}}"));
    for (zone, name, more) in [("eu", "yaml", "exclude: [old.yaml]"), ("us", "yml", "strict: true")] {
        let severity = if zone == "us" { "warning" } else { "error" };
        let pack = widget_pack(&format!("- {{path: zone, allowed: [{zone}], severity: {severity}}}"));
        project.write(&format!("{zone}/pack.yaml"), pack);
        project.write(&format!("{zone}/.fineprint.{name}"), format!("rules: [pack.yaml]\n{more}"));
        project.write(&format!("{zone}/apps/q.yaml"), widget(&format!("zone: {zone}")));
    }
    project.write("eu/old.yaml", widget("zone: us"));
    let faulted = |arguments| project.run(&format!("check --format json {arguments}")).each("file");
    assert!(faulted("eu/apps/q.yaml us/apps/q.yaml").is_empty() && faulted("").is_empty());
    assert_eq!(faulted("eu/apps us/apps --config eu/.fineprint.yaml"), ["us/apps/q.yaml"]);
    project.write("us/apps/q.yaml", widget("zone: eu"));
    assert_eq!((faulted(""), project.run("check").status), (vec!["us/apps/q.yaml".to_owned()], 1));
    // The CRD at the root serves them all.
    project.write("eu/apps/q.yaml", widget("zone: eu\nsize: 1"));
    assert_eq!(faulted(""), ["eu/apps/q.yaml", "us/apps/q.yaml"]);
    assert_eq!(project.run("check --write-baseline").status, 0);
    assert!(faulted("").is_empty() && project.read("us/.fineprint-baseline.json").contains("\"apps/q.yaml\""));
    project.write("eu/.fineprint.yaml", "rule: a");
    let run = project.run("check --no-baseline --format json");
    run.assert_refused("eu/.fineprint.yaml:1:1");
    assert_eq!(run.each("file"), ["us/apps/q.yaml"]);
    assert_eq!(project.with(".fineprint.yaml", "exclude: [eu/]").run("check").status, 0);
}

#[test]
fn kinds_can_be_left_out() {
    for (kind, status) in [
        ("Widget", 0),
        ("Widget.example.org", 0),
        ("'*.example.org'", 0),
        ("widget.Example.org", 0),
        ("Widget.other.org", 1),
    ] {
        assert_eq!(project(&format!("excludeKinds: [{kind}]")).pipe("check -", &widget("sizes: [2]")).status, status);
    }
}

#[test]
fn bad_settings_are_refused_with_their_line() {
    project("exlude: [a]")
        .run("check")
        .assert_refused(".fineprint.yaml:2:1: unknown field `exlude`; did you mean `exclude`?");
    project("severity: [{rule: a, level: loud}]").run("check").assert_refused(".fineprint.yaml:2:");
    project("exclude: ['{a']").run("check").assert_refused(".fineprint.yaml:2:11");
    project("strict: 1").run("check").assert_refused("`strict` must be `true` or `false`, and is `1`");
    project("exclude: vendor").run("check").assert_refused("`exclude` must be a list, and is `vendor`");
    project("exclude: [../a]").run("check").assert_refused("can match no file");
    project("excludeKinds: [apps/v1/Deployment]").run("check").assert_refused("can match no kind");
    project("").with(".fineprint.yml", "").run("check").assert_refused("only one can count");
    assert_eq!(project("exclude:\n  # - a\n").run("check").status, 0);
}

#[test]
fn a_name_that_no_rule_has_is_told_and_not_refused() {
    let known = "rules: [pack.yaml]\nallowIgnore: ['*', ours, arn, cannot-migrate, no-schema]\n";
    let said = |more| {
        let pack = widget_pack("- {path: zone, id: ours, required: true}");
        let run = project(&format!("{known}{more}")).with("pack.yaml", pack).run("check");
        assert_eq!(run.status, 0);
        run.stderr
    };
    assert_eq!(said(""), "");
    let misspelt = said("severity: [{rule: depreciated, level: error}]");
    assert!(misspelt.ends_with("yaml:4:19: no rule of this run is named `depreciated`; did you mean `deprecated`?\n"));
    assert!(said("severity: [{rule: theirs-alone, level: note}]").ends_with("is named `theirs-alone`\n"));
}

#[test]
fn the_annotation_silences_the_packs_rules_that_the_settings_allow() {
    let expect = |allowed, spec| {
        let annotated = "{name: one, annotations: {fineprint.dev/ignore: 'length, range'}}";
        project(&format!("rules: [pack.yaml]\nallowIgnore: [{allowed}]"))
            .with("pack.yaml", widget_pack("- {path: zone, length: {max: 1}}"))
            .expect("", &widget(spec).replace("{name: one}", annotated))
    };
    expect("length", "zone: long");
    expect("'*'", "zone: long\nsizes: [2] # error: range");
    assert!(expect("range", "zone: long # error: length").stdout.contains("`allowIgnore` in the settings"));
}

#[test]
fn a_comment_ignores_its_line_or_the_block_below_it() {
    let project = project("rules: [pack.yaml]").with("pack.yaml", widget_pack("- {path: zone, immutable: true}"));
    let expect = |spec| project.expect("", &widget(spec));
    expect("sizes:\n- 2 # fineprint: ignore[range] it is on its way out\n- 3 # error: range");
    expect("#fineprint:ignore[ range, wrong-type ]\nsizes:\n- 2\n- a\nzone: 1 # error: wrong-type");
    expect("sizes: [1] # fineprint: ignore[range] # warning: unused-ignore");
    expect("sizes: [2] # fineprint: ignore # warning: bad-ignore # error: range");
    expect("{zone: '# fineprint: ignore[range]', sizes: [2]} # error: range");
    expect("zone: a # fineprint: ignore[immutable]");
    project.expect(
        "",
        &format!(
            "# fineprint: ignore[range]\n{}---\n{}",
            widget("sizes: [2]"),
            widget("sizes: [2] # error: range").replace("one", "two")
        ),
    );
}

#[test]
fn a_resource_defined_twice_is_a_warning() {
    let again = widget("zone: a").replace("{name: one}", "{name: one} # warning: duplicate-resource");
    project("").expect("", &format!("{}---\n{again}", widget("zone: a")));
}

#[test]
fn a_baseline_survives_moved_lines_and_lets_no_new_fault_by() {
    let project = project("")
        .with("a.yaml", widget("sizes: [2]"))
        .with("b.yaml", widget("zone: 1").replace("name: one", "name: two"));
    assert_eq!(project.run("check --write-baseline").status, 0);
    project.write("a.yaml", format!("# moved\n{}", widget("zone: a\nsizes:\n- 1\n- 2")));
    assert_eq!(project.run("check a.yaml --write-baseline").status, 0);
    assert!(project.run("check").stdout.contains("0 errors, 0 warnings, 3 fully checked, 2 in the baseline"));
    project.write("a.yaml", widget("sizes: [2, 3]"));
    assert_eq!(project.run("check --format json").each("rule"), ["range"]);
    assert_eq!(project.run("check --no-baseline --format json").faults().len(), 3);
}

#[test]
fn a_baseline_of_version_1_opens() {
    let entry = r#"{"file":"input.yaml","resource":"Widget/one","rule":"range","path":"spec.sizes[]","count":1}"#;
    project("")
        .with(".fineprint-baseline.json", format!(r#"{{"version":1,"findings":[{entry}]}}"#))
        .expect("", &widget("sizes: [2]"));
}

#[test]
fn a_baseline_above_a_files_settings_holds_where_they_have_none() {
    let entry = r#"{"file":"a/b.yaml","resource":"Widget/one","rule":"range","path":"spec.sizes[]","count":1}"#;
    let project = project("").with("a/.fineprint.yaml", "crds: [../schemas]").with("a/b.yaml", widget("sizes: [2]"));
    assert_eq!(project.run("check").status, 1);
    project.write(".fineprint-baseline.json", format!(r#"{{"version":1,"findings":[{entry}]}}"#));
    assert_eq!(project.run("check").status, 0);
}

#[test]
fn a_baselined_change_does_not_hide_the_next() {
    let project = project("rules: [pack.yaml]").with("pack.yaml", widget_pack("- {path: zone, immutable: true}"));
    project.write(".old.yaml", widget("zone: a"));
    project.write("input.yaml", widget("zone: b"));
    assert_eq!(project.run("check --old .old.yaml --write-baseline").status, 0);
    assert_eq!(project.run("check --write-baseline").status, 0);
    project.expect("--old .old.yaml", &widget("zone: b"));
    project.expect("--old .old.yaml", &widget("zone: c # error: immutable"));
    let entry = r#"{"file":"input.yaml","resource":"Widget/one","rule":"immutable","path":"spec.zone","count":1}"#;
    project.write(".fineprint-baseline.json", format!(r#"{{"version":1,"findings":[{entry}]}}"#));
    project.expect("--old .old.yaml", &widget("zone: c # warning: immutable"));
}

#[test]
fn no_baseline_hides_a_merge_conflict() {
    let project = project("").with("input.yaml", widget("a: ["));
    assert_eq!(project.run("check --write-baseline").status, 0);
    project.expect("", &format!("{}<<<<<<< HEAD # error: syntax\n", widget("zone: a")));
}

#[test]
fn discovery_finds_the_schemas_of_files_that_are_not_checked() {
    let project = Project::new()
        .with("a/crd.yaml", widget_crd("{type: object}"))
        .with("b.yaml", "kind: CustomResourceDefinition\n{{");
    project.expect("--discover .", &widget("zone: a # error: unknown-field"));
    project.with(".fineprint.yaml", "exclude: [a/]").expect("--discover .", &widget("zone: a"));
}

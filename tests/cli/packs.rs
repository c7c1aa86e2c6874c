//! Loading and testing rule packs.

use crate::support::{Project, repository, widget, widget_crd, widget_pack};

#[test]
fn every_curated_rule_has_a_passing_and_a_failing_test() {
    let run = Project::new().command("rules test --strict").arg(repository().join("rules/curated")).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
}

#[test]
fn a_bad_pack_is_refused_with_its_line_and_cause() {
    let cases = [
        ("- {path: a, alowed: [x]}", "did you mean `allowed`?"),
        ("- {path: a}", "needs a check"),
        ("- {path: a, required: true, unique: true}", "one check"),
        ("- {path: 'a[0]', required: true}", "write `[]`"),
        ("- {required: true}", "needs the `path`"),
        ("- {path: a, range: {min: 2, max: 1}}", "`min` is above `max`"),
        ("- {path: a, range: {min: x}}", "`min` must be a number, and is `x`"),
        ("- {path: a, length: {max: -1}}", "`max` must be a whole number"),
        ("- {path: a, pattern: '('}", "does not compile"),
        ("- {path: a, format: cidrs}", "did you mean `cidr`?"),
        ("- {path: a, cel: 'self > 1'}", "needs an `id`"),
        ("- {path: a, id: b, cel: 'self >'}", "does not compile"),
        ("- {path: a, id: b, cel: 'this > 1'}", "`this` is not defined"),
        ("- {path: a, required: true, when: {b: {over: 1}}}", "a condition is"),
        ("- {path: a, required: true, ignoreCase: true}", "means nothing"),
        ("- {path: a, required: true, path: b}", "written twice"),
    ];
    let project = Project::new();
    for (rule, cause) in cases {
        project.write("pack.yaml", widget_pack(rule));
        let run = project.run("check - --rules pack.yaml");
        run.assert_refused(cause);
        run.assert_refused("pack.yaml:8:");
    }
    project.write("pack.yaml", widget_pack("- {path: a, required: true}").replace("  source: the handbook\n", ""));
    project.run("check - --rules pack.yaml").assert_refused("who demands");
    project.write(
        "pack.yaml",
        widget_pack("- {path: a, unique: true}").replace("targets: [", "targets: [{managed: true}, "),
    );
    project.run("check - --rules pack.yaml").assert_refused("the only target");
    project.write("pack.yaml", widget("a: 1"));
    project.run("check - --rules pack.yaml").assert_refused("no rule pack");
}

#[test]
fn rules_test_fails_on_a_wrong_test_a_missing_test_and_a_stray_field() {
    let project = Project::new().with("crd.yaml", widget_crd("{type: object, properties: {size: {type: integer}}}"));
    let outcome = |rule: &str, flags: &str| {
        project.write("pack.yaml", widget_pack(rule));
        let run = project.run(&format!("rules test pack.yaml {flags}"));
        (run.status, run.stdout.lines().next().unwrap_or_default().to_owned())
    };
    let untested = "- {path: sise, range: {max: 1}}";
    assert_eq!(outcome(untested, ""), (0, "Ran 0 tests of 1 rule: 0 failures.".to_owned()));
    let failures = [
        (untested, "--strict", "needs a `pass` test"),
        (untested, "--crds crd.yaml", "did you mean `size`?"),
        ("- {path: a, range: {max: 1}, tests: [{pass: {a: 2}}]}", "", "should pass"),
        ("- {path: a, range: {max: 1}, tests: [{fail: {a: 1}}]}", "", "should fail"),
    ];
    for (rule, flags, cause) in failures {
        let (status, first_line) = outcome(rule, flags);
        assert!(status == 1 && first_line.contains(cause), "{first_line}");
    }
}

#[test]
fn a_pack_among_the_checked_files_is_itself_checked() {
    Project::new().expect("", &widget_pack("- {path: a, pattern: '('} # error: bad-pack"));
    let project = Project::new().with("crd.yaml", widget_crd("{type: object, properties: {size: {type: integer}}}"));
    let rules = "- {path: size, required: true}\n- {path: sise, required: true} # warning: bad-pack";
    project.expect("--crds crd.yaml", &widget_pack(rules));
}

#[test]
fn packs_may_come_as_a_list() {
    let item = widget_pack("- {path: a, allowed: [x]}").replace('\n', "\n  ");
    let project = Project::new().with("packs.yaml", format!("apiVersion: v1\nitems:\n- {item}\nkind: List\n"));
    project.expect("--rules packs.yaml", &widget("a: z # error: allowed-values"));
}

//! Past a limit a run names it, and checks the rest. `benchmarks/limits.py` has the sizes that need a release build.

use crate::support::{Project, Run, fixture, widget, widget_crd, widget_pack};

/// Checks `text` beside a faulty file, which must get its finding too.
#[track_caller]
fn names_the_limit(project: Project, flags: &str, text: &str, limit: &str) -> Run {
    let project = project.with("a.yaml", text).with("b.yaml", fixture("faulty/vm.yaml"));
    let run = project.run(&format!("check --format short --verbose a.yaml b.yaml {flags}"));
    let has_line = |file, part| run.stdout.lines().any(|line| line.starts_with(file) && line.contains(part));
    assert!(
        run.status == 1 && has_line("b.yaml", "at-most-one-of") && has_line("a.yaml", limit),
        "{:.999}",
        run.stdout
    );
    run
}

fn with_rules(rules: &str) -> Project {
    Project::new().with("pack.yaml", widget_pack(rules))
}

#[test]
fn a_document_has_at_most_100_000_findings() {
    let crd = widget_crd("{type: object, properties: {a: {type: array, items: {type: string}}}}");
    let items = widget(&format!("a: [{}]", "1,".repeat(100_050)));
    let limit = "error[limit]: the document exceeds the limit of 100000 findings";
    for run in [
        names_the_limit(Project::new().with("crd.yaml", crd), "--crds crd.yaml", &items, limit),
        names_the_limit(with_rules("- {path: a, allowed: [b]}"), "--rules pack.yaml", &items, limit),
        names_the_limit(Project::new(), "", &widget(&"a: 1\n".repeat(100_050)), limit),
    ] {
        assert_eq!(run.stdout.lines().filter(|line| line.starts_with("a.yaml")).count(), 100_001);
    }
}

#[test]
fn rules_that_multiply_the_input_run_out_of_steps() {
    let limit = "error[limit]: the rules of `widgets` exceed the limit of 4000000 steps";
    let lists = widget(&format!("a: [{0}]\nb: [{0}]", "1,".repeat(2500)));
    names_the_limit(with_rules("- {path: 'a[]', when: [b], allowed: [1]}"), "--rules pack.yaml", &lists, limit);
    let text = widget(&format!("a: {}", "a".repeat(1 << 20)));
    names_the_limit(with_rules("- {path: a, pattern: 'a[ab]{900}c'}"), "--rules pack.yaml", &text, limit);
    let plain = with_rules("- {path: a, pattern: '^[a-z]+$'}").with("a.yaml", text);
    assert_eq!(plain.run("check --rules pack.yaml a.yaml").status, 0);
}

#[test]
fn the_expressions_of_a_pack_share_one_budget() {
    let costly = "- {id: costly, path: a, cel: \"self.all(item, !item.contains(item + 'b'))\"}\n".repeat(40);
    let project = with_rules(&costly).with("a.yaml", widget(&format!("a: [{}]", "a".repeat(6000))));
    let run = project.run("check --format short --verbose --rules pack.yaml a.yaml");
    assert!(run.status == 0 && run.stdout.contains("cannot be run: it passes the cost limit"), "{run:?}");
}

#[test]
fn patches_and_variables_that_multiply_the_input_run_out_of_steps() {
    let limit = "note[limit]: the document's patches or variables exceed the limit of 4000000 steps";
    let base =
        format!("- {{base: {{apiVersion: v1, kind: A}}, patches: [{{fromFieldPath: 'a{}'}}]}}\n", "[999]".repeat(50));
    let head = "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nspec:\n resources:\n";
    names_the_limit(Project::new(), "", &format!("{head}{}", format!(" {base}").repeat(100)), limit);
    let long = "a".repeat(1 << 20);
    let uses = "'${v}',".repeat(100);
    let program = format!("variables: {{v: {long}}}\nresources: {{a: {{type: 'a:b:C', properties: {{a: [{uses}]}}}}}}");
    names_the_limit(Project::new(), "", &program, limit);
}

#[test]
fn a_huge_key_or_name_is_not_repeated_in_each_finding() {
    let long = "k".repeat(100_000);
    let text = widget(&format!("? {long}\n: [1, 2]")).replace("one", &long);
    let run = with_rules("- {path: '*', allowed: [b]}").pipe("check --rules pack.yaml --format json -", &text);
    assert!(run.faults().len() == 2 && run.stdout.len() < 10_000);
}

#[test]
fn what_a_run_needs_is_refused_past_a_limit() {
    let nested = format!("{}{{}}{}", "{not: ".repeat(300), "}".repeat(300));
    let project = Project::new().with("a.yaml", widget("a: 1")).with("crd.yaml", widget_crd(&nested));
    project.run("check a.yaml --crds crd.yaml").assert_refused("256 levels");
    project.write("pack.yaml", widget_pack(&format!("- {{path: a, allowed: {nested}}}")));
    project.run("check a.yaml --rules pack.yaml").assert_refused("256 levels");
    project.write("pack.yaml", widget_pack(&format!("- {{id: a, cel: '{}true'}}", "1 > 0 ? false : ".repeat(500))));
    project.run("check a.yaml --rules pack.yaml").assert_refused("nests too deeply");
}

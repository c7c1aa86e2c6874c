//! `--old`.

use crate::support::{Project, widget, widget_crd, widget_pack};

const RULES: &str = "\
- {path: zone, immutable: true}
- {path: disk, immutable: true}
- {path: cores, changeNeeds: {mayStop: true}}
- {path: 'tags[]', format: key-value-tag}
- {path: vip, createOnly: true, forbids: [zone]}";

#[track_caller]
fn expect(old: &str, new: &str) {
    let project =
        Project::new().with("pack.yaml", widget_pack(RULES)).with("old.yaml", widget(&format!("forProvider: {old}")));
    project.expect("--rules pack.yaml --old old.yaml", &widget(&format!("forProvider: {new}")));
}

#[test]
fn only_a_sure_change_of_an_immutable_field_is_an_error() {
    expect("{zone: a}", "{zone: b} # error: immutable");
    expect("{disk: [{size: 1}]}", "{disk: {size: 2}} # error: immutable");
    expect("{disk: [a]}", "{disk: [a, b]} # error: immutable");
    expect("{zone: a}", "{} # warning: immutable");
    expect("{zone: zones/a}", "{zone: a} # warning: immutable");
    expect("{disk: {type: ssd}}", "{disk: {type: ''}} # warning: immutable");
    expect("{}", "{zone: b}");
    expect("{zone: a}", "{zoneRef: {name: b}}");
    expect("{zone: a}", "{zone: '${ZONE}'}");
    expect("{disk: [{size: 1}]}", "{disk: {size: 1, type: ssd}}");
    expect("{disk: [a, b]}", "{disk: [b, a]}");
    expect("{zone: a}", "{zone: b}\nmanagementPolicies: [Observe, Create]");
    expect("{zone: a}", "{zone: a}\ninitProvider: {zone: b}");
}

#[test]
fn a_change_may_need_permission() {
    expect("{cores: 2}", "{cores: 4} # error: change-needs");
    expect("{}", "{cores: 4} # warning: change-needs");
    expect("{cores: 2}", "{cores: 4, mayStop: true}");
    expect("{cores: 2}", "{cores: 4}\ninitProvider: {mayStop: true}");
}

#[test]
fn an_old_fault_is_a_warning_even_where_it_moved() {
    expect("{tags: [a]}", "\n  tags:\n  - b # error: key-value-tag\n  - a # warning: key-value-tag");
    expect("{tags: [a]}", "\n  tags:\n  - a # warning: key-value-tag\n  - a # error: key-value-tag");
    expect("{zone: a}", "{zone: a, vip: b}");
}

#[test]
fn the_old_object_is_matched_by_identity() {
    let project = Project::new().with("pack.yaml", widget_pack(RULES));
    project.write("old.yaml", widget("forProvider: {zone: a}").replace("name: one", "name: two"));
    project.expect("--rules pack.yaml --old old.yaml", &widget("forProvider: {zone: b}"));
    project.write("old.yaml", "a: [");
    project.run("check --old old.yaml").assert_refused("old.yaml:1:");
}

#[test]
fn the_schema_forgives_what_is_unchanged_but_for_transition_rules() {
    let crd = widget_crd(
        "{type: object, properties: {a: {type: integer, maximum: 1}, b: {type: array, items: {type: integer, maximum: 1}}, \
         c: {type: integer, x-kubernetes-validations: [{rule: self > oldSelf}]}}}",
    );
    let project = Project::new().with("crd.yaml", crd).with("old.yaml", widget("{a: 2, b: [2], c: 1}"));
    let new = widget("a: 2 # warning: range\nb: [2, 0] # error: range\nc: 1 # error: schema-rule");
    project.expect("--crds crd.yaml --old old.yaml", &new);
}

#[test]
fn a_rule_may_say_how_the_provider_compares() {
    let expect = |options: &str, old: &str, new: &str| {
        let project =
            Project::new().with("pack.yaml", widget_pack(&format!("- {{path: a, immutable: true, {options}}}")));
        project.write("old.yaml", widget(&format!("forProvider: {old}")));
        project.expect("--rules pack.yaml --old old.yaml", &widget(&format!("forProvider: {new}")));
    };
    expect("compare: exact", "{a: eu}", "{a: EU} # error: immutable");
    expect("compare: ignore-case-and-spaces", "{a: westeurope}", "{a: West Europe}");
    expect("compare: ignore-case-and-spaces", "{a: westeurope}", "{a: North Europe} # error: immutable");
    expect("compare: last-part", "{a: zones/a/types/ssd}", "{a: ssd}");
    expect("compare: json", r#"{a: '{"b":1,"c":2}'}"#, r#"{a: '{"c": 2, "b": 1}'}"#);
    expect("compare: json", "{a: '[1]'}", "{a: '[2]'} # warning: immutable");
    expect("listType: set", "{a: [b, c, c]}", "{a: [c, b]}");
    expect("listType: ordered", "{a: [b, c]}", "{a: [c, b]} # error: immutable");
    expect("computed: false", "{}", "{a: b} # warning: immutable");
    expect("computed: false, default: b", "{}", "{a: b}");
    expect("computed: true", "{a: b}", "{}");
    expect("mayGrow: true", "{a: 10}", "{a: 20}");
    expect("mayGrow: true", "{a: 10}", "{a: 9} # error: immutable");
    expect("mayGrow: true", "{a: 10.0.0.0/24}", "{a: 10.0.0.0/20}");
    expect("mayGrow: true", "{a: 10.0.0.0/20}", "{a: 10.0.0.0/24} # error: immutable");
}

#[test]
fn the_cloud_has_the_last_word_on_what_changes() {
    let live = "{zone: b}\nstatus: {atProvider: {id: a, zone: a}}";
    let expect = |old: &str, new: &str| {
        let project = Project::new().with("pack.yaml", widget_pack(RULES));
        project.write("old.yaml", widget(&format!("forProvider: {old}")).replace("  status", "status"));
        project.expect("--rules pack.yaml --old old.yaml", &widget(&format!("forProvider: {new}")));
    };
    expect(live, "{zone: a}");
    expect(live, "{zone: c} # error: immutable");
    expect("{zone: b}\nstatus: {conditions: [{type: Synced, status: 'False'}]}", "{zone: c}");
}

#[test]
fn mending_a_value_that_no_resource_can_have_only_warns() {
    let project =
        Project::new().with("pack.yaml", widget_pack("- {path: a, immutable: true}\n- {path: a, length: {max: 9}}"));
    for (old, severity) in [("CHANGEME", "warning"), ("much-too-long", "warning"), ("sound", "error")] {
        project.write("old.yaml", widget(&format!("a: {old}")));
        project.expect("--rules pack.yaml --old old.yaml", &widget(&format!("a: b # {severity}: immutable")));
    }
}

#[test]
fn an_old_folder_is_matched_by_path_too() {
    let project = Project::new().with(".pack.yaml", widget_pack(RULES));
    for (file, zone) in [("../old/dev", "a"), ("../old/prod", "b"), ("dev", "a"), ("prod", "c"), ("new", "d")] {
        project.write(&format!("{file}/a.yaml"), widget(&format!("zone: {zone}")));
    }
    assert_eq!(project.run("check --rules .pack.yaml --old ../old --format json").each("file"), ["prod/a.yaml"]);
}

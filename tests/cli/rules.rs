//! The view that rules have of a resource.

use crate::support::{Project, widget, widget_crd, widget_pack};

fn with_rules(rules: &str) -> impl Fn(&str) -> crate::support::Run + use<> {
    let project = Project::new().with("pack.yaml", widget_pack(rules));
    move |spec| project.expect("--rules pack.yaml", &widget(spec))
}

#[test]
fn a_twin_sets_its_field() {
    let expect = with_rules("- {path: subnetIds, required: true}\n- {atMostOneOf: [key, rawKey]}");
    expect("forProvider: {subnetIdRefs: [{name: a}]}");
    expect("forProvider: {subnetIdsSelector: {}, key: a, rawKey: ''}");
    expect("forProvider: {subnetIdRefs: []} # error: required");
    expect("forProvider: {subnetIds: [a], keyRef: {name: a}, rawKeySecretRef: {name: b}} # error: at-most-one-of");
}

#[test]
fn nothing_fires_on_a_placeholder() {
    let expect = with_rules(
        "- {path: a, allowed: [x]}\n- {exactlyOneOf: [a, b]}\n- {path: c.d, required: true}\n- {path: e, requires: {a: x}}",
    );
    for placeholder in ["'${A}'", "$A", "'pre-${A:=y}'", "'{{ .Values.a }}'", "$(A)"] {
        expect(&format!("forProvider: {{a: {placeholder}, b: 1, c: {placeholder}, e: 1}}"));
    }
    expect("forProvider: {a: pa$sword} # error: allowed-values");
}

#[test]
fn init_provider_fills_gaps_and_is_named_in_the_path() {
    let expect = with_rules("- {path: 'disks[].size', required: true}\n- {path: 'disks[].size', range: {min: 5}}");
    expect("forProvider: {disks: [{size: 0}, {size: 5}]}\ninitProvider: {disks: [{size: 6}, {size: 1}, {size: 1}]}");
    let run = expect("forProvider: {disks: [{name: a}]}\ninitProvider: {disks: [{size: 1}]} # error: range");
    assert_eq!(run.each("path"), ["spec.initProvider.disks[0].size"]);
    expect("forProvider: {disks: [{}, {}]} # error: required\ninitProvider: {disks: [{size: 5}]}");
}

#[test]
fn nothing_is_required_of_what_is_only_observed() {
    let expect = with_rules("- {path: a, required: true}\n- {atLeastOneOf: [b, c]}\n- {path: d, allowed: [x]}");
    expect("managementPolicies: [Observe]\nforProvider: {d: z} # error: allowed-values");
    expect("managementPolicies: []\nforProvider: {}");
    expect("managementPolicies: [Observe, Update]\nforProvider: {} # error: required # error: at-least-one-of");
}

#[test]
fn no_expression_takes_a_field_for_unset_where_it_may_only_be_left_out() {
    for test in ["has (self.a)", "'a' in self", "self.?a.hasValue()", "self[?'a'].orValue(0) > 0"] {
        let expect = with_rules(&format!("- {{id: needs-a, cel: \"{test}\"}}"));
        expect("forProvider: {b: 1} # error: needs-a");
        expect("managementPolicies: [Observe]\nforProvider: {b: 1}");
    }
}

#[test]
fn only_the_variable_makes_an_expression_one_for_updates() {
    with_rules("- {path: a, id: taken, cel: self != 'oldSelf'}")("a: oldSelf # error: taken");
}

#[test]
fn a_block_reads_alike_as_a_list_and_as_an_object() {
    let expect = with_rules(
        "- {path: disk.mode, allowed: [rw]}\n- {path: disk, items: {min: 1, max: 1}}\n- {path: disk, required: true}",
    );
    expect("forProvider: {disk: {mode: ro}} # error: allowed-values");
    expect("forProvider: {disk: [{mode: ro}]} # error: allowed-values");
    expect("forProvider: {disk: [{}, {}]} # error: item-count");
    expect("forProvider: {disk: []} # error: item-count");
}

#[test]
fn a_kind_that_is_no_managed_resource_has_its_spec_for_parameters() {
    let expect = with_rules("- {path: size, id: odd, cel: self % 2 == 0}\n- {path: $.metadata.name, length: {max: 3}}");
    expect("size: 3 # error: odd");
    expect("other: 3");
    let project = Project::new()
        .with("pack.yaml", widget_pack("- {path: '$.metadata.labels[example.org/team]', required: true}"));
    project.expect("--rules pack.yaml", &widget("size: 1").replace("{name: one}", "{name: one} # error: required"));
}

#[test]
fn a_missing_parameter_on_which_its_rule_fails_is_called_missing() {
    let rule =
        "{rule: has(self.forProvider.zone) || has(self.initProvider.zone), message: zone is a required parameter}";
    let parameters = "{type: object, properties: {zone: {type: string}}}";
    let spec = format!(
        "{{type: object, x-kubernetes-validations: [{rule}], \
         properties: {{forProvider: {parameters}, initProvider: {parameters}}}}}"
    );
    let project = Project::new().with("crd.yaml", widget_crd(&spec));
    project.expect("--crds crd.yaml", &widget("forProvider: {} # error: required"));
    project.expect("--crds crd.yaml", &widget("forProvider: {zone: a}"));
}

#[test]
fn a_fault_that_the_schema_and_a_pack_both_state_is_one_finding() {
    let crd = widget_crd(
        "{type: object, x-kubernetes-validations: [{rule: has(self.forProvider.zone), message: spec.forProvider.zone is a required parameter}], \
         properties: {forProvider: {type: object, properties: {zone: {type: string}, mode: {type: string, enum: [a]}, size: {type: integer}}}}}",
    );
    let pack = widget_pack(
        "- {path: zone, required: true}\n- {path: mode, allowed: [a]}\n- {path: size, required: true}\n- {path: size, allowed: [1]}",
    );
    let project = Project::new().with("crd.yaml", crd).with("pack.yaml", pack);
    let expect = |spec| project.expect("--crds crd.yaml --rules pack.yaml", &widget(spec));
    expect("forProvider: # error: required\n  mode: b # error: allowed-values\n  size: big # error: wrong-type");
    expect("forProvider:\n  zoen: a # error: unknown-field\n  Size: 1 # error: unknown-field");
}

#[test]
fn a_needed_value_is_quoted_as_the_pack_gives_it() {
    let pack = widget_pack("- {path: a, requires: {b: this is not ready, c: {not: it is}}}");
    let run =
        Project::new().with("pack.yaml", pack).expect("--rules pack.yaml", &widget("a: 1 # error: requires\nc: it is"));
    assert_eq!(run.each("message"), ["`a` needs `b` to be `this is not ready` and `c` not to be `it is`"]);
}

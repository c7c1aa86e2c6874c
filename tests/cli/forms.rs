//! Compositions, wrappers, fragments, templates and Pulumi.

use serde_json::json;

use crate::support::{Project, fixture, widget, widget_crd, widget_pack, xrd};

const SCHEMA: &str = "{type: object, required: [size], properties: {size: {type: integer, maximum: 9}, \
                      dhcp: &block {type: object, properties: {mtu: {type: integer}}}, static: *block, \
                      disks: {type: array, items: {type: object, required: [name], properties: {name: {type: string}}}}}}";

fn project() -> Project {
    let project = Project::new()
        .with("crd.yaml", widget_crd(SCHEMA))
        .with("xrd.yaml", xrd("v1", "XBalancer", "size: {type: integer}"));
    let settings = "crds: [crd.yaml, xrd.yaml]\nrules: [pack.yaml]\n";
    project.with("pack.yaml", widget_pack("- {atMostOneOf: [dhcp, static]}")).with(".fineprint.yaml", settings)
}

fn composition(spec: &str) -> String {
    let lines: String = spec.lines().map(|line| format!("  {line}\n")).collect();
    let composite = "{apiVersion: example.org/v1, kind: XBalancer}";
    format!(
        "apiVersion: apiextensions.crossplane.io/v1\nkind: Composition\nmetadata: {{name: a}}\nspec:\n  compositeTypeRef: {composite}\n{lines}"
    )
}

fn base(spec: &str) -> String {
    format!("base: {{apiVersion: example.org/v1, kind: Widget, spec: {spec}}}")
}

fn patched(spec: &str, comment: &str, patches: &[&str]) -> String {
    let patches: String = patches.iter().map(|patch| format!("\n  - {patch}")).collect();
    composition(&format!("resources:\n- {} {comment}\n  patches:{patches}", base(spec)))
}

fn to(path: &str) -> String {
    let from = if path.ends_with("name") { "metadata.name" } else { "spec.size" };
    format!("{{fromFieldPath: {from}, toFieldPath: '{path}'}}")
}

#[test]
fn a_patched_field_is_unknown_and_a_literal_is_judged() {
    let project = project();
    let expect = |spec, comment, patches: &[&str]| project.expect("", &patched(spec, comment, patches));
    expect("{size: stand-in}", "", &["fromFieldPath: spec.size"]);
    expect("{size: 10}", "# error: range", &[&to("spec.disks[1].name")]);
    expect("{size: 1, disks: [{}, {}]}", "", &[&to("spec.disks[*].name")]);
    expect("{size: 1, disks: [{}, {}]}", "# error: required", &[&to("spec.disks[0].name")]);
    expect("{}", "# error: required", &["{type: ToCompositeFieldPath, fromFieldPath: spec.size}"]);
    expect("{}", "", &["{type: FromEnvironmentFieldPath, fromFieldPath: a, toFieldPath: spec.size}"]);
    // Each is there only if its source is set.
    expect("{size: 1}", "", &[&to("spec.dhcp.mtu"), &to("spec.static.mtu")]);
    Project::new()
        .with("a.yaml", fixture("repository/definition.yaml"))
        .expect("a.yaml", &fixture("repository/composition.yaml"));
}

#[test]
fn a_bases_own_name_counts_only_in_a_pipeline() {
    let named = "base: {apiVersion: example.org/v1, kind: Widget, metadata: {name: Not_A_Name}, spec: {size: 1}}";
    project().expect("", &composition(&format!("resources:\n- {named}")));
    let step = "pipeline:\n- step: a\n  functionRef: {name: a}\n  input:\n    apiVersion: pt.fn.crossplane.io/v1beta1\n    kind: Resources\n    resources:";
    project().expect("", &composition(&format!("{step}\n    - name: a\n      {named} # error: metadata")));
}

#[test]
fn a_patch_path_must_exist_on_both_sides() {
    let patches = [
        format!("{} # error: unknown-patch-path", to("spec.sise")),
        format!("{} # warning: unknown-patch-path", to("spec.colour")),
        format!("{} # warning: unknown-patch-path", to("spec.dhcp[0].mtu")),
        format!("{} # warning: bad-patch", to("spec..a")),
        "{fromFieldPath: spec.claimRef.name, toFieldPath: 'metadata.annotations[crossplane.io/external-name]'}"
            .to_owned(),
        "{fromFieldPath: spec.sice, toFieldPath: spec.size} # warning: unknown-patch-path".to_owned(),
        "{fromFieldPath: spec.claimRef.name, toFieldPath: spec.size} # error: wrong-type".to_owned(),
        "{type: FromCompositeFieldpath} # error: bad-patch".to_owned(),
        "{type: PatchSet, patchSetName: common} # error: bad-patch".to_owned(),
    ];
    project().expect("", &patched("{size: 1}", "", &patches.each_ref().map(String::as_str)));
}

#[test]
fn a_pipeline_is_read_as_far_as_it_can_be() {
    let step = |lines: &str| {
        format!("- input:\n    apiVersion: pt.fn.crossplane.io/v1beta1\n    kind: Resources\n    {lines}\n")
    };
    let first = |comment: &str| step(&format!("resources: [{{name: a, {}}}] {comment}", base("{}")));
    let opaque = "- input: {apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate}\n";
    let later = step(
        "patchSets: [{name: s, patches: [{fromFieldPath: spec.size}]}]\n    resources: [{name: a, patches: [{type: PatchSet, patchSetName: s}]}]",
    );
    let project = project();
    let named = |(number, step): (usize, &&str)| {
        let function = if step.contains("functionRef") { "" } else { "\n  functionRef: {name: a}" };
        format!("- step: s{number}{function}\n {}", &step[1..])
    };
    let expect = |steps: &[&str]| {
        project.expect(
            "",
            &composition(&format!("pipeline:\n{}", steps.iter().enumerate().map(named).collect::<String>())),
        )
    };
    expect(&[&first(""), &later]);
    expect(&[opaque, &first("# error: required"), "- functionRef: {name: function-auto-ready}\n"]);
    assert!(expect(&[&first("# warning: required"), "- functionRef: {name: ours}\n"]).stdout.contains("unread-step"));
    expect(&[&first("# error: required").replace("pt.fn.", "pt.")]);
    assert!(expect(&[&first("# warning: required"), opaque]).stdout.contains("unread-step"));
}

#[test]
fn a_wrapped_manifest_is_a_resource() {
    let object = |spec: &str, rest: &str| {
        let manifest = format!("{{apiVersion: example.org/v1, kind: Widget, spec: {spec}}}");
        format!(
            "apiVersion: kubernetes.crossplane.io/v1alpha2\nkind: Object\nmetadata: {{name: a}}\nspec:\n  forProvider: {{manifest: {manifest}}} {rest}\n"
        )
    };
    let project = project();
    assert_eq!(
        project.expect("", &object("{size: 10}", "# error: range")).each("path"),
        ["spec.forProvider.manifest.spec.size"]
    );
    project.expect(
        "",
        &object("{}", "\n  references: [{patchesFrom: {name: a, fieldPath: data.a}, toFieldPath: spec.size}]"),
    );
    project.expect("", &object("{}", "\n  managementPolicies: [Observe]"));
}

#[test]
fn nothing_is_required_of_a_fragment() {
    let fragment = widget("dhcp: {}");
    let project = project()
        .with("a/kustomization.yaml", "resources: [completed.yaml]\npatches: [{path: ./more/small.yaml}]\n")
        .with("a/more/small.yaml", &fragment)
        .with("a/completed.yaml", &fragment)
        .with("b/kustomization.yaml", "resources: [patch-window.yaml]\n")
        .with("b/patch-window.yaml", &fragment)
        .with("c/common/kustomization.yaml", "resources: [one.yaml]\n")
        .with("c/common/one.yaml", fragment.replace("name: one", "name: PLACEHOLDER"))
        .with("c/envs/prod/kustomization.yaml", "resources: [../../common]\npatches: [{patch: a}]\n")
        .with("c/dispatch.yaml", &fragment)
        .with("c/size.patch.yaml", widget("size: 10").replace("name: one", "name: NOT_USED"))
        .with("c/directive.yaml", widget("dhcp: {$patch: delete}"));
    let run = project.run("check a b c --format json");
    assert_eq!(
        run.each("file"),
        ["a/completed.yaml", "b/patch-window.yaml", "c/common/one.yaml", "c/dispatch.yaml", "c/size.patch.yaml"]
    );
    assert_eq!(run.each("severity"), ["warning", "error", "warning", "error", "error"]);
    assert_eq!(run.each("rule"), ["required", "required", "required", "required", "range"]);
}

fn with_distant_overlay(folder: &str) -> Project {
    project()
        .with("apps/web/kustomization.yaml", "resources: [one.yaml]")
        .with("apps/web/one.yaml", widget("size: 10"))
        .with(
            &format!("{folder}/kustomization.yaml"),
            "resources: [../../../../../apps/web]\npatches: [{path: size.yaml}]",
        )
        .with(&format!("{folder}/size.yaml"), widget("size: 1"))
}

#[test]
fn an_overlay_counts_wherever_it_lies_in_the_repository() {
    let project = with_distant_overlay("fleet/eu/prod/a/web");
    assert_eq!(project.run("check --format json").each("severity"), ["warning"]);
    assert_eq!(project.run("check apps/web/one.yaml --discover . --format json").each("severity"), ["warning"]);
    assert_eq!(project.run("check apps/web/one.yaml --format json").each("severity"), ["error"]);
    project.write(".git/HEAD", "");
    assert_eq!(project.run("check apps/web/one.yaml --format json").each("severity"), ["warning"]);
}

#[test]
fn a_finding_points_to_the_patch_in_another_file() {
    let project = with_distant_overlay("a/b/c/d/e");
    let found = &project.run("check --format json").faults()[0];
    assert_eq!((&found["file"], &found["doubts"]), (&json!("apps/web/one.yaml"), &json!(["patched"])));
    assert_eq!(
        (&found["related"][0]["file"], &found["related"][0]["line"]),
        (&json!("a/b/c/d/e/size.yaml"), &json!(5))
    );
    assert!(project.run("check").stdout.contains("a/b/c/d/e/size.yaml:5:3"));
    let sarif = project.run("check --format sarif").json();
    let place = &sarif["runs"][0]["results"][0]["relatedLocations"][0]["physicalLocation"];
    assert_eq!(
        (&place["artifactLocation"]["uri"], &place["region"]["startLine"]),
        (&json!("a/b/c/d/e/size.yaml"), &json!(5))
    );
}

#[test]
fn a_value_that_an_overlay_replaces_is_only_a_warning() {
    let size = "[{op: replace, path: /spec/size, value: 1}]";
    let replacement = "[{targets: [{select: {kind: Widget}, fieldPaths: [spec.size]}]}]";
    let project = project()
        .with("apps/base/web/kustomization.yaml", "resources: [one.yaml]")
        .with("apps/base/web/one.yaml", widget("size: 10\ndisks: [{name: 1}]"))
        .with("apps/envs/staging/kustomization.yaml", "resources: [../../base/web]")
        .with("apps/envs/prod/size.yaml", widget("size: 1"))
        .with("apps/envs/prod/disks.yaml", widget("disks: [{name: a}]"))
        .with("apps/envs/prod/other.yaml", widget("size: 1").replace("name: one", "name: two"))
        .with(
            "apps/small/kustomization.yaml",
            format!("components: [.]\npatches: [{{patch: '{size}', target: {{}}}}]"),
        );
    for (overlay, expected) in [
        ("patches: [{path: size.yaml}]".to_owned(), ["warning", "error"]),
        ("patchesStrategicMerge: [disks.yaml]".to_owned(), ["error", "warning"]),
        (format!("patches: [{{patch: '{size}', target: {{name: 'o.*'}}}}]"), ["warning", "error"]),
        (format!("replacements: {replacement}"), ["warning", "error"]),
        ("components: [../../small]".to_owned(), ["warning", "error"]),
        ("patches: [{path: other.yaml}, {path: gone.yaml}]".to_owned(), ["error", "error"]),
        (format!("patches: [{{patch: '{size}', target: {{kind: Gadget}}}}]"), ["error", "error"]),
    ] {
        project.write("apps/envs/prod/kustomization.yaml", format!("resources: [../staging]\n{overlay}"));
        assert_eq!(project.run("check apps/base --format json").each("severity"), expected, "{overlay}");
    }
}

#[test]
fn templates_and_encrypted_values_are_not_judged() {
    let project = project();
    for spec in [
        "size: {{ .Values.size }}",
        "{{- toYaml .Values | nindent 2 }}",
        "size: 10\n{{- if .A }}\ndhcp: {}\n{{- end }}",
        "disks: [{name: ${A}}]",
        "size: 1\n<<- if .A >>\ndhcp: {}\n<<- end >>",
        "size: 1\n<% if a %>\ndhcp: {}\n<% end %>",
        "size: #@ data.values.size",
    ] {
        assert_eq!(project.expect("", &widget(spec)).json()["summary"]["unchecked"], 1, "{spec}");
    }
    project.expect("", &format!("{}sops: {{mac: x}}\n", widget("size: ENC[AES256_GCM,data:x,type:int]")));
    let rendered =
        project.expect("", &format!("---\n# Source: chart/templates/a.yaml\n{}", widget("size: 10 # error: range")));
    assert_eq!(rendered.faults()[0]["resource"]["renderedFrom"], "chart/templates/a.yaml");
}

#[test]
fn what_only_resembles_a_template_is_judged() {
    for spec in ["<<: {size: 10} # error: range", "size: (ten) # error: wrong-type", "size: (a|b$) # error: wrong-type"]
    {
        project().expect("", &widget(spec));
    }
    project().expect("", &widget("#@ see the handbook\nsize: 10 # error: range"));
}

#[test]
fn a_tests_assertions_are_fragments() {
    for spec in ["size: << .Size >>", "size: ($size)", "size: (length($all))", "(length(disks)): 2"] {
        project().expect("", &widget(spec));
    }
    let test = "apiVersion: chainsaw.kyverno.io/v1alpha1\nkind: Test\nspec:\n  steps:
  - try: [{apply: {file: made.yaml}}, {assert: {file: ready.yaml}}, {patch: {file: ./steps/grown.yaml}}]";
    let project = project().with("e2e/chainsaw-test.yaml", test);
    for (name, status) in [
        ("made", 1),
        ("ready", 0),
        ("steps/grown", 0),
        ("00-assert", 0),
        ("01-errors", 0),
        ("errors", 1),
        ("asserter", 1),
    ] {
        project.write(&format!("e2e/{name}.yaml"), widget("disks: []"));
        assert_eq!(project.run(&format!("check e2e/{name}.yaml")).status, status, "{name}");
    }
    project.write("e2e/steps/grown.yaml", widget("size: 10"));
    assert_eq!(project.run("check e2e/steps/grown.yaml").status, 1);
}

fn pulumi_project() -> Project {
    let disk = json!({"$ref": "#/types/acme:vm%2FDisk:Disk"});
    let tier = json!({"$ref": "#/types/acme:vm/Tier:Tier"});
    let inputs = json!({
        "zone": {"type": "string", "willReplaceOnChanges": true},
        "tier": tier,
        "size": {"oneOf": [{"type": "string"}, tier]},
        "legacy": {"type": "boolean", "deprecationMessage": "Use tier."},
        "disks": {"type": "array", "items": disk},
    });
    let schema = json!({
        "resources": {"acme:vm/machine:Machine": {"inputProperties": inputs, "requiredInputs": ["zone"], "properties": {"ip": {}}, "required": ["ip"]}},
        "types": {
            "acme:vm/Disk:Disk": {"type": "object", "required": ["gb"], "properties": {"gb": {"type": "integer"}, "copyOf": disk}},
            "acme:vm/Tier:Tier": {"type": "string", "enum": [{"value": "fast"}]},
        },
    });
    Project::new().with("schema.json", schema.to_string()).with(".fineprint.yaml", "crds: [schema.json]")
}

#[test]
fn a_pulumi_schema_judges_inputs() {
    let program =
        |properties: &str| format!("resources:\n  vm:\n    type: acme:vm:machine\n    properties: {properties}\n");
    let project = pulumi_project().with("old.yaml", program("{zone: a}"));
    project.expect(
        "",
        &program("{zone: 1, size: other, tier: '${acme:tier}', disks: [{gb: {'fn::invoke': {}}, copyOf: {gb: 1}}]}"),
    );
    project
        .expect("", &program("{tier: slow, ip: a} # error: required # error: allowed-values # error: unknown-field"));
    project
        .expect("", &program("{zone: a, legacy: true, disks: [{gb: '1'}]} # warning: deprecated # error: wrong-type"));
    project.expect("--old old.yaml", &program("{zone: b} # warning: immutable"));
    project.expect("", "components:\n  A:\n    resources: {vm: {type: 'acme:vm:Machine'}} # error: required\n");
    project.expect("", "resources: {vm: {type: 'acme:vm:Machine', get: {id: a}}}\n");
}

#[test]
fn a_pulumi_preview_is_judged_once_for_each_resource() {
    let state = |inputs| json!({"type": "acme:vm/machine:Machine", "custom": true, "inputs": inputs});
    let new = state(
        json!({"__defaults": [], "zone": "b", "tier": "[secret]", "disks": ["04da6b54-80e4-46f7-96ec-b56ff0331ba9"]}),
    );
    let step = |op| json!({"op": op, "urn": "urn:pulumi:a::b::c::vm", "oldState": state(json!({"zone": "a"})), "newState": new});
    let preview = json!({"steps": [step("create-replacement"), step("replace"), {"op": "delete", "urn": "urn:pulumi:a::b::c::d"}]});
    let run = pulumi_project().pipe("check - --format json", &preview.to_string());
    assert_eq!(run.each("path"), ["steps[0].newState.inputs.zone"]);
}

#[test]
fn a_file_that_is_a_patch_only_by_its_name_gets_a_note_where_that_matters() {
    let project = project().with("os-patch.yaml", widget("{}")).with("whole-patch.yaml", widget("size: 1"));
    let notes = |file| project.run(&format!("check {file} --discover . --format json")).json()["findings"].clone();
    assert_eq!(notes("os-patch.yaml")[0]["rule"], "unchecked");
    assert_eq!(notes("whole-patch.yaml"), serde_json::json!([]));
}

//! Compositions that are run: Go templates, KCL, and claims through both them and patches.

use crate::support::{Project, go_composition, pipeline, xrd};

const SPEC: &str = "{{- $s := .observed.composite.resource.spec }}\n";
const FIELDS: &str = "size: {type: string, enum: [small, large], default: small}, days: {type: integer}, \
    fifo: {type: boolean}, key: {type: string}, names: {type: array, items: {type: string}}";

/// A queue of this name, with these lines under `forProvider`.
fn queue(name: &str, lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "---\napiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata:\n  annotations:\n    \
         gotemplating.fn.crossplane.io/composition-resource-name: {name}\nspec:\n  forProvider:\n{lines}"
    )
}

fn templated(fields: &str, template: &str) -> Project {
    Project::new()
        .with("xrd.yaml", xrd("v1", "Jobs", fields))
        .with("composition.yaml", go_composition(&format!("{SPEC}{template}")))
}

fn claim(spec: &str) -> String {
    let lines: String = spec.lines().map(|line| format!("  {line}\n")).collect();
    format!("apiVersion: example.org/v1\nkind: Jobs\nmetadata: {{name: a}}\nspec:\n{lines}")
}

/// A Composition of one queue with these patches, each in flow style on a line.
fn patched(patches: &str) -> String {
    let patches: String = patches.lines().map(|line| format!("        - {line}\n")).collect();
    pipeline(&format!(
        "      apiVersion: pt.fn.crossplane.io/v1beta1\n      kind: Resources\n      resources:\n      - name: queue\n        \
         base: {{apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, spec: {{forProvider: {{region: us-east-1}}}}}}\n        patches:\n{patches}"
    ))
}

#[test]
fn every_branch_and_allowed_value_is_judged() {
    let lines = "\
region: us-east-1
fifoQueue: true
{{- if and $s.fifo (eq $s.size \"large\") }}
deduplicationScope: Queue # error: allowed-values
{{- else if not $s.key }}
delaySeconds: -1 # error: range
{{- end }}
{{- if eq $s.size \"huge\" }}
maxMessageSize: -1 # warning: range
{{- end }}
{{- with dig \"resources\" \"a\" \"resource\" \"status\" \"\" .observed }}
regoin: a # error: unknown-field
{{- end }}
{{- if eq (getComposedResource . \"a\" | default dict | getResourceCondition \"Ready\").Status \"True\" }}
receiveWaitTimeSeconds: soon # error: wrong-type
{{- end }}
fifoThroughputLimit: {{ get (dict \"small\" \"perQueue\" \"large\" \"PerQueue\") $s.size }} # error: allowed-values";
    templated(FIELDS, &queue("a", lines)).expect_all();
}

#[test]
fn what_takes_a_guess_or_two_optional_inputs_is_no_fault() {
    for lines in [
        "{{- with $s.key }}\nregion: {{ . }}\n{{- end }}",
        "region: us-east-1\n{{- with $s.key }}\nkmsMasterKeyId: {{ . }}\n{{- end }}\n{{- with $s.days }}\nsqsManagedSseEnabled: true\n{{- end }}",
        "region: us-east-1\n{{- if .context.a }}\nkmsMasterKeyId: a\n{{- end }}\n{{- if not .context.b }}\nsqsManagedSseEnabled: true\n{{- end }}",
        "region: us-east-1\ndeduplicationScope: {{ .context.scope | default \"pending\" }}",
        "region: us-east-1\n{{- if eq $s.size \"large\" }}{{ fail \"no\" }}{{ end }}\ndelaySeconds: {{ ternary 0 -1 (eq $s.size \"small\") }}",
        "{{- toYaml .context.parameters | nindent 4 }}\ndelaySeconds: 1",
        "{{ .context.key }}: a",
        "region: us-east-1\nname: !!str {{ $s.days }}",
    ] {
        templated(FIELDS, &queue("a", lines)).expect_all();
    }
}

#[test]
fn a_field_is_missing_where_no_branch_or_one_allowed_value_sets_it() {
    for lines in ["delaySeconds: 1", "delaySeconds: 1\n{{- if eq $s.size \"small\" }}\nregion: us-east-1\n{{- end }}"] {
        let template = queue("a", lines).replace("forProvider:", "forProvider: # error: required");
        templated(FIELDS, &template).expect_all();
    }
}

#[test]
fn a_hole_keeps_the_type_that_the_template_gives_it() {
    let lines = "\
region: {{ $s.key }}
delaySeconds: {{ $s.days | quote }} # error: wrong-type
maxMessageSize: {{ $s.days }}
tags:
  days: {{ $s.days }} # error: wrong-type
  text: {{ $s.days }}d";
    templated(FIELDS, &queue("a", lines)).expect_all();
}

#[test]
fn text_around_a_hole_sets_its_field() {
    for value in ["alias/{{ $s.key }} # error: forbids", "{{ .context.key }}"] {
        templated(
            FIELDS,
            &queue("a", &format!("region: us-east-1\nkmsMasterKeyId: {value}\nsqsManagedSseEnabled: true")),
        )
        .expect_all();
    }
}

#[test]
fn the_function_has_demands_of_its_own() {
    let (sound, name) = (queue("a", "region: us-east-1"), "gotemplating.fn.crossplane.io/composition-resource-name: a");
    let again = queue("a # warning: duplicate-resource", "region: us-east-1");
    for template in [
        sound.replace("annotations:", "annotations: # error: bad-composition").replace(name, "a: b"),
        sound.replace(name, &format!("{name}\n    gotemplating.fn.crossplane.io/ready: True # error: wrong-type")),
        format!("{sound}{again}"),
        format!("{{{{- range $s.names }}}}\n{again}{{{{- end }}}}\n"),
        format!("{{{{- range $s.names }}}}\n{}{{{{- end }}}}\n", queue("{{ . }}", "region: us-east-1")),
        format!("{{{{- if $s.fifo }}}}\n{sound}{{{{- else }}}}\n{sound}{{{{- end }}}}\n"),
        queue("a", "region: {{ $s.kye }} # warning: unknown-input"),
        queue("a", "region: {{ upper $s.key }} # warning: template-failure"),
        queue("a", "region: {{ required \"a\" $s.key }} # error: template-syntax"),
        queue("a", "region: us-east-1\nname: {{ (index .observed.resources \"a\").b }} # warning: template-failure"),
        "apiVersion: example.org/v1\nkind: Jobs\nstatus: {}\n---\napiVersion: meta.gotemplating.fn.crossplane.io/v1alpha1\nkind: Context\n".into(),
    ] {
        templated(FIELDS, &template).expect_all();
    }
}

#[test]
fn an_xrds_own_values_are_reported_in_it() {
    let fields = "\n      delay: {type: integer, default: -1}, # error: range\n      scope: {type: string, enum: [queue,\n        all]} # warning: allowed-values\n      ";
    templated(
        fields,
        &queue("a", "region: us-east-1\ndelaySeconds: {{ $s.delay }}\ndeduplicationScope: {{ $s.scope }}"),
    )
    .expect_all();
}

#[test]
fn a_claim_goes_through_a_template() {
    let template = queue("a", "region: us-east-1\ndelaySeconds: {{ sub ($s.days | default 5) 5 }}");
    let project =
        templated(FIELDS, &template).with("a.yaml", claim("days: 4 # error: range")).with("b/b.yaml", claim("days: 5"));
    let fault = &project.expect_all().faults()[0];
    assert_eq!(
        (&fault["resource"]["kind"], &fault["related"][0]["file"]),
        (&"Queue".into(), &"composition.yaml".into())
    );
    assert_eq!(project.run("check --format json --discover . a.yaml").each("rule"), ["range"]);
    assert_eq!(project.with("a.yaml", claim("days: 4 # fineprint: ignore[range]")).run("check --strict").status, 0);
}

#[test]
fn a_claim_is_told_what_the_template_makes_of_it() {
    let lines = "region: us-east-1\n{{- if eq $s.size \"large\" }}{{ fail \"too large\" }}{{ end }}\n\
                 {{- if not .context.a }}{{ if $s.fifo }}{{ fail \"not yet\" }}{{ end }}{{ end }}\ndelaySeconds: {{ $s.days }}";
    templated(FIELDS, &queue("a", lines))
        .with("a.yaml", claim("days: 1\nsize: large # error: template-failure"))
        .with("b.yaml", claim("key: a # warning: template-failure"))
        .with("c.yaml", claim("days: 1\nfifo: true"))
        .expect_all();
}

#[test]
fn a_later_step_may_drop_what_a_claim_spoils() {
    let filter = "  - {step: b, functionRef: {name: filter}, input: {apiVersion: cel.fn.crossplane.io/v1beta1, kind: Filters}}\n";
    let project = templated(FIELDS, &queue("a", "region: us-east-1\ndelaySeconds: {{ $s.days }}"));
    let composition = project.read("composition.yaml") + filter;
    project.with("composition.yaml", composition).with("a.yaml", claim("days: -1 # warning: range")).expect_all();
}

#[test]
fn the_items_of_a_list_need_not_be_alike() {
    let fields = "places: {type: array, items: {type: object, required: [role], properties: {role: {type: string, enum: [main, copy]}}}}";
    templated(
        fields,
        &queue(
            "a",
            "name: a\n{{- range $s.places }}{{ if eq .role \"main\" }}\nregion: us-east-1\n{{- end }}{{ end }}",
        ),
    )
    .expect_all();
}

#[test]
fn only_an_action_that_reads_helms_objects_leaves_a_template_to_helm() {
    templated(FIELDS, &queue("a", "region: {{ \"{{ .Release.Name }}\" | quote }}\ndelaySeconds: -1 # error: range"))
        .expect_all();
    templated(FIELDS, &queue("a", "region: {{ .Values.region }}\ndelaySeconds: -1")).expect_all();
}

#[test]
fn a_claim_goes_through_patches_and_transforms() {
    let to = |field: &str, transforms: &str| {
        format!("{{fromFieldPath: spec.key, toFieldPath: spec.forProvider.{field}, transforms: [{transforms}]}}")
    };
    let number = "{type: string, string: {type: Regexp, regexp: {match: '(.*)s', group: 1}}}, {type: convert, convert: {toType: int64}}";
    let clamped = format!("{number}, {{type: math, math: {{type: ClampMin, clampMin: 0}}}}");
    let lower = "{type: string, string: {type: Convert, convert: ToLower}}";
    for (patches, spec) in [
        (to("delaySeconds", number), "key: -1s # error: range"),
        (to("delaySeconds", number), "key: 1m # error: failed-transform"),
        (to("delaySeconds", &clamped), "key: -1s"),
        (to("deduplicationScope", lower), "key: QUEUE"),
        (to("deduplicationScope", lower), "key: messageGroup # error: allowed-values"),
        (to("name", "{type: map, map: {a: b}}"), "key: c # error: failed-transform"),
        (to("deduplicationScope", "") + "\n" + &to("deduplicationScope", "{type: map, map: {A: queue}}"), "key: A"),
    ] {
        Project::new()
            .with("xrd.yaml", xrd("v1", "Jobs", FIELDS))
            .with("composition.yaml", patched(&patches))
            .with("a.yaml", claim(spec))
            .expect_all();
    }
    let unused =
        patched(&(to("deduplicationScope", "{type: map, map: {a: queue, b: Queue}}") + " # error: allowed-values"));
    Project::new().with("xrd.yaml", xrd("v1", "Jobs", FIELDS)).with("composition.yaml", unused).expect_all();
}

#[test]
fn only_the_composition_that_is_chosen_counts() {
    let named = |name: &str, patch: &str| {
        patched(patch).replace("{name: jobs}", &format!("{{name: {name}, labels: {{tier: {name}}}}}"))
    };
    let [strict, loose] = [("strict", "delaySeconds"), ("loose", "kmsMasterKeyId")].map(|(name, field)| {
        let transform = if name == "loose" { "{type: convert, convert: {toType: string}}" } else { "" };
        named(
            name,
            &format!("{{fromFieldPath: spec.days, toFieldPath: spec.forProvider.{field}, transforms: [{transform}]}}"),
        )
    });
    for (of_xrd, of_claim, is_refused) in [
        ("", "", false),
        ("", "compositionRef: {name: strict}", true),
        ("", "compositionSelector: {matchLabels: {tier: strict}}", true),
        ("defaultCompositionRef: {name: strict}", "", true),
        ("defaultCompositionRef: {name: strict}", "compositionSelector: {matchLabels: {tier: loose}}", false),
        ("enforcedCompositionRef: {name: loose}", "compositionRef: {name: strict}", false),
        ("", "compositionRef: {name: elsewhere}", false),
    ] {
        Project::new()
            .with("xrd.yaml", format!("{}  {of_xrd}\n", xrd("v1", "Jobs", FIELDS)))
            .with("compositions.yaml", format!("{strict}---\n{loose}"))
            .with("a.yaml", claim(&format!("days: -1{}\n{of_claim}", if is_refused { " # error: range" } else { "" })))
            .expect_all();
    }
}

#[test]
fn a_projects_function_and_mounted_templates_are_found() {
    let steps = "  - {step: a, functionRef: {name: acme-jobsrender}}\n  - step: b\n    functionRef: {name: go}\n    input:\n      \
                 {apiVersion: gotemplating.fn.crossplane.io/v1beta1, kind: GoTemplate, source: FileSystem, fileSystem: {dirPath: /mnt/b.yaml}}\n";
    let composition = pipeline("").split("  - step").next().unwrap().to_owned() + steps;
    let run = Project::new()
        .with("crossplane-project.yaml", "kind: Project\nspec: {repository: registry.example/acme/jobs}\n")
        .with("apis/xrd.yaml", xrd("v1", "Jobs", FIELDS))
        .with("apis/composition.yaml", composition)
        .with("apis/templates/b.yaml", SPEC.to_owned() + &queue("b", "region: {{ $s.fifo }} # error: wrong-type"))
        .with("functions/render/0.gotmpl", SPEC)
        .with(
            "functions/render/1.gotmpl",
            queue("a", "region: {{ $s.kye }} # warning: unknown-input\ndelaySeconds: {{ $s.days }}"),
        )
        .with("loose.gotmpl", queue("c", "region: {{ $declaredElsewhere }}\ndelaySeconds: -1 # error: range"))
        .with("a.yaml", claim("days: -1 # error: range # warning: template-failure\nfifo: true # error: wrong-type"))
        .expect_all();
    assert!(!run.stdout.contains("unread-step"), "{}", run.stdout);
}

#[test]
fn a_composition_in_a_chart_is_run_once_it_is_rendered() {
    let lines = "region: {{ .Values.region }}\n{{`{{- if $s.fifo }}`}}\ndelaySeconds: {{ .Values.delay }}\nmaxMessageSize: -1 # error: range\n{{`{{- end }}`}}";
    Project::new()
        .with("Chart.yaml", "name: apis\n")
        .with("values.yaml", "region: ''\ndelay: -1 # error: range\n")
        .with("templates/xrd.yaml", xrd("v1", "Jobs", FIELDS))
        .with(
            "templates/composition.yaml",
            go_composition(&format!("{{{{`{}`}}}}\n{}", SPEC.trim(), queue("a", lines))),
        )
        .expect_all();
}

#[test]
fn an_inline_template_is_fixed_and_takes_comments() {
    let lines = "region: {{ $s.key }}\nfifoQueue: true\ndeduplicationScope: Queue\ndelaySeconds: -1 # fineprint: ignore[range]\ntags: {a: 1}";
    let project = templated(FIELDS, &queue("a", lines));
    assert_eq!(project.run("check --fix --strict").status, 0);
    let fixed = lines.replace("Scope: Queue", "Scope: queue").replace("a: 1", "a: \"1\"");
    assert_eq!(project.read("composition.yaml"), templated(FIELDS, &queue("a", &fixed)).read("composition.yaml"));
}

#[test]
fn kcl_is_judged_as_far_as_it_is_literal() {
    let program = r#"import models.io.upbound.awsm.sqs.v1beta1 as sqs
_items = [sqs.Queue {
    metadata = _metadata("a") | {labels.team = "${team}"}
    spec: _defaults | {
        forProvider = {
            **_shared
            delaySeconds = -1 # error: range
            if params.fifo:
                deduplicationScope = "Queue" # error: allowed-values
                kmsMasterKeyId = "a"
            else:
                sqsManagedSseEnabled = True
            maxMessageSize = -1 if False else 1024
        }
    }
}] + [{
    apiVersion: "sqs.aws.upbound.io/v1beta1", kind: "Queue"
    spec.forProvider.regoin: name # error: unknown-field
} for name in params.names]
_base = {apiVersion = "sqs.aws.upbound.io/v1beta1", kind = "Queue", spec.forProvider.receiveWaitTimeSeconds = "later"}
_full = _base | {spec.forProvider.receiveWaitTimeSeconds = 5}
_either = {
    apiVersion = "sqs.aws.upbound.io/v1beta1"
    if _namespaced: apiVersion = "sqs.aws.m.upbound.io/v1beta1"
    kind = "Queue"
    spec = {if not _namespaced: deletionPolicy = "Orphan"}
}
_usage = {of = {apiVersion = "sqs.aws.upbound.io/v1beta1", kind = "Queue", resourceRef.name = "a"}}
"#;
    let inline: String = program.lines().map(|line| format!("          {line}\n")).collect();
    let input = format!(
        "      apiVersion: krm.kcl.dev/v1alpha1\n      kind: KCLInput\n      spec:\n        source: |\n{inline}"
    );
    Project::new()
        .with("upbound.yaml", "kind: Project\n")
        .with("functions/a/main.k", program)
        .with("tests/a/main.k", "a = {apiVersion = \"sqs.aws.upbound.io/v1beta1\", kind = \"Queue\", spec.regoin = 1}")
        .with("composition.yaml", pipeline(&input))
        .expect_all();
}

#[test]
fn kcl_prints_no_private_key_and_may_never_take_a_branch() {
    let program = r#"items = [{
  apiVersion = "sqs.aws.upbound.io/v1beta1"
  kind = "Queue"
  _name = "a"
  spec.forProvider = {
    _own = 1
    regoin = "a" # error: unknown-field
    if oxr.spec?.delaySecond:
      delaySecond = oxr.spec.delaySecond # warning: unknown-field
  }
}]"#;
    let lines: String = program.lines().map(|line| format!("          {line}\n")).collect();
    let input = "      apiVersion: krm.kcl.dev/v1alpha1\n      kind: KCLInput\n      spec:\n        source: |\n";
    Project::new().with("a.yaml", pipeline(&format!("{input}{lines}"))).expect_all();
}

#[test]
fn what_a_composition_reads_or_writes_in_vain_is_named() {
    let project =
        |composition: String| Project::new().with("xrd.yaml", xrd("v1", "Jobs", FIELDS)).with("a.yaml", composition);
    for patch in [
        "{fromFieldPath: spec.key, toFieldPath: 'metadata.annotations[crossplane.io/external-name]'}",
        "{fromFieldPath: spec.key, toFieldPath: 'metadata.annotations[upbound.io/external-name]'} # warning: misspelt-annotation",
        "{type: ToCompositeFieldPath, fromFieldPath: metadata.name, toFieldPath: spec.key} # warning: bad-patch",
    ] {
        project(patched(patch)).expect_all();
    }
    let with =
        |lines: &str| patched("{fromFieldPath: spec.key, toFieldPath: spec.forProvider.name}") + "        " + lines;
    project(with("readinessChecks: [{type: NonEmpty, fieldPath: status.atProvider.arn}]")).expect_all();
    project(with("readinessChecks: [{type: NonEmpty, fieldPath: status.state}] # warning: unknown-patch-path"))
        .expect_all();
    for (keys, comment) in [("[url]", ""), ("[]", ""), ("[address]", "# warning: missing-in-target")] {
        project(with(&format!("connectionDetails: [{{name: url, type: FromValue, value: a}}] {comment}")))
            .with("xrd.yaml", format!("{}  connectionSecretKeys: {keys}\n", xrd("v1", "Jobs", FIELDS)))
            .expect_all();
    }
    let read = |more| format!("{{{{- $a := index (.desired.composite.connectionDetails{more}) \"a\" }}}}");
    assert_eq!(templated(FIELDS, &read("")).run("check --format json").each("rule"), ["template-failure"]);
    templated(FIELDS, &read(" | default dict")).expect_all();
}

#[test]
fn nested_loops_need_bounded_lists() {
    let rules = "x-kubernetes-validations: [{rule: 'self.all(a, self.exists_one(b, b == a))'}]";
    let names = |bound| format!("names: {{type: array, {bound} items: {{type: integer}}, {rules}}}");
    let faults = |bound| {
        Project::new().with("xrd.yaml", xrd("v1", "Jobs", &names(bound))).run("check --format json").each("rule")
    };
    assert_eq!((faults(""), faults("maxItems: 100,")), (vec!["bad-schema".to_owned()], Vec::new()));
}

#[test]
fn too_many_candidates_leave_a_note() {
    let composition = patched("{fromFieldPath: spec.days, toFieldPath: spec.forProvider.delaySeconds}");
    let report = |count| {
        let all = (0..count).map(|number| composition.replace("name: jobs", &format!("name: jobs-{number}")) + "---\n");
        let project =
            Project::new().with("xrd.yaml", xrd("v1", "Jobs", FIELDS)).with("all.yaml", all.collect::<String>());
        project.with("claim.yaml", claim("days: 901")).run("check --format json").json()
    };
    assert_eq!(report(16)["summary"]["errors"], 1);
    assert_eq!((&report(17)["summary"]["unchecked"], &report(17)["findings"][0]["rule"]), (&1.into(), &"limit".into()));
}

#[test]
fn a_malformed_patch_makes_no_value() {
    let combine = "{strategy: string, string: {fmt: '%s'}}";
    let patch = format!("{{type: CombineFromComposite, combine: {combine}, toFieldPath: spec.forProvider.name}}");
    let project = Project::new().with("xrd.yaml", xrd("v1", "Jobs", FIELDS)).with("composition.yaml", patched(&patch));
    assert_eq!(project.run("check --format json").each("severity"), ["error"]);
}

#[test]
fn a_fork_of_the_function_has_fields_of_its_own() {
    let composition = patched("{fromFieldPath: spec.key, toFieldPath: spec.forProvider.name}");
    let errors = |function: &str| {
        let text = composition.replace("      - name: queue\n", "      - name: queue\n        condition: a\n");
        let text = text.replace("functionRef: {name: ", &format!("functionRef: {{name: {function}}}\n    # "));
        Project::new().with("a.yaml", text).run("check --format json").each("rule")
    };
    assert!(errors("function-patch-and-transform").contains(&"unknown-field".to_owned()));
    assert!(!errors("function-conditional-patch-and-transform").contains(&"unknown-field".to_owned()));
}

#[test]
fn a_functions_input_is_judged_whatever_its_kind() {
    let input = |group: &str| {
        pipeline(&format!("      apiVersion: {group}.fn.crossplane.io/v1beta1\n      kind: Input\n      spec: {{}}\n"))
    };
    for (group, expected) in [("gotemplating", true), ("template", false)] {
        let rules = Project::new().with("a.yaml", input(group)).run("check --format json").each("rule");
        assert_eq!(rules.contains(&"unknown-field".to_owned()), expected, "{group}");
    }
}

#[test]
fn kcl_in_any_file_is_held_to_a_schemas_allowed_values() {
    let code = "\
_jobs = {
    apiVersion = \"example.org/v1\"
    kind = \"Jobs\"
    spec.size = \"Large\" # error: allowed-values
}
_input = {apiVersion = \"krm.kcl.dev/v1alpha1\", kind = \"KCLRun\", spec = {}}
";
    Project::new().with("xrd.yaml", xrd("v1", "Jobs", FIELDS)).with("steps/main.k", code).expect_all();
}

#[test]
fn kcl_shows_no_secret() {
    for data in ["data = {password = \"hunter2!\"}", "data.password = \"hunter2!\""] {
        let code = format!("_a = {{apiVersion = \"v1\", kind = \"Secret\", metadata.name = \"a\", {data}}}\n");
        let run = Project::new().with("a.k", code).run("check");
        assert!(run.status == 1 && !run.stdout.contains("hunter2"), "{run:?}");
    }
}

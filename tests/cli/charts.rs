//! Helm charts, as they are checked out.

use std::process::Command;

use crate::support::{Project, fixture, repository};

const CHART: &str = "apiVersion: v2\nname: jobs\nversion: 1.0.0\n";

/// A template of a FIFO queue, with these lines under `forProvider`.
fn queue(lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "apiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata:\n  name: {{{{ .Release.Name }}}}\nspec:\n  forProvider:\n    fifoQueue: true\n{lines}"
    )
}

fn chart(values: &str, lines: &str) -> Project {
    Project::new().with("Chart.yaml", CHART).with("values.yaml", values).with("templates/queue.yaml", queue(lines))
}

#[test]
fn the_manuals_example_is_what_a_run_prints() {
    let names = ["Chart.yaml", "values.yaml", "templates/queue.yaml"].map(|name| format!("chart/{name}"));
    let project = names.iter().fold(Project::new(), |it, name| it.with(&format!("fixtures/{name}"), fixture(name)));
    let (run, manual) = (project.run("check fixtures/chart"), repository().join("docs/repositories.md"));
    assert!(run.status == 1 && std::fs::read_to_string(manual).unwrap().contains(&run.stdout), "{run:?}");
}

#[test]
fn a_fault_is_reported_where_it_is_written() {
    let values = "\
delay: -1 # error: range
tags: {team: a, cost: 7} # error: wrong-type
port: 80
limit: per-queue # error: allowed-values
";
    let lines = "\
region: eu-west-1
delaySeconds: {{ add .Values.delay 0 }}
tags: {{- toYaml .Values.tags | nindent 6 }}
kmsMasterKeyId: {{ .Values.port }} # error: wrong-type
fifoThroughputLimit: {{ (dict \"a\" .Values.limit).a | quote }}
{{- include \"scope\" . | nindent 4 }}";
    let helpers = "{{ define \"scope\" }}\ndeduplicationScope: Queue # error: allowed-values\n{{ end }}";
    chart(values, lines).with("templates/_helpers.tpl", helpers).expect_all();
}

#[test]
fn what_the_values_switch_off_only_warns_and_its_tests_agree() {
    let lines = "\
region: eu-west-1
{{- if .Values.on }}
delaySeconds: -1 # warning: range
sqsManagedSseEnabled: true
{{- end }}
{{- if not .Values.on }}
kmsMasterKeyId: a
{{- end }}
{{- range .Values.more }}
regoin: a # warning: unknown-field
{{- end }}
{{- if .Values.never }}{{ fail \"no\" }}
maxMessageSize: -1
{{- end }}";
    chart("\"on\": false\nmore: []\n", lines).expect_all();
}

#[test]
fn a_kind_that_a_switch_chooses_gets_its_own_fields() {
    let template = "\
apiVersion: sqs.aws.upbound.io/v1beta1
{{- if .Values.policy }}
kind: QueuePolicy
{{- else }}
kind: Queue
{{- end }}
metadata: {name: a}
spec:
  forProvider:
    region: eu-west-1
    {{- if not .Values.policy }}
    {{- with .Values.delay }}
    delaySeconds: {{ . }}
    {{- end }}
    {{- else }}
    queueUrl: a
    policy: '{\"Statement\": [{\"Effect\": \"Allow\", \"Principal\": \"*\", \"Action\": \"*\", \"Resource\": \"*\"}]}'
    {{- end }}
";
    chart("policy: false\n", "").with("templates/queue.yaml", template).expect_all();
}

#[test]
fn what_is_for_the_installer_is_unknown() {
    for lines in [
        "region: {{ .Values.empty }}\ndelaySeconds: {{ .Values.missing | int | sub 0 | add -1 }}",
        "region: {{ required \"give it\" .Values.empty | upper }}\ndeduplicationScope: {{ .Values.empty | quote }}",
        "{{- toYaml .Values.none | nindent 4 }}",
        "region: us-east-1\ndelaySeconds: {{ .Values.variable | int | sub -1 }}",
        "region: us-east-1\ndeduplicationScope: {{ (lookup \"v1\" \"ConfigMap\" \"a\" \"b\").data.scope }}",
    ] {
        chart("empty: ''\nnone: {}\nvariable: ${DELAY}\n", lines).expect_all();
    }
}

#[test]
fn a_missing_dependency_hides_only_what_it_gives() {
    let lines =
        "{{- include \"house.region\" . | nindent 4 }}\ndelaySeconds: -1 # error: range\nname: {{ .Values.house.a.b }}";
    chart("a: b\n", lines).with("Chart.yaml", format!("{CHART}dependencies: [{{name: house}}]\n")).expect_all();
    chart("a: b\n", "region: {{ include \"none\" . }} # warning: template-failure").expect_all();
}

#[test]
fn a_template_that_does_not_parse_or_run_says_so() {
    for lines in [
        "{{ if .Values.a }} # error: template-syntax",
        "region: {{ $region }} # error: template-syntax",
        "region: {{ toYAML .Values.a }} # error: template-syntax",
        "region: {{ aFunctionOfAnotherTool . }} # warning: template-syntax",
        "region: {{ .Values.b.c }} # warning: template-failure",
        "region: {{ .Values.a }}\n name: b # error: syntax",
        "region: {{ .Values.global.region }}",
    ] {
        chart("a: b\n", lines).expect_all();
    }
}

#[test]
fn a_subchart_gets_its_parents_values_packed_or_not() {
    let project = Project::new()
        .with("Chart.yaml", "name: all\ndependencies: [{name: jobs, alias: slow}]\n")
        .with("values.yaml", "global:\n  scope: Queue # error: allowed-values\nslow:\n  delay: -1 # error: range\n  size: 1024\n")
        .with("charts/jobs/Chart.yaml", CHART)
        .with("charts/jobs/values.yaml", "delay: 0\nsize: 1\n")
        .with("charts/jobs/templates/queue.yaml", queue("region: us-east-1\ndelaySeconds: {{ .Values.delay }}\nmaxMessageSize: {{ .Values.size }}\ndeduplicationScope: {{ .Values.global.scope }}"));
    project.expect_all();
    assert!(
        Command::new("tar")
            .args(["czf", "jobs-1.tgz", "jobs"])
            .current_dir(project.path("charts"))
            .status()
            .unwrap()
            .success()
    );
    std::fs::remove_dir_all(project.path("charts/jobs")).unwrap();
    project.expect_all();
}

#[test]
fn other_files_of_values_only_warn() {
    chart("delay: -1 # warning: range\n", "region: us-east-1\ndelaySeconds: {{ .Values.delay }}")
        .with("values-prod.yaml", "delay: -2 # warning: range\n")
        .expect_all();
}

#[test]
fn a_chart_reads_its_own_files_and_no_others() {
    let lines = "region: us-east-1\n{{- tpl (.Files.Get \"files/more.yaml\") . | nindent 4 }}\ndeduplicationScope: {{ .Files.Get \"files/link\" }}";
    let project = chart("a: b\n", lines)
        .with("files/more.yaml", "delaySeconds: -1 # error: range\nname: x{{ .Values.a }}.fifo\n")
        .with("../outside", "wrong");
    std::os::unix::fs::symlink(project.path("../outside"), project.path("files/link")).unwrap();
    project.with(".helmignore", "old.yaml\n").with("templates/old.yaml", "{{ if }}").expect_all();
}

#[test]
fn comments_the_baseline_and_fixes_work_on_the_written_text() {
    let lines = "region: us-east-1\n{{- /* fineprint: ignore[range] */}}\nmaxMessageSize: -1\ndelaySeconds: {{ .Values.delay }}\n\
                 deduplicationScope: Queue\nfifoThroughputLimit: {{ .Values.limit }}";
    let project = chart("delay: -1 # fineprint: ignore[range]\nlimit: PerQueue\n", lines);
    assert_eq!(project.run("check --format json").each("file"), ["templates/queue.yaml", "values.yaml"]);
    assert_eq!((project.run("check --write-baseline").status, project.run("check").status), (0, 0));
    assert_eq!(project.run("check --no-baseline --fix").status, 0);
    assert_eq!(project.read("templates/queue.yaml"), queue(&lines.replace("Scope: Queue", "Scope: queue")));
    assert!(project.read("values.yaml").ends_with("limit: perQueue\n"));

    let tested = chart(
        "limit: PerQueue\n",
        "region: us-east-1\n{{- if eq .Values.limit \"PerQueue\" }}\nfifoThroughputLimit: {{ .Values.limit }}\n{{- end }}",
    );
    assert_eq!((tested.run("check --fix").status, &*tested.read("values.yaml")), (1, "limit: PerQueue\n"));
}

#[test]
fn each_file_gets_the_same_verdict_alone_and_however_it_is_saved() {
    let (values, lines) =
        ("delay: -1\n", "region: us-east-1\ndelaySeconds: {{ .Values.delay }}\ndeduplicationScope: Queue");
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for project in
        [chart(values, lines), chart(&windows(values), "").with("templates/queue.yaml", windows(&queue(lines)))]
    {
        for (file, rule) in [("values.yaml", "range"), ("templates/queue.yaml", "allowed-values")] {
            let run = project.run(&format!("check --format json {file}"));
            assert_eq!((run.each("rule"), &run.json()["summary"]["resources"]), (vec![rule.to_owned()], &1.into()));
        }
    }
}

#[test]
fn a_secret_value_is_never_shown() {
    for value in ["{{ .Values.password | upper }}", "{{ $token := \"hunter2\" }}{{ $token }}"] {
        let run = chart("password: hunter2\n", &format!("region: us-east-1\ndeduplicationScope: {value}")).run("check");
        assert!(run.stdout.contains("allowed-values") && !run.stdout.to_lowercase().contains("hunter2"), "{run:?}");
    }
}

#[test]
fn a_template_past_a_limit_is_counted_as_unchecked() {
    for text in [
        "{{ define \"a\" }}{{ include \"a\" . }}{{ end }}{{ include \"a\" . }}",
        &format!(
            "{{{{ define \"a\" }}}}{{{{ {}include \"a\" .{} }}}}{{{{ end }}}}{{{{ include \"a\" . }}}}",
            "print (".repeat(90),
            ")".repeat(90)
        ),
        "{{ repeat 100000000 \"ab\" }}",
        "{{ $d := dict }}{{ $_ := set $d \"d\" $d }}{{ toYaml $d }}",
        &"{{ if 1 }}".repeat(500),
    ] {
        let report = chart("a: b\n", "").with("templates/queue.yaml", text).run("check --format json").json();
        assert_eq!(
            (&report["findings"][0]["rule"], &report["summary"]["unchecked"]),
            (&"limit".into(), &1.into()),
            "{report}"
        );
    }
}

#[test]
fn what_the_installer_may_add_or_must_replace_is_no_error() {
    for (values, lines) in [
        ("own: {name: a.fifo}\n", "{{- toYaml .Values.own | nindent 4 }}"),
        (
            "own: {region: '', name: a.fifo}\n",
            "{{- range $k, $v := .Values.own }}{{ if $v }}\n{{ $k }}: {{ $v }}{{ end }}{{ end }}",
        ),
    ] {
        let template = queue(lines).replace("forProvider:", "forProvider: # warning: required");
        chart(values, "").with("templates/queue.yaml", template).expect_all();
    }
    chart("delay: -1 # warning: range\n", "region: us-east-1\ndelaySeconds: {{ .Values.delay }}")
        .with("templates/check.yaml", "{{ if lt (int .Values.delay) 0 }}{{ fail \"set it\" }}{{ end }}")
        .expect_all();
    chart(
        "scope: none\n",
        "region: us-east-1\n{{- if ne .Values.scope \"none\" }}\ndeduplicationScope: {{ .Values.scope }}\n{{- end }}",
    )
    .expect_all();
}

#[test]
fn a_fragment_is_judged_as_it_is_rendered() {
    let base = queue("name: a.fifo").replace("{{ .Release.Name }}", "a");
    for (name, read) in
        [("templates/_a.yaml", "include \"jobs/templates/_a.yaml\" ."), ("files/a.yaml", ".Files.Get \"files/a.yaml\"")]
    {
        chart("a: b\n", "")
            .with(name, &base)
            .with("templates/queue.yaml", format!("{{{{ {read} }}}}    region: us-east-1\n"))
            .expect_all();
    }
}

#[test]
fn no_file_of_a_chart_is_passed_over_for_its_name() {
    chart("a: b\n", "region: us-east-1\ndeduplicationScope: {{ .Files.Get \"scope.txt\" }} # error: allowed-values")
        .with("scope.txt", "Queue")
        .with("templates/other", queue("region: us-east-1\ndelaySeconds: -1 # error: range"))
        .with("templates/NOTES.txt", "Now: run: this")
        .expect_all();
    chart("a: b: c # error: syntax\n", "region: us-east-1").expect_all();
}

#[test]
fn json_around_a_value_is_the_templates_own() {
    chart("arn: a\n", "region: us-east-1\npolicy: | # error: json\n  {\"Resource\": \"{{ .Values.arn }}\",}")
        .expect_all();
}

#[test]
fn a_fix_changes_nothing_but_its_own_field() {
    let scope = "region: us-east-1\ndeduplicationScope: {{ .Values.scope }}";
    for project in [
        chart(
            "scope: Queue\ndelays: {Queue: 5}\n",
            &format!("{scope}\ndelaySeconds: {{{{ index .Values.delays .Values.scope }}}}"),
        ),
        chart("a: b\n", "region: us-east-1\nname: 1{{ if .Values.b }}-beta{{ end }}"),
        chart(
            "a: b\n",
            "{{- define \"a\" }}300{{ end }}\nregion: us-east-1-{{ include \"a\" . }}\nname: {{ include \"a\" . }}",
        ),
    ] {
        let run = project.run("check --fix");
        assert!(run.status == 1 && !run.stdout.contains("fixed") && !run.stdout.contains("fixable"), "{run:?}");
    }
}

#[test]
fn a_chart_with_no_defaults_goes_by_its_files_of_values() {
    for lines in [
        "region: {{ .Values.site.region }}\nkmsMasterKeyId: {{ .Values.keys.queue }}",
        "region: {{ .Values.site.main.region }} # warning: template-failure",
        "region: \"{{ .Values.site.region }}\"a # error: syntax",
    ] {
        let project = chart("", lines).with("values-a.yaml", "site: {region: eu-west-1}");
        project.with("values-b.yaml", "site: {region: eu-west-2, zone: a}").expect_all();
    }
}

#[test]
fn lines_that_are_not_known_may_hold_labels_or_items() {
    let deployment = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: a}
spec:
  selector: {matchLabels: {app: a, tier: b}}
  template:
    metadata:
      labels:
        app: a
        {{ include \"library.labels\" . | nindent 8 }}
    spec:
      volumes: [{name: a}]
      containers:
      - name: a
        image: a
        volumeMounts:
        - name: a
          mountPath: /a
          readOnly: true
        {{- if .Values.mounts }}
        {{- toYaml .Values.mounts | nindent 8 }}
        {{- end }}
";
    let about = format!("{CHART}dependencies: [{{name: library, version: 1.0.0}}]\n");
    let project = Project::new().with("Chart.yaml", about).with("values.yaml", "mounts: []");
    project.with("templates/a.yaml", deployment).expect_all();
}

#[test]
fn a_version_from_a_named_template_may_be_another_in_another_branch() {
    let ingress = "\
{{- define \"version\" }}networking.k8s.io/v1{{ end -}}
apiVersion: {{ include \"version\" . }}
kind: Ingress
metadata: {name: a}
spec:
  {{- if eq (include \"version\" .) \"networking.k8s.io/v1\" }}
  defaultBackend: {service: {name: a, port: {number: 80}}}
  {{- else }}
  backend: {serviceName: a, servicePort: 80}
  {{- end }}
";
    Project::new().with("Chart.yaml", CHART).with("templates/a.yaml", ingress).expect_all();
}

#[test]
fn a_branch_for_another_release_or_another_kind_is_not_entered() {
    let service = "\
apiVersion: v1
kind: KIND
metadata: {name: a}
spec:
  ports: [{port: 80}]
  {{- if TEST }}
  serviceName: a
  {{- end }}
";
    for (kind, test) in [
        ("Service", "semverCompare \"<1.19-0\" .Capabilities.KubeVersion.GitVersion"),
        ("{{ .Values.kind }}", "eq .Values.kind \"Other\""),
    ] {
        let project = Project::new().with("Chart.yaml", CHART).with("values.yaml", "kind: Service");
        project.with("templates/a.yaml", service.replace("KIND", kind).replace("TEST", test)).expect_all();
    }
}

#[test]
fn the_root_is_out_of_reach_inside_a_value_whatever_the_defaults() {
    let lines = "\
region: us-east-1
{{- with .Values.tags }}
tags: {{ toJson .Values.tags }} # warning: template-failure
{{- else }}
name: {{ .Values.name }}
{{- end }}
{{- with $ }}
kmsMasterKeyId: {{ .Values.name }}
{{- end }}";
    for values in ["tags: {}\nname: a.fifo", "tags: {a: b}\nname: a.fifo"] {
        chart(values, lines).expect_all();
    }
    let lent = "region: us-east-1\n{{- range .Values.all }}\n{{- $_ := set . \"Values\" $.Values }}\nname: {{ .Values.name }}\n{{- end }}";
    chart("all: []\nname: a.fifo", lent).expect_all();
}

#[test]
fn a_forced_branch_does_not_print_what_rules_it_out() {
    let lines = "\
region: us-east-1
{{- $scope := .Values.scope | default \"none\" }}
{{- if ne $scope \"none\" }}
deduplicationScope: {{ $scope }}
{{- end }}
{{- if .Values.tags.own }}
tags: {{ toJson .Values.tags.own }}
{{- else }}
tags: {{ toJson .Values.tags }}
{{- end }}";
    chart("tags: {own: {a: b}}", lines).expect_all();
}

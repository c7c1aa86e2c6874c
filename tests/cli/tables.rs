//! The built-in field tables, and the release that they are read for.

use crate::support::{Project, git, widget_crd};

fn managed(kind: &str, lines: &str) -> String {
    let (api_version, kind) = kind.split_once(' ').expect("a version and a kind");
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    format!("apiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: a}}\nspec:\n  forProvider:\n{lines}")
}

fn queue(lines: &str) -> String {
    managed("sqs.aws.upbound.io/v1beta1 Queue", &format!("region: us-east-1\n{lines}"))
}

fn provider(package: &str) -> String {
    format!("apiVersion: pkg.crossplane.io/v1\nkind: Provider\nmetadata: {{name: a}}\nspec: {{package: '{package}'}}\n")
}

fn pinning(package: &str) -> Project {
    Project::new().with("provider.yaml", provider(&format!("registry.example.org/{package}")))
}

#[test]
fn with_no_pin_a_slip_is_an_error_and_a_novelty_warns() {
    let project = Project::new();
    project.expect("", &queue("delaySeconds: 5"));
    project.expect("", &managed("sqs.aws.upbound.io/v1beta1 Queue", "regoin: us-east-1 # error: unknown-field"));
    project.expect("", &queue("delaySeconds: '5' # error: wrong-type"));
    project.expect("", &queue("fairness: true # warning: unknown-field"));
    project.expect("", &queue("deletionPolicy: Orphan # error: unknown-field"));
    project.expect("", &(queue("") + "  delaySeconds: 5 # error: unknown-field\n"));
    project.expect("", &(queue("") + "patches: [] # error: unknown-field\n"));
    project.expect("--no-builtin-rules", &queue("delaySeconds: '5'"));
}

#[test]
fn a_block_that_is_out_of_place_is_one_fault() {
    let text = "apiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata: {name: a}\n";
    Project::new().expect("", &format!("{text}forProvider: {{region: us-east-1}} # error: unknown-field\n"));
}

#[test]
fn a_kind_or_a_version_that_no_release_has() {
    let object = |version, kind| format!("apiVersion: {version}\nkind: {kind}\nmetadata: {{name: a}}\n");
    let (project, pinned) = (Project::new(), pinning("upbound/provider-aws-s3:v1.21.0"));
    project.expect("", &object("s3.aws.upbound.io/v1beta1", "Bukcet # error: unknown-kind"));
    project.expect("", &object("s3.aws.upbound.io/v1beta1", "Shelf # warning: unknown-kind"));
    pinned.expect("provider.yaml", &object("s3.aws.upbound.io/v1beta1", "Shelf # error: unknown-kind"));
    let run =
        project.expect("", &object("helm.crossplane.io/v1beta1", "ClusterProviderConfig # warning: unknown-kind"));
    assert!(run.each("help")[0].contains("helm.m.crossplane.io"), "{run:?}");
    project.expect("", &queue("").replace("v1beta1", "v1beta7 # warning: unknown-version"));
}

#[test]
fn a_pinned_release_gets_its_own_verdict() {
    let published = |comment: &str| queue("") + &format!("  publishConnectionDetailsTo: {{name: a}} {comment}\n");
    Project::new().expect("", &published(""));
    pinning("upbound/provider-aws-sqs:v1.21.0").expect("provider.yaml", &published(""));
    let newer = pinning("crossplane-contrib/provider-aws-sqs:v2.0.0");
    let run = newer.expect("provider.yaml", &published("# error: unknown-field"));
    assert!(run.each("source")[0].ends_with("v2.0.0, which the repository pins"), "{run:?}");
    newer.expect("provider.yaml", &queue("fairness: true # error: unknown-field"));
    newer.expect("--discover .", &published("# error: unknown-field"));
    // Another service, a fork, the older provider of that name, and releases that are not known.
    let others =
        ["upbound/provider-aws-s3:v2.0.0", "acme/provider-aws-sqs:v2.0.0", "crossplane-contrib/provider-aws:v0.47.1"];
    for package in others.into_iter().chain(["upbound/provider-aws-sqs:v99.0.0", "upbound/provider-aws-sqs:v2"]) {
        pinning(package).expect("provider.yaml", &published(""));
    }
    // Each cluster of a repository may have its own.
    for tag in ["v1.21.0", "${VERSION}"] {
        newer.write("other.yaml", provider(&format!("upbound/provider-aws-sqs:{tag}")).replace("name: a", "name: b"));
        newer.expect("provider.yaml other.yaml", &published(""));
    }
}

#[test]
fn a_release_that_a_patch_or_a_template_installs_counts_too() {
    let (name, text) = ("registry.example.org/upbound/provider-aws-sqs", queue("").replace(".aws.", ".aws.m."));
    let project = pinning("upbound/provider-aws-sqs:v1.21.0");
    project.expect("provider.yaml", &text.replace("Queue", "Queue # error: unknown-kind"));
    project.write("examples/install.yaml", project.read("provider.yaml"));
    project.expect("examples", &text);
    for other in [
        format!("patches:\n- patch: |\n    - {{op: replace, path: /spec/package, value: '{name}:v2.0.0'}}\n"),
        format!("- {{op: replace, path: /spec/package, value: '{name}:v2.0.0'}}\n"),
        format!("{{{{- if .a }}}}\n{}{{{{- end }}}}\n", provider(&format!("{name}:{{{{ .Values.tag }}}}"))),
    ] {
        project.write("other.yaml", other);
        project.expect("provider.yaml other.yaml", &text);
    }
    project.expect("", &(text + "  deletionPolicy: Orphan # error: unknown-field\n"));
}

#[test]
fn a_derived_rule_demands_nothing_that_a_release_in_use_lacks() {
    let image = |comment: &str| {
        let disk = format!("osDisk: [{{osType: Linux}}] {comment}");
        managed(
            "compute.azure.upbound.io/v1beta1 Image",
            &format!("location: westeurope\nresourceGroupName: a\n{disk}"),
        )
    };
    Project::new().expect("", &image("# warning: required"));
    pinning("upbound/provider-azure-compute:v2.5.0").expect("provider.yaml", &image("# error: required"));
}

#[test]
fn every_form_of_pin_counts() {
    let name = "registry.example.org/upbound/provider-aws-sqs";
    let forms = [
        format!(
            "apiVersion: meta.dev.upbound.io/v1alpha1\nkind: Project\nspec: {{dependsOn: [{{provider: {name}, version: v2.0.0}}]}}"
        ),
        format!(
            "apiVersion: meta.pkg.crossplane.io/v1\nkind: Configuration\nspec: {{dependsOn: [{{provider: {name}, version: v2.0.0}}]}}"
        ),
        format!("provider: {{packages: ['{name}:v2.0.0']}}"),
    ];
    for form in forms {
        Project::new().with("pin.yaml", form).expect("pin.yaml", &queue("fairness: true # error: unknown-field"));
    }
}

#[test]
fn a_deprecation_warns_only_of_a_known_release() {
    let role = |comment| {
        managed(
            "iam.aws.upbound.io/v1beta1 Role",
            &format!("assumeRolePolicy: ${{TRUST}}\nmanagedPolicyArns: ['arn:aws:iam::aws:policy/A'] {comment}"),
        )
    };
    Project::new().expect("", &role(""));
    pinning("upbound/provider-aws-iam:v2.6.0").expect("provider.yaml", &role("# warning: deprecated"));
}

#[test]
fn upjets_parameters_are_required_of_what_is_created() {
    let file =
        managed("repo.github.upbound.io/v1alpha1 RepositoryFile", "").replace("forProvider:", "forProvider: {file: a}");
    let project = pinning("crossplane-contrib/provider-upjet-github:v0.19.1");
    project.expect("provider.yaml", &file.replace("{file: a}", "{file: a} # error: required"));
    project.expect("provider.yaml", &(file.clone() + "  initProvider: {content: a}\n"));
    let observed = file.replace("{name: a}", "{name: a, annotations: {crossplane.io/external-name: a}}");
    project.expect("provider.yaml", &(observed + "  managementPolicies: [Observe]\n"));
}

#[test]
fn a_given_crd_wins() {
    let crd = widget_crd("{type: object, properties: {fairness: {type: boolean}}}");
    let crd = crd
        .replace("example.org", "sqs.aws.upbound.io")
        .replace("Widget", "Queue")
        .replace("name: v1,", "name: v1beta1,");
    let project = pinning("upbound/provider-aws-sqs:v2.0.0").with("crd.yaml", crd);
    let text = "apiVersion: sqs.aws.upbound.io/v1beta1\nkind: Queue\nmetadata: {name: a}\nspec: {fairness: 1} # error: wrong-type";
    let run = project.run("explain Queue.sqs.aws.upbound.io spec.fairness --crds crd.yaml");
    assert!(run.stdout.contains("fairness: boolean"), "{run:?}");
    project.write("input.yaml", text);
    assert!(
        project
            .run("check --format json --crds crd.yaml provider.yaml input.yaml")
            .each("rule")
            .contains(&"wrong-type".to_owned())
    );
}

#[test]
fn explain_says_which_kind_a_reference_names() {
    let project = Project::new();
    assert!(project.run("explain Subnet.ec2.aws.upbound.io vpcIdRef").stdout.contains("Refers to `VPC.ec2`."));
    assert!(project.run("explain Release.helm chart").stdout.contains("repository"));
    // The older provider has a kind of this name too, but no rules.
    assert!(project.run("explain Queue.sqs").stdout.lines().next().unwrap().contains(".upbound.io "));
}

#[test]
fn the_literal_fields_of_a_template_are_looked_up() {
    let lines = "{{- if .Values.delay }}\ndelaySecnds: {{ .Values.delay }} # warning: unknown-field\n{{- end }}\n\
                 name: {{ .Release.Name }}-ü\nfifoQueue: often # warning: wrong-type\ntags:\n  {{- toYaml .Values.tags | nindent 6 }}";
    let text = format!("a: b\n---\n{}", managed("sqs.aws.upbound.io/v1beta1 Queue", lines));
    let run = Project::new().expect("", &text);
    assert_eq!(run.json()["summary"]["unchecked"], 1);
    Project::new().expect("", &text.replace('\n', "\r\n"));
    // Which of two values counts cannot be told.
    Project::new().expect("", &queue("{{- if .a }}\nfifoQueue: true\n{{- else }}\nfifoQueue: often\n{{- end }}"));
}

#[test]
fn a_table_says_which_releases_have_what() {
    let project = Project::new();
    let git = |arguments: &str| git(&project, arguments);
    git("init -q");
    let releases = [
        (
            "v0.9.0",
            "{type: object, properties: {size: {type: string, description: A sentence.}, old: {type: boolean}}}",
        ),
        (
            "v0.10.0",
            "{type: object, required: [size], properties: {size: {type: integer, enum: [1, 2]}, name: {type: string}}}",
        ),
    ];
    for (tag, spec) in releases {
        project.write("crds/example.org_widgets.yaml", widget_crd(spec));
        ["add .", "commit -qm release", &format!("tag {tag}")].into_iter().for_each(git);
    }
    assert_eq!(project.run("rules tables . --commit HEAD --folder crds --out out").status, 0);
    let lines = [
        "Widget.example.org/v1 object",
        " spec object",
        "  name string@v0.10.0..",
        "  old boolean@..v0.9.0",
        "  size integer@v0.10.0.. string@..v0.9.0 enum=[1,2]@v0.10.0.. required@v0.10.0..\n",
    ];
    assert_eq!(project.read("out/example.org.txt"), lines.join("\n"));
}

#[test]
fn a_tutorials_crd_gives_way_to_the_table() {
    let crd = |more: &str| {
        let parameters = "forProvider: {type: object, properties: {region: {type: string}}}";
        widget_crd(&format!("{{type: object, properties: {{{parameters}{more}}}}}"))
            .replace("example.org", "sqs.aws.upbound.io")
            .replace("Widget", "Queue")
            .replace("widgets", "queues")
            .replace("name: v1,", "name: v1beta1,")
    };
    Project::new().with("crd.yaml", crd("")).with("a.yaml", queue("delaySeconds: 1")).expect_all();
    let whole = Project::new().with("crd.yaml", crd(", providerConfigRef: {type: object}"));
    whole.with("a.yaml", queue("delaySeconds: 1 # error: unknown-field")).expect_all();
}

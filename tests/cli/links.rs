//! The checks between resources, and what keeps them silent.

use crate::support::{Project, fixture, git, go_composition, pipeline, repository, xrd};

/// An EC2 resource in `eu-west-1`. `name` may go on with more of its metadata.
fn ec2(kind: &str, name: &str, lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "---\napiVersion: ec2.aws.upbound.io/v1beta1\nkind: {kind}\nmetadata: {{name: {name}}}\nspec:\n  forProvider:\n    region: eu-west-1\n{lines}"
    )
}

fn vpc() -> String {
    ec2("VPC", "orchard, labels: {farm: north}", "cidrBlock: 10.0.0.0/16")
}

/// A VPC whose range no test depends on.
fn network(name: &str) -> String {
    ec2("VPC", name, "cidrBlock: 10.9.0.0/16")
}

fn subnet(name: &str, range: &str) -> String {
    ec2("Subnet", name, &format!("vpcIdRef: {{name: orchard}}\ncidrBlock: {range}"))
}

fn table(lines: &str) -> Project {
    Project::new().with("vpc.yaml", vpc()).with("table.yaml", ec2("RouteTable", "routes", lines))
}

fn object(api_version: &str, kind: &str, name: &str, rest: &str) -> String {
    format!("---\napiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: {name}}}\n{rest}\n")
}

#[test]
fn the_manuals_example_is_what_a_run_prints() {
    let names = ["linked/network.yaml", "linked/subnet.yaml"];
    let project = names.iter().fold(Project::new(), |it, name| it.with(&format!("fixtures/{name}"), fixture(name)));
    let (run, manual) = (project.run("check fixtures/linked"), repository().join("docs/repositories.md"));
    assert!(
        run.stdout.contains("orchrad") && std::fs::read_to_string(manual).unwrap().contains(&run.stdout),
        "{run:?}"
    );
}

#[test]
fn it_takes_evidence_to_blame_a_reference() {
    for lines in [
        "vpcIdRef: {name: orchard}",
        "vpcIdRef: {name: Orchard} # warning: unresolved-reference",
        "vpcIdRef: {name: orchard-2}",
        "vpcIdRef: {name: landing-zone}",
        "vpcIdRef: {name: orchrad, policy: {resolution: Optional}}",
        "vpcIdRef: {name: orchrad}\nvpcId: vpc-1",
        "vpcIdRef: {name: orchrad} # fineprint: ignore[unresolved-reference]",
        "vpcIdSelector: {matchLabels: {farm: north}}",
        "vpcIdSelector: {matchLabels: {farm: nroth}} # warning: unmatched-selector",
        "vpcIdSelector: {matchLabels: {farms: north}} # warning: unmatched-selector",
        "vpcIdSelector: {matchLabels: {farm: south}}",
        "vpcIdSelector: {matchLabels: {farm: nroth}}\nvpcIdRef: {name: orchard}",
    ] {
        table(lines).expect_all();
    }
    let other = ec2("InternetGateway", "gate, labels: {way: out}", "");
    table("vpcIdRef: {name: gate} # warning: unresolved-reference").with("more.yaml", &other).expect_all();
    table("vpcIdSelector: {matchLabels: {way: out}} # warning: unmatched-selector")
        .with("more.yaml", &other)
        .expect_all();
    let longer = network("a-shared-network")
        + &ec2("RouteTable", "b", "vpcIdRef: {name: a-network} # warning: unresolved-reference");
    Project::new().with("a.yaml", longer).expect_all();
}

#[test]
fn a_name_that_is_in_use_elsewhere_is_no_slip() {
    let base = "      apiVersion: pt.fn.crossplane.io/v1beta1\n      kind: Resources\n      resources:\n      - name: a\n        base: \
                {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, metadata: {name: orchards}, spec: {forProvider: {region: us-east-1, cidrBlock: 10.9.0.0/16}}}\n";
    for other in [network("orchards"), pipeline(base)] {
        table("vpcIdRef: {name: orchards}").with("far/away.yaml", other).expect_all();
    }
    // There it is another cluster's.
    let prod = network("orchards") + &ec2("RouteTable", "routes", "vpcIdRef: {name: orchards}");
    table("vpcIdRef: {name: orchards} # warning: unresolved-reference").with("prod/all.yaml", prod).expect_all();
}

#[test]
fn a_namespaced_reference_stays_in_its_namespace() {
    let scoped = |text: String| text.replace("aws.upbound", "aws.m.upbound");
    let target = scoped(network("orchard, namespace: a"));
    for (namespace, reference) in [
        ("a", "{name: orchard}"),
        ("b", "{name: orchard} # warning: unresolved-reference"),
        ("b", "{name: orchard, namespace: a}"),
    ] {
        let own =
            scoped(ec2("RouteTable", &format!("routes, namespace: {namespace}"), &format!("vpcIdRef: {reference}")));
        Project::new().with("vpc.yaml", &target).with("table.yaml", own).expect_all();
    }
    table("vpcIdRef: {name: orchard} # warning: unresolved-reference").with("vpc.yaml", &target).expect_all();
    Project::new()
        .with("all.yaml", target + &scoped(ec2("RouteTable", "routes, namespace: b", "vpcIdRef: {name: orchard}")))
        .with("kustomization.yaml", "namespace: c\nresources: [all.yaml]\n")
        .expect_all();
}

#[test]
fn ranges_and_regions_are_held_against_the_target() {
    let with = |text: String| Project::new().with("vpc.yaml", vpc()).with("subnets.yaml", text);
    with(subnet("a", "10.1.0.0/24 # warning: address-outside-range")).expect_all();
    with(
        subnet("a", "10.0.0.0/24")
            + &subnet("b", "10.0.1.0/24")
            + &subnet("c", "10.0.0.0/25 # warning: overlapping-addresses"),
    )
    .expect_all();
    with(subnet("a", "10.0.0.0/24").replace("eu-west-1", "eu-west-2 # warning: other-region")).expect_all();
    for added in ["cidrBlock: 10.1.0.0/16", "ipv4NetmaskLength: 16\nipv4IpamPoolId: ipam-pool-0a1b2c3d"] {
        let more = ec2("VPCIPv4CidrBlockAssociation", "more", &format!("vpcIdRef: {{name: orchard}}\n{added}"));
        with(subnet("a", "10.1.0.0/24")).with("more/a.yaml", more).expect_all();
    }
}

#[test]
fn overlays_are_clusters_of_their_own() {
    let overlay = "resources: [../base, subnets.yaml]\n";
    let project = Project::new()
        .with("base/vpc.yaml", vpc())
        .with("base/kustomization.yaml", "resources: [vpc.yaml]\n")
        .with("dev/kustomization.yaml", overlay)
        .with(
            "dev/subnets.yaml",
            subnet("a", "10.0.0.0/24") + &subnet("b", "10.1.0.0/24 # warning: address-outside-range"),
        )
        .with("prod/kustomization.yaml", overlay)
        .with("prod/subnets.yaml", subnet("a", "10.0.1.0/24") + &subnet("c", "10.0.0.0/24"));
    project.expect_all();
    let patch = "patches:\n- {target: {kind: VPC}, patch: '[{op: add, path: /spec/forProvider/cidrBlock, value: 10.0.0.0/15}]'}\n";
    project
        .with("dev/kustomization.yaml", format!("{overlay}{patch}"))
        .with("dev/subnets.yaml", subnet("b", "10.1.0.0/24"))
        .expect_all();
}

#[test]
fn what_a_kustomization_changes_is_not_blamed() {
    table("vpcIdSelector: {matchLabels: {farm: nroth}}")
        .with("kustomization.yaml", "resources: [table.yaml, network]\n")
        .with("vpc.yaml", "")
        .with("network/vpc.yaml", vpc())
        .with("network/kustomization.yaml", "resources: [vpc.yaml]\nlabels: [{pairs: {farm: nroth}}]\n")
        .expect_all();
    let renamed = "resources: [vpc.yaml]\npatches:\n- {target: {kind: VPC}, patch: '[{op: replace, path: /metadata/name, value: b}]'}\n";
    Project::new()
        .with("kustomization.yaml", "resources: [vpc.yaml, more]\n")
        .with("vpc.yaml", vpc())
        .with("more/vpc.yaml", vpc())
        .with("more/kustomization.yaml", renamed)
        .expect_all();
}

#[test]
fn only_one_may_have_a_name_an_external_name_or_a_secret() {
    let bucket = |name: &str, external: &str, spec: &str| {
        format!(
            "---\napiVersion: s3.aws.upbound.io/v1beta2\nkind: Bucket\nmetadata:\n  name: {name}\n  annotations:\n    \
             crossplane.io/external-name: {external}\nspec:\n  forProvider: {{region: us-east-1}}\n  {spec}\n"
        )
    };
    let secret = "writeConnectionSecretToRef: {name: a, namespace: a}";
    for second in [
        bucket("b", "one # warning: duplicate-external-name", ""),
        bucket("b", "one", "managementPolicies: [Observe]"),
        bucket("b", "one", "providerConfigRef: {name: other-account}"),
        bucket("b", "two", &format!("{secret} # warning: duplicate-connection-secret")),
    ] {
        Project::new().with("a.yaml", bucket("a", "one", secret) + &second).expect_all();
    }
    let twice = bucket("a # warning: duplicate-resource", "one", "");
    Project::new().with("first.yaml", &twice).with("second.yaml", &twice).expect_all();
    for names in [&["dev/a", "prod/a"][..], &["examples/a", "examples/b"], &["bucket", "bucket-old"], &["a", "b", "c"]]
    {
        names
            .iter()
            .fold(Project::new(), |it, name| it.with(&format!("{name}.yaml"), bucket("a", "one", "")))
            .expect_all();
    }
}

#[test]
fn a_composition_is_a_closed_world() {
    let base = |name: &str, kind: &str, labels: &str, fields: &str| {
        format!(
            "      - name: {name}\n        base:\n          apiVersion: ec2.aws.upbound.io/v1beta1\n          kind: {kind}\n          \
             metadata: {{labels: {{{labels}}}}}\n          spec:\n            forProvider:\n              region: us-east-1\n              {fields}\n"
        )
    };
    let head = "      apiVersion: pt.fn.crossplane.io/v1beta1\n      kind: Resources\n      resources:\n";
    let selector = |farm: &str| {
        base("b", "RouteTable", "", &format!("vpcIdSelector: {{matchControllerRef: true, matchLabels: {farm}"))
    };
    let (network, later) =
        (base("a", "VPC", "farm: north", "cidrBlock: 10.0.0.0/16"), "  - {step: b, functionRef: {name: python}}\n");
    let patched = "        patches: [{fromFieldPath: spec.farm, toFieldPath: metadata.labels.farm}]\n";
    let subnet = |name, range| {
        base(
            name,
            "Subnet",
            "",
            &format!("vpcIdSelector: {{matchControllerRef: true}}\n              cidrBlock: {range}"),
        )
    };
    for resources in [
        network.clone() + &selector("{farm: north}}"),
        network.clone() + &selector("{farm: south}} # error: unmatched-selector"),
        selector("{}} # warning: unmatched-selector"),
        network.clone() + patched + &selector("{farm: south}}"),
        network.clone() + &selector("{farm: south}}") + later,
        network + &subnet("b", "10.0.0.0/24") + &subnet("c", "10.0.0.0/25 # error: overlapping-addresses"),
    ] {
        Project::new().with("a.yaml", pipeline(&format!("{head}{resources}"))).expect_all();
    }
}

#[test]
fn a_templates_selector_may_be_met_in_any_branch() {
    let made = |kind, metadata: &str, lines| {
        ec2(
            kind,
            &format!("a, annotations: {{gotemplating.fn.crossplane.io/composition-resource-name: {kind}}}{metadata}"),
            lines,
        )
    };
    let selector = "vpcIdSelector: {matchControllerRef: true, matchLabels: {farm: south}}";
    let (faulty, range) = (format!("{selector} # error: unmatched-selector"), "cidrBlock: 10.0.0.0/16");
    for (others, lines) in [
        (made("VPC", ", labels: {farm: north}", range), &*faulty),
        (
            format!("{{{{- if .context.a }}}}\n{}{{{{- end }}}}\n", made("VPC", ", labels: {farm: south}", range)),
            selector,
        ),
        (made("VPC", ", labels: {farm: {{ \"north\" }} }", range), selector),
        ("---\n{{ toYaml .context.more }}\n".to_owned(), selector),
        (String::new(), &format!("{selector}\n{{{{- toYaml .context.more | nindent 4 }}}}")),
    ] {
        Project::new().with("a.yaml", go_composition(&(others + &made("RouteTable", "", lines)))).expect_all();
    }
}

#[test]
fn crossplanes_wiring_is_followed_across_the_repository() {
    let function = |name| object("pkg.crossplane.io/v1", "Function", name, "spec: {package: registry.example/a/b:v1}");
    let claim = |spec: &str| object("example.org/v1", "Jobs", "a", &format!("spec: {spec}"));
    let sound = go_composition("a: b").split("    input:").next().unwrap().to_owned();
    let project = || Project::new().with("apis/xrd.yaml", xrd("v1", "Jobs", "")).with("b/c.yaml", &sound);
    for (old, new) in [
        ("kind: Jobs}", "kind: Job} # warning: unresolved-reference"),
        ("example.org/v1, kind: Jobs}", "example.org/v2, kind: Jobs} # warning: missing-in-target"),
        ("{name: function}", "{name: functoin} # warning: unresolved-reference"),
    ] {
        project().with("b/c.yaml", sound.replace(old, new)).with("functions.yaml", function("function")).expect_all();
    }
    project().with("claim.yaml", claim("{compositionRef: {name: Jobs}} # warning: unresolved-reference")).expect_all();
    let other = sound.replace("{name: jobs}", "{name: mail}").replace("kind: Jobs", "kind: Mail");
    project()
        .with("d.yaml", other)
        .with("claim.yaml", claim("{compositionRef: {name: mail}} # warning: missing-in-target"))
        .expect_all();
}

#[test]
fn workloads_are_held_against_each_other() {
    let deployment = |source: &str| {
        let container = format!(
            "      - name: a\n        image: a\n        ports: [{{name: http, containerPort: 80}}]\n        env:\n        \
             - name: A\n          valueFrom: {source}"
        );
        object(
            "apps/v1",
            "Deployment",
            "shop",
            &format!(
                "spec:\n  selector: {{matchLabels: {{app: shop}}}}\n  template:\n    metadata: {{labels: {{app: shop}}}}\n    spec:\n      containers:\n{container}"
            ),
        )
    };
    let service = |spec: &str| object("v1", "Service", "front", &format!("spec: {spec}"));
    let ingress =
        |backend: &str| object("networking.k8s.io/v1", "Ingress", "a", &format!("spec:\n  defaultBackend: {backend}"));
    let scaler = |kind: &str| {
        object(
            "autoscaling/v2",
            "HorizontalPodAutoscaler",
            "a",
            &format!("spec:\n  maxReplicas: 2\n  scaleTargetRef: {{apiVersion: apps/v1, name: shop, kind: {kind}"),
        )
    };
    let project = || {
        Project::new()
            .with("settings.yaml", object("v1", "ConfigMap", "settings", "data: {mode: a}"))
            .with("pods.yaml", deployment("{configMapKeyRef: {name: settings, key: mode}}"))
            .with("service.yaml", service("{selector: {app: shop}, ports: [{port: 80, targetPort: http}]}"))
    };
    for (file, text) in [
        ("pods.yaml", deployment("{configMapKeyRef: {name: settings, key: level}} # warning: missing-in-target")),
        ("pods.yaml", deployment("{configMapKeyRef: {name: settings, key: level, optional: true}}")),
        ("pods.yaml", deployment("{secretKeyRef: {name: settings, key: mode}} # warning: unresolved-reference")),
        ("pods.yaml", deployment("{secretKeyRef: {name: settings, key: token}}")),
        ("service.yaml", service("{selector: {app: shops}, ports: [{port: 80}]} # warning: unmatched-selector")),
        (
            "service.yaml",
            service("{selector: {app: shop}, ports: [{port: 80, targetPort: web}]} # warning: missing-in-target"),
        ),
        ("more.yaml", ingress("{service: {name: front, port: {number: 80}}}")),
        ("more.yaml", ingress("{service: {name: front, port: {number: 81}}} # warning: missing-in-target")),
        ("more.yaml", scaler("Deployment}")),
        ("more.yaml", scaler("StatefulSet} # warning: unresolved-reference")),
    ] {
        project().with(file, text).expect_all();
    }
    let made = "resources: [pods.yaml]\nconfigMapGenerator: [{name: made, literals: [mode=a], files: [conf/b.txt]}]\n";
    for source in [
        "made, key: b.txt}}",
        "made, key: level}} # warning: missing-in-target",
        "mades, key: mode}} # warning: unresolved-reference",
    ] {
        project()
            .with("pods.yaml", deployment(&format!("{{configMapKeyRef: {{name: {source}")))
            .with("kustomization.yaml", made)
            .expect_all();
    }
    let generated = "resources: [pods.yaml, settings.yaml]\nconfigMapGenerator: [{name: settings, behavior: merge}]\n";
    project()
        .with("pods.yaml", deployment("{configMapKeyRef: {name: settings, key: level}}"))
        .with("kustomization.yaml", generated)
        .expect_all();
}

#[test]
fn a_charts_templates_are_linked_with_each_other() {
    let name = "\"{{ .Release.Name }}-orchard\"";
    for reference in ["orchard\"}", "orchrad\"} # warning: unresolved-reference"] {
        let run = Project::new()
            .with("Chart.yaml", "name: a\n")
            .with("templates/vpc.yaml", network(name))
            .with(
                "templates/table.yaml",
                ec2("RouteTable", "a", &format!("vpcIdRef: {{name: \"{{{{ .Release.Name }}}}-{reference}")),
            )
            .expect_all();
        assert_eq!(run.stdout.contains("`…-orchrad`"), reference.contains('#'), "{run:?}");
    }
}

#[test]
fn a_file_gets_the_same_verdict_alone() {
    let project = Project::new()
        .with("network/vpc.yaml", vpc())
        .with("network/a.yaml", subnet("a", "10.0.0.0/24 # warning: overlapping-addresses"))
        .with("network/b.yaml", subnet("b", "10.0.0.0/25 # warning: overlapping-addresses"))
        .with("network/c.yaml", subnet("c", "10.1.0.0/24"))
        .with(
            "apps/more.yaml",
            ec2("VPCIPv4CidrBlockAssociation", "more", "vpcIdRef: {name: orchard}\ncidrBlock: 10.1.0.0/16"),
        )
        .with("apps/table.yaml", ec2("RouteTable", "a", "vpcIdRef: {name: orchrad} # warning: unresolved-reference"));
    let whole = project.expect_all().faults();
    for in_git in [false, true] {
        if in_git {
            git(&project, "init -q");
        }
        let files = ["apps/more", "apps/table", "network/a", "network/b", "network/c", "network/vpc"];
        let each = files.iter().flat_map(|file| project.run(&format!("check --format json {file}.yaml")).faults());
        assert_eq!(each.collect::<Vec<_>>(), whole);
    }
    assert!(project.run("check --format json --no-builtin-rules").faults().is_empty());
    assert_eq!((project.run("check --write-baseline").status, project.run("check --strict").status), (0, 0));
}

#[test]
fn a_fix_leaves_the_findings_between_resources_in_their_places() {
    let project = table("tags: {a: 1}\nvpcIdRef: {name: orchrad}");
    let run = project.run("check --fix --format json");
    assert_eq!(
        (run.each("rule"), &run.json()["summary"]["fixed"]),
        (vec!["unresolved-reference".to_owned()], &1.into())
    );
    assert!(project.read("table.yaml").contains("orchrad"));
}

#[test]
fn a_pack_of_ones_own_can_follow_a_reference() {
    let pack = |rule: &str| {
        let spec = format!(
            "spec:\n  targets: [{{group: ec2.aws.upbound.io, kind: RouteTable}}]\n  source: us\n  rules:\n  - {rule}"
        );
        object("fineprint.dev/v1alpha1", "RulePack", "own", &spec)
    };
    let rule = "{path: tags.team, linked: {by: vpcId, sameAs: tags.team}, tests: [{linked: {tags: {team: a}}, fail: {tags: {team: b}}}]}";
    let project = table("vpcIdRef: {name: orchard}\ntags: {team: b}")
        .with("vpc.yaml", ec2("VPC", "orchard", "cidrBlock: 10.0.0.0/16\ntags: {team: a}"))
        .with("../own.yaml", pack(rule));
    assert_eq!(project.run("check --format json --rules ../own.yaml").each("rule"), ["linked-mismatch"]);
    assert_eq!(project.run("rules test ../own.yaml").status, 0);
    project.write("../own.yaml", pack(&rule.replace("team: b", "team: a")));
    assert_eq!(project.run("rules test ../own.yaml").status, 1);
    project.write("../own.yaml", pack("{path: region, linked: {by: vpcId}}"));
    project.run("check --rules ../own.yaml").assert_refused("give one of `within`");
}

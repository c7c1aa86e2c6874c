//! Kubernetes' own kinds. The rules have their tests in their packs, and a real server judges them in a tier of CI.

use crate::support::{Project, git};

/// A Deployment with these lines in its one container.
fn deployment(lines: &str) -> String {
    let lines: String = lines.lines().map(|line| format!("        {line}\n")).collect();
    format!(
        "apiVersion: apps/v1
kind: Deployment
metadata: {{name: shop}}
spec:
  selector: {{matchLabels: {{app: shop}}}}
  template:
    metadata: {{labels: {{app: shop}}}}
    spec:
      containers:
      - name: shop
        image: shop
{lines}"
    )
}

#[test]
fn a_pods_rules_hold_wherever_its_template_stands() {
    let faulty = "resources: {requests: {memory: 2Gi}, limits: {memory: 1024Mi}} # error: out-of-order";
    let project = Project::new();
    project.expect("", &deployment("resources: {requests: {memory: 1Gi}, limits: {memory: 1024Mi}}"));
    project.expect("", &deployment(faulty));
    let pod = format!(
        "restartPolicy: Never\n          containers:\n          - name: a\n            image: a\n            {faulty}"
    );
    project.expect(
        "",
        &format!(
            "apiVersion: batch/v1\nkind: CronJob\nmetadata: {{name: a}}\nspec:\n  schedule: '@daily'\n  jobTemplate:\n    \
             spec:\n      template:\n        spec:\n          {pod}\n"
        ),
    );
    let manifest: String = deployment(faulty).lines().map(|line| format!("      {line}\n")).collect();
    let head = "apiVersion: kubernetes.crossplane.io/v1alpha2\nkind: Object\nmetadata: {name: a}\n";
    project.expect("", &format!("{head}spec:\n  forProvider:\n    manifest:\n{manifest}"));
}

#[test]
fn a_removed_version_names_its_successor() {
    let run =
        Project::new().expect("", "apiVersion: policy/v1beta1 # error: unknown-version\nkind: PodDisruptionBudget\n");
    assert!(run.stdout.contains("`policy/v1`"), "{run:?}");
}

#[test]
fn the_release_may_be_chosen() {
    let project = Project::new();
    project.expect(
        "",
        &deployment("lifecycle: {stopSignal: SIGINT}\n")
            .replace("      containers", "      os: {name: linux}\n      containers"),
    );
    let newer = deployment("lifecycle: {stopSignal: SIGINT} # error: unknown-field")
        .replace("      containers", "      os: {name: linux}\n      containers");
    project.expect("--kubernetes-version 1.30", &newer);
    project.with(".fineprint.yaml", "kubernetesVersion: '1.30'").expect("", &newer);
    Project::new().expect("", &deployment("quantumLock: true # warning: unknown-field"));
    Project::new().run("check --kubernetes-version soon").assert_refused("soon");
}

#[test]
fn what_depends_on_the_cluster_only_warns() {
    let service =
        "apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec:\n  type: NodePort\n  ports: [{port: 80, nodePort: ";
    Project::new().expect("", &format!("{service}8080}}] # warning: range"));
    Project::new().expect("", &format!("{service}80800}}] # error: range"));
}

#[test]
fn an_update_is_compared_by_meaning() {
    let claim = |size: &str, rest: &str| {
        format!(
            "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {{name: a}}\nspec:\n  accessModes: [ReadWriteOnce]\n  \
             resources: {{requests: {{storage: {size}}}}}\n  {rest}\n"
        )
    };
    let project = Project::new().with("input.yaml", claim("10Gi", ""));
    for arguments in ["init -q -b main", "add .", "commit -qm first"] {
        git(&project, arguments);
    }
    project.expect("--against main", &claim("10240Mi", "volumeMode: Filesystem"));
    project.expect("--against main", &claim("10Gi", "volumeMode: Block # error: immutable"));
}

#[test]
fn schemas_can_be_required_of_a_whole_repository() {
    let project = Project::new()
        .with("shop.yaml", deployment(""))
        .with(
            "kustomization.yaml",
            "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [shop.yaml]\n",
        )
        .with("kind.yaml", "apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\n");
    assert_eq!(project.run("check --require-schemas").status, 0);
    project.write("other.yaml", "apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: a}\n");
    assert_eq!(project.run("check --require-schemas --format json").each("rule"), ["no-schema"]);
}

#[test]
fn a_misplaced_field_is_one_fault_with_one_explanation() {
    let text = deployment("envFrom: [{secretKeyRef: {name: a}}] # error: unknown-field");
    for flags in ["", "--kubernetes-version 1.34"] {
        assert!(Project::new().expect(flags, &text).each("help")[0].contains("takes a `secretRef`"));
    }
}

#[test]
fn quantities_are_compared_in_thousandths() {
    Project::new().expect("", &deployment("resources: {requests: {cpu: 1}, limits: {cpu: '0.9999'}}"));
    Project::new()
        .expect("", &deployment("resources: {requests: {cpu: 1}, limits: {cpu: 999m}} # error: out-of-order"));
}

#[test]
fn a_slip_in_the_head_does_not_pass_for_a_tools_file() {
    Project::new().expect("", "apiversion: v1 # error: required\nkind: ConfigMap\nmetadata: {name: a}");
    let text = "apiVersion: example.org/v1\nkind: Widget # error: no-schema\nmetdata: {name: a}";
    Project::new().expect("--require-schemas", text);
}

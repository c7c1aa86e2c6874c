//! `--cluster` against a real API server.

use fineprint_testkit::ApiServer;

use crate::support::{Project, widget, widget_crd};

const BUILT_IN_KINDS: &str = "\
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, creationTimestamp: null}
spec:
  replicas: two # error: wrong-type
  selector: {matchLabels: {app: web}}
  strategy: {rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  template:
    metadata: {labels: {app: web}, annotations: null}
    spec:
      restartPolicy: Sometimes # error: allowed-values
      containers:
      - name: web
        imag: web # error: unknown-field
        imagePullPolicy: ''
        env: [{name: A, value: '1'}, {name: A}]
        resources: {limits: {cpu: 1.5, memory: 1Gi}, requests: {cpu: 1, memory: 1GB}} # error: pattern
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: 'system:Web'}
---
apiVersion: v1
kind: Secret
metadata: {name: web}
data: {empty: '', good: aGk=, bad: 'no base64'} # error: format
---
apiVersion: batch/v1
kind: Job
metadata: {name: once}
spec: {} # error: required
---
apiVersion: batch/v1beta1 # error: unknown-version
kind: CronJob
---
apiVersion: extensions/v1beta1 # error: unknown-version
kind: Ingress
";

#[test]
#[ignore = "needs kube-apiserver"]
fn a_mixed_file_is_checked_whole_live_and_offline() {
    let server = ApiServer::start();
    let crd = widget_crd("{type: object, properties: {size: {type: integer, maximum: 1}}}");
    server.install_crds(&crd);
    let project = Project::new().with_variable("KUBECONFIG", &server.kubeconfig());
    let mixed = format!("{}{BUILT_IN_KINDS}---\n{crd}", widget("size: 5 # error: range"));
    let (with_crd, without_crd) = (mixed.as_str(), mixed.strip_suffix(&crd).unwrap());
    for text in [with_crd, without_crd] {
        assert_eq!(project.expect("--cluster", text).json()["summary"]["unchecked"], 0);
    }
    assert_eq!(project.run("fetch --cluster").status, 0);
    drop(server);
    assert_eq!(project.expect("", without_crd).json()["summary"]["unchecked"], 0);
    project.run("check --cluster").assert_refused("kube context");
}

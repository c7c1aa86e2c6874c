# Generated from the chart by deploy/generate.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: fineprint
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
  namespace: "fineprint"
automountServiceAccountToken: true
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: fineprint
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
rules:
  - apiGroups: [fineprint.dev]
    resources: [rulepacks]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.crossplane.io]
    resources: [compositeresourcedefinitions, compositions]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list, watch]
  - apiGroups: [fineprint.dev]
    resources: [rulepacks/status]
    verbs: [patch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "fineprint"
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "fineprint"
subjects:
  - kind: ServiceAccount
    name: fineprint
    namespace: "fineprint"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "fineprint:crossplane-view"
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "crossplane-view"
subjects:
  - kind: ServiceAccount
    name: fineprint
    namespace: "fineprint"

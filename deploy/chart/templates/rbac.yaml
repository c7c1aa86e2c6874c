apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "fineprint.metadata" . | nindent 2 }}
automountServiceAccountToken: {{ .Values.rulePacks }}
{{- if .Values.rulePacks }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  {{- include "fineprint.clusterMetadata" . | nindent 2 }}
rules:
  {{- include "fineprint.reading" . | nindent 2 }}
  - apiGroups: [fineprint.dev]
    resources: [rulepacks/status]
    verbs: [patch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
{{- include "fineprint.bindings" (dict "root" . "account" (include "fineprint.name" .)) }}
{{- end }}

{{/* What a verdict rests on. */}}
{{- define "fineprint.reading" -}}
- apiGroups: [fineprint.dev]
  resources: [rulepacks]
  verbs: [get, list, watch]
- apiGroups: [apiextensions.crossplane.io]
  resources: [compositeresourcedefinitions, compositions]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch]
{{- end -}}

{{/* Binds an account to the ClusterRole of its own name, and to the viewRoles. It takes root and account. */}}
{{- define "fineprint.bindings" -}}
{{- range $role := prepend (.root.Values.viewRoles | default list) .account }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ ternary $role (printf "%s:%s" $.account $role) (eq $role $.account) | quote }}
  labels:
    {{- include "fineprint.labels" $.root | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ quote $role }}
subjects:
  - kind: ServiceAccount
    name: {{ $.account }}
    namespace: {{ $.root.Release.Namespace | quote }}
{{- end }}
{{- end -}}

{{- if (.Values.audit).enabled }}
{{- /* A CronJob's name takes 52 characters. */}}
{{- $name := printf "%s-audit" (include "fineprint.name" . | trunc 46 | trimSuffix "-") }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "fineprint.labels" . | nindent 4 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $name }}
  labels:
    {{- include "fineprint.labels" . | nindent 4 }}
rules:
  {{- include "fineprint.reading" . | nindent 2 }}
  - apiGroups: [wgpolicyk8s.io]
    resources: [policyreports, clusterpolicyreports]
    verbs: [list, create, patch, delete]
{{- include "fineprint.bindings" (dict "root" . "account" $name) }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "fineprint.labels" . | nindent 4 }}
spec:
  schedule: {{ quote .Values.audit.schedule }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # What one run may not read, the next may not either.
      backoffLimit: 0
      activeDeadlineSeconds: 3600
      template:
        metadata:
          # Not the webhook's, or its Service would send reviews here.
          labels:
            app.kubernetes.io/name: fineprint-audit
            app.kubernetes.io/instance: {{ .Release.Name | quote }}
        spec:
          serviceAccountName: {{ $name }}
          restartPolicy: Never
          {{- include "fineprint.pod" . | nindent 10 }}
          containers:
            - name: audit
              {{- include "fineprint.container" . | nindent 14 }}
              args:
                {{- include "fineprint.auditArguments" . | nindent 16 }}
              resources:
                {{- toYaml .Values.audit.resources | nindent 16 }}
{{- end }}

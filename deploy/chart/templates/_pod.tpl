{{/* What the webhook's pods and the audit's have in common. */}}
{{- define "fineprint.pod" -}}
securityContext:
  {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $key, $value := pick .Values "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- if $value }}
{{- dict $key $value | toYaml | nindent 0 }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "fineprint.container" -}}
{{- $image := .Values.image -}}
image: {{ print $image.repository (ternary "@" ":" (ne $image.digest "")) (coalesce $image.digest $image.tag .Chart.AppVersion) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end -}}

{{- define "fineprint.groupSuffixes" -}}
{{- concat .Values.registration.groupSuffixes .Values.registration.extraGroupSuffixes | uniq | toJson -}}
{{- end -}}

{{- define "fineprint.registrationMetadata" -}}
{{ include "fineprint.clusterMetadata" . }}
{{- if eq .Values.tls.source "cert-manager" }}
annotations:
  cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ include "fineprint.name" . }}
{{- end }}
{{- end -}}

{{/* What every webhook has. It takes root, path and caBundle. */}}
{{- define "fineprint.call" -}}
admissionReviewVersions: [v1]
{{- /* A denial may write an Event. */}}
sideEffects: {{ ternary "NoneOnDryRun" "None" (eq .path "/validate") }}
failurePolicy: {{ .root.Values.registration.failurePolicy }}
timeoutSeconds: {{ .root.Values.registration.timeoutSeconds }}
clientConfig:
  service:
    name: {{ include "fineprint.name" .root }}
    namespace: {{ .root.Release.Namespace | quote }}
    port: {{ .root.Values.port }}
    path: {{ .path }}
  {{- with .caBundle }}
  caBundle: {{ . }}
  {{- end }}
{{- end -}}

{{/*
Which writes of managed resources are sent. A group cannot be matched by a wildcard, so a condition does it.
The server admits upkeep and providers' writes anyway. Leaving them out here lets them through while it is down.
*/}}
{{- define "fineprint.resources" -}}
rules:
  - apiGroups: ["*"]
    apiVersions: ["*"]
    resources: ["*"]
    scope: "*"
    operations: [CREATE, UPDATE]
namespaceSelector:
  matchExpressions:
    - key: kubernetes.io/metadata.name
      operator: NotIn
      values: {{ prepend .Values.registration.excludedNamespaces .Release.Namespace | uniq | toJson }}
matchConditions:
  - name: group-has-suffix
    expression: >-
      {{ include "fineprint.groupSuffixes" . }}.exists(suffix, ('.' + request.resource.group).endsWith(suffix))
  - name: user-not-exempt
    expression: >-
      !{{ toJson .Values.exemptUsers }}.exists(pattern, request.userInfo.username.matches('^(?:' + pattern + ')$'))
  {{- include "fineprint.notUpkeep" . | nindent 2 }}
{{- end -}}

{{- define "fineprint.notUpkeep" -}}
- name: not-being-deleted
  expression: oldObject == null || !has(oldObject.metadata.deletionTimestamp)
- name: spec-or-metadata-changes
  expression: >-
    oldObject == null || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec ||
    object.metadata.?labels != oldObject.metadata.?labels ||
    object.metadata.?annotations != oldObject.metadata.?annotations
{{- end -}}

{{- if (.Values.networkPolicy).enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "fineprint.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [fineprint, fineprint-audit]}
      - {key: app.kubernetes.io/instance, operator: In, values: [{{ .Release.Name | quote }}]}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: {{ .Values.port }}
      {{- with .Values.networkPolicy.from }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
  egress:
    - ports:
        {{- range .Values.networkPolicy.apiServerPorts }}
        - port: {{ . }}
        {{- end }}
{{- end }}

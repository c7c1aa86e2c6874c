{{- if (.Values.serviceMonitor).enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "fineprint.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "fineprint.labels" . | fromYaml) .Values.serviceMonitor.labels | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "fineprint.labels" . | nindent 6 }}
  endpoints:
    - port: https
      scheme: https
      path: /metrics
      interval: {{ quote .Values.serviceMonitor.interval }}
      tlsConfig:
        serverName: {{ include "fineprint.host" . }}
        ca:
          secret:
            name: {{ include "fineprint.secretName" . }}
            key: ca.crt
{{- end }}

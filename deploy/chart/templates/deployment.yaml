apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "fineprint.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    {{- if .Values.hostNetwork }}
    # A further pod may find no node whose port is free.
    rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
    {{- else }}
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
    {{- end }}
  selector:
    matchLabels:
      {{- include "fineprint.labels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "fineprint.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "fineprint.name" . }}
      # The delay, and then as long as the API server can wait for a reply.
      terminationGracePeriodSeconds: {{ add .Values.shutdownDelaySeconds 35 }}
      {{- include "fineprint.pod" . | nindent 6 }}
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      containers:
        - name: webhook
          {{- include "fineprint.container" . | nindent 10 }}
          args:
            {{- include "fineprint.arguments" . | nindent 12 }}
          ports:
            - name: https
              containerPort: {{ .Values.port }}
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            # With a subPath a renewed certificate would never arrive.
            - {name: tls, mountPath: /tls, readOnly: true}
      volumes:
        - name: tls
          secret:
            secretName: {{ include "fineprint.secretName" . }}
      {{- with .Values.topologySpread }}
      topologySpreadConstraints:
        {{- range $key, $whenUnsatisfiable := . }}
        - topologyKey: {{ $key | quote }}
          whenUnsatisfiable: {{ $whenUnsatisfiable }}
          maxSkew: 1
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "fineprint.labels" $ | nindent 14 }}
        {{- end }}
      {{- end }}

{{- define "fineprint.arguments" -}}
{{- $flags := list (printf "--listen=%s:%d" .Values.listenAddress (int .Values.port)) }}
{{- $flags = concat $flags (list "--tls-cert=/tls/tls.crt" "--tls-key=/tls/tls.key" (print "--mode=" .Values.mode)) }}
{{- $flags = append $flags (printf "--shutdown-delay=%d" (int .Values.shutdownDelaySeconds)) }}
{{- if .Values.rulePacks }}{{ $flags = append $flags "--cluster" }}{{ end }}
{{- if not .Values.builtinRules }}{{ $flags = append $flags "--no-builtin-rules" }}{{ end }}
{{- range $pack, $mode := .Values.packModes }}{{ $flags = append $flags (printf "--pack-mode=%s=%s" $pack $mode) }}{{ end }}
{{- range $namespace, $mode := .Values.namespaceModes }}{{ $flags = append $flags (printf "--namespace-mode=%s=%s" $namespace $mode) }}{{ end }}
{{- range .Values.exemptUsers }}{{ $flags = append $flags (print "--exempt-user=" .) }}{{ end }}
{{- range .Values.allowIgnore }}{{ $flags = append $flags (print "--allow-ignore=" .) }}{{ end }}
{{- range $kind, $isOn := .Values.mutate }}{{ if $isOn }}{{ $flags = append $flags (print "--mutate=" $kind) }}{{ end }}{{ end }}
{{- range include "fineprint.groupSuffixes" . | fromJsonArray }}{{ $flags = append $flags (print "--registered-group=" .) }}{{ end -}}
- serve
{{- include "fineprint.flags" (concat $flags (.Values.extraArgs | default list)) }}
{{- end -}}

{{- define "fineprint.auditArguments" -}}
{{- $flags := list "--publish" "--format=short" }}
{{- if not .Values.builtinRules }}{{ $flags = append $flags "--no-builtin-rules" }}{{ end }}
{{- range .Values.allowIgnore }}{{ $flags = append $flags (print "--allow-ignore=" .) }}{{ end -}}
- audit
{{- include "fineprint.flags" (concat $flags .Values.audit.extraArgs) }}
{{- end -}}

{{/* The kubelet expands $(NAME) in arguments, and reads $$ as $. */}}
{{- define "fineprint.flags" -}}
{{- range . }}
- {{ replace "$" "$$" . | toJson }}
{{- end }}
{{- end -}}

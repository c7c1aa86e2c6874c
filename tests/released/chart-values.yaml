image:
  repository: registry.example.org/fineprint
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []
mode: enforce
packModes: {}
namespaceModes: {}
exemptUsers:
  - system:serviceaccount:crossplane-system:(.+-)?provider-.+
allowIgnore: []
builtinRules: true
rulePacks: true
mutate:
  defaults: false
  fixes: false
registration:
  groupSuffixes: [.upbound.io, .crossplane.io]
  extraGroupSuffixes: []
  failurePolicy: Ignore
  timeoutSeconds: 5
  excludedNamespaces: [kube-system]
tls:
  source: helm
  secretName: ""
  caBundle: ""
  issuerRef: {}
listenAddress: 0.0.0.0
port: 9443
shutdownDelaySeconds: 5
replicas: 2
autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 80
disruptionBudget:
  enabled: true
  maxUnavailable: 1
topologySpread:
  topology.kubernetes.io/zone: ScheduleAnyway
  kubernetes.io/hostname: ScheduleAnyway
resources:
  requests: {cpu: 100m, memory: 64Mi}
  limits: {memory: 512Mi}
podSecurityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
podAnnotations: {}
podLabels: {}

image:
  # Build it from deploy/Dockerfile, and push it to a registry of yours.
  repository: registry.example.org/fineprint
  # By default the chart's appVersion.
  tag: ""
  # sha256:..., which replaces the tag.
  digest: ""
  pullPolicy: IfNotPresent
  # The names of Secrets.
  pullSecrets: []

# enforce denies a faulty write. warn admits it with a warning.
mode: enforce
# Exceptions to it, such as {gcp-instance: warn} and {team-*: warn}. A * stands for any text.
packModes: {}
namespaceModes: {}
# Writes are admitted unchecked if the user's whole name matches one of these. They must cover the providers' service
# accounts, and must not cover Crossplane's own, which writes what Compositions render.
exemptUsers:
  - system:serviceaccount:crossplane-system:(.+-)?provider-.+
# The rules that the fineprint.dev/ignore annotation may silence.
allowIgnore: []
builtinRules: true
# Install the RulePack CRD, and watch its objects, XRDs and Compositions. Without this the pods have no access to the API.
rulePacks: true
# ClusterRoles that can read composites, claims and managed resources. Events and the audit need them.
viewRoles: [crossplane-view]
# More flags for `fineprint serve`.
extraArgs: []

# Run `fineprint audit` on a schedule, and keep its PolicyReports. Their CRDs must be installed.
audit:
  enabled: false
  schedule: "17 * * * *"
  extraArgs: []
  resources:
    requests: {cpu: 100m, memory: 128Mi}
    limits: {memory: 512Mi}

mutate:
  # On create, add the packs' defaults and write out the providers'.
  defaults: false
  # Apply safe fixes, such as an enum's letter case.
  fixes: false

registration:
  # The API server sends the writes of each group that ends with one of these.
  groupSuffixes: [.upbound.io, .crossplane.io]
  # More of them, such as .example.org for your claims and composites.
  extraGroupSuffixes: []
  # While no replica answers, Ignore admits writes unchecked and Fail refuses them.
  failurePolicy: Ignore
  timeoutSeconds: 5
  # The release's own namespace is always left out as well.
  excludedNamespaces: [kube-system]

tls:
  # helm: the chart makes a CA and a certificate, and keeps them across upgrades.
  # cert-manager: cert-manager issues and renews them.
  # secret: you supply secretName and caBundle.
  source: helm
  # A kubernetes.io/tls Secret. By default the webhook's name with -tls after it.
  secretName: ""
  # For secret: the PEM certificates of the CAs that the API server should trust.
  caBundle: ""
  # For cert-manager: an issuer of yours, as {name, kind}. By default the chart declares a CA of its own.
  issuerRef: {}

# On a cluster whose pods have IPv6 addresses, "[::]".
listenAddress: 0.0.0.0
# Of the pods and of the Service.
port: 9443
# For where the API server cannot reach pods, as on EKS with another CNI. Each replica then takes the port of a node.
hostNetwork: false
# How long a stopping pod keeps answering, while the API servers learn that it is going.
shutdownDelaySeconds: 5

# Needs the Prometheus operator's CRDs.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
networkPolicy:
  enabled: false
  # Who may connect: the API servers, and Prometheus. By default anybody, on the webhook's port alone.
  from: []
  # The ports that the API server may be reached on. The pods connect to nothing else.
  apiServerPorts: [443, 6443]

replicas: 2
autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 80
disruptionBudget:
  enabled: true
  maxUnavailable: 1
# Replicas are spread over each of these. DoNotSchedule in place of ScheduleAnyway makes it a demand.
topologySpread:
  topology.kubernetes.io/zone: ScheduleAnyway
  kubernetes.io/hostname: ScheduleAnyway

# There is no CPU limit, since throttling would delay every write that waits for a verdict.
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

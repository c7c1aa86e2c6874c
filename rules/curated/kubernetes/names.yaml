# Names and label selectors. A kind that is not here takes any name that fits into a URL, as a Role does.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-dns-names}
spec:
  targets: [{type: core.v1.Pod}, {type: core.v1.PodTemplate}, {type: core.v1.ReplicationController},
    {type: core.v1.ConfigMap}, {type: core.v1.Secret}, {type: core.v1.ServiceAccount}, {type: core.v1.Endpoints},
    {type: core.v1.LimitRange}, {type: core.v1.ResourceQuota}, {type: core.v1.PersistentVolume},
    {type: core.v1.PersistentVolumeClaim}, {type: core.v1.Node}, {type: apps.v1.Deployment}, {type: apps.v1.DaemonSet},
    {type: apps.v1.ReplicaSet}, {type: apps.v1.ControllerRevision}, {type: batch.v1.Job}, {type: batch.v1.CronJob},
    {type: autoscaling.v1.HorizontalPodAutoscaler}, {type: autoscaling.v2.HorizontalPodAutoscaler},
    {type: networking.v1.Ingress}, {type: networking.v1.IngressClass}, {type: networking.v1.NetworkPolicy},
    {type: discovery.v1.EndpointSlice}, {type: storage.v1.StorageClass}, {type: storage.v1.VolumeAttributesClass},
    {type: scheduling.v1.PriorityClass}, {type: node.v1.RuntimeClass}, {type: coordination.v1.Lease},
    {type: admissionregistration.v1.ValidatingWebhookConfiguration},
    {type: admissionregistration.v1.MutatingWebhookConfiguration},
    {type: admissionregistration.v1.ValidatingAdmissionPolicy},
    {type: admissionregistration.v1.ValidatingAdmissionPolicyBinding}, {type: resource.v1.DeviceClass},
    {type: resource.v1.ResourceClaim}, {type: resource.v1.ResourceClaimTemplate}, {type: flowcontrol.v1.FlowSchema},
    {type: flowcontrol.v1.PriorityLevelConfiguration}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      format: dns-subdomain
      id: metadata
      tests: [{pass: {metadata: {name: web.shop}}, fail: {metadata: {name: Web}}}]
    # The server takes a dash at the end, with any character before it. It ignores that of a claim template.
    - path: metadata.generateName
      when: {$.kind: {not: StatefulSet}}
      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?\.)*([a-z0-9]([-a-z0-9]*[a-z0-9])?|([a-z0-9][-a-z0-9]*)?.-)$
      createOnly: true
      id: metadata
      message: '`{value}` cannot start a DNS name'
      help: write lower-case letters, digits, `-` and `.`
      tests: [{pass: {metadata: {generateName: web-}}, fail: {metadata: {generateName: Web-}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-label-names}
spec:
  targets: [{type: core.v1.Namespace}, {type: apps.v1.StatefulSet}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      format: dns-label
      id: metadata
      tests: [{pass: {metadata: {name: web}}, fail: {metadata: {name: web.shop}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-no-spec}
spec:
  targets: [{type: core.v1.ConfigMap}, {type: core.v1.Secret}, {type: core.v1.ServiceAccount},
    {type: core.v1.Endpoints}, {type: rbac.v1.Role}, {type: rbac.v1.ClusterRole}, {type: rbac.v1.RoleBinding},
    {type: rbac.v1.ClusterRoleBinding}, {type: storage.v1.StorageClass}, {type: scheduling.v1.PriorityClass},
    {type: node.v1.RuntimeClass}, {type: discovery.v1.EndpointSlice},
    {type: admissionregistration.v1.ValidatingWebhookConfiguration},
    {type: admissionregistration.v1.MutatingWebhookConfiguration}]
  source: kube-apiserver
  rules:
    - lacks: [spec]
      help: this kind has its fields beside `metadata`
      tests: [{pass: {}, fail: {spec: x}}]
    - lacks: [name, namespace, labels, annotations]
      help: it belongs under `metadata`
      tests: [{pass: {}, fail: {name: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-metadata}
spec:
  targets: [{type: meta.v1.ObjectMeta}]
  source: kube-apiserver
  rules:
    - lacks: [spec, data, type, kind, apiVersion, selector, matchLabels, template, containers, replicas, label,
        annotation, app, version]
      help: check the indentation; a label belongs under `labels`
      tests: [{pass: {}, fail: {spec: x}}]
    # The server does not look at a template's owners and finalizers, so these ask for the object's own.
    - paths: ['ownerReferences[].apiVersion', 'ownerReferences[].kind', 'ownerReferences[].name',
        'ownerReferences[].uid']
      when: {$.metadata.ownerReferences: {set: true}}
      required: true
      id: metadata
      tests:
        - pass: {ownerReferences: [{name: a}]}
          fail: {ownerReferences: [{name: a}], $: {metadata: {ownerReferences: [{name: a}]}}}
    - path: finalizers
      when: {$.metadata.finalizers: {set: true}, $.apiVersion: [v1, apps/v1, batch/v1, autoscaling/v1, autoscaling/v2,
        networking.k8s.io/v1, rbac.authorization.k8s.io/v1, storage.k8s.io/v1, scheduling.k8s.io/v1,
        flowcontrol.apiserver.k8s.io/v1], $.kind: {not: Event}}
      pattern: /|^(kubernetes|orphan|foregroundDeletion)$
      id: metadata
      message: the finalizer `{value}` needs a domain
      help: write it like `example.org/cleanup`
      tests:
        - pass: {finalizers: [orphan], $: {apiVersion: v1, metadata: {finalizers: [orphan]}}}
          fail: {finalizers: [cleanup], $: {apiVersion: v1, metadata: {finalizers: [cleanup]}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-label-selector}
spec:
  targets: [{type: meta.v1.LabelSelector}]
  source: kube-apiserver
  rules:
    - lacks: [app, name, component, tier, role, run, release, env, version, k8s-app, app.kubernetes.io/name,
        app.kubernetes.io/instance, app.kubernetes.io/component, kubernetes.io/metadata.name, labels]
      help: a label belongs under `matchLabels`
      tests: [{pass: {}, fail: {app: x}}]
    # The server does not look into the selector of an autoscaler's metric.
    - path: matchLabels
      keys: true
      format: qualified-name
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests: [{pass: {matchLabels: {a/b: x}}, fail: {matchLabels: {a/b/c: x}}}]
    - paths: [matchLabels.*, 'matchExpressions[].values']
      format: label-value
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests: [{pass: {matchLabels: {cpu: web}}, fail: {matchLabels: {cpu: web shop}}}]
    - paths: ['matchExpressions[].key', 'matchExpressions[].operator']
      required: true
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests: [{pass: {matchExpressions: [{key: a, operator: Exists}]}, fail: {matchExpressions: [{key: a}]}}]
    - path: matchExpressions[].key
      format: qualified-name
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests: [{pass: {matchExpressions: [{key: app}]}, fail: {matchExpressions: [{key: my app}]}}]
    - path: matchExpressions[].operator
      allowed: [In, NotIn, Exists, DoesNotExist]
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests: [{pass: {matchExpressions: [{operator: In}]}, fail: {matchExpressions: [{operator: Equals}]}}]
    - path: matchExpressions[].values
      required: true
      when: {operator: [In, NotIn], $.kind: {not: HorizontalPodAutoscaler}}
      message: '`values` is required with `In` and `NotIn`'
      tests: [{pass: {matchExpressions: [{operator: Exists}]}, fail: {matchExpressions: [{operator: In}]}}]
    - path: matchExpressions[].values
      forbids: {operator: [Exists, DoesNotExist]}
      when: {$.kind: {not: HorizontalPodAutoscaler}}
      tests:
        - pass: {matchExpressions: [{operator: In, values: [a]}]}
          fail: {matchExpressions: [{operator: Exists, values: [a]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-namespace}
spec:
  targets: [{type: core.v1.Namespace}]
  source: kube-apiserver
  rules:
    - paths: ['metadata.labels[pod-security.kubernetes.io/enforce]',
        'metadata.labels[pod-security.kubernetes.io/audit]', 'metadata.labels[pod-security.kubernetes.io/warn]']
      allowed: [privileged, baseline, restricted]
      tests:
        - pass: {metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}}
          fail: {metadata: {labels: {pod-security.kubernetes.io/enforce: strict}}}
    - paths: ['metadata.labels[pod-security.kubernetes.io/enforce-version]',
        'metadata.labels[pod-security.kubernetes.io/audit-version]',
          'metadata.labels[pod-security.kubernetes.io/warn-version]']
      pattern: ^(latest|v1\.(0|[1-9][0-9]*))$
      message: '`{value}` is no version of the standards for pods'
      help: write `latest`, or a release such as `v1.31`
      tests:
        - pass: {metadata: {labels: {pod-security.kubernetes.io/enforce-version: v1.31}}}
          fail: {metadata: {labels: {pod-security.kubernetes.io/enforce-version: '1.31'}}}
    - path: spec.finalizers
      pattern: /|^(kubernetes|orphan|foregroundDeletion)$
      createOnly: true
      message: the finalizer `{value}` needs a domain
      tests: [{pass: {spec: {finalizers: [kubernetes]}}, fail: {spec: {finalizers: [cleanup]}}}]

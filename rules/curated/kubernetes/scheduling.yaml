# Where a pod may run.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-toleration}
spec:
  targets: [{type: core.v1.Toleration}]
  source: kube-apiserver
  rules:
    - lacks: [name, values]
      tests: [{pass: {}, fail: {name: x}}]
    - path: key
      format: qualified-name
      tests: [{pass: {key: example.org/team}, fail: {key: a b}}]
    - path: key
      when: {operator: {not: Exists}}
      required: true
      help: 'to tolerate every taint, write `operator: Exists`'
      tests: [{pass: {operator: Exists}, fail: {operator: Equal}}]
    - path: value
      forbids: {operator: Exists}
      tests: [{pass: {value: a}, fail: {value: a, operator: Exists}}]
    - path: value
      format: label-value
      tests: [{pass: {value: v1.4}, fail: {value: 1.4+5}}]
    - path: tolerationSeconds
      requires: {effect: NoExecute}
      tests: [{pass: {tolerationSeconds: 5, effect: NoExecute}, fail: {tolerationSeconds: 5}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-affinity}
spec:
  targets: [{type: core.v1.Affinity}]
  source: kube-apiserver
  rules:
    - lacks: [requiredDuringSchedulingIgnoredDuringExecution, preferredDuringSchedulingIgnoredDuringExecution,
        nodeSelector]
      help: '`affinity` has `nodeAffinity`, `podAffinity` and `podAntiAffinity`'
      tests: [{pass: {}, fail: {requiredDuringSchedulingIgnoredDuringExecution: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-node-selector}
spec:
  targets: [{type: core.v1.NodeSelector}]
  source: kube-apiserver
  rules:
    - lacks: [matchExpressions, matchLabels]
      help: it takes a list of `nodeSelectorTerms`
      tests: [{pass: {}, fail: {matchExpressions: x}}]
    - path: nodeSelectorTerms
      required: true
      tests: [{pass: {nodeSelectorTerms: x}, fail: {}}]
    - path: nodeSelectorTerms[].matchExpressions[].values
      format: label-value
      tests:
        - pass: {nodeSelectorTerms: [{matchExpressions: [{values: v1.4}]}]}
          fail: {nodeSelectorTerms: [{matchExpressions: [{values: 1.4+5}]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-node-selector-term}
spec:
  targets: [{type: core.v1.NodeSelectorTerm}]
  source: kube-apiserver
  rules:
    - lacks: [matchLabels, key, operator, values]
      help: a term takes a list of `matchExpressions`
      tests: [{pass: {}, fail: {matchLabels: x}}]
    - path: matchExpressions[].key
      format: qualified-name
      tests: [{pass: {matchExpressions: [{key: example.org/team}]}, fail: {matchExpressions: [{key: a b}]}}]
    - path: matchFields[].key
      allowed: [metadata.name]
      tests: [{pass: {matchFields: [{key: metadata.name}]}, fail: {matchFields: [{key: Other}]}}]
    - path: matchFields[].operator
      allowed: [In, NotIn]
      tests: [{pass: {matchFields: [{operator: In}]}, fail: {matchFields: [{operator: Other}]}}]
    - path: matchFields[].values
      items: {max: 1}
      tests: [{pass: {matchFields: [{values: [a]}]}, fail: {matchFields: [{values: [a, b]}]}}]
    - path: matchFields[].values
      format: dns-subdomain
      tests: [{pass: {matchFields: [{values: web.shop}]}, fail: {matchFields: [{values: Web}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-node-selector-requirement}
spec:
  targets: [{type: core.v1.NodeSelectorRequirement}]
  source: kube-apiserver
  rules:
    - paths: [key, operator]
      required: true
      tests: [{pass: {key: a, operator: Exists}, fail: {key: a}}]
    - path: values
      when: {operator: [In, NotIn, Gt, Lt]}
      required: true
      tests: [{pass: {operator: Exists}, fail: {operator: In}}]
    - path: values
      forbids: {operator: [Exists, DoesNotExist]}
      tests: [{pass: {operator: In, values: [a]}, fail: {operator: Exists, values: [a]}}]
    - path: values
      when: {operator: [Gt, Lt]}
      items: {max: 1}
      tests: [{pass: {operator: Gt, values: ['1']}, fail: {operator: Gt, values: ['1', '2']}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-weighted-term}
spec:
  targets: [{type: core.v1.PreferredSchedulingTerm}, {type: core.v1.WeightedPodAffinityTerm}]
  source: kube-apiserver
  rules:
    - lacks: [labelSelector, topologyKey, matchExpressions, nodeSelectorTerms]
      help: beside `weight` stands a `preference` or a `podAffinityTerm`
      tests: [{pass: {}, fail: {labelSelector: x}}]
    - path: weight
      required: true
      tests: [{pass: {weight: x}, fail: {}}]
    - path: weight
      range: {min: 1, max: 100}
      tests: [{pass: {weight: 100}, fail: {weight: 101}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-weighted-pod-term}
spec:
  targets: [{type: core.v1.WeightedPodAffinityTerm}]
  source: kube-apiserver
  rules:
    - path: podAffinityTerm
      required: true
      tests: [{pass: {podAffinityTerm: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-affinity-term}
spec:
  targets: [{type: core.v1.PodAffinityTerm}]
  source: kube-apiserver
  rules:
    - lacks: [weight, podAffinityTerm, matchLabels, matchExpressions]
      help: a term has a `labelSelector` and a `topologyKey`, and only a preferred one is weighted
      tests: [{pass: {}, fail: {weight: x}}]
    - path: topologyKey
      required: true
      tests: [{pass: {topologyKey: x}, fail: {}}]
    - paths: [topologyKey, matchLabelKeys, mismatchLabelKeys]
      format: qualified-name
      tests: [{pass: {topologyKey: example.org/team}, fail: {topologyKey: a b}}]
    - path: namespaces
      format: dns-label
      tests: [{pass: {namespaces: web}, fail: {namespaces: web.shop}}]
    - paths: [matchLabelKeys, mismatchLabelKeys]
      requires: [labelSelector]
      tests: [{pass: {matchLabelKeys: [a], labelSelector: {}}, fail: {matchLabelKeys: [a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-topology-spread}
spec:
  targets: [{type: core.v1.TopologySpreadConstraint}]
  source: kube-apiserver
  rules:
    - lacks: [matchLabels, selector]
      help: the labels belong under `labelSelector`
      tests: [{pass: {}, fail: {matchLabels: x}}]
    - paths: [maxSkew, topologyKey, whenUnsatisfiable]
      required: true
      tests:
        - pass: {maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}
          fail: {maxSkew: 1, topologyKey: a}
    - paths: [maxSkew, minDomains]
      range: {min: 1}
      tests: [{pass: {maxSkew: 1}, fail: {maxSkew: 0}}]
    - path: minDomains
      forbids: {whenUnsatisfiable: ScheduleAnyway}
      tests:
        - pass: {minDomains: 2, whenUnsatisfiable: DoNotSchedule}
          fail: {minDomains: 2, whenUnsatisfiable: ScheduleAnyway}
    - paths: [nodeAffinityPolicy, nodeTaintsPolicy]
      notEmpty: true
      tests: [{pass: {nodeAffinityPolicy: x}, fail: {nodeAffinityPolicy: ''}}]
    - path: matchLabelKeys
      format: qualified-name
      tests: [{pass: {matchLabelKeys: example.org/team}, fail: {matchLabelKeys: a b}}]
    - path: matchLabelKeys
      requires: [labelSelector]
      tests: [{pass: {matchLabelKeys: [a], labelSelector: {}}, fail: {matchLabelKeys: [a]}}]
    - path: matchLabelKeys
      until: '1.33'
      id: duplicate-value
      cel: self.all(key, !(key in parameters.labelSelector.matchLabels))
      message: a key is in both `matchLabelKeys` and `labelSelector`
      tests:
        - pass: {matchLabelKeys: [b], labelSelector: {matchLabels: {a: x}}}
          fail: {matchLabelKeys: [a], labelSelector: {matchLabels: {a: x}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-priority-class}
spec:
  targets: [{type: scheduling.v1.PriorityClass}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      when: {name: {not: [system-cluster-critical, system-node-critical]}}
      unlike: ^system-
      id: metadata
      message: a name that starts with `system-` is reserved
      tests: [{pass: {metadata: {name: system-node-critical}}, fail: {metadata: {name: system-urgent}}}]
    - path: value
      when: {metadata.name: {not: [system-cluster-critical, system-node-critical]}}
      range: {max: 1000000000}
      tests: [{pass: {value: 1000000000}, fail: {value: 1000000001}}]
    - path: preemptionPolicy
      notEmpty: true
      tests: [{pass: {preemptionPolicy: x}, fail: {preemptionPolicy: ''}}]
    - path: value
      immutable: true
      compare: decoded
      tests: [{old: {value: 5}, pass: {value: 5}, fail: {value: 6}}]
    - path: preemptionPolicy
      immutable: true
      compare: decoded
      default: PreemptLowerPriority
      tests: [{old: {value: 1}, pass: {preemptionPolicy: PreemptLowerPriority}, fail: {preemptionPolicy: Never}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-runtime-class}
spec:
  targets: [{type: node.v1.RuntimeClass}]
  source: kube-apiserver
  rules:
    - path: handler
      required: true
      tests: [{pass: {handler: x}, fail: {}}]
    - path: handler
      format: dns-label
      tests: [{pass: {handler: web}, fail: {handler: web.shop}}]
    - path: handler
      immutable: true
      compare: decoded
      tests: [{old: {handler: runc}, pass: {handler: runc}, fail: {handler: kata}}]
    - path: overhead.podFixed.*
      quantity: {min: 0}
      tests: [{pass: {overhead: {podFixed: {cpu: '0'}}}, fail: {overhead: {podFixed: {cpu: -1m}}}}]
    - path: scheduling.nodeSelector
      keys: true
      format: qualified-name
      tests: [{pass: {scheduling: {nodeSelector: {example.org/team: x}}}, fail: {scheduling: {nodeSelector: {a b: x}}}}]
    - path: scheduling.nodeSelector.*
      format: label-value
      tests: [{pass: {scheduling: {nodeSelector: {cpu: v1.4}}}, fail: {scheduling: {nodeSelector: {cpu: 1.4+5}}}}]
    - path: overhead.podFixed
      keys: true
      exceptKeys: /|^hugepages-
      allowed: [cpu, memory, ephemeral-storage]
      message: a pod has no resource `{value}`
      tests: [{pass: {overhead: {podFixed: {cpu: 1}}}, fail: {overhead: {podFixed: {cpus: 1}}}}]
    - path: overhead.podFixed
      keys: true
      format: qualified-name
      tests: [{pass: {overhead: {podFixed: {cpu: 1}}}, fail: {overhead: {podFixed: {a b: 1}}}}]
    - distinct: ['scheduling.tolerations[]']
      by: {key: '', operator: '', value: '', effect: ''}
      tests:
        - pass: {scheduling: {tolerations: [{key: a}, {key: b}]}}
          fail: {scheduling: {tolerations: [{key: a}, {key: a}]}}

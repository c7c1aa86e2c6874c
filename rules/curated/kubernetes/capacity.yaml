# Autoscalers, disruption budgets, quotas and limit ranges.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-autoscaler}
spec:
  targets: [{type: autoscaling.v1.HorizontalPodAutoscalerSpec}, {type: autoscaling.v2.HorizontalPodAutoscalerSpec}]
  source: kube-apiserver
  rules:
    - lacks: [replicas, selector, targetRef, targetMemoryUtilizationPercentage, scaleUp, scaleDown]
      tests: [{pass: {}, fail: {replicas: x}}]
    - paths: [scaleTargetRef, scaleTargetRef.kind, scaleTargetRef.name, maxReplicas]
      required: true
      tests:
        - pass: {scaleTargetRef: {kind: a, name: b}, maxReplicas: 1}
          fail: {scaleTargetRef: {kind: a}, maxReplicas: 1}
    - path: scaleTargetRef
      lacks: [namespace, apiGroup]
      tests: [{pass: {scaleTargetRef: {}}, fail: {scaleTargetRef: {namespace: x}}}]
    - paths: [scaleTargetRef.kind, scaleTargetRef.name]
      format: path-segment
      tests: [{pass: {scaleTargetRef: {kind: 'a:b'}}, fail: {scaleTargetRef: {kind: a/b}}}]
    - path: scaleTargetRef.apiVersion
      when: {kind: {not: ReplicationController}}
      required: true
      help: write it like `apps/v1`
      tests: [{pass: {scaleTargetRef: {kind: ReplicationController}}, fail: {scaleTargetRef: {kind: Deployment}}}]
    - path: scaleTargetRef.apiVersion
      when: {kind: {not: ReplicationController}}
      pattern: ^[^/]+/[^/]*$
      message: '`{value}` names no API group'
      help: write it like `apps/v1`
      tests:
        - pass: {scaleTargetRef: {kind: Deployment, apiVersion: apps/v1}}
          fail: {scaleTargetRef: {kind: Deployment, apiVersion: v1}}
    - path: maxReplicas
      range: {min: 1}
      tests: [{pass: {maxReplicas: 1}, fail: {maxReplicas: 0}}]
    - path: minReplicas
      atMost: maxReplicas
      tests: [{pass: {minReplicas: 2, maxReplicas: 2}, fail: {minReplicas: 3, maxReplicas: 2}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-autoscaler-v1}
spec:
  targets: [{type: autoscaling.v1.HorizontalPodAutoscalerSpec}]
  source: kube-apiserver
  rules:
    - lacks: [metrics, behavior]
      help: use `autoscaling/v2`
      tests: [{pass: {}, fail: {metrics: x}}]
    - path: targetCPUUtilizationPercentage
      range: {min: 1}
      tests: [{pass: {targetCPUUtilizationPercentage: 1}, fail: {targetCPUUtilizationPercentage: 0}}]
    - path: minReplicas
      when: {'$.metadata.annotations[autoscaling.alpha.kubernetes.io/metrics]': {set: false}}
      range: {min: 1}
      tests: [{pass: {minReplicas: 1}, fail: {minReplicas: 0}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-autoscaler-v2}
spec:
  targets: [{type: autoscaling.v2.HorizontalPodAutoscalerSpec}]
  source: kube-apiserver
  rules:
    - lacks: [targetCPUUtilizationPercentage]
      help: it is a field of `autoscaling/v1`; here write an item of `metrics`
      tests: [{pass: {}, fail: {targetCPUUtilizationPercentage: x}}]
    - path: minReplicas
      when: {'metrics[].type': {not: [Object, External]}}
      range: {min: 1}
      tests: [{pass: {minReplicas: 0, metrics: [{type: External}]}, fail: {minReplicas: 0}}]
    - path: minReplicas
      when: {'metrics[].type': [Object, External]}
      range: {min: 1}
      severity: warning
      message: scaling to `{value}` pods needs the feature gate `HPAScaleToZero`
      tests:
        - pass: {minReplicas: 1, metrics: [{type: External}]}
          fail: {minReplicas: 0, metrics: [{type: External}]}
    - path: minReplicas
      when: {'metrics[].type': [Object, External]}
      range: {min: 0}
      tests:
        - pass: {minReplicas: 0, metrics: [{type: External}]}
          fail: {minReplicas: -1, metrics: [{type: External}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-metric}
spec:
  targets: [{type: autoscaling.v2.MetricSpec}]
  source: kube-apiserver
  rules:
    - lacks: [name, target, metric]
      help: it belongs under the block that `type` names, such as `resource`
      tests: [{pass: {}, fail: {name: x}}]
    - path: type
      required: true
      tests: [{pass: {type: x}, fail: {}}]
    - path: type
      allowed: [Resource, ContainerResource, Pods, Object, External]
      tests: [{pass: {type: Resource}, fail: {type: Other}}]
    - exactlyOneOf: [resource, containerResource, pods, object, external]
      tests: [{pass: {resource: x}, fail: {resource: x, containerResource: x}}]
    - path: resource
      forbids: {type: [ContainerResource, Pods, Object, External]}
      tests: [{pass: {type: Resource, resource: {}}, fail: {type: Pods, resource: {}}}]
    - path: containerResource
      forbids: {type: [Resource, Pods, Object, External]}
      tests: [{pass: {type: ContainerResource, containerResource: {}}, fail: {type: Pods, containerResource: {}}}]
    - path: pods
      forbids: {type: [Resource, ContainerResource, Object, External]}
      tests: [{pass: {type: Pods, pods: {}}, fail: {type: Resource, pods: {}}}]
    - path: object
      forbids: {type: [Resource, ContainerResource, Pods, External]}
      tests: [{pass: {type: Object, object: {}}, fail: {type: Pods, object: {}}}]
    - path: external
      forbids: {type: [Resource, ContainerResource, Pods, Object]}
      tests: [{pass: {type: External, external: {}}, fail: {type: Pods, external: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-metric-source}
spec:
  targets: [{type: autoscaling.v2.ResourceMetricSource}, {type: autoscaling.v2.ContainerResourceMetricSource},
    {type: autoscaling.v2.PodsMetricSource}, {type: autoscaling.v2.ObjectMetricSource},
    {type: autoscaling.v2.ExternalMetricSource}]
  source: kube-apiserver
  rules:
    - lacks: [targetAverageUtilization, targetAverageValue, targetValue, metricName, metricSelector, averageUtilization,
        averageValue]
      help: write `target` with a `type` and a value
      tests: [{pass: {}, fail: {targetAverageUtilization: x}}]
    - path: target
      required: true
      tests: [{pass: {target: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-resource-metric}
spec:
  targets: [{type: autoscaling.v2.ResourceMetricSource}, {type: autoscaling.v2.ContainerResourceMetricSource}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: target
      exactlyOneOf: [averageUtilization, averageValue]
      tests: [{pass: {target: {averageUtilization: x}}, fail: {target: {averageUtilization: x, averageValue: x}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-container-metric}
spec:
  targets: [{type: autoscaling.v2.ContainerResourceMetricSource}]
  source: kube-apiserver
  rules:
    - path: container
      required: true
      tests: [{pass: {container: x}, fail: {}}]
    - path: container
      format: dns-label
      tests: [{pass: {container: web}, fail: {container: web.shop}}]
    - path: name
      pattern: /|^(cpu|memory|ephemeral-storage|hugepages-.*)$
      message: a container has no resource `{value}`
      tests: [{pass: {name: cpu}, fail: {name: gpu}}]
    - path: name
      format: qualified-name
      tests: [{pass: {name: web}, fail: {name: a b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-named-metric}
spec:
  targets: [{type: autoscaling.v2.PodsMetricSource}, {type: autoscaling.v2.ObjectMetricSource},
    {type: autoscaling.v2.ExternalMetricSource}]
  source: kube-apiserver
  rules:
    - paths: [metric, metric.name]
      required: true
      tests: [{pass: {metric: {name: a}}, fail: {metric: {}}}]
    - path: metric.name
      format: path-segment
      tests: [{pass: {metric: {name: 'a:b'}}, fail: {metric: {name: a/b}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pods-metric}
spec:
  targets: [{type: autoscaling.v2.PodsMetricSource}]
  source: kube-apiserver
  rules:
    - path: target.averageValue
      required: true
      tests: [{pass: {target: {averageValue: x}}, fail: {target: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-object-metric}
spec:
  targets: [{type: autoscaling.v2.ObjectMetricSource}]
  source: kube-apiserver
  rules:
    - paths: [describedObject, describedObject.kind, describedObject.name]
      required: true
      tests: [{pass: {describedObject: {kind: a, name: b}}, fail: {describedObject: {kind: a}}}]
    - paths: [describedObject.kind, describedObject.name]
      format: path-segment
      tests: [{pass: {describedObject: {kind: 'a:b'}}, fail: {describedObject: {kind: a/b}}}]
    - path: target
      atLeastOneOf: [value, averageValue]
      tests: [{pass: {target: {averageValue: x}}, fail: {target: {}}}]
    - path: describedObject.apiVersion
      unlike: /.*/
      message: '`{value}` is no group with a version'
      tests: [{pass: {describedObject: {apiVersion: apps/v1}}, fail: {describedObject: {apiVersion: a/b/v1}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-external-metric}
spec:
  targets: [{type: autoscaling.v2.ExternalMetricSource}]
  source: kube-apiserver
  rules:
    - path: target
      exactlyOneOf: [value, averageValue]
      tests: [{pass: {target: {value: x}}, fail: {target: {value: x, averageValue: x}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-metric-target}
spec:
  targets: [{type: autoscaling.v2.MetricTarget}]
  source: kube-apiserver
  rules:
    - path: type
      required: true
      tests: [{pass: {type: x}, fail: {}}]
    - path: type
      allowed: [Utilization, Value, AverageValue]
      tests: [{pass: {type: Utilization}, fail: {type: Other}}]
    - paths: [value, averageValue]
      quantity: {above: 0}
      tests: [{pass: {value: 1m}, fail: {value: '0'}}]
    - path: averageUtilization
      range: {min: 1}
      tests: [{pass: {averageUtilization: 1}, fail: {averageUtilization: 0}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-scaling-rules}
spec:
  targets: [{type: autoscaling.v2.HPAScalingRules}]
  source: kube-apiserver
  rules:
    - path: stabilizationWindowSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {stabilizationWindowSeconds: 3600}, fail: {stabilizationWindowSeconds: 3601}}]
    - path: selectPolicy
      allowed: [Max, Min, Disabled]
      tests: [{pass: {selectPolicy: Max}, fail: {selectPolicy: Other}}]
    - path: selectPolicy
      notEmpty: true
      tests: [{pass: {selectPolicy: x}, fail: {selectPolicy: ''}}]
    - path: policies
      items: {min: 1}
      tests: [{pass: {selectPolicy: Max}, fail: {policies: []}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-scaling-policy}
spec:
  targets: [{type: autoscaling.v2.HPAScalingPolicy}]
  source: kube-apiserver
  rules:
    - paths: [type, value, periodSeconds]
      required: true
      tests: [{pass: {type: Pods, value: 1, periodSeconds: 60}, fail: {type: Pods, value: 1}}]
    - path: type
      allowed: [Pods, Percent]
      tests: [{pass: {type: Pods}, fail: {type: Other}}]
    - path: value
      range: {min: 1}
      tests: [{pass: {value: 1}, fail: {value: 0}}]
    - path: periodSeconds
      range: {min: 1, max: 1800}
      tests: [{pass: {periodSeconds: 1800}, fail: {periodSeconds: 1801}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-disruption-budget}
spec:
  targets: [{type: policy.v1.PodDisruptionBudgetSpec}]
  source: kube-apiserver
  rules:
    - lacks: [matchLabels, podSelector, replicas]
      tests: [{pass: {}, fail: {matchLabels: x}}]
    - atMostOneOf: [minAvailable, maxUnavailable]
      tests: [{pass: {minAvailable: x}, fail: {minAvailable: x, maxUnavailable: x}}]
    - paths: [minAvailable, maxUnavailable]
      range: {min: 0}
      tests: [{pass: {minAvailable: 0}, fail: {minAvailable: -1}}]
    - paths: [minAvailable, maxUnavailable]
      format: percent-to-100
      tests: [{pass: {minAvailable: 100%}, fail: {minAvailable: 120%}}]
    - paths: [minAvailable, maxUnavailable, unhealthyPodEvictionPolicy]
      notEmpty: true
      tests: [{pass: {minAvailable: x}, fail: {minAvailable: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-quota}
spec:
  targets: [{type: core.v1.ResourceQuotaSpec}]
  source: kube-apiserver
  rules:
    - lacks: [limits, requests, pods, cpu, memory]
      help: 'it belongs under `hard`, as in `limits.cpu: 4`'
      tests: [{pass: {}, fail: {limits: x}}]
    - path: hard
      keys: true
      format: qualified-name
      tests: [{pass: {hard: {example.org/team: x}}, fail: {hard: {a b: x}}}]
    - path: hard
      keys: true
      exceptKeys: /|^(requests\.)?hugepages-
      allowed: [cpu, memory, ephemeral-storage, requests.cpu, requests.memory, requests.storage,
        requests.ephemeral-storage, limits.cpu, limits.memory, limits.ephemeral-storage, pods, services,
        services.nodeports, services.loadbalancers, secrets, configmaps, persistentvolumeclaims, replicationcontrollers,
        resourcequotas]
      message: a quota cannot limit `{value}`
      help: write a name such as `limits.cpu`, `requests.storage` or `pods`, or `count/RESOURCE.GROUP`
      tests: [{pass: {hard: {count/jobs.batch: 1}}, fail: {hard: {deployments: 1}}}]
    - path: hard.*
      quantity: {min: 0}
      tests: [{pass: {hard: {cpu: '0'}}, fail: {hard: {cpu: -1m}}}]
    - path: hard.*
      forKeys: ^(pods|services.*|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas)$|/
      exceptKeys: kubernetes\.io/|^requests\.
      quantity: {whole: true}
      id: whole-number
      tests: [{pass: {hard: {cpu: 500m}}, fail: {hard: {pods: 1500m}}}]
    - path: hard
      keys: true
      when: {scopes: [BestEffort]}
      exceptKeys: /
      allowed: [pods]
      message: the scope `BestEffort` cannot limit `{value}`
      help: it limits only `pods`
      tests: [{pass: {scopes: [BestEffort], hard: {pods: 1}}, fail: {scopes: [BestEffort], hard: {cpu: 1}}}]
    - path: hard
      keys: true
      when: {scopes: [Terminating, NotTerminating, NotBestEffort, PriorityClass, CrossNamespacePodAffinity]}
      exceptKeys: /
      allowed: [pods, cpu, memory, requests.cpu, requests.memory, limits.cpu, limits.memory]
      message: a quota with this scope cannot limit `{value}`
      help: it limits only pods, CPU and memory
      tests: [{pass: {scopes: [Terminating], hard: {cpu: 1}}, fail: {scopes: [Terminating], hard: {secrets: 1}}}]
    - path: scopes
      when: {scopes: BestEffort}
      forbids: {scopes: NotBestEffort}
      message: '`BestEffort` and `NotBestEffort` exclude each other'
      tests: [{pass: {scopes: [BestEffort]}, fail: {scopes: [BestEffort, NotBestEffort]}}]
    - path: scopes
      when: {scopes: Terminating}
      forbids: {scopes: NotTerminating}
      message: '`Terminating` and `NotTerminating` exclude each other'
      tests: [{pass: {scopes: [Terminating]}, fail: {scopes: [Terminating, NotTerminating]}}]
    - path: scopes[]
      notEmpty: true
      tests: [{pass: {scopes: [x]}, fail: {scopes: ['']}}]
    # Their order does not count.
    - path: scopes
      id: immutable
      cel: self.all(it, it in oldSelf) && oldSelf.all(it, it in self)
      message: '`scopes` cannot change once the quota exists'
      tests:
        - old: {scopes: [Terminating, BestEffort]}
          pass: {scopes: [BestEffort, Terminating]}
          fail: {scopes: [Terminating]}
    - path: scopes
      whenOld: {scopes: {set: false}}
      immutable: true
      compare: decoded
      tests: [{old: {hard: {}}, pass: {scopes: []}, fail: {scopes: [Terminating]}}]
    - path: scopes
      when: {scopes: {set: false}}
      immutable: true
      compare: decoded
      tests: [{old: {scopes: [Terminating]}, pass: {scopes: [Terminating]}, fail: {hard: {}}}]
    - path: hard
      keys: true
      when: {'scopeSelector.matchExpressions[].scopeName': [Terminating, NotTerminating, NotBestEffort, PriorityClass,
        CrossNamespacePodAffinity]}
      exceptKeys: /
      allowed: [pods, cpu, memory, requests.cpu, requests.memory, limits.cpu, limits.memory]
      message: a quota with this scope cannot limit `{value}`
      tests:
        - pass: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass}]}, hard: {cpu: 1}}
          fail: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass}]}, hard: {secrets: 1}}
    - path: hard
      keys: true
      when: {'scopeSelector.matchExpressions[].scopeName': BestEffort}
      exceptKeys: /
      allowed: [pods]
      message: the scope `BestEffort` cannot limit `{value}`
      tests:
        - pass: {scopeSelector: {matchExpressions: [{scopeName: BestEffort}]}, hard: {pods: 1}}
          fail: {scopeSelector: {matchExpressions: [{scopeName: BestEffort}]}, hard: {cpu: 1}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-quota-scope}
spec:
  targets: [{type: core.v1.ScopedResourceSelectorRequirement}]
  source: kube-apiserver
  rules:
    - paths: [scopeName, operator]
      required: true
      tests: [{pass: {scopeName: a, operator: Exists}, fail: {scopeName: a}}]
    - path: operator
      when: {scopeName: [BestEffort, NotBestEffort, Terminating, NotTerminating, CrossNamespacePodAffinity]}
      allowed: [Exists]
      tests: [{pass: {scopeName: PriorityClass, operator: In}, fail: {scopeName: BestEffort, operator: In}}]
    - path: values
      when: {operator: [In, NotIn]}
      required: true
      tests: [{pass: {operator: Exists}, fail: {operator: In}}]
    - path: values
      forbids: {operator: [Exists, DoesNotExist]}
      tests: [{pass: {operator: In, values: [a]}, fail: {operator: Exists, values: [a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-limit-range}
spec:
  targets: [{type: core.v1.LimitRangeSpec}]
  source: kube-apiserver
  rules:
    - distinct: ['limits[].type']
      tests: [{pass: {limits: [{type: a}, {type: b}]}, fail: {limits: [{type: a}, {type: a}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-limit}
spec:
  targets: [{type: core.v1.LimitRangeItem}]
  source: kube-apiserver
  rules:
    - lacks: [limits, requests, cpu, memory, defaultLimit]
      tests: [{pass: {}, fail: {limits: x}}]
    - path: type
      required: true
      tests: [{pass: {type: x}, fail: {}}]
    - path: type
      pattern: /|^(Pod|Container|PersistentVolumeClaim)$
      id: allowed-values
      message: '`{value}` is no type of a limit'
      help: write `Container`, `Pod` or `PersistentVolumeClaim`
      tests: [{pass: {type: Pod}, fail: {type: pod}}]
    - path: type
      format: qualified-name
      tests: [{pass: {type: example.org/team}, fail: {type: a b}}]
    - paths: [max, min, default, defaultRequest, maxLimitRequestRatio]
      keys: true
      when: {type: [Pod, Container]}
      exceptKeys: /|^hugepages-
      allowed: [cpu, memory, ephemeral-storage]
      message: a container has no resource `{value}`
      help: write `cpu`, `memory` or `ephemeral-storage`
      tests: [{pass: {type: Pod, max: {cpu: 1}}, fail: {type: Pod, max: {storage: 1}}}]
    - paths: [default, defaultRequest]
      forbids: {type: Pod}
      tests: [{pass: {type: Container, default: {cpu: 1}}, fail: {type: Pod, default: {cpu: 1}}}]
    - when: {type: PersistentVolumeClaim}
      atLeastOneOf: [min.storage, max.storage]
      tests: [{pass: {type: PersistentVolumeClaim, max: {storage: 1Gi}}, fail: {type: PersistentVolumeClaim}}]
    - paths: [min.*, default.*, defaultRequest.*]
      atMost: '@.max.*'
      tests: [{pass: {min: {cpu: 50m}, max: {cpu: 2}}, fail: {min: {cpu: 50M}, max: {cpu: 2}}}]
    - paths: [default.*, defaultRequest.*]
      atLeast: '@.min.*'
      tests: [{pass: {default: {cpu: 1}, min: {cpu: 1}}, fail: {default: {cpu: 1}, min: {cpu: 2}}}]
    - path: defaultRequest.*
      atMost: '@.default.*'
      tests:
        - pass: {defaultRequest: {cpu: 1}, default: {cpu: 1}}
          fail: {defaultRequest: {cpu: 2}, default: {cpu: 1}}
    - path: maxLimitRequestRatio.*
      quantity: {min: 1}
      tests: [{pass: {maxLimitRequestRatio: {cpu: 1}}, fail: {maxLimitRequestRatio: {cpu: 500m}}}]
    # A huge ratio overflows in the server, which then accepts it.
    - path: maxLimitRequestRatio
      id: out-of-order
      cel: >-
        self.all(key, quantity(string(self[key])).asApproximateFloat() > 1e15
        || quantity(string(self[key])).asApproximateFloat() * quantity(string(parameters.min[key])).asApproximateFloat()
        <= quantity(string(parameters.max[key])).asApproximateFloat() * 1.001)
      message: a ratio is above `max` divided by `min`
      tests:
        - pass: {min: {cpu: 100m}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 10}}
          fail: {min: {cpu: 500m}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 4}}
    - paths: [max, min, default, defaultRequest, maxLimitRequestRatio]
      keys: true
      format: qualified-name
      tests: [{pass: {max: {cpu: 1}}, fail: {max: {a b: 1}}}]
    - paths: [max, min, default, defaultRequest, maxLimitRequestRatio]
      keys: true
      when: {type: PersistentVolumeClaim}
      exceptKeys: /|^(requests\.|limits\.|hugepages-|services)
      allowed: [storage, cpu, memory, ephemeral-storage, pods, secrets, configmaps, persistentvolumeclaims,
        replicationcontrollers, resourcequotas]
      message: a claim has no resource `{value}`
      help: write `storage`
      tests:
        - pass: {type: PersistentVolumeClaim, max: {storage: 1}}
          fail: {type: PersistentVolumeClaim, max: {size: 1}}

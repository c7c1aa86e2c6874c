apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: storefront}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: storefront}
  minReplicas: 3
  maxReplicas: 20
  metrics:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
    - {type: Pods, pods: {metric: {name: requests_per_second}, target: {type: AverageValue, averageValue: '200'}}}
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 300
      selectPolicy: Min
      policies: [{type: Percent, value: 10, periodSeconds: 60}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: thumbnails}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: ReplicaSet, name: thumbnails}
  maxReplicas: 8
  metrics:
    - type: External
      external:
        metric: {name: queue_depth, selector: {matchLabels: {queue: images}}}
        target: {type: Value, value: '30'}
    - type: ContainerResource
      containerResource: {name: memory, container: worker, target: {type: AverageValue, averageValue: 300Mi}}
    - type: Object
      object:
        describedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: assets}
        metric: {name: hits}
        target: {type: Value, value: 2k}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: recommender}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: recommender}
  minReplicas: 1
  maxReplicas: 4
  targetCPUUtilizationPercentage: 80
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: storefront}
spec: {minAvailable: 50%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: storefront}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: orders-db}
spec: {maxUnavailable: 1, selector: {matchExpressions: [{key: app, operator: In, values: [orders-db]}]}}
---
# Quotas and limits stand in another namespace, where they do not bear on the other seeds.
apiVersion: v1
kind: ResourceQuota
metadata: {name: team, namespace: kube-public}
spec:
  hard: {requests.cpu: '20', limits.memory: 64Gi, pods: '100', services.loadbalancers: '2', count/jobs.batch: '30'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: urgent, namespace: kube-public}
spec:
  hard: {cpu: '4', pods: '10'}
  scopes: [NotTerminating, NotBestEffort]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [shop-high]}]}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: kube-public}
spec:
  limits:
    - type: Container
      min: {cpu: 10m}
      max: {cpu: '4', memory: 8Gi}
      default: {cpu: 500m, memory: 512Mi}
      defaultRequest: {cpu: 100m, memory: 128Mi}
      maxLimitRequestRatio: {cpu: '10'}
    - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 2Ti}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: shop-high}
value: 100000
globalDefault: false
preemptionPolicy: Never
description: For what takes orders.
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandboxed}
handler: runsc
overhead: {podFixed: {cpu: 100m, memory: 64Mi}}
scheduling: {nodeSelector: {example.org/sandbox: 'true'}, tolerations: [{key: sandbox, operator: Exists}]}

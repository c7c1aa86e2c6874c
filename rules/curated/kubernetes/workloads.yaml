# The kinds that make pods.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-with-spec}
spec:
  targets: [{type: apps.v1.Deployment}, {type: apps.v1.StatefulSet}, {type: apps.v1.DaemonSet},
    {type: apps.v1.ReplicaSet}, {type: core.v1.ReplicationController}, {type: batch.v1.Job}, {type: batch.v1.CronJob},
    {type: batch.v1.JobTemplateSpec}, {type: core.v1.PersistentVolume},
    {type: core.v1.PersistentVolumeClaim}, {type: networking.v1.Ingress}, {type: networking.v1.IngressClass},
    {type: autoscaling.v1.HorizontalPodAutoscaler}, {type: autoscaling.v2.HorizontalPodAutoscaler},
    {type: admissionregistration.v1.ValidatingAdmissionPolicy},
    {type: admissionregistration.v1.ValidatingAdmissionPolicyBinding},
    {type: apiextensions.v1.CustomResourceDefinition}, {type: apiregistration.v1.APIService},
    {type: flowcontrol.v1.FlowSchema}, {type: flowcontrol.v1.PriorityLevelConfiguration}]
  source: kube-apiserver
  rules:
    - path: spec
      required: true
      tests: [{pass: {spec: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-maker}
spec:
  targets: [{type: apps.v1.DeploymentSpec}, {type: apps.v1.StatefulSetSpec}, {type: apps.v1.DaemonSetSpec},
    {type: apps.v1.ReplicaSetSpec}, {type: core.v1.ReplicationControllerSpec}, {type: batch.v1.JobSpec}]
  source: kube-apiserver
  rules:
    - lacks: [containers, initContainers, volumes, restartPolicy, serviceAccountName, serviceAccount, nodeSelector,
        tolerations, affinity, securityContext, imagePullSecrets, hostNetwork, terminationGracePeriodSeconds,
        priorityClassName, topologySpreadConstraints, image, ports, env, resources]
      help: it belongs to the pod, below `template.spec`
      tests: [{pass: {}, fail: {containers: x}}]
    - lacks: [labels, annotations, metadata, name, namespace, matchLabels, spec]
      help: check the indentation
      tests: [{pass: {}, fail: {labels: x}}]
    - path: template
      required: true
      tests: [{pass: {template: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-lasting-pods}
spec:
  targets: [{type: apps.v1.DeploymentSpec}, {type: apps.v1.StatefulSetSpec}, {type: apps.v1.DaemonSetSpec},
    {type: apps.v1.ReplicaSetSpec}, {type: core.v1.ReplicationControllerSpec}]
  source: kube-apiserver
  rules:
    - lacks: [maxSurge, maxUnavailable, rollingUpdate, type]
      help: it belongs in the strategy
      tests: [{pass: {}, fail: {maxSurge: x}}]
    - path: minReadySeconds
      range: {min: 0}
      tests: [{pass: {minReadySeconds: 0}, fail: {minReadySeconds: -1}}]
    - path: selector
      selects: template.metadata.labels
      tests:
        - pass: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a, tier: b}}}}
          fail: {selector: {matchExpressions: [{key: app, operator: NotIn, values: [a]}]},
            template: {metadata: {labels: {app: a}}}}
    - path: template.spec.restartPolicy
      allowed: [Always]
      help: for pods that end, use a Job
      tests: [{pass: {template: {spec: {restartPolicy: Always}}}, fail: {template: {spec: {restartPolicy: Other}}}}]
    - path: template.spec.activeDeadlineSeconds
      forbidden: true
      help: for pods that end, use a Job
      tests: [{pass: {template: {spec: {}}}, fail: {template: {spec: {activeDeadlineSeconds: x}}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-selected-pods}
spec:
  targets: [{type: apps.v1.DeploymentSpec}, {type: apps.v1.StatefulSetSpec}, {type: apps.v1.DaemonSetSpec},
    {type: apps.v1.ReplicaSetSpec}]
  source: kube-apiserver
  rules:
    - path: selector
      required: true
      tests: [{pass: {selector: x}, fail: {}}]
    - path: selector
      atLeastOneOf: [matchLabels, matchExpressions]
      tests: [{pass: {selector: {matchExpressions: x}}, fail: {selector: {}}}]
    - path: selector
      immutable: true
      compare: decoded
      tests:
        - old: {selector: {matchLabels: {app: a}}}
          pass: {selector: {matchLabels: {app: a}, matchExpressions: []}}
          fail: {selector: {matchLabels: {app: a, tier: b}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-replicas}
spec:
  targets: [{type: apps.v1.DeploymentSpec}, {type: apps.v1.StatefulSetSpec}, {type: apps.v1.ReplicaSetSpec},
    {type: core.v1.ReplicationControllerSpec}]
  source: kube-apiserver
  rules:
    - path: replicas
      range: {min: 0}
      tests: [{pass: {replicas: 0}, fail: {replicas: -1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-replication-controller}
spec:
  targets: [{type: core.v1.ReplicationControllerSpec}]
  source: kube-apiserver
  rules:
    - atLeastOneOf: [selector, template.metadata.labels]
      tests: [{pass: {selector: {app: a}}, fail: {template: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-deployment}
spec:
  targets: [{type: apps.v1.DeploymentSpec}]
  source: kube-apiserver
  rules:
    - lacks: [updateStrategy]
      help: a Deployment calls it `strategy`
      tests: [{pass: {}, fail: {updateStrategy: x}}]
    - lacks: [serviceName, volumeClaimTemplates, podManagementPolicy]
      help: only a StatefulSet has it
      tests: [{pass: {}, fail: {serviceName: x}}]
    - lacks: [rollbackTo, minReplicas, maxReplicas]
      tests: [{pass: {}, fail: {rollbackTo: x}}]
    - path: revisionHistoryLimit
      range: {min: 0}
      tests: [{pass: {revisionHistoryLimit: 0}, fail: {revisionHistoryLimit: -1}}]
    - path: progressDeadlineSeconds
      range: {min: 1}
      tests: [{pass: {progressDeadlineSeconds: 1}, fail: {progressDeadlineSeconds: 0}}]
    - path: progressDeadlineSeconds
      when: {minReadySeconds: {above: 0}}
      above: minReadySeconds
      message: '`progressDeadlineSeconds` must be above `minReadySeconds`'
      tests:
        - pass: {progressDeadlineSeconds: 6, minReadySeconds: 5}
          fail: {progressDeadlineSeconds: 5, minReadySeconds: 5}
    - path: minReadySeconds
      when: {progressDeadlineSeconds: {set: false}}
      range: {max: 599}
      help: raise `progressDeadlineSeconds`, which is 600 by default
      tests: [{pass: {minReadySeconds: 599}, fail: {minReadySeconds: 600}}]
    - path: strategy
      lacks: [maxSurge, maxUnavailable]
      help: it belongs under `rollingUpdate`
      tests: [{pass: {strategy: {}}, fail: {strategy: {maxSurge: x}}}]
    - path: strategy.rollingUpdate
      forbids: {type: Recreate}
      tests: [{pass: {strategy: {rollingUpdate: {}}}, fail: {strategy: {type: Recreate, rollingUpdate: {}}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-rolling-deployment}
spec:
  targets: [{type: apps.v1.RollingUpdateDeployment}]
  source: kube-apiserver
  rules:
    - paths: [maxSurge, maxUnavailable]
      range: {min: 0}
      tests: [{pass: {maxSurge: 0}, fail: {maxSurge: -1}}]
    - path: maxSurge
      format: percent
      tests: [{pass: {maxSurge: 125%}, fail: {maxSurge: '25'}}]
    - path: maxUnavailable
      format: percent-to-100
      tests: [{pass: {maxUnavailable: 100%}, fail: {maxUnavailable: 120%}}]
    - path: maxUnavailable
      when: {maxUnavailable: [0, 0%, 00%]}
      forbids: {maxSurge: [0, 0%, 00%]}
      message: '`maxUnavailable` and `maxSurge` may not both be 0'
      tests: [{pass: {maxUnavailable: 0}, fail: {maxUnavailable: 0, maxSurge: 0%}}]
    - path: maxUnavailable
      notEmpty: true
      tests: [{pass: {maxUnavailable: 0}, fail: {maxUnavailable: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-daemon-set}
spec:
  targets: [{type: apps.v1.DaemonSetSpec}]
  source: kube-apiserver
  rules:
    - lacks: [replicas]
      help: a DaemonSet runs one pod on each node
      tests: [{pass: {}, fail: {replicas: x}}]
    - lacks: [strategy]
      help: a DaemonSet calls it `updateStrategy`
      tests: [{pass: {}, fail: {strategy: x}}]
    - lacks: [serviceName, volumeClaimTemplates, progressDeadlineSeconds, templateGeneration]
      tests: [{pass: {}, fail: {serviceName: x}}]
    - path: revisionHistoryLimit
      range: {min: 0}
      tests: [{pass: {revisionHistoryLimit: 0}, fail: {revisionHistoryLimit: -1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-rolling-daemon-set}
spec:
  targets: [{type: apps.v1.DaemonSetUpdateStrategy}]
  source: kube-apiserver
  rules:
    - lacks: [maxSurge, maxUnavailable]
      help: it belongs under `rollingUpdate`
      tests: [{pass: {}, fail: {maxSurge: x}}]
    - paths: [rollingUpdate.maxSurge, rollingUpdate.maxUnavailable]
      when: {'@.type': {not: OnDelete}}
      range: {min: 0}
      tests: [{pass: {rollingUpdate: {maxSurge: 0}}, fail: {rollingUpdate: {maxSurge: -1}}}]
    - paths: [rollingUpdate.maxSurge, rollingUpdate.maxUnavailable]
      when: {'@.type': {not: OnDelete}}
      format: percent-to-100
      tests: [{pass: {rollingUpdate: {maxSurge: 100%}}, fail: {rollingUpdate: {maxSurge: 101%}}}]
    - path: rollingUpdate.maxSurge
      when: {'@.type': {not: OnDelete}, maxSurge: {not: [0, 0%, 00%]}}
      requires: {maxUnavailable: [0, 0%, 00%]}
      message: '`maxSurge` needs `maxUnavailable` to be 0'
      help: '`maxUnavailable` is 1 by default, and only one of the two may be above 0'
      tests: [{pass: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, fail: {rollingUpdate: {maxSurge: 1}}}]
    - path: rollingUpdate.maxUnavailable
      when: {'@.type': {not: OnDelete}, maxUnavailable: [0, 0%, 00%]}
      requires: {maxSurge: {not: [0, 0%, 00%]}, '@.rollingUpdate.maxSurge': {set: true}}
      message: '`maxUnavailable` and `maxSurge` may not both be 0'
      tests: [{pass: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}, fail: {rollingUpdate: {maxUnavailable: 0}}}]
    - paths: [rollingUpdate.maxSurge, rollingUpdate.maxUnavailable]
      when: {'@.type': {not: OnDelete}}
      notEmpty: true
      tests: [{pass: {rollingUpdate: {maxSurge: 0}}, fail: {rollingUpdate: {maxSurge: ''}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-stateful-set}
spec:
  targets: [{type: apps.v1.StatefulSetSpec}]
  source: kube-apiserver
  rules:
    - lacks: [strategy]
      help: a StatefulSet calls it `updateStrategy`
      tests: [{pass: {}, fail: {strategy: x}}]
    - lacks: [progressDeadlineSeconds]
      tests: [{pass: {}, fail: {progressDeadlineSeconds: x}}]
    - paths: [serviceName, 'volumeClaimTemplates[].metadata.name']
      format: dns-label
      tests: [{pass: {serviceName: web}, fail: {serviceName: web.shop}}]
    - paths: ['volumeClaimTemplates[].metadata', 'volumeClaimTemplates[].metadata.name']
      required: true
      tests: [{pass: {volumeClaimTemplates: [{metadata: {name: a}}]}, fail: {volumeClaimTemplates: [{metadata: {}}]}}]
    - paths: [ordinals.start, updateStrategy.rollingUpdate.partition]
      range: {min: 0}
      tests: [{pass: {ordinals: {start: 0}}, fail: {ordinals: {start: -1}}}]
    - path: updateStrategy
      lacks: [partition, maxUnavailable]
      help: it belongs under `rollingUpdate`
      tests: [{pass: {updateStrategy: {}}, fail: {updateStrategy: {partition: x}}}]
    - path: updateStrategy.rollingUpdate
      lacks: [maxSurge]
      tests: [{pass: {updateStrategy: {rollingUpdate: {}}}, fail: {updateStrategy: {rollingUpdate: {maxSurge: x}}}}]
    - path: updateStrategy.rollingUpdate
      forbids: {type: OnDelete}
      tests:
        - pass: {updateStrategy: {rollingUpdate: {}}}
          fail: {updateStrategy: {type: OnDelete, rollingUpdate: {}}}
    - paths: [persistentVolumeClaimRetentionPolicy.whenDeleted, persistentVolumeClaimRetentionPolicy.whenScaled]
      allowed: [Retain, Delete]
      tests:
        - pass: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain}}
          fail: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Other}}
    - path: serviceName
      immutable: true
      compare: decoded
      tests: [{old: {serviceName: a}, pass: {serviceName: a}, fail: {serviceName: b}}]
    - path: podManagementPolicy
      immutable: true
      compare: decoded
      default: OrderedReady
      tests: [{old: {replicas: 1}, pass: {podManagementPolicy: OrderedReady}, fail: {podManagementPolicy: Parallel}}]
    - path: volumeClaimTemplates
      immutable: true
      compare: decoded
      except: [apiVersion, kind, status]
      defaults: {volumeMode: Filesystem}
      help: >-
        to change a claim, edit the claim itself; to change the template, delete the StatefulSet with `--cascade=orphan`
        and create it again
      tests:
        - old: {volumeClaimTemplates: [{spec: {resources: {requests: {storage: 10Gi}}}}]}
          pass: {volumeClaimTemplates: [{spec: {volumeMode: Filesystem, resources: {requests: {storage: 10240Mi}}}}]}
          fail: {volumeClaimTemplates: [{spec: {resources: {requests: {storage: 20Gi}}}}]}
    - path: volumeClaimTemplates[].spec
      required: true
      since: '1.34'
      tests: [{pass: {volumeClaimTemplates: [{spec: {}}]}, fail: {volumeClaimTemplates: [{metadata: {name: a}}]}}]
    - path: revisionHistoryLimit
      until: '1.32'
      immutable: true
      compare: decoded
      default: 10
      tests: [{old: {replicas: 1}, pass: {revisionHistoryLimit: 10}, fail: {revisionHistoryLimit: 3}}]
    - path: template.spec.volumes[]
      when: {persistentVolumeClaim: {set: true}, persistentVolumeClaim.claimName: {set: false}}
      id: required
      cel: parameters.volumeClaimTemplates.exists(it, it.metadata.name == self.name)
      message: the volume needs a `claimName`
      tests:
        - pass: {volumeClaimTemplates: [{metadata: {name: a}}], template: {spec: {volumes: [{name: a,
            persistentVolumeClaim: {}}]}}}
          fail: {volumeClaimTemplates: [{metadata: {name: a}}], template: {spec: {volumes: [{name: b,
            persistentVolumeClaim: {}}]}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-job}
spec:
  targets: [{type: batch.v1.Job}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      when: {'@.spec.manualSelector': {not: true}}
      length: {max: 63}
      id: metadata
      help: the name becomes a label of the Job's pods
      tests:
        - pass: {metadata: {name: backfill}}
          fail: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: metadata.name
      when: {'@.spec.completionMode': Indexed, '@.spec.completions': {not: 0}}
      pattern: ^[^.]{1,61}$
      id: metadata
      message: '`{value}` cannot start the host name of an indexed Job''s pod'
      help: write up to 61 characters, and no dot
      tests: [{pass: {metadata: {name: a.b}}, fail: {metadata: {name: a.b}, spec: {completionMode: Indexed}}}]
    - path: spec.selector.matchLabels
      keys: true
      when: {'@.spec.manualSelector': {not: true}}
      allowed: [controller-uid, job-name, batch.kubernetes.io/controller-uid, batch.kubernetes.io/job-name]
      id: forbids
      message: a Job makes its own selector, so it cannot select by `{value}`
      help: 'remove `selector`, or set `manualSelector: true`'
      tests:
        - pass: {spec: {manualSelector: true, selector: {matchLabels: {app: a}}}}
          fail: {spec: {selector: {matchLabels: {app: a}}}}
    - path: spec.selector
      when: {manualSelector: true}
      required: true
      tests: [{pass: {spec: {}}, fail: {spec: {manualSelector: true}}}]
    - path: spec.selector
      when: {manualSelector: true}
      selects: template.metadata.labels
      tests:
        - pass: {spec: {manualSelector: true, selector: {}}}
          fail: {spec: {manualSelector: true, selector: {matchLabels: {app: a}}}}
    # A Job with a time to live may be gone by the next update. A suspended one may get other nodes and labels.
    - path: spec.template
      whenOld: {ttlSecondsAfterFinished: {set: false}, suspend: {not: true}}
      immutable: true
      compare: decoded
      except: [metadata, spec.nodeSelector, spec.tolerations, spec.schedulingGates, spec.affinity.nodeAffinity]
      defaults: {imagePullPolicy: null, serviceAccount: null, serviceAccountName: null,
        terminationGracePeriodSeconds: 30, dnsPolicy: ClusterFirst, schedulerName: default-scheduler, protocol: TCP,
        terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, timeoutSeconds: 1,
        periodSeconds: 10, successThreshold: 1, failureThreshold: 3, scheme: HTTP, path: /, apiVersion: v1,
        defaultMode: 420, expirationSeconds: 3600, volumeMode: Filesystem, divisor: '0', pullPolicy: null}
      help: give the Job another name, or delete it first
      tests:
        - old: {spec: {template: {spec: {containers: [{image: a}]}}}}
          pass: {spec: {template: {spec: {containers: [{image: a, imagePullPolicy: Always}]}}}}
          fail: {spec: {template: {spec: {containers: [{image: b}]}}}}
    - paths: [spec.template.metadata, spec.template.spec.nodeSelector, spec.template.spec.tolerations,
        spec.template.spec.schedulingGates, spec.template.spec.affinity]
      whenOld: {'@.spec.suspend': {not: true}, '@.spec.ttlSecondsAfterFinished': {set: false}}
      immutable: true
      compare: decoded
      defaults: {job-name: null, batch.kubernetes.io/job-name: null}
      help: give the Job another name, or delete it first
      tests:
        - old: {spec: {template: {metadata: {labels: {a: b}}}}}
          pass: {spec: {template: {metadata: {labels: {a: b}}}}}
          fail: {spec: {template: {metadata: {labels: {a: c}}}}}
    - paths: [spec.podFailurePolicy, spec.successPolicy, spec.backoffLimitPerIndex, spec.managedBy]
      whenOld: {ttlSecondsAfterFinished: {set: false}}
      immutable: true
      compare: decoded
      defaults: {status: 'True'}
      tests:
        - old: {spec: {podFailurePolicy: {rules: [{action: Ignore}]}}}
          pass: {spec: {podFailurePolicy: {rules: [{action: Ignore}]}}}
          fail: {spec: {podFailurePolicy: {rules: [{action: Count}]}}}
    - path: spec.completionMode
      whenOld: {ttlSecondsAfterFinished: {set: false}}
      immutable: true
      compare: decoded
      default: NonIndexed
      tests: [{old: {spec: {}}, pass: {spec: {completionMode: NonIndexed}}, fail: {spec: {completionMode: Indexed}}}]
    - path: spec.completions
      whenOld: {ttlSecondsAfterFinished: {set: false}}
      when: {completionMode: {not: Indexed}}
      immutable: true
      compare: decoded
      default: 1
      tests: [{old: {spec: {}}, pass: {spec: {completions: 1}}, fail: {spec: {completions: 2}}}]
    - paths: ['spec.template.metadata.labels[job-name]', 'spec.template.metadata.labels[batch.kubernetes.io/job-name]']
      when: {'@.spec.manualSelector': {not: true}, '@.metadata.name': {set: true}}
      among: ['@.metadata.name']
      message: this label must be the Job's name
      help: remove it, since the server sets it
      tests:
        - pass: {metadata: {name: a}, spec: {template: {metadata: {labels: {job-name: a}}}}}
          fail: {metadata: {name: a}, spec: {template: {metadata: {labels: {job-name: b}}}}}
    - paths: ['spec.template.metadata.labels[controller-uid]',
        'spec.template.metadata.labels[batch.kubernetes.io/controller-uid]']
      when: {'@.spec.manualSelector': {not: true}, '@.metadata.uid': {set: false}}
      forbidden: true
      createOnly: true
      severity: warning
      help: a new Job gets a new UID, so remove this label and `selector`
      tests: [{pass: {spec: {template: {}}}, fail: {spec: {template: {metadata: {labels: {controller-uid: a}}}}}}]
    - path: spec
      when: {'@.spec.completionMode': Indexed}
      id: immutable
      cel: >-
        has(oldSelf.ttlSecondsAfterFinished) || self.completions == oldSelf.completions || self.completions ==
        self.?parallelism.orValue(1)
      message: '`completions` may change only to the value of `parallelism`'
      tests:
        - old: {spec: {completionMode: Indexed, completions: 2}}
          pass: {spec: {completionMode: Indexed, completions: 3, parallelism: 3}}
          fail: {spec: {completionMode: Indexed, completions: 3}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-job-spec}
spec:
  targets: [{type: batch.v1.JobSpec}]
  source: kube-apiserver
  rules:
    - lacks: [replicas, schedule, concurrencyPolicy, successfulJobsHistoryLimit, failedJobsHistoryLimit,
        startingDeadlineSeconds, jobTemplate, strategy]
      tests: [{pass: {}, fail: {replicas: x}}]
    - paths: [parallelism, completions, activeDeadlineSeconds, backoffLimit, backoffLimitPerIndex, maxFailedIndexes,
        ttlSecondsAfterFinished]
      range: {min: 0}
      tests: [{pass: {parallelism: 0}, fail: {parallelism: -1}}]
    - paths: [completionMode, podReplacementPolicy, managedBy]
      notEmpty: true
      tests: [{pass: {completionMode: x}, fail: {completionMode: ''}}]
    - path: template.spec.restartPolicy
      required: true
      help: write `OnFailure` or `Never`
      tests: [{pass: {template: {spec: {restartPolicy: x}}}, fail: {template: {spec: {}}}}]
    - path: template.spec.restartPolicy
      allowed: [OnFailure, Never]
      tests: [{pass: {template: {spec: {restartPolicy: OnFailure}}}, fail: {template: {spec: {restartPolicy: Other}}}}]
    - path: template.spec.restartPolicy
      when: {restartPolicy: OnFailure}
      forbids: ['@.podFailurePolicy']
      message: 'a Job with a `podFailurePolicy` needs `restartPolicy: Never`'
      tests:
        - pass: {template: {spec: {restartPolicy: OnFailure}}}
          fail: {podFailurePolicy: {}, template: {spec: {restartPolicy: OnFailure}}}
    - path: completions
      when: {completionMode: Indexed, parallelism: {set: true}}
      required: true
      tests: [{pass: {completionMode: Indexed}, fail: {completionMode: Indexed, parallelism: 2}}]
    - paths: [parallelism, maxFailedIndexes]
      when: {completionMode: Indexed}
      range: {max: 100000}
      tests: [{pass: {parallelism: 100001}, fail: {completionMode: Indexed, parallelism: 100001}}]
    - paths: [backoffLimitPerIndex, successPolicy]
      requires: {completionMode: Indexed}
      tests: [{pass: {backoffLimitPerIndex: 1, completionMode: Indexed}, fail: {backoffLimitPerIndex: 1}}]
    - path: maxFailedIndexes
      requires: [backoffLimitPerIndex]
      tests: [{pass: {maxFailedIndexes: 1, backoffLimitPerIndex: 1}, fail: {maxFailedIndexes: 1}}]
    - paths: [maxFailedIndexes, 'successPolicy.rules[].succeededCount']
      atMost: '@.completions'
      tests: [{pass: {maxFailedIndexes: 2, completions: 2}, fail: {maxFailedIndexes: 3, completions: 2}}]
    - path: podReplacementPolicy
      when: [podFailurePolicy]
      allowed: [Failed]
      tests:
        - pass: {podReplacementPolicy: TerminatingOrFailed}
          fail: {podFailurePolicy: {}, podReplacementPolicy: TerminatingOrFailed}
    - path: podFailurePolicy.rules[].action
      when: {action: FailIndex}
      requires: ['@.backoffLimitPerIndex']
      message: '`FailIndex` needs `backoffLimitPerIndex`'
      tests:
        - pass: {podFailurePolicy: {rules: [{action: FailJob}]}}
          fail: {podFailurePolicy: {rules: [{action: FailIndex}]}}
    - path: podFailurePolicy.rules[].onExitCodes.containerName
      among: ['@.template.spec.containers[].name', '@.template.spec.initContainers[].name']
      message: the pod has no container `{value}`
      tests:
        - pass: {podFailurePolicy: {rules: [{onExitCodes: {containerName: a}}]},
            template: {spec: {containers: [{name: a}]}}}
          fail: {podFailurePolicy: {rules: [{onExitCodes: {containerName: a}}]}}
    - path: managedBy
      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?/[-A-Za-z0-9/._~%!$&'()*+,;=:]+$
      message: '`{value}` is no path with a domain'
      help: write it like `example.org/controller`
      tests: [{pass: {managedBy: example.org/a}, fail: {managedBy: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-job-policy}
spec:
  targets: [{type: batch.v1.PodFailurePolicy}, {type: batch.v1.SuccessPolicy}]
  source: kube-apiserver
  rules:
    - path: rules
      items: {max: 20}
      tests: [{pass: {rules: [a]}, fail: {rules: [a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-success-policy}
spec:
  targets: [{type: batch.v1.SuccessPolicy}]
  source: kube-apiserver
  rules:
    - path: rules
      required: true
      tests: [{pass: {rules: x}, fail: {}}]
    # Empty text counts as set.
    - path: rules[]
      id: at-least-one-of
      cel: has(self.succeededIndexes) || has(self.succeededCount)
      message: a rule needs `succeededIndexes` or `succeededCount`
      tests: [{pass: {rules: [{succeededIndexes: ''}]}, fail: {rules: [{}]}}]
    - path: rules[].succeededCount
      range: {min: 0}
      tests: [{pass: {rules: [{succeededCount: 0}]}, fail: {rules: [{succeededCount: -1}]}}]
    - path: rules[].succeededIndexes
      pattern: ^\d+(-\d+)?(,\d+(-\d+)?)*$
      message: '`{value}` is no list of indexes'
      help: write it like `0,2-4`
      tests: [{pass: {rules: [{succeededIndexes: '0,2-4'}]}, fail: {rules: [{succeededIndexes: all}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-failure-rule}
spec:
  targets: [{type: batch.v1.PodFailurePolicyRule}]
  source: kube-apiserver
  rules:
    - path: action
      required: true
      tests: [{pass: {action: x}, fail: {}}]
    - exactlyOneOf: [onExitCodes, onPodConditions]
      tests: [{pass: {onExitCodes: x}, fail: {onExitCodes: x, onPodConditions: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-failure-condition}
spec:
  targets: [{type: batch.v1.PodFailurePolicyOnPodConditionsPattern}]
  source: kube-apiserver
  rules:
    - path: type
      required: true
      tests: [{pass: {type: x}, fail: {}}]
    - path: type
      format: qualified-name
      tests: [{pass: {type: example.org/team}, fail: {type: a b}}]
    - path: status
      allowed: ['True', 'False', Unknown]
      tests: [{pass: {status: 'True'}, fail: {status: Other}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-exit-codes}
spec:
  targets: [{type: batch.v1.PodFailurePolicyOnExitCodesRequirement}]
  source: kube-apiserver
  rules:
    - paths: [operator, values]
      required: true
      tests: [{pass: {operator: In, values: [1]}, fail: {operator: In}}]
    - path: containerName
      notEmpty: true
      tests: [{pass: {containerName: x}, fail: {containerName: ''}}]
    - path: values
      unique: true
      tests: [{pass: {values: [a, b]}, fail: {values: [a, a]}}]
    - path: values
      forbids: {values: 0}
      when: {operator: In}
      message: the exit code 0 is no failure, so `In` cannot list it
      tests: [{pass: {operator: NotIn, values: [0]}, fail: {operator: In, values: [0, 1]}}]
    - path: values
      id: out-of-order
      cel: self.isSorted()
      message: the exit codes must be in ascending order
      tests: [{pass: {values: [1, 2]}, fail: {values: [2, 1]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-cron-job}
spec:
  targets: [{type: batch.v1.CronJob}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      length: {max: 52}
      createOnly: true
      id: metadata
      help: each Job's name has 11 characters more, and becomes a label
      tests:
        - pass: {metadata: {name: nightly}}
          fail: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-cron-job-spec}
spec:
  targets: [{type: batch.v1.CronJobSpec}]
  source: kube-apiserver
  rules:
    - lacks: [template, containers, restartPolicy, backoffLimit, activeDeadlineSeconds, ttlSecondsAfterFinished,
        completions, parallelism]
      help: it belongs below `jobTemplate.spec`
      tests: [{pass: {}, fail: {template: x}}]
    - path: jobTemplate
      lacks: [template, containers, backoffLimit, ttlSecondsAfterFinished, activeDeadlineSeconds, labels]
      help: a template has only `metadata` and `spec`
      tests: [{pass: {jobTemplate: {}}, fail: {jobTemplate: {template: x}}}]
    - paths: [schedule, jobTemplate]
      required: true
      tests: [{pass: {schedule: a, jobTemplate: {}}, fail: {schedule: a}}]
    - path: schedule
      format: standard-cron
      id: cron
      tests: [{pass: {schedule: '@daily'}, fail: {schedule: 15 2 * * 7}}]
    - path: timeZone
      format: time-zone
      tests: [{pass: {timeZone: Etc/UTC}, fail: {timeZone: Berlin}}]
    - path: timeZone
      notEmpty: true
      tests: [{pass: {timeZone: x}, fail: {timeZone: ''}}]
    - paths: [startingDeadlineSeconds, successfulJobsHistoryLimit, failedJobsHistoryLimit]
      range: {min: 0}
      tests: [{pass: {startingDeadlineSeconds: 0}, fail: {startingDeadlineSeconds: -1}}]
    - path: jobTemplate.spec.selector
      forbidden: true
      help: each Job makes its own
      tests: [{pass: {jobTemplate: {spec: {}}}, fail: {jobTemplate: {spec: {selector: x}}}}]
    - path: jobTemplate.spec.manualSelector
      allowed: [false]
      tests:
        - pass: {jobTemplate: {spec: {manualSelector: false}}}
          fail: {jobTemplate: {spec: {manualSelector: true}}}
    - path: jobTemplate.spec.completions
      when: {completionMode: Indexed}
      required: true
      tests: [{pass: {jobTemplate: {spec: {}}}, fail: {jobTemplate: {spec: {completionMode: Indexed}}}}]

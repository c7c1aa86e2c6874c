# A pod's rules, which hold wherever a pod or its template stands.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod}
spec:
  targets: [{type: core.v1.Pod}]
  source: kube-apiserver
  rules:
    - path: spec
      required: true
      tests: [{pass: {spec: x}, fail: {}}]
    - paths: ['spec.containers[].image', 'spec.initContainers[].image']
      unlike: ^\s|\s$
      message: the image's name starts or ends with a space
      tests: [{pass: {spec: {containers: [{image: 'shop:1'}]}}, fail: {spec: {containers: [{image: ' shop:1'}]}}}]
    - path: spec.ephemeralContainers
      forbidden: true
      createOnly: true
      help: only `kubectl debug` adds these, to a pod that runs
      tests: [{pass: {spec: {}}, fail: {spec: {ephemeralContainers: x}}}]
    - path: spec.nodeName
      forbids: [schedulingGates]
      createOnly: true
      tests: [{pass: {spec: {nodeName: a}}, fail: {spec: {nodeName: a, schedulingGates: [{name: b}]}}}]
    - path: spec
      immutable: true
      compare: decoded
      except: ['containers[].image', 'initContainers[].image', activeDeadlineSeconds, tolerations,
        terminationGracePeriodSeconds, schedulingGates, nodeSelector, affinity.nodeAffinity]
      defaults: {imagePullPolicy: null, requests: null, hostPort: null, serviceAccount: null, serviceAccountName: null,
        nodeName: null, priority: null, preemptionPolicy: null, resizePolicy: null, enableServiceLinks: true,
        restartPolicy: Always, dnsPolicy: ClusterFirst, schedulerName: default-scheduler, protocol: TCP,
        terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File, timeoutSeconds: 1,
        periodSeconds: 10, successThreshold: 1, failureThreshold: 3, scheme: HTTP, path: /, apiVersion: v1,
        defaultMode: 420, expirationSeconds: 3600, volumeMode: Filesystem, divisor: '0', pullPolicy: null}
      tests:
        - old: {spec: {containers: [{name: a, image: old}]}}
          pass: {spec: {containers: [{name: a, image: new}], dnsPolicy: ClusterFirst}}
          fail: {spec: {containers: [{name: b, image: old}]}}
    - path: spec.nodeSelector
      whenOld: {schedulingGates: {set: false}}
      immutable: true
      compare: decoded
      tests:
        - {old: {spec: {nodeSelector: {a: b}}}, pass: {spec: {nodeSelector: {a: b}}},
            fail: {spec: {nodeSelector: {a: c}}}}
        - {old: {spec: {schedulingGates: [{name: a}]}}, pass: {spec: {nodeSelector: {a: b}}}}
    - path: spec.terminationGracePeriodSeconds
      when: {terminationGracePeriodSeconds: {not: 1}}
      immutable: true
      compare: decoded
      default: 30
      tests:
        - old: {spec: {hostname: a}}
          pass: {spec: {terminationGracePeriodSeconds: 30}}
          fail: {spec: {terminationGracePeriodSeconds: 5}}
    - distinct: ['spec.containers[].ports[]']
      when: {spec.hostNetwork: true}
      by: {containerPort: null, protocol: TCP, hostIP: ''}
      message: with `hostNetwork`, two ports take the same port of the node
      tests:
        - pass: {spec: {containers: [{ports: [{containerPort: 80}]}, {ports: [{containerPort: 80}]}]}}
          fail: {spec: {hostNetwork: true, containers: [{ports: [{containerPort: 80}]},
            {ports: [{containerPort: 80}]}]}}
    - path: spec.activeDeadlineSeconds
      id: immutable
      cel: self <= oldSelf
      message: '`activeDeadlineSeconds` cannot grow once the pod exists'
      tests:
        - old: {spec: {activeDeadlineSeconds: 60}}
          pass: {spec: {activeDeadlineSeconds: 30}}
          fail: {spec: {activeDeadlineSeconds: 90}}
    # A live pod also has the tolerations that admission gave it.
    - path: spec.tolerations
      whenOld: {'@.metadata.uid': {set: false}}
      id: immutable
      cel: >-
        oldSelf.all(was, was.?key.orValue('').startsWith('node.kubernetes.io/') || self.exists(it, it.?key.orValue('')
        == was.?key.orValue('') && it.?value.orValue('') == was.?value.orValue('') && it.?effect.orValue('') ==
        was.?effect.orValue('')))
      message: a pod that exists may gain tolerations, and must keep those it has
      tests:
        - old: {spec: {tolerations: [{key: a}]}}
          pass: {spec: {tolerations: [{key: b}, {key: a}]}}
          fail: {spec: {tolerations: [{key: b}]}}
    - path: spec.activeDeadlineSeconds
      when: {activeDeadlineSeconds: {set: false}}
      immutable: true
      compare: decoded
      tests:
        - old: {spec: {activeDeadlineSeconds: 60}}
          pass: {spec: {activeDeadlineSeconds: 30}}
          fail: {spec: {hostname: a}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-template-object}
spec:
  targets: [{type: core.v1.PodTemplate}]
  source: kube-apiserver
  rules:
    - path: template
      required: true
      tests: [{pass: {template: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-template}
spec:
  targets: [{type: core.v1.PodTemplateSpec}]
  source: kube-apiserver
  rules:
    - lacks: [containers, initContainers, volumes, labels, annotations, name, selector, replicas, restartPolicy,
        serviceAccountName, nodeSelector, tolerations, affinity, securityContext, imagePullSecrets]
      help: a template has only `metadata` and `spec`
      tests: [{pass: {}, fail: {containers: x}}]
    - path: spec
      required: true
      tests: [{pass: {spec: x}, fail: {}}]
    - path: metadata.labels
      keys: true
      format: qualified-name
      id: metadata
      tests: [{pass: {metadata: {labels: {example.org/team: x}}}, fail: {metadata: {labels: {a b: x}}}}]
    - path: metadata.labels.*
      format: label-value
      id: metadata
      tests: [{pass: {metadata: {labels: {cpu: v1.4}}}, fail: {metadata: {labels: {cpu: 1.4+5}}}}]
    - path: metadata.annotations
      keys: true
      format: annotation-key
      id: metadata
      tests: [{pass: {metadata: {annotations: {Example.org/team: x}}}, fail: {metadata: {annotations: {a b: x}}}}]
    - path: spec.ephemeralContainers
      forbidden: true
      help: only `kubectl debug` adds these, to a pod that runs
      tests: [{pass: {spec: {}}, fail: {spec: {ephemeralContainers: x}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-annotations}
spec:
  targets: [{type: core.v1.Pod}, {type: core.v1.PodTemplateSpec}]
  source: kube-apiserver
  rules:
    - path: metadata.annotations.*
      forKeys: ^container\.apparmor\.security\.beta\.kubernetes\.io/
      pattern: ^(|runtime/default|unconfined|localhost/.*)$
      message: '`{value}` is no AppArmor profile'
      help: write `runtime/default`, `unconfined` or `localhost/NAME`
      tests:
        - pass: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/a: unconfined}}}
          fail: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/a: default}}}
    - path: metadata.annotations[controller.kubernetes.io/pod-deletion-cost]
      pattern: ^(0|-[0-9]+|[1-9][0-9]*)$
      message: '`{value}` is no whole number'
      tests:
        - pass: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: '-5'}}}
          fail: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: high}}}
    # The condition spares nearly every pod the expression.
    - path: metadata.annotations
      when: {annotations.*: {matches: ^(runtime/default|unconfined|localhost/)}}
      id: requires
      cel: >-
        self.all(key, !key.startsWith('container.apparmor.security.beta.kubernetes.io/') || (parameters.spec.containers
        + parameters.spec.?initContainers.orValue([])).exists(it, key.endsWith('/' + it.name)))
      message: an AppArmor annotation names a container that the pod lacks
      tests:
        - pass: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/a: unconfined}},
            spec: {containers: [{name: a}]}}
          fail: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/b: unconfined}},
            spec: {containers: [{name: a}]}}
    - path: metadata.annotations.*
      forKeys: ^(seccomp\.security\.alpha\.kubernetes\.io/pod$|container\.seccomp\.security\.alpha\.kubernetes\.io/)
      pattern: ^(runtime/default|docker/default|unconfined|localhost/.*)$
      message: '`{value}` is no seccomp profile'
      help: remove the annotation, and set `securityContext.seccompProfile`
      tests:
        - pass: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}}
          fail: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: RuntimeDefault}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-spec}
spec:
  targets: [{type: core.v1.PodSpec}]
  source: kube-apiserver
  rules:
    - lacks: [container, image, name, ports, env, envFrom, command, args, volumeMounts, livenessProbe, readinessProbe,
        startupProbe, imagePullPolicy, lifecycle]
      help: it belongs in an item of `containers`
      tests: [{pass: {}, fail: {container: x}}]
    - lacks: [replicas, selector, strategy, updateStrategy, template, metadata, labels, annotations, backoffLimit,
        ttlSecondsAfterFinished, volumeClaimTemplates, serviceName, schedule]
      help: 'it is no field of a pod: check the indentation'
      tests: [{pass: {}, fail: {replicas: x}}]
    - lacks: [runAsUser, runAsGroup, runAsNonRoot, fsGroup, privileged]
      help: it belongs under `securityContext`
      tests: [{pass: {}, fail: {runAsUser: x}}]
    - lacks: [nodeAffinity, podAffinity, podAntiAffinity]
      help: it belongs under `affinity`
      tests: [{pass: {}, fail: {nodeAffinity: x}}]
    - path: containers
      required: true
      tests: [{pass: {containers: x}, fail: {}}]
    - distinct: ['containers[].name', 'initContainers[].name', 'ephemeralContainers[].name']
      tests: [{pass: {containers: [{name: a}, {name: b}]}, fail: {containers: [{name: a}, {name: a}]}}]
    - distinct: ['volumes[].name']
      when: {'volumes[].image': {set: false}}
      tests: [{pass: {volumes: [{name: a}, {name: b}]}, fail: {volumes: [{name: a}, {name: a}]}}]
    - distinct: ['resourceClaims[].name']
      tests: [{pass: {resourceClaims: [{name: a}, {name: b}]}, fail: {resourceClaims: [{name: a}, {name: a}]}}]
    - distinct: ['schedulingGates[].name']
      tests: [{pass: {schedulingGates: [{name: a}, {name: b}]}, fail: {schedulingGates: [{name: a}, {name: a}]}}]
    - distinct: ['containers[].ports[]']
      by: {hostPort: null, protocol: TCP, hostIP: ''}
      message: two ports take the same `hostPort`
      tests:
        - pass: {containers: [{ports: [{hostPort: 53}, {hostPort: 53, protocol: UDP}, {}, {}]}]}
          fail: {containers: [{ports: [{hostPort: 53}]}, {ports: [{hostPort: 53, protocol: TCP}]}]}
    - distinct: ['topologySpreadConstraints[]']
      by: {topologyKey: null, whenUnsatisfiable: null}
      tests:
        - pass: {topologySpreadConstraints: [{topologyKey: a, whenUnsatisfiable: b}]}
          fail: {topologySpreadConstraints: [{topologyKey: a, whenUnsatisfiable: b}, {topologyKey: a,
            whenUnsatisfiable: b}]}
    - paths: ['containers[].volumeMounts[].name', 'initContainers[].volumeMounts[].name',
        'containers[].volumeDevices[].name', 'initContainers[].volumeDevices[].name']
      among: ['@.volumes[].name', '$.spec.volumeClaimTemplates[].metadata.name']
      message: the pod has no volume `{value}`
      tests:
        - pass: {containers: [{volumeMounts: [{name: a}]}], $: {spec: {volumeClaimTemplates: [{metadata: {name: a}}]}}}
          fail: {containers: [{volumeMounts: [{name: a}]}], volumes: [{name: b}]}
    - paths: ['containers[].resources.claims[].name', 'initContainers[].resources.claims[].name']
      among: ['@.resourceClaims[].name']
      tests:
        - pass: {containers: [{resources: {claims: [{name: a}]}}], resourceClaims: [{name: a}]}
          fail: {containers: [{resources: {claims: [{name: a}]}}]}
    - path: containers[].ports[]
      when: {'@.hostNetwork': true, hostPort: {above: 0}}
      id: host-port-differs
      cel: self.hostPort == self.containerPort
      message: with `hostNetwork`, `hostPort` must equal `containerPort`
      tests:
        - pass: {hostNetwork: true, containers: [{ports: [{hostPort: 80, containerPort: 80}]}]}
          fail: {hostNetwork: true, containers: [{ports: [{hostPort: 80, containerPort: 81}]}]}
    - paths: ['initContainers[].livenessProbe', 'initContainers[].readinessProbe', 'initContainers[].startupProbe',
        'initContainers[].lifecycle']
      requires: {restartPolicy: Always}
      help: only a sidecar has probes and hooks
      tests:
        - pass: {initContainers: [{livenessProbe: {}, restartPolicy: Always}]}
          fail: {initContainers: [{livenessProbe: {}}]}
    - path: containers[].restartPolicy
      forbidden: true
      until: '1.33'
      help: it belongs to the pod, or to an init container
      tests: [{pass: {containers: [{}]}, fail: {containers: [{restartPolicy: x}]}}]
    - path: containers[].restartPolicy
      forbidden: true
      doubt: newer-release
      help: before Kubernetes 1.35 it needs a feature gate, and otherwise belongs to the pod
      tests: [{pass: {containers: [{}]}, fail: {containers: [{restartPolicy: x}]}}]
    - path: initContainers[].restartPolicy
      allowed: [Always]
      until: '1.33'
      tests: [{pass: {initContainers: [{restartPolicy: Always}]}, fail: {initContainers: [{restartPolicy: Other}]}}]
    - path: initContainers[].restartPolicy
      allowed: [Always]
      doubt: newer-release
      help: before Kubernetes 1.35 any other value needs a feature gate
      tests: [{pass: {initContainers: [{restartPolicy: Always}]}, fail: {initContainers: [{restartPolicy: Other}]}}]
    - paths: ['containers[].lifecycle.preStop.sleep.seconds', 'containers[].lifecycle.postStart.sleep.seconds']
      when: {'@.terminationGracePeriodSeconds': {above: -1}}
      atMost: '@.terminationGracePeriodSeconds'
      tests:
        - pass: {containers: [{lifecycle: {preStop: {sleep: {seconds: 40}}}}], terminationGracePeriodSeconds: 40}
          fail: {containers: [{lifecycle: {preStop: {sleep: {seconds: 40}}}}], terminationGracePeriodSeconds: 39}
    - paths: ['containers[].lifecycle.preStop.sleep.seconds', 'containers[].lifecycle.postStart.sleep.seconds']
      when: {'@.terminationGracePeriodSeconds': {set: false}}
      range: {max: 30}
      help: raise `terminationGracePeriodSeconds`, which is 30 by default
      tests:
        - pass: {containers: [{lifecycle: {preStop: {sleep: {seconds: 30}}}}]}
          fail: {containers: [{lifecycle: {preStop: {sleep: {seconds: 31}}}}]}
    - path: containers[].resizePolicy[].restartPolicy
      when: {'@.restartPolicy': Never}
      allowed: [NotRequired]
      tests:
        - pass: {containers: [{resizePolicy: [{restartPolicy: RestartContainer}]}]}
          fail: {restartPolicy: Never, containers: [{resizePolicy: [{restartPolicy: RestartContainer}]}]}
    - paths: [serviceAccountName, nodeName, priorityClassName, runtimeClassName]
      format: dns-subdomain
      tests: [{pass: {serviceAccountName: web.shop}, fail: {serviceAccountName: Web}}]
    - path: serviceAccount
      when: {serviceAccountName: {set: false}}
      format: dns-subdomain
      tests: [{pass: {serviceAccount: shop}, fail: {serviceAccount: Shop}}]
    # A StatefulSet overwrites both.
    - paths: [hostname, subdomain]
      when: {$.kind: {not: StatefulSet}}
      format: dns-label
      tests: [{pass: {hostname: web}, fail: {hostname: web.shop}}]
    - path: resourceClaims[].name
      format: dns-label
      tests: [{pass: {resourceClaims: [{name: gpu}]}, fail: {resourceClaims: [{name: a.b}]}}]
    - paths: [runtimeClassName, preemptionPolicy]
      notEmpty: true
      tests: [{pass: {runtimeClassName: x}, fail: {runtimeClassName: ''}}]
    - path: nodeSelector
      keys: true
      format: qualified-name
      tests: [{pass: {nodeSelector: {example.org/team: x}}, fail: {nodeSelector: {a b: x}}}]
    - path: nodeSelector.*
      format: label-value
      tests: [{pass: {nodeSelector: {cpu: v1.4}}, fail: {nodeSelector: {cpu: 1.4+5}}}]
    - path: activeDeadlineSeconds
      range: {min: 1, max: 2147483647}
      tests: [{pass: {activeDeadlineSeconds: 2147483647}, fail: {activeDeadlineSeconds: 2147483648}}]
    - path: overhead.*
      quantity: {min: 0}
      tests: [{pass: {overhead: {cpu: '0'}}, fail: {overhead: {cpu: -1m}}}]
    - path: dnsPolicy
      when: {dnsPolicy: None}
      requires: [dnsConfig.nameservers]
      message: the policy `None` needs `dnsConfig.nameservers`
      tests: [{pass: {dnsPolicy: None, dnsConfig: {nameservers: [10.0.0.1]}}, fail: {dnsPolicy: None}}]
    - path: shareProcessNamespace
      when: {shareProcessNamespace: true}
      forbids: {hostPID: true}
      tests: [{pass: {shareProcessNamespace: false, hostPID: true}, fail: {shareProcessNamespace: true, hostPID: true}}]
    - path: hostUsers
      when: {hostUsers: false}
      forbids: {hostPID: true, hostIPC: true, hostNetwork: true}
      tests: [{pass: {hostUsers: true, hostPID: true}, fail: {hostUsers: false, hostPID: true}}]
    - path: securityContext.sysctls[].name
      when: {'@.hostNetwork': true}
      unlike: ^net[./]
      message: '`{value}` cannot be set in a pod that has `hostNetwork`'
      tests:
        - pass: {securityContext: {sysctls: [{name: net.core.somaxconn}]}}
          fail: {hostNetwork: true, securityContext: {sysctls: [{name: net.core.somaxconn}]}}
    - path: securityContext.sysctls[].name
      when: {'@.hostIPC': true}
      unlike: ^(kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)$|fs[./]mqueue[./])
      message: '`{value}` cannot be set in a pod that has `hostIPC`'
      tests:
        - pass: {securityContext: {sysctls: [{name: kernel.shmmax}]}}
          fail: {hostIPC: true, securityContext: {sysctls: [{name: kernel.shmmax}]}}
    - paths: [securityContext.windowsOptions, 'containers[].securityContext.windowsOptions']
      forbids: {'@.os.name': linux}
      tests:
        - pass: {securityContext: {windowsOptions: {}}}
          fail: {os: {name: linux}, securityContext: {windowsOptions: {}}}
    - paths: [securityContext.runAsUser, securityContext.runAsGroup, securityContext.fsGroup,
        securityContext.fsGroupChangePolicy, securityContext.seccompProfile, securityContext.seLinuxOptions,
        securityContext.sysctls, securityContext.supplementalGroups, shareProcessNamespace, resources,
        securityContext.appArmorProfile, securityContext.supplementalGroupsPolicy, securityContext.seLinuxChangePolicy,
        hostUsers, 'containers[].securityContext.appArmorProfile', 'containers[].securityContext.procMount',
        'containers[].securityContext.runAsUser', 'containers[].securityContext.runAsGroup',
        'containers[].securityContext.capabilities', 'containers[].securityContext.privileged',
        'containers[].securityContext.allowPrivilegeEscalation', 'containers[].securityContext.readOnlyRootFilesystem',
        'containers[].securityContext.seccompProfile', 'containers[].securityContext.seLinuxOptions']
      forbids: {'@.os.name': windows}
      tests: [{pass: {securityContext: {runAsUser: 1}}, fail: {os: {name: windows}, securityContext: {runAsUser: 1}}}]
    - paths: ['containers[].securityContext.procMount', 'initContainers[].securityContext.procMount']
      when: {procMount: Unmasked}
      requires: {'@.hostUsers': false}
      tests:
        - pass: {hostUsers: false, containers: [{securityContext: {procMount: Unmasked}}]}
          fail: {containers: [{securityContext: {procMount: Unmasked}}]}
    - paths: [securityContext.windowsOptions.hostProcess, 'containers[].securityContext.windowsOptions.hostProcess']
      when: {hostProcess: true, '@.containers[].securityContext.windowsOptions.hostProcess': {not: false}}
      requires: {'@.hostNetwork': true}
      tests:
        - pass: {hostNetwork: true, securityContext: {windowsOptions: {hostProcess: true}}}
          fail: {securityContext: {windowsOptions: {hostProcess: true}}}
    - paths: ['initContainers[].securityContext.runAsUser', 'initContainers[].securityContext.runAsGroup',
        'initContainers[].securityContext.capabilities', 'initContainers[].securityContext.privileged',
        'initContainers[].securityContext.allowPrivilegeEscalation', 'initContainers[].securityContext.seccompProfile',
        'initContainers[].securityContext.readOnlyRootFilesystem', 'initContainers[].securityContext.seLinuxOptions']
      forbids: {'@.os.name': windows}
      tests:
        - pass: {initContainers: [{securityContext: {runAsUser: 1}}]}
          fail: {os: {name: windows}, initContainers: [{securityContext: {runAsUser: 1}}]}
    - paths: ['containers[].volumeDevices[]', 'initContainers[].volumeDevices[]']
      id: forbids
      cel: >-
        !has(parameters.volumes) || parameters.volumes.all(it, it.name != self.name || has(it.persistentVolumeClaim) ||
        has(it.ephemeral) || has(it.image))
      when: {$.kind: {not: StatefulSet}}
      message: a device comes only from a `persistentVolumeClaim` or an `ephemeral` volume
      tests:
        - pass: {containers: [{volumeDevices: [{name: a}]}], volumes: [{name: a,
            persistentVolumeClaim: {claimName: a}}]}
          fail: {containers: [{volumeDevices: [{name: a}]}], volumes: [{name: a, hostPath: {path: /dev/a}}]}
    - paths: [resources.limits, resources.requests]
      keys: true
      exceptKeys: ^hugepages-
      allowed: [cpu, memory]
      tests: [{pass: {resources: {limits: {cpu: 1}}}, fail: {resources: {limits: {ephemeral-storage: 1Gi}}}}]
    - path: containers[].resources.limits.*
      atMost: '@.resources.limits.*'
      tests:
        - pass: {resources: {limits: {cpu: 2}}, containers: [{resources: {limits: {cpu: 2}}}]}
          fail: {resources: {limits: {cpu: 1}}, containers: [{resources: {limits: {cpu: 2}}}]}
    - path: initContainers[].lifecycle.preStop.sleep.seconds
      when: {'@.terminationGracePeriodSeconds': {set: false}}
      range: {max: 30}
      tests:
        - pass: {initContainers: [{lifecycle: {preStop: {sleep: {seconds: 30}}}}]}
          fail: {initContainers: [{lifecycle: {preStop: {sleep: {seconds: 31}}}}]}
    - paths: [hostPID, hostIPC]
      when: {os.name: windows}
      allowed: [false]
      tests: [{pass: {hostPID: true}, fail: {os: {name: windows}, hostPID: true}}]
    - path: resources.claims
      forbidden: true
      help: it belongs to a container's `resources`
      tests: [{pass: {resources: {}}, fail: {resources: {claims: [{name: a}]}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-os}
spec:
  targets: [{type: core.v1.PodOS}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      allowed: [linux, windows]
      tests: [{pass: {name: linux}, fail: {name: Other}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-readiness-gate}
spec:
  targets: [{type: core.v1.PodReadinessGate}]
  source: kube-apiserver
  rules:
    - path: conditionType
      required: true
      tests: [{pass: {conditionType: x}, fail: {}}]
    - path: conditionType
      format: qualified-name
      tests: [{pass: {conditionType: example.org/team}, fail: {conditionType: a b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-scheduling-gate}
spec:
  targets: [{type: core.v1.PodSchedulingGate}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      format: qualified-name
      tests: [{pass: {name: example.org/team}, fail: {name: a b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-resource-claim}
spec:
  targets: [{type: core.v1.PodResourceClaim}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - exactlyOneOf: [resourceClaimName, resourceClaimTemplateName, source]
      tests: [{pass: {resourceClaimName: x}, fail: {resourceClaimName: x, resourceClaimTemplateName: x}}]
    - paths: [resourceClaimName, resourceClaimTemplateName]
      format: dns-subdomain
      tests: [{pass: {resourceClaimName: web.shop}, fail: {resourceClaimName: Web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-host-alias}
spec:
  targets: [{type: core.v1.HostAlias}]
  source: kube-apiserver
  rules:
    - path: ip
      required: true
      tests: [{pass: {ip: x}, fail: {}}]
    - path: ip
      format: lenient-ip
      id: ip
      tests: [{pass: {ip: 10.0.0.01}, fail: {ip: sink}}]
    - path: hostnames
      format: dns-subdomain
      tests: [{pass: {hostnames: web.shop}, fail: {hostnames: Web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-dns-config}
spec:
  targets: [{type: core.v1.PodDNSConfig}]
  source: kube-apiserver
  rules:
    - path: nameservers
      items: {max: 3}
      tests: [{pass: {nameservers: [a, b, c]}, fail: {nameservers: [a, b, c, d]}}]
    - path: nameservers
      format: lenient-ip
      id: ip
      tests: [{pass: {nameservers: 10.0.0.01}, fail: {nameservers: sink}}]
    - path: searches
      items: {max: 32}
      tests:
        - pass: {searches: [a]}
          fail: {searches: [a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a,
            a, a]}
    - path: searches
      pattern: ^(_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*\.?|\.)$
      id: dns-subdomain
      message: '`{value}` is not a DNS name'
      help: write lower-case letters, digits, `-`, `_` and `.`
      tests: [{pass: {searches: [_tcp.example.org.]}, fail: {searches: [Example.org]}}]
    - path: searches
      unlike: _|^\.$
      until: '1.32'
      id: dns-subdomain
      message: '`{value}` is not a DNS name'
      tests: [{pass: {searches: [a.b]}, fail: {searches: [a_b]}}]
    - path: options[].name
      required: true
      tests: [{pass: {options: [{name: x}]}, fail: {options: [{}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-pod-security-context}
spec:
  targets: [{type: core.v1.PodSecurityContext}]
  source: kube-apiserver
  rules:
    - lacks: [privileged, capabilities, allowPrivilegeEscalation, readOnlyRootFilesystem, procMount, enabled]
      help: a pod's `securityContext` has other fields than a container's
      tests: [{pass: {}, fail: {privileged: x}}]
    - paths: [runAsUser, runAsGroup, fsGroup, supplementalGroups]
      range: {min: 0, max: 2147483647}
      tests: [{pass: {runAsUser: 2147483647}, fail: {runAsUser: 2147483648}}]
    - paths: [fsGroupChangePolicy, supplementalGroupsPolicy, seLinuxChangePolicy]
      notEmpty: true
      tests: [{pass: {fsGroupChangePolicy: x}, fail: {fsGroupChangePolicy: ''}}]
    - path: seLinuxChangePolicy
      allowed: [Recursive, MountOption]
      tests: [{pass: {seLinuxChangePolicy: Recursive}, fail: {seLinuxChangePolicy: Other}}]
    - distinct: ['sysctls[].name']
      tests: [{pass: {sysctls: [{name: a}, {name: b}]}, fail: {sysctls: [{name: a}, {name: a}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-sysctl}
spec:
  targets: [{type: core.v1.Sysctl}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      pattern: ^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$
      message: '`{value}` is no name of a sysctl'
      help: write it like `net.core.somaxconn`
      tests: [{pass: {name: net.core.somaxconn}, fail: {name: NET.CORE}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-profile}
spec:
  targets: [{type: core.v1.SeccompProfile}, {type: core.v1.AppArmorProfile}]
  source: kube-apiserver
  rules:
    - path: type
      required: true
      tests: [{pass: {type: x}, fail: {}}]
    - path: localhostProfile
      when: {type: Localhost}
      required: true
      mayBeEmpty: true
      tests: [{pass: {type: RuntimeDefault}, fail: {type: Localhost}}]
    - path: localhostProfile
      forbids: {type: [RuntimeDefault, Unconfined]}
      tests: [{pass: {type: Localhost, localhostProfile: a}, fail: {type: Unconfined, localhostProfile: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-seccomp-profile}
spec:
  targets: [{type: core.v1.SeccompProfile}]
  source: kube-apiserver
  rules:
    - path: localhostProfile
      format: relative-path
      tests: [{pass: {localhostProfile: a/b}, fail: {localhostProfile: /a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-windows-options}
spec:
  targets: [{type: core.v1.WindowsSecurityContextOptions}]
  source: kube-apiserver
  rules:
    - paths: [runAsUserName, gmsaCredentialSpecName, gmsaCredentialSpec]
      notEmpty: true
      tests: [{pass: {runAsUserName: x}, fail: {runAsUserName: ''}}]
    - path: gmsaCredentialSpecName
      format: dns-subdomain
      tests: [{pass: {gmsaCredentialSpecName: web}, fail: {gmsaCredentialSpecName: a b}}]
    - path: runAsUserName
      unlike: '["/:;|=,+*?<>@\[\]][^\\]*$'
      message: '`{value}` is no name of a Windows user'
      help: write `USER` or `DOMAIN\USER`
      tests: [{pass: {runAsUserName: 'NT AUTHORITY\SYSTEM'}, fail: {runAsUserName: shop/web}}]

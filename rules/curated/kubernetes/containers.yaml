# A container's rules, which hold for init containers too.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-container}
spec:
  targets: [{type: core.v1.Container}]
  source: kube-apiserver
  rules:
    - lacks: [volumes, nodeSelector, tolerations, affinity, imagePullSecrets, serviceAccountName, serviceAccount,
        terminationGracePeriodSeconds, hostNetwork, dnsPolicy, priorityClassName, containers, initContainers]
      help: it belongs to the pod, beside `containers`
      tests: [{pass: {}, fail: {volumes: x}}]
    - lacks: [limits, requests, cpu, memory]
      help: it belongs under `resources`
      tests: [{pass: {}, fail: {limits: x}}]
    - lacks: [containerPort, port, protocol, hostPort]
      help: it belongs in an item of `ports`
      tests: [{pass: {}, fail: {containerPort: x}}]
    - lacks: [privileged, runAsUser, runAsGroup, runAsNonRoot, capabilities, readOnlyRootFilesystem,
        allowPrivilegeEscalation]
      help: it belongs under `securityContext`
      tests: [{pass: {}, fail: {privileged: x}}]
    - lacks: [mountPath, subPath, readOnly, value, valueFrom, httpGet, initialDelaySeconds, periodSeconds,
        timeoutSeconds, failureThreshold, preStop, postStart]
      help: 'it belongs further in: check the indentation'
      tests: [{pass: {}, fail: {mountPath: x}}]
    - lacks: [environment, entrypoint, cmd, pullPolicy, tag, healthcheck, labels, annotations, metadata, replicas]
      tests: [{pass: {}, fail: {environment: x}}]
    - paths: [name, image]
      required: true
      tests: [{pass: {name: a, image: b}, fail: {name: a}}]
    - path: name
      format: dns-label
      tests: [{pass: {name: web}, fail: {name: web.shop}}]
    - path: restartPolicy
      notEmpty: true
      until: '1.33'
      tests: [{pass: {restartPolicy: x}, fail: {restartPolicy: ''}}]
    - distinct: ['ports[].name']
      tests: [{pass: {ports: [{name: a}, {name: b}]}, fail: {ports: [{name: a}, {name: a}]}}]
    - distinct: ['volumeMounts[].mountPath', 'volumeDevices[].devicePath']
      tests:
        - pass: {volumeMounts: [{mountPath: a}, {mountPath: b}]}
          fail: {volumeMounts: [{mountPath: a}, {mountPath: a}]}
    - distinct: ['volumeDevices[].name']
      tests: [{pass: {volumeDevices: [{name: a}, {name: b}]}, fail: {volumeDevices: [{name: a}, {name: a}]}}]
    - distinct: ['resizePolicy[].resourceName']
      tests:
        - pass: {resizePolicy: [{resourceName: a}, {resourceName: b}]}
          fail: {resizePolicy: [{resourceName: a}, {resourceName: a}]}
    - paths: [livenessProbe.successThreshold, startupProbe.successThreshold]
      range: {max: 1}
      help: only a readiness probe may need more than one success
      tests: [{pass: {livenessProbe: {successThreshold: 1}}, fail: {livenessProbe: {successThreshold: 2}}}]
    - path: readinessProbe.terminationGracePeriodSeconds
      forbidden: true
      help: a readiness probe stops nothing
      tests: [{pass: {readinessProbe: {}}, fail: {readinessProbe: {terminationGracePeriodSeconds: x}}}]
    - path: volumeMounts[].mountPropagation
      when: {mountPropagation: Bidirectional}
      requires: {'@.securityContext.privileged': true}
      message: '`Bidirectional` is only for a privileged container'
      tests:
        - pass: {securityContext: {privileged: true}, volumeMounts: [{mountPropagation: Bidirectional}]}
          fail: {volumeMounts: [{mountPropagation: Bidirectional}]}
    - paths: ['resources.limits[hugepages-2Mi]', 'resources.limits[hugepages-1Gi]']
      forbidden: true
      when: {cpu: {set: false}, memory: {set: false}, '@.resources.requests.cpu': {set: false},
        '@.resources.requests.memory': {set: false}}
      id: requires
      message: huge pages need a request or a limit of `cpu` or `memory` too
      tests:
        - pass: {resources: {limits: {hugepages-2Mi: 2Mi, cpu: 1}}}
          fail: {resources: {limits: {hugepages-2Mi: 2Mi}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-container-port}
spec:
  targets: [{type: core.v1.ContainerPort}]
  source: kube-apiserver
  rules:
    - lacks: [port, targetPort, nodePort]
      help: a container's port has `containerPort`; this is a field of a Service
      tests: [{pass: {}, fail: {port: x}}]
    - path: containerPort
      required: true
      tests: [{pass: {containerPort: x}, fail: {}}]
    - path: containerPort
      range: {min: 1, max: 65535}
      tests: [{pass: {containerPort: 65535}, fail: {containerPort: 65536}}]
    - path: hostPort
      range: {min: 0, max: 65535}
      tests: [{pass: {hostPort: 65535}, fail: {hostPort: 65536}}]
    - path: name
      format: port-name
      tests: [{pass: {name: http}, fail: {name: prometheus-metrics}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-resize-policy}
spec:
  targets: [{type: core.v1.ContainerResizePolicy}]
  source: kube-apiserver
  rules:
    - paths: [resourceName, restartPolicy]
      required: true
      tests: [{pass: {resourceName: cpu, restartPolicy: NotRequired}, fail: {resourceName: cpu}}]
    - path: resourceName
      allowed: [cpu, memory]
      tests: [{pass: {resourceName: cpu}, fail: {resourceName: Other}}]
    - path: restartPolicy
      allowed: [NotRequired, RestartContainer]
      tests: [{pass: {restartPolicy: NotRequired}, fail: {restartPolicy: Other}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-env}
spec:
  targets: [{type: core.v1.EnvVar}]
  source: kube-apiserver
  rules:
    - lacks: [key, secretKeyRef, configMapKeyRef, fieldRef, resourceFieldRef, secretRef, configMapRef, values]
      help: a variable has a `name`, and a `value` or a `valueFrom`
      tests: [{pass: {}, fail: {key: x}}]
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      unlike: '[^ -~]|='
      message: '`{value}` is no name of a variable'
      help: write printable ASCII other than `=`
      tests: [{pass: {name: my key}, fail: {name: MODE=live}}]
    - path: name
      pattern: ^[-._a-zA-Z][-._a-zA-Z0-9]*$
      until: '1.31'
      message: '`{value}` is no name of a variable'
      help: write letters, digits, `_`, `-` and `.`, and no digit first
      tests: [{pass: {name: MODE}, fail: {name: 1MODE}}]
    - atMostOneOf: [value, valueFrom]
      tests: [{pass: {value: x}, fail: {value: x, valueFrom: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-env-source}
spec:
  targets: [{type: core.v1.EnvVarSource}]
  source: kube-apiserver
  rules:
    - lacks: [name, key, secretRef, configMapRef, secret, configMap, fieldPath]
      help: one key comes from `secretKeyRef` or `configMapKeyRef`, and all keys from `envFrom`
      tests: [{pass: {}, fail: {name: x}}]
    # Without its feature gate, the server drops `fileKeyRef`.
    - atMostOneOf: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef]
      tests: [{pass: {fieldRef: x}, fail: {fieldRef: x, resourceFieldRef: x}}]
    - atLeastOneOf: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef]
      tests: [{pass: {fieldRef: x}, fail: {}}]
    - path: fieldRef.fieldPath
      pattern: ^(metadata\.(name|namespace|uid)|metadata\.(labels|annotations)\['[^' ]+'\]|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$
      message: a variable cannot take `{value}`
      help: >-
        it takes `metadata.name`, `metadata.namespace`, `metadata.uid`, `metadata.labels['KEY']`,
        `metadata.annotations['KEY']`, `spec.nodeName`, `spec.serviceAccountName`, `status.hostIP`, `status.hostIPs`,
        `status.podIP` or `status.podIPs`
      tests: [{pass: {fieldRef: {fieldPath: status.podIP}}, fail: {fieldRef: {fieldPath: metadata.labels}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-key-selector}
spec:
  targets: [{type: core.v1.ConfigMapKeySelector}, {type: core.v1.SecretKeySelector}]
  source: kube-apiserver
  rules:
    - lacks: [namespace, value, secretName]
      tests: [{pass: {}, fail: {namespace: x}}]
    - paths: [name, key]
      required: true
      tests: [{pass: {name: a, key: b}, fail: {name: a}}]
    - path: name
      format: dns-subdomain
      tests: [{pass: {name: web.shop}, fail: {name: Web}}]
    - path: key
      format: config-key
      tests: [{pass: {key: app.ini}, fail: {key: conf/app.ini}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-env-from}
spec:
  targets: [{type: core.v1.EnvFromSource}]
  source: kube-apiserver
  rules:
    - lacks: [name, secretKeyRef, configMapKeyRef, secret, configMap]
      help: '`envFrom` takes a `secretRef` or a `configMapRef`'
      tests: [{pass: {}, fail: {name: x}}]
    - exactlyOneOf: [configMapRef, secretRef]
      tests: [{pass: {configMapRef: x}, fail: {configMapRef: x, secretRef: x}}]
    - path: prefix
      unlike: '[^ -~]|='
      message: '`{value}` is no start of a variable''s name'
      tests: [{pass: {prefix: DB_}, fail: {prefix: DB=}}]
    - path: prefix
      pattern: ^[-._a-zA-Z][-._a-zA-Z0-9]*$
      until: '1.31'
      message: '`{value}` is no start of a variable''s name'
      tests: [{pass: {prefix: DB_}, fail: {prefix: 'DB:'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-env-from-source}
spec:
  targets: [{type: core.v1.ConfigMapEnvSource}, {type: core.v1.SecretEnvSource}]
  source: kube-apiserver
  rules:
    - lacks: [key, namespace, secretName]
      tests: [{pass: {}, fail: {key: x}}]
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    # The server takes a dash at the end, with any character before it.
    - path: name
      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?\.)*([a-z0-9]([-a-z0-9]*[a-z0-9])?|([a-z0-9][-a-z0-9]*)?.-)$
      id: dns-subdomain
      message: '`{value}` is not a DNS name'
      help: write lower-case letters, digits, `-` and `.`
      tests: [{pass: {name: shop.db}, fail: {name: shop_db}}]
    - path: name
      length: {max: 253}
      tests:
        - pass: {name: shop}
          fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-field-selector}
spec:
  targets: [{type: core.v1.ObjectFieldSelector}]
  source: kube-apiserver
  rules:
    - path: fieldPath
      required: true
      tests: [{pass: {fieldPath: x}, fail: {}}]
    - path: apiVersion
      allowed: [v1]
      tests: [{pass: {apiVersion: v1}, fail: {apiVersion: Other}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-resource-field-selector}
spec:
  targets: [{type: core.v1.ResourceFieldSelector}]
  source: kube-apiserver
  rules:
    - path: resource
      required: true
      tests: [{pass: {resource: x}, fail: {}}]
    - path: resource
      pattern: ^(limits|requests)\.(cpu|memory|ephemeral-storage|hugepages-.*)$
      message: '`{value}` is no resource of a container'
      help: write it like `limits.cpu` or `requests.memory`
      tests: [{pass: {resource: limits.cpu}, fail: {resource: cpu}}]
    - path: divisor
      when: {resource: [limits.cpu, requests.cpu]}
      id: allowed-values
      cel: '[''0'', ''1m'', ''1''].exists(it, quantity(it).compareTo(quantity(string(self).trim())) == 0)'
      message: a divisor of CPU is `1` or `1m`
      tests: [{pass: {resource: limits.cpu, divisor: 1000m}, fail: {resource: limits.cpu, divisor: 1Mi}}]
    - path: divisor
      when: {resource: {not: [limits.cpu, requests.cpu]}}
      id: allowed-values
      cel: >-
        ['0', '1', '1k', '1M', '1G', '1T', '1P', '1E', '1Ki', '1Mi', '1Gi', '1Ti', '1Pi', '1Ei'].exists(it,
        quantity(it).compareTo(quantity(string(self).trim())) == 0)
      message: a divisor of bytes is `1` with a suffix, such as `1Mi`
      tests: [{pass: {resource: limits.memory, divisor: 1}, fail: {resource: limits.memory, divisor: 2Mi}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-resources}
spec:
  targets: [{type: core.v1.ResourceRequirements}]
  source: kube-apiserver
  rules:
    - lacks: [cpu, memory, ephemeral-storage]
      help: it belongs under `requests` or `limits`
      tests: [{pass: {}, fail: {cpu: x}}]
    - paths: [limits, requests]
      keys: true
      exceptKeys: /|^hugepages-
      allowed: [cpu, memory, ephemeral-storage]
      message: a container has no resource `{value}`
      help: >-
        write `cpu`, `memory`, `ephemeral-storage`, `hugepages-SIZE`, or a name with a domain such as `nvidia.com/gpu`
      tests: [{pass: {limits: {example.org/gpu: 1}}, fail: {limits: {gpu: 1}}}]
    - paths: [limits, requests]
      keys: true
      format: qualified-name
      tests: [{pass: {limits: {example.org/team: x}}, fail: {limits: {a b: x}}}]
    - paths: [limits.*, requests.*]
      quantity: {min: 0}
      tests: [{pass: {limits: {cpu: '0'}}, fail: {limits: {cpu: -1m}}}]
    - paths: [limits.*, requests.*]
      forKeys: /
      exceptKeys: kubernetes\.io/
      quantity: {whole: true}
      id: whole-number
      tests: [{pass: {limits: {cpu: 500m}}, fail: {limits: {example.org/gpu: 500m}}}]
    - path: requests.*
      atMost: '@.limits.*'
      tests:
        - pass: {requests: {cpu: 1000m, memory: 1G}, limits: {cpu: 1}}
          fail: {requests: {memory: 1Gi}, limits: {memory: 1G}}
    - path: requests.*
      forKeys: /|^hugepages-
      exceptKeys: kubernetes\.io/
      atLeast: '@.limits.*'
      help: this resource cannot be overcommitted, so its request equals its limit
      tests:
        - pass: {requests: {a.b/gpu: 2}, limits: {a.b/gpu: 2}}
          fail: {requests: {a.b/gpu: 1}, limits: {a.b/gpu: 2}}
    - path: requests
      keys: true
      forKeys: /|^hugepages-
      exceptKeys: kubernetes\.io/
      among: [limits]
      id: requires
      message: the request of `{value}` needs a limit
      help: this resource cannot be overcommitted, so its request equals its limit
      tests: [{pass: {requests: {cpu: 1}}, fail: {requests: {a.b/gpu: 1}}}]
    - path: claims[].name
      required: true
      tests: [{pass: {claims: [{name: x}]}, fail: {claims: [{}]}}]
    - path: limits[hugepages-2Mi]
      id: whole-number
      cel: '!quantity(string(self)).isInteger() || quantity(string(self)).asInteger() % 2097152 == 0'
      message: '`{value}` is no multiple of 2Mi'
      tests: [{pass: {limits: {hugepages-2Mi: 100Mi}}, fail: {limits: {hugepages-2Mi: 100M}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-probe}
spec:
  targets: [{type: core.v1.Probe}]
  source: kube-apiserver
  rules:
    - lacks: [path, port, command, scheme, httpHeaders, enabled]
      help: a probe's target belongs under `httpGet`, `tcpSocket`, `grpc` or `exec`
      tests: [{pass: {}, fail: {path: x}}]
    - exactlyOneOf: [exec, httpGet, tcpSocket, grpc]
      tests: [{pass: {exec: x}, fail: {exec: x, httpGet: x}}]
    - paths: [initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold]
      range: {min: 0}
      tests: [{pass: {initialDelaySeconds: 0}, fail: {initialDelaySeconds: -1}}]
    - path: terminationGracePeriodSeconds
      range: {min: 1}
      tests: [{pass: {terminationGracePeriodSeconds: 1}, fail: {terminationGracePeriodSeconds: 0}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-hook}
spec:
  targets: [{type: core.v1.LifecycleHandler}]
  source: kube-apiserver
  rules:
    - lacks: [command]
      help: it belongs under `exec`
      tests: [{pass: {}, fail: {command: x}}]
    - exactlyOneOf: [exec, httpGet, tcpSocket, sleep]
      tests: [{pass: {exec: x}, fail: {exec: x, httpGet: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-exec-action}
spec:
  targets: [{type: core.v1.ExecAction}]
  source: kube-apiserver
  rules:
    - path: command
      required: true
      tests: [{pass: {command: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-sleep-action}
spec:
  targets: [{type: core.v1.SleepAction}]
  source: kube-apiserver
  rules:
    - path: seconds
      range: {min: 0}
      tests: [{pass: {seconds: 0}, fail: {seconds: -1}}]
    - path: seconds
      range: {min: 1}
      until: '1.32'
      tests: [{pass: {seconds: 1}, fail: {seconds: 0}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-port-action}
spec:
  targets: [{type: core.v1.HTTPGetAction}, {type: core.v1.TCPSocketAction}, {type: core.v1.GRPCAction}]
  source: kube-apiserver
  rules:
    - lacks: [initialDelaySeconds, timeoutSeconds, periodSeconds, successThreshold, failureThreshold]
      help: 'it belongs one level up: check the indentation'
      tests: [{pass: {}, fail: {initialDelaySeconds: x}}]
    - path: port
      required: true
      tests: [{pass: {port: x}, fail: {}}]
    - path: port
      range: {min: 1, max: 65535}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
    - path: port
      format: port-name
      tests: [{pass: {port: http}, fail: {port: prometheus-metrics}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-http-header}
spec:
  targets: [{type: core.v1.HTTPHeader}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      pattern: ^[-A-Za-z0-9]+$
      message: '`{value}` is no name of a header'
      help: write letters, digits and `-`
      tests: [{pass: {name: X-Probe}, fail: {name: X_Probe}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-security-context}
spec:
  targets: [{type: core.v1.SecurityContext}]
  source: kube-apiserver
  rules:
    - lacks: [fsGroup, fsGroupChangePolicy, supplementalGroups, sysctls, enabled, add, drop]
      help: a container's `securityContext` has other fields than a pod's
      tests: [{pass: {}, fail: {fsGroup: x}}]
    - paths: [runAsUser, runAsGroup]
      range: {min: 0, max: 2147483647}
      tests: [{pass: {runAsUser: 2147483647}, fail: {runAsUser: 2147483648}}]
    - path: allowPrivilegeEscalation
      when: {allowPrivilegeEscalation: false}
      forbids: {privileged: true, capabilities.add: CAP_SYS_ADMIN}
      message: '`allowPrivilegeEscalation: false` does not go with `privileged` or `CAP_SYS_ADMIN`'
      tests:
        - pass: {allowPrivilegeEscalation: false, capabilities: {add: [SYS_ADMIN]}}
          fail: {allowPrivilegeEscalation: false, privileged: true}
    - path: procMount
      notEmpty: true
      tests: [{pass: {procMount: x}, fail: {procMount: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-volume-mount}
spec:
  targets: [{type: core.v1.VolumeMount}]
  source: kube-apiserver
  rules:
    - lacks: [path, configMap, secret, emptyDir, hostPath, persistentVolumeClaim, claimName, defaultMode, items]
      help: a mount has a `mountPath`, and names one of the pod's `volumes`
      tests: [{pass: {}, fail: {path: x}}]
    - paths: [name, mountPath]
      required: true
      tests: [{pass: {name: a, mountPath: /a}, fail: {name: a}}]
    - paths: [subPath, subPathExpr]
      format: relative-path
      tests: [{pass: {subPath: a/b}, fail: {subPath: /a}}]
    - atMostOneOf: [subPath, subPathExpr]
      tests: [{pass: {subPath: x}, fail: {subPath: x, subPathExpr: x}}]
    - paths: [mountPropagation, recursiveReadOnly]
      notEmpty: true
      tests: [{pass: {mountPropagation: x}, fail: {mountPropagation: ''}}]
    - path: recursiveReadOnly
      allowed: [Disabled, IfPossible, Enabled]
      tests: [{pass: {recursiveReadOnly: Disabled}, fail: {recursiveReadOnly: Other}}]
    - path: recursiveReadOnly
      when: {recursiveReadOnly: [IfPossible, Enabled]}
      requires: {readOnly: true, mountPropagation: {not: [HostToContainer, Bidirectional]}}
      tests: [{pass: {recursiveReadOnly: Enabled, readOnly: true}, fail: {recursiveReadOnly: Enabled}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-volume-device}
spec:
  targets: [{type: core.v1.VolumeDevice}]
  source: kube-apiserver
  rules:
    - paths: [name, devicePath]
      required: true
      tests: [{pass: {name: a, devicePath: /dev/a}, fail: {name: a}}]
    - path: devicePath
      format: downward-path
      tests: [{pass: {devicePath: /a/b}, fail: {devicePath: /a/../b}}]

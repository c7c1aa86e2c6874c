# Services, Ingresses and network policies.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-service}
spec:
  targets: [{type: core.v1.Service}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      format: dns-1035-label
      id: metadata
      tests: [{pass: {metadata: {name: web}}, fail: {metadata: {name: 1web}}}]
    - path: metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges]
      requires: {'@.spec.type': LoadBalancer}
      tests:
        - pass: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}},
            spec: {type: LoadBalancer}}
          fail: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}}}
    - path: metadata.annotations[service.kubernetes.io/topology-mode]
      when: ['@.metadata.annotations[service.kubernetes.io/topology-aware-hints]']
      among: ['@.metadata.annotations[service.kubernetes.io/topology-aware-hints]']
      message: '`{value}` differs from the annotation `topology-aware-hints`'
      tests:
        - pass: {metadata: {annotations: {service.kubernetes.io/topology-mode: Auto}}}
          fail: {metadata: {annotations: {service.kubernetes.io/topology-mode: Auto,
            service.kubernetes.io/topology-aware-hints: auto}}}
    - path: metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges]
      when: {'@.spec.loadBalancerSourceRanges': {set: false}}
      pattern: ^\s*$|^[^,/]+/[^,/]+(,[^,/]+/[^,/]+)*$
      id: cidr
      message: '`{value}` is no list of CIDRs'
      tests:
        - pass: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: '10.0.0.0/8,
            1.2.3.4/32'}}}
          fail: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 1.2.3.4}}}
    - path: spec
      required: true
      createOnly: true
      tests: [{pass: {spec: {}}, fail: {spec: null}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-service-spec}
spec:
  targets: [{type: core.v1.ServiceSpec}]
  source: kube-apiserver
  rules:
    - lacks: [port, targetPort, nodePort, protocol, name]
      help: it belongs in an item of `ports`
      tests: [{pass: {}, fail: {port: x}}]
    - lacks: [labels, annotations, matchLabels, template, replicas, topologyKeys]
      tests: [{pass: {}, fail: {labels: x}}]
    - path: ports
      when: {type: {not: ExternalName}, clusterIP: {not: None}, clusterIPs: {not: None}}
      required: true
      createOnly: true
      tests: [{pass: {clusterIP: None}, fail: {type: ClusterIP}}]
    # A headless Service stays so where `clusterIP` is left out.
    - when: {type: {not: ExternalName}, clusterIP: {not: None}, clusterIPs: {not: None}, ports: {set: false}}
      id: required
      cel: oldSelf.?clusterIP.orValue('') == 'None' || has(oldSelf.clusterIPs)
      message: '`ports` is required'
      tests:
        - {old: {clusterIP: None, ports: [{port: 80}]}, pass: {type: ClusterIP}}
        - {old: {type: ExternalName}, fail: {type: ClusterIP}}
    - path: ports[].name
      when: {'@.ports': {longerThan: 1}}
      required: true
      message: each port needs a `name` where there are several
      tests: [{pass: {ports: [{port: 1}]}, fail: {ports: [{port: 1, name: a}, {port: 2}]}}]
    - distinct: ['ports[].name']
      tests: [{pass: {ports: [{name: a}, {name: b}]}, fail: {ports: [{name: a}, {name: a}]}}]
    - distinct: ['ports[]']
      by: {port: null, protocol: TCP}
      tests:
        - pass: {ports: [{port: 53}, {port: 53, protocol: UDP}]}
          fail: {ports: [{port: 53}, {port: 53, protocol: TCP}]}
    - distinct: ['ports[]']
      by: {nodePort: null, protocol: TCP}
      tests: [{pass: {ports: [{nodePort: 0}, {nodePort: 0}]}, fail: {ports: [{nodePort: 30053}, {nodePort: 30053}]}}]
    - path: ports[].nodePort
      when: {nodePort: {above: 0}, '@.type': {not: [NodePort, LoadBalancer, ExternalName]}}
      forbidden: true
      createOnly: true
      message: a Service of the type `ClusterIP` has no `nodePort`
      help: 'set `type: NodePort`, or remove it'
      tests: [{pass: {type: NodePort, ports: [{nodePort: 30080}]}, fail: {ports: [{nodePort: 30080}]}}]
    # The server drops the node ports that a change of type leaves behind.
    - path: ports
      when: {type: {not: [NodePort, LoadBalancer, ExternalName]}, 'ports[].nodePort': {above: 0}}
      whenOld: {type: {not: [NodePort, LoadBalancer, ExternalName]}}
      id: forbids
      cel: oldSelf.exists(it, has(it.nodePort) && it.nodePort != 0)
      message: a Service of the type `ClusterIP` has no `nodePort`
      help: 'set `type: NodePort`, or remove it'
      tests:
        - {old: {type: NodePort, ports: [{nodePort: 30080}]}, pass: {ports: [{nodePort: 30080}]}}
        - {old: {ports: [{port: 80}]}, fail: {ports: [{port: 80, nodePort: 30080}]}}
    - paths: ['ports[].nodePort', healthCheckNodePort]
      when: {'@.type': {not: ExternalName}}
      range: {min: 0, max: 65535}
      tests: [{pass: {ports: [{nodePort: 65535}]}, fail: {ports: [{nodePort: 65536}]}}]
    - path: ports[].nodePort
      when: {nodePort: {above: 0}}
      range: {min: 30000, max: 32767}
      severity: warning
      message: '`{value}` is outside 30000 to 32767, the usual range of node ports'
      help: the cluster must have been given another range
      tests: [{pass: {ports: [{nodePort: 30000}]}, fail: {ports: [{nodePort: 8080}]}}]
    - path: selector
      keys: true
      format: qualified-name
      tests: [{pass: {selector: {example.org/team: x}}, fail: {selector: {a b: x}}}]
    - path: selector.*
      format: label-value
      tests: [{pass: {selector: {cpu: v1.4}}, fail: {selector: {cpu: 1.4+5}}}]
    - path: clusterIP
      when: {clusterIP: {not: None}}
      format: lenient-ip
      id: ip
      message: '`{value}` is neither an IP address nor `None`'
      tests: [{pass: {clusterIP: None}, fail: {clusterIP: none}}]
    - path: clusterIPs
      when: {clusterIPs: {not: None}}
      format: lenient-ip
      id: ip
      tests: [{pass: {clusterIPs: [None]}, fail: {clusterIPs: [none]}}]
    - path: clusterIPs
      requires: [clusterIP]
      tests: [{pass: {clusterIP: None, clusterIPs: [None]}, fail: {clusterIPs: [10.0.0.1]}}]
    - path: clusterIP
      when: [clusterIPs]
      among: [clusterIPs]
      message: '`clusterIP` must be the first of `clusterIPs`'
      tests: [{pass: {clusterIP: None, clusterIPs: [None]}, fail: {clusterIP: None, clusterIPs: [10.0.0.1]}}]
    - path: clusterIP
      when: {clusterIP: None}
      forbids: {type: [NodePort, LoadBalancer]}
      message: a headless Service has no node port and no load balancer
      tests: [{pass: {clusterIP: None}, fail: {clusterIP: None, type: NodePort}}]
    - paths: [clusterIP, ipFamilies, ipFamilyPolicy]
      forbids: {type: ExternalName}
      createOnly: true
      tests: [{pass: {clusterIP: None}, fail: {clusterIP: None, type: ExternalName}}]
    - paths: [clusterIPs, ipFamilies]
      items: {max: 2}
      tests: [{pass: {clusterIPs: [a, b]}, fail: {clusterIPs: [a, b, c]}}]
    - path: ipFamilies
      unique: true
      tests: [{pass: {ipFamilies: [a, b]}, fail: {ipFamilies: [a, a]}}]
    - path: ipFamilies
      when: {ipFamilyPolicy: {not: [PreferDualStack, RequireDualStack]}, clusterIP: {not: None}}
      items: {max: 1}
      help: 'two need `ipFamilyPolicy: PreferDualStack` or `RequireDualStack`'
      tests: [{pass: {ipFamilies: [IPv4]}, fail: {ipFamilies: [IPv4, IPv6]}}]
    - path: externalName
      when: {type: ExternalName}
      required: true
      tests: [{pass: {type: NodePort}, fail: {type: ExternalName}}]
    - path: externalName
      when: {type: ExternalName}
      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\.?$
      id: dns-subdomain
      message: '`{value}` is not a DNS name'
      help: write a host's name in lower case, with no scheme and no port
      tests:
        - pass: {type: ExternalName, externalName: example.org.}
          fail: {type: ExternalName, externalName: 'https://example.org'}
    - path: externalIPs
      format: lenient-ip
      id: ip
      tests: [{pass: {externalIPs: 10.0.0.01}, fail: {externalIPs: sink}}]
    - path: externalIPs
      unlike: ^(0\.0\.0\.0$|127\.|169\.254\.|224\.0\.0\.|::1?$|fe80:)
      id: ip
      message: '`{value}` cannot be reached from another host'
      tests: [{pass: {externalIPs: [10.0.0.1]}, fail: {externalIPs: [127.0.0.1]}}]
    - path: loadBalancerSourceRanges
      format: lenient-cidr
      id: cidr
      tests: [{pass: {loadBalancerSourceRanges: 10.0.0.1/8}, fail: {loadBalancerSourceRanges: 10.0.0.1}}]
    - path: loadBalancerSourceRanges
      requires: {type: LoadBalancer}
      tests: [{pass: {type: LoadBalancer, loadBalancerSourceRanges: [a]}, fail: {loadBalancerSourceRanges: [a]}}]
    # On an update the server drops these, where the type has changed.
    - paths: [loadBalancerClass, allocateLoadBalancerNodePorts]
      requires: {type: LoadBalancer}
      createOnly: true
      tests: [{pass: {type: LoadBalancer, loadBalancerClass: a}, fail: {loadBalancerClass: a}}]
    - path: externalTrafficPolicy
      when: {externalIPs: {set: false}}
      requires: {type: [NodePort, LoadBalancer]}
      createOnly: true
      tests: [{pass: {type: NodePort, externalTrafficPolicy: Local}, fail: {externalTrafficPolicy: Local}}]
    - path: healthCheckNodePort
      when: {healthCheckNodePort: {above: 0}}
      requires: {type: LoadBalancer, externalTrafficPolicy: Local}
      createOnly: true
      tests: [{pass: {healthCheckNodePort: 0}, fail: {healthCheckNodePort: 30000}}]
    - path: loadBalancerClass
      format: qualified-name
      tests: [{pass: {loadBalancerClass: example.org/team}, fail: {loadBalancerClass: a b}}]
    - paths: [loadBalancerClass, internalTrafficPolicy, ipFamilyPolicy, trafficDistribution, 'ipFamilies[]']
      notEmpty: true
      tests: [{pass: {loadBalancerClass: x}, fail: {loadBalancerClass: ''}}]
    - path: trafficDistribution
      allowed: [PreferClose, PreferSameZone, PreferSameNode]
      tests: [{pass: {trafficDistribution: PreferClose}, fail: {trafficDistribution: Other}}]
    - path: sessionAffinityConfig.clientIP.timeoutSeconds
      when: {'@.sessionAffinity': ClientIP}
      range: {min: 1, max: 86400}
      tests:
        - pass: {sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}
          fail: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}
    - path: clusterIP
      when: {type: {not: ExternalName}}
      immutable: true
      compare: decoded
      computed: true
      tests: [{old: {clusterIP: 10.0.0.1}, pass: {type: NodePort}, fail: {clusterIP: 10.0.0.2}}]
    - path: clusterIP
      when: {clusterIP: None}
      whenOld: {clusterIP: {set: false}, type: {not: ExternalName}}
      immutable: true
      compare: decoded
      message: a Service that has an address cannot become headless
      tests: [{old: {type: ClusterIP}, pass: {clusterIP: 10.0.0.1}, fail: {clusterIP: None}}]
    - path: loadBalancerClass
      when: {type: LoadBalancer}
      whenOld: {type: LoadBalancer}
      immutable: true
      compare: decoded
      tests:
        - old: {type: LoadBalancer, loadBalancerClass: a}
          pass: {type: LoadBalancer, loadBalancerClass: a}
          fail: {type: LoadBalancer, loadBalancerClass: b}
    - path: trafficDistribution
      allowed: [PreferClose]
      since: '1.31'
      until: '1.33'
      tests: [{pass: {trafficDistribution: PreferClose}, fail: {trafficDistribution: PreferSameZone}}]
    - path: ipFamilies
      when: {ipFamilyPolicy: SingleStack, clusterIP: None}
      items: {max: 1}
      createOnly: true
      tests:
        - pass: {clusterIP: None, ipFamilies: [IPv4, IPv6]}
          fail: {clusterIP: None, ipFamilyPolicy: SingleStack, ipFamilies: [IPv4, IPv6]}
    - path: healthCheckNodePort
      when: {type: LoadBalancer, externalTrafficPolicy: Local}
      whenOld: {type: LoadBalancer, externalTrafficPolicy: Local}
      immutable: true
      compare: decoded
      computed: true
      tests:
        - old: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30001}
          pass: {type: LoadBalancer, externalTrafficPolicy: Local}
          fail: {type: LoadBalancer, externalTrafficPolicy: Local, healthCheckNodePort: 30002}
    - path: externalTrafficPolicy
      when: {externalIPs: {set: false}, type: {not: [NodePort, LoadBalancer]}}
      whenOld: {externalIPs: {set: false}, type: {not: [NodePort, LoadBalancer]}}
      immutable: true
      compare: decoded
      id: requires
      message: only a Service that is reached from outside has an `externalTrafficPolicy`
      tests: [{old: {type: ClusterIP}, pass: {type: ClusterIP}, fail: {externalTrafficPolicy: Local}}]
    - path: type
      when: {type: [NodePort, LoadBalancer], clusterIP: {set: false}}
      whenOld: {clusterIP: None}
      immutable: true
      compare: decoded
      message: a headless Service has no node port and no load balancer
      tests: [{old: {clusterIP: None}, pass: {type: ClusterIP}, fail: {type: NodePort}}]
    - paths: [loadBalancerClass, allocateLoadBalancerNodePorts]
      when: {type: {not: LoadBalancer}}
      whenOld: {type: {not: LoadBalancer}}
      immutable: true
      compare: decoded
      id: requires
      message: only a Service of the type `LoadBalancer` has this field
      tests: [{old: {type: ClusterIP}, pass: {type: ClusterIP}, fail: {loadBalancerClass: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-service-port}
spec:
  targets: [{type: core.v1.ServicePort}]
  source: kube-apiserver
  rules:
    - lacks: [containerPort, hostPort, servicePort, type]
      help: a Service's port has `port` and `targetPort`
      tests: [{pass: {}, fail: {containerPort: x}}]
    - path: port
      required: true
      tests: [{pass: {port: x}, fail: {}}]
    - path: port
      range: {min: 1, max: 65535}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
    - path: name
      format: dns-label
      tests: [{pass: {name: web}, fail: {name: web.shop}}]
    - path: targetPort
      range: {min: 0, max: 65535}
      tests: [{pass: {targetPort: 65535}, fail: {targetPort: 65536}}]
    - path: targetPort
      format: port-name
      tests: [{pass: {targetPort: http}, fail: {targetPort: prometheus-metrics}}]
    - path: appProtocol
      format: qualified-name
      tests: [{pass: {appProtocol: example.org/team}, fail: {appProtocol: a b}}]
    - path: appProtocol
      notEmpty: true
      tests: [{pass: {appProtocol: x}, fail: {appProtocol: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-endpoints}
spec:
  targets: [{type: core.v1.EndpointSubset}]
  source: kube-apiserver
  rules:
    - atLeastOneOf: [addresses, notReadyAddresses]
      tests: [{pass: {notReadyAddresses: x}, fail: {}}]
    - path: ports[].name
      when: {'@.ports': {longerThan: 1}}
      required: true
      message: each port needs a `name` where there are several
      tests: [{pass: {ports: [{port: 1}]}, fail: {ports: [{port: 1, name: a}, {port: 2}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-endpoint-address}
spec:
  targets: [{type: core.v1.EndpointAddress}]
  source: kube-apiserver
  rules:
    - path: ip
      required: true
      tests: [{pass: {ip: x}, fail: {}}]
    - path: ip
      format: lenient-ip
      id: ip
      tests: [{pass: {ip: 10.0.0.01}, fail: {ip: sink}}]
    - path: ip
      unlike: ^(0\.0\.0\.0$|127\.|169\.254\.|224\.0\.0\.|::1?$|fe80:)
      id: ip
      message: '`{value}` cannot be reached from another host'
      tests: [{pass: {ip: 10.0.0.1}, fail: {ip: 127.0.0.1}}]
    - path: hostname
      format: dns-label
      tests: [{pass: {hostname: web}, fail: {hostname: web.shop}}]
    - path: nodeName
      format: dns-subdomain
      tests: [{pass: {nodeName: web.shop}, fail: {nodeName: Web}}]
    - path: nodeName
      notEmpty: true
      tests: [{pass: {nodeName: x}, fail: {nodeName: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-endpoint-port}
spec:
  targets: [{type: core.v1.EndpointPort}]
  source: kube-apiserver
  rules:
    - path: port
      required: true
      tests: [{pass: {port: x}, fail: {}}]
    - path: port
      range: {min: 1, max: 65535}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
    - path: name
      format: dns-label
      tests: [{pass: {name: web}, fail: {name: web.shop}}]
    - path: appProtocol
      format: qualified-name
      tests: [{pass: {appProtocol: web}, fail: {appProtocol: a b}}]
    - path: appProtocol
      notEmpty: true
      tests: [{pass: {appProtocol: x}, fail: {appProtocol: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-endpoint-slice}
spec:
  targets: [{type: discovery.v1.EndpointSlice}]
  source: kube-apiserver
  rules:
    - paths: [addressType, 'endpoints[].addresses']
      required: true
      tests: [{pass: {addressType: IPv4}, fail: {addressType: IPv4, endpoints: [{}]}}]
    - path: endpoints[].addresses
      when: {'@.addressType': [IPv4, IPv6]}
      format: lenient-ip
      id: ip
      tests:
        - pass: {endpoints: [{addresses: [a.example.org]}]}
          fail: {addressType: IPv4, endpoints: [{addresses: [a.example.org]}]}
    - paths: ['endpoints[].hostname', 'ports[].name']
      format: dns-label
      tests: [{pass: {endpoints: [{hostname: web}]}, fail: {endpoints: [{hostname: web.shop}]}}]
    - path: endpoints[].nodeName
      format: dns-subdomain
      tests: [{pass: {endpoints: [{nodeName: web.shop}]}, fail: {endpoints: [{nodeName: Web}]}}]
    - path: ports[].protocol
      notEmpty: true
      tests: [{pass: {ports: [{protocol: x}]}, fail: {ports: [{protocol: ''}]}}]
    - distinct: ['ports[]']
      by: {name: ''}
      tests: [{pass: {ports: [{name: a}, {}]}, fail: {ports: [{}, {}]}}]
    - path: addressType
      immutable: true
      compare: decoded
      tests: [{old: {addressType: IPv4}, pass: {addressType: IPv4}, fail: {addressType: IPv6}}]
    - path: endpoints[].addresses
      when: {'@.addressType': [IPv4, IPv6]}
      unlike: ^(0\.0\.0\.0$|127\.|169\.254\.|224\.0\.0\.|::1?$|fe80:)
      id: ip
      message: '`{value}` cannot be reached from another host'
      tests:
        - pass: {addressType: IPv4, endpoints: [{addresses: [10.0.0.1]}]}
          fail: {addressType: IPv4, endpoints: [{addresses: [127.0.0.1]}]}
    - path: ports[].appProtocol
      format: qualified-name
      tests: [{pass: {ports: [{appProtocol: web}]}, fail: {ports: [{appProtocol: a b}]}}]
    - paths: ['ports[].appProtocol', 'endpoints[].hostname', 'endpoints[].nodeName', 'endpoints[].addresses[]']
      notEmpty: true
      tests: [{pass: {ports: [{appProtocol: x}]}, fail: {ports: [{appProtocol: ''}]}}]
    - path: endpoints[].hints.forZones[].name
      format: label-value
      tests:
        - pass: {endpoints: [{hints: {forZones: [{name: web}]}}]}
          fail: {endpoints: [{hints: {forZones: [{name: a b}]}}]}
    - path: endpoints[].addresses
      when: {'@.addressType': IPv4}
      exceptValues: (?i)ffff
      unlike: ':'
      id: ip
      message: '`{value}` is no IPv4 address'
      tests:
        - pass: {addressType: IPv6, endpoints: [{addresses: ['fd00::1']}]}
          fail: {addressType: IPv4, endpoints: [{addresses: ['fd00::1']}]}
    - path: endpoints[].addresses
      when: {'@.addressType': IPv6}
      pattern: ':'
      id: ip
      message: '`{value}` is no IPv6 address'
      tests:
        - pass: {addressType: IPv6, endpoints: [{addresses: ['fd00::1']}]}
          fail: {addressType: IPv6, endpoints: [{addresses: [10.0.0.1]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress}
spec:
  targets: [{type: networking.v1.Ingress}]
  source: kube-apiserver
  rules:
    - path: metadata.annotations[kubernetes.io/ingress.class]
      when: ['@.spec.ingressClassName']
      among: ['@.spec.ingressClassName']
      createOnly: true
      id: forbids
      message: the class `{value}` differs from `ingressClassName`
      help: remove the annotation
      tests:
        - pass: {metadata: {annotations: {kubernetes.io/ingress.class: a}}}
          fail: {metadata: {annotations: {kubernetes.io/ingress.class: a}}, spec: {ingressClassName: b}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-spec}
spec:
  targets: [{type: networking.v1.IngressSpec}]
  source: kube-apiserver
  rules:
    - lacks: [backend]
      help: it is now called `defaultBackend`
      tests: [{pass: {}, fail: {backend: x}}]
    - lacks: [host, hosts, http, paths, secretName, className, ingressClass, annotations]
      tests: [{pass: {}, fail: {host: x}}]
    - atLeastOneOf: [defaultBackend, rules]
      tests: [{pass: {rules: x}, fail: {}}]
    - paths: [ingressClassName, 'tls[].secretName']
      format: dns-subdomain
      tests: [{pass: {ingressClassName: web.shop}, fail: {ingressClassName: Web}}]
    - path: ingressClassName
      notEmpty: true
      tests: [{pass: {ingressClassName: x}, fail: {ingressClassName: ''}}]
    - path: rules[]
      lacks: [paths, path, backend, hosts, tls, https]
      help: a rule has a `host`, and `http` with its `paths`
      tests: [{pass: {rules: [{}]}, fail: {rules: [{paths: x}]}}]
    - path: tls[]
      lacks: [host]
      tests: [{pass: {tls: [{}]}, fail: {tls: [{host: x}]}}]
    - paths: ['rules[].host', 'tls[].hosts']
      pattern: ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
      id: dns-subdomain
      message: '`{value}` is not a DNS name'
      help: write a host's name in lower case, with no scheme and no port; `*.` may stand in front
      tests: [{pass: {rules: [{host: '*.example.org'}]}, fail: {rules: [{host: 'example.org:443'}]}}]
    - path: rules[].host
      unlike: ^((25[0-5]|2[0-4]\d|[01]?\d?\d)\.){3}(25[0-5]|2[0-4]\d|[01]?\d?\d)$
      id: dns-subdomain
      message: '`{value}` is an address, and `host` takes a name'
      tests: [{pass: {rules: [{host: 10.0.0.1.example.org}]}, fail: {rules: [{host: 10.0.0.1}]}}]
    - path: tls[].hosts[]
      notEmpty: true
      tests: [{pass: {tls: [{hosts: [a.b]}]}, fail: {tls: [{hosts: ['']}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-paths}
spec:
  targets: [{type: networking.v1.HTTPIngressRuleValue}]
  source: kube-apiserver
  rules:
    - path: paths
      required: true
      tests: [{pass: {paths: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-path}
spec:
  targets: [{type: networking.v1.HTTPIngressPath}]
  source: kube-apiserver
  rules:
    - lacks: [service, serviceName, servicePort]
      help: it belongs under `backend`
      tests: [{pass: {}, fail: {service: x}}]
    - paths: [pathType, backend]
      required: true
      tests: [{pass: {pathType: Prefix, backend: {}}, fail: {backend: {}}}]
    - path: path
      when: {pathType: [Exact, Prefix]}
      required: true
      tests: [{pass: {pathType: ImplementationSpecific}, fail: {pathType: Prefix}}]
    - path: path
      pattern: ^/
      message: '`{value}` is not an absolute path'
      help: start it with `/`
      tests: [{pass: {path: /api}, fail: {path: api}}]
    - path: path
      when: {pathType: [Exact, Prefix]}
      unlike: //|/\.\.?(/|$)|%2[fF]
      message: '`{value}` may not hold `//`, `.`, `..` or `%2f` as a step'
      tests: [{pass: {pathType: Prefix, path: /a.b}, fail: {pathType: Prefix, path: /a//b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-backend}
spec:
  targets: [{type: networking.v1.IngressBackend}]
  source: kube-apiserver
  rules:
    - lacks: [serviceName, servicePort, name, port]
      help: write `service` with a `name` and a `port`
      tests: [{pass: {}, fail: {serviceName: x}}]
    - exactlyOneOf: [service, resource]
      tests: [{pass: {service: x}, fail: {service: x, resource: x}}]
    - paths: [resource.kind, resource.name]
      required: true
      tests: [{pass: {resource: {kind: a, name: b}}, fail: {resource: {kind: a}}}]
    - paths: [resource.kind, resource.name]
      format: path-segment
      tests: [{pass: {resource: {kind: 'a:b'}}, fail: {resource: {kind: a/b}}}]
    - path: resource.apiGroup
      format: dns-subdomain
      tests: [{pass: {resource: {apiGroup: web.shop}}, fail: {resource: {apiGroup: Web}}}]
    - path: resource.apiGroup
      notEmpty: true
      tests: [{pass: {resource: {apiGroup: x}}, fail: {resource: {apiGroup: ''}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-service}
spec:
  targets: [{type: networking.v1.IngressServiceBackend}]
  source: kube-apiserver
  rules:
    - lacks: [namespace, number]
      tests: [{pass: {}, fail: {namespace: x}}]
    - paths: [name, port]
      required: true
      tests: [{pass: {name: a, port: {}}, fail: {name: a}}]
    - path: name
      format: dns-1035-label
      tests: [{pass: {name: web}, fail: {name: 1web}}]
    - path: port
      atLeastOneOf: [name, number]
      tests: [{pass: {port: {number: x}}, fail: {port: {}}}]
    - path: port.name
      format: port-name
      tests: [{pass: {port: {name: http}}, fail: {port: {name: prometheus-metrics}}}]
    - path: port.name
      forbids: {number: {above: 0}}
      message: a port has a `name` or a `number`, and not both
      tests: [{pass: {port: {name: http, number: 0}}, fail: {port: {name: http, number: 80}}}]
    - path: port.number
      when: {name: {set: false}}
      range: {min: 1, max: 65535}
      tests: [{pass: {port: {number: 80}}, fail: {port: {number: 0}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ingress-class}
spec:
  targets: [{type: networking.v1.IngressClassSpec}]
  source: kube-apiserver
  rules:
    - paths: [controller, parameters.kind, parameters.name]
      required: true
      tests: [{pass: {controller: a}, fail: {controller: a, parameters: {kind: a}}}]
    - path: controller
      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[-A-Za-z0-9/._~%!$&'()*+,;=:]+$
      message: '`{value}` is no path with a domain'
      help: write it like `example.org/controller`
      tests: [{pass: {controller: example.org/a}, fail: {controller: nginx}}]
    - path: controller
      immutable: true
      compare: decoded
      tests: [{old: {controller: a.b/c}, pass: {controller: a.b/c}, fail: {controller: a.b/d}}]
    - path: parameters.apiGroup
      format: dns-subdomain
      tests: [{pass: {parameters: {apiGroup: web.shop}}, fail: {parameters: {apiGroup: Web}}}]
    - paths: [parameters.kind, parameters.name]
      format: path-segment
      tests: [{pass: {parameters: {kind: 'a:b'}}, fail: {parameters: {kind: a/b}}}]
    - path: parameters.scope
      allowed: [Cluster, Namespace]
      tests: [{pass: {parameters: {scope: Cluster}}, fail: {parameters: {scope: Other}}}]
    - path: parameters.namespace
      when: {scope: Namespace}
      required: true
      tests: [{pass: {parameters: {}}, fail: {parameters: {scope: Namespace}}}]
    - path: parameters.namespace
      requires: {scope: Namespace}
      tests: [{pass: {parameters: {scope: Namespace, namespace: a}}, fail: {parameters: {namespace: a}}}]
    - path: parameters.namespace
      format: dns-label
      tests: [{pass: {parameters: {namespace: web}}, fail: {parameters: {namespace: web.shop}}}]
    - paths: [parameters.apiGroup, parameters.scope]
      notEmpty: true
      tests: [{pass: {parameters: {apiGroup: x}}, fail: {parameters: {apiGroup: ''}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-network-policy}
spec:
  targets: [{type: networking.v1.NetworkPolicySpec}]
  source: kube-apiserver
  rules:
    - lacks: [selector, namespaceSelector, matchLabels, from, to, ports, types]
      tests: [{pass: {}, fail: {selector: x}}]
    - path: ingress[]
      lacks: [to, podSelector, namespaceSelector, ipBlock, port]
      help: a rule of `ingress` has `from` and `ports`
      tests: [{pass: {ingress: [{}]}, fail: {ingress: [{to: x}]}}]
    - path: egress[]
      lacks: [from, podSelector, namespaceSelector, ipBlock, port]
      help: a rule of `egress` has `to` and `ports`
      tests: [{pass: {egress: [{}]}, fail: {egress: [{from: x}]}}]
    - path: policyTypes
      items: {max: 2}
      tests: [{pass: {policyTypes: [Ingress, Egress]}, fail: {policyTypes: [Ingress, Egress, Ingress]}}]
    - path: policyTypes[]
      notEmpty: true
      tests: [{pass: {policyTypes: [x]}, fail: {policyTypes: ['']}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-network-peer}
spec:
  targets: [{type: networking.v1.NetworkPolicyPeer}]
  source: kube-apiserver
  rules:
    - lacks: [ports, port, cidr, matchLabels, namespace]
      tests: [{pass: {}, fail: {ports: x}}]
    - atLeastOneOf: [podSelector, namespaceSelector, ipBlock]
      tests: [{pass: {namespaceSelector: x}, fail: {}}]
    - path: ipBlock
      forbids: [podSelector, namespaceSelector]
      help: give it an item of its own
      tests: [{pass: {ipBlock: {}}, fail: {ipBlock: {}, podSelector: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ip-block}
spec:
  targets: [{type: networking.v1.IPBlock}]
  source: kube-apiserver
  rules:
    - path: cidr
      required: true
      tests: [{pass: {cidr: x}, fail: {}}]
    - paths: [cidr, except]
      format: lenient-cidr
      id: cidr
      tests: [{pass: {cidr: 10.0.0.1/8}, fail: {cidr: 10.0.0.1}}]
    - path: except
      within: cidr
      tests: [{pass: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}, fail: {cidr: 10.0.0.0/8, except: [11.0.0.0/16]}}]
    - path: except[]
      id: address-outside-range
      cel: self != parameters.cidr
      message: '`{value}` is all of `cidr`, and must be a part of it'
      tests: [{pass: {cidr: 10.0.0.0/8, except: [10.0.0.0/9]}, fail: {cidr: 10.0.0.0/8, except: [10.0.0.0/8]}}]
    - paths: [cidr, except]
      unlike: ^\s|\s$
      id: cidr
      message: the CIDR starts or ends with a space
      tests: [{pass: {cidr: 10.0.0.0/8}, fail: {cidr: '10.0.0.0/8 '}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-network-port}
spec:
  targets: [{type: networking.v1.NetworkPolicyPort}]
  source: kube-apiserver
  rules:
    - lacks: [name, targetPort, containerPort]
      tests: [{pass: {}, fail: {name: x}}]
    - paths: [protocol, port]
      notEmpty: true
      tests: [{pass: {protocol: x}, fail: {protocol: ''}}]
    - paths: [port, endPort]
      range: {min: 1, max: 65535}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
    - path: port
      format: port-name
      tests: [{pass: {port: http}, fail: {port: prometheus-metrics}}]
    - path: endPort
      requires: {port: {above: 0}}
      message: '`endPort` needs a `port` that is a number'
      tests: [{pass: {port: 80, endPort: 90}, fail: {port: http, endPort: 90}}]
    - path: endPort
      when: {port: {above: 0}}
      atLeast: port
      message: '`endPort` is below `port`'
      tests: [{pass: {port: 80, endPort: 80}, fail: {port: 80, endPort: 79}}]

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkloadbalancer.lb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: lb.yandex-cloud.jet.crossplane.io, kind: NetworkLoadBalancer}
  - {group: lb.yandex-cloud.m.jet.crossplane.io, kind: NetworkLoadBalancer}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_lb_network_load_balancer
    client: cli
    fields: [address, allowZonalShift, attachedTargetGroup, deletionProtection, description, externalAddressSpec, folderId, healthcheck, healthyThreshold, httpOptions, internalAddressSpec, interval, ipVersion, labels, listener, name, path, port, protocol, regionId, subnetId, targetGroupId, targetPort, tcpOptions, timeout, type, unhealthyThreshold]
  rules:
  - {path: attachedTargetGroup.healthcheck, required: true, from: schema}
  - {path: attachedTargetGroup.healthcheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.healthcheck.httpOptions, items: {max: 1}, from: schema}
  - {path: attachedTargetGroup.healthcheck.httpOptions.port, required: true, from: schema}
  - {path: attachedTargetGroup.healthcheck.httpOptions.port, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.healthcheck.interval, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.healthcheck.name, required: true, mayBeEmpty: true, from: schema}
  - {path: attachedTargetGroup.healthcheck.tcpOptions, items: {max: 1}, from: schema}
  - {path: attachedTargetGroup.healthcheck.tcpOptions.port, required: true, from: schema}
  - {path: attachedTargetGroup.healthcheck.tcpOptions.port, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.healthcheck.timeout, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.healthcheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: attachedTargetGroup.targetGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: listener.externalAddressSpec, items: {max: 1}, from: schema}
  - {path: listener.externalAddressSpec.ipVersion, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: listener.internalAddressSpec, items: {max: 1}, from: schema}
  - {path: listener.internalAddressSpec.ipVersion, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: listener.internalAddressSpec.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.name, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.port, required: true, from: schema}
  - {path: listener.port, wholeNumber: true, from: validator}
  - {path: listener.protocol, allowed: [tcp, udp], mayBeEmpty: false, from: validator}
  - {path: listener.targetPort, wholeNumber: true, from: validator}
  - {path: type, allowed: [external, internal], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroup.lb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: lb.yandex-cloud.jet.crossplane.io, kind: TargetGroup}
  - {group: lb.yandex-cloud.m.jet.crossplane.io, kind: TargetGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_lb_target_group
    client: cli
    fields: [address, description, folderId, labels, name, regionId, subnetId, target]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: target.address, required: true, mayBeEmpty: true, from: schema}
  - {path: target.subnetId, required: true, mayBeEmpty: true, from: schema}

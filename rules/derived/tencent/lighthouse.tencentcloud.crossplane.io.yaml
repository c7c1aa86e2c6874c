# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.lighthouse.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: lighthouse.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_lighthouse_instance
    client: cli
    fields: [autoGeneratePassword, blueprintId, bundleId, clientToken, command, containerImage, containerName, containerPath, containerPort, containers, dryRun, envs, firewallTemplateId, hostPath, hostPort, instanceName, ip, isUpdateBundleIdAutoVoucher, isolateDataDisk, key, loginConfiguration, password, period, permitDefaultKeyPairLogin, protocol, publishPorts, renewFlag, value, volumes, zone]
  rules:
  - {path: blueprintId, required: true, mayBeEmpty: true, from: schema}
  - {path: bundleId, required: true, mayBeEmpty: true, from: schema}
  - {path: containers.envs.key, required: true, mayBeEmpty: true, from: schema}
  - {path: containers.envs.value, required: true, mayBeEmpty: true, from: schema}
  - {path: containers.publishPorts.containerPort, required: true, from: schema}
  - {path: containers.publishPorts.containerPort, wholeNumber: true, from: validator}
  - {path: containers.publishPorts.hostPort, required: true, from: schema}
  - {path: containers.publishPorts.hostPort, wholeNumber: true, from: validator}
  - {path: containers.publishPorts.protocol, allowed: [tcp, udp, sctp], ignoreCase: true, from: description}
  - {path: containers.volumes.containerPath, required: true, mayBeEmpty: true, from: schema}
  - {path: containers.volumes.hostPath, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallTemplateId, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: loginConfiguration, items: {max: 1}, from: schema}
  - {path: loginConfiguration.autoGeneratePassword, required: true, mayBeEmpty: true, from: schema}
  - {path: period, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: description}
  - {path: period, wholeNumber: true, from: validator}
  - {path: permitDefaultKeyPairLogin, allowed: ['YES', 'NO'], mayBeEmpty: false, from: validator}
  - {path: permitDefaultKeyPairLogin, deprecated: true, from: schema}
  - {path: renewFlag, required: true, mayBeEmpty: true, from: schema}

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
    client: cli
    fields: [autoGeneratePassword, blueprintId, bundleId, clientToken, command, containerImage, containerName, containerPath, containerPort, containers, dryRun, envs, firewallTemplateId, hostPath, hostPort, instanceName, ip, isUpdateBundleIdAutoVoucher, isolateDataDisk, key, loginConfiguration, password, period, permitDefaultKeyPairLogin, protocol, publishPorts, renewFlag, value, volumes, zone]
  rules:
  - {path: containers.publishPorts.protocol, allowed: [tcp, udp, sctp], ignoreCase: true, from: description}
  - {path: period, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: description}

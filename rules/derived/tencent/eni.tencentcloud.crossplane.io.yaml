# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eni.eni.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: eni.tencentcloud.crossplane.io, kind: Eni}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, ip, ipv4Count, ipv4s, name, primary, securityGroups, subnetId, tags, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eniattachment.eni.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: eni.tencentcloud.crossplane.io, kind: EniAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [eniId, instanceId]
  rules: []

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
    resource: tencentcloud_eni
    client: cli
    fields: [description, ip, ipv4Count, ipv4s, name, primary, securityGroups, subnetId, tags, vpcId]
  rules:
  - {path: description, length: {min: 0, max: 60}, from: validator}
  - {path: ipv4Count, forbids: [ipv4s], from: validator}
  - {path: ipv4Count, range: {min: 1, max: 30}, from: validator}
  - {path: ipv4Count, wholeNumber: true, from: validator}
  - {path: ipv4s, items: {max: 30}, from: schema}
  - {path: ipv4s.description, length: {min: 0, max: 25}, from: validator}
  - {path: ipv4s.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: ipv4s.primary, required: true, from: schema}
  - {path: name, length: {min: 0, max: 60}, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eniattachment.eni.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: eni.tencentcloud.crossplane.io, kind: EniAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_eni_attachment
    client: cli
    fields: [eniId, instanceId]
  rules:
  - {path: eniId, immutable: true, compare: exact, from: code}
  - {path: eniId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}

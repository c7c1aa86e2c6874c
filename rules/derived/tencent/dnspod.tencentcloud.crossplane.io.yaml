# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domaininstance.dnspod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dnspod.tencentcloud.crossplane.io, kind: DomainInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [domain, groupId, isMark, remark, status]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: record.dnspod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dnspod.tencentcloud.crossplane.io, kind: Record}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [domain, mx, recordLine, recordType, remark, status, subDomain, ttl, value, weight]
  rules:
  - {path: mx, range: {min: 1, max: 20}, from: description}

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
    resource: tencentcloud_dnspod_domain_instance
    client: cli
    fields: [domain, groupId, isMark, remark, status]
  rules:
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: groupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupId, wholeNumber: true, from: validator}
  - {path: isMark, allowed: ['yes', 'no'], mayBeEmpty: false, from: validator}
  - {path: isMark, immutable: true, compare: exact, computed: true, from: code}
  - {path: status, allowed: [enable, disable], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: record.dnspod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dnspod.tencentcloud.crossplane.io, kind: Record}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dnspod_record
    client: cli
    fields: [domain, mx, recordLine, recordType, remark, status, subDomain, ttl, value, weight]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: mx, range: {min: 1, max: 20}, from: description}
  - {path: mx, wholeNumber: true, from: validator}
  - {path: recordLine, required: true, mayBeEmpty: true, from: schema}
  - {path: recordType, required: true, mayBeEmpty: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
  - {path: weight, wholeNumber: true, from: validator}

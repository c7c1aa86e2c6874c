# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: record.privatedns.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: privatedns.tencentcloud.crossplane.io, kind: Record}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_private_dns_record
    client: cli
    fields: [mx, recordType, recordValue, subDomain, ttl, weight, zoneId]
  rules:
  - {path: mx, allowed: [5, 10, 15, 20, 30, 40, 50], from: description}
  - {path: mx, wholeNumber: true, from: validator}
  - {path: recordType, allowed: [A, AAAA, CNAME, MX, TXT, PTR], ignoreCase: true, from: description}
  - {path: recordType, required: true, mayBeEmpty: true, from: schema}
  - {path: recordValue, required: true, mayBeEmpty: true, from: schema}
  - {path: subDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: weight, range: {min: 1, max: 100}, from: description}
  - {path: weight, wholeNumber: true, from: validator}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.privatedns.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: privatedns.tencentcloud.crossplane.io, kind: Zone}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_private_dns_zone
    client: cli
    fields: [accountVpcSet, cnameSpeedupStatus, dnsForwardStatus, domain, region, remark, tagKey, tagSet, tagValue, tags, uin, uniqVpcId, vpcName, vpcSet]
  rules:
  - {path: accountVpcSet.region, required: true, mayBeEmpty: true, from: schema}
  - {path: accountVpcSet.uin, required: true, mayBeEmpty: true, from: schema}
  - {path: accountVpcSet.uniqVpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: accountVpcSet.vpcName, required: true, mayBeEmpty: true, from: schema}
  - {path: cnameSpeedupStatus, allowed: [ENABLED, DISABLED], mayBeEmpty: false, from: validator}
  - {path: dnsForwardStatus, allowed: [ENABLED, DISABLED], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: tagSet, deprecated: true, from: schema}
  - {path: tagSet.tagKey, required: true, mayBeEmpty: true, from: schema}
  - {path: tagSet.tagValue, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, forbids: [tagSet], from: validator}
  - {path: vpcSet.region, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcSet.uniqVpcId, required: true, mayBeEmpty: true, from: schema}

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
    client: cli
    fields: [mx, recordType, recordValue, subDomain, ttl, weight, zoneId]
  rules:
  - {path: mx, allowed: [5, 10, 15, 20, 30, 40, 50], from: description}
  - {path: recordType, allowed: [A, AAAA, CNAME, MX, TXT, PTR], ignoreCase: true, from: description}
  - {path: weight, range: {min: 1, max: 100}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.privatedns.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: privatedns.tencentcloud.crossplane.io, kind: Zone}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accountVpcSet, cnameSpeedupStatus, dnsForwardStatus, domain, region, remark, tagKey, tagSet, tagValue, tags, uin, uniqVpcId, vpcName, vpcSet]
  rules:
  - {path: dnsForwardStatus, allowed: [ENABLED, DISABLED], ignoreCase: true, from: description}

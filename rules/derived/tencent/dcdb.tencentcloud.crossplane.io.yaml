# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dcdbaccount.dcdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dcdb.tencentcloud.crossplane.io, kind: DcdbAccount}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dcdb_account
    client: cli
    fields: [description, host, instanceId, maxUserConnections, password, readOnly, userName]
  rules:
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: maxUserConnections, wholeNumber: true, from: validator}
  - {path: password, required: true, from: schema}
  - {path: readOnly, wholeNumber: true, from: validator}
  - {path: userName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hourdbinstance.dcdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dcdb.tencentcloud.crossplane.io, kind: HourdbInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dcdb_hourdb_instance
    client: cli
    fields: [dbVersionId, dcnInstanceId, dcnRegion, extranetAccess, instanceName, ipv6Flag, projectId, resourceTags, securityGroupId, shardCount, shardMemory, shardNodeCount, shardStorage, subnetId, tagKey, tagValue, vip, vipv6, vpcId, zones]
  rules:
  - {path: dbVersionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dcnInstanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dcnRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6Flag, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: resourceTags.tagKey, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceTags.tagValue, required: true, mayBeEmpty: true, from: schema}
  - {path: shardCount, immutable: true, compare: exact, from: code}
  - {path: shardCount, required: true, from: schema}
  - {path: shardCount, wholeNumber: true, from: validator}
  - {path: shardMemory, required: true, from: schema}
  - {path: shardMemory, wholeNumber: true, from: validator}
  - {path: shardNodeCount, immutable: true, compare: exact, from: code}
  - {path: shardNodeCount, required: true, from: schema}
  - {path: shardNodeCount, wholeNumber: true, from: validator}
  - {path: shardStorage, required: true, from: schema}
  - {path: shardStorage, wholeNumber: true, from: validator}
  - {path: zones, immutable: true, compare: exact, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupattachment.dcdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dcdb.tencentcloud.crossplane.io, kind: SecurityGroupAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dcdb_security_group_attachment
    client: cli
    fields: [instanceId, securityGroupId]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}

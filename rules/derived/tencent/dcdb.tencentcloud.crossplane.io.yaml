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
    client: cli
    fields: [description, host, instanceId, maxUserConnections, password, readOnly, userName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hourdbinstance.dcdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dcdb.tencentcloud.crossplane.io, kind: HourdbInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dbVersionId, dcnInstanceId, dcnRegion, extranetAccess, instanceName, ipv6Flag, projectId, resourceTags, securityGroupId, shardCount, shardMemory, shardNodeCount, shardStorage, subnetId, tagKey, tagValue, vip, vipv6, vpcId, zones]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupattachment.dcdb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dcdb.tencentcloud.crossplane.io, kind: SecurityGroupAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, securityGroupId]
  rules: []

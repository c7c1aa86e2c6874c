# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backupconfig.redis.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: redis.tencentcloud.crossplane.io, kind: BackupConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [backupPeriod, backupTime, redisId]
  rules:
  - {path: backupPeriod, allowed: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.redis.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: redis.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoRenewFlag, availabilityZone, chargeType, forceDelete, ip, memSize, name, noAuth, operationNetwork, paramsTemplateId, password, port, prepaidPeriod, productVersion, projectId, recycle, redisClusterId, redisReplicasNum, redisShardNum, replicaZoneIds, replicasReadOnly, securityGroups, subnetId, tags, type, typeId, vpcId, waitSwitch, wanAddressSwitch]
  rules:
  - {path: chargeType, allowed: [PREPAID, POSTPAID], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
  - {path: recycle, allowed: [0, 1, 2, 3, 7, 15], from: description}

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
    resource: tencentcloud_redis_backup_config
    client: cli
    fields: [backupPeriod, backupTime, redisId]
  rules:
  - {path: backupPeriod, allowed: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ignoreCase: true, from: description}
  - {path: backupPeriod, deprecated: true, from: schema}
  - {path: backupTime, allowed: ['00:00-01:00', '01:00-02:00', '02:00-03:00', '03:00-04:00', '04:00-05:00', '05:00-06:00', '06:00-07:00', '07:00-08:00', '08:00-09:00', '09:00-10:00', '10:00-11:00', '11:00-12:00', '12:00-13:00', '13:00-14:00', '14:00-15:00', '15:00-16:00', '16:00-17:00', '17:00-18:00', '18:00-19:00', '19:00-20:00', '20:00-21:00', '21:00-22:00', '22:00-23:00', '23:00-00:00'], from: validator}
  - {path: backupTime, required: true, from: schema}
  - {path: redisId, immutable: true, compare: exact, from: code}
  - {path: redisId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.redis.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: redis.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_redis_instance
    client: cli
    fields: [autoRenewFlag, availabilityZone, chargeType, forceDelete, ip, memSize, name, noAuth, operationNetwork, paramsTemplateId, password, port, prepaidPeriod, productVersion, projectId, recycle, redisClusterId, redisReplicasNum, redisShardNum, replicaZoneIds, replicasReadOnly, securityGroups, subnetId, tags, type, typeId, vpcId, waitSwitch, wanAddressSwitch]
  rules:
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: validator}
  - {path: autoRenewFlag, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [POSTPAID, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: memSize, required: true, from: schema}
  - {path: memSize, wholeNumber: true, from: validator}
  - {path: operationNetwork, allowed: [changeVip, changeVpc, changeBaseToVpc, changeVPort], mayBeEmpty: false, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: recycle, allowed: [0, 1, 2, 3, 7, 15], from: validator}
  - {path: recycle, wholeNumber: true, from: validator}
  - {path: redisReplicasNum, allowed: [1, 2, 3, 4, 5], from: validator}
  - {path: redisReplicasNum, wholeNumber: true, from: validator}
  - {path: redisShardNum, allowed: [1, 3, 5, 8, 12, 16, 24, 32, 40, 48, 64, 80, 96, 128], from: validator}
  - {path: redisShardNum, wholeNumber: true, from: validator}
  - {path: replicaZoneIds, wholeNumber: true, from: validator}
  - {path: subnetId, length: {min: 1, max: 100}, mayBeEmpty: false, from: validator}
  - {path: type, deprecated: true, from: schema}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: typeId, range: {min: 2}, from: validator}
  - {path: typeId, wholeNumber: true, from: validator}
  - {path: vpcId, length: {min: 1, max: 100}, mayBeEmpty: false, from: validator}
  - {path: waitSwitch, wholeNumber: true, from: validator}

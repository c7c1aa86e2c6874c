# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databasededicated.ydb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: ydb.yandex-cloud.jet.crossplane.io, kind: DatabaseDedicated}
  - {group: ydb.yandex-cloud.m.jet.crossplane.io, kind: DatabaseDedicated}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_ydb_database_dedicated
    client: cli
    fields: [assignPublicIps, deletionProtection, description, fixedScale, folderId, groupCount, id, labels, location, locationId, name, networkId, region, resourcePresetId, scalePolicy, securityGroupIds, size, sleepAfter, storageConfig, storageTypeId, subnetIds]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location.region, items: {max: 1}, from: schema}
  - {path: location.region.id, required: true, mayBeEmpty: true, from: schema}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: scalePolicy, items: {max: 1}, from: schema}
  - {path: scalePolicy, required: true, from: schema}
  - {path: scalePolicy.fixedScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.fixedScale, required: true, from: schema}
  - {path: scalePolicy.fixedScale.size, required: true, from: schema}
  - {path: storageConfig, items: {max: 1}, from: schema}
  - {path: storageConfig, required: true, from: schema}
  - {path: storageConfig.groupCount, required: true, from: schema}
  - {path: storageConfig.storageTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databaseserverless.ydb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: ydb.yandex-cloud.jet.crossplane.io, kind: DatabaseServerless}
  - {group: ydb.yandex-cloud.m.jet.crossplane.io, kind: DatabaseServerless}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_ydb_database_serverless
    client: cli
    fields: [deletionProtection, description, enableThrottlingRcuLimit, folderId, labels, locationId, name, provisionedRcuLimit, serverlessDatabase, sleepAfter, storageSizeLimit, throttlingRcuLimit]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}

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
  - {path: folderId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location.region, items: {max: 1}, from: schema}
  - {path: location.region.id, required: true, from: schema}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, required: true, from: schema}
  - {path: networkId, required: true, from: schema}
  - {path: resourcePresetId, required: true, from: schema}
  - {path: scalePolicy, items: {max: 1}, from: schema}
  - {path: scalePolicy, required: true, from: schema}
  - {path: scalePolicy.fixedScale, items: {max: 1}, from: schema}
  - {path: scalePolicy.fixedScale, required: true, from: schema}
  - {path: scalePolicy.fixedScale.size, range: {min: 1}, from: validator}
  - {path: scalePolicy.fixedScale.size, required: true, from: schema}
  - {path: scalePolicy.fixedScale.size, wholeNumber: true, from: validator}
  - {path: sleepAfter, wholeNumber: true, from: validator}
  - {path: storageConfig, items: {max: 1}, from: schema}
  - {path: storageConfig, required: true, from: schema}
  - {path: storageConfig.groupCount, range: {min: 1}, from: validator}
  - {path: storageConfig.groupCount, required: true, from: schema}
  - {path: storageConfig.groupCount, wholeNumber: true, from: validator}
  - {path: storageConfig.storageTypeId, required: true, from: schema}
  - {path: subnetIds, required: true, from: schema}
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
  - {path: folderId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, required: true, from: schema}
  - {path: serverlessDatabase.provisionedRcuLimit, wholeNumber: true, from: validator}
  - {path: serverlessDatabase.storageSizeLimit, wholeNumber: true, from: validator}
  - {path: serverlessDatabase.throttlingRcuLimit, wholeNumber: true, from: validator}
  - {path: sleepAfter, wholeNumber: true, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: storagelocation.backup.palette.crossplane.io}
spec:
  targets:
  - {group: backup.palette.crossplane.io, kind: StorageLocation}
  - {group: backup.palette.m.crossplane.io, kind: StorageLocation}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_backup_storage_location
    client: cli
    fields: [accessKey, arn, azureClientId, azureClientSecret, azureStorageConfig, azureTenantId, bucketName, caCert, containerName, context, credentialType, externalId, gcpJsonCredentials, gcpStorageConfig, isDefault, name, projectId, region, resourceGroup, s3, s3ForcePathStyle, s3Url, secretKey, stockKeepingUnit, storageName, storageProvider, subscriptionId]
  rules:
  - {path: azureStorageConfig, items: {max: 1}, from: schema}
  - {path: azureStorageConfig.azureClientId, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.azureClientSecret, required: true, from: schema}
  - {path: azureStorageConfig.azureTenantId, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.containerName, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.resourceGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.stockKeepingUnit, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.storageName, required: true, mayBeEmpty: true, from: schema}
  - {path: azureStorageConfig.subscriptionId, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: gcpStorageConfig, items: {max: 1}, from: schema}
  - {path: gcpStorageConfig.gcpJsonCredentials, required: true, mayBeEmpty: true, from: schema}
  - {path: gcpStorageConfig.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: s3, items: {max: 1}, from: schema}
  - {path: s3.credentialType, allowed: [secret, sts], from: validator}
  - {path: s3.credentialType, required: true, from: schema}
  - {path: storageProvider, allowed: [aws, minio, gcp, azure], mayBeEmpty: false, from: validator}
  - {path: storageProvider, immutable: true, compare: exact, computed: false, from: code}

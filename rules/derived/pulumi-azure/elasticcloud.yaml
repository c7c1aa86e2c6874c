# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-elasticcloud-elasticsearch}
spec:
  targets:
  - {pulumi: 'azure:elasticcloud:Elasticsearch'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_elastic_cloud_elasticsearch
    client: cli
    fields: [action, elasticCloudEmailAddress, filteringTags, location, logs, monitoringEnabled, name, resourceGroupName, sendActivityLogs, sendAzureadLogs, sendSubscriptionLogs, skuName, tags, value]
  rules:
  - {path: elasticCloudEmailAddress, immutable: true, compare: exact, from: code}
  - {path: elasticCloudEmailAddress, pattern: '^.+@.+$', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logs.filteringTags.action, allowed: [Exclude, Include], from: validator}
  - {path: monitoringEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, immutable: true, compare: exact, from: code}

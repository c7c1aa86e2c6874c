# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cloudelasticsearch.elastic.azure.upbound.io}
spec:
  targets:
  - {group: elastic.azure.m.upbound.io, kind: CloudElasticsearch}
  - {group: elastic.azure.upbound.io, kind: CloudElasticsearch}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_elastic_cloud_elasticsearch
    identifier: name
    client: sdk
    fields: [action, elasticCloudEmailAddress, filteringTag, location, logs, monitoringEnabled, name, resourceGroupName, sendActivityLogs, sendAzureadLogs, sendSubscriptionLogs, skuName, tags, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: elasticCloudEmailAddress, immutable: true, compare: exact, from: code}
  - {path: elasticCloudEmailAddress, pattern: '^.+@.+$', from: validator}
  - {path: elasticCloudEmailAddress, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logs, items: {max: 1}, from: schema}
  - {path: logs.filteringTag.action, allowed: [Exclude, Include], from: validator}
  - {path: logs.filteringTag.action, required: true, from: schema}
  - {path: logs.filteringTag.name, required: true, from: schema}
  - {path: logs.filteringTag.value, required: true, from: schema}
  - {path: monitoringEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, mayBeEmpty: true, from: schema}

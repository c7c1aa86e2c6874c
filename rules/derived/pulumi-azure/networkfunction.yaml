# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-networkfunction-azuretrafficcollector}
spec:
  targets:
  - {pulumi: 'azure:networkfunction:AzureTrafficCollector'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_function_azure_traffic_collector
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-networkfunction-collectorpolicy}
spec:
  targets:
  - {pulumi: 'azure:networkfunction:CollectorPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_function_collector_policy
    client: cli
    fields: [destinationTypes, ipfxEmission, ipfxIngestion, location, name, sourceResourceIds, tags, trafficCollectorId]
  rules:
  - {path: ipfxEmission, immutable: true, compare: exact, from: code}
  - {path: ipfxEmission.destinationTypes, allowed: [AzureMonitor], from: validator}
  - {path: ipfxIngestion, immutable: true, compare: exact, from: code}
  - {path: ipfxIngestion.sourceResourceIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: ipfxIngestion.sourceResourceIds, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: trafficCollectorId, immutable: true, compare: exact, from: code}
  - {path: trafficCollectorId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.NetworkFunction/azureTrafficCollectors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.NetworkFunction/azureTrafficCollectors/...`', from: validator}

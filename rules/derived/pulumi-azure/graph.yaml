# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-graph-servicesaccount}
spec:
  targets:
  - {pulumi: 'azure:graph:ServicesAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_graph_services_account
    client: cli
    fields: [applicationId, name, resourceGroupName, tags]
  rules:
  - {path: applicationId, format: uuid, from: validator}
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-msi-userassignedidentity}
spec:
  targets:
  - {pulumi: 'azure:msi:UserAssignedIdentity'}
  - {pulumi: 'azure:authorization:UserAssignedIdentity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_user_assigned_identity
    client: cli
    fields: [isolationScope, location, name, resourceGroupName, tags]
  rules:
  - {path: isolationScope, allowed: [Regional], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

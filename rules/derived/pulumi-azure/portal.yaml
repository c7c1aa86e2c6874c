# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-portal-portaldashboard}
spec:
  targets:
  - {pulumi: 'azure:portal:PortalDashboard'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_portal_dashboard
    client: cli
    fields: [dashboardProperties, location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 160}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

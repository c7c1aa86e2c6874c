# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dashboard.portal.azure.upbound.io}
spec:
  targets:
  - {group: portal.azure.m.upbound.io, kind: Dashboard}
  - {group: portal.azure.upbound.io, kind: Dashboard}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_portal_dashboard
    client: sdk
    fields: [dashboardProperties, location, name, resourceGroupName, tags]
  rules:
  - {path: dashboardProperties, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 160}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}

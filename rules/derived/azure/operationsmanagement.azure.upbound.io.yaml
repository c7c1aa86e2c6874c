# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loganalyticssolution.operationsmanagement.azure.upbound.io}
spec:
  targets:
  - {group: operationsmanagement.azure.m.upbound.io, kind: LogAnalyticsSolution}
  - {group: operationsmanagement.azure.upbound.io, kind: LogAnalyticsSolution}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_log_analytics_solution
    client: sdk
    fields: [location, plan, product, promotionCode, publisher, resourceGroupName, solutionName, tags, workspaceName, workspaceResourceId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: plan, items: {max: 1}, from: schema}
  - {path: plan, required: true, from: schema}
  - {path: plan.product, immutable: true, compare: exact, from: code}
  - {path: plan.product, required: true, mayBeEmpty: true, from: schema}
  - {path: plan.promotionCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: plan.publisher, immutable: true, compare: exact, from: code}
  - {path: plan.publisher, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: solutionName, immutable: true, compare: exact, from: code}
  - {path: solutionName, required: true, from: schema}
  - {path: workspaceName, immutable: true, compare: exact, from: code}
  - {path: workspaceName, length: {min: 4, max: 63}, from: validator}
  - {path: workspaceName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: workspaceName, required: true, from: schema}
  - {path: workspaceResourceId, immutable: true, compare: ignore-case, from: code}
  - {path: workspaceResourceId, required: true, mayBeEmpty: true, from: schema}

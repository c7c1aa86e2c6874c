# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-connections-apiconnection}
spec:
  targets:
  - {pulumi: 'azure:connections:ApiConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_connection
    client: cli
    fields: [displayName, managedApiId, name, parameterValues, resourceGroupName, tags]
  rules:
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedApiId, immutable: true, compare: exact, from: code}
  - {path: managedApiId, pattern: '(?i)^/?subscriptions/[^/]+/providers/Microsoft\.Web/locations/[^/]+/managedApis/[^/]+/?$', help: 'write it like `/subscriptions/.../providers/Microsoft.Web/locations/.../managedApis/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customprovider.customproviders.azure.upbound.io}
spec:
  targets:
  - {group: customproviders.azure.m.upbound.io, kind: CustomProvider}
  - {group: customproviders.azure.upbound.io, kind: CustomProvider}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_custom_provider
    identifier: name
    client: sdk
    fields: [action, endpoint, location, name, resourceGroupName, resourceType, routingType, specification, tags, validation]
  rules:
  - {atLeastOneOf: [action, resourceType], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: action.endpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: action.endpoint, required: true, from: schema}
  - {path: action.name, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: resourceType.endpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: resourceType.endpoint, required: true, from: schema}
  - {path: resourceType.name, required: true, from: schema}
  - {path: resourceType.routingType, allowed: [Proxy, 'Proxy,Cache'], mayBeEmpty: false, from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: validation.specification, pattern: '(?i)^https://[^/]', from: validator}
  - {path: validation.specification, required: true, from: schema}

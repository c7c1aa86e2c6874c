# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedapplicationdefinition.solutions.azure.upbound.io}
spec:
  targets:
  - {group: solutions.azure.m.upbound.io, kind: ManagedApplicationDefinition}
  - {group: solutions.azure.upbound.io, kind: ManagedApplicationDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_application_definition
    identifier: name
    client: sdk
    fields: [authorization, createUiDefinition, description, displayName, location, lockLevel, mainTemplate, packageEnabled, packageFileUri, resourceGroupName, roleDefinitionId, servicePrincipalId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: authorization.roleDefinitionId, format: uuid, from: validator}
  - {path: authorization.roleDefinitionId, required: true, from: schema}
  - {path: authorization.servicePrincipalId, format: uuid, from: validator}
  - {path: authorization.servicePrincipalId, required: true, from: schema}
  - {path: createUiDefinition, forbids: [packageFileUri], from: validator}
  - {path: createUiDefinition, format: json, from: validator}
  - {path: createUiDefinition, requires: [mainTemplate], from: validator}
  - {path: description, length: {max: 200}, from: validator}
  - {path: displayName, length: {min: 4, max: 60}, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: lockLevel, allowed: [CanNotDelete, None, ReadOnly], from: validator}
  - {path: lockLevel, immutable: true, compare: exact, from: code}
  - {path: lockLevel, required: true, from: schema}
  - {path: mainTemplate, forbids: [packageFileUri], from: validator}
  - {path: mainTemplate, format: json, from: validator}
  - {path: mainTemplate, requires: [createUiDefinition], from: validator}
  - {path: packageFileUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}

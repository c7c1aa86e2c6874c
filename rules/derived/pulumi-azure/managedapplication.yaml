# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedapplication-application}
spec:
  targets:
  - {pulumi: 'azure:managedapplication:Application'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_application
    client: cli
    fields: [applicationDefinitionId, kind, location, managedResourceGroupName, name, parameterValues, plan, product, promotionCode, publisher, resourceGroupName, tags, version]
  rules:
  - {path: applicationDefinitionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Solutions/applicationDefinitions/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Solutions/applicationDefinitions/...`', mayBeEmpty: false, from: validator}
  - {path: kind, allowed: [MarketPlace, ServiceCatalog], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, from: code}
  - {path: managedResourceGroupName, length: {max: 90}, from: validator}
  - {path: managedResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: parameterValues, format: json, from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan.promotionCode, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-managedapplication-definition}
spec:
  targets:
  - {pulumi: 'azure:managedapplication:Definition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_managed_application_definition
    client: cli
    fields: [authorizations, createUiDefinition, description, displayName, location, lockLevel, mainTemplate, name, packageEnabled, packageFileUri, resourceGroupName, roleDefinitionId, servicePrincipalId, tags]
  rules:
  - {path: authorizations.roleDefinitionId, format: uuid, from: validator}
  - {path: authorizations.servicePrincipalId, format: uuid, from: validator}
  - {path: createUiDefinition, forbids: [packageFileUri], from: validator}
  - {path: createUiDefinition, format: json, from: validator}
  - {path: createUiDefinition, requires: [mainTemplate], from: validator}
  - {path: description, length: {max: 200}, from: validator}
  - {path: displayName, length: {min: 4, max: 60}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: lockLevel, allowed: [CanNotDelete, None, ReadOnly], from: validator}
  - {path: lockLevel, immutable: true, compare: exact, from: code}
  - {path: mainTemplate, forbids: [packageFileUri], from: validator}
  - {path: mainTemplate, format: json, from: validator}
  - {path: mainTemplate, requires: [createUiDefinition], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: packageFileUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

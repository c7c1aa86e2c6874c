# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arcmachine-arcmachine}
spec:
  targets:
  - {pulumi: 'azure:arcmachine:ArcMachine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_machine
    client: cli
    fields: [identity, kind, location, name, resourceGroupName, tags, type]
  rules:
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: kind, allowed: [AVS, AWS, EPS, GCP, HCI, SCVMM, VMware], from: validator}
  - {path: kind, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arcmachine-automanageconfigurationassignment}
spec:
  targets:
  - {pulumi: 'azure:arcmachine:AutomanageConfigurationAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_machine_automanage_configuration_assignment
    client: cli
    fields: [arcMachineId, configurationId]
  rules:
  - {path: arcMachineId, immutable: true, compare: exact, from: code}
  - {path: arcMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HybridCompute/machines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HybridCompute/machines/...`', from: validator}
  - {path: configurationId, immutable: true, compare: exact, from: code}
  - {path: configurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AutoManage/configurationProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AutoManage/configurationProfiles/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arcmachine-extension}
spec:
  targets:
  - {pulumi: 'azure:arcmachine:Extension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_machine_extension
    client: cli
    fields: [arcMachineId, automaticUpgradeEnabled, forceUpdateTag, location, name, protectedSettings, publisher, settings, tags, type, typeHandlerVersion]
  rules:
  - {path: arcMachineId, immutable: true, compare: exact, from: code}
  - {path: arcMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HybridCompute/machines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HybridCompute/machines/...`', from: validator}
  - {path: forceUpdateTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^/]+$', mayBeEmpty: false, from: trial}
  - {path: protectedSettings, format: json, from: validator}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: settings, format: json, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: typeHandlerVersion, length: {min: 1}, mayBeEmpty: false, from: validator}

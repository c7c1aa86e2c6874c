# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policyvirtualmachineconfigurationassignment.guestconfiguration.azure.upbound.io}
spec:
  targets:
  - {group: guestconfiguration.azure.m.upbound.io, kind: PolicyVirtualMachineConfigurationAssignment}
  - {group: guestconfiguration.azure.upbound.io, kind: PolicyVirtualMachineConfigurationAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_virtual_machine_configuration_assignment
    identifier: name
    client: sdk
    fields: [assignmentType, configuration, contentHash, contentUri, location, name, parameter, value, version, virtualMachineId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration, required: true, from: schema}
  - {path: configuration.assignmentType, allowed: [ApplyAndAutoCorrect, ApplyAndMonitor, Audit, DeployAndAutoCorrect], mayBeEmpty: false, from: validator}
  - {path: configuration.contentHash, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: configuration.contentUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: configuration.parameter.name, required: true, from: schema}
  - {path: configuration.parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: virtualMachineId, required: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-policy-definition}
spec:
  targets:
  - {pulumi: 'azure:policy:Definition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_definition
    client: cli
    fields: [description, displayName, managementGroupId, metadata, mode, name, parameters, policyRule, policyType]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, format: json, from: validator}
  - {path: mode, allowed: [All, Indexed, Microsoft.ContainerService.Data, Microsoft.CustomerLockbox.Data, Microsoft.DataCatalog.Data, Microsoft.KeyVault.Data, Microsoft.Kubernetes.Data, Microsoft.MachineLearningServices.Data, Microsoft.Network.Data, Microsoft.Synapse.Data], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parameters, format: json, from: validator}
  - {path: policyRule, format: json, from: validator}
  - {path: policyType, allowed: [BuiltIn, Custom, NotSpecified, Static], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-policy-policysetdefinition}
spec:
  targets:
  - {pulumi: 'azure:policy:PolicySetDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_set_definition
    client: cli
    fields: [additionalMetadataResourceId, category, description, displayName, managementGroupId, metadata, name, parameterValues, parameters, policyDefinitionGroups, policyDefinitionId, policyDefinitionReferences, policyGroupNames, policyType, referenceId, version]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionGroups.additionalMetadataResourceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroups.category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroups.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroups.displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionReferences, required: true, from: schema}
  - {path: policyDefinitionReferences.parameterValues, format: json, from: validator}
  - {path: policyDefinitionReferences.policyGroupNames, length: {min: 1}, severity: warning, from: validator}
  - {path: policyDefinitionReferences.version, pattern: '^[-+]?\d+(\.\d+)*$', mayBeEmpty: false, from: trial}
  - {path: policyType, allowed: [BuiltIn, Custom, NotSpecified, Static], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-policy-virtualmachineconfigurationassignment}
spec:
  targets:
  - {pulumi: 'azure:policy:VirtualMachineConfigurationAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_virtual_machine_configuration_assignment
    client: cli
    fields: [assignmentType, configuration, contentHash, contentUri, location, name, parameters, value, version, virtualMachineId]
  rules:
  - {path: configuration.assignmentType, allowed: [ApplyAndAutoCorrect, ApplyAndMonitor, Audit, DeployAndAutoCorrect], mayBeEmpty: false, from: validator}
  - {path: configuration.contentHash, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: configuration.contentUri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineId, immutable: true, compare: exact, from: code}
  - {path: virtualMachineId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementgrouppolicyassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ManagementGroupPolicyAssignment}
  - {group: authorization.azure.upbound.io, kind: ManagementGroupPolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_assignment
    identifier: name
    client: sdk
    fields: [content, description, displayName, enforce, identity, identityIds, in, kind, location, managementGroupId, metadata, name, nonComplianceMessage, notIn, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceSelectors, selectors, type, value]
  rules:
  - {path: $.externalName, length: {max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, from: description}
  - {path: managementGroupId, immutable: true, from: description}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: managementGroupId, required: true, from: schema}
  - {path: metadata, format: json, from: validator}
  - {path: nonComplianceMessage.content, required: true, from: schema}
  - {path: nonComplianceMessage.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.in, forbids: [notIn], from: description}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: overrides.value, required: true, from: schema}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionId, immutable: true, from: description}
  - {path: policyDefinitionId, required: true, from: schema}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.in, forbids: [notIn], from: description}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
  - {path: resourceSelectors.selectors.kind, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementgrouppolicyexemption.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ManagementGroupPolicyExemption}
  - {group: authorization.azure.upbound.io, kind: ManagementGroupPolicyExemption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_exemption
    identifier: name
    client: sdk
    fields: [description, displayName, exemptionCategory, expiresOn, managementGroupId, metadata, policyAssignmentId, policyDefinitionReferenceIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: exemptionCategory, required: true, from: schema}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: managementGroupId, required: true, from: schema}
  - {path: metadata, format: json, from: validator}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managementlock.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ManagementLock}
  - {group: authorization.azure.upbound.io, kind: ManagementLock}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_lock
    client: sdk
    fields: [lockLevel, name, notes, scope]
  rules:
  - {path: lockLevel, allowed: [CanNotDelete, ReadOnly], from: validator}
  - {path: lockLevel, immutable: true, compare: exact, from: code}
  - {path: lockLevel, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 259}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: notes, immutable: true, compare: exact, computed: false, from: code}
  - {path: notes, length: {max: 512}, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pimactiveroleassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: PimActiveRoleAssignment}
  - {group: authorization.azure.upbound.io, kind: PimActiveRoleAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_pim_active_role_assignment
    client: sdk
    computed: [schedule.expiration.durationDays, schedule.expiration.durationHours, schedule.expiration.endDateTime]
    fields: [durationDays, durationHours, endDateTime, expiration, justification, number, principalId, roleDefinitionId, schedule, scope, startDateTime, system, ticket]
  rules:
  - {path: justification, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, required: true, mayBeEmpty: true, from: schema}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.expiration, items: {max: 1}, from: schema}
  - {path: schedule.expiration.durationDays, forbids: [durationHours], from: validator}
  - {path: schedule.expiration.durationDays, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationDays, wholeNumber: true, from: validator}
  - {path: schedule.expiration.durationHours, forbids: [endDateTime], from: validator}
  - {path: schedule.expiration.durationHours, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationHours, wholeNumber: true, from: validator}
  - {path: schedule.expiration.endDateTime, forbids: [durationDays], from: validator}
  - {path: schedule.expiration.endDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.startDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: scope, required: true, from: schema}
  - {path: ticket, immutable: true, compare: exact, from: code}
  - {path: ticket, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pimeligibleroleassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: PimEligibleRoleAssignment}
  - {group: authorization.azure.upbound.io, kind: PimEligibleRoleAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_pim_eligible_role_assignment
    client: sdk
    computed: [schedule.expiration.durationDays, schedule.expiration.durationHours, schedule.expiration.endDateTime]
    fields: [condition, conditionVersion, durationDays, durationHours, endDateTime, expiration, justification, number, principalId, roleDefinitionId, schedule, scope, startDateTime, system, ticket]
  rules:
  - {path: condition, immutable: true, compare: exact, computed: false, from: code}
  - {path: condition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: condition, requires: [conditionVersion], from: validator}
  - {path: conditionVersion, allowed: ['2.0'], mayBeEmpty: false, from: validator}
  - {path: conditionVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: conditionVersion, requires: [condition], from: validator}
  - {path: justification, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, format: uuid, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, from: schema}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, required: true, mayBeEmpty: true, from: schema}
  - {path: schedule, items: {max: 1}, from: schema}
  - {path: schedule.expiration, items: {max: 1}, from: schema}
  - {path: schedule.expiration.durationDays, forbids: [durationHours], from: validator}
  - {path: schedule.expiration.durationDays, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationDays, wholeNumber: true, from: validator}
  - {path: schedule.expiration.durationHours, forbids: [endDateTime], from: validator}
  - {path: schedule.expiration.durationHours, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.expiration.durationHours, wholeNumber: true, from: validator}
  - {path: schedule.expiration.endDateTime, forbids: [durationDays], from: validator}
  - {path: schedule.expiration.endDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedule.startDateTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: scope, required: true, from: schema}
  - {path: ticket, immutable: true, compare: exact, from: code}
  - {path: ticket, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policydefinition.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: PolicyDefinition}
  - {group: authorization.azure.upbound.io, kind: PolicyDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_definition
    client: sdk
    fields: [description, displayName, managementGroupId, metadata, mode, parameters, policyRule, policyType]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: managementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, format: json, from: validator}
  - {path: mode, allowed: [All, Indexed, Microsoft.ContainerService.Data, Microsoft.CustomerLockbox.Data, Microsoft.DataCatalog.Data, Microsoft.KeyVault.Data, Microsoft.Kubernetes.Data, Microsoft.MachineLearningServices.Data, Microsoft.Network.Data, Microsoft.Synapse.Data], from: validator}
  - {path: mode, required: true, from: schema}
  - {path: parameters, format: json, from: validator}
  - {path: policyRule, format: json, from: validator}
  - {path: policyType, allowed: [BuiltIn, Custom, NotSpecified, Static], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
  - {path: policyType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policysetdefinition.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: PolicySetDefinition}
  - {group: authorization.azure.upbound.io, kind: PolicySetDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_policy_set_definition
    client: sdk
    fields: [additionalMetadataResourceId, category, description, displayName, managementGroupId, metadata, name, parameterValues, parameters, policyDefinitionGroup, policyDefinitionId, policyDefinitionReference, policyGroupNames, policyType, referenceId, version]
  rules:
  - {path: displayName, required: true, from: schema}
  - {path: managementGroupId, deprecated: true, from: schema}
  - {path: managementGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, format: json, from: validator}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionGroup.additionalMetadataResourceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroup.category, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroup.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroup.displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionGroup.name, required: true, from: schema}
  - {path: policyDefinitionReference, required: true, from: schema}
  - {path: policyDefinitionReference.parameterValues, format: json, from: validator}
  - {path: policyDefinitionReference.policyDefinitionId, required: true, from: schema}
  - {path: policyDefinitionReference.policyGroupNames, length: {min: 1}, severity: warning, from: validator}
  - {path: policyDefinitionReference.version, pattern: '^[-+]?\d+(\.\d+)*$', mayBeEmpty: false, from: trial}
  - {path: policyType, allowed: [BuiltIn, Custom, NotSpecified, Static], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
  - {path: policyType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegrouppolicyassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ResourceGroupPolicyAssignment}
  - {group: authorization.azure.upbound.io, kind: ResourceGroupPolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_policy_assignment
    identifier: name
    client: sdk
    fields: [content, description, displayName, enforce, identity, identityIds, in, kind, location, metadata, name, nonComplianceMessage, notIn, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceGroupId, resourceSelectors, selectors, type, value]
  rules:
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, from: description}
  - {path: metadata, format: json, from: validator}
  - {path: nonComplianceMessage.content, required: true, from: schema}
  - {path: nonComplianceMessage.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.in, forbids: [notIn], from: description}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: overrides.value, required: true, from: schema}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionId, immutable: true, from: description}
  - {path: policyDefinitionId, required: true, from: schema}
  - {path: resourceGroupId, immutable: true, from: description}
  - {path: resourceGroupId, required: true, from: schema}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.in, forbids: [notIn], from: description}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
  - {path: resourceSelectors.selectors.kind, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegrouppolicyexemption.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ResourceGroupPolicyExemption}
  - {group: authorization.azure.upbound.io, kind: ResourceGroupPolicyExemption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_policy_exemption
    identifier: name
    client: sdk
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, policyAssignmentId, policyDefinitionReferenceIds, resourceGroupId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: exemptionCategory, required: true, from: schema}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupId, immutable: true, compare: exact, from: code}
  - {path: resourceGroupId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicyassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ResourcePolicyAssignment}
  - {group: authorization.azure.upbound.io, kind: ResourcePolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_assignment
    client: sdk
    fields: [content, description, displayName, enforce, identity, identityIds, in, kind, location, metadata, name, nonComplianceMessage, notIn, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceId, resourceSelectors, selectors, type, value]
  rules:
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, from: description}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, from: description}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: nonComplianceMessage.content, required: true, from: schema}
  - {path: nonComplianceMessage.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.in, forbids: [notIn], from: description}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: overrides.value, required: true, from: schema}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionId, immutable: true, from: description}
  - {path: policyDefinitionId, required: true, from: schema}
  - {path: resourceId, immutable: true, from: description}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceId, required: true, from: schema}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.in, forbids: [notIn], from: description}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
  - {path: resourceSelectors.selectors.kind, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicyexemption.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: ResourcePolicyExemption}
  - {group: authorization.azure.upbound.io, kind: ResourcePolicyExemption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_exemption
    client: sdk
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, name, policyAssignmentId, policyDefinitionReferenceIds, resourceId]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: exemptionCategory, required: true, from: schema}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: roleassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: RoleAssignment}
  - {group: authorization.azure.upbound.io, kind: RoleAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_assignment
    client: sdk
    computed: [roleDefinitionId, roleDefinitionName]
    fields: [condition, conditionVersion, delegatedManagedIdentityResourceId, description, name, principalId, principalType, roleDefinitionId, roleDefinitionName, scope, skipServicePrincipalAadCheck]
  rules:
  - {exactlyOneOf: [roleDefinitionId, roleDefinitionName], from: validator}
  - {path: condition, immutable: true, compare: exact, computed: false, from: code}
  - {path: condition, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: conditionVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: conditionVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: delegatedManagedIdentityResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegatedManagedIdentityResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, required: true, mayBeEmpty: true, from: schema}
  - {path: principalType, allowed: [Group, ServicePrincipal, User], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleDefinitionId, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: roleDefinitionName, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: roleDefinitionName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: roledefinition.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: RoleDefinition}
  - {group: authorization.azure.upbound.io, kind: RoleDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_definition
    client: sdk
    fields: [actions, assignableScopes, dataActions, description, name, notActions, notDataActions, permissions, roleDefinitionId, scope]
  rules:
  - {path: assignableScopes, length: {min: 1}, severity: warning, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, required: true, from: schema}
  - {path: roleDefinitionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: roleDefinitionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: scope, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolemanagementpolicy.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: RoleManagementPolicy}
  - {group: authorization.azure.upbound.io, kind: RoleManagementPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_role_management_policy
    client: sdk
    computed: [activationRules.requireMultifactorAuthentication, activationRules.requiredConditionalAccessAuthenticationContext]
    fields: [activationRules, activeAssignmentRules, activeAssignments, additionalRecipients, adminNotifications, approvalStage, approverNotifications, assigneeNotifications, defaultRecipients, eligibleActivations, eligibleAssignmentRules, eligibleAssignments, expirationRequired, expireAfter, maximumDuration, notificationLevel, notificationRules, objectId, primaryApprover, requireApproval, requireJustification, requireMultifactorAuthentication, requireTicketInfo, requiredConditionalAccessAuthenticationContext, roleDefinitionId, scope, type]
  rules:
  - {path: activationRules, items: {max: 1}, from: schema}
  - {path: activationRules.approvalStage, items: {max: 1}, from: schema}
  - {path: activationRules.approvalStage.primaryApprover, required: true, from: schema}
  - {path: activationRules.approvalStage.primaryApprover.objectId, format: uuid, from: validator}
  - {path: activationRules.approvalStage.primaryApprover.objectId, required: true, from: schema}
  - {path: activationRules.approvalStage.primaryApprover.type, allowed: [Group, User], from: validator}
  - {path: activationRules.approvalStage.primaryApprover.type, required: true, from: schema}
  - {path: activationRules.maximumDuration, allowed: [P1D, PT10H, PT10H30M, PT11H, PT11H30M, PT12H, PT12H30M, PT13H, PT13H30M, PT14H, PT14H30M, PT15H, PT15H30M, PT16H, PT16H30M, PT17H, PT17H30M, PT18H, PT18H30M, PT19H, PT19H30M, PT1H, PT1H30M, PT20H, PT20H30M, PT21H, PT21H30M, PT22H, PT22H30M, PT23H, PT23H30M, PT2H, PT2H30M, PT30M, PT3H, PT3H30M, PT4H, PT4H30M, PT5H, PT5H30M, PT6H, PT6H30M, PT7H, PT7H30M, PT8H, PT8H30M, PT9H, PT9H30M], mayBeEmpty: false, from: validator}
  - {path: activationRules.requireMultifactorAuthentication, forbids: [requiredConditionalAccessAuthenticationContext], from: validator}
  - {path: activationRules.requiredConditionalAccessAuthenticationContext, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: activeAssignmentRules, items: {max: 1}, from: schema}
  - {path: activeAssignmentRules.expireAfter, allowed: [P15D, P180D, P30D, P365D, P90D], mayBeEmpty: false, from: validator}
  - {path: eligibleAssignmentRules, items: {max: 1}, from: schema}
  - {path: eligibleAssignmentRules.expireAfter, allowed: [P15D, P180D, P30D, P365D, P90D], mayBeEmpty: false, from: validator}
  - {path: notificationRules, items: {max: 1}, from: schema}
  - {path: notificationRules.activeAssignments, items: {max: 1}, from: schema}
  - {path: notificationRules.activeAssignments.adminNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.activeAssignments.adminNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.activeAssignments.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.activeAssignments.adminNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.activeAssignments.approverNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.activeAssignments.approverNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.activeAssignments.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.activeAssignments.approverNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.activeAssignments.assigneeNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.activeAssignments.assigneeNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.activeAssignments.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.activeAssignments.assigneeNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleActivations, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleActivations.adminNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleActivations.adminNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleActivations.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.adminNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleActivations.approverNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleActivations.approverNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleActivations.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.approverNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleActivations.assigneeNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleActivations.assigneeNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleActivations.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleActivations.assigneeNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleAssignments, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleAssignments.adminNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleAssignments.adminNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleAssignments.adminNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.adminNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleAssignments.approverNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleAssignments.approverNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleAssignments.approverNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.approverNotifications.notificationLevel, required: true, from: schema}
  - {path: notificationRules.eligibleAssignments.assigneeNotifications, items: {max: 1}, from: schema}
  - {path: notificationRules.eligibleAssignments.assigneeNotifications.defaultRecipients, required: true, doubt: zero-value, from: schema}
  - {path: notificationRules.eligibleAssignments.assigneeNotifications.notificationLevel, allowed: [All, Critical], from: validator}
  - {path: notificationRules.eligibleAssignments.assigneeNotifications.notificationLevel, required: true, from: schema}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, required: true, from: schema}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
  - {path: scope, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptionpolicyassignment.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: SubscriptionPolicyAssignment}
  - {group: authorization.azure.upbound.io, kind: SubscriptionPolicyAssignment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_assignment
    identifier: name
    client: sdk
    fields: [content, description, displayName, enforce, identity, identityIds, in, kind, location, metadata, name, nonComplianceMessage, notIn, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceSelectors, selectors, subscriptionId, type, value]
  rules:
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, from: description}
  - {path: metadata, format: json, from: validator}
  - {path: nonComplianceMessage.content, required: true, from: schema}
  - {path: nonComplianceMessage.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.in, forbids: [notIn], from: description}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: overrides.value, required: true, from: schema}
  - {path: parameters, format: json, from: validator}
  - {path: policyDefinitionId, immutable: true, from: description}
  - {path: policyDefinitionId, required: true, from: schema}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.in, forbids: [notIn], from: description}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
  - {path: resourceSelectors.selectors.kind, required: true, from: schema}
  - {path: subscriptionId, immutable: true, from: description}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptionpolicyexemption.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: SubscriptionPolicyExemption}
  - {group: authorization.azure.upbound.io, kind: SubscriptionPolicyExemption}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_exemption
    identifier: name
    client: sdk
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, policyAssignmentId, policyDefinitionReferenceIds, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: exemptionCategory, required: true, from: schema}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyAssignmentId, required: true, from: schema}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trustedaccessrolebinding.authorization.azure.upbound.io}
spec:
  targets:
  - {group: authorization.azure.m.upbound.io, kind: TrustedAccessRoleBinding}
  - {group: authorization.azure.upbound.io, kind: TrustedAccessRoleBinding}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_kubernetes_cluster_trusted_access_role_binding
    identifier: name
    client: sdk
    fields: [kubernetesClusterId, roles, sourceResourceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: kubernetesClusterId, immutable: true, compare: exact, from: code}
  - {path: kubernetesClusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: roles, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceResourceId, immutable: true, compare: exact, from: code}
  - {path: sourceResourceId, required: true, mayBeEmpty: true, from: schema}

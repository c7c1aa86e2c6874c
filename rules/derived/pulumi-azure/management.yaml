# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-group}
spec:
  targets:
  - {pulumi: 'azure:management:Group'}
  - {pulumi: 'azure:managementgroups:ManagementGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group
    client: cli
    fields: [displayName, name, parentManagementGroupId, subscriptionIds]
  rules:
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: parentManagementGroupId, pattern: '(?i)^/?providers/Microsoft\.Management/managementGroups/[^/]+/?$', help: 'write it like `/providers/Microsoft.Management/managementGroups/...`', mayBeEmpty: false, from: validator}
  - {path: subscriptionIds, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-grouppolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:management:GroupPolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_assignment
    client: cli
    fields: [content, description, displayName, enforce, identity, identityIds, ins, kind, location, managementGroupId, metadata, name, nonComplianceMessages, notIns, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceSelectors, selectors, type, value]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: metadata, format: json, from: validator}
  - {path: name, length: {max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: nonComplianceMessages.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: parameters, format: json, from: validator}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-grouppolicyexemption}
spec:
  targets:
  - {pulumi: 'azure:management:GroupPolicyExemption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_exemption
    client: cli
    fields: [description, displayName, exemptionCategory, expiresOn, managementGroupId, metadata, name, policyAssignmentId, policyDefinitionReferenceIds]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-grouppolicyremediation}
spec:
  targets:
  - {pulumi: 'azure:management:GroupPolicyRemediation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_remediation
    client: cli
    fields: [failurePercentage, locationFilters, managementGroupId, name, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount]
  rules:
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: resourceCount, range: {min: 1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-grouppolicysetdefinition}
spec:
  targets:
  - {pulumi: 'azure:management:GroupPolicySetDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_policy_set_definition
    client: cli
    fields: [additionalMetadataResourceId, category, description, displayName, managementGroupId, metadata, name, parameterValues, parameters, policyDefinitionGroups, policyDefinitionId, policyDefinitionReferences, policyGroupNames, policyType, referenceId, version]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '(?i)^/?providers/Microsoft\.Management/managementGroups/[^/]+/?$', help: 'write it like `/providers/Microsoft.Management/managementGroups/...`', from: validator}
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
metadata: {name: pulumi-azure-management-groupsubscriptionassociation}
spec:
  targets:
  - {pulumi: 'azure:management:GroupSubscriptionAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_subscription_association
    client: cli
    fields: [managementGroupId, subscriptionId]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-grouptemplatedeployment}
spec:
  targets:
  - {pulumi: 'azure:management:GroupTemplateDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_group_template_deployment
    client: cli
    fields: [debugLevel, location, managementGroupId, name, parametersContent, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', mayBeEmpty: false, from: trial}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-lock}
spec:
  targets:
  - {pulumi: 'azure:management:Lock'}
  - {pulumi: 'azure:managementresource:ManangementLock'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_management_lock
    client: cli
    fields: [lockLevel, name, notes, scope]
  rules:
  - {path: lockLevel, allowed: [CanNotDelete, ReadOnly], from: validator}
  - {path: lockLevel, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 259}, mayBeEmpty: false, from: validator}
  - {path: notes, immutable: true, compare: exact, computed: false, from: code}
  - {path: notes, length: {max: 512}, from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-management-privatelink}
spec:
  targets:
  - {pulumi: 'azure:management:PrivateLink'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_management_private_link
    client: cli
    fields: [location, name, resourceGroupName]
  rules:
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
metadata: {name: pulumi-azure-management-privatelinkassociation}
spec:
  targets:
  - {pulumi: 'azure:management:PrivateLinkAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_management_private_link_association
    client: cli
    fields: [managementGroupId, name, publicNetworkAccessEnabled, resourceManagementPrivateLinkId]
  rules:
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '(?i)^/?providers/Microsoft\.Management/managementGroups/[^/]+/?$', help: 'write it like `/providers/Microsoft.Management/managementGroups/...`', from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicNetworkAccessEnabled, immutable: true, compare: exact, from: code}
  - {path: resourceManagementPrivateLinkId, immutable: true, compare: exact, from: code}
  - {path: resourceManagementPrivateLinkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Authorization/resourceManagementPrivateLinks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Authorization/resourceManagementPrivateLinks/...`', from: validator}

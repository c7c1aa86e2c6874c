# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-customprovider}
spec:
  targets:
  - {pulumi: 'azure:core:CustomProvider'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_custom_provider
    client: cli
    fields: [actions, endpoint, location, name, resourceGroupName, resourceTypes, routingType, specification, tags, validations]
  rules:
  - {atLeastOneOf: [actions, resourceTypes], from: validator}
  - {path: actions.endpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceTypes.endpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: resourceTypes.routingType, allowed: [Proxy, 'Proxy,Cache'], mayBeEmpty: false, from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: validations.specification, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-portaltenantconfiguration}
spec:
  targets:
  - {pulumi: 'azure:core:PortalTenantConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_portal_tenant_configuration
    client: cli
    fields: [privateMarkdownStorageEnforced]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcedeploymentscriptazurecli}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceDeploymentScriptAzureCli'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_deployment_script_azure_cli
    client: cli
    fields: [cleanupPreference, commandLine, container, containerGroupName, environmentVariables, forceUpdateTag, identity, identityIds, key, location, name, primaryScriptUri, resourceGroupName, retentionInterval, scriptContent, secureValue, storageAccount, supportingScriptUris, tags, timeout, type, value, version]
  rules:
  - {exactlyOneOf: [primaryScriptUri, scriptContent], from: validator}
  - {path: cleanupPreference, allowed: [Always, OnExpiration, OnSuccess], mayBeEmpty: false, from: validator}
  - {path: cleanupPreference, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: container.containerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariables.secureValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariables.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: forceUpdateTag, immutable: true, compare: exact, computed: false, from: code}
  - {path: forceUpdateTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()*+,._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: primaryScriptUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryScriptUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionInterval, immutable: true, compare: exact, from: code}
  - {path: retentionInterval, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: scriptContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: supportingScriptUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: timeout, immutable: true, compare: exact, default: P1D, from: code}
  - {path: timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: version, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcedeploymentscriptpowershell}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceDeploymentScriptPowerShell'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_deployment_script_azure_power_shell
    client: cli
    fields: [cleanupPreference, commandLine, container, containerGroupName, environmentVariables, forceUpdateTag, identity, identityIds, key, location, name, primaryScriptUri, resourceGroupName, retentionInterval, scriptContent, secureValue, storageAccount, supportingScriptUris, tags, timeout, type, value, version]
  rules:
  - {exactlyOneOf: [primaryScriptUri, scriptContent], from: validator}
  - {path: cleanupPreference, allowed: [Always, OnExpiration, OnSuccess], mayBeEmpty: false, from: validator}
  - {path: cleanupPreference, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: container.containerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariables.secureValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariables.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: forceUpdateTag, immutable: true, compare: exact, computed: false, from: code}
  - {path: forceUpdateTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()*+,._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: primaryScriptUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryScriptUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: retentionInterval, immutable: true, compare: exact, from: code}
  - {path: retentionInterval, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: scriptContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: supportingScriptUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: timeout, immutable: true, compare: exact, default: P1D, from: code}
  - {path: timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: version, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegroup}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group
    client: cli
    fields: [location, managedBy, name, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedBy, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegroupcostmanagementexport}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupCostManagementExport'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_cost_management_export
    client: cli
    fields: [active, containerId, exportDataOptions, exportDataStorageLocation, fileFormat, name, recurrencePeriodEndDate, recurrencePeriodStartDate, recurrenceType, resourceGroupId, rootFolderPath, timeFrame, type]
  rules:
  - {path: exportDataOptions.timeFrame, allowed: [BillingMonthToDate, Custom, MonthToDate, TheLast7Days, TheLastBillingMonth, TheLastMonth, WeekToDate], from: validator}
  - {path: exportDataOptions.type, allowed: [ActualCost, AmortizedCost, Usage], from: validator}
  - {path: exportDataStorageLocation.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: fileFormat, allowed: [Csv], mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recurrencePeriodEndDate, format: date-time, from: validator}
  - {path: recurrencePeriodStartDate, format: date-time, from: validator}
  - {path: recurrenceType, allowed: [Annually, Daily, Monthly, Weekly], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegroupcostmanagementview}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupCostManagementView'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_cost_management_view
    client: cli
    fields: [accumulated, aggregations, chartType, columnName, dataset, direction, displayName, granularity, groupings, kpis, name, pivots, reportType, resourceGroupId, sortings, timeframe, type]
  rules:
  - {path: chartType, allowed: [Area, GroupedColumn, Line, StackedColumn, Table], from: validator}
  - {path: dataset.aggregations, required: true, from: schema}
  - {path: dataset.granularity, allowed: [Daily, Monthly], from: validator}
  - {path: dataset.groupings.type, allowed: [Dimension, TagKey], from: validator}
  - {path: dataset.sortings.direction, allowed: [Ascending, Descending], from: validator}
  - {path: kpis.type, allowed: [Budget, Forecast], from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: pivots.type, allowed: [Dimension, TagKey], from: validator}
  - {path: reportType, allowed: [Usage], from: validator}
  - {path: timeframe, allowed: [Custom, MonthToDate, WeekToDate, YearToDate], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegrouppolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupPolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_policy_assignment
    client: cli
    fields: [content, description, displayName, enforce, identity, identityIds, ins, kind, location, metadata, name, nonComplianceMessages, notIns, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceGroupId, resourceSelectors, selectors, type, value]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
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
metadata: {name: pulumi-azure-core-resourcegrouppolicyexemption}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupPolicyExemption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_policy_exemption
    client: cli
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, name, policyAssignmentId, policyDefinitionReferenceIds, resourceGroupId]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegrouppolicyremediation}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupPolicyRemediation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_policy_remediation
    client: cli
    fields: [failurePercentage, locationFilters, name, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount, resourceDiscoveryMode, resourceGroupId]
  rules:
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: resourceCount, range: {min: 1}, from: validator}
  - {path: resourceDiscoveryMode, allowed: [ExistingNonCompliant, ReEvaluateCompliance], mayBeEmpty: false, from: validator}
  - {path: resourceGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcegrouptemplatedeployment}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceGroupTemplateDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_template_deployment
    client: cli
    fields: [debugLevel, deploymentMode, name, parametersContent, resourceGroupName, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: deploymentMode, allowed: [Complete, Incremental], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcepolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:core:ResourcePolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_assignment
    client: cli
    fields: [content, description, displayName, enforce, identity, identityIds, ins, kind, location, metadata, name, nonComplianceMessages, notIns, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceId, resourceSelectors, selectors, type, value]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: nonComplianceMessages.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: parameters, format: json, from: validator}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcepolicyexemption}
spec:
  targets:
  - {pulumi: 'azure:core:ResourcePolicyExemption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_exemption
    client: cli
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, name, policyAssignmentId, policyDefinitionReferenceIds, resourceId]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourcepolicyremediation}
spec:
  targets:
  - {pulumi: 'azure:core:ResourcePolicyRemediation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_policy_remediation
    client: cli
    fields: [failurePercentage, locationFilters, name, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount, resourceDiscoveryMode, resourceId]
  rules:
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: resourceCount, range: {min: 1}, from: validator}
  - {path: resourceDiscoveryMode, allowed: [ExistingNonCompliant, ReEvaluateCompliance], mayBeEmpty: false, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourceproviderfeatureregistration}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceProviderFeatureRegistration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_provider_feature_registration
    client: cli
    fields: [name, providerName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: providerName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-resourceproviderregistration}
spec:
  targets:
  - {pulumi: 'azure:core:ResourceProviderRegistration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_provider_registration
    client: cli
    fields: [features, name, registered]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscription}
spec:
  targets:
  - {pulumi: 'azure:core:Subscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription
    client: cli
    fields: [alias, billingScopeId, subscriptionId, subscriptionName, tags, workload]
  rules:
  - {exactlyOneOf: [billingScopeId, subscriptionId], from: validator}
  - {path: alias, immutable: true, compare: exact, computed: true, from: code}
  - {path: alias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: billingScopeId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionName, length: {max: 64}, from: validator}
  - {path: subscriptionName, pattern: '^[^;<>|]+$', from: trial}
  - {path: workload, allowed: [DevTest, Production], mayBeEmpty: false, from: validator}
  - {path: workload, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptioncostmanagementexport}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionCostManagementExport'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_cost_management_export
    client: cli
    fields: [active, containerId, exportDataOptions, exportDataStorageLocation, fileFormat, name, recurrencePeriodEndDate, recurrencePeriodStartDate, recurrenceType, rootFolderPath, subscriptionId, timeFrame, type]
  rules:
  - {path: exportDataOptions.timeFrame, allowed: [BillingMonthToDate, Custom, MonthToDate, TheLast7Days, TheLastBillingMonth, TheLastMonth, WeekToDate], from: validator}
  - {path: exportDataOptions.type, allowed: [ActualCost, AmortizedCost, Usage], from: validator}
  - {path: exportDataStorageLocation.containerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/blobServices/default/containers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/.../blobServices/default/containers/...`', from: validator}
  - {path: fileFormat, allowed: [Csv], mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: recurrencePeriodEndDate, format: date-time, from: validator}
  - {path: recurrencePeriodStartDate, format: date-time, from: validator}
  - {path: recurrenceType, allowed: [Annually, Daily, Monthly, Weekly], from: validator}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptioncostmanagementview}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionCostManagementView'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_cost_management_view
    client: cli
    fields: [accumulated, aggregations, chartType, columnName, dataset, direction, displayName, granularity, groupings, kpis, name, pivots, reportType, sortings, subscriptionId, timeframe, type]
  rules:
  - {path: chartType, allowed: [Area, GroupedColumn, Line, StackedColumn, Table], from: validator}
  - {path: dataset.aggregations, required: true, from: schema}
  - {path: dataset.granularity, allowed: [Daily, Monthly], from: validator}
  - {path: dataset.groupings.type, allowed: [Dimension, TagKey], from: validator}
  - {path: dataset.sortings.direction, allowed: [Ascending, Descending], from: validator}
  - {path: kpis.type, allowed: [Budget, Forecast], from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: pivots.type, allowed: [Dimension, TagKey], from: validator}
  - {path: reportType, allowed: [Usage], from: validator}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: timeframe, allowed: [Custom, MonthToDate, WeekToDate, YearToDate], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptionpolicyassignment}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionPolicyAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_assignment
    client: cli
    fields: [content, description, displayName, enforce, identity, identityIds, ins, kind, location, metadata, name, nonComplianceMessages, notIns, notScopes, overrides, parameters, policyDefinitionId, policyDefinitionReferenceId, resourceSelectors, selectors, subscriptionId, type, value]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^#%&/:<>?\\]*[^ #%&./:<>?\\]$', from: trial}
  - {path: nonComplianceMessages.policyDefinitionReferenceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: overrides.selectors.kind, allowed: [policyDefinitionReferenceId, resourceLocation], mayBeEmpty: false, from: validator}
  - {path: parameters, format: json, from: validator}
  - {path: resourceSelectors.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceSelectors.selectors, required: true, from: schema}
  - {path: resourceSelectors.selectors.kind, allowed: [resourceLocation, resourceType, resourceWithoutLocation], from: validator}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptionpolicyexemption}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionPolicyExemption'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_exemption
    client: cli
    fields: [description, displayName, exemptionCategory, expiresOn, metadata, name, policyAssignmentId, policyDefinitionReferenceIds, subscriptionId]
  rules:
  - {path: description, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: exemptionCategory, allowed: [Mitigated, Waiver], from: validator}
  - {path: expiresOn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: metadata, format: json, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyAssignmentId, immutable: true, compare: exact, from: code}
  - {path: policyDefinitionReferenceIds, length: {min: 1}, severity: warning, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptionpolicyremediation}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionPolicyRemediation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_policy_remediation
    client: cli
    fields: [failurePercentage, locationFilters, name, parallelDeployments, policyAssignmentId, policyDefinitionReferenceId, resourceCount, resourceDiscoveryMode, subscriptionId]
  rules:
  - {path: failurePercentage, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: locationFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^A-Z#%&/?\\\^]+$', from: trial}
  - {path: parallelDeployments, range: {min: 1}, from: validator}
  - {path: resourceCount, range: {min: 1}, from: validator}
  - {path: resourceDiscoveryMode, allowed: [ExistingNonCompliant, ReEvaluateCompliance], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-subscriptiontemplatedeployment}
spec:
  targets:
  - {pulumi: 'azure:core:SubscriptionTemplateDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_template_deployment
    client: cli
    fields: [debugLevel, location, name, parametersContent, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', mayBeEmpty: false, from: trial}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-core-tenanttemplatedeployment}
spec:
  targets:
  - {pulumi: 'azure:core:TenantTemplateDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_tenant_template_deployment
    client: cli
    fields: [debugLevel, location, name, parametersContent, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9()._-]+$', mayBeEmpty: false, from: trial}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcedeploymentscriptazurecli.resources.azure.upbound.io}
spec:
  targets:
  - {group: resources.azure.m.upbound.io, kind: ResourceDeploymentScriptAzureCli}
  - {group: resources.azure.upbound.io, kind: ResourceDeploymentScriptAzureCli}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_deployment_script_azure_cli
    client: sdk
    fields: [cleanupPreference, commandLine, container, containerGroupName, environmentVariable, forceUpdateTag, identity, identityIds, key, location, name, primaryScriptUri, resourceGroupName, retentionInterval, scriptContent, secureValue, storageAccount, supportingScriptUris, tags, timeout, type, value, version]
  rules:
  - {exactlyOneOf: [primaryScriptUri, scriptContent], from: validator}
  - {path: cleanupPreference, allowed: [Always, OnExpiration, OnSuccess], mayBeEmpty: false, from: validator}
  - {path: cleanupPreference, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: container, items: {max: 1}, from: schema}
  - {path: container.containerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariable.name, required: true, from: schema}
  - {path: environmentVariable.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: forceUpdateTag, immutable: true, compare: exact, computed: false, from: code}
  - {path: forceUpdateTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()*+,._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: primaryScriptUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryScriptUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionInterval, immutable: true, compare: exact, from: code}
  - {path: retentionInterval, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionInterval, required: true, from: schema}
  - {path: scriptContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccount, items: {max: 1}, from: schema}
  - {path: storageAccount.key, required: true, from: schema}
  - {path: storageAccount.name, required: true, from: schema}
  - {path: supportingScriptUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: timeout, immutable: true, compare: exact, default: P1D, from: code}
  - {path: timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: version, immutable: true, from: description}
  - {path: version, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcedeploymentscriptazurepowershell.resources.azure.upbound.io}
spec:
  targets:
  - {group: resources.azure.m.upbound.io, kind: ResourceDeploymentScriptAzurePowerShell}
  - {group: resources.azure.upbound.io, kind: ResourceDeploymentScriptAzurePowerShell}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_deployment_script_azure_power_shell
    client: sdk
    fields: [cleanupPreference, commandLine, container, containerGroupName, environmentVariable, forceUpdateTag, identity, identityIds, key, location, name, primaryScriptUri, resourceGroupName, retentionInterval, scriptContent, secureValue, storageAccount, supportingScriptUris, tags, timeout, type, value, version]
  rules:
  - {exactlyOneOf: [primaryScriptUri, scriptContent], from: validator}
  - {path: cleanupPreference, allowed: [Always, OnExpiration, OnSuccess], mayBeEmpty: false, from: validator}
  - {path: cleanupPreference, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, immutable: true, compare: exact, computed: false, from: code}
  - {path: commandLine, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: container, items: {max: 1}, from: schema}
  - {path: container.containerGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environmentVariable.name, required: true, from: schema}
  - {path: environmentVariable.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: forceUpdateTag, immutable: true, compare: exact, computed: false, from: code}
  - {path: forceUpdateTag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.identityIds, required: true, mayBeEmpty: true, from: schema}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()*+,._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: primaryScriptUri, immutable: true, compare: exact, computed: false, from: code}
  - {path: primaryScriptUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionInterval, immutable: true, compare: exact, from: code}
  - {path: retentionInterval, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: retentionInterval, required: true, from: schema}
  - {path: scriptContent, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptContent, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: storageAccount, items: {max: 1}, from: schema}
  - {path: storageAccount.key, required: true, from: schema}
  - {path: storageAccount.name, required: true, from: schema}
  - {path: supportingScriptUris, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: timeout, immutable: true, compare: exact, default: P1D, from: code}
  - {path: timeout, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: version, immutable: true, from: description}
  - {path: version, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegrouptemplatedeployment.resources.azure.upbound.io}
spec:
  targets:
  - {group: resources.azure.m.upbound.io, kind: ResourceGroupTemplateDeployment}
  - {group: resources.azure.upbound.io, kind: ResourceGroupTemplateDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_resource_group_template_deployment
    identifier: name
    client: sdk
    computed: [templateContent]
    fields: [debugLevel, deploymentMode, parametersContent, resourceGroupName, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: deploymentMode, allowed: [Complete, Incremental], from: validator}
  - {path: deploymentMode, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptiontemplatedeployment.resources.azure.upbound.io}
spec:
  targets:
  - {group: resources.azure.m.upbound.io, kind: SubscriptionTemplateDeployment}
  - {group: resources.azure.upbound.io, kind: SubscriptionTemplateDeployment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subscription_template_deployment
    identifier: name
    client: sdk
    computed: [templateContent]
    fields: [debugLevel, location, parametersContent, tags, templateContent, templateSpecVersionId]
  rules:
  - {exactlyOneOf: [templateContent, templateSpecVersionId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9()._-]+$', from: trial}
  - {path: debugLevel, allowed: [none, requestContent, 'requestContent, responseContent', responseContent], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: templateSpecVersionId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}

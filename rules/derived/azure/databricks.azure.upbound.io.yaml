# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accessconnector.databricks.azure.upbound.io}
spec:
  targets:
  - {group: databricks.azure.m.upbound.io, kind: AccessConnector}
  - {group: databricks.azure.upbound.io, kind: AccessConnector}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_access_connector
    identifier: name
    client: sdk
    fields: [identity, identityIds, location, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.databricks.azure.upbound.io}
spec:
  targets:
  - {group: databricks.azure.m.upbound.io, kind: Workspace}
  - {group: databricks.azure.upbound.io, kind: Workspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_workspace
    identifier: name
    client: sdk
    fields: [accessConnectorId, automaticClusterUpdateEnabled, complianceSecurityProfileEnabled, complianceSecurityProfileStandards, customParameters, customerManagedKeyEnabled, defaultStorageFirewallEnabled, enhancedSecurityCompliance, enhancedSecurityMonitoringEnabled, infrastructureEncryptionEnabled, loadBalancerBackendAddressPoolId, location, machineLearningWorkspaceId, managedDiskCmkKeyVaultId, managedDiskCmkKeyVaultKeyId, managedDiskCmkRotationToLatestVersionEnabled, managedResourceGroupName, managedServicesCmkKeyVaultId, managedServicesCmkKeyVaultKeyId, natGatewayName, networkSecurityGroupRulesRequired, noPublicIp, privateSubnetName, privateSubnetNetworkSecurityGroupAssociationId, publicIpName, publicNetworkAccessEnabled, publicSubnetName, publicSubnetNetworkSecurityGroupAssociationId, resourceGroupName, sku, storageAccountName, storageAccountSkuName, tags, virtualNetworkId, vnetAddressPrefix]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: accessConnectorId, requires: [defaultStorageFirewallEnabled], from: validator}
  - {path: customParameters, atLeastOneOf: [machineLearningWorkspaceId, natGatewayName, noPublicIp, privateSubnetName, privateSubnetNetworkSecurityGroupAssociationId, publicIpName, publicSubnetName, publicSubnetNetworkSecurityGroupAssociationId, storageAccountName, storageAccountSkuName, virtualNetworkId, vnetAddressPrefix], from: validator}
  - {path: customParameters, items: {max: 1}, from: schema}
  - {path: customParameters.machineLearningWorkspaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customParameters.machineLearningWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.MachineLearningServices/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.MachineLearningServices/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: customParameters.natGatewayName, immutable: true, compare: exact, computed: true, from: code}
  - {path: customParameters.privateSubnetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: customParameters.privateSubnetNetworkSecurityGroupAssociationId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: customParameters.publicIpName, immutable: true, compare: exact, computed: true, from: code}
  - {path: customParameters.publicSubnetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: customParameters.publicSubnetNetworkSecurityGroupAssociationId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: customParameters.storageAccountName, immutable: true, compare: exact, computed: true, from: code}
  - {path: customParameters.storageAccountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: customParameters.storageAccountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: customParameters.virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customParameters.virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: customParameters.vnetAddressPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: defaultStorageFirewallEnabled, requires: [accessConnectorId], from: validator}
  - {path: enhancedSecurityCompliance, items: {max: 1}, from: schema}
  - {path: enhancedSecurityCompliance.complianceSecurityProfileStandards, allowed: [CANADA_PROTECTED_B, CYBER_ESSENTIAL_PLUS, FEDRAMP_HIGH, FEDRAMP_IL5, FEDRAMP_MODERATE, GERMANY_C5, GERMANY_TISAX, HIPAA, HITRUST, IRAP_PROTECTED, ISMAP, ITAR_EAR, K_FSI, PCI_DSS], from: validator}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerBackendAddressPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerBackendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedDiskCmkKeyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: managedDiskCmkKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedDiskCmkRotationToLatestVersionEnabled, requires: [managedDiskCmkKeyVaultKeyId], from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedResourceGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedServicesCmkKeyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: managedServicesCmkKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: networkSecurityGroupRulesRequired, allowed: [AllRules, NoAzureDatabricksRules, NoAzureServiceRules], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [premium, standard, trial], from: validator}
  - {path: sku, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspacerootdbfscustomermanagedkey.databricks.azure.upbound.io}
spec:
  targets:
  - {group: databricks.azure.m.upbound.io, kind: WorkspaceRootDbfsCustomerManagedKey}
  - {group: databricks.azure.upbound.io, kind: WorkspaceRootDbfsCustomerManagedKey}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_workspace_root_dbfs_customer_managed_key
    client: sdk
    fields: [keyVaultId, keyVaultKeyId, workspaceId]
  rules:
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: keyVaultKeyId, required: true, from: schema}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}

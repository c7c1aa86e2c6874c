# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databricks-accessconnector}
spec:
  targets:
  - {pulumi: 'azure:databricks:AccessConnector'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_access_connector
    client: cli
    fields: [identity, identityIds, location, name, resourceGroupName, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databricks-virtualnetworkpeering}
spec:
  targets:
  - {pulumi: 'azure:databricks:VirtualNetworkPeering'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_virtual_network_peering
    client: cli
    fields: [allowForwardedTraffic, allowGatewayTransit, allowVirtualNetworkAccess, name, remoteAddressSpacePrefixes, remoteVirtualNetworkId, resourceGroupName, useRemoteGateways, workspaceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: remoteAddressSpacePrefixes, format: cidr, from: validator}
  - {path: remoteAddressSpacePrefixes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: remoteVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: remoteVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databricks-workspace}
spec:
  targets:
  - {pulumi: 'azure:databricks:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_workspace
    client: cli
    fields: [accessConnectorId, automaticClusterUpdateEnabled, complianceSecurityProfileEnabled, complianceSecurityProfileStandards, customParameters, customerManagedKeyEnabled, defaultStorageFirewallEnabled, enhancedSecurityCompliance, enhancedSecurityMonitoringEnabled, infrastructureEncryptionEnabled, loadBalancerBackendAddressPoolId, location, machineLearningWorkspaceId, managedDiskCmkKeyVaultId, managedDiskCmkKeyVaultKeyId, managedDiskCmkRotationToLatestVersionEnabled, managedResourceGroupName, managedServicesCmkKeyVaultId, managedServicesCmkKeyVaultKeyId, name, natGatewayName, networkSecurityGroupRulesRequired, noPublicIp, privateSubnetName, privateSubnetNetworkSecurityGroupAssociationId, publicIpName, publicNetworkAccessEnabled, publicSubnetName, publicSubnetNetworkSecurityGroupAssociationId, resourceGroupName, sku, storageAccountName, storageAccountSkuName, tags, virtualNetworkId, vnetAddressPrefix]
  rules:
  - {path: accessConnectorId, requires: [defaultStorageFirewallEnabled], from: validator}
  - {path: customParameters, atLeastOneOf: [machineLearningWorkspaceId, natGatewayName, noPublicIp, privateSubnetName, privateSubnetNetworkSecurityGroupAssociationId, publicIpName, publicSubnetName, publicSubnetNetworkSecurityGroupAssociationId, storageAccountName, storageAccountSkuName, virtualNetworkId, vnetAddressPrefix], from: validator}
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
  - {path: enhancedSecurityCompliance.complianceSecurityProfileStandards, allowed: [CANADA_PROTECTED_B, CYBER_ESSENTIAL_PLUS, FEDRAMP_HIGH, FEDRAMP_IL5, FEDRAMP_MODERATE, GERMANY_C5, GERMANY_TISAX, HIPAA, HITRUST, IRAP_PROTECTED, ISMAP, ITAR_EAR, K_FSI, PCI_DSS], from: validator}
  - {path: infrastructureEncryptionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerBackendAddressPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerBackendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedDiskCmkKeyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: managedDiskCmkKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managedDiskCmkRotationToLatestVersionEnabled, requires: [managedDiskCmkKeyVaultKeyId], from: validator}
  - {path: managedResourceGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: managedResourceGroupName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedServicesCmkKeyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: managedServicesCmkKeyVaultKeyId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: networkSecurityGroupRulesRequired, allowed: [AllRules, NoAzureDatabricksRules, NoAzureServiceRules], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [premium, standard, trial], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databricks-workspacecustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:databricks:WorkspaceCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_workspace_customer_managed_key
    client: cli
    fields: [keyVaultKeyId, workspaceId]
  rules:
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databricks-workspacerootdbfscustomermanagedkey}
spec:
  targets:
  - {pulumi: 'azure:databricks:WorkspaceRootDbfsCustomerManagedKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_databricks_workspace_root_dbfs_customer_managed_key
    client: cli
    fields: [keyVaultId, keyVaultKeyId, workspaceId]
  rules:
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', mayBeEmpty: false, from: validator}
  - {path: keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Databricks/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Databricks/workspaces/...`', from: validator}

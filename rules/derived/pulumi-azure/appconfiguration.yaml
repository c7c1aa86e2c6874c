# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-configurationstore}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:ConfigurationStore'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_configuration
    client: cli
    fields: [dataPlaneProxyAuthenticationMode, dataPlaneProxyPrivateLinkDelegationEnabled, encryption, identity, identityClientId, identityIds, keyVaultKeyIdentifier, localAuthEnabled, location, name, publicNetworkAccess, purgeProtectionEnabled, replicas, resourceGroupName, sku, softDeleteRetentionDays, tags, type]
  rules:
  - {path: dataPlaneProxyAuthenticationMode, allowed: [Local, Pass-through], mayBeEmpty: false, from: validator}
  - {path: encryption.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: encryption.keyVaultKeyIdentifier, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: replicas.name, length: {max: 50}, from: validator}
  - {path: replicas.name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [developer, free, premium, standard], mayBeEmpty: false, from: validator}
  - {path: softDeleteRetentionDays, immutable: true, severity: warning, from: code}
  - {path: softDeleteRetentionDays, range: {min: 1, max: 7}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-configurationfeature}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:ConfigurationFeature'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_configuration_feature
    client: cli
    fields: [configurationStoreId, customFilters, defaultRolloutPercentage, description, enabled, end, etag, groups, key, label, locked, name, parameters, percentageFilterValue, rolloutPercentage, start, tags, targetingFilters, timewindowFilters, users]
  rules:
  - {path: configurationStoreId, immutable: true, compare: ignore-case, from: code}
  - {path: configurationStoreId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppConfiguration/configurationStores/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppConfiguration/configurationStores/...`', from: validator}
  - {path: key, immutable: true, compare: exact, computed: true, from: code}
  - {path: key, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: label, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: percentageFilterValue, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: targetingFilters.defaultRolloutPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: targetingFilters.groups.rolloutPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: targetingFilters.users, length: {min: 1}, severity: warning, from: validator}
  - {path: timewindowFilters.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timewindowFilters.start, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-configurationkey}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:ConfigurationKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_configuration_key
    client: cli
    fields: [configurationStoreId, contentType, etag, key, label, locked, tags, type, value, vaultKeyReference]
  rules:
  - {path: configurationStoreId, immutable: true, compare: ignore-case, from: code}
  - {path: configurationStoreId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AppConfiguration/configurationStores/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AppConfiguration/configurationStores/...`', from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: label, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [kv, vault], mayBeEmpty: false, from: validator}
  - {path: value, forbids: [vaultKeyReference], from: validator}
  - {path: vaultKeyReference, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-licationloadbalancer}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:LicationLoadBalancer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-licationloadbalancerfrontend}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:LicationLoadBalancerFrontend'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_frontend
    client: cli
    fields: [applicationLoadBalancerId, name, tags]
  rules:
  - {path: applicationLoadBalancerId, immutable: true, compare: exact, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-licationloadbalancersecuritypolicy}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:LicationLoadBalancerSecurityPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_security_policy
    client: cli
    fields: [applicationLoadBalancerId, location, name, tags, webApplicationFirewallPolicyId]
  rules:
  - {path: applicationLoadBalancerId, immutable: true, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: webApplicationFirewallPolicyId, immutable: true, from: code}
  - {path: webApplicationFirewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-appconfiguration-licationloadbalancersubnetassociation}
spec:
  targets:
  - {pulumi: 'azure:appconfiguration:LicationLoadBalancerSubnetAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_subnet_association
    client: cli
    fields: [applicationLoadBalancerId, name, subnetId, tags]
  rules:
  - {path: applicationLoadBalancerId, immutable: true, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n]((?s:.)*[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n])?$', from: trial}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', doubt: newer-release, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-nginx-apikey}
spec:
  targets:
  - {pulumi: 'azure:nginx:ApiKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nginx_api_key
    client: cli
    fields: [endDateTime, name, nginxDeploymentId, secretText]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nginxDeploymentId, immutable: true, compare: exact, from: code}
  - {path: nginxDeploymentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Nginx\.NginxPlus/nginxDeployments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Nginx.NginxPlus/nginxDeployments/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-nginx-certificate}
spec:
  targets:
  - {pulumi: 'azure:nginx:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nginx_certificate
    client: cli
    fields: [certificateVirtualPath, keyVaultSecretId, keyVirtualPath, name, nginxDeploymentId]
  rules:
  - {path: keyVaultSecretId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nginxDeploymentId, immutable: true, compare: exact, from: code}
  - {path: nginxDeploymentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Nginx\.NginxPlus/nginxDeployments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Nginx.NginxPlus/nginxDeployments/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-nginx-configuration}
spec:
  targets:
  - {pulumi: 'azure:nginx:Configuration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nginx_configuration
    client: cli
    fields: [configFiles, content, nginxDeploymentId, packageData, protectedFiles, rootFile, virtualPath]
  rules:
  - {atLeastOneOf: [packageData, configFiles], from: validator}
  - {path: configFiles.content, format: base64, from: validator}
  - {path: nginxDeploymentId, immutable: true, compare: exact, from: code}
  - {path: nginxDeploymentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Nginx\.NginxPlus/nginxDeployments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Nginx.NginxPlus/nginxDeployments/...`', from: validator}
  - {path: packageData, forbids: [configFiles], from: validator}
  - {path: packageData, forbids: [protectedFiles], from: validator}
  - {path: packageData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protectedFiles, requires: [configFiles], from: validator}
  - {path: protectedFiles.content, format: base64, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-nginx-deployment}
spec:
  targets:
  - {pulumi: 'azure:nginx:Deployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nginx_deployment
    client: cli
    fields: [activationStateEnabled, allocationMethod, autoScaleProfiles, automaticUpgradeChannel, capacity, containerName, diagnoseSupportEnabled, email, frontendPrivates, frontendPublic, identity, identityIds, ipAddress, ipAddresses, location, loggingStorageAccounts, managedResourceGroup, maxCapacity, minCapacity, name, networkInterfaces, resourceGroupName, sku, statuses, subnetId, tags, type, webApplicationFirewall]
  rules:
  - {path: autoScaleProfiles, forbids: [capacity], from: validator}
  - {path: autoScaleProfiles.maxCapacity, range: {min: 1}, from: validator}
  - {path: autoScaleProfiles.minCapacity, range: {min: 1}, from: validator}
  - {path: automaticUpgradeChannel, allowed: [preview, stable], mayBeEmpty: false, from: validator}
  - {path: capacity, range: {min: 1}, from: validator}
  - {path: email, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: frontendPrivates, forbids: [frontendPublic], from: validator}
  - {path: frontendPrivates.allocationMethod, allowed: [Dynamic, Static], from: validator}
  - {path: frontendPublic.ipAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedResourceGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

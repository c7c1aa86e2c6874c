# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-domainservices-service}
spec:
  targets:
  - {pulumi: 'azure:domainservices:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_active_directory_domain_service
    client: cli
    fields: [additionalRecipients, domainConfigurationType, domainName, enabled, externalAccessEnabled, filteredSyncEnabled, initialReplicaSet, kerberosArmoringEnabled, kerberosRc4EncryptionEnabled, location, name, notifications, notifyDcAdmins, notifyGlobalAdmins, ntlmV1Enabled, pfxCertificate, pfxCertificatePassword, resourceGroupName, secureLdap, security, sku, subnetId, syncKerberosPasswords, syncNtlmPasswords, syncOnPremPasswords, tags, tlsV1Enabled]
  rules:
  - {path: domainConfigurationType, allowed: [FullySynced, ResourceTrusting], mayBeEmpty: false, from: validator}
  - {path: domainConfigurationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: initialReplicaSet.subnetId, immutable: true, compare: exact, from: code}
  - {path: initialReplicaSet.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: notifications.additionalRecipients, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: secureLdap.pfxCertificate, format: base64, from: validator}
  - {path: sku, allowed: [Enterprise, Premium, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-domainservices-replicaset}
spec:
  targets:
  - {pulumi: 'azure:domainservices:ReplicaSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_active_directory_domain_service_replica_set
    client: cli
    fields: [domainServiceId, location, subnetId]
  rules:
  - {path: domainServiceId, immutable: true, compare: exact, from: code}
  - {path: domainServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-domainservices-servicetrust}
spec:
  targets:
  - {pulumi: 'azure:domainservices:ServiceTrust'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_active_directory_domain_service_trust
    client: cli
    fields: [domainServiceId, name, password, trustedDomainDnsIps, trustedDomainFqdn]
  rules:
  - {path: domainServiceId, immutable: true, compare: exact, from: code}
  - {path: domainServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trustedDomainDnsIps, items: {min: 2}, from: validator}
  - {path: trustedDomainDnsIps, required: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspolicy.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: AccessPolicy}
  - {group: keyvault.azure.upbound.io, kind: AccessPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_access_policy
    client: sdk
    fields: [applicationId, certificatePermissions, keyPermissions, keyVaultId, objectId, secretPermissions, storagePermissions, tenantId]
  rules:
  - {path: applicationId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: applicationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificatePermissions, allowed: [Backup, Create, Delete, DeleteIssuers, Get, GetIssuers, Import, List, ListIssuers, ManageContacts, ManageIssuers, Purge, Recover, Restore, SetIssuers, Update], from: validator}
  - {path: keyPermissions, allowed: [Backup, Create, Decrypt, Delete, Encrypt, Get, GetRotationPolicy, Import, List, Purge, Recover, Release, Restore, Rotate, SetRotationPolicy, Sign, UnwrapKey, Update, Verify, WrapKey], from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: objectId, required: true, from: schema}
  - {path: secretPermissions, allowed: [Backup, Delete, Get, List, Purge, Recover, Restore, Set], from: validator}
  - {path: storagePermissions, allowed: [Backup, Delete, DeleteSAS, Get, GetSAS, List, ListSAS, Purge, Recover, RegenerateKey, Restore, Set, SetSAS, Update], from: validator}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: Certificate}
  - {group: keyvault.azure.upbound.io, kind: Certificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate
    client: sdk
    fields: [action, actionType, certificate, certificatePolicy, contentType, contents, curve, daysBeforeExpiry, dnsNames, emails, exportable, extendedKeyUsage, issuerParameters, keyProperties, keySize, keyType, keyUsage, keyVaultId, lifetimeAction, lifetimePercentage, name, password, reuseKey, secretProperties, subject, subjectAlternativeNames, tags, trigger, upns, validityInMonths, x509CertificateProperties]
  rules:
  - {atLeastOneOf: [certificate, certificatePolicy], from: validator}
  - {path: certificate, items: {max: 1}, from: schema}
  - {path: certificate.contents, required: true, from: schema}
  - {path: certificatePolicy, items: {max: 1}, from: schema}
  - {path: certificatePolicy.issuerParameters, items: {max: 1}, from: schema}
  - {path: certificatePolicy.issuerParameters, required: true, from: schema}
  - {path: certificatePolicy.issuerParameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: certificatePolicy.keyProperties, items: {max: 1}, from: schema}
  - {path: certificatePolicy.keyProperties, required: true, from: schema}
  - {path: certificatePolicy.keyProperties.curve, allowed: [P-256, P-256K, P-384, P-521], mayBeEmpty: false, from: validator}
  - {path: certificatePolicy.keyProperties.exportable, required: true, doubt: zero-value, from: schema}
  - {path: certificatePolicy.keyProperties.keySize, allowed: [256, 384, 521, 2048, 3072, 4096], from: validator}
  - {path: certificatePolicy.keyProperties.keySize, wholeNumber: true, from: validator}
  - {path: certificatePolicy.keyProperties.keyType, allowed: [EC, EC-HSM, RSA, RSA-HSM, oct], from: validator}
  - {path: certificatePolicy.keyProperties.keyType, required: true, from: schema}
  - {path: certificatePolicy.keyProperties.reuseKey, required: true, doubt: zero-value, from: schema}
  - {path: certificatePolicy.lifetimeAction.action, items: {max: 1}, from: schema}
  - {path: certificatePolicy.lifetimeAction.action, required: true, from: schema}
  - {path: certificatePolicy.lifetimeAction.action.actionType, allowed: [AutoRenew, EmailContacts], from: validator}
  - {path: certificatePolicy.lifetimeAction.action.actionType, required: true, from: schema}
  - {path: certificatePolicy.lifetimeAction.trigger, items: {max: 1}, from: schema}
  - {path: certificatePolicy.lifetimeAction.trigger, required: true, from: schema}
  - {path: certificatePolicy.lifetimeAction.trigger.daysBeforeExpiry, forbids: [lifetimePercentage], from: description}
  - {path: certificatePolicy.lifetimeAction.trigger.daysBeforeExpiry, wholeNumber: true, from: validator}
  - {path: certificatePolicy.lifetimeAction.trigger.lifetimePercentage, wholeNumber: true, from: validator}
  - {path: certificatePolicy.secretProperties, items: {max: 1}, from: schema}
  - {path: certificatePolicy.secretProperties, required: true, from: schema}
  - {path: certificatePolicy.secretProperties.contentType, required: true, mayBeEmpty: true, from: schema}
  - {path: certificatePolicy.x509CertificateProperties, items: {max: 1}, from: schema}
  - {path: certificatePolicy.x509CertificateProperties.extendedKeyUsage, length: {min: 1}, severity: warning, from: validator}
  - {path: certificatePolicy.x509CertificateProperties.keyUsage, allowed: [cRLSign, dataEncipherment, decipherOnly, digitalSignature, encipherOnly, keyAgreement, keyCertSign, keyEncipherment, nonRepudiation], from: validator}
  - {path: certificatePolicy.x509CertificateProperties.keyUsage, required: true, mayBeEmpty: true, from: schema}
  - {path: certificatePolicy.x509CertificateProperties.subject, required: true, mayBeEmpty: true, from: schema}
  - {path: certificatePolicy.x509CertificateProperties.subjectAlternativeNames, atLeastOneOf: [dnsNames, emails, upns], from: validator}
  - {path: certificatePolicy.x509CertificateProperties.subjectAlternativeNames, items: {max: 1}, from: schema}
  - {path: certificatePolicy.x509CertificateProperties.validityInMonths, required: true, doubt: zero-value, from: schema}
  - {path: certificatePolicy.x509CertificateProperties.validityInMonths, wholeNumber: true, from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificatecontacts.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: CertificateContacts}
  - {group: keyvault.azure.upbound.io, kind: CertificateContacts}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate_contacts
    client: sdk
    fields: [contact, email, keyVaultId, name, phone]
  rules:
  - {path: contact.email, required: true, from: schema}
  - {path: contact.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contact.phone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificateissuer.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: CertificateIssuer}
  - {group: keyvault.azure.upbound.io, kind: CertificateIssuer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate_issuer
    client: sdk
    fields: [accountId, admin, emailAddress, firstName, keyVaultId, lastName, orgId, password, phone, providerName]
  rules:
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', severity: warning, from: trial}
  - {path: admin.emailAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: orgId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: providerName, allowed: [DigiCert, GlobalSign, OneCertV2-PrivateCA, OneCertV2-PublicCA, SslAdminV2], from: validator}
  - {path: providerName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: Key}
  - {group: keyvault.azure.upbound.io, kind: Key}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_key
    client: sdk
    computed: [curve]
    fields: [automatic, curve, expirationDate, expireAfter, immutable, json, keyOpts, keySize, keyType, keyVaultId, name, notBeforeDate, notifyBeforeExpiry, releasePolicy, rotationPolicy, tags, timeAfterCreation, timeBeforeExpiry]
  rules:
  - {path: curve, allowed: [P-256, P-256K, P-384, P-521], mayBeEmpty: false, from: validator}
  - {path: curve, forbids: [keySize], from: validator}
  - {path: curve, immutable: true, computed: true, severity: warning, from: code}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: keyOpts, allowed: [decrypt, encrypt, sign, unwrapKey, verify, wrapKey], from: validator}
  - {path: keyOpts, required: true, mayBeEmpty: true, from: schema}
  - {path: keySize, immutable: true, compare: exact, computed: false, from: code}
  - {path: keySize, wholeNumber: true, from: validator}
  - {path: keyType, allowed: [EC, EC-HSM, RSA, RSA-HSM], from: validator}
  - {path: keyType, immutable: true, compare: exact, from: code}
  - {path: keyType, required: true, from: schema}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: notBeforeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: releasePolicy, immutable: true, from: description}
  - {path: rotationPolicy, atLeastOneOf: [expireAfter, automatic], from: validator}
  - {path: rotationPolicy, items: {max: 1}, from: schema}
  - {path: rotationPolicy.automatic, atLeastOneOf: [timeAfterCreation, timeBeforeExpiry], from: validator}
  - {path: rotationPolicy.automatic, items: {max: 1}, from: schema}
  - {path: rotationPolicy.automatic.timeAfterCreation, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: rotationPolicy.automatic.timeBeforeExpiry, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: rotationPolicy.expireAfter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rotationPolicy.expireAfter, requires: [notifyBeforeExpiry], from: validator}
  - {path: rotationPolicy.notifyBeforeExpiry, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rotationPolicy.notifyBeforeExpiry, requires: [expireAfter], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedhardwaresecuritymodule.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: ManagedHardwareSecurityModule}
  - {group: keyvault.azure.upbound.io, kind: ManagedHardwareSecurityModule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module
    identifier: name
    client: sdk
    fields: [adminObjectIds, bypass, defaultAction, location, networkAcls, publicNetworkAccessEnabled, purgeProtectionEnabled, resourceGroupName, securityDomainKeyVaultCertificateIds, securityDomainQuorum, skuName, softDeleteRetentionDays, tags, tenantId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: adminObjectIds, format: uuid, from: validator}
  - {path: adminObjectIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: adminObjectIds, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkAcls, items: {max: 1}, from: schema}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], from: validator}
  - {path: networkAcls.bypass, required: true, from: schema}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.defaultAction, required: true, from: schema}
  - {path: purgeProtectionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: securityDomainKeyVaultCertificateIds, items: {min: 3, max: 10}, from: validator}
  - {path: securityDomainKeyVaultCertificateIds, requires: [securityDomainQuorum], from: validator}
  - {path: securityDomainQuorum, range: {min: 2, max: 10}, from: validator}
  - {path: securityDomainQuorum, requires: [securityDomainKeyVaultCertificateIds], from: validator}
  - {path: securityDomainQuorum, wholeNumber: true, from: validator}
  - {path: skuName, allowed: [Standard_B1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
  - {path: softDeleteRetentionDays, immutable: true, compare: exact, default: 90, from: code}
  - {path: softDeleteRetentionDays, range: {min: 7, max: 90}, from: validator}
  - {path: softDeleteRetentionDays, wholeNumber: true, from: validator}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedstorageaccount.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: ManagedStorageAccount}
  - {group: keyvault.azure.upbound.io, kind: ManagedStorageAccount}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_storage_account
    client: sdk
    fields: [keyVaultId, regenerateKeyAutomatically, regenerationPeriod, storageAccountId, storageAccountKey, tags]
  rules:
  - {path: $.externalName, length: {max: 127}, severity: warning, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', severity: warning, from: trial}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: regenerateKeyAutomatically, requires: [regenerationPeriod], from: validator}
  - {path: regenerationPeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: regenerationPeriod, requires: [regenerateKeyAutomatically], from: validator}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
  - {path: storageAccountKey, allowed: [key1, key2], from: validator}
  - {path: storageAccountKey, required: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedstorageaccountsastokendefinition.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: ManagedStorageAccountSASTokenDefinition}
  - {group: keyvault.azure.upbound.io, kind: ManagedStorageAccountSASTokenDefinition}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_storage_account_sas_token_definition
    identifier: name
    client: sdk
    fields: [managedStorageAccountId, sasTemplateUri, sasType, tags, validityPeriod]
  rules:
  - {path: $.externalName, length: {max: 127}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: managedStorageAccountId, required: true, from: schema}
  - {path: sasTemplateUri, required: true, from: schema}
  - {path: sasType, allowed: [account, service], from: validator}
  - {path: sasType, required: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: validityPeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: validityPeriod, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: secret.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: Secret}
  - {group: keyvault.azure.upbound.io, kind: Secret}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_secret
    client: sdk
    fields: [contentType, expirationDate, keyVaultId, name, notBeforeDate, tags, value, valueWo, valueWoVersion]
  rules:
  - {exactlyOneOf: [value, valueWo], from: validator}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: keyVaultId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: notBeforeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: valueWo, requires: [valueWoVersion], from: validator}
  - {path: valueWoVersion, range: {min: 1}, from: validator}
  - {path: valueWoVersion, requires: [valueWo], from: validator}
  - {path: valueWoVersion, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vault.keyvault.azure.upbound.io}
spec:
  targets:
  - {group: keyvault.azure.m.upbound.io, kind: Vault}
  - {group: keyvault.azure.upbound.io, kind: Vault}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault
    identifier: name
    client: sdk
    computed: [enableRbacAuthorization, rbacAuthorizationEnabled]
    fields: [bypass, contact, defaultAction, email, enableRbacAuthorization, enabledForDeployment, enabledForDiskEncryption, enabledForTemplateDeployment, ipRules, location, name, networkAcls, phone, publicNetworkAccessEnabled, purgeProtectionEnabled, rbacAuthorizationEnabled, resourceGroupName, skuName, softDeleteRetentionDays, tags, tenantId, virtualNetworkSubnetIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: contact, deprecated: true, from: schema}
  - {path: contact.email, required: true, mayBeEmpty: true, from: schema}
  - {path: contact.name, immutable: true, from: description}
  - {path: enableRbacAuthorization, deprecated: true, from: schema}
  - {path: enableRbacAuthorization, forbids: [rbacAuthorizationEnabled], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkAcls, items: {max: 1}, from: schema}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], from: validator}
  - {path: networkAcls.bypass, required: true, from: schema}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.defaultAction, required: true, from: schema}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [premium, standard], from: validator}
  - {path: skuName, required: true, from: schema}
  - {path: softDeleteRetentionDays, range: {min: 7, max: 90}, from: validator}
  - {path: softDeleteRetentionDays, wholeNumber: true, from: validator}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, required: true, from: schema}

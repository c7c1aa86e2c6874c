# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-keyvault}
spec:
  targets:
  - {pulumi: 'azure:keyvault:KeyVault'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault
    client: cli
    fields: [accessPolicies, applicationId, bypass, certificatePermissions, contacts, defaultAction, email, enableRbacAuthorization, enabledForDeployment, enabledForDiskEncryption, enabledForTemplateDeployment, ipRules, keyPermissions, location, name, networkAcls, objectId, phone, publicNetworkAccessEnabled, purgeProtectionEnabled, rbacAuthorizationEnabled, resourceGroupName, secretPermissions, skuName, softDeleteRetentionDays, storagePermissions, tags, tenantId, virtualNetworkSubnetIds]
  rules:
  - {path: accessPolicies.applicationId, format: uuid, from: validator}
  - {path: accessPolicies.certificatePermissions, allowed: [Backup, Create, Delete, DeleteIssuers, Get, GetIssuers, Import, List, ListIssuers, ManageContacts, ManageIssuers, Purge, Recover, Restore, SetIssuers, Update], from: validator}
  - {path: accessPolicies.keyPermissions, allowed: [Backup, Create, Decrypt, Delete, Encrypt, Get, GetRotationPolicy, Import, List, Purge, Recover, Release, Restore, Rotate, SetRotationPolicy, Sign, UnwrapKey, Update, Verify, WrapKey], from: validator}
  - {path: accessPolicies.objectId, format: uuid, from: validator}
  - {path: accessPolicies.secretPermissions, allowed: [Backup, Delete, Get, List, Purge, Recover, Restore, Set], from: validator}
  - {path: accessPolicies.storagePermissions, allowed: [Backup, Delete, DeleteSAS, Get, GetSAS, List, ListSAS, Purge, Recover, RegenerateKey, Restore, Set, SetSAS, Update], from: validator}
  - {path: accessPolicies.tenantId, format: uuid, from: validator}
  - {path: enableRbacAuthorization, forbids: [rbacAuthorizationEnabled], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: networkAcls.ipRules, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [premium, standard], from: validator}
  - {path: softDeleteRetentionDays, range: {min: 7, max: 90}, from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-accesspolicy}
spec:
  targets:
  - {pulumi: 'azure:keyvault:AccessPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_access_policy
    client: cli
    fields: [applicationId, certificatePermissions, keyPermissions, keyVaultId, objectId, secretPermissions, storagePermissions, tenantId]
  rules:
  - {path: applicationId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: applicationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificatePermissions, allowed: [Backup, Create, Delete, DeleteIssuers, Get, GetIssuers, Import, List, ListIssuers, ManageContacts, ManageIssuers, Purge, Recover, Restore, SetIssuers, Update], from: validator}
  - {path: keyPermissions, allowed: [Backup, Create, Decrypt, Delete, Encrypt, Get, GetRotationPolicy, Import, List, Purge, Recover, Release, Restore, Rotate, SetRotationPolicy, Sign, UnwrapKey, Update, Verify, WrapKey], from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: objectId, format: uuid, from: validator}
  - {path: objectId, immutable: true, compare: exact, from: code}
  - {path: secretPermissions, allowed: [Backup, Delete, Get, List, Purge, Recover, Restore, Set], from: validator}
  - {path: storagePermissions, allowed: [Backup, Delete, DeleteSAS, Get, GetSAS, List, ListSAS, Purge, Recover, RegenerateKey, Restore, Set, SetSAS, Update], from: validator}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-certificate}
spec:
  targets:
  - {pulumi: 'azure:keyvault:Certificate'}
  - {pulumi: 'azure:keyvault:Certifiate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate
    client: cli
    fields: [action, actionType, certificate, certificatePolicy, contentType, contents, curve, daysBeforeExpiry, dnsNames, emails, exportable, extendedKeyUsages, issuerParameters, keyProperties, keySize, keyType, keyUsages, keyVaultId, lifetimeActions, lifetimePercentage, name, password, reuseKey, secretProperties, subject, subjectAlternativeNames, tags, trigger, upns, validityInMonths, x509CertificateProperties]
  rules:
  - {atLeastOneOf: [certificate, certificatePolicy], from: validator}
  - {path: certificatePolicy.keyProperties.curve, allowed: [P-256, P-256K, P-384, P-521], mayBeEmpty: false, from: validator}
  - {path: certificatePolicy.keyProperties.keySize, allowed: [256, 384, 521, 2048, 3072, 4096], from: validator}
  - {path: certificatePolicy.keyProperties.keyType, allowed: [EC, EC-HSM, RSA, RSA-HSM, oct], from: validator}
  - {path: certificatePolicy.lifetimeActions.action.actionType, allowed: [AutoRenew, EmailContacts], from: validator}
  - {path: certificatePolicy.x509CertificateProperties.extendedKeyUsages, length: {min: 1}, severity: warning, from: validator}
  - {path: certificatePolicy.x509CertificateProperties.keyUsages, allowed: [cRLSign, dataEncipherment, decipherOnly, digitalSignature, encipherOnly, keyAgreement, keyCertSign, keyEncipherment, nonRepudiation], from: validator}
  - {path: certificatePolicy.x509CertificateProperties.subjectAlternativeNames, atLeastOneOf: [dnsNames, emails, upns], from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-certificatecontacts}
spec:
  targets:
  - {pulumi: 'azure:keyvault:CertificateContacts'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate_contacts
    client: cli
    fields: [contacts, email, keyVaultId, name, phone]
  rules:
  - {path: contacts.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contacts.phone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-certificateissuer}
spec:
  targets:
  - {pulumi: 'azure:keyvault:CertificateIssuer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_certificate_issuer
    client: cli
    fields: [accountId, admins, emailAddress, firstName, keyVaultId, lastName, name, orgId, password, phone, providerName]
  rules:
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', mayBeEmpty: false, from: trial}
  - {path: orgId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: providerName, allowed: [DigiCert, GlobalSign, OneCertV2-PrivateCA, OneCertV2-PublicCA, SslAdminV2], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-key}
spec:
  targets:
  - {pulumi: 'azure:keyvault:Key'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_key
    client: cli
    fields: [automatic, curve, expirationDate, expireAfter, keyOpts, keySize, keyType, keyVaultId, name, notBeforeDate, notifyBeforeExpiry, rotationPolicy, tags, timeAfterCreation, timeBeforeExpiry]
  rules:
  - {path: curve, allowed: [P-256, P-256K, P-384, P-521], mayBeEmpty: false, from: validator}
  - {path: curve, forbids: [keySize], from: validator}
  - {path: curve, immutable: true, computed: true, severity: warning, from: code}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: keyOpts, allowed: [decrypt, encrypt, sign, unwrapKey, verify, wrapKey], from: validator}
  - {path: keySize, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyType, allowed: [EC, EC-HSM, RSA, RSA-HSM], from: validator}
  - {path: keyType, immutable: true, compare: exact, from: code}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: notBeforeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: rotationPolicy, atLeastOneOf: [expireAfter, automatic], from: validator}
  - {path: rotationPolicy.automatic, atLeastOneOf: [timeAfterCreation, timeBeforeExpiry], from: validator}
  - {path: rotationPolicy.automatic.timeAfterCreation, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: rotationPolicy.automatic.timeBeforeExpiry, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: rotationPolicy.expireAfter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rotationPolicy.expireAfter, requires: [notifyBeforeExpiry], from: validator}
  - {path: rotationPolicy.notifyBeforeExpiry, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rotationPolicy.notifyBeforeExpiry, requires: [expireAfter], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedhardwaresecuritymodule}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedHardwareSecurityModule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module
    client: cli
    fields: [adminObjectIds, bypass, defaultAction, location, name, networkAcls, publicNetworkAccessEnabled, purgeProtectionEnabled, resourceGroupName, securityDomainKeyVaultCertificateIds, securityDomainQuorum, skuName, softDeleteRetentionDays, tags, tenantId]
  rules:
  - {path: adminObjectIds, format: uuid, from: validator}
  - {path: adminObjectIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkAcls.bypass, allowed: [AzureServices, None], from: validator}
  - {path: networkAcls.defaultAction, allowed: [Allow, Deny], from: validator}
  - {path: purgeProtectionEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: securityDomainKeyVaultCertificateIds, items: {min: 3, max: 10}, from: validator}
  - {path: securityDomainKeyVaultCertificateIds, requires: [securityDomainQuorum], from: validator}
  - {path: securityDomainQuorum, range: {min: 2, max: 10}, from: validator}
  - {path: securityDomainQuorum, requires: [securityDomainKeyVaultCertificateIds], from: validator}
  - {path: skuName, allowed: [Standard_B1], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: softDeleteRetentionDays, immutable: true, compare: exact, default: 90, from: code}
  - {path: softDeleteRetentionDays, range: {min: 7, max: 90}, from: validator}
  - {path: tenantId, format: uuid, from: validator}
  - {path: tenantId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedhardwaresecuritymodulekey}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedHardwareSecurityModuleKey'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module_key
    client: cli
    fields: [curve, expirationDate, keyOpts, keySize, keyType, managedHsmId, name, notBeforeDate, tags]
  rules:
  - {exactlyOneOf: [curve, keySize], from: validator}
  - {path: curve, allowed: [P-256, P-256K, P-384, P-521], mayBeEmpty: false, from: validator}
  - {path: curve, immutable: true, severity: warning, from: code}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: keyOpts, allowed: [decrypt, encrypt, import, sign, unwrapKey, verify, wrapKey], from: validator}
  - {path: keySize, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyType, allowed: [EC-HSM, RSA-HSM, oct-HSM], from: validator}
  - {path: keyType, immutable: true, compare: exact, from: code}
  - {path: managedHsmId, immutable: true, compare: exact, from: code}
  - {path: managedHsmId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/managedHSMs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/managedHSMs/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: notBeforeDate, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedhardwaresecuritymodulekeyrotationpolicy}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedHardwareSecurityModuleKeyRotationPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module_key_rotation_policy
    client: cli
    fields: [expireAfter, managedHsmKeyId, timeAfterCreation, timeBeforeExpiry]
  rules:
  - {exactlyOneOf: [timeAfterCreation, timeBeforeExpiry], from: validator}
  - {path: expireAfter, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: managedHsmKeyId, immutable: true, compare: exact, from: code}
  - {path: timeAfterCreation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: timeBeforeExpiry, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedhardwaresecuritymoduleroleassignment}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedHardwareSecurityModuleRoleAssignment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module_role_assignment
    client: cli
    fields: [managedHsmId, name, principalId, roleDefinitionId, scope]
  rules:
  - {path: managedHsmId, immutable: true, compare: exact, from: code}
  - {path: managedHsmId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/managedHSMs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/managedHSMs/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: roleDefinitionId, immutable: true, compare: exact, from: code}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, pattern: '^/', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedhardwaresecuritymoduleroledefinition}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedHardwareSecurityModuleRoleDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_hardware_security_module_role_definition
    client: cli
    fields: [actions, dataActions, description, managedHsmId, name, notActions, notDataActions, permissions, roleName]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedHsmId, immutable: true, compare: exact, from: code}
  - {path: managedHsmId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/managedHSMs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/managedHSMs/...`', from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: permissions.actions, length: {min: 1}, severity: warning, from: validator}
  - {path: permissions.dataActions, allowed: [Microsoft.KeyVault/managedHsm/backup/start/action, Microsoft.KeyVault/managedHsm/backup/status/action, Microsoft.KeyVault/managedHsm/keys/backup/action, Microsoft.KeyVault/managedHsm/keys/create, Microsoft.KeyVault/managedHsm/keys/decrypt/action, Microsoft.KeyVault/managedHsm/keys/delete, Microsoft.KeyVault/managedHsm/keys/deletedKeys/delete, Microsoft.KeyVault/managedHsm/keys/deletedKeys/read/action, Microsoft.KeyVault/managedHsm/keys/deletedKeys/recover/action, Microsoft.KeyVault/managedHsm/keys/encrypt/action, Microsoft.KeyVault/managedHsm/keys/export/action, Microsoft.KeyVault/managedHsm/keys/import/action, Microsoft.KeyVault/managedHsm/keys/read/action, Microsoft.KeyVault/managedHsm/keys/release/action, Microsoft.KeyVault/managedHsm/keys/restore/action, Microsoft.KeyVault/managedHsm/keys/sign/action, Microsoft.KeyVault/managedHsm/keys/unwrap/action, Microsoft.KeyVault/managedHsm/keys/verify/action, Microsoft.KeyVault/managedHsm/keys/wrap/action, Microsoft.KeyVault/managedHsm/keys/write/action, Microsoft.KeyVault/managedHsm/restore/start/action, Microsoft.KeyVault/managedHsm/restore/status/action, Microsoft.KeyVault/managedHsm/rng/action, Microsoft.KeyVault/managedHsm/roleAssignments/delete/action, Microsoft.KeyVault/managedHsm/roleAssignments/read/action, Microsoft.KeyVault/managedHsm/roleAssignments/write/action, Microsoft.KeyVault/managedHsm/roleDefinitions/delete/action, Microsoft.KeyVault/managedHsm/roleDefinitions/read/action, Microsoft.KeyVault/managedHsm/roleDefinitions/write/action, Microsoft.KeyVault/managedHsm/securitydomain/download/action, Microsoft.KeyVault/managedHsm/securitydomain/download/read, Microsoft.KeyVault/managedHsm/securitydomain/transferkey/read, Microsoft.KeyVault/managedHsm/securitydomain/upload/action, Microsoft.KeyVault/managedHsm/securitydomain/upload/read], from: validator}
  - {path: permissions.notActions, length: {min: 1}, severity: warning, from: validator}
  - {path: permissions.notDataActions, allowed: [Microsoft.KeyVault/managedHsm/backup/start/action, Microsoft.KeyVault/managedHsm/backup/status/action, Microsoft.KeyVault/managedHsm/keys/backup/action, Microsoft.KeyVault/managedHsm/keys/create, Microsoft.KeyVault/managedHsm/keys/decrypt/action, Microsoft.KeyVault/managedHsm/keys/delete, Microsoft.KeyVault/managedHsm/keys/deletedKeys/delete, Microsoft.KeyVault/managedHsm/keys/deletedKeys/read/action, Microsoft.KeyVault/managedHsm/keys/deletedKeys/recover/action, Microsoft.KeyVault/managedHsm/keys/encrypt/action, Microsoft.KeyVault/managedHsm/keys/export/action, Microsoft.KeyVault/managedHsm/keys/import/action, Microsoft.KeyVault/managedHsm/keys/read/action, Microsoft.KeyVault/managedHsm/keys/release/action, Microsoft.KeyVault/managedHsm/keys/restore/action, Microsoft.KeyVault/managedHsm/keys/sign/action, Microsoft.KeyVault/managedHsm/keys/unwrap/action, Microsoft.KeyVault/managedHsm/keys/verify/action, Microsoft.KeyVault/managedHsm/keys/wrap/action, Microsoft.KeyVault/managedHsm/keys/write/action, Microsoft.KeyVault/managedHsm/restore/start/action, Microsoft.KeyVault/managedHsm/restore/status/action, Microsoft.KeyVault/managedHsm/rng/action, Microsoft.KeyVault/managedHsm/roleAssignments/delete/action, Microsoft.KeyVault/managedHsm/roleAssignments/read/action, Microsoft.KeyVault/managedHsm/roleAssignments/write/action, Microsoft.KeyVault/managedHsm/roleDefinitions/delete/action, Microsoft.KeyVault/managedHsm/roleDefinitions/read/action, Microsoft.KeyVault/managedHsm/roleDefinitions/write/action, Microsoft.KeyVault/managedHsm/securitydomain/download/action, Microsoft.KeyVault/managedHsm/securitydomain/download/read, Microsoft.KeyVault/managedHsm/securitydomain/transferkey/read, Microsoft.KeyVault/managedHsm/securitydomain/upload/action, Microsoft.KeyVault/managedHsm/securitydomain/upload/read], from: validator}
  - {path: roleName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedstorageaccount}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedStorageAccount'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_storage_account
    client: cli
    fields: [keyVaultId, name, regenerateKeyAutomatically, regenerationPeriod, storageAccountId, storageAccountKey, tags]
  rules:
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: regenerateKeyAutomatically, requires: [regenerationPeriod], from: validator}
  - {path: regenerationPeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: regenerationPeriod, requires: [regenerateKeyAutomatically], from: validator}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountKey, allowed: [key1, key2], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-managedstorageaccountsastokendefinition}
spec:
  targets:
  - {pulumi: 'azure:keyvault:ManagedStorageAccountSasTokenDefinition'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_managed_storage_account_sas_token_definition
    client: cli
    fields: [managedStorageAccountId, name, sasTemplateUri, sasType, tags, validityPeriod]
  rules:
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: sasType, allowed: [account, service], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: validityPeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-keyvault-secret}
spec:
  targets:
  - {pulumi: 'azure:keyvault:Secret'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_key_vault_secret
    client: cli
    fields: [contentType, expirationDate, keyVaultId, name, notBeforeDate, tags, value, valueWo, valueWoVersion]
  rules:
  - {exactlyOneOf: [value, valueWo], from: validator}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: keyVaultId, immutable: true, from: code}
  - {path: keyVaultId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.KeyVault/vaults/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.KeyVault/vaults/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: notBeforeDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: valueWo, requires: [valueWoVersion], from: validator}
  - {path: valueWoVersion, range: {min: 1}, from: validator}
  - {path: valueWoVersion, requires: [valueWo], from: validator}

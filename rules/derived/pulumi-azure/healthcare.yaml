# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-healthcare-dicomservice}
spec:
  targets:
  - {pulumi: 'azure:healthcare:DicomService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_dicom_service
    client: cli
    fields: [allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, cors, dataPartitionsEnabled, encryptionKeyUrl, fileSystemName, identity, identityIds, location, maxAgeInSeconds, name, publicNetworkAccessEnabled, storage, storageAccountId, tags, type, workspaceId]
  rules:
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedMethods, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.maxAgeInSeconds, range: {min: 0, max: 99998}, from: validator}
  - {path: dataPartitionsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionKeyUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: storage, immutable: true, compare: exact, from: code}
  - {path: storage.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-healthcare-fhirservice}
spec:
  targets:
  - {pulumi: 'azure:healthcare:FhirService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_fhir_service
    client: cli
    fields: [accessPolicyObjectIds, allowedHeaders, allowedMethods, allowedOrigins, audience, authentication, authority, configurationExportStorageAccountName, containerRegistryLoginServerUrls, cors, credentialsAllowed, digest, identity, identityIds, imageName, kind, location, loginServer, maxAgeInSeconds, name, ociArtifacts, resourceGroupName, smartProxyEnabled, tags, type, workspaceId]
  rules:
  - {path: accessPolicyObjectIds, format: uuid, from: validator}
  - {path: configurationExportStorageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containerRegistryLoginServerUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedHeaders, items: {max: 64}, from: validator}
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: cors.allowedMethods, items: {max: 64}, from: validator}
  - {path: cors.allowedOrigins, items: {max: 64}, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: kind, allowed: [fhir-R4, fhir-Stu3], mayBeEmpty: false, from: validator}
  - {path: kind, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: ociArtifacts.digest, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ociArtifacts.imageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-healthcare-medtechservice}
spec:
  targets:
  - {pulumi: 'azure:healthcare:MedtechService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_medtech_service
    client: cli
    fields: [deviceMappingJson, eventhubConsumerGroupName, eventhubName, eventhubNamespaceName, identity, identityIds, location, name, tags, type, workspaceId]
  rules:
  - {path: eventhubConsumerGroupName, length: {max: 50}, from: validator}
  - {path: eventhubConsumerGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubNamespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: eventhubNamespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-healthcare-medtechservicefhirdestination}
spec:
  targets:
  - {pulumi: 'azure:healthcare:MedtechServiceFhirDestination'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_medtech_service_fhir_destination
    client: cli
    fields: [destinationFhirMappingJson, destinationFhirServiceId, destinationIdentityResolutionType, location, medtechServiceId, name]
  rules:
  - {path: destinationFhirServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/fhirServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/.../fhirServices/...`', from: validator}
  - {path: destinationIdentityResolutionType, allowed: [Create, Lookup], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: medtechServiceId, immutable: true, compare: exact, from: code}
  - {path: medtechServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/iotConnectors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/.../iotConnectors/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-healthcare-service}
spec:
  targets:
  - {pulumi: 'azure:healthcare:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_service
    client: cli
    fields: [accessPolicyObjectIds, allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, audience, authenticationConfiguration, authority, configurationExportStorageAccountName, corsConfiguration, cosmosdbKeyVaultKeyVersionlessId, cosmosdbThroughput, identity, kind, location, maxAgeInSeconds, name, publicNetworkAccessEnabled, resourceGroupName, smartProxyEnabled, tags, type]
  rules:
  - {path: accessPolicyObjectIds, format: uuid, from: validator}
  - {path: authenticationConfiguration, atLeastOneOf: [audience, authority, smartProxyEnabled], from: validator}
  - {path: configurationExportStorageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: corsConfiguration, atLeastOneOf: [allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, maxAgeInSeconds], from: validator}
  - {path: corsConfiguration.allowedHeaders, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsConfiguration.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: corsConfiguration.allowedMethods, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedOrigins, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: corsConfiguration.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: cosmosdbKeyVaultKeyVersionlessId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cosmosdbKeyVaultKeyVersionlessId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbThroughput, range: {min: 1, max: 100000}, from: validator}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: kind, allowed: [fhir, fhir-R4, fhir-Stu3], mayBeEmpty: false, from: validator}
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
metadata: {name: pulumi-azure-healthcare-workspace}
spec:
  targets:
  - {pulumi: 'azure:healthcare:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_workspace
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcaredicomservice.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareDICOMService}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareDICOMService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_dicom_service
    identifier: name
    client: sdk
    fields: [allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, cors, dataPartitionsEnabled, encryptionKeyUrl, fileSystemName, identity, identityIds, location, maxAgeInSeconds, publicNetworkAccessEnabled, storage, storageAccountId, tags, type, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cors, items: {max: 1}, from: schema}
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedMethods, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.maxAgeInSeconds, range: {min: 0, max: 99998}, from: validator}
  - {path: cors.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: dataPartitionsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionKeyUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: storage, immutable: true, compare: exact, from: code}
  - {path: storage, items: {max: 1}, from: schema}
  - {path: storage.fileSystemName, required: true, from: schema}
  - {path: storage.storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storage.storageAccountId, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcarefhirservice.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareFHIRService}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareFHIRService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_fhir_service
    identifier: name
    client: sdk
    fields: [accessPolicyObjectIds, allowedHeaders, allowedMethods, allowedOrigins, audience, authentication, authority, configurationExportStorageAccountName, containerRegistryLoginServerUrl, cors, credentialsAllowed, digest, identity, identityIds, imageName, kind, location, loginServer, maxAgeInSeconds, ociArtifact, resourceGroupName, smartProxyEnabled, tags, type, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: accessPolicyObjectIds, format: uuid, from: validator}
  - {path: authentication, items: {max: 1}, from: schema}
  - {path: authentication, required: true, from: schema}
  - {path: authentication.audience, required: true, mayBeEmpty: true, from: schema}
  - {path: authentication.authority, required: true, from: schema}
  - {path: configurationExportStorageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: containerRegistryLoginServerUrl, length: {min: 1}, severity: warning, from: validator}
  - {path: cors, items: {max: 1}, from: schema}
  - {path: cors.allowedHeaders, items: {max: 64}, from: validator}
  - {path: cors.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedHeaders, required: true, mayBeEmpty: true, from: schema}
  - {path: cors.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: cors.allowedMethods, items: {max: 64}, from: validator}
  - {path: cors.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: cors.allowedOrigins, items: {max: 64}, from: validator}
  - {path: cors.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: cors.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: cors.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: cors.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: kind, allowed: [fhir-R4, fhir-Stu3], mayBeEmpty: false, from: validator}
  - {path: kind, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: ociArtifact.digest, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ociArtifact.imageName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ociArtifact.loginServer, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcaremedtechservice.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareMedtechService}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareMedtechService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_medtech_service
    identifier: name
    client: sdk
    fields: [deviceMappingJson, eventhubConsumerGroupName, eventhubName, eventhubNamespaceName, identity, identityIds, location, tags, type, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: deviceMappingJson, required: true, mayBeEmpty: true, from: schema}
  - {path: eventhubConsumerGroupName, length: {max: 50}, from: validator}
  - {path: eventhubConsumerGroupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubConsumerGroupName, required: true, from: schema}
  - {path: eventhubName, length: {max: 256}, from: validator}
  - {path: eventhubName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubName, required: true, from: schema}
  - {path: eventhubNamespaceName, length: {min: 6, max: 50}, from: validator}
  - {path: eventhubNamespaceName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhubNamespaceName, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/...`', from: validator}
  - {path: workspaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcaremedtechservicefhirdestination.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareMedtechServiceFHIRDestination}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareMedtechServiceFHIRDestination}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_medtech_service_fhir_destination
    identifier: name
    client: sdk
    fields: [destinationFhirMappingJson, destinationFhirServiceId, destinationIdentityResolutionType, location, medtechServiceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationFhirMappingJson, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationFhirServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/fhirServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/.../fhirServices/...`', from: validator}
  - {path: destinationFhirServiceId, required: true, from: schema}
  - {path: destinationIdentityResolutionType, allowed: [Create, Lookup], from: validator}
  - {path: destinationIdentityResolutionType, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: medtechServiceId, immutable: true, compare: exact, from: code}
  - {path: medtechServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.HealthcareApis/workspaces/[^/]+/iotConnectors/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.HealthcareApis/workspaces/.../iotConnectors/...`', from: validator}
  - {path: medtechServiceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcareservice.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareService}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_service
    identifier: name
    client: sdk
    fields: [accessPolicyObjectIds, allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, audience, authenticationConfiguration, authority, configurationExportStorageAccountName, corsConfiguration, cosmosdbKeyVaultKeyVersionlessId, cosmosdbThroughput, identity, kind, location, maxAgeInSeconds, publicNetworkAccessEnabled, resourceGroupName, smartProxyEnabled, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessPolicyObjectIds, format: uuid, from: validator}
  - {path: authenticationConfiguration, atLeastOneOf: [audience, authority, smartProxyEnabled], from: validator}
  - {path: authenticationConfiguration, items: {max: 1}, from: schema}
  - {path: configurationExportStorageAccountName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: corsConfiguration, atLeastOneOf: [allowCredentials, allowedHeaders, allowedMethods, allowedOrigins, maxAgeInSeconds], from: validator}
  - {path: corsConfiguration, items: {max: 1}, from: schema}
  - {path: corsConfiguration.allowedHeaders, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedHeaders, length: {min: 1}, severity: warning, from: validator}
  - {path: corsConfiguration.allowedMethods, allowed: [DELETE, GET, HEAD, MERGE, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: corsConfiguration.allowedMethods, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedOrigins, items: {max: 64}, from: validator}
  - {path: corsConfiguration.allowedOrigins, length: {min: 1}, severity: warning, from: validator}
  - {path: corsConfiguration.maxAgeInSeconds, range: {min: 0, max: 2000000000}, from: validator}
  - {path: corsConfiguration.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: cosmosdbKeyVaultKeyVersionlessId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cosmosdbKeyVaultKeyVersionlessId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cosmosdbThroughput, range: {min: 1, max: 100000}, from: validator}
  - {path: cosmosdbThroughput, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: kind, allowed: [fhir, fhir-R4, fhir-Stu3], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcareworkspace.healthcareapis.azure.upbound.io}
spec:
  targets:
  - {group: healthcareapis.azure.m.upbound.io, kind: HealthcareWorkspace}
  - {group: healthcareapis.azure.upbound.io, kind: HealthcareWorkspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_healthcare_workspace
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}

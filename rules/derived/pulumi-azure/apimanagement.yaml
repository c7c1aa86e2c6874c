# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-service}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management
    client: cli
    fields: [additionalLocations, backendSsl30Enabled, backendTls10Enabled, backendTls11Enabled, capacity, certificate, certificatePassword, certificates, clientCertificateEnabled, consentRequired, defaultSslBinding, delegation, developerPortals, enableBackendSsl30, enableBackendTls10, enableBackendTls11, enableFrontendSsl30, enableFrontendTls10, enableFrontendTls11, enableHttp2, enabled, encodedCertificate, frontendSsl30Enabled, frontendTls10Enabled, frontendTls11Enabled, gatewayDisabled, hostName, hostnameConfiguration, http2Enabled, identity, identityIds, keyVaultCertificateId, keyVaultId, location, managements, minApiVersion, name, negotiateClientCertificate, notificationSenderEmail, portals, protocols, proxies, publicIpAddressId, publicNetworkAccessEnabled, publisherEmail, publisherName, resourceGroupName, scms, security, signIn, signUp, skuName, sslKeyvaultIdentityClientId, storeName, subnetId, subscriptionsEnabled, tags, tenantAccess, termsOfService, text, tlsEcdheEcdsaWithAes128CbcShaCiphersEnabled, tlsEcdheEcdsaWithAes256CbcShaCiphersEnabled, tlsEcdheRsaWithAes128CbcShaCiphersEnabled, tlsEcdheRsaWithAes256CbcShaCiphersEnabled, tlsRsaWithAes128CbcSha256CiphersEnabled, tlsRsaWithAes128CbcShaCiphersEnabled, tlsRsaWithAes128GcmSha256CiphersEnabled, tlsRsaWithAes256CbcSha256CiphersEnabled, tlsRsaWithAes256CbcShaCiphersEnabled, tlsRsaWithAes256GcmSha384CiphersEnabled, tripleDesCiphersEnabled, type, url, userRegistrationEnabled, validationKey, virtualNetworkConfiguration, virtualNetworkType, zones]
  rules:
  - {path: additionalLocations.capacity, range: {min: 0, max: 50}, from: validator}
  - {path: additionalLocations.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: additionalLocations.virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: additionalLocations.zones, length: {min: 1}, severity: warning, from: validator}
  - {path: certificates, items: {max: 10}, from: schema}
  - {path: certificates.storeName, allowed: [CertificateAuthority, Root], from: validator}
  - {path: delegation.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: delegation.validationKey, format: base64, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration, atLeastOneOf: [developerPortals, managements, portals, proxies, scms], from: validator}
  - {path: hostnameConfiguration.developerPortals.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.developerPortals.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.developerPortals.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.developerPortals.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.developerPortals.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.managements.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.managements.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.managements.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.managements.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.managements.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.portals.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.portals.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.portals.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.portals.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.portals.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.proxies.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.proxies.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.proxies.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.proxies.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.proxies.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.scms.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.scms.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.scms.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.scms.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: hostnameConfiguration.scms.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: minApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: protocols.enableHttp2, forbids: [http2Enabled], from: validator}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: publisherEmail, length: {max: 100}, from: validator}
  - {path: publisherEmail, pattern: '^[^ \t\n]+$', from: trial}
  - {path: publisherName, length: {max: 100}, from: validator}
  - {path: publisherName, pattern: '^[^\n]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: security.backendSsl30Enabled, forbids: [enableBackendSsl30], from: validator}
  - {path: security.backendTls10Enabled, forbids: [enableBackendTls10], from: validator}
  - {path: security.backendTls11Enabled, forbids: [enableBackendTls11], from: validator}
  - {path: security.enableFrontendSsl30, forbids: [frontendSsl30Enabled], from: validator}
  - {path: security.enableFrontendTls10, forbids: [frontendTls10Enabled], from: validator}
  - {path: security.enableFrontendTls11, forbids: [frontendTls11Enabled], from: validator}
  - {path: virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: virtualNetworkType, allowed: [External, Internal, None], mayBeEmpty: false, from: validator}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-api}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Api'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api
    client: cli
    fields: [apiManagementName, apiType, authorizationServerName, bearerTokenSendingMethods, contact, contentFormat, contentValue, description, displayName, email, endpointName, header, import, license, name, oauth2Authorization, openidAuthentication, openidProviderName, path, protocols, query, resourceGroupName, revision, revisionDescription, scope, serviceName, serviceUrl, sourceApiId, subscriptionKeyParameterNames, subscriptionRequired, termsOfServiceUrl, url, version, versionDescription, versionSetId]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiType, allowed: [graphql, http, soap, websocket], mayBeEmpty: false, from: validator}
  - {path: contact.email, pattern: '^.+@.+$', mayBeEmpty: false, from: validator}
  - {path: contact.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contact.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: import.contentFormat, allowed: [openapi, 'openapi+json', 'openapi+json-link', openapi-link, swagger-json, swagger-link-json, wadl-link-json, wadl-xml, wsdl, wsdl-link], from: validator}
  - {path: license.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: license.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^#&*+]+$', from: trial}
  - {path: oauth2Authorization, forbids: [openidAuthentication], from: validator}
  - {path: oauth2Authorization.authorizationServerName, length: {max: 80}, from: validator}
  - {path: oauth2Authorization.authorizationServerName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: openidAuthentication.bearerTokenSendingMethods, allowed: [authorizationHeader, query], from: validator}
  - {path: openidAuthentication.openidProviderName, length: {max: 80}, from: validator}
  - {path: openidAuthentication.openidProviderName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: path, length: {max: 400}, from: validator}
  - {path: path, pattern: '^[a-zA-Z0-9._]([a-zA-Z0-9./:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: protocols, allowed: [http, https, ws, wss], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: revision, immutable: true, compare: exact, from: code}
  - {path: revisionDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: termsOfServiceUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: versionDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apidiagnostic}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiDiagnostic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_diagnostic
    client: cli
    fields: [alwaysLogErrors, apiManagementLoggerId, apiManagementName, apiName, backendRequest, backendResponse, bodyBytes, dataMasking, frontendRequest, frontendResponse, headers, headersToLogs, httpCorrelationProtocol, identifier, logClientIp, mode, operationNameFormat, queryParams, resourceGroupName, samplingPercentage, value, verbosity]
  rules:
  - {path: apiManagementLoggerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/loggers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../loggers/...`', from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: backendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: httpCorrelationProtocol, allowed: [Legacy, None, W3C], mayBeEmpty: false, from: validator}
  - {path: identifier, allowed: [applicationinsights, azuremonitor], from: validator}
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: operationNameFormat, allowed: [Name, Url], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: verbosity, allowed: [error, information, verbose], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apioperation}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiOperation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation
    client: cli
    fields: [apiManagementName, apiName, contentType, defaultValue, description, displayName, examples, externalValue, formParameters, headers, method, name, operationId, queryParameters, representations, request, required, resourceGroupName, responses, schemaId, statusCode, summary, templateParameters, type, typeName, urlTemplate, value, values]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: operationId, immutable: true, compare: exact, from: code}
  - {path: operationId, length: {max: 80}, from: validator}
  - {path: operationId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: request.headers.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.queryParameters.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.representations.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.representations.formParameters.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: responses.headers.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: responses.representations.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: responses.representations.formParameters.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: templateParameters.examples.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apioperationpolicy}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiOperationPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation_policy
    client: cli
    fields: [apiManagementName, apiName, operationId, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: operationId, immutable: true, compare: exact, from: code}
  - {path: operationId, length: {max: 80}, from: validator}
  - {path: operationId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apioperationtag}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiOperationTag'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation_tag
    client: cli
    fields: [apiOperationId, displayName, name]
  rules:
  - {path: apiOperationId, immutable: true, compare: exact, from: code}
  - {path: apiOperationId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apipolicy}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_policy
    client: cli
    fields: [apiManagementName, apiName, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apirelease}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiRelease'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_release
    client: cli
    fields: [apiId, name, notes]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: notes, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apischema}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiSchema'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_schema
    client: cli
    fields: [apiManagementName, apiName, components, contentType, definitions, resourceGroupName, schemaId, value]
  rules:
  - {exactlyOneOf: [components, definitions, value], from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: schemaId, immutable: true, compare: exact, from: code}
  - {path: schemaId, length: {max: 80}, from: validator}
  - {path: schemaId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apitag}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiTag'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_tag
    client: cli
    fields: [apiId, name]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apitagdescription}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiTagDescription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_tag_description
    client: cli
    fields: [apiTagId, description, externalDocumentationDescription, externalDocumentationUrl]
  rules:
  - {path: apiTagId, immutable: true, compare: exact, from: code}
  - {path: apiTagId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/tags/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/.../tags/...`', from: validator}
  - {path: externalDocumentationUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-apiversionset}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ApiVersionSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_version_set
    client: cli
    fields: [apiManagementName, description, displayName, name, resourceGroupName, versionHeaderName, versionQueryName, versioningScheme]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: versionHeaderName, forbids: [versionQueryName], from: validator}
  - {path: versionHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versionQueryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versioningScheme, allowed: [Header, Query, Segment], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-authorizationserver}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:AuthorizationServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_authorization_server
    client: cli
    fields: [apiManagementName, authorizationEndpoint, authorizationMethods, bearerTokenSendingMethods, clientAuthenticationMethods, clientId, clientRegistrationEndpoint, clientSecret, defaultScope, description, displayName, grantTypes, name, resourceGroupName, resourceOwnerPassword, resourceOwnerUsername, supportState, tokenBodyParameters, tokenEndpoint, value]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: authorizationMethods, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE], from: validator}
  - {path: bearerTokenSendingMethods, allowed: [authorizationHeader, query], from: validator}
  - {path: clientAuthenticationMethods, allowed: [Basic, Body], from: validator}
  - {path: grantTypes, allowed: [authorizationCode, clientCredentials, implicit, resourceOwnerPassword], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-backend}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Backend'}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_backend
    client: cli
    fields: [acceptRetryAfterEnabled, apiManagementName, authorization, certificates, circuitBreakerRule, clientCertificateId, clientCertificateThumbprint, count, credentials, description, errorReasons, failureCondition, header, intervalDuration, issuerCertificateThumbprint, managementEndpoints, max, maxPartitionResolutionRetries, min, name, parameter, password, percentage, protocol, proxy, query, resourceGroupName, resourceId, scheme, serverCertificateThumbprints, serverX509Names, serviceFabricCluster, statusCodeRanges, title, tls, tripDuration, url, username, validateCertificateChain, validateCertificateName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: circuitBreakerRule.failureCondition, atLeastOneOf: [errorReasons, statusCodeRanges], from: validator}
  - {path: circuitBreakerRule.failureCondition, exactlyOneOf: [count, percentage], from: validator}
  - {path: circuitBreakerRule.failureCondition.count, range: {min: 1, max: 10000}, from: validator}
  - {path: circuitBreakerRule.failureCondition.errorReasons, items: {max: 10}, from: validator}
  - {path: circuitBreakerRule.failureCondition.errorReasons, length: {max: 200}, from: validator}
  - {path: circuitBreakerRule.failureCondition.intervalDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: circuitBreakerRule.failureCondition.percentage, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRanges, items: {max: 10}, from: schema}
  - {path: circuitBreakerRule.failureCondition.statusCodeRanges.max, range: {min: 200, max: 599}, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRanges.min, range: {min: 200, max: 599}, from: validator}
  - {path: circuitBreakerRule.name, length: {max: 80}, from: validator}
  - {path: circuitBreakerRule.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: circuitBreakerRule.tripDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: credentials, atLeastOneOf: [certificates, header, query, authorization], from: validator}
  - {path: credentials.authorization, atLeastOneOf: [parameter, scheme], from: validator}
  - {path: credentials.authorization.parameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentials.authorization.scheme, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentials.certificates, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: credentials.certificates, length: {min: 1}, severity: warning, from: validator}
  - {path: description, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9_]([a-zA-Z0-9_-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: protocol, allowed: [http, soap], from: validator}
  - {path: proxy.password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceId, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: serviceFabricCluster.clientCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: serviceFabricCluster.clientCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceFabricCluster.managementEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: serviceFabricCluster.serverCertificateThumbprints, forbids: [serverX509Names], from: validator}
  - {path: serviceFabricCluster.serverCertificateThumbprints, length: {min: 1}, severity: warning, from: validator}
  - {path: title, length: {max: 300}, mayBeEmpty: false, from: validator}
  - {path: tls, atLeastOneOf: [validateCertificateChain, validateCertificateName], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-certificate}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_certificate
    client: cli
    fields: [apiManagementName, data, keyVaultIdentityClientId, keyVaultSecretId, name, password, resourceGroupName]
  rules:
  - {atLeastOneOf: [data, keyVaultSecretId], from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: data, forbids: [keyVaultIdentityClientId], from: validator}
  - {path: data, forbids: [keyVaultSecretId], from: validator}
  - {path: data, format: base64, mayBeEmpty: false, from: validator}
  - {path: keyVaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: keyVaultIdentityClientId, requires: [keyVaultSecretId], from: validator}
  - {path: keyVaultSecretId, forbids: [password], from: validator}
  - {path: keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: password, requires: [data], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-customdomain}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:CustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_custom_domain
    client: cli
    fields: [apiManagementId, certificate, certificatePassword, defaultSslBinding, developerPortals, gateways, hostName, keyVaultCertificateId, keyVaultId, managements, negotiateClientCertificate, portals, scms, sslKeyvaultIdentityClientId]
  rules:
  - {atLeastOneOf: [developerPortals, gateways, managements, portals, scms], from: validator}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: developerPortals.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerPortals.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: developerPortals.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: developerPortals.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: developerPortals.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: gateways.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gateways.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gateways.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: gateways.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: gateways.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: managements.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managements.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managements.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managements.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: managements.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: portals.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: portals.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: portals.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: portals.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: portals.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: scms.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scms.certificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scms.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: scms.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: scms.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-diagnostic}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Diagnostic'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_diagnostic
    client: cli
    fields: [alwaysLogErrors, apiManagementLoggerId, apiManagementName, backendRequest, backendResponse, bodyBytes, dataMasking, frontendRequest, frontendResponse, headers, headersToLogs, httpCorrelationProtocol, identifier, logClientIp, mode, operationNameFormat, queryParams, resourceGroupName, samplingPercentage, value, verbosity]
  rules:
  - {path: apiManagementLoggerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/loggers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../loggers/...`', from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: backendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: httpCorrelationProtocol, allowed: [Legacy, None, W3C], mayBeEmpty: false, from: validator}
  - {path: identifier, allowed: [applicationinsights, azuremonitor], from: validator}
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: operationNameFormat, allowed: [Name, Url], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: verbosity, allowed: [error, information, verbose], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-emailtemplate}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:EmailTemplate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_email_template
    client: cli
    fields: [apiManagementName, body, resourceGroupName, subject, templateName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: templateName, allowed: [AccountClosedDeveloper, ApplicationApprovedNotificationMessage, ConfirmSignUpIdentityDefault, EmailChangeIdentityDefault, InviteUserNotificationMessage, NewCommentNotificationMessage, NewDeveloperNotificationMessage, NewIssueNotificationMessage, PasswordResetByAdminNotificationMessage, PasswordResetIdentityDefault, PurchaseDeveloperNotificationMessage, QuotaLimitApproachingDeveloperNotificationMessage, RejectDeveloperNotificationMessage, RequestDeveloperNotificationMessage], from: validator}
  - {path: templateName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-gateway}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Gateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway
    client: cli
    fields: [apiManagementId, city, description, district, locationData, name, region]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-gatewayapi}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:GatewayApi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway_api
    client: cli
    fields: [apiId, gatewayId]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: gatewayId, immutable: true, compare: exact, from: code}
  - {path: gatewayId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-gatewaycertificateauthority}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:GatewayCertificateAuthority'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway_certificate_authority
    client: cli
    fields: [apiManagementId, certificateName, gatewayName, isTrusted]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: certificateName, immutable: true, compare: exact, from: code}
  - {path: certificateName, length: {max: 80}, from: validator}
  - {path: certificateName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: gatewayName, immutable: true, compare: exact, from: code}
  - {path: gatewayName, length: {max: 80}, from: validator}
  - {path: gatewayName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-gatewayhostnameconfiguration}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:GatewayHostNameConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway_host_name_configuration
    client: cli
    fields: [apiManagementId, certificateId, gatewayName, hostName, http2Enabled, name, requestClientCertificateEnabled, tls10Enabled, tls11Enabled]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: certificateId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: gatewayName, immutable: true, compare: exact, from: code}
  - {path: gatewayName, length: {max: 80}, from: validator}
  - {path: gatewayName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-globalschema}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:GlobalSchema'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_global_schema
    client: cli
    fields: [apiManagementName, description, resourceGroupName, schemaId, type, value]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: schemaId, immutable: true, compare: exact, from: code}
  - {path: schemaId, length: {max: 80}, from: validator}
  - {path: schemaId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: type, allowed: [json, xml], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-group}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Group'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_group
    client: cli
    fields: [apiManagementName, description, displayName, externalId, name, resourceGroupName, type]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: externalId, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: type, allowed: [custom, external, system], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-groupuser}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:GroupUser'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_group_user
    client: cli
    fields: [apiManagementName, groupName, resourceGroupName, userId]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 80}, from: validator}
  - {path: groupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: userId, immutable: true, compare: exact, from: code}
  - {path: userId, length: {max: 80}, from: validator}
  - {path: userId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityprovideraad}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderAad'}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_identity_provider_aad
    client: cli
    fields: [allowedTenants, apiManagementName, clientId, clientLibrary, clientSecret, resourceGroupName, signinTenant]
  rules:
  - {path: allowedTenants, format: uuid, from: validator}
  - {path: allowedTenants, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: clientId, format: uuid, from: validator}
  - {path: clientLibrary, length: {max: 16}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: signinTenant, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityprovideraadb2c}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderAadb2c'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_aadb2c
    client: cli
    fields: [allowedTenant, apiManagementName, authority, clientId, clientLibrary, clientSecret, passwordResetPolicy, profileEditingPolicy, resourceGroupName, signinPolicy, signinTenant, signupPolicy]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: clientId, format: uuid, from: validator}
  - {path: clientLibrary, length: {max: 16}, from: validator}
  - {path: passwordResetPolicy, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: profileEditingPolicy, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityproviderfacebook}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderFacebook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_facebook
    client: cli
    fields: [apiManagementName, appId, appSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityprovidergoogle}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderGoogle'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_google
    client: cli
    fields: [apiManagementName, clientId, clientSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityprovidermicrosoft}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderMicrosoft'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_microsoft
    client: cli
    fields: [apiManagementName, clientId, clientSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: clientId, format: uuid, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-identityprovidertwitter}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:IdentityProviderTwitter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_twitter
    client: cli
    fields: [apiKey, apiManagementName, apiSecretKey, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-logger}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Logger'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_logger
    client: cli
    fields: [apiManagementName, applicationInsights, buffered, connectionString, description, endpointUri, eventhub, instrumentationKey, name, resourceGroupName, resourceId, userAssignedIdentityClientId]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: applicationInsights, atLeastOneOf: [connectionString, instrumentationKey], from: validator}
  - {path: applicationInsights, forbids: [eventhub], from: validator}
  - {path: applicationInsights.connectionString, forbids: [instrumentationKey], from: validator}
  - {path: applicationInsights.connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: applicationInsights.instrumentationKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhub, atLeastOneOf: [connectionString, endpointUri], from: validator}
  - {path: eventhub.connectionString, forbids: [endpointUri], from: validator}
  - {path: eventhub.connectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhub.endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhub.name, length: {max: 256}, from: validator}
  - {path: eventhub.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhub.userAssignedIdentityClientId, forbids: [connectionString], from: validator}
  - {path: eventhub.userAssignedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-namedvalue}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:NamedValue'}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_named_value
    client: cli
    fields: [apiManagementName, displayName, identityClientId, name, resourceGroupName, secret, secretId, tags, value, valueFromKeyVault]
  rules:
  - {exactlyOneOf: [value, valueFromKeyVault], from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: displayName, length: {max: 256}, from: trial}
  - {path: displayName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: tags, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: valueFromKeyVault, requires: [secret], from: validator}
  - {path: valueFromKeyVault.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: valueFromKeyVault.secretId, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-notificationrecipientemail}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:NotificationRecipientEmail'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_notification_recipient_email
    client: cli
    fields: [apiManagementId, email, notificationType]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: notificationType, allowed: [AccountClosedPublisher, BCC, NewApplicationNotificationMessage, NewIssuePublisherNotificationMessage, PurchasePublisherNotificationMessage, QuotaLimitApproachingPublisherNotificationMessage, RequestPublisherNotificationMessage], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-notificationrecipientuser}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:NotificationRecipientUser'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_notification_recipient_user
    client: cli
    fields: [apiManagementId, notificationType, userId]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: notificationType, allowed: [AccountClosedPublisher, BCC, NewApplicationNotificationMessage, NewIssuePublisherNotificationMessage, PurchasePublisherNotificationMessage, QuotaLimitApproachingPublisherNotificationMessage, RequestPublisherNotificationMessage], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
  - {path: userId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-openidconnectprovider}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:OpenIdConnectProvider'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_openid_connect_provider
    client: cli
    fields: [apiManagementName, clientId, clientSecret, description, displayName, metadataEndpoint, name, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-policy}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Policy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_policy
    client: cli
    fields: [apiManagementId, xmlContent, xmlLink]
  rules:
  - {exactlyOneOf: [xmlContent, xmlLink], from: validator}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-policyfragment}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:PolicyFragment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_policy_fragment
    client: cli
    fields: [apiManagementId, description, format, name, value]
  rules:
  - {path: apiManagementId, immutable: true, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: format, allowed: [rawxml, xml], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-product}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Product'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product
    client: cli
    fields: [apiManagementName, approvalRequired, description, displayName, productId, published, resourceGroupName, subscriptionRequired, subscriptionsLimit, terms]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-productapi}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ProductApi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_api
    client: cli
    fields: [apiManagementName, apiName, productId, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-productgroup}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ProductGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_group
    client: cli
    fields: [apiManagementName, groupName, productId, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 80}, from: validator}
  - {path: groupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-productpolicy}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ProductPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_policy
    client: cli
    fields: [apiManagementName, productId, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-producttag}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:ProductTag'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_tag
    client: cli
    fields: [apiManagementName, apiManagementProductId, name, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementProductId, immutable: true, compare: exact, from: code}
  - {path: apiManagementProductId, length: {max: 80}, from: validator}
  - {path: apiManagementProductId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-rediscache}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:RedisCache'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_redis_cache
    client: cli
    fields: [apiManagementId, cacheLocation, connectionString, description, name, redisCacheId]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: cacheLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-standalonegateway}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:StandaloneGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_standalone_gateway
    client: cli
    fields: [backendSubnetId, capacity, location, name, resourceGroupName, sku, tags, virtualNetworkType]
  rules:
  - {path: backendSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: backendSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: backendSubnetId, requires: [virtualNetworkType], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 45}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku.capacity, range: {min: 1}, from: validator}
  - {path: sku.name, allowed: [WorkspaceGatewayPremium], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkType, allowed: [External, Internal], mayBeEmpty: false, from: validator}
  - {path: virtualNetworkType, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkType, requires: [backendSubnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-subscription}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Subscription'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_subscription
    client: cli
    fields: [allowTracing, apiId, apiManagementName, displayName, primaryKey, productId, resourceGroupName, secondaryKey, state, subscriptionId, userId]
  rules:
  - {path: apiId, forbids: [productId], from: validator}
  - {path: apiId, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', mayBeEmpty: false, from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: productId, immutable: true, compare: exact, computed: false, from: code}
  - {path: productId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/products/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../products/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: state, allowed: [active, cancelled, expired, rejected, submitted, suspended], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionId, length: {max: 80}, from: validator}
  - {path: subscriptionId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: userId, immutable: true, compare: exact, computed: false, from: code}
  - {path: userId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-tag}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Tag'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_tag
    client: cli
    fields: [apiManagementId, displayName, name]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-user}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:User'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_user
    client: cli
    fields: [apiManagementName, confirmation, email, firstName, lastName, note, password, resourceGroupName, state, userId]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: confirmation, allowed: [invite, signup], mayBeEmpty: false, from: validator}
  - {path: confirmation, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: state, allowed: [active, blocked, pending], mayBeEmpty: false, from: validator}
  - {path: userId, immutable: true, compare: exact, from: code}
  - {path: userId, length: {max: 80}, from: validator}
  - {path: userId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspace}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:Workspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_workspace
    client: cli
    fields: [apiManagementId, description, displayName, name]
  rules:
  - {path: apiManagementId, immutable: true, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspaceapiversionset}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:WorkspaceApiVersionSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_workspace_api_version_set
    client: cli
    fields: [apiManagementWorkspaceId, description, displayName, name, versionHeaderName, versionQueryName, versioningScheme]
  rules:
  - {path: apiManagementWorkspaceId, immutable: true, from: code}
  - {path: apiManagementWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../workspaces/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: versionHeaderName, forbids: [versionQueryName], from: validator}
  - {path: versionHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versionQueryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versioningScheme, allowed: [Header, Query, Segment], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspacecertificate}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:WorkspaceCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_workspace_certificate
    client: cli
    fields: [apiManagementWorkspaceId, certificateDataBase64, keyVaultSecretId, name, password, userAssignedIdentityClientId]
  rules:
  - {exactlyOneOf: [certificateDataBase64, keyVaultSecretId], from: validator}
  - {path: apiManagementWorkspaceId, immutable: true, from: code}
  - {path: apiManagementWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../workspaces/...`', from: validator}
  - {path: certificateDataBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: password, requires: [certificateDataBase64], from: validator}
  - {path: userAssignedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: userAssignedIdentityClientId, requires: [keyVaultSecretId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspacenamedvalue}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:WorkspaceNamedValue'}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_workspace_named_value
    client: cli
    fields: [apiManagementWorkspaceId, displayName, identityClientId, name, secret, secretId, tags, value, valueFromKeyVault]
  rules:
  - {exactlyOneOf: [value, valueFromKeyVault], from: validator}
  - {path: apiManagementWorkspaceId, immutable: true, from: code}
  - {path: apiManagementWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../workspaces/...`', from: validator}
  - {path: displayName, length: {max: 256}, from: validator}
  - {path: displayName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: valueFromKeyVault.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: valueFromKeyVault.secretId, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspacepolicy}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:WorkspacePolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_workspace_policy
    client: cli
    fields: [apiManagementWorkspaceId, xmlContent, xmlLink]
  rules:
  - {exactlyOneOf: [xmlContent, xmlLink], from: validator}
  - {path: apiManagementWorkspaceId, immutable: true, from: code}
  - {path: apiManagementWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../workspaces/...`', from: validator}
  - {path: xmlLink, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-apimanagement-workspacepolicyfragment}
spec:
  targets:
  - {pulumi: 'azure:apimanagement:WorkspacePolicyFragment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_workspace_policy_fragment
    client: cli
    fields: [apiManagementWorkspaceId, description, name, xmlContent, xmlFormat]
  rules:
  - {path: apiManagementWorkspaceId, immutable: true, from: code}
  - {path: apiManagementWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../workspaces/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: xmlFormat, allowed: [rawxml, xml], mayBeEmpty: false, from: validator}

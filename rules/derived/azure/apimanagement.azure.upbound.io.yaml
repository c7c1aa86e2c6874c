# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: api.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: API}
  - {group: apimanagement.azure.upbound.io, kind: API}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api
    identifier: name
    client: sdk
    fields: [apiManagementName, apiType, authorizationServerName, bearerTokenSendingMethods, contact, contentFormat, contentValue, description, displayName, email, endpointName, header, import, license, name, oauth2Authorization, openidAuthentication, openidProviderName, path, protocols, query, resourceGroupName, revision, revisionDescription, scope, serviceName, serviceUrl, sourceApiId, subscriptionKeyParameterNames, subscriptionRequired, termsOfServiceUrl, url, version, versionDescription, versionSetId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: $.externalName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiType, allowed: [graphql, http, soap, websocket], mayBeEmpty: false, from: validator}
  - {path: contact, items: {max: 1}, from: schema}
  - {path: contact.email, pattern: '^.+@.+$', mayBeEmpty: false, from: validator}
  - {path: contact.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: contact.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: import, items: {max: 1}, from: schema}
  - {path: import.contentFormat, allowed: [openapi, 'openapi+json', 'openapi+json-link', openapi-link, swagger-json, swagger-link-json, wadl-link-json, wadl-xml, wsdl, wsdl-link], from: validator}
  - {path: import.contentFormat, required: true, from: schema}
  - {path: import.contentValue, required: true, from: schema}
  - {path: import.wsdlSelector, items: {max: 1}, from: schema}
  - {path: import.wsdlSelector.endpointName, required: true, from: schema}
  - {path: import.wsdlSelector.serviceName, required: true, from: schema}
  - {path: license, items: {max: 1}, from: schema}
  - {path: license.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: license.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: oauth2Authorization, forbids: [openidAuthentication], from: validator}
  - {path: oauth2Authorization, items: {max: 1}, from: schema}
  - {path: oauth2Authorization.authorizationServerName, length: {max: 80}, from: validator}
  - {path: oauth2Authorization.authorizationServerName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: oauth2Authorization.authorizationServerName, required: true, from: schema}
  - {path: openidAuthentication, items: {max: 1}, from: schema}
  - {path: openidAuthentication.bearerTokenSendingMethods, allowed: [authorizationHeader, query], from: validator}
  - {path: openidAuthentication.openidProviderName, length: {max: 80}, from: validator}
  - {path: openidAuthentication.openidProviderName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: openidAuthentication.openidProviderName, required: true, from: schema}
  - {path: path, length: {max: 400}, from: validator}
  - {path: path, pattern: '^[a-zA-Z0-9._]([a-zA-Z0-9./:_-]*[a-zA-Z0-9_-])?$', from: trial}
  - {path: protocols, allowed: [http, https, ws, wss], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: revision, immutable: true, compare: exact, from: code}
  - {path: revision, required: true, from: schema}
  - {path: revisionDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sourceApiId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: subscriptionKeyParameterNames, items: {max: 1}, from: schema}
  - {path: subscriptionKeyParameterNames.header, required: true, from: schema}
  - {path: subscriptionKeyParameterNames.query, required: true, from: schema}
  - {path: termsOfServiceUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: versionDescription, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apidiagnostic.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIDiagnostic}
  - {group: apimanagement.azure.upbound.io, kind: APIDiagnostic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_diagnostic
    identifier: identifier
    client: sdk
    fields: [alwaysLogErrors, apiManagementLoggerId, apiManagementName, apiName, backendRequest, backendResponse, bodyBytes, dataMasking, frontendRequest, frontendResponse, headers, headersToLog, httpCorrelationProtocol, logClientIp, mode, operationNameFormat, queryParams, resourceGroupName, samplingPercentage, value, verbosity]
  rules:
  - {path: $.externalName, allowed: [applicationinsights, azuremonitor], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiManagementLoggerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/loggers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../loggers/...`', from: validator}
  - {path: apiManagementLoggerId, required: true, from: schema}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: backendRequest, items: {max: 1}, from: schema}
  - {path: backendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendRequest.bodyBytes, wholeNumber: true, from: validator}
  - {path: backendRequest.dataMasking, items: {max: 1}, from: schema}
  - {path: backendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.headers.mode, required: true, from: schema}
  - {path: backendRequest.dataMasking.headers.value, required: true, from: schema}
  - {path: backendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: backendRequest.dataMasking.queryParams.value, required: true, from: schema}
  - {path: backendResponse, items: {max: 1}, from: schema}
  - {path: backendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendResponse.bodyBytes, wholeNumber: true, from: validator}
  - {path: backendResponse.dataMasking, items: {max: 1}, from: schema}
  - {path: backendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.headers.mode, required: true, from: schema}
  - {path: backendResponse.dataMasking.headers.value, required: true, from: schema}
  - {path: backendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: backendResponse.dataMasking.queryParams.value, required: true, from: schema}
  - {path: frontendRequest, items: {max: 1}, from: schema}
  - {path: frontendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendRequest.bodyBytes, wholeNumber: true, from: validator}
  - {path: frontendRequest.dataMasking, items: {max: 1}, from: schema}
  - {path: frontendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.headers.mode, required: true, from: schema}
  - {path: frontendRequest.dataMasking.headers.value, required: true, from: schema}
  - {path: frontendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: frontendRequest.dataMasking.queryParams.value, required: true, from: schema}
  - {path: frontendResponse, items: {max: 1}, from: schema}
  - {path: frontendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendResponse.bodyBytes, wholeNumber: true, from: validator}
  - {path: frontendResponse.dataMasking, items: {max: 1}, from: schema}
  - {path: frontendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.headers.mode, required: true, from: schema}
  - {path: frontendResponse.dataMasking.headers.value, required: true, from: schema}
  - {path: frontendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: frontendResponse.dataMasking.queryParams.value, required: true, from: schema}
  - {path: httpCorrelationProtocol, allowed: [Legacy, None, W3C], mayBeEmpty: false, from: validator}
  - {path: operationNameFormat, allowed: [Name, Url], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: verbosity, allowed: [error, information, verbose], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apioperation.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIOperation}
  - {group: apimanagement.azure.upbound.io, kind: APIOperation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation
    identifier: operation_id
    client: sdk
    fields: [apiManagementName, apiName, contentType, defaultValue, description, displayName, example, externalValue, formParameter, header, method, name, queryParameter, representation, request, required, resourceGroupName, response, schemaId, statusCode, summary, templateParameter, type, typeName, urlTemplate, value, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: method, required: true, mayBeEmpty: true, from: schema}
  - {path: request, items: {max: 1}, from: schema}
  - {path: request.header.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.header.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.header.required, required: true, doubt: zero-value, from: schema}
  - {path: request.header.type, required: true, mayBeEmpty: true, from: schema}
  - {path: request.queryParameter.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.queryParameter.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.queryParameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.queryParameter.required, required: true, doubt: zero-value, from: schema}
  - {path: request.queryParameter.type, required: true, mayBeEmpty: true, from: schema}
  - {path: request.representation.contentType, required: true, mayBeEmpty: true, from: schema}
  - {path: request.representation.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.representation.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.representation.formParameter.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: request.representation.formParameter.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.representation.formParameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: request.representation.formParameter.required, required: true, doubt: zero-value, from: schema}
  - {path: request.representation.formParameter.type, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: response.header.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: response.header.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: response.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: response.header.required, required: true, doubt: zero-value, from: schema}
  - {path: response.header.type, required: true, mayBeEmpty: true, from: schema}
  - {path: response.representation.contentType, required: true, mayBeEmpty: true, from: schema}
  - {path: response.representation.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: response.representation.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: response.representation.formParameter.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: response.representation.formParameter.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: response.representation.formParameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: response.representation.formParameter.required, required: true, doubt: zero-value, from: schema}
  - {path: response.representation.formParameter.type, required: true, mayBeEmpty: true, from: schema}
  - {path: response.statusCode, required: true, doubt: zero-value, from: schema}
  - {path: response.statusCode, wholeNumber: true, from: validator}
  - {path: templateParameter.example.externalValue, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: templateParameter.example.name, required: true, mayBeEmpty: true, from: schema}
  - {path: templateParameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: templateParameter.required, required: true, doubt: zero-value, from: schema}
  - {path: templateParameter.type, required: true, mayBeEmpty: true, from: schema}
  - {path: urlTemplate, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apioperationpolicy.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIOperationPolicy}
  - {group: apimanagement.azure.upbound.io, kind: APIOperationPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation_policy
    client: sdk
    computed: [xmlContent]
    fields: [apiManagementName, apiName, operationId, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: operationId, immutable: true, compare: exact, from: code}
  - {path: operationId, length: {max: 80}, from: validator}
  - {path: operationId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: operationId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apioperationtag.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIOperationTag}
  - {group: apimanagement.azure.upbound.io, kind: APIOperationTag}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_operation_tag
    identifier: name
    client: sdk
    fields: [apiOperationId, displayName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiOperationId, immutable: true, compare: exact, from: code}
  - {path: apiOperationId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: apiOperationId, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apipolicy.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIPolicy}
  - {group: apimanagement.azure.upbound.io, kind: APIPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_policy
    client: sdk
    computed: [xmlContent]
    fields: [apiManagementName, apiName, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apirelease.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIRelease}
  - {group: apimanagement.azure.upbound.io, kind: APIRelease}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_release
    identifier: name
    client: sdk
    fields: [apiId, notes]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: apiId, required: true, from: schema}
  - {path: notes, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apischema.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APISchema}
  - {group: apimanagement.azure.upbound.io, kind: APISchema}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_schema
    identifier: schema_id
    client: sdk
    fields: [apiManagementName, apiName, components, contentType, definitions, resourceGroupName, value]
  rules:
  - {exactlyOneOf: [components, definitions, value], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: contentType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apitag.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APITag}
  - {group: apimanagement.azure.upbound.io, kind: APITag}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_tag
    identifier: name
    client: sdk
    fields: [apiId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: apiId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apiversionset.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: APIVersionSet}
  - {group: apimanagement.azure.upbound.io, kind: APIVersionSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_api_version_set
    identifier: name
    client: sdk
    fields: [apiManagementName, description, displayName, resourceGroupName, versionHeaderName, versionQueryName, versioningScheme]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: versionHeaderName, forbids: [versionQueryName], from: validator}
  - {path: versionHeaderName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versionQueryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: versioningScheme, allowed: [Header, Query, Segment], from: validator}
  - {path: versioningScheme, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizationserver.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: AuthorizationServer}
  - {group: apimanagement.azure.upbound.io, kind: AuthorizationServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_authorization_server
    identifier: name
    client: sdk
    fields: [apiManagementName, authorizationEndpoint, authorizationMethods, bearerTokenSendingMethods, clientAuthenticationMethod, clientId, clientRegistrationEndpoint, clientSecret, defaultScope, description, displayName, grantTypes, name, resourceGroupName, resourceOwnerPassword, resourceOwnerUsername, supportState, tokenBodyParameter, tokenEndpoint, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: authorizationEndpoint, required: true, from: schema}
  - {path: authorizationMethods, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE], from: validator}
  - {path: authorizationMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: bearerTokenSendingMethods, allowed: [authorizationHeader, query], from: validator}
  - {path: clientAuthenticationMethod, allowed: [Basic, Body], from: validator}
  - {path: clientId, required: true, from: schema}
  - {path: clientRegistrationEndpoint, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: grantTypes, allowed: [authorizationCode, clientCredentials, implicit, resourceOwnerPassword], from: validator}
  - {path: grantTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: tokenBodyParameter.name, required: true, from: schema}
  - {path: tokenBodyParameter.value, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backend.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Backend}
  - {group: apimanagement.azure.upbound.io, kind: Backend}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_backend
    identifier: name
    client: sdk
    fields: [acceptRetryAfterEnabled, apiManagementName, authorization, certificate, circuitBreakerRule, clientCertificateId, clientCertificateThumbprint, count, credentials, description, errorReasons, failureCondition, header, intervalDuration, issuerCertificateThumbprint, managementEndpoints, max, maxPartitionResolutionRetries, min, name, parameter, password, percentage, protocol, proxy, query, resourceGroupName, resourceId, scheme, serverCertificateThumbprints, serverX509Name, serviceFabricCluster, statusCodeRange, title, tls, tripDuration, url, username, validateCertificateChain, validateCertificateName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]([a-zA-Z0-9_-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: circuitBreakerRule, items: {max: 1}, from: schema}
  - {path: circuitBreakerRule.failureCondition, atLeastOneOf: [errorReasons, statusCodeRange], from: validator}
  - {path: circuitBreakerRule.failureCondition, exactlyOneOf: [count, percentage], from: validator}
  - {path: circuitBreakerRule.failureCondition, items: {max: 1}, from: schema}
  - {path: circuitBreakerRule.failureCondition, required: true, from: schema}
  - {path: circuitBreakerRule.failureCondition.count, range: {min: 1, max: 10000}, from: validator}
  - {path: circuitBreakerRule.failureCondition.count, wholeNumber: true, from: validator}
  - {path: circuitBreakerRule.failureCondition.errorReasons, items: {max: 10}, from: validator}
  - {path: circuitBreakerRule.failureCondition.errorReasons, length: {max: 200}, from: validator}
  - {path: circuitBreakerRule.failureCondition.intervalDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: circuitBreakerRule.failureCondition.intervalDuration, required: true, from: schema}
  - {path: circuitBreakerRule.failureCondition.percentage, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: circuitBreakerRule.failureCondition.percentage, wholeNumber: true, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange, items: {max: 10}, from: schema}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.max, range: {min: 200, max: 599}, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.max, required: true, from: schema}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.max, wholeNumber: true, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.min, range: {min: 200, max: 599}, from: validator}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.min, required: true, from: schema}
  - {path: circuitBreakerRule.failureCondition.statusCodeRange.min, wholeNumber: true, from: validator}
  - {path: circuitBreakerRule.name, length: {max: 80}, from: validator}
  - {path: circuitBreakerRule.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: circuitBreakerRule.name, required: true, from: schema}
  - {path: circuitBreakerRule.tripDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', from: trial}
  - {path: circuitBreakerRule.tripDuration, required: true, from: schema}
  - {path: credentials, atLeastOneOf: [certificate, header, query, authorization], from: validator}
  - {path: credentials, items: {max: 1}, from: schema}
  - {path: credentials.authorization, atLeastOneOf: [parameter, scheme], from: validator}
  - {path: credentials.authorization, items: {max: 1}, from: schema}
  - {path: credentials.authorization.parameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentials.authorization.scheme, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: credentials.certificate, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: credentials.certificate, length: {min: 1}, severity: warning, from: validator}
  - {path: description, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [http, soap], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: proxy, items: {max: 1}, from: schema}
  - {path: proxy.url, required: true, from: schema}
  - {path: proxy.username, required: true, doubt: newer-release, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: resourceId, length: {max: 2000}, mayBeEmpty: false, from: validator}
  - {path: serviceFabricCluster, items: {max: 1}, from: schema}
  - {path: serviceFabricCluster.clientCertificateId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: serviceFabricCluster.clientCertificateThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceFabricCluster.managementEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: serviceFabricCluster.managementEndpoints, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceFabricCluster.maxPartitionResolutionRetries, required: true, doubt: zero-value, from: schema}
  - {path: serviceFabricCluster.maxPartitionResolutionRetries, wholeNumber: true, from: validator}
  - {path: serviceFabricCluster.serverCertificateThumbprints, forbids: [serverX509Name], from: validator}
  - {path: serviceFabricCluster.serverCertificateThumbprints, length: {min: 1}, severity: warning, from: validator}
  - {path: serviceFabricCluster.serverX509Name.issuerCertificateThumbprint, required: true, from: schema}
  - {path: serviceFabricCluster.serverX509Name.name, required: true, from: schema}
  - {path: title, length: {max: 300}, mayBeEmpty: false, from: validator}
  - {path: tls, atLeastOneOf: [validateCertificateChain, validateCertificateName], from: validator}
  - {path: tls, items: {max: 1}, from: schema}
  - {path: url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Certificate}
  - {group: apimanagement.azure.upbound.io, kind: Certificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_certificate
    identifier: name
    client: sdk
    fields: [apiManagementName, data, keyVaultIdentityClientId, keyVaultSecretId, password, resourceGroupName]
  rules:
  - {atLeastOneOf: [data, keyVaultSecretId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: data, forbids: [keyVaultIdentityClientId], from: validator}
  - {path: data, forbids: [keyVaultSecretId], from: validator}
  - {path: keyVaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: keyVaultIdentityClientId, requires: [keyVaultSecretId], from: validator}
  - {path: keyVaultSecretId, forbids: [password], from: validator}
  - {path: keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: password, requires: [data], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdomain.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: CustomDomain}
  - {group: apimanagement.azure.upbound.io, kind: CustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_custom_domain
    client: sdk
    fields: [apiManagementId, certificate, certificatePassword, defaultSslBinding, developerPortal, gateway, hostName, keyVaultCertificateId, keyVaultId, management, negotiateClientCertificate, portal, scm, sslKeyvaultIdentityClientId]
  rules:
  - {atLeastOneOf: [developerPortal, gateway, management, portal, scm], from: validator}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: developerPortal.hostName, required: true, from: schema}
  - {path: developerPortal.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: developerPortal.keyVaultId, deprecated: true, from: schema}
  - {path: developerPortal.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: developerPortal.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: gateway.hostName, required: true, from: schema}
  - {path: gateway.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: gateway.keyVaultId, deprecated: true, from: schema}
  - {path: gateway.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: gateway.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: management.hostName, required: true, from: schema}
  - {path: management.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: management.keyVaultId, deprecated: true, from: schema}
  - {path: management.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: management.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: portal.hostName, required: true, from: schema}
  - {path: portal.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: portal.keyVaultId, deprecated: true, from: schema}
  - {path: portal.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: portal.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: scm.hostName, required: true, from: schema}
  - {path: scm.keyVaultCertificateId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: scm.keyVaultId, deprecated: true, from: schema}
  - {path: scm.keyVaultId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: scm.sslKeyvaultIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diagnostic.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Diagnostic}
  - {group: apimanagement.azure.upbound.io, kind: Diagnostic}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_diagnostic
    identifier: identifier
    client: sdk
    fields: [alwaysLogErrors, apiManagementLoggerId, apiManagementName, backendRequest, backendResponse, bodyBytes, dataMasking, frontendRequest, frontendResponse, headers, headersToLog, httpCorrelationProtocol, logClientIp, mode, operationNameFormat, queryParams, resourceGroupName, samplingPercentage, value, verbosity]
  rules:
  - {path: $.externalName, allowed: [applicationinsights, azuremonitor], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiManagementLoggerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/loggers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../loggers/...`', from: validator}
  - {path: apiManagementLoggerId, required: true, from: schema}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: backendRequest, items: {max: 1}, from: schema}
  - {path: backendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendRequest.bodyBytes, wholeNumber: true, from: validator}
  - {path: backendRequest.dataMasking, items: {max: 1}, from: schema}
  - {path: backendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.headers.mode, required: true, from: schema}
  - {path: backendRequest.dataMasking.headers.value, required: true, from: schema}
  - {path: backendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendRequest.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: backendRequest.dataMasking.queryParams.value, required: true, from: schema}
  - {path: backendResponse, items: {max: 1}, from: schema}
  - {path: backendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: backendResponse.bodyBytes, wholeNumber: true, from: validator}
  - {path: backendResponse.dataMasking, items: {max: 1}, from: schema}
  - {path: backendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.headers.mode, required: true, from: schema}
  - {path: backendResponse.dataMasking.headers.value, required: true, from: schema}
  - {path: backendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: backendResponse.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: backendResponse.dataMasking.queryParams.value, required: true, from: schema}
  - {path: frontendRequest, items: {max: 1}, from: schema}
  - {path: frontendRequest.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendRequest.bodyBytes, wholeNumber: true, from: validator}
  - {path: frontendRequest.dataMasking, items: {max: 1}, from: schema}
  - {path: frontendRequest.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.headers.mode, required: true, from: schema}
  - {path: frontendRequest.dataMasking.headers.value, required: true, from: schema}
  - {path: frontendRequest.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendRequest.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: frontendRequest.dataMasking.queryParams.value, required: true, from: schema}
  - {path: frontendResponse, items: {max: 1}, from: schema}
  - {path: frontendResponse.bodyBytes, range: {min: 0, max: 8192}, from: validator}
  - {path: frontendResponse.bodyBytes, wholeNumber: true, from: validator}
  - {path: frontendResponse.dataMasking, items: {max: 1}, from: schema}
  - {path: frontendResponse.dataMasking.headers.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.headers.mode, required: true, from: schema}
  - {path: frontendResponse.dataMasking.headers.value, required: true, from: schema}
  - {path: frontendResponse.dataMasking.queryParams.mode, allowed: [Hide, Mask], from: validator}
  - {path: frontendResponse.dataMasking.queryParams.mode, required: true, from: schema}
  - {path: frontendResponse.dataMasking.queryParams.value, required: true, from: schema}
  - {path: httpCorrelationProtocol, allowed: [Legacy, None, W3C], mayBeEmpty: false, from: validator}
  - {path: operationNameFormat, allowed: [Name, Url], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: samplingPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: verbosity, allowed: [error, information, verbose], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: emailtemplate.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: EmailTemplate}
  - {group: apimanagement.azure.upbound.io, kind: EmailTemplate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_email_template
    client: sdk
    fields: [apiManagementName, body, resourceGroupName, subject, templateName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: body, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subject, required: true, mayBeEmpty: true, from: schema}
  - {path: templateName, allowed: [AccountClosedDeveloper, ApplicationApprovedNotificationMessage, ConfirmSignUpIdentityDefault, EmailChangeIdentityDefault, InviteUserNotificationMessage, NewCommentNotificationMessage, NewDeveloperNotificationMessage, NewIssueNotificationMessage, PasswordResetByAdminNotificationMessage, PasswordResetIdentityDefault, PurchaseDeveloperNotificationMessage, QuotaLimitApproachingDeveloperNotificationMessage, RejectDeveloperNotificationMessage, RequestDeveloperNotificationMessage], from: validator}
  - {path: templateName, immutable: true, compare: exact, from: code}
  - {path: templateName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Gateway}
  - {group: apimanagement.azure.upbound.io, kind: Gateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway
    identifier: name
    client: sdk
    fields: [apiManagementId, city, description, district, locationData, name, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: locationData, items: {max: 1}, from: schema}
  - {path: locationData, required: true, from: schema}
  - {path: locationData.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayapi.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: GatewayAPI}
  - {group: apimanagement.azure.upbound.io, kind: GatewayAPI}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_gateway_api
    client: sdk
    fields: [apiId, gatewayId]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', from: validator}
  - {path: apiId, required: true, from: schema}
  - {path: gatewayId, immutable: true, compare: exact, from: code}
  - {path: gatewayId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: gatewayId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalschema.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: GlobalSchema}
  - {group: apimanagement.azure.upbound.io, kind: GlobalSchema}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_global_schema
    identifier: schema_id
    client: sdk
    fields: [apiManagementName, description, resourceGroupName, type, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: type, allowed: [json, xml], from: validator}
  - {path: type, required: true, from: schema}
  - {path: value, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Group}
  - {group: apimanagement.azure.upbound.io, kind: Group}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_group
    identifier: name
    client: sdk
    fields: [apiManagementName, description, displayName, externalId, resourceGroupName, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: externalId, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: type, allowed: [custom, external, system], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupuser.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: GroupUser}
  - {group: apimanagement.azure.upbound.io, kind: GroupUser}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_group_user
    client: sdk
    fields: [apiManagementName, groupName, resourceGroupName, userId]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 80}, from: validator}
  - {path: groupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: groupName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: userId, immutable: true, compare: exact, from: code}
  - {path: userId, length: {max: 80}, from: validator}
  - {path: userId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: userId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityprovideraad.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: IdentityProviderAAD}
  - {group: apimanagement.azure.upbound.io, kind: IdentityProviderAAD}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_identity_provider_aad
    client: sdk
    fields: [allowedTenants, apiManagementName, clientId, clientLibrary, clientSecret, resourceGroupName, signinTenant]
  rules:
  - {path: allowedTenants, format: uuid, from: validator}
  - {path: allowedTenants, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: allowedTenants, required: true, mayBeEmpty: true, from: schema}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: clientId, format: uuid, from: validator}
  - {path: clientId, required: true, from: schema}
  - {path: clientLibrary, length: {max: 16}, from: validator}
  - {path: clientSecret, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: signinTenant, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityproviderfacebook.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: IdentityProviderFacebook}
  - {group: apimanagement.azure.upbound.io, kind: IdentityProviderFacebook}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_facebook
    client: sdk
    fields: [apiManagementName, appId, appSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: appId, required: true, from: schema}
  - {path: appSecret, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityprovidergoogle.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: IdentityProviderGoogle}
  - {group: apimanagement.azure.upbound.io, kind: IdentityProviderGoogle}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_google
    client: sdk
    fields: [apiManagementName, clientId, clientSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityprovidermicrosoft.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: IdentityProviderMicrosoft}
  - {group: apimanagement.azure.upbound.io, kind: IdentityProviderMicrosoft}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_microsoft
    client: sdk
    fields: [apiManagementName, clientId, clientSecret, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: clientId, format: uuid, from: validator}
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityprovidertwitter.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: IdentityProviderTwitter}
  - {group: apimanagement.azure.upbound.io, kind: IdentityProviderTwitter}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_identity_provider_twitter
    client: sdk
    fields: [apiKey, apiManagementName, apiSecretKey, resourceGroupName]
  rules:
  - {path: apiKey, required: true, from: schema}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiSecretKey, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logger.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Logger}
  - {group: apimanagement.azure.upbound.io, kind: Logger}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_logger
    identifier: name
    client: sdk
    fields: [apiManagementName, applicationInsights, buffered, connectionString, description, endpointUri, eventhub, instrumentationKey, name, resourceGroupName, resourceId, userAssignedIdentityClientId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: applicationInsights, atLeastOneOf: [connectionString, instrumentationKey], from: validator}
  - {path: applicationInsights, forbids: [eventhub], from: validator}
  - {path: applicationInsights, items: {max: 1}, from: schema}
  - {path: applicationInsights.connectionString, forbids: [instrumentationKey], from: validator}
  - {path: eventhub, atLeastOneOf: [connectionString, endpointUri], from: validator}
  - {path: eventhub, items: {max: 1}, from: schema}
  - {path: eventhub.connectionString, forbids: [endpointUri], from: validator}
  - {path: eventhub.endpointUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventhub.name, length: {max: 256}, from: validator}
  - {path: eventhub.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: eventhub.name, required: true, from: schema}
  - {path: eventhub.userAssignedIdentityClientId, forbids: [connectionString], from: validator}
  - {path: eventhub.userAssignedIdentityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: management.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Management}
  - {group: apimanagement.azure.upbound.io, kind: Management}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management
    identifier: name
    client: sdk
    computed: [protocols.enableHttp2, protocols.http2Enabled, security.backendSsl30Enabled, security.backendTls10Enabled, security.backendTls11Enabled, security.enableBackendSsl30, security.enableBackendTls10, security.enableBackendTls11, security.enableFrontendSsl30, security.enableFrontendTls10, security.enableFrontendTls11, security.frontendSsl30Enabled, security.frontendTls10Enabled, security.frontendTls11Enabled]
    fields: [additionalLocation, backendSsl30Enabled, backendTls10Enabled, backendTls11Enabled, capacity, certificate, certificatePassword, clientCertificateEnabled, consentRequired, delegation, enableBackendSsl30, enableBackendTls10, enableBackendTls11, enableFrontendSsl30, enableFrontendTls10, enableFrontendTls11, enableHttp2, enabled, encodedCertificate, frontendSsl30Enabled, frontendTls10Enabled, frontendTls11Enabled, gatewayDisabled, http2Enabled, identity, identityIds, location, minApiVersion, notificationSenderEmail, protocols, publicIpAddressId, publicNetworkAccessEnabled, publisherEmail, publisherName, resourceGroupName, security, signIn, signUp, skuName, storeName, subnetId, subscriptionsEnabled, tags, tenantAccess, termsOfService, text, tlsEcdheEcdsaWithAes128CbcShaCiphersEnabled, tlsEcdheEcdsaWithAes256CbcShaCiphersEnabled, tlsEcdheRsaWithAes128CbcShaCiphersEnabled, tlsEcdheRsaWithAes256CbcShaCiphersEnabled, tlsRsaWithAes128CbcSha256CiphersEnabled, tlsRsaWithAes128CbcShaCiphersEnabled, tlsRsaWithAes128GcmSha256CiphersEnabled, tlsRsaWithAes256CbcSha256CiphersEnabled, tlsRsaWithAes256CbcShaCiphersEnabled, tlsRsaWithAes256GcmSha384CiphersEnabled, tripleDesCiphersEnabled, type, url, userRegistrationEnabled, validationKey, virtualNetworkConfiguration, virtualNetworkType, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: additionalLocation.capacity, range: {min: 0, max: 50}, from: validator}
  - {path: additionalLocation.capacity, wholeNumber: true, from: validator}
  - {path: additionalLocation.location, required: true, from: schema}
  - {path: additionalLocation.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: additionalLocation.virtualNetworkConfiguration, items: {max: 1}, from: schema}
  - {path: additionalLocation.virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: additionalLocation.virtualNetworkConfiguration.subnetId, required: true, from: schema}
  - {path: additionalLocation.zones, length: {min: 1}, severity: warning, from: validator}
  - {path: certificate, items: {max: 10}, from: schema}
  - {path: certificate.encodedCertificate, required: true, from: schema}
  - {path: certificate.storeName, allowed: [CertificateAuthority, Root], from: validator}
  - {path: certificate.storeName, required: true, from: schema}
  - {path: delegation, items: {max: 1}, from: schema}
  - {path: delegation.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minApiVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocols, items: {max: 1}, from: schema}
  - {path: protocols.enableHttp2, deprecated: true, from: schema}
  - {path: protocols.enableHttp2, forbids: [http2Enabled], from: validator}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: publisherEmail, length: {max: 100}, from: validator}
  - {path: publisherEmail, pattern: '^[^ \t\n]+$', from: trial}
  - {path: publisherEmail, required: true, from: schema}
  - {path: publisherName, length: {max: 100}, from: validator}
  - {path: publisherName, pattern: '^[^\n]+$', from: trial}
  - {path: publisherName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: security, items: {max: 1}, from: schema}
  - {path: security.backendSsl30Enabled, forbids: [enableBackendSsl30], from: validator}
  - {path: security.backendTls10Enabled, forbids: [enableBackendTls10], from: validator}
  - {path: security.backendTls11Enabled, forbids: [enableBackendTls11], from: validator}
  - {path: security.enableBackendSsl30, deprecated: true, from: schema}
  - {path: security.enableBackendTls10, deprecated: true, from: schema}
  - {path: security.enableBackendTls11, deprecated: true, from: schema}
  - {path: security.enableFrontendSsl30, deprecated: true, from: schema}
  - {path: security.enableFrontendSsl30, forbids: [frontendSsl30Enabled], from: validator}
  - {path: security.enableFrontendTls10, deprecated: true, from: schema}
  - {path: security.enableFrontendTls10, forbids: [frontendTls10Enabled], from: validator}
  - {path: security.enableFrontendTls11, deprecated: true, from: schema}
  - {path: security.enableFrontendTls11, forbids: [frontendTls11Enabled], from: validator}
  - {path: signIn, items: {max: 1}, from: schema}
  - {path: signIn.enabled, required: true, doubt: zero-value, from: schema}
  - {path: signUp, items: {max: 1}, from: schema}
  - {path: signUp.enabled, required: true, doubt: zero-value, from: schema}
  - {path: signUp.termsOfService, items: {max: 1}, from: schema}
  - {path: signUp.termsOfService, required: true, from: schema}
  - {path: signUp.termsOfService.consentRequired, required: true, doubt: zero-value, from: schema}
  - {path: signUp.termsOfService.enabled, required: true, doubt: zero-value, from: schema}
  - {path: skuName, required: true, from: schema}
  - {path: tenantAccess, items: {max: 1}, from: schema}
  - {path: tenantAccess.enabled, required: true, doubt: zero-value, from: schema}
  - {path: virtualNetworkConfiguration, items: {max: 1}, from: schema}
  - {path: virtualNetworkConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: virtualNetworkConfiguration.subnetId, required: true, from: schema}
  - {path: virtualNetworkType, allowed: [External, Internal, None], mayBeEmpty: false, from: validator}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namedvalue.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: NamedValue}
  - {group: apimanagement.azure.upbound.io, kind: NamedValue}
  source: terraform-provider-azurerm 4.74.0
  refusedBy: Azure
  derived:
    resource: azurerm_api_management_named_value
    identifier: name
    client: sdk
    fields: [apiManagementName, displayName, identityClientId, resourceGroupName, secret, secretId, tags, value, valueFromKeyVault]
  rules:
  - {exactlyOneOf: [value, valueFromKeyVault], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: displayName, length: {max: 256}, from: trial}
  - {path: displayName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: displayName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: tags, items: {max: 32}, doubt: unproven, witness: bicep, from: model}
  - {path: valueFromKeyVault, items: {max: 1}, from: schema}
  - {path: valueFromKeyVault, requires: [secret], from: validator}
  - {path: valueFromKeyVault.identityClientId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: valueFromKeyVault.secretId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: valueFromKeyVault.secretId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationrecipientemail.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: NotificationRecipientEmail}
  - {group: apimanagement.azure.upbound.io, kind: NotificationRecipientEmail}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_notification_recipient_email
    client: sdk
    fields: [apiManagementId, email, notificationType]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, required: true, from: schema}
  - {path: notificationType, allowed: [AccountClosedPublisher, BCC, NewApplicationNotificationMessage, NewIssuePublisherNotificationMessage, PurchasePublisherNotificationMessage, QuotaLimitApproachingPublisherNotificationMessage, RequestPublisherNotificationMessage], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
  - {path: notificationType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationrecipientuser.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: NotificationRecipientUser}
  - {group: apimanagement.azure.upbound.io, kind: NotificationRecipientUser}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_notification_recipient_user
    client: sdk
    fields: [apiManagementId, notificationType, userId]
  rules:
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: notificationType, allowed: [AccountClosedPublisher, BCC, NewApplicationNotificationMessage, NewIssuePublisherNotificationMessage, PurchasePublisherNotificationMessage, QuotaLimitApproachingPublisherNotificationMessage, RequestPublisherNotificationMessage], from: validator}
  - {path: notificationType, immutable: true, compare: exact, from: code}
  - {path: notificationType, required: true, from: schema}
  - {path: userId, immutable: true, compare: exact, from: code}
  - {path: userId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: openidconnectprovider.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: OpenIDConnectProvider}
  - {group: apimanagement.azure.upbound.io, kind: OpenIDConnectProvider}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_openid_connect_provider
    identifier: name
    client: sdk
    fields: [apiManagementName, clientId, clientSecret, description, displayName, metadataEndpoint, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: metadataEndpoint, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Policy}
  - {group: apimanagement.azure.upbound.io, kind: Policy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_policy
    client: sdk
    computed: [xmlContent]
    fields: [apiManagementId, xmlContent, xmlLink]
  rules:
  - {exactlyOneOf: [xmlContent, xmlLink], from: validator}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policyfragment.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: PolicyFragment}
  - {group: apimanagement.azure.upbound.io, kind: PolicyFragment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_policy_fragment
    client: sdk
    fields: [apiManagementId, description, format, name, value]
  rules:
  - {path: apiManagementId, immutable: true, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: format, allowed: [rawxml, xml], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: product.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Product}
  - {group: apimanagement.azure.upbound.io, kind: Product}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product
    identifier: product_id
    client: sdk
    fields: [apiManagementName, approvalRequired, description, displayName, published, resourceGroupName, subscriptionRequired, subscriptionsLimit, terms]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: published, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionsLimit, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: productapi.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: ProductAPI}
  - {group: apimanagement.azure.upbound.io, kind: ProductAPI}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_api
    client: sdk
    fields: [apiManagementName, apiName, productId, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiName, immutable: true, compare: exact, from: code}
  - {path: apiName, length: {max: 256}, from: validator}
  - {path: apiName, pattern: '^[^#&*+]+$', from: trial}
  - {path: apiName, required: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: productId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: productgroup.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: ProductGroup}
  - {group: apimanagement.azure.upbound.io, kind: ProductGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_group
    client: sdk
    fields: [apiManagementName, groupName, productId, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 80}, from: validator}
  - {path: groupName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: groupName, required: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: productId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: productpolicy.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: ProductPolicy}
  - {group: apimanagement.azure.upbound.io, kind: ProductPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_policy
    client: sdk
    computed: [xmlContent]
    fields: [apiManagementName, productId, resourceGroupName, xmlContent, xmlLink]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 80}, from: validator}
  - {path: productId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: productId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: xmlContent, forbids: [xmlLink], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: producttag.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: ProductTag}
  - {group: apimanagement.azure.upbound.io, kind: ProductTag}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_product_tag
    client: sdk
    fields: [apiManagementName, apiManagementProductId, name, resourceGroupName]
  rules:
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: apiManagementProductId, immutable: true, compare: exact, from: code}
  - {path: apiManagementProductId, length: {max: 80}, from: validator}
  - {path: apiManagementProductId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementProductId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rediscache.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: RedisCache}
  - {group: apimanagement.azure.upbound.io, kind: RedisCache}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_redis_cache
    identifier: name
    client: sdk
    fields: [apiManagementId, cacheLocation, connectionString, description, redisCacheId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: cacheLocation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: connectionString, required: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: redisCacheId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscription.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Subscription}
  - {group: apimanagement.azure.upbound.io, kind: Subscription}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_subscription
    client: sdk
    fields: [allowTracing, apiId, apiManagementName, displayName, primaryKey, productId, resourceGroupName, secondaryKey, state, subscriptionId, userId]
  rules:
  - {path: apiId, forbids: [productId], from: validator}
  - {path: apiId, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/apis/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../apis/...`', mayBeEmpty: false, from: validator}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: displayName, required: true, from: schema}
  - {path: productId, immutable: true, compare: exact, computed: false, from: code}
  - {path: productId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/products/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/.../products/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: state, allowed: [active, cancelled, expired, rejected, submitted, suspended], mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscriptionId, length: {max: 80}, from: validator}
  - {path: subscriptionId, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: userId, immutable: true, compare: exact, computed: false, from: code}
  - {path: userId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tag.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: Tag}
  - {group: apimanagement.azure.upbound.io, kind: Tag}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_tag
    identifier: name
    client: sdk
    fields: [apiManagementId, displayName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementId, immutable: true, compare: exact, from: code}
  - {path: apiManagementId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ApiManagement/service/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ApiManagement/service/...`', from: validator}
  - {path: apiManagementId, required: true, from: schema}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.apimanagement.azure.upbound.io}
spec:
  targets:
  - {group: apimanagement.azure.m.upbound.io, kind: User}
  - {group: apimanagement.azure.upbound.io, kind: User}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_api_management_user
    identifier: user_id
    client: sdk
    fields: [apiManagementName, confirmation, email, firstName, lastName, note, password, resourceGroupName, state]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: apiManagementName, immutable: true, compare: exact, from: code}
  - {path: apiManagementName, length: {max: 50}, from: validator}
  - {path: apiManagementName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: apiManagementName, required: true, from: schema}
  - {path: confirmation, allowed: [invite, signup], mayBeEmpty: false, from: validator}
  - {path: confirmation, immutable: true, compare: exact, computed: false, from: code}
  - {path: email, required: true, from: schema}
  - {path: firstName, required: true, from: schema}
  - {path: lastName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: state, allowed: [active, blocked, pending], mayBeEmpty: false, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: api.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: API}
  - {group: apigatewayv2.aws.upbound.io, kind: API}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apigatewayv2_api
    client: sdk
    fields: [allowCredentials, allowHeaders, allowMethods, allowOrigins, apiKeySelectionExpression, body, corsConfiguration, credentialsArn, description, disableExecuteApiEndpoint, exposeHeaders, failOnWarnings, ipAddressType, maxAge, name, protocolType, region, routeKey, routeSelectionExpression, tags, target, version]
  rules:
  - {path: apiKeySelectionExpression, allowed: [$context.authorizer.usageIdentifierKey, $request.header.x-api-key], mayBeEmpty: false, from: validator}
  - {path: corsConfiguration, items: {max: 1}, from: schema}
  - {path: corsConfiguration.maxAge, range: {min: -1, max: 86400}, witness: botocore 1.45.8, from: model}
  - {path: corsConfiguration.maxAge, wholeNumber: true, from: validator}
  - {path: credentialsArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: credentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: protocolType, allowed: [HTTP, WEBSOCKET], from: validator}
  - {path: protocolType, immutable: true, compare: exact, from: code}
  - {path: protocolType, required: true, from: schema}
  - {path: routeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: target, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, length: {max: 64}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apimapping.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: APIMapping}
  - {group: apigatewayv2.aws.upbound.io, kind: APIMapping}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_api_mapping
    client: sdk
    fields: [apiId, apiMappingKey, domainName, region, stage]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: stage, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizer.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Authorizer}
  - {group: apigatewayv2.aws.upbound.io, kind: Authorizer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apigatewayv2_authorizer
    client: sdk
    fields: [apiId, audience, authorizerCredentialsArn, authorizerPayloadFormatVersion, authorizerResultTtlInSeconds, authorizerType, authorizerUri, enableSimpleResponses, identitySources, issuer, jwtConfiguration, name, region]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerCredentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizerPayloadFormatVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerResultTtlInSeconds, wholeNumber: true, from: validator}
  - {path: authorizerType, allowed: [JWT, REQUEST], from: validator}
  - {path: authorizerType, required: true, from: schema}
  - {path: authorizerUri, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: jwtConfiguration, items: {max: 1}, from: schema}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deployment.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Deployment}
  - {group: apigatewayv2.aws.upbound.io, kind: Deployment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_deployment
    client: sdk
    fields: [apiId, description, region]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 1024}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainname.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: DomainName}
  - {group: apigatewayv2.aws.upbound.io, kind: DomainName}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_domain_name
    identifier: domain_name
    client: sdk
    fields: [certificateArn, domainNameConfiguration, endpointType, ipAddressType, mutualTlsAuthentication, ownershipVerificationCertificateArn, region, routingMode, securityPolicy, tags, truststoreUri, truststoreVersion]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 512}, from: validator}
  - {path: domainNameConfiguration, items: {max: 1}, from: schema}
  - {path: domainNameConfiguration, required: true, from: schema}
  - {path: domainNameConfiguration.certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainNameConfiguration.certificateArn, required: true, mayBeEmpty: true, from: schema}
  - {path: domainNameConfiguration.endpointType, allowed: [REGIONAL], ignoreCase: true, from: validator}
  - {path: domainNameConfiguration.endpointType, required: true, from: schema}
  - {path: domainNameConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: domainNameConfiguration.ownershipVerificationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainNameConfiguration.securityPolicy, allowed: [TLS_1_2], ignoreCase: true, from: validator}
  - {path: domainNameConfiguration.securityPolicy, required: true, from: schema}
  - {path: mutualTlsAuthentication, items: {max: 1}, from: schema}
  - {path: mutualTlsAuthentication.truststoreUri, required: true, mayBeEmpty: true, from: schema}
  - {path: routingMode, allowed: [API_MAPPING_ONLY, ROUTING_RULE_ONLY, ROUTING_RULE_THEN_API_MAPPING], ignoreCase: true, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integration.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Integration}
  - {group: apigatewayv2.aws.upbound.io, kind: Integration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_integration
    client: sdk
    fields: [apiId, connectionId, connectionType, contentHandlingStrategy, credentialsArn, description, integrationMethod, integrationSubtype, integrationType, integrationUri, mappings, passthroughBehavior, payloadFormatVersion, region, requestParameters, requestTemplates, responseParameters, serverNameToVerify, statusCode, templateSelectionExpression, timeoutMilliseconds, tlsConfig]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionId, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: connectionType, allowed: [INTERNET, VPC_LINK], mayBeEmpty: false, from: validator}
  - {path: contentHandlingStrategy, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: credentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: integrationMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: integrationSubtype, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationSubtype, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: integrationType, allowed: [AWS, AWS_PROXY, HTTP, HTTP_PROXY, MOCK], from: validator}
  - {path: integrationType, immutable: true, compare: exact, from: code}
  - {path: integrationType, required: true, from: schema}
  - {path: passthroughBehavior, allowed: [NEVER, WHEN_NO_MATCH, WHEN_NO_TEMPLATES], mayBeEmpty: false, from: validator}
  - {path: payloadFormatVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: responseParameters.mappings, required: true, from: schema}
  - {path: responseParameters.statusCode, required: true, mayBeEmpty: true, from: schema}
  - {path: timeoutMilliseconds, wholeNumber: true, from: validator}
  - {path: tlsConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationresponse.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: IntegrationResponse}
  - {group: apigatewayv2.aws.upbound.io, kind: IntegrationResponse}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_integration_response
    client: sdk
    fields: [apiId, contentHandlingStrategy, integrationId, integrationResponseKey, region, responseTemplates, templateSelectionExpression]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: contentHandlingStrategy, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: integrationId, immutable: true, compare: exact, from: code}
  - {path: integrationId, required: true, mayBeEmpty: true, from: schema}
  - {path: integrationResponseKey, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: model.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Model}
  - {group: apigatewayv2.aws.upbound.io, kind: Model}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_model
    client: sdk
    fields: [apiId, contentType, description, name, region, schema]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: contentType, length: {max: 256}, from: validator}
  - {path: contentType, required: true, from: schema}
  - {path: description, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: schema, format: json, from: validator}
  - {path: schema, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: route.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Route}
  - {group: apigatewayv2.aws.upbound.io, kind: Route}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_route
    client: sdk
    fields: [apiId, apiKeyRequired, authorizationScopes, authorizationType, authorizerId, modelSelectionExpression, operationName, region, requestModels, requestParameter, requestParameterKey, required, routeKey, routeResponseSelectionExpression, target]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizationType, allowed: [AWS_IAM, CUSTOM, JWT, NONE], mayBeEmpty: false, from: validator}
  - {path: operationName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: requestParameter.requestParameterKey, required: true, mayBeEmpty: true, from: schema}
  - {path: requestParameter.required, required: true, doubt: zero-value, from: schema}
  - {path: routeKey, required: true, mayBeEmpty: true, from: schema}
  - {path: target, length: {max: 128}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routeresponse.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: RouteResponse}
  - {group: apigatewayv2.aws.upbound.io, kind: RouteResponse}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_route_response
    client: sdk
    fields: [apiId, modelSelectionExpression, region, responseModels, routeId, routeResponseKey]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: routeId, immutable: true, compare: exact, from: code}
  - {path: routeId, required: true, mayBeEmpty: true, from: schema}
  - {path: routeResponseKey, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stage.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: Stage}
  - {group: apigatewayv2.aws.upbound.io, kind: Stage}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_stage
    identifier: name
    client: sdk
    fields: [accessLogSettings, apiId, autoDeploy, clientCertificateId, dataTraceEnabled, defaultRouteSettings, deploymentId, description, destinationArn, detailedMetricsEnabled, format, loggingLevel, region, routeKey, routeSettings, stageVariables, tags, throttlingBurstLimit, throttlingRateLimit]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: accessLogSettings, items: {max: 1}, from: schema}
  - {path: accessLogSettings.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: accessLogSettings.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: accessLogSettings.format, required: true, mayBeEmpty: true, from: schema}
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteSettings, items: {max: 1}, from: schema}
  - {path: defaultRouteSettings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: defaultRouteSettings.throttlingBurstLimit, wholeNumber: true, from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: routeSettings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: routeSettings.routeKey, required: true, mayBeEmpty: true, from: schema}
  - {path: routeSettings.throttlingBurstLimit, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpclink.apigatewayv2.aws.upbound.io}
spec:
  targets:
  - {group: apigatewayv2.aws.m.upbound.io, kind: VPCLink}
  - {group: apigatewayv2.aws.upbound.io, kind: VPCLink}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_vpc_link
    client: sdk
    fields: [name, region, securityGroupIds, subnetIds, tags]
  rules:
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}

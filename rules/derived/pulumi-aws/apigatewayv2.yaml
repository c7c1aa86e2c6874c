# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-api}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Api'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apigatewayv2_api
    client: cli
    fields: [allowCredentials, allowHeaders, allowMethods, allowOrigins, apiKeySelectionExpression, body, corsConfiguration, credentialsArn, description, disableExecuteApiEndpoint, exposeHeaders, failOnWarnings, ipAddressType, maxAge, name, protocolType, region, routeKey, routeSelectionExpression, tags, target, version]
  rules:
  - {path: apiKeySelectionExpression, allowed: [$context.authorizer.usageIdentifierKey, $request.header.x-api-key], mayBeEmpty: false, from: validator}
  - {path: corsConfiguration.maxAge, range: {min: -1, max: 86400}, witness: botocore 1.45.8, from: model}
  - {path: credentialsArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: credentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: protocolType, allowed: [HTTP, WEBSOCKET], from: validator}
  - {path: protocolType, immutable: true, compare: exact, from: code}
  - {path: routeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: target, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, length: {max: 64}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-apimapping}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:ApiMapping'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_api_mapping
    client: cli
    fields: [apiId, apiMappingKey, domainName, region, stage]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-authorizer}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Authorizer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apigatewayv2_authorizer
    client: cli
    fields: [apiId, audiences, authorizerCredentialsArn, authorizerPayloadFormatVersion, authorizerResultTtlInSeconds, authorizerType, authorizerUri, enableSimpleResponses, identitySources, issuer, jwtConfiguration, name, region]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: authorizerCredentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizerPayloadFormatVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
  - {path: authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerType, allowed: [JWT, REQUEST], from: validator}
  - {path: authorizerUri, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-deployment}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Deployment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_deployment
    client: cli
    fields: [apiId, description, region, triggers]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-domainname}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:DomainName'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_domain_name
    client: cli
    fields: [certificateArn, domainName, domainNameConfiguration, endpointType, ipAddressType, mutualTlsAuthentication, ownershipVerificationCertificateArn, region, routingMode, securityPolicy, tags, truststoreUri, truststoreVersion]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 512}, from: validator}
  - {path: domainNameConfiguration.certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainNameConfiguration.endpointType, allowed: [REGIONAL], ignoreCase: true, from: validator}
  - {path: domainNameConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: domainNameConfiguration.ownershipVerificationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainNameConfiguration.securityPolicy, allowed: [TLS_1_2], ignoreCase: true, from: validator}
  - {path: routingMode, allowed: [API_MAPPING_ONLY, ROUTING_RULE_ONLY, ROUTING_RULE_THEN_API_MAPPING], ignoreCase: true, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-integration}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Integration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_integration
    client: cli
    fields: [apiId, connectionId, connectionType, contentHandlingStrategy, credentialsArn, description, integrationMethod, integrationSubtype, integrationType, integrationUri, mappings, passthroughBehavior, payloadFormatVersion, region, requestParameters, requestTemplates, responseParameters, serverNameToVerify, statusCode, templateSelectionExpression, timeoutMilliseconds, tlsConfig]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: connectionId, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: connectionType, allowed: [INTERNET, VPC_LINK], mayBeEmpty: false, from: validator}
  - {path: contentHandlingStrategy, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: credentialsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: integrationMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: integrationSubtype, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationSubtype, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: integrationType, allowed: [AWS, AWS_PROXY, HTTP, HTTP_PROXY, MOCK], from: validator}
  - {path: integrationType, immutable: true, compare: exact, from: code}
  - {path: passthroughBehavior, allowed: [NEVER, WHEN_NO_MATCH, WHEN_NO_TEMPLATES], mayBeEmpty: false, from: validator}
  - {path: payloadFormatVersion, allowed: ['1.0', '2.0'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-integrationresponse}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:IntegrationResponse'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_integration_response
    client: cli
    fields: [apiId, contentHandlingStrategy, integrationId, integrationResponseKey, region, responseTemplates, templateSelectionExpression]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: contentHandlingStrategy, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: integrationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-model}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Model'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_model
    client: cli
    fields: [apiId, contentType, description, name, region, schema]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: contentType, length: {max: 256}, from: validator}
  - {path: description, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: schema, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-route}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Route'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_route
    client: cli
    fields: [apiId, apiKeyRequired, authorizationScopes, authorizationType, authorizerId, modelSelectionExpression, operationName, region, requestModels, requestParameterKey, requestParameters, required, routeKey, routeResponseSelectionExpression, target]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: authorizationType, allowed: [AWS_IAM, CUSTOM, JWT, NONE], mayBeEmpty: false, from: validator}
  - {path: operationName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: target, length: {max: 128}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-routeresponse}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:RouteResponse'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_route_response
    client: cli
    fields: [apiId, modelSelectionExpression, region, responseModels, routeId, routeResponseKey]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: routeId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-routingrule}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:RoutingRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_apigatewayv2_routing_rule
    client: cli
    fields: [actions, anyOf, anyOfs, apiId, conditions, domainName, header, invokeApi, matchBasePaths, matchHeaders, priority, region, stage, stripBasePath, valueGlob]
  rules:
  - {path: actions, required: true, from: validator}
  - {path: conditions, required: true, from: validator}
  - {path: conditions.matchHeaders.anyOf.header, length: {max: 40}, from: validator}
  - {path: conditions.matchHeaders.anyOf.valueGlob, length: {max: 128}, from: validator}
  - {path: domainName, immutable: true, from: code}
  - {path: priority, range: {min: 1, max: 1000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-stage}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:Stage'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_stage
    client: cli
    fields: [accessLogSettings, apiId, autoDeploy, clientCertificateId, dataTraceEnabled, defaultRouteSettings, deploymentId, description, destinationArn, detailedMetricsEnabled, format, loggingLevel, name, region, routeKey, routeSettings, stageVariables, tags, throttlingBurstLimit, throttlingRateLimit]
  rules:
  - {path: accessLogSettings.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: defaultRouteSettings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: routeSettings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigatewayv2-vpclink}
spec:
  targets:
  - {pulumi: 'aws:apigatewayv2:VpcLink'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_apigatewayv2_vpc_link
    client: cli
    fields: [name, region, securityGroupIds, subnetIds, tags]
  rules:
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}

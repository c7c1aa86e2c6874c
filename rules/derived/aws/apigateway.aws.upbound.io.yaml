# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikey.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: APIKey}
  - {group: apigateway.aws.upbound.io, kind: APIKey}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_api_key
    client: sdk
    fields: [customerId, description, enabled, name, region, tags, value]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Account}
  - {group: apigateway.aws.upbound.io, kind: Account}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_account
    client: framework
    fields: [cloudwatchRoleArn, region]
  rules:
  - {path: cloudwatchRoleArn, format: arn, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizer.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Authorizer}
  - {group: apigateway.aws.upbound.io, kind: Authorizer}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_authorizer
    client: sdk
    fields: [authorizerCredentials, authorizerResultTtlInSeconds, authorizerUri, identitySource, identityValidationExpression, name, providerArns, region, restApiId, type]
  rules:
  - {path: authorizerCredentials, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: authorizerResultTtlInSeconds, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [COGNITO_USER_POOLS, REQUEST, TOKEN], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: basepathmapping.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: BasePathMapping}
  - {group: apigateway.aws.upbound.io, kind: BasePathMapping}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_base_path_mapping
    client: sdk
    fields: [apiId, basePath, domainName, domainNameId, region, stageName]
  rules:
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clientcertificate.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: ClientCertificate}
  - {group: apigateway.aws.upbound.io, kind: ClientCertificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_client_certificate
    client: sdk
    fields: [description, region, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deployment.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Deployment}
  - {group: apigateway.aws.upbound.io, kind: Deployment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_deployment
    client: sdk
    fields: [description, region, restApiId, triggers, variables]
  rules:
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
  - {path: variables, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: documentationpart.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: DocumentationPart}
  - {group: apigateway.aws.upbound.io, kind: DocumentationPart}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_documentation_part
    client: sdk
    fields: [location, method, name, path, properties, region, restApiId, statusCode, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location, required: true, from: schema}
  - {path: location.type, required: true, mayBeEmpty: true, from: schema}
  - {path: properties, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: documentationversion.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: DocumentationVersion}
  - {group: apigateway.aws.upbound.io, kind: DocumentationVersion}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_documentation_version
    client: sdk
    fields: [description, region, restApiId, version]
  rules:
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainname.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: DomainName}
  - {group: apigateway.aws.upbound.io, kind: DomainName}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_domain_name
    client: sdk
    fields: [certificateArn, certificateBody, certificateChain, certificateName, certificatePrivateKey, domainName, endpointAccessMode, endpointConfiguration, ipAddressType, mutualTlsAuthentication, ownershipVerificationCertificateArn, policy, region, regionalCertificateArn, regionalCertificateName, routingMode, securityPolicy, tags, truststoreUri, truststoreVersion, types]
  rules:
  - {path: certificateArn, forbids: [certificateBody], from: validator}
  - {path: certificateBody, forbids: [regionalCertificateArn], from: validator}
  - {path: certificateBody, forbids: [regionalCertificateName], from: description}
  - {path: certificateBody, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateChain, forbids: [certificateArn], from: validator}
  - {path: certificateChain, forbids: [regionalCertificateArn], from: validator}
  - {path: certificateChain, forbids: [regionalCertificateName], from: description}
  - {path: certificateChain, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateName, forbids: [certificateArn], from: validator}
  - {path: certificateName, forbids: [regionalCertificateArn], from: validator}
  - {path: certificatePrivateKey, forbids: [certificateArn], from: validator}
  - {path: certificatePrivateKey, forbids: [regionalCertificateArn], from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: endpointAccessMode, allowed: [BASIC, STRICT], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration, items: {max: 1}, from: schema}
  - {path: endpointConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.types, allowed: [EDGE, PRIVATE, REGIONAL], from: validator}
  - {path: endpointConfiguration.types, items: {max: 1}, from: validator}
  - {path: endpointConfiguration.types, required: true, from: schema}
  - {path: mutualTlsAuthentication, items: {max: 1}, from: schema}
  - {path: mutualTlsAuthentication.truststoreUri, required: true, mayBeEmpty: true, from: schema}
  - {path: ownershipVerificationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
  - {path: regionalCertificateArn, forbids: [certificateArn], from: validator}
  - {path: regionalCertificateArn, forbids: [regionalCertificateName], from: validator}
  - {path: regionalCertificateName, forbids: [certificateArn], from: validator}
  - {path: regionalCertificateName, forbids: [certificateName], from: validator}
  - {path: regionalCertificateName, forbids: [certificatePrivateKey], from: description}
  - {path: routingMode, allowed: [BASE_PATH_MAPPING_ONLY, ROUTING_RULE_ONLY, ROUTING_RULE_THEN_BASE_PATH_MAPPING], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: securityPolicy, allowed: [SecurityPolicy_TLS12_2018_EDGE, SecurityPolicy_TLS12_PFS_2025_EDGE, SecurityPolicy_TLS13_1_2_2021_06, SecurityPolicy_TLS13_1_2_FIPS_PFS_PQ_2025_09, SecurityPolicy_TLS13_1_2_FIPS_PQ_2025_09, SecurityPolicy_TLS13_1_2_PFS_PQ_2025_09, SecurityPolicy_TLS13_1_2_PQ_2025_09, SecurityPolicy_TLS13_1_3_2025_09, SecurityPolicy_TLS13_1_3_FIPS_2025_09, SecurityPolicy_TLS13_2025_EDGE, TLS_1_0, TLS_1_2], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayresponse.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: GatewayResponse}
  - {group: apigateway.aws.upbound.io, kind: GatewayResponse}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_gateway_response
    client: sdk
    fields: [region, responseParameters, responseTemplates, responseType, restApiId, statusCode]
  rules:
  - {path: responseType, immutable: true, compare: exact, from: code}
  - {path: responseType, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integration.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Integration}
  - {group: apigateway.aws.upbound.io, kind: Integration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_integration
    client: sdk
    fields: [cacheKeyParameters, cacheNamespace, connectionId, connectionType, contentHandling, credentials, httpMethod, insecureSkipVerification, integrationHttpMethod, integrationTarget, passthroughBehavior, region, requestParameters, requestTemplates, resourceId, responseTransferMode, restApiId, timeoutMilliseconds, tlsConfig, type, uri]
  rules:
  - {path: connectionType, allowed: [INTERNET, VPC_LINK], mayBeEmpty: false, from: validator}
  - {path: contentHandling, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: credentials, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: httpMethod, required: true, from: schema}
  - {path: integrationHttpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: integrationHttpMethod, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: passthroughBehavior, allowed: [NEVER, WHEN_NO_MATCH, WHEN_NO_TEMPLATES], mayBeEmpty: false, from: validator}
  - {path: passthroughBehavior, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: responseTransferMode, allowed: [BUFFERED, STREAM], mayBeEmpty: false, from: validator}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: timeoutMilliseconds, wholeNumber: true, from: validator}
  - {path: tlsConfig, items: {max: 1}, from: schema}
  - {path: type, allowed: [AWS, AWS_PROXY, HTTP, HTTP_PROXY, MOCK], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: integrationresponse.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: IntegrationResponse}
  - {group: apigateway.aws.upbound.io, kind: IntegrationResponse}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_integration_response
    client: sdk
    fields: [contentHandling, httpMethod, region, resourceId, responseParameters, responseTemplates, restApiId, selectionPattern, statusCode]
  rules:
  - {path: contentHandling, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: httpMethod, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: statusCode, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: method.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Method}
  - {group: apigateway.aws.upbound.io, kind: Method}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method
    client: sdk
    fields: [apiKeyRequired, authorization, authorizationScopes, authorizerId, httpMethod, operationName, region, requestModels, requestParameters, requestValidatorId, resourceId, restApiId]
  rules:
  - {path: authorization, required: true, mayBeEmpty: true, from: schema}
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: httpMethod, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: methodresponse.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: MethodResponse}
  - {group: apigateway.aws.upbound.io, kind: MethodResponse}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method_response
    client: sdk
    fields: [httpMethod, region, resourceId, responseModels, responseParameters, restApiId, statusCode]
  rules:
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: httpMethod, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: statusCode, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: methodsettings.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: MethodSettings}
  - {group: apigateway.aws.upbound.io, kind: MethodSettings}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method_settings
    client: sdk
    fields: [cacheDataEncrypted, cacheTtlInSeconds, cachingEnabled, dataTraceEnabled, loggingLevel, methodPath, metricsEnabled, region, requireAuthorizationForCacheControl, restApiId, settings, stageName, throttlingBurstLimit, throttlingRateLimit, unauthorizedCacheControlHeaderStrategy]
  rules:
  - {path: methodPath, immutable: true, compare: exact, from: code}
  - {path: methodPath, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: settings, items: {max: 1}, from: schema}
  - {path: settings, required: true, from: schema}
  - {path: settings.cacheTtlInSeconds, wholeNumber: true, from: validator}
  - {path: settings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: settings.throttlingBurstLimit, wholeNumber: true, from: validator}
  - {path: settings.unauthorizedCacheControlHeaderStrategy, allowed: [FAIL_WITH_403, SUCCEED_WITHOUT_RESPONSE_HEADER, SUCCEED_WITH_RESPONSE_HEADER], mayBeEmpty: false, from: validator}
  - {path: stageName, immutable: true, compare: exact, from: code}
  - {path: stageName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: model.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Model}
  - {group: apigateway.aws.upbound.io, kind: Model}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_model
    client: sdk
    fields: [contentType, description, name, region, restApiId, schema]
  rules:
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: contentType, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: schema, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: requestvalidator.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: RequestValidator}
  - {group: apigateway.aws.upbound.io, kind: RequestValidator}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_request_validator
    client: sdk
    fields: [name, region, restApiId, validateRequestBody, validateRequestParameters]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resource.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Resource}
  - {group: apigateway.aws.upbound.io, kind: Resource}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_resource
    client: sdk
    fields: [parentId, pathPart, region, restApiId]
  rules:
  - {path: parentId, required: true, mayBeEmpty: true, from: schema}
  - {path: pathPart, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: restapi.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: RestAPI}
  - {group: apigateway.aws.upbound.io, kind: RestAPI}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_rest_api
    client: sdk
    fields: [apiKeySource, binaryMediaTypes, body, description, disableExecuteApiEndpoint, endpointAccessMode, endpointConfiguration, failOnWarnings, ipAddressType, minimumCompressionSize, name, parameters, putRestApiMode, region, securityPolicy, tags, types, vpcEndpointIds]
  rules:
  - {path: apiKeySource, allowed: [AUTHORIZER, HEADER], mayBeEmpty: false, from: validator}
  - {path: endpointAccessMode, allowed: [BASIC, STRICT], ignoreCase: true, from: description}
  - {path: endpointConfiguration, items: {max: 1}, from: schema}
  - {path: endpointConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.types, allowed: [EDGE, PRIVATE, REGIONAL], from: validator}
  - {path: endpointConfiguration.types, items: {max: 1}, from: validator}
  - {path: endpointConfiguration.types, required: true, from: schema}
  - {path: minimumCompressionSize, pattern: '^[-+]?\d+$', from: trial}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: putRestApiMode, allowed: [merge, overwrite], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: restapipolicy.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: RestAPIPolicy}
  - {group: apigateway.aws.upbound.io, kind: RestAPIPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_rest_api_policy
    client: sdk
    fields: [policy, region, restApiId]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stage.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: Stage}
  - {group: apigateway.aws.upbound.io, kind: Stage}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_stage
    client: sdk
    fields: [accessLogSettings, cacheClusterEnabled, cacheClusterSize, canarySettings, clientCertificateId, deploymentId, description, destinationArn, documentationVersion, format, percentTraffic, region, restApiId, stageName, stageVariableOverrides, tags, useStageCache, variables, xrayTracingEnabled]
  rules:
  - {path: accessLogSettings, items: {max: 1}, from: schema}
  - {path: accessLogSettings.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: accessLogSettings.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: accessLogSettings.format, required: true, mayBeEmpty: true, from: schema}
  - {path: cacheClusterSize, allowed: ['0.5', '1.6', '118', '13.5', '237', '28.4', '58.2', '6.1'], mayBeEmpty: false, from: validator}
  - {path: canarySettings, items: {max: 1}, from: schema}
  - {path: canarySettings.deploymentId, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentId, required: true, mayBeEmpty: true, from: schema}
  - {path: restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: stageName, immutable: true, compare: exact, from: code}
  - {path: stageName, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplan.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: UsagePlan}
  - {group: apigateway.aws.upbound.io, kind: UsagePlan}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_usage_plan
    client: sdk
    fields: [apiId, apiStages, burstLimit, description, limit, name, offset, path, period, productCode, quotaSettings, rateLimit, region, stage, tags, throttle, throttleSettings]
  rules:
  - {path: apiStages.apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: apiStages.stage, required: true, mayBeEmpty: true, from: schema}
  - {path: apiStages.throttle.burstLimit, wholeNumber: true, from: validator}
  - {path: apiStages.throttle.path, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: quotaSettings, items: {max: 1}, from: schema}
  - {path: quotaSettings.limit, required: true, doubt: zero-value, from: schema}
  - {path: quotaSettings.limit, wholeNumber: true, from: validator}
  - {path: quotaSettings.offset, wholeNumber: true, from: validator}
  - {path: quotaSettings.period, allowed: [DAY, MONTH, WEEK], from: validator}
  - {path: quotaSettings.period, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: throttleSettings, atLeastOneOf: [burstLimit, rateLimit], from: validator}
  - {path: throttleSettings, items: {max: 1}, from: schema}
  - {path: throttleSettings.burstLimit, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplankey.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: UsagePlanKey}
  - {group: apigateway.aws.upbound.io, kind: UsagePlanKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_usage_plan_key
    client: sdk
    fields: [keyId, keyType, region, usagePlanId]
  rules:
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: keyType, immutable: true, compare: exact, from: code}
  - {path: keyType, required: true, mayBeEmpty: true, from: schema}
  - {path: usagePlanId, immutable: true, compare: exact, from: code}
  - {path: usagePlanId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpclink.apigateway.aws.upbound.io}
spec:
  targets:
  - {group: apigateway.aws.m.upbound.io, kind: VPCLink}
  - {group: apigateway.aws.upbound.io, kind: VPCLink}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_vpc_link
    client: sdk
    fields: [description, name, region, tags, targetArns]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetArns, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: targetArns, items: {max: 1}, from: validator}
  - {path: targetArns, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-account}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Account'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_account
    client: cli
    fields: [cloudwatchRoleArn, region]
  rules:
  - {path: cloudwatchRoleArn, format: arn, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-apikey}
spec:
  targets:
  - {pulumi: 'aws:apigateway:ApiKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_api_key
    client: cli
    fields: [customerId, description, enabled, name, region, tags, value]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: value, immutable: true, compare: exact, computed: true, from: code}
  - {path: value, length: {min: 20, max: 128}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-authorizer}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Authorizer'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_authorizer
    client: cli
    fields: [authorizerCredentials, authorizerResultTtlInSeconds, authorizerUri, identitySource, identityValidationExpression, name, providerArns, region, restApi, type]
  rules:
  - {path: authorizerCredentials, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, from: validator}
  - {path: providerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [COGNITO_USER_POOLS, REQUEST, TOKEN], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-basepathmapping}
spec:
  targets:
  - {pulumi: 'aws:apigateway:BasePathMapping'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_base_path_mapping
    client: cli
    fields: [basePath, domainName, domainNameId, region, restApi, stageName]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-clientcertificate}
spec:
  targets:
  - {pulumi: 'aws:apigateway:ClientCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_client_certificate
    client: cli
    fields: [description, region, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-deployment}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Deployment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_deployment
    client: cli
    fields: [description, region, restApi, triggers, variables]
  rules:
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
  - {path: variables, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-documentationpart}
spec:
  targets:
  - {pulumi: 'aws:apigateway:DocumentationPart'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_documentation_part
    client: cli
    fields: [location, method, name, path, properties, region, restApiId, statusCode, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-documentationversion}
spec:
  targets:
  - {pulumi: 'aws:apigateway:DocumentationVersion'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_documentation_version
    client: cli
    fields: [description, region, restApiId, version]
  rules:
  - {path: version, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-domainname}
spec:
  targets:
  - {pulumi: 'aws:apigateway:DomainName'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_domain_name
    client: cli
    fields: [certificateArn, certificateBody, certificateChain, certificateName, certificatePrivateKey, domainName, endpointAccessMode, endpointConfiguration, ipAddressType, mutualTlsAuthentication, ownershipVerificationCertificateArn, policy, region, regionalCertificateArn, regionalCertificateName, routingMode, securityPolicy, tags, truststoreUri, truststoreVersion, types]
  rules:
  - {path: certificateArn, forbids: [certificateBody], from: validator}
  - {path: certificateBody, forbids: [regionalCertificateArn], from: validator}
  - {path: certificateBody, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateChain, forbids: [certificateArn], from: validator}
  - {path: certificateChain, forbids: [regionalCertificateArn], from: validator}
  - {path: certificateChain, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateName, forbids: [certificateArn], from: validator}
  - {path: certificateName, forbids: [regionalCertificateArn], from: validator}
  - {path: certificatePrivateKey, forbids: [certificateArn], from: validator}
  - {path: certificatePrivateKey, forbids: [regionalCertificateArn], from: validator}
  - {path: certificatePrivateKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: endpointAccessMode, allowed: [BASIC, STRICT], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.types, allowed: [EDGE, PRIVATE, REGIONAL], from: validator}
  - {path: ownershipVerificationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policy, format: json, from: validator}
  - {path: regionalCertificateArn, forbids: [certificateArn], from: validator}
  - {path: regionalCertificateArn, forbids: [regionalCertificateName], from: validator}
  - {path: regionalCertificateName, forbids: [certificateArn], from: validator}
  - {path: regionalCertificateName, forbids: [certificateName], from: validator}
  - {path: routingMode, allowed: [BASE_PATH_MAPPING_ONLY, ROUTING_RULE_ONLY, ROUTING_RULE_THEN_BASE_PATH_MAPPING], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: securityPolicy, allowed: [SecurityPolicy_TLS12_2018_EDGE, SecurityPolicy_TLS12_PFS_2025_EDGE, SecurityPolicy_TLS13_1_2_2021_06, SecurityPolicy_TLS13_1_2_FIPS_PFS_PQ_2025_09, SecurityPolicy_TLS13_1_2_FIPS_PQ_2025_09, SecurityPolicy_TLS13_1_2_PFS_PQ_2025_09, SecurityPolicy_TLS13_1_2_PQ_2025_09, SecurityPolicy_TLS13_1_3_2025_09, SecurityPolicy_TLS13_1_3_FIPS_2025_09, SecurityPolicy_TLS13_2025_EDGE, TLS_1_0, TLS_1_2], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-domainnameaccessassociation}
spec:
  targets:
  - {pulumi: 'aws:apigateway:DomainNameAccessAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_domain_name_access_association
    client: cli
    fields: [accessAssociationSource, accessAssociationSourceType, domainNameArn, region, tags]
  rules:
  - {path: accessAssociationSource, immutable: true, from: code}
  - {path: accessAssociationSourceType, allowed: [VPCE], from: validator}
  - {path: accessAssociationSourceType, immutable: true, from: code}
  - {path: domainNameArn, format: arn, from: validator}
  - {path: domainNameArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-response}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Response'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_gateway_response
    client: cli
    fields: [region, responseParameters, responseTemplates, responseType, restApiId, statusCode]
  rules:
  - {path: responseType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-integration}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Integration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_integration
    client: cli
    fields: [cacheKeyParameters, cacheNamespace, connectionId, connectionType, contentHandling, credentials, httpMethod, insecureSkipVerification, integrationHttpMethod, integrationTarget, passthroughBehavior, region, requestParameters, requestTemplates, resourceId, responseTransferMode, restApi, timeoutMilliseconds, tlsConfig, type, uri]
  rules:
  - {path: connectionType, allowed: [INTERNET, VPC_LINK], mayBeEmpty: false, from: validator}
  - {path: contentHandling, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: credentials, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: integrationHttpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], mayBeEmpty: false, from: validator}
  - {path: integrationHttpMethod, immutable: true, compare: exact, computed: false, from: code}
  - {path: integrationTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: passthroughBehavior, allowed: [NEVER, WHEN_NO_MATCH, WHEN_NO_TEMPLATES], mayBeEmpty: false, from: validator}
  - {path: passthroughBehavior, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: responseTransferMode, allowed: [BUFFERED, STREAM], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [AWS, AWS_PROXY, HTTP, HTTP_PROXY, MOCK], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-integrationresponse}
spec:
  targets:
  - {pulumi: 'aws:apigateway:IntegrationResponse'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_integration_response
    client: cli
    fields: [contentHandling, httpMethod, region, resourceId, responseParameters, responseTemplates, restApi, selectionPattern, statusCode]
  rules:
  - {path: contentHandling, allowed: [CONVERT_TO_BINARY, CONVERT_TO_TEXT], mayBeEmpty: false, from: validator}
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-method}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Method'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method
    client: cli
    fields: [apiKeyRequired, authorization, authorizationScopes, authorizerId, httpMethod, operationName, region, requestModels, requestParameters, requestValidatorId, resourceId, restApi]
  rules:
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-methodresponse}
spec:
  targets:
  - {pulumi: 'aws:apigateway:MethodResponse'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method_response
    client: cli
    fields: [httpMethod, region, resourceId, responseModels, responseParameters, restApi, statusCode]
  rules:
  - {path: httpMethod, allowed: [ANY, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-methodsettings}
spec:
  targets:
  - {pulumi: 'aws:apigateway:MethodSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_method_settings
    client: cli
    fields: [cacheDataEncrypted, cacheTtlInSeconds, cachingEnabled, dataTraceEnabled, loggingLevel, methodPath, metricsEnabled, region, requireAuthorizationForCacheControl, restApi, settings, stageName, throttlingBurstLimit, throttlingRateLimit, unauthorizedCacheControlHeaderStrategy]
  rules:
  - {path: methodPath, immutable: true, compare: exact, from: code}
  - {path: settings.loggingLevel, allowed: [ERROR, INFO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: settings.unauthorizedCacheControlHeaderStrategy, allowed: [FAIL_WITH_403, SUCCEED_WITHOUT_RESPONSE_HEADER, SUCCEED_WITH_RESPONSE_HEADER], mayBeEmpty: false, from: validator}
  - {path: stageName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-model}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Model'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_model
    client: cli
    fields: [contentType, description, name, region, restApi, schema]
  rules:
  - {path: contentType, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: schema, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-requestvalidator}
spec:
  targets:
  - {pulumi: 'aws:apigateway:RequestValidator'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_request_validator
    client: cli
    fields: [name, region, restApi, validateRequestBody, validateRequestParameters]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-resource}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Resource'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_resource
    client: cli
    fields: [parentId, pathPart, region, restApi]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-restapi}
spec:
  targets:
  - {pulumi: 'aws:apigateway:RestApi'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_rest_api
    client: cli
    fields: [apiKeySource, binaryMediaTypes, body, description, disableExecuteApiEndpoint, endpointConfiguration, failOnWarnings, ipAddressType, minimumCompressionSize, name, parameters, policy, putRestApiMode, region, tags, types, vpcEndpointIds]
  rules:
  - {path: apiKeySource, allowed: [AUTHORIZER, HEADER], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: endpointConfiguration.types, allowed: [EDGE, PRIVATE, REGIONAL], from: validator}
  - {path: minimumCompressionSize, pattern: '^[-+]?\d+$', from: trial}
  - {path: policy, format: json, from: validator}
  - {path: putRestApiMode, allowed: [merge, overwrite], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-restapipolicy}
spec:
  targets:
  - {pulumi: 'aws:apigateway:RestApiPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_rest_api_policy
    client: cli
    fields: [policy, region, restApiId]
  rules:
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-restapiput}
spec:
  targets:
  - {pulumi: 'aws:apigateway:RestApiPut'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_rest_api_put
    client: cli
    fields: [body, create, failOnWarnings, parameters, region, restApiId, timeouts, triggers]
  rules:
  - {path: body, immutable: true, from: code}
  - {path: failOnWarnings, immutable: true, computed: true, from: code}
  - {path: parameters, immutable: true, computed: false, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: triggers, immutable: true, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-stage}
spec:
  targets:
  - {pulumi: 'aws:apigateway:Stage'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_stage
    client: cli
    fields: [accessLogSettings, cacheClusterEnabled, cacheClusterSize, canarySettings, clientCertificateId, deployment, deploymentId, description, destinationArn, documentationVersion, format, percentTraffic, region, restApi, stageName, stageVariableOverrides, tags, useStageCache, variables, xrayTracingEnabled]
  rules:
  - {path: accessLogSettings.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cacheClusterSize, allowed: ['0.5', '1.6', '118', '13.5', '237', '28.4', '58.2', '6.1'], mayBeEmpty: false, from: validator}
  - {path: stageName, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-usageplan}
spec:
  targets:
  - {pulumi: 'aws:apigateway:UsagePlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_api_gateway_usage_plan
    client: cli
    fields: [apiId, apiStages, burstLimit, description, limit, name, offset, path, period, productCode, quotaSettings, rateLimit, region, stage, tags, throttleSettings, throttles]
  rules:
  - {path: quotaSettings.period, allowed: [DAY, MONTH, WEEK], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: throttleSettings, atLeastOneOf: [burstLimit, rateLimit], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-usageplankey}
spec:
  targets:
  - {pulumi: 'aws:apigateway:UsagePlanKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_usage_plan_key
    client: cli
    fields: [keyId, keyType, region, usagePlanId]
  rules:
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyType, immutable: true, compare: exact, from: code}
  - {path: usagePlanId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-apigateway-vpclink}
spec:
  targets:
  - {pulumi: 'aws:apigateway:VpcLink'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_api_gateway_vpc_link
    client: cli
    fields: [description, name, region, tags, targetArn]
  rules:
  - {path: targetArn, immutable: true, compare: exact, listType: ordered, from: code}

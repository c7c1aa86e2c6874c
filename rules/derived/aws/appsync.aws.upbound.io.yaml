# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apicache.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: APICache}
  - {group: appsync.aws.upbound.io, kind: APICache}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_api_cache
    client: sdk
    fields: [apiCachingBehavior, apiId, atRestEncryptionEnabled, region, transitEncryptionEnabled, ttl, type]
  rules:
  - {path: apiCachingBehavior, allowed: [FULL_REQUEST_CACHING, OPERATION_LEVEL_CACHING, PER_RESOLVER_CACHING], from: validator}
  - {path: apiCachingBehavior, required: true, from: schema}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: atRestEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: type, allowed: [LARGE, LARGE_12X, LARGE_2X, LARGE_4X, LARGE_8X, MEDIUM, R4_2XLARGE, R4_4XLARGE, R4_8XLARGE, R4_LARGE, R4_XLARGE, SMALL, T2_MEDIUM, T2_SMALL, XLARGE], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikey.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: APIKey}
  - {group: appsync.aws.upbound.io, kind: APIKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_api_key
    client: sdk
    fields: [apiId, description, expires, region]
  rules:
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: expires, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datasource.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: Datasource}
  - {group: appsync.aws.upbound.io, kind: Datasource}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_datasource
    identifier: name
    client: sdk
    fields: [apiId, authorizationConfig, authorizationType, awsIamConfig, awsSecretStoreArn, baseTableTtl, databaseName, dbClusterIdentifier, deltaSyncConfig, deltaSyncTableName, deltaSyncTableTtl, description, dynamodbConfig, elasticsearchConfig, endpoint, eventBridgeConfig, eventBusArn, functionArn, httpConfig, httpEndpointConfig, lambdaConfig, opensearchserviceConfig, region, relationalDatabaseConfig, schema, serviceRoleArn, signingRegion, signingServiceName, sourceType, tableName, type, useCallerCredentials, versioned]
  rules:
  - {path: $.externalName, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodbConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: dynamodbConfig, items: {max: 1}, from: schema}
  - {path: dynamodbConfig.deltaSyncConfig, items: {max: 1}, from: schema}
  - {path: dynamodbConfig.deltaSyncConfig.baseTableTtl, wholeNumber: true, from: validator}
  - {path: dynamodbConfig.deltaSyncConfig.deltaSyncTableName, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodbConfig.deltaSyncConfig.deltaSyncTableTtl, wholeNumber: true, from: validator}
  - {path: dynamodbConfig.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearchConfig, forbids: [httpConfig], from: validator}
  - {path: elasticsearchConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: elasticsearchConfig, items: {max: 1}, from: schema}
  - {path: elasticsearchConfig.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: eventBridgeConfig, forbids: [dynamodbConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [httpConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [lambdaConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [relationalDatabaseConfig], from: validator}
  - {path: eventBridgeConfig, items: {max: 1}, from: schema}
  - {path: eventBridgeConfig.eventBusArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventBridgeConfig.eventBusArn, required: true, mayBeEmpty: true, from: schema}
  - {path: httpConfig, forbids: [dynamodbConfig], from: validator}
  - {path: httpConfig, forbids: [lambdaConfig], from: validator}
  - {path: httpConfig, items: {max: 1}, from: schema}
  - {path: httpConfig.authorizationConfig, items: {max: 1}, from: schema}
  - {path: httpConfig.authorizationConfig.authorizationType, allowed: [AWS_IAM], mayBeEmpty: false, from: validator}
  - {path: httpConfig.authorizationConfig.awsIamConfig, items: {max: 1}, from: schema}
  - {path: httpConfig.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaConfig, forbids: [dynamodbConfig], from: validator}
  - {path: lambdaConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: lambdaConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: lambdaConfig, forbids: [relationalDatabaseConfig], from: validator}
  - {path: lambdaConfig, items: {max: 1}, from: schema}
  - {path: lambdaConfig.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: opensearchserviceConfig, forbids: [dynamodbConfig], from: validator}
  - {path: opensearchserviceConfig, forbids: [httpConfig], from: validator}
  - {path: opensearchserviceConfig, items: {max: 1}, from: schema}
  - {path: opensearchserviceConfig.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: relationalDatabaseConfig, forbids: [dynamodbConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [httpConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: relationalDatabaseConfig, items: {max: 1}, from: schema}
  - {path: relationalDatabaseConfig.httpEndpointConfig, items: {max: 1}, from: schema}
  - {path: relationalDatabaseConfig.httpEndpointConfig.awsSecretStoreArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: relationalDatabaseConfig.httpEndpointConfig.awsSecretStoreArn, required: true, mayBeEmpty: true, from: schema}
  - {path: relationalDatabaseConfig.httpEndpointConfig.dbClusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: relationalDatabaseConfig.sourceType, allowed: [RDS_HTTP_ENDPOINT], mayBeEmpty: false, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [AMAZON_BEDROCK_RUNTIME, AMAZON_DYNAMODB, AMAZON_ELASTICSEARCH, AMAZON_EVENTBRIDGE, AMAZON_OPENSEARCH_SERVICE, AWS_LAMBDA, HTTP, NONE, RELATIONAL_DATABASE], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: Function}
  - {group: appsync.aws.upbound.io, kind: Function}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_function
    client: sdk
    fields: [apiId, code, conflictDetection, conflictHandler, dataSource, description, functionVersion, lambdaConflictHandlerArn, lambdaConflictHandlerConfig, maxBatchSize, name, region, requestMappingTemplate, responseMappingTemplate, runtime, runtimeVersion, syncConfig]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: code, length: {max: 32768}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: code, requires: [runtime], from: validator}
  - {path: dataSource, required: true, mayBeEmpty: true, from: schema}
  - {path: functionVersion, allowed: ['2018-05-29'], mayBeEmpty: false, from: validator}
  - {path: maxBatchSize, range: {min: 0, max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxBatchSize, wholeNumber: true, from: validator}
  - {path: name, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, from: schema}
  - {path: requestMappingTemplate, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: responseMappingTemplate, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtime, items: {max: 1}, from: schema}
  - {path: runtime, requires: [code], from: validator}
  - {path: runtime.name, allowed: [APPSYNC_JS], from: validator}
  - {path: runtime.name, required: true, from: schema}
  - {path: runtime.runtimeVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: syncConfig, items: {max: 1}, from: schema}
  - {path: syncConfig.conflictDetection, allowed: [NONE, VERSION], mayBeEmpty: false, from: validator}
  - {path: syncConfig.conflictHandler, allowed: [AUTOMERGE, LAMBDA, NONE, OPTIMISTIC_CONCURRENCY], mayBeEmpty: false, from: validator}
  - {path: syncConfig.lambdaConflictHandlerConfig, items: {max: 1}, from: schema}
  - {path: syncConfig.lambdaConflictHandlerConfig.lambdaConflictHandlerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: graphqlapi.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: GraphQLAPI}
  - {group: appsync.aws.upbound.io, kind: GraphQLAPI}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_graphql_api
    client: sdk
    fields: [additionalAuthenticationProvider, apiType, appIdClientRegex, authTtl, authenticationType, authorizerResultTtlInSeconds, authorizerUri, awsRegion, clientId, cloudwatchLogsRoleArn, dataSourceLevelMetricsBehavior, defaultAction, enhancedMetricsConfig, excludeVerboseContent, fieldLogLevel, iatTtl, identityValidationExpression, introspectionConfig, issuer, lambdaAuthorizerConfig, logConfig, mergedApiExecutionRoleArn, name, openidConnectConfig, operationLevelMetricsConfig, queryDepthLimit, region, resolverCountLimit, resolverLevelMetricsBehavior, schema, tags, userPoolConfig, userPoolId, visibility, xrayEnabled]
  rules:
  - {path: additionalAuthenticationProvider.authenticationType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: additionalAuthenticationProvider.authenticationType, required: true, from: schema}
  - {path: additionalAuthenticationProvider.lambdaAuthorizerConfig, items: {max: 1}, from: schema}
  - {path: additionalAuthenticationProvider.lambdaAuthorizerConfig.authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: additionalAuthenticationProvider.lambdaAuthorizerConfig.authorizerResultTtlInSeconds, wholeNumber: true, from: validator}
  - {path: additionalAuthenticationProvider.lambdaAuthorizerConfig.authorizerUri, required: true, mayBeEmpty: true, from: schema}
  - {path: additionalAuthenticationProvider.openidConnectConfig, items: {max: 1}, from: schema}
  - {path: additionalAuthenticationProvider.openidConnectConfig.authTtl, wholeNumber: true, from: validator}
  - {path: additionalAuthenticationProvider.openidConnectConfig.iatTtl, wholeNumber: true, from: validator}
  - {path: additionalAuthenticationProvider.openidConnectConfig.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: additionalAuthenticationProvider.userPoolConfig, items: {max: 1}, from: schema}
  - {path: additionalAuthenticationProvider.userPoolConfig.userPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: apiType, allowed: [GRAPHQL, MERGED], mayBeEmpty: false, from: validator}
  - {path: apiType, immutable: true, compare: exact, computed: false, from: code}
  - {path: authenticationType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: authenticationType, required: true, from: schema}
  - {path: enhancedMetricsConfig, items: {max: 1}, from: schema}
  - {path: enhancedMetricsConfig.dataSourceLevelMetricsBehavior, allowed: [FULL_REQUEST_DATA_SOURCE_METRICS, PER_DATA_SOURCE_METRICS], from: validator}
  - {path: enhancedMetricsConfig.dataSourceLevelMetricsBehavior, required: true, from: schema}
  - {path: enhancedMetricsConfig.operationLevelMetricsConfig, allowed: [DISABLED, ENABLED], from: validator}
  - {path: enhancedMetricsConfig.operationLevelMetricsConfig, required: true, from: schema}
  - {path: enhancedMetricsConfig.resolverLevelMetricsBehavior, allowed: [FULL_REQUEST_RESOLVER_METRICS, PER_RESOLVER_METRICS], from: validator}
  - {path: enhancedMetricsConfig.resolverLevelMetricsBehavior, required: true, from: schema}
  - {path: introspectionConfig, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: lambdaAuthorizerConfig, items: {max: 1}, from: schema}
  - {path: lambdaAuthorizerConfig.authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lambdaAuthorizerConfig.authorizerResultTtlInSeconds, wholeNumber: true, from: validator}
  - {path: lambdaAuthorizerConfig.authorizerUri, required: true, mayBeEmpty: true, from: schema}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.cloudwatchLogsRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfig.cloudwatchLogsRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: logConfig.fieldLogLevel, allowed: [ALL, DEBUG, ERROR, INFO, NONE], from: validator}
  - {path: logConfig.fieldLogLevel, required: true, from: schema}
  - {path: name, required: true, from: schema}
  - {path: openidConnectConfig, items: {max: 1}, from: schema}
  - {path: openidConnectConfig.authTtl, wholeNumber: true, from: validator}
  - {path: openidConnectConfig.iatTtl, wholeNumber: true, from: validator}
  - {path: openidConnectConfig.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: queryDepthLimit, range: {min: 0, max: 75}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queryDepthLimit, wholeNumber: true, from: validator}
  - {path: resolverCountLimit, range: {min: 0, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resolverCountLimit, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userPoolConfig, items: {max: 1}, from: schema}
  - {path: userPoolConfig.defaultAction, allowed: [ALLOW, DENY], from: validator}
  - {path: userPoolConfig.defaultAction, required: true, from: schema}
  - {path: userPoolConfig.userPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: visibility, allowed: [GLOBAL, PRIVATE], mayBeEmpty: false, from: validator}
  - {path: visibility, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resolver.appsync.aws.upbound.io}
spec:
  targets:
  - {group: appsync.aws.m.upbound.io, kind: Resolver}
  - {group: appsync.aws.upbound.io, kind: Resolver}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_resolver
    client: sdk
    fields: [apiId, cachingConfig, cachingKeys, code, conflictDetection, conflictHandler, dataSource, field, functions, kind, lambdaConflictHandlerArn, lambdaConflictHandlerConfig, maxBatchSize, name, pipelineConfig, region, requestTemplate, responseTemplate, runtime, runtimeVersion, syncConfig, ttl, type]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: apiId, required: true, mayBeEmpty: true, from: schema}
  - {path: cachingConfig, items: {max: 1}, from: schema}
  - {path: cachingConfig.ttl, range: {min: 1, max: 3600}, from: validator}
  - {path: cachingConfig.ttl, wholeNumber: true, from: validator}
  - {path: code, length: {max: 32768}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: code, requires: [runtime], from: validator}
  - {path: dataSource, forbids: [pipelineConfig], from: validator}
  - {path: field, immutable: true, compare: exact, from: code}
  - {path: field, required: true, mayBeEmpty: true, from: schema}
  - {path: kind, allowed: [PIPELINE, UNIT], mayBeEmpty: false, from: validator}
  - {path: maxBatchSize, range: {min: 0, max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxBatchSize, wholeNumber: true, from: validator}
  - {path: pipelineConfig, items: {max: 1}, from: schema}
  - {path: runtime, items: {max: 1}, from: schema}
  - {path: runtime, requires: [code], from: validator}
  - {path: runtime.name, allowed: [APPSYNC_JS], from: validator}
  - {path: runtime.name, required: true, from: schema}
  - {path: runtime.runtimeVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: syncConfig, items: {max: 1}, from: schema}
  - {path: syncConfig.conflictDetection, allowed: [NONE, VERSION], mayBeEmpty: false, from: validator}
  - {path: syncConfig.conflictHandler, allowed: [AUTOMERGE, LAMBDA, NONE, OPTIMISTIC_CONCURRENCY], mayBeEmpty: false, from: validator}
  - {path: syncConfig.lambdaConflictHandlerConfig, items: {max: 1}, from: schema}
  - {path: syncConfig.lambdaConflictHandlerConfig.lambdaConflictHandlerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-api}
spec:
  targets:
  - {pulumi: 'aws:appsync:Api'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_api
    client: cli
    fields: [appIdClientRegex, authProviders, authTtl, authType, authorizerResultTtlInSeconds, authorizerUri, awsRegion, clientId, cloudwatchLogsRoleArn, cognitoConfig, connectionAuthModes, defaultPublishAuthModes, defaultSubscribeAuthModes, eventConfig, iatTtl, identityValidationExpression, issuer, lambdaAuthorizerConfig, logConfig, logLevel, name, openidConnectConfig, ownerContact, region, tags, userPoolId]
  rules:
  - {path: eventConfig.authProviders, required: true, from: validator}
  - {path: eventConfig.authProviders.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: eventConfig.authProviders.cognitoConfig.awsRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: eventConfig.authProviders.lambdaAuthorizerConfig.authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eventConfig.connectionAuthModes, required: true, from: validator}
  - {path: eventConfig.connectionAuthModes.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: eventConfig.defaultPublishAuthModes, required: true, from: validator}
  - {path: eventConfig.defaultPublishAuthModes.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: eventConfig.defaultSubscribeAuthModes, required: true, from: validator}
  - {path: eventConfig.defaultSubscribeAuthModes.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: eventConfig.logConfig.cloudwatchLogsRoleArn, format: arn, from: validator}
  - {path: eventConfig.logConfig.logLevel, allowed: [ALL, DEBUG, ERROR, INFO, NONE], from: validator}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[A-Za-z0-9_\-\ ]+$', mayBeEmpty: false, from: validator}
  - {path: ownerContact, length: {max: 250}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-apicache}
spec:
  targets:
  - {pulumi: 'aws:appsync:ApiCache'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_api_cache
    client: cli
    fields: [apiCachingBehavior, apiId, atRestEncryptionEnabled, region, transitEncryptionEnabled, ttl, type]
  rules:
  - {path: apiCachingBehavior, allowed: [FULL_REQUEST_CACHING, OPERATION_LEVEL_CACHING, PER_RESOLVER_CACHING], from: validator}
  - {path: atRestEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitEncryptionEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [LARGE, LARGE_12X, LARGE_2X, LARGE_4X, LARGE_8X, MEDIUM, R4_2XLARGE, R4_4XLARGE, R4_8XLARGE, R4_LARGE, R4_XLARGE, SMALL, T2_MEDIUM, T2_SMALL, XLARGE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-apikey}
spec:
  targets:
  - {pulumi: 'aws:appsync:ApiKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_api_key
    client: cli
    fields: [apiId, description, expires, region]
  rules:
  - {path: expires, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-channelnamespace}
spec:
  targets:
  - {pulumi: 'aws:appsync:ChannelNamespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_channel_namespace
    client: cli
    fields: [apiId, authType, behavior, codeHandlers, dataSourceName, handlerConfigs, integration, invokeType, lambdaConfig, name, onPublish, onSubscribe, publishAuthModes, region, subscribeAuthModes, tags]
  rules:
  - {path: apiId, immutable: true, from: code}
  - {path: codeHandlers, length: {max: 32768}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: handlerConfigs.onPublish.behavior, allowed: [CODE, DIRECT], from: validator}
  - {path: handlerConfigs.onPublish.integration.dataSourceName, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: handlerConfigs.onPublish.integration.lambdaConfig.invokeType, allowed: [EVENT, REQUEST_RESPONSE], from: validator}
  - {path: handlerConfigs.onSubscribe.behavior, allowed: [CODE, DIRECT], from: validator}
  - {path: handlerConfigs.onSubscribe.integration.dataSourceName, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: handlerConfigs.onSubscribe.integration.lambdaConfig.invokeType, allowed: [EVENT, REQUEST_RESPONSE], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^([A-Za-z0-9](?:[A-Za-z0-9\-]{0,48}[A-Za-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: publishAuthModes.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: subscribeAuthModes.authType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-datasource}
spec:
  targets:
  - {pulumi: 'aws:appsync:DataSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_datasource
    client: cli
    fields: [apiId, authorizationConfig, authorizationType, awsIamConfig, awsSecretStoreArn, baseTableTtl, databaseName, dbClusterIdentifier, deltaSyncConfig, deltaSyncTableName, deltaSyncTableTtl, description, dynamodbConfig, elasticsearchConfig, endpoint, eventBridgeConfig, eventBusArn, functionArn, httpConfig, httpEndpointConfig, lambdaConfig, name, opensearchserviceConfig, region, relationalDatabaseConfig, schema, serviceRoleArn, signingRegion, signingServiceName, sourceType, tableName, type, useCallerCredentials, versioned]
  rules:
  - {path: dynamodbConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: elasticsearchConfig, forbids: [httpConfig], from: validator}
  - {path: elasticsearchConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [dynamodbConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [httpConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [lambdaConfig], from: validator}
  - {path: eventBridgeConfig, forbids: [relationalDatabaseConfig], from: validator}
  - {path: eventBridgeConfig.eventBusArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: httpConfig, forbids: [dynamodbConfig], from: validator}
  - {path: httpConfig, forbids: [lambdaConfig], from: validator}
  - {path: httpConfig.authorizationConfig.authorizationType, allowed: [AWS_IAM], mayBeEmpty: false, from: validator}
  - {path: lambdaConfig, forbids: [dynamodbConfig], from: validator}
  - {path: lambdaConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: lambdaConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: lambdaConfig, forbids: [relationalDatabaseConfig], from: validator}
  - {path: lambdaConfig.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: opensearchserviceConfig, forbids: [dynamodbConfig], from: validator}
  - {path: opensearchserviceConfig, forbids: [httpConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [dynamodbConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [elasticsearchConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [httpConfig], from: validator}
  - {path: relationalDatabaseConfig, forbids: [opensearchserviceConfig], from: validator}
  - {path: relationalDatabaseConfig.httpEndpointConfig.awsSecretStoreArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: relationalDatabaseConfig.sourceType, allowed: [RDS_HTTP_ENDPOINT], mayBeEmpty: false, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [AMAZON_BEDROCK_RUNTIME, AMAZON_DYNAMODB, AMAZON_ELASTICSEARCH, AMAZON_EVENTBRIDGE, AMAZON_OPENSEARCH_SERVICE, AWS_LAMBDA, HTTP, NONE, RELATIONAL_DATABASE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-domainname}
spec:
  targets:
  - {pulumi: 'aws:appsync:DomainName'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_domain_name
    client: cli
    fields: [certificateArn, description, domainName, region]
  rules:
  - {path: certificateArn, immutable: true, compare: exact, from: code}
  - {path: certificateArn, length: {min: 3, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-domainnameapiassociation}
spec:
  targets:
  - {pulumi: 'aws:appsync:DomainNameApiAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_domain_name_api_association
    client: cli
    fields: [apiId, domainName, region]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 253}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-function}
spec:
  targets:
  - {pulumi: 'aws:appsync:Function'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_function
    client: cli
    fields: [apiId, code, conflictDetection, conflictHandler, dataSource, description, functionVersion, lambdaConflictHandlerArn, lambdaConflictHandlerConfig, maxBatchSize, name, region, requestMappingTemplate, responseMappingTemplate, runtime, runtimeVersion, syncConfig]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: code, length: {max: 32768}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: code, requires: [runtime], from: validator}
  - {path: functionVersion, allowed: ['2018-05-29'], mayBeEmpty: false, from: validator}
  - {path: maxBatchSize, range: {min: 0, max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 65536}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: requestMappingTemplate, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: responseMappingTemplate, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtime, requires: [code], from: validator}
  - {path: runtime.name, allowed: [APPSYNC_JS], from: validator}
  - {path: syncConfig.conflictDetection, allowed: [NONE, VERSION], mayBeEmpty: false, from: validator}
  - {path: syncConfig.conflictHandler, allowed: [AUTOMERGE, LAMBDA, NONE, OPTIMISTIC_CONCURRENCY], mayBeEmpty: false, from: validator}
  - {path: syncConfig.lambdaConflictHandlerConfig.lambdaConflictHandlerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-graphqlapi}
spec:
  targets:
  - {pulumi: 'aws:appsync:GraphQLApi'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_graphql_api
    client: cli
    fields: [additionalAuthenticationProviders, apiType, appIdClientRegex, authTtl, authenticationType, authorizerResultTtlInSeconds, authorizerUri, awsRegion, clientId, cloudwatchLogsRoleArn, dataSourceLevelMetricsBehavior, defaultAction, enhancedMetricsConfig, excludeVerboseContent, fieldLogLevel, iatTtl, identityValidationExpression, introspectionConfig, issuer, lambdaAuthorizerConfig, logConfig, mergedApiExecutionRoleArn, name, openidConnectConfig, operationLevelMetricsConfig, queryDepthLimit, region, resolverCountLimit, resolverLevelMetricsBehavior, schema, tags, userPoolConfig, userPoolId, visibility, xrayEnabled]
  rules:
  - {path: additionalAuthenticationProviders.authenticationType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: additionalAuthenticationProviders.lambdaAuthorizerConfig.authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: apiType, allowed: [GRAPHQL, MERGED], mayBeEmpty: false, from: validator}
  - {path: apiType, immutable: true, compare: exact, computed: false, from: code}
  - {path: authenticationType, allowed: [AMAZON_COGNITO_USER_POOLS, API_KEY, AWS_IAM, AWS_LAMBDA, OPENID_CONNECT], from: validator}
  - {path: enhancedMetricsConfig.dataSourceLevelMetricsBehavior, allowed: [FULL_REQUEST_DATA_SOURCE_METRICS, PER_DATA_SOURCE_METRICS], from: validator}
  - {path: enhancedMetricsConfig.operationLevelMetricsConfig, allowed: [DISABLED, ENABLED], from: validator}
  - {path: enhancedMetricsConfig.resolverLevelMetricsBehavior, allowed: [FULL_REQUEST_RESOLVER_METRICS, PER_RESOLVER_METRICS], from: validator}
  - {path: introspectionConfig, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: lambdaAuthorizerConfig.authorizerResultTtlInSeconds, range: {min: 0, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logConfig.cloudwatchLogsRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logConfig.fieldLogLevel, allowed: [ALL, DEBUG, ERROR, INFO, NONE], from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: queryDepthLimit, range: {min: 0, max: 75}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resolverCountLimit, range: {min: 0, max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userPoolConfig.defaultAction, allowed: [ALLOW, DENY], from: validator}
  - {path: visibility, allowed: [GLOBAL, PRIVATE], mayBeEmpty: false, from: validator}
  - {path: visibility, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-resolver}
spec:
  targets:
  - {pulumi: 'aws:appsync:Resolver'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appsync_resolver
    client: cli
    fields: [apiId, cachingConfig, cachingKeys, code, conflictDetection, conflictHandler, dataSource, field, functions, kind, lambdaConflictHandlerArn, lambdaConflictHandlerConfig, maxBatchSize, name, pipelineConfig, region, requestTemplate, responseTemplate, runtime, runtimeVersion, syncConfig, ttl, type]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: cachingConfig.ttl, range: {min: 1, max: 3600}, from: validator}
  - {path: code, length: {max: 32768}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: code, requires: [runtime], from: validator}
  - {path: dataSource, forbids: [pipelineConfig], from: validator}
  - {path: field, immutable: true, compare: exact, from: code}
  - {path: kind, allowed: [PIPELINE, UNIT], mayBeEmpty: false, from: validator}
  - {path: maxBatchSize, range: {min: 0, max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtime, requires: [code], from: validator}
  - {path: runtime.name, allowed: [APPSYNC_JS], from: validator}
  - {path: syncConfig.conflictDetection, allowed: [NONE, VERSION], mayBeEmpty: false, from: validator}
  - {path: syncConfig.conflictHandler, allowed: [AUTOMERGE, LAMBDA, NONE, OPTIMISTIC_CONCURRENCY], mayBeEmpty: false, from: validator}
  - {path: syncConfig.lambdaConflictHandlerConfig.lambdaConflictHandlerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-sourceapiassociation}
spec:
  targets:
  - {pulumi: 'aws:appsync:SourceApiAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_source_api_association
    client: cli
    fields: [create, delete, description, mergeType, mergedApiArn, mergedApiId, region, sourceApiArn, sourceApiAssociationConfigs, sourceApiId, timeouts, update]
  rules:
  - {exactlyOneOf: [mergedApiArn, mergedApiId], from: validator}
  - {exactlyOneOf: [sourceApiArn, sourceApiId], from: validator}
  - {path: mergedApiArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: mergedApiArn, immutable: true, computed: true, from: code}
  - {path: mergedApiId, immutable: true, computed: true, from: code}
  - {path: sourceApiArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: sourceApiArn, immutable: true, computed: true, from: code}
  - {path: sourceApiAssociationConfigs, items: {max: 1}, from: validator}
  - {path: sourceApiId, immutable: true, computed: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appsync-type}
spec:
  targets:
  - {pulumi: 'aws:appsync:Type'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appsync_type
    client: cli
    fields: [apiId, definition, format, region]
  rules:
  - {path: apiId, immutable: true, compare: exact, from: code}
  - {path: format, allowed: [JSON, SDL], from: validator}

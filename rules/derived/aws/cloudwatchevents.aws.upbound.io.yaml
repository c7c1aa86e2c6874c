# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apidestination.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: APIDestination}
  - {group: cloudwatchevents.aws.upbound.io, kind: APIDestination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_api_destination
    identifier: name
    client: sdk
    fields: [connectionArn, description, httpMethod, invocationEndpoint, invocationRateLimitPerSecond, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: connectionArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: connectionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpMethod, required: true, from: schema}
  - {path: invocationEndpoint, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invocationEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: invocationRateLimitPerSecond, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: invocationRateLimitPerSecond, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: archive.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Archive}
  - {group: cloudwatchevents.aws.upbound.io, kind: Archive}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_archive
    identifier: name
    client: sdk
    fields: [description, eventPattern, eventSourceArn, kmsKeyIdentifier, region, retentionDays]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 48}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[\.\-_A-Za-z0-9]+$', from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventPattern, format: json, from: validator}
  - {path: eventSourceArn, immutable: true, compare: exact, from: code}
  - {path: eventSourceArn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: eventSourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventSourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, pattern: '^[a-zA-Z0-9_\-/:]*$', from: validator}
  - {path: retentionDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bus.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Bus}
  - {group: cloudwatchevents.aws.upbound.io, kind: Bus}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_event_bus
    identifier: name
    client: sdk
    fields: [arn, deadLetterConfig, description, eventSourceName, includeDetail, kmsKeyIdentifier, level, logConfig, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: deadLetterConfig, items: {max: 1}, from: schema}
  - {path: deadLetterConfig.arn, length: {max: 1600}, mayBeEmpty: false, from: validator}
  - {path: deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 512}, from: validator}
  - {path: eventSourceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceName, length: {max: 256}, from: validator}
  - {path: eventSourceName, pattern: '^aws\.partner(/[\.\-_A-Za-z0-9]+){2,}$', mayBeEmpty: false, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.includeDetail, allowed: [FULL, NONE], mayBeEmpty: false, from: validator}
  - {path: logConfig.level, allowed: [ERROR, INFO, 'OFF', TRACE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: buspolicy.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: BusPolicy}
  - {group: cloudwatchevents.aws.upbound.io, kind: BusPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_event_bus_policy
    client: sdk
    fields: [eventBusName, policy, region]
  rules:
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 256}, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Connection}
  - {group: cloudwatchevents.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_connection
    identifier: name
    client: sdk
    fields: [apiKey, authParameters, authorizationEndpoint, authorizationType, basic, body, clientId, clientParameters, clientSecret, connectivityParameters, description, header, httpMethod, invocationConnectivityParameters, invocationHttpParameters, isValueSecret, key, kmsKeyIdentifier, oauth, oauthHttpParameters, password, queryString, region, resourceConfigurationArn, resourceParameters, username, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authParameters, exactlyOneOf: [apiKey, basic, oauth], from: validator}
  - {path: authParameters, items: {max: 1}, from: schema}
  - {path: authParameters, required: true, from: schema}
  - {path: authParameters.apiKey, items: {max: 1}, from: schema}
  - {path: authParameters.apiKey.key, length: {max: 512}, from: validator}
  - {path: authParameters.apiKey.key, required: true, from: schema}
  - {path: authParameters.apiKey.value, required: true, from: schema}
  - {path: authParameters.basic, items: {max: 1}, from: schema}
  - {path: authParameters.basic.password, required: true, from: schema}
  - {path: authParameters.basic.username, length: {max: 512}, from: validator}
  - {path: authParameters.basic.username, required: true, from: schema}
  - {path: authParameters.connectivityParameters, items: {max: 1}, from: schema}
  - {path: authParameters.connectivityParameters.resourceParameters, items: {max: 1}, from: schema}
  - {path: authParameters.connectivityParameters.resourceParameters, required: true, from: schema}
  - {path: authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: authParameters.invocationHttpParameters, atLeastOneOf: [body, header, queryString], from: validator}
  - {path: authParameters.invocationHttpParameters, items: {max: 1}, from: schema}
  - {path: authParameters.oauth, items: {max: 1}, from: schema}
  - {path: authParameters.oauth.authorizationEndpoint, length: {max: 2048}, from: validator}
  - {path: authParameters.oauth.authorizationEndpoint, required: true, from: schema}
  - {path: authParameters.oauth.clientParameters, items: {max: 1}, from: schema}
  - {path: authParameters.oauth.clientParameters.clientId, length: {max: 512}, from: validator}
  - {path: authParameters.oauth.clientParameters.clientId, required: true, from: schema}
  - {path: authParameters.oauth.clientParameters.clientSecret, required: true, from: schema}
  - {path: authParameters.oauth.httpMethod, allowed: [GET, POST, PUT], from: validator}
  - {path: authParameters.oauth.httpMethod, required: true, from: schema}
  - {path: authParameters.oauth.oauthHttpParameters, atLeastOneOf: [body, header, queryString], from: validator}
  - {path: authParameters.oauth.oauthHttpParameters, items: {max: 1}, from: schema}
  - {path: authParameters.oauth.oauthHttpParameters, required: true, from: schema}
  - {path: authorizationType, allowed: [API_KEY, BASIC, OAUTH_CLIENT_CREDENTIALS], from: validator}
  - {path: authorizationType, required: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: invocationConnectivityParameters, items: {max: 1}, from: schema}
  - {path: invocationConnectivityParameters.resourceParameters, items: {max: 1}, from: schema}
  - {path: invocationConnectivityParameters.resourceParameters, required: true, from: schema}
  - {path: invocationConnectivityParameters.resourceParameters.resourceConfigurationArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invocationConnectivityParameters.resourceParameters.resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: invocationConnectivityParameters.resourceParameters.resourceConfigurationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, pattern: '^[a-zA-Z0-9_\-/:]*$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permission.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Permission}
  - {group: cloudwatchevents.aws.upbound.io, kind: Permission}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_permission
    client: sdk
    fields: [action, condition, eventBusName, key, principal, region, statementId, type, value]
  rules:
  - {path: action, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: action, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: condition, items: {max: 1}, doubt: wider-model, from: schema}
  - {path: condition.key, allowed: ['aws:PrincipalOrgID'], from: validator}
  - {path: condition.key, required: true, from: schema}
  - {path: condition.type, allowed: [StringEquals], from: validator}
  - {path: condition.type, required: true, from: schema}
  - {path: condition.value, required: true, from: schema}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: principal, length: {max: 1284}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: principal, required: true, from: schema}
  - {path: statementId, immutable: true, compare: exact, from: code}
  - {path: statementId, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: statementId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: statementId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rule.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Rule}
  - {group: cloudwatchevents.aws.upbound.io, kind: Rule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_rule
    client: sdk
    fields: [description, eventBusName, eventPattern, forceDestroy, isEnabled, region, roleArn, scheduleExpression, state, tags]
  rules:
  - {atLeastOneOf: [eventPattern, scheduleExpression], from: validator}
  - {path: $.externalName, length: {max: 64}, severity: warning, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', severity: warning, from: trial}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: eventPattern, format: json, from: validator}
  - {path: isEnabled, deprecated: true, from: schema}
  - {path: isEnabled, forbids: [state], from: validator}
  - {path: roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED, ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: target.cloudwatchevents.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchevents.aws.m.upbound.io, kind: Target}
  - {group: cloudwatchevents.aws.upbound.io, kind: Target}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_target
    client: sdk
    fields: [appsyncTarget, arn, arraySize, assignPublicIp, base, batchTarget, capacityProvider, capacityProviderStrategy, database, dbUser, deadLetterConfig, ecsTarget, enableEcsManagedTags, enableExecuteCommand, eventBusName, expression, field, forceDestroy, graphqlOperation, group, headerParameters, httpTarget, input, inputPath, inputPaths, inputTemplate, inputTransformer, jobAttempts, jobDefinition, jobName, key, kinesisTarget, launchType, maximumEventAgeInSeconds, maximumRetryAttempts, messageGroupId, name, networkConfiguration, orderedPlacementStrategy, partitionKeyPath, pathParameterValues, pipelineParameterList, placementConstraint, platformVersion, propagateTags, queryStringParameters, redshiftTarget, region, retryPolicy, roleArn, rule, runCommandTargets, sagemakerPipelineTarget, secretsManagerArn, securityGroups, sql, sqsTarget, statementName, subnets, tags, targetId, taskCount, taskDefinitionArn, type, value, values, weight, withEvent]
  rules:
  - {path: appsyncTarget, items: {max: 1}, from: schema}
  - {path: appsyncTarget.graphqlOperation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: arn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: arn, required: true, mayBeEmpty: true, from: schema}
  - {path: batchTarget, items: {max: 1}, from: schema}
  - {path: batchTarget.arraySize, range: {min: 2, max: 10000}, from: validator}
  - {path: batchTarget.arraySize, wholeNumber: true, from: validator}
  - {path: batchTarget.jobAttempts, range: {min: 1, max: 10}, from: validator}
  - {path: batchTarget.jobAttempts, wholeNumber: true, from: validator}
  - {path: batchTarget.jobDefinition, required: true, mayBeEmpty: true, from: schema}
  - {path: batchTarget.jobName, required: true, mayBeEmpty: true, from: schema}
  - {path: deadLetterConfig, items: {max: 1}, from: schema}
  - {path: deadLetterConfig.arn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ecsTarget, items: {max: 1}, from: schema}
  - {path: ecsTarget.capacityProviderStrategy.base, range: {min: 0, max: 100000}, from: validator}
  - {path: ecsTarget.capacityProviderStrategy.base, wholeNumber: true, from: validator}
  - {path: ecsTarget.capacityProviderStrategy.capacityProvider, required: true, mayBeEmpty: true, from: schema}
  - {path: ecsTarget.capacityProviderStrategy.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: ecsTarget.capacityProviderStrategy.weight, wholeNumber: true, from: validator}
  - {path: ecsTarget.group, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: ecsTarget.launchType, allowed: [EC2, EXTERNAL, FARGATE], mayBeEmpty: false, from: validator}
  - {path: ecsTarget.networkConfiguration, items: {max: 1}, from: schema}
  - {path: ecsTarget.networkConfiguration.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: ecsTarget.orderedPlacementStrategy, items: {max: 5}, from: schema}
  - {path: ecsTarget.orderedPlacementStrategy.field, length: {max: 255}, from: validator}
  - {path: ecsTarget.orderedPlacementStrategy.type, allowed: [binpack, random, spread], from: validator}
  - {path: ecsTarget.orderedPlacementStrategy.type, required: true, from: schema}
  - {path: ecsTarget.placementConstraint, items: {max: 10}, from: schema}
  - {path: ecsTarget.placementConstraint.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: ecsTarget.placementConstraint.type, required: true, from: schema}
  - {path: ecsTarget.platformVersion, length: {max: 1600}, from: validator}
  - {path: ecsTarget.propagateTags, allowed: [TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: ecsTarget.taskCount, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ecsTarget.taskCount, wholeNumber: true, from: validator}
  - {path: ecsTarget.taskDefinitionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ecsTarget.taskDefinitionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 1600}, witness: botocore 1.45.8, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: httpTarget, items: {max: 1}, from: schema}
  - {path: input, forbids: [inputPath], from: validator}
  - {path: input, format: json, from: validator}
  - {path: inputPath, forbids: [inputTransformer], from: validator}
  - {path: inputPath, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: inputTransformer, forbids: [input], from: validator}
  - {path: inputTransformer, items: {max: 1}, from: schema}
  - {path: inputTransformer.inputTemplate, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: inputTransformer.inputTemplate, required: true, from: schema}
  - {path: kinesisTarget, items: {max: 1}, from: schema}
  - {path: kinesisTarget.partitionKeyPath, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget, items: {max: 1}, from: schema}
  - {path: redshiftTarget.database, length: {max: 64}, from: validator}
  - {path: redshiftTarget.database, required: true, from: schema}
  - {path: redshiftTarget.dbUser, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget.secretsManagerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftTarget.sql, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget.statementName, length: {max: 500}, mayBeEmpty: false, from: validator}
  - {path: retryPolicy, items: {max: 1}, from: schema}
  - {path: retryPolicy.maximumEventAgeInSeconds, range: {min: 0, max: 86400}, from: validator}
  - {path: retryPolicy.maximumEventAgeInSeconds, wholeNumber: true, from: validator}
  - {path: retryPolicy.maximumRetryAttempts, range: {min: 0, max: 185}, witness: botocore 1.45.8, from: validator}
  - {path: retryPolicy.maximumRetryAttempts, wholeNumber: true, from: validator}
  - {path: roleArn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule, immutable: true, compare: exact, from: code}
  - {path: rule, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: rule, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: rule, required: true, from: schema}
  - {path: runCommandTargets, items: {max: 5}, from: schema}
  - {path: runCommandTargets.key, length: {max: 128}, from: validator}
  - {path: runCommandTargets.key, required: true, from: schema}
  - {path: runCommandTargets.values, items: {max: 50}, from: validator}
  - {path: runCommandTargets.values, length: {max: 256}, from: validator}
  - {path: runCommandTargets.values, required: true, mayBeEmpty: true, from: schema}
  - {path: sagemakerPipelineTarget, items: {max: 1}, from: schema}
  - {path: sagemakerPipelineTarget.pipelineParameterList, items: {max: 200}, from: schema}
  - {path: sagemakerPipelineTarget.pipelineParameterList.name, required: true, mayBeEmpty: true, from: schema}
  - {path: sagemakerPipelineTarget.pipelineParameterList.value, required: true, mayBeEmpty: true, from: schema}
  - {path: sqsTarget, items: {max: 1}, from: schema}
  - {path: targetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetId, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: targetId, pattern: '^[a-zA-Z0-9._-]+$', from: trial}

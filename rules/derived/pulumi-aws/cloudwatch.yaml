# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-alarmmuterule}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:AlarmMuteRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_alarm_mute_rule
    client: cli
    fields: [alarmNames, description, duration, expireDate, expression, muteTargets, name, region, rule, schedule, startDate, tags, timezone]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: expireDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: muteTargets.alarmNames, items: {max: 100}, from: validator}
  - {path: muteTargets.alarmNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rule.schedule.duration, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rule.schedule.expression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rule.schedule.timezone, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: startDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-compositealarm}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:CompositeAlarm'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_composite_alarm
    client: cli
    fields: [actionsEnabled, actionsSuppressor, alarm, alarmActions, alarmDescription, alarmName, alarmRule, extensionPeriod, insufficientDataActions, okActions, region, tags, waitPeriod]
  rules:
  - {path: actionsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: alarmActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: alarmActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: alarmDescription, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmName, immutable: true, compare: exact, from: code}
  - {path: alarmName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmRule, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: insufficientDataActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: insufficientDataActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: insufficientDataActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: okActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: okActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: okActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-contributorinsightrule}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:ContributorInsightRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_contributor_insight_rule
    client: cli
    fields: [region, ruleDefinition, ruleName, ruleState, tags]
  rules:
  - {path: ruleName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-contributormanagedinsightrule}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:ContributorManagedInsightRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_contributor_managed_insight_rule
    client: cli
    fields: [region, resourceArn, state, tags, templateName]
  rules:
  - {path: resourceArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: state, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-dashboard}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:Dashboard'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_dashboard
    client: cli
    fields: [dashboardBody, dashboardName, region]
  rules:
  - {path: dashboardBody, format: json, doubt: newer-release, from: validator}
  - {path: dashboardName, immutable: true, compare: exact, from: code}
  - {path: dashboardName, length: {max: 255}, from: validator}
  - {path: dashboardName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventapidestination}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventApiDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_api_destination
    client: cli
    fields: [connectionArn, description, httpMethod, invocationEndpoint, invocationRateLimitPerSecond, name, region]
  rules:
  - {path: connectionArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: httpMethod, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: invocationEndpoint, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invocationRateLimitPerSecond, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventarchive}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventArchive'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_archive
    client: cli
    fields: [description, eventPattern, eventSourceArn, kmsKeyIdentifier, name, region, retentionDays]
  rules:
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventPattern, format: json, from: validator}
  - {path: eventSourceArn, immutable: true, compare: exact, from: code}
  - {path: eventSourceArn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: eventSourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, pattern: '^[a-zA-Z0-9_\-/:]*$', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 48}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventbus}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventBus'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_bus
    client: cli
    fields: [arn, deadLetterConfig, description, eventSourceName, includeDetail, kmsKeyIdentifier, level, logConfig, name, region, tags]
  rules:
  - {path: deadLetterConfig.arn, length: {max: 1600}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: eventSourceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventSourceName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventSourceName, pattern: '^aws\.partner(/[\.\-_A-Za-z0-9]+){2,}$', mayBeEmpty: false, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: logConfig.includeDetail, allowed: [FULL, NONE], mayBeEmpty: false, from: validator}
  - {path: logConfig.level, allowed: [ERROR, INFO, 'OFF', TRACE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventbuspolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventBusPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_event_bus_policy
    client: cli
    fields: [eventBusName, policy, region]
  rules:
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 256}, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventconnection}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventConnection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_connection
    client: cli
    fields: [apiKey, authParameters, authorizationEndpoint, authorizationType, basic, bodies, clientId, clientParameters, clientSecret, connectivityParameters, description, headers, httpMethod, invocationConnectivityParameters, invocationHttpParameters, isValueSecret, key, kmsKeyIdentifier, name, oauth, oauthHttpParameters, password, queryStrings, region, resourceConfigurationArn, resourceParameters, username, value]
  rules:
  - {path: authParameters, exactlyOneOf: [apiKey, basic, oauth], from: validator}
  - {path: authParameters.apiKey.key, length: {max: 512}, from: validator}
  - {path: authParameters.apiKey.value, length: {max: 512}, from: validator}
  - {path: authParameters.basic.password, length: {max: 512}, from: validator}
  - {path: authParameters.basic.username, length: {max: 512}, from: validator}
  - {path: authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authParameters.connectivityParameters.resourceParameters.resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authParameters.invocationHttpParameters, atLeastOneOf: [bodies, headers, queryStrings], from: validator}
  - {path: authParameters.oauth.authorizationEndpoint, length: {max: 2048}, from: validator}
  - {path: authParameters.oauth.clientParameters.clientId, length: {max: 512}, from: validator}
  - {path: authParameters.oauth.clientParameters.clientSecret, length: {max: 512}, from: validator}
  - {path: authParameters.oauth.httpMethod, allowed: [GET, POST, PUT], from: validator}
  - {path: authParameters.oauth.oauthHttpParameters, atLeastOneOf: [bodies, headers, queryStrings], from: validator}
  - {path: authorizationType, allowed: [API_KEY, BASIC, OAUTH_CLIENT_CREDENTIALS], from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: invocationConnectivityParameters.resourceParameters.resourceConfigurationArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: invocationConnectivityParameters.resourceParameters.resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyIdentifier, pattern: '^[a-zA-Z0-9_\-/:]*$', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventendpoint}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_endpoint
    client: cli
    fields: [description, eventBusArn, eventBuses, failoverConfig, healthCheck, name, primary, region, replicationConfig, roleArn, route, routingConfig, secondary, state]
  rules:
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBuses, items: {min: 2, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: eventBuses, required: true, from: schema}
  - {path: eventBuses.eventBusArn, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: replicationConfig.state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: routingConfig.failoverConfig.primary.healthCheck, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingConfig.failoverConfig.primary.healthCheck, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: routingConfig.failoverConfig.secondary.route, length: {min: 9, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingConfig.failoverConfig.secondary.route, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventpermission}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventPermission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_permission
    client: cli
    fields: [action, condition, eventBusName, key, principal, region, statementId, type, value]
  rules:
  - {path: action, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: action, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: condition.key, allowed: ['aws:PrincipalOrgID'], from: validator}
  - {path: condition.type, allowed: [StringEquals], from: validator}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: principal, length: {max: 1284}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: statementId, immutable: true, compare: exact, from: code}
  - {path: statementId, length: {max: 64}, from: validator}
  - {path: statementId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventrule}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_rule
    client: cli
    fields: [description, eventBusName, eventPattern, forceDestroy, isEnabled, name, namePrefix, region, roleArn, scheduleExpression, state, tags]
  rules:
  - {atLeastOneOf: [eventPattern, scheduleExpression], from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: eventPattern, format: json, from: validator}
  - {path: isEnabled, forbids: [state], from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: roleArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: scheduleExpression, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED, ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-eventtarget}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:EventTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_event_target
    client: cli
    fields: [appsyncTarget, arn, arraySize, assignPublicIp, base, batchTarget, capacityProvider, capacityProviderStrategies, database, dbUser, deadLetterConfig, ecsTarget, enableEcsManagedTags, enableExecuteCommand, eventBusName, expression, field, forceDestroy, graphqlOperation, group, headerParameters, httpTarget, input, inputPath, inputPaths, inputTemplate, inputTransformer, jobAttempts, jobDefinition, jobName, key, kinesisTarget, launchType, maximumEventAgeInSeconds, maximumRetryAttempts, messageGroupId, name, networkConfiguration, orderedPlacementStrategies, partitionKeyPath, pathParameterValues, pipelineParameterLists, placementConstraints, platformVersion, propagateTags, queryStringParameters, redshiftTarget, region, retryPolicy, roleArn, rule, runCommandTargets, sagemakerPipelineTarget, secretsManagerArn, securityGroups, sql, sqsTarget, statementName, subnets, tags, targetId, taskCount, taskDefinitionArn, type, value, values, weight, withEvent]
  rules:
  - {path: appsyncTarget.graphqlOperation, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: arn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: batchTarget.arraySize, range: {min: 2, max: 10000}, from: validator}
  - {path: batchTarget.jobAttempts, range: {min: 1, max: 10}, from: validator}
  - {path: deadLetterConfig.arn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: deadLetterConfig.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ecsTarget.capacityProviderStrategies.base, range: {min: 0, max: 100000}, from: validator}
  - {path: ecsTarget.capacityProviderStrategies.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: ecsTarget.group, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: ecsTarget.launchType, allowed: [EC2, EXTERNAL, FARGATE], mayBeEmpty: false, from: validator}
  - {path: ecsTarget.orderedPlacementStrategies, items: {max: 5}, from: schema}
  - {path: ecsTarget.orderedPlacementStrategies.field, length: {max: 255}, from: validator}
  - {path: ecsTarget.orderedPlacementStrategies.type, allowed: [binpack, random, spread], from: validator}
  - {path: ecsTarget.placementConstraints, items: {max: 10}, from: schema}
  - {path: ecsTarget.placementConstraints.type, allowed: [distinctInstance, memberOf], from: validator}
  - {path: ecsTarget.platformVersion, length: {max: 1600}, from: validator}
  - {path: ecsTarget.propagateTags, allowed: [TASK_DEFINITION], mayBeEmpty: false, from: validator}
  - {path: ecsTarget.taskCount, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ecsTarget.taskDefinitionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventBusName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventBusName, length: {max: 1600}, witness: botocore 1.45.8, from: validator}
  - {path: eventBusName, pattern: '^[/\.\-_A-Za-z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: input, forbids: [inputPath], from: validator}
  - {path: input, format: json, from: validator}
  - {path: inputPath, forbids: [inputTransformer], from: validator}
  - {path: inputPath, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: inputTransformer, forbids: [input], from: validator}
  - {path: inputTransformer.inputTemplate, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kinesisTarget.partitionKeyPath, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget.database, length: {max: 64}, from: validator}
  - {path: redshiftTarget.dbUser, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget.secretsManagerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redshiftTarget.sql, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: redshiftTarget.statementName, length: {max: 500}, mayBeEmpty: false, from: validator}
  - {path: retryPolicy.maximumEventAgeInSeconds, range: {min: 0, max: 86400}, from: validator}
  - {path: retryPolicy.maximumRetryAttempts, range: {min: 0, max: 185}, witness: botocore 1.45.8, from: validator}
  - {path: roleArn, length: {max: 1600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rule, immutable: true, compare: exact, from: code}
  - {path: rule, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: rule, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: runCommandTargets, items: {max: 5}, from: schema}
  - {path: runCommandTargets.key, length: {max: 128}, from: validator}
  - {path: runCommandTargets.values, items: {max: 50}, from: validator}
  - {path: runCommandTargets.values, length: {max: 256}, from: validator}
  - {path: sagemakerPipelineTarget.pipelineParameterLists, items: {max: 200}, from: schema}
  - {path: targetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetId, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: targetId, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logaccountpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogAccountPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_account_policy
    client: cli
    fields: [policyDocument, policyName, policyType, region, scope, selectionCriteria]
  rules:
  - {path: policyDocument, format: json, from: validator}
  - {path: policyName, immutable: true, compare: exact, from: code}
  - {path: policyName, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: policyType, allowed: [DATA_PROTECTION_POLICY, FIELD_INDEX_POLICY, METRIC_EXTRACTION_POLICY, SUBSCRIPTION_FILTER_POLICY, TRANSFORMER_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
  - {path: scope, allowed: [ALL], mayBeEmpty: false, from: validator}
  - {path: selectionCriteria, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-loganomalydetector}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogAnomalyDetector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_anomaly_detector
    client: cli
    fields: [anomalyVisibilityTime, detectorName, enabled, evaluationFrequency, filterPattern, kmsKeyId, logGroupArnLists, region, tags]
  rules:
  - {path: anomalyVisibilityTime, range: {min: 7, max: 90}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: evaluationFrequency, allowed: [FIFTEEN_MIN, FIVE_MIN, ONE_HOUR, ONE_MIN, TEN_MIN, THIRTY_MIN], from: validator}
  - {path: filterPattern, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, immutable: true, computed: false, from: code}
  - {path: kmsKeyId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logGroupArnLists, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdataprotectionpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDataProtectionPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_data_protection_policy
    client: cli
    fields: [logGroupName, policyDocument, region]
  rules:
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, from: validator}
  - {path: logGroupName, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: policyDocument, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdelivery}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDelivery'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_delivery
    client: cli
    fields: [deliveryDestinationArn, deliverySourceName, enableHiveCompatiblePath, fieldDelimiter, recordFields, region, s3DeliveryConfigurations, suffixPath, tags]
  rules:
  - {path: deliveryDestinationArn, format: arn, from: validator}
  - {path: deliveryDestinationArn, immutable: true, from: code}
  - {path: deliveryDestinationArn, length: {min: 16, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: deliverySourceName, immutable: true, from: code}
  - {path: deliverySourceName, length: {max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fieldDelimiter, length: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recordFields, items: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recordFields, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: s3DeliveryConfigurations, items: {max: 1}, from: validator}
  - {path: s3DeliveryConfigurations.suffixPath, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdeliverydestination}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDeliveryDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_delivery_destination
    client: cli
    fields: [deliveryDestinationConfiguration, deliveryDestinationType, destinationResourceArn, name, outputFormat, region, tags]
  rules:
  - {path: deliveryDestinationConfiguration.destinationResourceArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: deliveryDestinationType, allowed: [CWL, FH, S3, XRAY], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputFormat, allowed: [json, parquet, plain, raw, w3c], from: validator}
  - {path: outputFormat, immutable: true, computed: false, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdeliverydestinationpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDeliveryDestinationPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_delivery_destination_policy
    client: cli
    fields: [deliveryDestinationName, deliveryDestinationPolicy, region]
  rules:
  - {path: deliveryDestinationName, immutable: true, from: code}
  - {path: deliveryDestinationPolicy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdeliverysource}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDeliverySource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_delivery_source
    client: cli
    fields: [logType, name, region, resourceArn, tags]
  rules:
  - {path: logType, immutable: true, from: code}
  - {path: logType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, length: {min: 16, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdestination}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_destination
    client: cli
    fields: [name, region, roleArn, tags, targetArn]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logdestinationpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogDestinationPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_destination_policy
    client: cli
    fields: [accessPolicy, destinationName, forceUpdate, region]
  rules:
  - {path: accessPolicy, format: json, from: validator}
  - {path: destinationName, immutable: true, compare: exact, from: code}
  - {path: destinationName, length: {max: 512}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-loggroup}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_group
    client: cli
    fields: [deletionProtectionEnabled, kmsKeyId, logGroupClass, name, namePrefix, region, retentionInDays, skipDestroy, tags]
  rules:
  - {path: kmsKeyId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logGroupClass, allowed: [DELIVERY, INFREQUENT_ACCESS, STANDARD], mayBeEmpty: false, from: validator}
  - {path: logGroupClass, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 483}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: retentionInDays, allowed: [0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logindexpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogIndexPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_index_policy
    client: cli
    fields: [logGroupName, policyDocument, region]
  rules:
  - {path: logGroupName, immutable: true, from: code}
  - {path: policyDocument, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logmetricfilter}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogMetricFilter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_metric_filter
    client: cli
    fields: [applyOnTransformedLogs, defaultValue, dimensions, logGroupName, metricTransformation, name, namespace, pattern, region, unit, value]
  rules:
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logGroupName, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: metricTransformation.defaultValue, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: metricTransformation.dimensions, entries: {max: 3}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: metricTransformation.dimensions, keys: true, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'metricTransformation.dimensions.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricTransformation.name, length: {max: 255}, from: validator}
  - {path: metricTransformation.name, pattern: '^[^$*:]+$', from: trial}
  - {path: metricTransformation.namespace, length: {max: 255}, from: validator}
  - {path: metricTransformation.namespace, pattern: '^[^$*:]+$', from: trial}
  - {path: metricTransformation.unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
  - {path: metricTransformation.value, length: {max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^*:]+$', from: trial}
  - {path: pattern, length: {max: 1024}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logresourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_resource_policy
    client: cli
    fields: [policyDocument, policyName, region, resourceArn]
  rules:
  - {exactlyOneOf: [policyName, resourceArn], from: validator}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logstream}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogStream'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_stream
    client: cli
    fields: [logGroupName, name, region]
  rules:
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^:]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logsubscriptionfilter}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogSubscriptionFilter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_subscription_filter
    client: cli
    fields: [applyOnTransformedLogs, destinationArn, distribution, emitSystemFields, filterPattern, logGroup, name, region, roleArn]
  rules:
  - {path: destinationArn, immutable: true, compare: exact, from: code}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: distribution, allowed: [ByLogStream, Random], mayBeEmpty: false, from: validator}
  - {path: emitSystemFields, allowed: ['@aws.account', '@aws.region'], from: validator}
  - {path: filterPattern, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logGroup, immutable: true, compare: exact, from: code}
  - {path: logGroup, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-logtransformer}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:LogTransformer'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_transformer
    client: cli
    fields: [addKeys, columns, copyValue, csvs, dateTimeConverters, deleteKeys, delimiter, destination, entries, eventSource, fieldDelimiter, flatten, flattenedElement, from, grok, key, keyPrefix, keyValueDelimiter, listToMaps, locale, logGroupArn, lowerCaseStrings, match, matchPatterns, moveKeys, nonMatchValue, ocsfVersion, overwriteIfExists, parseCloudfront, parseJsons, parseKeyValues, parsePostgres, parseRoute53, parseToOcsf, parseVpc, parseWaf, quoteCharacter, region, renameKeys, renameTo, source, sourceTimezone, splitStrings, substituteStrings, target, targetFormat, targetTimezone, to, transformerConfigs, trimStrings, type, typeConverters, upperCaseStrings, value, valueKey, withKeys]
  rules:
  - {path: logGroupArn, format: arn, from: validator}
  - {path: logGroupArn, immutable: true, from: code}
  - {path: transformerConfigs, items: {max: 20}, from: validator}
  - {path: transformerConfigs, required: true, from: validator}
  - {path: transformerConfigs.addKeys.entries, items: {max: 5}, from: validator}
  - {path: transformerConfigs.addKeys.entries, required: true, from: validator}
  - {path: transformerConfigs.addKeys.entries.key, length: {max: 128}, from: validator}
  - {path: transformerConfigs.addKeys.entries.value, length: {max: 256}, from: validator}
  - {path: transformerConfigs.copyValue.entries, items: {max: 5}, from: validator}
  - {path: transformerConfigs.copyValue.entries, required: true, from: validator}
  - {path: transformerConfigs.copyValue.entries.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.copyValue.entries.target, length: {max: 128}, from: validator}
  - {path: transformerConfigs.csvs, items: {max: 5}, from: validator}
  - {path: transformerConfigs.csvs.columns, items: {max: 100}, from: validator}
  - {path: transformerConfigs.csvs.columns, length: {max: 128}, from: validator}
  - {path: transformerConfigs.csvs.delimiter, length: {max: 2}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.csvs.quoteCharacter, length: {max: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.csvs.source, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.dateTimeConverters, items: {max: 20}, from: validator}
  - {path: transformerConfigs.dateTimeConverters.locale, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.dateTimeConverters.matchPatterns, items: {max: 5}, from: validator}
  - {path: transformerConfigs.dateTimeConverters.matchPatterns, length: {min: 1}, severity: warning, from: validator}
  - {path: transformerConfigs.dateTimeConverters.matchPatterns, required: true, from: schema}
  - {path: transformerConfigs.dateTimeConverters.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.dateTimeConverters.sourceTimezone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.dateTimeConverters.target, length: {max: 128}, from: validator}
  - {path: transformerConfigs.dateTimeConverters.targetFormat, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.dateTimeConverters.targetTimezone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.deleteKeys, items: {max: 20}, from: validator}
  - {path: transformerConfigs.deleteKeys.withKeys, items: {max: 5}, from: validator}
  - {path: transformerConfigs.deleteKeys.withKeys, length: {min: 1}, severity: warning, from: validator}
  - {path: transformerConfigs.deleteKeys.withKeys, required: true, from: schema}
  - {path: transformerConfigs.grok.match, length: {max: 512}, from: validator}
  - {path: transformerConfigs.grok.source, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.listToMaps, items: {max: 20}, from: validator}
  - {path: transformerConfigs.listToMaps.flattenedElement, allowed: [first, last], from: validator}
  - {path: transformerConfigs.listToMaps.key, length: {max: 128}, from: validator}
  - {path: transformerConfigs.listToMaps.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.listToMaps.target, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.listToMaps.valueKey, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.lowerCaseStrings, items: {max: 20}, from: validator}
  - {path: transformerConfigs.lowerCaseStrings.withKeys, items: {max: 10}, from: validator}
  - {path: transformerConfigs.lowerCaseStrings.withKeys, length: {min: 1}, severity: warning, from: validator}
  - {path: transformerConfigs.lowerCaseStrings.withKeys, required: true, from: schema}
  - {path: transformerConfigs.moveKeys, items: {max: 20}, from: validator}
  - {path: transformerConfigs.moveKeys.entries, items: {max: 5}, from: validator}
  - {path: transformerConfigs.moveKeys.entries, required: true, from: validator}
  - {path: transformerConfigs.moveKeys.entries.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.moveKeys.entries.target, length: {max: 128}, from: validator}
  - {path: transformerConfigs.parseCloudfront.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseJsons, items: {max: 5}, from: validator}
  - {path: transformerConfigs.parseJsons.destination, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseJsons.source, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues, items: {max: 5}, from: validator}
  - {path: transformerConfigs.parseKeyValues.destination, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues.fieldDelimiter, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues.keyPrefix, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues.keyValueDelimiter, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues.nonMatchValue, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseKeyValues.source, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parsePostgres.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseRoute53.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseToOcsf.eventSource, allowed: [AWSWAF, CloudTrail, EKSAudit, Route53Resolver, VPCFlow], from: validator}
  - {path: transformerConfigs.parseToOcsf.ocsfVersion, allowed: [V1.1, V1.5], from: validator}
  - {path: transformerConfigs.parseToOcsf.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseVpc.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.parseWaf.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transformerConfigs.renameKeys, items: {max: 20}, from: validator}
  - {path: transformerConfigs.renameKeys.entries, items: {max: 5}, from: validator}
  - {path: transformerConfigs.renameKeys.entries, required: true, from: validator}
  - {path: transformerConfigs.renameKeys.entries.key, length: {max: 128}, from: validator}
  - {path: transformerConfigs.renameKeys.entries.renameTo, length: {max: 128}, from: validator}
  - {path: transformerConfigs.splitStrings, items: {max: 20}, from: validator}
  - {path: transformerConfigs.splitStrings.entries, items: {max: 10}, from: validator}
  - {path: transformerConfigs.splitStrings.entries, required: true, from: validator}
  - {path: transformerConfigs.splitStrings.entries.delimiter, length: {max: 128}, from: validator}
  - {path: transformerConfigs.splitStrings.entries.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.substituteStrings, items: {max: 20}, from: validator}
  - {path: transformerConfigs.substituteStrings.entries, items: {max: 10}, from: validator}
  - {path: transformerConfigs.substituteStrings.entries, required: true, from: validator}
  - {path: transformerConfigs.substituteStrings.entries.from, length: {max: 128}, from: validator}
  - {path: transformerConfigs.substituteStrings.entries.source, length: {max: 128}, from: validator}
  - {path: transformerConfigs.substituteStrings.entries.to, length: {max: 128}, from: validator}
  - {path: transformerConfigs.trimStrings, items: {max: 20}, from: validator}
  - {path: transformerConfigs.trimStrings.withKeys, items: {max: 10}, from: validator}
  - {path: transformerConfigs.trimStrings.withKeys, length: {min: 1}, severity: warning, from: validator}
  - {path: transformerConfigs.trimStrings.withKeys, required: true, from: schema}
  - {path: transformerConfigs.typeConverters, items: {max: 20}, from: validator}
  - {path: transformerConfigs.typeConverters.entries, items: {max: 5}, from: validator}
  - {path: transformerConfigs.typeConverters.entries, required: true, from: validator}
  - {path: transformerConfigs.typeConverters.entries.key, length: {max: 128}, from: validator}
  - {path: transformerConfigs.typeConverters.entries.type, allowed: [boolean, double, integer, string], from: validator}
  - {path: transformerConfigs.upperCaseStrings, items: {max: 20}, from: validator}
  - {path: transformerConfigs.upperCaseStrings.withKeys, items: {max: 10}, from: validator}
  - {path: transformerConfigs.upperCaseStrings.withKeys, length: {min: 1}, severity: warning, from: validator}
  - {path: transformerConfigs.upperCaseStrings.withKeys, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-metricalarm}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:MetricAlarm'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_metric_alarm
    client: cli
    fields: [accountId, actionsEnabled, alarmActions, alarmDescription, comparisonOperator, datapointsToAlarm, dimensions, evaluateLowSampleCountPercentiles, evaluationCriteria, evaluationInterval, evaluationPeriods, expression, extendedStatistic, id, insufficientDataActions, label, metric, metricName, metricQueries, name, namespace, okActions, pendingPeriod, period, promqlCriteria, query, recoveryPeriod, region, returnData, stat, statistic, tags, threshold, thresholdMetricId, treatMissingData, unit]
  rules:
  - {exactlyOneOf: [metricName, evaluationCriteria, metricQueries], from: validator}
  - {path: alarmActions, format: arn, from: validator}
  - {path: alarmActions, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: alarmActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: alarmDescription, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: comparisonOperator, allowed: [GreaterThanOrEqualToThreshold, GreaterThanThreshold, GreaterThanUpperThreshold, LessThanLowerOrGreaterThanUpperThreshold, LessThanLowerThreshold, LessThanOrEqualToThreshold, LessThanThreshold], mayBeEmpty: false, from: validator}
  - {path: datapointsToAlarm, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dimensions, forbids: [metricQueries], from: validator}
  - {path: evaluateLowSampleCountPercentiles, allowed: [evaluate, ignore], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: evaluationCriteria, forbids: [comparisonOperator], from: validator}
  - {path: evaluationCriteria, forbids: [datapointsToAlarm], from: validator}
  - {path: evaluationCriteria, forbids: [dimensions], from: validator}
  - {path: evaluationCriteria, forbids: [evaluationPeriods], from: validator}
  - {path: evaluationCriteria, forbids: [extendedStatistic], from: validator}
  - {path: evaluationCriteria, forbids: [namespace], from: validator}
  - {path: evaluationCriteria, forbids: [period], from: validator}
  - {path: evaluationCriteria, forbids: [statistic], from: validator}
  - {path: evaluationCriteria, forbids: [threshold], from: validator}
  - {path: evaluationCriteria, forbids: [thresholdMetricId], from: validator}
  - {path: evaluationCriteria, forbids: [unit], from: validator}
  - {path: evaluationCriteria.promqlCriteria.pendingPeriod, range: {min: 0, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: evaluationCriteria.promqlCriteria.query, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: evaluationCriteria.promqlCriteria.recoveryPeriod, range: {min: 0, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: evaluationInterval, forbids: [metricName], from: validator}
  - {path: evaluationInterval, forbids: [metricQueries], from: validator}
  - {path: evaluationInterval, range: {min: 10, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: evaluationInterval, requires: [evaluationCriteria], from: validator}
  - {path: evaluationPeriods, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: extendedStatistic, forbids: [metricQueries], from: validator}
  - {path: extendedStatistic, forbids: [statistic], from: validator}
  - {path: extendedStatistic, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: insufficientDataActions, format: arn, from: validator}
  - {path: insufficientDataActions, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: insufficientDataActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metricQueries.accountId, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: metricQueries.expression, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: metricQueries.id, length: {max: 255}, from: validator}
  - {path: metricQueries.metric.metricName, length: {max: 255}, from: validator}
  - {path: metricQueries.metric.namespace, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: metricQueries.metric.unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namespace, forbids: [metricQueries], from: validator}
  - {path: namespace, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: okActions, format: arn, from: validator}
  - {path: okActions, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: okActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: period, forbids: [metricQueries], from: validator}
  - {path: period, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], mayBeEmpty: false, from: validator}
  - {path: statistic, forbids: [metricQueries], from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: threshold, forbids: [thresholdMetricId], from: validator}
  - {path: thresholdMetricId, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: treatMissingData, allowed: [breaching, ignore, missing, notBreaching], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-metricstream}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:MetricStream'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_metric_stream
    client: cli
    fields: [additionalStatistics, excludeFilters, firehoseArn, includeFilters, includeLinkedAccountsMetrics, includeMetrics, metricName, metricNames, name, namePrefix, namespace, outputFormat, region, roleArn, statisticsConfigurations, tags]
  rules:
  - {path: excludeFilters, forbids: [includeFilters], from: validator}
  - {path: excludeFilters, items: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: excludeFilters.metricNames, items: {max: 999}, witness: cfn-lint 1.64.0, from: model}
  - {path: excludeFilters.metricNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: excludeFilters.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: firehoseArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: firehoseArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: includeFilters, items: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeFilters.metricNames, items: {max: 999}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeFilters.metricNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: includeFilters.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: outputFormat, allowed: [json, opentelemetry0.7, opentelemetry1.0], from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: statisticsConfigurations, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: statisticsConfigurations.additionalStatistics, items: {max: 20}, witness: cfn-lint 1.64.0, from: model}
  - {path: statisticsConfigurations.additionalStatistics, length: {min: 1}, severity: warning, from: validator}
  - {path: statisticsConfigurations.includeMetrics, required: true, from: schema}
  - {path: statisticsConfigurations.includeMetrics.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: statisticsConfigurations.includeMetrics.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-otelenrichment}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:OtelEnrichment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_otel_enrichment
    client: cli
    fields: [create, delete, region, timeouts]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-querydefinition}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:QueryDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_query_definition
    client: cli
    fields: [logGroupNames, name, queryString, region]
  rules:
  - {path: logGroupNames, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[^*/:]([^*:]*[^*/:])?$', from: trial}
  - {path: queryString, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudwatch-internetmonitor}
spec:
  targets:
  - {pulumi: 'aws:cloudwatch:InternetMonitor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_internetmonitor_monitor
    client: cli
    fields: [availabilityScoreThreshold, bucketName, bucketPrefix, healthEventsConfig, internetMeasurementsLogDelivery, logDeliveryStatus, maxCityNetworksToMonitor, monitorName, performanceScoreThreshold, region, resources, s3Config, status, tags, trafficPercentageToMonitor]
  rules:
  - {atLeastOneOf: [maxCityNetworksToMonitor, trafficPercentageToMonitor], from: validator}
  - {path: healthEventsConfig.availabilityScoreThreshold, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthEventsConfig.performanceScoreThreshold, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: internetMeasurementsLogDelivery.s3Config.bucketName, length: {min: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: internetMeasurementsLogDelivery.s3Config.logDeliveryStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: maxCityNetworksToMonitor, range: {min: 1, max: 500000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitorName, immutable: true, compare: exact, from: code}
  - {path: monitorName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resources, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resources, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: status, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trafficPercentageToMonitor, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}

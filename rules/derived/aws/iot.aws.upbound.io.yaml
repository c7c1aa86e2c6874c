# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authorizer.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: Authorizer}
  - {group: iot.aws.upbound.io, kind: Authorizer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_authorizer
    identifier: name
    client: sdk
    fields: [authorizerFunctionArn, enableCachingForHttp, region, signingDisabled, status, tags, tokenKeyName, tokenSigningPublicKeys]
  rules:
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerFunctionArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerFunctionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizerFunctionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tokenKeyName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: Certificate}
  - {group: iot.aws.upbound.io, kind: Certificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_certificate
    client: sdk
    fields: [active, caPem, certificatePem, csr, region]
  rules:
  - {path: active, required: true, from: schema}
  - {path: csr, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainconfiguration.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: DomainConfiguration}
  - {group: iot.aws.upbound.io, kind: DomainConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_domain_configuration
    identifier: name
    client: sdk
    fields: [allowAuthorizerOverride, applicationProtocol, authenticationType, authorizerConfig, defaultAuthorizerName, domainName, region, securityPolicy, serverCertificateArns, serviceType, status, tags, tlsConfig, validationCertificateArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: applicationProtocol, allowed: [DEFAULT, HTTPS, MQTT_WSS, SECURE_MQTT], mayBeEmpty: false, from: validator}
  - {path: authenticationType, allowed: [AWS_SIGV4, AWS_X509, CUSTOM_AUTH, CUSTOM_AUTH_X509, DEFAULT], mayBeEmpty: false, from: validator}
  - {path: authorizerConfig, items: {max: 1}, from: schema}
  - {path: authorizerConfig.defaultAuthorizerName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainName, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: serverCertificateArns, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceType, allowed: [CREDENTIAL_PROVIDER, DATA, JOBS], mayBeEmpty: false, from: validator}
  - {path: serviceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tlsConfig, items: {max: 1}, from: schema}
  - {path: validationCertificateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: validationCertificateArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: indexingconfiguration.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: IndexingConfiguration}
  - {group: iot.aws.upbound.io, kind: IndexingConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_indexing_configuration
    client: sdk
    fields: [customField, deviceDefenderIndexingMode, filter, managedField, name, namedShadowIndexingMode, namedShadowNames, region, thingConnectivityIndexingMode, thingGroupIndexingConfiguration, thingGroupIndexingMode, thingIndexingConfiguration, thingIndexingMode, type]
  rules:
  - {atLeastOneOf: [thingGroupIndexingConfiguration, thingIndexingConfiguration], from: validator}
  - {path: thingGroupIndexingConfiguration, items: {max: 1}, from: schema}
  - {path: thingGroupIndexingConfiguration.customField.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingGroupIndexingConfiguration.managedField.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingGroupIndexingConfiguration.thingGroupIndexingMode, allowed: ['OFF', 'ON'], from: validator}
  - {path: thingGroupIndexingConfiguration.thingGroupIndexingMode, required: true, from: schema}
  - {path: thingIndexingConfiguration, items: {max: 1}, from: schema}
  - {path: thingIndexingConfiguration.customField.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.deviceDefenderIndexingMode, allowed: ['OFF', VIOLATIONS], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.filter, items: {max: 1}, from: schema}
  - {path: thingIndexingConfiguration.filter.namedShadowNames, length: {max: 64}, from: validator}
  - {path: thingIndexingConfiguration.managedField.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.namedShadowIndexingMode, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.thingConnectivityIndexingMode, allowed: ['OFF', STATUS], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.thingIndexingMode, allowed: ['OFF', REGISTRY, REGISTRY_AND_SHADOW], from: validator}
  - {path: thingIndexingConfiguration.thingIndexingMode, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loggingoptions.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: LoggingOptions}
  - {group: iot.aws.upbound.io, kind: LoggingOptions}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_logging_options
    client: sdk
    fields: [defaultLogLevel, disableAllLogs, region, roleArn]
  rules:
  - {path: defaultLogLevel, allowed: [DEBUG, DISABLED, ERROR, INFO, WARN], from: validator}
  - {path: defaultLogLevel, required: true, from: schema}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: Policy}
  - {group: iot.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_policy
    identifier: name
    client: sdk
    fields: [policy, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policyattachment.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: PolicyAttachment}
  - {group: iot.aws.upbound.io, kind: PolicyAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_policy_attachment
    client: sdk
    fields: [policy, region, target]
  rules:
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: target, immutable: true, compare: exact, from: code}
  - {path: target, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: provisioningtemplate.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: ProvisioningTemplate}
  - {group: iot.aws.upbound.io, kind: ProvisioningTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_provisioning_template
    identifier: name
    client: sdk
    fields: [description, enabled, payloadVersion, preProvisioningHook, provisioningRoleArn, region, tags, targetArn, templateBody, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 36}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: preProvisioningHook, items: {max: 1}, from: schema}
  - {path: preProvisioningHook.payloadVersion, allowed: ['2020-04-01'], mayBeEmpty: false, from: validator}
  - {path: preProvisioningHook.targetArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: preProvisioningHook.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: preProvisioningHook.targetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: provisioningRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisioningRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: provisioningRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateBody, format: json, from: validator}
  - {path: templateBody, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [FLEET_PROVISIONING, JITP], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolealias.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: RoleAlias}
  - {group: iot.aws.upbound.io, kind: RoleAlias}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_role_alias
    client: sdk
    fields: [alias, credentialDuration, region, roleArn, tags]
  rules:
  - {path: alias, immutable: true, compare: exact, from: code}
  - {path: alias, required: true, mayBeEmpty: true, from: schema}
  - {path: credentialDuration, range: {min: 900, max: 43200}, from: validator}
  - {path: credentialDuration, wholeNumber: true, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: thing.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: Thing}
  - {group: iot.aws.upbound.io, kind: Thing}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing
    identifier: name
    client: sdk
    fields: [attributes, region, thingTypeName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: attributes, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 800}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thingTypeName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: thinggroup.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: ThingGroup}
  - {group: iot.aws.upbound.io, kind: ThingGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_group
    identifier: name
    client: sdk
    fields: [attributePayload, attributes, description, parentGroupName, properties, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentGroupName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: properties, items: {max: 1}, from: schema}
  - {path: properties.attributePayload, items: {max: 1}, from: schema}
  - {path: properties.attributePayload.attributes, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'properties.attributePayload.attributes.*', length: {max: 800}, witness: botocore 1.45.8, from: model}
  - {path: properties.description, length: {max: 2028}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: thinggroupmembership.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: ThingGroupMembership}
  - {group: iot.aws.upbound.io, kind: ThingGroupMembership}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_group_membership
    client: sdk
    fields: [overrideDynamicGroup, region, thingGroupName, thingName]
  rules:
  - {path: overrideDynamicGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: thingGroupName, immutable: true, compare: exact, from: code}
  - {path: thingGroupName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thingGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: thingName, immutable: true, compare: exact, from: code}
  - {path: thingName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thingName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: thingprincipalattachment.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: ThingPrincipalAttachment}
  - {group: iot.aws.upbound.io, kind: ThingPrincipalAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_thing_principal_attachment
    client: sdk
    fields: [principal, region, thing, thingPrincipalType]
  rules:
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, required: true, mayBeEmpty: true, from: schema}
  - {path: thing, immutable: true, compare: exact, from: code}
  - {path: thing, required: true, mayBeEmpty: true, from: schema}
  - {path: thingPrincipalType, allowed: [EXCLUSIVE_THING, NON_EXCLUSIVE_THING], mayBeEmpty: false, from: validator}
  - {path: thingPrincipalType, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: thingtype.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: ThingType}
  - {group: iot.aws.upbound.io, kind: ThingType}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_type
    client: sdk
    fields: [deprecated, description, name, properties, region, searchableAttributes, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, from: schema}
  - {path: properties, items: {max: 1}, from: schema}
  - {path: properties.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: properties.description, length: {max: 2028}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: properties.searchableAttributes, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: properties.searchableAttributes, items: {max: 3}, witness: cfn-lint 1.64.0, from: validator}
  - {path: properties.searchableAttributes, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topicrule.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: TopicRule}
  - {group: iot.aws.upbound.io, kind: TopicRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_topic_rule
    identifier: name
    client: sdk
    fields: [alarmName, batchMode, bucketName, cannedAcl, channelName, clientProperties, cloudwatchAlarm, cloudwatchLogs, cloudwatchMetric, confirmationUrl, databaseName, deliveryStreamName, description, destinationArn, dimension, dynamodb, dynamodbv2, elasticsearch, enabled, endpoint, errorAction, executionNamePrefix, firehose, functionArn, hashKeyField, hashKeyType, hashKeyValue, header, http, httpHeader, id, index, inputName, iotAnalytics, iotEvents, kafka, key, kinesis, lambda, logGroupName, messageFormat, messageId, metricName, metricNamespace, metricTimestamp, metricUnit, metricValue, name, operation, partition, partitionKey, payloadField, putItem, qos, queueUrl, rangeKeyField, rangeKeyType, rangeKeyValue, region, republish, roleArn, s3, separator, sns, sql, sqlVersion, sqs, stateMachineName, stateReason, stateValue, stepFunctions, streamName, tableName, tags, targetArn, timestamp, timestream, topic, type, unit, url, useBase64, value]
  rules:
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[0-9A-Za-z_]+$', from: validator}
  - {path: cloudwatchAlarm.alarmName, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchAlarm.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchAlarm.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchAlarm.stateReason, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchAlarm.stateValue, required: true, from: schema}
  - {path: cloudwatchLogs.logGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchLogs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLogs.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchMetric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchMetric.metricNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchMetric.metricTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: cloudwatchMetric.metricUnit, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchMetric.metricValue, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudwatchMetric.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchMetric.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodb.hashKeyField, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodb.hashKeyType, allowed: [STRING, NUMBER], ignoreCase: true, from: description}
  - {path: dynamodb.hashKeyValue, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodb.operation, allowed: [DELETE, INSERT, UPDATE], mayBeEmpty: false, from: validator}
  - {path: dynamodb.rangeKeyType, allowed: [STRING, NUMBER], ignoreCase: true, from: description}
  - {path: dynamodb.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dynamodb.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodb.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodbv2.putItem, items: {max: 1}, from: schema}
  - {path: dynamodbv2.putItem.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: dynamodbv2.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dynamodbv2.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearch.endpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: elasticsearch.endpoint, required: true, from: schema}
  - {path: elasticsearch.id, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearch.index, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearch.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearch.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: enabled, required: true, from: schema}
  - {path: errorAction, exactlyOneOf: [cloudwatchAlarm, cloudwatchLogs, cloudwatchMetric, dynamodb, dynamodbv2, elasticsearch, firehose, http, iotAnalytics, iotEvents, kafka, kinesis, lambda, republish, s3, sns, sqs, stepFunctions, timestream], from: validator}
  - {path: errorAction, items: {max: 1}, from: schema}
  - {path: errorAction.cloudwatchAlarm, items: {max: 1}, from: schema}
  - {path: errorAction.cloudwatchAlarm.alarmName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchAlarm.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.cloudwatchAlarm.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchAlarm.stateReason, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchAlarm.stateValue, required: true, from: schema}
  - {path: errorAction.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: errorAction.cloudwatchLogs.logGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchLogs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.cloudwatchLogs.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchMetric, items: {max: 1}, from: schema}
  - {path: errorAction.cloudwatchMetric.metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchMetric.metricNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchMetric.metricTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: errorAction.cloudwatchMetric.metricUnit, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchMetric.metricValue, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.cloudwatchMetric.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.cloudwatchMetric.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodb, items: {max: 1}, from: schema}
  - {path: errorAction.dynamodb.hashKeyField, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodb.hashKeyType, allowed: [STRING, NUMBER], ignoreCase: true, from: description}
  - {path: errorAction.dynamodb.hashKeyValue, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodb.operation, allowed: [DELETE, INSERT, UPDATE], mayBeEmpty: false, from: validator}
  - {path: errorAction.dynamodb.rangeKeyType, allowed: [STRING, NUMBER], ignoreCase: true, from: description}
  - {path: errorAction.dynamodb.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.dynamodb.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodb.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodbv2, items: {max: 1}, from: schema}
  - {path: errorAction.dynamodbv2.putItem, items: {max: 1}, from: schema}
  - {path: errorAction.dynamodbv2.putItem.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.dynamodbv2.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.dynamodbv2.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.elasticsearch, items: {max: 1}, from: schema}
  - {path: errorAction.elasticsearch.endpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: errorAction.elasticsearch.endpoint, required: true, from: schema}
  - {path: errorAction.elasticsearch.id, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.elasticsearch.index, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.elasticsearch.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.elasticsearch.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.elasticsearch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.firehose, items: {max: 1}, from: schema}
  - {path: errorAction.firehose.deliveryStreamName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.firehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.firehose.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.firehose.separator, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: errorAction.http, items: {max: 1}, from: schema}
  - {path: errorAction.http.confirmationUrl, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.http.confirmationUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: errorAction.http.httpHeader.key, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.http.httpHeader.value, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.http.url, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.http.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: errorAction.http.url, required: true, from: schema}
  - {path: errorAction.iotAnalytics, items: {max: 1}, from: schema}
  - {path: errorAction.iotAnalytics.channelName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.iotAnalytics.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.iotAnalytics.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.iotEvents, items: {max: 1}, from: schema}
  - {path: errorAction.iotEvents.inputName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.iotEvents.inputName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.iotEvents.messageId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.iotEvents.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.iotEvents.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kafka, items: {max: 1}, from: schema}
  - {path: errorAction.kafka.clientProperties, required: true, from: schema}
  - {path: errorAction.kafka.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.kafka.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kafka.header, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kafka.header.key, length: {max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kafka.header.key, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kafka.header.value, length: {max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kafka.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kafka.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kinesis, items: {max: 1}, from: schema}
  - {path: errorAction.kinesis.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.kinesis.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.kinesis.streamName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.lambda, items: {max: 1}, from: schema}
  - {path: errorAction.lambda.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.lambda.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.republish, items: {max: 1}, from: schema}
  - {path: errorAction.republish.qos, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: errorAction.republish.qos, wholeNumber: true, from: validator}
  - {path: errorAction.republish.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.republish.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.republish.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.s3, items: {max: 1}, from: schema}
  - {path: errorAction.s3.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.s3.cannedAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: errorAction.s3.key, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.s3.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.sns, items: {max: 1}, from: schema}
  - {path: errorAction.sns.messageFormat, allowed: [JSON, RAW], ignoreCase: true, from: description}
  - {path: errorAction.sns.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sns.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.sns.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sns.targetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.sqs, items: {max: 1}, from: schema}
  - {path: errorAction.sqs.queueUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.sqs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sqs.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.sqs.useBase64, required: true, doubt: zero-value, from: schema}
  - {path: errorAction.stepFunctions, items: {max: 1}, from: schema}
  - {path: errorAction.stepFunctions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.stepFunctions.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.stepFunctions.stateMachineName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream, items: {max: 1}, from: schema}
  - {path: errorAction.timestream.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream.dimension, required: true, from: schema}
  - {path: errorAction.timestream.dimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.timestream.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: errorAction.timestream.timestamp, items: {max: 1}, from: schema}
  - {path: errorAction.timestream.timestamp.unit, allowed: [MICROSECONDS, MILLISECONDS, NANOSECONDS, SECONDS], from: validator}
  - {path: errorAction.timestream.timestamp.unit, required: true, from: schema}
  - {path: errorAction.timestream.timestamp.value, required: true, mayBeEmpty: true, from: schema}
  - {path: firehose.deliveryStreamName, required: true, mayBeEmpty: true, from: schema}
  - {path: firehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehose.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: firehose.separator, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: http.confirmationUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: http.httpHeader.key, required: true, mayBeEmpty: true, from: schema}
  - {path: http.httpHeader.value, required: true, mayBeEmpty: true, from: schema}
  - {path: http.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: http.url, required: true, from: schema}
  - {path: iotAnalytics.channelName, required: true, mayBeEmpty: true, from: schema}
  - {path: iotAnalytics.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iotAnalytics.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: iotEvents.inputName, required: true, mayBeEmpty: true, from: schema}
  - {path: iotEvents.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iotEvents.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kafka.clientProperties, required: true, from: schema}
  - {path: kafka.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafka.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kafka.header.key, required: true, mayBeEmpty: true, from: schema}
  - {path: kafka.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: kafka.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: kinesis.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesis.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kinesis.streamName, required: true, mayBeEmpty: true, from: schema}
  - {path: lambda.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambda.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: republish.qos, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: republish.qos, wholeNumber: true, from: validator}
  - {path: republish.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: republish.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: republish.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: s3.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3.cannedAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: s3.key, required: true, mayBeEmpty: true, from: schema}
  - {path: s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sns.messageFormat, allowed: [JSON, RAW], ignoreCase: true, from: description}
  - {path: sns.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sns.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sns.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sns.targetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sql, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: sqs.queueUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: sqs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqs.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sqs.useBase64, required: true, doubt: zero-value, from: schema}
  - {path: stepFunctions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stepFunctions.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: stepFunctions.stateMachineName, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.dimension, required: true, from: schema}
  - {path: timestream.dimension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: timestream.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: timestream.timestamp, items: {max: 1}, from: schema}
  - {path: timestream.timestamp.unit, allowed: [MICROSECONDS, MILLISECONDS, NANOSECONDS, SECONDS], from: validator}
  - {path: timestream.timestamp.unit, required: true, from: schema}
  - {path: timestream.timestamp.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topicruledestination.iot.aws.upbound.io}
spec:
  targets:
  - {group: iot.aws.m.upbound.io, kind: TopicRuleDestination}
  - {group: iot.aws.upbound.io, kind: TopicRuleDestination}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_topic_rule_destination
    client: sdk
    fields: [enabled, region, roleArn, securityGroups, subnetIds, vpcConfiguration, vpcId]
  rules:
  - {path: vpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration, items: {max: 1}, from: schema}
  - {path: vpcConfiguration, required: true, from: schema}
  - {path: vpcConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcConfiguration.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfiguration.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfiguration.vpcId, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-authorizer}
spec:
  targets:
  - {pulumi: 'aws:iot:Authorizer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_authorizer
    client: cli
    fields: [authorizerFunctionArn, enableCachingForHttp, name, region, signingDisabled, status, tags, tokenKeyName, tokenSigningPublicKeys]
  rules:
  - {path: authorizerFunctionArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerFunctionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: status, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tokenKeyName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenSigningPublicKeys, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tokenSigningPublicKeys.*', length: {max: 5120}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-billinggroup}
spec:
  targets:
  - {pulumi: 'aws:iot:BillingGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_billing_group
    client: cli
    fields: [description, name, properties, region, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: properties.description, length: {max: 2028}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-cacertificate}
spec:
  targets:
  - {pulumi: 'aws:iot:CaCertificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_ca_certificate
    client: cli
    fields: [active, allowAutoRegistration, caCertificatePem, certificateMode, region, registrationConfig, roleArn, tags, templateBody, templateName, verificationCertificatePem]
  rules:
  - {path: caCertificatePem, immutable: true, compare: exact, from: code}
  - {path: caCertificatePem, length: {max: 65536}, witness: cfn-lint 1.64.0, from: model}
  - {path: certificateMode, allowed: [DEFAULT, SNI_ONLY], mayBeEmpty: false, from: validator}
  - {path: certificateMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: registrationConfig.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: registrationConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: registrationConfig.templateName, length: {max: 36}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: registrationConfig.templateName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: verificationCertificatePem, immutable: true, compare: exact, computed: false, from: code}
  - {path: verificationCertificatePem, length: {max: 65536}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-certificate}
spec:
  targets:
  - {pulumi: 'aws:iot:Certificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_certificate
    client: cli
    fields: [active, caPem, certificatePem, csr, region]
  rules:
  - {path: caPem, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificatePem, immutable: true, compare: exact, computed: true, from: code}
  - {path: certificatePem, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: csr, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-domainconfiguration}
spec:
  targets:
  - {pulumi: 'aws:iot:DomainConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_domain_configuration
    client: cli
    fields: [allowAuthorizerOverride, applicationProtocol, authenticationType, authorizerConfig, defaultAuthorizerName, domainName, name, region, securityPolicy, serverCertificateArns, serviceType, status, tags, tlsConfig, validationCertificateArn]
  rules:
  - {path: applicationProtocol, allowed: [DEFAULT, HTTPS, MQTT_WSS, SECURE_MQTT], mayBeEmpty: false, from: validator}
  - {path: authenticationType, allowed: [AWS_SIGV4, AWS_X509, CUSTOM_AUTH, CUSTOM_AUTH_X509, DEFAULT], mayBeEmpty: false, from: validator}
  - {path: authorizerConfig.defaultAuthorizerName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: domainName, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: serverCertificateArns, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: serverCertificateArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceType, allowed: [CREDENTIAL_PROVIDER, DATA, JOBS], mayBeEmpty: false, from: validator}
  - {path: serviceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validationCertificateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: validationCertificateArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: validationCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-eventconfigurations}
spec:
  targets:
  - {pulumi: 'aws:iot:EventConfigurations'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_event_configurations
    client: cli
    fields: [eventConfigurations, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-indexingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:iot:IndexingConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_indexing_configuration
    client: cli
    fields: [customFields, deviceDefenderIndexingMode, filter, managedFields, name, namedShadowIndexingMode, namedShadowNames, region, thingConnectivityIndexingMode, thingGroupIndexingConfiguration, thingGroupIndexingMode, thingIndexingConfiguration, thingIndexingMode, type]
  rules:
  - {atLeastOneOf: [thingGroupIndexingConfiguration, thingIndexingConfiguration], from: validator}
  - {path: thingGroupIndexingConfiguration.customFields.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingGroupIndexingConfiguration.managedFields.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingGroupIndexingConfiguration.thingGroupIndexingMode, allowed: ['OFF', 'ON'], from: validator}
  - {path: thingIndexingConfiguration.customFields.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.deviceDefenderIndexingMode, allowed: ['OFF', VIOLATIONS], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.filter.namedShadowNames, length: {max: 64}, from: validator}
  - {path: thingIndexingConfiguration.managedFields.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.namedShadowIndexingMode, allowed: ['OFF', 'ON'], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.thingConnectivityIndexingMode, allowed: ['OFF', STATUS], mayBeEmpty: false, from: validator}
  - {path: thingIndexingConfiguration.thingIndexingMode, allowed: ['OFF', REGISTRY, REGISTRY_AND_SHADOW], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-loggingoptions}
spec:
  targets:
  - {pulumi: 'aws:iot:LoggingOptions'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_logging_options
    client: cli
    fields: [defaultLogLevel, disableAllLogs, region, roleArn]
  rules:
  - {path: defaultLogLevel, allowed: [DEBUG, DISABLED, ERROR, INFO, WARN], from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-policy}
spec:
  targets:
  - {pulumi: 'aws:iot:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_policy
    client: cli
    fields: [name, policy, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policy, format: json, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-policyattachment}
spec:
  targets:
  - {pulumi: 'aws:iot:PolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_policy_attachment
    client: cli
    fields: [policy, region, target]
  rules:
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: target, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-provisioningtemplate}
spec:
  targets:
  - {pulumi: 'aws:iot:ProvisioningTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_provisioning_template
    client: cli
    fields: [description, enabled, name, payloadVersion, preProvisioningHook, provisioningRoleArn, region, tags, targetArn, templateBody, type]
  rules:
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 36}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: preProvisioningHook.payloadVersion, allowed: ['2020-04-01'], mayBeEmpty: false, from: validator}
  - {path: preProvisioningHook.targetArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: preProvisioningHook.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: provisioningRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisioningRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateBody, format: json, from: validator}
  - {path: type, allowed: [FLEET_PROVISIONING, JITP], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-rolealias}
spec:
  targets:
  - {pulumi: 'aws:iot:RoleAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_role_alias
    client: cli
    fields: [alias, credentialDuration, region, roleArn, tags]
  rules:
  - {path: alias, immutable: true, compare: exact, from: code}
  - {path: credentialDuration, range: {min: 900, max: 43200}, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-thing}
spec:
  targets:
  - {pulumi: 'aws:iot:Thing'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing
    client: cli
    fields: [attributes, name, region, thingTypeName]
  rules:
  - {path: attributes, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 800}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: thingTypeName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-thinggroup}
spec:
  targets:
  - {pulumi: 'aws:iot:ThingGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_group
    client: cli
    fields: [attributePayload, attributes, description, name, parentGroupName, properties, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentGroupName, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentGroupName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: properties.attributePayload.attributes, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'properties.attributePayload.attributes.*', length: {max: 800}, witness: botocore 1.45.8, from: model}
  - {path: properties.description, length: {max: 2028}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-thinggroupmembership}
spec:
  targets:
  - {pulumi: 'aws:iot:ThingGroupMembership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_group_membership
    client: cli
    fields: [overrideDynamicGroup, region, thingGroupName, thingName]
  rules:
  - {path: overrideDynamicGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: thingGroupName, immutable: true, compare: exact, from: code}
  - {path: thingGroupName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: thingName, immutable: true, compare: exact, from: code}
  - {path: thingName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-thingprincipalattachment}
spec:
  targets:
  - {pulumi: 'aws:iot:ThingPrincipalAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_thing_principal_attachment
    client: cli
    fields: [principal, region, thing, thingPrincipalType]
  rules:
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: thing, immutable: true, compare: exact, from: code}
  - {path: thingPrincipalType, allowed: [EXCLUSIVE_THING, NON_EXCLUSIVE_THING], mayBeEmpty: false, from: validator}
  - {path: thingPrincipalType, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-thingtype}
spec:
  targets:
  - {pulumi: 'aws:iot:ThingType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_thing_type
    client: cli
    fields: [deprecated, description, name, properties, region, searchableAttributes, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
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
metadata: {name: pulumi-aws-iot-topicrule}
spec:
  targets:
  - {pulumi: 'aws:iot:TopicRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iot_topic_rule
    client: cli
    fields: [alarmName, batchMode, bucketName, cannedAcl, channelName, clientProperties, cloudwatchAlarm, cloudwatchAlarms, cloudwatchLogs, cloudwatchMetric, cloudwatchMetrics, confirmationUrl, databaseName, deliveryStreamName, description, destinationArn, dimensions, dynamodb, dynamodbs, dynamodbv2, dynamodbv2s, elasticsearch, enabled, endpoint, errorAction, executionNamePrefix, firehose, firehoses, functionArn, hashKeyField, hashKeyType, hashKeyValue, headers, http, httpHeaders, https, id, index, inputName, iotAnalytics, iotEvents, kafka, kafkas, key, kineses, kinesis, lambda, lambdas, logGroupName, messageFormat, messageId, metricName, metricNamespace, metricTimestamp, metricUnit, metricValue, name, operation, partition, partitionKey, payloadField, putItem, qos, queueUrl, rangeKeyField, rangeKeyType, rangeKeyValue, region, republish, republishes, roleArn, s3, separator, sns, sql, sqlVersion, sqs, stateMachineName, stateReason, stateValue, stepFunctions, streamName, tableName, tags, targetArn, timestamp, timestream, timestreams, topic, type, unit, url, useBase64, value]
  rules:
  - {path: cloudwatchAlarms.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLogs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchMetrics.metricTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: cloudwatchMetrics.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dynamodbs.operation, allowed: [DELETE, INSERT, UPDATE], mayBeEmpty: false, from: validator}
  - {path: dynamodbs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dynamodbv2s.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearch.endpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: elasticsearch.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction, exactlyOneOf: [cloudwatchAlarm, cloudwatchLogs, cloudwatchMetric, dynamodb, dynamodbv2, elasticsearch, firehose, http, iotAnalytics, iotEvents, kafka, kinesis, lambda, republish, s3, sns, sqs, stepFunctions, timestream], from: validator}
  - {path: errorAction.cloudwatchAlarm.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.cloudwatchLogs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.cloudwatchMetric.metricTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: errorAction.cloudwatchMetric.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.dynamodb.operation, allowed: [DELETE, INSERT, UPDATE], mayBeEmpty: false, from: validator}
  - {path: errorAction.dynamodb.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.dynamodbv2.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.elasticsearch.endpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: errorAction.elasticsearch.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.firehose.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.firehose.separator, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: errorAction.http.confirmationUrl, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.http.confirmationUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: errorAction.http.url, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.http.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: errorAction.iotAnalytics.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.iotEvents.inputName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.iotEvents.messageId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.iotEvents.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.kafka.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.kafka.headers, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kafka.headers.key, length: {max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kafka.headers.value, length: {max: 16384}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: errorAction.kinesis.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.lambda.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.republish.qos, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: errorAction.republish.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.s3.cannedAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: errorAction.s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sns.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sns.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.sqs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.stepFunctions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.timestream.dimensions, required: true, from: schema}
  - {path: errorAction.timestream.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: errorAction.timestream.timestamp.unit, allowed: [MICROSECONDS, MILLISECONDS, NANOSECONDS, SECONDS], from: validator}
  - {path: firehoses.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoses.separator, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: https.confirmationUrl, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: https.url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: iotAnalytics.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iotEvents.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkas.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kineses.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdas.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, pattern: '^[0-9A-Za-z_]+$', mayBeEmpty: false, from: validator}
  - {path: republishes.qos, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: republishes.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3.cannedAcl, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, log-delivery-write, private, public-read, public-read-write], mayBeEmpty: false, from: validator}
  - {path: s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sns.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sns.targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sqs.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stepFunctions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: timestreams.dimensions, required: true, from: schema}
  - {path: timestreams.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: timestreams.timestamp.unit, allowed: [MICROSECONDS, MILLISECONDS, NANOSECONDS, SECONDS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iot-topicruledestination}
spec:
  targets:
  - {pulumi: 'aws:iot:TopicRuleDestination'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iot_topic_rule_destination
    client: cli
    fields: [enabled, region, roleArn, securityGroups, subnetIds, vpcConfiguration, vpcId]
  rules:
  - {path: vpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: awsconfigurationrecorderstatus.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: AWSConfigurationRecorderStatus}
  - {group: configservice.aws.upbound.io, kind: AWSConfigurationRecorderStatus}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_configuration_recorder_status
    identifier: name
    client: sdk
    fields: [isEnabled, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: isEnabled, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configrule.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: ConfigRule}
  - {group: configservice.aws.upbound.io, kind: ConfigRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_config_rule
    identifier: name
    client: sdk
    fields: [complianceResourceId, complianceResourceTypes, customPolicyDetails, description, enableDebugLogDelivery, evaluationMode, eventSource, inputParameters, maximumExecutionFrequency, messageType, mode, owner, policyRuntime, policyText, region, scope, source, sourceDetail, sourceIdentifier, tagKey, tagValue, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: evaluationMode.mode, allowed: [DETECTIVE, PROACTIVE], mayBeEmpty: false, from: validator}
  - {path: inputParameters, format: json, from: validator}
  - {path: maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: scope, items: {max: 1}, from: schema}
  - {path: scope.complianceResourceId, length: {max: 256}, doubt: wider-model, from: validator}
  - {path: scope.complianceResourceTypes, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: scope.complianceResourceTypes, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: scope.tagKey, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: scope.tagValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.customPolicyDetails, items: {max: 1}, from: schema}
  - {path: source.customPolicyDetails.policyRuntime, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: source.customPolicyDetails.policyRuntime, required: true, from: schema}
  - {path: source.customPolicyDetails.policyText, length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: source.customPolicyDetails.policyText, required: true, mayBeEmpty: true, from: schema}
  - {path: source.owner, allowed: [AWS, CUSTOM_LAMBDA, CUSTOM_POLICY], from: validator}
  - {path: source.owner, required: true, from: schema}
  - {path: source.sourceDetail, items: {max: 25}, witness: botocore 1.45.8, from: schema}
  - {path: source.sourceDetail.eventSource, allowed: [aws.config], mayBeEmpty: false, from: validator}
  - {path: source.sourceDetail.maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: source.sourceDetail.messageType, allowed: [ConfigurationItemChangeNotification, ConfigurationSnapshotDeliveryCompleted, OversizedConfigurationItemChangeNotification, ScheduledNotification], mayBeEmpty: false, from: validator}
  - {path: source.sourceIdentifier, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationaggregator.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: ConfigurationAggregator}
  - {group: configservice.aws.upbound.io, kind: ConfigurationAggregator}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_configuration_aggregator
    identifier: name
    client: sdk
    fields: [accountAggregationSource, accountIds, allRegions, organizationAggregationSource, region, regions, roleArn, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: accountAggregationSource, forbids: [organizationAggregationSource], from: validator}
  - {path: accountAggregationSource, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accountAggregationSource.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: accountAggregationSource.accountIds, required: true, from: schema}
  - {path: organizationAggregationSource, items: {max: 1}, from: schema}
  - {path: organizationAggregationSource.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: organizationAggregationSource.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configurationrecorder.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: ConfigurationRecorder}
  - {group: configservice.aws.upbound.io, kind: ConfigurationRecorder}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_configuration_recorder
    identifier: name
    client: sdk
    fields: [allSupported, description, exclusionByResourceTypes, includeGlobalResourceTypes, recordingFrequency, recordingGroup, recordingMode, recordingModeOverride, recordingStrategy, region, resourceTypes, roleArn, useOnly]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: recordingGroup, items: {max: 1}, from: schema}
  - {path: recordingGroup.exclusionByResourceTypes, forbids: [resourceTypes], from: description}
  - {path: recordingGroup.recordingStrategy.useOnly, allowed: [ALL_SUPPORTED_RESOURCE_TYPES, EXCLUSION_BY_RESOURCE_TYPES, INCLUSION_BY_RESOURCE_TYPES], mayBeEmpty: false, from: validator}
  - {path: recordingMode, items: {max: 1}, from: schema}
  - {path: recordingMode.recordingFrequency, allowed: [CONTINUOUS, DAILY], mayBeEmpty: false, from: validator}
  - {path: recordingMode.recordingModeOverride, items: {max: 1}, witness: botocore 1.45.8, from: schema}
  - {path: recordingMode.recordingModeOverride.description, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recordingMode.recordingModeOverride.recordingFrequency, allowed: [CONTINUOUS, DAILY], from: validator}
  - {path: recordingMode.recordingModeOverride.recordingFrequency, required: true, from: schema}
  - {path: recordingMode.recordingModeOverride.resourceTypes, required: true, from: schema}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: conformancepack.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: ConformancePack}
  - {group: configservice.aws.upbound.io, kind: ConformancePack}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_conformance_pack
    identifier: name
    client: sdk
    fields: [deliveryS3Bucket, deliveryS3KeyPrefix, inputParameter, parameterName, parameterValue, region, templateBody, templateS3Uri]
  rules:
  - {atLeastOneOf: [templateBody, templateS3Uri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: deliveryS3Bucket, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deliveryS3KeyPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inputParameter, items: {max: 60}, doubt: wider-model, from: schema}
  - {path: inputParameter.parameterName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputParameter.parameterName, required: true, mayBeEmpty: true, from: schema}
  - {path: inputParameter.parameterValue, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputParameter.parameterValue, required: true, mayBeEmpty: true, from: schema}
  - {path: templateBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: templateS3Uri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: templateS3Uri, pattern: '^[^ /]+://', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deliverychannel.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: DeliveryChannel}
  - {group: configservice.aws.upbound.io, kind: DeliveryChannel}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_delivery_channel
    identifier: name
    client: sdk
    fields: [deliveryFrequency, region, s3BucketName, s3KeyPrefix, s3KmsKeyArn, snapshotDeliveryProperties, snsTopicArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: s3BucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3KmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotDeliveryProperties, items: {max: 1}, from: schema}
  - {path: snapshotDeliveryProperties.deliveryFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: remediationconfiguration.configservice.aws.upbound.io}
spec:
  targets:
  - {group: configservice.aws.m.upbound.io, kind: RemediationConfiguration}
  - {group: configservice.aws.upbound.io, kind: RemediationConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_remediation_configuration
    identifier: config_rule_name
    client: sdk
    fields: [automatic, concurrentExecutionRatePercentage, errorPercentage, executionControls, maximumAutomaticAttempts, name, parameter, region, resourceType, resourceValue, retryAttemptSeconds, ssmControls, staticValue, staticValues, targetId, targetType, targetVersion]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: executionControls, items: {max: 1}, from: schema}
  - {path: executionControls.ssmControls, items: {max: 1}, from: schema}
  - {path: executionControls.ssmControls.concurrentExecutionRatePercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: executionControls.ssmControls.concurrentExecutionRatePercentage, wholeNumber: true, from: validator}
  - {path: executionControls.ssmControls.errorPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: executionControls.ssmControls.errorPercentage, wholeNumber: true, from: validator}
  - {path: maximumAutomaticAttempts, range: {min: 1, max: 25}, witness: botocore 1.45.8, from: validator}
  - {path: maximumAutomaticAttempts, wholeNumber: true, from: validator}
  - {path: parameter, items: {max: 25}, from: schema}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.resourceValue, length: {max: 256}, from: validator}
  - {path: retryAttemptSeconds, range: {min: 1, max: 2678000}, witness: botocore 1.45.8, from: validator}
  - {path: retryAttemptSeconds, wholeNumber: true, from: validator}
  - {path: targetId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: targetId, required: true, from: schema}
  - {path: targetType, allowed: [SSM_DOCUMENT], from: validator}
  - {path: targetType, required: true, from: schema}

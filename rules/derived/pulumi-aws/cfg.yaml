# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-aggregateauthorization}
spec:
  targets:
  - {pulumi: 'aws:cfg:AggregateAuthorization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_aggregate_authorization
    client: cli
    fields: [accountId, authorizedAwsRegion, region, tags]
  rules:
  - {atMostOneOf: [authorizedAwsRegion, region], from: validator}
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: authorizedAwsRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-rule}
spec:
  targets:
  - {pulumi: 'aws:cfg:Rule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_config_rule
    client: cli
    fields: [complianceResourceId, complianceResourceTypes, customPolicyDetails, description, enableDebugLogDelivery, evaluationModes, eventSource, inputParameters, maximumExecutionFrequency, messageType, mode, name, owner, policyRuntime, policyText, region, scope, source, sourceDetails, sourceIdentifier, tagKey, tagValue, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: evaluationModes.mode, allowed: [DETECTIVE, PROACTIVE], mayBeEmpty: false, from: validator}
  - {path: inputParameters, format: json, from: validator}
  - {path: maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: scope.complianceResourceId, length: {max: 256}, from: validator}
  - {path: scope.complianceResourceTypes, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: scope.complianceResourceTypes, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: scope.tagKey, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: scope.tagValue, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: source.customPolicyDetails.policyRuntime, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: source.customPolicyDetails.policyText, length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: source.owner, allowed: [AWS, CUSTOM_LAMBDA, CUSTOM_POLICY], from: validator}
  - {path: source.sourceDetails, items: {max: 25}, witness: botocore 1.45.8, from: schema}
  - {path: source.sourceDetails.eventSource, allowed: [aws.config], mayBeEmpty: false, from: validator}
  - {path: source.sourceDetails.maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: source.sourceDetails.messageType, allowed: [ConfigurationItemChangeNotification, ConfigurationSnapshotDeliveryCompleted, OversizedConfigurationItemChangeNotification, ScheduledNotification], mayBeEmpty: false, from: validator}
  - {path: source.sourceIdentifier, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-configurationaggregator}
spec:
  targets:
  - {pulumi: 'aws:cfg:ConfigurationAggregator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_configuration_aggregator
    client: cli
    fields: [accountAggregationSource, accountIds, allRegions, name, organizationAggregationSource, region, regions, roleArn, tags]
  rules:
  - {path: accountAggregationSource, forbids: [organizationAggregationSource], from: validator}
  - {path: accountAggregationSource.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: accountAggregationSource.accountIds, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: organizationAggregationSource.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-recorder}
spec:
  targets:
  - {pulumi: 'aws:cfg:Recorder'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_configuration_recorder
    client: cli
    fields: [allSupported, description, exclusionByResourceTypes, includeGlobalResourceTypes, name, recordingFrequency, recordingGroup, recordingMode, recordingModeOverride, recordingStrategies, region, resourceTypes, roleArn, useOnly]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: recordingGroup.recordingStrategies.useOnly, allowed: [ALL_SUPPORTED_RESOURCE_TYPES, EXCLUSION_BY_RESOURCE_TYPES, INCLUSION_BY_RESOURCE_TYPES], mayBeEmpty: false, from: validator}
  - {path: recordingMode.recordingFrequency, allowed: [CONTINUOUS, DAILY], mayBeEmpty: false, from: validator}
  - {path: recordingMode.recordingModeOverride.description, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recordingMode.recordingModeOverride.recordingFrequency, allowed: [CONTINUOUS, DAILY], from: validator}
  - {path: recordingMode.recordingModeOverride.resourceTypes, required: true, from: schema}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-recorderstatus}
spec:
  targets:
  - {pulumi: 'aws:cfg:RecorderStatus'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_configuration_recorder_status
    client: cli
    fields: [isEnabled, name, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-conformancepack}
spec:
  targets:
  - {pulumi: 'aws:cfg:ConformancePack'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_conformance_pack
    client: cli
    fields: [deliveryS3Bucket, deliveryS3KeyPrefix, inputParameters, name, parameterName, parameterValue, region, templateBody, templateS3Uri]
  rules:
  - {atLeastOneOf: [templateBody, templateS3Uri], from: validator}
  - {path: deliveryS3Bucket, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deliveryS3KeyPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inputParameters, items: {max: 60}, from: schema}
  - {path: inputParameters.parameterName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inputParameters.parameterValue, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: templateBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: templateS3Uri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: templateS3Uri, pattern: '^[^ /]+://', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-deliverychannel}
spec:
  targets:
  - {pulumi: 'aws:cfg:DeliveryChannel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_delivery_channel
    client: cli
    fields: [deliveryFrequency, name, region, s3BucketName, s3KeyPrefix, s3KmsKeyArn, snapshotDeliveryProperties, snsTopicArn]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: s3KmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotDeliveryProperties.deliveryFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-organizationconformancepack}
spec:
  targets:
  - {pulumi: 'aws:cfg:OrganizationConformancePack'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_organization_conformance_pack
    client: cli
    fields: [deliveryS3Bucket, deliveryS3KeyPrefix, excludedAccounts, inputParameters, name, parameterName, parameterValue, region, templateBody, templateS3Uri]
  rules:
  - {path: deliveryS3Bucket, length: {max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deliveryS3KeyPrefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: excludedAccounts, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: excludedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: inputParameters, items: {max: 60}, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: templateBody, forbids: [templateS3Uri], from: validator}
  - {path: templateBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: templateS3Uri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: templateS3Uri, pattern: '^[^ /]+://', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-organizationcustompolicyrule}
spec:
  targets:
  - {pulumi: 'aws:cfg:OrganizationCustomPolicyRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_organization_custom_policy_rule
    client: cli
    fields: [debugLogDeliveryAccounts, description, excludedAccounts, inputParameters, maximumExecutionFrequency, name, policyRuntime, policyText, region, resourceIdScope, resourceTypesScopes, tagKeyScope, tagValueScope, triggerTypes]
  rules:
  - {path: debugLogDeliveryAccounts, pattern: '^\d{12}$', from: validator}
  - {path: description, length: {max: 256}, from: validator}
  - {path: excludedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: inputParameters, format: json, from: validator}
  - {path: inputParameters, length: {max: 2048}, from: validator}
  - {path: maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: policyRuntime, length: {max: 64}, from: validator}
  - {path: resourceIdScope, length: {max: 768}, from: validator}
  - {path: resourceTypesScopes, items: {max: 100}, from: validator}
  - {path: resourceTypesScopes, length: {max: 256}, from: validator}
  - {path: tagKeyScope, length: {max: 128}, from: validator}
  - {path: tagValueScope, length: {max: 256}, from: validator}
  - {path: triggerTypes, allowed: [ConfigurationItemChangeNotification, OversizedConfigurationItemChangeNotification], from: validator}
  - {path: triggerTypes, items: {max: 3}, from: validator}
  - {path: triggerTypes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-organizationcustomrule}
spec:
  targets:
  - {pulumi: 'aws:cfg:OrganizationCustomRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_organization_custom_rule
    client: cli
    fields: [description, excludedAccounts, inputParameters, lambdaFunctionArn, maximumExecutionFrequency, name, region, resourceIdScope, resourceTypesScopes, tagKeyScope, tagValueScope, triggerTypes]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: excludedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: inputParameters, format: json, from: validator}
  - {path: inputParameters, length: {max: 2048}, from: validator}
  - {path: lambdaFunctionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: resourceIdScope, length: {max: 768}, from: validator}
  - {path: resourceTypesScopes, items: {max: 100}, from: validator}
  - {path: resourceTypesScopes, length: {max: 256}, from: validator}
  - {path: tagKeyScope, length: {max: 128}, from: validator}
  - {path: tagValueScope, length: {max: 256}, from: validator}
  - {path: triggerTypes, allowed: [ConfigurationItemChangeNotification, OversizedConfigurationItemChangeNotification, ScheduledNotification], from: validator}
  - {path: triggerTypes, items: {max: 3}, from: validator}
  - {path: triggerTypes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-organizationmanagedrule}
spec:
  targets:
  - {pulumi: 'aws:cfg:OrganizationManagedRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_organization_managed_rule
    client: cli
    fields: [description, excludedAccounts, inputParameters, maximumExecutionFrequency, name, region, resourceIdScope, resourceTypesScopes, ruleIdentifier, tagKeyScope, tagValueScope]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: excludedAccounts, pattern: '^\d{12}$', from: validator}
  - {path: inputParameters, format: json, from: validator}
  - {path: inputParameters, length: {max: 2048}, from: validator}
  - {path: maximumExecutionFrequency, allowed: [One_Hour, Six_Hours, Three_Hours, Twelve_Hours, TwentyFour_Hours], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: resourceIdScope, length: {max: 768}, from: validator}
  - {path: resourceTypesScopes, items: {max: 100}, from: validator}
  - {path: resourceTypesScopes, length: {max: 256}, from: validator}
  - {path: ruleIdentifier, length: {max: 256}, from: validator}
  - {path: tagKeyScope, length: {max: 128}, from: validator}
  - {path: tagValueScope, length: {max: 256}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-remediationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:cfg:RemediationConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_config_remediation_configuration
    client: cli
    fields: [automatic, concurrentExecutionRatePercentage, configRuleName, errorPercentage, executionControls, maximumAutomaticAttempts, name, parameters, region, resourceType, resourceValue, retryAttemptSeconds, ssmControls, staticValue, staticValues, targetId, targetType, targetVersion]
  rules:
  - {path: configRuleName, immutable: true, compare: exact, from: code}
  - {path: configRuleName, length: {max: 64}, from: validator}
  - {path: executionControls.ssmControls.concurrentExecutionRatePercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: executionControls.ssmControls.errorPercentage, range: {min: 1, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: maximumAutomaticAttempts, range: {min: 1, max: 25}, witness: botocore 1.45.8, from: validator}
  - {path: parameters, items: {max: 25}, from: schema}
  - {path: parameters.resourceValue, length: {max: 256}, from: validator}
  - {path: retryAttemptSeconds, range: {min: 1, max: 2678000}, witness: botocore 1.45.8, from: validator}
  - {path: targetId, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: targetType, allowed: [SSM_DOCUMENT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cfg-retentionconfiguration}
spec:
  targets:
  - {pulumi: 'aws:cfg:RetentionConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_config_retention_configuration
    client: cli
    fields: [region, retentionPeriodInDays]
  rules:
  - {path: retentionPeriodInDays, range: {min: 30, max: 2557}, from: validator}

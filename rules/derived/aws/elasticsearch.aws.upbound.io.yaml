# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.elasticsearch.aws.upbound.io}
spec:
  targets:
  - {group: elasticsearch.aws.m.upbound.io, kind: Domain}
  - {group: elasticsearch.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticsearch_domain
    identifier: domain_name
    client: sdk
    fields: [accessPolicies, advancedOptions, advancedSecurityOptions, autoTuneOptions, automatedSnapshotStartHour, availabilityZoneCount, cloudwatchLogGroupArn, clusterConfig, cognitoOptions, coldStorageOptions, cronExpressionForRecurrence, customEndpoint, customEndpointCertificateArn, customEndpointEnabled, dedicatedMasterCount, dedicatedMasterEnabled, dedicatedMasterType, desiredState, domainEndpointOptions, duration, ebsEnabled, ebsOptions, elasticsearchVersion, enabled, encryptAtRest, enforceHttps, identityPoolId, instanceCount, instanceType, internalUserDatabaseEnabled, iops, kmsKeyId, logPublishingOptions, logType, maintenanceSchedule, masterUserArn, masterUserName, masterUserOptions, masterUserPassword, nodeToNodeEncryption, region, roleArn, rollbackOnDisable, securityGroupIds, snapshotOptions, startAt, subnetIds, tags, throughput, tlsSecurityPolicy, unit, userPoolId, value, volumeSize, volumeType, vpcOptions, warmCount, warmEnabled, warmType, zoneAwarenessConfig, zoneAwarenessEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 28}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: accessPolicies, format: json, from: validator}
  - {path: advancedSecurityOptions, items: {max: 1}, from: schema}
  - {path: advancedSecurityOptions.enabled, immutable: true, compare: exact, from: code}
  - {path: advancedSecurityOptions.enabled, required: true, doubt: zero-value, from: schema}
  - {path: advancedSecurityOptions.masterUserOptions, items: {max: 1}, from: schema}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserName, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions, items: {max: 1}, from: schema}
  - {path: autoTuneOptions.desiredState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: autoTuneOptions.desiredState, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule, items: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedule.cronExpressionForRecurrence, required: true, mayBeEmpty: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration, items: {max: 1}, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.unit, allowed: [HOURS], from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.duration.unit, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, range: {min: 1, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, required: true, doubt: zero-value, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, wholeNumber: true, from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.startAt, format: date-time, from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.startAt, required: true, from: schema}
  - {path: autoTuneOptions.rollbackOnDisable, allowed: [DEFAULT_ROLLBACK, NO_ROLLBACK], mayBeEmpty: false, from: validator}
  - {path: clusterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.coldStorageOptions, items: {max: 1}, from: schema}
  - {path: clusterConfig.dedicatedMasterCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.instanceCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.warmCount, range: {min: 2, max: 150}, from: validator}
  - {path: clusterConfig.warmCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.warmType, allowed: [ultrawarm1.large.elasticsearch, ultrawarm1.medium.elasticsearch, ultrawarm1.xlarge.elasticsearch], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.zoneAwarenessConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, allowed: [2, 3], from: validator}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, wholeNumber: true, from: validator}
  - {path: cognitoOptions, items: {max: 1}, from: schema}
  - {path: cognitoOptions.identityPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoOptions.identityPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: cognitoOptions.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cognitoOptions.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: cognitoOptions.userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoOptions.userPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: domainEndpointOptions, items: {max: 1}, from: schema}
  - {path: domainEndpointOptions.customEndpoint, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainEndpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07, Policy-Min-TLS-1-2-PFS-2023-10, Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08], mayBeEmpty: false, from: validator}
  - {path: ebsOptions, items: {max: 1}, from: schema}
  - {path: ebsOptions.ebsEnabled, required: true, doubt: zero-value, from: schema}
  - {path: ebsOptions.iops, wholeNumber: true, from: validator}
  - {path: ebsOptions.throughput, range: {min: 125}, from: validator}
  - {path: ebsOptions.throughput, wholeNumber: true, from: validator}
  - {path: ebsOptions.volumeSize, wholeNumber: true, from: validator}
  - {path: ebsOptions.volumeType, allowed: [gp2, gp3, io1, standard], mayBeEmpty: false, from: validator}
  - {path: encryptAtRest, items: {max: 1}, from: schema}
  - {path: encryptAtRest.enabled, required: true, doubt: zero-value, from: schema}
  - {path: encryptAtRest.kmsKeyId, immutable: true, computed: true, severity: warning, from: code}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: logPublishingOptions.logType, allowed: [AUDIT_LOGS, ES_APPLICATION_LOGS, INDEX_SLOW_LOGS, SEARCH_SLOW_LOGS], from: validator}
  - {path: logPublishingOptions.logType, required: true, from: schema}
  - {path: nodeToNodeEncryption, items: {max: 1}, from: schema}
  - {path: nodeToNodeEncryption.enabled, required: true, doubt: zero-value, from: schema}
  - {path: snapshotOptions, items: {max: 1}, from: schema}
  - {path: snapshotOptions.automatedSnapshotStartHour, required: true, doubt: zero-value, from: schema}
  - {path: snapshotOptions.automatedSnapshotStartHour, wholeNumber: true, from: validator}
  - {path: vpcOptions, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainpolicy.elasticsearch.aws.upbound.io}
spec:
  targets:
  - {group: elasticsearch.aws.m.upbound.io, kind: DomainPolicy}
  - {group: elasticsearch.aws.upbound.io, kind: DomainPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticsearch_domain_policy
    client: sdk
    fields: [accessPolicies, domainName, region]
  rules:
  - {path: accessPolicies, format: json, from: validator}
  - {path: accessPolicies, required: true, mayBeEmpty: true, from: schema}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainsamloptions.elasticsearch.aws.upbound.io}
spec:
  targets:
  - {group: elasticsearch.aws.m.upbound.io, kind: DomainSAMLOptions}
  - {group: elasticsearch.aws.upbound.io, kind: DomainSAMLOptions}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticsearch_domain_saml_options
    identifier: domain_name
    client: sdk
    fields: [enabled, entityId, idp, masterBackendRole, masterUserName, metadataContent, region, rolesKey, samlOptions, sessionTimeoutMinutes, subjectKey]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: samlOptions, items: {max: 1}, from: schema}
  - {path: samlOptions.idp, items: {max: 1}, from: schema}
  - {path: samlOptions.idp.entityId, required: true, mayBeEmpty: true, from: schema}
  - {path: samlOptions.idp.metadataContent, required: true, from: schema}
  - {path: samlOptions.masterBackendRole, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: samlOptions.sessionTimeoutMinutes, range: {min: 1, max: 1440}, from: validator}
  - {path: samlOptions.sessionTimeoutMinutes, wholeNumber: true, from: validator}

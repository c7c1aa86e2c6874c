# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.opensearch.aws.upbound.io}
spec:
  targets:
  - {group: opensearch.aws.m.upbound.io, kind: Domain}
  - {group: opensearch.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_domain
    client: sdk
    fields: [advancedOptions, advancedSecurityOptions, aimlOptions, anonymousAuthEnabled, autoSoftwareUpdateEnabled, autoTuneOptions, automatedSnapshotStartHour, availabilityZoneCount, cloudwatchLogGroupArn, clusterConfig, cognitoOptions, coldStorageOptions, count, cronExpressionForRecurrence, customEndpoint, customEndpointCertificateArn, customEndpointEnabled, dedicatedMasterCount, dedicatedMasterEnabled, dedicatedMasterType, deploymentStrategy, deploymentStrategyOptions, desiredState, domainEndpointOptions, domainName, duration, ebsEnabled, ebsOptions, enabled, enabledApiAccess, encryptAtRest, enforceHttps, engineVersion, hours, identityCenterInstanceArn, identityCenterOptions, identityPoolId, instanceCount, instanceType, internalUserDatabaseEnabled, iops, ipAddressType, jwksUrl, jwtOptions, kmsKeyId, logPublishingOptions, logType, maintenanceSchedule, masterUserArn, masterUserName, masterUserOptions, masterUserPassword, minutes, multiAzWithStandbyEnabled, naturalLanguageQueryGenerationOptions, nodeConfig, nodeOptions, nodeToNodeEncryption, nodeType, offPeakWindow, offPeakWindowOptions, publicKey, region, roleArn, rolesKey, rollbackOnDisable, s3VectorsEngine, securityGroupIds, serverlessVectorAcceleration, snapshotOptions, softwareUpdateOptions, startAt, subjectKey, subnetIds, tags, throughput, tlsSecurityPolicy, type, unit, useOffPeakWindow, userPoolId, value, volumeSize, volumeType, vpcOptions, warmCount, warmEnabled, warmType, windowStartTime, zoneAwarenessConfig, zoneAwarenessEnabled]
  rules:
  - {path: advancedSecurityOptions, items: {max: 1}, from: schema}
  - {path: advancedSecurityOptions.enabled, required: true, doubt: zero-value, from: schema}
  - {path: advancedSecurityOptions.jwtOptions, items: {max: 1}, from: schema}
  - {path: advancedSecurityOptions.jwtOptions.rolesKey, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: advancedSecurityOptions.jwtOptions.subjectKey, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: advancedSecurityOptions.masterUserOptions, items: {max: 1}, from: schema}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: aimlOptions, items: {max: 1}, from: schema}
  - {path: aimlOptions.naturalLanguageQueryGenerationOptions, items: {max: 1}, from: schema}
  - {path: aimlOptions.naturalLanguageQueryGenerationOptions.desiredState, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: aimlOptions.s3VectorsEngine, items: {max: 1}, from: schema}
  - {path: aimlOptions.serverlessVectorAcceleration, items: {max: 1}, from: schema}
  - {path: autoTuneOptions, items: {max: 1}, from: schema}
  - {path: autoTuneOptions.desiredState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: autoTuneOptions.desiredState, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedule.cronExpressionForRecurrence, required: true, mayBeEmpty: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration, items: {max: 1}, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.unit, allowed: [HOURS], from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.duration.unit, required: true, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, range: {min: 1, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, required: true, doubt: zero-value, from: schema}
  - {path: autoTuneOptions.maintenanceSchedule.duration.value, wholeNumber: true, from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.startAt, format: date-time, from: validator}
  - {path: autoTuneOptions.maintenanceSchedule.startAt, required: true, from: schema}
  - {path: autoTuneOptions.rollbackOnDisable, allowed: [DEFAULT_ROLLBACK, NO_ROLLBACK], mayBeEmpty: false, from: validator}
  - {path: clusterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.coldStorageOptions, items: {max: 1}, from: schema}
  - {path: clusterConfig.dedicatedMasterCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.instanceCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.nodeOptions.nodeConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.nodeOptions.nodeConfig.count, range: {min: 1}, from: validator}
  - {path: clusterConfig.nodeOptions.nodeConfig.count, wholeNumber: true, from: validator}
  - {path: clusterConfig.nodeOptions.nodeType, allowed: [coordinator], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.warmCount, range: {min: 2, max: 150}, from: validator}
  - {path: clusterConfig.warmCount, wholeNumber: true, from: validator}
  - {path: clusterConfig.warmType, allowed: [ultrawarm1.large.search, ultrawarm1.medium.search, ultrawarm1.xlarge.search], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.zoneAwarenessConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, allowed: [2, 3], from: validator}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, wholeNumber: true, from: validator}
  - {path: cognitoOptions, items: {max: 1}, from: schema}
  - {path: cognitoOptions.identityPoolId, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: cognitoOptions.identityPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: cognitoOptions.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cognitoOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cognitoOptions.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: cognitoOptions.userPoolId, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: cognitoOptions.userPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentStrategyOptions, items: {max: 1}, from: schema}
  - {path: deploymentStrategyOptions.deploymentStrategy, allowed: [CapacityOptimized, Default], from: validator}
  - {path: deploymentStrategyOptions.deploymentStrategy, required: true, from: schema}
  - {path: domainEndpointOptions, items: {max: 1}, from: schema}
  - {path: domainEndpointOptions.customEndpoint, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainEndpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07, Policy-Min-TLS-1-2-PFS-2023-10, Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08], mayBeEmpty: false, from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {min: 3, max: 28}, witness: botocore 1.45.8, from: validator}
  - {path: domainName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: domainName, required: true, from: schema}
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
  - {path: engineVersion, length: {min: 14, max: 18}, witness: botocore 1.45.8, from: model}
  - {path: identityCenterOptions, items: {max: 1}, from: schema}
  - {path: identityCenterOptions.identityCenterInstanceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: identityCenterOptions.identityCenterInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: identityCenterOptions.rolesKey, allowed: [GroupId, GroupName], mayBeEmpty: false, from: validator}
  - {path: identityCenterOptions.subjectKey, allowed: [Email, UserId, UserName], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: logPublishingOptions.logType, allowed: [AUDIT_LOGS, ES_APPLICATION_LOGS, INDEX_SLOW_LOGS, SEARCH_SLOW_LOGS], from: validator}
  - {path: logPublishingOptions.logType, required: true, from: schema}
  - {path: nodeToNodeEncryption, items: {max: 1}, from: schema}
  - {path: nodeToNodeEncryption.enabled, required: true, doubt: zero-value, from: schema}
  - {path: offPeakWindowOptions, items: {max: 1}, from: schema}
  - {path: offPeakWindowOptions.offPeakWindow, items: {max: 1}, from: schema}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime, items: {max: 1}, from: schema}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.hours, wholeNumber: true, from: validator}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.minutes, wholeNumber: true, from: validator}
  - {path: snapshotOptions, items: {max: 1}, from: schema}
  - {path: snapshotOptions.automatedSnapshotStartHour, required: true, doubt: zero-value, from: schema}
  - {path: snapshotOptions.automatedSnapshotStartHour, wholeNumber: true, from: validator}
  - {path: softwareUpdateOptions, items: {max: 1}, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcOptions, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainpolicy.opensearch.aws.upbound.io}
spec:
  targets:
  - {group: opensearch.aws.m.upbound.io, kind: DomainPolicy}
  - {group: opensearch.aws.upbound.io, kind: DomainPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_domain_policy
    client: sdk
    fields: [accessPolicies, domainName, region]
  rules:
  - {path: accessPolicies, format: json, from: validator}
  - {path: accessPolicies, required: true, mayBeEmpty: true, from: schema}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainsamloptions.opensearch.aws.upbound.io}
spec:
  targets:
  - {group: opensearch.aws.m.upbound.io, kind: DomainSAMLOptions}
  - {group: opensearch.aws.upbound.io, kind: DomainSAMLOptions}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_domain_saml_options
    client: sdk
    fields: [domainName, enabled, entityId, idp, masterBackendRole, masterUserName, metadataContent, region, rolesKey, samlOptions, sessionTimeoutMinutes, subjectKey]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: samlOptions, items: {max: 1}, from: schema}
  - {path: samlOptions.idp, items: {max: 1}, from: schema}
  - {path: samlOptions.idp.entityId, required: true, mayBeEmpty: true, from: schema}
  - {path: samlOptions.idp.metadataContent, required: true, from: schema}
  - {path: samlOptions.masterBackendRole, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: samlOptions.sessionTimeoutMinutes, range: {min: 1, max: 1440}, from: validator}
  - {path: samlOptions.sessionTimeoutMinutes, wholeNumber: true, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticsearch-domain}
spec:
  targets:
  - {pulumi: 'aws:elasticsearch:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elasticsearch_domain
    client: cli
    fields: [accessPolicies, advancedOptions, advancedSecurityOptions, autoTuneOptions, automatedSnapshotStartHour, availabilityZoneCount, cloudwatchLogGroupArn, clusterConfig, cognitoOptions, coldStorageOptions, cronExpressionForRecurrence, customEndpoint, customEndpointCertificateArn, customEndpointEnabled, dedicatedMasterCount, dedicatedMasterEnabled, dedicatedMasterType, desiredState, domainEndpointOptions, domainName, duration, ebsEnabled, ebsOptions, elasticsearchVersion, enabled, encryptAtRest, enforceHttps, identityPoolId, instanceCount, instanceType, internalUserDatabaseEnabled, iops, kmsKeyId, logPublishingOptions, logType, maintenanceSchedules, masterUserArn, masterUserName, masterUserOptions, masterUserPassword, nodeToNodeEncryption, region, roleArn, rollbackOnDisable, securityGroupIds, snapshotOptions, startAt, subnetIds, tags, throughput, tlsSecurityPolicy, unit, userPoolId, value, volumeSize, volumeType, vpcOptions, warmCount, warmEnabled, warmType, zoneAwarenessConfig, zoneAwarenessEnabled]
  rules:
  - {path: accessPolicies, format: json, from: validator}
  - {path: advancedSecurityOptions.enabled, immutable: true, compare: exact, from: code}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserName, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserPassword, length: {min: 8, max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.desiredState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: autoTuneOptions.maintenanceSchedules, items: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedules.duration.unit, allowed: [HOURS], from: validator}
  - {path: autoTuneOptions.maintenanceSchedules.duration.value, range: {min: 1, max: 24}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedules.startAt, format: date-time, from: validator}
  - {path: autoTuneOptions.rollbackOnDisable, allowed: [DEFAULT_ROLLBACK, NO_ROLLBACK], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.warmCount, range: {min: 2, max: 150}, from: validator}
  - {path: clusterConfig.warmType, allowed: [ultrawarm1.large.elasticsearch, ultrawarm1.medium.elasticsearch, ultrawarm1.xlarge.elasticsearch], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, allowed: [2, 3], from: validator}
  - {path: cognitoOptions.identityPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoOptions.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cognitoOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cognitoOptions.userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainEndpointOptions.customEndpoint, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainEndpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07, Policy-Min-TLS-1-2-PFS-2023-10, Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08], mayBeEmpty: false, from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {min: 3, max: 28}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: ebsOptions.throughput, range: {min: 125}, from: validator}
  - {path: ebsOptions.volumeType, allowed: [gp2, gp3, io1, standard], mayBeEmpty: false, from: validator}
  - {path: encryptAtRest.kmsKeyId, immutable: true, computed: true, severity: warning, from: code}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logPublishingOptions.logType, allowed: [AUDIT_LOGS, ES_APPLICATION_LOGS, INDEX_SLOW_LOGS, SEARCH_SLOW_LOGS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticsearch-domainpolicy}
spec:
  targets:
  - {pulumi: 'aws:elasticsearch:DomainPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticsearch_domain_policy
    client: cli
    fields: [accessPolicies, domainName, region]
  rules:
  - {path: accessPolicies, format: json, from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticsearch-domainsamloptions}
spec:
  targets:
  - {pulumi: 'aws:elasticsearch:DomainSamlOptions'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticsearch_domain_saml_options
    client: cli
    fields: [domainName, enabled, entityId, idp, masterBackendRole, masterUserName, metadataContent, region, rolesKey, samlOptions, sessionTimeoutMinutes, subjectKey]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: samlOptions.masterBackendRole, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: samlOptions.masterUserName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: samlOptions.sessionTimeoutMinutes, range: {min: 1, max: 1440}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elasticsearch-vpcendpoint}
spec:
  targets:
  - {pulumi: 'aws:elasticsearch:VpcEndpoint'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elasticsearch_vpc_endpoint
    client: cli
    fields: [domainArn, region, securityGroupIds, subnetIds, vpcOptions]
  rules:
  - {path: domainArn, immutable: true, compare: exact, from: code}
  - {path: domainArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}

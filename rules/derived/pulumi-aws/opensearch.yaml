# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-application}
spec:
  targets:
  - {pulumi: 'aws:opensearch:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_application
    client: cli
    fields: [appConfigs, create, dataSourceArn, dataSourceDescription, dataSources, delete, enabled, iamIdentityCenterInstanceArn, iamIdentityCenterOptions, iamRoleForIdentityCenterApplicationArn, key, kmsKeyArn, name, region, tags, timeouts, update, value]
  rules:
  - {path: appConfigs, items: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: appConfigs.key, allowed: [opensearchDashboards.dashboardAdmin.groups, opensearchDashboards.dashboardAdmin.users], from: validator}
  - {path: appConfigs.value, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dataSources.dataSourceArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: dataSources.dataSourceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: dataSources.dataSourceDescription, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: iamIdentityCenterOptions, immutable: true, listType: ordered, from: code}
  - {path: iamIdentityCenterOptions.iamIdentityCenterInstanceArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: iamIdentityCenterOptions.iamIdentityCenterInstanceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: iamIdentityCenterOptions.iamRoleForIdentityCenterApplicationArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: iamIdentityCenterOptions.iamRoleForIdentityCenterApplicationArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, immutable: true, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-authorizevpcendpointaccess}
spec:
  targets:
  - {pulumi: 'aws:opensearch:AuthorizeVpcEndpointAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_authorize_vpc_endpoint_access
    client: cli
    fields: [account, domainName, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-domain}
spec:
  targets:
  - {pulumi: 'aws:opensearch:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_domain
    client: cli
    fields: [accessPolicies, advancedOptions, advancedSecurityOptions, aimlOptions, anonymousAuthEnabled, autoSoftwareUpdateEnabled, autoTuneOptions, automatedSnapshotStartHour, availabilityZoneCount, cloudwatchLogGroupArn, clusterConfig, cognitoOptions, coldStorageOptions, count, cronExpressionForRecurrence, customEndpoint, customEndpointCertificateArn, customEndpointEnabled, dedicatedMasterCount, dedicatedMasterEnabled, dedicatedMasterType, deploymentStrategy, deploymentStrategyOptions, desiredState, domainEndpointOptions, domainName, duration, ebsEnabled, ebsOptions, enabled, enabledApiAccess, encryptAtRest, enforceHttps, engineVersion, hours, identityCenterInstanceArn, identityCenterOptions, identityPoolId, instanceCount, instanceType, internalUserDatabaseEnabled, iops, ipAddressType, jwtOptions, kmsKeyId, logPublishingOptions, logType, maintenanceSchedules, masterUserArn, masterUserName, masterUserOptions, masterUserPassword, minutes, multiAzWithStandbyEnabled, naturalLanguageQueryGenerationOptions, nodeConfig, nodeOptions, nodeToNodeEncryption, nodeType, offPeakWindow, offPeakWindowOptions, publicKey, region, roleArn, rolesKey, rollbackOnDisable, s3VectorsEngine, securityGroupIds, serverlessVectorAcceleration, snapshotOptions, softwareUpdateOptions, startAt, subjectKey, subnetIds, tags, throughput, tlsSecurityPolicy, type, unit, useOffPeakWindow, userPoolId, value, volumeSize, volumeType, vpcOptions, warmCount, warmEnabled, warmType, windowStartTime, zoneAwarenessConfig, zoneAwarenessEnabled]
  rules:
  - {path: accessPolicies, format: json, from: validator}
  - {path: advancedSecurityOptions.jwtOptions.rolesKey, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: advancedSecurityOptions.jwtOptions.subjectKey, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: advancedSecurityOptions.masterUserOptions.masterUserPassword, length: {min: 8, max: 128}, witness: botocore 1.45.8, from: model}
  - {path: aimlOptions.naturalLanguageQueryGenerationOptions.desiredState, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: autoTuneOptions.desiredState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: autoTuneOptions.maintenanceSchedules, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedules.duration.unit, allowed: [HOURS], from: validator}
  - {path: autoTuneOptions.maintenanceSchedules.duration.value, range: {min: 1, max: 24}, witness: botocore 1.45.8, from: model}
  - {path: autoTuneOptions.maintenanceSchedules.startAt, format: date-time, from: validator}
  - {path: autoTuneOptions.rollbackOnDisable, allowed: [DEFAULT_ROLLBACK, NO_ROLLBACK], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.nodeOptions.nodeConfig.count, range: {min: 1}, from: validator}
  - {path: clusterConfig.nodeOptions.nodeType, allowed: [coordinator], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.warmCount, range: {min: 2, max: 150}, from: validator}
  - {path: clusterConfig.warmType, allowed: [ultrawarm1.large.search, ultrawarm1.medium.search, ultrawarm1.xlarge.search], mayBeEmpty: false, from: validator}
  - {path: clusterConfig.zoneAwarenessConfig.availabilityZoneCount, allowed: [2, 3], from: validator}
  - {path: cognitoOptions.identityPoolId, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: cognitoOptions.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: cognitoOptions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cognitoOptions.userPoolId, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: deploymentStrategyOptions.deploymentStrategy, allowed: [CapacityOptimized, Default], from: validator}
  - {path: domainEndpointOptions.customEndpoint, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: domainEndpointOptions.customEndpointCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domainEndpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07, Policy-Min-TLS-1-2-PFS-2023-10, Policy-Min-TLS-1-2-RFC9151-FIPS-2024-08], mayBeEmpty: false, from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {min: 3, max: 28}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: domainName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: ebsOptions.throughput, range: {min: 125}, from: validator}
  - {path: ebsOptions.volumeType, allowed: [gp2, gp3, io1, standard], mayBeEmpty: false, from: validator}
  - {path: encryptAtRest.kmsKeyId, immutable: true, computed: true, severity: warning, from: code}
  - {path: engineVersion, length: {min: 14, max: 18}, witness: botocore 1.45.8, from: model}
  - {path: identityCenterOptions.identityCenterInstanceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: identityCenterOptions.identityCenterInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: identityCenterOptions.rolesKey, allowed: [GroupId, GroupName], mayBeEmpty: false, from: validator}
  - {path: identityCenterOptions.subjectKey, allowed: [Email, UserId, UserName], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: logPublishingOptions.cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logPublishingOptions.logType, allowed: [AUDIT_LOGS, ES_APPLICATION_LOGS, INDEX_SLOW_LOGS, SEARCH_SLOW_LOGS], from: validator}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: offPeakWindowOptions.offPeakWindow.windowStartTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-domainpolicy}
spec:
  targets:
  - {pulumi: 'aws:opensearch:DomainPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_domain_policy
    client: cli
    fields: [accessPolicies, domainName, region]
  rules:
  - {path: accessPolicies, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-domainsamloptions}
spec:
  targets:
  - {pulumi: 'aws:opensearch:DomainSamlOptions'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_domain_saml_options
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
metadata: {name: pulumi-aws-opensearch-inboundconnectionaccepter}
spec:
  targets:
  - {pulumi: 'aws:opensearch:InboundConnectionAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_inbound_connection_accepter
    client: cli
    fields: [connectionId, region]
  rules:
  - {path: connectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-outboundconnection}
spec:
  targets:
  - {pulumi: 'aws:opensearch:OutboundConnection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_outbound_connection
    client: cli
    fields: [acceptConnection, connectionAlias, connectionMode, connectionProperties, crossClusterSearch, domainName, localDomainInfo, ownerId, region, remoteDomainInfo, skipUnavailable]
  rules:
  - {path: acceptConnection, immutable: true, compare: exact, computed: false, from: code}
  - {path: connectionAlias, immutable: true, compare: exact, from: code}
  - {path: connectionAlias, length: {min: 2, max: 100}, witness: botocore 1.45.8, from: model}
  - {path: connectionMode, allowed: [DIRECT, VPC_ENDPOINT], mayBeEmpty: false, from: validator}
  - {path: connectionMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionProperties.crossClusterSearch, immutable: true, compare: exact, from: code}
  - {path: localDomainInfo.domainName, length: {min: 3, max: 28}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localDomainInfo.ownerId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localDomainInfo.region, length: {min: 5, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteDomainInfo.domainName, length: {min: 3, max: 28}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: remoteDomainInfo.ownerId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: remoteDomainInfo.region, length: {min: 5, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-package}
spec:
  targets:
  - {pulumi: 'aws:opensearch:Package'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_package
    client: cli
    fields: [engineVersion, packageDescription, packageName, packageSource, packageType, region, s3BucketName, s3Key]
  rules:
  - {path: engineVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: engineVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: packageDescription, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: packageName, immutable: true, compare: exact, from: code}
  - {path: packageName, length: {max: 32}, from: validator}
  - {path: packageSource, immutable: true, compare: exact, from: code}
  - {path: packageSource.s3BucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: model}
  - {path: packageSource.s3Key, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: packageType, allowed: [PACKAGE-CONFIG, PACKAGE-LICENSE, TXT-DICTIONARY, ZIP-PLUGIN], from: validator}
  - {path: packageType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-packageassociation}
spec:
  targets:
  - {pulumi: 'aws:opensearch:PackageAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_opensearch_package_association
    client: cli
    fields: [domainName, packageId, region]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: packageId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-vpcendpoint}
spec:
  targets:
  - {pulumi: 'aws:opensearch:VpcEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearch_vpc_endpoint
    client: cli
    fields: [domainArn, region, securityGroupIds, subnetIds, vpcOptions]
  rules:
  - {path: domainArn, immutable: true, compare: exact, from: code}
  - {path: domainArn, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: domainArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlessaccesspolicy}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessAccessPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_access_policy
    client: cli
    fields: [description, name, policy, region, type]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: type, allowed: [data], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlesscollection}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessCollection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_collection
    client: cli
    fields: [awsOwnedKey, collectionGroupName, create, delete, description, encryptionConfigs, kmsKeyArn, name, region, standbyReplicas, tags, timeouts, type]
  rules:
  - {path: collectionGroupName, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: collectionGroupName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfigs, items: {max: 1}, from: validator}
  - {path: encryptionConfigs.kmsKeyArn, length: {min: 10, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: standbyReplicas, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [SEARCH, TIMESERIES, VECTORSEARCH], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlesscollectiongroup}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessCollectionGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_collection_group
    client: cli
    fields: [capacityLimits, description, maxIndexingCapacityInOcu, maxSearchCapacityInOcu, minIndexingCapacityInOcu, minSearchCapacityInOcu, name, region, standbyReplicas, tags]
  rules:
  - {path: capacityLimits, items: {max: 1}, from: validator}
  - {path: capacityLimits.maxIndexingCapacityInOcu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityLimits.maxSearchCapacityInOcu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: standbyReplicas, allowed: [DISABLED, ENABLED], from: validator}
  - {path: standbyReplicas, immutable: true, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlesslifecyclepolicy}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessLifecyclePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_lifecycle_policy
    client: cli
    fields: [description, name, policy, region, type]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: type, allowed: [retention], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlesssecurityconfig}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessSecurityConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_security_config
    client: cli
    fields: [description, groupAttribute, metadata, name, region, samlOptions, sessionTimeout, type, userAttribute]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlOptions.groupAttribute, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlOptions.sessionTimeout, range: {min: 5, max: 1540}, from: validator}
  - {path: samlOptions.userAttribute, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: type, allowed: [iamfederation, iamidentitycenter, saml], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlesssecuritypolicy}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessSecurityPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_security_policy
    client: cli
    fields: [description, name, policy, region, type]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: type, allowed: [encryption, network], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-opensearch-serverlessvpcendpoint}
spec:
  targets:
  - {pulumi: 'aws:opensearch:ServerlessVpcEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_vpc_endpoint
    client: cli
    fields: [create, delete, name, region, securityGroupIds, subnetIds, timeouts, update, vpcId]
  rules:
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, items: {max: 6}, witness: cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}

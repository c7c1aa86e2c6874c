# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxcluster}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxCluster'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_finspace_kx_cluster
    client: cli
    fields: [autoScalingConfiguration, autoScalingMetric, availabilityZoneId, azMode, cacheConfigurations, cacheStorageConfigurations, cacheType, capacityConfiguration, changesetId, code, commandLineArguments, cpu, databaseName, databases, dataviewName, dbPaths, description, environmentId, executionRole, initializationScript, ipAddressType, maxNodeCount, memoryLimit, memoryReservation, metricTarget, minNodeCount, name, nodeCount, nodeType, region, releaseLabel, s3Bucket, s3Key, s3ObjectVersion, savedownStorageConfiguration, scaleInCooldownSeconds, scaleOutCooldownSeconds, scalingGroupConfiguration, scalingGroupName, securityGroupIds, size, subnetIds, tags, tickerplantLogConfigurations, tickerplantLogVolumes, type, volumeName, vpcConfiguration, vpcId]
  rules:
  - {path: autoScalingConfiguration, immutable: true, compare: exact, from: code}
  - {path: autoScalingConfiguration.autoScalingMetric, allowed: [CPU_UTILIZATION_PERCENTAGE], ignoreCase: true, from: validator}
  - {path: autoScalingConfiguration.maxNodeCount, range: {min: 1, max: 5}, from: validator}
  - {path: autoScalingConfiguration.metricTarget, range: {min: 0, max: 100}, from: validator}
  - {path: autoScalingConfiguration.minNodeCount, range: {min: 1, max: 5}, from: validator}
  - {path: autoScalingConfiguration.scaleInCooldownSeconds, range: {min: 0, max: 100000}, from: validator}
  - {path: autoScalingConfiguration.scaleOutCooldownSeconds, range: {min: 0, max: 100000}, from: validator}
  - {path: availabilityZoneId, immutable: true, compare: exact, computed: false, from: code}
  - {path: azMode, allowed: [MULTI, SINGLE], from: validator}
  - {path: azMode, immutable: true, compare: exact, from: code}
  - {path: cacheStorageConfigurations, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: cacheStorageConfigurations.type, length: {max: 32}, from: validator}
  - {path: capacityConfiguration, immutable: true, compare: exact, from: code}
  - {path: capacityConfiguration.nodeCount, range: {min: 1, max: 5}, from: validator}
  - {path: capacityConfiguration.nodeType, length: {max: 32}, from: validator}
  - {path: code.s3Bucket, length: {min: 3, max: 255}, from: validator}
  - {path: code.s3Key, length: {min: 3, max: 1024}, from: validator}
  - {path: code.s3ObjectVersion, length: {min: 3, max: 1024}, mayBeEmpty: false, from: validator}
  - {path: databases.changesetId, length: {max: 26}, mayBeEmpty: false, from: validator}
  - {path: databases.databaseName, length: {min: 3, max: 63}, from: validator}
  - {path: databases.dataviewName, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 32}, from: validator}
  - {path: executionRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRole, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: initializationScript, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: releaseLabel, immutable: true, compare: exact, from: code}
  - {path: releaseLabel, length: {max: 16}, from: validator}
  - {path: savedownStorageConfiguration, immutable: true, compare: exact, from: code}
  - {path: savedownStorageConfiguration.size, range: {min: 10, max: 16000}, from: validator}
  - {path: savedownStorageConfiguration.type, allowed: [SDS01], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: savedownStorageConfiguration.volumeName, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: scalingGroupConfiguration, immutable: true, compare: exact, from: code}
  - {path: scalingGroupConfiguration.cpu, range: {min: 0.1}, from: validator}
  - {path: scalingGroupConfiguration.memoryLimit, range: {min: 6}, from: validator}
  - {path: scalingGroupConfiguration.memoryReservation, range: {min: 6}, from: validator}
  - {path: scalingGroupConfiguration.nodeCount, range: {min: 1}, from: validator}
  - {path: scalingGroupConfiguration.scalingGroupName, length: {min: 3, max: 63}, from: validator}
  - {path: tickerplantLogConfigurations, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: tickerplantLogConfigurations.tickerplantLogVolumes, length: {min: 3, max: 63}, from: validator}
  - {path: type, allowed: [GATEWAY, GP, HDB, RDB, TICKERPLANT], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration, immutable: true, compare: exact, from: code}
  - {path: vpcConfiguration.ipAddressType, allowed: [IP_V4], ignoreCase: true, from: validator}
  - {path: vpcConfiguration.securityGroupIds, length: {max: 1024}, from: validator}
  - {path: vpcConfiguration.subnetIds, length: {max: 1024}, from: validator}
  - {path: vpcConfiguration.vpcId, length: {max: 1024}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxdatabase}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxDatabase'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_finspace_kx_database
    client: cli
    fields: [description, environmentId, name, region, tags]
  rules:
  - {path: description, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 32}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxdataview}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxDataview'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_finspace_kx_dataview
    client: cli
    fields: [autoUpdate, availabilityZoneId, azMode, changesetId, databaseName, dbPaths, description, environmentId, name, onDemand, readWrite, region, segmentConfigurations, tags, volumeName]
  rules:
  - {path: autoUpdate, immutable: true, compare: exact, from: code}
  - {path: availabilityZoneId, immutable: true, compare: exact, computed: false, from: code}
  - {path: azMode, allowed: [MULTI, SINGLE], from: validator}
  - {path: azMode, immutable: true, compare: exact, from: code}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {min: 3, max: 63}, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {min: 3, max: 63}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: readWrite, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxenvironment}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxEnvironment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_finspace_kx_environment
    client: cli
    fields: [attachmentNetworkAclConfigurations, cidrBlock, code, customDnsConfigurations, customDnsServerIp, customDnsServerName, description, from, icmpTypeCode, kmsKeyId, name, portRange, protocol, region, routableCidrSpace, ruleAction, ruleNumber, tags, to, transitGatewayConfiguration, transitGatewayId, type]
  rules:
  - {path: customDnsConfigurations.customDnsServerIp, format: ip, from: validator}
  - {path: customDnsConfigurations.customDnsServerName, length: {min: 3, max: 255}, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations, items: {max: 100}, from: schema}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.cidrBlock, format: cidr, from: validator}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.portRange.from, range: {min: 1, max: 65535}, from: validator}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.portRange.to, range: {min: 1, max: 65535}, from: validator}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.protocol, length: {max: 5}, from: validator}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.ruleAction, allowed: [allow, deny], from: validator}
  - {path: transitGatewayConfiguration.attachmentNetworkAclConfigurations.ruleNumber, range: {min: 1, max: 32766}, from: validator}
  - {path: transitGatewayConfiguration.routableCidrSpace, format: cidr, from: validator}
  - {path: transitGatewayConfiguration.transitGatewayId, length: {max: 32}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxscalinggroup}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxScalingGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_finspace_kx_scaling_group
    client: cli
    fields: [availabilityZoneId, environmentId, hostType, name, region, tags]
  rules:
  - {path: availabilityZoneId, immutable: true, compare: exact, from: code}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 32}, from: validator}
  - {path: hostType, immutable: true, compare: exact, from: code}
  - {path: hostType, length: {max: 32}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxuser}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxUser'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_finspace_kx_user
    client: cli
    fields: [environmentId, iamRole, name, region, tags]
  rules:
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 32}, from: validator}
  - {path: iamRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-finspace-kxvolume}
spec:
  targets:
  - {pulumi: 'aws:finspace:KxVolume'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_finspace_kx_volume
    client: cli
    fields: [availabilityZones, azMode, description, environmentId, name, nas1Configurations, region, size, tags, type]
  rules:
  - {path: availabilityZones, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: azMode, allowed: [MULTI, SINGLE], from: validator}
  - {path: azMode, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, length: {max: 32}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: nas1Configurations, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: nas1Configurations.size, range: {min: 1200, max: 33600}, from: validator}
  - {path: nas1Configurations.type, allowed: [HDD_12, SSD_1000, SSD_250], from: validator}
  - {path: type, allowed: [NAS_1], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}

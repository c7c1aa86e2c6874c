# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-alias}
spec:
  targets:
  - {pulumi: 'aws:gamelift:Alias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_alias
    client: cli
    fields: [description, fleetId, message, name, region, routingStrategy, tags, type]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: routingStrategy.fleetId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingStrategy.type, allowed: [SIMPLE, TERMINAL], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-build}
spec:
  targets:
  - {pulumi: 'aws:gamelift:Build'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_build
    client: cli
    fields: [bucket, key, name, objectVersion, operatingSystem, region, roleArn, storageLocation, tags, version]
  rules:
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operatingSystem, allowed: [AMAZON_LINUX, AMAZON_LINUX_2, AMAZON_LINUX_2023, WINDOWS_2012, WINDOWS_2016, WINDOWS_2022], from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, from: code}
  - {path: storageLocation, immutable: true, compare: exact, from: code}
  - {path: storageLocation.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: version, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-fleet}
spec:
  targets:
  - {pulumi: 'aws:gamelift:Fleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_fleet
    client: cli
    fields: [buildId, certificateConfiguration, certificateType, concurrentExecutions, description, ec2InboundPermissions, ec2InstanceType, fleetType, fromPort, gameSessionActivationTimeoutSeconds, instanceRoleArn, ipRange, launchPath, maxConcurrentGameSessionActivations, metricGroups, name, newGameSessionProtectionPolicy, newGameSessionsPerCreator, parameters, policyPeriodInMinutes, protocol, region, resourceCreationLimitPolicy, runtimeConfiguration, scriptId, serverProcesses, tags, toPort]
  rules:
  - {exactlyOneOf: [buildId, scriptId], from: validator}
  - {path: buildId, immutable: true, compare: exact, computed: false, from: code}
  - {path: buildId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateConfiguration.certificateType, allowed: [DISABLED, GENERATED], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ec2InboundPermissions, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: ec2InboundPermissions.fromPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ec2InboundPermissions.ipRange, format: cidr, from: validator}
  - {path: ec2InboundPermissions.ipRange, format: no-host-bits, from: validator}
  - {path: ec2InboundPermissions.protocol, allowed: [TCP, UDP], from: validator}
  - {path: ec2InboundPermissions.toPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ec2InstanceType, allowed: [c3.2xlarge, c3.4xlarge, c3.8xlarge, c3.large, c3.xlarge, c4.2xlarge, c4.4xlarge, c4.8xlarge, c4.large, c4.xlarge, c5.12xlarge, c5.18xlarge, c5.24xlarge, c5.2xlarge, c5.4xlarge, c5.9xlarge, c5.large, c5.xlarge, c5a.12xlarge, c5a.16xlarge, c5a.24xlarge, c5a.2xlarge, c5a.4xlarge, c5a.8xlarge, c5a.large, c5a.xlarge, c5ad.12xlarge, c5ad.16xlarge, c5ad.24xlarge, c5ad.2xlarge, c5ad.4xlarge, c5ad.8xlarge, c5ad.large, c5ad.xlarge, c5d.12xlarge, c5d.18xlarge, c5d.24xlarge, c5d.2xlarge, c5d.4xlarge, c5d.9xlarge, c5d.large, c5d.xlarge, c5n.18xlarge, c5n.2xlarge, c5n.4xlarge, c5n.9xlarge, c5n.large, c5n.xlarge, c6a.12xlarge, c6a.16xlarge, c6a.24xlarge, c6a.2xlarge, c6a.32xlarge, c6a.48xlarge, c6a.4xlarge, c6a.8xlarge, c6a.large, c6a.xlarge, c6g.12xlarge, c6g.16xlarge, c6g.2xlarge, c6g.4xlarge, c6g.8xlarge, c6g.large, c6g.medium, c6g.xlarge, c6gd.12xlarge, c6gd.16xlarge, c6gd.2xlarge, c6gd.4xlarge, c6gd.8xlarge, c6gd.large, c6gd.medium, c6gd.xlarge, c6gn.12xlarge, c6gn.16xlarge, c6gn.2xlarge, c6gn.4xlarge, c6gn.8xlarge, c6gn.large, c6gn.medium, c6gn.xlarge, c6i.12xlarge, c6i.16xlarge, c6i.24xlarge, c6i.2xlarge, c6i.32xlarge, c6i.4xlarge, c6i.8xlarge, c6i.large, c6i.xlarge, c6id.12xlarge, c6id.16xlarge, c6id.24xlarge, c6id.2xlarge, c6id.32xlarge, c6id.4xlarge, c6id.8xlarge, c6id.large, c6id.xlarge, c6in.12xlarge, c6in.16xlarge, c6in.24xlarge, c6in.2xlarge, c6in.32xlarge, c6in.4xlarge, c6in.8xlarge, c6in.large, c6in.xlarge, c7a.12xlarge, c7a.16xlarge, c7a.24xlarge, c7a.2xlarge, c7a.32xlarge, c7a.48xlarge, c7a.4xlarge, c7a.8xlarge, c7a.large, c7a.medium, c7a.xlarge, c7g.12xlarge, c7g.16xlarge, c7g.2xlarge, c7g.4xlarge, c7g.8xlarge, c7g.large, c7g.medium, c7g.xlarge, c7gd.12xlarge, c7gd.16xlarge, c7gd.2xlarge, c7gd.4xlarge, c7gd.8xlarge, c7gd.large, c7gd.medium, c7gd.xlarge, c7gn.12xlarge, c7gn.16xlarge, c7gn.2xlarge, c7gn.4xlarge, c7gn.8xlarge, c7gn.large, c7gn.medium, c7gn.xlarge, c7i.12xlarge, c7i.16xlarge, c7i.24xlarge, c7i.2xlarge, c7i.48xlarge, c7i.4xlarge, c7i.8xlarge, c7i.large, c7i.xlarge, c8g.12xlarge, c8g.16xlarge, c8g.24xlarge, c8g.2xlarge, c8g.48xlarge, c8g.4xlarge, c8g.8xlarge, c8g.large, c8g.medium, c8g.xlarge, g5g.16xlarge, g5g.2xlarge, g5g.4xlarge, g5g.8xlarge, g5g.xlarge, m3.2xlarge, m3.large, m3.medium, m3.xlarge, m4.10xlarge, m4.16xlarge, m4.2xlarge, m4.4xlarge, m4.large, m4.xlarge, m5.12xlarge, m5.16xlarge, m5.24xlarge, m5.2xlarge, m5.4xlarge, m5.8xlarge, m5.large, m5.xlarge, m5a.12xlarge, m5a.16xlarge, m5a.24xlarge, m5a.2xlarge, m5a.4xlarge, m5a.8xlarge, m5a.large, m5a.xlarge, m5ad.12xlarge, m5ad.16xlarge, m5ad.24xlarge, m5ad.2xlarge, m5ad.4xlarge, m5ad.8xlarge, m5ad.large, m5ad.xlarge, m5d.12xlarge, m5d.16xlarge, m5d.24xlarge, m5d.2xlarge, m5d.4xlarge, m5d.8xlarge, m5d.large, m5d.xlarge, m5dn.12xlarge, m5dn.16xlarge, m5dn.24xlarge, m5dn.2xlarge, m5dn.4xlarge, m5dn.8xlarge, m5dn.large, m5dn.xlarge, m5n.12xlarge, m5n.16xlarge, m5n.24xlarge, m5n.2xlarge, m5n.4xlarge, m5n.8xlarge, m5n.large, m5n.xlarge, m6a.12xlarge, m6a.16xlarge, m6a.24xlarge, m6a.2xlarge, m6a.32xlarge, m6a.48xlarge, m6a.4xlarge, m6a.8xlarge, m6a.large, m6a.xlarge, m6g.12xlarge, m6g.16xlarge, m6g.2xlarge, m6g.4xlarge, m6g.8xlarge, m6g.large, m6g.medium, m6g.xlarge, m6gd.12xlarge, m6gd.16xlarge, m6gd.2xlarge, m6gd.4xlarge, m6gd.8xlarge, m6gd.large, m6gd.medium, m6gd.xlarge, m6i.12xlarge, m6i.16xlarge, m6i.24xlarge, m6i.2xlarge, m6i.32xlarge, m6i.4xlarge, m6i.8xlarge, m6i.large, m6i.xlarge, m6id.12xlarge, m6id.16xlarge, m6id.24xlarge, m6id.2xlarge, m6id.32xlarge, m6id.4xlarge, m6id.8xlarge, m6id.large, m6id.xlarge, m6idn.12xlarge, m6idn.16xlarge, m6idn.24xlarge, m6idn.2xlarge, m6idn.32xlarge, m6idn.4xlarge, m6idn.8xlarge, m6idn.large, m6idn.xlarge, m6in.12xlarge, m6in.16xlarge, m6in.24xlarge, m6in.2xlarge, m6in.32xlarge, m6in.4xlarge, m6in.8xlarge, m6in.large, m6in.xlarge, m7a.12xlarge, m7a.16xlarge, m7a.24xlarge, m7a.2xlarge, m7a.32xlarge, m7a.48xlarge, m7a.4xlarge, m7a.8xlarge, m7a.large, m7a.medium, m7a.xlarge, m7g.12xlarge, m7g.16xlarge, m7g.2xlarge, m7g.4xlarge, m7g.8xlarge, m7g.large, m7g.medium, m7g.xlarge, m7gd.12xlarge, m7gd.16xlarge, m7gd.2xlarge, m7gd.4xlarge, m7gd.8xlarge, m7gd.large, m7gd.medium, m7gd.xlarge, m7i.12xlarge, m7i.16xlarge, m7i.24xlarge, m7i.2xlarge, m7i.48xlarge, m7i.4xlarge, m7i.8xlarge, m7i.large, m7i.xlarge, m8g.12xlarge, m8g.16xlarge, m8g.24xlarge, m8g.2xlarge, m8g.48xlarge, m8g.4xlarge, m8g.8xlarge, m8g.large, m8g.medium, m8g.xlarge, r3.2xlarge, r3.4xlarge, r3.8xlarge, r3.large, r3.xlarge, r4.16xlarge, r4.2xlarge, r4.4xlarge, r4.8xlarge, r4.large, r4.xlarge, r5.12xlarge, r5.16xlarge, r5.24xlarge, r5.2xlarge, r5.4xlarge, r5.8xlarge, r5.large, r5.xlarge, r5a.12xlarge, r5a.16xlarge, r5a.24xlarge, r5a.2xlarge, r5a.4xlarge, r5a.8xlarge, r5a.large, r5a.xlarge, r5ad.12xlarge, r5ad.16xlarge, r5ad.24xlarge, r5ad.2xlarge, r5ad.4xlarge, r5ad.8xlarge, r5ad.large, r5ad.xlarge, r5d.12xlarge, r5d.16xlarge, r5d.24xlarge, r5d.2xlarge, r5d.4xlarge, r5d.8xlarge, r5d.large, r5d.xlarge, r5dn.12xlarge, r5dn.16xlarge, r5dn.24xlarge, r5dn.2xlarge, r5dn.4xlarge, r5dn.8xlarge, r5dn.large, r5dn.xlarge, r5n.12xlarge, r5n.16xlarge, r5n.24xlarge, r5n.2xlarge, r5n.4xlarge, r5n.8xlarge, r5n.large, r5n.xlarge, r6a.12xlarge, r6a.16xlarge, r6a.24xlarge, r6a.2xlarge, r6a.32xlarge, r6a.48xlarge, r6a.4xlarge, r6a.8xlarge, r6a.large, r6a.xlarge, r6g.12xlarge, r6g.16xlarge, r6g.2xlarge, r6g.4xlarge, r6g.8xlarge, r6g.large, r6g.medium, r6g.xlarge, r6gd.12xlarge, r6gd.16xlarge, r6gd.2xlarge, r6gd.4xlarge, r6gd.8xlarge, r6gd.large, r6gd.medium, r6gd.xlarge, r6i.12xlarge, r6i.16xlarge, r6i.24xlarge, r6i.2xlarge, r6i.32xlarge, r6i.4xlarge, r6i.8xlarge, r6i.large, r6i.xlarge, r6id.12xlarge, r6id.16xlarge, r6id.24xlarge, r6id.2xlarge, r6id.32xlarge, r6id.4xlarge, r6id.8xlarge, r6id.large, r6id.xlarge, r6idn.12xlarge, r6idn.16xlarge, r6idn.24xlarge, r6idn.2xlarge, r6idn.32xlarge, r6idn.4xlarge, r6idn.8xlarge, r6idn.large, r6idn.xlarge, r6in.12xlarge, r6in.16xlarge, r6in.24xlarge, r6in.2xlarge, r6in.32xlarge, r6in.4xlarge, r6in.8xlarge, r6in.large, r6in.xlarge, r7a.12xlarge, r7a.16xlarge, r7a.24xlarge, r7a.2xlarge, r7a.32xlarge, r7a.48xlarge, r7a.4xlarge, r7a.8xlarge, r7a.large, r7a.medium, r7a.xlarge, r7g.12xlarge, r7g.16xlarge, r7g.2xlarge, r7g.4xlarge, r7g.8xlarge, r7g.large, r7g.medium, r7g.xlarge, r7gd.12xlarge, r7gd.16xlarge, r7gd.2xlarge, r7gd.4xlarge, r7gd.8xlarge, r7gd.large, r7gd.medium, r7gd.xlarge, r7i.12xlarge, r7i.16xlarge, r7i.24xlarge, r7i.2xlarge, r7i.48xlarge, r7i.4xlarge, r7i.8xlarge, r7i.large, r7i.xlarge, r8g.12xlarge, r8g.16xlarge, r8g.24xlarge, r8g.2xlarge, r8g.48xlarge, r8g.4xlarge, r8g.8xlarge, r8g.large, r8g.medium, r8g.xlarge, t2.large, t2.medium, t2.micro, t2.small], from: validator}
  - {path: ec2InstanceType, immutable: true, compare: exact, from: code}
  - {path: fleetType, allowed: [ON_DEMAND, SPOT], mayBeEmpty: false, from: validator}
  - {path: fleetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: metricGroups, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricGroups, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: newGameSessionProtectionPolicy, allowed: [FullProtection, NoProtection], mayBeEmpty: false, from: validator}
  - {path: resourceCreationLimitPolicy.newGameSessionsPerCreator, range: {min: 0}, from: validator}
  - {path: resourceCreationLimitPolicy.policyPeriodInMinutes, range: {min: 0}, from: validator}
  - {path: runtimeConfiguration.gameSessionActivationTimeoutSeconds, range: {min: 1, max: 600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtimeConfiguration.maxConcurrentGameSessionActivations, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: runtimeConfiguration.serverProcesses, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: runtimeConfiguration.serverProcesses.concurrentExecutions, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtimeConfiguration.serverProcesses.launchPath, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: runtimeConfiguration.serverProcesses.parameters, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scriptId, immutable: true, compare: exact, computed: false, from: code}
  - {path: scriptId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-gameservergroup}
spec:
  targets:
  - {pulumi: 'aws:gamelift:GameServerGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_game_server_group
    client: cli
    fields: [autoScalingPolicy, balancingStrategy, estimatedInstanceWarmup, gameServerGroupName, gameServerProtectionPolicy, id, instanceDefinitions, instanceType, launchTemplate, maxSize, minSize, name, region, roleArn, tags, targetTrackingConfiguration, targetValue, version, vpcSubnets, weightedCapacity]
  rules:
  - {path: autoScalingPolicy.estimatedInstanceWarmup, immutable: true, compare: exact, computed: true, from: code}
  - {path: autoScalingPolicy.estimatedInstanceWarmup, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoScalingPolicy.targetTrackingConfiguration.targetValue, immutable: true, compare: exact, from: code}
  - {path: autoScalingPolicy.targetTrackingConfiguration.targetValue, range: {min: 0}, from: validator}
  - {path: balancingStrategy, allowed: [ON_DEMAND_ONLY, SPOT_ONLY, SPOT_PREFERRED], mayBeEmpty: false, from: validator}
  - {path: gameServerGroupName, immutable: true, compare: exact, from: code}
  - {path: gameServerGroupName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gameServerProtectionPolicy, allowed: [FULL_PROTECTION, NO_PROTECTION], mayBeEmpty: false, from: validator}
  - {path: instanceDefinitions, items: {min: 2, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: instanceDefinitions, required: true, from: schema}
  - {path: instanceDefinitions.weightedCapacity, length: {max: 3}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: launchTemplate.id, forbids: [name], from: validator}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, immutable: true, compare: exact, computed: false, from: code}
  - {path: launchTemplate.version, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxSize, immutable: true, compare: exact, from: code}
  - {path: maxSize, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: minSize, immutable: true, compare: exact, from: code}
  - {path: minSize, range: {min: 0}, from: validator}
  - {path: roleArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcSubnets, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: vpcSubnets, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcSubnets, length: {min: 15, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-gamesessionqueue}
spec:
  targets:
  - {pulumi: 'aws:gamelift:GameSessionQueue'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_game_session_queue
    client: cli
    fields: [customEventData, destinations, maximumIndividualPlayerLatencyMilliseconds, name, notificationTarget, playerLatencyPolicies, policyDurationSeconds, region, tags, timeoutInSeconds]
  rules:
  - {path: customEventData, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: notificationTarget, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: playerLatencyPolicies.maximumIndividualPlayerLatencyMilliseconds, range: {min: 0}, from: validator}
  - {path: playerLatencyPolicies.policyDurationSeconds, range: {min: 0}, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeoutInSeconds, range: {min: 10, max: 600}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-gamelift-script}
spec:
  targets:
  - {pulumi: 'aws:gamelift:Script'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_gamelift_script
    client: cli
    fields: [bucket, key, name, objectVersion, region, roleArn, storageLocation, tags, version, zipFile]
  rules:
  - {exactlyOneOf: [zipFile, storageLocation], from: validator}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageLocation.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: version, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}

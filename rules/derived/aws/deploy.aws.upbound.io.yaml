# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: app.deploy.aws.upbound.io}
spec:
  targets:
  - {group: deploy.aws.m.upbound.io, kind: App}
  - {group: deploy.aws.upbound.io, kind: App}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codedeploy_app
    identifier: name
    client: sdk
    fields: [computePlatform, region, tags]
  rules:
  - {path: $.externalName, length: {max: 100}, from: validator}
  - {path: computePlatform, allowed: [ECS, Lambda, Server], mayBeEmpty: false, from: validator}
  - {path: computePlatform, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deploymentconfig.deploy.aws.upbound.io}
spec:
  targets:
  - {group: deploy.aws.m.upbound.io, kind: DeploymentConfig}
  - {group: deploy.aws.upbound.io, kind: DeploymentConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codedeploy_deployment_config
    identifier: deployment_config_name
    client: sdk
    fields: [computePlatform, firstZoneMonitorDurationInSeconds, interval, minimumHealthyHosts, minimumHealthyHostsPerZone, monitorDurationInSeconds, percentage, region, timeBasedCanary, timeBasedLinear, trafficRoutingConfig, type, value, zonalConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: computePlatform, allowed: [ECS, Lambda, Server], mayBeEmpty: false, from: validator}
  - {path: computePlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: minimumHealthyHosts, immutable: true, compare: exact, from: code}
  - {path: minimumHealthyHosts, items: {max: 1}, from: schema}
  - {path: minimumHealthyHosts.type, allowed: [FLEET_PERCENT, HOST_COUNT], mayBeEmpty: false, from: validator}
  - {path: minimumHealthyHosts.value, wholeNumber: true, from: validator}
  - {path: trafficRoutingConfig, immutable: true, compare: exact, from: code}
  - {path: trafficRoutingConfig, items: {max: 1}, from: schema}
  - {path: trafficRoutingConfig.timeBasedCanary, forbids: [timeBasedLinear], from: validator}
  - {path: trafficRoutingConfig.timeBasedCanary, items: {max: 1}, from: schema}
  - {path: trafficRoutingConfig.timeBasedCanary.interval, wholeNumber: true, from: validator}
  - {path: trafficRoutingConfig.timeBasedCanary.percentage, wholeNumber: true, from: validator}
  - {path: trafficRoutingConfig.timeBasedLinear, items: {max: 1}, from: schema}
  - {path: trafficRoutingConfig.timeBasedLinear.interval, wholeNumber: true, from: validator}
  - {path: trafficRoutingConfig.timeBasedLinear.percentage, wholeNumber: true, from: validator}
  - {path: trafficRoutingConfig.type, allowed: [AllAtOnce, TimeBasedCanary, TimeBasedLinear], mayBeEmpty: false, from: validator}
  - {path: zonalConfig, immutable: true, compare: exact, from: code}
  - {path: zonalConfig, items: {max: 1}, from: schema}
  - {path: zonalConfig.firstZoneMonitorDurationInSeconds, wholeNumber: true, from: validator}
  - {path: zonalConfig.minimumHealthyHostsPerZone, items: {max: 1}, from: schema}
  - {path: zonalConfig.minimumHealthyHostsPerZone.type, allowed: [FLEET_PERCENT, HOST_COUNT], mayBeEmpty: false, from: validator}
  - {path: zonalConfig.minimumHealthyHostsPerZone.value, wholeNumber: true, from: validator}
  - {path: zonalConfig.monitorDurationInSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: deploymentgroup.deploy.aws.upbound.io}
spec:
  targets:
  - {group: deploy.aws.m.upbound.io, kind: DeploymentGroup}
  - {group: deploy.aws.upbound.io, kind: DeploymentGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codedeploy_deployment_group
    identifier: deployment_group_name
    client: sdk
    fields: [action, actionOnTimeout, alarmConfiguration, alarms, appName, autoRollbackConfiguration, autoscalingGroups, blueGreenDeploymentConfig, clusterName, deploymentConfigName, deploymentOption, deploymentReadyOption, deploymentStyle, deploymentType, ec2TagFilter, ec2TagSet, ecsService, elbInfo, enabled, events, greenFleetProvisioningOption, ignorePollAlarmFailure, key, listenerArns, loadBalancerInfo, name, onPremisesInstanceTagFilter, outdatedInstancesStrategy, prodTrafficRoute, region, serviceName, serviceRoleArn, tags, targetGroup, targetGroupInfo, targetGroupPairInfo, terminateBlueInstancesOnDeploymentSuccess, terminationHookEnabled, terminationWaitTimeInMinutes, testTrafficRoute, triggerConfiguration, triggerEvents, triggerName, triggerTargetArn, type, value, waitTimeInMinutes]
  rules:
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmConfiguration, items: {max: 1}, from: schema}
  - {path: appName, length: {max: 100}, from: validator}
  - {path: appName, required: true, mayBeEmpty: true, from: schema}
  - {path: autoRollbackConfiguration, items: {max: 1}, from: schema}
  - {path: blueGreenDeploymentConfig, items: {max: 1}, from: schema}
  - {path: blueGreenDeploymentConfig.deploymentReadyOption, items: {max: 1}, from: schema}
  - {path: blueGreenDeploymentConfig.deploymentReadyOption.actionOnTimeout, allowed: [CONTINUE_DEPLOYMENT, STOP_DEPLOYMENT], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.deploymentReadyOption.waitTimeInMinutes, wholeNumber: true, from: validator}
  - {path: blueGreenDeploymentConfig.greenFleetProvisioningOption, items: {max: 1}, from: schema}
  - {path: blueGreenDeploymentConfig.greenFleetProvisioningOption.action, allowed: [COPY_AUTO_SCALING_GROUP, DISCOVER_EXISTING], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess, items: {max: 1}, from: schema}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess.action, allowed: [KEEP_ALIVE, TERMINATE], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess.terminationWaitTimeInMinutes, range: {max: 2880}, from: validator}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess.terminationWaitTimeInMinutes, wholeNumber: true, from: validator}
  - {path: deploymentConfigName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentStyle, items: {max: 1}, from: schema}
  - {path: deploymentStyle.deploymentOption, allowed: [WITHOUT_TRAFFIC_CONTROL, WITH_TRAFFIC_CONTROL], mayBeEmpty: false, from: validator}
  - {path: deploymentStyle.deploymentType, allowed: [BLUE_GREEN, IN_PLACE], mayBeEmpty: false, from: validator}
  - {path: ec2TagFilter.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: ec2TagSet.ec2TagFilter.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: ecsService, items: {max: 1}, from: schema}
  - {path: ecsService.clusterName, required: true, from: schema}
  - {path: ecsService.serviceName, required: true, from: schema}
  - {path: loadBalancerInfo, items: {max: 1}, from: schema}
  - {path: loadBalancerInfo.elbInfo, forbids: [targetGroupInfo], from: description}
  - {path: loadBalancerInfo.elbInfo, forbids: [targetGroupPairInfo], from: description}
  - {path: loadBalancerInfo.targetGroupInfo, forbids: [targetGroupPairInfo], from: description}
  - {path: loadBalancerInfo.targetGroupPairInfo, items: {max: 1}, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute, items: {max: 1}, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute, required: true, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute.listenerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute.listenerArns, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.targetGroup, items: {max: 2}, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.targetGroup, required: true, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.targetGroup.name, required: true, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.testTrafficRoute, items: {max: 1}, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.testTrafficRoute.listenerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerInfo.targetGroupPairInfo.testTrafficRoute.listenerArns, required: true, mayBeEmpty: true, from: schema}
  - {path: onPremisesInstanceTagFilter.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: outdatedInstancesStrategy, allowed: [IGNORE, UPDATE], mayBeEmpty: false, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: triggerConfiguration.triggerEvents, allowed: [DeploymentFailure, DeploymentReady, DeploymentRollback, DeploymentStart, DeploymentStop, DeploymentSuccess, InstanceFailure, InstanceReady, InstanceStart, InstanceSuccess], from: validator}
  - {path: triggerConfiguration.triggerEvents, required: true, mayBeEmpty: true, from: schema}
  - {path: triggerConfiguration.triggerName, required: true, mayBeEmpty: true, from: schema}
  - {path: triggerConfiguration.triggerTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: triggerConfiguration.triggerTargetArn, required: true, mayBeEmpty: true, from: schema}

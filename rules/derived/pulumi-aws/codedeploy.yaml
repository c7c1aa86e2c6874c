# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codedeploy-application}
spec:
  targets:
  - {pulumi: 'aws:codedeploy:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codedeploy_app
    client: cli
    fields: [computePlatform, name, region, tags]
  rules:
  - {path: computePlatform, allowed: [ECS, Lambda, Server], mayBeEmpty: false, from: validator}
  - {path: computePlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codedeploy-deploymentconfig}
spec:
  targets:
  - {pulumi: 'aws:codedeploy:DeploymentConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codedeploy_deployment_config
    client: cli
    fields: [computePlatform, deploymentConfigName, firstZoneMonitorDurationInSeconds, interval, minimumHealthyHosts, minimumHealthyHostsPerZone, monitorDurationInSeconds, percentage, region, timeBasedCanary, timeBasedLinear, trafficRoutingConfig, type, value, zonalConfig]
  rules:
  - {path: computePlatform, allowed: [ECS, Lambda, Server], mayBeEmpty: false, from: validator}
  - {path: computePlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: deploymentConfigName, immutable: true, compare: exact, from: code}
  - {path: deploymentConfigName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: minimumHealthyHosts, immutable: true, compare: exact, from: code}
  - {path: minimumHealthyHosts.type, allowed: [FLEET_PERCENT, HOST_COUNT], mayBeEmpty: false, from: validator}
  - {path: trafficRoutingConfig, immutable: true, compare: exact, from: code}
  - {path: trafficRoutingConfig.timeBasedCanary, forbids: [timeBasedLinear], from: validator}
  - {path: trafficRoutingConfig.type, allowed: [AllAtOnce, TimeBasedCanary, TimeBasedLinear], mayBeEmpty: false, from: validator}
  - {path: zonalConfig, immutable: true, compare: exact, from: code}
  - {path: zonalConfig.minimumHealthyHostsPerZone.type, allowed: [FLEET_PERCENT, HOST_COUNT], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codedeploy-deploymentgroup}
spec:
  targets:
  - {pulumi: 'aws:codedeploy:DeploymentGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codedeploy_deployment_group
    client: cli
    fields: [action, actionOnTimeout, alarmConfiguration, alarms, appName, autoRollbackConfiguration, autoscalingGroups, blueGreenDeploymentConfig, clusterName, deploymentConfigName, deploymentGroupName, deploymentOption, deploymentReadyOption, deploymentStyle, deploymentType, ec2TagFilters, ec2TagSets, ecsService, elbInfos, enabled, events, greenFleetProvisioningOption, ignorePollAlarmFailure, key, listenerArns, loadBalancerInfo, name, onPremisesInstanceTagFilters, outdatedInstancesStrategy, prodTrafficRoute, region, serviceName, serviceRoleArn, tags, targetGroupInfos, targetGroupPairInfo, targetGroups, terminateBlueInstancesOnDeploymentSuccess, terminationHookEnabled, terminationWaitTimeInMinutes, testTrafficRoute, triggerConfigurations, triggerEvents, triggerName, triggerTargetArn, type, value, waitTimeInMinutes]
  rules:
  - {path: appName, length: {max: 100}, from: validator}
  - {path: blueGreenDeploymentConfig.deploymentReadyOption.actionOnTimeout, allowed: [CONTINUE_DEPLOYMENT, STOP_DEPLOYMENT], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.greenFleetProvisioningOption.action, allowed: [COPY_AUTO_SCALING_GROUP, DISCOVER_EXISTING], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess.action, allowed: [KEEP_ALIVE, TERMINATE], mayBeEmpty: false, from: validator}
  - {path: blueGreenDeploymentConfig.terminateBlueInstancesOnDeploymentSuccess.terminationWaitTimeInMinutes, range: {max: 2880}, from: validator}
  - {path: deploymentConfigName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentGroupName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deploymentStyle.deploymentOption, allowed: [WITHOUT_TRAFFIC_CONTROL, WITH_TRAFFIC_CONTROL], mayBeEmpty: false, from: validator}
  - {path: deploymentStyle.deploymentType, allowed: [BLUE_GREEN, IN_PLACE], mayBeEmpty: false, from: validator}
  - {path: ec2TagFilters.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: ec2TagSets.ec2TagFilters.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: loadBalancerInfo.targetGroupPairInfo.prodTrafficRoute.listenerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerInfo.targetGroupPairInfo.targetGroups, items: {max: 2}, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.targetGroups, required: true, from: schema}
  - {path: loadBalancerInfo.targetGroupPairInfo.testTrafficRoute.listenerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: onPremisesInstanceTagFilters.type, allowed: [KEY_AND_VALUE, KEY_ONLY, VALUE_ONLY], mayBeEmpty: false, from: validator}
  - {path: outdatedInstancesStrategy, allowed: [IGNORE, UPDATE], mayBeEmpty: false, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: triggerConfigurations.triggerEvents, allowed: [DeploymentFailure, DeploymentReady, DeploymentRollback, DeploymentStart, DeploymentStop, DeploymentSuccess, InstanceFailure, InstanceReady, InstanceStart, InstanceSuccess], from: validator}
  - {path: triggerConfigurations.triggerTargetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}

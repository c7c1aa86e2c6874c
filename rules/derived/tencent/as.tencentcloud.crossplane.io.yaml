# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: Attachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_attachment
    client: cli
    fields: [instanceIds, scalingGroupId]
  rules:
  - {path: instanceIds, required: true, from: schema}
  - {path: scalingGroupId, immutable: true, compare: exact, from: code}
  - {path: scalingGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lifecyclehook.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: LifecycleHook}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_lifecycle_hook
    client: cli
    fields: [commandId, defaultResult, heartbeatTimeout, lifecycleCommand, lifecycleHookName, lifecycleTransition, lifecycleTransitionType, notificationMetadata, notificationQueueName, notificationTargetType, notificationTopicName, parameters, scalingGroupId]
  rules:
  - {path: defaultResult, allowed: [CONTINUE, ABANDON], mayBeEmpty: false, from: validator}
  - {path: heartbeatTimeout, range: {min: 30, max: 7200}, from: validator}
  - {path: heartbeatTimeout, wholeNumber: true, from: validator}
  - {path: lifecycleCommand, items: {max: 1}, from: schema}
  - {path: lifecycleCommand.commandId, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleHookName, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleTransition, allowed: [INSTANCE_LAUNCHING, INSTANCE_TERMINATING], from: validator}
  - {path: lifecycleTransition, required: true, from: schema}
  - {path: notificationTargetType, allowed: [CMQ_QUEUE, CMQ_TOPIC, TDMQ_CMQ_QUEUE, TDMQ_CMQ_TOPIC], mayBeEmpty: false, from: validator}
  - {path: scalingGroupId, immutable: true, compare: exact, from: code}
  - {path: scalingGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notification.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: Notification}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_notification
    client: cli
    fields: [notificationTypes, notificationUserGroupIds, scalingGroupId]
  rules:
  - {path: notificationTypes, allowed: [SCALE_OUT_SUCCESSFUL, SCALE_OUT_FAILED, SCALE_IN_SUCCESSFUL, SCALE_IN_FAILED, REPLACE_UNHEALTHY_INSTANCE_SUCCESSFUL, REPLACE_UNHEALTHY_INSTANCE_FAILED], from: validator}
  - {path: notificationTypes, required: true, from: schema}
  - {path: notificationUserGroupIds, required: true, from: schema}
  - {path: scalingGroupId, immutable: true, compare: exact, from: code}
  - {path: scalingGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalingconfig.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_scaling_config
    client: cli
    fields: [camRoleName, configurationName, dataDisk, dedicatedClusterId, deleteWithInstance, disasterRecoverGroupIds, diskSize, diskType, diskTypePolicy, enhancedAutomationToolsService, enhancedMonitorService, enhancedSecurityService, hostName, hostNameSettings, hostNameStyle, imageFamily, imageId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceNameSettings, instanceNameStyle, instanceTags, instanceTypes, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyIds, password, projectId, publicIpAssigned, securityGroupIds, snapshotId, spotInstanceType, spotMaxPrice, systemDiskSize, systemDiskType, userData]
  rules:
  - {atLeastOneOf: [imageFamily, imageId], from: validator}
  - {path: configurationName, length: {min: 1, max: 60}, from: validator}
  - {path: configurationName, required: true, from: schema}
  - {path: dataDisk, items: {max: 11}, from: schema}
  - {path: dataDisk.diskSize, wholeNumber: true, from: validator}
  - {path: dataDisk.diskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
  - {path: diskTypePolicy, allowed: [ORIGINAL, AUTOMATIC], mayBeEmpty: false, from: validator}
  - {path: hostNameSettings, items: {max: 1}, from: schema}
  - {path: hostNameSettings.hostName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID, CDCPAID], ignoreCase: true, from: description}
  - {path: instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60], from: validator}
  - {path: instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: instanceChargeTypePrepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: instanceNameSettings, items: {max: 1}, from: schema}
  - {path: instanceNameSettings.instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceNameSettings.instanceNameStyle, allowed: [ORIGINAL, UNIQUE], mayBeEmpty: false, from: validator}
  - {path: instanceTypes, items: {max: 10}, from: validator}
  - {path: instanceTypes, required: true, from: schema}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], mayBeEmpty: false, from: validator}
  - {path: internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: keepImageLogin, forbids: [keyIds], from: validator}
  - {path: keepImageLogin, forbids: [password], from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: spotInstanceType, allowed: [one-time], mayBeEmpty: false, from: validator}
  - {path: systemDiskSize, range: {min: 50, max: 500}, from: validator}
  - {path: systemDiskSize, wholeNumber: true, from: validator}
  - {path: systemDiskType, allowed: [LOCAL_BASIC, LOCAL_SSD, CLOUD_BASIC, CLOUD_PREMIUM, CLOUD_SSD, CLOUD_HSSD, CLOUD_TSSD, CLOUD_BSSD, LOCAL_NVME], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalinggroup.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_scaling_group
    client: cli
    fields: [configurationId, defaultCooldown, desiredCapacity, desiredCapacitySyncWithMaxMinSize, forwardBalancerIds, healthCheckType, lbHealthCheckGracePeriod, listenerId, loadBalancerId, loadBalancerIds, maxSize, minSize, multiZoneSubnetPolicy, port, projectId, replaceLoadBalancerUnhealthy, replaceMode, replaceMonitorUnhealthy, retryPolicy, ruleId, scalingGroupName, scalingMode, subnetIds, tags, targetAttribute, terminationPolicies, vpcId, weight, zones]
  rules:
  - {path: configurationId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCooldown, wholeNumber: true, from: validator}
  - {path: desiredCapacity, wholeNumber: true, from: validator}
  - {path: forwardBalancerIds, forbids: [loadBalancerIds], from: validator}
  - {path: forwardBalancerIds.listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: forwardBalancerIds.loadBalancerId, required: true, mayBeEmpty: true, from: schema}
  - {path: forwardBalancerIds.targetAttribute, required: true, from: schema}
  - {path: forwardBalancerIds.targetAttribute.port, required: true, from: schema}
  - {path: forwardBalancerIds.targetAttribute.port, wholeNumber: true, from: validator}
  - {path: forwardBalancerIds.targetAttribute.weight, required: true, from: schema}
  - {path: forwardBalancerIds.targetAttribute.weight, wholeNumber: true, from: validator}
  - {path: lbHealthCheckGracePeriod, wholeNumber: true, from: validator}
  - {path: maxSize, range: {min: 0, max: 2000}, from: validator}
  - {path: maxSize, required: true, from: schema}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minSize, range: {min: 0, max: 2000}, from: validator}
  - {path: minSize, required: true, from: schema}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: multiZoneSubnetPolicy, allowed: [PRIORITY, EQUALITY], mayBeEmpty: false, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: retryPolicy, allowed: [IMMEDIATE_RETRY, INCREMENTAL_INTERVALS], mayBeEmpty: false, from: validator}
  - {path: scalingGroupName, length: {min: 1, max: 55}, from: validator}
  - {path: scalingGroupName, required: true, from: schema}
  - {path: scalingMode, allowed: [CLASSIC_SCALING, WAKE_UP_STOPPED_SCALING], ignoreCase: true, from: description}
  - {path: terminationPolicies, allowed: [OLDEST_INSTANCE, NEWEST_INSTANCE], from: validator}
  - {path: terminationPolicies, items: {max: 1}, from: validator}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalingpolicy.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_scaling_policy
    client: cli
    fields: [adjustmentType, adjustmentValue, comparisonOperator, continuousTime, cooldown, metricName, notificationUserGroupIds, period, policyName, scalingGroupId, statistic, threshold]
  rules:
  - {path: adjustmentType, allowed: [CHANGE_IN_CAPACITY, EXACT_CAPACITY, PERCENT_CHANGE_IN_CAPACITY], from: validator}
  - {path: adjustmentType, required: true, from: schema}
  - {path: adjustmentValue, required: true, from: schema}
  - {path: adjustmentValue, wholeNumber: true, from: validator}
  - {path: comparisonOperator, allowed: [GREATER_THAN, GREATER_THAN_OR_EQUAL_TO, LESS_THAN, LESS_THAN_OR_EQUAL_TO, EQUAL_TO, NOT_EQUAL_TO], from: validator}
  - {path: comparisonOperator, required: true, from: schema}
  - {path: continuousTime, range: {min: 1, max: 10}, from: validator}
  - {path: continuousTime, required: true, from: schema}
  - {path: continuousTime, wholeNumber: true, from: validator}
  - {path: cooldown, wholeNumber: true, from: validator}
  - {path: metricName, allowed: [CPU_UTILIZATION, MEM_UTILIZATION, LAN_TRAFFIC_OUT, LAN_TRAFFIC_IN, WAN_TRAFFIC_OUT, WAN_TRAFFIC_IN], from: validator}
  - {path: metricName, required: true, from: schema}
  - {path: period, allowed: [60, 300], from: validator}
  - {path: period, required: true, from: schema}
  - {path: period, wholeNumber: true, from: validator}
  - {path: policyName, required: true, mayBeEmpty: true, from: schema}
  - {path: scalingGroupId, immutable: true, compare: exact, from: code}
  - {path: scalingGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: statistic, allowed: [AVERAGE, MAXIMUM, MINIMUM], mayBeEmpty: false, from: validator}
  - {path: threshold, required: true, from: schema}
  - {path: threshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: Schedule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_as_schedule
    client: cli
    fields: [desiredCapacity, endTime, maxSize, minSize, recurrence, scalingGroupId, scheduleActionName, startTime]
  rules:
  - {path: desiredCapacity, required: true, from: schema}
  - {path: desiredCapacity, wholeNumber: true, from: validator}
  - {path: maxSize, required: true, from: schema}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: minSize, required: true, from: schema}
  - {path: minSize, wholeNumber: true, from: validator}
  - {path: scalingGroupId, immutable: true, compare: exact, from: code}
  - {path: scalingGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduleActionName, length: {min: 1, max: 60}, from: validator}
  - {path: scheduleActionName, required: true, from: schema}
  - {path: startTime, required: true, mayBeEmpty: true, from: schema}

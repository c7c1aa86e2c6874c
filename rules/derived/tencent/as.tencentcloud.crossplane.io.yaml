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
    client: cli
    fields: [instanceIds, scalingGroupId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lifecyclehook.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: LifecycleHook}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [commandId, defaultResult, heartbeatTimeout, lifecycleCommand, lifecycleHookName, lifecycleTransition, lifecycleTransitionType, notificationMetadata, notificationQueueName, notificationTargetType, notificationTopicName, parameters, scalingGroupId]
  rules:
  - {path: defaultResult, allowed: [CONTINUE, ABANDON], ignoreCase: true, from: description}
  - {path: heartbeatTimeout, range: {min: 30, max: 7200}, from: description}
  - {path: lifecycleTransition, allowed: [INSTANCE_LAUNCHING, INSTANCE_TERMINATING], ignoreCase: true, from: description}
  - {path: notificationTargetType, allowed: [CMQ_QUEUE, CMQ_TOPIC, TDMQ_CMQ_QUEUE, TDMQ_CMQ_TOPIC], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notification.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: Notification}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [notificationTypes, notificationUserGroupIds, scalingGroupId]
  rules:
  - {path: notificationTypes, allowed: [SCALE_OUT_FAILED, SCALE_IN_SUCCESSFUL, SCALE_IN_FAILED, REPLACE_UNHEALTHY_INSTANCE_SUCCESSFUL, REPLACE_UNHEALTHY_INSTANCE_FAILED], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalingconfig.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [camRoleName, configurationName, dataDisk, dedicatedClusterId, deleteWithInstance, disasterRecoverGroupIds, diskSize, diskType, diskTypePolicy, enhancedAutomationToolsService, enhancedMonitorService, enhancedSecurityService, hostName, hostNameSettings, hostNameStyle, imageFamily, imageId, instanceChargeType, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceName, instanceNameSettings, instanceNameStyle, instanceTags, instanceTypes, internetChargeType, internetMaxBandwidthOut, keepImageLogin, keyIds, password, projectId, publicIpAssigned, securityGroupIds, snapshotId, spotInstanceType, spotMaxPrice, systemDiskSize, systemDiskType, userData]
  rules:
  - {path: dataDisk.diskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD], ignoreCase: true, from: description}
  - {path: diskTypePolicy, allowed: [ORIGINAL, AUTOMATIC], ignoreCase: true, from: description}
  - {path: instanceChargeType, allowed: [PREPAID, POSTPAID_BY_HOUR, SPOTPAID, CDCPAID], ignoreCase: true, from: description}
  - {path: instanceChargeTypePrepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
  - {path: instanceNameSettings.instanceNameStyle, allowed: [ORIGINAL, UNIQUE], ignoreCase: true, from: description}
  - {path: internetChargeType, allowed: [BANDWIDTH_PREPAID, TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: systemDiskType, allowed: [CLOUD_PREMIUM, CLOUD_SSD], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalinggroup.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [configurationId, defaultCooldown, desiredCapacity, desiredCapacitySyncWithMaxMinSize, forwardBalancerIds, healthCheckType, lbHealthCheckGracePeriod, listenerId, loadBalancerId, loadBalancerIds, maxSize, minSize, multiZoneSubnetPolicy, port, projectId, replaceLoadBalancerUnhealthy, replaceMode, replaceMonitorUnhealthy, retryPolicy, ruleId, scalingGroupName, scalingMode, subnetIds, tags, targetAttribute, terminationPolicies, vpcId, weight, zones]
  rules:
  - {path: maxSize, range: {min: 0, max: 2000}, from: description}
  - {path: minSize, range: {min: 0, max: 2000}, from: description}
  - {path: multiZoneSubnetPolicy, allowed: [PRIORITY, EQUALITY], ignoreCase: true, from: description}
  - {path: retryPolicy, allowed: [IMMEDIATE_RETRY, INCREMENTAL_INTERVALS], ignoreCase: true, from: description}
  - {path: scalingMode, allowed: [CLASSIC_SCALING, WAKE_UP_STOPPED_SCALING], ignoreCase: true, from: description}
  - {path: terminationPolicies, allowed: [OLDEST_INSTANCE, NEWEST_INSTANCE], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalingpolicy.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: ScalingPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [adjustmentType, adjustmentValue, comparisonOperator, continuousTime, cooldown, metricName, notificationUserGroupIds, period, policyName, scalingGroupId, statistic, threshold]
  rules:
  - {path: adjustmentType, allowed: [CHANGE_IN_CAPACITY, EXACT_CAPACITY, PERCENT_CHANGE_IN_CAPACITY], ignoreCase: true, from: description}
  - {path: comparisonOperator, allowed: [GREATER_THAN, GREATER_THAN_OR_EQUAL_TO, LESS_THAN, LESS_THAN_OR_EQUAL_TO, EQUAL_TO, NOT_EQUAL_TO], ignoreCase: true, from: description}
  - {path: continuousTime, range: {min: 1, max: 10}, from: description}
  - {path: metricName, allowed: [CPU_UTILIZATION, MEM_UTILIZATION, LAN_TRAFFIC_OUT, LAN_TRAFFIC_IN, WAN_TRAFFIC_OUT, WAN_TRAFFIC_IN], ignoreCase: true, from: description}
  - {path: period, range: {min: 60, max: 300}, from: description}
  - {path: statistic, allowed: [AVERAGE, MAXIMUM, MINIMUM], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.as.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: as.tencentcloud.crossplane.io, kind: Schedule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [desiredCapacity, endTime, maxSize, minSize, recurrence, scalingGroupId, scheduleActionName, startTime]
  rules: []

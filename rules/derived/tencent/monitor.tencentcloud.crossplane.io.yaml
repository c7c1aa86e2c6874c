# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alarmnotice.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: AlarmNotice}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_alarm_notice
    client: cli
    fields: [clsNotices, enable, endTime, groupIds, isValid, logSetId, name, needPhoneArriveNotice, noticeLanguage, noticeType, noticeWay, phoneCallType, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneOrder, receiverType, region, startTime, topicId, url, urlNotices, userIds, userNotices, validationCode, weekday]
  rules:
  - {path: clsNotices.enable, wholeNumber: true, from: validator}
  - {path: clsNotices.logSetId, required: true, mayBeEmpty: true, from: schema}
  - {path: clsNotices.region, required: true, mayBeEmpty: true, from: schema}
  - {path: clsNotices.topicId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: noticeLanguage, required: true, mayBeEmpty: true, from: schema}
  - {path: noticeType, required: true, mayBeEmpty: true, from: schema}
  - {path: urlNotices.endTime, wholeNumber: true, from: validator}
  - {path: urlNotices.isValid, wholeNumber: true, from: validator}
  - {path: urlNotices.startTime, wholeNumber: true, from: validator}
  - {path: urlNotices.url, required: true, mayBeEmpty: true, from: schema}
  - {path: urlNotices.weekday, wholeNumber: true, from: validator}
  - {path: userNotices.endTime, range: {min: 0, max: 86399}, from: description}
  - {path: userNotices.endTime, required: true, from: schema}
  - {path: userNotices.endTime, wholeNumber: true, from: validator}
  - {path: userNotices.groupIds, wholeNumber: true, from: validator}
  - {path: userNotices.needPhoneArriveNotice, wholeNumber: true, from: validator}
  - {path: userNotices.noticeWay, required: true, mayBeEmpty: true, from: schema}
  - {path: userNotices.phoneCircleInterval, wholeNumber: true, from: validator}
  - {path: userNotices.phoneCircleTimes, wholeNumber: true, from: validator}
  - {path: userNotices.phoneInnerInterval, wholeNumber: true, from: validator}
  - {path: userNotices.phoneOrder, wholeNumber: true, from: validator}
  - {path: userNotices.receiverType, required: true, mayBeEmpty: true, from: schema}
  - {path: userNotices.startTime, range: {min: 0, max: 86399}, from: description}
  - {path: userNotices.startTime, required: true, from: schema}
  - {path: userNotices.startTime, wholeNumber: true, from: validator}
  - {path: userNotices.userIds, wholeNumber: true, from: validator}
  - {path: userNotices.weekday, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alarmpolicy.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: AlarmPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_alarm_policy
    client: cli
    fields: [conditions, conditonTemplateId, continuePeriod, description, dimensions, enable, eventConditions, filter, groupBy, isPowerNotice, isUnionRule, key, metricName, monitorType, namespace, noticeFrequency, noticeIds, operator, period, policyName, policyTag, projectId, remark, ruleType, rules, taskConfig, triggerTasks, type, unit, value]
  rules:
  - {path: conditions, items: {max: 1}, from: schema}
  - {path: conditions.isUnionRule, allowed: [0, 1], from: validator}
  - {path: conditions.isUnionRule, wholeNumber: true, from: validator}
  - {path: conditions.rules.continuePeriod, wholeNumber: true, from: validator}
  - {path: conditions.rules.filter, items: {max: 1}, from: schema}
  - {path: conditions.rules.isPowerNotice, wholeNumber: true, from: validator}
  - {path: conditions.rules.noticeFrequency, wholeNumber: true, from: validator}
  - {path: conditions.rules.period, wholeNumber: true, from: validator}
  - {path: conditonTemplateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: conditonTemplateId, wholeNumber: true, from: validator}
  - {path: enable, wholeNumber: true, from: validator}
  - {path: eventConditions.continuePeriod, wholeNumber: true, from: validator}
  - {path: eventConditions.filter, items: {max: 1}, from: schema}
  - {path: eventConditions.isPowerNotice, wholeNumber: true, from: validator}
  - {path: eventConditions.noticeFrequency, wholeNumber: true, from: validator}
  - {path: eventConditions.period, wholeNumber: true, from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.type, required: true, mayBeEmpty: true, from: schema}
  - {path: monitorType, immutable: true, compare: exact, from: code}
  - {path: monitorType, required: true, mayBeEmpty: true, from: schema}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: policyName, required: true, mayBeEmpty: true, from: schema}
  - {path: policyTag.key, required: true, mayBeEmpty: true, from: schema}
  - {path: policyTag.value, required: true, mayBeEmpty: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: remark, length: {min: 0, max: 100}, from: validator}
  - {path: triggerTasks.taskConfig, required: true, mayBeEmpty: true, from: schema}
  - {path: triggerTasks.type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bindingreceiver.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: BindingReceiver}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_binding_receiver
    client: cli
    fields: [endTime, groupId, notifyWay, receiveLanguage, receiverGroupList, receiverType, receiverUserList, receivers, startTime]
  rules:
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, required: true, from: schema}
  - {path: groupId, wholeNumber: true, from: validator}
  - {path: receivers, items: {max: 1}, from: schema}
  - {path: receivers.endTime, range: {min: 0, max: 86399}, from: validator}
  - {path: receivers.endTime, wholeNumber: true, from: validator}
  - {path: receivers.notifyWay, required: true, from: schema}
  - {path: receivers.receiveLanguage, allowed: [zh-CN, en-US], mayBeEmpty: false, from: validator}
  - {path: receivers.receiverGroupList, wholeNumber: true, from: validator}
  - {path: receivers.receiverType, allowed: [user, group], from: validator}
  - {path: receivers.receiverType, required: true, from: schema}
  - {path: receivers.receiverUserList, wholeNumber: true, from: validator}
  - {path: receivers.startTime, range: {min: 0, max: 86399}, from: validator}
  - {path: receivers.startTime, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanainstance.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_grafana_instance
    client: cli
    fields: [autoVoucher, enableInternet, grafanaInitPassword, instanceName, isDestroy, isDistroy, subnetIds, tags, vpcId]
  rules:
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: isDistroy, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanaintegration.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaIntegration}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_grafana_integration
    client: cli
    fields: [content, description, instanceId, kind]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafananotificationchannel.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaNotificationChannel}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_grafana_notification_channel
    client: cli
    fields: [channelName, extraOrgIds, instanceId, orgId, receivers]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanaplugin.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaPlugin}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_grafana_plugin
    client: cli
    fields: [instanceId, pluginId, version]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: pluginId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanassoaccount.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaSSOAccount}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_grafana_sso_account
    client: cli
    fields: [instanceId, notes, organization, role, userId]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: role.organization, required: true, mayBeEmpty: true, from: schema}
  - {path: role.role, required: true, mayBeEmpty: true, from: schema}
  - {path: userId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policybindingobject.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: PolicyBindingObject}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_policy_binding_object
    client: cli
    fields: [dimensions, dimensionsJson, policyId]
  rules:
  - {path: dimensions, immutable: true, listType: set, from: code}
  - {path: dimensions, required: true, from: schema}
  - {path: dimensions.dimensionsJson, required: true, mayBeEmpty: true, from: schema}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policygroup.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: PolicyGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_policy_group
    client: cli
    fields: [alarmNotifyPeriod, alarmNotifyType, calcPeriod, calcType, calcValue, conditions, continuePeriod, eventConditions, eventId, groupName, isUnionRule, metricId, policyViewName, projectId, remark]
  rules:
  - {path: conditions.alarmNotifyPeriod, required: true, from: schema}
  - {path: conditions.alarmNotifyPeriod, wholeNumber: true, from: validator}
  - {path: conditions.alarmNotifyType, allowed: [0, 1], from: validator}
  - {path: conditions.alarmNotifyType, required: true, from: schema}
  - {path: conditions.alarmNotifyType, wholeNumber: true, from: validator}
  - {path: conditions.calcPeriod, wholeNumber: true, from: validator}
  - {path: conditions.calcType, range: {min: 1, max: 12}, from: validator}
  - {path: conditions.calcType, wholeNumber: true, from: validator}
  - {path: conditions.continuePeriod, wholeNumber: true, from: validator}
  - {path: conditions.metricId, required: true, from: schema}
  - {path: conditions.metricId, wholeNumber: true, from: validator}
  - {path: eventConditions.alarmNotifyPeriod, required: true, from: schema}
  - {path: eventConditions.alarmNotifyPeriod, wholeNumber: true, from: validator}
  - {path: eventConditions.alarmNotifyType, allowed: [0, 1], from: validator}
  - {path: eventConditions.alarmNotifyType, required: true, from: schema}
  - {path: eventConditions.alarmNotifyType, wholeNumber: true, from: validator}
  - {path: eventConditions.eventId, required: true, from: schema}
  - {path: eventConditions.eventId, wholeNumber: true, from: validator}
  - {path: groupName, length: {min: 1, max: 20}, from: validator}
  - {path: groupName, required: true, from: schema}
  - {path: isUnionRule, allowed: [0, 1], from: validator}
  - {path: isUnionRule, wholeNumber: true, from: validator}
  - {path: policyViewName, immutable: true, compare: exact, from: code}
  - {path: policyViewName, required: true, mayBeEmpty: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: remark, immutable: true, compare: exact, from: code}
  - {path: remark, length: {min: 0, max: 100}, from: validator}
  - {path: remark, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpalertrule.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpAlertRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_alert_rule
    client: cli
    fields: [annotations, duration, expr, instanceId, key, labels, receivers, ruleName, ruleState, type, value]
  rules:
  - {path: annotations.key, required: true, mayBeEmpty: true, from: schema}
  - {path: annotations.value, required: true, mayBeEmpty: true, from: schema}
  - {path: expr, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: labels.key, required: true, mayBeEmpty: true, from: schema}
  - {path: labels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: receivers, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleName, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleState, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpcvmagent.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpCvmAgent}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_cvm_agent
    client: cli
    fields: [instanceId, name]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpexporterintegration.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpExporterIntegration}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_exporter_integration
    client: cli
    fields: [clusterId, content, instanceId, kind, kubeType]
  rules:
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: kind, required: true, mayBeEmpty: true, from: schema}
  - {path: kubeType, required: true, from: schema}
  - {path: kubeType, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpinstance.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_instance
    client: cli
    fields: [dataRetentionTime, instanceName, subnetId, tags, vpcId, zone]
  rules:
  - {path: dataRetentionTime, allowed: [15, 30, 45, 90, 180, 360, 720], from: description}
  - {path: dataRetentionTime, required: true, from: schema}
  - {path: dataRetentionTime, wholeNumber: true, from: validator}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmprecordingrule.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpRecordingRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_recording_rule
    client: cli
    fields: [group, instanceId, name, ruleState]
  rules:
  - {path: group, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleState, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpscrapejob.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpScrapeJob}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_scrape_job
    client: cli
    fields: [agentId, config, instanceId]
  rules:
  - {path: agentId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkealertpolicy.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeAlertPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_alert_policy
    client: cli
    fields: [alertManager, alertRule, annotations, clusterId, clusterType, describe, enabled, for, id, instanceId, labels, name, notification, notifyWay, phoneArriveNotice, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneNotifyOrder, receiverGroups, repeatInterval, rule, ruleState, rules, template, templateId, timeRangeEnd, timeRangeStart, type, updatedAt, url, value, webHook]
  rules:
  - {path: alertRule, items: {max: 1}, from: schema}
  - {path: alertRule, required: true, from: schema}
  - {path: alertRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.notification, items: {max: 1}, from: schema}
  - {path: alertRule.notification.alertManager, items: {max: 1}, from: schema}
  - {path: alertRule.notification.alertManager.url, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.notification.enabled, required: true, from: schema}
  - {path: alertRule.notification.phoneCircleInterval, wholeNumber: true, from: validator}
  - {path: alertRule.notification.phoneCircleTimes, wholeNumber: true, from: validator}
  - {path: alertRule.notification.phoneInnerInterval, wholeNumber: true, from: validator}
  - {path: alertRule.notification.phoneNotifyOrder, wholeNumber: true, from: validator}
  - {path: alertRule.notification.type, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules, required: true, from: schema}
  - {path: alertRule.rules.annotations.name, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.annotations.value, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.for, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.labels, required: true, from: schema}
  - {path: alertRule.rules.labels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.labels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.name, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.rule, required: true, mayBeEmpty: true, from: schema}
  - {path: alertRule.rules.ruleState, wholeNumber: true, from: validator}
  - {path: alertRule.rules.template, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeclusteragent.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeClusterAgent}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_cluster_agent
    client: cli
    fields: [agents, clusterId, clusterType, effect, enableExternal, externalLabels, hostNet, inClusterPodConfig, instanceId, key, name, notInstallBasicScrape, notScrape, openDefaultRecord, operator, region, tolerations, value]
  rules:
  - {path: agents, items: {max: 1}, from: schema}
  - {path: agents, required: true, from: schema}
  - {path: agents.clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: agents.clusterType, required: true, mayBeEmpty: true, from: schema}
  - {path: agents.enableExternal, required: true, from: schema}
  - {path: agents.externalLabels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: agents.inClusterPodConfig, items: {max: 1}, from: schema}
  - {path: agents.inClusterPodConfig.hostNet, required: true, from: schema}
  - {path: agents.region, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeconfig.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_config
    client: cli
    fields: [clusterId, clusterType, config, instanceId, name, podMonitors, rawJobs, serviceMonitors, templateId]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterType, immutable: true, compare: exact, from: code}
  - {path: clusterType, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: podMonitors.config, required: true, mayBeEmpty: true, from: schema}
  - {path: podMonitors.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rawJobs.config, required: true, mayBeEmpty: true, from: schema}
  - {path: rawJobs.name, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceMonitors.config, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceMonitors.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeglobalnotification.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeGlobalNotification}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_global_notification
    client: cli
    fields: [alertManager, clusterId, clusterType, enabled, instanceId, notification, notifyWay, phoneArriveNotice, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneNotifyOrder, receiverGroups, repeatInterval, timeRangeEnd, timeRangeStart, type, url, webHook]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: notification, items: {max: 1}, from: schema}
  - {path: notification, required: true, from: schema}
  - {path: notification.alertManager.url, required: true, mayBeEmpty: true, from: schema}
  - {path: notification.enabled, required: true, from: schema}
  - {path: notification.notifyWay, allowed: [SMS, EMAIL, CALL, WECHAT], from: validator}
  - {path: notification.phoneCircleInterval, wholeNumber: true, from: validator}
  - {path: notification.phoneCircleTimes, wholeNumber: true, from: validator}
  - {path: notification.phoneInnerInterval, wholeNumber: true, from: validator}
  - {path: notification.phoneNotifyOrder, wholeNumber: true, from: validator}
  - {path: notification.type, allowed: [amp, webhook, alertmanager], from: validator}
  - {path: notification.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkerecordruleyaml.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeRecordRuleYaml}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_record_rule_yaml
    client: cli
    fields: [content, instanceId]
  rules:
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptketemplate.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_template
    client: cli
    fields: [config, describe, isDefault, level, name, podMonitors, rawJobs, recordRules, serviceMonitors, template, templateId, updateTime, version]
  rules:
  - {path: template, items: {max: 1}, from: schema}
  - {path: template, required: true, from: schema}
  - {path: template.level, required: true, mayBeEmpty: true, from: schema}
  - {path: template.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.podMonitors.config, required: true, mayBeEmpty: true, from: schema}
  - {path: template.podMonitors.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.rawJobs.config, required: true, mayBeEmpty: true, from: schema}
  - {path: template.rawJobs.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.recordRules.config, required: true, mayBeEmpty: true, from: schema}
  - {path: template.recordRules.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.serviceMonitors.config, required: true, mayBeEmpty: true, from: schema}
  - {path: template.serviceMonitors.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptketemplateattachment.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeTemplateAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_monitor_tmp_tke_template_attachment
    client: cli
    fields: [clusterId, clusterName, clusterType, instanceId, instanceName, region, syncTime, targets, templateId, version]
  rules:
  - {path: targets, items: {max: 1}, from: schema}
  - {path: targets, required: true, from: schema}
  - {path: targets.instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: targets.region, required: true, mayBeEmpty: true, from: schema}
  - {path: templateId, immutable: true, compare: exact, from: code}
  - {path: templateId, required: true, mayBeEmpty: true, from: schema}

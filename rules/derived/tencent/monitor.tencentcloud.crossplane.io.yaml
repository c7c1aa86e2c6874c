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
    client: cli
    fields: [clsNotices, enable, endTime, groupIds, isValid, logSetId, name, needPhoneArriveNotice, noticeLanguage, noticeType, noticeWay, phoneCallType, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneOrder, receiverType, region, startTime, topicId, url, urlNotices, userIds, userNotices, validationCode, weekday]
  rules:
  - {path: userNotices.endTime, range: {min: 0, max: 86399}, from: description}
  - {path: userNotices.startTime, range: {min: 0, max: 86399}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alarmpolicy.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: AlarmPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [conditions, conditonTemplateId, continuePeriod, description, dimensions, enable, eventConditions, filter, groupBy, isPowerNotice, isUnionRule, key, metricName, monitorType, namespace, noticeFrequency, noticeIds, operator, period, policyName, policyTag, projectId, remark, ruleType, rules, taskConfig, triggerTasks, type, unit, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bindingreceiver.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: BindingReceiver}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [endTime, groupId, notifyWay, receiveLanguage, receiverGroupList, receiverType, receiverUserList, receivers, startTime]
  rules:
  - {path: receivers.startTime, range: {min: 0, max: 86399}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanainstance.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoVoucher, enableInternet, grafanaInitPassword, instanceName, isDestroy, isDistroy, subnetIds, tags, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanaintegration.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaIntegration}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [content, description, instanceId, kind]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafananotificationchannel.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaNotificationChannel}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [channelName, extraOrgIds, instanceId, orgId, receivers]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanaplugin.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaPlugin}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, pluginId, version]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grafanassoaccount.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: GrafanaSSOAccount}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, notes, organization, role, userId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policybindingobject.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: PolicyBindingObject}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dimensions, dimensionsJson, policyId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policygroup.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: PolicyGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [alarmNotifyPeriod, alarmNotifyType, calcPeriod, calcType, calcValue, conditions, continuePeriod, eventConditions, eventId, groupName, isUnionRule, metricId, policyViewName, projectId, remark]
  rules:
  - {path: conditions.calcType, range: {min: 1, max: 12}, from: description}
  - {path: isUnionRule, range: {min: 0, max: 1}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpalertrule.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpAlertRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [annotations, duration, expr, instanceId, key, labels, receivers, ruleName, ruleState, type, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpcvmagent.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpCvmAgent}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpexporterintegration.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpExporterIntegration}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, content, instanceId, kind, kubeType]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpinstance.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dataRetentionTime, instanceName, subnetId, tags, vpcId, zone]
  rules:
  - {path: dataRetentionTime, allowed: [15, 30, 45, 90, 180, 360, 720], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmprecordingrule.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpRecordingRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [group, instanceId, name, ruleState]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmpscrapejob.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpScrapeJob}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [agentId, config, instanceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkealertpolicy.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeAlertPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [alertManager, alertRule, annotations, clusterId, clusterType, describe, enabled, for, id, instanceId, labels, name, notification, notifyWay, phoneArriveNotice, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneNotifyOrder, receiverGroups, repeatInterval, rule, ruleState, rules, template, templateId, timeRangeEnd, timeRangeStart, type, updatedAt, url, value, webHook]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeclusteragent.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeClusterAgent}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [agents, clusterId, clusterType, effect, enableExternal, externalLabels, hostNet, inClusterPodConfig, instanceId, key, name, notInstallBasicScrape, notScrape, openDefaultRecord, operator, region, tolerations, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeconfig.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, clusterType, config, instanceId, name, podMonitors, rawJobs, serviceMonitors, templateId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkeglobalnotification.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeGlobalNotification}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [alertManager, clusterId, clusterType, enabled, instanceId, notification, notifyWay, phoneArriveNotice, phoneCircleInterval, phoneCircleTimes, phoneInnerInterval, phoneNotifyOrder, receiverGroups, repeatInterval, timeRangeEnd, timeRangeStart, type, url, webHook]
  rules:
  - {path: notification.notifyWay, allowed: [SMS, EMAIL, CALL, WECHAT], ignoreCase: true, from: description}
  - {path: notification.type, allowed: [amp, webhook, alertmanager], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptkerecordruleyaml.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeRecordRuleYaml}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [content, instanceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptketemplate.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [config, describe, isDefault, level, name, podMonitors, rawJobs, recordRules, serviceMonitors, template, templateId, updateTime, version]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tmptketemplateattachment.monitor.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: monitor.tencentcloud.crossplane.io, kind: TmpTkeTemplateAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, clusterName, clusterType, instanceId, instanceName, region, syncTime, targets, templateId, version]
  rules: []

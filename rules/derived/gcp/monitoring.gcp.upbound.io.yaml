# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alertpolicy.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: AlertPolicy}
  - {group: monitoring.gcp.upbound.io, kind: AlertPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_alert_policy
    client: sdk
    fields: [aggregations, alertRule, alertStrategy, alignmentPeriod, autoClose, booleanTest, column, combiner, comparison, conditionAbsent, conditionMatchedLog, conditionMonitoringQueryLanguage, conditionPrometheusQueryLanguage, conditionSql, conditionThreshold, conditions, content, count, crossSeriesReducer, daily, denominatorAggregations, denominatorFilter, disableMetricValidation, displayName, documentation, duration, enabled, evaluationInterval, evaluationMissingData, executionTime, filter, forecastHorizon, forecastOptions, groupByFields, hourly, hours, labelExtractors, labels, links, mimeType, minuteOffset, minutes, nanos, notificationChannelNames, notificationChannelStrategy, notificationChannels, notificationPrompts, notificationRateLimit, perSeriesAligner, percent, period, periodicity, project, query, renotifyInterval, rowCountTest, ruleGroup, seconds, severity, subject, threshold, thresholdValue, trigger, url, userLabels]
  rules:
  - {path: alertStrategy, items: {max: 1}, from: schema}
  - {path: alertStrategy.autoClose, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: alertStrategy.notificationChannelStrategy.renotifyInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: alertStrategy.notificationPrompts, allowed: [CLOSED, NOTIFICATION_PROMPT_UNSPECIFIED, OPENED], from: validator}
  - {path: alertStrategy.notificationRateLimit, items: {max: 1}, from: schema}
  - {path: alertStrategy.notificationRateLimit.period, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: combiner, allowed: [AND, AND_WITH_MATCHING_RESOURCE, OR], from: validator}
  - {path: combiner, required: true, from: schema}
  - {path: conditions, required: true, from: schema}
  - {path: conditions.conditionAbsent, items: {max: 1}, from: schema}
  - {path: conditions.conditionAbsent.aggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionAbsent.aggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionAbsent.aggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionAbsent.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionAbsent.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionAbsent.trigger, items: {max: 1}, from: schema}
  - {path: conditions.conditionAbsent.trigger.count, wholeNumber: true, from: validator}
  - {path: conditions.conditionMatchedLog, items: {max: 1}, from: schema}
  - {path: conditions.conditionMatchedLog.filter, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionMonitoringQueryLanguage, items: {max: 1}, from: schema}
  - {path: conditions.conditionMonitoringQueryLanguage.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionMonitoringQueryLanguage.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionMonitoringQueryLanguage.evaluationMissingData, allowed: [EVALUATION_MISSING_DATA_ACTIVE, EVALUATION_MISSING_DATA_INACTIVE, EVALUATION_MISSING_DATA_NO_OP], from: validator}
  - {path: conditions.conditionMonitoringQueryLanguage.query, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionMonitoringQueryLanguage.trigger, items: {max: 1}, from: schema}
  - {path: conditions.conditionMonitoringQueryLanguage.trigger.count, wholeNumber: true, from: validator}
  - {path: conditions.conditionPrometheusQueryLanguage, items: {max: 1}, from: schema}
  - {path: conditions.conditionPrometheusQueryLanguage.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionPrometheusQueryLanguage.evaluationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionPrometheusQueryLanguage.query, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionSql, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.booleanTest, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.booleanTest.column, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionSql.daily, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.daily.executionTime, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.daily.executionTime.hours, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.daily.executionTime.minutes, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.daily.executionTime.nanos, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.daily.executionTime.seconds, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.daily.periodicity, required: true, doubt: zero-value, from: schema}
  - {path: conditions.conditionSql.daily.periodicity, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.hourly, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.hourly.minuteOffset, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.hourly.periodicity, required: true, doubt: zero-value, from: schema}
  - {path: conditions.conditionSql.hourly.periodicity, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.minutes, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.minutes.periodicity, required: true, doubt: zero-value, from: schema}
  - {path: conditions.conditionSql.minutes.periodicity, wholeNumber: true, from: validator}
  - {path: conditions.conditionSql.query, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionSql.rowCountTest, items: {max: 1}, from: schema}
  - {path: conditions.conditionSql.rowCountTest.comparison, allowed: [COMPARISON_EQ, COMPARISON_GE, COMPARISON_GT, COMPARISON_LE, COMPARISON_LT, COMPARISON_NE], from: validator}
  - {path: conditions.conditionSql.rowCountTest.comparison, required: true, from: schema}
  - {path: conditions.conditionSql.rowCountTest.threshold, required: true, doubt: zero-value, from: schema}
  - {path: conditions.conditionSql.rowCountTest.threshold, wholeNumber: true, from: validator}
  - {path: conditions.conditionThreshold, items: {max: 1}, from: schema}
  - {path: conditions.conditionThreshold.aggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.aggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionThreshold.aggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionThreshold.comparison, allowed: [COMPARISON_EQ, COMPARISON_GE, COMPARISON_GT, COMPARISON_LE, COMPARISON_LT, COMPARISON_NE], from: validator}
  - {path: conditions.conditionThreshold.comparison, required: true, from: schema}
  - {path: conditions.conditionThreshold.denominatorAggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.denominatorAggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionThreshold.denominatorAggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionThreshold.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionThreshold.evaluationMissingData, allowed: [EVALUATION_MISSING_DATA_ACTIVE, EVALUATION_MISSING_DATA_INACTIVE, EVALUATION_MISSING_DATA_NO_OP], from: validator}
  - {path: conditions.conditionThreshold.forecastOptions, items: {max: 1}, from: schema}
  - {path: conditions.conditionThreshold.forecastOptions.forecastHorizon, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.forecastOptions.forecastHorizon, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.conditionThreshold.trigger, items: {max: 1}, from: schema}
  - {path: conditions.conditionThreshold.trigger.count, wholeNumber: true, from: validator}
  - {path: conditions.displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: documentation, atLeastOneOf: [content, mimeType, subject, links], from: validator}
  - {path: documentation, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: severity, allowed: [CRITICAL, ERROR, WARNING], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customservice.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: CustomService}
  - {group: monitoring.gcp.upbound.io, kind: CustomService}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_custom_service
    client: sdk
    fields: [displayName, project, resourceName, serviceId, telemetry, userLabels]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, pattern: '^[a-zA-Z0-9\-_:.]+$', mayBeEmpty: false, from: validator}
  - {path: telemetry, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dashboard.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: Dashboard}
  - {group: monitoring.gcp.upbound.io, kind: Dashboard}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_dashboard
    client: sdk
    fields: [dashboardJson, project]
  rules:
  - {path: dashboardJson, format: json, from: validator}
  - {path: dashboardJson, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: Group}
  - {group: monitoring.gcp.upbound.io, kind: Group}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_group
    client: sdk
    fields: [displayName, filter, isCluster, parentName, project]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricdescriptor.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: MetricDescriptor}
  - {group: monitoring.gcp.upbound.io, kind: MetricDescriptor}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_metric_descriptor
    client: sdk
    fields: [description, displayName, ingestDelay, key, labels, launchStage, metadata, metricKind, project, samplePeriod, type, unit, valueType]
  rules:
  - {path: labels.key, required: true, mayBeEmpty: true, from: schema}
  - {path: labels.valueType, allowed: [BOOL, INT64, STRING], from: validator}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, LAUNCH_STAGE_UNSPECIFIED, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: launchStage, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, atLeastOneOf: [ingestDelay, samplePeriod], from: validator}
  - {path: metadata, items: {max: 1}, from: schema}
  - {path: metadata.ingestDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: metadata.samplePeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: metricKind, allowed: [CUMULATIVE, DELTA, GAUGE, METRIC_KIND_UNSPECIFIED], from: validator}
  - {path: metricKind, immutable: true, compare: exact, from: code}
  - {path: metricKind, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: valueType, allowed: [BOOL, DISTRIBUTION, DOUBLE, INT64, STRING], from: validator}
  - {path: valueType, immutable: true, compare: exact, from: code}
  - {path: valueType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: notificationchannel.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: NotificationChannel}
  - {group: monitoring.gcp.upbound.io, kind: NotificationChannel}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_notification_channel
    client: sdk
    fields: [authToken, description, displayName, enabled, forceDelete, labels, password, project, sensitiveLabels, serviceKey, type, userLabels]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sensitiveLabels, exactlyOneOf: [authToken, password, serviceKey], from: validator}
  - {path: sensitiveLabels, items: {max: 1}, from: schema}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: slo.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: SLO}
  - {group: monitoring.gcp.upbound.io, kind: SLO}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_slo
    client: sdk
    fields: [availability, badServiceFilter, basicSli, basicSliPerformance, calendarPeriod, displayName, distributionCut, distributionFilter, enabled, goal, goodBadMetricFilter, goodServiceFilter, goodTotalRatio, goodTotalRatioThreshold, latency, location, max, method, metricMeanInRange, metricSumInRange, min, performance, project, range, requestBasedSli, rollingPeriodDays, service, sloId, threshold, timeSeries, totalServiceFilter, userLabels, version, windowPeriod, windowsBasedSli]
  rules:
  - {exactlyOneOf: [basicSli, requestBasedSli, windowsBasedSli], from: validator}
  - {exactlyOneOf: [calendarPeriod, rollingPeriodDays], from: validator}
  - {path: basicSli, exactlyOneOf: [availability, latency], from: validator}
  - {path: basicSli, items: {max: 1}, from: schema}
  - {path: basicSli.availability, items: {max: 1}, from: schema}
  - {path: basicSli.latency, items: {max: 1}, from: schema}
  - {path: basicSli.latency.threshold, required: true, mayBeEmpty: true, from: schema}
  - {path: calendarPeriod, allowed: [DAY, FORTNIGHT, MONTH, WEEK], from: validator}
  - {path: goal, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: requestBasedSli, exactlyOneOf: [distributionCut, goodTotalRatio], from: validator}
  - {path: requestBasedSli, items: {max: 1}, from: schema}
  - {path: requestBasedSli.distributionCut, items: {max: 1}, from: schema}
  - {path: requestBasedSli.distributionCut.distributionFilter, required: true, mayBeEmpty: true, from: schema}
  - {path: requestBasedSli.distributionCut.range, atLeastOneOf: [max, min], from: validator}
  - {path: requestBasedSli.distributionCut.range, items: {max: 1}, from: schema}
  - {path: requestBasedSli.distributionCut.range, required: true, from: schema}
  - {path: requestBasedSli.goodTotalRatio, atLeastOneOf: [badServiceFilter, goodServiceFilter, totalServiceFilter], from: validator}
  - {path: requestBasedSli.goodTotalRatio, items: {max: 1}, from: schema}
  - {path: rollingPeriodDays, range: {min: 1, max: 30}, from: validator}
  - {path: rollingPeriodDays, wholeNumber: true, from: validator}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
  - {path: sloId, immutable: true, compare: exact, computed: true, from: code}
  - {path: sloId, pattern: '^[a-zA-Z0-9\-_:.]+$', mayBeEmpty: false, from: validator}
  - {path: windowsBasedSli, exactlyOneOf: [goodBadMetricFilter, goodTotalRatioThreshold, metricMeanInRange, metricSumInRange], from: validator}
  - {path: windowsBasedSli, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold, exactlyOneOf: [basicSliPerformance, performance], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance, exactlyOneOf: [availability, latency], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance.availability, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance.latency, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance.latency.threshold, required: true, mayBeEmpty: true, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance, exactlyOneOf: [distributionCut, goodTotalRatio], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut.distributionFilter, required: true, mayBeEmpty: true, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut.range, atLeastOneOf: [max, min], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut.range, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut.range, required: true, from: schema}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.goodTotalRatio, atLeastOneOf: [badServiceFilter, goodServiceFilter, totalServiceFilter], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.goodTotalRatio, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.metricMeanInRange, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.metricMeanInRange.range, atLeastOneOf: [max, min], from: validator}
  - {path: windowsBasedSli.metricMeanInRange.range, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.metricMeanInRange.range, required: true, from: schema}
  - {path: windowsBasedSli.metricMeanInRange.timeSeries, required: true, mayBeEmpty: true, from: schema}
  - {path: windowsBasedSli.metricSumInRange, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.metricSumInRange.range, atLeastOneOf: [max, min], from: validator}
  - {path: windowsBasedSli.metricSumInRange.range, items: {max: 1}, from: schema}
  - {path: windowsBasedSli.metricSumInRange.range, required: true, from: schema}
  - {path: windowsBasedSli.metricSumInRange.timeSeries, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: Service}
  - {group: monitoring.gcp.upbound.io, kind: Service}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_service
    identifier: service_id
    client: sdk
    fields: [basicService, displayName, project, serviceLabels, serviceType, userLabels]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: basicService, items: {max: 1}, from: schema}
  - {path: basicService.serviceLabels, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: uptimecheckconfig.monitoring.gcp.upbound.io}
spec:
  targets:
  - {group: monitoring.gcp.m.upbound.io, kind: UptimeCheckConfig}
  - {group: monitoring.gcp.upbound.io, kind: UptimeCheckConfig}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_uptime_check_config
    client: sdk
    fields: [acceptedResponseStatusCodes, authInfo, body, checkerType, cloudFunctionV2, content, contentMatchers, contentType, customContentType, displayName, groupId, headers, httpCheck, jsonMatcher, jsonPath, jsonPathMatcher, labels, logCheckFailures, maskHeaders, matcher, monitoredResource, name, password, path, period, pingConfig, pingsCount, port, project, requestMethod, resourceGroup, resourceType, selectedRegions, serviceAgentAuthentication, statusClass, statusValue, syntheticMonitor, tcpCheck, timeout, type, useSsl, userLabels, username, validateSsl]
  rules:
  - {exactlyOneOf: [monitoredResource, resourceGroup, syntheticMonitor], from: validator}
  - {path: checkerType, allowed: [STATIC_IP_CHECKERS, VPC_CHECKERS], from: validator}
  - {path: checkerType, immutable: true, compare: exact, computed: true, from: code}
  - {path: contentMatchers.content, required: true, mayBeEmpty: true, from: schema}
  - {path: contentMatchers.jsonPathMatcher, items: {max: 1}, from: schema}
  - {path: contentMatchers.jsonPathMatcher.jsonMatcher, allowed: [EXACT_MATCH, REGEX_MATCH], from: validator}
  - {path: contentMatchers.jsonPathMatcher.jsonPath, required: true, mayBeEmpty: true, from: schema}
  - {path: contentMatchers.matcher, allowed: [CONTAINS_STRING, MATCHES_JSON_PATH, MATCHES_REGEX, NOT_CONTAINS_STRING, NOT_MATCHES_JSON_PATH, NOT_MATCHES_REGEX], from: validator}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: httpCheck, atLeastOneOf: [headers, maskHeaders, path, port, useSsl, authInfo], from: validator}
  - {path: httpCheck, items: {max: 1}, from: schema}
  - {path: httpCheck.acceptedResponseStatusCodes.statusClass, allowed: [STATUS_CLASS_1XX, STATUS_CLASS_2XX, STATUS_CLASS_3XX, STATUS_CLASS_4XX, STATUS_CLASS_5XX, STATUS_CLASS_ANY], from: validator}
  - {path: httpCheck.acceptedResponseStatusCodes.statusValue, wholeNumber: true, from: validator}
  - {path: httpCheck.authInfo, items: {max: 1}, from: schema}
  - {path: httpCheck.authInfo.username, required: true, mayBeEmpty: true, from: schema}
  - {path: httpCheck.contentType, allowed: [TYPE_UNSPECIFIED, URL_ENCODED, USER_PROVIDED], from: validator}
  - {path: httpCheck.pingConfig, items: {max: 1}, from: schema}
  - {path: httpCheck.pingConfig.pingsCount, required: true, doubt: zero-value, from: schema}
  - {path: httpCheck.pingConfig.pingsCount, wholeNumber: true, from: validator}
  - {path: httpCheck.port, wholeNumber: true, from: validator}
  - {path: httpCheck.requestMethod, allowed: [GET, METHOD_UNSPECIFIED, POST], from: validator}
  - {path: httpCheck.requestMethod, immutable: true, compare: exact, default: GET, from: code}
  - {path: httpCheck.serviceAgentAuthentication, items: {max: 1}, from: schema}
  - {path: httpCheck.serviceAgentAuthentication.type, allowed: [OIDC_TOKEN, SERVICE_AGENT_AUTHENTICATION_TYPE_UNSPECIFIED], from: validator}
  - {path: monitoredResource, items: {max: 1}, from: schema}
  - {path: monitoredResource.labels, immutable: true, severity: warning, from: code}
  - {path: monitoredResource.labels, required: true, from: schema}
  - {path: monitoredResource.type, immutable: true, compare: exact, from: code}
  - {path: monitoredResource.type, required: true, mayBeEmpty: true, from: schema}
  - {path: period, allowed: ['60s', '300s', '600s', '900s'], ignoreCase: true, from: description}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceGroup, atLeastOneOf: [groupId, resourceType], from: validator}
  - {path: resourceGroup, items: {max: 1}, from: schema}
  - {path: resourceGroup.groupId, immutable: true, compare: last-part, computed: false, from: code}
  - {path: resourceGroup.resourceType, allowed: [AWS_ELB_LOAD_BALANCER, INSTANCE, RESOURCE_TYPE_UNSPECIFIED], from: validator}
  - {path: resourceGroup.resourceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: syntheticMonitor, immutable: true, compare: exact, from: code}
  - {path: syntheticMonitor, items: {max: 1}, from: schema}
  - {path: syntheticMonitor.cloudFunctionV2, items: {max: 1}, from: schema}
  - {path: syntheticMonitor.cloudFunctionV2, required: true, from: schema}
  - {path: syntheticMonitor.cloudFunctionV2.name, required: true, mayBeEmpty: true, from: schema}
  - {path: tcpCheck, items: {max: 1}, from: schema}
  - {path: tcpCheck.pingConfig, items: {max: 1}, from: schema}
  - {path: tcpCheck.pingConfig.pingsCount, required: true, doubt: zero-value, from: schema}
  - {path: tcpCheck.pingConfig.pingsCount, wholeNumber: true, from: validator}
  - {path: tcpCheck.port, required: true, doubt: zero-value, from: schema}
  - {path: tcpCheck.port, wholeNumber: true, from: validator}
  - {path: timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: timeout, required: true, mayBeEmpty: true, from: schema}

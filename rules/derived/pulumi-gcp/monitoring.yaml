# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-alertpolicy}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:AlertPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_alert_policy
    client: cli
    fields: [aggregations, alertRule, alertStrategy, alignmentPeriod, autoClose, booleanTest, column, combiner, comparison, conditionAbsent, conditionMatchedLog, conditionMonitoringQueryLanguage, conditionPrometheusQueryLanguage, conditionSql, conditionThreshold, conditions, content, count, crossSeriesReducer, daily, deletionPolicy, denominatorAggregations, denominatorFilter, disableMetricValidation, displayName, documentation, duration, enabled, evaluationInterval, evaluationMissingData, executionTime, filter, forecastHorizon, forecastOptions, groupByFields, hourly, hours, labelExtractors, labels, links, mimeType, minuteOffset, minutes, nanos, notificationChannelNames, notificationChannelStrategies, notificationChannels, notificationPrompts, notificationRateLimit, perSeriesAligner, percent, period, periodicity, project, query, renotifyInterval, rowCountTest, ruleGroup, seconds, severity, subject, threshold, thresholdValue, trigger, url, userLabels]
  rules:
  - {path: alertStrategy.autoClose, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: alertStrategy.notificationChannelStrategies.renotifyInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: alertStrategy.notificationPrompts, allowed: [CLOSED, NOTIFICATION_PROMPT_UNSPECIFIED, OPENED], from: validator}
  - {path: alertStrategy.notificationRateLimit.period, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: combiner, allowed: [AND, AND_WITH_MATCHING_RESOURCE, OR], from: validator}
  - {path: conditions, required: true, from: schema}
  - {path: conditions.conditionAbsent.aggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionAbsent.aggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionAbsent.aggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionAbsent.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionMonitoringQueryLanguage.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionMonitoringQueryLanguage.evaluationMissingData, allowed: [EVALUATION_MISSING_DATA_ACTIVE, EVALUATION_MISSING_DATA_INACTIVE, EVALUATION_MISSING_DATA_NO_OP], from: validator}
  - {path: conditions.conditionPrometheusQueryLanguage.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionPrometheusQueryLanguage.evaluationInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionSql.rowCountTest.comparison, allowed: [COMPARISON_EQ, COMPARISON_GE, COMPARISON_GT, COMPARISON_LE, COMPARISON_LT, COMPARISON_NE], from: validator}
  - {path: conditions.conditionThreshold.aggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.aggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionThreshold.aggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionThreshold.comparison, allowed: [COMPARISON_EQ, COMPARISON_GE, COMPARISON_GT, COMPARISON_LE, COMPARISON_LT, COMPARISON_NE], from: validator}
  - {path: conditions.conditionThreshold.denominatorAggregations.alignmentPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.denominatorAggregations.crossSeriesReducer, allowed: [REDUCE_COUNT, REDUCE_COUNT_FALSE, REDUCE_COUNT_TRUE, REDUCE_FRACTION_TRUE, REDUCE_MAX, REDUCE_MEAN, REDUCE_MIN, REDUCE_NONE, REDUCE_PERCENTILE_05, REDUCE_PERCENTILE_50, REDUCE_PERCENTILE_95, REDUCE_PERCENTILE_99, REDUCE_STDDEV, REDUCE_SUM], from: validator}
  - {path: conditions.conditionThreshold.denominatorAggregations.perSeriesAligner, allowed: [ALIGN_COUNT, ALIGN_COUNT_FALSE, ALIGN_COUNT_TRUE, ALIGN_DELTA, ALIGN_FRACTION_TRUE, ALIGN_INTERPOLATE, ALIGN_MAX, ALIGN_MEAN, ALIGN_MIN, ALIGN_NEXT_OLDER, ALIGN_NONE, ALIGN_PERCENTILE_05, ALIGN_PERCENTILE_50, ALIGN_PERCENTILE_95, ALIGN_PERCENTILE_99, ALIGN_PERCENT_CHANGE, ALIGN_RATE, ALIGN_STDDEV, ALIGN_SUM], from: validator}
  - {path: conditions.conditionThreshold.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: conditions.conditionThreshold.evaluationMissingData, allowed: [EVALUATION_MISSING_DATA_ACTIVE, EVALUATION_MISSING_DATA_INACTIVE, EVALUATION_MISSING_DATA_NO_OP], from: validator}
  - {path: conditions.conditionThreshold.forecastOptions.forecastHorizon, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: documentation, atLeastOneOf: [content, mimeType, subject, links], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: severity, allowed: [CRITICAL, ERROR, WARNING], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-customservice}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:CustomService'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_custom_service
    client: cli
    fields: [deletionPolicy, displayName, project, resourceName, serviceId, telemetry, userLabels]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, pattern: '^[a-zA-Z0-9\-_:.]+$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-dashboard}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:Dashboard'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_dashboard
    client: cli
    fields: [dashboardJson, deletionPolicy, project]
  rules:
  - {path: dashboardJson, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-group}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:Group'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_group
    client: cli
    fields: [deletionPolicy, displayName, filter, isCluster, parentName, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-metricdescriptor}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:MetricDescriptor'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_metric_descriptor
    client: cli
    fields: [deletionPolicy, description, displayName, ingestDelay, key, labels, launchStage, metadata, metricKind, project, samplePeriod, type, unit, valueType]
  rules:
  - {path: labels.valueType, allowed: [BOOL, INT64, STRING], from: validator}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, LAUNCH_STAGE_UNSPECIFIED, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: launchStage, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadata, atLeastOneOf: [ingestDelay, samplePeriod], from: validator}
  - {path: metadata.ingestDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: metadata.samplePeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: metricKind, allowed: [CUMULATIVE, DELTA, GAUGE, METRIC_KIND_UNSPECIFIED], from: validator}
  - {path: metricKind, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: valueType, allowed: [BOOL, DISTRIBUTION, DOUBLE, INT64, STRING], from: validator}
  - {path: valueType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-monitoredproject}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:MonitoredProject'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_monitored_project
    client: cli
    fields: [deletionPolicy, metricsScope, name]
  rules:
  - {path: metricsScope, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-notificationchannel}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:NotificationChannel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_notification_channel
    client: cli
    fields: [authToken, authTokenWo, authTokenWoVersion, deletionPolicy, description, displayName, enabled, forceDelete, labels, password, passwordWo, passwordWoVersion, project, sensitiveLabels, serviceKey, serviceKeyWo, serviceKeyWoVersion, type, userLabels]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sensitiveLabels, exactlyOneOf: [authToken, authTokenWo, password, passwordWo, serviceKey, serviceKeyWo], from: validator}
  - {path: sensitiveLabels.authTokenWo, requires: [authTokenWoVersion], from: validator}
  - {path: sensitiveLabels.authTokenWoVersion, requires: [authTokenWo], from: validator}
  - {path: sensitiveLabels.passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: sensitiveLabels.passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: sensitiveLabels.serviceKeyWo, requires: [serviceKeyWoVersion], from: validator}
  - {path: sensitiveLabels.serviceKeyWoVersion, requires: [serviceKeyWo], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-genericservice}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:GenericService'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_service
    client: cli
    fields: [basicService, deletionPolicy, displayName, project, serviceId, serviceLabels, serviceType, userLabels]
  rules:
  - {path: basicService.serviceLabels, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-slo}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:Slo'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_monitoring_slo
    client: cli
    fields: [availability, badServiceFilter, basicSli, basicSliPerformance, calendarPeriod, deletionPolicy, displayName, distributionCut, distributionFilter, enabled, goal, goodBadMetricFilter, goodServiceFilter, goodTotalRatio, goodTotalRatioThreshold, latency, locations, max, methods, metricMeanInRange, metricSumInRange, min, performance, project, range, requestBasedSli, rollingPeriodDays, service, sloId, threshold, timeSeries, totalServiceFilter, userLabels, versions, windowPeriod, windowsBasedSli]
  rules:
  - {exactlyOneOf: [basicSli, requestBasedSli, windowsBasedSli], from: validator}
  - {exactlyOneOf: [calendarPeriod, rollingPeriodDays], from: validator}
  - {path: basicSli, exactlyOneOf: [availability, latency], from: validator}
  - {path: calendarPeriod, allowed: [DAY, FORTNIGHT, MONTH, WEEK], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: requestBasedSli, exactlyOneOf: [distributionCut, goodTotalRatio], from: validator}
  - {path: requestBasedSli.distributionCut.range, atLeastOneOf: [max, min], from: validator}
  - {path: requestBasedSli.goodTotalRatio, atLeastOneOf: [badServiceFilter, goodServiceFilter, totalServiceFilter], from: validator}
  - {path: rollingPeriodDays, range: {min: 1, max: 30}, from: validator}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: sloId, immutable: true, compare: exact, computed: true, from: code}
  - {path: sloId, pattern: '^[a-zA-Z0-9\-_:.]+$', mayBeEmpty: false, from: validator}
  - {path: windowsBasedSli, exactlyOneOf: [goodBadMetricFilter, goodTotalRatioThreshold, metricMeanInRange, metricSumInRange], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold, exactlyOneOf: [basicSliPerformance, performance], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.basicSliPerformance, exactlyOneOf: [availability, latency], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance, exactlyOneOf: [distributionCut, goodTotalRatio], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.distributionCut.range, atLeastOneOf: [max, min], from: validator}
  - {path: windowsBasedSli.goodTotalRatioThreshold.performance.goodTotalRatio, atLeastOneOf: [badServiceFilter, goodServiceFilter, totalServiceFilter], from: validator}
  - {path: windowsBasedSli.metricMeanInRange.range, atLeastOneOf: [max, min], from: validator}
  - {path: windowsBasedSli.metricSumInRange.range, atLeastOneOf: [max, min], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-monitoring-uptimecheckconfig}
spec:
  targets:
  - {pulumi: 'gcp:monitoring:UptimeCheckConfig'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_monitoring_uptime_check_config
    client: cli
    fields: [acceptedResponseStatusCodes, authInfo, body, checkerType, cloudFunctionV2, content, contentMatchers, contentType, customContentType, deletionPolicy, displayName, groupId, headers, httpCheck, jsonMatcher, jsonPath, jsonPathMatcher, labels, logCheckFailures, maskHeaders, matcher, monitoredResource, name, password, passwordWo, passwordWoVersion, path, period, pingConfig, pingsCount, port, project, requestMethod, resourceGroup, resourceType, selectedRegions, serviceAgentAuthentication, statusClass, statusValue, syntheticMonitor, tcpCheck, timeout, type, useSsl, userLabels, username, validateSsl]
  rules:
  - {exactlyOneOf: [monitoredResource, resourceGroup, syntheticMonitor], from: validator}
  - {path: checkerType, allowed: [STATIC_IP_CHECKERS, VPC_CHECKERS], from: validator}
  - {path: checkerType, immutable: true, compare: exact, computed: true, from: code}
  - {path: contentMatchers.jsonPathMatcher.jsonMatcher, allowed: [EXACT_MATCH, REGEX_MATCH], from: validator}
  - {path: contentMatchers.matcher, allowed: [CONTAINS_STRING, MATCHES_JSON_PATH, MATCHES_REGEX, NOT_CONTAINS_STRING, NOT_MATCHES_JSON_PATH, NOT_MATCHES_REGEX], from: validator}
  - {path: httpCheck, atLeastOneOf: [headers, maskHeaders, path, port, useSsl, authInfo], from: validator}
  - {path: httpCheck.acceptedResponseStatusCodes.statusClass, allowed: [STATUS_CLASS_1XX, STATUS_CLASS_2XX, STATUS_CLASS_3XX, STATUS_CLASS_4XX, STATUS_CLASS_5XX, STATUS_CLASS_ANY], from: validator}
  - {path: httpCheck.authInfo.passwordWo, requires: [passwordWoVersion], from: validator}
  - {path: httpCheck.authInfo.passwordWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpCheck.authInfo.passwordWoVersion, requires: [passwordWo], from: validator}
  - {path: httpCheck.contentType, allowed: [TYPE_UNSPECIFIED, URL_ENCODED, USER_PROVIDED], from: validator}
  - {path: httpCheck.requestMethod, allowed: [GET, METHOD_UNSPECIFIED, POST], from: validator}
  - {path: httpCheck.requestMethod, immutable: true, compare: exact, default: GET, from: code}
  - {path: httpCheck.serviceAgentAuthentication.type, allowed: [OIDC_TOKEN, SERVICE_AGENT_AUTHENTICATION_TYPE_UNSPECIFIED], from: validator}
  - {path: monitoredResource.labels, immutable: true, severity: warning, from: code}
  - {path: monitoredResource.type, immutable: true, compare: exact, from: code}
  - {path: period, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourceGroup, atLeastOneOf: [groupId, resourceType], from: validator}
  - {path: resourceGroup.groupId, immutable: true, compare: last-part, computed: false, from: code}
  - {path: resourceGroup.resourceType, allowed: [AWS_ELB_LOAD_BALANCER, INSTANCE, RESOURCE_TYPE_UNSPECIFIED], from: validator}
  - {path: resourceGroup.resourceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: syntheticMonitor, immutable: true, compare: exact, from: code}
  - {path: timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}

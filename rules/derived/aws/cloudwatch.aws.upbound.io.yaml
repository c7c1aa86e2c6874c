# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: compositealarm.cloudwatch.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatch.aws.m.upbound.io, kind: CompositeAlarm}
  - {group: cloudwatch.aws.upbound.io, kind: CompositeAlarm}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_composite_alarm
    identifier: alarm_name
    client: sdk
    fields: [actionsEnabled, actionsSuppressor, alarm, alarmActions, alarmDescription, alarmRule, extensionPeriod, insufficientDataActions, okActions, region, tags, waitPeriod]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actionsEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: actionsSuppressor, items: {max: 1}, from: schema}
  - {path: actionsSuppressor.alarm, required: true, mayBeEmpty: true, from: schema}
  - {path: actionsSuppressor.extensionPeriod, required: true, doubt: zero-value, from: schema}
  - {path: actionsSuppressor.extensionPeriod, wholeNumber: true, from: validator}
  - {path: actionsSuppressor.waitPeriod, required: true, doubt: zero-value, from: schema}
  - {path: actionsSuppressor.waitPeriod, wholeNumber: true, from: validator}
  - {path: alarmActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: alarmActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: alarmDescription, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmRule, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: alarmRule, required: true, from: schema}
  - {path: insufficientDataActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: insufficientDataActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: insufficientDataActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: okActions, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: okActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: okActions, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dashboard.cloudwatch.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatch.aws.m.upbound.io, kind: Dashboard}
  - {group: cloudwatch.aws.upbound.io, kind: Dashboard}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_dashboard
    identifier: dashboard_name
    client: sdk
    fields: [dashboardBody, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: dashboardBody, format: json, doubt: newer-release, from: validator}
  - {path: dashboardBody, required: true, mayBeEmpty: true, doubt: newer-release, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricalarm.cloudwatch.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatch.aws.m.upbound.io, kind: MetricAlarm}
  - {group: cloudwatch.aws.upbound.io, kind: MetricAlarm}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_metric_alarm
    identifier: alarm_name
    client: sdk
    fields: [accountId, actionsEnabled, alarmActions, alarmDescription, comparisonOperator, datapointsToAlarm, dimensions, evaluateLowSampleCountPercentiles, evaluationCriteria, evaluationInterval, evaluationPeriods, expression, extendedStatistic, id, insufficientDataActions, label, metric, metricName, metricQuery, namespace, okActions, pendingPeriod, period, promqlCriteria, query, recoveryPeriod, region, returnData, stat, statistic, tags, threshold, thresholdMetricId, treatMissingData, unit]
  rules:
  - {exactlyOneOf: [metricName, evaluationCriteria, metricQuery], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: alarmActions, format: arn, from: validator}
  - {path: alarmActions, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: alarmActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: alarmDescription, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: comparisonOperator, allowed: [GreaterThanOrEqualToThreshold, GreaterThanThreshold, GreaterThanUpperThreshold, LessThanLowerOrGreaterThanUpperThreshold, LessThanLowerThreshold, LessThanOrEqualToThreshold, LessThanThreshold], mayBeEmpty: false, from: validator}
  - {path: datapointsToAlarm, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: datapointsToAlarm, wholeNumber: true, from: validator}
  - {path: dimensions, forbids: [metricQuery], from: validator}
  - {path: evaluateLowSampleCountPercentiles, allowed: [evaluate, ignore], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: evaluationCriteria, forbids: [comparisonOperator], from: validator}
  - {path: evaluationCriteria, forbids: [datapointsToAlarm], from: validator}
  - {path: evaluationCriteria, forbids: [dimensions], from: validator}
  - {path: evaluationCriteria, forbids: [evaluationPeriods], from: validator}
  - {path: evaluationCriteria, forbids: [extendedStatistic], from: validator}
  - {path: evaluationCriteria, forbids: [namespace], from: validator}
  - {path: evaluationCriteria, forbids: [period], from: validator}
  - {path: evaluationCriteria, forbids: [statistic], from: validator}
  - {path: evaluationCriteria, forbids: [threshold], from: validator}
  - {path: evaluationCriteria, forbids: [thresholdMetricId], from: validator}
  - {path: evaluationCriteria, forbids: [unit], from: validator}
  - {path: evaluationCriteria, items: {max: 1}, from: schema}
  - {path: evaluationCriteria.promqlCriteria, items: {max: 1}, from: schema}
  - {path: evaluationCriteria.promqlCriteria, required: true, from: schema}
  - {path: evaluationCriteria.promqlCriteria.pendingPeriod, range: {min: 0, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: evaluationCriteria.promqlCriteria.pendingPeriod, wholeNumber: true, from: validator}
  - {path: evaluationCriteria.promqlCriteria.query, length: {max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: evaluationCriteria.promqlCriteria.query, required: true, from: schema}
  - {path: evaluationCriteria.promqlCriteria.recoveryPeriod, range: {min: 0, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: evaluationCriteria.promqlCriteria.recoveryPeriod, wholeNumber: true, from: validator}
  - {path: evaluationInterval, forbids: [metricName], from: validator}
  - {path: evaluationInterval, forbids: [metricQuery], from: validator}
  - {path: evaluationInterval, range: {min: 10, max: 3600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: evaluationInterval, requires: [evaluationCriteria], from: validator}
  - {path: evaluationInterval, wholeNumber: true, from: validator}
  - {path: evaluationPeriods, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: evaluationPeriods, wholeNumber: true, from: validator}
  - {path: extendedStatistic, forbids: [metricQuery], from: validator}
  - {path: extendedStatistic, forbids: [statistic], from: validator}
  - {path: extendedStatistic, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: insufficientDataActions, format: arn, from: validator}
  - {path: insufficientDataActions, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: insufficientDataActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metricQuery.accountId, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: metricQuery.expression, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: metricQuery.id, length: {max: 255}, from: validator}
  - {path: metricQuery.id, required: true, from: schema}
  - {path: metricQuery.metric, items: {max: 1}, from: schema}
  - {path: metricQuery.metric.metricName, length: {max: 255}, from: validator}
  - {path: metricQuery.metric.metricName, required: true, from: schema}
  - {path: metricQuery.metric.namespace, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: metricQuery.metric.period, required: true, doubt: zero-value, from: schema}
  - {path: metricQuery.metric.period, wholeNumber: true, from: validator}
  - {path: metricQuery.metric.stat, required: true, from: schema}
  - {path: metricQuery.metric.unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
  - {path: metricQuery.period, wholeNumber: true, from: validator}
  - {path: namespace, forbids: [metricQuery], from: validator}
  - {path: namespace, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: okActions, format: arn, from: validator}
  - {path: okActions, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: okActions, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: period, forbids: [metricQuery], from: validator}
  - {path: period, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: period, wholeNumber: true, from: validator}
  - {path: statistic, allowed: [Average, Maximum, Minimum, SampleCount, Sum], mayBeEmpty: false, from: validator}
  - {path: statistic, forbids: [metricQuery], from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: threshold, forbids: [thresholdMetricId], from: validator}
  - {path: thresholdMetricId, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: treatMissingData, allowed: [breaching, ignore, missing, notBreaching], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricstream.cloudwatch.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatch.aws.m.upbound.io, kind: MetricStream}
  - {group: cloudwatch.aws.upbound.io, kind: MetricStream}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_metric_stream
    client: sdk
    fields: [additionalStatistics, excludeFilter, firehoseArn, includeFilter, includeLinkedAccountsMetrics, includeMetric, metricName, metricNames, name, namespace, outputFormat, region, roleArn, statisticsConfiguration, tags]
  rules:
  - {path: excludeFilter, forbids: [includeFilter], from: validator}
  - {path: excludeFilter, items: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: excludeFilter.metricNames, items: {max: 999}, witness: cfn-lint 1.64.0, from: model}
  - {path: excludeFilter.metricNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: excludeFilter.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: excludeFilter.namespace, required: true, from: schema}
  - {path: firehoseArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: firehoseArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firehoseArn, required: true, mayBeEmpty: true, from: schema}
  - {path: includeFilter, items: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeFilter.metricNames, items: {max: 999}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeFilter.metricNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: includeFilter.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: includeFilter.namespace, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: outputFormat, allowed: [json, opentelemetry0.7, opentelemetry1.0], from: validator}
  - {path: outputFormat, required: true, from: schema}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: statisticsConfiguration, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: statisticsConfiguration.additionalStatistics, items: {max: 20}, witness: cfn-lint 1.64.0, from: model}
  - {path: statisticsConfiguration.additionalStatistics, length: {min: 1}, severity: warning, from: validator}
  - {path: statisticsConfiguration.additionalStatistics, required: true, mayBeEmpty: true, from: schema}
  - {path: statisticsConfiguration.includeMetric, required: true, from: schema}
  - {path: statisticsConfiguration.includeMetric.metricName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: statisticsConfiguration.includeMetric.metricName, required: true, from: schema}
  - {path: statisticsConfiguration.includeMetric.namespace, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: statisticsConfiguration.includeMetric.namespace, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

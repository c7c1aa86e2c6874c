# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountpolicy.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: AccountPolicy}
  - {group: cloudwatchlogs.aws.upbound.io, kind: AccountPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_account_policy
    identifier: policy_name
    client: sdk
    fields: [policyDocument, policyType, region, scope, selectionCriteria]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyDocument, required: true, mayBeEmpty: true, from: schema}
  - {path: policyType, allowed: [DATA_PROTECTION_POLICY, FIELD_INDEX_POLICY, METRIC_EXTRACTION_POLICY, SUBSCRIPTION_FILTER_POLICY, TRANSFORMER_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, from: code}
  - {path: policyType, required: true, from: schema}
  - {path: scope, allowed: [ALL], mayBeEmpty: false, from: validator}
  - {path: selectionCriteria, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: definition.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: Definition}
  - {group: cloudwatchlogs.aws.upbound.io, kind: Definition}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_query_definition
    client: sdk
    fields: [logGroupNames, name, queryString, region]
  rules:
  - {path: logGroupNames, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[^*/:]([^*:]*[^*/:])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: queryString, length: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: queryString, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: destination.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: Destination}
  - {group: cloudwatchlogs.aws.upbound.io, kind: Destination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_destination
    identifier: name
    client: sdk
    fields: [region, roleArn, tags, targetArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: destinationpolicy.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: DestinationPolicy}
  - {group: cloudwatchlogs.aws.upbound.io, kind: DestinationPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_destination_policy
    identifier: destination_name
    client: sdk
    fields: [accessPolicy, forceUpdate, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: accessPolicy, format: json, from: validator}
  - {path: accessPolicy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: Group}
  - {group: cloudwatchlogs.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_group
    identifier: name
    client: sdk
    fields: [deletionProtectionEnabled, kmsKeyId, logGroupClass, region, retentionInDays, skipDestroy, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: kmsKeyId, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logGroupClass, allowed: [DELIVERY, INFREQUENT_ACCESS, STANDARD], mayBeEmpty: false, from: validator}
  - {path: logGroupClass, immutable: true, compare: exact, computed: true, from: code}
  - {path: retentionInDays, allowed: [0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653], from: validator}
  - {path: retentionInDays, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricfilter.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: MetricFilter}
  - {group: cloudwatchlogs.aws.upbound.io, kind: MetricFilter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_metric_filter
    identifier: name
    client: sdk
    fields: [applyOnTransformedLogs, defaultValue, dimensions, logGroupName, metricTransformation, name, namespace, pattern, region, unit, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 512}, from: validator}
  - {path: $.externalName, pattern: '^[^*:]+$', from: trial}
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logGroupName, pattern: '^[a-zA-Z0-9#./_-]+$', from: trial}
  - {path: logGroupName, required: true, from: schema}
  - {path: metricTransformation, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: metricTransformation, required: true, from: schema}
  - {path: metricTransformation.defaultValue, forbids: [dimensions], from: description}
  - {path: metricTransformation.defaultValue, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: metricTransformation.dimensions, entries: {max: 3}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: metricTransformation.dimensions, keys: true, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'metricTransformation.dimensions.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricTransformation.name, length: {max: 255}, from: validator}
  - {path: metricTransformation.name, pattern: '^[^$*:]+$', from: trial}
  - {path: metricTransformation.name, required: true, mayBeEmpty: true, from: schema}
  - {path: metricTransformation.namespace, length: {max: 255}, from: validator}
  - {path: metricTransformation.namespace, pattern: '^[^$*:]+$', from: trial}
  - {path: metricTransformation.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: metricTransformation.unit, allowed: [Bits, Bits/Second, Bytes, Bytes/Second, Count, Count/Second, Gigabits, Gigabits/Second, Gigabytes, Gigabytes/Second, Kilobits, Kilobits/Second, Kilobytes, Kilobytes/Second, Megabits, Megabits/Second, Megabytes, Megabytes/Second, Microseconds, Milliseconds, None, Percent, Seconds, Terabits, Terabits/Second, Terabytes, Terabytes/Second], mayBeEmpty: false, from: validator}
  - {path: metricTransformation.value, length: {max: 100}, doubt: wider-model, from: validator}
  - {path: metricTransformation.value, required: true, mayBeEmpty: true, from: schema}
  - {path: pattern, length: {max: 1024}, from: validator}
  - {path: pattern, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: ResourcePolicy}
  - {group: cloudwatchlogs.aws.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudwatch_log_resource_policy
    identifier: policy_name
    client: sdk
    fields: [policyDocument, region, resourceArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: policyDocument, format: json, from: validator}
  - {path: policyDocument, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stream.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: Stream}
  - {group: cloudwatchlogs.aws.upbound.io, kind: Stream}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_stream
    client: sdk
    fields: [logGroupName, name, region]
  rules:
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: logGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[^:]+$', from: trial}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptionfilter.cloudwatchlogs.aws.upbound.io}
spec:
  targets:
  - {group: cloudwatchlogs.aws.m.upbound.io, kind: SubscriptionFilter}
  - {group: cloudwatchlogs.aws.upbound.io, kind: SubscriptionFilter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudwatch_log_subscription_filter
    client: sdk
    fields: [applyOnTransformedLogs, destinationArn, distribution, emitSystemFields, filterPattern, logGroupName, name, region, roleArn]
  rules:
  - {path: destinationArn, immutable: true, compare: exact, from: code}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: distribution, allowed: [ByLogStream, Random], mayBeEmpty: false, from: validator}
  - {path: emitSystemFields, allowed: ['@aws.account', '@aws.region'], from: validator}
  - {path: filterPattern, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}

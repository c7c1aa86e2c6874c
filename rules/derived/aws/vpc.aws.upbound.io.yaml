# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkperformancemetricsubscription.vpc.aws.upbound.io}
spec:
  targets:
  - {group: vpc.aws.m.upbound.io, kind: NetworkPerformanceMetricSubscription}
  - {group: vpc.aws.upbound.io, kind: NetworkPerformanceMetricSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_network_performance_metric_subscription
    client: sdk
    fields: [destination, metric, region, source, statistic]
  rules:
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: destination, required: true, mayBeEmpty: true, from: schema}
  - {path: metric, allowed: [aggregate-latency], mayBeEmpty: false, from: validator}
  - {path: metric, immutable: true, compare: exact, computed: false, from: code}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: source, required: true, mayBeEmpty: true, from: schema}
  - {path: statistic, allowed: [p50], mayBeEmpty: false, from: validator}
  - {path: statistic, immutable: true, compare: exact, computed: false, from: code}

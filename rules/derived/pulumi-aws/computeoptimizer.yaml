# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-computeoptimizer-enrollmentstatus}
spec:
  targets:
  - {pulumi: 'aws:computeoptimizer:EnrollmentStatus'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_computeoptimizer_enrollment_status
    client: cli
    fields: [create, includeMemberAccounts, region, status, timeouts, update]
  rules:
  - {path: status, allowed: [Active, Inactive], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-computeoptimizer-recommendationpreferences}
spec:
  targets:
  - {pulumi: 'aws:computeoptimizer:RecommendationPreferences'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_computeoptimizer_recommendation_preferences
    client: cli
    fields: [enhancedInfrastructureMetrics, excludeLists, externalMetricsPreference, headroom, includeLists, inferredWorkloadTypes, lookBackPeriod, metricName, metricParameters, name, preferredResources, region, resourceType, savingsEstimationMode, scope, source, threshold, utilizationPreferences, value]
  rules:
  - {atLeastOneOf: [enhancedInfrastructureMetrics, inferredWorkloadTypes, lookBackPeriod, savingsEstimationMode, externalMetricsPreference, preferredResources, utilizationPreferences], from: validator}
  - {path: enhancedInfrastructureMetrics, allowed: [Active, Inactive], from: validator}
  - {path: externalMetricsPreference.source, allowed: [Datadog, Dynatrace, Instana, NewRelic], from: validator}
  - {path: inferredWorkloadTypes, allowed: [Active, Inactive], from: validator}
  - {path: lookBackPeriod, allowed: [DAYS_14, DAYS_32, DAYS_93], from: validator}
  - {path: preferredResources.includeLists, forbids: [excludeLists], from: validator}
  - {path: preferredResources.name, allowed: [Ec2InstanceTypes], from: validator}
  - {path: resourceType, allowed: [AuroraDBClusterStorage, AutoScalingGroup, Ec2Instance, RdsDBInstance], from: validator}
  - {path: resourceType, immutable: true, from: code}
  - {path: savingsEstimationMode, allowed: [AfterDiscounts, BeforeDiscounts], from: validator}
  - {path: scope, immutable: true, listType: ordered, from: code}
  - {path: scope.name, allowed: [AccountId, Organization, ResourceArn], from: validator}
  - {path: utilizationPreferences.metricName, allowed: [CpuUtilization, MemoryUtilization], from: validator}
  - {path: utilizationPreferences.metricParameters.headroom, allowed: [PERCENT_0, PERCENT_10, PERCENT_20, PERCENT_30], from: validator}
  - {path: utilizationPreferences.metricParameters.threshold, allowed: [P90, P95, P99_5], from: validator}

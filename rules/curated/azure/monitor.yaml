apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-log-workspace-limits}
spec:
  targets:
    - {group: operationalinsights.azure.upbound.io, kind: Workspace}
    - {group: operationalinsights.azure.m.upbound.io, kind: Workspace}
  source: Azure Monitor's documentation (retention)
  refusedBy: Azure
  rules:
    - path: retentionInDays
      when: {sku: {not: Free}, retentionInDays: {above: 0}}
      range: {min: 30, max: 730}
      message: '`retentionInDays` must be from 30 to 730, and is `{value}`'
      tests: [{pass: {retentionInDays: 730}, fail: {retentionInDays: 731}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-log-workspace-provider}
spec:
  targets:
    - {group: operationalinsights.azure.upbound.io, kind: Workspace}
    - {group: operationalinsights.azure.m.upbound.io, kind: Workspace}
  source: the Azure Terraform provider (azurerm_log_analytics_workspace)
  refusedBy: the provider
  rules:
    - path: reservationCapacityInGbPerDay
      when: {sku: CapacityReservation}
      required: true
      tests: [{pass: {reservationCapacityInGbPerDay: 100, sku: CapacityReservation}, fail: {sku: CapacityReservation}}]
    - path: reservationCapacityInGbPerDay
      when: {sku: {not: CapacityReservation}}
      id: combination
      range: {max: 0}
      message: a reserved capacity needs the `sku` `CapacityReservation`
      tests: [{pass: {reservationCapacityInGbPerDay: 0}, fail: {reservationCapacityInGbPerDay: 100}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-application-insights-limits}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: ApplicationInsights}
    - {group: insights.azure.m.upbound.io, kind: ApplicationInsights}
  source: Azure Monitor's documentation (retention)
  refusedBy: Azure
  rules:
    - path: retentionInDays
      range: {max: 730}
      tests: [{pass: {retentionInDays: 730}, fail: {retentionInDays: 731}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-metric-alert-limits}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorMetricAlert}
    - {group: insights.azure.m.upbound.io, kind: MonitorMetricAlert}
  source: Azure Monitor's documentation (metric alerts)
  refusedBy: Azure
  rules:
    - path: severity
      range: {min: 0, max: 4}
      tests: [{pass: {severity: 4}, fail: {severity: 5}}]
    - path: frequency
      id: out-of-order
      cel: >-
        duration(self.substring(2).lowerAscii()) <= duration((has(parameters.windowSize) ? parameters.windowSize :
        'PT5M').replace('P1D', 'PT24H').substring(2).lowerAscii())
      message: the `frequency` `{value}` is longer than the `windowSize`
      help: make `windowSize`, which defaults to `PT5M`, at least as long
      tests: [{pass: {frequency: PT5M, windowSize: PT5M}, fail: {frequency: PT15M, windowSize: PT5M}}]
    - paths: [targetResourceType, targetResourceLocation]
      when: {scopes: {longerThan: 1}, applicationInsightsWebTestLocationAvailabilityCriteria: {set: false}}
      required: true
      severity: warning
      createOnly: true
      tests: [{pass: {targetResourceType: a, scopes: [a, a], targetResourceLocation: a}, fail: {scopes: [a, a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-query-alert-limits}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
    - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
  source: Azure Monitor's documentation (log search alerts)
  refusedBy: Azure
  rules:
    - path: severity
      range: {min: 0, max: 4}
      tests: [{pass: {severity: 4}, fail: {severity: 5}}]
    - path: criteria[].failingPeriods.minimumFailingPeriodsToTriggerAlert
      atMost: numberOfEvaluationPeriods
      tests:
        - pass: {criteria: [{failingPeriods: {minimumFailingPeriodsToTriggerAlert: 1, numberOfEvaluationPeriods: 2}}]}
          fail: {criteria: [{failingPeriods: {minimumFailingPeriodsToTriggerAlert: 3, numberOfEvaluationPeriods: 2}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-activity-log-alert-limits}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorActivityLogAlert}
    - {group: insights.azure.m.upbound.io, kind: MonitorActivityLogAlert}
  source: Azure Monitor's documentation (activity log alerts)
  refusedBy: Azure
  rules:
    - path: location
      id: region
      pattern: '(?i)^(global|(west|north) ?europe|east ?us ?2 ?euap)$'
      severity: warning
      message: an activity log alert cannot lie in `{value}`
      help: write `global`, `westeurope` or `northeurope`
      tests: [{pass: {location: Global}, fail: {location: East US}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-autoscale-limits}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorAutoscaleSetting}
    - {group: insights.azure.m.upbound.io, kind: MonitorAutoscaleSetting}
  source: Azure Monitor's documentation (autoscale settings)
  refusedBy: Azure
  rules:
    - path: profile[].capacity.minimum
      atMost: maximum
      tests:
        - pass: {profile: [{capacity: {minimum: 1, maximum: 3}}]}
          fail: {profile: [{capacity: {minimum: 5, maximum: 3}}]}
    - path: profile[].capacity.default
      atMost: maximum
      severity: warning
      tests:
        - pass: {profile: [{capacity: {default: 1, maximum: 3}}]}
          fail: {profile: [{capacity: {default: 5, maximum: 3}}]}
    - path: profile[].capacity.default
      atLeast: minimum
      severity: warning
      tests:
        - pass: {profile: [{capacity: {default: 2, minimum: 2}}]}
          fail: {profile: [{capacity: {default: 1, minimum: 2}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-diagnostic-setting-provider}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorDiagnosticSetting}
    - {group: insights.azure.m.upbound.io, kind: MonitorDiagnosticSetting}
  source: the Azure Terraform provider (azurerm_monitor_diagnostic_setting)
  refusedBy: the provider
  rules:
    - path: enabledLog[]
      atLeastOneOf: [category, categoryGroup]
      tests: [{pass: {enabledLog: [{category: a}]}, fail: {enabledLog: [{category: ''}]}}]

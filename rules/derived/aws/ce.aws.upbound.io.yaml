# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: anomalymonitor.ce.aws.upbound.io}
spec:
  targets:
  - {group: ce.aws.m.upbound.io, kind: AnomalyMonitor}
  - {group: ce.aws.upbound.io, kind: AnomalyMonitor}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ce_anomaly_monitor
    client: sdk
    fields: [monitorDimension, monitorSpecification, monitorType, name, tags]
  rules:
  - {path: monitorDimension, allowed: [COST_CATEGORY, LINKED_ACCOUNT, SERVICE, TAG], mayBeEmpty: false, from: validator}
  - {path: monitorDimension, forbids: [monitorSpecification], from: validator}
  - {path: monitorDimension, immutable: true, compare: exact, computed: false, from: code}
  - {path: monitorSpecification, format: json, from: validator}
  - {path: monitorSpecification, immutable: true, compare: json, computed: false, from: code}
  - {path: monitorType, allowed: [CUSTOM, DIMENSIONAL], from: validator}
  - {path: monitorType, immutable: true, compare: exact, from: code}
  - {path: monitorType, required: true, from: schema}
  - {path: name, length: {max: 1024}, from: validator}
  - {path: name, required: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.datafusion.gcp.upbound.io}
spec:
  targets:
  - {group: datafusion.gcp.m.upbound.io, kind: Instance}
  - {group: datafusion.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_fusion_instance
    identifier: name
    client: sdk
    fields: [acceleratorType, accelerators, connectionType, cryptoKeyConfig, dataprocServiceAccount, description, displayName, enableRbac, enableStackdriverLogging, enableStackdriverMonitoring, enabled, endTime, eventPublishConfig, ipAllocation, keyReference, labels, maintenancePolicy, maintenanceWindow, network, networkAttachment, networkConfig, options, patchRevision, privateInstance, privateServiceConnectConfig, project, recurrence, recurringTimeWindow, region, startTime, state, tags, topic, type, unreachableCidrBlock, version, window, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accelerators.acceleratorType, allowed: [CCAI_INSIGHTS, CDC, HEALTHCARE], from: validator}
  - {path: accelerators.acceleratorType, required: true, from: schema}
  - {path: accelerators.state, allowed: [DISABLED, ENABLED], from: validator}
  - {path: accelerators.state, required: true, from: schema}
  - {path: cryptoKeyConfig, immutable: true, compare: exact, from: code}
  - {path: cryptoKeyConfig, items: {max: 1}, from: schema}
  - {path: cryptoKeyConfig.keyReference, required: true, mayBeEmpty: true, from: schema}
  - {path: dataprocServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventPublishConfig, items: {max: 1}, from: schema}
  - {path: eventPublishConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: eventPublishConfig.topic, immutable: true, compare: exact, from: code}
  - {path: eventPublishConfig.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfig, immutable: true, compare: exact, from: code}
  - {path: networkConfig, items: {max: 1}, from: schema}
  - {path: networkConfig.connectionType, allowed: [PRIVATE_SERVICE_CONNECT_INTERFACES, VPC_PEERING], from: validator}
  - {path: networkConfig.privateServiceConnectConfig, items: {max: 1}, from: schema}
  - {path: options, immutable: true, computed: true, severity: warning, from: code}
  - {path: privateInstance, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [BASIC, DEVELOPER, ENTERPRISE], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}

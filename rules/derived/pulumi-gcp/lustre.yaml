# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-lustre-instance}
spec:
  targets:
  - {pulumi: 'gcp:lustre:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_lustre_instance
    client: cli
    fields: [accessRules, accessRulesOptions, capacityGib, day, dayOfWeek, defaultSquashGid, defaultSquashMode, defaultSquashUid, deletionPolicy, description, dynamicTierOptions, endDate, filesystem, gkeSupportEnabled, hours, instanceId, ipAddressRanges, kmsKey, labels, location, maintenanceExclusionWindow, maintenancePolicy, minutes, mode, month, name, nanos, network, perUnitStorageThroughput, placementPolicy, project, seconds, squashMode, startDate, startTime, time, weeklyMaintenanceWindows, year]
  rules:
  - {path: dynamicTierOptions, immutable: true, compare: exact, from: code}
  - {path: filesystem, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: perUnitStorageThroughput, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

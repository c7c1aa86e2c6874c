# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.memcache.gcp.upbound.io}
spec:
  targets:
  - {group: memcache.gcp.m.upbound.io, kind: Instance}
  - {group: memcache.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_memcache_instance
    client: sdk
    fields: [authorizedNetwork, cpuCount, day, deletionProtection, description, displayName, duration, hours, labels, maintenancePolicy, memcacheParameters, memcacheVersion, memorySizeMb, minutes, name, nanos, nodeConfig, nodeCount, params, project, region, reservedIpRangeId, seconds, startTime, weeklyMaintenanceWindow, zones]
  rules:
  - {path: authorizedNetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: maintenancePolicy, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.description, length: {max: 512}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.day, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.duration, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, items: {max: 1}, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.hours, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.minutes, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.nanos, wholeNumber: true, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindow.startTime.seconds, wholeNumber: true, from: validator}
  - {path: memcacheParameters, items: {max: 1}, from: schema}
  - {path: memcacheVersion, allowed: [MEMCACHE_1_5, MEMCACHE_1_6_15], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeConfig, items: {max: 1}, from: schema}
  - {path: nodeConfig, required: true, from: schema}
  - {path: nodeConfig.cpuCount, required: true, doubt: zero-value, from: schema}
  - {path: nodeConfig.cpuCount, wholeNumber: true, from: validator}
  - {path: nodeConfig.memorySizeMb, required: true, doubt: zero-value, from: schema}
  - {path: nodeConfig.memorySizeMb, wholeNumber: true, from: validator}
  - {path: nodeCount, required: true, from: schema}
  - {path: nodeCount, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRangeId, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: true, from: code}

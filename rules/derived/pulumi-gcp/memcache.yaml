# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-memcache-instance}
spec:
  targets:
  - {pulumi: 'gcp:memcache:Instance'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_memcache_instance
    client: cli
    fields: [authorizedNetwork, cpuCount, day, deletionPolicy, deletionProtection, description, displayName, duration, hours, labels, maintenancePolicy, memcacheParameters, memcacheVersion, memorySizeMb, minutes, name, nanos, nodeConfig, nodeCount, params, project, region, reservedIpRangeIds, seconds, startTime, weeklyMaintenanceWindows, zones]
  rules:
  - {path: authorizedNetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: maintenancePolicy.description, length: {max: 512}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows, required: true, from: schema}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.day, allowed: [DAY_OF_WEEK_UNSPECIFIED, FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: maintenancePolicy.weeklyMaintenanceWindows.startTime.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: memcacheVersion, allowed: [MEMCACHE_1_5, MEMCACHE_1_6_15], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedIpRangeIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: true, from: code}

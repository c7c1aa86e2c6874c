# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-migrationcenter-group}
spec:
  targets:
  - {pulumi: 'gcp:migrationcenter:Group'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_migration_center_group
    client: cli
    fields: [deletionPolicy, description, displayName, groupId, labels, location, project]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-migrationcenter-preferenceset}
spec:
  targets:
  - {pulumi: 'gcp:migrationcenter:PreferenceSet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_migration_center_preference_set
    client: cli
    fields: [allowedMachineSeries, code, commitmentPlan, computeEnginePreferences, cpuOvercommitRatio, deletionPolicy, description, displayName, hostMaintenancePolicy, licenseType, location, machinePreferences, memoryOvercommitRatio, nodeName, nodeTypes, persistentDiskType, preferenceSetId, preferredRegions, project, regionPreferences, sizingOptimizationStrategy, soleTenancyPreferences, storageDeduplicationCompressionRatio, targetProduct, virtualMachinePreferences, vmwareEnginePreferences]
  rules:
  - {path: virtualMachinePreferences.computeEnginePreferences.persistentDiskType, allowed: [PERSISTENT_DISK_TYPE_BALANCED, PERSISTENT_DISK_TYPE_SSD, PERSISTENT_DISK_TYPE_STANDARD], from: validator}

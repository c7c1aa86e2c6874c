# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-osconfig-ospolicyassignment}
spec:
  targets:
  - {pulumi: 'gcp:osconfig:OsPolicyAssignment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_os_policy_assignment
    client: cli
    fields: [all, allowInsecure, allowNoResourceGroupMatch, apt, archiveType, args, baseUrl, bucket, components, content, deb, deletionPolicy, description, desiredState, displayName, disruptionBudget, distribution, enforce, exclusionLabels, exec, file, fixed, gcs, generation, goo, googet, gpgKey, gpgKeys, id, inclusionLabels, instanceFilter, interpreter, inventories, inventoryFilters, labels, localPath, location, minWaitDuration, mode, msi, name, object, osPolicies, osShortName, osVersion, outputFilePath, path, percent, pkg, project, properties, pullDeps, remote, repository, resourceGroups, resources, rollout, rpm, script, sha256Checksum, skipAwaitRollout, source, state, uri, url, validate, yum, zypper]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: osPolicies, required: true, from: schema}
  - {path: osPolicies.mode, allowed: [ENFORCEMENT, MODE_UNSPECIFIED, VALIDATION], from: validator}
  - {path: osPolicies.resourceGroups, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.interpreter, allowed: [INTERPRETER_UNSPECIFIED, NONE, POWERSHELL, SHELL], from: validator}
  - {path: osPolicies.resourceGroups.resources.exec.validate.interpreter, allowed: [INTERPRETER_UNSPECIFIED, NONE, POWERSHELL, SHELL], from: validator}
  - {path: osPolicies.resourceGroups.resources.file.state, allowed: [ABSENT, CONTENTS_MATCH, DESIRED_STATE_UNSPECIFIED, PRESENT], from: validator}
  - {path: osPolicies.resourceGroups.resources.pkg.desiredState, allowed: [DESIRED_STATE_UNSPECIFIED, INSTALLED, REMOVED], from: validator}
  - {path: osPolicies.resourceGroups.resources.repository.apt.archiveType, allowed: [ARCHIVE_TYPE_UNSPECIFIED, DEB, DEB_SRC], from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rollout.minWaitDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-osconfig-patchdeployment}
spec:
  targets:
  - {pulumi: 'gcp:osconfig:PatchDeployment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_patch_deployment
    client: cli
    fields: [all, allowedSuccessCodes, apt, bucket, categories, classifications, dayOfWeek, dayOffset, deletionPolicy, description, disruptionBudget, duration, enabled, endTime, excludes, exclusivePackages, exclusivePatches, executeTime, fixed, gcsObject, generationNumber, goo, groupLabels, hours, id, instanceFilter, instanceNamePrefixes, instances, interpreter, labels, linuxExecStepConfig, localPath, migInstancesAllowed, minimal, minutes, mode, monthDay, monthly, nanos, object, oneTimeSchedule, patchConfig, patchDeploymentId, percentage, postStep, preStep, project, rebootConfig, recurringSchedule, rollout, seconds, security, severities, skipUnpatchableVms, startTime, timeOfDay, timeZone, type, version, weekDayOfMonth, weekOrdinal, weekly, windowsExecStepConfig, windowsUpdate, withOptional, withUpdate, yum, zones, zypper]
  rules:
  - {exactlyOneOf: [oneTimeSchedule, recurringSchedule], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: duration, immutable: true, compare: exact, computed: false, from: code}
  - {path: duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: instanceFilter, atLeastOneOf: [all, instanceNamePrefixes, instances, zones, groupLabels], from: validator}
  - {path: instanceFilter, immutable: true, compare: exact, from: code}
  - {path: oneTimeSchedule, immutable: true, compare: exact, from: code}
  - {path: patchConfig, atLeastOneOf: [rebootConfig, skipUnpatchableVms, apt, goo, postStep, preStep, windowsUpdate, yum, zypper], from: validator}
  - {path: patchConfig, immutable: true, compare: exact, from: code}
  - {path: patchConfig.apt, atLeastOneOf: [excludes, exclusivePackages, type], from: validator}
  - {path: patchConfig.apt.type, allowed: [DIST, UPGRADE], from: validator}
  - {path: patchConfig.postStep, atLeastOneOf: [linuxExecStepConfig, windowsExecStepConfig], from: validator}
  - {path: patchConfig.postStep.linuxExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.postStep.linuxExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.postStep.windowsExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.postStep.windowsExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.preStep, atLeastOneOf: [linuxExecStepConfig, windowsExecStepConfig], from: validator}
  - {path: patchConfig.preStep.linuxExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.preStep.linuxExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.preStep.windowsExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.preStep.windowsExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.rebootConfig, allowed: [ALWAYS, DEFAULT, NEVER], from: validator}
  - {path: patchConfig.windowsUpdate, atLeastOneOf: [classifications, excludes, exclusivePatches], from: validator}
  - {path: patchConfig.windowsUpdate.classifications, allowed: [CRITICAL, DEFINITION, DRIVER, FEATURE_PACK, SECURITY, SERVICE_PACK, TOOL, UPDATE, UPDATE_ROLLUP], from: validator}
  - {path: patchConfig.windowsUpdate.classifications, forbids: [exclusivePatches], from: validator}
  - {path: patchConfig.windowsUpdate.excludes, forbids: [exclusivePatches], from: validator}
  - {path: patchConfig.yum, atLeastOneOf: [excludes, exclusivePackages, minimal, security], from: validator}
  - {path: patchConfig.zypper, atLeastOneOf: [categories, excludes, exclusivePatches, severities, withOptional, withUpdate], from: validator}
  - {path: patchDeploymentId, immutable: true, compare: exact, from: code}
  - {path: patchDeploymentId, pattern: '(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))', from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: recurringSchedule, immutable: true, compare: exact, from: code}
  - {path: recurringSchedule.monthly, exactlyOneOf: [monthDay, weekDayOfMonth], from: validator}
  - {path: recurringSchedule.monthly.monthDay, range: {min: -1, max: 31}, mayRise: false, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOffset, range: {min: -30, max: 30}, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.weekOrdinal, range: {min: -1, max: 4}, from: validator}
  - {path: recurringSchedule.timeOfDay, atLeastOneOf: [hours, minutes, nanos, seconds], from: validator}
  - {path: recurringSchedule.timeOfDay.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: recurringSchedule.timeOfDay.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: recurringSchedule.timeOfDay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: recurringSchedule.timeOfDay.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: recurringSchedule.weekly.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: rollout, immutable: true, compare: exact, from: code}
  - {path: rollout.disruptionBudget, exactlyOneOf: [fixed, percentage], from: validator}
  - {path: rollout.disruptionBudget.fixed, range: {min: 1}, from: validator}
  - {path: rollout.disruptionBudget.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: rollout.mode, allowed: [CONCURRENT_ZONES, ZONE_BY_ZONE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-osconfig-v2policyorchestrator}
spec:
  targets:
  - {pulumi: 'gcp:osconfig:V2PolicyOrchestrator'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_v2_policy_orchestrator
    client: cli
    fields: [action, all, allowInsecure, allowNoResourceGroupMatch, apt, archiveType, args, baseUrl, bucket, components, content, deb, deletionPolicy, description, desiredState, displayName, disruptionBudget, distribution, enforce, exclusionLabels, exec, file, fixed, gcs, generation, goo, googet, gpgKey, gpgKeys, id, includedFolders, includedLocations, includedProjects, inclusionLabels, instanceFilter, interpreter, inventories, inventoryFilters, labels, localPath, minWaitDuration, mode, msi, name, object, orchestratedResource, orchestrationScope, osPolicies, osPolicyAssignmentV1Payload, osShortName, osVersion, outputFilePath, path, percent, permissions, pkg, policyOrchestratorId, project, properties, pullDeps, remote, repository, resourceGroups, resources, rollout, rpm, script, selectors, sha256Checksum, source, state, uri, url, validate, yum, zypper]
  rules:
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.rollout.minWaitDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: policyOrchestratorId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-osconfig-v2policyorchestratorforfolder}
spec:
  targets:
  - {pulumi: 'gcp:osconfig:V2PolicyOrchestratorForFolder'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_v2_policy_orchestrator_for_folder
    client: cli
    fields: [action, all, allowInsecure, allowNoResourceGroupMatch, apt, archiveType, args, baseUrl, bucket, components, content, deb, deletionPolicy, description, desiredState, displayName, disruptionBudget, distribution, enforce, exclusionLabels, exec, file, fixed, folderId, gcs, generation, goo, googet, gpgKey, gpgKeys, id, includedFolders, includedLocations, includedProjects, inclusionLabels, instanceFilter, interpreter, inventories, inventoryFilters, labels, localPath, minWaitDuration, mode, msi, name, object, orchestratedResource, orchestrationScope, osPolicies, osPolicyAssignmentV1Payload, osShortName, osVersion, outputFilePath, path, percent, permissions, pkg, policyOrchestratorId, properties, pullDeps, remote, repository, resourceGroups, resources, rollout, rpm, script, selectors, sha256Checksum, source, state, uri, url, validate, yum, zypper]
  rules:
  - {path: folderId, immutable: true, compare: exact, from: code}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.mode, allowed: [ENFORCEMENT, VALIDATION], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources.exec.enforce.interpreter, allowed: [NONE, POWERSHELL, SHELL], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources.exec.validate.interpreter, allowed: [NONE, POWERSHELL, SHELL], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources.file.state, allowed: [ABSENT, CONTENTS_MATCH, PRESENT], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources.pkg.desiredState, allowed: [INSTALLED, REMOVED], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources.repository.apt.archiveType, allowed: [DEB, DEB_SRC], from: validator}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.rollout.minWaitDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: policyOrchestratorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-osconfig-v2policyorchestratorfororganization}
spec:
  targets:
  - {pulumi: 'gcp:osconfig:V2PolicyOrchestratorForOrganization'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_v2_policy_orchestrator_for_organization
    client: cli
    fields: [action, all, allowInsecure, allowNoResourceGroupMatch, apt, archiveType, args, baseUrl, bucket, components, content, deb, deletionPolicy, description, desiredState, displayName, disruptionBudget, distribution, enforce, etag, exclusionLabels, exec, file, fixed, gcs, generation, goo, googet, gpgKey, gpgKeys, id, includedFolders, includedLocations, includedProjects, inclusionLabels, instanceFilter, interpreter, inventories, inventoryFilters, labels, localPath, minWaitDuration, mode, msi, name, object, orchestratedResource, orchestrationScope, organizationId, osPolicies, osPolicyAssignmentV1Payload, osShortName, osVersion, outputFilePath, path, percent, permissions, pkg, policyOrchestratorId, properties, pullDeps, remote, repository, resourceGroups, resources, rollout, rpm, script, selectors, sha256Checksum, source, state, uri, url, validate, yum, zypper]
  rules:
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.osPolicies.resourceGroups.resources, required: true, from: schema}
  - {path: orchestratedResource.osPolicyAssignmentV1Payload.rollout.minWaitDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: policyOrchestratorId, immutable: true, compare: exact, from: code}

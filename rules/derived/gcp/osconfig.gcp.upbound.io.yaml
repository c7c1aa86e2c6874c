# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ospolicyassignment.osconfig.gcp.upbound.io}
spec:
  targets:
  - {group: osconfig.gcp.m.upbound.io, kind: OsPolicyAssignment}
  - {group: osconfig.gcp.upbound.io, kind: OsPolicyAssignment}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_os_policy_assignment
    identifier: name
    client: sdk
    fields: [all, allowInsecure, allowNoResourceGroupMatch, apt, archiveType, args, baseUrl, bucket, components, content, deb, description, desiredState, displayName, disruptionBudget, distribution, enforce, exclusionLabels, exec, file, fixed, gcs, generation, goo, googet, gpgKey, gpgKeys, id, inclusionLabels, instanceFilter, interpreter, inventories, inventoryFilters, labels, localPath, location, minWaitDuration, mode, msi, name, object, osPolicies, osShortName, osVersion, outputFilePath, path, percent, pkg, project, properties, pullDeps, remote, repository, resourceGroups, resources, rollout, rpm, script, sha256Checksum, skipAwaitRollout, source, state, uri, url, validate, yum, zypper]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: instanceFilter, items: {max: 1}, from: schema}
  - {path: instanceFilter, required: true, from: schema}
  - {path: instanceFilter.inventories.osShortName, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies, required: true, from: schema}
  - {path: osPolicies.id, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.mode, allowed: [ENFORCEMENT, MODE_UNSPECIFIED, VALIDATION], from: validator}
  - {path: osPolicies.mode, required: true, from: schema}
  - {path: osPolicies.resourceGroups, required: true, from: schema}
  - {path: osPolicies.resourceGroups.inventoryFilters.osShortName, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.file.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.interpreter, allowed: [INTERPRETER_UNSPECIFIED, NONE, POWERSHELL, SHELL], from: validator}
  - {path: osPolicies.resourceGroups.resources.exec.enforce.interpreter, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.file.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.exec.validate.interpreter, allowed: [INTERPRETER_UNSPECIFIED, NONE, POWERSHELL, SHELL], from: validator}
  - {path: osPolicies.resourceGroups.resources.exec.validate.interpreter, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.file, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.file.file.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.file.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.path, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.file.state, allowed: [ABSENT, CONTENTS_MATCH, DESIRED_STATE_UNSPECIFIED, PRESENT], from: validator}
  - {path: osPolicies.resourceGroups.resources.file.state, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.id, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.apt, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.apt.name, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.deb.source.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.desiredState, allowed: [DESIRED_STATE_UNSPECIFIED, INSTALLED, REMOVED], from: validator}
  - {path: osPolicies.resourceGroups.resources.pkg.desiredState, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.googet, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.googet.name, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.msi.source.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.gcs, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.gcs.generation, wholeNumber: true, from: validator}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.gcs.object, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.remote, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.rpm.source.remote.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.yum, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.yum.name, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.zypper, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.pkg.zypper.name, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.apt, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.apt.archiveType, allowed: [ARCHIVE_TYPE_UNSPECIFIED, DEB, DEB_SRC], from: validator}
  - {path: osPolicies.resourceGroups.resources.repository.apt.archiveType, required: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.apt.components, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.apt.distribution, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.apt.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.goo, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.goo.name, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.goo.url, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.yum, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.yum.baseUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.yum.id, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.zypper, items: {max: 1}, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.zypper.baseUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: osPolicies.resourceGroups.resources.repository.zypper.id, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rollout, items: {max: 1}, from: schema}
  - {path: rollout, required: true, from: schema}
  - {path: rollout.disruptionBudget, items: {max: 1}, from: schema}
  - {path: rollout.disruptionBudget, required: true, from: schema}
  - {path: rollout.disruptionBudget.fixed, wholeNumber: true, from: validator}
  - {path: rollout.disruptionBudget.percent, wholeNumber: true, from: validator}
  - {path: rollout.minWaitDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rollout.minWaitDuration, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: patchdeployment.osconfig.gcp.upbound.io}
spec:
  targets:
  - {group: osconfig.gcp.m.upbound.io, kind: PatchDeployment}
  - {group: osconfig.gcp.upbound.io, kind: PatchDeployment}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_os_config_patch_deployment
    identifier: patch_deployment_id
    client: sdk
    fields: [all, allowedSuccessCodes, apt, bucket, categories, classifications, dayOfWeek, dayOffset, description, disruptionBudget, duration, enabled, endTime, excludes, exclusivePackages, exclusivePatches, executeTime, fixed, gcsObject, generationNumber, goo, groupLabels, hours, id, instanceFilter, instanceNamePrefixes, instances, interpreter, labels, linuxExecStepConfig, localPath, migInstancesAllowed, minimal, minutes, mode, monthDay, monthly, nanos, object, oneTimeSchedule, patchConfig, percentage, postStep, preStep, project, rebootConfig, recurringSchedule, rollout, seconds, security, severities, skipUnpatchableVms, startTime, timeOfDay, timeZone, type, version, weekDayOfMonth, weekOrdinal, weekly, windowsExecStepConfig, windowsUpdate, withOptional, withUpdate, yum, zones, zypper]
  rules:
  - {exactlyOneOf: [oneTimeSchedule, recurringSchedule], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))', from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: duration, immutable: true, compare: exact, computed: false, from: code}
  - {path: duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: instanceFilter, atLeastOneOf: [all, instanceNamePrefixes, instances, zones, groupLabels], from: validator}
  - {path: instanceFilter, immutable: true, compare: exact, from: code}
  - {path: instanceFilter, items: {max: 1}, from: schema}
  - {path: instanceFilter, required: true, from: schema}
  - {path: instanceFilter.groupLabels.labels, required: true, from: schema}
  - {path: oneTimeSchedule, immutable: true, compare: exact, from: code}
  - {path: oneTimeSchedule, items: {max: 1}, from: schema}
  - {path: oneTimeSchedule.executeTime, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig, atLeastOneOf: [rebootConfig, skipUnpatchableVms, apt, goo, postStep, preStep, windowsUpdate, yum, zypper], from: validator}
  - {path: patchConfig, immutable: true, compare: exact, from: code}
  - {path: patchConfig, items: {max: 1}, from: schema}
  - {path: patchConfig.apt, atLeastOneOf: [excludes, exclusivePackages, type], from: validator}
  - {path: patchConfig.apt, items: {max: 1}, from: schema}
  - {path: patchConfig.apt.type, allowed: [DIST, UPGRADE], from: validator}
  - {path: patchConfig.goo, items: {max: 1}, from: schema}
  - {path: patchConfig.goo.enabled, required: true, doubt: zero-value, from: schema}
  - {path: patchConfig.postStep, atLeastOneOf: [linuxExecStepConfig, windowsExecStepConfig], from: validator}
  - {path: patchConfig.postStep, items: {max: 1}, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.postStep.linuxExecStepConfig, items: {max: 1}, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig.allowedSuccessCodes, wholeNumber: true, from: validator}
  - {path: patchConfig.postStep.linuxExecStepConfig.gcsObject, items: {max: 1}, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig.gcsObject.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig.gcsObject.generationNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig.gcsObject.object, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.linuxExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.postStep.windowsExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.postStep.windowsExecStepConfig, items: {max: 1}, from: schema}
  - {path: patchConfig.postStep.windowsExecStepConfig.allowedSuccessCodes, wholeNumber: true, from: validator}
  - {path: patchConfig.postStep.windowsExecStepConfig.gcsObject, items: {max: 1}, from: schema}
  - {path: patchConfig.postStep.windowsExecStepConfig.gcsObject.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.windowsExecStepConfig.gcsObject.generationNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.windowsExecStepConfig.gcsObject.object, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.postStep.windowsExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.preStep, atLeastOneOf: [linuxExecStepConfig, windowsExecStepConfig], from: validator}
  - {path: patchConfig.preStep, items: {max: 1}, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.preStep.linuxExecStepConfig, items: {max: 1}, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig.allowedSuccessCodes, wholeNumber: true, from: validator}
  - {path: patchConfig.preStep.linuxExecStepConfig.gcsObject, items: {max: 1}, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig.gcsObject.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig.gcsObject.generationNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig.gcsObject.object, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.linuxExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.preStep.windowsExecStepConfig, exactlyOneOf: [localPath, gcsObject], from: validator}
  - {path: patchConfig.preStep.windowsExecStepConfig, items: {max: 1}, from: schema}
  - {path: patchConfig.preStep.windowsExecStepConfig.allowedSuccessCodes, wholeNumber: true, from: validator}
  - {path: patchConfig.preStep.windowsExecStepConfig.gcsObject, items: {max: 1}, from: schema}
  - {path: patchConfig.preStep.windowsExecStepConfig.gcsObject.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.windowsExecStepConfig.gcsObject.generationNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.windowsExecStepConfig.gcsObject.object, required: true, mayBeEmpty: true, from: schema}
  - {path: patchConfig.preStep.windowsExecStepConfig.interpreter, allowed: [POWERSHELL, SHELL], from: validator}
  - {path: patchConfig.rebootConfig, allowed: [ALWAYS, DEFAULT, NEVER], from: validator}
  - {path: patchConfig.windowsUpdate, atLeastOneOf: [classifications, excludes, exclusivePatches], from: validator}
  - {path: patchConfig.windowsUpdate, items: {max: 1}, from: schema}
  - {path: patchConfig.windowsUpdate.classifications, allowed: [CRITICAL, DEFINITION, DRIVER, FEATURE_PACK, SECURITY, SERVICE_PACK, TOOL, UPDATE, UPDATE_ROLLUP], from: validator}
  - {path: patchConfig.windowsUpdate.classifications, forbids: [exclusivePatches], from: validator}
  - {path: patchConfig.windowsUpdate.excludes, forbids: [exclusivePatches], from: validator}
  - {path: patchConfig.yum, atLeastOneOf: [excludes, exclusivePackages, minimal, security], from: validator}
  - {path: patchConfig.yum, items: {max: 1}, from: schema}
  - {path: patchConfig.zypper, atLeastOneOf: [categories, excludes, exclusivePatches, severities, withOptional, withUpdate], from: validator}
  - {path: patchConfig.zypper, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: recurringSchedule, immutable: true, compare: exact, from: code}
  - {path: recurringSchedule, items: {max: 1}, from: schema}
  - {path: recurringSchedule.monthly, exactlyOneOf: [monthDay, weekDayOfMonth], from: validator}
  - {path: recurringSchedule.monthly, items: {max: 1}, from: schema}
  - {path: recurringSchedule.monthly.monthDay, range: {min: -1, max: 31}, mayRise: false, from: validator}
  - {path: recurringSchedule.monthly.monthDay, wholeNumber: true, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth, items: {max: 1}, from: schema}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOfWeek, required: true, from: schema}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOffset, range: {min: -30, max: 30}, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.dayOffset, wholeNumber: true, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.weekOrdinal, range: {min: -1, max: 4}, from: validator}
  - {path: recurringSchedule.monthly.weekDayOfMonth.weekOrdinal, required: true, doubt: zero-value, from: schema}
  - {path: recurringSchedule.monthly.weekDayOfMonth.weekOrdinal, wholeNumber: true, from: validator}
  - {path: recurringSchedule.timeOfDay, atLeastOneOf: [hours, minutes, nanos, seconds], from: validator}
  - {path: recurringSchedule.timeOfDay, items: {max: 1}, from: schema}
  - {path: recurringSchedule.timeOfDay, required: true, from: schema}
  - {path: recurringSchedule.timeOfDay.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: recurringSchedule.timeOfDay.hours, wholeNumber: true, from: validator}
  - {path: recurringSchedule.timeOfDay.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: recurringSchedule.timeOfDay.minutes, wholeNumber: true, from: validator}
  - {path: recurringSchedule.timeOfDay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: recurringSchedule.timeOfDay.nanos, wholeNumber: true, from: validator}
  - {path: recurringSchedule.timeOfDay.seconds, range: {min: 0, max: 60}, from: validator}
  - {path: recurringSchedule.timeOfDay.seconds, wholeNumber: true, from: validator}
  - {path: recurringSchedule.timeZone, items: {max: 1}, from: schema}
  - {path: recurringSchedule.timeZone, required: true, from: schema}
  - {path: recurringSchedule.timeZone.id, required: true, mayBeEmpty: true, from: schema}
  - {path: recurringSchedule.weekly, items: {max: 1}, from: schema}
  - {path: recurringSchedule.weekly.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: recurringSchedule.weekly.dayOfWeek, required: true, from: schema}
  - {path: rollout, immutable: true, compare: exact, from: code}
  - {path: rollout, items: {max: 1}, from: schema}
  - {path: rollout.disruptionBudget, exactlyOneOf: [fixed, percentage], from: validator}
  - {path: rollout.disruptionBudget, items: {max: 1}, from: schema}
  - {path: rollout.disruptionBudget, required: true, from: schema}
  - {path: rollout.disruptionBudget.fixed, range: {min: 1}, from: validator}
  - {path: rollout.disruptionBudget.fixed, wholeNumber: true, from: validator}
  - {path: rollout.disruptionBudget.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: rollout.disruptionBudget.percentage, wholeNumber: true, from: validator}
  - {path: rollout.mode, allowed: [CONCURRENT_ZONES, ZONE_BY_ZONE], from: validator}
  - {path: rollout.mode, required: true, from: schema}

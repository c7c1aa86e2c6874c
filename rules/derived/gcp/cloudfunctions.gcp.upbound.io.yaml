# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.cloudfunctions.gcp.upbound.io}
spec:
  targets:
  - {group: cloudfunctions.gcp.m.upbound.io, kind: Function}
  - {group: cloudfunctions.gcp.upbound.io, kind: Function}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function
    identifier: name
    client: sdk
    fields: [automaticUpdatePolicy, availableMemoryMb, buildEnvironmentVariables, buildServiceAccount, buildWorkerPool, description, dockerRegistry, dockerRepository, entryPoint, environmentVariables, eventTrigger, eventType, failurePolicy, httpsTriggerSecurityLevel, httpsTriggerUrl, ingressSettings, key, kmsKeyName, labels, maxInstances, minInstances, mountPath, onDeployUpdatePolicy, path, project, projectId, region, resource, retry, runtime, secret, secretEnvironmentVariables, secretVolumes, serviceAccountEmail, sourceArchiveBucket, sourceArchiveObject, sourceRepository, timeout, triggerHttp, url, version, versions, vpcConnector, vpcConnectorEgressSettings]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-zA-Z](?:[-_a-zA-Z0-9]{0,61}[a-zA-Z0-9])?)$', from: validator}
  - {path: automaticUpdatePolicy, forbids: [onDeployUpdatePolicy], from: validator}
  - {path: automaticUpdatePolicy, items: {max: 1}, from: schema}
  - {path: availableMemoryMb, wholeNumber: true, from: validator}
  - {path: dockerRegistry, allowed: [ARTIFACT_REGISTRY, CONTAINER_REGISTRY], ignoreCase: true, from: description}
  - {path: entryPoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventTrigger, forbids: [triggerHttp], from: validator}
  - {path: eventTrigger, items: {max: 1}, from: schema}
  - {path: eventTrigger.eventType, immutable: true, compare: exact, from: code}
  - {path: eventTrigger.eventType, required: true, mayBeEmpty: true, from: schema}
  - {path: eventTrigger.failurePolicy, items: {max: 1}, from: schema}
  - {path: eventTrigger.failurePolicy.retry, required: true, doubt: zero-value, from: schema}
  - {path: eventTrigger.resource, required: true, mayBeEmpty: true, from: schema}
  - {path: ingressSettings, allowed: [ALLOW_ALL, ALLOW_INTERNAL_AND_GCLB, ALLOW_INTERNAL_ONLY], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: maxInstances, range: {min: 0}, from: validator}
  - {path: maxInstances, wholeNumber: true, from: validator}
  - {path: minInstances, range: {min: 0}, from: validator}
  - {path: minInstances, wholeNumber: true, from: validator}
  - {path: onDeployUpdatePolicy, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtime, required: true, mayBeEmpty: true, from: schema}
  - {path: secretEnvironmentVariables.key, required: true, mayBeEmpty: true, from: schema}
  - {path: secretEnvironmentVariables.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: secretEnvironmentVariables.version, required: true, mayBeEmpty: true, from: schema}
  - {path: secretVolumes.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: secretVolumes.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: secretVolumes.versions.path, required: true, mayBeEmpty: true, from: schema}
  - {path: secretVolumes.versions.version, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountEmail, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRepository, forbids: [sourceArchiveBucket], from: validator}
  - {path: sourceRepository, forbids: [sourceArchiveObject], from: validator}
  - {path: sourceRepository, items: {max: 1}, from: schema}
  - {path: sourceRepository.url, required: true, mayBeEmpty: true, from: schema}
  - {path: timeout, range: {min: 1, max: 540}, from: validator}
  - {path: timeout, wholeNumber: true, from: validator}
  - {path: triggerHttp, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcConnectorEgressSettings, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], ignoreCase: true, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: functioniammember.cloudfunctions.gcp.upbound.io}
spec:
  targets:
  - {group: cloudfunctions.gcp.m.upbound.io, kind: FunctionIAMMember}
  - {group: cloudfunctions.gcp.upbound.io, kind: FunctionIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function_iam_member
    client: sdk
    fields: [cloudFunction, condition, description, expression, member, project, region, role, title]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: cloudFunction, required: true, mayBeEmpty: true, from: schema}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctions-function}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctions:Function'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function
    client: cli
    fields: [automaticUpdatePolicy, availableMemoryMb, buildEnvironmentVariables, buildServiceAccount, buildWorkerPool, deletionPolicy, description, dockerRegistry, dockerRepository, entryPoint, environmentVariables, eventTrigger, eventType, failurePolicy, httpsTriggerSecurityLevel, httpsTriggerUrl, ingressSettings, key, kmsKeyName, labels, maxInstances, minInstances, mountPath, name, onDeployUpdatePolicy, path, project, projectId, region, resource, retry, runtime, secret, secretEnvironmentVariables, secretVolumes, serviceAccountEmail, sourceArchiveBucket, sourceArchiveObject, sourceRepository, timeout, triggerHttp, url, version, versions, vpcConnector, vpcConnectorEgressSettings]
  rules:
  - {path: automaticUpdatePolicy, forbids: [onDeployUpdatePolicy], from: validator}
  - {path: entryPoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventTrigger, forbids: [triggerHttp], from: validator}
  - {path: eventTrigger.eventType, immutable: true, compare: exact, from: code}
  - {path: ingressSettings, allowed: [ALLOW_ALL, ALLOW_INTERNAL_AND_GCLB, ALLOW_INTERNAL_ONLY], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: maxInstances, range: {min: 0}, from: validator}
  - {path: minInstances, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-zA-Z](?:[-_a-zA-Z0-9]{0,61}[a-zA-Z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccountEmail, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRepository, forbids: [sourceArchiveBucket], from: validator}
  - {path: sourceRepository, forbids: [sourceArchiveObject], from: validator}
  - {path: timeout, range: {min: 1, max: 540}, from: validator}
  - {path: triggerHttp, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcConnectorEgressSettings, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], ignoreCase: true, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctions-functioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctions:FunctionIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function_iam_binding
    client: cli
    fields: [cloudFunction, condition, description, expression, members, project, region, role, title]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctions-functioniammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctions:FunctionIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function_iam_member
    client: cli
    fields: [cloudFunction, condition, description, expression, member, project, region, role, title]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctions-functioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctions:FunctionIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions_function_iam_policy
    client: cli
    fields: [cloudFunction, policyData, project, region]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}

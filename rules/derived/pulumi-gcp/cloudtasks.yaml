# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudtasks-queue}
spec:
  targets:
  - {pulumi: 'gcp:cloudtasks:Queue'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloud_tasks_queue
    client: cli
    fields: [appEngineRoutingOverride, audience, deletionPolicy, desiredState, header, headerOverrides, host, httpMethod, httpTarget, instance, key, location, maxAttempts, maxBackoff, maxConcurrentDispatches, maxDispatchesPerSecond, maxDoublings, maxRetryDuration, minBackoff, name, oauthToken, oidcToken, path, pathOverride, port, project, queryOverride, queryParams, rateLimits, retryConfig, samplingRatio, scheme, scope, service, serviceAccountEmail, stackdriverLoggingConfig, uriOverride, uriOverrideEnforceMode, value, version]
  rules:
  - {path: desiredState, allowed: [PAUSED, RUNNING], from: validator}
  - {path: httpTarget.httpMethod, allowed: [DELETE, GET, HEAD, HTTP_METHOD_UNSPECIFIED, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpTarget.uriOverride.scheme, allowed: [HTTP, HTTPS], from: validator}
  - {path: httpTarget.uriOverride.uriOverrideEnforceMode, allowed: [ALWAYS, IF_NOT_EXISTS], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retryConfig.maxBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.maxRetryDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.minBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudtasks-queueiambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudtasks:QueueIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_tasks_queue_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudtasks-queueiammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudtasks:QueueIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_tasks_queue_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudtasks-queueiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudtasks:QueueIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_tasks_queue_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

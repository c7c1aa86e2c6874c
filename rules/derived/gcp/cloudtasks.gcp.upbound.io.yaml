# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.cloudtasks.gcp.upbound.io}
spec:
  targets:
  - {group: cloudtasks.gcp.m.upbound.io, kind: Queue}
  - {group: cloudtasks.gcp.upbound.io, kind: Queue}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloud_tasks_queue
    identifier: name
    client: sdk
    fields: [appEngineRoutingOverride, audience, desiredState, header, headerOverrides, host, httpMethod, httpTarget, instance, key, location, maxAttempts, maxBackoff, maxConcurrentDispatches, maxDispatchesPerSecond, maxDoublings, maxRetryDuration, minBackoff, oauthToken, oidcToken, path, pathOverride, port, project, queryOverride, queryParams, rateLimits, retryConfig, samplingRatio, scheme, scope, service, serviceAccountEmail, stackdriverLoggingConfig, uriOverride, uriOverrideEnforceMode, value, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: appEngineRoutingOverride, items: {max: 1}, from: schema}
  - {path: desiredState, allowed: [PAUSED, RUNNING], from: validator}
  - {path: httpTarget, items: {max: 1}, from: schema}
  - {path: httpTarget.headerOverrides.header, items: {max: 1}, from: schema}
  - {path: httpTarget.headerOverrides.header, required: true, from: schema}
  - {path: httpTarget.headerOverrides.header.key, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.headerOverrides.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.httpMethod, allowed: [DELETE, GET, HEAD, HTTP_METHOD_UNSPECIFIED, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: httpTarget.oauthToken, items: {max: 1}, from: schema}
  - {path: httpTarget.oauthToken.serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.oidcToken, items: {max: 1}, from: schema}
  - {path: httpTarget.oidcToken.serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.uriOverride, items: {max: 1}, from: schema}
  - {path: httpTarget.uriOverride.pathOverride, items: {max: 1}, from: schema}
  - {path: httpTarget.uriOverride.queryOverride, items: {max: 1}, from: schema}
  - {path: httpTarget.uriOverride.scheme, allowed: [HTTP, HTTPS], from: validator}
  - {path: httpTarget.uriOverride.uriOverrideEnforceMode, allowed: [ALWAYS, IF_NOT_EXISTS], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rateLimits, items: {max: 1}, from: schema}
  - {path: rateLimits.maxConcurrentDispatches, wholeNumber: true, from: validator}
  - {path: retryConfig, items: {max: 1}, from: schema}
  - {path: retryConfig.maxAttempts, wholeNumber: true, from: validator}
  - {path: retryConfig.maxBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.maxDoublings, wholeNumber: true, from: validator}
  - {path: retryConfig.maxRetryDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.minBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: stackdriverLoggingConfig, items: {max: 1}, from: schema}
  - {path: stackdriverLoggingConfig.samplingRatio, range: {min: 0, max: 1}, from: description}
  - {path: stackdriverLoggingConfig.samplingRatio, required: true, doubt: zero-value, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.cloudscheduler.gcp.upbound.io}
spec:
  targets:
  - {group: cloudscheduler.gcp.m.upbound.io, kind: Job}
  - {group: cloudscheduler.gcp.upbound.io, kind: Job}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloud_scheduler_job
    identifier: name
    client: sdk
    fields: [appEngineHttpTarget, appEngineRouting, attemptDeadline, attributes, audience, body, data, description, headers, httpMethod, httpTarget, instance, maxBackoffDuration, maxDoublings, maxRetryDuration, minBackoffDuration, oauthToken, oidcToken, paused, project, pubsubTarget, region, relativeUri, retryConfig, retryCount, schedule, scope, service, serviceAccountEmail, timeZone, topicName, uri, version]
  rules:
  - {exactlyOneOf: [appEngineHttpTarget, httpTarget, pubsubTarget], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: appEngineHttpTarget, items: {max: 1}, from: schema}
  - {path: appEngineHttpTarget.appEngineRouting, atLeastOneOf: [instance, service, version], from: validator}
  - {path: appEngineHttpTarget.appEngineRouting, items: {max: 1}, from: schema}
  - {path: appEngineHttpTarget.body, format: base64, from: validator}
  - {path: appEngineHttpTarget.relativeUri, required: true, mayBeEmpty: true, from: schema}
  - {path: attemptDeadline, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: httpTarget, items: {max: 1}, from: schema}
  - {path: httpTarget.body, format: base64, from: validator}
  - {path: httpTarget.oauthToken, items: {max: 1}, from: schema}
  - {path: httpTarget.oauthToken.serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.oidcToken, items: {max: 1}, from: schema}
  - {path: httpTarget.oidcToken.serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: httpTarget.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubTarget, items: {max: 1}, from: schema}
  - {path: pubsubTarget.data, format: base64, from: validator}
  - {path: pubsubTarget.topicName, required: true, mayBeEmpty: true, from: schema}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: retryConfig, atLeastOneOf: [maxBackoffDuration, maxDoublings, maxRetryDuration, minBackoffDuration, retryCount], from: validator}
  - {path: retryConfig, items: {max: 1}, from: schema}
  - {path: retryConfig.maxBackoffDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.maxDoublings, wholeNumber: true, from: validator}
  - {path: retryConfig.maxRetryDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.minBackoffDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.retryCount, wholeNumber: true, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudscheduler-job}
spec:
  targets:
  - {pulumi: 'gcp:cloudscheduler:Job'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloud_scheduler_job
    client: cli
    fields: [appEngineHttpTarget, appEngineRouting, attemptDeadline, attributes, audience, body, data, deletionPolicy, description, headers, httpMethod, httpTarget, instance, maxBackoffDuration, maxDoublings, maxRetryDuration, minBackoffDuration, name, oauthToken, oidcToken, paused, project, pubsubTarget, region, relativeUri, retryConfig, retryCount, schedule, scope, service, serviceAccountEmail, timeZone, topicName, uri, version]
  rules:
  - {exactlyOneOf: [appEngineHttpTarget, httpTarget, pubsubTarget], from: validator}
  - {path: appEngineHttpTarget.appEngineRouting, atLeastOneOf: [instance, service, version], from: validator}
  - {path: appEngineHttpTarget.body, format: base64, from: validator}
  - {path: attemptDeadline, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: httpTarget.body, format: base64, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubTarget.data, format: base64, from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: retryConfig, atLeastOneOf: [maxBackoffDuration, maxDoublings, maxRetryDuration, minBackoffDuration, retryCount], from: validator}
  - {path: retryConfig.maxBackoffDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.maxRetryDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryConfig.minBackoffDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}

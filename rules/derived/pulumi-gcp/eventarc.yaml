# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-channel}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:Channel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_channel
    client: cli
    fields: [cryptoKeyName, deletionPolicy, labels, location, name, project, thirdPartyProvider]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: thirdPartyProvider, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-enrollment}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:Enrollment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_enrollment
    client: cli
    fields: [annotations, celMatch, deletionPolicy, destination, displayName, enrollmentId, labels, location, messageBus, project]
  rules:
  - {path: enrollmentId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: messageBus, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-googleapisource}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:GoogleApiSource'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_google_api_source
    client: cli
    fields: [annotations, cryptoKeyName, deletionPolicy, destination, displayName, googleApiSourceId, labels, location, logSeverity, loggingConfig, project]
  rules:
  - {path: googleApiSourceId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: loggingConfig.logSeverity, allowed: [ALERT, CRITICAL, DEBUG, EMERGENCY, ERROR, INFO, NONE, NOTICE, WARNING], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-googlechannelconfig}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:GoogleChannelConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_google_channel_config
    client: cli
    fields: [cryptoKeyName, location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-messagebus}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:MessageBus'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_message_bus
    client: cli
    fields: [annotations, cryptoKeyName, deletionPolicy, displayName, labels, location, logSeverity, loggingConfig, messageBusId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: loggingConfig.logSeverity, allowed: [ALERT, CRITICAL, DEBUG, EMERGENCY, ERROR, INFO, NONE, NOTICE, WARNING], from: validator}
  - {path: messageBusId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-pipeline}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:Pipeline'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_eventarc_pipeline
    client: cli
    fields: [annotations, audience, authenticationConfig, avro, cryptoKeyName, deletionPolicy, destinations, displayName, googleOidc, httpEndpoint, inputPayloadFormat, json, labels, location, logSeverity, loggingConfig, maxAttempts, maxRetryDelay, mediations, messageBindingTemplate, messageBus, minRetryDelay, networkAttachment, networkConfig, oauthToken, outputPayloadFormat, pipelineId, project, protobuf, retryPolicy, schemaDefinition, scope, serviceAccount, topic, transformation, transformationTemplate, uri, workflow]
  rules:
  - {path: destinations, required: true, from: schema}
  - {path: loggingConfig.logSeverity, allowed: [ALERT, CRITICAL, DEBUG, EMERGENCY, ERROR, INFO, NONE, NOTICE, WARNING], from: validator}
  - {path: retryPolicy.maxRetryDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryPolicy.minRetryDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-eventarc-trigger}
spec:
  targets:
  - {pulumi: 'gcp:eventarc:Trigger'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_trigger
    client: cli
    fields: [attribute, channel, cloudRunService, cluster, deletionPolicy, destination, eventDataContentType, gke, httpEndpoint, labels, location, matchingCriterias, maxAttempts, name, namespace, networkAttachment, networkConfig, operator, path, project, pubsub, region, retryPolicy, service, serviceAccount, topic, transport, uri, value, workflow]
  rules:
  - {path: channel, immutable: true, compare: last-part, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: matchingCriterias, required: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: transport.pubsub.topic, immutable: true, compare: last-part, computed: false, from: code}

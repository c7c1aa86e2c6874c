# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: channel.eventarc.gcp.upbound.io}
spec:
  targets:
  - {group: eventarc.gcp.m.upbound.io, kind: Channel}
  - {group: eventarc.gcp.upbound.io, kind: Channel}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_channel
    identifier: name
    client: sdk
    fields: [cryptoKeyName, labels, location, project, thirdPartyProvider]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: thirdPartyProvider, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: googlechannelconfig.eventarc.gcp.upbound.io}
spec:
  targets:
  - {group: eventarc.gcp.m.upbound.io, kind: GoogleChannelConfig}
  - {group: eventarc.gcp.upbound.io, kind: GoogleChannelConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_google_channel_config
    identifier: name
    client: sdk
    fields: [cryptoKeyName, location, project]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trigger.eventarc.gcp.upbound.io}
spec:
  targets:
  - {group: eventarc.gcp.m.upbound.io, kind: Trigger}
  - {group: eventarc.gcp.upbound.io, kind: Trigger}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_eventarc_trigger
    identifier: name
    client: sdk
    fields: [attribute, channel, cloudRunService, cluster, destination, eventDataContentType, gke, httpEndpoint, labels, location, matchingCriteria, maxAttempts, namespace, networkAttachment, networkConfig, operator, path, project, pubsub, region, retryPolicy, service, serviceAccount, topic, transport, uri, value, workflow]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: channel, immutable: true, compare: last-part, computed: false, from: code}
  - {path: destination, items: {max: 1}, from: schema}
  - {path: destination, required: true, from: schema}
  - {path: destination.cloudRunService, items: {max: 1}, from: schema}
  - {path: destination.cloudRunService.service, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.gke, items: {max: 1}, from: schema}
  - {path: destination.gke.cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.gke.location, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.gke.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.gke.service, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.httpEndpoint, items: {max: 1}, from: schema}
  - {path: destination.httpEndpoint.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: destination.networkConfig, items: {max: 1}, from: schema}
  - {path: destination.networkConfig.networkAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: matchingCriteria, required: true, from: schema}
  - {path: matchingCriteria.attribute, required: true, mayBeEmpty: true, from: schema}
  - {path: matchingCriteria.value, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retryPolicy, items: {max: 1}, from: schema}
  - {path: retryPolicy.maxAttempts, wholeNumber: true, from: validator}
  - {path: transport, items: {max: 1}, from: schema}
  - {path: transport.pubsub, items: {max: 1}, from: schema}
  - {path: transport.pubsub.topic, immutable: true, compare: last-part, computed: false, from: code}

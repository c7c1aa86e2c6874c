# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.message.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: message.yandex-cloud.jet.crossplane.io, kind: Queue}
  - {group: message.yandex-cloud.m.jet.crossplane.io, kind: Queue}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_message_queue
    client: cli
    computed: [name]
    fields: [accessKey, contentBasedDeduplication, delaySeconds, fifoQueue, maxMessageSize, messageRetentionSeconds, name, namePrefix, receiveWaitTimeSeconds, redrivePolicy, regionId, secretKey, tags, visibilityTimeoutSeconds]
  rules:
  - {path: delaySeconds, range: {min: 0, max: 900}, from: validator}
  - {path: delaySeconds, wholeNumber: true, from: validator}
  - {path: fifoQueue, immutable: true, compare: exact, computed: false, from: code}
  - {path: maxMessageSize, range: {min: 1024, max: 262144}, from: validator}
  - {path: maxMessageSize, wholeNumber: true, from: validator}
  - {path: messageRetentionSeconds, range: {min: 60, max: 1209600}, from: validator}
  - {path: messageRetentionSeconds, wholeNumber: true, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: receiveWaitTimeSeconds, range: {min: 0, max: 20}, from: validator}
  - {path: receiveWaitTimeSeconds, wholeNumber: true, from: validator}
  - {path: redrivePolicy, format: json, mayBeEmpty: false, from: validator}
  - {path: regionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: visibilityTimeoutSeconds, range: {min: 0, max: 43200}, from: validator}
  - {path: visibilityTimeoutSeconds, wholeNumber: true, from: validator}

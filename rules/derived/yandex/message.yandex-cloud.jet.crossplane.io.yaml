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
  - {path: fifoQueue, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: description}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: regionId, immutable: true, compare: exact, computed: false, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.tcmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcmq.tencentcloud.crossplane.io, kind: Queue}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcmq_queue
    client: cli
    fields: [deadLetterQueueName, firstQueryInterval, maxMsgHeapNum, maxMsgSize, maxQueryCount, maxReceiveCount, maxTimeToLive, msgRetentionSeconds, policy, pollingWaitSeconds, queueName, retentionSizeInMb, rewindSeconds, trace, transaction, visibilityTimeout]
  rules:
  - {path: firstQueryInterval, wholeNumber: true, from: validator}
  - {path: maxMsgHeapNum, wholeNumber: true, from: validator}
  - {path: maxMsgSize, wholeNumber: true, from: validator}
  - {path: maxQueryCount, wholeNumber: true, from: validator}
  - {path: maxReceiveCount, wholeNumber: true, from: validator}
  - {path: maxTimeToLive, wholeNumber: true, from: validator}
  - {path: msgRetentionSeconds, wholeNumber: true, from: validator}
  - {path: policy, wholeNumber: true, from: validator}
  - {path: pollingWaitSeconds, wholeNumber: true, from: validator}
  - {path: queueName, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionSizeInMb, wholeNumber: true, from: validator}
  - {path: rewindSeconds, wholeNumber: true, from: validator}
  - {path: transaction, wholeNumber: true, from: validator}
  - {path: visibilityTimeout, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscribe.tcmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcmq.tencentcloud.crossplane.io, kind: Subscribe}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcmq_subscribe
    client: cli
    fields: [bindingKey, endpoint, filterTags, notifyContentFormat, notifyStrategy, protocol, subscriptionName, tags, topicName]
  rules:
  - {path: endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: subscriptionName, required: true, mayBeEmpty: true, from: schema}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.tcmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcmq.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcmq_topic
    client: cli
    fields: [filterType, maxMsgSize, msgRetentionSeconds, topicName, trace]
  rules:
  - {path: filterType, wholeNumber: true, from: validator}
  - {path: maxMsgSize, wholeNumber: true, from: validator}
  - {path: msgRetentionSeconds, wholeNumber: true, from: validator}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}

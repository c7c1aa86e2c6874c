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
    client: cli
    fields: [deadLetterQueueName, firstQueryInterval, maxMsgHeapNum, maxMsgSize, maxQueryCount, maxReceiveCount, maxTimeToLive, msgRetentionSeconds, policy, pollingWaitSeconds, queueName, retentionSizeInMb, rewindSeconds, trace, transaction, visibilityTimeout]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscribe.tcmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcmq.tencentcloud.crossplane.io, kind: Subscribe}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bindingKey, endpoint, filterTags, notifyContentFormat, notifyStrategy, protocol, subscriptionName, tags, topicName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.tcmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcmq.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [filterType, maxMsgSize, msgRetentionSeconds, topicName, trace]
  rules: []

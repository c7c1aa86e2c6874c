# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.sqs.aws.upbound.io}
spec:
  targets:
  - {group: sqs.aws.m.upbound.io, kind: Queue}
  - {group: sqs.aws.upbound.io, kind: Queue}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sqs_queue
    client: sdk
    computed: [sqsManagedSseEnabled]
    fields: [contentBasedDeduplication, deduplicationScope, delaySeconds, fifoQueue, fifoThroughputLimit, kmsDataKeyReusePeriodSeconds, kmsMasterKeyId, maxMessageSize, messageRetentionSeconds, name, policy, receiveWaitTimeSeconds, redriveAllowPolicy, redrivePolicy, region, sqsManagedSseEnabled, tags, visibilityTimeoutSeconds]
  rules:
  - {path: deduplicationScope, allowed: [messageGroup, queue], mayBeEmpty: false, from: validator}
  - {path: delaySeconds, range: {min: 0, max: 900}, witness: cfn-lint 1.64.0, from: validator}
  - {path: delaySeconds, wholeNumber: true, from: validator}
  - {path: fifoQueue, immutable: true, compare: exact, computed: false, from: code}
  - {path: fifoThroughputLimit, allowed: [perMessageGroupId, perQueue], mayBeEmpty: false, from: validator}
  - {path: kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 86400}, witness: cfn-lint 1.64.0, from: validator}
  - {path: kmsDataKeyReusePeriodSeconds, wholeNumber: true, from: validator}
  - {path: kmsMasterKeyId, forbids: [sqsManagedSseEnabled], from: validator}
  - {path: maxMessageSize, range: {min: 1024, max: 1048576}, from: validator}
  - {path: maxMessageSize, wholeNumber: true, from: validator}
  - {path: messageRetentionSeconds, range: {min: 60, max: 1209600}, from: validator}
  - {path: messageRetentionSeconds, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: receiveWaitTimeSeconds, wholeNumber: true, from: validator}
  - {path: redriveAllowPolicy, format: json, from: validator}
  - {path: redrivePolicy, format: json, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: visibilityTimeoutSeconds, range: {min: 0, max: 43200}, from: validator}
  - {path: visibilityTimeoutSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queuepolicy.sqs.aws.upbound.io}
spec:
  targets:
  - {group: sqs.aws.m.upbound.io, kind: QueuePolicy}
  - {group: sqs.aws.upbound.io, kind: QueuePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_policy
    client: sdk
    fields: [policy, queueUrl, region]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: queueUrl, immutable: true, compare: exact, from: code}
  - {path: queueUrl, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queueredriveallowpolicy.sqs.aws.upbound.io}
spec:
  targets:
  - {group: sqs.aws.m.upbound.io, kind: QueueRedriveAllowPolicy}
  - {group: sqs.aws.upbound.io, kind: QueueRedriveAllowPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_redrive_allow_policy
    client: sdk
    fields: [queueUrl, redriveAllowPolicy, region]
  rules:
  - {path: queueUrl, immutable: true, compare: exact, from: code}
  - {path: queueUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: redriveAllowPolicy, format: json, from: validator}
  - {path: redriveAllowPolicy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queueredrivepolicy.sqs.aws.upbound.io}
spec:
  targets:
  - {group: sqs.aws.m.upbound.io, kind: QueueRedrivePolicy}
  - {group: sqs.aws.upbound.io, kind: QueueRedrivePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_redrive_policy
    client: sdk
    fields: [queueUrl, redrivePolicy, region]
  rules:
  - {path: queueUrl, immutable: true, compare: exact, from: code}
  - {path: queueUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: redrivePolicy, format: json, from: validator}
  - {path: redrivePolicy, required: true, mayBeEmpty: true, from: schema}

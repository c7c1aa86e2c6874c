# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sqs-queue}
spec:
  targets:
  - {pulumi: 'aws:sqs:Queue'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_sqs_queue
    client: cli
    fields: [contentBasedDeduplication, deduplicationScope, delaySeconds, fifoQueue, fifoThroughputLimit, kmsDataKeyReusePeriodSeconds, kmsMasterKeyId, maxMessageSize, messageRetentionSeconds, name, namePrefix, policy, receiveWaitTimeSeconds, redriveAllowPolicy, redrivePolicy, region, sqsManagedSseEnabled, tags, visibilityTimeoutSeconds]
  rules:
  - {path: deduplicationScope, allowed: [messageGroup, queue], mayBeEmpty: false, from: validator}
  - {path: delaySeconds, range: {min: 0, max: 900}, witness: cfn-lint 1.64.0, from: validator}
  - {path: fifoQueue, immutable: true, compare: exact, computed: false, from: code}
  - {path: fifoThroughputLimit, allowed: [perMessageGroupId, perQueue], mayBeEmpty: false, from: validator}
  - {path: kmsDataKeyReusePeriodSeconds, range: {min: 60, max: 86400}, witness: cfn-lint 1.64.0, from: validator}
  - {path: kmsMasterKeyId, forbids: [sqsManagedSseEnabled], from: validator}
  - {path: maxMessageSize, range: {min: 1024, max: 1048576}, from: validator}
  - {path: messageRetentionSeconds, range: {min: 60, max: 1209600}, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: redriveAllowPolicy, format: json, from: validator}
  - {path: redrivePolicy, format: json, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: visibilityTimeoutSeconds, range: {min: 0, max: 43200}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sqs-queuepolicy}
spec:
  targets:
  - {pulumi: 'aws:sqs:QueuePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_policy
    client: cli
    fields: [policy, queueUrl, region]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: queueUrl, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sqs-redriveallowpolicy}
spec:
  targets:
  - {pulumi: 'aws:sqs:RedriveAllowPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_redrive_allow_policy
    client: cli
    fields: [queueUrl, redriveAllowPolicy, region]
  rules:
  - {path: queueUrl, immutable: true, compare: exact, from: code}
  - {path: redriveAllowPolicy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-sqs-redrivepolicy}
spec:
  targets:
  - {pulumi: 'aws:sqs:RedrivePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_sqs_queue_redrive_policy
    client: cli
    fields: [queueUrl, redrivePolicy, region]
  rules:
  - {path: queueUrl, immutable: true, compare: exact, from: code}
  - {path: redrivePolicy, format: json, from: validator}

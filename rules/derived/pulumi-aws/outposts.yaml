# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-outposts-capacitytask}
spec:
  targets:
  - {pulumi: 'aws:outposts:CapacityTask'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_outposts_capacity_task
    client: cli
    fields: [assetId, count, create, delete, instancePools, instanceType, instances, instancesToExclude, orderId, outpostIdentifier, region, taskActionOnBlockingInstances, timeouts]
  rules:
  - {path: assetId, immutable: true, computed: true, from: code}
  - {path: assetId, length: {min: 10, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: instancePools, immutable: true, listType: ordered, from: code}
  - {path: instancePools.count, range: {min: 1}, from: validator}
  - {path: instancePools.instanceType, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: instancesToExclude.instances, length: {min: 11, max: 32}, witness: botocore 1.45.8, from: model}
  - {path: instancesToExclude.instances, required: true, from: schema}
  - {path: orderId, immutable: true, computed: true, from: code}
  - {path: orderId, length: {max: 20}, witness: botocore 1.45.8, from: model}
  - {path: outpostIdentifier, immutable: true, from: code}
  - {path: outpostIdentifier, length: {max: 180}, witness: botocore 1.45.8, from: model}
  - {path: taskActionOnBlockingInstances, allowed: [FAIL_TASK, WAIT_FOR_EVACUATION], from: validator}
  - {path: taskActionOnBlockingInstances, immutable: true, computed: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tdmq_instance
    client: cli
    fields: [bindClusterId, clusterName, remark, tags]
  rules:
  - {path: bindClusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: bindClusterId, wholeNumber: true, from: validator}
  - {path: clusterName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceroleattachment.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: NamespaceRoleAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tdmq_namespace_role_attachment
    client: cli
    fields: [clusterId, environId, permissions, roleName]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: environId, immutable: true, compare: exact, from: code}
  - {path: environId, required: true, mayBeEmpty: true, from: schema}
  - {path: permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: roleName, immutable: true, compare: exact, from: code}
  - {path: roleName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: Role}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tdmq_role
    client: cli
    fields: [clusterId, remark, roleName]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: remark, required: true, mayBeEmpty: true, from: schema}
  - {path: roleName, immutable: true, compare: exact, from: code}
  - {path: roleName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tdmqnamespace.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: TdmqNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tdmq_namespace
    client: cli
    fields: [clusterId, environName, msgTtl, remark, retentionPolicy, sizeInMb, timeInMinutes]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: environName, immutable: true, compare: exact, from: code}
  - {path: environName, required: true, mayBeEmpty: true, from: schema}
  - {path: msgTtl, required: true, from: schema}
  - {path: msgTtl, wholeNumber: true, from: validator}
  - {path: retentionPolicy, items: {max: 1}, from: schema}
  - {path: retentionPolicy.sizeInMb, wholeNumber: true, from: validator}
  - {path: retentionPolicy.timeInMinutes, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tdmq_topic
    client: cli
    computed: [pulsarTopicType]
    fields: [clusterId, environId, partitions, pulsarTopicType, remark, topicName]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: environId, immutable: true, compare: exact, from: code}
  - {path: environId, required: true, mayBeEmpty: true, from: schema}
  - {path: partitions, required: true, from: schema}
  - {path: partitions, wholeNumber: true, from: validator}
  - {path: pulsarTopicType, immutable: true, compare: exact, computed: true, from: code}
  - {path: pulsarTopicType, wholeNumber: true, from: validator}
  - {path: topicName, immutable: true, compare: exact, from: code}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}

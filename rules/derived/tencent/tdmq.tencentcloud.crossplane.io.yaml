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
    client: cli
    fields: [bindClusterId, clusterName, remark, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namespaceroleattachment.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: NamespaceRoleAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, environId, permissions, roleName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: Role}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, remark, roleName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tdmqnamespace.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: TdmqNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, environName, msgTtl, remark, retentionPolicy, sizeInMb, timeInMinutes]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.tdmq.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tdmq.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, environId, partitions, pulsarTopicType, remark, topicName]
  rules: []

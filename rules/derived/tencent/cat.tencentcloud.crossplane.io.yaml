# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: taskset.cat.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cat.tencentcloud.crossplane.io, kind: TaskSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [batchTasks, cron, interval, name, nodeIpType, nodes, operate, parameters, tags, targetAddress, taskCategory, taskType]
  rules: []

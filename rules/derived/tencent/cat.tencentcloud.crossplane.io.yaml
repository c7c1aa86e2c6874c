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
    resource: tencentcloud_cat_task_set
    client: cli
    fields: [batchTasks, cron, interval, name, nodeIpType, nodes, operate, parameters, tags, targetAddress, taskCategory, taskType]
  rules:
  - {path: batchTasks, items: {max: 1}, from: schema}
  - {path: batchTasks, required: true, from: schema}
  - {path: batchTasks.name, required: true, mayBeEmpty: true, from: schema}
  - {path: batchTasks.targetAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: interval, required: true, from: schema}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: nodeIpType, wholeNumber: true, from: validator}
  - {path: nodes, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters, required: true, mayBeEmpty: true, from: schema}
  - {path: taskCategory, required: true, from: schema}
  - {path: taskCategory, wholeNumber: true, from: validator}
  - {path: taskType, required: true, from: schema}
  - {path: taskType, wholeNumber: true, from: validator}

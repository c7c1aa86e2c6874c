# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: job.dataflow.gcp.upbound.io}
spec:
  targets:
  - {group: dataflow.gcp.m.upbound.io, kind: Job}
  - {group: dataflow.gcp.upbound.io, kind: Job}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataflow_job
    client: sdk
    fields: [additionalExperiments, enableStreamingEngine, ipConfiguration, kmsKeyName, labels, machineType, maxWorkers, name, network, onDelete, parameters, project, region, serviceAccountEmail, skipWaitOnJobTermination, subnetwork, tempGcsLocation, templateGcsPath, transformNameMapping, zone]
  rules:
  - {path: ipConfiguration, allowed: [WORKER_IP_PRIVATE, WORKER_IP_PUBLIC], from: validator}
  - {path: maxWorkers, immutable: true, compare: exact, computed: false, from: code}
  - {path: maxWorkers, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: onDelete, allowed: [cancel, drain], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: tempGcsLocation, required: true, mayBeEmpty: true, from: schema}
  - {path: templateGcsPath, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: false, from: code}

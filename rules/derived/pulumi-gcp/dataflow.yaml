# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataflow-pipeline}
spec:
  targets:
  - {pulumi: 'gcp:dataflow:Pipeline'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_pipeline_pipeline
    client: cli
    fields: [additionalExperiments, additionalUserLabels, bypassTempDirValidation, containerSpecGcsPath, dataflowFlexTemplateRequest, dataflowLaunchTemplateRequest, deletionPolicy, displayName, enableStreamingEngine, environment, flexrsGoal, gcsPath, ipConfiguration, jobName, kmsKeyName, launchOptions, launchParameter, launchParameters, location, machineType, maxWorkers, name, network, numWorkers, parameters, pipelineSources, project, projectId, region, schedule, scheduleInfo, schedulerServiceAccountEmail, serviceAccountEmail, state, subnetwork, tempLocation, timeZone, transformNameMapping, transformNameMappings, type, update, validateOnly, workerRegion, workerZone, workload, zone]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: pipelineSources, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schedulerServiceAccountEmail, immutable: true, compare: exact, computed: true, from: code}
  - {path: state, allowed: [STATE_ACTIVE, STATE_ARCHIVED, STATE_PAUSED, STATE_RESUMING, STATE_STOPPING, STATE_UNSPECIFIED], from: validator}
  - {path: state, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [PIPELINE_TYPE_BATCH, PIPELINE_TYPE_STREAMING, PIPELINE_TYPE_UNSPECIFIED], from: validator}
  - {path: workload.dataflowFlexTemplateRequest.launchParameter.environment.flexrsGoal, allowed: [FLEXRS_COST_OPTIMIZED, FLEXRS_SPEED_OPTIMIZED, FLEXRS_UNSPECIFIED], from: validator}
  - {path: workload.dataflowFlexTemplateRequest.launchParameter.environment.ipConfiguration, allowed: [WORKER_IP_PRIVATE, WORKER_IP_PUBLIC, WORKER_IP_UNSPECIFIED], from: validator}
  - {path: workload.dataflowLaunchTemplateRequest.launchParameters.environment.ipConfiguration, allowed: [WORKER_IP_PRIVATE, WORKER_IP_PUBLIC, WORKER_IP_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataflow-job}
spec:
  targets:
  - {pulumi: 'gcp:dataflow:Job'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataflow_job
    client: cli
    fields: [additionalExperiments, deletionPolicy, enableStreamingEngine, ipConfiguration, kmsKeyName, labels, machineType, maxWorkers, name, network, onDelete, parameters, project, region, serviceAccountEmail, skipWaitOnJobTermination, subnetwork, tempGcsLocation, templateGcsPath, transformNameMapping, zone]
  rules:
  - {path: ipConfiguration, allowed: [WORKER_IP_PRIVATE, WORKER_IP_PUBLIC], from: validator}
  - {path: maxWorkers, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: onDelete, allowed: [cancel, drain], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, immutable: true, compare: exact, computed: false, from: code}

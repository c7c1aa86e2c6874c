# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appconfig.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: AppConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_app_config
    client: cli
    fields: [configData, environmentId, key, name, value]
  rules:
  - {path: configData, required: true, from: schema}
  - {path: configData.key, required: true, mayBeEmpty: true, from: schema}
  - {path: configData.value, required: true, mayBeEmpty: true, from: schema}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Application}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_application
    client: cli
    fields: [applicationName, codingLanguage, description, instanceId, repoName, repoServer, repoType, tags, useDefaultImageService]
  rules:
  - {path: applicationName, required: true, mayBeEmpty: true, from: schema}
  - {path: codingLanguage, required: true, mayBeEmpty: true, from: schema}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: repoType, wholeNumber: true, from: validator}
  - {path: useDefaultImageService, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Environment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_environment
    client: cli
    fields: [description, environmentName, subnetIds, tags, vpc]
  rules:
  - {path: environmentName, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpc, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Gateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_gateway
    client: cli
    fields: [addressIpVersion, backend, certificateId, clbId, environmentId, host, hosts, http, ingress, ingressName, mixed, path, paths, protocol, rewriteType, rules, secretName, serviceName, servicePort, tls]
  rules:
  - {path: ingress, items: {max: 1}, from: schema}
  - {path: ingress.addressIpVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.environmentId, immutable: true, compare: exact, from: code}
  - {path: ingress.environmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.ingressName, immutable: true, compare: exact, from: code}
  - {path: ingress.ingressName, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.mixed, required: true, from: schema}
  - {path: ingress.rules, required: true, from: schema}
  - {path: ingress.rules.http, items: {max: 1}, from: schema}
  - {path: ingress.rules.http, required: true, from: schema}
  - {path: ingress.rules.http.paths, required: true, from: schema}
  - {path: ingress.rules.http.paths.backend, items: {max: 1}, from: schema}
  - {path: ingress.rules.http.paths.backend, required: true, from: schema}
  - {path: ingress.rules.http.paths.backend.serviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.rules.http.paths.backend.servicePort, required: true, from: schema}
  - {path: ingress.rules.http.paths.backend.servicePort, wholeNumber: true, from: validator}
  - {path: ingress.rules.http.paths.path, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.tls.certificateId, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.tls.hosts, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logconfig.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: LogConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_log_config
    client: cli
    fields: [applicationId, beginningRegex, environmentId, filePattern, inputType, logPath, logType, logsetId, name, topicId, workloadId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, required: true, mayBeEmpty: true, from: schema}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: inputType, required: true, mayBeEmpty: true, from: schema}
  - {path: logType, required: true, mayBeEmpty: true, from: schema}
  - {path: logsetId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: topicId, required: true, mayBeEmpty: true, from: schema}
  - {path: workloadId, immutable: true, compare: exact, from: code}
  - {path: workloadId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalerule.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: ScaleRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_scale_rule
    client: cli
    fields: [applicationId, autoscaler, autoscalerName, cronHorizontalAutoscaler, description, enabled, environmentId, horizontalAutoscaler, maxReplicas, metrics, minReplicas, name, period, priority, schedules, startAt, targetReplicas, threshold, workloadId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler, items: {max: 1}, from: schema}
  - {path: autoscaler, required: true, from: schema}
  - {path: autoscaler.autoscalerName, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.enabled, required: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.name, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.period, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.priority, required: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.priority, wholeNumber: true, from: validator}
  - {path: autoscaler.cronHorizontalAutoscaler.schedules, required: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.schedules.startAt, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.schedules.targetReplicas, required: true, from: schema}
  - {path: autoscaler.cronHorizontalAutoscaler.schedules.targetReplicas, wholeNumber: true, from: validator}
  - {path: autoscaler.enabled, required: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.enabled, required: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.maxReplicas, required: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.maxReplicas, wholeNumber: true, from: validator}
  - {path: autoscaler.horizontalAutoscaler.metrics, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.minReplicas, required: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.minReplicas, wholeNumber: true, from: validator}
  - {path: autoscaler.horizontalAutoscaler.threshold, required: true, from: schema}
  - {path: autoscaler.horizontalAutoscaler.threshold, wholeNumber: true, from: validator}
  - {path: autoscaler.maxReplicas, required: true, from: schema}
  - {path: autoscaler.maxReplicas, wholeNumber: true, from: validator}
  - {path: autoscaler.minReplicas, required: true, from: schema}
  - {path: autoscaler.minReplicas, wholeNumber: true, from: validator}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: workloadId, immutable: true, compare: exact, from: code}
  - {path: workloadId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workload.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Workload}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tem_workload
    client: cli
    fields: [applicationId, batchInterval, betaBatchNum, config, cpuSpec, deployMode, deployStrategyConf, deployStrategyType, deployVersion, envConf, environmentId, exec, force, imgRepo, initPodNum, initialDelaySeconds, key, liveness, memorySpec, minAvailable, mountPath, path, periodSeconds, port, postStart, preStop, protocol, readiness, repoServer, repoType, secret, securityGroupIds, startupProbe, storageConfs, storageMountConfs, storageVolIp, storageVolName, storageVolPath, tcrInstanceId, timeoutSeconds, totalBatchCount, type, value, volumeName]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, required: true, mayBeEmpty: true, from: schema}
  - {path: cpuSpec, required: true, from: schema}
  - {path: deployMode, required: true, mayBeEmpty: true, from: schema}
  - {path: deployStrategyConf, items: {max: 1}, from: schema}
  - {path: deployStrategyConf.batchInterval, wholeNumber: true, from: validator}
  - {path: deployStrategyConf.betaBatchNum, wholeNumber: true, from: validator}
  - {path: deployStrategyConf.deployStrategyType, required: true, from: schema}
  - {path: deployStrategyConf.deployStrategyType, wholeNumber: true, from: validator}
  - {path: deployStrategyConf.minAvailable, wholeNumber: true, from: validator}
  - {path: deployStrategyConf.totalBatchCount, required: true, from: schema}
  - {path: deployStrategyConf.totalBatchCount, wholeNumber: true, from: validator}
  - {path: deployVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: envConf.key, required: true, mayBeEmpty: true, from: schema}
  - {path: envConf.value, required: true, mayBeEmpty: true, from: schema}
  - {path: environmentId, immutable: true, compare: exact, from: code}
  - {path: environmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: imgRepo, required: true, mayBeEmpty: true, from: schema}
  - {path: initPodNum, required: true, from: schema}
  - {path: initPodNum, wholeNumber: true, from: validator}
  - {path: liveness, items: {max: 1}, from: schema}
  - {path: liveness.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: liveness.periodSeconds, wholeNumber: true, from: validator}
  - {path: liveness.port, wholeNumber: true, from: validator}
  - {path: liveness.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: liveness.type, required: true, mayBeEmpty: true, from: schema}
  - {path: memorySpec, required: true, from: schema}
  - {path: readiness, items: {max: 1}, from: schema}
  - {path: readiness.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: readiness.periodSeconds, wholeNumber: true, from: validator}
  - {path: readiness.port, wholeNumber: true, from: validator}
  - {path: readiness.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: readiness.type, required: true, mayBeEmpty: true, from: schema}
  - {path: repoType, wholeNumber: true, from: validator}
  - {path: startupProbe, items: {max: 1}, from: schema}
  - {path: startupProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: startupProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: startupProbe.port, wholeNumber: true, from: validator}
  - {path: startupProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: startupProbe.type, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfs.storageVolIp, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfs.storageVolName, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfs.storageVolPath, required: true, mayBeEmpty: true, from: schema}
  - {path: storageMountConfs.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: storageMountConfs.volumeName, required: true, mayBeEmpty: true, from: schema}

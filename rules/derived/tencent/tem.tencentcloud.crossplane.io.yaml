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
    client: cli
    fields: [configData, environmentId, key, name, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Application}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [applicationName, codingLanguage, description, instanceId, repoName, repoServer, repoType, tags, useDefaultImageService]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Environment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, environmentName, subnetIds, tags, vpc]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Gateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [addressIpVersion, backend, certificateId, clbId, environmentId, host, hosts, http, ingress, ingressName, mixed, path, paths, protocol, rewriteType, rules, secretName, serviceName, servicePort, tls]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logconfig.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: LogConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [applicationId, beginningRegex, environmentId, filePattern, inputType, logPath, logType, logsetId, name, topicId, workloadId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scalerule.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: ScaleRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [applicationId, autoscaler, autoscalerName, cronHorizontalAutoscaler, description, enabled, environmentId, horizontalAutoscaler, maxReplicas, metrics, minReplicas, name, period, priority, schedules, startAt, targetReplicas, threshold, workloadId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workload.tem.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tem.tencentcloud.crossplane.io, kind: Workload}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [applicationId, batchInterval, betaBatchNum, config, cpuSpec, deployMode, deployStrategyConf, deployStrategyType, deployVersion, envConf, environmentId, exec, force, imgRepo, initPodNum, initialDelaySeconds, key, liveness, memorySpec, minAvailable, mountPath, path, periodSeconds, port, postStart, preStop, protocol, readiness, repoServer, repoType, secret, securityGroupIds, startupProbe, storageConfs, storageMountConfs, storageVolIp, storageVolName, storageVolPath, tcrInstanceId, timeoutSeconds, totalBatchCount, type, value, volumeName]
  rules: []

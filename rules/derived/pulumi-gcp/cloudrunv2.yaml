# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-job}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:Job'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_job
    client: cli
    fields: [accelerator, annotations, args, binaryAuthorization, breakglassJustification, bucket, client, clientVersion, cloudSqlInstance, commands, connector, containerPort, containers, defaultMode, deletionPolicy, deletionProtection, dependsOns, egress, emptyDir, encryptionKey, envs, executionEnvironment, failureThreshold, gcs, gpuZonalRedundancyDisabled, grpc, httpGet, httpHeaders, image, initialDelaySeconds, instances, items, labels, launchStage, limits, location, maxRetries, medium, mode, mountOptions, mountPath, name, network, networkInterfaces, nfs, parallelism, path, periodSeconds, policy, port, ports, project, readOnly, resources, runExecutionToken, secret, server, service, serviceAccount, sizeLimit, startExecutionToken, startupProbe, subPath, subnetwork, tags, taskCount, tcpSocket, template, timeout, timeoutSeconds, useDefault, value, valueSource, version, volumeMounts, volumes, vpcAccess, workingDir]
  rules:
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: template.template.executionEnvironment, allowed: [EXECUTION_ENVIRONMENT_GEN1, EXECUTION_ENVIRONMENT_GEN2], from: validator}
  - {path: template.template.timeout, pattern: '^[0-9]+(?:\.[0-9]{1,9})?s$', mayBeEmpty: false, from: validator}
  - {path: template.template.volumes.emptyDir.medium, allowed: [DISK, MEMORY], from: validator}
  - {path: template.template.vpcAccess.egress, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-jobiambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:JobIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_job_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-jobiammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:JobIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_job_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-jobiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:JobIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_job_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-service}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_service
    client: cli
    fields: [accelerator, annotations, args, baseImage, baseImageUri, binaryAuthorization, breakglassJustification, bucket, buildConfig, buildInfos, client, clientVersion, cloudSqlInstance, commands, connector, containerPort, containers, cpuIdle, customAudiences, defaultMode, defaultUriDisabled, deletionPolicy, deletionProtection, dependsOns, description, egress, emptyDir, enableAutomaticUpdates, encryptionKey, environmentVariables, envs, executionEnvironment, failureThreshold, functionTarget, gcs, gpuZonalRedundancyDisabled, grpc, healthCheckDisabled, httpGet, httpHeaders, iapEnabled, image, imageUri, ingress, initialDelaySeconds, instances, invokerIamDisabled, items, labels, launchStage, limits, livenessProbe, location, manualInstanceCount, maxInstanceCount, maxInstanceRequestConcurrency, medium, minInstanceCount, mode, mountOptions, mountPath, multiRegionSettings, name, network, networkInterfaces, nfs, path, percent, periodSeconds, policy, port, ports, project, readOnly, readinessProbe, regions, resources, revision, scaling, scalingMode, secret, server, service, serviceAccount, serviceMesh, sessionAffinity, sizeLimit, sourceCode, sourceLocation, startupCpuBoost, startupProbe, subPath, subnetwork, successThreshold, tag, tags, tcpSocket, template, timeout, timeoutSeconds, traffics, type, useDefault, value, valueSource, version, volumeMounts, volumes, vpcAccess, workerPool, workingDir]
  rules:
  - {path: ingress, allowed: [INGRESS_TRAFFIC_ALL, INGRESS_TRAFFIC_INTERNAL_LOAD_BALANCER, INGRESS_TRAFFIC_INTERNAL_ONLY], from: validator}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scaling.scalingMode, allowed: [AUTOMATIC, MANUAL], from: validator}
  - {path: template.executionEnvironment, allowed: [EXECUTION_ENVIRONMENT_GEN1, EXECUTION_ENVIRONMENT_GEN2], from: validator}
  - {path: template.timeout, pattern: '^[0-9]+(?:\.[0-9]{1,9})?s$', mayBeEmpty: false, from: validator}
  - {path: template.volumes.emptyDir.medium, allowed: [DISK, MEMORY], from: validator}
  - {path: template.vpcAccess.connector, forbids: [networkInterfaces], from: validator}
  - {path: template.vpcAccess.egress, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], from: validator}
  - {path: traffics.type, allowed: [TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, TRAFFIC_TARGET_ALLOCATION_TYPE_REVISION], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-serviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:ServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_service_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-serviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:ServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_service_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-serviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:ServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_service_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-workerpool}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:WorkerPool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloud_run_v2_worker_pool
    client: cli
    fields: [accelerator, annotations, args, binaryAuthorization, breakglassJustification, bucket, client, clientVersion, cloudSqlInstance, commands, connector, containers, customAudiences, defaultMode, deletionPolicy, deletionProtection, dependsOns, description, egress, emptyDir, encryptionKey, encryptionKeyRevocationAction, encryptionKeyShutdownDuration, envs, failureThreshold, gcs, gpuZonalRedundancyDisabled, grpc, httpGet, httpHeaders, image, initialDelaySeconds, instanceSplits, instances, items, labels, launchStage, limits, livenessProbe, location, manualInstanceCount, maxInstanceCount, medium, minInstanceCount, mode, mountOptions, mountPath, name, network, networkInterfaces, nfs, path, percent, periodSeconds, policy, port, project, readOnly, resources, revision, scaling, scalingMode, secret, server, service, serviceAccount, sizeLimit, startupProbe, subPath, subnetwork, tags, tcpSocket, template, timeoutSeconds, type, useDefault, value, valueSource, version, volumeMounts, volumes, vpcAccess, workingDir]
  rules:
  - {path: instanceSplits.type, allowed: [INSTANCE_SPLIT_ALLOCATION_TYPE_LATEST, INSTANCE_SPLIT_ALLOCATION_TYPE_REVISION], from: validator}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scaling.scalingMode, allowed: [AUTOMATIC, MANUAL], from: validator}
  - {path: template.encryptionKeyRevocationAction, allowed: [PREVENT_NEW, SHUTDOWN], from: validator}
  - {path: template.encryptionKeyShutdownDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: template.volumes.emptyDir.medium, allowed: [DISK, MEMORY], from: validator}
  - {path: template.vpcAccess.egress, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-workerpooliambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:WorkerPoolIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_worker_pool_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-workerpooliammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:WorkerPoolIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_worker_pool_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrunv2-workerpooliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudrunv2:WorkerPoolIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_worker_pool_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainmapping.cloudrun.gcp.upbound.io}
spec:
  targets:
  - {group: cloudrun.gcp.m.upbound.io, kind: DomainMapping}
  - {group: cloudrun.gcp.upbound.io, kind: DomainMapping}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_domain_mapping
    client: sdk
    fields: [annotations, certificateMode, forceOverride, labels, location, metadata, name, namespace, project, routeName, spec]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: metadata, immutable: true, compare: exact, from: code}
  - {path: metadata, items: {max: 1}, from: schema}
  - {path: metadata.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec, required: true, from: schema}
  - {path: spec.certificateMode, allowed: [AUTOMATIC, NONE], from: validator}
  - {path: spec.certificateMode, immutable: true, compare: exact, default: AUTOMATIC, from: code}
  - {path: spec.forceOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: spec.routeName, immutable: true, compare: last-part, from: code}
  - {path: spec.routeName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.cloudrun.gcp.upbound.io}
spec:
  targets:
  - {group: cloudrun.gcp.m.upbound.io, kind: Service}
  - {group: cloudrun.gcp.upbound.io, kind: Service}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service
    identifier: name
    client: sdk
    fields: [annotations, args, autogenerateRevisionName, command, containerConcurrency, containerPort, containers, csi, defaultMode, driver, emptyDir, env, envFrom, failureThreshold, grpc, httpGet, httpHeaders, image, initialDelaySeconds, items, key, labels, latestRevision, limits, livenessProbe, localObjectReference, location, medium, metadata, mode, mountPath, name, namespace, nfs, optional, path, percent, periodSeconds, port, ports, prefix, project, protocol, readOnly, readinessProbe, requests, resources, revisionName, secret, secretName, server, service, serviceAccountName, sizeLimit, spec, startupProbe, subPath, successThreshold, tag, tcpSocket, template, timeoutSeconds, traffic, value, valueFrom, volumeAttributes, volumeMounts, volumes, workingDir]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: metadata, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: template, items: {max: 1}, from: schema}
  - {path: template.metadata, items: {max: 1}, from: schema}
  - {path: template.spec, items: {max: 1}, from: schema}
  - {path: template.spec.containerConcurrency, wholeNumber: true, from: validator}
  - {path: template.spec.containers.env.valueFrom, items: {max: 1}, from: schema}
  - {path: template.spec.containers.env.valueFrom.secretKeyRef, items: {max: 1}, from: schema}
  - {path: template.spec.containers.env.valueFrom.secretKeyRef, required: true, from: schema}
  - {path: template.spec.containers.env.valueFrom.secretKeyRef.key, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.env.valueFrom.secretKeyRef.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.envFrom, deprecated: true, from: schema}
  - {path: template.spec.containers.envFrom.configMapRef, items: {max: 1}, from: schema}
  - {path: template.spec.containers.envFrom.configMapRef.localObjectReference, items: {max: 1}, from: schema}
  - {path: template.spec.containers.envFrom.configMapRef.localObjectReference.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.envFrom.secretRef, items: {max: 1}, from: schema}
  - {path: template.spec.containers.envFrom.secretRef.localObjectReference, items: {max: 1}, from: schema}
  - {path: template.spec.containers.envFrom.secretRef.localObjectReference.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.image, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.livenessProbe, items: {max: 1}, from: schema}
  - {path: template.spec.containers.livenessProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.spec.containers.livenessProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.spec.containers.livenessProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.livenessProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.spec.containers.livenessProbe.httpGet.httpHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.livenessProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.livenessProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.livenessProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.livenessProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.ports.containerPort, range: {min: 1, max: 65535}, from: description}
  - {path: template.spec.containers.ports.containerPort, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe, items: {max: 1}, from: schema}
  - {path: template.spec.containers.readinessProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.spec.containers.readinessProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.spec.containers.readinessProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe.successThreshold, wholeNumber: true, from: validator}
  - {path: template.spec.containers.readinessProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.resources, items: {max: 1}, from: schema}
  - {path: template.spec.containers.startupProbe, items: {max: 1}, from: schema}
  - {path: template.spec.containers.startupProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.spec.containers.startupProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.spec.containers.startupProbe.httpGet.httpHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.startupProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.tcpSocket, items: {max: 1}, from: schema}
  - {path: template.spec.containers.startupProbe.tcpSocket.port, wholeNumber: true, from: validator}
  - {path: template.spec.containers.startupProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.containers.volumeMounts.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.volumeMounts.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.containers.workingDir, deprecated: true, from: schema}
  - {path: template.spec.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.spec.volumes.csi, items: {max: 1}, from: schema}
  - {path: template.spec.volumes.csi.driver, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.emptyDir, items: {max: 1}, from: schema}
  - {path: template.spec.volumes.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.nfs, items: {max: 1}, from: schema}
  - {path: template.spec.volumes.nfs.path, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.nfs.server, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.secret, items: {max: 1}, from: schema}
  - {path: template.spec.volumes.secret.defaultMode, range: {min: 0, max: 777}, from: description}
  - {path: template.spec.volumes.secret.defaultMode, wholeNumber: true, from: validator}
  - {path: template.spec.volumes.secret.items.key, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.secret.items.mode, range: {min: 0, max: 777}, from: description}
  - {path: template.spec.volumes.secret.items.mode, wholeNumber: true, from: validator}
  - {path: template.spec.volumes.secret.items.path, required: true, mayBeEmpty: true, from: schema}
  - {path: template.spec.volumes.secret.secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: traffic.percent, required: true, doubt: zero-value, from: schema}
  - {path: traffic.percent, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceiammember.cloudrun.gcp.upbound.io}
spec:
  targets:
  - {group: cloudrun.gcp.m.upbound.io, kind: ServiceIAMMember}
  - {group: cloudrun.gcp.upbound.io, kind: ServiceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service_iam_member
    client: sdk
    fields: [condition, description, expression, location, member, project, role, service, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: service, immutable: true, compare: last-part, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: v2job.cloudrun.gcp.upbound.io}
spec:
  targets:
  - {group: cloudrun.gcp.m.upbound.io, kind: V2Job}
  - {group: cloudrun.gcp.upbound.io, kind: V2Job}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_job
    identifier: name
    client: sdk
    fields: [accelerator, annotations, args, binaryAuthorization, breakglassJustification, bucket, client, clientVersion, cloudSqlInstance, command, connector, containerPort, containers, defaultMode, deletionProtection, dependsOn, egress, emptyDir, encryptionKey, env, executionEnvironment, failureThreshold, gcs, gpuZonalRedundancyDisabled, grpc, httpGet, httpHeaders, image, initialDelaySeconds, instances, items, labels, launchStage, limits, location, maxRetries, medium, mode, mountOptions, mountPath, name, network, networkInterfaces, nfs, parallelism, path, periodSeconds, policy, port, ports, project, readOnly, resources, secret, server, service, serviceAccount, sizeLimit, startupProbe, subPath, subnetwork, tags, taskCount, tcpSocket, template, timeout, timeoutSeconds, useDefault, value, valueSource, version, volumeMounts, volumes, vpcAccess, workingDir]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: binaryAuthorization, items: {max: 1}, from: schema}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: template, items: {max: 1}, from: schema}
  - {path: template, required: true, from: schema}
  - {path: template.parallelism, wholeNumber: true, from: validator}
  - {path: template.taskCount, wholeNumber: true, from: validator}
  - {path: template.template, items: {max: 1}, from: schema}
  - {path: template.template, required: true, from: schema}
  - {path: template.template.containers.env.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.env.valueSource, items: {max: 1}, from: schema}
  - {path: template.template.containers.env.valueSource.secretKeyRef, items: {max: 1}, from: schema}
  - {path: template.template.containers.env.valueSource.secretKeyRef.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.env.valueSource.secretKeyRef.version, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.image, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.ports.containerPort, wholeNumber: true, from: validator}
  - {path: template.template.containers.resources, items: {max: 1}, from: schema}
  - {path: template.template.containers.startupProbe, items: {max: 1}, from: schema}
  - {path: template.template.containers.startupProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.template.containers.startupProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.template.containers.startupProbe.httpGet.httpHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.startupProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.tcpSocket, items: {max: 1}, from: schema}
  - {path: template.template.containers.startupProbe.tcpSocket.port, wholeNumber: true, from: validator}
  - {path: template.template.containers.startupProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.template.containers.volumeMounts.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.containers.volumeMounts.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.executionEnvironment, allowed: [EXECUTION_ENVIRONMENT_GEN1, EXECUTION_ENVIRONMENT_GEN2], from: validator}
  - {path: template.template.maxRetries, wholeNumber: true, from: validator}
  - {path: template.template.nodeSelector, items: {max: 1}, from: schema}
  - {path: template.template.nodeSelector.accelerator, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.timeout, pattern: '^[0-9]+(?:\.[0-9]{1,9})?s$', mayBeEmpty: false, from: validator}
  - {path: template.template.volumes.cloudSqlInstance, items: {max: 1}, from: schema}
  - {path: template.template.volumes.emptyDir, items: {max: 1}, from: schema}
  - {path: template.template.volumes.emptyDir.medium, allowed: [DISK, MEMORY], from: validator}
  - {path: template.template.volumes.gcs, items: {max: 1}, from: schema}
  - {path: template.template.volumes.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.volumes.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.volumes.nfs, items: {max: 1}, from: schema}
  - {path: template.template.volumes.nfs.server, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.volumes.secret, items: {max: 1}, from: schema}
  - {path: template.template.volumes.secret.defaultMode, wholeNumber: true, from: validator}
  - {path: template.template.volumes.secret.items.mode, wholeNumber: true, from: validator}
  - {path: template.template.volumes.secret.items.path, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.volumes.secret.items.version, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.volumes.secret.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: template.template.vpcAccess, items: {max: 1}, from: schema}
  - {path: template.template.vpcAccess.egress, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: v2service.cloudrun.gcp.upbound.io}
spec:
  targets:
  - {group: cloudrun.gcp.m.upbound.io, kind: V2Service}
  - {group: cloudrun.gcp.upbound.io, kind: V2Service}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_v2_service
    identifier: name
    client: sdk
    fields: [accelerator, annotations, args, baseImage, baseImageUri, binaryAuthorization, breakglassJustification, bucket, buildConfig, client, clientVersion, cloudSqlInstance, command, connector, containerPort, containers, cpuIdle, customAudiences, defaultMode, defaultUriDisabled, deletionProtection, dependsOn, description, egress, emptyDir, enableAutomaticUpdates, encryptionKey, env, environmentVariables, executionEnvironment, failureThreshold, functionTarget, gcs, gpuZonalRedundancyDisabled, grpc, healthCheckDisabled, httpGet, httpHeaders, iapEnabled, image, imageUri, ingress, initialDelaySeconds, instances, invokerIamDisabled, items, labels, launchStage, limits, livenessProbe, location, manualInstanceCount, maxInstanceCount, maxInstanceRequestConcurrency, medium, minInstanceCount, mode, mountOptions, mountPath, multiRegionSettings, name, network, networkInterfaces, nfs, path, percent, periodSeconds, policy, port, ports, project, readOnly, readinessProbe, regions, resources, revision, scaling, scalingMode, secret, server, service, serviceAccount, sessionAffinity, sizeLimit, sourceLocation, startupCpuBoost, startupProbe, subPath, subnetwork, successThreshold, tag, tags, tcpSocket, template, timeout, timeoutSeconds, traffic, type, useDefault, value, valueSource, version, volumeMounts, volumes, vpcAccess, workerPool, workingDir]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: binaryAuthorization, items: {max: 1}, from: schema}
  - {path: buildConfig, items: {max: 1}, from: schema}
  - {path: ingress, allowed: [INGRESS_TRAFFIC_ALL, INGRESS_TRAFFIC_INTERNAL_LOAD_BALANCER, INGRESS_TRAFFIC_INTERNAL_ONLY], from: validator}
  - {path: launchStage, allowed: [ALPHA, BETA, DEPRECATED, EARLY_ACCESS, GA, PRELAUNCH, UNIMPLEMENTED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: multiRegionSettings, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scaling, items: {max: 1}, from: schema}
  - {path: scaling.manualInstanceCount, wholeNumber: true, from: validator}
  - {path: scaling.maxInstanceCount, wholeNumber: true, from: validator}
  - {path: scaling.minInstanceCount, wholeNumber: true, from: validator}
  - {path: scaling.scalingMode, allowed: [AUTOMATIC, MANUAL], from: validator}
  - {path: template, items: {max: 1}, from: schema}
  - {path: template, required: true, from: schema}
  - {path: template.containers.env.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.env.valueSource, items: {max: 1}, from: schema}
  - {path: template.containers.env.valueSource.secretKeyRef, items: {max: 1}, from: schema}
  - {path: template.containers.env.valueSource.secretKeyRef.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.image, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.livenessProbe, items: {max: 1}, from: schema}
  - {path: template.containers.livenessProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.containers.livenessProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.containers.livenessProbe.httpGet.httpHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.livenessProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.tcpSocket, items: {max: 1}, from: schema}
  - {path: template.containers.livenessProbe.tcpSocket.port, required: true, doubt: zero-value, from: schema}
  - {path: template.containers.livenessProbe.tcpSocket.port, wholeNumber: true, from: validator}
  - {path: template.containers.livenessProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.ports, items: {max: 1}, from: schema}
  - {path: template.containers.ports.containerPort, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe, items: {max: 1}, from: schema}
  - {path: template.containers.readinessProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.containers.readinessProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.containers.readinessProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe.successThreshold, wholeNumber: true, from: validator}
  - {path: template.containers.readinessProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.resources, items: {max: 1}, from: schema}
  - {path: template.containers.startupProbe, items: {max: 1}, from: schema}
  - {path: template.containers.startupProbe.failureThreshold, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.grpc, items: {max: 1}, from: schema}
  - {path: template.containers.startupProbe.grpc.port, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.httpGet, items: {max: 1}, from: schema}
  - {path: template.containers.startupProbe.httpGet.httpHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.startupProbe.httpGet.port, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.initialDelaySeconds, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.periodSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.tcpSocket, items: {max: 1}, from: schema}
  - {path: template.containers.startupProbe.tcpSocket.port, wholeNumber: true, from: validator}
  - {path: template.containers.startupProbe.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: template.containers.volumeMounts.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: template.containers.volumeMounts.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.executionEnvironment, allowed: [EXECUTION_ENVIRONMENT_GEN1, EXECUTION_ENVIRONMENT_GEN2], from: validator}
  - {path: template.maxInstanceRequestConcurrency, wholeNumber: true, from: validator}
  - {path: template.nodeSelector, items: {max: 1}, from: schema}
  - {path: template.nodeSelector.accelerator, required: true, mayBeEmpty: true, from: schema}
  - {path: template.scaling, items: {max: 1}, from: schema}
  - {path: template.scaling.maxInstanceCount, wholeNumber: true, from: validator}
  - {path: template.scaling.minInstanceCount, wholeNumber: true, from: validator}
  - {path: template.timeout, pattern: '^[0-9]+(?:\.[0-9]{1,9})?s$', mayBeEmpty: false, from: validator}
  - {path: template.volumes.cloudSqlInstance, items: {max: 1}, from: schema}
  - {path: template.volumes.emptyDir, items: {max: 1}, from: schema}
  - {path: template.volumes.emptyDir.medium, allowed: [DISK, MEMORY], from: validator}
  - {path: template.volumes.gcs, items: {max: 1}, from: schema}
  - {path: template.volumes.gcs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: template.volumes.name, required: true, mayBeEmpty: true, from: schema}
  - {path: template.volumes.nfs, items: {max: 1}, from: schema}
  - {path: template.volumes.nfs.path, required: true, mayBeEmpty: true, from: schema}
  - {path: template.volumes.nfs.server, required: true, mayBeEmpty: true, from: schema}
  - {path: template.volumes.secret, items: {max: 1}, from: schema}
  - {path: template.volumes.secret.defaultMode, wholeNumber: true, from: validator}
  - {path: template.volumes.secret.items.mode, wholeNumber: true, from: validator}
  - {path: template.volumes.secret.items.path, required: true, mayBeEmpty: true, from: schema}
  - {path: template.volumes.secret.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: template.vpcAccess, items: {max: 1}, from: schema}
  - {path: template.vpcAccess.connector, forbids: [networkInterfaces], from: validator}
  - {path: template.vpcAccess.egress, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY], from: validator}
  - {path: traffic.percent, wholeNumber: true, from: validator}
  - {path: traffic.type, allowed: [TRAFFIC_TARGET_ALLOCATION_TYPE_LATEST, TRAFFIC_TARGET_ALLOCATION_TYPE_REVISION], from: validator}

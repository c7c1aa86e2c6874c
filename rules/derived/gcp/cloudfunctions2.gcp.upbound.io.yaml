# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.cloudfunctions2.gcp.upbound.io}
spec:
  targets:
  - {group: cloudfunctions2.gcp.m.upbound.io, kind: Function}
  - {group: cloudfunctions2.gcp.upbound.io, kind: Function}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions2_function
    identifier: name
    client: sdk
    fields: [allTrafficOnLatestRevision, attribute, automaticUpdatePolicy, availableCpu, availableMemory, binaryAuthorizationPolicy, branchName, bucket, buildConfig, commitSha, description, dir, directVpcEgress, directVpcNetworkInterface, dockerRepository, entryPoint, environmentVariables, eventFilters, eventTrigger, eventType, generation, ingressSettings, invertRegex, key, kmsKeyName, labels, location, maxInstanceCount, maxInstanceRequestConcurrency, minInstanceCount, mountPath, network, object, onDeployUpdatePolicy, operator, path, project, projectId, pubsubTopic, repoName, repoSource, retryPolicy, runtime, secret, secretEnvironmentVariables, secretVolumes, serviceAccount, serviceAccountEmail, serviceConfig, source, storageSource, subnetwork, tagName, tags, timeoutSeconds, triggerRegion, value, version, versions, vpcConnector, vpcConnectorEgressSettings, workerPool]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: buildConfig, items: {max: 1}, from: schema}
  - {path: buildConfig.automaticUpdatePolicy, items: {max: 1}, from: schema}
  - {path: buildConfig.onDeployUpdatePolicy, items: {max: 1}, from: schema}
  - {path: buildConfig.source, items: {max: 1}, from: schema}
  - {path: buildConfig.source.repoSource, items: {max: 1}, from: schema}
  - {path: buildConfig.source.repoSource.projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: buildConfig.source.storageSource, items: {max: 1}, from: schema}
  - {path: buildConfig.source.storageSource.generation, wholeNumber: true, from: validator}
  - {path: eventTrigger, items: {max: 1}, from: schema}
  - {path: eventTrigger.eventFilters.attribute, required: true, mayBeEmpty: true, from: schema}
  - {path: eventTrigger.eventFilters.value, required: true, mayBeEmpty: true, from: schema}
  - {path: eventTrigger.eventType, required: true, mayBeEmpty: true, from: schema}
  - {path: eventTrigger.retryPolicy, allowed: [RETRY_POLICY_DO_NOT_RETRY, RETRY_POLICY_RETRY, RETRY_POLICY_UNSPECIFIED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceConfig, items: {max: 1}, from: schema}
  - {path: serviceConfig.directVpcEgress, allowed: [VPC_EGRESS_ALL_TRAFFIC, VPC_EGRESS_PRIVATE_RANGES_ONLY], from: validator}
  - {path: serviceConfig.directVpcNetworkInterface, forbids: [vpcConnector], from: validator}
  - {path: serviceConfig.ingressSettings, allowed: [ALLOW_ALL, ALLOW_INTERNAL_AND_GCLB, ALLOW_INTERNAL_ONLY], from: validator}
  - {path: serviceConfig.maxInstanceCount, wholeNumber: true, from: validator}
  - {path: serviceConfig.maxInstanceRequestConcurrency, wholeNumber: true, from: validator}
  - {path: serviceConfig.minInstanceCount, wholeNumber: true, from: validator}
  - {path: serviceConfig.secretEnvironmentVariables.key, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretEnvironmentVariables.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretEnvironmentVariables.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretEnvironmentVariables.version, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretVolumes.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretVolumes.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretVolumes.secret, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretVolumes.versions.path, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.secretVolumes.versions.version, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfig.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: serviceConfig.vpcConnectorEgressSettings, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY, VPC_CONNECTOR_EGRESS_SETTINGS_UNSPECIFIED], from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstation}
spec:
  targets:
  - {pulumi: 'gcp:workstations:Workstation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation
    client: cli
    fields: [annotations, deletionPolicy, displayName, env, labels, location, project, sourceWorkstation, workstationClusterId, workstationConfigId, workstationId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceWorkstation, immutable: true, compare: exact, computed: false, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: exact, from: code}
  - {path: workstationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationcluster}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationCluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_cluster
    client: cli
    fields: [allowedProjects, annotations, deletionPolicy, displayName, domain, domainConfig, enablePrivateEndpoint, labels, location, network, privateClusterConfig, project, subnetwork, tags, workstationAuthorizationUrl, workstationClusterId, workstationLaunchUrl]
  rules:
  - {path: domainConfig.domain, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: privateClusterConfig.enablePrivateEndpoint, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetwork, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationconfig}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationConfig'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_workstations_workstation_config
    client: cli
    fields: [accelerators, allowedPorts, annotations, archiveTimeout, args, boostConfigs, bootDiskSizeGb, commands, confidentialInstanceConfig, container, count, deletionPolicy, disablePublicIpAddresses, disableSsh, disableTcpConnections, diskType, displayName, enableAuditAgent, enableConfidentialCompute, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableVtpm, encryptionKey, env, ephemeralDirectories, first, fsType, gceHd, gceInstance, gcePd, host, id, idleTimeout, image, kmsKey, kmsKeyServiceAccount, labels, last, location, machineType, maxUsableWorkstations, mountPath, path, persistentDirectories, poolSize, port, project, readOnly, readinessChecks, reclaimPolicy, replicaZones, runAsUser, runningTimeout, serviceAccount, serviceAccountScopes, shieldedInstanceConfig, sizeGb, sourceImage, sourceSnapshot, tags, type, vmTags, workingDir, workstationClusterId, workstationConfigId]
  rules:
  - {path: host.gceInstance.bootDiskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: host.gceInstance.serviceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: idleTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: persistentDirectories.gceHd.archiveTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: persistentDirectories.gceHd.reclaimPolicy, allowed: [DELETE, RETAIN], from: validator}
  - {path: persistentDirectories.gcePd.reclaimPolicy, allowed: [DELETE, RETAIN], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicaZones, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: runningTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationconfigiambinding}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationConfigIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_config_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, title, workstationClusterId, workstationConfigId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationconfigiammember}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationConfigIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_config_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, title, workstationClusterId, workstationConfigId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationconfigiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationConfigIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_config_iam_policy
    client: cli
    fields: [location, policyData, project, workstationClusterId, workstationConfigId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationiambinding}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, title, workstationClusterId, workstationConfigId, workstationId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: exact, from: code}
  - {path: workstationId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationiammember}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, title, workstationClusterId, workstationConfigId, workstationId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: exact, from: code}
  - {path: workstationId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workstations-workstationiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:workstations:WorkstationIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workstations_workstation_iam_policy
    client: cli
    fields: [location, policyData, project, workstationClusterId, workstationConfigId, workstationId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workstationClusterId, immutable: true, compare: exact, from: code}
  - {path: workstationConfigId, immutable: true, compare: exact, from: code}
  - {path: workstationId, immutable: true, compare: last-part, from: code}

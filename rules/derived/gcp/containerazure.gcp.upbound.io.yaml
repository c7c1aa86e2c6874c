# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: client.containerazure.gcp.upbound.io}
spec:
  targets:
  - {group: containerazure.gcp.m.upbound.io, kind: Client}
  - {group: containerazure.gcp.upbound.io, kind: Client}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_client
    identifier: name
    client: sdk
    fields: [applicationId, location, project, tenantId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: applicationId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: tenantId, immutable: true, compare: exact, from: code}
  - {path: tenantId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.containerazure.gcp.upbound.io}
spec:
  targets:
  - {group: containerazure.gcp.m.upbound.io, kind: Cluster}
  - {group: containerazure.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_cluster
    identifier: name
    client: sdk
    fields: [adminGroups, adminUsers, annotations, applicationId, authorization, authorizedKey, azureAvailabilityZone, azureRegion, azureServicesAuthentication, client, controlPlane, databaseEncryption, description, fleet, group, keyId, location, mainVolume, networking, podAddressCidrBlocks, project, proxyConfig, replicaPlacements, resourceGroupId, rootVolume, secretId, serviceAddressCidrBlocks, sizeGib, sshConfig, subnetId, tags, tenantId, username, version, virtualNetworkId, vmSize]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: authorization, items: {max: 1}, from: schema}
  - {path: authorization, required: true, from: schema}
  - {path: authorization.adminGroups.group, required: true, mayBeEmpty: true, from: schema}
  - {path: authorization.adminUsers, required: true, from: schema}
  - {path: authorization.adminUsers.username, required: true, mayBeEmpty: true, from: schema}
  - {path: azureRegion, immutable: true, compare: exact, from: code}
  - {path: azureRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: azureServicesAuthentication, forbids: [client], from: validator}
  - {path: azureServicesAuthentication, items: {max: 1}, from: schema}
  - {path: azureServicesAuthentication.applicationId, required: true, mayBeEmpty: true, from: schema}
  - {path: azureServicesAuthentication.tenantId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane, items: {max: 1}, from: schema}
  - {path: controlPlane, required: true, from: schema}
  - {path: controlPlane.databaseEncryption, immutable: true, compare: exact, from: code}
  - {path: controlPlane.databaseEncryption, items: {max: 1}, from: schema}
  - {path: controlPlane.databaseEncryption.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.mainVolume, immutable: true, compare: exact, from: code}
  - {path: controlPlane.mainVolume, items: {max: 1}, from: schema}
  - {path: controlPlane.mainVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: controlPlane.proxyConfig, immutable: true, compare: exact, from: code}
  - {path: controlPlane.proxyConfig, items: {max: 1}, from: schema}
  - {path: controlPlane.proxyConfig.resourceGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.proxyConfig.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.replicaPlacements, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: controlPlane.replicaPlacements.azureAvailabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.replicaPlacements.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.rootVolume, immutable: true, compare: exact, from: code}
  - {path: controlPlane.rootVolume, items: {max: 1}, from: schema}
  - {path: controlPlane.rootVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: controlPlane.sshConfig, items: {max: 1}, from: schema}
  - {path: controlPlane.sshConfig, required: true, from: schema}
  - {path: controlPlane.sshConfig.authorizedKey, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.subnetId, immutable: true, compare: exact, from: code}
  - {path: controlPlane.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPlane.tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: controlPlane.version, required: true, mayBeEmpty: true, from: schema}
  - {path: fleet, items: {max: 1}, from: schema}
  - {path: fleet, required: true, from: schema}
  - {path: fleet.project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: networking, immutable: true, compare: exact, from: code}
  - {path: networking, items: {max: 1}, from: schema}
  - {path: networking, required: true, from: schema}
  - {path: networking.podAddressCidrBlocks, required: true, mayBeEmpty: true, from: schema}
  - {path: networking.serviceAddressCidrBlocks, required: true, mayBeEmpty: true, from: schema}
  - {path: networking.virtualNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resourceGroupId, immutable: true, compare: exact, from: code}
  - {path: resourceGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodepool.containerazure.gcp.upbound.io}
spec:
  targets:
  - {group: containerazure.gcp.m.upbound.io, kind: NodePool}
  - {group: containerazure.gcp.upbound.io, kind: NodePool}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_azure_node_pool
    identifier: name
    client: sdk
    fields: [annotations, authorizedKey, autoRepair, autoscaling, azureAvailabilityZone, cluster, config, labels, location, management, maxNodeCount, maxPodsConstraint, maxPodsPerNode, minNodeCount, project, proxyConfig, resourceGroupId, rootVolume, secretId, sizeGib, sshConfig, subnetId, tags, version, vmSize]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoscaling, items: {max: 1}, from: schema}
  - {path: autoscaling, required: true, from: schema}
  - {path: autoscaling.maxNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: autoscaling.maxNodeCount, wholeNumber: true, from: validator}
  - {path: autoscaling.minNodeCount, required: true, doubt: zero-value, from: schema}
  - {path: autoscaling.minNodeCount, wholeNumber: true, from: validator}
  - {path: azureAvailabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: cluster, immutable: true, compare: last-part, from: code}
  - {path: cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.labels, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.proxyConfig, immutable: true, compare: exact, from: code}
  - {path: config.proxyConfig, items: {max: 1}, from: schema}
  - {path: config.proxyConfig.resourceGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.proxyConfig.secretId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.rootVolume, immutable: true, compare: exact, from: code}
  - {path: config.rootVolume, items: {max: 1}, from: schema}
  - {path: config.rootVolume.sizeGib, wholeNumber: true, from: validator}
  - {path: config.sshConfig, items: {max: 1}, from: schema}
  - {path: config.sshConfig, required: true, from: schema}
  - {path: config.sshConfig.authorizedKey, required: true, mayBeEmpty: true, from: schema}
  - {path: config.tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.vmSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: management, items: {max: 1}, from: schema}
  - {path: maxPodsConstraint, immutable: true, compare: exact, from: code}
  - {path: maxPodsConstraint, items: {max: 1}, from: schema}
  - {path: maxPodsConstraint, required: true, from: schema}
  - {path: maxPodsConstraint.maxPodsPerNode, required: true, doubt: zero-value, from: schema}
  - {path: maxPodsConstraint.maxPodsPerNode, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: version, required: true, mayBeEmpty: true, from: schema}

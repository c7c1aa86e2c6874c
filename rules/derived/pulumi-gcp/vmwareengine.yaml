# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-cluster}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:Cluster'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_vmwareengine_cluster
    client: cli
    fields: [accessMode, autoscalePolicyId, autoscalingPolicies, autoscalingSettings, connectionCount, consumedMemoryThresholds, coolDownPeriod, cpuThresholds, customCoreCount, datastore, datastoreMountConfigs, datastoreNetwork, deletionPolicy, ignoreColocation, maxClusterNodeCount, minClusterNodeCount, mtu, name, nfsVersion, nodeCount, nodeTypeConfigs, nodeTypeId, parent, scaleIn, scaleOut, scaleOutSize, storageThresholds, subnet]
  rules:
  - {path: autoscalingSettings.autoscalingPolicies, required: true, from: schema}
  - {path: autoscalingSettings.coolDownPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-datastore}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:Datastore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_datastore
    client: cli
    fields: [deletionPolicy, description, fileShare, filestoreInstance, googleFileService, location, name, netappVolume, network, nfsDatastore, project, servers, thirdPartyFileService]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-externalaccessrule}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:ExternalAccessRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_external_access_rule
    client: cli
    fields: [action, deletionPolicy, description, destinationIpRanges, destinationPorts, externalAddress, ipAddress, ipAddressRange, ipProtocol, name, parent, priority, sourceIpRanges, sourcePorts]
  rules:
  - {path: action, allowed: [ALLOW, DENY], from: validator}
  - {path: destinationIpRanges, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: sourceIpRanges, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-externaladdress}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:ExternalAddress'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_external_address
    client: cli
    fields: [deletionPolicy, description, internalIp, name, parent]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-network}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:Network'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_network
    client: cli
    fields: [deletionPolicy, description, location, name, project, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [LEGACY, STANDARD], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-networkpeering}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:NetworkPeering'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_network_peering
    client: cli
    fields: [deletionPolicy, description, exportCustomRoutes, exportCustomRoutesWithPublicIp, importCustomRoutes, importCustomRoutesWithPublicIp, name, peerNetwork, peerNetworkType, project, vmwareEngineNetwork]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: peerNetworkType, allowed: [DELL_POWERSCALE, GOOGLE_CLOUD_NETAPP_VOLUMES, NETAPP_CLOUD_VOLUMES, PRIVATE_SERVICES_ACCESS, STANDARD, THIRD_PARTY_SERVICE, VMWARE_ENGINE_NETWORK], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-networkpolicy}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:NetworkPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_network_policy
    client: cli
    fields: [deletionPolicy, description, edgeServicesCidr, enabled, externalIp, internetAccess, location, name, project, vmwareEngineNetwork]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: vmwareEngineNetwork, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-privatecloud}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:PrivateCloud'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_private_cloud
    client: cli
    fields: [autoscalePolicyId, autoscalingPolicies, autoscalingSettings, clusterId, consumedMemoryThresholds, coolDownPeriod, cpuThresholds, customCoreCount, deletionDelayHours, deletionPolicy, description, location, managementCidr, managementCluster, maxClusterNodeCount, minClusterNodeCount, name, networkConfig, nodeCount, nodeTypeConfigs, nodeTypeId, preferredLocation, project, scaleIn, scaleOut, scaleOutSize, secondaryLocation, sendDeletionDelayHoursIfZero, storageThresholds, stretchedClusterConfig, type, vmwareEngineNetwork]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: managementCluster.autoscalingSettings.autoscalingPolicies, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [STANDARD, STRETCHED, TIME_LIMITED], from: validator}
  - {path: type, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vmwareengine-subnet}
spec:
  targets:
  - {pulumi: 'gcp:vmwareengine:Subnet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vmwareengine_subnet
    client: cli
    fields: [ipCidrRange, name, parent]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}

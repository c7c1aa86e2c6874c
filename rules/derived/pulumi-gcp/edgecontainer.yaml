# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgecontainer-cluster}
spec:
  targets:
  - {pulumi: 'gcp:edgecontainer:Cluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgecontainer_cluster
    client: cli
    fields: [adminUsers, authorization, clusterIpv4CidrBlocks, clusterIpv6CidrBlocks, controlPlane, controlPlaneEncryption, defaultMaxPodsPerNode, deletionPolicy, disabled, endTime, externalLoadBalancerIpv4AddressPools, fleet, id, ingress, ipv4Vip, kmsKey, kmsStatuses, labels, local, location, machineFilter, maintenanceExclusions, maintenancePolicy, name, networking, nodeCount, nodeLocation, project, recurrence, recurringWindow, releaseChannel, remote, servicesIpv4CidrBlocks, servicesIpv6CidrBlocks, sharedDeploymentPolicy, startTime, systemAddonsConfig, targetVersion, username, window]
  rules:
  - {path: controlPlane, exactlyOneOf: [local, remote], from: validator}
  - {path: controlPlane.local.nodeLocation, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlane.local.sharedDeploymentPolicy, allowed: [ALLOWED, DISALLOWED, SHARED_DEPLOYMENT_POLICY_UNSPECIFIED], from: validator}
  - {path: controlPlane.remote, immutable: true, compare: exact, from: code}
  - {path: controlPlaneEncryption.kmsKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: fleet, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networking.clusterIpv4CidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.clusterIpv6CidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: networking.servicesIpv4CidrBlocks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: networking.servicesIpv6CidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseChannel, allowed: [NONE, REGULAR, RELEASE_CHANNEL_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgecontainer-nodepool}
spec:
  targets:
  - {pulumi: 'gcp:edgecontainer:NodePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgecontainer_node_pool
    client: cli
    fields: [cluster, deletionPolicy, kmsKey, labels, localDiskEncryption, location, machineFilter, name, nodeConfig, nodeCount, nodeLocation, project]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: localDiskEncryption.kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: nodeLocation, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgecontainer-vpnconnection}
spec:
  targets:
  - {pulumi: 'gcp:edgecontainer:VpnConnection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgecontainer_vpn_connection
    client: cli
    fields: [cluster, deletionPolicy, enableHighAvailability, labels, location, name, natGatewayIp, project, projectId, router, vpc, vpcProject]
  rules:
  - {path: cluster, immutable: true, compare: exact, from: code}
  - {path: enableHighAvailability, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: natGatewayIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpc, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcProject.projectId, immutable: true, compare: exact, computed: false, from: code}

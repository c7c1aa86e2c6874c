# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkmanagement-connectivitytest}
spec:
  targets:
  - {pulumi: 'gcp:networkmanagement:ConnectivityTest'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_management_connectivity_test
    client: cli
    fields: [appEngineVersion, bypassFirewallChecks, cloudFunction, cloudRunRevision, cloudSqlInstance, deletionPolicy, description, destination, forwardingRule, fqdn, gkeMasterCluster, instance, ipAddress, labels, name, network, networkType, port, project, projectId, protocol, redisCluster, redisInstance, relatedProjects, roundTrip, source, uri]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: source.networkType, allowed: [GCP_NETWORK, NON_GCP_NETWORK], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkmanagement-organizationvpcflowlogsconfig}
spec:
  targets:
  - {pulumi: 'gcp:networkmanagement:OrganizationVpcFlowLogsConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_management_organization_vpc_flow_logs_config
    client: cli
    fields: [aggregationInterval, crossProjectMetadata, deletionPolicy, description, filterExpr, flowSampling, labels, location, metadata, metadataFields, organization, state, vpcFlowLogsConfigId]
  rules:
  - {path: crossProjectMetadata, allowed: [CROSS_PROJECT_METADATA_DISABLED, CROSS_PROJECT_METADATA_ENABLED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: vpcFlowLogsConfigId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkmanagement-vpcflowlogsconfig}
spec:
  targets:
  - {pulumi: 'gcp:networkmanagement:VpcFlowLogsConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_management_vpc_flow_logs_config
    client: cli
    fields: [aggregationInterval, deletionPolicy, description, filterExpr, flowSampling, interconnectAttachment, labels, location, metadata, metadataFields, network, project, state, subnet, vpcFlowLogsConfigId, vpnTunnel]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcFlowLogsConfigId, immutable: true, compare: exact, from: code}

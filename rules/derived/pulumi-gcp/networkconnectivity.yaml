# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-destination}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:Destination'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_destination
    client: cli
    fields: [asn, csp, deletionPolicy, description, endpoints, ipPrefix, labels, location, multicloudDataTransferConfig, name, project]
  rules:
  - {path: endpoints, required: true, from: schema}
  - {path: ipPrefix, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicloudDataTransferConfig, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-group}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:Group'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_group
    client: cli
    fields: [autoAccept, autoAcceptProjects, deletionPolicy, description, hub, labels, name, project]
  rules:
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: name, allowed: [center, default, edge], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-hub}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:Hub'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_hub
    client: cli
    fields: [deletionPolicy, description, exportPsc, labels, name, policyMode, presetTopology, project]
  rules:
  - {path: name, immutable: true, compare: last-part, computed: true, from: code}
  - {path: policyMode, allowed: [CUSTOM, PRESET], from: validator}
  - {path: policyMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: presetTopology, allowed: [HYBRID_INSPECTION, MESH, STAR], from: validator}
  - {path: presetTopology, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-hubiambinding}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:HubIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_hub_iam_binding
    client: cli
    fields: [condition, description, expression, hub, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-hubiammember}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:HubIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_hub_iam_member
    client: cli
    fields: [condition, description, expression, hub, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-hubiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:HubIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_hub_iam_policy
    client: cli
    fields: [hub, policyData, project]
  rules:
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-internalrange}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:InternalRange'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_internal_range
    client: cli
    fields: [allocationOptions, allocationStrategy, deletionPolicy, description, excludeCidrRanges, firstAvailableRangesLookupSize, immutable, ipCidrRange, labels, migration, name, network, overlaps, peering, prefixLength, project, source, target, targetCidrRanges, usage]
  rules:
  - {path: allocationOptions, immutable: true, compare: exact, from: code}
  - {path: allocationOptions.allocationStrategy, allowed: [FIRST_AVAILABLE, FIRST_SMALLEST_FITTING, RANDOM, RANDOM_FIRST_N_AVAILABLE], from: validator}
  - {path: allocationOptions.firstAvailableRangesLookupSize, range: {min: 1}, from: validator}
  - {path: immutable, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: overlaps, allowed: [OVERLAP_EXISTING_SUBNET_RANGE, OVERLAP_ROUTE_RANGE], from: validator}
  - {path: peering, allowed: [FOR_PEER, FOR_SELF, NOT_SHARED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: usage, allowed: [EXTERNAL_TO_VPC, FOR_MIGRATION, FOR_VPC], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-multiclouddatatransferconfig}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:MulticloudDataTransferConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_multicloud_data_transfer_config
    client: cli
    fields: [deletionPolicy, description, labels, location, name, project, serviceName, services]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-policybasedroute}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:PolicyBasedRoute'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_policy_based_route
    client: cli
    fields: [deletionPolicy, description, destRange, filter, interconnectAttachment, ipProtocol, labels, name, network, nextHopIlbIp, nextHopOtherRoutes, priority, project, protocolVersion, region, srcRange, tags, virtualMachine]
  rules:
  - {exactlyOneOf: [nextHopIlbIp, nextHopOtherRoutes], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: filter, immutable: true, compare: exact, from: code}
  - {path: filter.protocolVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: interconnectAttachment, forbids: [virtualMachine], from: validator}
  - {path: interconnectAttachment, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: nextHopIlbIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: nextHopOtherRoutes, allowed: [DEFAULT_ROUTING], from: validator}
  - {path: nextHopOtherRoutes, immutable: true, compare: exact, computed: false, from: code}
  - {path: priority, immutable: true, compare: exact, default: 1000, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: virtualMachine, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-regionalendpoint}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:RegionalEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_regional_endpoint
    client: cli
    fields: [accessType, address, deletionPolicy, description, labels, location, name, network, project, subnetwork, targetGoogleApi]
  rules:
  - {path: accessType, allowed: [GLOBAL, REGIONAL], from: validator}
  - {path: accessType, immutable: true, compare: exact, from: code}
  - {path: address, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetwork, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetGoogleApi, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-serviceconnectionpolicy}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:ServiceConnectionPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_service_connection_policy
    client: cli
    fields: [allowedGoogleProducersResourceHierarchyLevels, deletionPolicy, description, labels, limit, location, name, network, producerInstanceLocation, project, pscConfig, serviceClass, subnetworks]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscConfig.producerInstanceLocation, allowed: [CUSTOM_RESOURCE_HIERARCHY_LEVELS, PRODUCER_INSTANCE_LOCATION_UNSPECIFIED], from: validator}
  - {path: serviceClass, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkconnectivity-spoke}
spec:
  targets:
  - {pulumi: 'gcp:networkconnectivity:Spoke'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_spoke
    client: cli
    fields: [deletionPolicy, description, excludeExportRanges, excludeImportRanges, gateway, group, hub, includeExportRanges, includeImportRanges, instances, ipAddress, labels, linkedInterconnectAttachments, linkedProducerVpcNetwork, linkedRouterApplianceInstances, linkedVpcNetwork, linkedVpnTunnels, location, name, network, peering, project, siteToSiteDataTransfer, uri, uris, virtualMachine]
  rules:
  - {path: group, immutable: true, compare: last-part, computed: true, from: code}
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: linkedInterconnectAttachments, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedInterconnectAttachments.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedInterconnectAttachments.uris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: linkedProducerVpcNetwork, forbids: [linkedRouterApplianceInstances], doubt: newer-release, from: validator}
  - {path: linkedProducerVpcNetwork.network, immutable: true, compare: last-part, from: code}
  - {path: linkedProducerVpcNetwork.peering, immutable: true, compare: exact, from: code}
  - {path: linkedRouterApplianceInstances, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedRouterApplianceInstances, forbids: [linkedVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedRouterApplianceInstances.instances, required: true, from: schema}
  - {path: linkedRouterApplianceInstances.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedVpcNetwork, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedVpnTunnels], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork.uri, immutable: true, compare: last-part, from: code}
  - {path: linkedVpnTunnels, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedRouterApplianceInstances], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedVpnTunnels.uris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: Group}
  - {group: networkconnectivity.gcp.upbound.io, kind: Group}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_group
    fields: [autoAccept, autoAcceptProjects, description, hub, labels, project]
  rules:
  - {path: $.externalName, allowed: [center, default, edge], from: validator}
  - {path: autoAccept, items: {max: 1}, from: schema}
  - {path: autoAccept.autoAcceptProjects, required: true, mayBeEmpty: true, from: schema}
  - {path: hub, immutable: true, severity: warning, from: code}
  - {path: hub, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hub.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: Hub}
  - {group: networkconnectivity.gcp.upbound.io, kind: Hub}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_hub
    fields: [description, exportPsc, labels, name, policyMode, presetTopology, project]
  rules:
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: policyMode, allowed: [CUSTOM, PRESET], from: validator}
  - {path: policyMode, immutable: true, from: code}
  - {path: presetTopology, allowed: [HYBRID_INSPECTION, MESH, STAR], from: validator}
  - {path: presetTopology, immutable: true, from: code}
  - {path: project, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: internalrange.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: InternalRange}
  - {group: networkconnectivity.gcp.upbound.io, kind: InternalRange}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_internal_range
    fields: [allocationOptions, allocationStrategy, description, excludeCidrRanges, firstAvailableRangesLookupSize, immutable, ipCidrRange, labels, migration, network, overlaps, peering, prefixLength, project, source, target, targetCidrRange, usage]
  rules:
  - {path: allocationOptions, immutable: true, from: code}
  - {path: allocationOptions, items: {max: 1}, from: schema}
  - {path: allocationOptions.allocationStrategy, allowed: [FIRST_AVAILABLE, FIRST_SMALLEST_FITTING, RANDOM, RANDOM_FIRST_N_AVAILABLE], from: validator}
  - {path: allocationOptions.firstAvailableRangesLookupSize, range: {min: 1}, from: validator}
  - {path: immutable, immutable: true, from: code}
  - {path: migration, items: {max: 1}, from: schema}
  - {path: migration.source, required: true, mayBeEmpty: true, from: schema}
  - {path: migration.target, required: true, mayBeEmpty: true, from: schema}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: overlaps, allowed: [OVERLAP_EXISTING_SUBNET_RANGE, OVERLAP_ROUTE_RANGE], from: validator}
  - {path: peering, allowed: [FOR_PEER, FOR_SELF, NOT_SHARED], from: validator}
  - {path: peering, required: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: usage, allowed: [EXTERNAL_TO_VPC, FOR_MIGRATION, FOR_VPC], from: validator}
  - {path: usage, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceconnectionpolicy.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: ServiceConnectionPolicy}
  - {group: networkconnectivity.gcp.upbound.io, kind: ServiceConnectionPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_service_connection_policy
    fields: [allowedGoogleProducersResourceHierarchyLevel, description, labels, limit, location, network, producerInstanceLocation, project, pscConfig, serviceClass, subnetworks]
  rules:
  - {path: location, immutable: true, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}
  - {path: pscConfig, items: {max: 1}, from: schema}
  - {path: pscConfig.producerInstanceLocation, allowed: [CUSTOM_RESOURCE_HIERARCHY_LEVELS, PRODUCER_INSTANCE_LOCATION_UNSPECIFIED], from: validator}
  - {path: pscConfig.subnetworks, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceClass, immutable: true, from: code}
  - {path: serviceClass, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: spoke.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: Spoke}
  - {group: networkconnectivity.gcp.upbound.io, kind: Spoke}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_spoke
    fields: [description, excludeExportRanges, excludeImportRanges, group, hub, includeExportRanges, includeImportRanges, instances, ipAddress, labels, linkedInterconnectAttachments, linkedProducerVpcNetwork, linkedRouterApplianceInstances, linkedVpcNetwork, linkedVpnTunnels, location, name, network, peering, project, siteToSiteDataTransfer, uri, uris, virtualMachine]
  rules:
  - {path: group, immutable: true, severity: warning, from: code}
  - {path: hub, immutable: true, severity: warning, from: code}
  - {path: hub, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedInterconnectAttachments, forbids: [linkedProducerVpcNetwork], from: validator}
  - {path: linkedInterconnectAttachments, items: {max: 1}, from: schema}
  - {path: linkedInterconnectAttachments.siteToSiteDataTransfer, immutable: true, from: code}
  - {path: linkedInterconnectAttachments.siteToSiteDataTransfer, required: true, from: schema}
  - {path: linkedInterconnectAttachments.uris, immutable: true, from: code}
  - {path: linkedInterconnectAttachments.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedProducerVpcNetwork, forbids: [linkedRouterApplianceInstances], from: validator}
  - {path: linkedProducerVpcNetwork, items: {max: 1}, from: schema}
  - {path: linkedProducerVpcNetwork.network, immutable: true, severity: warning, from: code}
  - {path: linkedProducerVpcNetwork.network, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedProducerVpcNetwork.peering, immutable: true, from: code}
  - {path: linkedProducerVpcNetwork.peering, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances, forbids: [linkedInterconnectAttachments], from: validator}
  - {path: linkedRouterApplianceInstances, forbids: [linkedVpcNetwork], from: validator}
  - {path: linkedRouterApplianceInstances, items: {max: 1}, from: schema}
  - {path: linkedRouterApplianceInstances.instances, required: true, from: schema}
  - {path: linkedRouterApplianceInstances.instances.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances.instances.virtualMachine, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances.siteToSiteDataTransfer, immutable: true, from: code}
  - {path: linkedRouterApplianceInstances.siteToSiteDataTransfer, required: true, from: schema}
  - {path: linkedVpcNetwork, forbids: [linkedInterconnectAttachments], from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedProducerVpcNetwork], from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedVpnTunnels], from: validator}
  - {path: linkedVpcNetwork, items: {max: 1}, from: schema}
  - {path: linkedVpcNetwork.uri, immutable: true, severity: warning, from: code}
  - {path: linkedVpcNetwork.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedVpnTunnels, forbids: [linkedInterconnectAttachments], from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedProducerVpcNetwork], from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedRouterApplianceInstances], from: validator}
  - {path: linkedVpnTunnels, items: {max: 1}, from: schema}
  - {path: linkedVpnTunnels.siteToSiteDataTransfer, immutable: true, from: code}
  - {path: linkedVpnTunnels.siteToSiteDataTransfer, required: true, from: schema}
  - {path: linkedVpnTunnels.uris, immutable: true, from: code}
  - {path: linkedVpnTunnels.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, from: code}

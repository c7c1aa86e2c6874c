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
    identifier: name
    client: sdk
    fields: [autoAccept, autoAcceptProjects, description, hub, labels, project]
  rules:
  - {path: $.externalName, allowed: [center, default, edge], from: validator}
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: autoAccept, items: {max: 1}, from: schema}
  - {path: autoAccept.autoAcceptProjects, required: true, mayBeEmpty: true, from: schema}
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: hub, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    client: sdk
    fields: [description, exportPsc, labels, name, policyMode, presetTopology, project]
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
metadata: {name: internalrange.networkconnectivity.gcp.upbound.io}
spec:
  targets:
  - {group: networkconnectivity.gcp.m.upbound.io, kind: InternalRange}
  - {group: networkconnectivity.gcp.upbound.io, kind: InternalRange}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_connectivity_internal_range
    identifier: name
    client: sdk
    fields: [allocationOptions, allocationStrategy, description, excludeCidrRanges, firstAvailableRangesLookupSize, immutable, ipCidrRange, labels, migration, network, overlaps, peering, prefixLength, project, source, target, targetCidrRange, usage]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allocationOptions, immutable: true, compare: exact, from: code}
  - {path: allocationOptions, items: {max: 1}, from: schema}
  - {path: allocationOptions.allocationStrategy, allowed: [FIRST_AVAILABLE, FIRST_SMALLEST_FITTING, RANDOM, RANDOM_FIRST_N_AVAILABLE], from: validator}
  - {path: allocationOptions.firstAvailableRangesLookupSize, range: {min: 1}, from: validator}
  - {path: allocationOptions.firstAvailableRangesLookupSize, wholeNumber: true, from: validator}
  - {path: immutable, immutable: true, compare: exact, computed: false, from: code}
  - {path: migration, items: {max: 1}, from: schema}
  - {path: migration.source, required: true, mayBeEmpty: true, from: schema}
  - {path: migration.target, required: true, mayBeEmpty: true, from: schema}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: overlaps, allowed: [OVERLAP_EXISTING_SUBNET_RANGE, OVERLAP_ROUTE_RANGE], from: validator}
  - {path: peering, allowed: [FOR_PEER, FOR_SELF, NOT_SHARED], from: validator}
  - {path: peering, required: true, from: schema}
  - {path: prefixLength, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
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
    identifier: name
    client: sdk
    fields: [allowedGoogleProducersResourceHierarchyLevel, description, labels, limit, location, network, producerInstanceLocation, project, pscConfig, serviceClass, subnetworks]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscConfig, items: {max: 1}, from: schema}
  - {path: pscConfig.producerInstanceLocation, allowed: [CUSTOM_RESOURCE_HIERARCHY_LEVELS, PRODUCER_INSTANCE_LOCATION_UNSPECIFIED], from: validator}
  - {path: pscConfig.subnetworks, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceClass, immutable: true, compare: exact, from: code}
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
    client: sdk
    fields: [description, excludeExportRanges, excludeImportRanges, group, hub, includeExportRanges, includeImportRanges, instances, ipAddress, labels, linkedInterconnectAttachments, linkedProducerVpcNetwork, linkedRouterApplianceInstances, linkedVpcNetwork, linkedVpnTunnels, location, name, network, peering, project, siteToSiteDataTransfer, uri, uris, virtualMachine]
  rules:
  - {path: group, immutable: true, compare: last-part, computed: true, from: code}
  - {path: hub, immutable: true, compare: last-part, from: code}
  - {path: hub, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedInterconnectAttachments, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedInterconnectAttachments, items: {max: 1}, from: schema}
  - {path: linkedInterconnectAttachments.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedInterconnectAttachments.siteToSiteDataTransfer, required: true, doubt: zero-value, from: schema}
  - {path: linkedInterconnectAttachments.uris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: linkedInterconnectAttachments.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedProducerVpcNetwork, forbids: [linkedRouterApplianceInstances], doubt: newer-release, from: validator}
  - {path: linkedProducerVpcNetwork, items: {max: 1}, from: schema}
  - {path: linkedProducerVpcNetwork.network, immutable: true, compare: last-part, from: code}
  - {path: linkedProducerVpcNetwork.network, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedProducerVpcNetwork.peering, immutable: true, compare: exact, from: code}
  - {path: linkedProducerVpcNetwork.peering, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedRouterApplianceInstances, forbids: [linkedVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedRouterApplianceInstances, items: {max: 1}, from: schema}
  - {path: linkedRouterApplianceInstances.instances, required: true, from: schema}
  - {path: linkedRouterApplianceInstances.instances.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances.instances.virtualMachine, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedRouterApplianceInstances.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedRouterApplianceInstances.siteToSiteDataTransfer, required: true, doubt: zero-value, from: schema}
  - {path: linkedVpcNetwork, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork, forbids: [linkedVpnTunnels], doubt: newer-release, from: validator}
  - {path: linkedVpcNetwork, items: {max: 1}, from: schema}
  - {path: linkedVpcNetwork.uri, immutable: true, compare: last-part, from: code}
  - {path: linkedVpcNetwork.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: linkedVpnTunnels, forbids: [linkedInterconnectAttachments], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedProducerVpcNetwork], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels, forbids: [linkedRouterApplianceInstances], doubt: newer-release, from: validator}
  - {path: linkedVpnTunnels, items: {max: 1}, from: schema}
  - {path: linkedVpnTunnels.siteToSiteDataTransfer, immutable: true, compare: exact, from: code}
  - {path: linkedVpnTunnels.siteToSiteDataTransfer, required: true, doubt: zero-value, from: schema}
  - {path: linkedVpnTunnels.uris, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: linkedVpnTunnels.uris, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

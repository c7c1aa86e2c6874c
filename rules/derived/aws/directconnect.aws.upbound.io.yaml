# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bgppeer.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: BGPPeer}
  - {group: directconnect.aws.upbound.io, kind: BGPPeer}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_bgp_peer
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, customerAddress, region, virtualInterfaceId]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
  - {path: virtualInterfaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: Connection}
  - {group: directconnect.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_connection
    client: sdk
    fields: [bandwidth, encryptionMode, location, name, providerName, region, requestMacsec, skipDestroy, tags]
  rules:
  - {path: bandwidth, allowed: ['100Gbps', '100Mbps', '10Gbps', '1Gbps', '200Mbps', '25Gbps', '2Gbps', '300Mbps', '400Gbps', '400Mbps', '500Mbps', '50Mbps', '5Gbps'], from: validator}
  - {path: bandwidth, immutable: true, compare: exact, from: code}
  - {path: bandwidth, required: true, from: schema}
  - {path: encryptionMode, allowed: [must_encrypt, no_encrypt, should_encrypt], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: requestMacsec, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectionassociation.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: ConnectionAssociation}
  - {group: directconnect.aws.upbound.io, kind: ConnectionAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_connection_association
    client: sdk
    fields: [connectionId, lagId, region]
  rules:
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: lagId, immutable: true, compare: exact, from: code}
  - {path: lagId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: Gateway}
  - {group: directconnect.aws.upbound.io, kind: Gateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_gateway
    client: sdk
    fields: [amazonSideAsn, name, tags]
  rules:
  - {path: amazonSideAsn, immutable: true, compare: exact, from: code}
  - {path: amazonSideAsn, pattern: '^[-+]?\d+$', from: trial}
  - {path: amazonSideAsn, required: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayassociation.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: GatewayAssociation}
  - {group: directconnect.aws.upbound.io, kind: GatewayAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_gateway_association
    client: sdk
    computed: [associatedGatewayId, associatedGatewayOwnerAccountId]
    fields: [allowedPrefixes, associatedGatewayId, associatedGatewayOwnerAccountId, dxGatewayId, proposalId, region]
  rules:
  - {atLeastOneOf: [associatedGatewayId, associatedGatewayOwnerAccountId, proposalId], from: validator}
  - {path: associatedGatewayId, forbids: [associatedGatewayOwnerAccountId], from: validator}
  - {path: associatedGatewayId, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatedGatewayOwnerAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatedGatewayOwnerAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: associatedGatewayOwnerAccountId, requires: [proposalId], from: validator}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: proposalId, forbids: [associatedGatewayId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewayassociationproposal.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: GatewayAssociationProposal}
  - {group: directconnect.aws.upbound.io, kind: GatewayAssociationProposal}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_gateway_association_proposal
    client: sdk
    fields: [allowedPrefixes, associatedGatewayId, dxGatewayId, dxGatewayOwnerAccountId, region]
  rules:
  - {path: associatedGatewayId, immutable: true, compare: exact, from: code}
  - {path: associatedGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: dxGatewayOwnerAccountId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayOwnerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: dxGatewayOwnerAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedprivatevirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedPrivateVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: HostedPrivateVirtualInterface}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_private_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, mtu, name, ownerAccountId, region, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: mtu, allowed: [1500, 9001], from: validator}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: ownerAccountId, required: true, from: schema}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedprivatevirtualinterfaceaccepter.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedPrivateVirtualInterfaceAccepter}
  - {group: directconnect.aws.upbound.io, kind: HostedPrivateVirtualInterfaceAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_private_virtual_interface_accepter
    client: sdk
    fields: [dxGatewayId, region, tags, virtualInterfaceId, vpnGatewayId]
  rules:
  - {exactlyOneOf: [dxGatewayId, vpnGatewayId], from: validator}
  - {path: dxGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
  - {path: virtualInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedpublicvirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedPublicVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: HostedPublicVirtualInterface}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_public_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, name, ownerAccountId, region, routeFilterPrefixes, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: ownerAccountId, required: true, from: schema}
  - {path: routeFilterPrefixes, immutable: true, compare: exact, listType: set, from: code}
  - {path: routeFilterPrefixes, required: true, from: schema}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedpublicvirtualinterfaceaccepter.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedPublicVirtualInterfaceAccepter}
  - {group: directconnect.aws.upbound.io, kind: HostedPublicVirtualInterfaceAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_public_virtual_interface_accepter
    client: sdk
    fields: [region, tags, virtualInterfaceId]
  rules:
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
  - {path: virtualInterfaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedtransitvirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedTransitVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: HostedTransitVirtualInterface}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_transit_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, mtu, name, ownerAccountId, region, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: mtu, allowed: [1500, 8500], from: validator}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: ownerAccountId, required: true, from: schema}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedtransitvirtualinterfaceaccepter.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: HostedTransitVirtualInterfaceAccepter}
  - {group: directconnect.aws.upbound.io, kind: HostedTransitVirtualInterfaceAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_transit_virtual_interface_accepter
    client: sdk
    fields: [dxGatewayId, region, tags, virtualInterfaceId]
  rules:
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
  - {path: virtualInterfaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lag.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: Lag}
  - {group: directconnect.aws.upbound.io, kind: Lag}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_lag
    client: sdk
    fields: [connectionId, connectionsBandwidth, forceDestroy, location, name, providerName, region, tags]
  rules:
  - {path: connectionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: connectionsBandwidth, allowed: ['100Gbps', '100Mbps', '10Gbps', '1Gbps', '200Mbps', '25Gbps', '2Gbps', '300Mbps', '400Gbps', '400Mbps', '500Mbps', '50Mbps', '5Gbps'], from: validator}
  - {path: connectionsBandwidth, immutable: true, compare: exact, from: code}
  - {path: connectionsBandwidth, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatevirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: PrivateVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: PrivateVirtualInterface}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_private_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, dxGatewayId, mtu, name, region, sitelinkEnabled, tags, vlan, vpnGatewayId]
  rules:
  - {exactlyOneOf: [dxGatewayId, vpnGatewayId], from: validator}
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: dxGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: mtu, allowed: [1500, 9001], from: validator}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}
  - {path: vpnGatewayId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publicvirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: PublicVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: PublicVirtualInterface}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_public_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, name, region, routeFilterPrefixes, tags, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: routeFilterPrefixes, immutable: true, compare: exact, listType: set, from: code}
  - {path: routeFilterPrefixes, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitvirtualinterface.directconnect.aws.upbound.io}
spec:
  targets:
  - {group: directconnect.aws.m.upbound.io, kind: TransitVirtualInterface}
  - {group: directconnect.aws.upbound.io, kind: TransitVirtualInterface}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_transit_virtual_interface
    client: sdk
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, dxGatewayId, mtu, name, region, sitelinkEnabled, tags, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAsn, required: true, from: schema}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: connectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: mtu, allowed: [1500, 8500], from: validator}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, doubt: wider-model, from: validator}
  - {path: vlan, required: true, from: schema}
  - {path: vlan, wholeNumber: true, from: validator}

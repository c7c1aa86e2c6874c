# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-bgppeer}
spec:
  targets:
  - {pulumi: 'aws:directconnect:BgpPeer'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_bgp_peer
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, customerAddress, region, virtualInterfaceId]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-connection}
spec:
  targets:
  - {pulumi: 'aws:directconnect:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_connection
    client: cli
    fields: [bandwidth, encryptionMode, location, name, providerName, region, requestMacsec, skipDestroy, tags]
  rules:
  - {path: bandwidth, allowed: ['100Gbps', '100Mbps', '10Gbps', '1Gbps', '200Mbps', '25Gbps', '2Gbps', '300Mbps', '400Gbps', '400Mbps', '500Mbps', '50Mbps', '5Gbps'], from: validator}
  - {path: bandwidth, immutable: true, compare: exact, from: code}
  - {path: encryptionMode, allowed: [must_encrypt, no_encrypt, should_encrypt], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: providerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: requestMacsec, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-connectionassociation}
spec:
  targets:
  - {pulumi: 'aws:directconnect:ConnectionAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_connection_association
    client: cli
    fields: [connectionId, lagId, region]
  rules:
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: lagId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-connectionconfirmation}
spec:
  targets:
  - {pulumi: 'aws:directconnect:ConnectionConfirmation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_connection_confirmation
    client: cli
    fields: [connectionId, region]
  rules:
  - {path: connectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-gateway}
spec:
  targets:
  - {pulumi: 'aws:directconnect:Gateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_gateway
    client: cli
    fields: [amazonSideAsn, name, tags]
  rules:
  - {path: amazonSideAsn, immutable: true, compare: exact, from: code}
  - {path: amazonSideAsn, pattern: '^[-+]?\d+$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-gatewayassociation}
spec:
  targets:
  - {pulumi: 'aws:directconnect:GatewayAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_gateway_association
    client: cli
    fields: [allowedPrefixes, associatedGatewayId, associatedGatewayOwnerAccountId, dxGatewayId, proposalId, region]
  rules:
  - {atLeastOneOf: [associatedGatewayId, associatedGatewayOwnerAccountId, proposalId], from: validator}
  - {path: associatedGatewayId, forbids: [associatedGatewayOwnerAccountId], from: validator}
  - {path: associatedGatewayId, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatedGatewayOwnerAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatedGatewayOwnerAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: associatedGatewayOwnerAccountId, requires: [proposalId], from: validator}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: proposalId, forbids: [associatedGatewayId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-gatewayassociationproposal}
spec:
  targets:
  - {pulumi: 'aws:directconnect:GatewayAssociationProposal'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_gateway_association_proposal
    client: cli
    fields: [allowedPrefixes, associatedGatewayId, dxGatewayId, dxGatewayOwnerAccountId, region]
  rules:
  - {path: associatedGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayOwnerAccountId, immutable: true, compare: exact, from: code}
  - {path: dxGatewayOwnerAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedconnection}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedConnection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_connection
    client: cli
    fields: [bandwidth, connectionId, name, ownerAccountId, vlan]
  rules:
  - {path: bandwidth, allowed: ['100Gbps', '100Mbps', '10Gbps', '1Gbps', '200Mbps', '25Gbps', '2Gbps', '300Mbps', '400Gbps', '400Mbps', '500Mbps', '50Mbps', '5Gbps'], from: validator}
  - {path: bandwidth, immutable: true, compare: exact, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedprivatevirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedPrivateVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_private_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, mtu, name, ownerAccountId, region, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: mtu, allowed: [1500, 9001], from: validator}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedprivatevirtualinterfaceaccepter}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedPrivateVirtualInterfaceAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_private_virtual_interface_accepter
    client: cli
    fields: [dxGatewayId, region, tags, virtualInterfaceId, vpnGatewayId]
  rules:
  - {exactlyOneOf: [dxGatewayId, vpnGatewayId], from: validator}
  - {path: dxGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedpublicvirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedPublicVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_public_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, name, ownerAccountId, region, routeFilterPrefixes, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: routeFilterPrefixes, immutable: true, compare: exact, listType: set, from: code}
  - {path: routeFilterPrefixes, required: true, from: schema}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedpublicvirtualinterfaceaccepter}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedPublicVirtualInterfaceAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_public_virtual_interface_accepter
    client: cli
    fields: [region, tags, virtualInterfaceId]
  rules:
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedtransitvirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedTransitVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_transit_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, mtu, name, ownerAccountId, region, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: mtu, allowed: [1500, 8500], from: validator}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, immutable: true, compare: exact, from: code}
  - {path: ownerAccountId, pattern: '^\d{12}$', from: validator}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-hostedtransitvirtualinterfaceacceptor}
spec:
  targets:
  - {pulumi: 'aws:directconnect:HostedTransitVirtualInterfaceAcceptor'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_hosted_transit_virtual_interface_accepter
    client: cli
    fields: [dxGatewayId, region, tags, virtualInterfaceId]
  rules:
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: virtualInterfaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-linkaggregationgroup}
spec:
  targets:
  - {pulumi: 'aws:directconnect:LinkAggregationGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_lag
    client: cli
    fields: [connectionId, connectionsBandwidth, forceDestroy, location, name, providerName, region, tags]
  rules:
  - {path: connectionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: connectionsBandwidth, allowed: ['100Gbps', '100Mbps', '10Gbps', '1Gbps', '200Mbps', '25Gbps', '2Gbps', '300Mbps', '400Gbps', '400Mbps', '500Mbps', '50Mbps', '5Gbps'], from: validator}
  - {path: connectionsBandwidth, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: providerName, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-macseckeyassociation}
spec:
  targets:
  - {pulumi: 'aws:directconnect:MacsecKeyAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dx_macsec_key_association
    client: cli
    fields: [cak, ckn, connectionId, region, secretArn]
  rules:
  - {atLeastOneOf: [ckn, secretArn], from: validator}
  - {path: cak, immutable: true, compare: exact, computed: false, from: code}
  - {path: cak, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cak, requires: [ckn], from: validator}
  - {path: ckn, immutable: true, compare: exact, computed: true, from: code}
  - {path: ckn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: secretArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-privatevirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:PrivateVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_private_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, dxGatewayId, mtu, name, region, sitelinkEnabled, tags, vlan, vpnGatewayId]
  rules:
  - {exactlyOneOf: [dxGatewayId, vpnGatewayId], from: validator}
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: dxGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: mtu, allowed: [1500, 9001], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
  - {path: vpnGatewayId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-publicvirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:PublicVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_public_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, name, region, routeFilterPrefixes, tags, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: routeFilterPrefixes, immutable: true, compare: exact, listType: set, from: code}
  - {path: routeFilterPrefixes, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directconnect-transitvirtualinterface}
spec:
  targets:
  - {pulumi: 'aws:directconnect:TransitVirtualInterface'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dx_transit_virtual_interface
    client: cli
    fields: [addressFamily, amazonAddress, bgpAsn, bgpAuthKey, connectionId, customerAddress, dxGatewayId, mtu, name, region, sitelinkEnabled, tags, vlan]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: amazonAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, immutable: true, compare: exact, from: code}
  - {path: bgpAuthKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: customerAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: dxGatewayId, immutable: true, compare: exact, from: code}
  - {path: mtu, allowed: [1500, 8500], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vlan, immutable: true, compare: exact, from: code}
  - {path: vlan, range: {min: 1, max: 4094}, from: validator}

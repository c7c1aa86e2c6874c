# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-instanceconnectendpoint}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:InstanceConnectEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_instance_connect_endpoint
    client: cli
    fields: [create, delete, ipAddressType, preserveClientIp, region, securityGroupIds, subnetId, tags, timeouts]
  rules:
  - {path: ipAddressType, allowed: [dualstack, ipv4, ipv6], from: validator}
  - {path: preserveClientIp, immutable: true, computed: true, from: code}
  - {path: securityGroupIds, immutable: true, listType: set, computed: true, from: code}
  - {path: securityGroupIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-instancestate}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:InstanceState'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_instance_state
    client: cli
    fields: [force, instanceId, region, state]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: state, allowed: [running, stopped], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-transitgateway}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:TransitGateway'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway
    client: cli
    fields: [amazonSideAsn, autoAcceptSharedAttachments, defaultRouteTableAssociation, defaultRouteTablePropagation, description, dnsSupport, encryptionSupport, multicastSupport, region, securityGroupReferencingSupport, tags, transitGatewayCidrBlocks, vpnEcmpSupport]
  rules:
  - {path: autoAcceptSharedAttachments, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: defaultRouteTableAssociation, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: defaultRouteTablePropagation, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: dnsSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: encryptionSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: multicastSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: multicastSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityGroupReferencingSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: transitGatewayCidrBlocks, format: cidr, from: validator}
  - {path: transitGatewayCidrBlocks, format: no-host-bits, from: validator}
  - {path: transitGatewayCidrBlocks, items: {max: 5}, from: validator}
  - {path: vpnEcmpSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-connect}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:Connect'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_transit_gateway_connect
    client: cli
    fields: [protocol, region, tags, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation, transitGatewayId, transportAttachmentId]
  rules:
  - {path: protocol, allowed: [gre], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transportAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transportAttachmentId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-connectpeer}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:ConnectPeer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_transit_gateway_connect_peer
    client: cli
    fields: [bgpAsn, insideCidrBlocks, peerAddress, region, tags, transitGatewayAddress, transitGatewayAttachmentId]
  rules:
  - {path: bgpAsn, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: insideCidrBlocks, immutable: true, compare: exact, listType: set, from: code}
  - {path: insideCidrBlocks, items: {max: 2}, from: validator}
  - {path: insideCidrBlocks, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: insideCidrBlocks, required: true, from: schema}
  - {path: peerAddress, format: ip, from: validator}
  - {path: peerAddress, immutable: true, compare: exact, from: code}
  - {path: peerAddress, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: transitGatewayAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-defaultroutetableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:DefaultRouteTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_default_route_table_association
    client: cli
    fields: [create, delete, region, timeouts, transitGatewayId, transitGatewayRouteTableId, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitGatewayId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-defaultroutetablepropagation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:DefaultRouteTablePropagation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_default_route_table_propagation
    client: cli
    fields: [create, delete, region, timeouts, transitGatewayId, transitGatewayRouteTableId, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitGatewayId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-meteringpolicy}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MeteringPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_metering_policy
    client: cli
    fields: [create, delete, middleboxAttachmentIds, region, tags, timeouts, transitGatewayId, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitGatewayId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-meteringpolicyentry}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MeteringPolicyEntry'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_metering_policy_entry
    client: cli
    fields: [create, delete, destinationCidrBlock, destinationPortRange, destinationTransitGatewayAttachmentId, destinationTransitGatewayAttachmentType, meteredAccount, policyRuleNumber, protocol, region, sourceCidrBlock, sourcePortRange, sourceTransitGatewayAttachmentId, sourceTransitGatewayAttachmentType, timeouts, transitGatewayMeteringPolicyId]
  rules:
  - {path: destinationCidrBlock, immutable: true, computed: false, from: code}
  - {path: destinationPortRange, immutable: true, computed: false, from: code}
  - {path: destinationTransitGatewayAttachmentId, immutable: true, computed: false, from: code}
  - {path: destinationTransitGatewayAttachmentType, allowed: [client-vpn, connect, direct-connect-gateway, network-function, peering, tgw-peering, vpc, vpn, vpn-concentrator], from: validator}
  - {path: destinationTransitGatewayAttachmentType, immutable: true, computed: false, from: code}
  - {path: meteredAccount, allowed: [destination-attachment-owner, source-attachment-owner, transit-gateway-owner], from: validator}
  - {path: meteredAccount, immutable: true, from: code}
  - {path: policyRuleNumber, immutable: true, from: code}
  - {path: protocol, immutable: true, computed: false, from: code}
  - {path: sourceCidrBlock, immutable: true, computed: false, from: code}
  - {path: sourcePortRange, immutable: true, computed: false, from: code}
  - {path: sourceTransitGatewayAttachmentId, immutable: true, computed: false, from: code}
  - {path: sourceTransitGatewayAttachmentType, allowed: [client-vpn, connect, direct-connect-gateway, network-function, peering, tgw-peering, vpc, vpn, vpn-concentrator], from: validator}
  - {path: sourceTransitGatewayAttachmentType, immutable: true, computed: false, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitGatewayMeteringPolicyId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-multicastdomain}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MulticastDomain'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_domain
    client: cli
    fields: [autoAcceptSharedAssociations, igmpv2Support, region, staticSourcesSupport, tags, transitGatewayId]
  rules:
  - {path: autoAcceptSharedAssociations, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: autoAcceptSharedAssociations, immutable: true, compare: exact, computed: false, from: code}
  - {path: igmpv2Support, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: igmpv2Support, immutable: true, compare: exact, computed: false, from: code}
  - {path: staticSourcesSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: staticSourcesSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-multicastdomainassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MulticastDomainAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_domain_association
    client: cli
    fields: [region, subnetId, transitGatewayAttachmentId, transitGatewayMulticastDomainId]
  rules:
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-multicastgroupmember}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MulticastGroupMember'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_group_member
    client: cli
    fields: [groupIpAddress, networkInterfaceId, region, transitGatewayMulticastDomainId]
  rules:
  - {path: groupIpAddress, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-multicastgroupsource}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:MulticastGroupSource'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_group_source
    client: cli
    fields: [groupIpAddress, networkInterfaceId, region, transitGatewayMulticastDomainId]
  rules:
  - {path: groupIpAddress, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-peeringattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:PeeringAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_peering_attachment
    client: cli
    fields: [dynamicRouting, options, peerAccountId, peerRegion, peerTransitGatewayId, region, tags, transitGatewayId]
  rules:
  - {path: options, immutable: true, compare: exact, from: code}
  - {path: options.dynamicRouting, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: peerAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: peerRegion, immutable: true, compare: exact, from: code}
  - {path: peerTransitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-peeringattachmentaccepter}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:PeeringAttachmentAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_peering_attachment_accepter
    client: cli
    fields: [region, tags, transitGatewayAttachmentId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-policytable}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:PolicyTable'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_policy_table
    client: cli
    fields: [region, tags, transitGatewayId]
  rules:
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-policytableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:PolicyTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_policy_table_association
    client: cli
    fields: [region, transitGatewayAttachmentId, transitGatewayPolicyTableId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayPolicyTableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-prefixlistreference}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:PrefixListReference'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_prefix_list_reference
    client: cli
    fields: [blackhole, prefixListId, region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: prefixListId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-route}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:Route'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route
    client: cli
    fields: [blackhole, destinationCidrBlock, region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: blackhole, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, severity: warning, from: code}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayAttachmentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-routetable}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:RouteTable'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table
    client: cli
    fields: [region, tags, transitGatewayId]
  rules:
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-routetableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:RouteTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table_association
    client: cli
    fields: [region, replaceExistingAssociation, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-routetablepropagation}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:RouteTablePropagation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table_propagation
    client: cli
    fields: [region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-vpcattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:VpcAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_transit_gateway_vpc_attachment
    client: cli
    fields: [applianceModeSupport, dnsSupport, ipv6Support, region, securityGroupReferencingSupport, subnetIds, tags, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation, transitGatewayId, vpcId]
  rules:
  - {path: applianceModeSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: dnsSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: ipv6Support, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: securityGroupReferencingSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2transitgateway-vpcattachmentaccepter}
spec:
  targets:
  - {pulumi: 'aws:ec2transitgateway:VpcAttachmentAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_vpc_attachment_accepter
    client: cli
    fields: [region, tags, transitGatewayAttachmentId, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}

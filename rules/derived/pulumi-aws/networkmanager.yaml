# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-attachmentaccepter}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:AttachmentAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_networkmanager_attachment_accepter
    client: cli
    fields: [attachmentId, attachmentType]
  rules:
  - {path: attachmentId, immutable: true, compare: exact, from: code}
  - {path: attachmentType, allowed: [CONNECT, DIRECT_CONNECT_GATEWAY, SITE_TO_SITE_VPN, TRANSIT_GATEWAY_ROUTE_TABLE, VPC], from: validator}
  - {path: attachmentType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-attachmentroutingpolicylabel}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:AttachmentRoutingPolicyLabel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_attachment_routing_policy_label
    client: cli
    fields: [attachmentId, coreNetworkId, routingPolicyLabel]
  rules:
  - {path: attachmentId, immutable: true, from: code}
  - {path: attachmentId, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: coreNetworkId, immutable: true, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingPolicyLabel, immutable: true, from: code}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-connectattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:ConnectAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_connect_attachment
    client: cli
    fields: [coreNetworkId, edgeLocation, options, protocol, routingPolicyLabel, tags, transportAttachmentId]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: edgeLocation, immutable: true, compare: exact, from: code}
  - {path: edgeLocation, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: options.protocol, allowed: [GRE, NO_ENCAP], mayBeEmpty: false, from: validator}
  - {path: routingPolicyLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transportAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transportAttachmentId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-connectpeer}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:ConnectPeer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_connect_peer
    client: cli
    fields: [bgpOptions, connectAttachmentId, coreNetworkAddress, insideCidrBlocks, peerAddress, peerAsn, subnetArn, tags]
  rules:
  - {path: bgpOptions, immutable: true, compare: exact, from: code}
  - {path: bgpOptions.peerAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: connectAttachmentId, immutable: true, compare: exact, from: code}
  - {path: connectAttachmentId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: coreNetworkAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: coreNetworkAddress, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: insideCidrBlocks, format: cidr, from: validator}
  - {path: insideCidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: insideCidrBlocks, items: {max: 2}, from: validator}
  - {path: insideCidrBlocks, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: peerAddress, immutable: true, compare: exact, from: code}
  - {path: peerAddress, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-connection}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:Connection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_connection
    client: cli
    fields: [connectedDeviceId, connectedLinkId, description, deviceId, globalNetworkId, linkId, tags]
  rules:
  - {path: connectedDeviceId, immutable: true, compare: exact, from: code}
  - {path: connectedDeviceId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectedLinkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: linkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-corenetwork}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:CoreNetwork'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_core_network
    client: cli
    fields: [basePolicyDocument, basePolicyRegions, createBasePolicy, description, globalNetworkId, tags]
  rules:
  - {path: basePolicyDocument, forbids: [basePolicyRegions], from: validator}
  - {path: basePolicyDocument, format: json, from: validator}
  - {path: basePolicyRegions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-corenetworkpolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:CoreNetworkPolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_networkmanager_core_network_policy_attachment
    client: cli
    fields: [coreNetworkId, policyDocument]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: policyDocument, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-customergatewayassociation}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:CustomerGatewayAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_customer_gateway_association
    client: cli
    fields: [customerGatewayArn, deviceId, globalNetworkId, linkId]
  rules:
  - {path: customerGatewayArn, immutable: true, compare: exact, from: code}
  - {path: customerGatewayArn, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: customerGatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: linkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-device}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:Device'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_device
    client: cli
    fields: [address, awsLocation, description, globalNetworkId, latitude, location, longitude, model, serialNumber, siteId, subnetArn, tags, type, vendor, zone]
  rules:
  - {path: awsLocation.subnetArn, forbids: [zone], from: validator}
  - {path: awsLocation.subnetArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsLocation.subnetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: awsLocation.zone, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: location.address, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.latitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.longitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model, length: {max: 128}, from: validator}
  - {path: serialNumber, length: {max: 128}, from: validator}
  - {path: siteId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vendor, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-dxgatewayattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:DxGatewayAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_dx_gateway_attachment
    client: cli
    fields: [coreNetworkId, create, delete, directConnectGatewayArn, edgeLocations, routingPolicyLabel, tags, timeouts, update]
  rules:
  - {path: coreNetworkId, immutable: true, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: directConnectGatewayArn, format: arn, from: validator}
  - {path: directConnectGatewayArn, immutable: true, from: code}
  - {path: directConnectGatewayArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: edgeLocations, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingPolicyLabel, immutable: true, computed: false, from: code}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-globalnetwork}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:GlobalNetwork'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_global_network
    client: cli
    fields: [description, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-link}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:Link'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_link
    client: cli
    fields: [bandwidth, description, downloadSpeed, globalNetworkId, providerName, siteId, tags, type, uploadSpeed]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: providerName, length: {max: 128}, from: validator}
  - {path: siteId, immutable: true, compare: exact, from: code}
  - {path: siteId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-linkassociation}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:LinkAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_link_association
    client: cli
    fields: [deviceId, globalNetworkId, linkId]
  rules:
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: linkId, immutable: true, compare: exact, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-prefixlistassociation}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:PrefixListAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_prefix_list_association
    client: cli
    fields: [coreNetworkId, prefixListAlias, prefixListArn]
  rules:
  - {path: coreNetworkId, immutable: true, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: prefixListAlias, immutable: true, from: code}
  - {path: prefixListAlias, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: prefixListArn, format: arn, from: validator}
  - {path: prefixListArn, immutable: true, from: code}
  - {path: prefixListArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-site}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:Site'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_site
    client: cli
    fields: [address, description, globalNetworkId, latitude, location, longitude, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: location.address, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.latitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.longitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-sitetositevpnattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:SiteToSiteVpnAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_site_to_site_vpn_attachment
    client: cli
    fields: [coreNetworkId, routingPolicyLabel, tags, vpnConnectionArn]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpnConnectionArn, immutable: true, compare: exact, from: code}
  - {path: vpnConnectionArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-transitgatewayconnectpeerassociation}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:TransitGatewayConnectPeerAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_connect_peer_association
    client: cli
    fields: [deviceId, globalNetworkId, linkId, transitGatewayConnectPeerArn]
  rules:
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: linkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayConnectPeerArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayConnectPeerArn, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayConnectPeerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-transitgatewaypeering}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:TransitGatewayPeering'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_peering
    client: cli
    fields: [coreNetworkId, tags, transitGatewayArn]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-transitgatewayregistration}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:TransitGatewayRegistration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_registration
    client: cli
    fields: [globalNetworkId, transitGatewayArn]
  rules:
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: transitGatewayArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayArn, length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
  - {path: transitGatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-transitgatewayroutetableattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:TransitGatewayRouteTableAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_route_table_attachment
    client: cli
    fields: [peeringId, routingPolicyLabel, tags, transitGatewayRouteTableArn]
  rules:
  - {path: peeringId, immutable: true, compare: exact, from: code}
  - {path: peeringId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingPolicyLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayRouteTableArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transitGatewayRouteTableArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmanager-vpcattachment}
spec:
  targets:
  - {pulumi: 'aws:networkmanager:VpcAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_vpc_attachment
    client: cli
    fields: [applianceModeSupport, coreNetworkId, dnsSupport, ipv6Support, options, routingPolicyLabel, securityGroupReferencingSupport, subnetArns, tags, vpcArn]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetArns, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcArn, immutable: true, compare: exact, from: code}
  - {path: vpcArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}

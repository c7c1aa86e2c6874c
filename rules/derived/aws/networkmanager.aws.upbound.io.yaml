# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachmentaccepter.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: AttachmentAccepter}
  - {group: networkmanager.aws.upbound.io, kind: AttachmentAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_networkmanager_attachment_accepter
    client: sdk
    fields: [attachmentId, attachmentType]
  rules:
  - {path: attachmentId, immutable: true, compare: exact, from: code}
  - {path: attachmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: attachmentType, allowed: [CONNECT, DIRECT_CONNECT_GATEWAY, SITE_TO_SITE_VPN, TRANSIT_GATEWAY_ROUTE_TABLE, VPC], from: validator}
  - {path: attachmentType, immutable: true, compare: exact, from: code}
  - {path: attachmentType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectattachment.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: ConnectAttachment}
  - {group: networkmanager.aws.upbound.io, kind: ConnectAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_connect_attachment
    client: sdk
    fields: [coreNetworkId, edgeLocation, options, protocol, routingPolicyLabel, tags, transportAttachmentId]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: coreNetworkId, required: true, from: schema}
  - {path: edgeLocation, immutable: true, compare: exact, from: code}
  - {path: edgeLocation, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: edgeLocation, required: true, from: schema}
  - {path: options, items: {max: 1}, from: schema}
  - {path: options, required: true, from: schema}
  - {path: options.protocol, allowed: [GRE, NO_ENCAP], mayBeEmpty: false, from: validator}
  - {path: routingPolicyLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transportAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transportAttachmentId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transportAttachmentId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: Connection}
  - {group: networkmanager.aws.upbound.io, kind: Connection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_connection
    client: sdk
    fields: [connectedDeviceId, connectedLinkId, description, deviceId, globalNetworkId, linkId, tags]
  rules:
  - {path: connectedDeviceId, immutable: true, compare: exact, from: code}
  - {path: connectedDeviceId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: connectedDeviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: connectedLinkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: linkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: corenetwork.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: CoreNetwork}
  - {group: networkmanager.aws.upbound.io, kind: CoreNetwork}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_core_network
    client: sdk
    fields: [basePolicyDocument, basePolicyRegions, createBasePolicy, description, globalNetworkId, tags]
  rules:
  - {path: basePolicyDocument, forbids: [basePolicyRegions], from: validator}
  - {path: basePolicyDocument, format: json, from: validator}
  - {path: basePolicyRegions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customergatewayassociation.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: CustomerGatewayAssociation}
  - {group: networkmanager.aws.upbound.io, kind: CustomerGatewayAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_customer_gateway_association
    client: sdk
    fields: [customerGatewayArn, deviceId, globalNetworkId, linkId]
  rules:
  - {path: customerGatewayArn, immutable: true, compare: exact, from: code}
  - {path: customerGatewayArn, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: customerGatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customerGatewayArn, required: true, mayBeEmpty: true, from: schema}
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: deviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: linkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: device.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: Device}
  - {group: networkmanager.aws.upbound.io, kind: Device}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_device
    client: sdk
    fields: [address, awsLocation, description, globalNetworkId, latitude, location, longitude, model, serialNumber, siteId, subnetArn, tags, type, vendor, zone]
  rules:
  - {path: awsLocation, items: {max: 1}, from: schema}
  - {path: awsLocation.subnetArn, forbids: [zone], from: validator}
  - {path: awsLocation.subnetArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsLocation.subnetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: awsLocation.zone, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location.address, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.latitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.longitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model, length: {max: 128}, doubt: wider-model, from: validator}
  - {path: serialNumber, length: {max: 128}, doubt: wider-model, from: validator}
  - {path: siteId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vendor, length: {max: 128}, doubt: wider-model, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalnetwork.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: GlobalNetwork}
  - {group: networkmanager.aws.upbound.io, kind: GlobalNetwork}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_global_network
    client: sdk
    fields: [description, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: link.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: Link}
  - {group: networkmanager.aws.upbound.io, kind: Link}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_link
    client: sdk
    fields: [bandwidth, description, downloadSpeed, globalNetworkId, providerName, siteId, tags, type, uploadSpeed]
  rules:
  - {path: bandwidth, items: {max: 1}, from: schema}
  - {path: bandwidth, required: true, from: schema}
  - {path: bandwidth.downloadSpeed, wholeNumber: true, from: validator}
  - {path: bandwidth.uploadSpeed, wholeNumber: true, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: providerName, length: {max: 128}, from: validator}
  - {path: siteId, immutable: true, compare: exact, from: code}
  - {path: siteId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: siteId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, length: {max: 128}, doubt: wider-model, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: linkassociation.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: LinkAssociation}
  - {group: networkmanager.aws.upbound.io, kind: LinkAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_link_association
    client: sdk
    fields: [deviceId, globalNetworkId, linkId]
  rules:
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: deviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: linkId, immutable: true, compare: exact, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: linkId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: site.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: Site}
  - {group: networkmanager.aws.upbound.io, kind: Site}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_site
    client: sdk
    fields: [address, description, globalNetworkId, latitude, location, longitude, tags]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: location, items: {max: 1}, from: schema}
  - {path: location.address, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.latitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: location.longitude, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayconnectpeerassociation.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: TransitGatewayConnectPeerAssociation}
  - {group: networkmanager.aws.upbound.io, kind: TransitGatewayConnectPeerAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_connect_peer_association
    client: sdk
    fields: [deviceId, globalNetworkId, linkId, transitGatewayConnectPeerArn]
  rules:
  - {path: deviceId, immutable: true, compare: exact, from: code}
  - {path: deviceId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: deviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: linkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: linkId, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayConnectPeerArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayConnectPeerArn, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayConnectPeerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: transitGatewayConnectPeerArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayregistration.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: TransitGatewayRegistration}
  - {group: networkmanager.aws.upbound.io, kind: TransitGatewayRegistration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_transit_gateway_registration
    client: sdk
    fields: [globalNetworkId, transitGatewayArn]
  rules:
  - {path: globalNetworkId, immutable: true, compare: exact, from: code}
  - {path: globalNetworkId, length: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: globalNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayArn, immutable: true, compare: exact, from: code}
  - {path: transitGatewayArn, length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
  - {path: transitGatewayArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: transitGatewayArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcattachment.networkmanager.aws.upbound.io}
spec:
  targets:
  - {group: networkmanager.aws.m.upbound.io, kind: VPCAttachment}
  - {group: networkmanager.aws.upbound.io, kind: VPCAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmanager_vpc_attachment
    client: sdk
    fields: [applianceModeSupport, coreNetworkId, dnsSupport, ipv6Support, options, routingPolicyLabel, securityGroupReferencingSupport, subnetArns, tags, vpcArn]
  rules:
  - {path: coreNetworkId, immutable: true, compare: exact, from: code}
  - {path: coreNetworkId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: coreNetworkId, required: true, mayBeEmpty: true, from: schema}
  - {path: options, items: {max: 1}, from: schema}
  - {path: routingPolicyLabel, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetArns, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: subnetArns, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcArn, immutable: true, compare: exact, from: code}
  - {path: vpcArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcArn, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ami.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: AMI}
  - {group: ec2.aws.upbound.io, kind: AMI}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ami
    client: sdk
    fields: [architecture, bootMode, deleteOnTermination, deprecationTime, description, deviceName, ebsBlockDevice, enaSupport, encrypted, ephemeralBlockDevice, imageLocation, imdsSupport, iops, kernelId, name, outpostArn, ramdiskId, region, rootDeviceName, snapshotId, sriovNetSupport, tags, throughput, tpmSupport, uefiData, virtualName, virtualizationType, volumeSize, volumeType]
  rules:
  - {path: architecture, allowed: [arm64, arm64_mac, i386, x86_64, x86_64_mac], mayBeEmpty: false, from: validator}
  - {path: architecture, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootMode, allowed: [legacy-bios, uefi, uefi-preferred], mayBeEmpty: false, from: validator}
  - {path: bootMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: deprecationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: ebsBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ebsBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ebsBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: enaSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: ephemeralBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ephemeralBlockDevice.virtualName, required: true, mayBeEmpty: true, from: schema}
  - {path: imageLocation, immutable: true, compare: exact, computed: true, from: code}
  - {path: imdsSupport, allowed: [v2.0], mayBeEmpty: false, from: validator}
  - {path: imdsSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: kernelId, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ramdiskId, immutable: true, compare: exact, computed: false, from: code}
  - {path: rootDeviceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: sriovNetSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: tpmSupport, allowed: [v2.0], mayBeEmpty: false, from: validator}
  - {path: tpmSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: uefiData, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualizationType, allowed: [hvm, paravirtual], mayBeEmpty: false, from: validator}
  - {path: virtualizationType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: amicopy.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: AMICopy}
  - {group: ec2.aws.upbound.io, kind: AMICopy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ami_copy
    client: sdk
    fields: [deprecationTime, description, destinationOutpostArn, ebsBlockDevice, encrypted, ephemeralBlockDevice, kmsKeyId, name, region, sourceAmiId, sourceAmiRegion, tags]
  rules:
  - {path: deprecationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: destinationOutpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: ephemeralBlockDevice, immutable: true, listType: set, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceAmiId, immutable: true, compare: exact, from: code}
  - {path: sourceAmiId, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceAmiRegion, immutable: true, compare: exact, from: code}
  - {path: sourceAmiRegion, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: amilaunchpermission.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: AMILaunchPermission}
  - {group: ec2.aws.upbound.io, kind: AMILaunchPermission}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ami_launch_permission
    client: sdk
    fields: [accountId, group, imageId, organizationArn, organizationalUnitArn, region]
  rules:
  - {exactlyOneOf: [accountId, group, organizationArn, organizationalUnitArn], from: validator}
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: group, allowed: [all], mayBeEmpty: false, from: validator}
  - {path: group, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: imageId, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: organizationalUnitArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationalUnitArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: availabilityzonegroup.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: AvailabilityZoneGroup}
  - {group: ec2.aws.upbound.io, kind: AvailabilityZoneGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_availability_zone_group
    identifier: group_name
    client: sdk
    fields: [optInStatus, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: optInStatus, allowed: [not-opted-in, opted-in], from: validator}
  - {path: optInStatus, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capacityblockreservation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: CapacityBlockReservation}
  - {group: ec2.aws.upbound.io, kind: CapacityBlockReservation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_capacity_block_reservation
    client: framework
    fields: [capacityBlockOfferingId, instancePlatform, region, tags]
  rules:
  - {path: capacityBlockOfferingId, immutable: true, from: code}
  - {path: capacityBlockOfferingId, required: true, mayBeEmpty: true, from: schema}
  - {path: instancePlatform, immutable: true, from: code}
  - {path: instancePlatform, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: capacityreservation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: CapacityReservation}
  - {group: ec2.aws.upbound.io, kind: CapacityReservation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_capacity_reservation
    client: sdk
    fields: [availabilityZone, ebsOptimized, endDate, endDateType, ephemeralStorage, instanceCount, instanceMatchCriteria, instancePlatform, instanceType, outpostArn, placementGroupArn, region, tags, tenancy]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: false, from: code}
  - {path: endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: endDateType, allowed: [limited, unlimited], mayBeEmpty: false, from: validator}
  - {path: ephemeralStorage, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceCount, required: true, from: schema}
  - {path: instanceCount, wholeNumber: true, from: validator}
  - {path: instanceMatchCriteria, allowed: [open, targeted], mayBeEmpty: false, from: validator}
  - {path: instanceMatchCriteria, immutable: true, compare: exact, computed: false, from: code}
  - {path: instancePlatform, allowed: [Linux with SQL Server Enterprise, Linux with SQL Server Standard, Linux with SQL Server Web, Linux/UNIX, RHEL with HA, RHEL with HA and SQL Server Enterprise, RHEL with HA and SQL Server Standard, RHEL with SQL Server Enterprise, RHEL with SQL Server Standard, RHEL with SQL Server Web, Red Hat Enterprise Linux, SUSE Linux, Ubuntu Pro, Windows, Windows with SQL Server, Windows with SQL Server Enterprise, Windows with SQL Server Standard, Windows with SQL Server Web], from: validator}
  - {path: instancePlatform, immutable: true, compare: exact, from: code}
  - {path: instancePlatform, required: true, from: schema}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: placementGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tenancy, allowed: [dedicated, default], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: carriergateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: CarrierGateway}
  - {group: ec2.aws.upbound.io, kind: CarrierGateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_carrier_gateway
    client: sdk
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customergateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: CustomerGateway}
  - {group: ec2.aws.upbound.io, kind: CustomerGateway}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_customer_gateway
    client: sdk
    fields: [bgpAsn, bgpAsnExtended, certificateArn, deviceName, ipAddress, region, tags, type]
  rules:
  - {path: bgpAsn, forbids: [bgpAsnExtended], from: validator}
  - {path: bgpAsn, immutable: true, compare: exact, computed: false, from: code}
  - {path: bgpAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: bgpAsnExtended, immutable: true, compare: exact, computed: false, from: code}
  - {path: bgpAsnExtended, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: certificateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deviceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: deviceName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: ipAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: ipAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [ipsec.1], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultnetworkacl.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultNetworkACL}
  - {group: ec2.aws.upbound.io, kind: DefaultNetworkACL}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_network_acl
    client: sdk
    fields: [action, cidrBlock, defaultNetworkAclId, egress, fromPort, icmpCode, icmpType, ingress, ipv6CidrBlock, protocol, region, ruleNo, subnetIds, tags, toPort]
  rules:
  - {path: defaultNetworkAclId, immutable: true, compare: exact, from: code}
  - {path: defaultNetworkAclId, required: true, mayBeEmpty: true, from: schema}
  - {path: egress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: egress.action, required: true, from: schema}
  - {path: egress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.cidrBlock, format: no-host-bits, from: validator}
  - {path: egress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: egress.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: egress.fromPort, wholeNumber: true, from: validator}
  - {path: egress.icmpCode, wholeNumber: true, from: validator}
  - {path: egress.icmpType, wholeNumber: true, from: validator}
  - {path: egress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.protocol, required: true, from: schema}
  - {path: egress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: egress.ruleNo, required: true, from: schema}
  - {path: egress.ruleNo, wholeNumber: true, from: validator}
  - {path: egress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: egress.toPort, required: true, doubt: zero-value, from: schema}
  - {path: egress.toPort, wholeNumber: true, from: validator}
  - {path: ingress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: ingress.action, required: true, from: schema}
  - {path: ingress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.cidrBlock, format: no-host-bits, from: validator}
  - {path: ingress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: ingress.fromPort, wholeNumber: true, from: validator}
  - {path: ingress.icmpCode, wholeNumber: true, from: validator}
  - {path: ingress.icmpType, wholeNumber: true, from: validator}
  - {path: ingress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.protocol, required: true, from: schema}
  - {path: ingress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: ingress.ruleNo, required: true, from: schema}
  - {path: ingress.ruleNo, wholeNumber: true, from: validator}
  - {path: ingress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.toPort, required: true, doubt: zero-value, from: schema}
  - {path: ingress.toPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultroutetable.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultRouteTable}
  - {group: ec2.aws.upbound.io, kind: DefaultRouteTable}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_route_table
    client: sdk
    fields: [cidrBlock, coreNetworkArn, defaultRouteTableId, destinationPrefixListId, egressOnlyGatewayId, gatewayId, instanceId, ipv6CidrBlock, natGatewayId, networkInterfaceId, propagatingVgws, region, route, tags, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId]
  rules:
  - {path: defaultRouteTableId, immutable: true, compare: exact, from: code}
  - {path: defaultRouteTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: route.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: route.cidrBlock, format: no-host-bits, from: validator}
  - {path: route.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultsecuritygroup.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultSecurityGroup}
  - {group: ec2.aws.upbound.io, kind: DefaultSecurityGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_security_group
    client: sdk
    fields: [cidrBlocks, description, egress, fromPort, ingress, ipv6CidrBlocks, prefixListIds, protocol, region, revokeRulesOnDelete, securityGroups, self, tags, toPort, vpcId]
  rules:
  - {path: egress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: egress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: egress.description, length: {max: 255}, from: validator}
  - {path: egress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: egress.fromPort, required: true, doubt: zero-value, from: validator}
  - {path: egress.fromPort, wholeNumber: true, from: validator}
  - {path: egress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: egress.protocol, required: true, mayBeEmpty: true, from: validator}
  - {path: egress.toPort, required: true, doubt: zero-value, from: validator}
  - {path: egress.toPort, wholeNumber: true, from: validator}
  - {path: ingress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: ingress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: ingress.description, length: {max: 255}, from: validator}
  - {path: ingress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: ingress.fromPort, required: true, doubt: zero-value, from: validator}
  - {path: ingress.fromPort, wholeNumber: true, from: validator}
  - {path: ingress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: ingress.protocol, required: true, mayBeEmpty: true, from: validator}
  - {path: ingress.toPort, required: true, doubt: zero-value, from: validator}
  - {path: ingress.toPort, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultsubnet.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultSubnet}
  - {group: ec2.aws.upbound.io, kind: DefaultSubnet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_subnet
    client: sdk
    fields: [assignIpv6AddressOnCreation, availabilityZone, customerOwnedIpv4Pool, enableDns64, enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch, forceDestroy, ipv6CidrBlock, ipv6Native, mapCustomerOwnedIpOnLaunch, mapPublicIpOnLaunch, privateDnsHostnameTypeOnLaunch, region, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: customerOwnedIpv4Pool, requires: [mapCustomerOwnedIpOnLaunch], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6Native, immutable: true, compare: exact, computed: false, from: code}
  - {path: mapCustomerOwnedIpOnLaunch, requires: [customerOwnedIpv4Pool], from: validator}
  - {path: privateDnsHostnameTypeOnLaunch, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultvpc.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultVPC}
  - {group: ec2.aws.upbound.io, kind: DefaultVPC}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_vpc
    client: sdk
    computed: [ipv6CidrBlock]
    fields: [assignGeneratedIpv6CidrBlock, enableDnsHostnames, enableDnsSupport, enableNetworkAddressUsageMetrics, forceDestroy, ipv6CidrBlock, ipv6CidrBlockNetworkBorderGroup, ipv6IpamPoolId, ipv6NetmaskLength, region, tags]
  rules:
  - {path: assignGeneratedIpv6CidrBlock, forbids: [ipv6IpamPoolId], from: validator}
  - {path: ipv6CidrBlock, forbids: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6CidrBlock, forbids: [ipv6NetmaskLength], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6CidrBlock, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6CidrBlockNetworkBorderGroup, requires: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60], from: validator}
  - {path: ipv6NetmaskLength, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6NetmaskLength, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultvpcdhcpoptions.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: DefaultVPCDHCPOptions}
  - {group: ec2.aws.upbound.io, kind: DefaultVPCDHCPOptions}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_default_vpc_dhcp_options
    client: sdk
    fields: [ownerId, region, tags]
  rules:
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebsdefaultkmskey.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSDefaultKMSKey}
  - {group: ec2.aws.upbound.io, kind: EBSDefaultKMSKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_default_kms_key
    client: sdk
    fields: [keyArn, region]
  rules:
  - {path: keyArn, immutable: true, compare: exact, from: code}
  - {path: keyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: keyArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebsencryptionbydefault.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSEncryptionByDefault}
  - {group: ec2.aws.upbound.io, kind: EBSEncryptionByDefault}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_encryption_by_default
    client: sdk
    fields: [enabled, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebssnapshot.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSSnapshot}
  - {group: ec2.aws.upbound.io, kind: EBSSnapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ebs_snapshot
    client: sdk
    fields: [description, outpostArn, permanentRestore, region, storageTier, tags, temporaryRestoreDays, volumeId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: temporaryRestoreDays, wholeNumber: true, from: validator}
  - {path: volumeId, immutable: true, compare: exact, from: code}
  - {path: volumeId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebssnapshotcopy.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSSnapshotCopy}
  - {group: ec2.aws.upbound.io, kind: EBSSnapshotCopy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_snapshot_copy
    client: sdk
    fields: [completionDurationMinutes, description, encrypted, kmsKeyId, permanentRestore, region, sourceRegion, sourceSnapshotId, storageTier, tags, temporaryRestoreDays]
  rules:
  - {path: completionDurationMinutes, immutable: true, compare: exact, computed: false, from: code}
  - {path: completionDurationMinutes, range: {max: 2880}, from: validator}
  - {path: completionDurationMinutes, wholeNumber: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceRegion, immutable: true, compare: exact, from: code}
  - {path: sourceRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceSnapshotId, immutable: true, compare: exact, from: code}
  - {path: sourceSnapshotId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
  - {path: temporaryRestoreDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebssnapshotimport.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSSnapshotImport}
  - {group: ec2.aws.upbound.io, kind: EBSSnapshotImport}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_snapshot_import
    client: sdk
    fields: [clientData, comment, description, diskContainer, encrypted, format, kmsKeyId, permanentRestore, region, roleName, s3Bucket, s3Key, storageTier, tags, temporaryRestoreDays, uploadEnd, uploadSize, uploadStart, url, userBucket]
  rules:
  - {path: clientData, items: {max: 1}, from: schema}
  - {path: clientData.comment, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientData.uploadEnd, format: date-time, mayBeEmpty: false, from: validator}
  - {path: clientData.uploadStart, format: date-time, mayBeEmpty: false, from: validator}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskContainer, exactlyOneOf: [url, userBucket], from: validator}
  - {path: diskContainer, immutable: true, compare: exact, from: code}
  - {path: diskContainer, items: {max: 1}, from: schema}
  - {path: diskContainer, required: true, from: schema}
  - {path: diskContainer.format, allowed: [RAW, VHD, VMDK], from: validator}
  - {path: diskContainer.format, required: true, from: schema}
  - {path: diskContainer.userBucket, items: {max: 1}, from: schema}
  - {path: diskContainer.userBucket.s3Bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: diskContainer.userBucket.s3Key, required: true, mayBeEmpty: true, from: schema}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageTier, allowed: [archive, standard], mayBeEmpty: false, from: validator}
  - {path: temporaryRestoreDays, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ebsvolume.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EBSVolume}
  - {group: ec2.aws.upbound.io, kind: EBSVolume}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ebs_volume
    client: sdk
    fields: [availabilityZone, encrypted, finalSnapshot, iops, kmsKeyId, multiAttachEnabled, outpostArn, region, size, snapshotId, tags, throughput, type, volumeInitializationRate]
  rules:
  - {atLeastOneOf: [size, snapshotId], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: iops, wholeNumber: true, from: validator}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: multiAttachEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: size, wholeNumber: true, from: validator}
  - {path: snapshotId, immutable: true, compare: exact, computed: true, from: code}
  - {path: throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: throughput, wholeNumber: true, from: validator}
  - {path: volumeInitializationRate, range: {min: 100, max: 300}, from: validator}
  - {path: volumeInitializationRate, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eip.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EIP}
  - {group: ec2.aws.upbound.io, kind: EIP}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eip
    client: sdk
    fields: [address, associateWithPrivateIp, customerOwnedIpv4Pool, domain, instance, ipamPoolId, networkBorderGroup, networkInterface, publicIpv4Pool, region, tags]
  rules:
  - {path: address, immutable: true, compare: exact, computed: false, from: code}
  - {path: domain, allowed: [standard, vpc], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipamPoolId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkBorderGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: publicIpv4Pool, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eipassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EIPAssociation}
  - {group: ec2.aws.upbound.io, kind: EIPAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eip_association
    client: sdk
    computed: [instanceId, networkInterfaceId]
    fields: [allocationId, allowReassociation, instanceId, networkInterfaceId, privateIpAddress, publicIp, region]
  rules:
  - {exactlyOneOf: [instanceId, networkInterfaceId], from: validator}
  - {path: allocationId, immutable: true, compare: exact, computed: true, from: code}
  - {path: allowReassociation, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: privateIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: publicIp, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: egressonlyinternetgateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: EgressOnlyInternetGateway}
  - {group: ec2.aws.upbound.io, kind: EgressOnlyInternetGateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_egress_only_internet_gateway
    client: sdk
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fleet.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Fleet}
  - {group: ec2.aws.upbound.io, kind: Fleet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_fleet
    client: sdk
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allocationStrategy, allowedInstanceTypes, availabilityZone, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityRebalance, capacityReservationOptions, context, cpuManufacturers, defaultTargetCapacityType, excessCapacityTerminationPolicy, excludedInstanceTypes, fleetInstanceSet, fleetState, fulfilledCapacity, fulfilledOnDemandCapacity, instanceGenerations, instanceIds, instanceInterruptionBehavior, instancePoolsToUseCount, instanceRequirements, instanceType, launchTemplateConfig, launchTemplateId, launchTemplateName, launchTemplateSpecification, lifecycle, localStorage, localStorageTypes, maintenanceStrategies, max, maxPrice, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, maxTotalPrice, memoryGibPerVcpu, memoryMib, min, minTargetCapacity, networkBandwidthGbps, networkInterfaceCount, onDemandMaxPricePercentageOverLowestPrice, onDemandOptions, onDemandTargetCapacity, override, platform, priority, region, replaceUnhealthyInstances, replacementStrategy, requireHibernateSupport, singleAvailabilityZone, singleInstanceType, spotMaxPricePercentageOverLowestPrice, spotOptions, spotTargetCapacity, subnetId, tags, targetCapacitySpecification, targetCapacityUnitType, terminateInstances, terminateInstancesWithExpiration, terminationDelay, totalLocalStorageGb, totalTargetCapacity, type, usageStrategy, validFrom, validUntil, vcpuCount, version, weightedCapacity]
  rules:
  - {path: excessCapacityTerminationPolicy, allowed: [no-termination, termination], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: launchTemplateConfig, required: true, from: schema}
  - {path: launchTemplateConfig.launchTemplateSpecification, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 125}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: launchTemplateConfig.launchTemplateSpecification.launchTemplateName, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplateConfig.launchTemplateSpecification.version, required: true, mayBeEmpty: true, from: schema}
  - {path: launchTemplateConfig.override, items: {max: 300}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorCount.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTotalMemoryMib, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTotalMemoryMib.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTotalMemoryMib.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.override.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.override.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.baselineEbsBandwidthMbps, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.baselineEbsBandwidthMbps.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.baselineEbsBandwidthMbps.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.override.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.override.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, forbids: [spotMaxPricePercentageOverLowestPrice], from: description}
  - {path: launchTemplateConfig.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryGibPerVcpu, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib, required: true, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib.min, required: true, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.memoryMib.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkBandwidthGbps, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkInterfaceCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkInterfaceCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.networkInterfaceCount.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.spotMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.totalLocalStorageGb, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount, required: true, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount.min, required: true, from: schema}
  - {path: launchTemplateConfig.override.instanceRequirements.vcpuCount.min, wholeNumber: true, from: validator}
  - {path: onDemandOptions, items: {max: 1}, from: schema}
  - {path: onDemandOptions.allocationStrategy, allowed: [lowestPrice, prioritized], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: onDemandOptions.allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: onDemandOptions.capacityReservationOptions, items: {max: 1}, from: schema}
  - {path: onDemandOptions.capacityReservationOptions.usageStrategy, allowed: [use-capacity-reservations-first], mayBeEmpty: false, from: validator}
  - {path: onDemandOptions.minTargetCapacity, wholeNumber: true, from: validator}
  - {path: replaceUnhealthyInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions, items: {max: 1}, from: schema}
  - {path: spotOptions.allocationStrategy, allowed: [capacity-optimized, capacity-optimized-prioritized, diversified, lowestPrice, price-capacity-optimized], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: spotOptions.allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: spotOptions.instanceInterruptionBehavior, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.instancePoolsToUseCount, immutable: true, compare: exact, default: 1, from: code}
  - {path: spotOptions.instancePoolsToUseCount, range: {min: 1}, from: validator}
  - {path: spotOptions.instancePoolsToUseCount, wholeNumber: true, from: validator}
  - {path: spotOptions.maintenanceStrategies, items: {max: 1}, from: schema}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance, items: {max: 1}, from: schema}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.replacementStrategy, allowed: [launch, launch-before-terminate], mayBeEmpty: false, from: validator}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.replacementStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.terminationDelay, range: {min: 120, max: 7200}, from: validator}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.terminationDelay, wholeNumber: true, from: validator}
  - {path: spotOptions.maxTotalPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.minTargetCapacity, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.minTargetCapacity, wholeNumber: true, from: validator}
  - {path: spotOptions.singleAvailabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.singleInstanceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetCapacitySpecification, items: {max: 1}, from: schema}
  - {path: targetCapacitySpecification, required: true, from: schema}
  - {path: targetCapacitySpecification.defaultTargetCapacityType, allowed: [capacity-block, on-demand, reserved-capacity, spot], from: validator}
  - {path: targetCapacitySpecification.defaultTargetCapacityType, immutable: true, compare: exact, from: code}
  - {path: targetCapacitySpecification.defaultTargetCapacityType, required: true, from: schema}
  - {path: targetCapacitySpecification.onDemandTargetCapacity, immutable: true, severity: warning, from: code}
  - {path: targetCapacitySpecification.onDemandTargetCapacity, wholeNumber: true, from: validator}
  - {path: targetCapacitySpecification.spotTargetCapacity, immutable: true, severity: warning, from: code}
  - {path: targetCapacitySpecification.spotTargetCapacity, wholeNumber: true, from: validator}
  - {path: targetCapacitySpecification.targetCapacityUnitType, allowed: [memory-mib, units, vcpu], mayBeEmpty: false, from: validator}
  - {path: targetCapacitySpecification.targetCapacityUnitType, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetCapacitySpecification.totalTargetCapacity, required: true, doubt: zero-value, from: schema}
  - {path: targetCapacitySpecification.totalTargetCapacity, wholeNumber: true, from: validator}
  - {path: terminateInstancesWithExpiration, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [instant, maintain, request], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: validFrom, format: date-time, mayBeEmpty: false, from: validator}
  - {path: validFrom, immutable: true, compare: exact, computed: false, from: code}
  - {path: validUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: validUntil, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: flowlog.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: FlowLog}
  - {group: ec2.aws.upbound.io, kind: FlowLog}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_flow_log
    client: sdk
    fields: [deliverCrossAccountRole, destinationOptions, eniId, fileFormat, hiveCompatiblePartitions, iamRoleArn, logDestination, logDestinationType, logFormat, maxAggregationInterval, perHourPartition, region, regionalNatGatewayId, subnetId, tags, trafficType, transitGatewayAttachmentId, transitGatewayId, vpcId]
  rules:
  - {exactlyOneOf: [eniId, regionalNatGatewayId, subnetId, transitGatewayAttachmentId, transitGatewayId, vpcId], from: validator}
  - {path: deliverCrossAccountRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: deliverCrossAccountRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationOptions, immutable: true, severity: warning, from: code}
  - {path: destinationOptions, items: {max: 1}, from: schema}
  - {path: destinationOptions.fileFormat, allowed: [parquet, plain-text], mayBeEmpty: false, from: validator}
  - {path: eniId, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logDestination, immutable: true, compare: exact, computed: true, from: code}
  - {path: logDestination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logDestinationType, allowed: [cloud-watch-logs, kinesis-data-firehose, s3], mayBeEmpty: false, from: validator}
  - {path: logDestinationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: logFormat, immutable: true, compare: exact, computed: true, from: code}
  - {path: maxAggregationInterval, allowed: [60, 600], from: validator}
  - {path: maxAggregationInterval, immutable: true, compare: exact, default: 600, from: code}
  - {path: maxAggregationInterval, wholeNumber: true, from: validator}
  - {path: regionalNatGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: trafficType, allowed: [ACCEPT, ALL, REJECT], mayBeEmpty: false, from: validator}
  - {path: trafficType, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: host.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Host}
  - {group: ec2.aws.upbound.io, kind: Host}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_host
    client: sdk
    fields: [assetId, autoPlacement, availabilityZone, hostRecovery, instanceFamily, instanceType, outpostArn, region, tags]
  rules:
  - {exactlyOneOf: [instanceFamily, instanceType], from: validator}
  - {path: assetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: assetId, requires: [outpostArn], from: validator}
  - {path: autoPlacement, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: hostRecovery, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Instance}
  - {group: ec2.aws.upbound.io, kind: Instance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_instance
    client: sdk
    computed: [associatePublicIpAddress, enablePrimaryIpv6, hostResourceGroupArn, ipv6AddressCount, ipv6Addresses, launchTemplate.id, launchTemplate.name, placementGroup, placementGroupId, privateIp, secondaryPrivateIps, subnetId, userDataBase64, vpcSecurityGroupIds]
    fields: [amdSevSnp, ami, associatePublicIpAddress, autoRecovery, availabilityZone, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, coreCount, cpuCredits, cpuOptions, creditSpecification, deleteOnTermination, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebsBlockDevice, ebsOptimized, enablePrimaryIpv6, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, ephemeralBlockDevice, forceDestroy, getPasswordData, hibernation, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, id, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMarketOptions, instanceMetadataTags, instanceType, interfaceType, iops, ipv6AddressCount, ipv6Addresses, keyName, kmsKeyId, launchTemplate, maintenanceOptions, marketType, maxPrice, metadataOptions, monitoring, name, nestedVirtualization, networkCardIndex, networkInterface, networkInterfaceId, noDevice, placementGroup, placementGroupId, placementPartitionNumber, primaryNetworkInterface, privateDnsNameOptions, privateIp, privateIpAddressCount, region, rootBlockDevice, secondaryNetworkInterface, secondaryPrivateIps, secondarySubnetId, snapshotId, sourceDestCheck, spotInstanceType, spotOptions, subnetId, tags, tagsAll, tenancy, threadsPerCore, throughput, userData, userDataBase64, userDataReplaceOnChange, validUntil, version, virtualName, volumeSize, volumeTags, volumeType, vpcSecurityGroupIds]
  rules:
  - {atLeastOneOf: [ami, instanceType, launchTemplate], from: validator}
  - {atLeastOneOf: [ami, launchTemplate], from: validator}
  - {atLeastOneOf: [instanceType, launchTemplate], from: validator}
  - {path: ami, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityReservationSpecification, exactlyOneOf: [capacityReservationPreference, capacityReservationTarget], from: validator}
  - {path: capacityReservationSpecification, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions, items: {max: 1}, from: schema}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.amdSevSnp, immutable: true, computed: true, severity: warning, from: code}
  - {path: cpuOptions.coreCount, wholeNumber: true, from: validator}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.threadsPerCore, wholeNumber: true, from: validator}
  - {path: creditSpecification, items: {max: 1}, from: schema}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: ebsBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ebsBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: ebsBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enclaveOptions, items: {max: 1}, from: schema}
  - {path: enclaveOptions.enabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: ephemeralBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: hibernation, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hostResourceGroupArn, forbids: [placementGroup], from: validator}
  - {path: instanceMarketOptions, items: {max: 1}, from: schema}
  - {path: instanceMarketOptions.marketType, allowed: [capacity-block, interruptible-capacity-reservation, spot], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.marketType, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceMarketOptions.spotOptions, items: {max: 1}, from: schema}
  - {path: instanceMarketOptions.spotOptions.instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.instanceInterruptionBehavior, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceMarketOptions.spotOptions.maxPrice, immutable: true, computed: true, severity: warning, from: code}
  - {path: instanceMarketOptions.spotOptions.maxPrice, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceMarketOptions.spotOptions.spotInstanceType, allowed: [one-time, persistent], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.spotInstanceType, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceMarketOptions.spotOptions.validUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.validUntil, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceType, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: ipv6AddressCount, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6AddressCount, wholeNumber: true, from: validator}
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyName, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: launchTemplate, exactlyOneOf: [id, name], from: validator}
  - {path: launchTemplate, items: {max: 1}, from: schema}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: maintenanceOptions, items: {max: 1}, from: schema}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions, items: {max: 1}, from: schema}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, wholeNumber: true, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: networkInterface, deprecated: true, from: schema}
  - {path: networkInterface, forbids: [associatePublicIpAddress], from: validator}
  - {path: networkInterface, forbids: [enablePrimaryIpv6], from: validator}
  - {path: networkInterface, forbids: [ipv6AddressCount], from: validator}
  - {path: networkInterface, forbids: [ipv6Addresses], from: validator}
  - {path: networkInterface, forbids: [primaryNetworkInterface], from: validator}
  - {path: networkInterface, forbids: [privateIp], from: validator}
  - {path: networkInterface, forbids: [secondaryPrivateIps], from: validator}
  - {path: networkInterface, forbids: [sourceDestCheck], from: validator}
  - {path: networkInterface, forbids: [subnetId], from: validator}
  - {path: networkInterface, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: networkInterface.deviceIndex, required: true, doubt: zero-value, from: schema}
  - {path: networkInterface.deviceIndex, wholeNumber: true, from: validator}
  - {path: networkInterface.networkCardIndex, wholeNumber: true, from: validator}
  - {path: networkInterface.networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: placementGroup, forbids: [placementGroupId], from: validator}
  - {path: placementGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementGroupId, forbids: [hostResourceGroupArn], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, wholeNumber: true, from: validator}
  - {path: primaryNetworkInterface, forbids: [associatePublicIpAddress], from: validator}
  - {path: primaryNetworkInterface, forbids: [enablePrimaryIpv6], from: validator}
  - {path: primaryNetworkInterface, forbids: [ipv6AddressCount], from: validator}
  - {path: primaryNetworkInterface, forbids: [ipv6Addresses], from: validator}
  - {path: primaryNetworkInterface, forbids: [privateIp], from: validator}
  - {path: primaryNetworkInterface, forbids: [secondaryPrivateIps], from: validator}
  - {path: primaryNetworkInterface, forbids: [sourceDestCheck], from: validator}
  - {path: primaryNetworkInterface, forbids: [subnetId], from: validator}
  - {path: primaryNetworkInterface, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: primaryNetworkInterface, items: {max: 1}, from: schema}
  - {path: primaryNetworkInterface.networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: primaryNetworkInterface.networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: privateDnsNameOptions, items: {max: 1}, from: schema}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: privateIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice, items: {max: 1}, from: schema}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: rootBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterface.deviceIndex, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterface.networkCardIndex, required: true, doubt: zero-value, from: schema}
  - {path: secondaryNetworkInterface.networkCardIndex, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.privateIpAddressCount, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.secondarySubnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: secondaryPrivateIps, format: ipv4, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: true, from: code}
  - {path: userData, forbids: [userDataBase64], from: validator}
  - {path: userDataBase64, format: base64, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancestate.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: InstanceState}
  - {group: ec2.aws.upbound.io, kind: InstanceState}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_instance_state
    client: sdk
    fields: [force, instanceId, region, state]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: state, allowed: [running, stopped], from: validator}
  - {path: state, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: internetgateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: InternetGateway}
  - {group: ec2.aws.upbound.io, kind: InternetGateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_internet_gateway
    client: sdk
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keypair.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: KeyPair}
  - {group: ec2.aws.upbound.io, kind: KeyPair}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_key_pair
    identifier: key_name
    client: sdk
    fields: [publicKey, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: publicKey, immutable: true, severity: warning, from: code}
  - {path: publicKey, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: launchtemplate.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: LaunchTemplate}
  - {group: ec2.aws.upbound.io, kind: LaunchTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_launch_template
    client: sdk
    computed: [defaultVersion]
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, affinity, allowedInstanceTypes, amdSevSnp, arn, associateCarrierIpAddress, associatePublicIpAddress, autoRecovery, availabilityZone, bandwidthWeighting, bareMetal, baselineEbsBandwidthMbps, blockDeviceMappings, blockDurationMinutes, burstablePerformance, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, configured, connectionTrackingSpecification, coreCount, cpuCredits, cpuManufacturers, cpuOptions, creditSpecification, defaultVersion, deleteOnTermination, description, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebs, ebsOptimized, enaSrdEnabled, enaSrdSpecification, enaSrdUdpEnabled, enaSrdUdpSpecification, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, excludedInstanceTypes, groupId, groupName, hibernationOptions, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, imageId, instanceGenerations, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMarketOptions, instanceMetadataTags, instanceRequirements, instanceType, interfaceType, iops, ipv4AddressCount, ipv4Addresses, ipv4PrefixCount, ipv4Prefixes, ipv6AddressCount, ipv6Addresses, ipv6PrefixCount, ipv6Prefixes, kernelId, keyName, kmsKeyId, licenseConfigurationArn, licenseSpecification, localStorage, localStorageTypes, maintenanceOptions, marketType, max, maxPrice, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, memoryGibPerVcpu, memoryMib, metadataOptions, min, monitoring, name, nestedVirtualization, networkBandwidthGbps, networkCardIndex, networkInterfaceCount, networkInterfaceId, networkInterfaces, networkPerformanceOptions, noDevice, onDemandMaxPricePercentageOverLowestPrice, partitionNumber, placement, primaryIpv6, privateDnsNameOptions, privateIpAddress, privateIpAddressCount, privateIpAddresses, ramDiskId, region, requireHibernateSupport, resourceType, secondaryInterfaces, secondarySubnetId, securityGroupNames, securityGroups, snapshotId, spotInstanceType, spotMaxPricePercentageOverLowestPrice, spotOptions, spreadDomain, subnetId, tagSpecifications, tags, tcpEstablishedTimeout, tenancy, threadsPerCore, throughput, totalLocalStorageGb, udpStreamTimeout, udpTimeout, updateDefaultVersion, userData, validUntil, vcpuCount, virtualName, volumeInitializationRate, volumeSize, volumeType, vpcSecurityGroupIds]
  rules:
  - {path: blockDeviceMappings.ebs, items: {max: 1}, from: schema}
  - {path: blockDeviceMappings.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.encrypted, forbids: [snapshotId], from: description}
  - {path: blockDeviceMappings.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.iops, wholeNumber: true, from: validator}
  - {path: blockDeviceMappings.ebs.kmsKeyId, length: {max: 2048}, from: validator}
  - {path: blockDeviceMappings.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: blockDeviceMappings.ebs.throughput, wholeNumber: true, from: validator}
  - {path: blockDeviceMappings.ebs.volumeInitializationRate, range: {min: 100, max: 300}, from: validator}
  - {path: blockDeviceMappings.ebs.volumeInitializationRate, wholeNumber: true, from: validator}
  - {path: blockDeviceMappings.ebs.volumeSize, wholeNumber: true, from: validator}
  - {path: blockDeviceMappings.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions, items: {max: 1}, from: schema}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.coreCount, wholeNumber: true, from: validator}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.threadsPerCore, wholeNumber: true, from: validator}
  - {path: creditSpecification, items: {max: 1}, from: schema}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: defaultVersion, forbids: [updateDefaultVersion], from: validator}
  - {path: defaultVersion, range: {min: 1}, from: validator}
  - {path: defaultVersion, wholeNumber: true, from: validator}
  - {path: description, length: {max: 255}, from: validator}
  - {path: ebsOptimized, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: enclaveOptions, items: {max: 1}, from: schema}
  - {path: hibernationOptions, items: {max: 1}, from: schema}
  - {path: hibernationOptions.configured, required: true, doubt: zero-value, from: schema}
  - {path: iamInstanceProfile, items: {max: 1}, from: schema}
  - {path: iamInstanceProfile.arn, forbids: [name], from: validator}
  - {path: iamInstanceProfile.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceInitiatedShutdownBehavior, allowed: [stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions, items: {max: 1}, from: schema}
  - {path: instanceMarketOptions.marketType, allowed: [capacity-block, interruptible-capacity-reservation, spot], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions, items: {max: 1}, from: schema}
  - {path: instanceMarketOptions.spotOptions.blockDurationMinutes, wholeNumber: true, from: validator}
  - {path: instanceMarketOptions.spotOptions.instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.spotInstanceType, allowed: [one-time, persistent], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.validUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: instanceRequirements, forbids: [instanceType], from: validator}
  - {path: instanceRequirements, items: {max: 1}, from: schema}
  - {path: instanceRequirements.acceleratorCount, items: {max: 1}, from: schema}
  - {path: instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: instanceRequirements.acceleratorCount.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorCount.min, wholeNumber: true, from: validator}
  - {path: instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib, items: {max: 1}, from: schema}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.min, wholeNumber: true, from: validator}
  - {path: instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: instanceRequirements.allowedInstanceTypes, forbids: [excludedInstanceTypes], from: validator}
  - {path: instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps, items: {max: 1}, from: schema}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.min, wholeNumber: true, from: validator}
  - {path: instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, forbids: [spotMaxPricePercentageOverLowestPrice], from: validator}
  - {path: instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, wholeNumber: true, from: validator}
  - {path: instanceRequirements.memoryGibPerVcpu, items: {max: 1}, from: schema}
  - {path: instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryMib, items: {max: 1}, from: schema}
  - {path: instanceRequirements.memoryMib, required: true, from: schema}
  - {path: instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryMib.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryMib.min, required: true, from: schema}
  - {path: instanceRequirements.memoryMib.min, wholeNumber: true, from: validator}
  - {path: instanceRequirements.networkBandwidthGbps, items: {max: 1}, from: schema}
  - {path: instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkInterfaceCount, items: {max: 1}, from: schema}
  - {path: instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkInterfaceCount.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkInterfaceCount.min, wholeNumber: true, from: validator}
  - {path: instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.spotMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: instanceRequirements.totalLocalStorageGb, items: {max: 1}, from: schema}
  - {path: instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.vcpuCount, items: {max: 1}, from: schema}
  - {path: instanceRequirements.vcpuCount, required: true, from: schema}
  - {path: instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.vcpuCount.max, wholeNumber: true, from: validator}
  - {path: instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.vcpuCount.min, required: true, from: schema}
  - {path: instanceRequirements.vcpuCount.min, wholeNumber: true, from: validator}
  - {path: licenseSpecification.licenseConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: licenseSpecification.licenseConfigurationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenanceOptions, items: {max: 1}, from: schema}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions, items: {max: 1}, from: schema}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, wholeNumber: true, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: monitoring, items: {max: 1}, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: networkInterfaces.associateCarrierIpAddress, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.associatePublicIpAddress, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.connectionTrackingSpecification, items: {max: 1}, from: schema}
  - {path: networkInterfaces.connectionTrackingSpecification.tcpEstablishedTimeout, range: {min: 60, max: 432000}, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.tcpEstablishedTimeout, wholeNumber: true, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpStreamTimeout, range: {min: 60, max: 180}, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpStreamTimeout, wholeNumber: true, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpTimeout, range: {min: 30, max: 60}, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpTimeout, wholeNumber: true, from: validator}
  - {path: networkInterfaces.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.deviceIndex, wholeNumber: true, from: validator}
  - {path: networkInterfaces.enaSrdSpecification, items: {max: 1}, from: schema}
  - {path: networkInterfaces.enaSrdSpecification.enaSrdUdpSpecification, items: {max: 1}, from: schema}
  - {path: networkInterfaces.interfaceType, allowed: [efa, efa-only, interface], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipv4AddressCount, forbids: [ipv4Addresses], from: description}
  - {path: networkInterfaces.ipv4AddressCount, wholeNumber: true, from: validator}
  - {path: networkInterfaces.ipv4Addresses, format: ipv4, from: validator}
  - {path: networkInterfaces.ipv4PrefixCount, forbids: [ipv4Prefixes], from: description}
  - {path: networkInterfaces.ipv4PrefixCount, wholeNumber: true, from: validator}
  - {path: networkInterfaces.ipv4Prefixes, format: ipv4-cidr, from: validator}
  - {path: networkInterfaces.ipv4Prefixes, format: no-host-bits, from: validator}
  - {path: networkInterfaces.ipv6AddressCount, forbids: [ipv6Addresses], from: description}
  - {path: networkInterfaces.ipv6AddressCount, wholeNumber: true, from: validator}
  - {path: networkInterfaces.ipv6Addresses, format: ip, from: validator}
  - {path: networkInterfaces.ipv6PrefixCount, forbids: [ipv6Prefixes], from: description}
  - {path: networkInterfaces.ipv6PrefixCount, wholeNumber: true, from: validator}
  - {path: networkInterfaces.ipv6Prefixes, format: ipv6-cidr, from: validator}
  - {path: networkInterfaces.networkCardIndex, wholeNumber: true, from: validator}
  - {path: networkInterfaces.primaryIpv6, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: networkPerformanceOptions, items: {max: 1}, from: schema}
  - {path: networkPerformanceOptions.bandwidthWeighting, allowed: [default, ebs-1, vpc-1], mayBeEmpty: false, from: validator}
  - {path: placement, items: {max: 1}, from: schema}
  - {path: placement.groupId, forbids: [groupName], from: validator}
  - {path: placement.hostResourceGroupArn, forbids: [hostId], from: validator}
  - {path: placement.hostResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: placement.partitionNumber, wholeNumber: true, from: validator}
  - {path: placement.tenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: privateDnsNameOptions, items: {max: 1}, from: schema}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: secondaryInterfaces.deviceIndex, wholeNumber: true, from: validator}
  - {path: secondaryInterfaces.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
  - {path: secondaryInterfaces.networkCardIndex, wholeNumber: true, from: validator}
  - {path: secondaryInterfaces.privateIpAddressCount, wholeNumber: true, from: validator}
  - {path: secondaryInterfaces.privateIpAddresses, format: ipv4, from: validator}
  - {path: securityGroupNames, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: tagSpecifications.resourceType, allowed: [capacity-block, capacity-manager-data-export, capacity-reservation, capacity-reservation-fleet, carrier-gateway, client-vpn-endpoint, coip-pool, customer-gateway, declarative-policies-report, dedicated-host, dhcp-options, egress-only-internet-gateway, elastic-gpu, elastic-ip, export-image-task, export-instance-task, fleet, fpga-image, host-reservation, image, image-usage-report, import-image-task, import-snapshot-task, instance, instance-connect-endpoint, instance-event-window, internet-gateway, ipam, ipam-external-resource-verification-token, ipam-policy, ipam-pool, ipam-pool-allocation, ipam-prefix-list-resolver, ipam-prefix-list-resolver-target, ipam-resource-discovery, ipam-resource-discovery-association, ipam-scope, ipv4pool-ec2, ipv6pool-ec2, key-pair, launch-template, local-gateway, local-gateway-route-table, local-gateway-route-table-virtual-interface-group-association, local-gateway-route-table-vpc-association, local-gateway-virtual-interface, local-gateway-virtual-interface-group, mac-modification-task, natgateway, network-acl, network-insights-access-scope, network-insights-access-scope-analysis, network-insights-analysis, network-insights-path, network-interface, outpost-lag, placement-group, prefix-list, replace-root-volume-task, reserved-instances, route-server, route-server-endpoint, route-server-peer, route-table, secondary-interface, secondary-network, secondary-subnet, security-group, security-group-rule, service-link-virtual-interface, snapshot, spot-fleet-request, spot-instances-request, subnet, subnet-cidr-reservation, traffic-mirror-filter, traffic-mirror-filter-rule, traffic-mirror-session, traffic-mirror-target, transit-gateway, transit-gateway-attachment, transit-gateway-connect-peer, transit-gateway-metering-policy, transit-gateway-multicast-domain, transit-gateway-policy-table, transit-gateway-route-table, transit-gateway-route-table-announcement, verified-access-endpoint, verified-access-endpoint-target, verified-access-group, verified-access-instance, verified-access-policy, verified-access-trust-provider, volume, vpc, vpc-block-public-access-exclusion, vpc-encryption-control, vpc-endpoint, vpc-endpoint-connection, vpc-endpoint-connection-device-type, vpc-endpoint-service, vpc-endpoint-service-permission, vpc-flow-log, vpc-peering-connection, vpn-concentrator, vpn-connection, vpn-connection-device-type, vpn-gateway], mayBeEmpty: false, from: validator}
  - {path: vpcSecurityGroupIds, forbids: [networkInterfaces], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mainroutetableassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: MainRouteTableAssociation}
  - {group: ec2.aws.upbound.io, kind: MainRouteTableAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_main_route_table_association
    client: sdk
    fields: [region, routeTableId, vpcId]
  rules:
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedprefixlist.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: ManagedPrefixList}
  - {group: ec2.aws.upbound.io, kind: ManagedPrefixList}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_managed_prefix_list
    client: sdk
    fields: [addressFamily, cidr, description, entry, maxEntries, name, region, tags]
  rules:
  - {path: addressFamily, allowed: [IPv4, IPv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: entry, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: entry.cidr, format: cidr, from: validator}
  - {path: entry.cidr, length: {max: 46}, witness: cfn-lint 1.64.0, from: model}
  - {path: entry.cidr, required: true, from: schema}
  - {path: entry.description, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: maxEntries, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: maxEntries, required: true, from: schema}
  - {path: maxEntries, wholeNumber: true, from: validator}
  - {path: name, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedprefixlistentry.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: ManagedPrefixListEntry}
  - {group: ec2.aws.upbound.io, kind: ManagedPrefixListEntry}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_managed_prefix_list_entry
    client: sdk
    fields: [cidr, description, prefixListId, region]
  rules:
  - {path: cidr, format: cidr, from: validator}
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: cidr, length: {max: 46}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: cidr, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: prefixListId, immutable: true, compare: exact, from: code}
  - {path: prefixListId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NATGateway}
  - {group: ec2.aws.upbound.io, kind: NATGateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_nat_gateway
    client: sdk
    computed: [secondaryPrivateIpAddressCount, secondaryPrivateIpAddresses]
    fields: [allocationId, allocationIds, availabilityMode, availabilityZone, availabilityZoneAddress, availabilityZoneId, connectivityType, privateIp, region, secondaryAllocationIds, secondaryPrivateIpAddressCount, secondaryPrivateIpAddresses, subnetId, tags, vpcId]
  rules:
  - {path: allocationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: availabilityMode, allowed: [regional, zonal], mayBeEmpty: false, from: validator}
  - {path: availabilityMode, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectivityType, allowed: [private, public], mayBeEmpty: false, from: validator}
  - {path: connectivityType, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: secondaryPrivateIpAddressCount, forbids: [secondaryPrivateIpAddresses], from: validator}
  - {path: secondaryPrivateIpAddressCount, range: {min: 1, max: 31}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: secondaryPrivateIpAddressCount, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkacl.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkACL}
  - {group: ec2.aws.upbound.io, kind: NetworkACL}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_acl
    client: sdk
    fields: [region, subnetIds, tags, vpcId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkaclrule.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkACLRule}
  - {group: ec2.aws.upbound.io, kind: NetworkACLRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_acl_rule
    client: sdk
    fields: [cidrBlock, egress, fromPort, icmpCode, icmpType, ipv6CidrBlock, networkAclId, protocol, region, ruleAction, ruleNumber, toPort]
  rules:
  - {exactlyOneOf: [cidrBlock, ipv6CidrBlock], from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: egress, immutable: true, compare: exact, computed: false, from: code}
  - {path: fromPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: fromPort, wholeNumber: true, from: validator}
  - {path: icmpCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: icmpCode, wholeNumber: true, from: validator}
  - {path: icmpType, immutable: true, compare: exact, computed: false, from: code}
  - {path: icmpType, wholeNumber: true, from: validator}
  - {path: ipv6CidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkAclId, immutable: true, compare: exact, from: code}
  - {path: networkAclId, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: ruleAction, allowed: [allow, deny], from: validator}
  - {path: ruleAction, immutable: true, severity: warning, from: code}
  - {path: ruleAction, required: true, from: schema}
  - {path: ruleNumber, immutable: true, compare: exact, from: code}
  - {path: ruleNumber, required: true, from: schema}
  - {path: ruleNumber, wholeNumber: true, from: validator}
  - {path: toPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: toPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinsightsanalysis.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkInsightsAnalysis}
  - {group: ec2.aws.upbound.io, kind: NetworkInsightsAnalysis}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_network_insights_analysis
    client: sdk
    fields: [filterInArns, networkInsightsPathId, region, tags, waitForCompletion]
  rules:
  - {path: filterInArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: filterInArns, length: {max: 1283}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterInArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkInsightsPathId, immutable: true, compare: exact, from: code}
  - {path: networkInsightsPathId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinsightspath.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkInsightsPath}
  - {group: ec2.aws.upbound.io, kind: NetworkInsightsPath}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_network_insights_path
    client: sdk
    fields: [destination, destinationAddress, destinationIp, destinationPort, destinationPortRange, filterAtDestination, filterAtSource, fromPort, protocol, region, source, sourceAddress, sourceIp, sourcePortRange, tags, toPort]
  rules:
  - {path: destination, immutable: true, severity: warning, from: code}
  - {path: destinationIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationIp, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationPort, wholeNumber: true, from: validator}
  - {path: filterAtDestination, items: {max: 1}, from: schema}
  - {path: filterAtDestination.destinationAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.destinationPortRange, items: {max: 1}, from: schema}
  - {path: filterAtDestination.destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.destinationPortRange.fromPort, wholeNumber: true, from: validator}
  - {path: filterAtDestination.destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.destinationPortRange.toPort, wholeNumber: true, from: validator}
  - {path: filterAtDestination.sourceAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourcePortRange, items: {max: 1}, from: schema}
  - {path: filterAtDestination.sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourcePortRange.fromPort, wholeNumber: true, from: validator}
  - {path: filterAtDestination.sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourcePortRange.toPort, wholeNumber: true, from: validator}
  - {path: filterAtSource, items: {max: 1}, from: schema}
  - {path: filterAtSource.destinationAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationPortRange, items: {max: 1}, from: schema}
  - {path: filterAtSource.destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationPortRange.fromPort, wholeNumber: true, from: validator}
  - {path: filterAtSource.destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationPortRange.toPort, wholeNumber: true, from: validator}
  - {path: filterAtSource.sourceAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourcePortRange, items: {max: 1}, from: schema}
  - {path: filterAtSource.sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourcePortRange.fromPort, wholeNumber: true, from: validator}
  - {path: filterAtSource.sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourcePortRange.toPort, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [tcp, udp], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: source, immutable: true, severity: warning, from: code}
  - {path: source, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceIp, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterface.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkInterface}
  - {group: ec2.aws.upbound.io, kind: NetworkInterface}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface
    client: sdk
    computed: [ipv4PrefixCount, ipv4Prefixes, ipv6AddressCount, ipv6AddressList, ipv6Addresses, ipv6PrefixCount, ipv6Prefixes, privateIpList, privateIps, privateIpsCount]
    fields: [description, enaSrdEnabled, enaSrdSpecification, enaSrdUdpEnabled, enaSrdUdpSpecification, enablePrimaryIpv6, interfaceType, ipv4PrefixCount, ipv4Prefixes, ipv6AddressCount, ipv6AddressList, ipv6AddressListEnabled, ipv6Addresses, ipv6PrefixCount, ipv6Prefixes, privateIp, privateIpList, privateIpListEnabled, privateIps, privateIpsCount, region, securityGroups, sourceDestCheck, subnetId, tags]
  rules:
  - {path: enaSrdSpecification, items: {max: 1}, from: schema}
  - {path: enaSrdSpecification.enaSrdUdpSpecification, items: {max: 1}, from: schema}
  - {path: interfaceType, allowed: [branch, efa, efa-only, trunk], mayBeEmpty: false, from: validator}
  - {path: interfaceType, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv4PrefixCount, forbids: [ipv4Prefixes], from: validator}
  - {path: ipv4PrefixCount, wholeNumber: true, from: validator}
  - {path: ipv4Prefixes, format: ipv4-cidr, from: validator}
  - {path: ipv4Prefixes, format: no-host-bits, from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6AddressList], from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6AddressCount, wholeNumber: true, from: validator}
  - {path: ipv6AddressList, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: ipv6PrefixCount, forbids: [ipv6Prefixes], from: validator}
  - {path: ipv6PrefixCount, wholeNumber: true, from: validator}
  - {path: ipv6Prefixes, format: ipv6-cidr, from: validator}
  - {path: privateIpList, forbids: [privateIps], from: validator}
  - {path: privateIpsCount, forbids: [privateIpList], from: validator}
  - {path: privateIpsCount, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfaceattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkInterfaceAttachment}
  - {group: ec2.aws.upbound.io, kind: NetworkInterfaceAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface_attachment
    client: sdk
    fields: [deviceIndex, instanceId, networkCardIndex, networkInterfaceId, region]
  rules:
  - {path: deviceIndex, immutable: true, compare: exact, from: code}
  - {path: deviceIndex, required: true, from: schema}
  - {path: deviceIndex, wholeNumber: true, from: validator}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkCardIndex, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkCardIndex, wholeNumber: true, from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfacesgattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: NetworkInterfaceSgAttachment}
  - {group: ec2.aws.upbound.io, kind: NetworkInterfaceSgAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface_sg_attachment
    client: sdk
    fields: [networkInterfaceId, region, securityGroupId]
  rules:
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: placementgroup.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: PlacementGroup}
  - {group: ec2.aws.upbound.io, kind: PlacementGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_placement_group
    identifier: name
    client: sdk
    fields: [partitionCount, region, spreadLevel, strategy, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: partitionCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: partitionCount, range: {min: 1}, from: validator}
  - {path: partitionCount, wholeNumber: true, from: validator}
  - {path: spreadLevel, allowed: [host, rack], mayBeEmpty: false, from: validator}
  - {path: spreadLevel, immutable: true, compare: exact, computed: true, from: code}
  - {path: strategy, allowed: [cluster, partition, spread], from: validator}
  - {path: strategy, immutable: true, compare: exact, from: code}
  - {path: strategy, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: route.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Route}
  - {group: ec2.aws.upbound.io, kind: Route}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route
    client: sdk
    computed: [networkInterfaceId]
    fields: [carrierGatewayId, coreNetworkArn, destinationCidrBlock, destinationIpv6CidrBlock, destinationPrefixListId, egressOnlyGatewayId, gatewayId, instanceId, localGatewayId, natGatewayId, networkInterfaceId, odbNetworkArn, region, routeTableId, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId]
  rules:
  - {exactlyOneOf: [carrierGatewayId, coreNetworkArn, egressOnlyGatewayId, gatewayId, localGatewayId, natGatewayId, networkInterfaceId, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId], when: {odbNetworkArn: {set: false}}, from: validator}
  - {exactlyOneOf: [destinationCidrBlock, destinationIpv6CidrBlock, destinationPrefixListId], when: {odbNetworkArn: {set: false}}, from: validator}
  - {path: carrierGatewayId, forbids: [destinationIpv6CidrBlock], from: validator}
  - {path: destinationCidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationIpv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: destinationIpv6CidrBlock, immutable: true, severity: warning, from: code}
  - {path: destinationPrefixListId, immutable: true, compare: exact, computed: false, from: code}
  - {path: egressOnlyGatewayId, forbids: [destinationCidrBlock], from: validator}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointId, forbids: [destinationPrefixListId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetable.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: RouteTable}
  - {group: ec2.aws.upbound.io, kind: RouteTable}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route_table
    client: sdk
    fields: [region, tags, vpcId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetableassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: RouteTableAssociation}
  - {group: ec2.aws.upbound.io, kind: RouteTableAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route_table_association
    client: sdk
    fields: [gatewayId, region, routeTableId, subnetId]
  rules:
  - {exactlyOneOf: [gatewayId, subnetId], from: validator}
  - {path: gatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroup.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SecurityGroup}
  - {group: ec2.aws.upbound.io, kind: SecurityGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_security_group
    client: sdk
    fields: [description, name, region, revokeRulesOnDelete, tags, vpcId]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupegressrule.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SecurityGroupEgressRule}
  - {group: ec2.aws.upbound.io, kind: SecurityGroupEgressRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_egress_rule
    client: framework
    fields: [cidrIpv4, cidrIpv6, description, fromPort, ipProtocol, prefixListId, referencedSecurityGroupId, region, securityGroupId, tags, toPort]
  rules:
  - {exactlyOneOf: [cidrIpv4, cidrIpv6, prefixListId, referencedSecurityGroupId], from: validator}
  - {path: cidrIpv4, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrIpv4, format: no-host-bits, from: validator}
  - {path: cidrIpv6, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: fromPort, wholeNumber: true, from: validator}
  - {path: ipProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: toPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupingressrule.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SecurityGroupIngressRule}
  - {group: ec2.aws.upbound.io, kind: SecurityGroupIngressRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_ingress_rule
    client: framework
    fields: [cidrIpv4, cidrIpv6, description, fromPort, ipProtocol, prefixListId, referencedSecurityGroupId, region, securityGroupId, tags, toPort]
  rules:
  - {exactlyOneOf: [cidrIpv4, cidrIpv6, prefixListId, referencedSecurityGroupId], from: validator}
  - {path: cidrIpv4, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrIpv4, format: no-host-bits, from: validator}
  - {path: cidrIpv6, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: fromPort, wholeNumber: true, from: validator}
  - {path: ipProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: toPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygrouprule.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SecurityGroupRule}
  - {group: ec2.aws.upbound.io, kind: SecurityGroupRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_security_group_rule
    client: sdk
    computed: [sourceSecurityGroupId]
    fields: [cidrBlocks, description, fromPort, ipv6CidrBlocks, prefixListIds, protocol, region, securityGroupId, self, sourceSecurityGroupId, toPort, type]
  rules:
  - {atLeastOneOf: [cidrBlocks, ipv6CidrBlocks, prefixListIds, self, sourceSecurityGroupId], from: validator}
  - {path: cidrBlocks, forbids: [sourceSecurityGroupId], from: validator}
  - {path: cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: cidrBlocks, format: no-host-bits, from: validator}
  - {path: cidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: description, length: {max: 255}, from: validator}
  - {path: description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: fromPort, immutable: true, severity: warning, from: code}
  - {path: fromPort, required: true, from: schema}
  - {path: fromPort, wholeNumber: true, from: validator}
  - {path: ipv6CidrBlocks, forbids: [sourceSecurityGroupId], from: validator}
  - {path: ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: ipv6CidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prefixListIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prefixListIds, length: {min: 1}, severity: warning, from: validator}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: self, forbids: [cidrBlocks], from: validator}
  - {path: self, forbids: [ipv6CidrBlocks], from: validator}
  - {path: self, forbids: [sourceSecurityGroupId], from: validator}
  - {path: self, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSecurityGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: toPort, immutable: true, severity: warning, from: code}
  - {path: toPort, required: true, from: schema}
  - {path: toPort, wholeNumber: true, from: validator}
  - {path: type, allowed: [egress, ingress], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serialconsoleaccess.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SerialConsoleAccess}
  - {group: ec2.aws.upbound.io, kind: SerialConsoleAccess}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_serial_console_access
    client: sdk
    fields: [enabled, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotcreatevolumepermission.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SnapshotCreateVolumePermission}
  - {group: ec2.aws.upbound.io, kind: SnapshotCreateVolumePermission}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_snapshot_create_volume_permission
    client: sdk
    fields: [accountId, region, snapshotId]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, required: true, mayBeEmpty: true, from: schema}
  - {path: snapshotId, immutable: true, compare: exact, from: code}
  - {path: snapshotId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: spotdatafeedsubscription.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SpotDatafeedSubscription}
  - {group: ec2.aws.upbound.io, kind: SpotDatafeedSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_spot_datafeed_subscription
    client: sdk
    fields: [bucket, prefix, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: spotfleetrequest.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SpotFleetRequest}
  - {group: ec2.aws.upbound.io, kind: SpotFleetRequest}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_spot_fleet_request
    client: sdk
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allocationStrategy, allowedInstanceTypes, ami, associatePublicIpAddress, availabilityZone, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityRebalance, context, cpuManufacturers, deleteOnTermination, deviceName, ebsBlockDevice, ebsOptimized, encrypted, ephemeralBlockDevice, excessCapacityTerminationPolicy, excludedInstanceTypes, fleetType, iamFleetRole, iamInstanceProfile, iamInstanceProfileArn, id, instanceGenerations, instanceInterruptionBehaviour, instancePoolsToUseCount, instanceRequirements, instanceType, iops, keyName, kmsKeyId, launchSpecification, launchTemplateConfig, launchTemplateSpecification, loadBalancers, localStorage, localStorageTypes, max, memoryGibPerVcpu, memoryMib, min, monitoring, name, networkBandwidthGbps, networkInterfaceCount, onDemandAllocationStrategy, onDemandMaxPricePercentageOverLowestPrice, onDemandMaxTotalPrice, onDemandTargetCapacity, overrides, placementGroup, placementTenancy, priority, region, replaceUnhealthyInstances, replacementStrategy, requireHibernateSupport, rootBlockDevice, snapshotId, spotMaintenanceStrategies, spotMaxPricePercentageOverLowestPrice, spotPrice, subnetId, tags, targetCapacity, targetCapacityUnitType, targetGroupArns, terminateInstancesOnDelete, terminateInstancesWithExpiration, throughput, totalLocalStorageGb, userData, validFrom, validUntil, vcpuCount, version, virtualName, volumeSize, volumeType, vpcSecurityGroupIds, waitForFulfillment, weightedCapacity]
  rules:
  - {exactlyOneOf: [launchSpecification, launchTemplateConfig], from: validator}
  - {path: allocationStrategy, allowed: [capacityOptimized, capacityOptimizedPrioritized, diversified, lowestPrice, priceCapacityOptimized], mayBeEmpty: false, from: validator}
  - {path: allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: context, immutable: true, compare: exact, computed: false, from: code}
  - {path: context, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: excessCapacityTerminationPolicy, allowed: [Default, NoTermination], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: fleetType, allowed: [instant, maintain, request], mayBeEmpty: false, from: validator}
  - {path: fleetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamFleetRole, immutable: true, compare: exact, from: code}
  - {path: iamFleetRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamFleetRole, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceInterruptionBehaviour, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceInterruptionBehaviour, immutable: true, compare: exact, computed: false, from: code}
  - {path: instancePoolsToUseCount, immutable: true, compare: exact, default: 1, from: code}
  - {path: instancePoolsToUseCount, wholeNumber: true, from: validator}
  - {path: launchSpecification.ami, required: true, mayBeEmpty: true, from: schema}
  - {path: launchSpecification.ebsBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: launchSpecification.ebsBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: launchSpecification.ebsBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: launchSpecification.ebsBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: launchSpecification.ebsBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: launchSpecification.ephemeralBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: launchSpecification.ephemeralBlockDevice.virtualName, required: true, mayBeEmpty: true, from: schema}
  - {path: launchSpecification.iamInstanceProfileArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: launchSpecification.instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: launchSpecification.keyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchSpecification.placementTenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: launchSpecification.rootBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: launchSpecification.rootBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: launchSpecification.rootBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: launchSpecification.rootBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: launchSpecification.weightedCapacity, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: launchTemplateConfig.launchTemplateSpecification, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.launchTemplateSpecification, required: true, from: schema}
  - {path: launchTemplateConfig.launchTemplateSpecification.id, forbids: [name], from: description}
  - {path: launchTemplateConfig.launchTemplateSpecification.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.launchTemplateSpecification.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.launchTemplateSpecification.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplateConfig.launchTemplateSpecification.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorCount.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTotalMemoryMib, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTotalMemoryMib.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTotalMemoryMib.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.allowedInstanceTypes, length: {max: 30}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.overrides.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.baselineEbsBandwidthMbps, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.baselineEbsBandwidthMbps.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.baselineEbsBandwidthMbps.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.excludedInstanceTypes, length: {max: 30}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfig.overrides.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryGibPerVcpu, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryMib, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryMib.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.memoryMib.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkBandwidthGbps, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkInterfaceCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkInterfaceCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.networkInterfaceCount.min, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.spotMaxPricePercentageOverLowestPrice, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.totalLocalStorageGb, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.vcpuCount, items: {max: 1}, from: schema}
  - {path: launchTemplateConfig.overrides.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.vcpuCount.max, wholeNumber: true, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfig.overrides.instanceRequirements.vcpuCount.min, wholeNumber: true, from: validator}
  - {path: loadBalancers, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: onDemandAllocationStrategy, allowed: [lowestPrice, prioritized], mayBeEmpty: false, from: validator}
  - {path: onDemandAllocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: onDemandMaxTotalPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: onDemandTargetCapacity, wholeNumber: true, from: validator}
  - {path: replaceUnhealthyInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotMaintenanceStrategies, items: {max: 1}, from: schema}
  - {path: spotMaintenanceStrategies.capacityRebalance, items: {max: 1}, from: schema}
  - {path: spotMaintenanceStrategies.capacityRebalance.replacementStrategy, allowed: [launch, launch-before-terminate], mayBeEmpty: false, from: validator}
  - {path: spotMaintenanceStrategies.capacityRebalance.replacementStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetCapacity, required: true, from: schema}
  - {path: targetCapacity, wholeNumber: true, from: validator}
  - {path: targetCapacityUnitType, allowed: [memory-mib, units, vcpu], mayBeEmpty: false, from: validator}
  - {path: targetCapacityUnitType, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetGroupArns, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: targetGroupArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: terminateInstancesOnDelete, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: terminateInstancesWithExpiration, immutable: true, compare: exact, computed: false, from: code}
  - {path: validFrom, format: date-time, mayBeEmpty: false, from: validator}
  - {path: validFrom, immutable: true, compare: exact, computed: false, from: code}
  - {path: validUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: validUntil, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: spotinstancerequest.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SpotInstanceRequest}
  - {group: ec2.aws.upbound.io, kind: SpotInstanceRequest}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_spot_instance_request
    client: sdk
    computed: [associatePublicIpAddress, enablePrimaryIpv6, hostResourceGroupArn, ipv6AddressCount, ipv6Addresses, launchTemplate.id, launchTemplate.name, placementGroup, placementGroupId, privateIp, secondaryPrivateIps, securityGroups, subnetId, userDataBase64, vpcSecurityGroupIds]
    fields: [amdSevSnp, ami, associatePublicIpAddress, autoRecovery, availabilityZone, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, coreCount, cpuCredits, cpuOptions, creditSpecification, deleteOnTermination, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebsBlockDevice, ebsOptimized, enablePrimaryIpv6, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, ephemeralBlockDevice, forceDestroy, getPasswordData, hibernation, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, id, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMetadataTags, instanceType, interfaceType, iops, ipv6AddressCount, ipv6Addresses, keyName, kmsKeyId, launchGroup, launchTemplate, maintenanceOptions, metadataOptions, monitoring, name, nestedVirtualization, networkCardIndex, networkInterface, networkInterfaceId, noDevice, placementGroup, placementGroupId, placementPartitionNumber, privateDnsNameOptions, privateIp, privateIpAddressCount, region, rootBlockDevice, secondaryNetworkInterface, secondaryPrivateIps, secondarySubnetId, securityGroups, snapshotId, sourceDestCheck, spotPrice, spotType, subnetId, tags, tagsAll, tenancy, threadsPerCore, throughput, userData, userDataBase64, userDataReplaceOnChange, validFrom, validUntil, version, virtualName, volumeSize, volumeTags, volumeType, vpcSecurityGroupIds, waitForFulfillment]
  rules:
  - {atLeastOneOf: [ami, instanceType, launchTemplate], from: validator}
  - {atLeastOneOf: [ami, launchTemplate], from: validator}
  - {atLeastOneOf: [instanceType, launchTemplate], from: validator}
  - {path: ami, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityReservationSpecification, exactlyOneOf: [capacityReservationPreference, capacityReservationTarget], from: validator}
  - {path: capacityReservationSpecification, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget, items: {max: 1}, from: schema}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions, items: {max: 1}, from: schema}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.amdSevSnp, immutable: true, computed: true, severity: warning, from: code}
  - {path: cpuOptions.coreCount, wholeNumber: true, from: validator}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.threadsPerCore, wholeNumber: true, from: validator}
  - {path: creditSpecification, items: {max: 1}, from: schema}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: ebsBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: ebsBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: ebsBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: ebsBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enclaveOptions, items: {max: 1}, from: schema}
  - {path: enclaveOptions.enabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: ephemeralBlockDevice.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: hibernation, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hostResourceGroupArn, forbids: [placementGroup], from: validator}
  - {path: instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6AddressCount, wholeNumber: true, from: validator}
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate, exactlyOneOf: [id, name], from: validator}
  - {path: launchTemplate, items: {max: 1}, from: schema}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: maintenanceOptions, items: {max: 1}, from: schema}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions, items: {max: 1}, from: schema}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, wholeNumber: true, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: networkInterface, deprecated: true, from: schema}
  - {path: networkInterface, forbids: [associatePublicIpAddress], from: validator}
  - {path: networkInterface, forbids: [enablePrimaryIpv6], from: validator}
  - {path: networkInterface, forbids: [ipv6AddressCount], from: validator}
  - {path: networkInterface, forbids: [ipv6Addresses], from: validator}
  - {path: networkInterface, forbids: [privateIp], from: validator}
  - {path: networkInterface, forbids: [secondaryPrivateIps], from: validator}
  - {path: networkInterface, forbids: [securityGroups], from: validator}
  - {path: networkInterface, forbids: [sourceDestCheck], from: validator}
  - {path: networkInterface, forbids: [subnetId], from: validator}
  - {path: networkInterface, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: networkInterface.deviceIndex, required: true, doubt: zero-value, from: schema}
  - {path: networkInterface.deviceIndex, wholeNumber: true, from: validator}
  - {path: networkInterface.networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: placementGroup, forbids: [placementGroupId], from: validator}
  - {path: placementGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementGroupId, forbids: [hostResourceGroupArn], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, wholeNumber: true, from: validator}
  - {path: privateDnsNameOptions, items: {max: 1}, from: schema}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: privateIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice, items: {max: 1}, from: schema}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.iops, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: rootBlockDevice.throughput, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeSize, wholeNumber: true, from: validator}
  - {path: rootBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterface.deviceIndex, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterface.networkCardIndex, required: true, doubt: zero-value, from: schema}
  - {path: secondaryNetworkInterface.networkCardIndex, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.privateIpAddressCount, wholeNumber: true, from: validator}
  - {path: secondaryNetworkInterface.secondarySubnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: secondaryPrivateIps, format: ipv4, from: validator}
  - {path: securityGroups, immutable: true, listType: set, computed: true, from: code}
  - {path: spotType, allowed: [one-time, persistent], mayBeEmpty: false, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: true, from: code}
  - {path: userData, forbids: [userDataBase64], from: validator}
  - {path: userDataBase64, format: base64, from: validator}
  - {path: validFrom, format: date-time, mayBeEmpty: false, from: validator}
  - {path: validUntil, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnet.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Subnet}
  - {group: ec2.aws.upbound.io, kind: Subnet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_subnet
    client: sdk
    computed: [availabilityZone, availabilityZoneId, cidrBlock, ipv6CidrBlock]
    fields: [assignIpv6AddressOnCreation, availabilityZone, availabilityZoneId, cidrBlock, customerOwnedIpv4Pool, enableDns64, enableLniAtDeviceIndex, enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch, ipv4IpamPoolId, ipv4NetmaskLength, ipv6CidrBlock, ipv6IpamPoolId, ipv6Native, ipv6NetmaskLength, mapCustomerOwnedIpOnLaunch, mapPublicIpOnLaunch, outpostArn, privateDnsHostnameTypeOnLaunch, region, tags, vpcId]
  rules:
  - {path: availabilityZone, forbids: [availabilityZoneId], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZoneId, immutable: true, compare: exact, computed: true, from: code}
  - {path: cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: customerOwnedIpv4Pool, requires: [mapCustomerOwnedIpOnLaunch, outpostArn], from: validator}
  - {path: enableLniAtDeviceIndex, wholeNumber: true, from: validator}
  - {path: ipv4IpamPoolId, forbids: [customerOwnedIpv4Pool], from: validator}
  - {path: ipv4IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, forbids: [cidrBlock], from: validator}
  - {path: ipv4NetmaskLength, forbids: [customerOwnedIpv4Pool], from: validator}
  - {path: ipv4NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, range: {min: 16, max: 28}, from: validator}
  - {path: ipv4NetmaskLength, requires: [ipv4IpamPoolId], from: validator}
  - {path: ipv4NetmaskLength, wholeNumber: true, from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6Native, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60, 64], from: validator}
  - {path: ipv6NetmaskLength, forbids: [ipv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6NetmaskLength, wholeNumber: true, from: validator}
  - {path: mapCustomerOwnedIpOnLaunch, requires: [customerOwnedIpv4Pool, outpostArn], from: validator}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: privateDnsHostnameTypeOnLaunch, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetcidrreservation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: SubnetCidrReservation}
  - {group: ec2.aws.upbound.io, kind: SubnetCidrReservation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_subnet_cidr_reservation
    client: sdk
    fields: [cidrBlock, description, region, reservationType, subnetId]
  rules:
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, severity: warning, from: code}
  - {path: cidrBlock, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: reservationType, allowed: [explicit, prefix], from: validator}
  - {path: reservationType, immutable: true, compare: exact, from: code}
  - {path: reservationType, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tag.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: Tag}
  - {group: ec2.aws.upbound.io, kind: Tag}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_tag
    client: sdk
    fields: [key, region, resourceId, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmirrorfilter.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TrafficMirrorFilter}
  - {group: ec2.aws.upbound.io, kind: TrafficMirrorFilter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_filter
    client: sdk
    fields: [description, networkServices, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkServices, allowed: [amazon-dns], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmirrorfilterrule.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TrafficMirrorFilterRule}
  - {group: ec2.aws.upbound.io, kind: TrafficMirrorFilterRule}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_filter_rule
    client: sdk
    fields: [description, destinationCidrBlock, destinationPortRange, fromPort, protocol, region, ruleAction, ruleNumber, sourceCidrBlock, sourcePortRange, toPort, trafficDirection, trafficMirrorFilterId]
  rules:
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, required: true, from: schema}
  - {path: destinationPortRange, items: {max: 1}, from: schema}
  - {path: destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: destinationPortRange.fromPort, wholeNumber: true, from: validator}
  - {path: destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: destinationPortRange.toPort, wholeNumber: true, from: validator}
  - {path: protocol, wholeNumber: true, from: validator}
  - {path: ruleAction, allowed: [accept, reject], from: validator}
  - {path: ruleAction, required: true, from: schema}
  - {path: ruleNumber, required: true, from: schema}
  - {path: ruleNumber, wholeNumber: true, from: validator}
  - {path: sourceCidrBlock, format: cidr, from: validator}
  - {path: sourceCidrBlock, format: no-host-bits, from: validator}
  - {path: sourceCidrBlock, required: true, from: schema}
  - {path: sourcePortRange, items: {max: 1}, from: schema}
  - {path: sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: sourcePortRange.fromPort, wholeNumber: true, from: validator}
  - {path: sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: sourcePortRange.toPort, wholeNumber: true, from: validator}
  - {path: trafficDirection, allowed: [egress, ingress], from: validator}
  - {path: trafficDirection, required: true, from: schema}
  - {path: trafficMirrorFilterId, immutable: true, compare: exact, from: code}
  - {path: trafficMirrorFilterId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGateway}
  - {group: ec2.aws.upbound.io, kind: TransitGateway}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway
    client: sdk
    fields: [amazonSideAsn, autoAcceptSharedAttachments, defaultRouteTableAssociation, defaultRouteTablePropagation, description, dnsSupport, encryptionSupport, multicastSupport, region, securityGroupReferencingSupport, tags, transitGatewayCidrBlocks, vpnEcmpSupport]
  rules:
  - {path: amazonSideAsn, wholeNumber: true, from: validator}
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
metadata: {name: transitgatewayconnect.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayConnect}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayConnect}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_connect
    client: sdk
    fields: [protocol, region, tags, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation, transitGatewayId, transportAttachmentId]
  rules:
  - {path: protocol, allowed: [gre], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, from: schema}
  - {path: transportAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transportAttachmentId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayconnectpeer.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayConnectPeer}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayConnectPeer}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_connect_peer
    client: sdk
    fields: [bgpAsn, insideCidrBlocks, peerAddress, region, tags, transitGatewayAddress, transitGatewayAttachmentId]
  rules:
  - {path: bgpAsn, immutable: true, compare: exact, computed: true, from: code}
  - {path: bgpAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: insideCidrBlocks, immutable: true, compare: exact, listType: set, from: code}
  - {path: insideCidrBlocks, items: {max: 2}, from: validator}
  - {path: insideCidrBlocks, length: {min: 1}, severity: warning, from: validator}
  - {path: insideCidrBlocks, required: true, from: schema}
  - {path: peerAddress, format: ip, from: validator}
  - {path: peerAddress, immutable: true, compare: exact, from: code}
  - {path: peerAddress, required: true, from: schema}
  - {path: transitGatewayAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: transitGatewayAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaymulticastdomain.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayMulticastDomain}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayMulticastDomain}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_domain
    client: sdk
    fields: [autoAcceptSharedAssociations, igmpv2Support, region, staticSourcesSupport, tags, transitGatewayId]
  rules:
  - {path: autoAcceptSharedAssociations, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: autoAcceptSharedAssociations, immutable: true, compare: exact, computed: false, from: code}
  - {path: igmpv2Support, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: igmpv2Support, immutable: true, compare: exact, computed: false, from: code}
  - {path: staticSourcesSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: staticSourcesSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaymulticastdomainassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayMulticastDomainAssociation}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayMulticastDomainAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_domain_association
    client: sdk
    fields: [region, subnetId, transitGatewayAttachmentId, transitGatewayMulticastDomainId]
  rules:
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaymulticastgroupmember.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayMulticastGroupMember}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayMulticastGroupMember}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_group_member
    client: sdk
    fields: [groupIpAddress, networkInterfaceId, region, transitGatewayMulticastDomainId]
  rules:
  - {path: groupIpAddress, immutable: true, compare: exact, from: code}
  - {path: groupIpAddress, required: true, from: schema}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaymulticastgroupsource.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayMulticastGroupSource}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayMulticastGroupSource}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_multicast_group_source
    client: sdk
    fields: [groupIpAddress, networkInterfaceId, region, transitGatewayMulticastDomainId]
  rules:
  - {path: groupIpAddress, immutable: true, compare: exact, from: code}
  - {path: groupIpAddress, required: true, from: schema}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayMulticastDomainId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayMulticastDomainId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaypeeringattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPeeringAttachment}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayPeeringAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_peering_attachment
    client: sdk
    fields: [dynamicRouting, options, peerAccountId, peerRegion, peerTransitGatewayId, region, tags, transitGatewayId]
  rules:
  - {path: options, immutable: true, compare: exact, from: code}
  - {path: options, items: {max: 1}, from: schema}
  - {path: options.dynamicRouting, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: peerAccountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: peerRegion, immutable: true, compare: exact, from: code}
  - {path: peerRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: peerTransitGatewayId, immutable: true, compare: exact, from: code}
  - {path: peerTransitGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaypeeringattachmentaccepter.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPeeringAttachmentAccepter}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayPeeringAttachmentAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_peering_attachment_accepter
    client: sdk
    fields: [region, tags, transitGatewayAttachmentId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewaypolicytable.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPolicyTable}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayPolicyTable}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_policy_table
    client: sdk
    fields: [region, tags, transitGatewayId]
  rules:
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayprefixlistreference.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPrefixListReference}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayPrefixListReference}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_prefix_list_reference
    client: sdk
    fields: [blackhole, prefixListId, region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: prefixListId, immutable: true, compare: exact, from: code}
  - {path: prefixListId, required: true, mayBeEmpty: true, from: schema}
  - {path: transitGatewayAttachmentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayroute.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRoute}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayRoute}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route
    client: sdk
    fields: [blackhole, destinationCidrBlock, region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: blackhole, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, severity: warning, from: code}
  - {path: destinationCidrBlock, required: true, from: schema}
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayAttachmentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayroutetable.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRouteTable}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayRouteTable}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table
    client: sdk
    fields: [region, tags, transitGatewayId]
  rules:
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayroutetableassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRouteTableAssociation}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayRouteTableAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table_association
    client: sdk
    fields: [region, replaceExistingAssociation, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, from: schema}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayroutetablepropagation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRouteTablePropagation}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayRouteTablePropagation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_route_table_propagation
    client: sdk
    fields: [region, transitGatewayAttachmentId, transitGatewayRouteTableId]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, from: schema}
  - {path: transitGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayRouteTableId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayvpcattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachment}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_vpc_attachment
    client: sdk
    fields: [applianceModeSupport, dnsSupport, ipv6Support, region, securityGroupReferencingSupport, subnetIds, tags, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation, transitGatewayId, vpcId]
  rules:
  - {path: applianceModeSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: dnsSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: ipv6Support, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: securityGroupReferencingSupport, allowed: [disable, enable], mayBeEmpty: false, from: validator}
  - {path: subnetIds, required: true, from: schema}
  - {path: transitGatewayId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayId, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transitgatewayvpcattachmentaccepter.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachmentAccepter}
  - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachmentAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_transit_gateway_vpc_attachment_accepter
    client: sdk
    fields: [region, tags, transitGatewayAttachmentId, transitGatewayDefaultRouteTableAssociation, transitGatewayDefaultRouteTablePropagation]
  rules:
  - {path: transitGatewayAttachmentId, immutable: true, compare: exact, from: code}
  - {path: transitGatewayAttachmentId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpc.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPC}
  - {group: ec2.aws.upbound.io, kind: VPC}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc
    client: sdk
    computed: [cidrBlock, ipv6CidrBlock]
    fields: [assignGeneratedIpv6CidrBlock, cidrBlock, enableDnsHostnames, enableDnsSupport, enableNetworkAddressUsageMetrics, instanceTenancy, ipv4IpamPoolId, ipv4NetmaskLength, ipv6CidrBlock, ipv6CidrBlockNetworkBorderGroup, ipv6IpamPoolId, ipv6NetmaskLength, region, tags]
  rules:
  - {path: assignGeneratedIpv6CidrBlock, forbids: [ipv6IpamPoolId], from: validator}
  - {path: cidrBlock, forbids: [ipv4NetmaskLength], from: validator}
  - {path: cidrBlock, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceTenancy, allowed: [dedicated, default], mayBeEmpty: false, from: validator}
  - {path: ipv4IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, range: {min: 16, max: 28}, from: validator}
  - {path: ipv4NetmaskLength, requires: [ipv4IpamPoolId], from: validator}
  - {path: ipv4NetmaskLength, wholeNumber: true, from: validator}
  - {path: ipv6CidrBlock, forbids: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6CidrBlock, forbids: [ipv6NetmaskLength], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6CidrBlock, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6CidrBlockNetworkBorderGroup, requires: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60], from: validator}
  - {path: ipv6NetmaskLength, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6NetmaskLength, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcdhcpoptions.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCDHCPOptions}
  - {group: ec2.aws.upbound.io, kind: VPCDHCPOptions}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_dhcp_options
    client: sdk
    fields: [domainName, domainNameServers, ipv6AddressPreferredLeaseTime, netbiosNameServers, netbiosNodeType, ntpServers, region, tags]
  rules:
  - {atLeastOneOf: [domainName, domainNameServers, ipv6AddressPreferredLeaseTime, netbiosNameServers, netbiosNodeType, ntpServers], from: validator}
  - {path: domainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: domainNameServers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipv6AddressPreferredLeaseTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: netbiosNameServers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: netbiosNodeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: ntpServers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcdhcpoptionsassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCDHCPOptionsAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCDHCPOptionsAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_dhcp_options_association
    client: sdk
    fields: [dhcpOptionsId, region, vpcId]
  rules:
  - {path: dhcpOptionsId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpoint.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpoint}
  - {group: ec2.aws.upbound.io, kind: VPCEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_endpoint
    client: sdk
    fields: [autoAccept, dnsOptions, dnsRecordIpType, ipAddressType, ipv4, ipv6, policy, privateDnsEnabled, privateDnsOnlyForInboundResolverEndpoint, privateDnsPreference, privateDnsSpecifiedDomains, region, resourceConfigurationArn, serviceName, serviceNetworkArn, serviceRegion, subnetConfiguration, subnetId, tags, vpcEndpointType, vpcId]
  rules:
  - {path: dnsOptions, items: {max: 1}, from: schema}
  - {path: dnsOptions.dnsRecordIpType, allowed: [dualstack, ipv4, ipv6, service-defined], mayBeEmpty: false, from: validator}
  - {path: dnsOptions.privateDnsPreference, allowed: [ALL_DOMAINS, SPECIFIED_DOMAINS_ONLY, VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS, VERIFIED_DOMAINS_ONLY], mayBeEmpty: false, from: validator}
  - {path: dnsOptions.privateDnsPreference, immutable: true, compare: exact, computed: true, from: code}
  - {path: dnsOptions.privateDnsSpecifiedDomains, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: dnsOptions.privateDnsSpecifiedDomains, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dnsOptions.privateDnsSpecifiedDomains, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: ipAddressType, allowed: [dualstack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: resourceConfigurationArn, forbids: [serviceName], from: validator}
  - {path: resourceConfigurationArn, forbids: [serviceNetworkArn], from: validator}
  - {path: resourceConfigurationArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceNetworkArn, forbids: [serviceName], from: validator}
  - {path: serviceNetworkArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceNetworkArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcEndpointType, allowed: [Gateway, GatewayLoadBalancer, Interface, Resource, ServiceNetwork], mayBeEmpty: false, from: validator}
  - {path: vpcEndpointType, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointconnectionaccepter.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointConnectionAccepter}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointConnectionAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_connection_accepter
    client: sdk
    fields: [region, vpcEndpointId, vpcEndpointServiceId]
  rules:
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointServiceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointconnectionnotification.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointConnectionNotification}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointConnectionNotification}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_connection_notification
    client: sdk
    fields: [connectionEvents, connectionNotificationArn, region, vpcEndpointId, vpcEndpointServiceId]
  rules:
  - {exactlyOneOf: [vpcEndpointId, vpcEndpointServiceId], from: validator}
  - {path: connectionEvents, required: true, from: schema}
  - {path: connectionNotificationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: connectionNotificationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointroutetableassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointRouteTableAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointRouteTableAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_route_table_association
    client: sdk
    fields: [region, routeTableId, vpcEndpointId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointsecuritygroupassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointSecurityGroupAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointSecurityGroupAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_security_group_association
    client: sdk
    fields: [region, replaceDefaultAssociation, securityGroupId, vpcEndpointId]
  rules:
  - {path: replaceDefaultAssociation, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointservice.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointService}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointService}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_service
    client: sdk
    fields: [acceptanceRequired, gatewayLoadBalancerArns, networkLoadBalancerArns, privateDnsName, region, supportedIpAddressTypes, supportedRegions, tags]
  rules:
  - {path: acceptanceRequired, required: true, from: schema}
  - {path: gatewayLoadBalancerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkLoadBalancerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: supportedIpAddressTypes, allowed: [ipv4, ipv6], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointserviceallowedprincipal.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointServiceAllowedPrincipal}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointServiceAllowedPrincipal}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_service_allowed_principal
    client: sdk
    fields: [principalArn, region, vpcEndpointServiceId]
  rules:
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointServiceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpointsubnetassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCEndpointSubnetAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCEndpointSubnetAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_subnet_association
    client: sdk
    fields: [region, subnetId, vpcEndpointId]
  rules:
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipv4cidrblockassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIPv4CidrBlockAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCIPv4CidrBlockAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipv4_cidr_block_association
    client: sdk
    fields: [cidrBlock, ipv4IpamPoolId, ipv4NetmaskLength, region, vpcId]
  rules:
  - {path: cidrBlock, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv4IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, range: {min: 16, max: 28}, from: validator}
  - {path: ipv4NetmaskLength, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipv6cidrblockassociation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIPv6CidrBlockAssociation}
  - {group: ec2.aws.upbound.io, kind: VPCIPv6CidrBlockAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipv6_cidr_block_association
    client: sdk
    computed: [assignGeneratedIpv6CidrBlock, ipv6CidrBlock, ipv6Pool]
    fields: [assignGeneratedIpv6CidrBlock, ipv6CidrBlock, ipv6IpamPoolId, ipv6NetmaskLength, ipv6Pool, region, vpcId]
  rules:
  - {path: assignGeneratedIpv6CidrBlock, forbids: [ipv6CidrBlock], from: validator}
  - {path: assignGeneratedIpv6CidrBlock, forbids: [ipv6NetmaskLength], from: validator}
  - {path: assignGeneratedIpv6CidrBlock, forbids: [ipv6Pool], from: validator}
  - {path: assignGeneratedIpv6CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6CidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv6IpamPoolId, forbids: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6IpamPoolId, forbids: [ipv6Pool], from: validator}
  - {path: ipv6IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60], from: validator}
  - {path: ipv6NetmaskLength, forbids: [ipv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, wholeNumber: true, from: validator}
  - {path: ipv6Pool, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipam.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIpam}
  - {group: ec2.aws.upbound.io, kind: VPCIpam}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam
    client: sdk
    fields: [cascade, description, enablePrivateGua, meteredAccount, operatingRegions, region, regionName, tags, tier]
  rules:
  - {path: meteredAccount, allowed: [ipam-owner, resource-owner], mayBeEmpty: false, from: validator}
  - {path: operatingRegions, required: true, from: schema}
  - {path: operatingRegions.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: operatingRegions.regionName, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tier, allowed: [advanced, free], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipampool.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIpamPool}
  - {group: ec2.aws.upbound.io, kind: VPCIpamPool}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_pool
    client: sdk
    fields: [addressFamily, allocationDefaultNetmaskLength, allocationMaxNetmaskLength, allocationMinNetmaskLength, allocationResourceTags, autoImport, awsService, cascade, description, ipamScopeId, locale, publicIpSource, publiclyAdvertisable, region, resourceId, resourceOwner, resourceRegion, resourceType, sourceIpamPoolId, sourceResource, tags]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: addressFamily, required: true, from: schema}
  - {path: allocationDefaultNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationDefaultNetmaskLength, wholeNumber: true, from: validator}
  - {path: allocationMaxNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationMaxNetmaskLength, wholeNumber: true, from: validator}
  - {path: allocationMinNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationMinNetmaskLength, wholeNumber: true, from: validator}
  - {path: allocationResourceTags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'allocationResourceTags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: awsService, allowed: [ec2, global-services], mayBeEmpty: false, from: validator}
  - {path: awsService, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipamScopeId, immutable: true, compare: exact, from: code}
  - {path: ipamScopeId, required: true, mayBeEmpty: true, from: schema}
  - {path: locale, immutable: true, compare: exact, default: None, from: code}
  - {path: locale, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: publicIpSource, allowed: [amazon, byoip], mayBeEmpty: false, from: validator}
  - {path: publicIpSource, immutable: true, severity: warning, from: code}
  - {path: publiclyAdvertisable, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceIpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceResource, immutable: true, compare: exact, from: code}
  - {path: sourceResource, items: {max: 1}, from: schema}
  - {path: sourceResource.resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceResource.resourceOwner, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceResource.resourceRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: sourceResource.resourceRegion, required: true, from: schema}
  - {path: sourceResource.resourceType, allowed: [vpc], from: validator}
  - {path: sourceResource.resourceType, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipampoolcidr.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIpamPoolCidr}
  - {group: ec2.aws.upbound.io, kind: VPCIpamPoolCidr}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_pool_cidr
    client: sdk
    computed: [cidr, netmaskLength]
    fields: [cidr, cidrAuthorizationContext, ipamPoolId, message, netmaskLength, region, signature]
  rules:
  - {path: cidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidr, format: no-host-bits, from: validator}
  - {path: cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: cidrAuthorizationContext, immutable: true, compare: exact, from: code}
  - {path: cidrAuthorizationContext, items: {max: 1}, from: schema}
  - {path: ipamPoolId, immutable: true, compare: exact, from: code}
  - {path: ipamPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: netmaskLength, forbids: [cidr], from: validator}
  - {path: netmaskLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: netmaskLength, range: {min: 0, max: 128}, from: validator}
  - {path: netmaskLength, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipampoolcidrallocation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIpamPoolCidrAllocation}
  - {group: ec2.aws.upbound.io, kind: VPCIpamPoolCidrAllocation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_pool_cidr_allocation
    client: sdk
    computed: [cidr, netmaskLength]
    fields: [cidr, description, disallowedCidrs, ipamPoolId, netmaskLength, region, tags]
  rules:
  - {path: cidr, forbids: [netmaskLength], from: validator}
  - {path: cidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidr, format: no-host-bits, from: validator}
  - {path: cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disallowedCidrs, format: cidr, from: validator}
  - {path: disallowedCidrs, format: no-host-bits, from: validator}
  - {path: disallowedCidrs, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: ipamPoolId, immutable: true, compare: exact, from: code}
  - {path: ipamPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: netmaskLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: netmaskLength, range: {min: 0, max: 128}, from: validator}
  - {path: netmaskLength, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcipamscope.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCIpamScope}
  - {group: ec2.aws.upbound.io, kind: VPCIpamScope}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_scope
    client: sdk
    fields: [description, ipamId, region, tags]
  rules:
  - {path: ipamId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcpeeringconnection.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnection}
  - {group: ec2.aws.upbound.io, kind: VPCPeeringConnection}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection
    client: sdk
    fields: [autoAccept, peerOwnerId, peerRegion, peerVpcId, region, tags, vpcId]
  rules:
  - {path: peerOwnerId, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerVpcId, immutable: true, compare: exact, from: code}
  - {path: peerVpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcpeeringconnectionaccepter.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnectionAccepter}
  - {group: ec2.aws.upbound.io, kind: VPCPeeringConnectionAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection_accepter
    client: sdk
    fields: [accepter, allowRemoteVpcDnsResolution, autoAccept, region, requester, tags, vpcPeeringConnectionId]
  rules:
  - {path: accepter, items: {max: 1}, from: schema}
  - {path: requester, items: {max: 1}, from: schema}
  - {path: vpcPeeringConnectionId, immutable: true, compare: exact, from: code}
  - {path: vpcPeeringConnectionId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcpeeringconnectionoptions.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnectionOptions}
  - {group: ec2.aws.upbound.io, kind: VPCPeeringConnectionOptions}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection_options
    client: sdk
    fields: [accepter, allowRemoteVpcDnsResolution, region, requester, vpcPeeringConnectionId]
  rules:
  - {path: accepter, items: {max: 1}, from: schema}
  - {path: requester, items: {max: 1}, from: schema}
  - {path: vpcPeeringConnectionId, immutable: true, compare: exact, from: code}
  - {path: vpcPeeringConnectionId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnconnection.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPNConnection}
  - {group: ec2.aws.upbound.io, kind: VPNConnection}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_connection
    client: sdk
    computed: [tunnelBandwidth]
    fields: [bgpLogEnabled, bgpLogGroupArn, bgpLogOutputFormat, cloudwatchLogOptions, customerGatewayId, enableAcceleration, localIpv4NetworkCidr, localIpv6NetworkCidr, logEnabled, logGroupArn, logOutputFormat, outsideIpAddressType, presharedKeyStorage, region, remoteIpv4NetworkCidr, remoteIpv6NetworkCidr, staticRoutesOnly, tags, transitGatewayId, transportTransitGatewayAttachmentId, tunnel1DpdTimeoutAction, tunnel1DpdTimeoutSeconds, tunnel1EnableTunnelLifecycleControl, tunnel1IkeVersions, tunnel1InsideCidr, tunnel1InsideIpv6Cidr, tunnel1LogOptions, tunnel1Phase1DhGroupNumbers, tunnel1Phase1EncryptionAlgorithms, tunnel1Phase1IntegrityAlgorithms, tunnel1Phase1LifetimeSeconds, tunnel1Phase2DhGroupNumbers, tunnel1Phase2EncryptionAlgorithms, tunnel1Phase2IntegrityAlgorithms, tunnel1Phase2LifetimeSeconds, tunnel1PresharedKey, tunnel1RekeyFuzzPercentage, tunnel1RekeyMarginTimeSeconds, tunnel1ReplayWindowSize, tunnel1StartupAction, tunnel2DpdTimeoutAction, tunnel2DpdTimeoutSeconds, tunnel2EnableTunnelLifecycleControl, tunnel2IkeVersions, tunnel2InsideCidr, tunnel2InsideIpv6Cidr, tunnel2LogOptions, tunnel2Phase1DhGroupNumbers, tunnel2Phase1EncryptionAlgorithms, tunnel2Phase1IntegrityAlgorithms, tunnel2Phase1LifetimeSeconds, tunnel2Phase2DhGroupNumbers, tunnel2Phase2EncryptionAlgorithms, tunnel2Phase2IntegrityAlgorithms, tunnel2Phase2LifetimeSeconds, tunnel2PresharedKey, tunnel2RekeyFuzzPercentage, tunnel2RekeyMarginTimeSeconds, tunnel2ReplayWindowSize, tunnel2StartupAction, tunnelBandwidth, tunnelInsideIpVersion, type, vpnConcentratorId, vpnGatewayId]
  rules:
  - {path: customerGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: enableAcceleration, immutable: true, compare: exact, computed: true, from: code}
  - {path: enableAcceleration, requires: [transitGatewayId], from: validator}
  - {path: localIpv4NetworkCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: localIpv4NetworkCidr, format: no-host-bits, from: validator}
  - {path: localIpv6NetworkCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: localIpv6NetworkCidr, format: no-host-bits, from: validator}
  - {path: outsideIpAddressType, allowed: [PrivateIpv4, PublicIpv4], mayBeEmpty: false, from: validator}
  - {path: presharedKeyStorage, allowed: [SecretsManager, Standard], mayBeEmpty: false, from: validator}
  - {path: remoteIpv4NetworkCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: remoteIpv4NetworkCidr, format: no-host-bits, from: validator}
  - {path: remoteIpv6NetworkCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: remoteIpv6NetworkCidr, format: no-host-bits, from: validator}
  - {path: staticRoutesOnly, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitGatewayId, forbids: [vpnGatewayId], from: validator}
  - {path: tunnel1DpdTimeoutAction, allowed: [clear, none, restart], mayBeEmpty: false, from: validator}
  - {path: tunnel1DpdTimeoutSeconds, range: {min: 30}, from: validator}
  - {path: tunnel1DpdTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: tunnel1IkeVersions, allowed: [ikev1, ikev2], from: validator}
  - {path: tunnel1InsideCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: tunnel1InsideIpv6Cidr, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tunnel1LogOptions, items: {max: 1}, from: schema}
  - {path: tunnel1LogOptions.cloudwatchLogOptions, items: {max: 1}, from: schema}
  - {path: tunnel1LogOptions.cloudwatchLogOptions.bgpLogOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel1LogOptions.cloudwatchLogOptions.logOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel1Phase1DhGroupNumbers, allowed: [2, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], from: description}
  - {path: tunnel1Phase1DhGroupNumbers, wholeNumber: true, from: validator}
  - {path: tunnel1Phase1EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel1Phase1IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel1Phase1LifetimeSeconds, range: {min: 900, max: 28800}, from: validator}
  - {path: tunnel1Phase1LifetimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel1Phase2DhGroupNumbers, allowed: [2, 5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], from: description}
  - {path: tunnel1Phase2DhGroupNumbers, wholeNumber: true, from: validator}
  - {path: tunnel1Phase2EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel1Phase2IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel1Phase2LifetimeSeconds, range: {min: 900, max: 3600}, from: validator}
  - {path: tunnel1Phase2LifetimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel1RekeyFuzzPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: tunnel1RekeyFuzzPercentage, wholeNumber: true, from: validator}
  - {path: tunnel1RekeyMarginTimeSeconds, range: {min: 60, max: 1800}, from: validator}
  - {path: tunnel1RekeyMarginTimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel1ReplayWindowSize, range: {min: 64, max: 2048}, from: validator}
  - {path: tunnel1ReplayWindowSize, wholeNumber: true, from: validator}
  - {path: tunnel1StartupAction, allowed: [add, start], mayBeEmpty: false, from: validator}
  - {path: tunnel2DpdTimeoutAction, allowed: [clear, none, restart], mayBeEmpty: false, from: validator}
  - {path: tunnel2DpdTimeoutSeconds, range: {min: 30}, from: validator}
  - {path: tunnel2DpdTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: tunnel2IkeVersions, allowed: [ikev1, ikev2], from: validator}
  - {path: tunnel2InsideCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: tunnel2InsideIpv6Cidr, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tunnel2LogOptions, items: {max: 1}, from: schema}
  - {path: tunnel2LogOptions.cloudwatchLogOptions, items: {max: 1}, from: schema}
  - {path: tunnel2LogOptions.cloudwatchLogOptions.bgpLogOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel2LogOptions.cloudwatchLogOptions.logOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel2Phase1DhGroupNumbers, allowed: [2, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], from: description}
  - {path: tunnel2Phase1DhGroupNumbers, wholeNumber: true, from: validator}
  - {path: tunnel2Phase1EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel2Phase1IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel2Phase1LifetimeSeconds, range: {min: 900, max: 28800}, from: validator}
  - {path: tunnel2Phase1LifetimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel2Phase2DhGroupNumbers, allowed: [2, 5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], from: description}
  - {path: tunnel2Phase2DhGroupNumbers, wholeNumber: true, from: validator}
  - {path: tunnel2Phase2EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel2Phase2IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel2Phase2LifetimeSeconds, range: {min: 900, max: 3600}, from: validator}
  - {path: tunnel2Phase2LifetimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel2RekeyFuzzPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: tunnel2RekeyFuzzPercentage, wholeNumber: true, from: validator}
  - {path: tunnel2RekeyMarginTimeSeconds, range: {min: 60, max: 1800}, from: validator}
  - {path: tunnel2RekeyMarginTimeSeconds, wholeNumber: true, from: validator}
  - {path: tunnel2ReplayWindowSize, range: {min: 64, max: 2048}, from: validator}
  - {path: tunnel2ReplayWindowSize, wholeNumber: true, from: validator}
  - {path: tunnel2StartupAction, allowed: [add, start], mayBeEmpty: false, from: validator}
  - {path: tunnelBandwidth, allowed: [large, standard], mayBeEmpty: false, from: validator}
  - {path: tunnelBandwidth, forbids: [vpnGatewayId], from: validator}
  - {path: tunnelBandwidth, immutable: true, compare: exact, computed: true, from: code}
  - {path: tunnelInsideIpVersion, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: tunnelInsideIpVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [ipsec.1, ipsec.1-aes256], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: vpnConcentratorId, forbids: [transitGatewayId], from: validator}
  - {path: vpnConcentratorId, forbids: [vpnGatewayId], from: validator}
  - {path: vpnConcentratorId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnconnectionroute.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPNConnectionRoute}
  - {group: ec2.aws.upbound.io, kind: VPNConnectionRoute}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_connection_route
    client: sdk
    fields: [destinationCidrBlock, region, vpnConnectionId]
  rules:
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: destinationCidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnConnectionId, immutable: true, compare: exact, from: code}
  - {path: vpnConnectionId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngateway.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPNGateway}
  - {group: ec2.aws.upbound.io, kind: VPNGateway}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway
    client: sdk
    fields: [amazonSideAsn, availabilityZone, region, tags, vpcId]
  rules:
  - {path: amazonSideAsn, immutable: true, compare: exact, computed: true, from: code}
  - {path: amazonSideAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngatewayattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPNGatewayAttachment}
  - {group: ec2.aws.upbound.io, kind: VPNGatewayAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway_attachment
    client: sdk
    fields: [region, vpcId, vpnGatewayId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngatewayroutepropagation.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VPNGatewayRoutePropagation}
  - {group: ec2.aws.upbound.io, kind: VPNGatewayRoutePropagation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway_route_propagation
    client: sdk
    fields: [region, routeTableId, vpnGatewayId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: volumeattachment.ec2.aws.upbound.io}
spec:
  targets:
  - {group: ec2.aws.m.upbound.io, kind: VolumeAttachment}
  - {group: ec2.aws.upbound.io, kind: VolumeAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_volume_attachment
    client: sdk
    fields: [deviceName, forceDetach, instanceId, region, skipDestroy, stopInstanceBeforeDetaching, volumeId]
  rules:
  - {path: deviceName, immutable: true, compare: exact, from: code}
  - {path: deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: volumeId, immutable: true, compare: exact, from: code}
  - {path: volumeId, required: true, mayBeEmpty: true, from: schema}

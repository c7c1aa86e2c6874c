# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-ami}
spec:
  targets:
  - {pulumi: 'aws:ec2:Ami'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ami
    client: cli
    fields: [architecture, bootMode, deleteOnTermination, deprecationTime, description, deviceName, ebsBlockDevices, enaSupport, encrypted, ephemeralBlockDevices, imageLocation, imdsSupport, iops, kernelId, name, outpostArn, ramdiskId, region, rootDeviceName, snapshotId, sriovNetSupport, tags, throughput, tpmSupport, uefiData, virtualName, virtualizationType, volumeSize, volumeType]
  rules:
  - {path: architecture, allowed: [arm64, arm64_mac, i386, x86_64, x86_64_mac], mayBeEmpty: false, from: validator}
  - {path: architecture, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootMode, allowed: [legacy-bios, uefi, uefi-preferred], mayBeEmpty: false, from: validator}
  - {path: bootMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: deprecationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: ebsBlockDevices.outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ebsBlockDevices.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: enaSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageLocation, immutable: true, compare: exact, computed: true, from: code}
  - {path: imdsSupport, allowed: [v2.0], mayBeEmpty: false, from: validator}
  - {path: imdsSupport, immutable: true, compare: exact, computed: false, from: code}
  - {path: kernelId, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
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
metadata: {name: pulumi-aws-ec2-amicopy}
spec:
  targets:
  - {pulumi: 'aws:ec2:AmiCopy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ami_copy
    client: cli
    fields: [deprecationTime, description, destinationOutpostArn, ebsBlockDevices, encrypted, ephemeralBlockDevices, kmsKeyId, name, region, sourceAmiId, sourceAmiRegion, tags]
  rules:
  - {path: deprecationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: destinationOutpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encrypted, immutable: true, compare: exact, computed: false, from: code}
  - {path: ephemeralBlockDevices, immutable: true, listType: set, from: code}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: sourceAmiId, immutable: true, compare: exact, from: code}
  - {path: sourceAmiRegion, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-amifrominstance}
spec:
  targets:
  - {pulumi: 'aws:ec2:AmiFromInstance'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ami_from_instance
    client: cli
    fields: [deprecationTime, description, ebsBlockDevices, ephemeralBlockDevices, name, region, snapshotWithoutReboot, sourceInstanceId, tags]
  rules:
  - {path: deprecationTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: ephemeralBlockDevices, immutable: true, listType: set, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: snapshotWithoutReboot, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceInstanceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-amilaunchpermission}
spec:
  targets:
  - {pulumi: 'aws:ec2:AmiLaunchPermission'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ami_launch_permission
    client: cli
    fields: [accountId, group, imageId, organizationArn, organizationalUnitArn, region]
  rules:
  - {exactlyOneOf: [accountId, group, organizationArn, organizationalUnitArn], from: validator}
  - {path: accountId, immutable: true, compare: exact, computed: false, from: code}
  - {path: group, allowed: [all], mayBeEmpty: false, from: validator}
  - {path: group, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: organizationArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: organizationalUnitArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: organizationalUnitArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-customergateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:CustomerGateway'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_customer_gateway
    client: cli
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultnetworkacl}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultNetworkAcl'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_network_acl
    client: cli
    fields: [action, cidrBlock, defaultNetworkAclId, egress, fromPort, icmpCode, icmpType, ingress, ipv6CidrBlock, protocol, region, ruleNo, subnetIds, tags, toPort]
  rules:
  - {path: defaultNetworkAclId, immutable: true, compare: exact, from: code}
  - {path: egress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: egress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.cidrBlock, format: no-host-bits, from: validator}
  - {path: egress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: egress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: egress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: ingress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.cidrBlock, format: no-host-bits, from: validator}
  - {path: ingress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: ingress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultroutetable}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultRouteTable'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_route_table
    client: cli
    fields: [cidrBlock, coreNetworkArn, defaultRouteTableId, destinationPrefixListId, egressOnlyGatewayId, gatewayId, instanceId, ipv6CidrBlock, natGatewayId, networkInterfaceId, propagatingVgws, region, routes, tags, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId]
  rules:
  - {path: defaultRouteTableId, immutable: true, compare: exact, from: code}
  - {path: routes.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: routes.cidrBlock, format: no-host-bits, from: validator}
  - {path: routes.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultsecuritygroup}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultSecurityGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_security_group
    client: cli
    fields: [cidrBlocks, description, egress, fromPort, ingress, ipv6CidrBlocks, prefixListIds, protocol, region, revokeRulesOnDelete, securityGroups, self, tags, toPort, vpcId]
  rules:
  - {path: egress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: egress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: egress.description, length: {max: 255}, from: validator}
  - {path: egress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: egress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: ingress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: ingress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: ingress.description, length: {max: 255}, from: validator}
  - {path: ingress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: ingress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultsubnet}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultSubnet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_subnet
    client: cli
    fields: [assignIpv6AddressOnCreation, availabilityZone, customerOwnedIpv4Pool, enableDns64, enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch, forceDestroy, ipv6CidrBlock, ipv6Native, mapCustomerOwnedIpOnLaunch, mapPublicIpOnLaunch, privateDnsHostnameTypeOnLaunch, region, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: customerOwnedIpv4Pool, requires: [mapCustomerOwnedIpOnLaunch], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6Native, immutable: true, compare: exact, computed: false, from: code}
  - {path: mapCustomerOwnedIpOnLaunch, requires: [customerOwnedIpv4Pool], from: validator}
  - {path: privateDnsHostnameTypeOnLaunch, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultvpc}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultVpc'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_default_vpc
    client: cli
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultvpcdhcpoptions}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultVpcDhcpOptions'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_default_vpc_dhcp_options
    client: cli
    fields: [ownerId, region, tags]
  rules:
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-allowedimagessettings}
spec:
  targets:
  - {pulumi: 'aws:ec2:AllowedImagesSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_allowed_images_settings
    client: cli
    fields: [creationDateCondition, deprecationTimeCondition, imageCriterions, imageNames, imageProviders, marketplaceProductCodes, maximumDaysSinceCreated, maximumDaysSinceDeprecated, region, state]
  rules:
  - {path: imageCriterions, items: {max: 10}, from: validator}
  - {path: imageCriterions.creationDateCondition.maximumDaysSinceCreated, range: {min: 0}, from: validator}
  - {path: imageCriterions.deprecationTimeCondition.maximumDaysSinceDeprecated, range: {min: 0}, from: validator}
  - {path: imageCriterions.imageNames, items: {max: 50}, from: validator}
  - {path: imageCriterions.imageNames, length: {max: 128}, from: validator}
  - {path: imageCriterions.imageNames, pattern: '^[a-zA-Z0-9''()*./?@\[\]_-]+$', from: trial}
  - {path: imageCriterions.imageProviders, length: {min: 1}, severity: warning, from: validator}
  - {path: imageCriterions.marketplaceProductCodes, items: {max: 50}, from: validator}
  - {path: imageCriterions.marketplaceProductCodes, length: {max: 25}, from: validator}
  - {path: imageCriterions.marketplaceProductCodes, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: state, allowed: [audit-mode, enabled], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-availabilityzonegroup}
spec:
  targets:
  - {pulumi: 'aws:ec2:AvailabilityZoneGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_availability_zone_group
    client: cli
    fields: [groupName, optInStatus, region]
  rules:
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: optInStatus, allowed: [not-opted-in, opted-in], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-capacityblockreservation}
spec:
  targets:
  - {pulumi: 'aws:ec2:CapacityBlockReservation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_capacity_block_reservation
    client: cli
    fields: [capacityBlockOfferingId, create, instancePlatform, region, tags, timeouts]
  rules:
  - {path: capacityBlockOfferingId, immutable: true, from: code}
  - {path: instancePlatform, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-capacityreservation}
spec:
  targets:
  - {pulumi: 'aws:ec2:CapacityReservation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_capacity_reservation
    client: cli
    fields: [availabilityZone, ebsOptimized, endDate, endDateType, ephemeralStorage, instanceCount, instanceMatchCriteria, instancePlatform, instanceType, outpostArn, placementGroupArn, region, tags, tenancy]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: false, from: code}
  - {path: endDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: endDateType, allowed: [limited, unlimited], mayBeEmpty: false, from: validator}
  - {path: ephemeralStorage, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceMatchCriteria, allowed: [open, targeted], mayBeEmpty: false, from: validator}
  - {path: instanceMatchCriteria, immutable: true, compare: exact, computed: false, from: code}
  - {path: instancePlatform, allowed: [Linux with SQL Server Enterprise, Linux with SQL Server Standard, Linux with SQL Server Web, Linux/UNIX, RHEL with HA, RHEL with HA and SQL Server Enterprise, RHEL with HA and SQL Server Standard, RHEL with SQL Server Enterprise, RHEL with SQL Server Standard, RHEL with SQL Server Web, Red Hat Enterprise Linux, SUSE Linux, Ubuntu Pro, Windows, Windows with SQL Server, Windows with SQL Server Enterprise, Windows with SQL Server Standard, Windows with SQL Server Web], from: validator}
  - {path: instancePlatform, immutable: true, compare: exact, from: code}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: placementGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tenancy, allowed: [dedicated, default], mayBeEmpty: false, from: validator}
  - {path: tenancy, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-carriergateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:CarrierGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_carrier_gateway
    client: cli
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-defaultcreditspecification}
spec:
  targets:
  - {pulumi: 'aws:ec2:DefaultCreditSpecification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_default_credit_specification
    client: cli
    fields: [cpuCredits, create, instanceFamily, region, timeouts, update]
  rules:
  - {path: cpuCredits, allowed: [standard, unlimited], from: validator}
  - {path: instanceFamily, allowed: [t2, t3, t3a, t4g], from: validator}
  - {path: instanceFamily, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-fleet}
spec:
  targets:
  - {pulumi: 'aws:ec2:Fleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_fleet
    client: cli
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allocationStrategy, allowedInstanceTypes, availabilityZone, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityRebalance, capacityReservationOptions, context, cpuManufacturers, defaultTargetCapacityType, excessCapacityTerminationPolicy, excludedInstanceTypes, fleetInstanceSets, fleetState, fulfilledCapacity, fulfilledOnDemandCapacity, instanceGenerations, instanceIds, instanceInterruptionBehavior, instancePoolsToUseCount, instanceRequirements, instanceType, launchTemplateConfigs, launchTemplateId, launchTemplateName, launchTemplateSpecification, lifecycle, localStorage, localStorageTypes, maintenanceStrategies, max, maxPrice, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, maxTotalPrice, memoryGibPerVcpu, memoryMib, min, minTargetCapacity, networkBandwidthGbps, networkInterfaceCount, onDemandMaxPricePercentageOverLowestPrice, onDemandOptions, onDemandTargetCapacity, overrides, platform, priority, region, replaceUnhealthyInstances, replacementStrategy, requireHibernateSupport, singleAvailabilityZone, singleInstanceType, spotMaxPricePercentageOverLowestPrice, spotOptions, spotTargetCapacity, subnetId, tags, targetCapacitySpecification, targetCapacityUnitType, terminateInstances, terminateInstancesWithExpiration, terminationDelay, totalLocalStorageGb, totalTargetCapacity, type, usageStrategy, validFrom, validUntil, vcpuCount, version, weightedCapacity]
  rules:
  - {path: excessCapacityTerminationPolicy, allowed: [no-termination, termination], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: launchTemplateConfigs, required: true, from: schema}
  - {path: launchTemplateConfigs.launchTemplateSpecification.launchTemplateName, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.launchTemplateSpecification.launchTemplateName, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplateConfigs.overrides, items: {max: 300}, from: schema}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: onDemandOptions.allocationStrategy, allowed: [lowestPrice, prioritized], mayBeEmpty: false, from: validator}
  - {path: onDemandOptions.allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: onDemandOptions.capacityReservationOptions.usageStrategy, allowed: [use-capacity-reservations-first], mayBeEmpty: false, from: validator}
  - {path: replaceUnhealthyInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.allocationStrategy, allowed: [capacity-optimized, capacity-optimized-prioritized, diversified, lowestPrice, price-capacity-optimized], mayBeEmpty: false, from: validator}
  - {path: spotOptions.allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: spotOptions.instanceInterruptionBehavior, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.instancePoolsToUseCount, immutable: true, compare: exact, default: 1, from: code}
  - {path: spotOptions.instancePoolsToUseCount, range: {min: 1}, from: validator}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.replacementStrategy, allowed: [launch, launch-before-terminate], mayBeEmpty: false, from: validator}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.replacementStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.maintenanceStrategies.capacityRebalance.terminationDelay, range: {min: 120, max: 7200}, from: validator}
  - {path: spotOptions.maxTotalPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.minTargetCapacity, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.singleAvailabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotOptions.singleInstanceType, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetCapacitySpecification.defaultTargetCapacityType, allowed: [capacity-block, on-demand, reserved-capacity, spot], from: validator}
  - {path: targetCapacitySpecification.defaultTargetCapacityType, immutable: true, compare: exact, from: code}
  - {path: targetCapacitySpecification.onDemandTargetCapacity, immutable: true, severity: warning, from: code}
  - {path: targetCapacitySpecification.spotTargetCapacity, immutable: true, severity: warning, from: code}
  - {path: targetCapacitySpecification.targetCapacityUnitType, allowed: [memory-mib, units, vcpu], mayBeEmpty: false, from: validator}
  - {path: targetCapacitySpecification.targetCapacityUnitType, immutable: true, compare: exact, computed: false, from: code}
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
metadata: {name: pulumi-aws-ec2-dedicatedhost}
spec:
  targets:
  - {pulumi: 'aws:ec2:DedicatedHost'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_host
    client: cli
    fields: [assetId, autoPlacement, availabilityZone, hostRecovery, instanceFamily, instanceType, outpostArn, region, tags]
  rules:
  - {exactlyOneOf: [instanceFamily, instanceType], from: validator}
  - {path: assetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: assetId, requires: [outpostArn], from: validator}
  - {path: autoPlacement, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: hostRecovery, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-imageblockpublicaccess}
spec:
  targets:
  - {pulumi: 'aws:ec2:ImageBlockPublicAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_image_block_public_access
    client: cli
    fields: [region, state]
  rules:
  - {path: state, allowed: [block-new-sharing, unblocked], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-instancemetadatadefaults}
spec:
  targets:
  - {pulumi: 'aws:ec2:InstanceMetadataDefaults'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_instance_metadata_defaults
    client: cli
    fields: [httpEndpoint, httpPutResponseHopLimit, httpTokens, instanceMetadataTags, region]
  rules:
  - {atLeastOneOf: [httpEndpoint, httpPutResponseHopLimit, httpTokens, instanceMetadataTags], from: validator}
  - {path: httpEndpoint, allowed: [disabled, enabled, no-preference], from: validator}
  - {path: httpPutResponseHopLimit, range: {min: -1, max: 64}, from: validator}
  - {path: httpTokens, allowed: [no-preference, optional, required], from: validator}
  - {path: instanceMetadataTags, allowed: [disabled, enabled, no-preference], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-localgatewayroute}
spec:
  targets:
  - {pulumi: 'aws:ec2:LocalGatewayRoute'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_local_gateway_route
    client: cli
    fields: [destinationCidrBlock, localGatewayRouteTableId, localGatewayVirtualInterfaceGroupId, region]
  rules:
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: localGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: localGatewayVirtualInterfaceGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-localgatewayroutetablevpcassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:LocalGatewayRouteTableVpcAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_local_gateway_route_table_vpc_association
    client: cli
    fields: [localGatewayRouteTableId, region, tags, vpcId]
  rules:
  - {path: localGatewayRouteTableId, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-managedprefixlist}
spec:
  targets:
  - {pulumi: 'aws:ec2:ManagedPrefixList'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_managed_prefix_list
    client: cli
    fields: [addressFamily, cidr, description, entries, maxEntries, name, region, tags]
  rules:
  - {path: addressFamily, allowed: [IPv4, IPv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: entries, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: entries.cidr, format: cidr, from: validator}
  - {path: entries.cidr, length: {max: 46}, witness: cfn-lint 1.64.0, from: model}
  - {path: entries.description, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: maxEntries, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-managedprefixlistentry}
spec:
  targets:
  - {pulumi: 'aws:ec2:ManagedPrefixListEntry'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_managed_prefix_list_entry
    client: cli
    fields: [cidr, description, prefixListId, region]
  rules:
  - {path: cidr, format: cidr, from: validator}
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: cidr, length: {max: 46}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: prefixListId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinsightsaccessscope}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInsightsAccessScope'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_network_insights_access_scope
    client: cli
    fields: [destination, destinationAddresses, destinationPorts, destinationPrefixLists, excludePaths, matchPaths, packetHeaderStatement, protocols, region, resourceStatement, resourceTypes, resources, source, sourceAddresses, sourcePorts, sourcePrefixLists, tags, throughResources]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinsightsanalysis}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInsightsAnalysis'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_network_insights_analysis
    client: cli
    fields: [filterInArns, networkInsightsPathId, region, tags, waitForCompletion]
  rules:
  - {path: filterInArns, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: filterInArns, length: {max: 1283}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterInArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkInsightsPathId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinsightspath}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInsightsPath'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_network_insights_path
    client: cli
    fields: [destination, destinationAddress, destinationIp, destinationPort, destinationPortRange, filterAtDestination, filterAtSource, fromPort, protocol, region, source, sourceAddress, sourceIp, sourcePortRange, tags, toPort]
  rules:
  - {path: destination, immutable: true, severity: warning, from: code}
  - {path: destinationIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationIp, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterAtDestination.destinationAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourceAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtDestination.sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourceAddress, length: {max: 15}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filterAtSource.sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocol, allowed: [tcp, udp], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, severity: warning, from: code}
  - {path: sourceIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceIp, length: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-secondarynetwork}
spec:
  targets:
  - {pulumi: 'aws:ec2:SecondaryNetwork'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ec2_secondary_network
    client: cli
    fields: [create, delete, ipv4CidrBlock, networkType, region, tags, timeouts, update]
  rules:
  - {path: ipv4CidrBlock, immutable: true, from: code}
  - {path: networkType, allowed: [rdma], from: validator}
  - {path: networkType, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-secondarysubnet}
spec:
  targets:
  - {pulumi: 'aws:ec2:SecondarySubnet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_secondary_subnet
    client: cli
    fields: [availabilityZone, availabilityZoneId, create, delete, ipv4CidrBlock, region, secondaryNetworkId, tags, timeouts, update]
  rules:
  - {path: availabilityZone, immutable: true, computed: true, from: code}
  - {path: availabilityZoneId, forbids: [availabilityZone], from: validator}
  - {path: availabilityZoneId, immutable: true, computed: true, from: code}
  - {path: ipv4CidrBlock, immutable: true, from: code}
  - {path: secondaryNetworkId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-serialconsoleaccess}
spec:
  targets:
  - {pulumi: 'aws:ec2:SerialConsoleAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_serial_console_access
    client: cli
    fields: [enabled, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-subnetcidrreservation}
spec:
  targets:
  - {pulumi: 'aws:ec2:SubnetCidrReservation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_subnet_cidr_reservation
    client: cli
    fields: [cidrBlock, description, region, reservationType, subnetId]
  rules:
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: reservationType, allowed: [explicit, prefix], from: validator}
  - {path: reservationType, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-tag}
spec:
  targets:
  - {pulumi: 'aws:ec2:Tag'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_tag
    client: cli
    fields: [key, region, resourceId, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-trafficmirrorfilter}
spec:
  targets:
  - {pulumi: 'aws:ec2:TrafficMirrorFilter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_filter
    client: cli
    fields: [description, networkServices, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkServices, allowed: [amazon-dns], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-trafficmirrorfilterrule}
spec:
  targets:
  - {pulumi: 'aws:ec2:TrafficMirrorFilterRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_filter_rule
    client: cli
    fields: [description, destinationCidrBlock, destinationPortRange, fromPort, protocol, region, ruleAction, ruleNumber, sourceCidrBlock, sourcePortRange, toPort, trafficDirection, trafficMirrorFilterId]
  rules:
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationPortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: destinationPortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ruleAction, allowed: [accept, reject], from: validator}
  - {path: sourceCidrBlock, format: cidr, from: validator}
  - {path: sourceCidrBlock, format: no-host-bits, from: validator}
  - {path: sourcePortRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: sourcePortRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: trafficDirection, allowed: [egress, ingress], from: validator}
  - {path: trafficMirrorFilterId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-trafficmirrorsession}
spec:
  targets:
  - {pulumi: 'aws:ec2:TrafficMirrorSession'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_session
    client: cli
    fields: [description, networkInterfaceId, packetLength, region, sessionNumber, tags, trafficMirrorFilterId, trafficMirrorTargetId, virtualNetworkId]
  rules:
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: sessionNumber, range: {min: 1, max: 32766}, from: validator}
  - {path: virtualNetworkId, range: {min: 1, max: 16777216}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-trafficmirrortarget}
spec:
  targets:
  - {pulumi: 'aws:ec2:TrafficMirrorTarget'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_traffic_mirror_target
    client: cli
    fields: [description, gatewayLoadBalancerEndpointId, networkInterfaceId, networkLoadBalancerArn, region, tags]
  rules:
  - {exactlyOneOf: [gatewayLoadBalancerEndpointId, networkInterfaceId, networkLoadBalancerArn], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: gatewayLoadBalancerEndpointId, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkLoadBalancerArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkLoadBalancerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-egressonlyinternetgateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:EgressOnlyInternetGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_egress_only_internet_gateway
    client: cli
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-eip}
spec:
  targets:
  - {pulumi: 'aws:ec2:Eip'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eip
    client: cli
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
metadata: {name: pulumi-aws-ec2-eipassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:EipAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eip_association
    client: cli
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
metadata: {name: pulumi-aws-ec2-eipdomainname}
spec:
  targets:
  - {pulumi: 'aws:ec2:EipDomainName'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_eip_domain_name
    client: cli
    fields: [allocationId, create, delete, domainName, region, timeouts, update]
  rules:
  - {path: allocationId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-flowlog}
spec:
  targets:
  - {pulumi: 'aws:ec2:FlowLog'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_flow_log
    client: cli
    fields: [deliverCrossAccountRole, destinationOptions, eniId, fileFormat, hiveCompatiblePartitions, iamRoleArn, logDestination, logDestinationType, logFormat, maxAggregationInterval, perHourPartition, region, regionalNatGatewayId, subnetId, tags, trafficType, transitGatewayAttachmentId, transitGatewayId, vpcId]
  rules:
  - {exactlyOneOf: [eniId, regionalNatGatewayId, subnetId, transitGatewayAttachmentId, transitGatewayId, vpcId], from: validator}
  - {path: deliverCrossAccountRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: deliverCrossAccountRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationOptions, immutable: true, severity: warning, from: code}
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
metadata: {name: pulumi-aws-ec2-instance}
spec:
  targets:
  - {pulumi: 'aws:ec2:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_instance
    client: cli
    fields: [amdSevSnp, ami, associatePublicIpAddress, autoRecovery, availabilityZone, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, coreCount, cpuCredits, cpuOptions, creditSpecification, deleteOnTermination, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebsBlockDevices, ebsOptimized, enablePrimaryIpv6, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, ephemeralBlockDevices, forceDestroy, getPasswordData, hibernation, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, id, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMarketOptions, instanceMetadataTags, instanceType, interfaceType, iops, ipv6AddressCount, ipv6Addresses, keyName, kmsKeyId, launchTemplate, maintenanceOptions, marketType, maxPrice, metadataOptions, monitoring, name, nestedVirtualization, networkCardIndex, networkInterfaceId, networkInterfaces, noDevice, placementGroup, placementGroupId, placementPartitionNumber, primaryNetworkInterface, privateDnsNameOptions, privateIp, privateIpAddressCount, region, rootBlockDevice, secondaryNetworkInterfaces, secondaryPrivateIps, secondarySubnetId, securityGroups, snapshotId, sourceDestCheck, spotInstanceType, spotOptions, subnetId, tags, tagsAll, tenancy, threadsPerCore, throughput, userData, userDataBase64, userDataReplaceOnChange, validUntil, version, virtualName, volumeSize, volumeTags, volumeType, vpcSecurityGroupIds]
  rules:
  - {atLeastOneOf: [ami, instanceType, launchTemplate], from: validator}
  - {atLeastOneOf: [ami, launchTemplate], from: validator}
  - {atLeastOneOf: [instanceType, launchTemplate], from: validator}
  - {path: ami, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityReservationSpecification, exactlyOneOf: [capacityReservationPreference, capacityReservationTarget], from: validator}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.amdSevSnp, immutable: true, computed: true, severity: warning, from: code}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: ebsBlockDevices.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: ebsBlockDevices.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enclaveOptions.enabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: hibernation, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hostResourceGroupArn, forbids: [placementGroup], from: validator}
  - {path: instanceMarketOptions.marketType, allowed: [capacity-block, interruptible-capacity-reservation, spot], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.marketType, immutable: true, compare: exact, computed: true, from: code}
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
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyName, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: launchTemplate, exactlyOneOf: [id, name], from: validator}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces, forbids: [associatePublicIpAddress], from: validator}
  - {path: networkInterfaces, forbids: [enablePrimaryIpv6], from: validator}
  - {path: networkInterfaces, forbids: [ipv6AddressCount], from: validator}
  - {path: networkInterfaces, forbids: [ipv6Addresses], from: validator}
  - {path: networkInterfaces, forbids: [primaryNetworkInterface], from: validator}
  - {path: networkInterfaces, forbids: [privateIp], from: validator}
  - {path: networkInterfaces, forbids: [secondaryPrivateIps], from: validator}
  - {path: networkInterfaces, forbids: [securityGroups], from: validator}
  - {path: networkInterfaces, forbids: [sourceDestCheck], from: validator}
  - {path: networkInterfaces, forbids: [subnetId], from: validator}
  - {path: networkInterfaces, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: placementGroup, forbids: [placementGroupId], from: validator}
  - {path: placementGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementGroupId, forbids: [hostResourceGroupArn], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, immutable: true, compare: exact, computed: true, from: code}
  - {path: primaryNetworkInterface, forbids: [associatePublicIpAddress], from: validator}
  - {path: primaryNetworkInterface, forbids: [enablePrimaryIpv6], from: validator}
  - {path: primaryNetworkInterface, forbids: [ipv6AddressCount], from: validator}
  - {path: primaryNetworkInterface, forbids: [ipv6Addresses], from: validator}
  - {path: primaryNetworkInterface, forbids: [privateIp], from: validator}
  - {path: primaryNetworkInterface, forbids: [secondaryPrivateIps], from: validator}
  - {path: primaryNetworkInterface, forbids: [securityGroups], from: validator}
  - {path: primaryNetworkInterface, forbids: [sourceDestCheck], from: validator}
  - {path: primaryNetworkInterface, forbids: [subnetId], from: validator}
  - {path: primaryNetworkInterface, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: primaryNetworkInterface.networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: privateIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: rootBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterfaces.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
  - {path: secondaryPrivateIps, format: ipv4, from: validator}
  - {path: securityGroups, immutable: true, listType: set, computed: true, from: code}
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
metadata: {name: pulumi-aws-ec2-internetgateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:InternetGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_internet_gateway
    client: cli
    fields: [region, tags, vpcId]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-internetgatewayattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2:InternetGatewayAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_internet_gateway_attachment
    client: cli
    fields: [internetGatewayId, region, vpcId]
  rules:
  - {path: internetGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-keypair}
spec:
  targets:
  - {pulumi: 'aws:ec2:KeyPair'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_key_pair
    client: cli
    fields: [keyName, keyNamePrefix, publicKey, region, tags]
  rules:
  - {path: keyName, forbids: [keyNamePrefix], from: validator}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyName, length: {max: 255}, from: validator}
  - {path: keyNamePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyNamePrefix, length: {max: 229}, from: validator}
  - {path: publicKey, immutable: true, severity: warning, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-launchconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ec2:LaunchConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_launch_configuration
    client: cli
    fields: [associatePublicIpAddress, deleteOnTermination, deviceName, ebsBlockDevices, ebsOptimized, enableMonitoring, encrypted, ephemeralBlockDevices, httpEndpoint, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, imageId, instanceType, iops, keyName, metadataOptions, name, namePrefix, noDevice, placementTenancy, region, rootBlockDevice, securityGroups, snapshotId, spotPrice, throughput, userData, userDataBase64, virtualName, volumeSize, volumeType]
  rules:
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enableMonitoring, immutable: true, compare: exact, default: true, from: code}
  - {path: ephemeralBlockDevices, immutable: true, compare: exact, listType: set, from: code}
  - {path: iamInstanceProfile, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamInstanceProfile, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageId, immutable: true, compare: exact, from: code}
  - {path: imageId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataOptions, immutable: true, compare: exact, from: code}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, mayBeEmpty: false, from: validator}
  - {path: placementTenancy, immutable: true, compare: exact, computed: false, from: code}
  - {path: placementTenancy, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rootBlockDevice.deleteOnTermination, immutable: true, compare: exact, default: true, from: code}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.iops, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.throughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.volumeSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.volumeType, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroups, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: spotPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotPrice, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userData, forbids: [userDataBase64], from: validator}
  - {path: userData, immutable: true, severity: warning, from: code}
  - {path: userData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userDataBase64, format: base64, from: validator}
  - {path: userDataBase64, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-launchtemplate}
spec:
  targets:
  - {pulumi: 'aws:ec2:LaunchTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_launch_template
    client: cli
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, affinity, allowedInstanceTypes, amdSevSnp, arn, associateCarrierIpAddress, associatePublicIpAddress, autoRecovery, availabilityZone, bandwidthWeighting, bareMetal, baselineEbsBandwidthMbps, blockDeviceMappings, blockDurationMinutes, burstablePerformance, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, configured, connectionTrackingSpecification, coreCount, cpuCredits, cpuManufacturers, cpuOptions, creditSpecification, defaultVersion, deleteOnTermination, description, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebs, ebsOptimized, enaSrdEnabled, enaSrdSpecification, enaSrdUdpEnabled, enaSrdUdpSpecification, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, excludedInstanceTypes, groupId, groupName, hibernationOptions, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, imageId, instanceGenerations, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMarketOptions, instanceMetadataTags, instanceRequirements, instanceType, interfaceType, iops, ipv4AddressCount, ipv4Addresses, ipv4PrefixCount, ipv4Prefixes, ipv6AddressCount, ipv6Addresses, ipv6PrefixCount, ipv6Prefixes, kernelId, keyName, kmsKeyId, licenseConfigurationArn, licenseSpecifications, localStorage, localStorageTypes, maintenanceOptions, marketType, max, maxPrice, maxSpotPriceAsPercentageOfOptimalOnDemandPrice, memoryGibPerVcpu, memoryMib, metadataOptions, min, monitoring, name, namePrefix, nestedVirtualization, networkBandwidthGbps, networkCardIndex, networkInterfaceCount, networkInterfaceId, networkInterfaces, networkPerformanceOptions, noDevice, onDemandMaxPricePercentageOverLowestPrice, partitionNumber, placement, primaryIpv6, privateDnsNameOptions, privateIpAddress, privateIpAddressCount, privateIpAddresses, ramDiskId, region, requireHibernateSupport, resourceType, secondaryInterfaces, secondarySubnetId, securityGroupNames, securityGroups, snapshotId, spotInstanceType, spotMaxPricePercentageOverLowestPrice, spotOptions, spreadDomain, subnetId, tagSpecifications, tags, tcpEstablishedTimeout, tenancy, threadsPerCore, throughput, totalLocalStorageGb, udpStreamTimeout, udpTimeout, updateDefaultVersion, userData, validUntil, vcpuCount, virtualName, volumeInitializationRate, volumeSize, volumeType, vpcSecurityGroupIds]
  rules:
  - {path: blockDeviceMappings.ebs.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: blockDeviceMappings.ebs.kmsKeyId, length: {max: 2048}, from: validator}
  - {path: blockDeviceMappings.ebs.throughput, range: {min: 125, max: 2000}, from: validator}
  - {path: blockDeviceMappings.ebs.volumeInitializationRate, range: {min: 100, max: 300}, from: validator}
  - {path: blockDeviceMappings.ebs.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: defaultVersion, forbids: [updateDefaultVersion], from: validator}
  - {path: defaultVersion, range: {min: 1}, from: validator}
  - {path: description, length: {max: 255}, from: validator}
  - {path: ebsOptimized, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: iamInstanceProfile.arn, forbids: [name], from: validator}
  - {path: iamInstanceProfile.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceInitiatedShutdownBehavior, allowed: [stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.marketType, allowed: [capacity-block, interruptible-capacity-reservation, spot], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.spotInstanceType, allowed: [one-time, persistent], mayBeEmpty: false, from: validator}
  - {path: instanceMarketOptions.spotOptions.validUntil, format: date-time, mayBeEmpty: false, from: validator}
  - {path: instanceRequirements, forbids: [instanceType], from: validator}
  - {path: instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: instanceRequirements.allowedInstanceTypes, forbids: [excludedInstanceTypes], from: validator}
  - {path: instanceRequirements.allowedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.allowedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: instanceRequirements.excludedInstanceTypes, items: {max: 400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.excludedInstanceTypes, length: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, forbids: [spotMaxPricePercentageOverLowestPrice], from: validator}
  - {path: instanceRequirements.maxSpotPriceAsPercentageOfOptimalOnDemandPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: licenseSpecifications.licenseConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {min: 3, max: 99}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: networkInterfaces.associateCarrierIpAddress, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.associatePublicIpAddress, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.connectionTrackingSpecification.tcpEstablishedTimeout, range: {min: 60, max: 432000}, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpStreamTimeout, range: {min: 60, max: 180}, from: validator}
  - {path: networkInterfaces.connectionTrackingSpecification.udpTimeout, range: {min: 30, max: 60}, from: validator}
  - {path: networkInterfaces.deleteOnTermination, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.interfaceType, allowed: [efa, efa-only, interface], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.ipv4Addresses, format: ipv4, from: validator}
  - {path: networkInterfaces.ipv4Prefixes, format: ipv4-cidr, from: validator}
  - {path: networkInterfaces.ipv4Prefixes, format: no-host-bits, from: validator}
  - {path: networkInterfaces.ipv6Addresses, format: ip, from: validator}
  - {path: networkInterfaces.ipv6Prefixes, format: ipv6-cidr, from: validator}
  - {path: networkInterfaces.primaryIpv6, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: networkInterfaces.privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: networkPerformanceOptions.bandwidthWeighting, allowed: [default, ebs-1, vpc-1], mayBeEmpty: false, from: validator}
  - {path: placement.groupId, forbids: [groupName], from: validator}
  - {path: placement.hostResourceGroupArn, forbids: [hostId], from: validator}
  - {path: placement.hostResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: placement.tenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: secondaryInterfaces.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
  - {path: secondaryInterfaces.privateIpAddresses, format: ipv4, from: validator}
  - {path: securityGroupNames, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: tagSpecifications.resourceType, allowed: [capacity-block, capacity-manager-data-export, capacity-reservation, capacity-reservation-fleet, carrier-gateway, client-vpn-endpoint, coip-pool, customer-gateway, declarative-policies-report, dedicated-host, dhcp-options, egress-only-internet-gateway, elastic-gpu, elastic-ip, export-image-task, export-instance-task, fleet, fpga-image, host-reservation, image, image-usage-report, import-image-task, import-snapshot-task, instance, instance-connect-endpoint, instance-event-window, internet-gateway, ipam, ipam-external-resource-verification-token, ipam-policy, ipam-pool, ipam-pool-allocation, ipam-prefix-list-resolver, ipam-prefix-list-resolver-target, ipam-resource-discovery, ipam-resource-discovery-association, ipam-scope, ipv4pool-ec2, ipv6pool-ec2, key-pair, launch-template, local-gateway, local-gateway-route-table, local-gateway-route-table-virtual-interface-group-association, local-gateway-route-table-vpc-association, local-gateway-virtual-interface, local-gateway-virtual-interface-group, mac-modification-task, natgateway, network-acl, network-insights-access-scope, network-insights-access-scope-analysis, network-insights-analysis, network-insights-path, network-interface, outpost-lag, placement-group, prefix-list, replace-root-volume-task, reserved-instances, route-server, route-server-endpoint, route-server-peer, route-table, secondary-interface, secondary-network, secondary-subnet, security-group, security-group-rule, service-link-virtual-interface, snapshot, spot-fleet-request, spot-instances-request, subnet, subnet-cidr-reservation, traffic-mirror-filter, traffic-mirror-filter-rule, traffic-mirror-session, traffic-mirror-target, transit-gateway, transit-gateway-attachment, transit-gateway-connect-peer, transit-gateway-metering-policy, transit-gateway-multicast-domain, transit-gateway-policy-table, transit-gateway-route-table, transit-gateway-route-table-announcement, verified-access-endpoint, verified-access-endpoint-target, verified-access-group, verified-access-instance, verified-access-policy, verified-access-trust-provider, volume, vpc, vpc-block-public-access-exclusion, vpc-encryption-control, vpc-endpoint, vpc-endpoint-connection, vpc-endpoint-connection-device-type, vpc-endpoint-service, vpc-endpoint-service-permission, vpc-flow-log, vpc-peering-connection, vpn-concentrator, vpn-connection, vpn-connection-device-type, vpn-gateway], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-mainroutetableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:MainRouteTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_main_route_table_association
    client: cli
    fields: [region, routeTableId, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-natgateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:NatGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_nat_gateway
    client: cli
    fields: [allocationId, allocationIds, availabilityMode, availabilityZone, availabilityZoneAddresses, availabilityZoneId, connectivityType, privateIp, region, secondaryAllocationIds, secondaryPrivateIpAddressCount, secondaryPrivateIpAddresses, subnetId, tags, vpcId]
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
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-natgatewayeipassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:NatGatewayEipAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_nat_gateway_eip_association
    client: cli
    fields: [allocationId, create, delete, natGatewayId, region, timeouts]
  rules:
  - {path: allocationId, immutable: true, from: code}
  - {path: natGatewayId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkacl}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkAcl'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_acl
    client: cli
    fields: [action, cidrBlock, egress, fromPort, icmpCode, icmpType, ingress, ipv6CidrBlock, protocol, region, ruleNo, subnetIds, tags, toPort, vpcId]
  rules:
  - {path: egress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: egress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.cidrBlock, format: no-host-bits, from: validator}
  - {path: egress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: egress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: egress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: egress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.action, allowed: [allow, deny], ignoreCase: true, from: validator}
  - {path: ingress.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.cidrBlock, format: no-host-bits, from: validator}
  - {path: ingress.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ingress.ruleNo, range: {min: 1, max: 32766}, from: validator}
  - {path: ingress.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkaclassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkAclAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_acl_association
    client: cli
    fields: [networkAclId, region, subnetId]
  rules:
  - {path: networkAclId, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkaclrule}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkAclRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_acl_rule
    client: cli
    fields: [cidrBlock, egress, fromPort, icmpCode, icmpType, ipv6CidrBlock, networkAclId, protocol, region, ruleAction, ruleNumber, toPort]
  rules:
  - {exactlyOneOf: [cidrBlock, ipv6CidrBlock], from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: egress, immutable: true, compare: exact, computed: false, from: code}
  - {path: fromPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: icmpCode, immutable: true, compare: exact, computed: false, from: code}
  - {path: icmpType, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6CidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkAclId, immutable: true, compare: exact, from: code}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: ruleAction, allowed: [allow, deny], from: validator}
  - {path: ruleAction, immutable: true, severity: warning, from: code}
  - {path: ruleNumber, immutable: true, compare: exact, from: code}
  - {path: toPort, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinterface}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInterface'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface
    client: cli
    fields: [attachments, description, deviceIndex, enaSrdEnabled, enaSrdSpecification, enaSrdUdpEnabled, enaSrdUdpSpecification, enablePrimaryIpv6, instance, interfaceType, ipv4PrefixCount, ipv4Prefixes, ipv6AddressCount, ipv6AddressListEnabled, ipv6AddressLists, ipv6Addresses, ipv6PrefixCount, ipv6Prefixes, networkCardIndex, privateIp, privateIpListEnabled, privateIpLists, privateIps, privateIpsCount, region, securityGroups, sourceDestCheck, subnetId, tags]
  rules:
  - {path: interfaceType, allowed: [branch, efa, efa-only, trunk], mayBeEmpty: false, from: validator}
  - {path: interfaceType, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv4PrefixCount, forbids: [ipv4Prefixes], from: validator}
  - {path: ipv4Prefixes, format: ipv4-cidr, from: validator}
  - {path: ipv4Prefixes, format: no-host-bits, from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6AddressLists], from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6AddressLists, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: ipv6PrefixCount, forbids: [ipv6Prefixes], from: validator}
  - {path: ipv6Prefixes, format: ipv6-cidr, from: validator}
  - {path: privateIpLists, forbids: [privateIps], from: validator}
  - {path: privateIpsCount, forbids: [privateIpLists], from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinterfaceattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInterfaceAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface_attachment
    client: cli
    fields: [deviceIndex, instanceId, networkCardIndex, networkInterfaceId, region]
  rules:
  - {path: deviceIndex, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: networkCardIndex, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinterfacepermission}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInterfacePermission'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface_permission
    client: cli
    fields: [awsAccountId, create, delete, networkInterfaceId, permission, region, timeouts]
  rules:
  - {path: awsAccountId, immutable: true, from: code}
  - {path: awsAccountId, pattern: '^\d{12}$', from: validator}
  - {path: networkInterfaceId, immutable: true, from: code}
  - {path: permission, allowed: [EIP-ASSOCIATE, INSTANCE-ATTACH], from: validator}
  - {path: permission, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-networkinterfacesecuritygroupattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2:NetworkInterfaceSecurityGroupAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_network_interface_sg_attachment
    client: cli
    fields: [networkInterfaceId, region, securityGroupId]
  rules:
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-placementgroup}
spec:
  targets:
  - {pulumi: 'aws:ec2:PlacementGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_placement_group
    client: cli
    fields: [name, partitionCount, region, spreadLevel, strategy, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: partitionCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: partitionCount, range: {min: 1}, from: validator}
  - {path: spreadLevel, allowed: [host, rack], mayBeEmpty: false, from: validator}
  - {path: spreadLevel, immutable: true, compare: exact, computed: true, from: code}
  - {path: strategy, allowed: [cluster, partition, spread], from: validator}
  - {path: strategy, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-proxyprotocolpolicy}
spec:
  targets:
  - {pulumi: 'aws:ec2:ProxyProtocolPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_proxy_protocol_policy
    client: cli
    fields: [instancePorts, loadBalancer, region]
  rules:
  - {path: instancePorts, pattern: '^[-+]?\d+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-route}
spec:
  targets:
  - {pulumi: 'aws:ec2:Route'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route
    client: cli
    fields: [carrierGatewayId, coreNetworkArn, destinationCidrBlock, destinationIpv6CidrBlock, destinationPrefixListId, egressOnlyGatewayId, gatewayId, localGatewayId, natGatewayId, networkInterfaceId, region, routeTableId, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId]
  rules:
  - {exactlyOneOf: [carrierGatewayId, coreNetworkArn, egressOnlyGatewayId, gatewayId, localGatewayId, natGatewayId, networkInterfaceId, transitGatewayId, vpcEndpointId, vpcPeeringConnectionId], from: validator}
  - {exactlyOneOf: [destinationCidrBlock, destinationIpv6CidrBlock, destinationPrefixListId], from: validator}
  - {path: carrierGatewayId, forbids: [destinationIpv6CidrBlock], from: validator}
  - {path: destinationCidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationIpv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: destinationIpv6CidrBlock, immutable: true, severity: warning, from: code}
  - {path: destinationPrefixListId, immutable: true, compare: exact, computed: false, from: code}
  - {path: egressOnlyGatewayId, forbids: [destinationCidrBlock], from: validator}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, forbids: [destinationPrefixListId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-routetable}
spec:
  targets:
  - {pulumi: 'aws:ec2:RouteTable'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route_table
    client: cli
    fields: [carrierGatewayId, cidrBlock, coreNetworkArn, destinationPrefixListId, egressOnlyGatewayId, gatewayId, ipv6CidrBlock, localGatewayId, natGatewayId, networkInterfaceId, propagatingVgws, region, routes, tags, transitGatewayId, vpcEndpointId, vpcId, vpcPeeringConnectionId]
  rules:
  - {path: routes.cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: routes.cidrBlock, format: no-host-bits, from: validator}
  - {path: routes.ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-routetableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:RouteTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route_table_association
    client: cli
    fields: [gatewayId, region, routeTableId, subnetId]
  rules:
  - {exactlyOneOf: [gatewayId, subnetId], from: validator}
  - {path: gatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-securitygroup}
spec:
  targets:
  - {pulumi: 'aws:ec2:SecurityGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_security_group
    client: cli
    fields: [cidrBlocks, description, egress, fromPort, ingress, ipv6CidrBlocks, name, namePrefix, prefixListIds, protocol, region, revokeRulesOnDelete, securityGroups, self, tags, toPort, vpcId]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: description, length: {max: 255}, from: validator}
  - {path: egress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: egress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: egress.description, length: {max: 255}, from: validator}
  - {path: egress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: egress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: ingress.cidrBlocks, format: ipv4-cidr, from: validator}
  - {path: ingress.cidrBlocks, format: no-host-bits, from: validator}
  - {path: ingress.description, length: {max: 255}, from: validator}
  - {path: ingress.description, pattern: '^[a-zA-Z0-9 !#$&()*+,./:;=@\[\]_{}-]+$', from: trial}
  - {path: ingress.ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 255}, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 229}, from: validator}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-securitygrouprule}
spec:
  targets:
  - {pulumi: 'aws:ec2:SecurityGroupRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_security_group_rule
    client: cli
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
  - {path: ipv6CidrBlocks, forbids: [sourceSecurityGroupId], from: validator}
  - {path: ipv6CidrBlocks, format: ipv6-cidr, from: validator}
  - {path: ipv6CidrBlocks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prefixListIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: prefixListIds, length: {min: 1}, severity: warning, from: validator}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: self, forbids: [cidrBlocks], from: validator}
  - {path: self, forbids: [ipv6CidrBlocks], from: validator}
  - {path: self, forbids: [sourceSecurityGroupId], from: validator}
  - {path: self, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSecurityGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: toPort, immutable: true, severity: warning, from: code}
  - {path: type, allowed: [egress, ingress], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-snapshotcreatevolumepermission}
spec:
  targets:
  - {pulumi: 'aws:ec2:SnapshotCreateVolumePermission'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_snapshot_create_volume_permission
    client: cli
    fields: [accountId, region, snapshotId]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: snapshotId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-spotdatafeedsubscription}
spec:
  targets:
  - {pulumi: 'aws:ec2:SpotDatafeedSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_spot_datafeed_subscription
    client: cli
    fields: [bucket, prefix, region]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-spotfleetrequest}
spec:
  targets:
  - {pulumi: 'aws:ec2:SpotFleetRequest'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_spot_fleet_request
    client: cli
    fields: [acceleratorCount, acceleratorManufacturers, acceleratorNames, acceleratorTotalMemoryMib, acceleratorTypes, allocationStrategy, allowedInstanceTypes, ami, associatePublicIpAddress, availabilityZone, bareMetal, baselineEbsBandwidthMbps, burstablePerformance, capacityRebalance, context, cpuManufacturers, deleteOnTermination, deviceName, ebsBlockDevices, ebsOptimized, encrypted, ephemeralBlockDevices, excessCapacityTerminationPolicy, excludedInstanceTypes, fleetType, iamFleetRole, iamInstanceProfile, iamInstanceProfileArn, id, instanceGenerations, instanceInterruptionBehaviour, instancePoolsToUseCount, instanceRequirements, instanceType, iops, keyName, kmsKeyId, launchSpecifications, launchTemplateConfigs, launchTemplateSpecification, loadBalancers, localStorage, localStorageTypes, max, memoryGibPerVcpu, memoryMib, min, monitoring, name, networkBandwidthGbps, networkInterfaceCount, onDemandAllocationStrategy, onDemandMaxPricePercentageOverLowestPrice, onDemandMaxTotalPrice, onDemandTargetCapacity, overrides, placementGroup, placementTenancy, priority, region, replaceUnhealthyInstances, replacementStrategy, requireHibernateSupport, rootBlockDevices, snapshotId, spotMaintenanceStrategies, spotMaxPricePercentageOverLowestPrice, spotPrice, subnetId, tags, targetCapacity, targetCapacityUnitType, targetGroupArns, terminateInstancesOnDelete, terminateInstancesWithExpiration, throughput, totalLocalStorageGb, userData, validFrom, validUntil, vcpuCount, version, virtualName, volumeSize, volumeType, vpcSecurityGroupIds, waitForFulfillment, weightedCapacity]
  rules:
  - {exactlyOneOf: [launchSpecifications, launchTemplateConfigs], from: validator}
  - {path: allocationStrategy, allowed: [capacityOptimized, capacityOptimizedPrioritized, diversified, lowestPrice, priceCapacityOptimized], mayBeEmpty: false, from: validator}
  - {path: allocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: context, immutable: true, compare: exact, computed: false, from: code}
  - {path: context, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: excessCapacityTerminationPolicy, allowed: [Default, NoTermination], mayBeEmpty: false, from: validator}
  - {path: fleetType, allowed: [instant, maintain, request], mayBeEmpty: false, from: validator}
  - {path: fleetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamFleetRole, immutable: true, compare: exact, from: code}
  - {path: iamFleetRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceInterruptionBehaviour, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: instanceInterruptionBehaviour, immutable: true, compare: exact, computed: false, from: code}
  - {path: instancePoolsToUseCount, immutable: true, compare: exact, default: 1, from: code}
  - {path: launchSpecifications.ebsBlockDevices.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: launchSpecifications.iamInstanceProfileArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: launchSpecifications.keyName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchSpecifications.placementTenancy, allowed: [dedicated, default, host], mayBeEmpty: false, from: validator}
  - {path: launchSpecifications.rootBlockDevices.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: launchSpecifications.weightedCapacity, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: launchTemplateConfigs.launchTemplateSpecification.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.launchTemplateSpecification.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.launchTemplateSpecification.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplateConfigs.launchTemplateSpecification.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorCount.max, range: {min: 0}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorManufacturers, allowed: [amazon-web-services, amd, habana, nvidia, xilinx], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorNames, allowed: [a100, a10g, gaudi-hl-205, h100, inferentia, inferentia2, k520, k80, l4, l40s, m60, radeon-pro-v520, t4, t4g, trainium, trainium2, u30, v100, vu9p], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTotalMemoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTotalMemoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.acceleratorTypes, allowed: [fpga, gpu, inference, media], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.allowedInstanceTypes, length: {max: 30}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.bareMetal, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.baselineEbsBandwidthMbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.baselineEbsBandwidthMbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.burstablePerformance, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.cpuManufacturers, allowed: [amazon-web-services, amd, apple, intel], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.excludedInstanceTypes, length: {max: 30}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.instanceGenerations, allowed: [current, previous], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.localStorage, allowed: [excluded, included, required], mayBeEmpty: false, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.localStorageTypes, allowed: [hdd, ssd], from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryGibPerVcpu.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryGibPerVcpu.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryMib.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.memoryMib.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkBandwidthGbps.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkBandwidthGbps.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkInterfaceCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.networkInterfaceCount.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.onDemandMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.spotMaxPricePercentageOverLowestPrice, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.totalLocalStorageGb.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.totalLocalStorageGb.min, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.vcpuCount.max, range: {min: 1}, from: validator}
  - {path: launchTemplateConfigs.overrides.instanceRequirements.vcpuCount.min, range: {min: 1}, from: validator}
  - {path: loadBalancers, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: onDemandAllocationStrategy, allowed: [lowestPrice, prioritized], mayBeEmpty: false, from: validator}
  - {path: onDemandAllocationStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: onDemandMaxTotalPrice, immutable: true, compare: exact, computed: false, from: code}
  - {path: replaceUnhealthyInstances, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotMaintenanceStrategies.capacityRebalance.replacementStrategy, allowed: [launch, launch-before-terminate], mayBeEmpty: false, from: validator}
  - {path: spotMaintenanceStrategies.capacityRebalance.replacementStrategy, immutable: true, compare: exact, computed: false, from: code}
  - {path: spotPrice, immutable: true, compare: exact, computed: false, from: code}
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
metadata: {name: pulumi-aws-ec2-spotinstancerequest}
spec:
  targets:
  - {pulumi: 'aws:ec2:SpotInstanceRequest'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_spot_instance_request
    client: cli
    fields: [amdSevSnp, ami, associatePublicIpAddress, autoRecovery, availabilityZone, capacityReservationId, capacityReservationPreference, capacityReservationResourceGroupArn, capacityReservationSpecification, capacityReservationTarget, coreCount, cpuCredits, cpuOptions, creditSpecification, deleteOnTermination, deviceIndex, deviceName, disableApiStop, disableApiTermination, ebsBlockDevices, ebsOptimized, enablePrimaryIpv6, enableResourceNameDnsARecord, enableResourceNameDnsAaaaRecord, enabled, enclaveOptions, encrypted, ephemeralBlockDevices, forceDestroy, getPasswordData, hibernation, hostId, hostResourceGroupArn, hostnameType, httpEndpoint, httpProtocolIpv6, httpPutResponseHopLimit, httpTokens, iamInstanceProfile, id, instanceInitiatedShutdownBehavior, instanceInterruptionBehavior, instanceMetadataTags, instanceType, interfaceType, iops, ipv6AddressCount, ipv6Addresses, keyName, kmsKeyId, launchGroup, launchTemplate, maintenanceOptions, metadataOptions, monitoring, name, nestedVirtualization, networkCardIndex, networkInterfaceId, networkInterfaces, noDevice, placementGroup, placementGroupId, placementPartitionNumber, privateDnsNameOptions, privateIp, privateIpAddressCount, region, rootBlockDevice, secondaryNetworkInterfaces, secondaryPrivateIps, secondarySubnetId, securityGroups, snapshotId, sourceDestCheck, spotPrice, spotType, subnetId, tags, tagsAll, tenancy, threadsPerCore, throughput, userData, userDataBase64, userDataReplaceOnChange, validFrom, validUntil, version, virtualName, volumeSize, volumeTags, volumeType, vpcSecurityGroupIds, waitForFulfillment]
  rules:
  - {atLeastOneOf: [ami, instanceType, launchTemplate], from: validator}
  - {atLeastOneOf: [ami, launchTemplate], from: validator}
  - {atLeastOneOf: [instanceType, launchTemplate], from: validator}
  - {path: ami, immutable: true, compare: exact, computed: true, from: code}
  - {path: associatePublicIpAddress, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacityReservationSpecification, exactlyOneOf: [capacityReservationPreference, capacityReservationTarget], from: validator}
  - {path: capacityReservationSpecification.capacityReservationPreference, allowed: [capacity-reservations-only, none, open], mayBeEmpty: false, from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationId, forbids: [capacityReservationResourceGroupArn], from: validator}
  - {path: capacityReservationSpecification.capacityReservationTarget.capacityReservationResourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cpuOptions.amdSevSnp, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: cpuOptions.amdSevSnp, immutable: true, computed: true, severity: warning, from: code}
  - {path: cpuOptions.nestedVirtualization, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: creditSpecification.cpuCredits, allowed: [standard, unlimited], mayBeEmpty: false, from: validator}
  - {path: ebsBlockDevices.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: ebsBlockDevices.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: ebsOptimized, immutable: true, compare: exact, computed: true, from: code}
  - {path: enclaveOptions.enabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: hibernation, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostId, immutable: true, compare: exact, computed: true, from: code}
  - {path: hostResourceGroupArn, forbids: [placementGroup], from: validator}
  - {path: instanceInterruptionBehavior, allowed: [hibernate, stop, terminate], mayBeEmpty: false, from: validator}
  - {path: ipv6AddressCount, forbids: [ipv6Addresses], from: validator}
  - {path: ipv6Addresses, format: ip, from: validator}
  - {path: keyName, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate, exactlyOneOf: [id, name], from: validator}
  - {path: launchTemplate.id, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: launchTemplate.name, length: {min: 3, max: 125}, mayBeEmpty: false, from: validator}
  - {path: launchTemplate.name, pattern: '^[a-zA-Z0-9()./_-]+$', from: trial}
  - {path: launchTemplate.version, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: maintenanceOptions.autoRecovery, allowed: [default, disabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpEndpoint, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpProtocolIpv6, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.httpPutResponseHopLimit, range: {min: 1, max: 64}, from: validator}
  - {path: metadataOptions.httpTokens, allowed: [optional, required], mayBeEmpty: false, from: validator}
  - {path: metadataOptions.instanceMetadataTags, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces, forbids: [associatePublicIpAddress], from: validator}
  - {path: networkInterfaces, forbids: [enablePrimaryIpv6], from: validator}
  - {path: networkInterfaces, forbids: [ipv6AddressCount], from: validator}
  - {path: networkInterfaces, forbids: [ipv6Addresses], from: validator}
  - {path: networkInterfaces, forbids: [privateIp], from: validator}
  - {path: networkInterfaces, forbids: [secondaryPrivateIps], from: validator}
  - {path: networkInterfaces, forbids: [securityGroups], from: validator}
  - {path: networkInterfaces, forbids: [sourceDestCheck], from: validator}
  - {path: networkInterfaces, forbids: [subnetId], from: validator}
  - {path: networkInterfaces, forbids: [vpcSecurityGroupIds], from: validator}
  - {path: placementGroup, forbids: [placementGroupId], from: validator}
  - {path: placementGroup, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementGroupId, forbids: [hostResourceGroupArn], from: validator}
  - {path: placementGroupId, immutable: true, compare: exact, computed: true, from: code}
  - {path: placementPartitionNumber, immutable: true, compare: exact, computed: true, from: code}
  - {path: privateDnsNameOptions.hostnameType, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: privateIp, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.encrypted, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: rootBlockDevice.tags, forbids: [$.spec.forProvider.volumeTags], from: validator}
  - {path: rootBlockDevice.volumeType, allowed: [gp2, gp3, io1, io2, sc1, st1, standard], mayBeEmpty: false, from: validator}
  - {path: secondaryNetworkInterfaces.interfaceType, allowed: [secondary], mayBeEmpty: false, from: validator}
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
metadata: {name: pulumi-aws-ec2-subnet}
spec:
  targets:
  - {pulumi: 'aws:ec2:Subnet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_subnet
    client: cli
    fields: [assignIpv6AddressOnCreation, availabilityZone, availabilityZoneId, cidrBlock, customerOwnedIpv4Pool, enableDns64, enableLniAtDeviceIndex, enableResourceNameDnsARecordOnLaunch, enableResourceNameDnsAaaaRecordOnLaunch, ipv4IpamPoolId, ipv4NetmaskLength, ipv6CidrBlock, ipv6IpamPoolId, ipv6Native, ipv6NetmaskLength, mapCustomerOwnedIpOnLaunch, mapPublicIpOnLaunch, outpostArn, privateDnsHostnameTypeOnLaunch, region, tags, vpcId]
  rules:
  - {path: availabilityZone, forbids: [availabilityZoneId], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZoneId, immutable: true, compare: exact, computed: true, from: code}
  - {path: cidrBlock, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: customerOwnedIpv4Pool, requires: [mapCustomerOwnedIpOnLaunch, outpostArn], from: validator}
  - {path: ipv4IpamPoolId, forbids: [customerOwnedIpv4Pool], from: validator}
  - {path: ipv4IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, forbids: [cidrBlock], from: validator}
  - {path: ipv4NetmaskLength, forbids: [customerOwnedIpv4Pool], from: validator}
  - {path: ipv4NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, range: {min: 16, max: 28}, from: validator}
  - {path: ipv4NetmaskLength, requires: [ipv4IpamPoolId], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6Native, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60, 64], from: validator}
  - {path: ipv6NetmaskLength, forbids: [ipv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv6NetmaskLength, requires: [ipv6IpamPoolId], from: validator}
  - {path: mapCustomerOwnedIpOnLaunch, requires: [customerOwnedIpv4Pool, outpostArn], from: validator}
  - {path: outpostArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: outpostArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: privateDnsHostnameTypeOnLaunch, allowed: [ip-name, resource-name], mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-volumeattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2:VolumeAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_volume_attachment
    client: cli
    fields: [deviceName, forceDetach, instanceId, region, skipDestroy, stopInstanceBeforeDetaching, volumeId]
  rules:
  - {path: deviceName, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: volumeId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpc}
spec:
  targets:
  - {pulumi: 'aws:ec2:Vpc'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc
    client: cli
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
  - {path: ipv6CidrBlock, forbids: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6CidrBlock, forbids: [ipv6NetmaskLength], from: validator}
  - {path: ipv6CidrBlock, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: ipv6CidrBlock, requires: [ipv6IpamPoolId], from: validator}
  - {path: ipv6CidrBlockNetworkBorderGroup, requires: [assignGeneratedIpv6CidrBlock], from: validator}
  - {path: ipv6NetmaskLength, allowed: [44, 48, 52, 56, 60], from: validator}
  - {path: ipv6NetmaskLength, requires: [ipv6IpamPoolId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcblockpublicaccessexclusion}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcBlockPublicAccessExclusion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_block_public_access_exclusion
    client: cli
    fields: [create, delete, internetGatewayExclusionMode, region, subnetId, tags, timeouts, update, vpcId]
  rules:
  - {exactlyOneOf: [subnetId, vpcId], from: validator}
  - {path: internetGatewayExclusionMode, allowed: [allow-bidirectional, allow-egress], from: validator}
  - {path: subnetId, immutable: true, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcblockpublicaccessoptions}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcBlockPublicAccessOptions'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_block_public_access_options
    client: cli
    fields: [create, delete, internetGatewayBlockMode, region, timeouts, update]
  rules:
  - {path: internetGatewayBlockMode, allowed: [block-bidirectional, block-ingress, 'off'], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcdhcpoptions}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcDhcpOptions'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_dhcp_options
    client: cli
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
metadata: {name: pulumi-aws-ec2-vpcdhcpoptionsassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcDhcpOptionsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_dhcp_options_association
    client: cli
    fields: [dhcpOptionsId, region, vpcId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcencryptioncontrol}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEncryptionControl'}
  - {pulumi: 'aws:ec2:EncryptionControl'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_encryption_control
    client: cli
    fields: [create, delete, egressOnlyInternetGatewayExclusion, elasticFileSystemExclusion, internetGatewayExclusion, lambdaExclusion, mode, natGatewayExclusion, region, tags, timeouts, update, virtualPrivateGatewayExclusion, vpcId, vpcLatticeExclusion, vpcPeeringExclusion]
  rules:
  - {path: egressOnlyInternetGatewayExclusion, allowed: [disable, enable], from: validator}
  - {path: elasticFileSystemExclusion, allowed: [disable, enable], from: validator}
  - {path: internetGatewayExclusion, allowed: [disable, enable], from: validator}
  - {path: lambdaExclusion, allowed: [disable, enable], from: validator}
  - {path: mode, allowed: [enforce, monitor], from: validator}
  - {path: natGatewayExclusion, allowed: [disable, enable], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: virtualPrivateGatewayExclusion, allowed: [disable, enable], from: validator}
  - {path: vpcLatticeExclusion, allowed: [disable, enable], from: validator}
  - {path: vpcPeeringExclusion, allowed: [disable, enable], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpoint}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_endpoint
    client: cli
    fields: [autoAccept, dnsOptions, dnsRecordIpType, ipAddressType, ipv4, ipv6, policy, privateDnsEnabled, privateDnsOnlyForInboundResolverEndpoint, privateDnsPreference, privateDnsSpecifiedDomains, region, resourceConfigurationArn, routeTableIds, securityGroupIds, serviceName, serviceNetworkArn, serviceRegion, subnetConfigurations, subnetId, subnetIds, tags, vpcEndpointType, vpcId]
  rules:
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointconnectionaccepter}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointConnectionAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_connection_accepter
    client: cli
    fields: [region, vpcEndpointId, vpcEndpointServiceId]
  rules:
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointconnectionnotification}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointConnectionNotification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_connection_notification
    client: cli
    fields: [connectionEvents, connectionNotificationArn, region, vpcEndpointId, vpcEndpointServiceId]
  rules:
  - {exactlyOneOf: [vpcEndpointId, vpcEndpointServiceId], from: validator}
  - {path: connectionEvents, required: true, from: schema}
  - {path: connectionNotificationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpcEndpointId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointpolicy}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_policy
    client: cli
    fields: [policy, region, vpcEndpointId]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointroutetableassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointRouteTableAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_route_table_association
    client: cli
    fields: [region, routeTableId, vpcEndpointId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-securitygroupassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:SecurityGroupAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_security_group_association
    client: cli
    fields: [region, replaceDefaultAssociation, securityGroupId, vpcEndpointId]
  rules:
  - {path: replaceDefaultAssociation, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointservice}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointService'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_service
    client: cli
    fields: [acceptanceRequired, allowedPrincipals, gatewayLoadBalancerArns, networkLoadBalancerArns, privateDnsName, region, supportedIpAddressTypes, supportedRegions, tags]
  rules:
  - {path: gatewayLoadBalancerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkLoadBalancerArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: supportedIpAddressTypes, allowed: [ipv4, ipv6], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointserviceallowedprinciple}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointServiceAllowedPrinciple'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_service_allowed_principal
    client: cli
    fields: [principalArn, region, vpcEndpointServiceId]
  rules:
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointServiceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcendpointsubnetassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcEndpointSubnetAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_subnet_association
    client: cli
    fields: [region, subnetId, vpcEndpointId]
  rules:
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: vpcEndpointId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipam}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpam'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam
    client: cli
    fields: [cascade, description, enablePrivateGua, meteredAccount, operatingRegions, region, regionName, tags, tier]
  rules:
  - {path: meteredAccount, allowed: [ipam-owner, resource-owner], mayBeEmpty: false, from: validator}
  - {path: operatingRegions, required: true, from: schema}
  - {path: operatingRegions.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: tier, allowed: [advanced, free], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipamorganizationadminaccount}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamOrganizationAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_organization_admin_account
    client: cli
    fields: [delegatedAdminAccountId]
  rules:
  - {path: delegatedAdminAccountId, immutable: true, compare: exact, from: code}
  - {path: delegatedAdminAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipampool}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamPool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_pool
    client: cli
    fields: [addressFamily, allocationDefaultNetmaskLength, allocationMaxNetmaskLength, allocationMinNetmaskLength, allocationResourceTags, autoImport, awsService, cascade, description, ipamScopeId, locale, publicIpSource, publiclyAdvertisable, region, resourceId, resourceOwner, resourceRegion, resourceType, sourceIpamPoolId, sourceResource, tags]
  rules:
  - {path: addressFamily, allowed: [ipv4, ipv6], from: validator}
  - {path: addressFamily, immutable: true, compare: exact, from: code}
  - {path: allocationDefaultNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationMaxNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationMinNetmaskLength, range: {min: 0, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allocationResourceTags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'allocationResourceTags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: awsService, allowed: [ec2, global-services], mayBeEmpty: false, from: validator}
  - {path: awsService, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipamScopeId, immutable: true, compare: exact, from: code}
  - {path: locale, immutable: true, compare: exact, default: None, from: code}
  - {path: locale, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: publicIpSource, allowed: [amazon, byoip], mayBeEmpty: false, from: validator}
  - {path: publicIpSource, immutable: true, severity: warning, from: code}
  - {path: publiclyAdvertisable, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceIpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceResource, immutable: true, compare: exact, from: code}
  - {path: sourceResource.resourceRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: sourceResource.resourceType, allowed: [vpc], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipampoolcidr}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamPoolCidr'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_pool_cidr
    client: cli
    fields: [cidr, cidrAuthorizationContext, ipamPoolId, message, netmaskLength, region, signature]
  rules:
  - {path: cidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidr, format: no-host-bits, from: validator}
  - {path: cidr, immutable: true, compare: exact, computed: true, from: code}
  - {path: cidrAuthorizationContext, immutable: true, compare: exact, from: code}
  - {path: ipamPoolId, immutable: true, compare: exact, from: code}
  - {path: netmaskLength, forbids: [cidr], from: validator}
  - {path: netmaskLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: netmaskLength, range: {min: 0, max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipampoolcidrallocation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamPoolCidrAllocation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_pool_cidr_allocation
    client: cli
    fields: [cidr, description, disallowedCidrs, ipamPoolId, netmaskLength, region]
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
  - {path: netmaskLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: netmaskLength, range: {min: 0, max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipampreviewnextcidr}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamPreviewNextCidr'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipam_preview_next_cidr
    client: cli
    fields: [disallowedCidrs, ipamPoolId, netmaskLength, region]
  rules:
  - {path: disallowedCidrs, format: ipv4-cidr, from: validator}
  - {path: disallowedCidrs, format: no-host-bits, from: validator}
  - {path: disallowedCidrs, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: ipamPoolId, immutable: true, compare: exact, from: code}
  - {path: netmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: netmaskLength, range: {min: 0, max: 32}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipamresourcediscovery}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamResourceDiscovery'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_resource_discovery
    client: cli
    fields: [description, operatingRegions, organizationalUnitExclusions, organizationsEntityPath, region, regionName, tags]
  rules:
  - {path: operatingRegions, required: true, from: schema}
  - {path: operatingRegions.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipamresourcediscoveryassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamResourceDiscoveryAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_resource_discovery_association
    client: cli
    fields: [ipamId, ipamResourceDiscoveryId, region, tags]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipamscope}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpamScope'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_ipam_scope
    client: cli
    fields: [description, ipamId, region, tags]
  rules:
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipv4cidrblockassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpv4CidrBlockAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipv4_cidr_block_association
    client: cli
    fields: [cidrBlock, ipv4IpamPoolId, ipv4NetmaskLength, region, vpcId]
  rules:
  - {path: cidrBlock, format: cidr, mayBeEmpty: false, from: validator}
  - {path: cidrBlock, format: no-host-bits, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipv4IpamPoolId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4NetmaskLength, range: {min: 16, max: 28}, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcipv6cidrblockassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcIpv6CidrBlockAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_ipv6_cidr_block_association
    client: cli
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
  - {path: ipv6Pool, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcnetworkperformancemetricsubscription}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcNetworkPerformanceMetricSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_network_performance_metric_subscription
    client: cli
    fields: [destination, metric, region, source, statistic]
  rules:
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: metric, allowed: [aggregate-latency], mayBeEmpty: false, from: validator}
  - {path: metric, immutable: true, compare: exact, computed: false, from: code}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: statistic, allowed: [p50], mayBeEmpty: false, from: validator}
  - {path: statistic, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcpeeringconnection}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcPeeringConnection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection
    client: cli
    fields: [accepter, allowRemoteVpcDnsResolution, autoAccept, peerOwnerId, peerRegion, peerVpcId, region, requester, tags, vpcId]
  rules:
  - {path: peerOwnerId, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: peerVpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcpeeringconnectionaccepter}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcPeeringConnectionAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection_accepter
    client: cli
    fields: [accepter, allowRemoteVpcDnsResolution, autoAccept, region, requester, tags, vpcPeeringConnectionId]
  rules:
  - {path: vpcPeeringConnectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-peeringconnectionoptions}
spec:
  targets:
  - {pulumi: 'aws:ec2:PeeringConnectionOptions'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_peering_connection_options
    client: cli
    fields: [accepter, allowRemoteVpcDnsResolution, region, requester, vpcPeeringConnectionId]
  rules:
  - {path: vpcPeeringConnectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpcsecuritygrouprulesexclusive}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpcSecurityGroupRulesExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_rules_exclusive
    client: cli
    fields: [egressRuleIds, ingressRuleIds, region, securityGroupId]
  rules:
  - {path: securityGroupId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpnconcentrator}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnConcentrator'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_concentrator
    client: cli
    fields: [region, tags, transitGatewayId, type]
  rules:
  - {path: transitGatewayId, immutable: true, from: code}
  - {path: type, allowed: [ipsec.1], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpnconnection}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnConnection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_connection
    client: cli
    fields: [bgpLogEnabled, bgpLogGroupArn, bgpLogOutputFormat, cloudwatchLogOptions, customerGatewayId, enableAcceleration, localIpv4NetworkCidr, localIpv6NetworkCidr, logEnabled, logGroupArn, logOutputFormat, outsideIpAddressType, presharedKeyStorage, region, remoteIpv4NetworkCidr, remoteIpv6NetworkCidr, staticRoutesOnly, tags, transitGatewayId, transportTransitGatewayAttachmentId, tunnel1DpdTimeoutAction, tunnel1DpdTimeoutSeconds, tunnel1EnableTunnelLifecycleControl, tunnel1IkeVersions, tunnel1InsideCidr, tunnel1InsideIpv6Cidr, tunnel1LogOptions, tunnel1Phase1DhGroupNumbers, tunnel1Phase1EncryptionAlgorithms, tunnel1Phase1IntegrityAlgorithms, tunnel1Phase1LifetimeSeconds, tunnel1Phase2DhGroupNumbers, tunnel1Phase2EncryptionAlgorithms, tunnel1Phase2IntegrityAlgorithms, tunnel1Phase2LifetimeSeconds, tunnel1PresharedKey, tunnel1RekeyFuzzPercentage, tunnel1RekeyMarginTimeSeconds, tunnel1ReplayWindowSize, tunnel1StartupAction, tunnel2DpdTimeoutAction, tunnel2DpdTimeoutSeconds, tunnel2EnableTunnelLifecycleControl, tunnel2IkeVersions, tunnel2InsideCidr, tunnel2InsideIpv6Cidr, tunnel2LogOptions, tunnel2Phase1DhGroupNumbers, tunnel2Phase1EncryptionAlgorithms, tunnel2Phase1IntegrityAlgorithms, tunnel2Phase1LifetimeSeconds, tunnel2Phase2DhGroupNumbers, tunnel2Phase2EncryptionAlgorithms, tunnel2Phase2IntegrityAlgorithms, tunnel2Phase2LifetimeSeconds, tunnel2PresharedKey, tunnel2RekeyFuzzPercentage, tunnel2RekeyMarginTimeSeconds, tunnel2ReplayWindowSize, tunnel2StartupAction, tunnelBandwidth, tunnelInsideIpVersion, type, vpnConcentratorId, vpnGatewayId]
  rules:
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
  - {path: tunnel1IkeVersions, allowed: [ikev1, ikev2], from: validator}
  - {path: tunnel1InsideCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: tunnel1InsideIpv6Cidr, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tunnel1LogOptions.cloudwatchLogOptions.bgpLogOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel1LogOptions.cloudwatchLogOptions.logOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel1Phase1EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel1Phase1IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel1Phase1LifetimeSeconds, range: {min: 900, max: 28800}, from: validator}
  - {path: tunnel1Phase2EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel1Phase2IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel1Phase2LifetimeSeconds, range: {min: 900, max: 3600}, from: validator}
  - {path: tunnel1PresharedKey, length: {min: 8, max: 64}, mayBeEmpty: false, from: validator}
  - {path: tunnel1PresharedKey, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: tunnel1RekeyFuzzPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: tunnel1RekeyMarginTimeSeconds, range: {min: 60, max: 1800}, from: validator}
  - {path: tunnel1ReplayWindowSize, range: {min: 64, max: 2048}, from: validator}
  - {path: tunnel1StartupAction, allowed: [add, start], mayBeEmpty: false, from: validator}
  - {path: tunnel2DpdTimeoutAction, allowed: [clear, none, restart], mayBeEmpty: false, from: validator}
  - {path: tunnel2DpdTimeoutSeconds, range: {min: 30}, from: validator}
  - {path: tunnel2IkeVersions, allowed: [ikev1, ikev2], from: validator}
  - {path: tunnel2InsideCidr, format: cidr, mayBeEmpty: false, from: validator}
  - {path: tunnel2InsideIpv6Cidr, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tunnel2LogOptions.cloudwatchLogOptions.bgpLogOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel2LogOptions.cloudwatchLogOptions.logOutputFormat, allowed: [json, text], mayBeEmpty: false, from: validator}
  - {path: tunnel2Phase1EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel2Phase1IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel2Phase1LifetimeSeconds, range: {min: 900, max: 28800}, from: validator}
  - {path: tunnel2Phase2EncryptionAlgorithms, allowed: [AES128, AES128-GCM-16, AES256, AES256-GCM-16], from: validator}
  - {path: tunnel2Phase2IntegrityAlgorithms, allowed: [SHA1, SHA2-256, SHA2-384, SHA2-512], from: validator}
  - {path: tunnel2Phase2LifetimeSeconds, range: {min: 900, max: 3600}, from: validator}
  - {path: tunnel2PresharedKey, length: {min: 8, max: 64}, mayBeEmpty: false, from: validator}
  - {path: tunnel2PresharedKey, pattern: '^[a-zA-Z0-9._]+$', from: trial}
  - {path: tunnel2RekeyFuzzPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: tunnel2RekeyMarginTimeSeconds, range: {min: 60, max: 1800}, from: validator}
  - {path: tunnel2ReplayWindowSize, range: {min: 64, max: 2048}, from: validator}
  - {path: tunnel2StartupAction, allowed: [add, start], mayBeEmpty: false, from: validator}
  - {path: tunnelBandwidth, allowed: [large, standard], mayBeEmpty: false, from: validator}
  - {path: tunnelBandwidth, forbids: [vpnGatewayId], from: validator}
  - {path: tunnelBandwidth, immutable: true, compare: exact, computed: true, from: code}
  - {path: tunnelInsideIpVersion, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: tunnelInsideIpVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [ipsec.1, ipsec.1-aes256], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vpnConcentratorId, forbids: [transitGatewayId], from: validator}
  - {path: vpnConcentratorId, forbids: [vpnGatewayId], from: validator}
  - {path: vpnConcentratorId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpnconnectionroute}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnConnectionRoute'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_connection_route
    client: cli
    fields: [destinationCidrBlock, region, vpnConnectionId]
  rules:
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: vpnConnectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpngateway}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnGateway'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway
    client: cli
    fields: [amazonSideAsn, availabilityZone, region, tags, vpcId]
  rules:
  - {path: amazonSideAsn, immutable: true, compare: exact, computed: true, from: code}
  - {path: amazonSideAsn, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: availabilityZone, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpngatewayattachment}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnGatewayAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway_attachment
    client: cli
    fields: [region, vpcId, vpnGatewayId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2-vpngatewayroutepropagation}
spec:
  targets:
  - {pulumi: 'aws:ec2:VpnGatewayRoutePropagation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpn_gateway_route_propagation
    client: cli
    fields: [region, routeTableId, vpnGatewayId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}

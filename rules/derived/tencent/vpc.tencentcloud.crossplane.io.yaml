# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addresstemplate.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: AddressTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_address_template
    client: cli
    fields: [addresses, name]
  rules:
  - {path: addresses, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addresstemplategroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: AddressTemplateGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_address_template_group
    client: cli
    fields: [name, templateIds]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: templateIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnat.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Dnat}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dnat
    client: cli
    fields: [description, elasticIp, elasticPort, natId, privateIp, privatePort, protocol, vpcId]
  rules:
  - {path: elasticIp, format: ip, from: validator}
  - {path: elasticIp, immutable: true, compare: exact, from: code}
  - {path: elasticIp, required: true, from: schema}
  - {path: elasticPort, immutable: true, compare: exact, from: code}
  - {path: elasticPort, required: true, mayBeEmpty: true, from: schema}
  - {path: natId, immutable: true, compare: exact, from: code}
  - {path: natId, required: true, mayBeEmpty: true, from: schema}
  - {path: privateIp, format: ip, from: validator}
  - {path: privateIp, immutable: true, compare: exact, from: code}
  - {path: privateIp, required: true, from: schema}
  - {path: privatePort, immutable: true, compare: exact, from: code}
  - {path: privatePort, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, allowed: [TCP, UDP], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eip.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Eip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_eip
    client: cli
    fields: [antiDdosPackageId, anycastZone, applicableForClb, autoRenewFlag, bandwidthPackageId, cdcId, egress, internetChargeType, internetMaxBandwidthOut, internetServiceProvider, name, prepaidPeriod, tags, type]
  rules:
  - {path: anycastZone, allowed: [ANYCAST_ZONE_GLOBAL, ANYCAST_ZONE_OVERSEAS], ignoreCase: true, from: description}
  - {path: anycastZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: applicableForClb, deprecated: true, from: schema}
  - {path: autoRenewFlag, allowed: [0, 1, 2], from: validator}
  - {path: autoRenewFlag, wholeNumber: true, from: validator}
  - {path: internetChargeType, allowed: [BANDWIDTH_PACKAGE, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PREPAID_BY_MONTH, TRAFFIC_POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: internetMaxBandwidthOut, wholeNumber: true, from: validator}
  - {path: internetServiceProvider, allowed: [BGP, CMCC, CTCC, CUCC], ignoreCase: true, from: description}
  - {path: internetServiceProvider, immutable: true, compare: exact, computed: false, from: code}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 6, 7, 8, 9, 12, 24, 36], from: description}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: type, allowed: [EIP, AnycastEIP, HighQualityEIP, AntiDDoSEIP], ignoreCase: true, from: description}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eipassociation.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: EipAssociation}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_eip_association
    client: cli
    computed: [instanceId, networkInterfaceId, privateIp]
    fields: [eipId, instanceId, networkInterfaceId, privateIp]
  rules:
  - {path: eipId, immutable: true, compare: exact, from: code}
  - {path: eipId, length: {min: 1, max: 25}, from: validator}
  - {path: eipId, required: true, from: schema}
  - {path: instanceId, forbids: [networkInterfaceId], from: validator}
  - {path: instanceId, forbids: [privateIp], from: validator}
  - {path: instanceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceId, length: {min: 1, max: 25}, mayBeEmpty: false, from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkInterfaceId, length: {min: 1, max: 25}, mayBeEmpty: false, from: validator}
  - {path: privateIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: privateIp, length: {min: 7, max: 25}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: havip.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: HaVip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ha_vip
    client: cli
    fields: [name, subnetId, vip, vpcId]
  rules:
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vip, format: ip, mayBeEmpty: false, from: validator}
  - {path: vip, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: NatGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_nat_gateway
    client: cli
    fields: [assignedEipSet, bandwidth, maxConcurrent, name, natProductVersion, stockPublicIpAddressesBandwidthOut, subnetId, tags, vpcId, zone]
  rules:
  - {path: assignedEipSet, format: ip, from: validator}
  - {path: assignedEipSet, required: true, from: schema}
  - {path: bandwidth, allowed: [20, 50, 100, 200, 500, 1000, 2000, 5000], from: validator}
  - {path: bandwidth, wholeNumber: true, from: validator}
  - {path: maxConcurrent, allowed: [1000000, 3000000, 10000000, 2000000], from: validator}
  - {path: maxConcurrent, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: natProductVersion, allowed: [1, 2], from: validator}
  - {path: natProductVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: natProductVersion, wholeNumber: true, from: validator}
  - {path: stockPublicIpAddressesBandwidthOut, immutable: true, compare: exact, computed: true, from: code}
  - {path: stockPublicIpAddressesBandwidthOut, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgatewaysnat.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: NatGatewaySnat}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_nat_gateway_snat
    client: cli
    fields: [description, instanceId, instancePrivateIpAddr, natGatewayId, publicIpAddr, resourceType, subnetCidrBlock, subnetId]
  rules:
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: instancePrivateIpAddr, immutable: true, compare: exact, computed: false, from: code}
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: publicIpAddr, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [SUBNET, NETWORKINTERFACE], ignoreCase: true, from: description}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetCidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: protocoltemplate.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: ProtocolTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_protocol_template
    client: cli
    fields: [name, protocols]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: protocols, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: protocoltemplategroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: ProtocolTemplateGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_protocol_template_group
    client: cli
    fields: [name, templateIds]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: templateIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routeentry.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteEntry}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_route_entry
    client: cli
    fields: [cidrBlock, nextHub, nextType, routeTableId, vpcId]
  rules:
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, from: code}
  - {path: cidrBlock, required: true, from: schema}
  - {path: nextHub, immutable: true, compare: exact, from: code}
  - {path: nextHub, required: true, mayBeEmpty: true, from: schema}
  - {path: nextType, allowed: [public_gateway, vpn_gateway, sslvpn_gateway, dc_gateway, peering_connection, nat_gateway, havip, local_gateway, intranat, user_ccn, instance], ignoreCase: true, from: description}
  - {path: nextType, immutable: true, compare: exact, from: code}
  - {path: nextType, required: true, mayBeEmpty: true, from: schema}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetable.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteTable}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_route_table
    client: cli
    fields: [name, tags, vpcId]
  rules:
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetableentry.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteTableEntry}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_route_table_entry
    client: cli
    fields: [description, destinationCidrBlock, disabled, nextHub, nextType, routeTableId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: destinationCidrBlock, required: true, from: schema}
  - {path: nextHub, immutable: true, compare: exact, from: code}
  - {path: nextHub, required: true, mayBeEmpty: true, from: schema}
  - {path: nextType, allowed: [CVM, VPN, DIRECTCONNECT, PEERCONNECTION, SSLVPN, HAVIP, NAT, NORMAL_CVM, EIP, CCN, LOCAL_GATEWAY, INTRANAT, USER_CCN], from: validator}
  - {path: nextType, immutable: true, compare: exact, from: code}
  - {path: nextType, required: true, from: schema}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_security_group
    client: cli
    fields: [description, name, projectId, tags]
  rules:
  - {path: description, length: {min: 1, max: 100}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupliterule.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroupLiteRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_security_group_lite_rule
    client: cli
    fields: [egress, ingress, securityGroupId]
  rules:
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygrouprule.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroupRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_security_group_rule
    client: cli
    computed: [ipProtocol, portRange, sourceSgid]
    fields: [addressTemplate, cidrIp, description, groupId, ipProtocol, policy, policyIndex, portRange, protocolTemplate, securityGroupId, sourceSgid, templateId, type]
  rules:
  - {path: addressTemplate, forbids: [cidrIp], from: validator}
  - {path: addressTemplate, forbids: [sourceSgid], from: validator}
  - {path: addressTemplate, immutable: true, compare: exact, from: code}
  - {path: addressTemplate, items: {max: 1}, from: schema}
  - {path: cidrIp, forbids: [sourceSgid], from: validator}
  - {path: cidrIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipProtocol, allowed: [TCP, UDP, ICMP, ICMPv6, ALL], ignoreCase: true, from: description}
  - {path: ipProtocol, forbids: [protocolTemplate], from: validator}
  - {path: ipProtocol, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, allowed: [ACCEPT, DROP], ignoreCase: true, from: validator}
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policy, required: true, from: schema}
  - {path: policyIndex, immutable: true, compare: exact, computed: false, from: code}
  - {path: policyIndex, wholeNumber: true, from: validator}
  - {path: portRange, forbids: [protocolTemplate], from: validator}
  - {path: portRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocolTemplate, immutable: true, compare: exact, from: code}
  - {path: protocolTemplate, items: {max: 1}, from: schema}
  - {path: securityGroupId, immutable: true, compare: exact, from: code}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceSgid, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [ingress, egress], ignoreCase: true, from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnet.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Subnet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_subnet
    client: cli
    fields: [availabilityZone, cdcId, cidrBlock, isMulticast, name, routeTableId, tags, vpcId]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: cdcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, from: code}
  - {path: cidrBlock, required: true, from: schema}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpc.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPC}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpc
    client: cli
    fields: [assistantCidrs, cidrBlock, dnsServers, isMulticast, name, tags]
  rules:
  - {path: cidrBlock, format: cidr, from: validator}
  - {path: cidrBlock, immutable: true, compare: exact, from: code}
  - {path: cidrBlock, required: true, from: schema}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcacl.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCAcl}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpc_acl
    client: cli
    fields: [egress, ingress, name, tags, vpcId]
  rules:
  - {path: name, length: {min: 0, max: 60}, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcbandwidthpackage.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCBandwidthPackage}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpc_bandwidth_package
    client: cli
    fields: [bandwidthPackageName, chargeType, egress, internetMaxBandwidth, networkType, tags, timeSpan]
  rules:
  - {path: egress, immutable: true, compare: exact, computed: true, from: code}
  - {path: internetMaxBandwidth, immutable: true, compare: exact, computed: false, from: code}
  - {path: internetMaxBandwidth, wholeNumber: true, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeSpan, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeSpan, range: {min: 1, max: 60}, from: description}
  - {path: timeSpan, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcbandwidthpackageattachment.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCBandwidthPackageAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpc_bandwidth_package_attachment
    client: cli
    fields: [bandwidthPackageId, networkType, protocol, resourceId, resourceType]
  rules:
  - {path: bandwidthPackageId, immutable: true, compare: exact, from: code}
  - {path: bandwidthPackageId, required: true, mayBeEmpty: true, from: schema}
  - {path: networkType, immutable: true, compare: exact, computed: false, from: code}
  - {path: protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnconnection.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNConnection}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_connection
    client: cli
    computed: [ikeLocalFqdnName, ikeRemoteFqdnName]
    fields: [bgpConfig, customerGatewayId, dpdAction, dpdEnable, dpdTimeout, enableHealthCheck, healthCheckConfig, healthCheckLocalIp, healthCheckRemoteIp, ikeDhGroupName, ikeExchangeMode, ikeLocalAddress, ikeLocalFqdnName, ikeLocalIdentity, ikeProtoAuthenAlgorithm, ikeProtoEncryAlgorithm, ikeRemoteAddress, ikeRemoteFqdnName, ikeRemoteIdentity, ikeSaLifetimeSeconds, ikeVersion, ipsecEncryptAlgorithm, ipsecIntegrityAlgorithm, ipsecPfsDhGroup, ipsecSaLifetimeSeconds, ipsecSaLifetimeTraffic, localBgpIp, localCidrBlock, name, negotiationType, preShareKey, probeInterval, probeThreshold, probeTimeout, probeType, remoteBgpIp, remoteCidrBlock, routeType, securityGroupPolicy, tags, tunnelCidr, vpcId, vpnGatewayId]
  rules:
  - {path: bgpConfig, items: {max: 1}, from: schema}
  - {path: bgpConfig.localBgpIp, required: true, mayBeEmpty: true, from: schema}
  - {path: bgpConfig.remoteBgpIp, required: true, mayBeEmpty: true, from: schema}
  - {path: bgpConfig.tunnelCidr, required: true, mayBeEmpty: true, from: schema}
  - {path: customerGatewayId, immutable: true, compare: exact, from: code}
  - {path: customerGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: dpdAction, allowed: [clear, restart], ignoreCase: true, from: description}
  - {path: dpdEnable, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: dpdEnable, wholeNumber: true, from: validator}
  - {path: dpdTimeout, range: {min: 30, max: 60}, from: validator}
  - {path: dpdTimeout, wholeNumber: true, from: validator}
  - {path: healthCheckConfig, items: {max: 1}, from: schema}
  - {path: healthCheckConfig.probeInterval, wholeNumber: true, from: validator}
  - {path: healthCheckConfig.probeThreshold, wholeNumber: true, from: validator}
  - {path: healthCheckConfig.probeTimeout, wholeNumber: true, from: validator}
  - {path: ikeDhGroupName, allowed: [GROUP1, GROUP2, GROUP5, GROUP14, GROUP24], ignoreCase: true, from: description}
  - {path: ikeExchangeMode, allowed: [AGGRESSIVE, MAIN], ignoreCase: true, from: description}
  - {path: ikeLocalAddress, forbids: [ikeLocalFqdnName], from: validator}
  - {path: ikeLocalIdentity, allowed: [ADDRESS, FQDN], ignoreCase: true, from: description}
  - {path: ikeProtoAuthenAlgorithm, allowed: [MD5, SHA, SHA-256], ignoreCase: true, from: description}
  - {path: ikeProtoEncryAlgorithm, allowed: ['3DES-CBC', AES-CBC-128, AES-CBC-192, AES-CBC-256, DES-CBC, SM4, AES128GCM128, AES192GCM128, AES256GCM128, AES128GCM128, AES192GCM128, AES256GCM128], ignoreCase: true, from: description}
  - {path: ikeRemoteAddress, forbids: [ikeRemoteFqdnName], from: validator}
  - {path: ikeRemoteIdentity, allowed: [ADDRESS, FQDN], ignoreCase: true, from: description}
  - {path: ikeSaLifetimeSeconds, range: {min: 60, max: 604800}, from: validator}
  - {path: ikeSaLifetimeSeconds, wholeNumber: true, from: validator}
  - {path: ipsecEncryptAlgorithm, allowed: ['3DES-CBC', AES-CBC-128, AES-CBC-192, AES-CBC-256, DES-CBC, SM4, 'NULL', AES128GCM128, AES192GCM128, AES256GCM128], ignoreCase: true, from: description}
  - {path: ipsecIntegrityAlgorithm, allowed: [SHA1, MD5, SHA-256], ignoreCase: true, from: description}
  - {path: ipsecPfsDhGroup, allowed: [DH-GROUP1, DH-GROUP2, DH-GROUP5, DH-GROUP14, DH-GROUP24, 'NULL'], ignoreCase: true, from: description}
  - {path: ipsecSaLifetimeSeconds, range: {min: 180, max: 604800}, from: validator}
  - {path: ipsecSaLifetimeSeconds, wholeNumber: true, from: validator}
  - {path: ipsecSaLifetimeTraffic, range: {min: 2560}, from: validator}
  - {path: ipsecSaLifetimeTraffic, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: preShareKey, required: true, mayBeEmpty: true, from: schema}
  - {path: routeType, allowed: [STATIC, StaticRoute, Policy, Bgp], mayBeEmpty: false, from: validator}
  - {path: routeType, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroupPolicy.localCidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupPolicy.remoteCidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, severity: warning, from: code}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpncustomergateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNCustomerGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_customer_gateway
    client: cli
    fields: [bgpAsn, name, publicIpAddress, tags]
  rules:
  - {path: bgpAsn, range: {min: 1, max: 4294967295}, from: description}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: publicIpAddress, format: ip, from: validator}
  - {path: publicIpAddress, immutable: true, compare: exact, from: code}
  - {path: publicIpAddress, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_gateway
    client: cli
    fields: [bandwidth, bgpAsn, cdcId, chargeType, maxConnection, name, prepaidPeriod, prepaidRenewFlag, tags, type, vpcId, zone]
  rules:
  - {path: bandwidth, wholeNumber: true, from: validator}
  - {path: bgpAsn, range: {min: 1, max: 4294967295}, from: description}
  - {path: bgpAsn, wholeNumber: true, from: validator}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: maxConnection, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 6, 7, 8, 9, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: prepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW], ignoreCase: true, from: description}
  - {path: type, allowed: [IPSEC, SSL, CCN, SSL_CCN], ignoreCase: true, from: description}
  - {path: vpcId, immutable: true, severity: warning, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngatewayroute.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNGatewayRoute}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_gateway_route
    client: cli
    fields: [destinationCidrBlock, instanceId, instanceType, priority, status, vpnGatewayId]
  rules:
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: destinationCidrBlock, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceType, allowed: [VPNCONN, CCN], ignoreCase: true, from: description}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: priority, range: {min: 0, max: 100}, from: description}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: status, allowed: [ENABLE, DISABLE], ignoreCase: true, from: description}
  - {path: status, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnsslclient.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNSSLClient}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_ssl_client
    client: cli
    fields: [sslVpnClientName, sslVpnServerId]
  rules:
  - {path: sslVpnClientName, immutable: true, compare: exact, from: code}
  - {path: sslVpnClientName, required: true, mayBeEmpty: true, from: schema}
  - {path: sslVpnServerId, immutable: true, compare: exact, from: code}
  - {path: sslVpnServerId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnsslserver.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNSSLServer}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpn_ssl_server
    client: cli
    fields: [compress, encryptAlgorithm, integrityAlgorithm, localAddress, remoteAddress, sslVpnPort, sslVpnProtocol, sslVpnServerName, vpnGatewayId]
  rules:
  - {path: localAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: remoteAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: sslVpnPort, wholeNumber: true, from: validator}
  - {path: sslVpnServerName, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpvaclattachment.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPVAclAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vpc_acl_attachment
    client: cli
    fields: [aclId, subnetId]
  rules:
  - {path: aclId, immutable: true, compare: exact, from: code}
  - {path: aclId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}

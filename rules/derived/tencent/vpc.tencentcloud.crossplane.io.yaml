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
    client: cli
    fields: [addresses, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addresstemplategroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: AddressTemplateGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, templateIds]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnat.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Dnat}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, elasticIp, elasticPort, natId, privateIp, privatePort, protocol, vpcId]
  rules:
  - {path: protocol, allowed: [TCP, UDP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eip.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Eip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [antiDdosPackageId, anycastZone, applicableForClb, autoRenewFlag, bandwidthPackageId, cdcId, egress, internetChargeType, internetMaxBandwidthOut, internetServiceProvider, name, prepaidPeriod, tags, type]
  rules:
  - {path: anycastZone, allowed: [ANYCAST_ZONE_GLOBAL, ANYCAST_ZONE_OVERSEAS], ignoreCase: true, from: description}
  - {path: internetChargeType, allowed: [BANDWIDTH_PACKAGE, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PREPAID_BY_MONTH, TRAFFIC_POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: internetServiceProvider, allowed: [BGP, CMCC, CTCC, CUCC], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 6, 7, 8, 9, 12, 24, 36], from: description}
  - {path: type, allowed: [EIP, AnycastEIP, HighQualityEIP, AntiDDoSEIP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eipassociation.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: EipAssociation}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [eipId, instanceId, networkInterfaceId, privateIp]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: havip.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: HaVip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, subnetId, vip, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: NatGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [assignedEipSet, bandwidth, maxConcurrent, name, natProductVersion, stockPublicIpAddressesBandwidthOut, subnetId, tags, vpcId, zone]
  rules:
  - {path: bandwidth, allowed: [20, 50, 100, 200, 500, 1000, 2000, 5000], from: description}
  - {path: maxConcurrent, allowed: [1000000, 3000000, 10000000], from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgatewaysnat.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: NatGatewaySnat}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, instanceId, instancePrivateIpAddr, natGatewayId, publicIpAddr, resourceType, subnetCidrBlock, subnetId]
  rules:
  - {path: resourceType, allowed: [SUBNET, NETWORKINTERFACE], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: protocoltemplate.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: ProtocolTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, protocols]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: protocoltemplategroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: ProtocolTemplateGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, templateIds]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routeentry.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteEntry}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [cidrBlock, nextHub, nextType, routeTableId, vpcId]
  rules:
  - {path: nextType, allowed: [public_gateway, vpn_gateway, sslvpn_gateway, dc_gateway, peering_connection, nat_gateway, havip, local_gateway, intranat, user_ccn, instance], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetable.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteTable}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [name, tags, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetableentry.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: RouteTableEntry}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, destinationCidrBlock, disabled, nextHub, nextType, routeTableId]
  rules:
  - {path: nextType, allowed: [CVM, VPN, DIRECTCONNECT, PEERCONNECTION, HAVIP, NAT, NORMAL_CVM, EIP, LOCAL_GATEWAY, INTRANAT, USER_CCN], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroup.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, name, projectId, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroupliterule.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroupLiteRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [egress, ingress, securityGroupId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygrouprule.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: SecurityGroupRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [addressTemplate, cidrIp, description, groupId, ipProtocol, policy, policyIndex, portRange, protocolTemplate, securityGroupId, sourceSgid, templateId, type]
  rules:
  - {path: ipProtocol, allowed: [TCP, UDP, ICMP, ICMPv6, ALL], ignoreCase: true, from: description}
  - {path: policy, allowed: [ACCEPT, DROP], ignoreCase: true, from: description}
  - {path: type, allowed: [ingress, egress], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnet.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: Subnet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [availabilityZone, cdcId, cidrBlock, isMulticast, name, routeTableId, tags, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpc.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPC}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [assistantCidrs, cidrBlock, dnsServers, isMulticast, name, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcacl.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCAcl}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [egress, ingress, name, tags, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcbandwidthpackage.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCBandwidthPackage}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidthPackageName, chargeType, egress, internetMaxBandwidth, networkType, tags, timeSpan]
  rules:
  - {path: timeSpan, range: {min: 1, max: 60}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcbandwidthpackageattachment.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPCBandwidthPackageAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidthPackageId, networkType, protocol, resourceId, resourceType]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnconnection.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNConnection}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bgpConfig, customerGatewayId, dpdAction, dpdEnable, dpdTimeout, enableHealthCheck, healthCheckConfig, healthCheckLocalIp, healthCheckRemoteIp, ikeDhGroupName, ikeExchangeMode, ikeLocalAddress, ikeLocalFqdnName, ikeLocalIdentity, ikeProtoAuthenAlgorithm, ikeProtoEncryAlgorithm, ikeRemoteAddress, ikeRemoteFqdnName, ikeRemoteIdentity, ikeSaLifetimeSeconds, ikeVersion, ipsecEncryptAlgorithm, ipsecIntegrityAlgorithm, ipsecPfsDhGroup, ipsecSaLifetimeSeconds, ipsecSaLifetimeTraffic, localBgpIp, localCidrBlock, name, negotiationType, preShareKey, probeInterval, probeThreshold, probeTimeout, probeType, remoteBgpIp, remoteCidrBlock, routeType, securityGroupPolicy, tags, tunnelCidr, vpcId, vpnGatewayId]
  rules:
  - {path: dpdAction, allowed: [clear, restart], ignoreCase: true, from: description}
  - {path: ikeDhGroupName, allowed: [GROUP1, GROUP2, GROUP5, GROUP14, GROUP24], ignoreCase: true, from: description}
  - {path: ikeExchangeMode, allowed: [AGGRESSIVE, MAIN], ignoreCase: true, from: description}
  - {path: ikeLocalIdentity, allowed: [ADDRESS, FQDN], ignoreCase: true, from: description}
  - {path: ikeProtoAuthenAlgorithm, allowed: [MD5, SHA, SHA-256], ignoreCase: true, from: description}
  - {path: ikeProtoEncryAlgorithm, allowed: ['3DES-CBC', AES-CBC-128, AES-CBC-192, AES-CBC-256, DES-CBC, SM4, AES128GCM128, AES192GCM128, AES256GCM128, AES128GCM128, AES192GCM128, AES256GCM128], ignoreCase: true, from: description}
  - {path: ikeRemoteIdentity, allowed: [ADDRESS, FQDN], ignoreCase: true, from: description}
  - {path: ikeSaLifetimeSeconds, range: {min: 60, max: 604800}, from: description}
  - {path: ipsecEncryptAlgorithm, allowed: ['3DES-CBC', AES-CBC-128, AES-CBC-192, AES-CBC-256, DES-CBC, SM4, 'NULL', AES128GCM128, AES192GCM128, AES256GCM128], ignoreCase: true, from: description}
  - {path: ipsecIntegrityAlgorithm, allowed: [SHA1, MD5, SHA-256], ignoreCase: true, from: description}
  - {path: ipsecPfsDhGroup, allowed: [DH-GROUP1, DH-GROUP2, DH-GROUP5, DH-GROUP14, DH-GROUP24, 'NULL'], ignoreCase: true, from: description}
  - {path: ipsecSaLifetimeSeconds, range: {min: 180, max: 604800}, from: description}
  - {path: routeType, allowed: [STATIC, StaticRoute, Policy, Bgp], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpncustomergateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNCustomerGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bgpAsn, name, publicIpAddress, tags]
  rules:
  - {path: bgpAsn, range: {min: 1, max: 4294967295}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngateway.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNGateway}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bandwidth, bgpAsn, cdcId, chargeType, maxConnection, name, prepaidPeriod, prepaidRenewFlag, tags, type, vpcId, zone]
  rules:
  - {path: bgpAsn, range: {min: 1, max: 4294967295}, from: description}
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 6, 7, 8, 9, 12, 24, 36], from: description}
  - {path: prepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW], ignoreCase: true, from: description}
  - {path: type, allowed: [IPSEC, SSL, CCN, SSL_CCN], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngatewayroute.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNGatewayRoute}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [destinationCidrBlock, instanceId, instanceType, priority, status, vpnGatewayId]
  rules:
  - {path: instanceType, allowed: [VPNCONN, CCN], ignoreCase: true, from: description}
  - {path: priority, range: {min: 0, max: 100}, from: description}
  - {path: status, allowed: [ENABLE, DISABLE], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnsslclient.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNSSLClient}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [sslVpnClientName, sslVpnServerId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnsslserver.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPNSSLServer}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [compress, encryptAlgorithm, integrityAlgorithm, localAddress, remoteAddress, sslVpnPort, sslVpnProtocol, sslVpnServerName, vpnGatewayId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpvaclattachment.vpc.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vpc.tencentcloud.crossplane.io, kind: VPVAclAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [aclId, subnetId]
  rules: []

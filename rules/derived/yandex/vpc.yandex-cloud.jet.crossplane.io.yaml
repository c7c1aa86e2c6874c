# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: address.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Address}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Address}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_address
    client: cli
    fields: [ddosProtectionProvider, deletionProtection, description, dnsRecord, dnsZoneId, externalIpv4Address, folderId, fqdn, labels, name, outgoingSmtpCapability, ptr, ttl, zoneId]
  rules:
  - {path: dnsRecord.dnsZoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsRecord.fqdn, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsRecord.ttl, wholeNumber: true, from: validator}
  - {path: externalIpv4Address, immutable: true, compare: exact, from: code}
  - {path: externalIpv4Address, items: {max: 1}, from: schema}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultsecuritygroup.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: DefaultSecurityGroup}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: DefaultSecurityGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_default_security_group
    client: cli
    fields: [description, egress, folderId, fromPort, ingress, labels, networkId, port, predefinedTarget, protocol, securityGroupId, toPort, v4CidrBlocks, v6CidrBlocks]
  rules:
  - {path: egress.fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.fromPort, wholeNumber: true, from: validator}
  - {path: egress.port, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.port, wholeNumber: true, from: validator}
  - {path: egress.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: egress.toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.toPort, wholeNumber: true, from: validator}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: ingress.fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.fromPort, wholeNumber: true, from: validator}
  - {path: ingress.port, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.port, wholeNumber: true, from: validator}
  - {path: ingress.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.toPort, wholeNumber: true, from: validator}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Gateway}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Gateway}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_gateway
    client: cli
    fields: [description, folderId, labels, name, sharedEgressGateway]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: sharedEgressGateway, immutable: true, compare: exact, from: code}
  - {path: sharedEgressGateway, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: network.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Network}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Network}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_network
    client: cli
    fields: [description, folderId, labels, name]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetable.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: RouteTable}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: RouteTable}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_route_table
    client: cli
    fields: [description, destinationPrefix, folderId, gatewayId, labels, name, networkId, nextHopAddress, staticRoute]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroup.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: SecurityGroup}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: SecurityGroup}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_security_group
    client: cli
    fields: [description, egress, folderId, fromPort, ingress, labels, name, networkId, port, predefinedTarget, protocol, securityGroupId, toPort, v4CidrBlocks, v6CidrBlocks]
  rules:
  - {path: egress.fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.fromPort, wholeNumber: true, from: validator}
  - {path: egress.port, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.port, wholeNumber: true, from: validator}
  - {path: egress.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: egress.toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: egress.toPort, wholeNumber: true, from: validator}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: ingress.fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.fromPort, wholeNumber: true, from: validator}
  - {path: ingress.port, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.port, wholeNumber: true, from: validator}
  - {path: ingress.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.toPort, wholeNumber: true, from: validator}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygrouprule.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: SecurityGroupRule}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: SecurityGroupRule}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_security_group_rule
    client: framework
    fields: [description, direction, fromPort, labels, port, predefinedTarget, protocol, securityGroupBinding, securityGroupId, toPort, v4CidrBlocks, v6CidrBlocks]
  rules:
  - {path: direction, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupBinding, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnet.vpc.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Subnet}
  - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Subnet}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_vpc_subnet
    client: cli
    fields: [description, dhcpOptions, domainName, domainNameServers, folderId, labels, name, networkId, ntpServers, routeTableId, v4CidrBlocks, zone]
  rules:
  - {path: dhcpOptions, items: {max: 1}, from: schema}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: v4CidrBlocks, format: cidr, from: validator}
  - {path: v4CidrBlocks, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}

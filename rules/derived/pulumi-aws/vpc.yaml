# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-endpointprivatedns}
spec:
  targets:
  - {pulumi: 'aws:vpc:EndpointPrivateDns'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_private_dns
    client: cli
    fields: [privateDnsEnabled, region, vpcEndpointId]
  rules:
  - {path: vpcEndpointId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-endpointserviceprivatednsverification}
spec:
  targets:
  - {pulumi: 'aws:vpc:EndpointServicePrivateDnsVerification'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_endpoint_service_private_dns_verification
    client: cli
    fields: [create, region, serviceId, timeouts, waitForVerification]
  rules:
  - {path: serviceId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-routeserver}
spec:
  targets:
  - {pulumi: 'aws:vpc:RouteServer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_route_server
    client: cli
    fields: [amazonSideAsn, create, delete, persistRoutes, persistRoutesDuration, region, snsNotificationsEnabled, tags, timeouts, update]
  rules:
  - {path: amazonSideAsn, immutable: true, from: code}
  - {path: amazonSideAsn, range: {min: 1, max: 4294967295}, mayRise: false, from: validator}
  - {path: persistRoutes, allowed: [disable, enable, reset], from: validator}
  - {path: persistRoutesDuration, range: {min: 1, max: 5}, from: validator}
  - {path: persistRoutesDuration, requires: [persistRoutes], from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-routeserverendpoint}
spec:
  targets:
  - {pulumi: 'aws:vpc:RouteServerEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_route_server_endpoint
    client: cli
    fields: [create, delete, region, routeServerId, subnetId, tags, timeouts]
  rules:
  - {path: routeServerId, immutable: true, from: code}
  - {path: subnetId, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-routeserverpeer}
spec:
  targets:
  - {pulumi: 'aws:vpc:RouteServerPeer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpc_route_server_peer
    client: cli
    fields: [bgpOptions, create, delete, peerAddress, peerAsn, peerLivenessDetection, region, routeServerEndpointId, tags, timeouts]
  rules:
  - {path: bgpOptions.peerAsn, range: {min: 1, max: 4294967295}, mayRise: false, from: validator}
  - {path: bgpOptions.peerLivenessDetection, allowed: [bfd, bgp-keepalive], from: validator}
  - {path: peerAddress, immutable: true, from: code}
  - {path: routeServerEndpointId, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-routeserverpropagation}
spec:
  targets:
  - {pulumi: 'aws:vpc:RouteServerPropagation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_route_server_propagation
    client: cli
    fields: [create, delete, region, routeServerId, routeTableId, timeouts]
  rules:
  - {path: routeServerId, immutable: true, from: code}
  - {path: routeTableId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-routeservervpcassociation}
spec:
  targets:
  - {pulumi: 'aws:vpc:RouteServerVpcAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_route_server_vpc_association
    client: cli
    fields: [create, delete, region, routeServerId, timeouts, vpcId]
  rules:
  - {path: routeServerId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-securitygroupegressrule}
spec:
  targets:
  - {pulumi: 'aws:vpc:SecurityGroupEgressRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_egress_rule
    client: cli
    fields: [cidrIpv4, cidrIpv6, description, fromPort, ipProtocol, prefixListId, referencedSecurityGroupId, region, securityGroupId, tags, toPort]
  rules:
  - {exactlyOneOf: [cidrIpv4, cidrIpv6, prefixListId, referencedSecurityGroupId], from: validator}
  - {path: cidrIpv4, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrIpv4, format: no-host-bits, from: validator}
  - {path: cidrIpv6, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-securitygroupingressrule}
spec:
  targets:
  - {pulumi: 'aws:vpc:SecurityGroupIngressRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_ingress_rule
    client: cli
    fields: [cidrIpv4, cidrIpv6, description, fromPort, ipProtocol, prefixListId, referencedSecurityGroupId, region, securityGroupId, tags, toPort]
  rules:
  - {exactlyOneOf: [cidrIpv4, cidrIpv6, prefixListId, referencedSecurityGroupId], from: validator}
  - {path: cidrIpv4, format: ipv4-cidr, mayBeEmpty: false, from: validator}
  - {path: cidrIpv4, format: no-host-bits, from: validator}
  - {path: cidrIpv6, format: ipv6-cidr, mayBeEmpty: false, from: validator}
  - {path: fromPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: toPort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpc-securitygroupvpcassociation}
spec:
  targets:
  - {pulumi: 'aws:vpc:SecurityGroupVpcAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpc_security_group_vpc_association
    client: cli
    fields: [create, delete, region, securityGroupId, timeouts, vpcId]
  rules:
  - {path: securityGroupId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, from: code}

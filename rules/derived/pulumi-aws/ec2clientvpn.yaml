# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2clientvpn-authorizationrule}
spec:
  targets:
  - {pulumi: 'aws:ec2clientvpn:AuthorizationRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_client_vpn_authorization_rule
    client: cli
    fields: [accessGroupId, authorizeAllGroups, clientVpnEndpointId, description, region, targetNetworkCidr]
  rules:
  - {exactlyOneOf: [accessGroupId, authorizeAllGroups], from: validator}
  - {path: accessGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: authorizeAllGroups, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientVpnEndpointId, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetNetworkCidr, format: cidr, from: validator}
  - {path: targetNetworkCidr, format: no-host-bits, from: validator}
  - {path: targetNetworkCidr, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2clientvpn-endpoint}
spec:
  targets:
  - {pulumi: 'aws:ec2clientvpn:Endpoint'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_client_vpn_endpoint
    client: cli
    fields: [activeDirectoryId, authenticationOptions, availabilityZoneIds, availabilityZones, bannerText, clientCidrBlock, clientConnectOptions, clientLoginBannerOptions, clientRouteEnforcementOptions, cloudwatchLogGroup, cloudwatchLogStream, connectionLogOptions, description, disconnectOnSessionTimeout, dnsServers, enabled, endpointIpAddressType, enforced, lambdaFunctionArn, region, rootCertificateChainArn, samlProviderArn, securityGroupIds, selfServicePortal, selfServiceSamlProviderArn, serverCertificateArn, sessionTimeoutHours, splitTunnel, tags, trafficIpAddressType, transitGatewayConfiguration, transitGatewayId, transportProtocol, type, vpcId, vpnPort]
  rules:
  - {path: authenticationOptions, immutable: true, compare: exact, listType: set, from: code}
  - {path: authenticationOptions, items: {max: 2}, from: schema}
  - {path: authenticationOptions, required: true, from: schema}
  - {path: authenticationOptions.rootCertificateChainArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationOptions.samlProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationOptions.selfServiceSamlProviderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authenticationOptions.type, allowed: [certificate-authentication, directory-service-authentication, federated-authentication], from: validator}
  - {path: clientCidrBlock, format: cidr, mayBeEmpty: false, from: validator}
  - {path: clientCidrBlock, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientConnectOptions.lambdaFunctionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: clientLoginBannerOptions.bannerText, length: {max: 1400}, from: validator}
  - {path: endpointIpAddressType, allowed: [dual-stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: endpointIpAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroupIds, items: {max: 5}, from: validator}
  - {path: selfServicePortal, allowed: [disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: serverCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sessionTimeoutHours, allowed: [8, 10, 12, 24], from: validator}
  - {path: trafficIpAddressType, allowed: [dual-stack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: trafficIpAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: transitGatewayConfiguration, forbids: [securityGroupIds], from: validator}
  - {path: transitGatewayConfiguration, forbids: [vpcId], from: validator}
  - {path: transitGatewayConfiguration, immutable: true, compare: exact, from: code}
  - {path: transitGatewayConfiguration.availabilityZoneIds, forbids: [availabilityZones], from: validator}
  - {path: transportProtocol, allowed: [tcp, udp], mayBeEmpty: false, from: validator}
  - {path: transportProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpnPort, allowed: [443, 1194], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2clientvpn-networkassociation}
spec:
  targets:
  - {pulumi: 'aws:ec2clientvpn:NetworkAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_client_vpn_network_association
    client: cli
    fields: [clientVpnEndpointId, region, subnetId]
  rules:
  - {path: clientVpnEndpointId, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ec2clientvpn-route}
spec:
  targets:
  - {pulumi: 'aws:ec2clientvpn:Route'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ec2_client_vpn_route
    client: cli
    fields: [clientVpnEndpointId, description, destinationCidrBlock, region, targetVpcSubnetId]
  rules:
  - {path: clientVpnEndpointId, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destinationCidrBlock, format: cidr, from: validator}
  - {path: destinationCidrBlock, format: no-host-bits, from: validator}
  - {path: destinationCidrBlock, immutable: true, compare: exact, from: code}
  - {path: targetVpcSubnetId, immutable: true, compare: exact, from: code}

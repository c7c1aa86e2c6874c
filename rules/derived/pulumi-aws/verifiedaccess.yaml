# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-endpoint}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:Endpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_endpoint
    client: cli
    fields: [applicationDomain, attachmentType, cidr, cidrOptions, customerManagedKeyEnabled, description, domainCertificateArn, endpointDomainPrefix, endpointType, fromPort, kmsKeyArn, loadBalancerArn, loadBalancerOptions, networkInterfaceId, networkInterfaceOptions, policyDocument, port, portRanges, protocol, rdsDbClusterArn, rdsDbInstanceArn, rdsDbProxyArn, rdsEndpoint, rdsOptions, region, securityGroupIds, sseSpecification, subnetIds, tags, toPort, verifiedAccessGroupId]
  rules:
  - {path: applicationDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: attachmentType, allowed: [vpc], from: validator}
  - {path: attachmentType, immutable: true, compare: exact, from: code}
  - {path: cidrOptions.cidr, format: cidr, from: validator}
  - {path: cidrOptions.cidr, immutable: true, compare: exact, from: code}
  - {path: cidrOptions.portRanges, required: true, from: schema}
  - {path: cidrOptions.portRanges.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: cidrOptions.portRanges.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: cidrOptions.protocol, allowed: [tcp], mayBeEmpty: false, from: validator}
  - {path: cidrOptions.protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: cidrOptions.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: domainCertificateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: domainCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpointDomainPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointType, allowed: [cidr, load-balancer, network-interface, rds], from: validator}
  - {path: endpointType, immutable: true, compare: exact, from: code}
  - {path: loadBalancerOptions.loadBalancerArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerOptions.loadBalancerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loadBalancerOptions.portRanges.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancerOptions.portRanges.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancerOptions.protocol, allowed: [http, https, tcp], mayBeEmpty: false, from: validator}
  - {path: networkInterfaceOptions.networkInterfaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkInterfaceOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: networkInterfaceOptions.portRanges.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: networkInterfaceOptions.portRanges.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: networkInterfaceOptions.protocol, allowed: [http, https, tcp], mayBeEmpty: false, from: validator}
  - {path: rdsOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rdsOptions.protocol, allowed: [tcp], mayBeEmpty: false, from: validator}
  - {path: rdsOptions.rdsDbClusterArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.rdsDbInstanceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.rdsDbProxyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbProxyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: sseSpecification.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-group}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_group
    client: cli
    fields: [customerManagedKeyEnabled, description, kmsKeyArn, policyDocument, region, sseConfiguration, tags, verifiedaccessInstanceId]
  rules:
  - {path: sseConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-instance}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_instance
    client: cli
    fields: [cidrEndpointsCustomSubdomain, description, fipsEnabled, region, tags]
  rules:
  - {path: fipsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-instanceloggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:InstanceLoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_verifiedaccess_instance_logging_configuration
    client: cli
    fields: [accessLogs, bucketName, bucketOwner, cloudwatchLogs, deliveryStream, enabled, includeTrustContext, kinesisDataFirehose, logGroup, logVersion, prefix, region, s3, verifiedaccessInstanceId]
  rules:
  - {path: accessLogs.s3.bucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: verifiedaccessInstanceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-instancetrustproviderattachment}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:InstanceTrustProviderAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_verifiedaccess_instance_trust_provider_attachment
    client: cli
    fields: [region, verifiedaccessInstanceId, verifiedaccessTrustProviderId]
  rules:
  - {path: verifiedaccessInstanceId, immutable: true, compare: exact, from: code}
  - {path: verifiedaccessTrustProviderId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedaccess-trustprovider}
spec:
  targets:
  - {pulumi: 'aws:verifiedaccess:TrustProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_trust_provider
    client: cli
    fields: [authorizationEndpoint, clientId, clientSecret, customerManagedKeyEnabled, description, deviceOptions, deviceTrustProviderType, issuer, kmsKeyArn, nativeApplicationOidcOptions, oidcOptions, policyReferenceName, publicSigningKeyEndpoint, region, scope, sseSpecification, tags, tenantId, tokenEndpoint, trustProviderType, userInfoEndpoint, userTrustProviderType]
  rules:
  - {path: deviceTrustProviderType, allowed: [crowdstrike, jamf, jumpcloud], mayBeEmpty: false, from: validator}
  - {path: deviceTrustProviderType, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.authorizationEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.authorizationEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.issuer, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.issuer, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.publicSigningKeyEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.publicSigningKeyEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.tokenEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.tokenEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.userInfoEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.userInfoEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.authorizationEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.authorizationEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.issuer, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.issuer, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.tokenEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.tokenEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.userInfoEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.userInfoEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: policyReferenceName, immutable: true, compare: exact, from: code}
  - {path: sseSpecification.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trustProviderType, allowed: [device, user], from: validator}
  - {path: trustProviderType, immutable: true, compare: exact, from: code}
  - {path: userTrustProviderType, allowed: [iam-identity-center, oidc], mayBeEmpty: false, from: validator}
  - {path: userTrustProviderType, immutable: true, compare: exact, computed: false, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: Endpoint}
  - {group: verifiedaccess.aws.upbound.io, kind: Endpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_endpoint
    client: sdk
    fields: [applicationDomain, attachmentType, cidr, cidrOptions, customerManagedKeyEnabled, description, domainCertificateArn, endpointDomainPrefix, endpointType, fromPort, kmsKeyArn, loadBalancerArn, loadBalancerOptions, networkInterfaceId, networkInterfaceOptions, policyDocument, port, portRange, protocol, rdsDbClusterArn, rdsDbInstanceArn, rdsDbProxyArn, rdsEndpoint, rdsOptions, region, securityGroupIds, sseSpecification, subnetIds, tags, toPort, verifiedAccessGroupId]
  rules:
  - {path: applicationDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: attachmentType, allowed: [vpc], from: validator}
  - {path: attachmentType, immutable: true, compare: exact, from: code}
  - {path: attachmentType, required: true, from: schema}
  - {path: cidrOptions, items: {max: 1}, from: schema}
  - {path: cidrOptions.cidr, format: cidr, from: validator}
  - {path: cidrOptions.cidr, immutable: true, compare: exact, from: code}
  - {path: cidrOptions.cidr, required: true, from: schema}
  - {path: cidrOptions.portRange, required: true, from: schema}
  - {path: cidrOptions.portRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: cidrOptions.portRange.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: cidrOptions.portRange.fromPort, wholeNumber: true, from: validator}
  - {path: cidrOptions.portRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: cidrOptions.portRange.toPort, required: true, doubt: zero-value, from: schema}
  - {path: cidrOptions.portRange.toPort, wholeNumber: true, from: validator}
  - {path: cidrOptions.protocol, allowed: [tcp], mayBeEmpty: false, from: validator}
  - {path: cidrOptions.protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: cidrOptions.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: domainCertificateArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: domainCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpointDomainPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointType, allowed: [cidr, load-balancer, network-interface, rds], from: validator}
  - {path: endpointType, immutable: true, compare: exact, from: code}
  - {path: endpointType, required: true, from: schema}
  - {path: loadBalancerOptions, items: {max: 1}, from: schema}
  - {path: loadBalancerOptions.loadBalancerArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancerOptions.loadBalancerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loadBalancerOptions.port, wholeNumber: true, from: validator}
  - {path: loadBalancerOptions.portRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancerOptions.portRange.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: loadBalancerOptions.portRange.fromPort, wholeNumber: true, from: validator}
  - {path: loadBalancerOptions.portRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: loadBalancerOptions.portRange.toPort, required: true, doubt: zero-value, from: schema}
  - {path: loadBalancerOptions.portRange.toPort, wholeNumber: true, from: validator}
  - {path: loadBalancerOptions.protocol, allowed: [http, https, tcp], mayBeEmpty: false, from: validator}
  - {path: networkInterfaceOptions, items: {max: 1}, from: schema}
  - {path: networkInterfaceOptions.networkInterfaceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkInterfaceOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: networkInterfaceOptions.port, wholeNumber: true, from: validator}
  - {path: networkInterfaceOptions.portRange.fromPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: networkInterfaceOptions.portRange.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: networkInterfaceOptions.portRange.fromPort, wholeNumber: true, from: validator}
  - {path: networkInterfaceOptions.portRange.toPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: networkInterfaceOptions.portRange.toPort, required: true, doubt: zero-value, from: schema}
  - {path: networkInterfaceOptions.portRange.toPort, wholeNumber: true, from: validator}
  - {path: networkInterfaceOptions.protocol, allowed: [http, https, tcp], mayBeEmpty: false, from: validator}
  - {path: rdsOptions, items: {max: 1}, from: schema}
  - {path: rdsOptions.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rdsOptions.port, wholeNumber: true, from: validator}
  - {path: rdsOptions.protocol, allowed: [tcp], mayBeEmpty: false, from: validator}
  - {path: rdsOptions.rdsDbClusterArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.rdsDbInstanceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.rdsDbProxyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: rdsOptions.rdsDbProxyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rdsOptions.subnetIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: sseSpecification, items: {max: 1}, from: schema}
  - {path: sseSpecification.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: verifiedAccessGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: Group}
  - {group: verifiedaccess.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_group
    client: sdk
    fields: [customerManagedKeyEnabled, description, kmsKeyArn, policyDocument, region, sseConfiguration, tags, verifiedaccessInstanceId]
  rules:
  - {path: sseConfiguration, items: {max: 1}, from: schema}
  - {path: sseConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: verifiedaccessInstanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: Instance}
  - {group: verifiedaccess.aws.upbound.io, kind: Instance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_instance
    client: sdk
    fields: [cidrEndpointsCustomSubdomain, description, fipsEnabled, region, tags]
  rules:
  - {path: fipsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceloggingconfiguration.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: InstanceLoggingConfiguration}
  - {group: verifiedaccess.aws.upbound.io, kind: InstanceLoggingConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_verifiedaccess_instance_logging_configuration
    client: sdk
    fields: [accessLogs, bucketName, bucketOwner, cloudwatchLogs, deliveryStream, enabled, includeTrustContext, kinesisDataFirehose, logGroup, logVersion, prefix, region, s3, verifiedaccessInstanceId]
  rules:
  - {path: accessLogs, items: {max: 1}, from: schema}
  - {path: accessLogs, required: true, from: schema}
  - {path: accessLogs.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: accessLogs.cloudwatchLogs.enabled, required: true, doubt: zero-value, from: schema}
  - {path: accessLogs.kinesisDataFirehose, items: {max: 1}, from: schema}
  - {path: accessLogs.kinesisDataFirehose.enabled, required: true, doubt: zero-value, from: schema}
  - {path: accessLogs.s3, items: {max: 1}, from: schema}
  - {path: accessLogs.s3.bucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: accessLogs.s3.enabled, required: true, doubt: zero-value, from: schema}
  - {path: verifiedaccessInstanceId, immutable: true, compare: exact, from: code}
  - {path: verifiedaccessInstanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancetrustproviderattachment.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: InstanceTrustProviderAttachment}
  - {group: verifiedaccess.aws.upbound.io, kind: InstanceTrustProviderAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_verifiedaccess_instance_trust_provider_attachment
    client: sdk
    fields: [region, verifiedaccessInstanceId, verifiedaccessTrustProviderId]
  rules:
  - {path: verifiedaccessInstanceId, immutable: true, compare: exact, from: code}
  - {path: verifiedaccessInstanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: verifiedaccessTrustProviderId, immutable: true, compare: exact, from: code}
  - {path: verifiedaccessTrustProviderId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trustprovider.verifiedaccess.aws.upbound.io}
spec:
  targets:
  - {group: verifiedaccess.aws.m.upbound.io, kind: TrustProvider}
  - {group: verifiedaccess.aws.upbound.io, kind: TrustProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedaccess_trust_provider
    client: sdk
    fields: [authorizationEndpoint, clientId, clientSecret, customerManagedKeyEnabled, description, deviceOptions, deviceTrustProviderType, issuer, kmsKeyArn, nativeApplicationOidcOptions, oidcOptions, policyReferenceName, publicSigningKeyEndpoint, region, scope, sseSpecification, tags, tenantId, tokenEndpoint, trustProviderType, userInfoEndpoint, userTrustProviderType]
  rules:
  - {path: deviceOptions, items: {max: 1}, from: schema}
  - {path: deviceTrustProviderType, allowed: [crowdstrike, jamf, jumpcloud], mayBeEmpty: false, from: validator}
  - {path: deviceTrustProviderType, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions, items: {max: 1}, from: schema}
  - {path: nativeApplicationOidcOptions.authorizationEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.authorizationEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.clientSecret, required: true, from: schema}
  - {path: nativeApplicationOidcOptions.issuer, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.issuer, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.publicSigningKeyEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.publicSigningKeyEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.tokenEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.tokenEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: nativeApplicationOidcOptions.userInfoEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: nativeApplicationOidcOptions.userInfoEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions, items: {max: 1}, from: schema}
  - {path: oidcOptions.authorizationEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.authorizationEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.clientSecret, required: true, from: schema}
  - {path: oidcOptions.issuer, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.issuer, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.tokenEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.tokenEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: oidcOptions.userInfoEndpoint, immutable: true, compare: exact, computed: false, from: code}
  - {path: oidcOptions.userInfoEndpoint, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: policyReferenceName, immutable: true, compare: exact, from: code}
  - {path: policyReferenceName, required: true, mayBeEmpty: true, from: schema}
  - {path: sseSpecification, items: {max: 1}, from: schema}
  - {path: sseSpecification.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trustProviderType, allowed: [device, user], from: validator}
  - {path: trustProviderType, immutable: true, compare: exact, from: code}
  - {path: trustProviderType, required: true, from: schema}
  - {path: userTrustProviderType, allowed: [iam-identity-center, oidc], mayBeEmpty: false, from: validator}
  - {path: userTrustProviderType, immutable: true, compare: exact, computed: false, from: code}

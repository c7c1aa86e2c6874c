# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: delegationset.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: DelegationSet}
  - {group: route53.aws.upbound.io, kind: DelegationSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_delegation_set
    client: sdk
    fields: [referenceName]
  rules:
  - {path: referenceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: referenceName, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcheck.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: HealthCheck}
  - {group: route53.aws.upbound.io, kind: HealthCheck}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_health_check
    client: sdk
    fields: [childHealthThreshold, childHealthchecks, cloudwatchAlarmName, cloudwatchAlarmRegion, disabled, enableSni, failureThreshold, fqdn, insufficientDataHealthStatus, invertHealthcheck, ipAddress, measureLatency, port, referenceName, regions, requestInterval, resourcePath, routingControlArn, searchString, tags, triggers, type]
  rules:
  - {path: childHealthThreshold, range: {max: 256}, from: validator}
  - {path: childHealthThreshold, wholeNumber: true, from: validator}
  - {path: childHealthchecks, items: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: childHealthchecks, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cloudwatchAlarmRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: failureThreshold, wholeNumber: true, from: validator}
  - {path: fqdn, length: {max: 255}, from: validator}
  - {path: insufficientDataHealthStatus, allowed: [Healthy, LastKnownStatus, Unhealthy], mayBeEmpty: false, from: validator}
  - {path: ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipAddress, length: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: measureLatency, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: referenceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: referenceName, length: {max: 27}, from: validator}
  - {path: regions, items: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: requestInterval, allowed: [10, 30], from: validator}
  - {path: requestInterval, immutable: true, compare: exact, computed: false, from: code}
  - {path: requestInterval, wholeNumber: true, from: validator}
  - {path: resourcePath, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: routingControlArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingControlArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingControlArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: searchString, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [CALCULATED, CLOUDWATCH_METRIC, HTTP, HTTPS, HTTPS_STR_MATCH, HTTP_STR_MATCH, RECOVERY_CONTROL, TCP], from: validator}
  - {path: type, immutable: true, severity: warning, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hostedzonednssec.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: HostedZoneDNSSEC}
  - {group: route53.aws.upbound.io, kind: HostedZoneDNSSEC}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_hosted_zone_dnssec
    client: sdk
    fields: [hostedZoneId, signingStatus]
  rules:
  - {path: hostedZoneId, immutable: true, compare: exact, from: code}
  - {path: hostedZoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: signingStatus, allowed: [NOT_SIGNING, SIGNING], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: querylog.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: QueryLog}
  - {group: route53.aws.upbound.io, kind: QueryLog}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_query_log
    client: sdk
    fields: [cloudwatchLogGroupArn, zoneId]
  rules:
  - {path: cloudwatchLogGroupArn, immutable: true, compare: exact, from: code}
  - {path: cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: cloudwatchLogGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: record.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: Record}
  - {group: route53.aws.upbound.io, kind: Record}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_record
    client: sdk
    fields: [alias, allowOverwrite, awsRegion, bias, cidrRoutingPolicy, collectionId, continent, coordinates, country, evaluateTargetHealth, failoverRoutingPolicy, geolocationRoutingPolicy, geoproximityRoutingPolicy, healthCheckId, latencyRoutingPolicy, latitude, localZoneGroup, locationName, longitude, multivalueAnswerRoutingPolicy, name, records, region, setIdentifier, subdivision, ttl, type, weight, weightedRoutingPolicy, zoneId]
  rules:
  - {exactlyOneOf: [records, alias], from: validator}
  - {path: alias, items: {max: 1}, from: schema}
  - {path: alias.evaluateTargetHealth, required: true, doubt: zero-value, from: schema}
  - {path: alias.name, length: {max: 1024}, from: validator}
  - {path: alias.name, required: true, from: schema}
  - {path: alias.zoneId, length: {max: 32}, from: validator}
  - {path: alias.zoneId, required: true, from: schema}
  - {path: cidrRoutingPolicy, forbids: [failoverRoutingPolicy], from: validator}
  - {path: cidrRoutingPolicy, items: {max: 1}, from: schema}
  - {path: cidrRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: cidrRoutingPolicy.collectionId, required: true, mayBeEmpty: true, from: schema}
  - {path: cidrRoutingPolicy.locationName, required: true, mayBeEmpty: true, from: schema}
  - {path: failoverRoutingPolicy, forbids: [geolocationRoutingPolicy], from: validator}
  - {path: failoverRoutingPolicy, items: {max: 1}, from: schema}
  - {path: failoverRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: failoverRoutingPolicy.type, allowed: [PRIMARY, SECONDARY], from: validator}
  - {path: failoverRoutingPolicy.type, required: true, from: schema}
  - {path: geolocationRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: geolocationRoutingPolicy, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: geolocationRoutingPolicy, items: {max: 1}, from: schema}
  - {path: geolocationRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [failoverRoutingPolicy], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [latencyRoutingPolicy], from: validator}
  - {path: geoproximityRoutingPolicy, items: {max: 1}, from: schema}
  - {path: geoproximityRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: geoproximityRoutingPolicy.bias, range: {min: -99, max: 99}, from: validator}
  - {path: geoproximityRoutingPolicy.bias, wholeNumber: true, from: validator}
  - {path: geoproximityRoutingPolicy.coordinates.latitude, required: true, mayBeEmpty: true, from: schema}
  - {path: geoproximityRoutingPolicy.coordinates.longitude, required: true, mayBeEmpty: true, from: schema}
  - {path: latencyRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicy, forbids: [failoverRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicy, forbids: [geolocationRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicy, forbids: [multivalueAnswerRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicy, items: {max: 1}, from: schema}
  - {path: latencyRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: latencyRoutingPolicy.region, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-west-1, us-west-2], from: validator}
  - {path: latencyRoutingPolicy.region, required: true, from: schema}
  - {path: multivalueAnswerRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [failoverRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [geolocationRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [weightedRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ttl, forbids: [alias], from: validator}
  - {path: ttl, requires: [records], from: validator}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: type, allowed: [A, AAAA, CAA, CNAME, DS, HTTPS, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB, TLSA, TXT], from: validator}
  - {path: type, required: true, from: schema}
  - {path: weightedRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicy, forbids: [failoverRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicy, forbids: [geolocationRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicy, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicy, forbids: [latencyRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicy, items: {max: 1}, from: schema}
  - {path: weightedRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: weightedRoutingPolicy.weight, required: true, doubt: zero-value, from: schema}
  - {path: weightedRoutingPolicy.weight, wholeNumber: true, from: validator}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resolverconfig.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: ResolverConfig}
  - {group: route53.aws.upbound.io, kind: ResolverConfig}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_config
    client: sdk
    fields: [autodefinedReverseFlag, region, resourceId]
  rules:
  - {path: autodefinedReverseFlag, allowed: [DISABLE, ENABLE, USE_LOCAL_RESOURCE_SETTING], from: validator}
  - {path: autodefinedReverseFlag, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficpolicy.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: TrafficPolicy}
  - {group: route53.aws.upbound.io, kind: TrafficPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_traffic_policy
    client: sdk
    fields: [comment, document, name]
  rules:
  - {path: comment, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: document, immutable: true, compare: exact, from: code}
  - {path: document, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficpolicyinstance.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: TrafficPolicyInstance}
  - {group: route53.aws.upbound.io, kind: TrafficPolicyInstance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_traffic_policy_instance
    client: sdk
    fields: [hostedZoneId, name, trafficPolicyId, trafficPolicyVersion, ttl]
  rules:
  - {path: hostedZoneId, immutable: true, compare: exact, from: code}
  - {path: hostedZoneId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: hostedZoneId, required: true, from: schema}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: trafficPolicyId, length: {max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trafficPolicyId, required: true, from: schema}
  - {path: trafficPolicyVersion, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trafficPolicyVersion, required: true, from: schema}
  - {path: trafficPolicyVersion, wholeNumber: true, from: validator}
  - {path: ttl, range: {max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcassociationauthorization.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: VPCAssociationAuthorization}
  - {group: route53.aws.upbound.io, kind: VPCAssociationAuthorization}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_vpc_association_authorization
    client: sdk
    fields: [vpcId, vpcRegion, zoneId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: vpcRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: Zone}
  - {group: route53.aws.upbound.io, kind: Zone}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_zone
    client: sdk
    fields: [comment, delegationSetId, enableAcceleratedRecovery, forceDestroy, name, tags, vpc, vpcId, vpcRegion]
  rules:
  - {path: comment, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: delegationSetId, forbids: [vpc], from: validator}
  - {path: delegationSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegationSetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpc.vpcId, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpc.vpcId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zoneassociation.route53.aws.upbound.io}
spec:
  targets:
  - {group: route53.aws.m.upbound.io, kind: ZoneAssociation}
  - {group: route53.aws.upbound.io, kind: ZoneAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_zone_association
    client: sdk
    fields: [vpcId, vpcRegion, zoneId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: vpcRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}

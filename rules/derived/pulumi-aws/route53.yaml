# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-cidrcollection}
spec:
  targets:
  - {pulumi: 'aws:route53:CidrCollection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_cidr_collection
    client: cli
    fields: [name]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-cidrlocation}
spec:
  targets:
  - {pulumi: 'aws:route53:CidrLocation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_cidr_location
    client: cli
    fields: [cidrBlocks, cidrCollectionId, name]
  rules:
  - {path: cidrCollectionId, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 16}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-delegationset}
spec:
  targets:
  - {pulumi: 'aws:route53:DelegationSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_delegation_set
    client: cli
    fields: [referenceName]
  rules:
  - {path: referenceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: referenceName, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-healthcheck}
spec:
  targets:
  - {pulumi: 'aws:route53:HealthCheck'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_health_check
    client: cli
    fields: [childHealthThreshold, childHealthchecks, cloudwatchAlarmName, cloudwatchAlarmRegion, disabled, enableSni, failureThreshold, fqdn, insufficientDataHealthStatus, invertHealthcheck, ipAddress, measureLatency, port, referenceName, regions, requestInterval, resourcePath, routingControlArn, searchString, tags, triggers, type]
  rules:
  - {path: childHealthThreshold, range: {max: 256}, from: validator}
  - {path: childHealthchecks, items: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: childHealthchecks, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cloudwatchAlarmRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fqdn, length: {max: 255}, from: validator}
  - {path: insufficientDataHealthStatus, allowed: [Healthy, LastKnownStatus, Unhealthy], mayBeEmpty: false, from: validator}
  - {path: ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipAddress, length: {max: 45}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: measureLatency, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: referenceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: referenceName, length: {max: 27}, from: validator}
  - {path: regions, items: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: requestInterval, allowed: [10, 30], from: validator}
  - {path: requestInterval, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourcePath, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: routingControlArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingControlArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingControlArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: searchString, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [CALCULATED, CLOUDWATCH_METRIC, HTTP, HTTPS, HTTPS_STR_MATCH, HTTP_STR_MATCH, RECOVERY_CONTROL, TCP], from: validator}
  - {path: type, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-hostedzonednssec}
spec:
  targets:
  - {pulumi: 'aws:route53:HostedZoneDnsSec'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_hosted_zone_dnssec
    client: cli
    fields: [hostedZoneId, signingStatus]
  rules:
  - {path: hostedZoneId, immutable: true, compare: exact, from: code}
  - {path: signingStatus, allowed: [NOT_SIGNING, SIGNING], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-keysigningkey}
spec:
  targets:
  - {pulumi: 'aws:route53:KeySigningKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_key_signing_key
    client: cli
    fields: [hostedZoneId, keyManagementServiceArn, name, status]
  rules:
  - {path: hostedZoneId, immutable: true, compare: exact, from: code}
  - {path: hostedZoneId, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: keyManagementServiceArn, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: keyManagementServiceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: status, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-querylog}
spec:
  targets:
  - {pulumi: 'aws:route53:QueryLog'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_query_log
    client: cli
    fields: [cloudwatchLogGroupArn, zoneId]
  rules:
  - {path: cloudwatchLogGroupArn, immutable: true, compare: exact, from: code}
  - {path: cloudwatchLogGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: zoneId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-record}
spec:
  targets:
  - {pulumi: 'aws:route53:Record'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_record
    client: cli
    fields: [aliases, allowOverwrite, awsRegion, bias, cidrRoutingPolicy, collectionId, continent, coordinates, country, evaluateTargetHealth, failoverRoutingPolicies, geolocationRoutingPolicies, geoproximityRoutingPolicy, healthCheckId, latencyRoutingPolicies, latitude, localZoneGroup, locationName, longitude, multivalueAnswerRoutingPolicy, name, records, region, setIdentifier, subdivision, ttl, type, weight, weightedRoutingPolicies, zoneId]
  rules:
  - {exactlyOneOf: [records, aliases], from: validator}
  - {path: aliases, items: {max: 1}, from: schema}
  - {path: aliases.name, length: {max: 1024}, from: validator}
  - {path: aliases.zoneId, length: {max: 32}, from: validator}
  - {path: cidrRoutingPolicy, forbids: [failoverRoutingPolicies], from: validator}
  - {path: cidrRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: failoverRoutingPolicies, forbids: [geolocationRoutingPolicies], from: validator}
  - {path: failoverRoutingPolicies, items: {max: 1}, from: schema}
  - {path: failoverRoutingPolicies, requires: [setIdentifier], from: validator}
  - {path: failoverRoutingPolicies.type, allowed: [PRIMARY, SECONDARY], from: validator}
  - {path: geolocationRoutingPolicies, forbids: [cidrRoutingPolicy], from: validator}
  - {path: geolocationRoutingPolicies, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: geolocationRoutingPolicies, items: {max: 1}, from: schema}
  - {path: geolocationRoutingPolicies, requires: [setIdentifier], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [failoverRoutingPolicies], from: validator}
  - {path: geoproximityRoutingPolicy, forbids: [latencyRoutingPolicies], from: validator}
  - {path: geoproximityRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: geoproximityRoutingPolicy.bias, range: {min: -99, max: 99}, from: validator}
  - {path: latencyRoutingPolicies, forbids: [cidrRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicies, forbids: [failoverRoutingPolicies], from: validator}
  - {path: latencyRoutingPolicies, forbids: [geolocationRoutingPolicies], from: validator}
  - {path: latencyRoutingPolicies, forbids: [multivalueAnswerRoutingPolicy], from: validator}
  - {path: latencyRoutingPolicies, items: {max: 1}, from: schema}
  - {path: latencyRoutingPolicies, requires: [setIdentifier], from: validator}
  - {path: latencyRoutingPolicies.region, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-west-1, us-west-2], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [cidrRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [failoverRoutingPolicies], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [geolocationRoutingPolicies], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: multivalueAnswerRoutingPolicy, forbids: [weightedRoutingPolicies], from: validator}
  - {path: multivalueAnswerRoutingPolicy, requires: [setIdentifier], from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: ttl, forbids: [aliases], from: validator}
  - {path: ttl, requires: [records], from: validator}
  - {path: type, allowed: [A, AAAA, CAA, CNAME, DS, HTTPS, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB, TLSA, TXT], from: validator}
  - {path: weightedRoutingPolicies, forbids: [cidrRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicies, forbids: [failoverRoutingPolicies], from: validator}
  - {path: weightedRoutingPolicies, forbids: [geolocationRoutingPolicies], from: validator}
  - {path: weightedRoutingPolicies, forbids: [geoproximityRoutingPolicy], from: validator}
  - {path: weightedRoutingPolicies, forbids: [latencyRoutingPolicies], from: validator}
  - {path: weightedRoutingPolicies, items: {max: 1}, from: schema}
  - {path: weightedRoutingPolicies, requires: [setIdentifier], from: validator}
  - {path: zoneId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-recordsexclusive}
spec:
  targets:
  - {pulumi: 'aws:route53:RecordsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_records_exclusive
    client: cli
    fields: [aliasTarget, awsRegion, bias, cidrRoutingConfig, collectionId, continentCode, coordinates, countryCode, create, dnsName, evaluateTargetHealth, failover, geolocation, geoproximityLocation, healthCheckId, hostedZoneId, latitude, localZoneGroup, locationName, longitude, multiValueAnswer, name, region, resourceRecordSets, resourceRecords, setIdentifier, subdivisionCode, timeouts, trafficPolicyInstanceId, ttl, type, update, value, weight, zoneId]
  rules:
  - {path: resourceRecordSets.aliasTarget.dnsName, length: {max: 1024}, from: validator}
  - {path: resourceRecordSets.aliasTarget.hostedZoneId, length: {max: 32}, from: validator}
  - {path: resourceRecordSets.cidrRoutingConfig.locationName, length: {max: 16}, from: validator}
  - {path: resourceRecordSets.failover, allowed: [PRIMARY, SECONDARY], from: validator}
  - {path: resourceRecordSets.geolocation.continentCode, length: {min: 2, max: 2}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.geolocation.countryCode, length: {max: 2}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.geolocation.subdivisionCode, length: {max: 3}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.geoproximityLocation.awsRegion, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.geoproximityLocation.bias, range: {min: -99, max: 99}, from: validator}
  - {path: resourceRecordSets.geoproximityLocation.localZoneGroup, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.name, length: {max: 1024}, from: validator}
  - {path: resourceRecordSets.region, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-west-1, us-west-2], from: validator}
  - {path: resourceRecordSets.resourceRecords.value, length: {max: 4000}, from: validator}
  - {path: resourceRecordSets.setIdentifier, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.trafficPolicyInstanceId, length: {max: 36}, mayBeEmpty: false, from: validator}
  - {path: resourceRecordSets.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: resourceRecordSets.type, allowed: [A, AAAA, CAA, CNAME, DS, HTTPS, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB, TLSA, TXT], from: validator}
  - {path: resourceRecordSets.weight, range: {min: 0, max: 255}, mayRise: false, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: zoneId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverconfig}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverConfig'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_config
    client: cli
    fields: [autodefinedReverseFlag, region, resourceId]
  rules:
  - {path: autodefinedReverseFlag, allowed: [DISABLE, ENABLE, USE_LOCAL_RESOURCE_SETTING], from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverdnssecconfig}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverDnsSecConfig'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_dnssec_config
    client: cli
    fields: [region, resourceId]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverendpoint}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_endpoint
    client: cli
    fields: [direction, ip, ipAddresses, ipv6, name, protocols, region, resolverEndpointType, rniEnhancedMetricsEnabled, securityGroupIds, subnetId, tags, targetNameServerMetricsEnabled]
  rules:
  - {path: direction, allowed: [INBOUND, INBOUND_DELEGATION, OUTBOUND], from: validator}
  - {path: direction, immutable: true, compare: exact, from: code}
  - {path: ipAddresses, items: {min: 2, max: 10}, from: schema}
  - {path: ipAddresses, required: true, from: schema}
  - {path: ipAddresses.ip, length: {min: 7, max: 36}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddresses.ipv6, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipAddresses.ipv6, length: {min: 7, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddresses.subnetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: protocols, allowed: [Do53, DoH, DoH-FIPS], from: validator}
  - {path: protocols, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resolverEndpointType, allowed: [DUALSTACK, IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: securityGroupIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: securityGroupIds, items: {max: 64}, from: validator}
  - {path: securityGroupIds, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverfirewallconfig}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverFirewallConfig'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_firewall_config
    client: cli
    fields: [firewallFailOpen, region, resourceId]
  rules:
  - {path: firewallFailOpen, allowed: [DISABLED, ENABLED, USE_LOCAL_RESOURCE_SETTING], mayBeEmpty: false, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverfirewalldomainlist}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverFirewallDomainList'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_firewall_domain_list
    client: cli
    fields: [domains, name, region, tags]
  rules:
  - {path: domains, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverfirewallrule}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverFirewallRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_firewall_rule
    client: cli
    fields: [action, blockOverrideDnsType, blockOverrideDomain, blockOverrideTtl, blockResponse, confidenceThreshold, dnsThreatProtection, firewallDomainListId, firewallDomainRedirectionAction, firewallRuleGroupId, name, priority, qType, region]
  rules:
  - {path: action, allowed: [ALERT, ALLOW, BLOCK], from: validator}
  - {path: blockOverrideDnsType, allowed: [CNAME], mayBeEmpty: false, from: validator}
  - {path: blockOverrideDomain, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: blockOverrideTtl, range: {min: 0, max: 604800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockResponse, allowed: [NODATA, NXDOMAIN, OVERRIDE], mayBeEmpty: false, from: validator}
  - {path: confidenceThreshold, allowed: [HIGH, LOW, MEDIUM], mayBeEmpty: false, from: validator}
  - {path: confidenceThreshold, forbids: [firewallDomainListId], from: validator}
  - {path: confidenceThreshold, immutable: true, compare: exact, computed: false, from: code}
  - {path: dnsThreatProtection, allowed: [DGA, DICTIONARY_DGA, DNS_TUNNELING], mayBeEmpty: false, from: validator}
  - {path: dnsThreatProtection, forbids: [firewallDomainListId], from: validator}
  - {path: dnsThreatProtection, immutable: true, compare: exact, computed: false, from: code}
  - {path: firewallDomainListId, immutable: true, compare: exact, computed: false, from: code}
  - {path: firewallDomainListId, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: firewallDomainRedirectionAction, allowed: [INSPECT_REDIRECTION_DOMAIN, TRUST_REDIRECTION_DOMAIN], mayBeEmpty: false, from: validator}
  - {path: firewallRuleGroupId, immutable: true, compare: exact, from: code}
  - {path: firewallRuleGroupId, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: priority, range: {min: 1, max: 10000}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: qType, length: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverfirewallrulegroup}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverFirewallRuleGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_firewall_rule_group
    client: cli
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverfirewallrulegroupassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverFirewallRuleGroupAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_firewall_rule_group_association
    client: cli
    fields: [firewallRuleGroupId, mutationProtection, name, priority, region, tags, vpcId]
  rules:
  - {path: firewallRuleGroupId, immutable: true, compare: exact, from: code}
  - {path: firewallRuleGroupId, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: mutationProtection, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: tags, entries: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverquerylogconfig}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverQueryLogConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_query_log_config
    client: cli
    fields: [destinationArn, name, region, tags]
  rules:
  - {path: destinationArn, immutable: true, compare: exact, from: code}
  - {path: destinationArn, length: {max: 600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverquerylogconfigassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverQueryLogConfigAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_query_log_config_association
    client: cli
    fields: [region, resolverQueryLogConfigId, resourceId]
  rules:
  - {path: resolverQueryLogConfigId, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverrule}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_rule
    client: cli
    fields: [domainName, ip, ipv6, name, port, protocol, region, resolverEndpointId, ruleType, tags, targetIps]
  rules:
  - {path: domainName, immutable: true, severity: warning, from: code}
  - {path: domainName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: resolverEndpointId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleType, allowed: [DELEGATE, FORWARD, RECURSIVE, SYSTEM], from: validator}
  - {path: ruleType, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIps.ip, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: targetIps.ip, length: {min: 7, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIps.ipv6, format: ip, mayBeEmpty: false, from: validator}
  - {path: targetIps.ipv6, length: {min: 7, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIps.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: targetIps.protocol, allowed: [Do53, DoH, DoH-FIPS], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-resolverruleassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ResolverRuleAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_rule_association
    client: cli
    fields: [name, region, resolverRuleId, vpcId]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: resolverRuleId, immutable: true, compare: exact, from: code}
  - {path: resolverRuleId, length: {max: 64}, from: validator}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 64}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-trafficpolicy}
spec:
  targets:
  - {pulumi: 'aws:route53:TrafficPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_traffic_policy
    client: cli
    fields: [comment, document, name]
  rules:
  - {path: comment, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: document, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-trafficpolicyinstance}
spec:
  targets:
  - {pulumi: 'aws:route53:TrafficPolicyInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_traffic_policy_instance
    client: cli
    fields: [hostedZoneId, name, trafficPolicyId, trafficPolicyVersion, ttl]
  rules:
  - {path: hostedZoneId, immutable: true, compare: exact, from: code}
  - {path: hostedZoneId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trafficPolicyId, length: {max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trafficPolicyVersion, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ttl, range: {max: 2147483647}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-vpcassociationauthorization}
spec:
  targets:
  - {pulumi: 'aws:route53:VpcAssociationAuthorization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_vpc_association_authorization
    client: cli
    fields: [vpcId, vpcRegion, zoneId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: vpcRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-zone}
spec:
  targets:
  - {pulumi: 'aws:route53:Zone'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_zone
    client: cli
    fields: [comment, delegationSetId, enableAcceleratedRecovery, forceDestroy, name, tags, vpcId, vpcRegion, vpcs]
  rules:
  - {path: comment, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: delegationSetId, forbids: [vpcs], from: validator}
  - {path: delegationSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: delegationSetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, severity: warning, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcs.vpcId, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-zoneassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ZoneAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_zone_association
    client: cli
    fields: [vpcId, vpcRegion, zoneId]
  rules:
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcRegion, allowed: [af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1, ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5, ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, cn-north-1, cn-northwest-1, eu-central-1, eu-central-2, eu-isoe-west-1, eu-north-1, eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, eusc-de-east-1, il-central-1, me-central-1, me-south-1, mx-central-1, sa-east-1, us-east-1, us-east-2, us-gov-east-1, us-gov-west-1, us-iso-east-1, us-iso-west-1, us-isob-east-1, us-isob-west-1, us-isof-east-1, us-isof-south-1, us-west-1, us-west-2], mayBeEmpty: false, from: validator}
  - {path: vpcRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-profilesassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ProfilesAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53profiles_association
    client: cli
    fields: [create, delete, name, profileId, region, resourceId, tags, timeouts, update]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '(^[^0-9][a-zA-Z0-9\-_'' '']+$)', mayBeEmpty: false, from: validator}
  - {path: profileId, immutable: true, from: code}
  - {path: resourceId, immutable: true, from: code}
  - {path: tags, entries: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-profilesprofile}
spec:
  targets:
  - {pulumi: 'aws:route53:ProfilesProfile'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53profiles_profile
    client: cli
    fields: [create, delete, name, read, region, tags, timeouts]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.read, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53-profilesresourceassociation}
spec:
  targets:
  - {pulumi: 'aws:route53:ProfilesResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53profiles_resource_association
    client: cli
    fields: [create, delete, name, profileId, read, region, resourceArn, resourceProperties, timeouts]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: profileId, immutable: true, from: code}
  - {path: resourceArn, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.read, format: duration, mayBeEmpty: false, from: validator}

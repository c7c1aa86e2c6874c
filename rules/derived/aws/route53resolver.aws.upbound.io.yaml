# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnssecconfig.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: DNSSECConfig}
  - {group: route53resolver.aws.upbound.io, kind: DNSSECConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_dnssec_config
    client: sdk
    fields: [region, resourceId]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: Endpoint}
  - {group: route53resolver.aws.upbound.io, kind: Endpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_endpoint
    client: sdk
    fields: [direction, ip, ipAddress, ipv6, name, protocols, region, resolverEndpointType, rniEnhancedMetricsEnabled, securityGroupIds, subnetId, tags, targetNameServerMetricsEnabled]
  rules:
  - {path: direction, allowed: [INBOUND, INBOUND_DELEGATION, OUTBOUND], from: validator}
  - {path: direction, immutable: true, compare: exact, from: code}
  - {path: direction, required: true, from: schema}
  - {path: ipAddress, items: {min: 2, max: 10}, doubt: wider-model, from: schema}
  - {path: ipAddress, required: true, from: schema}
  - {path: ipAddress.ip, length: {min: 7, max: 36}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddress.ipv6, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipAddress.ipv6, length: {min: 7, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddress.subnetId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddress.subnetId, required: true, mayBeEmpty: true, from: schema}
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
metadata: {name: querylogconfig.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: QueryLogConfig}
  - {group: route53resolver.aws.upbound.io, kind: QueryLogConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_query_log_config
    client: sdk
    fields: [destinationArn, name, region, tags]
  rules:
  - {path: destinationArn, immutable: true, compare: exact, from: code}
  - {path: destinationArn, length: {max: 600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: querylogconfigassociation.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: QueryLogConfigAssociation}
  - {group: route53resolver.aws.upbound.io, kind: QueryLogConfigAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53_resolver_query_log_config_association
    client: sdk
    fields: [region, resolverQueryLogConfigId, resourceId]
  rules:
  - {path: resolverQueryLogConfigId, immutable: true, compare: exact, from: code}
  - {path: resolverQueryLogConfigId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rule.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: Rule}
  - {group: route53resolver.aws.upbound.io, kind: Rule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_rule
    client: sdk
    fields: [domainName, ip, ipv6, name, port, protocol, region, resolverEndpointId, ruleType, tags, targetIp]
  rules:
  - {path: domainName, immutable: true, severity: warning, from: code}
  - {path: domainName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainName, required: true, from: schema}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: resolverEndpointId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleType, allowed: [DELEGATE, FORWARD, RECURSIVE, SYSTEM], from: validator}
  - {path: ruleType, immutable: true, compare: exact, from: code}
  - {path: ruleType, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIp.ip, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: targetIp.ip, length: {min: 7, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIp.ipv6, format: ip, mayBeEmpty: false, from: validator}
  - {path: targetIp.ipv6, length: {min: 7, max: 39}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetIp.port, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: targetIp.port, wholeNumber: true, from: validator}
  - {path: targetIp.protocol, allowed: [Do53, DoH, DoH-FIPS], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ruleassociation.route53resolver.aws.upbound.io}
spec:
  targets:
  - {group: route53resolver.aws.m.upbound.io, kind: RuleAssociation}
  - {group: route53resolver.aws.upbound.io, kind: RuleAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53_resolver_rule_association
    client: sdk
    fields: [name, region, resolverRuleId, vpcId]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 ''_-]+$', from: trial}
  - {path: resolverRuleId, immutable: true, compare: exact, from: code}
  - {path: resolverRuleId, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: resolverRuleId, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: vpcId, required: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httpnamespace.servicediscovery.aws.upbound.io}
spec:
  targets:
  - {group: servicediscovery.aws.m.upbound.io, kind: HTTPNamespace}
  - {group: servicediscovery.aws.upbound.io, kind: HTTPNamespace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_http_namespace
    client: sdk
    fields: [description, name, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsnamespace.servicediscovery.aws.upbound.io}
spec:
  targets:
  - {group: servicediscovery.aws.m.upbound.io, kind: PrivateDNSNamespace}
  - {group: servicediscovery.aws.upbound.io, kind: PrivateDNSNamespace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_private_dns_namespace
    client: sdk
    fields: [description, name, region, tags, vpc]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpc, immutable: true, compare: exact, from: code}
  - {path: vpc, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpc, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publicdnsnamespace.servicediscovery.aws.upbound.io}
spec:
  targets:
  - {group: servicediscovery.aws.m.upbound.io, kind: PublicDNSNamespace}
  - {group: servicediscovery.aws.upbound.io, kind: PublicDNSNamespace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_public_dns_namespace
    client: sdk
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.servicediscovery.aws.upbound.io}
spec:
  targets:
  - {group: servicediscovery.aws.m.upbound.io, kind: Service}
  - {group: servicediscovery.aws.upbound.io, kind: Service}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_service
    client: sdk
    fields: [description, dnsConfig, dnsRecords, failureThreshold, forceDestroy, healthCheckConfig, healthCheckCustomConfig, name, namespaceId, region, resourcePath, routingPolicy, tags, ttl, type]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dnsConfig, items: {max: 1}, from: schema}
  - {path: dnsConfig.dnsRecords, required: true, from: schema}
  - {path: dnsConfig.dnsRecords.ttl, required: true, doubt: zero-value, from: schema}
  - {path: dnsConfig.dnsRecords.ttl, wholeNumber: true, from: validator}
  - {path: dnsConfig.dnsRecords.type, allowed: [A, AAAA, CNAME, SRV], from: validator}
  - {path: dnsConfig.dnsRecords.type, required: true, from: schema}
  - {path: dnsConfig.namespaceId, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.namespaceId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dnsConfig.namespaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsConfig.routingPolicy, allowed: [MULTIVALUE, WEIGHTED], mayBeEmpty: false, from: validator}
  - {path: dnsConfig.routingPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: healthCheckConfig, items: {max: 1}, from: schema}
  - {path: healthCheckConfig.failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthCheckConfig.failureThreshold, wholeNumber: true, from: validator}
  - {path: healthCheckConfig.resourcePath, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthCheckConfig.type, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: healthCheckConfig.type, immutable: true, compare: exact, computed: false, from: code}
  - {path: healthCheckCustomConfig, immutable: true, compare: exact, from: code}
  - {path: healthCheckCustomConfig, items: {max: 1}, from: schema}
  - {path: healthCheckCustomConfig.failureThreshold, deprecated: true, from: schema}
  - {path: healthCheckCustomConfig.failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthCheckCustomConfig.failureThreshold, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: namespaceId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [HTTP], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicediscovery-httpnamespace}
spec:
  targets:
  - {pulumi: 'aws:servicediscovery:HttpNamespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_http_namespace
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicediscovery-instance}
spec:
  targets:
  - {pulumi: 'aws:servicediscovery:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_instance
    client: cli
    fields: [attributes, instanceId, region, serviceId]
  rules:
  - {path: attributes, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, pattern: '^[0-9A-Za-z_/:.@-]+$', from: validator}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, length: {max: 64}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicediscovery-privatednsnamespace}
spec:
  targets:
  - {pulumi: 'aws:servicediscovery:PrivateDnsNamespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_private_dns_namespace
    client: cli
    fields: [description, name, region, tags, vpc]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpc, immutable: true, compare: exact, from: code}
  - {path: vpc, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicediscovery-publicdnsnamespace}
spec:
  targets:
  - {pulumi: 'aws:servicediscovery:PublicDnsNamespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_public_dns_namespace
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicediscovery-service}
spec:
  targets:
  - {pulumi: 'aws:servicediscovery:Service'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_service_discovery_service
    client: cli
    fields: [description, dnsConfig, dnsRecords, failureThreshold, forceDestroy, healthCheckConfig, healthCheckCustomConfig, name, namespaceId, region, resourcePath, routingPolicy, tags, ttl, type]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dnsConfig.dnsRecords, required: true, from: schema}
  - {path: dnsConfig.dnsRecords.type, allowed: [A, AAAA, CNAME, SRV], from: validator}
  - {path: dnsConfig.namespaceId, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.namespaceId, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dnsConfig.routingPolicy, allowed: [MULTIVALUE, WEIGHTED], mayBeEmpty: false, from: validator}
  - {path: dnsConfig.routingPolicy, immutable: true, compare: exact, computed: false, from: code}
  - {path: healthCheckConfig.failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthCheckConfig.resourcePath, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: healthCheckConfig.type, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: healthCheckConfig.type, immutable: true, compare: exact, computed: false, from: code}
  - {path: healthCheckCustomConfig, immutable: true, compare: exact, from: code}
  - {path: healthCheckCustomConfig.failureThreshold, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: namespaceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: namespaceId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [HTTP], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}

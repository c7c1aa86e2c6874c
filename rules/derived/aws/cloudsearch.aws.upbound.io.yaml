# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.cloudsearch.aws.upbound.io}
spec:
  targets:
  - {group: cloudsearch.aws.m.upbound.io, kind: Domain}
  - {group: cloudsearch.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudsearch_domain
    identifier: name
    client: sdk
    fields: [analysisScheme, defaultValue, desiredInstanceType, desiredPartitionCount, desiredReplicationCount, endpointOptions, enforceHttps, facet, highlight, indexField, multiAz, name, region, return, scalingParameters, search, sort, sourceFields, tlsSecurityPolicy, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 28}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: endpointOptions, items: {max: 1}, from: schema}
  - {path: endpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07], mayBeEmpty: false, from: validator}
  - {path: indexField.name, length: {max: 64}, from: validator}
  - {path: indexField.name, pattern: '^[a-z*]([a-z0-9_]*[a-z0-9*_])?$', from: trial}
  - {path: indexField.name, required: true, from: schema}
  - {path: indexField.type, allowed: [date, date-array, double, double-array, int, int-array, latlon, literal, literal-array, text, text-array], from: validator}
  - {path: indexField.type, required: true, from: schema}
  - {path: scalingParameters, items: {max: 1}, from: schema}
  - {path: scalingParameters.desiredInstanceType, allowed: [search.2xlarge, search.large, search.m1.large, search.m1.small, search.m2.2xlarge, search.m2.xlarge, search.m3.2xlarge, search.m3.large, search.m3.medium, search.m3.xlarge, search.medium, search.previousgeneration.2xlarge, search.previousgeneration.large, search.previousgeneration.small, search.previousgeneration.xlarge, search.small, search.xlarge], mayBeEmpty: false, from: validator}
  - {path: scalingParameters.desiredPartitionCount, wholeNumber: true, from: validator}
  - {path: scalingParameters.desiredReplicationCount, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainserviceaccesspolicy.cloudsearch.aws.upbound.io}
spec:
  targets:
  - {group: cloudsearch.aws.m.upbound.io, kind: DomainServiceAccessPolicy}
  - {group: cloudsearch.aws.upbound.io, kind: DomainServiceAccessPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudsearch_domain_service_access_policy
    client: sdk
    fields: [accessPolicy, domainName, region]
  rules:
  - {path: accessPolicy, format: json, from: validator}
  - {path: accessPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}

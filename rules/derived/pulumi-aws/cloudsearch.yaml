# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudsearch-domain}
spec:
  targets:
  - {pulumi: 'aws:cloudsearch:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudsearch_domain
    client: cli
    fields: [analysisScheme, defaultValue, desiredInstanceType, desiredPartitionCount, desiredReplicationCount, endpointOptions, enforceHttps, facet, highlight, indexFields, multiAz, name, region, return, scalingParameters, search, sort, sourceFields, tlsSecurityPolicy, type]
  rules:
  - {path: endpointOptions.tlsSecurityPolicy, allowed: [Policy-Min-TLS-1-0-2019-07, Policy-Min-TLS-1-2-2019-07], mayBeEmpty: false, from: validator}
  - {path: indexFields.name, length: {max: 64}, from: validator}
  - {path: indexFields.name, pattern: '^[a-z*]([a-z0-9_]*[a-z0-9*_])?$', from: trial}
  - {path: indexFields.type, allowed: [date, date-array, double, double-array, int, int-array, latlon, literal, literal-array, text, text-array], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 28}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: scalingParameters.desiredInstanceType, allowed: [search.2xlarge, search.large, search.m1.large, search.m1.small, search.m2.2xlarge, search.m2.xlarge, search.m3.2xlarge, search.m3.large, search.m3.medium, search.m3.xlarge, search.medium, search.previousgeneration.2xlarge, search.previousgeneration.large, search.previousgeneration.small, search.previousgeneration.xlarge, search.small, search.xlarge], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudsearch-domainserviceaccesspolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudsearch:DomainServiceAccessPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudsearch_domain_service_access_policy
    client: cli
    fields: [accessPolicy, domainName, region]
  rules:
  - {path: accessPolicy, format: json, from: validator}

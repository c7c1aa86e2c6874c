# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: conditionalforwarder.ds.aws.upbound.io}
spec:
  targets:
  - {group: ds.aws.m.upbound.io, kind: ConditionalForwarder}
  - {group: ds.aws.upbound.io, kind: ConditionalForwarder}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_conditional_forwarder
    client: sdk
    fields: [directoryId, dnsIps, region, remoteDomainName]
  rules:
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: directoryId, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsIps, required: true, from: schema}
  - {path: remoteDomainName, immutable: true, compare: exact, from: code}
  - {path: remoteDomainName, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: remoteDomainName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: directory.ds.aws.upbound.io}
spec:
  targets:
  - {group: ds.aws.m.upbound.io, kind: Directory}
  - {group: ds.aws.upbound.io, kind: Directory}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_directory
    client: sdk
    fields: [alias, connectSettings, customerDnsIps, customerUsername, description, desiredNumberOfDomainControllers, edition, enableDirectoryDataAccess, enableSso, name, password, region, shortName, size, subnetIds, tags, type, vpcId, vpcSettings]
  rules:
  - {path: alias, immutable: true, compare: exact, computed: true, from: code}
  - {path: connectSettings, immutable: true, compare: exact, from: code}
  - {path: connectSettings, items: {max: 1}, from: schema}
  - {path: connectSettings.customerDnsIps, format: ip, from: validator}
  - {path: connectSettings.customerDnsIps, required: true, mayBeEmpty: true, from: schema}
  - {path: connectSettings.customerUsername, required: true, mayBeEmpty: true, from: schema}
  - {path: connectSettings.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: connectSettings.vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: desiredNumberOfDomainControllers, range: {min: 2}, from: validator}
  - {path: desiredNumberOfDomainControllers, wholeNumber: true, from: validator}
  - {path: edition, allowed: [Enterprise, Hybrid, Standard], mayBeEmpty: false, from: validator}
  - {path: edition, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: shortName, immutable: true, compare: exact, computed: true, from: code}
  - {path: size, allowed: [Large, Small], mayBeEmpty: false, from: validator}
  - {path: size, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [ADConnector, MicrosoftAD, SharedMicrosoftAD, SimpleAD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcSettings, immutable: true, compare: exact, from: code}
  - {path: vpcSettings, items: {max: 1}, from: schema}
  - {path: vpcSettings.subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcSettings.vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: shareddirectory.ds.aws.upbound.io}
spec:
  targets:
  - {group: ds.aws.m.upbound.io, kind: SharedDirectory}
  - {group: ds.aws.upbound.io, kind: SharedDirectory}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_directory_service_shared_directory
    client: sdk
    fields: [directoryId, id, method, notes, region, target, type]
  rules:
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: directoryId, required: true, mayBeEmpty: true, from: schema}
  - {path: method, allowed: [HANDSHAKE, ORGANIZATIONS], mayBeEmpty: false, from: validator}
  - {path: method, immutable: true, compare: exact, computed: false, from: code}
  - {path: target, items: {max: 1}, from: schema}
  - {path: target, required: true, from: schema}
  - {path: target.id, immutable: true, compare: exact, from: code}
  - {path: target.id, required: true, mayBeEmpty: true, from: schema}
  - {path: target.type, allowed: [ACCOUNT], mayBeEmpty: false, from: validator}

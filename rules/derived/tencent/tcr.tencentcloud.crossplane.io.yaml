# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcr_instance
    client: cli
    fields: [cidrBlock, deleteBucket, description, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceType, name, openPublicOperation, regionId, regionName, registryChargeType, replications, securityPolicy, synTag, tags]
  rules:
  - {path: instanceChargeTypePrepaidPeriod, range: {min: 1}, from: validator}
  - {path: instanceChargeTypePrepaidPeriod, wholeNumber: true, from: validator}
  - {path: instanceChargeTypePrepaidRenewFlag, range: {min: 1, max: 3}, from: validator}
  - {path: instanceChargeTypePrepaidRenewFlag, wholeNumber: true, from: validator}
  - {path: instanceType, allowed: [standard, basic, premium], ignoreCase: true, from: description}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: registryChargeType, range: {min: 1, max: 2}, from: validator}
  - {path: registryChargeType, wholeNumber: true, from: validator}
  - {path: replications.regionId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: Repository}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcr_repository
    client: cli
    fields: [briefDesc, description, instanceId, name, namespaceName]
  rules:
  - {path: briefDesc, length: {min: 1, max: 100}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1, max: 1000}, mayBeEmpty: false, from: validator}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tcrnamespace.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: TcrNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcr_namespace
    client: cli
    fields: [cveId, cveWhitelistItems, instanceId, isAutoScan, isPreventVul, isPublic, name, severity]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: token.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: Token}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcr_token
    client: cli
    fields: [description, enable, instanceId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcattachment.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: VpcAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcr_vpc_attachment
    client: cli
    fields: [enablePublicDomainDns, enableVpcDomainDns, instanceId, regionId, regionName, subnetId, vpcId]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: regionId, deprecated: true, from: schema}
  - {path: regionId, forbids: [regionName], from: validator}
  - {path: regionId, wholeNumber: true, from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}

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
    client: cli
    fields: [cidrBlock, deleteBucket, description, instanceChargeTypePrepaidPeriod, instanceChargeTypePrepaidRenewFlag, instanceType, name, openPublicOperation, regionId, regionName, registryChargeType, replications, securityPolicy, synTag, tags]
  rules:
  - {path: instanceType, allowed: [standard, basic, premium], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: Repository}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [briefDesc, description, instanceId, name, namespaceName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tcrnamespace.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: TcrNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [cveId, cveWhitelistItems, instanceId, isAutoScan, isPreventVul, isPublic, name, severity]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: token.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: Token}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, enable, instanceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcattachment.tcr.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcr.tencentcloud.crossplane.io, kind: VpcAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [enablePublicDomainDns, enableVpcDomainDns, instanceId, regionId, regionName, subnetId, vpcId]
  rules:
  - {path: regionId, forbids: [regionName], from: description}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accessgroup.cfs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cfs.tencentcloud.crossplane.io, kind: AccessGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accessrule.cfs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cfs.tencentcloud.crossplane.io, kind: AccessRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accessGroupId, authClientIp, priority, rwPermission, userPermission]
  rules:
  - {path: priority, range: {min: 1, max: 100}, from: description}
  - {path: rwPermission, allowed: [RO, RW], ignoreCase: true, from: description}
  - {path: userPermission, allowed: [all_squash, no_all_squash, root_squash, no_root_squash], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filesystem.cfs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cfs.tencentcloud.crossplane.io, kind: FileSystem}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accessGroupId, availabilityZone, capacity, ccnId, cidrBlock, mountIp, name, netInterface, protocol, storageType, subnetId, tags, vpcId]
  rules:
  - {path: netInterface, allowed: [VPC, CCN], ignoreCase: true, from: description}
  - {path: protocol, allowed: [NFS, CIFS, TURBO], ignoreCase: true, from: description}
  - {path: storageType, allowed: [SD, HP, TB, TP], ignoreCase: true, from: description}

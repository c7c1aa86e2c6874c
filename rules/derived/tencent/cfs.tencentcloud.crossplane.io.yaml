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
    resource: tencentcloud_cfs_access_group
    client: cli
    fields: [description, name]
  rules:
  - {path: description, length: {min: 1, max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accessrule.cfs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cfs.tencentcloud.crossplane.io, kind: AccessRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cfs_access_rule
    client: cli
    fields: [accessGroupId, authClientIp, priority, rwPermission, userPermission]
  rules:
  - {path: accessGroupId, immutable: true, compare: exact, from: code}
  - {path: accessGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: authClientIp, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, range: {min: 1, max: 100}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: rwPermission, allowed: [RO, RW], mayBeEmpty: false, from: validator}
  - {path: userPermission, allowed: [all_squash, no_all_squash, root_squash, no_root_squash], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filesystem.cfs.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cfs.tencentcloud.crossplane.io, kind: FileSystem}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cfs_file_system
    client: cli
    fields: [accessGroupId, availabilityZone, capacity, ccnId, cidrBlock, mountIp, name, netInterface, protocol, storageType, subnetId, tags, vpcId]
  rules:
  - {path: accessGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: capacity, immutable: true, compare: exact, computed: true, from: code}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: ccnId, immutable: true, compare: exact, computed: true, from: code}
  - {path: cidrBlock, immutable: true, compare: exact, computed: true, from: code}
  - {path: mountIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: netInterface, allowed: [VPC, CCN], mayBeEmpty: false, from: validator}
  - {path: netInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: protocol, allowed: [NFS, CIFS, TURBO], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageType, allowed: [SD, HP, TB, TP], mayBeEmpty: false, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}

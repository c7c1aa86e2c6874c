# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: Cluster}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcaplus_cluster
    client: cli
    fields: [clusterName, idlType, oldPasswordExpireLast, password, subnetId, vpcId]
  rules:
  - {path: clusterName, length: {min: 1, max: 30}, from: validator}
  - {path: clusterName, required: true, from: schema}
  - {path: idlType, allowed: [PROTO, TDR], from: validator}
  - {path: idlType, immutable: true, compare: exact, from: code}
  - {path: idlType, required: true, from: schema}
  - {path: oldPasswordExpireLast, range: {min: 300}, from: validator}
  - {path: oldPasswordExpireLast, wholeNumber: true, from: validator}
  - {path: password, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: idl.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: Idl}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcaplus_idl
    client: cli
    fields: [clusterId, fileContent, fileExtType, fileName, fileType, tablegroupId]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: fileContent, immutable: true, compare: exact, from: code}
  - {path: fileContent, required: true, mayBeEmpty: true, from: schema}
  - {path: fileExtType, allowed: [proto, xml], from: validator}
  - {path: fileExtType, immutable: true, compare: exact, from: code}
  - {path: fileExtType, required: true, from: schema}
  - {path: fileName, immutable: true, compare: exact, from: code}
  - {path: fileName, required: true, mayBeEmpty: true, from: schema}
  - {path: fileType, allowed: [PROTO, TDR], from: validator}
  - {path: fileType, immutable: true, compare: exact, from: code}
  - {path: fileType, required: true, from: schema}
  - {path: tablegroupId, immutable: true, compare: exact, from: code}
  - {path: tablegroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: Table}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcaplus_table
    client: cli
    fields: [clusterId, description, idlId, reservedReadCu, reservedVolume, reservedWriteCu, tableIdlType, tableName, tableType, tablegroupId]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: idlId, required: true, mayBeEmpty: true, from: schema}
  - {path: reservedReadCu, immutable: true, compare: exact, from: code}
  - {path: reservedReadCu, required: true, from: schema}
  - {path: reservedReadCu, wholeNumber: true, from: validator}
  - {path: reservedVolume, immutable: true, compare: exact, from: code}
  - {path: reservedVolume, required: true, from: schema}
  - {path: reservedVolume, wholeNumber: true, from: validator}
  - {path: reservedWriteCu, immutable: true, compare: exact, from: code}
  - {path: reservedWriteCu, required: true, from: schema}
  - {path: reservedWriteCu, wholeNumber: true, from: validator}
  - {path: tableIdlType, allowed: [PROTO, TDR], from: validator}
  - {path: tableIdlType, required: true, from: schema}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: tableType, allowed: [GENERIC, LIST], from: validator}
  - {path: tableType, immutable: true, compare: exact, from: code}
  - {path: tableType, required: true, from: schema}
  - {path: tablegroupId, immutable: true, compare: exact, from: code}
  - {path: tablegroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tablegroup.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: TableGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_tcaplus_tablegroup
    client: cli
    fields: [clusterId, tablegroupName]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: tablegroupName, length: {min: 1, max: 30}, from: validator}
  - {path: tablegroupName, required: true, from: schema}

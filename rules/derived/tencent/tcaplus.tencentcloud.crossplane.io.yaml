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
    client: cli
    fields: [clusterName, idlType, oldPasswordExpireLast, password, subnetId, vpcId]
  rules:
  - {path: idlType, allowed: [PROTO, TDR], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: idl.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: Idl}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, fileContent, fileExtType, fileName, fileType, tablegroupId]
  rules:
  - {path: fileType, allowed: [PROTO, TDR], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: Table}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, description, idlId, reservedReadCu, reservedVolume, reservedWriteCu, tableIdlType, tableName, tableType, tablegroupId]
  rules:
  - {path: tableIdlType, allowed: [PROTO, TDR], ignoreCase: true, from: description}
  - {path: tableType, allowed: [GENERIC, LIST], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tablegroup.tcaplus.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: tcaplus.tencentcloud.crossplane.io, kind: TableGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, tablegroupName]
  rules: []

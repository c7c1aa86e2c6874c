# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dedicatedclusterdbinstance.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: DedicatedclusterDBInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clusterId, dbVersionId, goodsNum, instanceName, memory, projectId, storage, subnetId, tags, vip, vpcId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hourdbinstance.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: HourDBInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dbVersionId, instanceName, memory, nodeCount, projectId, storage, subnetId, tags, vip, vpcId, zones]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logfileretentionperiod.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: LogFileRetentionPeriod}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [days, instanceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mariadbaccount.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: MariadbAccount}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, host, instanceId, password, readOnly, userName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parameters.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: Parameters}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, param, params, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroups.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: SecurityGroups}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [instanceId, product, securityGroupId]
  rules: []

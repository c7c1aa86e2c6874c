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
    resource: tencentcloud_mariadb_dedicatedcluster_db_instance
    client: cli
    fields: [clusterId, dbVersionId, goodsNum, instanceName, memory, projectId, storage, subnetId, tags, vip, vpcId]
  rules:
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: goodsNum, required: true, from: schema}
  - {path: goodsNum, wholeNumber: true, from: validator}
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hourdbinstance.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: HourDBInstance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mariadb_hour_db_instance
    client: cli
    fields: [dbVersionId, instanceName, memory, nodeCount, projectId, storage, subnetId, tags, vip, vpcId, zones]
  rules:
  - {path: memory, required: true, from: schema}
  - {path: memory, wholeNumber: true, from: validator}
  - {path: nodeCount, required: true, from: schema}
  - {path: nodeCount, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: storage, required: true, from: schema}
  - {path: storage, wholeNumber: true, from: validator}
  - {path: zones, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logfileretentionperiod.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: LogFileRetentionPeriod}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mariadb_log_file_retention_period
    client: cli
    fields: [days, instanceId]
  rules:
  - {path: days, required: true, from: schema}
  - {path: days, wholeNumber: true, from: validator}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mariadbaccount.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: MariadbAccount}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mariadb_account
    client: cli
    fields: [description, host, instanceId, password, readOnly, userName]
  rules:
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: readOnly, wholeNumber: true, from: validator}
  - {path: userName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parameters.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: Parameters}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mariadb_parameters
    client: cli
    fields: [instanceId, param, params, value]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: params, required: true, from: schema}
  - {path: params.param, required: true, mayBeEmpty: true, from: schema}
  - {path: params.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroups.mariadb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: mariadb.tencentcloud.crossplane.io, kind: SecurityGroups}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_mariadb_security_groups
    client: cli
    fields: [instanceId, product, securityGroupId]
  rules:
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: product, required: true, mayBeEmpty: true, from: schema}
  - {path: securityGroupId, required: true, mayBeEmpty: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-timestreaminfluxdb-dbcluster}
spec:
  targets:
  - {pulumi: 'aws:timestreaminfluxdb:DbCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_timestreaminfluxdb_db_cluster
    client: cli
    fields: [allocatedStorage, bucket, bucketName, create, dbInstanceType, dbParameterGroupIdentifier, dbStorageType, delete, deploymentType, enabled, failoverMode, logDeliveryConfiguration, maintenanceSchedule, name, networkType, organization, password, port, preferredMaintenanceWindow, publiclyAccessible, region, s3Configuration, tags, timeouts, timezone, update, username, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: allocatedStorage, range: {min: 20, max: 16384}, from: validator}
  - {path: bucket, immutable: true, computed: false, from: code}
  - {path: bucket, length: {min: 2, max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dbInstanceType, allowed: [db.influx.12xlarge, db.influx.16xlarge, db.influx.24xlarge, db.influx.2xlarge, db.influx.4xlarge, db.influx.8xlarge, db.influx.large, db.influx.medium, db.influx.xlarge], from: validator}
  - {path: dbParameterGroupIdentifier, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dbParameterGroupIdentifier, pattern: '^[a-zA-Z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: dbStorageType, allowed: [InfluxIOIncludedT1, InfluxIOIncludedT2, InfluxIOIncludedT3], from: validator}
  - {path: dbStorageType, immutable: true, computed: true, from: code}
  - {path: deploymentType, allowed: [MULTI_NODE_READ_REPLICAS], from: validator}
  - {path: failoverMode, allowed: [AUTOMATIC, NO_FAILOVER], from: validator}
  - {path: logDeliveryConfiguration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logDeliveryConfiguration.s3Configuration.bucketName, pattern: '^[0-9a-z]+[0-9a-z\.\-]*[0-9a-z]+$', from: validator}
  - {path: maintenanceSchedule.preferredMaintenanceWindow, length: {max: 19}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maintenanceSchedule.timezone, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$', mayBeEmpty: false, from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], from: validator}
  - {path: networkType, immutable: true, computed: true, from: code}
  - {path: organization, immutable: true, computed: false, from: code}
  - {path: organization, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: password, immutable: true, computed: false, from: code}
  - {path: password, length: {min: 8, max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: password, pattern: '^[a-zA-Z0-9]+$', from: validator}
  - {path: port, range: {min: 1024, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: publiclyAccessible, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: username, immutable: true, computed: false, from: code}
  - {path: username, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: username, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: vpcSecurityGroupIds, immutable: true, listType: set, from: code}
  - {path: vpcSecurityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcSecurityGroupIds, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: vpcSecurityGroupIds, pattern: '^sg-[a-z0-9]+$', from: validator}
  - {path: vpcSecurityGroupIds, required: true, from: schema}
  - {path: vpcSubnetIds, immutable: true, listType: set, from: code}
  - {path: vpcSubnetIds, items: {max: 3}, from: validator}
  - {path: vpcSubnetIds, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: vpcSubnetIds, pattern: '^subnet-[a-z0-9]+$', from: validator}
  - {path: vpcSubnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-timestreaminfluxdb-dbinstance}
spec:
  targets:
  - {pulumi: 'aws:timestreaminfluxdb:DbInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_timestreaminfluxdb_db_instance
    client: cli
    fields: [allocatedStorage, bucket, bucketName, create, dbInstanceType, dbParameterGroupIdentifier, dbStorageType, delete, deploymentType, enabled, logDeliveryConfiguration, maintenanceSchedule, name, networkType, organization, password, port, preferredMaintenanceWindow, publiclyAccessible, region, s3Configuration, tags, timeouts, timezone, update, username, vpcSecurityGroupIds, vpcSubnetIds]
  rules:
  - {path: allocatedStorage, range: {min: 20, max: 16384}, witness: cfn-lint 1.64.0, from: validator}
  - {path: bucket, immutable: true, from: code}
  - {path: bucket, length: {min: 2, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dbInstanceType, allowed: [db.influx.12xlarge, db.influx.16xlarge, db.influx.24xlarge, db.influx.2xlarge, db.influx.4xlarge, db.influx.8xlarge, db.influx.large, db.influx.medium, db.influx.xlarge], from: validator}
  - {path: dbParameterGroupIdentifier, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dbParameterGroupIdentifier, pattern: '^[a-zA-Z0-9]+$', mayBeEmpty: false, from: validator}
  - {path: dbStorageType, allowed: [InfluxIOIncludedT1, InfluxIOIncludedT2, InfluxIOIncludedT3], from: validator}
  - {path: deploymentType, allowed: [SINGLE_AZ, WITH_MULTIAZ_STANDBY], from: validator}
  - {path: logDeliveryConfiguration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logDeliveryConfiguration.s3Configuration.bucketName, pattern: '^[0-9a-z]+[0-9a-z\.\-]*[0-9a-z]+$', from: validator}
  - {path: maintenanceSchedule.preferredMaintenanceWindow, length: {max: 64}, from: validator}
  - {path: maintenanceSchedule.preferredMaintenanceWindow, pattern: '^$|^(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):[0-5]\d-(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):[0-5]\d$', from: validator}
  - {path: maintenanceSchedule.timezone, length: {max: 19}, from: validator}
  - {path: maintenanceSchedule.timezone, pattern: '^(UTC|[A-Za-z_]+/[A-Za-z0-9_]+(/[A-Za-z0-9_]+)?)$', from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$', mayBeEmpty: false, from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], from: validator}
  - {path: organization, immutable: true, from: code}
  - {path: organization, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: password, immutable: true, from: code}
  - {path: password, length: {min: 8, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: password, pattern: '^[a-zA-Z0-9]+$', from: validator}
  - {path: port, range: {min: 1024, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: publiclyAccessible, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: username, immutable: true, from: code}
  - {path: username, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: username, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: vpcSecurityGroupIds, immutable: true, listType: set, from: code}
  - {path: vpcSecurityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcSecurityGroupIds, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: vpcSecurityGroupIds, pattern: '^sg-[a-z0-9]+$', from: validator}
  - {path: vpcSecurityGroupIds, required: true, from: schema}
  - {path: vpcSubnetIds, immutable: true, listType: set, from: code}
  - {path: vpcSubnetIds, items: {max: 3}, from: validator}
  - {path: vpcSubnetIds, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: vpcSubnetIds, pattern: '^subnet-[a-z0-9]+$', from: validator}
  - {path: vpcSubnetIds, required: true, from: schema}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-capacityreservation}
spec:
  targets:
  - {pulumi: 'aws:athena:CapacityReservation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_capacity_reservation
    client: cli
    fields: [create, delete, name, region, tags, targetDpus, timeouts, update]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetDpus, range: {min: 24}, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-datacatalog}
spec:
  targets:
  - {pulumi: 'aws:athena:DataCatalog'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_data_catalog
    client: cli
    fields: [description, name, parameters, region, tags, type]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 129}, mayBeEmpty: false, from: validator}
  - {path: parameters, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [FEDERATED, GLUE, HIVE, LAMBDA], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-database}
spec:
  targets:
  - {pulumi: 'aws:athena:Database'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_athena_database
    client: cli
    fields: [aclConfiguration, bucket, comment, encryptionConfiguration, encryptionOption, expectedBucketOwner, forceDestroy, kmsKey, name, properties, region, s3AclOption, workgroup]
  rules:
  - {path: aclConfiguration, immutable: true, compare: exact, from: code}
  - {path: aclConfiguration.s3AclOption, allowed: [BUCKET_OWNER_FULL_CONTROL], from: validator}
  - {path: comment, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration.encryptionOption, allowed: [CSE_KMS, SSE_KMS, SSE_S3], from: validator}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z0-9_]+$', mayBeEmpty: false, from: trial}
  - {path: properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: workgroup, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-namedquery}
spec:
  targets:
  - {pulumi: 'aws:athena:NamedQuery'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_named_query
    client: cli
    fields: [database, description, name, query, region, workgroup]
  rules:
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: query, immutable: true, compare: exact, from: code}
  - {path: workgroup, immutable: true, compare: exact, default: primary, from: code}
  - {path: workgroup, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-preparedstatement}
spec:
  targets:
  - {pulumi: 'aws:athena:PreparedStatement'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_prepared_statement
    client: cli
    fields: [description, name, queryStatement, region, workgroup]
  rules:
  - {path: description, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z_][a-zA-Z0-9_@:]{1,256}$', mayBeEmpty: false, from: validator}
  - {path: queryStatement, length: {max: 262144}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workgroup, immutable: true, compare: exact, from: code}
  - {path: workgroup, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: workgroup, pattern: '^[a-zA-Z0-9._-]{1,128}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-athena-workgroup}
spec:
  targets:
  - {pulumi: 'aws:athena:Workgroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_workgroup
    client: cli
    fields: [aclConfiguration, authenticationType, bytesScannedCutoffPerQuery, cloudWatchLoggingConfiguration, configuration, createUserLevelPrefix, customerContentEncryptionConfiguration, description, enableIdentityCenter, enableMinimumEncryptionConfiguration, enableS3AccessGrants, enabled, encryptionConfiguration, encryptionOption, enforceWorkgroupConfiguration, engineVersion, executionRole, expectedBucketOwner, forceDestroy, identityCenterConfiguration, identityCenterInstanceArn, key, kmsKey, kmsKeyArn, logGroup, logLocation, logStreamNamePrefix, logTypes, managedLoggingConfiguration, managedQueryResultsConfiguration, monitoringConfiguration, name, outputLocation, publishCloudwatchMetricsEnabled, queryResultsS3AccessGrantsConfiguration, region, requesterPaysEnabled, resultConfiguration, s3AclOption, s3LoggingConfiguration, selectedEngineVersion, state, tags, values]
  rules:
  - {path: configuration.bytesScannedCutoffPerQuery, range: {min: 0}, from: validator}
  - {path: configuration.customerContentEncryptionConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.engineVersion.selectedEngineVersion, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: configuration.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: configuration.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.identityCenterConfiguration.identityCenterInstanceArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.identityCenterConfiguration.identityCenterInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.managedQueryResultsConfiguration.encryptionConfiguration.kmsKey, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: configuration.managedQueryResultsConfiguration.encryptionConfiguration.kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logGroup, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logGroup, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logStreamNamePrefix, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logStreamNamePrefix, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: configuration.monitoringConfiguration.managedLoggingConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.logLocation, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.logLocation, pattern: '^[^ /]+://', from: validator}
  - {path: configuration.queryResultsS3AccessGrantsConfiguration.authenticationType, allowed: [DIRECTORY_IDENTITY], from: validator}
  - {path: configuration.resultConfiguration.aclConfiguration.s3AclOption, allowed: [BUCKET_OWNER_FULL_CONTROL], from: validator}
  - {path: configuration.resultConfiguration.encryptionConfiguration.encryptionOption, allowed: [CSE_KMS, SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
  - {path: configuration.resultConfiguration.encryptionConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.resultConfiguration.expectedBucketOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

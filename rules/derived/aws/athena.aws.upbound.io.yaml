# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datacatalog.athena.aws.upbound.io}
spec:
  targets:
  - {group: athena.aws.m.upbound.io, kind: DataCatalog}
  - {group: athena.aws.upbound.io, kind: DataCatalog}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_data_catalog
    identifier: name
    client: sdk
    fields: [description, parameters, region, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 129}, doubt: wider-model, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: parameters, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: parameters, required: true, from: schema}
  - {path: 'parameters.*', length: {max: 51200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [FEDERATED, GLUE, HIVE, LAMBDA], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: database.athena.aws.upbound.io}
spec:
  targets:
  - {group: athena.aws.m.upbound.io, kind: Database}
  - {group: athena.aws.upbound.io, kind: Database}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_athena_database
    identifier: name
    client: sdk
    fields: [aclConfiguration, bucket, comment, encryptionConfiguration, encryptionOption, expectedBucketOwner, forceDestroy, kmsKey, properties, region, s3AclOption, workgroup]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: aclConfiguration, immutable: true, compare: exact, from: code}
  - {path: aclConfiguration, items: {max: 1}, from: schema}
  - {path: aclConfiguration.s3AclOption, allowed: [BUCKET_OWNER_FULL_CONTROL], from: validator}
  - {path: aclConfiguration.s3AclOption, required: true, from: schema}
  - {path: comment, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.encryptionOption, allowed: [CSE_KMS, SSE_KMS, SSE_S3], from: validator}
  - {path: encryptionConfiguration.encryptionOption, required: true, from: schema}
  - {path: expectedBucketOwner, immutable: true, compare: exact, computed: false, from: code}
  - {path: properties, immutable: true, compare: exact, computed: false, from: code}
  - {path: workgroup, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: namedquery.athena.aws.upbound.io}
spec:
  targets:
  - {group: athena.aws.m.upbound.io, kind: NamedQuery}
  - {group: athena.aws.upbound.io, kind: NamedQuery}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_named_query
    client: sdk
    fields: [database, description, name, query, region, workgroup]
  rules:
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: database, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: query, immutable: true, compare: exact, from: code}
  - {path: query, required: true, mayBeEmpty: true, from: schema}
  - {path: workgroup, immutable: true, compare: exact, default: primary, from: code}
  - {path: workgroup, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workgroup.athena.aws.upbound.io}
spec:
  targets:
  - {group: athena.aws.m.upbound.io, kind: Workgroup}
  - {group: athena.aws.upbound.io, kind: Workgroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_athena_workgroup
    identifier: name
    client: sdk
    fields: [aclConfiguration, authenticationType, bytesScannedCutoffPerQuery, cloudWatchLoggingConfiguration, configuration, createUserLevelPrefix, customerContentEncryptionConfiguration, description, enableIdentityCenter, enableMinimumEncryptionConfiguration, enableS3AccessGrants, enabled, encryptionConfiguration, encryptionOption, enforceWorkgroupConfiguration, engineVersion, executionRole, expectedBucketOwner, forceDestroy, identityCenterConfiguration, identityCenterInstanceArn, key, kmsKey, kmsKeyArn, logGroup, logLocation, logStreamNamePrefix, logType, managedLoggingConfiguration, managedQueryResultsConfiguration, monitoringConfiguration, outputLocation, publishCloudwatchMetricsEnabled, queryResultsS3AccessGrantsConfiguration, region, requesterPaysEnabled, resultConfiguration, s3AclOption, s3LoggingConfiguration, selectedEngineVersion, state, tags, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration.bytesScannedCutoffPerQuery, range: {min: 0}, from: validator}
  - {path: configuration.bytesScannedCutoffPerQuery, wholeNumber: true, from: validator}
  - {path: configuration.customerContentEncryptionConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.customerContentEncryptionConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.engineVersion, items: {max: 1}, from: schema}
  - {path: configuration.engineVersion.selectedEngineVersion, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: configuration.executionRole, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: configuration.executionRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.identityCenterConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.identityCenterConfiguration.identityCenterInstanceArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.identityCenterConfiguration.identityCenterInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.managedQueryResultsConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.managedQueryResultsConfiguration.encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.managedQueryResultsConfiguration.encryptionConfiguration.kmsKey, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: configuration.managedQueryResultsConfiguration.encryptionConfiguration.kmsKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.monitoringConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logGroup, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logGroup, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logStreamNamePrefix, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logStreamNamePrefix, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logType.key, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.monitoringConfiguration.cloudWatchLoggingConfiguration.logType.values, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.monitoringConfiguration.managedLoggingConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.monitoringConfiguration.managedLoggingConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: configuration.monitoringConfiguration.managedLoggingConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.kmsKey, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.logLocation, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: configuration.monitoringConfiguration.s3LoggingConfiguration.logLocation, pattern: '^[^ /]+://', from: validator}
  - {path: configuration.queryResultsS3AccessGrantsConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.queryResultsS3AccessGrantsConfiguration.authenticationType, allowed: [DIRECTORY_IDENTITY], from: validator}
  - {path: configuration.queryResultsS3AccessGrantsConfiguration.authenticationType, required: true, from: schema}
  - {path: configuration.queryResultsS3AccessGrantsConfiguration.enableS3AccessGrants, required: true, doubt: zero-value, from: schema}
  - {path: configuration.resultConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.resultConfiguration.aclConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.resultConfiguration.aclConfiguration.s3AclOption, allowed: [BUCKET_OWNER_FULL_CONTROL], from: validator}
  - {path: configuration.resultConfiguration.aclConfiguration.s3AclOption, required: true, from: schema}
  - {path: configuration.resultConfiguration.encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: configuration.resultConfiguration.encryptionConfiguration.encryptionOption, allowed: [CSE_KMS, SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
  - {path: configuration.resultConfiguration.encryptionConfiguration.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.resultConfiguration.expectedBucketOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

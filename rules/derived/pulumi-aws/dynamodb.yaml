# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-contributorinsights}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:ContributorInsights'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_contributor_insights
    client: cli
    fields: [indexName, mode, region, tableName]
  rules:
  - {path: indexName, immutable: true, compare: exact, computed: false, from: code}
  - {path: indexName, length: {min: 3, max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: mode, allowed: [ACCESSED_AND_THROTTLED_KEYS, THROTTLED_KEYS], mayBeEmpty: false, from: validator}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-globalsecondaryindex}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:GlobalSecondaryIndex'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_global_secondary_index
    client: cli
    fields: [attributeName, attributeType, create, delete, indexName, keySchemas, keyType, maxReadRequestUnits, maxWriteRequestUnits, nonKeyAttributes, onDemandThroughput, projection, projectionType, provisionedThroughput, readCapacityUnits, readUnitsPerSecond, region, tableName, timeouts, update, warmThroughput, writeCapacityUnits, writeUnitsPerSecond]
  rules:
  - {path: indexName, immutable: true, from: code}
  - {path: indexName, length: {min: 3, max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: keySchemas, immutable: true, listType: ordered, from: code}
  - {path: keySchemas, required: true, from: validator}
  - {path: keySchemas.attributeName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: onDemandThroughput.maxReadRequestUnits, range: {min: 1}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: onDemandThroughput.maxWriteRequestUnits, range: {min: 1}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: projection, immutable: true, listType: ordered, from: code}
  - {path: projection.nonKeyAttributes, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: projection.nonKeyAttributes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: projection.projectionType, allowed: [ALL, INCLUDE, KEYS_ONLY], from: validator}
  - {path: provisionedThroughput.readCapacityUnits, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: provisionedThroughput.writeCapacityUnits, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableName, immutable: true, from: code}
  - {path: tableName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: warmThroughput.readUnitsPerSecond, range: {min: 1}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: warmThroughput.writeUnitsPerSecond, range: {min: 1}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-globaltable}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:GlobalTable'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_global_table
    client: cli
    fields: [name, region, regionName, replicas]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: replicas, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-kinesisstreamingdestination}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:KinesisStreamingDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_kinesis_streaming_destination
    client: cli
    fields: [approximateCreationDateTimePrecision, region, streamArn, tableName]
  rules:
  - {path: approximateCreationDateTimePrecision, allowed: [MICROSECOND, MILLISECOND], mayBeEmpty: false, from: validator}
  - {path: approximateCreationDateTimePrecision, immutable: true, compare: exact, computed: true, from: code}
  - {path: streamArn, immutable: true, compare: exact, from: code}
  - {path: streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_resource_policy
    client: cli
    fields: [confirmRemoveSelfResourceAccess, policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, length: {max: 1283}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-table}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:Table'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_table
    client: cli
    fields: [attributeName, attributes, billingMode, bucket, bucketOwner, consistencyMode, csv, deletionProtectionEnabled, delimiter, enabled, globalSecondaryIndexes, globalTableWitness, hashKey, headerLists, importTable, inputCompressionType, inputFormat, inputFormatOptions, keyPrefix, keySchemas, keyType, kmsKeyArn, localSecondaryIndexes, maxReadRequestUnits, maxWriteRequestUnits, name, nonKeyAttributes, onDemandThroughput, pointInTimeRecovery, projectionType, propagateTags, rangeKey, readCapacity, readUnitsPerSecond, recoveryPeriodInDays, region, regionName, replicas, restoreBackupArn, restoreDateTime, restoreSourceName, restoreSourceTableArn, restoreToLatestTime, s3BucketSource, serverSideEncryption, streamEnabled, streamViewType, tableClass, tags, ttl, type, warmThroughput, writeCapacity, writeUnitsPerSecond]
  rules:
  - {path: attributes.type, allowed: [B, 'N', S], from: validator}
  - {path: billingMode, allowed: [PAY_PER_REQUEST, PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: globalSecondaryIndexes.hashKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalSecondaryIndexes.keySchemas, forbids: [rangeKey], from: validator}
  - {path: globalSecondaryIndexes.keySchemas.attributeName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: globalSecondaryIndexes.nonKeyAttributes, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalSecondaryIndexes.nonKeyAttributes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalSecondaryIndexes.projectionType, allowed: [ALL, INCLUDE, KEYS_ONLY], from: validator}
  - {path: globalSecondaryIndexes.warmThroughput.readUnitsPerSecond, range: {min: 12000}, from: validator}
  - {path: globalSecondaryIndexes.warmThroughput.writeUnitsPerSecond, range: {min: 4000}, from: validator}
  - {path: globalTableWitness.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: hashKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: importTable, forbids: [restoreBackupArn], from: validator}
  - {path: importTable.inputCompressionType, allowed: [GZIP, NONE, ZSTD], mayBeEmpty: false, from: validator}
  - {path: importTable.inputFormat, allowed: [CSV, DYNAMODB_JSON, ION], from: validator}
  - {path: localSecondaryIndexes, immutable: true, listType: set, from: code}
  - {path: localSecondaryIndexes.nonKeyAttributes, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localSecondaryIndexes.nonKeyAttributes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: localSecondaryIndexes.projectionType, allowed: [ALL, INCLUDE, KEYS_ONLY], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pointInTimeRecovery.recoveryPeriodInDays, range: {min: 1, max: 35}, from: validator}
  - {path: rangeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: readCapacity, forbids: [onDemandThroughput], from: validator}
  - {path: replicas.consistencyMode, allowed: [EVENTUAL, STRONG], mayBeEmpty: false, from: validator}
  - {path: replicas.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: restoreBackupArn, forbids: [restoreSourceName], from: validator}
  - {path: restoreBackupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: restoreDateTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: restoreDateTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: restoreSourceName, forbids: [importTable], from: validator}
  - {path: restoreSourceName, forbids: [restoreSourceTableArn], from: validator}
  - {path: restoreSourceTableArn, forbids: [importTable], from: validator}
  - {path: restoreSourceTableArn, forbids: [restoreBackupArn], from: validator}
  - {path: restoreSourceTableArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: restoreToLatestTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: serverSideEncryption.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamViewType, allowed: [KEYS_ONLY, NEW_AND_OLD_IMAGES, NEW_IMAGE, OLD_IMAGE], from: validator}
  - {path: streamViewType, requires: [streamEnabled], from: validator}
  - {path: tableClass, allowed: [STANDARD, STANDARD_INFREQUENT_ACCESS], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: warmThroughput.readUnitsPerSecond, range: {min: 12000}, from: validator}
  - {path: warmThroughput.writeUnitsPerSecond, range: {min: 4000}, from: validator}
  - {path: writeCapacity, forbids: [onDemandThroughput], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-tableexport}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:TableExport'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dynamodb_table_export
    client: cli
    fields: [exportFormat, exportFromTime, exportTime, exportToTime, exportType, exportViewType, incrementalExportSpecification, region, s3Bucket, s3BucketOwner, s3Prefix, s3SseAlgorithm, s3SseKmsKeyId, tableArn]
  rules:
  - {path: exportFormat, allowed: [DYNAMODB_JSON, ION], mayBeEmpty: false, from: validator}
  - {path: exportFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: exportTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: exportTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: exportType, allowed: [FULL_EXPORT, INCREMENTAL_EXPORT], mayBeEmpty: false, from: validator}
  - {path: exportType, immutable: true, compare: exact, computed: true, from: code}
  - {path: incrementalExportSpecification, immutable: true, compare: exact, from: code}
  - {path: incrementalExportSpecification.exportFromTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: incrementalExportSpecification.exportToTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: incrementalExportSpecification.exportViewType, allowed: [NEW_AND_OLD_IMAGES, NEW_IMAGE], mayBeEmpty: false, from: validator}
  - {path: s3Bucket, immutable: true, compare: exact, from: code}
  - {path: s3BucketOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: s3BucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: s3Prefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: s3Prefix, length: {max: 1024}, from: validator}
  - {path: s3SseAlgorithm, allowed: [AES256, KMS], mayBeEmpty: false, from: validator}
  - {path: s3SseAlgorithm, immutable: true, compare: exact, computed: true, from: code}
  - {path: s3SseKmsKeyId, immutable: true, compare: exact, computed: false, from: code}
  - {path: s3SseKmsKeyId, length: {max: 2048}, from: validator}
  - {path: tableArn, immutable: true, compare: exact, from: code}
  - {path: tableArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-tableitem}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:TableItem'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_table_item
    client: cli
    fields: [hashKey, item, rangeKey, region, tableName]
  rules:
  - {path: hashKey, immutable: true, compare: exact, from: code}
  - {path: item, format: json, from: validator}
  - {path: rangeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-tablereplica}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:TableReplica'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dynamodb_table_replica
    client: cli
    fields: [deletionProtectionEnabled, globalTableArn, kmsKeyArn, pointInTimeRecovery, region, tableClassOverride, tags]
  rules:
  - {path: globalTableArn, immutable: true, compare: exact, from: code}
  - {path: globalTableArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tableClassOverride, allowed: [STANDARD, STANDARD_INFREQUENT_ACCESS], mayBeEmpty: false, from: validator}
  - {path: tableClassOverride, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dynamodb-tag}
spec:
  targets:
  - {pulumi: 'aws:dynamodb:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_tag
    client: cli
    fields: [key, region, resourceArn, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: value, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}

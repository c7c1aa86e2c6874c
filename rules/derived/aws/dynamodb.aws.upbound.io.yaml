# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: contributorinsights.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: ContributorInsights}
  - {group: dynamodb.aws.upbound.io, kind: ContributorInsights}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_contributor_insights
    client: sdk
    fields: [indexName, mode, region, tableName]
  rules:
  - {path: indexName, immutable: true, compare: exact, computed: false, from: code}
  - {path: indexName, length: {min: 3, max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: mode, allowed: [ACCESSED_AND_THROTTLED_KEYS, THROTTLED_KEYS], mayBeEmpty: false, from: validator}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globaltable.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: GlobalTable}
  - {group: dynamodb.aws.upbound.io, kind: GlobalTable}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_global_table
    identifier: name
    client: sdk
    fields: [region, regionName, replica]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: replica, required: true, from: schema}
  - {path: replica.regionName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kinesisstreamingdestination.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: KinesisStreamingDestination}
  - {group: dynamodb.aws.upbound.io, kind: KinesisStreamingDestination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_kinesis_streaming_destination
    client: sdk
    fields: [approximateCreationDateTimePrecision, region, streamArn, tableName]
  rules:
  - {path: approximateCreationDateTimePrecision, allowed: [MICROSECOND, MILLISECOND], mayBeEmpty: false, from: validator}
  - {path: approximateCreationDateTimePrecision, immutable: true, compare: exact, computed: true, from: code}
  - {path: streamArn, immutable: true, compare: exact, from: code}
  - {path: streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: ResourcePolicy}
  - {group: dynamodb.aws.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_resource_policy
    client: framework
    fields: [confirmRemoveSelfResourceAccess, policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: resourceArn, length: {max: 1283}, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: Table}
  - {group: dynamodb.aws.upbound.io, kind: Table}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_table
    identifier: name
    client: sdk
    computed: [readCapacity, writeCapacity]
    fields: [attribute, attributeName, billingMode, bucket, bucketOwner, consistencyMode, csv, deletionProtectionEnabled, delimiter, enabled, globalSecondaryIndex, globalTableWitness, hashKey, headerList, importTable, inputCompressionType, inputFormat, inputFormatOptions, keyPrefix, keySchema, keyType, kmsKeyArn, localSecondaryIndex, maxReadRequestUnits, maxWriteRequestUnits, name, nonKeyAttributes, onDemandThroughput, pointInTimeRecovery, projectionType, propagateTags, rangeKey, readCapacity, readUnitsPerSecond, recoveryPeriodInDays, region, regionName, replica, restoreBackupArn, restoreDateTime, restoreSourceName, restoreSourceTableArn, restoreToLatestTime, s3BucketSource, serverSideEncryption, streamEnabled, streamViewType, tableClass, tags, ttl, type, warmThroughput, writeCapacity, writeUnitsPerSecond]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: attribute.name, required: true, mayBeEmpty: true, from: schema}
  - {path: attribute.type, allowed: [B, 'N', S], from: validator}
  - {path: attribute.type, required: true, from: schema}
  - {path: billingMode, allowed: [PAY_PER_REQUEST, PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: globalSecondaryIndex.hashKey, deprecated: true, from: schema}
  - {path: globalSecondaryIndex.hashKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: globalSecondaryIndex.keySchema, forbids: [rangeKey], from: validator}
  - {path: globalSecondaryIndex.keySchema.attributeName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: globalSecondaryIndex.keySchema.attributeName, required: true, from: schema}
  - {path: globalSecondaryIndex.keySchema.keyType, required: true, from: schema}
  - {path: globalSecondaryIndex.name, required: true, mayBeEmpty: true, from: schema}
  - {path: globalSecondaryIndex.nonKeyAttributes, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: globalSecondaryIndex.nonKeyAttributes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: globalSecondaryIndex.onDemandThroughput, items: {max: 1}, from: schema}
  - {path: globalSecondaryIndex.onDemandThroughput.maxReadRequestUnits, wholeNumber: true, from: validator}
  - {path: globalSecondaryIndex.onDemandThroughput.maxWriteRequestUnits, wholeNumber: true, from: validator}
  - {path: globalSecondaryIndex.projectionType, allowed: [ALL, INCLUDE, KEYS_ONLY], from: validator}
  - {path: globalSecondaryIndex.projectionType, required: true, from: schema}
  - {path: globalSecondaryIndex.rangeKey, deprecated: true, from: schema}
  - {path: globalSecondaryIndex.readCapacity, wholeNumber: true, from: validator}
  - {path: globalSecondaryIndex.warmThroughput, items: {max: 1}, from: schema}
  - {path: globalSecondaryIndex.warmThroughput.readUnitsPerSecond, range: {min: 12000}, doubt: wider-model, from: validator}
  - {path: globalSecondaryIndex.warmThroughput.readUnitsPerSecond, wholeNumber: true, from: validator}
  - {path: globalSecondaryIndex.warmThroughput.writeUnitsPerSecond, range: {min: 4000}, doubt: wider-model, from: validator}
  - {path: globalSecondaryIndex.warmThroughput.writeUnitsPerSecond, wholeNumber: true, from: validator}
  - {path: globalSecondaryIndex.writeCapacity, wholeNumber: true, from: validator}
  - {path: globalTableWitness, items: {max: 1}, from: schema}
  - {path: globalTableWitness.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: hashKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: importTable, forbids: [restoreBackupArn], from: validator}
  - {path: importTable, items: {max: 1}, from: schema}
  - {path: importTable.inputCompressionType, allowed: [GZIP, NONE, ZSTD], mayBeEmpty: false, from: validator}
  - {path: importTable.inputFormat, allowed: [CSV, DYNAMODB_JSON, ION], from: validator}
  - {path: importTable.inputFormat, required: true, from: schema}
  - {path: importTable.inputFormatOptions, items: {max: 1}, from: schema}
  - {path: importTable.inputFormatOptions.csv, items: {max: 1}, from: schema}
  - {path: importTable.s3BucketSource, items: {max: 1}, from: schema}
  - {path: importTable.s3BucketSource, required: true, from: schema}
  - {path: importTable.s3BucketSource.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: localSecondaryIndex, immutable: true, listType: set, from: code}
  - {path: localSecondaryIndex.name, required: true, mayBeEmpty: true, from: schema}
  - {path: localSecondaryIndex.nonKeyAttributes, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localSecondaryIndex.nonKeyAttributes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: localSecondaryIndex.projectionType, allowed: [ALL, INCLUDE, KEYS_ONLY], from: validator}
  - {path: localSecondaryIndex.projectionType, required: true, from: schema}
  - {path: localSecondaryIndex.rangeKey, required: true, mayBeEmpty: true, from: schema}
  - {path: onDemandThroughput, items: {max: 1}, from: schema}
  - {path: onDemandThroughput.maxReadRequestUnits, wholeNumber: true, from: validator}
  - {path: onDemandThroughput.maxWriteRequestUnits, wholeNumber: true, from: validator}
  - {path: pointInTimeRecovery, items: {max: 1}, from: schema}
  - {path: pointInTimeRecovery.enabled, required: true, doubt: zero-value, from: schema}
  - {path: pointInTimeRecovery.recoveryPeriodInDays, range: {min: 1, max: 35}, from: validator}
  - {path: pointInTimeRecovery.recoveryPeriodInDays, wholeNumber: true, from: validator}
  - {path: rangeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: readCapacity, forbids: [onDemandThroughput], from: validator}
  - {path: readCapacity, wholeNumber: true, from: validator}
  - {path: replica.consistencyMode, allowed: [EVENTUAL, STRONG], mayBeEmpty: false, from: validator}
  - {path: replica.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replica.regionName, required: true, mayBeEmpty: true, from: schema}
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
  - {path: serverSideEncryption, items: {max: 1}, from: schema}
  - {path: serverSideEncryption.enabled, required: true, doubt: zero-value, from: schema}
  - {path: serverSideEncryption.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamViewType, allowed: [KEYS_ONLY, NEW_AND_OLD_IMAGES, NEW_IMAGE, OLD_IMAGE], from: validator}
  - {path: streamViewType, requires: [streamEnabled], from: validator}
  - {path: tableClass, allowed: [STANDARD, STANDARD_INFREQUENT_ACCESS], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ttl, items: {max: 1}, from: schema}
  - {path: warmThroughput, items: {max: 1}, from: schema}
  - {path: warmThroughput.readUnitsPerSecond, range: {min: 12000}, doubt: wider-model, from: validator}
  - {path: warmThroughput.readUnitsPerSecond, wholeNumber: true, from: validator}
  - {path: warmThroughput.writeUnitsPerSecond, range: {min: 4000}, doubt: wider-model, from: validator}
  - {path: warmThroughput.writeUnitsPerSecond, wholeNumber: true, from: validator}
  - {path: writeCapacity, forbids: [onDemandThroughput], from: validator}
  - {path: writeCapacity, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tableitem.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: TableItem}
  - {group: dynamodb.aws.upbound.io, kind: TableItem}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_table_item
    client: sdk
    fields: [hashKey, item, rangeKey, region, tableName]
  rules:
  - {path: hashKey, immutable: true, compare: exact, from: code}
  - {path: hashKey, required: true, mayBeEmpty: true, from: schema}
  - {path: item, format: json, from: validator}
  - {path: item, required: true, mayBeEmpty: true, from: schema}
  - {path: rangeKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tablereplica.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: TableReplica}
  - {group: dynamodb.aws.upbound.io, kind: TableReplica}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dynamodb_table_replica
    client: sdk
    fields: [deletionProtectionEnabled, globalTableArn, kmsKeyArn, pointInTimeRecovery, region, tableClassOverride, tags]
  rules:
  - {path: globalTableArn, immutable: true, compare: exact, from: code}
  - {path: globalTableArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: globalTableArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tableClassOverride, allowed: [STANDARD, STANDARD_INFREQUENT_ACCESS], mayBeEmpty: false, from: validator}
  - {path: tableClassOverride, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tag.dynamodb.aws.upbound.io}
spec:
  targets:
  - {group: dynamodb.aws.m.upbound.io, kind: Tag}
  - {group: dynamodb.aws.upbound.io, kind: Tag}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dynamodb_tag
    client: sdk
    fields: [key, region, resourceArn, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: value, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: value, required: true, mayBeEmpty: true, from: schema}

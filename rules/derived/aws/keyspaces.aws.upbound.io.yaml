# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keyspace.keyspaces.aws.upbound.io}
spec:
  targets:
  - {group: keyspaces.aws.m.upbound.io, kind: Keyspace}
  - {group: keyspaces.aws.upbound.io, kind: Keyspace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_keyspaces_keyspace
    identifier: name
    client: sdk
    fields: [region, regionList, replicationSpecification, replicationStrategy, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 48}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_]*$', from: trial}
  - {path: replicationSpecification, immutable: true, compare: exact, from: code}
  - {path: replicationSpecification, items: {max: 1}, from: schema}
  - {path: replicationSpecification.regionList, items: {max: 6}, doubt: wider-model, from: validator}
  - {path: replicationSpecification.regionList, length: {min: 2, max: 25}, witness: botocore 1.45.8, from: model}
  - {path: replicationSpecification.regionList, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: replicationSpecification.replicationStrategy, allowed: [MULTI_REGION, SINGLE_REGION], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 60}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: table.keyspaces.aws.upbound.io}
spec:
  targets:
  - {group: keyspaces.aws.m.upbound.io, kind: Table}
  - {group: keyspaces.aws.upbound.io, kind: Table}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_keyspaces_table
    client: sdk
    fields: [capacitySpecification, clientSideTimestamps, clusteringKey, column, comment, defaultTimeToLive, encryptionSpecification, keyspaceName, kmsKeyIdentifier, message, name, orderBy, partitionKey, pointInTimeRecovery, readCapacityUnits, region, schemaDefinition, staticColumn, status, tableName, tags, throughputMode, ttl, type, writeCapacityUnits]
  rules:
  - {path: capacitySpecification, items: {max: 1}, from: schema}
  - {path: capacitySpecification.readCapacityUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: capacitySpecification.readCapacityUnits, wholeNumber: true, from: validator}
  - {path: capacitySpecification.throughputMode, allowed: [PAY_PER_REQUEST, PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: capacitySpecification.writeCapacityUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: capacitySpecification.writeCapacityUnits, wholeNumber: true, from: validator}
  - {path: clientSideTimestamps, items: {max: 1}, from: schema}
  - {path: clientSideTimestamps.status, allowed: [ENABLED], from: validator}
  - {path: clientSideTimestamps.status, required: true, from: schema}
  - {path: comment, immutable: true, compare: exact, from: code}
  - {path: comment, items: {max: 1}, from: schema}
  - {path: defaultTimeToLive, range: {min: 1, max: 630720000}, doubt: wider-model, from: validator}
  - {path: defaultTimeToLive, wholeNumber: true, from: validator}
  - {path: encryptionSpecification, items: {max: 1}, from: schema}
  - {path: encryptionSpecification.kmsKeyIdentifier, length: {max: 5096}, witness: botocore 1.45.8, from: model}
  - {path: encryptionSpecification.kmsKeyIdentifier, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionSpecification.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: keyspaceName, immutable: true, compare: exact, from: code}
  - {path: keyspaceName, length: {max: 48}, witness: botocore 1.45.8, from: validator}
  - {path: keyspaceName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_]*$', from: trial}
  - {path: keyspaceName, required: true, from: schema}
  - {path: pointInTimeRecovery, items: {max: 1}, from: schema}
  - {path: pointInTimeRecovery.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: region, length: {min: 2, max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schemaDefinition, items: {max: 1}, from: schema}
  - {path: schemaDefinition, required: true, from: schema}
  - {path: schemaDefinition.clusteringKey, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: schemaDefinition.clusteringKey.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.clusteringKey.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.clusteringKey.name, required: true, from: schema}
  - {path: schemaDefinition.clusteringKey.orderBy, allowed: [ASC, DESC], from: validator}
  - {path: schemaDefinition.clusteringKey.orderBy, required: true, from: schema}
  - {path: schemaDefinition.column, required: true, from: schema}
  - {path: schemaDefinition.column.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.column.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.column.name, required: true, from: schema}
  - {path: schemaDefinition.column.type, pattern: '^[a-z0-9]+$', from: trial}
  - {path: schemaDefinition.column.type, required: true, from: schema}
  - {path: schemaDefinition.partitionKey, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: schemaDefinition.partitionKey, required: true, from: schema}
  - {path: schemaDefinition.partitionKey.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.partitionKey.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.partitionKey.name, required: true, from: schema}
  - {path: schemaDefinition.staticColumn, immutable: true, compare: exact, listType: set, from: code}
  - {path: schemaDefinition.staticColumn.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.staticColumn.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.staticColumn.name, required: true, from: schema}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 48}, witness: botocore 1.45.8, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: tableName, required: true, from: schema}
  - {path: tags, entries: {max: 60}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ttl, items: {max: 1}, from: schema}
  - {path: ttl.status, allowed: [ENABLED], from: validator}
  - {path: ttl.status, required: true, from: schema}

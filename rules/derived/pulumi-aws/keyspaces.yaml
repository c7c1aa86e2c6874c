# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-keyspaces-keyspace}
spec:
  targets:
  - {pulumi: 'aws:keyspaces:Keyspace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_keyspaces_keyspace
    client: cli
    fields: [name, region, regionLists, replicationSpecification, replicationStrategy, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 48}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_]*$', from: trial}
  - {path: replicationSpecification, immutable: true, compare: exact, from: code}
  - {path: replicationSpecification.regionLists, items: {max: 6}, from: validator}
  - {path: replicationSpecification.regionLists, length: {min: 2, max: 25}, witness: botocore 1.45.8, from: model}
  - {path: replicationSpecification.regionLists, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: replicationSpecification.replicationStrategy, allowed: [MULTI_REGION, SINGLE_REGION], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 60}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-keyspaces-table}
spec:
  targets:
  - {pulumi: 'aws:keyspaces:Table'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_keyspaces_table
    client: cli
    fields: [capacitySpecification, clientSideTimestamps, clusteringKeys, columns, comment, defaultTimeToLive, encryptionSpecification, keyspaceName, kmsKeyIdentifier, message, name, orderBy, partitionKeys, pointInTimeRecovery, readCapacityUnits, region, schemaDefinition, staticColumns, status, tableName, tags, throughputMode, ttl, type, writeCapacityUnits]
  rules:
  - {path: capacitySpecification.readCapacityUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: capacitySpecification.throughputMode, allowed: [PAY_PER_REQUEST, PROVISIONED], mayBeEmpty: false, from: validator}
  - {path: capacitySpecification.writeCapacityUnits, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: clientSideTimestamps.status, allowed: [ENABLED], from: validator}
  - {path: comment, immutable: true, compare: exact, from: code}
  - {path: defaultTimeToLive, range: {min: 1, max: 630720000}, from: validator}
  - {path: encryptionSpecification.kmsKeyIdentifier, length: {max: 5096}, witness: botocore 1.45.8, from: model}
  - {path: encryptionSpecification.kmsKeyIdentifier, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encryptionSpecification.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_MANAGED_KMS_KEY], mayBeEmpty: false, from: validator}
  - {path: keyspaceName, immutable: true, compare: exact, from: code}
  - {path: keyspaceName, length: {max: 48}, witness: botocore 1.45.8, from: validator}
  - {path: keyspaceName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_]*$', from: trial}
  - {path: pointInTimeRecovery.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: region, length: {min: 2, max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schemaDefinition.clusteringKeys, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: schemaDefinition.clusteringKeys.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.clusteringKeys.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.clusteringKeys.orderBy, allowed: [ASC, DESC], from: validator}
  - {path: schemaDefinition.columns, required: true, from: schema}
  - {path: schemaDefinition.columns.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.columns.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.columns.type, pattern: '^[a-z0-9]+$', from: trial}
  - {path: schemaDefinition.partitionKeys, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: schemaDefinition.partitionKeys, required: true, from: schema}
  - {path: schemaDefinition.partitionKeys.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.partitionKeys.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: schemaDefinition.staticColumns, immutable: true, compare: exact, listType: set, from: code}
  - {path: schemaDefinition.staticColumns.name, length: {max: 48}, from: validator}
  - {path: schemaDefinition.staticColumns.name, pattern: '^[a-z0-9_]+$', from: trial}
  - {path: tableName, immutable: true, compare: exact, from: code}
  - {path: tableName, length: {max: 48}, witness: botocore 1.45.8, from: validator}
  - {path: tableName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: tags, entries: {max: 60}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ttl.status, allowed: [ENABLED], from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cleanrooms-collaboration}
spec:
  targets:
  - {pulumi: 'aws:cleanrooms:Collaboration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cleanrooms_collaboration
    client: cli
    fields: [accountId, allowClearText, allowDuplicates, allowJoinsOnColumnsWithDifferentNames, analyticsEngine, creatorDisplayName, creatorMemberAbilities, dataEncryptionMetadata, description, displayName, memberAbilities, members, name, preserveNulls, queryLogStatus, region, tags]
  rules:
  - {path: analyticsEngine, allowed: [CLEAN_ROOMS_SQL, SPARK], mayBeEmpty: false, from: validator}
  - {path: creatorDisplayName, immutable: true, compare: exact, from: code}
  - {path: creatorDisplayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: creatorMemberAbilities, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: dataEncryptionMetadata, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: members, immutable: true, compare: exact, listType: set, from: code}
  - {path: members, items: {max: 9}, witness: cfn-lint 1.64.0, from: model}
  - {path: members.accountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: members.displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: queryLogStatus, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cleanrooms-configuredtable}
spec:
  targets:
  - {pulumi: 'aws:cleanrooms:ConfiguredTable'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cleanrooms_configured_table
    client: cli
    fields: [allowedColumns, analysisMethod, databaseName, description, name, region, tableName, tableReference, tags]
  rules:
  - {path: allowedColumns, immutable: true, compare: exact, listType: set, from: code}
  - {path: allowedColumns, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: allowedColumns, required: true, from: schema}
  - {path: description, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableReference, immutable: true, compare: exact, from: code}
  - {path: tableReference.databaseName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableReference.tableName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cleanrooms-membership}
spec:
  targets:
  - {pulumi: 'aws:cleanrooms:Membership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cleanrooms_membership
    client: cli
    fields: [bucket, collaborationId, defaultResultConfiguration, isResponsible, keyPrefix, outputConfiguration, paymentConfiguration, queryCompute, queryLogStatus, region, resultFormat, roleArn, s3, tags]
  rules:
  - {path: collaborationId, immutable: true, from: code}
  - {path: defaultResultConfiguration.outputConfiguration.s3.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultResultConfiguration.outputConfiguration.s3.keyPrefix, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: defaultResultConfiguration.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: defaultResultConfiguration.roleArn, length: {min: 32, max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: queryLogStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-qldb-ledger}
spec:
  targets:
  - {pulumi: 'aws:qldb:Ledger'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_qldb_ledger
    client: cli
    fields: [deletionProtection, kmsKey, name, permissionsMode, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: permissionsMode, allowed: [ALLOW_ALL, STANDARD], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-qldb-stream}
spec:
  targets:
  - {pulumi: 'aws:qldb:Stream'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_qldb_stream
    client: cli
    fields: [aggregationEnabled, exclusiveEndTime, inclusiveStartTime, kinesisConfiguration, ledgerName, region, roleArn, streamArn, streamName, tags]
  rules:
  - {path: exclusiveEndTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: exclusiveEndTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: inclusiveStartTime, format: date-time, from: validator}
  - {path: inclusiveStartTime, immutable: true, compare: exact, from: code}
  - {path: kinesisConfiguration, immutable: true, compare: exact, from: code}
  - {path: kinesisConfiguration.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ledgerName, immutable: true, compare: exact, from: code}
  - {path: ledgerName, length: {max: 32}, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: streamName, immutable: true, compare: exact, from: code}
  - {path: streamName, length: {max: 32}, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}

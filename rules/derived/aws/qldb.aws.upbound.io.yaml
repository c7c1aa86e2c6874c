# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ledger.qldb.aws.upbound.io}
spec:
  targets:
  - {group: qldb.aws.m.upbound.io, kind: Ledger}
  - {group: qldb.aws.upbound.io, kind: Ledger}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_qldb_ledger
    identifier: name
    client: sdk
    fields: [deletionProtection, kmsKey, permissionsMode, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, from: validator}
  - {path: permissionsMode, allowed: [ALLOW_ALL, STANDARD], from: validator}
  - {path: permissionsMode, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stream.qldb.aws.upbound.io}
spec:
  targets:
  - {group: qldb.aws.m.upbound.io, kind: Stream}
  - {group: qldb.aws.upbound.io, kind: Stream}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_qldb_stream
    client: sdk
    fields: [aggregationEnabled, exclusiveEndTime, inclusiveStartTime, kinesisConfiguration, ledgerName, region, roleArn, streamArn, streamName, tags]
  rules:
  - {path: exclusiveEndTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: exclusiveEndTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: inclusiveStartTime, format: date-time, from: validator}
  - {path: inclusiveStartTime, immutable: true, compare: exact, from: code}
  - {path: inclusiveStartTime, required: true, from: schema}
  - {path: kinesisConfiguration, immutable: true, compare: exact, from: code}
  - {path: kinesisConfiguration, items: {max: 1}, from: schema}
  - {path: kinesisConfiguration, required: true, from: schema}
  - {path: kinesisConfiguration.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisConfiguration.streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ledgerName, immutable: true, compare: exact, from: code}
  - {path: ledgerName, length: {max: 32}, from: validator}
  - {path: ledgerName, required: true, from: schema}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: streamName, immutable: true, compare: exact, from: code}
  - {path: streamName, length: {max: 32}, from: validator}
  - {path: streamName, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftdata-statement}
spec:
  targets:
  - {pulumi: 'aws:redshiftdata:Statement'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshiftdata_statement
    client: cli
    fields: [clusterIdentifier, database, dbUser, name, parameters, region, secretArn, sql, statementName, value, withEvent, workgroupName]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: dbUser, immutable: true, compare: exact, computed: false, from: code}
  - {path: parameters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: secretArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: secretArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sql, immutable: true, compare: exact, from: code}
  - {path: statementName, immutable: true, compare: exact, computed: false, from: code}
  - {path: withEvent, immutable: true, compare: exact, computed: false, from: code}
  - {path: workgroupName, immutable: true, compare: exact, computed: false, from: code}

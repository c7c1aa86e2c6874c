# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: analyzer.accessanalyzer.aws.upbound.io}
spec:
  targets:
  - {group: accessanalyzer.aws.m.upbound.io, kind: Analyzer}
  - {group: accessanalyzer.aws.upbound.io, kind: Analyzer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_accessanalyzer_analyzer
    identifier: analyzer_name
    client: sdk
    fields: [accountIds, analysisRule, configuration, exclusion, inclusion, internalAccess, region, resourceArns, resourceTags, resourceTypes, tags, type, unusedAccess, unusedAccessAge]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9._-]*$', from: trial}
  - {path: configuration, immutable: true, compare: exact, from: code}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration.internalAccess, forbids: [unusedAccess], from: validator}
  - {path: configuration.internalAccess, items: {max: 1}, from: schema}
  - {path: configuration.internalAccess.analysisRule, items: {max: 1}, from: schema}
  - {path: configuration.internalAccess.analysisRule.inclusion.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: configuration.internalAccess.analysisRule.inclusion.resourceArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.internalAccess.analysisRule.inclusion.resourceTypes, allowed: ['AWS::DynamoDB::Stream', 'AWS::DynamoDB::Table', 'AWS::EC2::Snapshot', 'AWS::ECR::Repository', 'AWS::EFS::FileSystem', 'AWS::IAM::Role', 'AWS::IAM::User', 'AWS::KMS::Key', 'AWS::Lambda::Function', 'AWS::Lambda::LayerVersion', 'AWS::RDS::DBClusterSnapshot', 'AWS::RDS::DBSnapshot', 'AWS::S3::Bucket', 'AWS::S3Express::DirectoryBucket', 'AWS::SNS::Topic', 'AWS::SQS::Queue', 'AWS::SecretsManager::Secret'], from: validator}
  - {path: configuration.unusedAccess, items: {max: 1}, from: schema}
  - {path: configuration.unusedAccess.analysisRule, items: {max: 1}, from: schema}
  - {path: configuration.unusedAccess.analysisRule.exclusion.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: configuration.unusedAccess.unusedAccessAge, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ACCOUNT, ACCOUNT_INTERNAL_ACCESS, ACCOUNT_UNUSED_ACCESS, ORGANIZATION, ORGANIZATION_INTERNAL_ACCESS, ORGANIZATION_UNUSED_ACCESS], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: archiverule.accessanalyzer.aws.upbound.io}
spec:
  targets:
  - {group: accessanalyzer.aws.m.upbound.io, kind: ArchiveRule}
  - {group: accessanalyzer.aws.upbound.io, kind: ArchiveRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_accessanalyzer_archive_rule
    identifier: rule_name
    client: sdk
    fields: [analyzerName, contains, criteria, eq, exists, filter, neq, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyzerName, immutable: true, compare: exact, from: code}
  - {path: analyzerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyzerName, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, required: true, from: schema}
  - {path: filter.criteria, required: true, mayBeEmpty: true, from: schema}
  - {path: filter.exists, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}

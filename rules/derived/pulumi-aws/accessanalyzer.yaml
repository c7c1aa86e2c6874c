# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-accessanalyzer-analyzer}
spec:
  targets:
  - {pulumi: 'aws:accessanalyzer:Analyzer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_accessanalyzer_analyzer
    client: cli
    fields: [accountIds, analysisRule, analyzerName, configuration, exclusions, inclusions, internalAccess, region, resourceArns, resourceTags, resourceTypes, tags, type, unusedAccess, unusedAccessAge]
  rules:
  - {path: analyzerName, immutable: true, compare: exact, from: code}
  - {path: analyzerName, length: {max: 255}, from: validator}
  - {path: analyzerName, pattern: '^[a-zA-Z][a-zA-Z0-9._-]*$', from: trial}
  - {path: configuration, immutable: true, compare: exact, from: code}
  - {path: configuration.internalAccess, forbids: [unusedAccess], from: validator}
  - {path: configuration.internalAccess.analysisRule.inclusions.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: configuration.internalAccess.analysisRule.inclusions.resourceArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.internalAccess.analysisRule.inclusions.resourceTypes, allowed: ['AWS::DynamoDB::Stream', 'AWS::DynamoDB::Table', 'AWS::EC2::Snapshot', 'AWS::ECR::Repository', 'AWS::EFS::FileSystem', 'AWS::IAM::Role', 'AWS::IAM::User', 'AWS::KMS::Key', 'AWS::Lambda::Function', 'AWS::Lambda::LayerVersion', 'AWS::RDS::DBClusterSnapshot', 'AWS::RDS::DBSnapshot', 'AWS::S3::Bucket', 'AWS::S3Express::DirectoryBucket', 'AWS::SNS::Topic', 'AWS::SQS::Queue', 'AWS::SecretsManager::Secret'], from: validator}
  - {path: configuration.unusedAccess.analysisRule.exclusions.accountIds, pattern: '^\d{12}$', from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ACCOUNT, ACCOUNT_INTERNAL_ACCESS, ACCOUNT_UNUSED_ACCESS, ORGANIZATION, ORGANIZATION_INTERNAL_ACCESS, ORGANIZATION_UNUSED_ACCESS], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-accessanalyzer-archiverule}
spec:
  targets:
  - {pulumi: 'aws:accessanalyzer:ArchiveRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_accessanalyzer_archive_rule
    client: cli
    fields: [analyzerName, contains, criteria, eqs, exists, filters, neqs, region, ruleName]
  rules:
  - {path: analyzerName, immutable: true, compare: exact, from: code}
  - {path: analyzerName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filters, required: true, from: schema}
  - {path: filters.exists, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: ruleName, immutable: true, compare: exact, from: code}
  - {path: ruleName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

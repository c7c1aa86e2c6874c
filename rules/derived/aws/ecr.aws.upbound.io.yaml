# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lifecyclepolicy.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: LifecyclePolicy}
  - {group: ecr.aws.upbound.io, kind: LifecyclePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_lifecycle_policy
    client: sdk
    fields: [policy, region, repository]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, immutable: true, compare: json, from: code}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pullthroughcacherule.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: PullThroughCacheRule}
  - {group: ecr.aws.upbound.io, kind: PullThroughCacheRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_pull_through_cache_rule
    client: sdk
    fields: [credentialArn, customRoleArn, ecrRepositoryPrefix, region, upstreamRegistryUrl, upstreamRepositoryPrefix]
  rules:
  - {path: credentialArn, length: {min: 50, max: 612}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: credentialArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ecrRepositoryPrefix, immutable: true, compare: exact, from: code}
  - {path: ecrRepositoryPrefix, length: {min: 2, max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ecrRepositoryPrefix, required: true, from: schema}
  - {path: upstreamRegistryUrl, immutable: true, compare: exact, from: code}
  - {path: upstreamRegistryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: upstreamRepositoryPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: upstreamRepositoryPrefix, length: {min: 2, max: 30}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registrypolicy.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: RegistryPolicy}
  - {group: ecr.aws.upbound.io, kind: RegistryPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_registry_policy
    client: sdk
    fields: [policy, region]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registryscanningconfiguration.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: RegistryScanningConfiguration}
  - {group: ecr.aws.upbound.io, kind: RegistryScanningConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_registry_scanning_configuration
    client: sdk
    fields: [filter, filterType, region, repositoryFilter, rule, scanFrequency, scanType]
  rules:
  - {path: rule, items: {max: 100}, from: schema}
  - {path: rule.repositoryFilter, required: true, from: schema}
  - {path: rule.repositoryFilter.filter, length: {max: 256}, from: validator}
  - {path: rule.repositoryFilter.filter, pattern: '^[a-z0-9*]([a-z0-9*./_-]*[a-z0-9*])?$', from: trial}
  - {path: rule.repositoryFilter.filter, required: true, from: schema}
  - {path: rule.repositoryFilter.filterType, allowed: [WILDCARD], from: validator}
  - {path: rule.repositoryFilter.filterType, required: true, from: schema}
  - {path: rule.scanFrequency, allowed: [CONTINUOUS_SCAN, MANUAL, SCAN_ON_PUSH], from: validator}
  - {path: rule.scanFrequency, required: true, from: schema}
  - {path: scanType, allowed: [BASIC, ENHANCED], from: validator}
  - {path: scanType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationconfiguration.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: ReplicationConfiguration}
  - {group: ecr.aws.upbound.io, kind: ReplicationConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_replication_configuration
    client: sdk
    fields: [destination, filter, filterType, region, registryId, replicationConfiguration, repositoryFilter, rule]
  rules:
  - {path: replicationConfiguration, items: {max: 1}, from: schema}
  - {path: replicationConfiguration.rule, items: {max: 10}, doubt: wider-model, from: schema}
  - {path: replicationConfiguration.rule, required: true, from: schema}
  - {path: replicationConfiguration.rule.destination, items: {max: 25}, doubt: wider-model, from: schema}
  - {path: replicationConfiguration.rule.destination, required: true, from: schema}
  - {path: replicationConfiguration.rule.destination.region, length: {min: 2, max: 25}, witness: botocore 1.45.8, from: model}
  - {path: replicationConfiguration.rule.destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: replicationConfiguration.rule.destination.region, required: true, from: schema}
  - {path: replicationConfiguration.rule.destination.registryId, pattern: '^\d{12}$', from: validator}
  - {path: replicationConfiguration.rule.destination.registryId, required: true, from: schema}
  - {path: replicationConfiguration.rule.repositoryFilter, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: replicationConfiguration.rule.repositoryFilter.filter, length: {min: 2, max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationConfiguration.rule.repositoryFilter.filter, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationConfiguration.rule.repositoryFilter.filterType, allowed: [PREFIX_MATCH], from: validator}
  - {path: replicationConfiguration.rule.repositoryFilter.filterType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: Repository}
  - {group: ecr.aws.upbound.io, kind: Repository}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_repository
    identifier: name
    client: sdk
    fields: [encryptionConfiguration, encryptionType, filter, filterType, forceDelete, imageScanningConfiguration, imageTagMutability, imageTagMutabilityExclusionFilter, kmsKey, region, scanOnPush, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: encryptionConfiguration.encryptionType, allowed: [AES256, KMS, KMS_DSSE], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.kmsKey, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageScanningConfiguration, items: {max: 1}, from: schema}
  - {path: imageScanningConfiguration.scanOnPush, required: true, doubt: zero-value, from: schema}
  - {path: imageTagMutability, allowed: [IMMUTABLE, IMMUTABLE_WITH_EXCLUSION, MUTABLE, MUTABLE_WITH_EXCLUSION], mayBeEmpty: false, from: validator}
  - {path: imageTagMutabilityExclusionFilter, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: imageTagMutabilityExclusionFilter.filter, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: imageTagMutabilityExclusionFilter.filter, pattern: '^[a-zA-Z0-9*._-]+$', from: trial}
  - {path: imageTagMutabilityExclusionFilter.filter, required: true, from: schema}
  - {path: imageTagMutabilityExclusionFilter.filterType, allowed: [WILDCARD], from: validator}
  - {path: imageTagMutabilityExclusionFilter.filterType, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositorycreationtemplate.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: RepositoryCreationTemplate}
  - {group: ecr.aws.upbound.io, kind: RepositoryCreationTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_repository_creation_template
    client: sdk
    fields: [appliedFor, customRoleArn, description, encryptionConfiguration, encryptionType, filter, filterType, imageTagMutability, imageTagMutabilityExclusionFilter, kmsKey, lifecyclePolicy, prefix, region, repositoryPolicy, resourceTags]
  rules:
  - {path: appliedFor, allowed: [CREATE_ON_PUSH, PULL_THROUGH_CACHE, REPLICATION], from: validator}
  - {path: appliedFor, required: true, from: schema}
  - {path: customRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 255}, doubt: wider-model, from: validator}
  - {path: encryptionConfiguration.encryptionType, allowed: [AES256, KMS, KMS_DSSE], mayBeEmpty: false, from: validator}
  - {path: encryptionConfiguration.kmsKey, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTagMutability, allowed: [IMMUTABLE, IMMUTABLE_WITH_EXCLUSION, MUTABLE, MUTABLE_WITH_EXCLUSION], mayBeEmpty: false, from: validator}
  - {path: imageTagMutabilityExclusionFilter, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: imageTagMutabilityExclusionFilter.filter, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: imageTagMutabilityExclusionFilter.filter, pattern: '^[a-zA-Z0-9*._-]+$', from: trial}
  - {path: imageTagMutabilityExclusionFilter.filter, required: true, from: schema}
  - {path: imageTagMutabilityExclusionFilter.filterType, allowed: [WILDCARD], from: validator}
  - {path: imageTagMutabilityExclusionFilter.filterType, required: true, from: schema}
  - {path: lifecyclePolicy, format: json, from: validator}
  - {path: prefix, immutable: true, compare: exact, from: code}
  - {path: prefix, length: {min: 2, max: 256}, doubt: wider-model, from: validator}
  - {path: prefix, required: true, from: schema}
  - {path: repositoryPolicy, format: json, from: validator}
  - {path: resourceTags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceTags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'resourceTags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repositorypolicy.ecr.aws.upbound.io}
spec:
  targets:
  - {group: ecr.aws.m.upbound.io, kind: RepositoryPolicy}
  - {group: ecr.aws.upbound.io, kind: RepositoryPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_repository_policy
    client: sdk
    fields: [policy, region, repository]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: repository, immutable: true, compare: exact, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}

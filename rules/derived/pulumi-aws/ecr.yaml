# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-accountsetting}
spec:
  targets:
  - {pulumi: 'aws:ecr:AccountSetting'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_account_setting
    client: cli
    fields: [name, region, value]
  rules:
  - {path: name, allowed: [BASIC_SCAN_TYPE_VERSION, BLOB_MOUNTING, REGISTRY_POLICY_SCOPE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: value, allowed: [AWS_NATIVE, CLAIR, DISABLED, ENABLED, V1, V2], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-lifecyclepolicy}
spec:
  targets:
  - {pulumi: 'aws:ecr:LifecyclePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_lifecycle_policy
    client: cli
    fields: [policy, region, repository]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, immutable: true, compare: json, from: code}
  - {path: repository, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-pullthroughcacherule}
spec:
  targets:
  - {pulumi: 'aws:ecr:PullThroughCacheRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_pull_through_cache_rule
    client: cli
    fields: [credentialArn, customRoleArn, ecrRepositoryPrefix, region, upstreamRegistryUrl, upstreamRepositoryPrefix]
  rules:
  - {path: credentialArn, length: {min: 50, max: 612}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: credentialArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ecrRepositoryPrefix, immutable: true, compare: exact, from: code}
  - {path: ecrRepositoryPrefix, length: {min: 2, max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: upstreamRegistryUrl, immutable: true, compare: exact, from: code}
  - {path: upstreamRepositoryPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: upstreamRepositoryPrefix, length: {min: 2, max: 30}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-pulltimeupdateexclusion}
spec:
  targets:
  - {pulumi: 'aws:ecr:PullTimeUpdateExclusion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_pull_time_update_exclusion
    client: cli
    fields: [principalArn, region]
  rules:
  - {path: principalArn, format: arn, from: validator}
  - {path: principalArn, immutable: true, from: code}
  - {path: principalArn, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-registrypolicy}
spec:
  targets:
  - {pulumi: 'aws:ecr:RegistryPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_registry_policy
    client: cli
    fields: [policy, region]
  rules:
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-registryscanningconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ecr:RegistryScanningConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_registry_scanning_configuration
    client: cli
    fields: [filter, filterType, region, repositoryFilters, rules, scanFrequency, scanType]
  rules:
  - {path: rules, items: {max: 100}, from: schema}
  - {path: rules.repositoryFilters, required: true, from: schema}
  - {path: rules.repositoryFilters.filter, length: {max: 256}, from: validator}
  - {path: rules.repositoryFilters.filter, pattern: '^[a-z0-9*]([a-z0-9*./_-]*[a-z0-9*])?$', from: trial}
  - {path: rules.repositoryFilters.filterType, allowed: [WILDCARD], from: validator}
  - {path: rules.scanFrequency, allowed: [CONTINUOUS_SCAN, MANUAL, SCAN_ON_PUSH], from: validator}
  - {path: scanType, allowed: [BASIC, ENHANCED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-replicationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ecr:ReplicationConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_replication_configuration
    client: cli
    fields: [destinations, filter, filterType, region, registryId, replicationConfiguration, repositoryFilters, rules]
  rules:
  - {path: replicationConfiguration.rules, items: {max: 10}, from: schema}
  - {path: replicationConfiguration.rules, required: true, from: schema}
  - {path: replicationConfiguration.rules.destinations, items: {max: 25}, from: schema}
  - {path: replicationConfiguration.rules.destinations, required: true, from: schema}
  - {path: replicationConfiguration.rules.destinations.region, length: {min: 2, max: 25}, witness: botocore 1.45.8, from: model}
  - {path: replicationConfiguration.rules.destinations.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: replicationConfiguration.rules.destinations.registryId, pattern: '^\d{12}$', from: validator}
  - {path: replicationConfiguration.rules.repositoryFilters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: replicationConfiguration.rules.repositoryFilters.filter, length: {min: 2, max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: replicationConfiguration.rules.repositoryFilters.filterType, allowed: [PREFIX_MATCH], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-repository}
spec:
  targets:
  - {pulumi: 'aws:ecr:Repository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_repository
    client: cli
    fields: [encryptionConfigurations, encryptionType, filter, filterType, forceDelete, imageScanningConfiguration, imageTagMutability, imageTagMutabilityExclusionFilters, kmsKey, name, region, scanOnPush, tags]
  rules:
  - {path: encryptionConfigurations, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: encryptionConfigurations.encryptionType, allowed: [AES256, KMS, KMS_DSSE], mayBeEmpty: false, from: validator}
  - {path: encryptionConfigurations.kmsKey, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTagMutability, allowed: [IMMUTABLE, IMMUTABLE_WITH_EXCLUSION, MUTABLE, MUTABLE_WITH_EXCLUSION], mayBeEmpty: false, from: validator}
  - {path: imageTagMutabilityExclusionFilters, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: imageTagMutabilityExclusionFilters.filter, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: imageTagMutabilityExclusionFilters.filter, pattern: '^[a-zA-Z0-9*._-]+$', from: trial}
  - {path: imageTagMutabilityExclusionFilters.filterType, allowed: [WILDCARD], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-repositorycreationtemplate}
spec:
  targets:
  - {pulumi: 'aws:ecr:RepositoryCreationTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ecr_repository_creation_template
    client: cli
    fields: [appliedFors, customRoleArn, description, encryptionConfigurations, encryptionType, filter, filterType, imageTagMutability, imageTagMutabilityExclusionFilters, kmsKey, lifecyclePolicy, prefix, region, repositoryPolicy, resourceTags]
  rules:
  - {path: appliedFors, allowed: [CREATE_ON_PUSH, PULL_THROUGH_CACHE, REPLICATION], from: validator}
  - {path: appliedFors, required: true, from: schema}
  - {path: customRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 255}, from: validator}
  - {path: encryptionConfigurations.encryptionType, allowed: [AES256, KMS, KMS_DSSE], mayBeEmpty: false, from: validator}
  - {path: encryptionConfigurations.kmsKey, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: imageTagMutability, allowed: [IMMUTABLE, IMMUTABLE_WITH_EXCLUSION, MUTABLE, MUTABLE_WITH_EXCLUSION], mayBeEmpty: false, from: validator}
  - {path: imageTagMutabilityExclusionFilters, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: imageTagMutabilityExclusionFilters.filter, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: imageTagMutabilityExclusionFilters.filter, pattern: '^[a-zA-Z0-9*._-]+$', from: trial}
  - {path: imageTagMutabilityExclusionFilters.filterType, allowed: [WILDCARD], from: validator}
  - {path: lifecyclePolicy, format: json, from: validator}
  - {path: prefix, immutable: true, compare: exact, from: code}
  - {path: prefix, length: {min: 2, max: 256}, from: validator}
  - {path: repositoryPolicy, format: json, from: validator}
  - {path: resourceTags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceTags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'resourceTags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ecr-repositorypolicy}
spec:
  targets:
  - {pulumi: 'aws:ecr:RepositoryPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ecr_repository_policy
    client: cli
    fields: [policy, region, repository]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: repository, immutable: true, compare: exact, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: app.amplify.aws.upbound.io}
spec:
  targets:
  - {group: amplify.aws.m.upbound.io, kind: App}
  - {group: amplify.aws.upbound.io, kind: App}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_app
    client: sdk
    fields: [accessToken, autoBranchCreationConfig, autoBranchCreationPatterns, basicAuthCredentials, buildComputeType, buildSpec, cacheConfig, computeRoleArn, condition, customHeaders, customRule, description, enableAutoBranchCreation, enableAutoBuild, enableBasicAuth, enableBranchAutoBuild, enableBranchAutoDeletion, enablePerformanceMode, enablePullRequestPreview, environmentVariables, framework, iamServiceRoleArn, jobConfig, name, oauthToken, platform, pullRequestEnvironmentName, region, repository, source, stage, status, tags, target, type]
  rules:
  - {path: autoBranchCreationConfig, items: {max: 1}, from: schema}
  - {path: autoBranchCreationConfig.buildSpec, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoBranchCreationConfig.enablePerformanceMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoBranchCreationConfig.environmentVariables, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'autoBranchCreationConfig.environmentVariables.*', length: {max: 5500}, witness: botocore 1.45.8, from: model}
  - {path: autoBranchCreationConfig.framework, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoBranchCreationConfig.pullRequestEnvironmentName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: autoBranchCreationConfig.stage, allowed: [BETA, DEVELOPMENT, EXPERIMENTAL, PRODUCTION, PULL_REQUEST], mayBeEmpty: false, from: validator}
  - {path: autoBranchCreationPatterns, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: buildSpec, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cacheConfig, items: {max: 1}, from: schema}
  - {path: cacheConfig.type, allowed: [AMPLIFY_MANAGED, AMPLIFY_MANAGED_NO_COOKIES], from: validator}
  - {path: cacheConfig.type, required: true, from: schema}
  - {path: computeRoleArn, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: computeRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customHeaders, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRule.condition, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customRule.source, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customRule.source, required: true, from: schema}
  - {path: customRule.status, allowed: ['200', '301', '302', '404', '404-200'], mayBeEmpty: false, from: validator}
  - {path: customRule.target, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customRule.target, required: true, from: schema}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environmentVariables, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5500}, witness: botocore 1.45.8, from: model}
  - {path: iamServiceRoleArn, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: iamServiceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: jobConfig, items: {max: 1}, from: schema}
  - {path: jobConfig.buildComputeType, allowed: [LARGE_16GB, STANDARD_8GB, XLARGE_72GB], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: platform, allowed: [WEB, WEB_COMPUTE, WEB_DYNAMIC], mayBeEmpty: false, from: validator}
  - {path: repository, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendenvironment.amplify.aws.upbound.io}
spec:
  targets:
  - {group: amplify.aws.m.upbound.io, kind: BackendEnvironment}
  - {group: amplify.aws.upbound.io, kind: BackendEnvironment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_backend_environment
    identifier: environment_name
    client: sdk
    fields: [appId, deploymentArtifacts, region, stackName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 10}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-z]+$', from: trial}
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8, from: model}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentArtifacts, immutable: true, compare: exact, computed: true, from: code}
  - {path: deploymentArtifacts, length: {max: 100}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: deploymentArtifacts, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: stackName, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackName, length: {max: 100}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: stackName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: branch.amplify.aws.upbound.io}
spec:
  targets:
  - {group: amplify.aws.m.upbound.io, kind: Branch}
  - {group: amplify.aws.upbound.io, kind: Branch}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_branch
    identifier: branch_name
    client: sdk
    fields: [appId, backendEnvironmentArn, basicAuthCredentials, description, displayName, enableAutoBuild, enableBasicAuth, enableNotification, enablePerformanceMode, enablePullRequestPreview, enableSkewProtection, environmentVariables, framework, pullRequestEnvironmentName, region, stage, tags, ttl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: backendEnvironmentArn, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: backendEnvironmentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: displayName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: environmentVariables, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5500}, witness: botocore 1.45.8, from: model}
  - {path: framework, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pullRequestEnvironmentName, length: {max: 20}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: stage, allowed: [BETA, DEVELOPMENT, EXPERIMENTAL, PRODUCTION, PULL_REQUEST], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ttl, length: {max: 32}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.amplify.aws.upbound.io}
spec:
  targets:
  - {group: amplify.aws.m.upbound.io, kind: Webhook}
  - {group: amplify.aws.upbound.io, kind: Webhook}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_webhook
    client: sdk
    fields: [appId, branchName, description, region]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appId, required: true, mayBeEmpty: true, from: schema}
  - {path: branchName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: branchName, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: branchName, required: true, from: schema}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

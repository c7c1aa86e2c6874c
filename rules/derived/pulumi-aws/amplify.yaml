# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amplify-app}
spec:
  targets:
  - {pulumi: 'aws:amplify:App'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_app
    client: cli
    fields: [accessToken, autoBranchCreationConfig, autoBranchCreationPatterns, basicAuthCredentials, buildComputeType, buildSpec, cacheConfig, computeRoleArn, condition, customHeaders, customRules, description, enableAutoBranchCreation, enableAutoBuild, enableBasicAuth, enableBranchAutoBuild, enableBranchAutoDeletion, enablePerformanceMode, enablePullRequestPreview, environmentVariables, framework, iamServiceRoleArn, jobConfig, name, oauthToken, platform, pullRequestEnvironmentName, region, repository, source, stage, status, tags, target, type]
  rules:
  - {path: accessToken, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: autoBranchCreationConfig.basicAuthCredentials, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: autoBranchCreationConfig.buildSpec, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: autoBranchCreationConfig.enablePerformanceMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: autoBranchCreationConfig.environmentVariables, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'autoBranchCreationConfig.environmentVariables.*', length: {max: 5500}, witness: botocore 1.45.8, from: model}
  - {path: autoBranchCreationConfig.framework, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: autoBranchCreationConfig.pullRequestEnvironmentName, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: autoBranchCreationConfig.stage, allowed: [BETA, DEVELOPMENT, EXPERIMENTAL, PRODUCTION, PULL_REQUEST], mayBeEmpty: false, from: validator}
  - {path: autoBranchCreationPatterns, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: basicAuthCredentials, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: buildSpec, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cacheConfig.type, allowed: [AMPLIFY_MANAGED, AMPLIFY_MANAGED_NO_COOKIES], from: validator}
  - {path: computeRoleArn, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: computeRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customHeaders, length: {max: 25000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customRules.condition, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customRules.source, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customRules.status, allowed: ['200', '301', '302', '404', '404-200'], mayBeEmpty: false, from: validator}
  - {path: customRules.target, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environmentVariables, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5500}, witness: botocore 1.45.8, from: model}
  - {path: iamServiceRoleArn, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: iamServiceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: jobConfig.buildComputeType, allowed: [LARGE_16GB, STANDARD_8GB, XLARGE_72GB], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: oauthToken, length: {max: 1000}, mayBeEmpty: false, from: validator}
  - {path: platform, allowed: [WEB, WEB_COMPUTE, WEB_DYNAMIC], mayBeEmpty: false, from: validator}
  - {path: repository, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amplify-backendenvironment}
spec:
  targets:
  - {pulumi: 'aws:amplify:BackendEnvironment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_backend_environment
    client: cli
    fields: [appId, deploymentArtifacts, environmentName, region, stackName]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8, from: model}
  - {path: deploymentArtifacts, immutable: true, compare: exact, computed: true, from: code}
  - {path: deploymentArtifacts, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: deploymentArtifacts, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: environmentName, immutable: true, compare: exact, from: code}
  - {path: environmentName, length: {min: 2, max: 10}, from: validator}
  - {path: environmentName, pattern: '^[a-z]+$', from: trial}
  - {path: stackName, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackName, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: stackName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amplify-branch}
spec:
  targets:
  - {pulumi: 'aws:amplify:Branch'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_branch
    client: cli
    fields: [appId, backendEnvironmentArn, basicAuthCredentials, branchName, description, displayName, enableAutoBuild, enableBasicAuth, enableNotification, enablePerformanceMode, enablePullRequestPreview, enableSkewProtection, environmentVariables, framework, pullRequestEnvironmentName, region, stage, tags, ttl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: backendEnvironmentArn, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: backendEnvironmentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: basicAuthCredentials, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: branchName, immutable: true, compare: exact, from: code}
  - {path: branchName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: branchName, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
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
metadata: {name: pulumi-aws-amplify-domainassociation}
spec:
  targets:
  - {pulumi: 'aws:amplify:DomainAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_domain_association
    client: cli
    fields: [appId, branchName, certificateSettings, customCertificateArn, domainName, enableAutoSubDomain, prefix, region, subDomains, type, waitForVerification]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateSettings.customCertificateArn, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateSettings.customCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateSettings.type, allowed: [AMPLIFY_MANAGED, CUSTOM], from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: subDomains, required: true, from: schema}
  - {path: subDomains.branchName, length: {max: 255}, from: validator}
  - {path: subDomains.prefix, length: {max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amplify-webhook}
spec:
  targets:
  - {pulumi: 'aws:amplify:Webhook'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_amplify_webhook
    client: cli
    fields: [appId, branchName, description, region]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: appId, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: branchName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: branchName, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}

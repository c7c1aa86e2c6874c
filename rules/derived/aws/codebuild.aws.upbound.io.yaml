# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: project.codebuild.aws.upbound.io}
spec:
  targets:
  - {group: codebuild.aws.m.upbound.io, kind: Project}
  - {group: codebuild.aws.upbound.io, kind: Project}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_project
    identifier: name
    client: sdk
    fields: [artifactIdentifier, artifacts, auth, autoRetryLimit, badgeEnabled, bucketOwnerAccess, buildBatchConfig, buildStatusConfig, buildTimeout, buildspec, cache, cacheNamespace, certificate, cloudwatchLogs, combineArtifacts, computeType, computeTypesAllowed, concurrentBuildLimit, context, credential, credentialProvider, description, dockerServer, encryptionDisabled, encryptionKey, environment, environmentVariable, fetchSubmodules, fileSystemLocations, fleet, fleetArn, gitCloneDepth, gitSubmodulesConfig, groupName, hostKernel, identifier, image, imagePullCredentialsType, insecureSsl, location, logsConfig, maximumBuildsAllowed, modes, mountOptions, mountPoint, name, namespaceType, overrideArtifactName, packaging, path, privilegedMode, projectVisibility, queuedTimeout, region, registryCredential, reportBuildStatus, resource, resourceAccessRole, restrictions, s3Logs, secondaryArtifacts, secondarySourceVersion, secondarySources, securityGroupIds, serviceRole, source, sourceIdentifier, sourceVersion, status, streamName, subnets, tags, targetUrl, timeoutInMins, type, value, vpcConfig, vpcId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: artifacts, items: {max: 1}, from: schema}
  - {path: artifacts, required: true, from: schema}
  - {path: artifacts.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: artifacts.namespaceType, allowed: [BUILD_ID, NONE], mayBeEmpty: false, from: validator}
  - {path: artifacts.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: artifacts.type, allowed: [CODEPIPELINE, NO_ARTIFACTS, S3], doubt: wider-model, from: validator}
  - {path: artifacts.type, required: true, from: schema}
  - {path: autoRetryLimit, wholeNumber: true, from: validator}
  - {path: buildBatchConfig, items: {max: 1}, from: schema}
  - {path: buildBatchConfig.restrictions, items: {max: 1}, from: schema}
  - {path: buildBatchConfig.restrictions.computeTypesAllowed, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: buildBatchConfig.restrictions.maximumBuildsAllowed, range: {min: 1, max: 100}, from: validator}
  - {path: buildBatchConfig.restrictions.maximumBuildsAllowed, wholeNumber: true, from: validator}
  - {path: buildBatchConfig.serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: buildBatchConfig.serviceRole, required: true, mayBeEmpty: true, from: schema}
  - {path: buildBatchConfig.timeoutInMins, range: {min: 5, max: 2160}, from: validator}
  - {path: buildBatchConfig.timeoutInMins, wholeNumber: true, from: validator}
  - {path: buildTimeout, range: {min: 5, max: 2160}, from: validator}
  - {path: buildTimeout, wholeNumber: true, from: validator}
  - {path: cache, items: {max: 1}, from: schema}
  - {path: cache.modes, allowed: [LOCAL_CUSTOM_CACHE, LOCAL_DOCKER_LAYER_CACHE, LOCAL_SOURCE_CACHE], from: validator}
  - {path: cache.type, allowed: [LOCAL, NO_CACHE, S3], mayBeEmpty: false, from: validator}
  - {path: concurrentBuildLimit, range: {min: 1}, from: validator}
  - {path: concurrentBuildLimit, wholeNumber: true, from: validator}
  - {path: description, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environment, items: {max: 1}, from: schema}
  - {path: environment, required: true, from: schema}
  - {path: environment.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environment.computeType, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: environment.computeType, required: true, from: schema}
  - {path: environment.dockerServer, items: {max: 1}, from: schema}
  - {path: environment.dockerServer.computeType, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: environment.dockerServer.computeType, required: true, from: schema}
  - {path: environment.dockerServer.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environment.environmentVariable.name, required: true, mayBeEmpty: true, from: schema}
  - {path: environment.environmentVariable.type, allowed: [PARAMETER_STORE, PLAINTEXT, SECRETS_MANAGER], mayBeEmpty: false, from: validator}
  - {path: environment.environmentVariable.value, required: true, mayBeEmpty: true, from: schema}
  - {path: environment.fleet, items: {max: 1}, from: schema}
  - {path: environment.fleet.fleetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: environment.hostKernel, allowed: [LINUX_KERNEL_4, LINUX_KERNEL_6, LINUX_KERNEL_LATEST], ignoreCase: true, from: description}
  - {path: environment.image, required: true, mayBeEmpty: true, from: schema}
  - {path: environment.imagePullCredentialsType, allowed: [CODEBUILD, SERVICE_ROLE], mayBeEmpty: false, from: validator}
  - {path: environment.registryCredential, items: {max: 1}, from: schema}
  - {path: environment.registryCredential.credential, required: true, mayBeEmpty: true, from: schema}
  - {path: environment.registryCredential.credentialProvider, allowed: [SECRETS_MANAGER], from: validator}
  - {path: environment.registryCredential.credentialProvider, required: true, from: schema}
  - {path: environment.type, allowed: [ARM_CONTAINER, ARM_EC2, ARM_LAMBDA_CONTAINER, LINUX_CONTAINER, LINUX_EC2, LINUX_GPU_CONTAINER, LINUX_LAMBDA_CONTAINER, MAC_ARM, WINDOWS_CONTAINER, WINDOWS_EC2, WINDOWS_SERVER_2019_CONTAINER, WINDOWS_SERVER_2022_CONTAINER], doubt: wider-model, from: validator}
  - {path: environment.type, required: true, from: schema}
  - {path: fileSystemLocations.type, allowed: [EFS], mayBeEmpty: false, from: validator}
  - {path: logsConfig, items: {max: 1}, from: schema}
  - {path: logsConfig.cloudwatchLogs, items: {max: 1}, from: schema}
  - {path: logsConfig.cloudwatchLogs.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: logsConfig.s3Logs, items: {max: 1}, from: schema}
  - {path: logsConfig.s3Logs.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: logsConfig.s3Logs.location, pattern: '^[0-9a-z][^/]*\/(.+)$', from: validator}
  - {path: logsConfig.s3Logs.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: projectVisibility, allowed: [PRIVATE, PUBLIC_READ], mayBeEmpty: false, from: validator}
  - {path: queuedTimeout, range: {min: 5, max: 480}, from: validator}
  - {path: queuedTimeout, wholeNumber: true, from: validator}
  - {path: resourceAccessRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secondaryArtifacts, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondaryArtifacts.artifactIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: secondaryArtifacts.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: secondaryArtifacts.namespaceType, allowed: [BUILD_ID, NONE], mayBeEmpty: false, from: validator}
  - {path: secondaryArtifacts.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: secondaryArtifacts.type, allowed: [CODEPIPELINE, NO_ARTIFACTS, S3], doubt: wider-model, from: validator}
  - {path: secondaryArtifacts.type, required: true, from: schema}
  - {path: secondarySourceVersion, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondarySourceVersion.sourceIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: secondarySourceVersion.sourceVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: secondarySources, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondarySources.auth, items: {max: 1}, from: schema}
  - {path: secondarySources.auth.resource, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secondarySources.auth.resource, required: true, mayBeEmpty: true, from: schema}
  - {path: secondarySources.auth.type, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: secondarySources.auth.type, required: true, from: schema}
  - {path: secondarySources.buildStatusConfig, items: {max: 1}, from: schema}
  - {path: secondarySources.gitCloneDepth, range: {min: 0}, from: validator}
  - {path: secondarySources.gitCloneDepth, wholeNumber: true, from: validator}
  - {path: secondarySources.gitSubmodulesConfig, items: {max: 1}, from: schema}
  - {path: secondarySources.gitSubmodulesConfig.fetchSubmodules, required: true, doubt: zero-value, from: schema}
  - {path: secondarySources.sourceIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: secondarySources.type, allowed: [BITBUCKET, CODECOMMIT, CODEPIPELINE, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, NO_SOURCE, S3], doubt: wider-model, from: validator}
  - {path: secondarySources.type, required: true, from: schema}
  - {path: serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceRole, required: true, mayBeEmpty: true, from: schema}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.auth, items: {max: 1}, from: schema}
  - {path: source.auth.resource, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: source.auth.resource, required: true, mayBeEmpty: true, from: schema}
  - {path: source.auth.type, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: source.auth.type, required: true, from: schema}
  - {path: source.buildStatusConfig, items: {max: 1}, from: schema}
  - {path: source.gitCloneDepth, range: {min: 0}, from: validator}
  - {path: source.gitCloneDepth, wholeNumber: true, from: validator}
  - {path: source.gitSubmodulesConfig, items: {max: 1}, from: schema}
  - {path: source.gitSubmodulesConfig.fetchSubmodules, required: true, doubt: zero-value, from: schema}
  - {path: source.type, allowed: [BITBUCKET, CODECOMMIT, CODEPIPELINE, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, NO_SOURCE, S3], doubt: wider-model, from: validator}
  - {path: source.type, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.securityGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfig.vpcId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reportgroup.codebuild.aws.upbound.io}
spec:
  targets:
  - {group: codebuild.aws.m.upbound.io, kind: ReportGroup}
  - {group: codebuild.aws.upbound.io, kind: ReportGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_report_group
    identifier: name
    client: sdk
    fields: [bucket, deleteReports, encryptionDisabled, encryptionKey, exportConfig, packaging, path, region, s3Destination, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: exportConfig, items: {max: 1}, from: schema}
  - {path: exportConfig, required: true, from: schema}
  - {path: exportConfig.s3Destination, items: {max: 1}, from: schema}
  - {path: exportConfig.s3Destination.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: exportConfig.s3Destination.encryptionKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: exportConfig.s3Destination.encryptionKey, required: true, mayBeEmpty: true, from: schema}
  - {path: exportConfig.s3Destination.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, from: validator}
  - {path: exportConfig.type, allowed: [NO_EXPORT, S3], from: validator}
  - {path: exportConfig.type, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [CODE_COVERAGE, TEST], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sourcecredential.codebuild.aws.upbound.io}
spec:
  targets:
  - {group: codebuild.aws.m.upbound.io, kind: SourceCredential}
  - {group: codebuild.aws.upbound.io, kind: SourceCredential}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codebuild_source_credential
    client: sdk
    fields: [authType, region, serverType, token, userName]
  rules:
  - {path: authType, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: authType, immutable: true, compare: exact, from: code}
  - {path: authType, required: true, from: schema}
  - {path: serverType, allowed: [BITBUCKET, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED], from: validator}
  - {path: serverType, immutable: true, compare: exact, from: code}
  - {path: serverType, required: true, from: schema}
  - {path: token, required: true, from: schema}
  - {path: userName, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.codebuild.aws.upbound.io}
spec:
  targets:
  - {group: codebuild.aws.m.upbound.io, kind: Webhook}
  - {group: codebuild.aws.upbound.io, kind: Webhook}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_webhook
    client: sdk
    fields: [approverRoles, branchFilter, buildType, domain, excludeMatchedPattern, filter, filterGroup, manualCreation, name, pattern, projectName, pullRequestBuildPolicy, region, requiresCommentApproval, scope, scopeConfiguration, type]
  rules:
  - {path: branchFilter, forbids: [filterGroup], from: validator}
  - {path: buildType, allowed: [BUILD, BUILD_BATCH, RUNNER_BUILDKITE_BUILD], mayBeEmpty: false, from: validator}
  - {path: filterGroup.filter.pattern, required: true, mayBeEmpty: true, from: schema}
  - {path: filterGroup.filter.type, allowed: [ACTOR_ACCOUNT_ID, BASE_REF, COMMIT_MESSAGE, EVENT, FILE_PATH, HEAD_REF, ORGANIZATION_NAME, RELEASE_NAME, REPOSITORY_NAME, TAG_NAME, WORKFLOW_NAME], from: validator}
  - {path: filterGroup.filter.type, required: true, from: schema}
  - {path: manualCreation, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectName, immutable: true, compare: exact, from: code}
  - {path: projectName, length: {min: 2, max: 150}, witness: botocore 1.45.8, from: model}
  - {path: projectName, required: true, mayBeEmpty: true, from: schema}
  - {path: pullRequestBuildPolicy, items: {max: 1}, from: schema}
  - {path: pullRequestBuildPolicy.approverRoles, allowed: [BITBUCKET_ADMIN, BITBUCKET_READ, BITBUCKET_WRITE, GITHUB_ADMIN, GITHUB_MAINTAIN, GITHUB_READ, GITHUB_TRIAGE, GITHUB_WRITE, GITLAB_DEVELOPER, GITLAB_GUEST, GITLAB_MAINTAINER, GITLAB_OWNER, GITLAB_PLANNER, GITLAB_REPORTER], from: validator}
  - {path: pullRequestBuildPolicy.requiresCommentApproval, allowed: [ALL_PULL_REQUESTS, DISABLED, FORK_PULL_REQUESTS], from: validator}
  - {path: pullRequestBuildPolicy.requiresCommentApproval, required: true, from: schema}
  - {path: scopeConfiguration, items: {max: 1}, from: schema}
  - {path: scopeConfiguration.name, required: true, mayBeEmpty: true, from: schema}
  - {path: scopeConfiguration.scope, allowed: [GITHUB_GLOBAL, GITHUB_ORGANIZATION, GITLAB_GROUP], from: validator}
  - {path: scopeConfiguration.scope, required: true, from: schema}

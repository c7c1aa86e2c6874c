# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-fleet}
spec:
  targets:
  - {pulumi: 'aws:codebuild:Fleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_fleet
    client: cli
    fields: [baseCapacity, computeConfiguration, computeType, disk, environmentType, fleetServiceRole, imageId, instanceType, machineType, maxCapacity, memory, metricType, name, overflowBehavior, region, scalingConfiguration, scalingType, securityGroupIds, subnets, tags, targetTrackingScalingConfigs, targetValue, vcpu, vpcConfigs, vpcId]
  rules:
  - {path: baseCapacity, range: {min: 1}, from: validator}
  - {path: computeConfiguration.machineType, allowed: [GENERAL, NVME], mayBeEmpty: false, from: validator}
  - {path: computeType, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: environmentType, allowed: [ARM_CONTAINER, ARM_EC2, ARM_LAMBDA_CONTAINER, LINUX_CONTAINER, LINUX_EC2, LINUX_GPU_CONTAINER, LINUX_LAMBDA_CONTAINER, MAC_ARM, WINDOWS_CONTAINER, WINDOWS_EC2, WINDOWS_SERVER_2019_CONTAINER, WINDOWS_SERVER_2022_CONTAINER], from: validator}
  - {path: fleetServiceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: overflowBehavior, allowed: [ON_DEMAND, QUEUE], mayBeEmpty: false, from: validator}
  - {path: scalingConfiguration.maxCapacity, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: scalingConfiguration.scalingType, allowed: [TARGET_TRACKING_SCALING], mayBeEmpty: false, from: validator}
  - {path: scalingConfiguration.targetTrackingScalingConfigs.metricType, allowed: [FLEET_UTILIZATION_RATE], mayBeEmpty: false, from: validator}
  - {path: scalingConfiguration.targetTrackingScalingConfigs.targetValue, range: {min: 0}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcConfigs, requires: [fleetServiceRole], from: validator}
  - {path: vpcConfigs.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfigs.securityGroupIds, required: true, from: schema}
  - {path: vpcConfigs.subnets, items: {max: 16}, witness: botocore 1.45.8, from: validator}
  - {path: vpcConfigs.subnets, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-project}
spec:
  targets:
  - {pulumi: 'aws:codebuild:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_project
    client: cli
    fields: [artifactIdentifier, artifacts, auth, autoRetryLimit, badgeEnabled, bucketOwnerAccess, buildBatchConfig, buildStatusConfig, buildTimeout, buildspec, cache, cacheNamespace, certificate, cloudwatchLogs, combineArtifacts, computeType, computeTypesAlloweds, concurrentBuildLimit, context, credential, credentialProvider, description, dockerServer, encryptionDisabled, encryptionKey, environment, environmentVariables, fetchSubmodules, fileSystemLocations, fleet, fleetArn, gitCloneDepth, gitSubmodulesConfig, groupName, identifier, image, imagePullCredentialsType, insecureSsl, location, logsConfig, maximumBuildsAllowed, modes, mountOptions, mountPoint, name, namespaceType, overrideArtifactName, packaging, path, privilegedMode, projectVisibility, queuedTimeout, region, registryCredential, reportBuildStatus, resource, resourceAccessRole, restrictions, s3Logs, secondaryArtifacts, secondarySourceVersions, secondarySources, securityGroupIds, serviceRole, source, sourceIdentifier, sourceVersion, status, streamName, subnets, tags, targetUrl, timeoutInMins, type, value, vpcConfig, vpcId]
  rules:
  - {path: artifacts.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: artifacts.namespaceType, allowed: [BUILD_ID, NONE], mayBeEmpty: false, from: validator}
  - {path: artifacts.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, from: validator}
  - {path: artifacts.type, allowed: [CODEPIPELINE, NO_ARTIFACTS, S3], from: validator}
  - {path: buildBatchConfig.restrictions.computeTypesAlloweds, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: buildBatchConfig.restrictions.maximumBuildsAllowed, range: {min: 1, max: 100}, from: validator}
  - {path: buildBatchConfig.serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: buildBatchConfig.timeoutInMins, range: {min: 5, max: 2160}, from: validator}
  - {path: buildTimeout, range: {min: 5, max: 2160}, from: validator}
  - {path: cache.modes, allowed: [LOCAL_CUSTOM_CACHE, LOCAL_DOCKER_LAYER_CACHE, LOCAL_SOURCE_CACHE], from: validator}
  - {path: cache.type, allowed: [LOCAL, NO_CACHE, S3], mayBeEmpty: false, from: validator}
  - {path: concurrentBuildLimit, range: {min: 1}, from: validator}
  - {path: description, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environment.certificate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: environment.computeType, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: environment.dockerServer.computeType, allowed: [ATTRIBUTE_BASED_COMPUTE, BUILD_GENERAL1_2XLARGE, BUILD_GENERAL1_LARGE, BUILD_GENERAL1_MEDIUM, BUILD_GENERAL1_SMALL, BUILD_GENERAL1_XLARGE, BUILD_LAMBDA_10GB, BUILD_LAMBDA_1GB, BUILD_LAMBDA_2GB, BUILD_LAMBDA_4GB, BUILD_LAMBDA_8GB, CUSTOM_INSTANCE_TYPE], from: validator}
  - {path: environment.dockerServer.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environment.environmentVariables.type, allowed: [PARAMETER_STORE, PLAINTEXT, SECRETS_MANAGER], mayBeEmpty: false, from: validator}
  - {path: environment.fleet.fleetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: environment.imagePullCredentialsType, allowed: [CODEBUILD, SERVICE_ROLE], mayBeEmpty: false, from: validator}
  - {path: environment.registryCredential.credentialProvider, allowed: [SECRETS_MANAGER], from: validator}
  - {path: environment.type, allowed: [ARM_CONTAINER, ARM_EC2, ARM_LAMBDA_CONTAINER, LINUX_CONTAINER, LINUX_EC2, LINUX_GPU_CONTAINER, LINUX_LAMBDA_CONTAINER, MAC_ARM, WINDOWS_CONTAINER, WINDOWS_EC2, WINDOWS_SERVER_2019_CONTAINER, WINDOWS_SERVER_2022_CONTAINER], from: validator}
  - {path: fileSystemLocations.type, allowed: [EFS], mayBeEmpty: false, from: validator}
  - {path: logsConfig.cloudwatchLogs.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: logsConfig.s3Logs.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: logsConfig.s3Logs.location, pattern: '^[0-9a-z][^/]*\/(.+)$', from: validator}
  - {path: logsConfig.s3Logs.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: projectVisibility, allowed: [PRIVATE, PUBLIC_READ], mayBeEmpty: false, from: validator}
  - {path: queuedTimeout, range: {min: 5, max: 480}, from: validator}
  - {path: resourceAccessRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secondaryArtifacts, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondaryArtifacts.bucketOwnerAccess, allowed: [FULL, NONE, READ_ONLY], mayBeEmpty: false, from: validator}
  - {path: secondaryArtifacts.namespaceType, allowed: [BUILD_ID, NONE], mayBeEmpty: false, from: validator}
  - {path: secondaryArtifacts.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, from: validator}
  - {path: secondaryArtifacts.type, allowed: [CODEPIPELINE, NO_ARTIFACTS, S3], from: validator}
  - {path: secondarySourceVersions, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondarySources, items: {max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: secondarySources.auth.resource, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secondarySources.auth.type, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: secondarySources.gitCloneDepth, range: {min: 0}, from: validator}
  - {path: secondarySources.type, allowed: [BITBUCKET, CODECOMMIT, CODEPIPELINE, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, NO_SOURCE, S3], from: validator}
  - {path: serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: source.auth.resource, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: source.auth.type, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: source.gitCloneDepth, range: {min: 0}, from: validator}
  - {path: source.type, allowed: [BITBUCKET, CODECOMMIT, CODEPIPELINE, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED, NO_SOURCE, S3], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-reportgroup}
spec:
  targets:
  - {pulumi: 'aws:codebuild:ReportGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_report_group
    client: cli
    fields: [bucket, deleteReports, encryptionDisabled, encryptionKey, exportConfig, name, packaging, path, region, s3Destination, tags, type]
  rules:
  - {path: exportConfig.s3Destination.encryptionKey, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: exportConfig.s3Destination.packaging, allowed: [NONE, ZIP], mayBeEmpty: false, from: validator}
  - {path: exportConfig.type, allowed: [NO_EXPORT, S3], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [CODE_COVERAGE, TEST], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:codebuild:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codebuild_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-sourcecredential}
spec:
  targets:
  - {pulumi: 'aws:codebuild:SourceCredential'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codebuild_source_credential
    client: cli
    fields: [authType, region, serverType, token, userName]
  rules:
  - {path: authType, allowed: [BASIC_AUTH, CODECONNECTIONS, OAUTH, PERSONAL_ACCESS_TOKEN, SECRETS_MANAGER], from: validator}
  - {path: authType, immutable: true, compare: exact, from: code}
  - {path: serverType, allowed: [BITBUCKET, GITHUB, GITHUB_ENTERPRISE, GITLAB, GITLAB_SELF_MANAGED], from: validator}
  - {path: serverType, immutable: true, compare: exact, from: code}
  - {path: token, immutable: true, compare: exact, from: code}
  - {path: userName, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codebuild-webhook}
spec:
  targets:
  - {pulumi: 'aws:codebuild:Webhook'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codebuild_webhook
    client: cli
    fields: [approverRoles, branchFilter, buildType, domain, excludeMatchedPattern, filterGroups, filters, manualCreation, name, pattern, projectName, pullRequestBuildPolicy, region, requiresCommentApproval, scope, scopeConfiguration, type]
  rules:
  - {path: branchFilter, forbids: [filterGroups], from: validator}
  - {path: buildType, allowed: [BUILD, BUILD_BATCH, RUNNER_BUILDKITE_BUILD], mayBeEmpty: false, from: validator}
  - {path: filterGroups.filters.type, allowed: [ACTOR_ACCOUNT_ID, BASE_REF, COMMIT_MESSAGE, EVENT, FILE_PATH, HEAD_REF, ORGANIZATION_NAME, RELEASE_NAME, REPOSITORY_NAME, TAG_NAME, WORKFLOW_NAME], from: validator}
  - {path: manualCreation, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectName, immutable: true, compare: exact, from: code}
  - {path: projectName, length: {min: 2, max: 150}, witness: botocore 1.45.8, from: model}
  - {path: pullRequestBuildPolicy.approverRoles, allowed: [BITBUCKET_ADMIN, BITBUCKET_READ, BITBUCKET_WRITE, GITHUB_ADMIN, GITHUB_MAINTAIN, GITHUB_READ, GITHUB_TRIAGE, GITHUB_WRITE, GITLAB_DEVELOPER, GITLAB_GUEST, GITLAB_MAINTAINER, GITLAB_OWNER, GITLAB_PLANNER, GITLAB_REPORTER], from: validator}
  - {path: pullRequestBuildPolicy.requiresCommentApproval, allowed: [ALL_PULL_REQUESTS, DISABLED, FORK_PULL_REQUESTS], from: validator}
  - {path: scopeConfiguration.scope, allowed: [GITHUB_GLOBAL, GITHUB_ORGANIZATION, GITLAB_GROUP], from: validator}

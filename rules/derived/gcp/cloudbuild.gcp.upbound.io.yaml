# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trigger.cloudbuild.gcp.upbound.io}
spec:
  targets:
  - {group: cloudbuild.gcp.m.upbound.io, kind: Trigger}
  - {group: cloudbuild.gcp.upbound.io, kind: Trigger}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloudbuild_trigger
    client: sdk
    fields: [allowExitCodes, allowFailure, approvalConfig, approvalRequired, args, artifactId, artifacts, availableSecrets, bitbucketServerConfig, bitbucketServerConfigResource, bitbucketServerTriggerConfig, branch, branchName, bucket, build, commentControl, commitSha, description, developerConnectEventConfig, dir, disabled, diskSizeGb, dynamicSubstitutions, enterpriseConfigResourceName, entrypoint, env, filename, filter, generation, gitFileSource, gitRepositoryLink, github, githubEnterpriseConfig, groupId, id, ignoredFiles, images, includeBuildLogs, includedFiles, invertRegex, kmsKeyName, location, logStreamingOption, logging, logsBucket, machineType, mavenArtifacts, name, npmPackages, object, objects, options, owner, packagePath, path, paths, project, projectId, projectKey, pubsubConfig, pullRequest, push, pythonPackages, queueTtl, ref, repoName, repoSlug, repoSource, repoType, repository, repositoryEventConfig, requestedVerifyOption, revision, script, secret, secretEnv, secretManager, serviceAccount, serviceAccountEmail, source, sourceProvenanceHash, sourceToBuild, step, storageSource, substitutionOption, substitutions, tag, tagName, tags, timeout, timing, topic, triggerTemplate, uri, version, versionName, volumes, waitFor, webhookConfig, workerPool]
  rules:
  - {exactlyOneOf: [filename, build, gitFileSource], from: validator}
  - {path: approvalConfig, items: {max: 1}, from: schema}
  - {path: bitbucketServerTriggerConfig, exactlyOneOf: [pullRequest, push], from: validator}
  - {path: bitbucketServerTriggerConfig, items: {max: 1}, from: schema}
  - {path: bitbucketServerTriggerConfig.bitbucketServerConfigResource, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketServerTriggerConfig.projectKey, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketServerTriggerConfig.pullRequest, items: {max: 1}, from: schema}
  - {path: bitbucketServerTriggerConfig.pullRequest.branch, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketServerTriggerConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: bitbucketServerTriggerConfig.push, exactlyOneOf: [branch, tag], from: validator}
  - {path: bitbucketServerTriggerConfig.push, items: {max: 1}, from: schema}
  - {path: bitbucketServerTriggerConfig.repoSlug, required: true, mayBeEmpty: true, from: schema}
  - {path: build, items: {max: 1}, from: schema}
  - {path: build.artifacts, items: {max: 1}, from: schema}
  - {path: build.artifacts.objects, items: {max: 1}, from: schema}
  - {path: build.availableSecrets, items: {max: 1}, from: schema}
  - {path: build.availableSecrets.secretManager, required: true, from: schema}
  - {path: build.availableSecrets.secretManager.env, required: true, mayBeEmpty: true, from: schema}
  - {path: build.availableSecrets.secretManager.versionName, required: true, mayBeEmpty: true, from: schema}
  - {path: build.options, items: {max: 1}, from: schema}
  - {path: build.options.diskSizeGb, wholeNumber: true, from: validator}
  - {path: build.options.logStreamingOption, allowed: [STREAM_DEFAULT, STREAM_OFF, STREAM_ON], from: validator}
  - {path: build.options.logging, allowed: [CLOUD_LOGGING_ONLY, GCS_ONLY, LEGACY, LOGGING_UNSPECIFIED, NONE, STACKDRIVER_ONLY], from: validator}
  - {path: build.options.requestedVerifyOption, allowed: [NOT_VERIFIED, VERIFIED], from: validator}
  - {path: build.options.sourceProvenanceHash, allowed: [MD5, NONE, SHA256], from: validator}
  - {path: build.options.substitutionOption, allowed: [ALLOW_LOOSE, MUST_MATCH], from: validator}
  - {path: build.queueTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: build.secret.kmsKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: build.source, items: {max: 1}, from: schema}
  - {path: build.source.repoSource, exactlyOneOf: [branchName, commitSha, tagName], from: validator}
  - {path: build.source.repoSource, items: {max: 1}, from: schema}
  - {path: build.source.repoSource.repoName, required: true, mayBeEmpty: true, from: schema}
  - {path: build.source.storageSource, items: {max: 1}, from: schema}
  - {path: build.source.storageSource.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: build.source.storageSource.object, required: true, mayBeEmpty: true, from: schema}
  - {path: build.step, required: true, from: schema}
  - {path: build.step.allowExitCodes, wholeNumber: true, from: validator}
  - {path: build.step.name, required: true, mayBeEmpty: true, from: schema}
  - {path: build.step.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: build.step.volumes.name, required: true, mayBeEmpty: true, from: schema}
  - {path: build.step.volumes.path, required: true, mayBeEmpty: true, from: schema}
  - {path: build.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: developerConnectEventConfig, items: {max: 1}, from: schema}
  - {path: developerConnectEventConfig.gitRepositoryLink, required: true, mayBeEmpty: true, from: schema}
  - {path: developerConnectEventConfig.pullRequest, items: {max: 1}, from: schema}
  - {path: developerConnectEventConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: developerConnectEventConfig.push, items: {max: 1}, from: schema}
  - {path: gitFileSource, items: {max: 1}, from: schema}
  - {path: gitFileSource.path, required: true, mayBeEmpty: true, from: schema}
  - {path: gitFileSource.repoType, allowed: [BITBUCKET_SERVER, CLOUD_SOURCE_REPOSITORIES, GITHUB, UNKNOWN], from: validator}
  - {path: gitFileSource.repoType, required: true, from: schema}
  - {path: github, exactlyOneOf: [pullRequest, push], from: validator}
  - {path: github, items: {max: 1}, from: schema}
  - {path: github.pullRequest, items: {max: 1}, from: schema}
  - {path: github.pullRequest.branch, required: true, mayBeEmpty: true, from: schema}
  - {path: github.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: github.push, exactlyOneOf: [branch, tag], from: validator}
  - {path: github.push, items: {max: 1}, from: schema}
  - {path: includeBuildLogs, allowed: [INCLUDE_BUILD_LOGS_UNSPECIFIED, INCLUDE_BUILD_LOGS_WITH_STATUS], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pubsubConfig, items: {max: 1}, from: schema}
  - {path: pubsubConfig.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: repositoryEventConfig, items: {max: 1}, from: schema}
  - {path: repositoryEventConfig.pullRequest, items: {max: 1}, from: schema}
  - {path: repositoryEventConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: repositoryEventConfig.push, items: {max: 1}, from: schema}
  - {path: sourceToBuild, items: {max: 1}, from: schema}
  - {path: sourceToBuild.ref, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceToBuild.repoType, allowed: [BITBUCKET_SERVER, CLOUD_SOURCE_REPOSITORIES, GITHUB, UNKNOWN], from: validator}
  - {path: sourceToBuild.repoType, required: true, from: schema}
  - {path: triggerTemplate, exactlyOneOf: [branchName, commitSha, tagName], from: validator}
  - {path: triggerTemplate, items: {max: 1}, from: schema}
  - {path: webhookConfig, items: {max: 1}, from: schema}
  - {path: webhookConfig.secret, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workerpool.cloudbuild.gcp.upbound.io}
spec:
  targets:
  - {group: cloudbuild.gcp.m.upbound.io, kind: WorkerPool}
  - {group: cloudbuild.gcp.upbound.io, kind: WorkerPool}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuild_worker_pool
    identifier: name
    client: sdk
    fields: [annotations, diskSizeGb, displayName, enableNestedVirtualization, location, machineType, networkAttachment, networkConfig, noExternalIp, peeredNetwork, peeredNetworkIpRange, privateServiceConnect, project, routeAllTraffic, workerConfig]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfig, forbids: [privateServiceConnect], from: validator}
  - {path: networkConfig, items: {max: 1}, from: schema}
  - {path: networkConfig.peeredNetwork, immutable: true, compare: last-part, from: code}
  - {path: networkConfig.peeredNetwork, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfig.peeredNetworkIpRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnect, items: {max: 1}, from: schema}
  - {path: privateServiceConnect.networkAttachment, immutable: true, compare: last-part, from: code}
  - {path: privateServiceConnect.networkAttachment, required: true, mayBeEmpty: true, from: schema}
  - {path: privateServiceConnect.routeAllTraffic, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: workerConfig, items: {max: 1}, from: schema}
  - {path: workerConfig.diskSizeGb, wholeNumber: true, from: validator}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuild-bitbucketserverconfig}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuild:BitbucketServerConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuild_bitbucket_server_config
    client: cli
    fields: [adminAccessTokenVersionName, apiKey, configId, connectedRepositories, deletionPolicy, hostUri, location, peeredNetwork, project, projectKey, readAccessTokenVersionName, repoSlug, secrets, sslCa, username, webhookSecretVersionName]
  rules:
  - {path: apiKey, immutable: true, compare: exact, from: code}
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secrets.webhookSecretVersionName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuild-trigger}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuild:Trigger'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_cloudbuild_trigger
    client: cli
    fields: [allowExitCodes, allowFailure, approvalConfig, approvalRequired, args, artifactId, artifacts, availableSecrets, bitbucketServerConfig, bitbucketServerConfigResource, bitbucketServerTriggerConfig, branch, branchName, bucket, build, commentControl, commitSha, deletionPolicy, description, developerConnectEventConfig, dir, disabled, diskSizeGb, dynamicSubstitutions, enterpriseConfigResourceName, entrypoint, env, envs, filename, filter, generation, gitFileSource, gitRepositoryLink, github, githubEnterpriseConfig, groupId, id, ignoredFiles, images, includeBuildLogs, includedFiles, invertRegex, kmsKeyName, location, logStreamingOption, logging, logsBucket, machineType, mavenArtifacts, name, npmPackages, object, objects, options, owner, packagePath, path, paths, project, projectId, projectKey, pubsubConfig, pullRequest, push, pythonPackages, queueTtl, ref, repoName, repoSlug, repoSource, repoType, repository, repositoryEventConfig, requestedVerifyOption, revision, script, secret, secretEnv, secretEnvs, secretManagers, secrets, serviceAccount, serviceAccountEmail, source, sourceProvenanceHashes, sourceToBuild, steps, storageSource, substitutionOption, substitutions, tag, tagName, tags, timeout, timing, timings, topic, triggerTemplate, uri, version, versionName, volumes, waitFors, webhookConfig, workerPool]
  rules:
  - {exactlyOneOf: [filename, build, gitFileSource], from: validator}
  - {path: bitbucketServerTriggerConfig, exactlyOneOf: [pullRequest, push], from: validator}
  - {path: bitbucketServerTriggerConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: bitbucketServerTriggerConfig.push, exactlyOneOf: [branch, tag], from: validator}
  - {path: build.availableSecrets.secretManagers, required: true, from: schema}
  - {path: build.options.logStreamingOption, allowed: [STREAM_DEFAULT, STREAM_OFF, STREAM_ON], from: validator}
  - {path: build.options.logging, allowed: [CLOUD_LOGGING_ONLY, GCS_ONLY, LEGACY, LOGGING_UNSPECIFIED, NONE, STACKDRIVER_ONLY], from: validator}
  - {path: build.options.requestedVerifyOption, allowed: [NOT_VERIFIED, VERIFIED], from: validator}
  - {path: build.options.sourceProvenanceHashes, allowed: [MD5, NONE, SHA256], from: validator}
  - {path: build.options.substitutionOption, allowed: [ALLOW_LOOSE, MUST_MATCH], from: validator}
  - {path: build.queueTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: build.source.repoSource, exactlyOneOf: [branchName, commitSha, tagName], from: validator}
  - {path: build.steps, required: true, from: schema}
  - {path: build.steps.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: build.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: developerConnectEventConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: gitFileSource.repoType, allowed: [BITBUCKET_SERVER, CLOUD_SOURCE_REPOSITORIES, GITHUB, UNKNOWN], from: validator}
  - {path: github, exactlyOneOf: [pullRequest, push], from: validator}
  - {path: github.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: github.push, exactlyOneOf: [branch, tag], from: validator}
  - {path: includeBuildLogs, allowed: [INCLUDE_BUILD_LOGS_UNSPECIFIED, INCLUDE_BUILD_LOGS_WITH_STATUS], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryEventConfig.pullRequest.commentControl, allowed: [COMMENTS_DISABLED, COMMENTS_ENABLED, COMMENTS_ENABLED_FOR_EXTERNAL_CONTRIBUTORS_ONLY], from: validator}
  - {path: sourceToBuild.repoType, allowed: [BITBUCKET_SERVER, CLOUD_SOURCE_REPOSITORIES, GITHUB, UNKNOWN], from: validator}
  - {path: triggerTemplate, exactlyOneOf: [branchName, commitSha, tagName], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuild-workerpool}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuild:WorkerPool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuild_worker_pool
    client: cli
    fields: [annotations, deletionPolicy, diskSizeGb, displayName, enableNestedVirtualization, location, machineType, name, networkAttachment, networkConfig, noExternalIp, peeredNetwork, peeredNetworkIpRange, privateServiceConnect, project, routeAllTraffic, workerConfig]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig, forbids: [privateServiceConnect], from: validator}
  - {path: networkConfig.peeredNetwork, immutable: true, compare: last-part, from: code}
  - {path: networkConfig.peeredNetworkIpRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnect.networkAttachment, immutable: true, compare: last-part, from: code}
  - {path: privateServiceConnect.routeAllTraffic, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}

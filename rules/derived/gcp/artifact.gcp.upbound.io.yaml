# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registryrepository.artifact.gcp.upbound.io}
spec:
  targets:
  - {group: artifact.gcp.m.upbound.io, kind: RegistryRepository}
  - {group: artifact.gcp.upbound.io, kind: RegistryRepository}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository
    identifier: repository_id
    client: sdk
    fields: [action, allowSnapshotOverwrites, aptRepository, cleanupPolicies, cleanupPolicyDryRun, commonRepository, condition, customRepository, description, disableUpstreamValidation, dockerConfig, dockerRepository, enablementConfig, format, id, immutableTags, keepCount, kmsKeyName, labels, location, mavenConfig, mavenRepository, mode, mostRecentVersions, newerThan, npmRepository, olderThan, packageNamePrefixes, passwordSecretVersion, priority, project, publicRepository, pythonRepository, remoteRepositoryConfig, repository, repositoryBase, repositoryPath, tagPrefixes, tagState, upstreamCredentials, upstreamPolicies, uri, username, usernamePasswordCredentials, versionNamePrefixes, versionPolicy, virtualRepositoryConfig, vulnerabilityScanningConfig, yumRepository]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cleanupPolicies.action, allowed: [DELETE, KEEP], from: validator}
  - {path: cleanupPolicies.condition, items: {max: 1}, from: schema}
  - {path: cleanupPolicies.condition.tagState, allowed: [ANY, TAGGED, UNTAGGED], from: validator}
  - {path: cleanupPolicies.id, required: true, mayBeEmpty: true, from: schema}
  - {path: cleanupPolicies.mostRecentVersions, items: {max: 1}, from: schema}
  - {path: cleanupPolicies.mostRecentVersions.keepCount, wholeNumber: true, from: validator}
  - {path: dockerConfig, items: {max: 1}, from: schema}
  - {path: format, immutable: true, compare: ignore-case, from: code}
  - {path: format, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: mavenConfig, items: {max: 1}, from: schema}
  - {path: mavenConfig.allowSnapshotOverwrites, immutable: true, compare: exact, computed: false, from: code}
  - {path: mavenConfig.versionPolicy, allowed: [RELEASE, SNAPSHOT, VERSION_POLICY_UNSPECIFIED], from: validator}
  - {path: mavenConfig.versionPolicy, immutable: true, compare: exact, default: VERSION_POLICY_UNSPECIFIED, from: code}
  - {path: mode, allowed: [REMOTE_REPOSITORY, STANDARD_REPOSITORY, VIRTUAL_REPOSITORY], from: validator}
  - {path: mode, immutable: true, compare: exact, default: STANDARD_REPOSITORY, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteRepositoryConfig, exactlyOneOf: [aptRepository, commonRepository, dockerRepository, mavenRepository, npmRepository, pythonRepository, yumRepository], from: validator}
  - {path: remoteRepositoryConfig, forbids: [virtualRepositoryConfig], from: validator}
  - {path: remoteRepositoryConfig, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.aptRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.aptRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.aptRepository.publicRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.aptRepository.publicRepository.repositoryBase, allowed: [DEBIAN, DEBIAN_SNAPSHOT, UBUNTU], from: validator}
  - {path: remoteRepositoryConfig.aptRepository.publicRepository.repositoryBase, required: true, from: schema}
  - {path: remoteRepositoryConfig.aptRepository.publicRepository.repositoryPath, required: true, mayBeEmpty: true, from: schema}
  - {path: remoteRepositoryConfig.commonRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.commonRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.commonRepository.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: remoteRepositoryConfig.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: remoteRepositoryConfig.dockerRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.dockerRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.dockerRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.dockerRepository.customRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.dockerRepository.publicRepository, allowed: [DOCKER_HUB], from: validator}
  - {path: remoteRepositoryConfig.mavenRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.mavenRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.mavenRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.mavenRepository.customRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.mavenRepository.publicRepository, allowed: [MAVEN_CENTRAL], from: validator}
  - {path: remoteRepositoryConfig.npmRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.npmRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.npmRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.npmRepository.customRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.npmRepository.publicRepository, allowed: [NPMJS], from: validator}
  - {path: remoteRepositoryConfig.pythonRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.pythonRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.pythonRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.pythonRepository.customRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.pythonRepository.publicRepository, allowed: [PYPI], from: validator}
  - {path: remoteRepositoryConfig.upstreamCredentials, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.upstreamCredentials.usernamePasswordCredentials, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.yumRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.yumRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.yumRepository.publicRepository, items: {max: 1}, from: schema}
  - {path: remoteRepositoryConfig.yumRepository.publicRepository.repositoryBase, allowed: [CENTOS, CENTOS_DEBUG, CENTOS_STREAM, CENTOS_VAULT, EPEL, ROCKY], from: validator}
  - {path: remoteRepositoryConfig.yumRepository.publicRepository.repositoryBase, required: true, from: schema}
  - {path: remoteRepositoryConfig.yumRepository.publicRepository.repositoryPath, required: true, mayBeEmpty: true, from: schema}
  - {path: virtualRepositoryConfig, items: {max: 1}, from: schema}
  - {path: virtualRepositoryConfig.upstreamPolicies.priority, wholeNumber: true, from: validator}
  - {path: vulnerabilityScanningConfig, items: {max: 1}, from: schema}
  - {path: vulnerabilityScanningConfig.enablementConfig, allowed: [DISABLED, INHERITED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: registryrepositoryiammember.artifact.gcp.upbound.io}
spec:
  targets:
  - {group: artifact.gcp.m.upbound.io, kind: RegistryRepositoryIAMMember}
  - {group: artifact.gcp.upbound.io, kind: RegistryRepositoryIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository_iam_member
    client: sdk
    fields: [condition, description, expression, location, member, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, compare: last-part, from: code}
  - {path: repository, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}

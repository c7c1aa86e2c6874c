# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-artifactregistry-repository}
spec:
  targets:
  - {pulumi: 'gcp:artifactregistry:Repository'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository
    client: cli
    fields: [action, allowSnapshotOverwrites, aptRepository, cleanupPolicies, cleanupPolicyDryRun, commonRepository, condition, customRepository, deletionPolicy, description, disableUpstreamValidation, dockerConfig, dockerRepository, enablementConfig, format, id, immutableTags, keepCount, kmsKeyName, labels, location, mavenConfig, mavenRepository, mode, mostRecentVersions, newerThan, npmRepository, olderThan, packageNamePrefixes, passwordSecretVersion, priority, project, publicRepository, pythonRepository, remoteRepositoryConfig, repository, repositoryBase, repositoryId, repositoryPath, tagPrefixes, tagState, upstreamCredentials, upstreamPolicies, uri, username, usernamePasswordCredentials, versionNamePrefixes, versionPolicy, virtualRepositoryConfig, vulnerabilityScanningConfig, yumRepository]
  rules:
  - {path: cleanupPolicies.action, allowed: [DELETE, KEEP], from: validator}
  - {path: cleanupPolicies.condition.tagState, allowed: [ANY, TAGGED, UNTAGGED], from: validator}
  - {path: format, immutable: true, compare: ignore-case, from: code}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: mavenConfig.allowSnapshotOverwrites, immutable: true, compare: exact, computed: false, from: code}
  - {path: mavenConfig.versionPolicy, allowed: [RELEASE, SNAPSHOT, VERSION_POLICY_UNSPECIFIED], from: validator}
  - {path: mavenConfig.versionPolicy, immutable: true, compare: exact, default: VERSION_POLICY_UNSPECIFIED, from: code}
  - {path: mode, allowed: [REMOTE_REPOSITORY, STANDARD_REPOSITORY, VIRTUAL_REPOSITORY], from: validator}
  - {path: mode, immutable: true, compare: exact, default: STANDARD_REPOSITORY, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteRepositoryConfig, exactlyOneOf: [aptRepository, commonRepository, dockerRepository, mavenRepository, npmRepository, pythonRepository, yumRepository], from: validator}
  - {path: remoteRepositoryConfig, forbids: [virtualRepositoryConfig], from: validator}
  - {path: remoteRepositoryConfig.aptRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.aptRepository.publicRepository.repositoryBase, allowed: [DEBIAN, DEBIAN_SNAPSHOT, UBUNTU], from: validator}
  - {path: remoteRepositoryConfig.commonRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.description, immutable: true, compare: exact, computed: false, from: code}
  - {path: remoteRepositoryConfig.dockerRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.dockerRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.dockerRepository.publicRepository, allowed: [DOCKER_HUB], from: validator}
  - {path: remoteRepositoryConfig.mavenRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.mavenRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.mavenRepository.publicRepository, allowed: [MAVEN_CENTRAL], from: validator}
  - {path: remoteRepositoryConfig.npmRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.npmRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.npmRepository.publicRepository, allowed: [NPMJS], from: validator}
  - {path: remoteRepositoryConfig.pythonRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.pythonRepository.customRepository, forbids: [publicRepository], from: validator}
  - {path: remoteRepositoryConfig.pythonRepository.publicRepository, allowed: [PYPI], from: validator}
  - {path: remoteRepositoryConfig.yumRepository, immutable: true, compare: exact, from: code}
  - {path: remoteRepositoryConfig.yumRepository.publicRepository.repositoryBase, allowed: [CENTOS, CENTOS_DEBUG, CENTOS_STREAM, CENTOS_VAULT, EPEL, ROCKY], from: validator}
  - {path: repositoryId, immutable: true, compare: exact, from: code}
  - {path: vulnerabilityScanningConfig.enablementConfig, allowed: [DISABLED, INHERITED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-artifactregistry-repositoryiambinding}
spec:
  targets:
  - {pulumi: 'gcp:artifactregistry:RepositoryIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-artifactregistry-repositoryiammember}
spec:
  targets:
  - {pulumi: 'gcp:artifactregistry:RepositoryIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, repository, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-artifactregistry-repositoryiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:artifactregistry:RepositoryIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_repository_iam_policy
    client: cli
    fields: [location, policyData, project, repository]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repository, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-artifactregistry-rule}
spec:
  targets:
  - {pulumi: 'gcp:artifactregistry:Rule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_artifact_registry_rule
    client: cli
    fields: [action, condition, deletionPolicy, description, expression, location, operation, packageId, project, repositoryId, ruleId, title]
  rules:
  - {path: action, allowed: [ACTION_UNSPECIFIED, ALLOW, DENY], from: validator}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: operation, allowed: [DOWNLOAD, OPERATION_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryId, immutable: true, compare: exact, from: code}
  - {path: ruleId, immutable: true, compare: exact, from: code}

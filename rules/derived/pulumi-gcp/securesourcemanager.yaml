# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-branchrule}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:BranchRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_branch_rule
    client: cli
    fields: [allowStaleReviews, branchRuleId, deletionPolicy, disabled, includePattern, location, minimumApprovalsCount, minimumReviewsCount, project, repositoryId, requireCommentsResolved, requireLinearHistory, requirePullRequest]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-hook}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:Hook'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_hook
    client: cli
    fields: [branchFilter, deletionPolicy, disabled, events, hookId, location, project, pushOption, repositoryId, sensitiveQueryString, targetUri]
  rules:
  - {path: events, allowed: [PULL_REQUEST, PUSH], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-instance}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_instance
    client: cli
    fields: [api, caPool, customHostConfig, deletionPolicy, enabled, gitHttp, gitSsh, html, instanceId, isPrivate, kmsKey, labels, location, privateConfig, project, workforceIdentityFederationConfig]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: kmsKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: privateConfig, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workforceIdentityFederationConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:InstanceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_instance_iam_binding
    client: cli
    fields: [condition, description, expression, instanceId, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:InstanceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_instance_iam_member
    client: cli
    fields: [condition, description, expression, instanceId, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:InstanceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_instance_iam_policy
    client: cli
    fields: [instanceId, location, policyData, project]
  rules:
  - {path: instanceId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-repository}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:Repository'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_repository
    client: cli
    fields: [defaultBranch, deletionPolicy, description, gitignores, initialConfig, instance, license, location, project, readme, repositoryId]
  rules:
  - {path: initialConfig, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-repositoryiambinding}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:RepositoryIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_repository_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, repositoryId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryId, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-repositoryiammember}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:RepositoryIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_repository_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, repositoryId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryId, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securesourcemanager-repositoryiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:securesourcemanager:RepositoryIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secure_source_manager_repository_iam_policy
    client: cli
    fields: [location, policyData, project, repositoryId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: repositoryId, immutable: true, compare: last-part, from: code}

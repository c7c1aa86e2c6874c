# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-regionalsecret}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:RegionalSecret'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_secret_manager_regional_secret
    client: cli
    fields: [annotations, customerManagedEncryption, deletionPolicy, deletionProtection, expireTime, kmsKeyName, labels, location, name, nextRotationTime, project, rotation, rotationPeriod, secretId, tags, topics, ttl, versionAliases, versionDestroyTtl]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rotation, requires: [topics], from: validator}
  - {path: rotation.rotationPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rotation.rotationPeriod, requires: [nextRotationTime], from: validator}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: versionDestroyTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-regionalsecretiambinding}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:RegionalSecretIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_regional_secret_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, secretId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-regionalsecretiammember}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:RegionalSecretIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_regional_secret_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, secretId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-regionalsecretiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:RegionalSecretIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_regional_secret_iam_policy
    client: cli
    fields: [location, policyData, project, secretId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-regionalsecretversion}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:RegionalSecretVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_regional_secret_version
    client: cli
    fields: [deletionPolicy, enabled, isSecretDataBase64, secret, secretData]
  rules:
  - {path: isSecretDataBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: secret, immutable: true, compare: last-part, from: code}
  - {path: secretData, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-secret}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:Secret'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_secret_manager_secret
    client: cli
    fields: [annotations, auto, customerManagedEncryption, deletionPolicy, deletionProtection, expireTime, kmsKeyName, labels, location, name, nextRotationTime, project, replicas, replication, rotation, rotationPeriod, secretId, tags, topics, ttl, userManaged, versionAliases, versionDestroyTtl]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: replication, exactlyOneOf: [auto, userManaged], from: validator}
  - {path: replication.userManaged.replicas, required: true, from: schema}
  - {path: rotation, requires: [topics], from: validator}
  - {path: rotation.nextRotationTime, requires: [rotationPeriod], from: validator}
  - {path: rotation.rotationPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: secretId, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: versionDestroyTtl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-secretiambinding}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:SecretIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, secretId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-secretiammember}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:SecretIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, secretId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-secretiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:SecretIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_iam_policy
    client: cli
    fields: [policyData, project, secretId]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secretId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-secretmanager-secretversion}
spec:
  targets:
  - {pulumi: 'gcp:secretmanager:SecretVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_secret_manager_secret_version
    client: cli
    fields: [deletionPolicy, enabled, isSecretDataBase64, project, secret, secretData, secretDataWo, secretDataWoVersion]
  rules:
  - {path: isSecretDataBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: secret, immutable: true, compare: last-part, from: code}
  - {path: secretData, immutable: true, compare: exact, computed: false, from: code}
  - {path: secretDataWo, forbids: [secretData], doubt: newer-release, from: validator}
  - {path: secretDataWoVersion, immutable: true, compare: exact, computed: false, from: code}

# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuildv2-connection}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuildv2:Connection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuildv2_connection
    client: cli
    fields: [annotations, appId, appInstallationId, appSlug, authorizerCredential, bitbucketCloudConfig, bitbucketDataCenterConfig, deletionPolicy, disabled, githubConfig, githubEnterpriseConfig, gitlabConfig, hostUri, location, name, oauthTokenSecretVersion, privateKeySecretVersion, project, readAuthorizerCredential, service, serviceDirectoryConfig, sslCa, userTokenSecretVersion, webhookSecretSecretVersion, workspace]
  rules:
  - {path: bitbucketCloudConfig, forbids: [bitbucketDataCenterConfig], from: validator}
  - {path: bitbucketCloudConfig.webhookSecretSecretVersion, immutable: true, compare: last-part, from: code}
  - {path: bitbucketDataCenterConfig, forbids: [githubConfig], from: validator}
  - {path: bitbucketDataCenterConfig.webhookSecretSecretVersion, immutable: true, compare: last-part, from: code}
  - {path: githubConfig, forbids: [bitbucketCloudConfig], from: validator}
  - {path: githubConfig, forbids: [githubEnterpriseConfig], from: validator}
  - {path: githubEnterpriseConfig, forbids: [bitbucketCloudConfig], from: validator}
  - {path: githubEnterpriseConfig, forbids: [bitbucketDataCenterConfig], from: validator}
  - {path: githubEnterpriseConfig, forbids: [gitlabConfig], from: validator}
  - {path: gitlabConfig, forbids: [bitbucketCloudConfig], from: validator}
  - {path: gitlabConfig, forbids: [bitbucketDataCenterConfig], from: validator}
  - {path: gitlabConfig, forbids: [githubConfig], from: validator}
  - {path: gitlabConfig.webhookSecretSecretVersion, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuildv2-connectioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuildv2:ConnectionIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuildv2_connection_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuildv2-connectioniammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuildv2:ConnectionIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuildv2_connection_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuildv2-connectioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuildv2:ConnectionIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuildv2_connection_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudbuildv2-repository}
spec:
  targets:
  - {pulumi: 'gcp:cloudbuildv2:Repository'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudbuildv2_repository
    client: cli
    fields: [annotations, deletionPolicy, location, name, parentConnection, project, remoteUri]
  rules:
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parentConnection, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteUri, immutable: true, compare: exact, from: code}

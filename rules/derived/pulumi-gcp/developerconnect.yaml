# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-developerconnect-accountconnector}
spec:
  targets:
  - {pulumi: 'gcp:developerconnect:AccountConnector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_account_connector
    client: cli
    fields: [accountConnectorId, annotations, authUri, clientId, clientSecret, customOauthConfig, deletionPolicy, enabled, etag, hostUri, labels, location, pkceDisabled, project, providerOauthConfig, proxyConfig, scmProvider, scopes, service, serviceDirectoryConfig, sslCaCertificate, systemProviderId, tokenUri]
  rules:
  - {path: accountConnectorId, immutable: true, compare: exact, from: code}
  - {path: customOauthConfig.authUri, immutable: true, compare: exact, from: code}
  - {path: customOauthConfig.tokenUri, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-developerconnect-connection}
spec:
  targets:
  - {pulumi: 'gcp:developerconnect:Connection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_connection
    client: cli
    fields: [annotations, appId, appInstallationId, authorizerCredential, basicAuthentication, bearerTokenAuthentication, bitbucketCloudConfig, bitbucketDataCenterConfig, connectionId, cryptoKeyConfig, deletionPolicy, disabled, etag, githubApp, githubConfig, githubEnterpriseConfig, gitlabConfig, gitlabEnterpriseConfig, hostUri, httpConfig, keyReference, labels, location, oauthTokenSecretVersion, passwordSecretVersion, privateKeySecretVersion, project, readAuthorizerCredential, service, serviceDirectoryConfig, sslCaCertificate, tokenSecretVersion, userTokenSecretVersion, username, webhookSecretSecretVersion, workspace]
  rules:
  - {path: bitbucketCloudConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: bitbucketDataCenterConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: connectionId, immutable: true, compare: exact, from: code}
  - {path: githubConfig.githubApp, immutable: true, compare: exact, from: code}
  - {path: gitlabConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: gitlabEnterpriseConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: httpConfig.hostUri, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-developerconnect-gitrepositorylink}
spec:
  targets:
  - {pulumi: 'gcp:developerconnect:GitRepositoryLink'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_git_repository_link
    client: cli
    fields: [annotations, cloneUri, deletionPolicy, etag, gitRepositoryLinkId, labels, location, parentConnection, project]
  rules:
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloneUri, immutable: true, compare: exact, from: code}
  - {path: etag, immutable: true, compare: exact, computed: false, from: code}
  - {path: gitRepositoryLinkId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parentConnection, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-developerconnect-insightsconfig}
spec:
  targets:
  - {pulumi: 'gcp:developerconnect:InsightsConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_insights_config
    client: cli
    fields: [annotations, appHubApplication, artifactConfigs, artifactRegistryPackage, deletionPolicy, googleArtifactAnalysis, googleArtifactRegistry, insightsConfigId, labels, location, project, projectId, projectIds, targetProjects, uri]
  rules:
  - {path: appHubApplication, forbids: [targetProjects], from: validator}
  - {path: insightsConfigId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetProjects.projectIds, immutable: true, listType: ordered, severity: warning, from: code}

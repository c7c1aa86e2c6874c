# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectaccountconnector.developerconnect.gcp.upbound.io}
spec:
  targets:
  - {group: developerconnect.gcp.m.upbound.io, kind: ConnectAccountConnector}
  - {group: developerconnect.gcp.upbound.io, kind: ConnectAccountConnector}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_account_connector
    identifier: account_connector_id
    client: sdk
    fields: [annotations, authUri, clientId, clientSecret, customOauthConfig, enabled, etag, hostUri, labels, location, pkceDisabled, project, providerOauthConfig, proxyConfig, scmProvider, scopes, service, serviceDirectoryConfig, sslCaCertificate, systemProviderId, tokenUri]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customOauthConfig, items: {max: 1}, from: schema}
  - {path: customOauthConfig.authUri, immutable: true, compare: exact, from: code}
  - {path: customOauthConfig.authUri, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.clientSecret, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.hostUri, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.scmProvider, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.serviceDirectoryConfig, items: {max: 1}, from: schema}
  - {path: customOauthConfig.serviceDirectoryConfig.service, required: true, mayBeEmpty: true, from: schema}
  - {path: customOauthConfig.tokenUri, immutable: true, compare: exact, from: code}
  - {path: customOauthConfig.tokenUri, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: providerOauthConfig, items: {max: 1}, from: schema}
  - {path: providerOauthConfig.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: proxyConfig, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectconnection.developerconnect.gcp.upbound.io}
spec:
  targets:
  - {group: developerconnect.gcp.m.upbound.io, kind: ConnectConnection}
  - {group: developerconnect.gcp.upbound.io, kind: ConnectConnection}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_connection
    identifier: connection_id
    client: sdk
    fields: [annotations, appId, appInstallationId, authorizerCredential, basicAuthentication, bearerTokenAuthentication, bitbucketCloudConfig, bitbucketDataCenterConfig, cryptoKeyConfig, disabled, etag, githubApp, githubConfig, githubEnterpriseConfig, gitlabConfig, gitlabEnterpriseConfig, hostUri, httpConfig, keyReference, labels, location, oauthTokenSecretVersion, passwordSecretVersion, privateKeySecretVersion, project, readAuthorizerCredential, service, serviceDirectoryConfig, sslCaCertificate, tokenSecretVersion, userTokenSecretVersion, username, webhookSecretSecretVersion, workspace]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bitbucketCloudConfig, items: {max: 1}, from: schema}
  - {path: bitbucketCloudConfig.authorizerCredential, items: {max: 1}, from: schema}
  - {path: bitbucketCloudConfig.authorizerCredential, required: true, from: schema}
  - {path: bitbucketCloudConfig.authorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketCloudConfig.readAuthorizerCredential, items: {max: 1}, from: schema}
  - {path: bitbucketCloudConfig.readAuthorizerCredential, required: true, from: schema}
  - {path: bitbucketCloudConfig.readAuthorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketCloudConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: bitbucketCloudConfig.webhookSecretSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketCloudConfig.workspace, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketDataCenterConfig, items: {max: 1}, from: schema}
  - {path: bitbucketDataCenterConfig.authorizerCredential, items: {max: 1}, from: schema}
  - {path: bitbucketDataCenterConfig.authorizerCredential, required: true, from: schema}
  - {path: bitbucketDataCenterConfig.authorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketDataCenterConfig.hostUri, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketDataCenterConfig.readAuthorizerCredential, items: {max: 1}, from: schema}
  - {path: bitbucketDataCenterConfig.readAuthorizerCredential, required: true, from: schema}
  - {path: bitbucketDataCenterConfig.readAuthorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketDataCenterConfig.serviceDirectoryConfig, items: {max: 1}, from: schema}
  - {path: bitbucketDataCenterConfig.serviceDirectoryConfig.service, required: true, mayBeEmpty: true, from: schema}
  - {path: bitbucketDataCenterConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: bitbucketDataCenterConfig.webhookSecretSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: cryptoKeyConfig, items: {max: 1}, from: schema}
  - {path: cryptoKeyConfig.keyReference, required: true, mayBeEmpty: true, from: schema}
  - {path: githubConfig, items: {max: 1}, from: schema}
  - {path: githubConfig.authorizerCredential, items: {max: 1}, from: schema}
  - {path: githubConfig.authorizerCredential.oauthTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: githubConfig.githubApp, immutable: true, compare: exact, from: code}
  - {path: githubConfig.githubApp, required: true, mayBeEmpty: true, from: schema}
  - {path: githubEnterpriseConfig, items: {max: 1}, from: schema}
  - {path: githubEnterpriseConfig.hostUri, required: true, mayBeEmpty: true, from: schema}
  - {path: githubEnterpriseConfig.serviceDirectoryConfig, items: {max: 1}, from: schema}
  - {path: githubEnterpriseConfig.serviceDirectoryConfig.service, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabConfig, items: {max: 1}, from: schema}
  - {path: gitlabConfig.authorizerCredential, items: {max: 1}, from: schema}
  - {path: gitlabConfig.authorizerCredential, required: true, from: schema}
  - {path: gitlabConfig.authorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabConfig.readAuthorizerCredential, items: {max: 1}, from: schema}
  - {path: gitlabConfig.readAuthorizerCredential, required: true, from: schema}
  - {path: gitlabConfig.readAuthorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: gitlabConfig.webhookSecretSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabEnterpriseConfig, items: {max: 1}, from: schema}
  - {path: gitlabEnterpriseConfig.authorizerCredential, items: {max: 1}, from: schema}
  - {path: gitlabEnterpriseConfig.authorizerCredential, required: true, from: schema}
  - {path: gitlabEnterpriseConfig.authorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabEnterpriseConfig.hostUri, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabEnterpriseConfig.readAuthorizerCredential, items: {max: 1}, from: schema}
  - {path: gitlabEnterpriseConfig.readAuthorizerCredential, required: true, from: schema}
  - {path: gitlabEnterpriseConfig.readAuthorizerCredential.userTokenSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabEnterpriseConfig.serviceDirectoryConfig, items: {max: 1}, from: schema}
  - {path: gitlabEnterpriseConfig.serviceDirectoryConfig.service, required: true, mayBeEmpty: true, from: schema}
  - {path: gitlabEnterpriseConfig.webhookSecretSecretVersion, immutable: true, compare: exact, from: code}
  - {path: gitlabEnterpriseConfig.webhookSecretSecretVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: httpConfig, items: {max: 1}, from: schema}
  - {path: httpConfig.basicAuthentication, items: {max: 1}, from: schema}
  - {path: httpConfig.basicAuthentication.username, required: true, mayBeEmpty: true, from: schema}
  - {path: httpConfig.bearerTokenAuthentication, items: {max: 1}, from: schema}
  - {path: httpConfig.hostUri, immutable: true, compare: exact, from: code}
  - {path: httpConfig.hostUri, required: true, mayBeEmpty: true, from: schema}
  - {path: httpConfig.serviceDirectoryConfig, items: {max: 1}, from: schema}
  - {path: httpConfig.serviceDirectoryConfig.service, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectgitrepositorylink.developerconnect.gcp.upbound.io}
spec:
  targets:
  - {group: developerconnect.gcp.m.upbound.io, kind: ConnectGitRepositoryLink}
  - {group: developerconnect.gcp.upbound.io, kind: ConnectGitRepositoryLink}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_developer_connect_git_repository_link
    identifier: git_repository_link_id
    client: sdk
    fields: [annotations, cloneUri, etag, labels, location, parentConnection, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: cloneUri, immutable: true, compare: exact, from: code}
  - {path: cloneUri, required: true, mayBeEmpty: true, from: schema}
  - {path: etag, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: parentConnection, immutable: true, compare: exact, from: code}
  - {path: parentConnection, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}

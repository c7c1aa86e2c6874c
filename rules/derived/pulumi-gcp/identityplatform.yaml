# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-config}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:Config'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_config
    client: cli
    fields: [accessToken, adjacentIntervals, allowByDefault, allowDuplicateEmails, allowTenants, allowedRegions, allowlistOnly, anonymous, authorizedDomains, autodeleteAnonymousUsers, blockingFunctions, client, defaultTenantLocation, disabledUserDeletion, disabledUserSignup, disallowedRegions, email, enabled, enabledProviders, eventType, forwardInboundCredentials, functionUri, hashConfigs, idToken, mfa, monitoring, multiTenant, passwordRequired, permissions, phoneNumber, project, providerConfigs, quota, quotaDuration, refreshToken, requestLogging, signIn, signUpQuotaConfig, smsRegionConfig, startTime, state, testPhoneNumbers, totpProviderConfig, triggers]
  rules:
  - {path: blockingFunctions.triggers, required: true, from: schema}
  - {path: mfa.enabledProviders, allowed: [PHONE_SMS], from: validator}
  - {path: mfa.providerConfigs.state, allowed: [DISABLED, ENABLED, MANDATORY], from: validator}
  - {path: mfa.state, allowed: [DISABLED, ENABLED, MANDATORY], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: quota.signUpQuotaConfig.quota, requires: [quotaDuration, startTime], from: validator}
  - {path: quota.signUpQuotaConfig.quotaDuration, requires: [quota, startTime], from: validator}
  - {path: quota.signUpQuotaConfig.startTime, requires: [quota, quotaDuration], from: validator}
  - {path: smsRegionConfig, exactlyOneOf: [allowByDefault, allowlistOnly], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-defaultsupportedidpconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:DefaultSupportedIdpConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_default_supported_idp_config
    client: cli
    fields: [clientId, clientSecret, deletionPolicy, enabled, idpId, project]
  rules:
  - {path: idpId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-inboundsamlconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:InboundSamlConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_inbound_saml_config
    client: cli
    fields: [callbackUri, deletionPolicy, displayName, enabled, idpCertificates, idpConfig, idpEntityId, name, project, signRequest, spConfig, spEntityId, ssoUrl, x509Certificate]
  rules:
  - {path: idpConfig.idpCertificates, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-oauthidpconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:OauthIdpConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_oauth_idp_config
    client: cli
    fields: [clientId, clientSecret, code, deletionPolicy, displayName, enabled, idToken, issuer, name, project, responseType]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-tenant}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:Tenant'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant
    client: cli
    fields: [allowPasswordSignup, client, deletionPolicy, disableAuth, disabledUserDeletion, disabledUserSignup, displayName, enableEmailLinkSignin, permissions, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-tenantdefaultsupportedidpconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:TenantDefaultSupportedIdpConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_default_supported_idp_config
    client: cli
    fields: [clientId, clientSecret, deletionPolicy, enabled, idpId, project, tenant]
  rules:
  - {path: idpId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenant, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-tenantinboundsamlconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:TenantInboundSamlConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_inbound_saml_config
    client: cli
    fields: [callbackUri, deletionPolicy, displayName, enabled, idpCertificates, idpConfig, idpEntityId, name, project, signRequest, spConfig, spEntityId, ssoUrl, tenant, x509Certificate]
  rules:
  - {path: idpConfig.idpCertificates, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenant, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-identityplatform-tenantoauthidpconfig}
spec:
  targets:
  - {pulumi: 'gcp:identityplatform:TenantOauthIdpConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_oauth_idp_config
    client: cli
    fields: [clientId, clientSecret, deletionPolicy, displayName, enabled, issuer, name, project, tenant]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenant, immutable: true, compare: exact, from: code}

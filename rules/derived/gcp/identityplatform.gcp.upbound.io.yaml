# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: config.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: Config}
  - {group: identityplatform.gcp.upbound.io, kind: Config}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_config
    client: sdk
    fields: [accessToken, adjacentIntervals, allowByDefault, allowDuplicateEmails, allowTenants, allowedRegions, allowlistOnly, anonymous, authorizedDomains, autodeleteAnonymousUsers, blockingFunctions, client, defaultTenantLocation, disabledUserDeletion, disabledUserSignup, disallowedRegions, email, enabled, enabledProviders, eventType, forwardInboundCredentials, functionUri, idToken, mfa, monitoring, multiTenant, passwordRequired, permissions, phoneNumber, project, providerConfigs, quota, quotaDuration, refreshToken, requestLogging, signIn, signUpQuotaConfig, smsRegionConfig, startTime, state, testPhoneNumbers, totpProviderConfig, triggers]
  rules:
  - {path: blockingFunctions, items: {max: 1}, from: schema}
  - {path: blockingFunctions.forwardInboundCredentials, items: {max: 1}, from: schema}
  - {path: blockingFunctions.triggers, required: true, from: schema}
  - {path: blockingFunctions.triggers.eventType, required: true, mayBeEmpty: true, from: schema}
  - {path: blockingFunctions.triggers.functionUri, required: true, mayBeEmpty: true, from: schema}
  - {path: client, items: {max: 1}, from: schema}
  - {path: client.permissions, items: {max: 1}, from: schema}
  - {path: mfa, items: {max: 1}, from: schema}
  - {path: mfa.enabledProviders, allowed: [PHONE_SMS], from: validator}
  - {path: mfa.providerConfigs.state, allowed: [DISABLED, ENABLED, MANDATORY], from: validator}
  - {path: mfa.providerConfigs.totpProviderConfig, items: {max: 1}, from: schema}
  - {path: mfa.providerConfigs.totpProviderConfig.adjacentIntervals, wholeNumber: true, from: validator}
  - {path: mfa.state, allowed: [DISABLED, ENABLED, MANDATORY], from: validator}
  - {path: monitoring, items: {max: 1}, from: schema}
  - {path: monitoring.requestLogging, items: {max: 1}, from: schema}
  - {path: multiTenant, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: quota, items: {max: 1}, from: schema}
  - {path: quota.signUpQuotaConfig, items: {max: 1}, from: schema}
  - {path: quota.signUpQuotaConfig.quota, range: {min: 1, max: 1000}, from: description}
  - {path: quota.signUpQuotaConfig.quota, requires: [quotaDuration, startTime], from: validator}
  - {path: quota.signUpQuotaConfig.quota, wholeNumber: true, from: validator}
  - {path: quota.signUpQuotaConfig.quotaDuration, requires: [quota, startTime], from: validator}
  - {path: quota.signUpQuotaConfig.startTime, requires: [quota, quotaDuration], from: validator}
  - {path: signIn, items: {max: 1}, from: schema}
  - {path: signIn.anonymous, items: {max: 1}, from: schema}
  - {path: signIn.anonymous.enabled, required: true, doubt: zero-value, from: schema}
  - {path: signIn.email, items: {max: 1}, from: schema}
  - {path: signIn.email.enabled, required: true, doubt: zero-value, from: schema}
  - {path: signIn.phoneNumber, items: {max: 1}, from: schema}
  - {path: signIn.phoneNumber.enabled, required: true, doubt: zero-value, from: schema}
  - {path: smsRegionConfig, exactlyOneOf: [allowByDefault, allowlistOnly], from: validator}
  - {path: smsRegionConfig, items: {max: 1}, from: schema}
  - {path: smsRegionConfig.allowByDefault, items: {max: 1}, from: schema}
  - {path: smsRegionConfig.allowlistOnly, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultsupportedidpconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: DefaultSupportedIdPConfig}
  - {group: identityplatform.gcp.upbound.io, kind: DefaultSupportedIdPConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_default_supported_idp_config
    client: sdk
    fields: [clientId, clientSecret, enabled, idpId, project]
  rules:
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: idpId, immutable: true, compare: exact, from: code}
  - {path: idpId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: inboundsamlconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: InboundSAMLConfig}
  - {group: identityplatform.gcp.upbound.io, kind: InboundSAMLConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_inbound_saml_config
    client: sdk
    fields: [callbackUri, displayName, enabled, idpCertificates, idpConfig, idpEntityId, name, project, signRequest, spConfig, spEntityId, ssoUrl, x509Certificate]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: idpConfig, items: {max: 1}, from: schema}
  - {path: idpConfig, required: true, from: schema}
  - {path: idpConfig.idpCertificates, required: true, from: schema}
  - {path: idpConfig.idpEntityId, required: true, mayBeEmpty: true, from: schema}
  - {path: idpConfig.ssoUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: spConfig, items: {max: 1}, from: schema}
  - {path: spConfig, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: oauthidpconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: OAuthIdPConfig}
  - {group: identityplatform.gcp.upbound.io, kind: OAuthIdPConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_oauth_idp_config
    client: sdk
    fields: [clientId, clientSecret, code, displayName, enabled, idToken, issuer, name, project, responseType]
  rules:
  - {path: clientId, required: true, from: schema}
  - {path: issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: responseType, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tenant.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: Tenant}
  - {group: identityplatform.gcp.upbound.io, kind: Tenant}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant
    client: sdk
    fields: [allowPasswordSignup, client, disableAuth, disabledUserDeletion, disabledUserSignup, displayName, enableEmailLinkSignin, permissions, project]
  rules:
  - {path: client, items: {max: 1}, from: schema}
  - {path: client.permissions, items: {max: 1}, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tenantdefaultsupportedidpconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: TenantDefaultSupportedIdPConfig}
  - {group: identityplatform.gcp.upbound.io, kind: TenantDefaultSupportedIdPConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_default_supported_idp_config
    client: sdk
    fields: [clientId, clientSecret, enabled, idpId, project, tenant]
  rules:
  - {path: clientId, required: true, from: schema}
  - {path: clientSecret, required: true, from: schema}
  - {path: idpId, immutable: true, compare: exact, from: code}
  - {path: idpId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenant, immutable: true, compare: exact, from: code}
  - {path: tenant, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tenantinboundsamlconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: TenantInboundSAMLConfig}
  - {group: identityplatform.gcp.upbound.io, kind: TenantInboundSAMLConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_inbound_saml_config
    client: sdk
    fields: [callbackUri, displayName, enabled, idpCertificates, idpConfig, idpEntityId, name, project, signRequest, spConfig, spEntityId, ssoUrl, tenant, x509Certificate]
  rules:
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: idpConfig, items: {max: 1}, from: schema}
  - {path: idpConfig, required: true, from: schema}
  - {path: idpConfig.idpCertificates, required: true, from: schema}
  - {path: idpConfig.idpEntityId, required: true, mayBeEmpty: true, from: schema}
  - {path: idpConfig.ssoUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: spConfig, items: {max: 1}, from: schema}
  - {path: spConfig, required: true, from: schema}
  - {path: spConfig.callbackUri, required: true, mayBeEmpty: true, from: schema}
  - {path: spConfig.spEntityId, required: true, mayBeEmpty: true, from: schema}
  - {path: tenant, immutable: true, compare: exact, from: code}
  - {path: tenant, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tenantoauthidpconfig.identityplatform.gcp.upbound.io}
spec:
  targets:
  - {group: identityplatform.gcp.m.upbound.io, kind: TenantOAuthIdPConfig}
  - {group: identityplatform.gcp.upbound.io, kind: TenantOAuthIdPConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_identity_platform_tenant_oauth_idp_config
    client: sdk
    fields: [clientId, clientSecret, displayName, enabled, issuer, name, project, tenant]
  rules:
  - {path: clientId, required: true, from: schema}
  - {path: displayName, required: true, mayBeEmpty: true, from: schema}
  - {path: issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tenant, immutable: true, compare: exact, from: code}
  - {path: tenant, required: true, mayBeEmpty: true, from: schema}

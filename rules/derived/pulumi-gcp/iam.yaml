# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-accessboundarypolicy}
spec:
  targets:
  - {pulumi: 'gcp:iam:AccessBoundaryPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_access_boundary_policy
    client: cli
    fields: [accessBoundaryRule, availabilityCondition, availablePermissions, availableResource, deletionPolicy, description, displayName, expression, location, name, parent, rules, title]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: rules, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-denypolicy}
spec:
  targets:
  - {pulumi: 'gcp:iam:DenyPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_deny_policy
    client: cli
    fields: [deletionPolicy, denialCondition, deniedPermissions, deniedPrincipals, denyRule, description, displayName, exceptionPermissions, exceptionPrincipals, expression, location, name, parent, rules, title]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: rules, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-folderspolicybinding}
spec:
  targets:
  - {pulumi: 'gcp:iam:FoldersPolicyBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_folders_policy_binding
    client: cli
    fields: [annotations, condition, deletionPolicy, description, displayName, expression, folder, location, policy, policyBindingId, policyKind, principalSet, target, title]
  rules:
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policyBindingId, immutable: true, compare: exact, from: code}
  - {path: policyKind, immutable: true, compare: exact, computed: false, from: code}
  - {path: target.principalSet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-oauthclient}
spec:
  targets:
  - {pulumi: 'gcp:iam:OauthClient'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_oauth_client
    client: cli
    fields: [allowedGrantTypes, allowedRedirectUris, allowedScopes, clientType, deletionPolicy, description, disabled, displayName, location, oauthClientId, project]
  rules:
  - {path: clientType, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: oauthClientId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-oauthclientcredential}
spec:
  targets:
  - {pulumi: 'gcp:iam:OauthClientCredential'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_oauth_client_credential
    client: cli
    fields: [deletionPolicy, disabled, displayName, location, oauthClientCredentialId, oauthclient, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: oauthClientCredentialId, immutable: true, compare: exact, from: code}
  - {path: oauthclient, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-organizationspolicybinding}
spec:
  targets:
  - {pulumi: 'gcp:iam:OrganizationsPolicyBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_organizations_policy_binding
    client: cli
    fields: [annotations, condition, deletionPolicy, description, displayName, expression, location, organization, policy, policyBindingId, policyKind, principalSet, target, title]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policyBindingId, immutable: true, compare: exact, from: code}
  - {path: policyKind, immutable: true, compare: exact, computed: false, from: code}
  - {path: target.principalSet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-principalaccessboundarypolicy}
spec:
  targets:
  - {pulumi: 'gcp:iam:PrincipalAccessBoundaryPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_principal_access_boundary_policy
    client: cli
    fields: [annotations, deletionPolicy, description, details, displayName, effect, enforcementVersion, location, organization, principalAccessBoundaryPolicyId, resources, rules]
  rules:
  - {path: details.rules, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: principalAccessBoundaryPolicyId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-projectspolicybinding}
spec:
  targets:
  - {pulumi: 'gcp:iam:ProjectsPolicyBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_projects_policy_binding
    client: cli
    fields: [annotations, condition, deletionPolicy, description, displayName, expression, location, policy, policyBindingId, policyKind, principalSet, project, target, title]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: policy, immutable: true, compare: exact, from: code}
  - {path: policyBindingId, immutable: true, compare: exact, from: code}
  - {path: policyKind, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: target.principalSet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepool}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_iam_workforce_pool
    client: cli
    fields: [accessRestrictions, allowedServices, deletionPolicy, description, disableProgrammaticSignin, disabled, displayName, domain, location, parent, sessionDuration, workforcePoolId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: sessionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: workforcePoolId, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, length: {min: 6, max: 63}, from: validator}
  - {path: workforcePoolId, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepooliambinding}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, role, title, workforcePoolId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepooliammember}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_iam_member
    client: cli
    fields: [condition, description, expression, location, member, role, title, workforcePoolId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepooliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_iam_policy
    client: cli
    fields: [location, policyData, workforcePoolId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: workforcePoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepoolprovider}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolProvider'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_provider
    client: cli
    fields: [additionalScopes, assertionClaimsBehavior, attributeCondition, attributeMapping, attributesType, clientId, clientSecret, deletionPolicy, description, detailedAuditLogging, disabled, displayName, extendedAttributesOauth2Client, extraAttributesOauth2Client, filter, idpMetadataXml, issuerUri, jwksJson, location, oidc, plainText, providerId, queryParameters, responseType, saml, scimUsage, value, webSsoConfig, workforcePoolId]
  rules:
  - {exactlyOneOf: [oidc, saml], from: validator}
  - {path: extendedAttributesOauth2Client.attributesType, allowed: [AZURE_AD_GROUPS_ID], from: validator}
  - {path: extraAttributesOauth2Client.attributesType, allowed: [AZURE_AD_GROUPS_DISPLAY_NAME, AZURE_AD_GROUPS_ID, AZURE_AD_GROUPS_MAIL], from: validator}
  - {path: extraAttributesOauth2Client.clientSecret.value, required: true, mayBeEmpty: true, from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: oidc.clientSecret.value, required: true, mayBeEmpty: true, from: validator}
  - {path: oidc.webSsoConfig.assertionClaimsBehavior, allowed: [MERGE_USER_INFO_OVER_ID_TOKEN_CLAIMS, ONLY_ID_TOKEN_CLAIMS], from: validator}
  - {path: oidc.webSsoConfig.responseType, allowed: [CODE, ID_TOKEN], from: validator}
  - {path: providerId, immutable: true, compare: exact, from: code}
  - {path: providerId, length: {min: 4, max: 32}, from: validator}
  - {path: providerId, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: scimUsage, allowed: [ENABLED_FOR_GROUPS, SCIM_USAGE_UNSPECIFIED], from: validator}
  - {path: workforcePoolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepoolproviderkey}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolProviderKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_provider_key
    client: cli
    fields: [deletionPolicy, keyData, keyId, keySpec, location, providerId, use, workforcePoolId]
  rules:
  - {path: keyData, immutable: true, compare: exact, from: code}
  - {path: keyData.keySpec, allowed: [RSA_2048, RSA_3072, RSA_4096], from: validator}
  - {path: keyId, immutable: true, compare: exact, from: code}
  - {path: keyId, length: {min: 4, max: 32}, from: validator}
  - {path: keyId, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: providerId, immutable: true, compare: exact, from: code}
  - {path: use, allowed: [ENCRYPTION], from: validator}
  - {path: use, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepoolproviderscimtenant}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolProviderScimTenant'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_provider_scim_tenant
    client: cli
    fields: [claimMapping, deletionPolicy, description, displayName, hardDelete, location, providerId, scimTenantId, workforcePoolId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: providerId, immutable: true, compare: exact, from: code}
  - {path: scimTenantId, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workforcepoolproviderscimtoken}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkforcePoolProviderScimToken'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workforce_pool_provider_scim_token
    client: cli
    fields: [deletionPolicy, displayName, location, providerId, scimTenantId, scimTokenId, workforcePoolId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: providerId, immutable: true, compare: exact, from: code}
  - {path: scimTenantId, immutable: true, compare: exact, from: code}
  - {path: scimTokenId, immutable: true, compare: exact, from: code}
  - {path: workforcePoolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypool}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_iam_workload_identity_pool
    client: cli
    fields: [additionalTrustBundles, attestationRules, caPools, deletionPolicy, description, disabled, displayName, googleCloudResource, inlineCertificateIssuanceConfig, inlineTrustConfig, keyAlgorithm, lifetime, mode, pemCertificate, project, rotationWindowPercentage, trustAnchors, trustDefaultSharedCa, trustDomain, useDefaultSharedCa, workloadIdentityPoolId]
  rules:
  - {path: inlineCertificateIssuanceConfig, exactlyOneOf: [caPools, useDefaultSharedCa], from: validator}
  - {path: inlineCertificateIssuanceConfig.keyAlgorithm, allowed: [ECDSA_P256, ECDSA_P384, RSA_2048, RSA_3072, RSA_4096], from: validator}
  - {path: inlineCertificateIssuanceConfig.lifetime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: inlineTrustConfig.additionalTrustBundles.trustAnchors, required: true, from: schema}
  - {path: mode, allowed: [FEDERATION_ONLY, SYSTEM_TRUST_DOMAIN, TRUST_DOMAIN], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolId, length: {min: 4, max: 32}, from: validator}
  - {path: workloadIdentityPoolId, pattern: '^[a-z0-9-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypooliambinding}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title, workloadIdentityPoolId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypooliammember}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title, workloadIdentityPoolId]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypooliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_iam_policy
    client: cli
    fields: [policyData, project, workloadIdentityPoolId]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypoolmanagedidentity}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolManagedIdentity'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_managed_identity
    client: cli
    fields: [attestationRules, deletionPolicy, description, disabled, googleCloudResource, project, workloadIdentityPoolId, workloadIdentityPoolManagedIdentityId, workloadIdentityPoolNamespaceId]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolManagedIdentityId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolManagedIdentityId, length: {min: 2, max: 63}, from: validator}
  - {path: workloadIdentityPoolManagedIdentityId, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: workloadIdentityPoolNamespaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypoolnamespace}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolNamespace'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_namespace
    client: cli
    fields: [deletionPolicy, description, disabled, project, workloadIdentityPoolId, workloadIdentityPoolNamespaceId]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadIdentityPoolId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolNamespaceId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolNamespaceId, length: {min: 2, max: 63}, from: validator}
  - {path: workloadIdentityPoolNamespaceId, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentitypoolprovider}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityPoolProvider'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iam_workload_identity_pool_provider
    client: cli
    fields: [accountId, allowedAudiences, attributeCondition, attributeMapping, aws, deletionPolicy, description, disabled, displayName, idpMetadataXml, intermediateCas, issuerUri, jwksJson, oidc, pemCertificate, project, saml, trustAnchors, trustStore, workloadIdentityPoolId, workloadIdentityPoolProviderId, x509]
  rules:
  - {exactlyOneOf: [aws, oidc, saml, x509], from: validator}
  - {path: workloadIdentityPoolId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolProviderId, immutable: true, compare: exact, from: code}
  - {path: workloadIdentityPoolProviderId, length: {min: 4, max: 32}, from: validator}
  - {path: workloadIdentityPoolProviderId, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: x509.trustStore.trustAnchors, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iam-workloadidentityserviceagent}
spec:
  targets:
  - {pulumi: 'gcp:iam:WorkloadIdentityServiceAgent'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workload_identity_service_agent
    client: cli
    fields: [parent]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}

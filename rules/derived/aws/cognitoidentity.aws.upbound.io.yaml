# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cognitoidentitypoolproviderprincipaltag.cognitoidentity.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidentity.aws.m.upbound.io, kind: CognitoIdentityPoolProviderPrincipalTag}
  - {group: cognitoidentity.aws.upbound.io, kind: CognitoIdentityPoolProviderPrincipalTag}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_identity_pool_provider_principal_tag
    client: sdk
    fields: [identityPoolId, identityProviderName, principalTags, region, useDefaults]
  rules:
  - {path: identityPoolId, immutable: true, compare: exact, from: code}
  - {path: identityPoolId, length: {max: 55}, from: validator}
  - {path: identityPoolId, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: identityPoolId, required: true, from: schema}
  - {path: identityProviderName, immutable: true, compare: exact, from: code}
  - {path: identityProviderName, length: {max: 128}, from: validator}
  - {path: identityProviderName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pool.cognitoidentity.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidentity.aws.m.upbound.io, kind: Pool}
  - {group: cognitoidentity.aws.upbound.io, kind: Pool}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_identity_pool
    client: sdk
    fields: [allowClassicFlow, allowUnauthenticatedIdentities, clientId, cognitoIdentityProviders, developerProviderName, identityPoolName, openidConnectProviderArns, providerName, region, samlProviderArns, serverSideTokenCheck, supportedLoginProviders, tags]
  rules:
  - {path: cognitoIdentityProviders.clientId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cognitoIdentityProviders.clientId, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: cognitoIdentityProviders.providerName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cognitoIdentityProviders.providerName, pattern: '^[a-zA-Z0-9./:_-]+$', from: trial}
  - {path: developerProviderName, immutable: true, compare: exact, computed: false, from: code}
  - {path: developerProviderName, length: {max: 100}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: developerProviderName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: identityPoolName, immutable: true, compare: exact, from: code}
  - {path: identityPoolName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: identityPoolName, pattern: '^[a-zA-Z0-9 +,.=@_\t\n-]+$', from: trial}
  - {path: identityPoolName, required: true, from: schema}
  - {path: openidConnectProviderArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: openidConnectProviderArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: samlProviderArns, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: samlProviderArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: supportedLoginProviders, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: supportedLoginProviders, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'supportedLoginProviders.*', length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: poolrolesattachment.cognitoidentity.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidentity.aws.m.upbound.io, kind: PoolRolesAttachment}
  - {group: cognitoidentity.aws.upbound.io, kind: PoolRolesAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_identity_pool_roles_attachment
    client: sdk
    fields: [ambiguousRoleResolution, claim, identityPoolId, identityProvider, mappingRule, matchType, region, roleArn, roleMapping, roles, type, value]
  rules:
  - {path: identityPoolId, immutable: true, compare: exact, from: code}
  - {path: identityPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: roleMapping.ambiguousRoleResolution, allowed: [AuthenticatedRole, Deny], mayBeEmpty: false, from: validator}
  - {path: roleMapping.identityProvider, required: true, mayBeEmpty: true, from: schema}
  - {path: roleMapping.mappingRule, items: {max: 25}, from: schema}
  - {path: roleMapping.mappingRule.claim, pattern: '^[^ \t\n]+$', from: trial}
  - {path: roleMapping.mappingRule.claim, required: true, from: schema}
  - {path: roleMapping.mappingRule.matchType, allowed: [Contains, Equals, NotEqual, StartsWith], from: validator}
  - {path: roleMapping.mappingRule.matchType, required: true, from: schema}
  - {path: roleMapping.mappingRule.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleMapping.mappingRule.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: roleMapping.mappingRule.value, length: {max: 128}, from: validator}
  - {path: roleMapping.mappingRule.value, required: true, from: schema}
  - {path: roleMapping.type, allowed: [Rules, Token], from: validator}
  - {path: roleMapping.type, required: true, from: schema}
  - {path: roles, immutable: true, compare: exact, from: code}
  - {path: roles, required: true, from: schema}

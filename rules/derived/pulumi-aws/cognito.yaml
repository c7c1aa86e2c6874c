# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-identitypool}
spec:
  targets:
  - {pulumi: 'aws:cognito:IdentityPool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_identity_pool
    client: cli
    fields: [allowClassicFlow, allowUnauthenticatedIdentities, clientId, cognitoIdentityProviders, developerProviderName, identityPoolName, openidConnectProviderArns, providerName, region, samlProviderArns, serverSideTokenCheck, supportedLoginProviders, tags]
  rules:
  - {path: cognitoIdentityProviders.clientId, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cognitoIdentityProviders.clientId, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: cognitoIdentityProviders.providerName, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: cognitoIdentityProviders.providerName, pattern: '^[a-zA-Z0-9./:_-]+$', from: trial}
  - {path: developerProviderName, immutable: true, compare: exact, computed: false, from: code}
  - {path: developerProviderName, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: developerProviderName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: identityPoolName, immutable: true, compare: exact, from: code}
  - {path: identityPoolName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: identityPoolName, pattern: '^[a-zA-Z0-9 +,.=@_\t\n-]+$', from: trial}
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
metadata: {name: pulumi-aws-cognito-identitypoolproviderprincipaltag}
spec:
  targets:
  - {pulumi: 'aws:cognito:IdentityPoolProviderPrincipalTag'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_identity_pool_provider_principal_tag
    client: cli
    fields: [identityPoolId, identityProviderName, principalTags, region, useDefaults]
  rules:
  - {path: identityPoolId, immutable: true, compare: exact, from: code}
  - {path: identityPoolId, length: {max: 55}, from: validator}
  - {path: identityPoolId, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: identityProviderName, immutable: true, compare: exact, from: code}
  - {path: identityProviderName, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-identitypoolroleattachment}
spec:
  targets:
  - {pulumi: 'aws:cognito:IdentityPoolRoleAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_identity_pool_roles_attachment
    client: cli
    fields: [ambiguousRoleResolution, claim, identityPoolId, identityProvider, mappingRules, matchType, region, roleArn, roleMappings, roles, type, value]
  rules:
  - {path: identityPoolId, immutable: true, compare: exact, from: code}
  - {path: roleMappings.ambiguousRoleResolution, allowed: [AuthenticatedRole, Deny], mayBeEmpty: false, from: validator}
  - {path: roleMappings.mappingRules, items: {max: 25}, from: schema}
  - {path: roleMappings.mappingRules.claim, pattern: '^[^ \t\n]+$', from: trial}
  - {path: roleMappings.mappingRules.matchType, allowed: [Contains, Equals, NotEqual, StartsWith], from: validator}
  - {path: roleMappings.mappingRules.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleMappings.mappingRules.value, length: {max: 128}, from: validator}
  - {path: roleMappings.type, allowed: [Rules, Token], from: validator}
  - {path: roles, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-identityprovider}
spec:
  targets:
  - {pulumi: 'aws:cognito:IdentityProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_identity_provider
    client: cli
    fields: [attributeMapping, idpIdentifiers, providerDetails, providerName, providerType, region, userPoolId]
  rules:
  - {path: attributeMapping, keys: true, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'attributeMapping.*', length: {max: 131072}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: idpIdentifiers, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idpIdentifiers, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idpIdentifiers, pattern: '^[a-zA-Z0-9 +.=@_\t\n-]+$', from: trial}
  - {path: providerDetails, keys: true, length: {max: 131072}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'providerDetails.*', length: {max: 131072}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: providerName, immutable: true, compare: exact, from: code}
  - {path: providerName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerType, allowed: [Facebook, Google, LoginWithAmazon, OIDC, SAML, SignInWithApple], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-logdeliveryconfiguration}
spec:
  targets:
  - {pulumi: 'aws:cognito:LogDeliveryConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_log_delivery_configuration
    client: cli
    fields: [bucketArn, cloudWatchLogsConfiguration, eventSource, firehoseConfiguration, logConfigurations, logGroupArn, logLevel, region, s3Configuration, streamArn, userPoolId]
  rules:
  - {path: logConfigurations, required: true, from: validator}
  - {path: logConfigurations.cloudWatchLogsConfiguration.logGroupArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: logConfigurations.eventSource, allowed: [userAuthEvents, userNotification], from: validator}
  - {path: logConfigurations.firehoseConfiguration.streamArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: logConfigurations.logLevel, allowed: [ERROR, INFO], from: validator}
  - {path: logConfigurations.s3Configuration.bucketArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: userPoolId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-managedloginbranding}
spec:
  targets:
  - {pulumi: 'aws:cognito:ManagedLoginBranding'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_managed_login_branding
    client: cli
    fields: [assets, bytes, category, clientId, colorMode, extension, region, resourceId, settings, useCognitoProvidedValues, userPoolId]
  rules:
  - {exactlyOneOf: [settings, useCognitoProvidedValues], from: validator}
  - {path: assets, immutable: true, listType: set, from: code}
  - {path: assets, items: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: assets.bytes, length: {max: 1000000}, witness: cfn-lint 1.64.0, from: model}
  - {path: assets.category, allowed: [AUTH_APP_GRAPHIC, EMAIL_GRAPHIC, FAVICON_ICO, FAVICON_SVG, FORM_BACKGROUND, FORM_LOGO, IDP_BUTTON_ICON, PAGE_BACKGROUND, PAGE_FOOTER_BACKGROUND, PAGE_FOOTER_LOGO, PAGE_HEADER_BACKGROUND, PAGE_HEADER_LOGO, PASSKEY_GRAPHIC, PASSWORD_GRAPHIC, SMS_GRAPHIC], from: validator}
  - {path: assets.colorMode, allowed: [DARK, DYNAMIC, LIGHT], from: validator}
  - {path: assets.extension, allowed: [ICO, JPEG, PNG, SVG, WEBP], from: validator}
  - {path: assets.resourceId, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: clientId, immutable: true, from: code}
  - {path: clientId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings, format: json, mayBeEmpty: false, from: validator}
  - {path: userPoolId, immutable: true, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-manageduserpoolclient}
spec:
  targets:
  - {pulumi: 'aws:cognito:ManagedUserPoolClient'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_managed_user_pool_client
    client: cli
    fields: [accessToken, accessTokenValidity, allowedOauthFlows, allowedOauthFlowsUserPoolClient, allowedOauthScopes, analyticsConfiguration, applicationArn, applicationId, authSessionValidity, callbackUrls, defaultRedirectUri, enablePropagateAdditionalUserContextData, enableTokenRevocation, explicitAuthFlows, externalId, feature, idToken, idTokenValidity, logoutUrls, namePattern, namePrefix, preventUserExistenceErrors, readAttributes, refreshToken, refreshTokenRotation, refreshTokenValidity, region, retryGracePeriodSeconds, roleArn, supportedIdentityProviders, tokenValidityUnits, userDataShared, userPoolId, writeAttributes]
  rules:
  - {exactlyOneOf: [namePattern, namePrefix], from: validator}
  - {path: allowedOauthFlows, allowed: [client_credentials, code, implicit], from: validator}
  - {path: allowedOauthFlows, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration, exactlyOneOf: [applicationArn, applicationId], from: validator}
  - {path: analyticsConfiguration.applicationArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.applicationId, requires: [externalId], from: validator}
  - {path: analyticsConfiguration.applicationId, requires: [roleArn], from: validator}
  - {path: analyticsConfiguration.externalId, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: analyticsConfiguration.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authSessionValidity, range: {min: 3, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: callbackUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: callbackUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultRedirectUri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: explicitAuthFlows, allowed: [ADMIN_NO_SRP_AUTH, ALLOW_ADMIN_USER_PASSWORD_AUTH, ALLOW_CUSTOM_AUTH, ALLOW_REFRESH_TOKEN_AUTH, ALLOW_USER_AUTH, ALLOW_USER_PASSWORD_AUTH, ALLOW_USER_SRP_AUTH, CUSTOM_AUTH_FLOW_ONLY, USER_PASSWORD_AUTH], from: validator}
  - {path: logoutUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logoutUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namePattern, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: preventUserExistenceErrors, allowed: [ENABLED, LEGACY], from: validator}
  - {path: readAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: refreshTokenRotation.feature, allowed: [DISABLED, ENABLED], from: validator}
  - {path: refreshTokenRotation.retryGracePeriodSeconds, range: {min: 0, max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: supportedIdentityProviders, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenValidityUnits.accessToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.idToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.refreshToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: userPoolId, immutable: true, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: writeAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-resourceserver}
spec:
  targets:
  - {pulumi: 'aws:cognito:ResourceServer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_resource_server
    client: cli
    fields: [identifier, name, region, scopeDescription, scopeName, scopes, userPoolId]
  rules:
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: identifier, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scopes, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: scopes.scopeDescription, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scopes.scopeName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-riskconfiguration}
spec:
  targets:
  - {pulumi: 'aws:cognito:RiskConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_risk_configuration
    client: cli
    fields: [accountTakeoverRiskConfiguration, actions, blockEmail, blockedIpRangeLists, clientId, compromisedCredentialsRiskConfiguration, eventAction, eventFilters, from, highAction, htmlBody, lowAction, mediumAction, mfaEmail, noActionEmail, notify, notifyConfiguration, region, replyTo, riskExceptionConfiguration, skippedIpRangeLists, sourceArn, subject, textBody, userPoolId]
  rules:
  - {atLeastOneOf: [accountTakeoverRiskConfiguration, compromisedCredentialsRiskConfiguration, riskExceptionConfiguration], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.highAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.lowAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.mediumAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: compromisedCredentialsRiskConfiguration.actions.eventAction, allowed: [BLOCK, NO_ACTION], from: validator}
  - {path: compromisedCredentialsRiskConfiguration.eventFilters, allowed: [PASSWORD_CHANGE, SIGN_IN, SIGN_UP], from: validator}
  - {path: riskExceptionConfiguration, atLeastOneOf: [blockedIpRangeLists, skippedIpRangeLists], from: validator}
  - {path: riskExceptionConfiguration.blockedIpRangeLists, format: cidr, from: validator}
  - {path: riskExceptionConfiguration.skippedIpRangeLists, format: cidr, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-user}
spec:
  targets:
  - {pulumi: 'aws:cognito:User'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_user
    client: cli
    fields: [attributes, clientMetadata, desiredDeliveryMediums, enabled, forceAliasCreation, messageAction, password, region, temporaryPassword, userPoolId, username, validationData]
  rules:
  - {path: desiredDeliveryMediums, allowed: [EMAIL, SMS], from: validator}
  - {path: messageAction, allowed: [RESEND, SUPPRESS], mayBeEmpty: false, from: validator}
  - {path: password, forbids: [temporaryPassword], from: validator}
  - {path: password, length: {min: 6, max: 256}, mayBeEmpty: false, from: validator}
  - {path: temporaryPassword, length: {min: 6, max: 256}, mayBeEmpty: false, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-usergroup}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_group
    client: cli
    fields: [description, name, precedence, region, roleArn, userPoolId]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-useringroup}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserInGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_user_in_group
    client: cli
    fields: [groupName, region, userPoolId, username]
  rules:
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 128}, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-userpool}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserPool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool
    client: cli
    fields: [accountRecoverySetting, adminCreateUserConfig, advancedSecurityAdditionalFlows, advancedSecurityMode, aliasAttributes, allowAdminCreateUserOnly, allowedFirstAuthFactors, attributeDataType, attributesRequireVerificationBeforeUpdates, autoVerifiedAttributes, caseSensitive, challengeRequiredOnNewDevice, configurationSet, createAuthChallenge, customAuthMode, customEmailSender, customMessage, customSmsSender, defaultEmailOption, defineAuthChallenge, deletionProtection, developerOnlyAttribute, deviceConfiguration, deviceOnlyRememberedOnUserPrompt, emailConfiguration, emailMessage, emailMessageByLink, emailMfaConfiguration, emailSendingAccount, emailSubject, emailSubjectByLink, emailVerificationMessage, emailVerificationSubject, enabled, externalId, fromEmailAddress, inviteMessageTemplate, kmsKeyId, lambdaArn, lambdaConfig, lambdaVersion, maxLength, maxValue, message, mfaConfiguration, minLength, minValue, minimumLength, mutable, name, numberAttributeConstraints, passwordHistorySize, passwordPolicy, postAuthentication, postConfirmation, preAuthentication, preSignUp, preTokenGeneration, preTokenGenerationConfig, priority, recoveryMechanisms, region, relyingPartyId, replyToEmailAddress, requireLowercase, requireNumbers, requireSymbols, requireUppercase, required, schemas, signInPolicy, smsAuthenticationMessage, smsConfiguration, smsMessage, smsVerificationMessage, snsCallerArn, snsRegion, softwareTokenMfaConfiguration, sourceArn, stringAttributeConstraints, subject, tags, temporaryPasswordValidityDays, userAttributeUpdateSettings, userMigration, userPoolAddOns, userPoolTier, userVerification, usernameAttributes, usernameConfiguration, verificationMessageTemplate, verifyAuthChallengeResponse, webAuthnConfiguration]
  rules:
  - {path: accountRecoverySetting.recoveryMechanisms, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accountRecoverySetting.recoveryMechanisms.name, allowed: [admin_only, verified_email, verified_phone_number], from: validator}
  - {path: accountRecoverySetting.recoveryMechanisms.priority, range: {min: 1, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: adminCreateUserConfig.inviteMessageTemplate.emailMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: adminCreateUserConfig.inviteMessageTemplate.emailSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: adminCreateUserConfig.inviteMessageTemplate.smsMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: aliasAttributes, allowed: [email, phone_number, preferred_username], from: validator}
  - {path: aliasAttributes, forbids: [usernameAttributes], from: validator}
  - {path: aliasAttributes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoVerifiedAttributes, allowed: [email, phone_number], from: validator}
  - {path: deletionProtection, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
  - {path: emailConfiguration.configurationSet, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailConfiguration.emailSendingAccount, allowed: [COGNITO_DEFAULT, DEVELOPER], mayBeEmpty: false, from: validator}
  - {path: emailConfiguration.replyToEmailAddress, pattern: '^.+@.+$', from: trial}
  - {path: emailConfiguration.sourceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailConfiguration.sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: emailMfaConfiguration.message, length: {min: 6, max: 20000}, mayBeEmpty: false, from: validator}
  - {path: emailMfaConfiguration.subject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: emailVerificationMessage, forbids: [verificationMessageTemplate.emailMessage], from: validator}
  - {path: emailVerificationMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailVerificationSubject, forbids: [verificationMessageTemplate.emailSubject], from: validator}
  - {path: emailVerificationSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lambdaConfig.createAuthChallenge, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.createAuthChallenge, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customEmailSender, requires: [kmsKeyId], from: validator}
  - {path: lambdaConfig.customEmailSender.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customEmailSender.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customEmailSender.lambdaVersion, allowed: [V1_0], from: validator}
  - {path: lambdaConfig.customMessage, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customMessage, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customSmsSender, requires: [kmsKeyId], from: validator}
  - {path: lambdaConfig.customSmsSender.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customSmsSender.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customSmsSender.lambdaVersion, allowed: [V1_0], from: validator}
  - {path: lambdaConfig.defineAuthChallenge, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.defineAuthChallenge, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.kmsKeyId, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.postAuthentication, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.postAuthentication, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.postConfirmation, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.postConfirmation, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preAuthentication, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.preAuthentication, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preSignUp, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.preSignUp, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preTokenGeneration, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.preTokenGeneration, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaVersion, allowed: [V1_0, V2_0, V3_0], from: validator}
  - {path: lambdaConfig.userMigration, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.userMigration, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.verifyAuthChallengeResponse, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.verifyAuthChallengeResponse, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mfaConfiguration, allowed: ['OFF', 'ON', OPTIONAL], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: model}
  - {path: passwordPolicy.minimumLength, range: {min: 6, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: passwordPolicy.passwordHistorySize, range: {min: 0, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: passwordPolicy.temporaryPasswordValidityDays, range: {min: 0, max: 365}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schemas, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: schemas.attributeDataType, allowed: [Boolean, DateTime, Number, String], from: validator}
  - {path: schemas.name, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schemas.numberAttributeConstraints.maxValue, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schemas.numberAttributeConstraints.minValue, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schemas.stringAttributeConstraints.maxLength, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schemas.stringAttributeConstraints.minLength, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: signInPolicy.allowedFirstAuthFactors, allowed: [EMAIL_OTP, PASSWORD, SMS_OTP, WEB_AUTHN], from: validator}
  - {path: signInPolicy.allowedFirstAuthFactors, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsAuthenticationMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.externalId, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.snsCallerArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.snsCallerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: smsConfiguration.snsRegion, length: {min: 5, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.snsRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: smsVerificationMessage, forbids: [verificationMessageTemplate.smsMessage], from: validator}
  - {path: smsVerificationMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: userAttributeUpdateSettings.attributesRequireVerificationBeforeUpdates, allowed: [email, phone_number], from: validator}
  - {path: userPoolAddOns.advancedSecurityAdditionalFlows.customAuthMode, allowed: [AUDIT, ENFORCED], mayBeEmpty: false, from: validator}
  - {path: userPoolAddOns.advancedSecurityMode, allowed: [AUDIT, ENFORCED, 'OFF'], from: validator}
  - {path: userPoolTier, allowed: [ESSENTIALS, LITE, PLUS], mayBeEmpty: false, from: validator}
  - {path: usernameAttributes, allowed: [email, phone_number], from: validator}
  - {path: usernameAttributes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: usernameConfiguration.caseSensitive, immutable: true, compare: exact, computed: true, from: code}
  - {path: verificationMessageTemplate.defaultEmailOption, allowed: [CONFIRM_WITH_CODE, CONFIRM_WITH_LINK], mayBeEmpty: false, from: validator}
  - {path: verificationMessageTemplate.emailMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: verificationMessageTemplate.emailMessageByLink, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: verificationMessageTemplate.emailSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: verificationMessageTemplate.emailSubjectByLink, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: verificationMessageTemplate.smsMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: webAuthnConfiguration.userVerification, allowed: [preferred, required], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-userpoolclient}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserPoolClient'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool_client
    client: cli
    fields: [accessToken, accessTokenValidity, allowedOauthFlows, allowedOauthFlowsUserPoolClient, allowedOauthScopes, analyticsConfiguration, applicationArn, applicationId, authSessionValidity, callbackUrls, defaultRedirectUri, enablePropagateAdditionalUserContextData, enableTokenRevocation, explicitAuthFlows, externalId, feature, generateSecret, idToken, idTokenValidity, logoutUrls, name, preventUserExistenceErrors, readAttributes, refreshToken, refreshTokenRotation, refreshTokenValidity, region, retryGracePeriodSeconds, roleArn, supportedIdentityProviders, tokenValidityUnits, userDataShared, userPoolId, writeAttributes]
  rules:
  - {path: allowedOauthFlows, allowed: [client_credentials, code, implicit], from: validator}
  - {path: allowedOauthFlows, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration, exactlyOneOf: [applicationArn, applicationId], from: validator}
  - {path: analyticsConfiguration.applicationArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.applicationId, requires: [externalId], from: validator}
  - {path: analyticsConfiguration.applicationId, requires: [roleArn], from: validator}
  - {path: analyticsConfiguration.externalId, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: analyticsConfiguration.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authSessionValidity, range: {min: 3, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: callbackUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: callbackUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultRedirectUri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: explicitAuthFlows, allowed: [ADMIN_NO_SRP_AUTH, ALLOW_ADMIN_USER_PASSWORD_AUTH, ALLOW_CUSTOM_AUTH, ALLOW_REFRESH_TOKEN_AUTH, ALLOW_USER_AUTH, ALLOW_USER_PASSWORD_AUTH, ALLOW_USER_SRP_AUTH, CUSTOM_AUTH_FLOW_ONLY, USER_PASSWORD_AUTH], from: validator}
  - {path: generateSecret, immutable: true, computed: false, from: code}
  - {path: logoutUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logoutUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: preventUserExistenceErrors, allowed: [ENABLED, LEGACY], from: validator}
  - {path: readAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: refreshTokenRotation.feature, allowed: [DISABLED, ENABLED], from: validator}
  - {path: refreshTokenRotation.retryGracePeriodSeconds, range: {min: 0, max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: supportedIdentityProviders, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenValidityUnits.accessToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.idToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.refreshToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: userPoolId, immutable: true, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: writeAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-userpooldomain}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserPoolDomain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool_domain
    client: cli
    fields: [certificateArn, domain, managedLoginVersion, region, userPoolId]
  rules:
  - {path: certificateArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: managedLoginVersion, allowed: [1, 2], from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cognito-userpooluicustomization}
spec:
  targets:
  - {pulumi: 'aws:cognito:UserPoolUICustomization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_user_pool_ui_customization
    client: cli
    fields: [clientId, css, imageFile, region, userPoolId]
  rules:
  - {atLeastOneOf: [css, imageFile], from: validator}

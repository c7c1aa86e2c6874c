# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: identityprovider.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: IdentityProvider}
  - {group: cognitoidp.aws.upbound.io, kind: IdentityProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_identity_provider
    client: sdk
    fields: [attributeMapping, idpIdentifiers, providerDetails, providerName, providerType, region, userPoolId]
  rules:
  - {path: attributeMapping, keys: true, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: 'attributeMapping.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: idpIdentifiers, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idpIdentifiers, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idpIdentifiers, pattern: '^[a-zA-Z0-9 +.=@_\t\n-]+$', from: trial}
  - {path: providerDetails, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: providerDetails, required: true, from: schema}
  - {path: 'providerDetails.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: providerName, immutable: true, compare: exact, from: code}
  - {path: providerName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerName, required: true, from: schema}
  - {path: providerType, allowed: [Facebook, Google, LoginWithAmazon, OIDC, SAML, SignInWithApple], from: validator}
  - {path: providerType, immutable: true, compare: exact, from: code}
  - {path: providerType, required: true, from: schema}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceserver.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: ResourceServer}
  - {group: cognitoidp.aws.upbound.io, kind: ResourceServer}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_resource_server
    client: sdk
    fields: [identifier, name, region, scope, scopeDescription, scopeName, userPoolId]
  rules:
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: identifier, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: identifier, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: scope, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: scope.scopeDescription, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scope.scopeDescription, required: true, from: schema}
  - {path: scope.scopeName, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scope.scopeName, required: true, from: schema}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: riskconfiguration.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: RiskConfiguration}
  - {group: cognitoidp.aws.upbound.io, kind: RiskConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_risk_configuration
    client: sdk
    fields: [accountTakeoverRiskConfiguration, actions, blockEmail, blockedIpRangeList, clientId, compromisedCredentialsRiskConfiguration, eventAction, eventFilter, from, highAction, htmlBody, lowAction, mediumAction, mfaEmail, noActionEmail, notify, notifyConfiguration, region, replyTo, riskExceptionConfiguration, skippedIpRangeList, sourceArn, subject, textBody, userPoolId]
  rules:
  - {atLeastOneOf: [accountTakeoverRiskConfiguration, compromisedCredentialsRiskConfiguration, riskExceptionConfiguration], from: validator}
  - {path: accountTakeoverRiskConfiguration, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.highAction, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.highAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.highAction.eventAction, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.highAction.notify, required: true, doubt: zero-value, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.lowAction, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.lowAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.lowAction.eventAction, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.lowAction.notify, required: true, doubt: zero-value, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.mediumAction, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.mediumAction.eventAction, allowed: [BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED, NO_ACTION], from: validator}
  - {path: accountTakeoverRiskConfiguration.actions.mediumAction.eventAction, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.actions.mediumAction.notify, required: true, doubt: zero-value, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.htmlBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.subject, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail.textBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.htmlBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.subject, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail.textBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail, items: {max: 1}, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.htmlBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.htmlBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.subject, length: {max: 140}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.subject, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.textBody, length: {min: 6, max: 20000}, from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail.textBody, required: true, from: schema}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: accountTakeoverRiskConfiguration.notifyConfiguration.sourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: clientId, immutable: true, compare: exact, computed: false, from: code}
  - {path: compromisedCredentialsRiskConfiguration, items: {max: 1}, from: schema}
  - {path: compromisedCredentialsRiskConfiguration.actions, items: {max: 1}, from: schema}
  - {path: compromisedCredentialsRiskConfiguration.actions, required: true, from: schema}
  - {path: compromisedCredentialsRiskConfiguration.actions.eventAction, allowed: [BLOCK, NO_ACTION], from: validator}
  - {path: compromisedCredentialsRiskConfiguration.actions.eventAction, required: true, from: schema}
  - {path: compromisedCredentialsRiskConfiguration.eventFilter, allowed: [PASSWORD_CHANGE, SIGN_IN, SIGN_UP], from: validator}
  - {path: riskExceptionConfiguration, atLeastOneOf: [blockedIpRangeList, skippedIpRangeList], from: validator}
  - {path: riskExceptionConfiguration, items: {max: 1}, from: schema}
  - {path: riskExceptionConfiguration.blockedIpRangeList, format: cidr, from: validator}
  - {path: riskExceptionConfiguration.skippedIpRangeList, format: cidr, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: User}
  - {group: cognitoidp.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user
    identifier: username
    client: sdk
    fields: [attributes, clientMetadata, desiredDeliveryMediums, enabled, forceAliasCreation, messageAction, password, region, temporaryPassword, userPoolId, validationData]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: desiredDeliveryMediums, allowed: [EMAIL, SMS], from: validator}
  - {path: messageAction, allowed: [RESEND, SUPPRESS], mayBeEmpty: false, from: validator}
  - {path: password, forbids: [temporaryPassword], from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usergroup.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserGroup}
  - {group: cognitoidp.aws.upbound.io, kind: UserGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_group
    client: sdk
    fields: [description, name, precedence, region, roleArn, userPoolId]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: name, required: true, from: schema}
  - {path: precedence, wholeNumber: true, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8, from: model}
  - {path: userPoolId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: useringroup.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserInGroup}
  - {group: cognitoidp.aws.upbound.io, kind: UserInGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_in_group
    client: sdk
    fields: [groupName, region, userPoolId, username]
  rules:
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: groupName, required: true, from: schema}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: userPoolId, required: true, from: schema}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, length: {max: 128}, from: validator}
  - {path: username, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpool.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserPool}
  - {group: cognitoidp.aws.upbound.io, kind: UserPool}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool
    client: sdk
    computed: [emailVerificationMessage, emailVerificationSubject, smsVerificationMessage, verificationMessageTemplate.emailMessage, verificationMessageTemplate.emailSubject, verificationMessageTemplate.smsMessage]
    fields: [accountRecoverySetting, adminCreateUserConfig, advancedSecurityAdditionalFlows, advancedSecurityMode, aliasAttributes, allowAdminCreateUserOnly, allowedFirstAuthFactors, attributeDataType, attributesRequireVerificationBeforeUpdate, autoVerifiedAttributes, caseSensitive, challengeRequiredOnNewDevice, configurationSet, createAuthChallenge, customAuthMode, customEmailSender, customMessage, customSmsSender, defaultEmailOption, defineAuthChallenge, deletionProtection, developerOnlyAttribute, deviceConfiguration, deviceOnlyRememberedOnUserPrompt, emailConfiguration, emailMessage, emailMessageByLink, emailMfaConfiguration, emailSendingAccount, emailSubject, emailSubjectByLink, emailVerificationMessage, emailVerificationSubject, enabled, externalId, fromEmailAddress, inviteMessageTemplate, kmsKeyId, lambdaArn, lambdaConfig, lambdaVersion, maxLength, maxValue, message, mfaConfiguration, minLength, minValue, minimumLength, mutable, name, numberAttributeConstraints, passwordHistorySize, passwordPolicy, postAuthentication, postConfirmation, preAuthentication, preSignUp, preTokenGeneration, preTokenGenerationConfig, priority, recoveryMechanism, region, relyingPartyId, replyToEmailAddress, requireLowercase, requireNumbers, requireSymbols, requireUppercase, required, schema, signInPolicy, smsAuthenticationMessage, smsConfiguration, smsMessage, smsVerificationMessage, snsCallerArn, snsRegion, softwareTokenMfaConfiguration, sourceArn, stringAttributeConstraints, subject, tags, temporaryPasswordValidityDays, userAttributeUpdateSettings, userMigration, userPoolAddOns, userPoolTier, userVerification, usernameAttributes, usernameConfiguration, verificationMessageTemplate, verifyAuthChallengeResponse, webAuthnConfiguration]
  rules:
  - {path: accountRecoverySetting, items: {max: 1}, from: schema}
  - {path: accountRecoverySetting.recoveryMechanism, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accountRecoverySetting.recoveryMechanism.name, allowed: [admin_only, verified_email, verified_phone_number], from: validator}
  - {path: accountRecoverySetting.recoveryMechanism.name, required: true, from: schema}
  - {path: accountRecoverySetting.recoveryMechanism.priority, range: {min: 1, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: accountRecoverySetting.recoveryMechanism.priority, required: true, doubt: zero-value, from: schema}
  - {path: accountRecoverySetting.recoveryMechanism.priority, wholeNumber: true, from: validator}
  - {path: adminCreateUserConfig, items: {max: 1}, from: schema}
  - {path: adminCreateUserConfig.inviteMessageTemplate, items: {max: 1}, from: schema}
  - {path: adminCreateUserConfig.inviteMessageTemplate.emailMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: adminCreateUserConfig.inviteMessageTemplate.emailSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: adminCreateUserConfig.inviteMessageTemplate.smsMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: aliasAttributes, allowed: [email, phone_number, preferred_username], from: validator}
  - {path: aliasAttributes, forbids: [usernameAttributes], from: validator}
  - {path: aliasAttributes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoVerifiedAttributes, allowed: [email, phone_number], from: validator}
  - {path: deletionProtection, allowed: [ACTIVE, INACTIVE], mayBeEmpty: false, from: validator}
  - {path: deviceConfiguration, items: {max: 1}, from: schema}
  - {path: emailConfiguration, items: {max: 1}, from: schema}
  - {path: emailConfiguration.configurationSet, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailConfiguration.emailSendingAccount, allowed: [COGNITO_DEFAULT, DEVELOPER], mayBeEmpty: false, from: validator}
  - {path: emailConfiguration.replyToEmailAddress, pattern: '^.+@.+$', from: trial}
  - {path: emailConfiguration.sourceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailConfiguration.sourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: emailMfaConfiguration, items: {max: 1}, from: schema}
  - {path: emailMfaConfiguration.message, length: {min: 6, max: 20000}, mayBeEmpty: false, from: validator}
  - {path: emailMfaConfiguration.subject, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: emailVerificationMessage, forbids: [verificationMessageTemplate.emailMessage], from: validator}
  - {path: emailVerificationMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emailVerificationSubject, forbids: [verificationMessageTemplate.emailSubject], from: validator}
  - {path: emailVerificationSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lambdaConfig, items: {max: 1}, from: schema}
  - {path: lambdaConfig.createAuthChallenge, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.createAuthChallenge, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customEmailSender, items: {max: 1}, from: schema}
  - {path: lambdaConfig.customEmailSender, requires: [kmsKeyId], from: validator}
  - {path: lambdaConfig.customEmailSender.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customEmailSender.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customEmailSender.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaConfig.customEmailSender.lambdaVersion, allowed: [V1_0], from: validator}
  - {path: lambdaConfig.customEmailSender.lambdaVersion, required: true, from: schema}
  - {path: lambdaConfig.customMessage, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customMessage, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customSmsSender, items: {max: 1}, from: schema}
  - {path: lambdaConfig.customSmsSender, requires: [kmsKeyId], from: validator}
  - {path: lambdaConfig.customSmsSender.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.customSmsSender.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.customSmsSender.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaConfig.customSmsSender.lambdaVersion, allowed: [V1_0], from: validator}
  - {path: lambdaConfig.customSmsSender.lambdaVersion, required: true, from: schema}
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
  - {path: lambdaConfig.preTokenGenerationConfig, items: {max: 1}, from: schema}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaVersion, allowed: [V1_0, V2_0, V3_0], from: validator}
  - {path: lambdaConfig.preTokenGenerationConfig.lambdaVersion, required: true, from: schema}
  - {path: lambdaConfig.userMigration, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.userMigration, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: lambdaConfig.verifyAuthChallengeResponse, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lambdaConfig.verifyAuthChallengeResponse, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mfaConfiguration, allowed: ['OFF', 'ON', OPTIONAL], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, from: schema}
  - {path: passwordPolicy, items: {max: 1}, from: schema}
  - {path: passwordPolicy.minimumLength, range: {min: 6, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: passwordPolicy.minimumLength, wholeNumber: true, from: validator}
  - {path: passwordPolicy.passwordHistorySize, range: {min: 0, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: passwordPolicy.passwordHistorySize, wholeNumber: true, from: validator}
  - {path: passwordPolicy.temporaryPasswordValidityDays, range: {min: 0, max: 365}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: passwordPolicy.temporaryPasswordValidityDays, wholeNumber: true, from: validator}
  - {path: schema, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: schema.attributeDataType, allowed: [Boolean, DateTime, Number, String], from: validator}
  - {path: schema.attributeDataType, required: true, from: schema}
  - {path: schema.name, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: schema.name, required: true, from: schema}
  - {path: schema.numberAttributeConstraints, items: {max: 1}, from: schema}
  - {path: schema.numberAttributeConstraints.maxValue, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schema.numberAttributeConstraints.minValue, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schema.stringAttributeConstraints, items: {max: 1}, from: schema}
  - {path: schema.stringAttributeConstraints.maxLength, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schema.stringAttributeConstraints.minLength, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: signInPolicy, items: {max: 1}, from: schema}
  - {path: signInPolicy.allowedFirstAuthFactors, allowed: [EMAIL_OTP, PASSWORD, SMS_OTP, WEB_AUTHN], from: validator}
  - {path: signInPolicy.allowedFirstAuthFactors, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsAuthenticationMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration, items: {max: 1}, from: schema}
  - {path: smsConfiguration.externalId, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.externalId, required: true, mayBeEmpty: true, from: schema}
  - {path: smsConfiguration.snsCallerArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.snsCallerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: smsConfiguration.snsCallerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: smsConfiguration.snsRegion, length: {min: 5, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: smsConfiguration.snsRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: smsVerificationMessage, forbids: [verificationMessageTemplate.smsMessage], from: validator}
  - {path: smsVerificationMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: softwareTokenMfaConfiguration, items: {max: 1}, from: schema}
  - {path: softwareTokenMfaConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userAttributeUpdateSettings, items: {max: 1}, from: schema}
  - {path: userAttributeUpdateSettings.attributesRequireVerificationBeforeUpdate, allowed: [email, phone_number], from: validator}
  - {path: userAttributeUpdateSettings.attributesRequireVerificationBeforeUpdate, required: true, mayBeEmpty: true, from: schema}
  - {path: userPoolAddOns, items: {max: 1}, from: schema}
  - {path: userPoolAddOns.advancedSecurityAdditionalFlows, items: {max: 1}, from: schema}
  - {path: userPoolAddOns.advancedSecurityAdditionalFlows.customAuthMode, allowed: [AUDIT, ENFORCED], mayBeEmpty: false, from: validator}
  - {path: userPoolAddOns.advancedSecurityMode, allowed: [AUDIT, ENFORCED, 'OFF'], from: validator}
  - {path: userPoolAddOns.advancedSecurityMode, required: true, from: schema}
  - {path: userPoolTier, allowed: [ESSENTIALS, LITE, PLUS], mayBeEmpty: false, from: validator}
  - {path: usernameAttributes, allowed: [email, phone_number], from: validator}
  - {path: usernameAttributes, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: usernameConfiguration, items: {max: 1}, from: schema}
  - {path: usernameConfiguration.caseSensitive, immutable: true, compare: exact, computed: true, from: code}
  - {path: verificationMessageTemplate, items: {max: 1}, from: schema}
  - {path: verificationMessageTemplate.defaultEmailOption, allowed: [CONFIRM_WITH_CODE, CONFIRM_WITH_LINK], mayBeEmpty: false, from: validator}
  - {path: verificationMessageTemplate.emailMessage, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: verificationMessageTemplate.emailMessageByLink, length: {min: 6, max: 20000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: verificationMessageTemplate.emailSubject, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: verificationMessageTemplate.emailSubjectByLink, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: verificationMessageTemplate.smsMessage, length: {min: 6, max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: webAuthnConfiguration, items: {max: 1}, from: schema}
  - {path: webAuthnConfiguration.userVerification, allowed: [preferred, required], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpoolclient.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserPoolClient}
  - {group: cognitoidp.aws.upbound.io, kind: UserPoolClient}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool_client
    client: framework
    computed: [analyticsConfiguration.roleArn]
    fields: [accessToken, accessTokenValidity, allowedOauthFlows, allowedOauthFlowsUserPoolClient, allowedOauthScopes, analyticsConfiguration, applicationArn, applicationId, authSessionValidity, callbackUrls, defaultRedirectUri, enablePropagateAdditionalUserContextData, enableTokenRevocation, explicitAuthFlows, externalId, feature, generateSecret, idToken, idTokenValidity, logoutUrls, name, preventUserExistenceErrors, readAttributes, refreshToken, refreshTokenRotation, refreshTokenValidity, region, retryGracePeriodSeconds, roleArn, supportedIdentityProviders, tokenValidityUnits, userDataShared, userPoolId, writeAttributes]
  rules:
  - {path: accessTokenValidity, wholeNumber: true, from: validator}
  - {path: allowedOauthFlows, allowed: [client_credentials, code, implicit], from: validator}
  - {path: allowedOauthFlows, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedOauthScopes, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration, exactlyOneOf: [applicationArn, applicationId], from: validator}
  - {path: analyticsConfiguration, items: {max: 1}, from: validator}
  - {path: analyticsConfiguration.applicationArn, forbids: [externalId], from: description}
  - {path: analyticsConfiguration.applicationArn, forbids: [roleArn], from: description}
  - {path: analyticsConfiguration.applicationArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.applicationId, requires: [externalId], from: validator}
  - {path: analyticsConfiguration.applicationId, requires: [roleArn], from: validator}
  - {path: analyticsConfiguration.externalId, length: {max: 131072}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: analyticsConfiguration.roleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: analyticsConfiguration.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authSessionValidity, range: {min: 3, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authSessionValidity, wholeNumber: true, from: validator}
  - {path: callbackUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: callbackUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultRedirectUri, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: explicitAuthFlows, allowed: [ADMIN_NO_SRP_AUTH, ALLOW_ADMIN_USER_PASSWORD_AUTH, ALLOW_CUSTOM_AUTH, ALLOW_REFRESH_TOKEN_AUTH, ALLOW_USER_AUTH, ALLOW_USER_PASSWORD_AUTH, ALLOW_USER_SRP_AUTH, CUSTOM_AUTH_FLOW_ONLY, USER_PASSWORD_AUTH], from: validator}
  - {path: generateSecret, immutable: true, computed: false, from: code}
  - {path: idTokenValidity, wholeNumber: true, from: validator}
  - {path: logoutUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: logoutUrls, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: preventUserExistenceErrors, allowed: [ENABLED, LEGACY], from: validator}
  - {path: readAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: refreshTokenRotation, items: {max: 1}, from: validator}
  - {path: refreshTokenRotation.feature, allowed: [DISABLED, ENABLED], from: validator}
  - {path: refreshTokenRotation.feature, required: true, mayBeEmpty: true, from: schema}
  - {path: refreshTokenRotation.retryGracePeriodSeconds, range: {min: 0, max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: refreshTokenRotation.retryGracePeriodSeconds, wholeNumber: true, from: validator}
  - {path: refreshTokenValidity, wholeNumber: true, from: validator}
  - {path: supportedIdentityProviders, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenValidityUnits, items: {max: 1}, from: validator}
  - {path: tokenValidityUnits.accessToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.idToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: tokenValidityUnits.refreshToken, allowed: [days, hours, minutes, seconds], from: validator}
  - {path: userPoolId, immutable: true, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: writeAttributes, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpooldomain.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserPoolDomain}
  - {group: cognitoidp.aws.upbound.io, kind: UserPoolDomain}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cognito_user_pool_domain
    client: sdk
    fields: [certificateArn, domain, managedLoginVersion, region, userPoolId]
  rules:
  - {path: certificateArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domain, required: true, from: schema}
  - {path: managedLoginVersion, allowed: [1, 2], from: validator}
  - {path: managedLoginVersion, wholeNumber: true, from: validator}
  - {path: userPoolId, immutable: true, compare: exact, from: code}
  - {path: userPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpooluicustomization.cognitoidp.aws.upbound.io}
spec:
  targets:
  - {group: cognitoidp.aws.m.upbound.io, kind: UserPoolUICustomization}
  - {group: cognitoidp.aws.upbound.io, kind: UserPoolUICustomization}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cognito_user_pool_ui_customization
    client: sdk
    fields: [clientId, css, imageFile, region, userPoolId]
  rules:
  - {atLeastOneOf: [css, imageFile], from: validator}
  - {path: userPoolId, required: true, mayBeEmpty: true, from: schema}

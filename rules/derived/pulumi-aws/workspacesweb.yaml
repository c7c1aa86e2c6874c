# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-browsersettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:BrowserSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_browser_settings
    client: cli
    fields: [additionalEncryptionContext, browserPolicy, customerManagedKey, region, tags]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: browserPolicy, format: json, from: validator}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-browsersettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:BrowserSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_browser_settings_association
    client: cli
    fields: [browserSettingsArn, portalArn, region]
  rules:
  - {path: browserSettingsArn, format: arn, from: validator}
  - {path: browserSettingsArn, immutable: true, from: code}
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-dataprotectionsettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:DataProtectionSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_data_protection_settings
    client: cli
    fields: [additionalEncryptionContext, builtInPatternId, confidenceLevel, customPattern, customerManagedKey, description, displayName, enforcedUrls, exemptUrls, globalConfidenceLevel, globalEnforcedUrls, globalExemptUrls, inlineRedactionConfiguration, inlineRedactionPatterns, keywordRegex, patternDescription, patternName, patternRegex, redactionPlaceHolderText, redactionPlaceHolderType, redactionPlaceHolders, region, tags]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: customerManagedKey, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.globalConfidenceLevel, range: {min: 1, max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.globalEnforcedUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.globalExemptUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns, items: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns, required: true, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.builtInPatternId, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.confidenceLevel, range: {min: 1, max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.customPattern.keywordRegex, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.customPattern.patternDescription, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.customPattern.patternName, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.customPattern.patternRegex, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.enforcedUrls, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.exemptUrls, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.redactionPlaceHolders, required: true, mayBeEmpty: true, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.redactionPlaceHolders.redactionPlaceHolderText, length: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlineRedactionConfiguration.inlineRedactionPatterns.redactionPlaceHolders.redactionPlaceHolderType, allowed: [CustomText], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-dataprotectionsettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:DataProtectionSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_data_protection_settings_association
    client: cli
    fields: [dataProtectionSettingsArn, portalArn, region]
  rules:
  - {path: dataProtectionSettingsArn, format: arn, from: validator}
  - {path: dataProtectionSettingsArn, immutable: true, from: code}
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-identityprovider}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:IdentityProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_identity_provider
    client: cli
    fields: [identityProviderDetails, identityProviderName, identityProviderType, portalArn, region, tags]
  rules:
  - {path: identityProviderDetails, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'identityProviderDetails.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: identityProviderName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: identityProviderType, allowed: [Facebook, Google, LoginWithAmazon, OIDC, SAML, SignInWithApple], from: validator}
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
  - {path: portalArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-ipaccesssettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:IpAccessSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_ip_access_settings
    client: cli
    fields: [additionalEncryptionContext, customerManagedKey, description, displayName, ipRange, ipRules, region, tags]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: customerManagedKey, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ipRules, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipRules, required: true, from: validator}
  - {path: ipRules.description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-ipaccesssettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:IpAccessSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_ip_access_settings_association
    client: cli
    fields: [ipAccessSettingsArn, portalArn, region]
  rules:
  - {path: ipAccessSettingsArn, format: arn, from: validator}
  - {path: ipAccessSettingsArn, immutable: true, from: code}
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-networksettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:NetworkSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_network_settings
    client: cli
    fields: [region, securityGroupIds, subnetIds, tags, vpcId]
  rules:
  - {path: securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityGroupIds, required: true, from: schema}
  - {path: subnetIds, items: {min: 2, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-networksettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:NetworkSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_network_settings_association
    client: cli
    fields: [networkSettingsArn, portalArn, region]
  rules:
  - {path: networkSettingsArn, format: arn, from: validator}
  - {path: networkSettingsArn, immutable: true, from: code}
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-portal}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:Portal'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_portal
    client: cli
    fields: [additionalEncryptionContext, authenticationType, browserSettingsArn, create, customerManagedKey, delete, displayName, instanceType, maxConcurrentSessions, region, tags, timeouts, update]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: authenticationType, allowed: [IAM_Identity_Center, Standard], from: validator}
  - {path: browserSettingsArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: browserSettingsArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceType, allowed: [standard.large, standard.regular, standard.xlarge], from: validator}
  - {path: maxConcurrentSessions, range: {min: 1, max: 5000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-sessionlogger}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:SessionLogger'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_session_logger
    client: cli
    fields: [additionalEncryptionContext, all, bucket, bucketOwner, customerManagedKey, displayName, eventFilter, folderStructure, includes, keyPrefix, logConfiguration, logFileFormat, region, s3, tags]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: customerManagedKey, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eventFilter, exactlyOneOf: [includes, all], from: validator}
  - {path: eventFilter.includes, allowed: [ContentCopyFromWebsite, ContentPasteToWebsite, ContentTransferFromLocalToRemoteClipboard, FileDownloadFromSecureBrowserToRemoteDisk, FileTransferFromLocalToRemoteDisk, FileTransferFromRemoteToLocalDisk, FileUploadFromRemoteDiskToSecureBrowser, PrintJobSubmit, SessionConnect, SessionDisconnect, SessionEnd, SessionStart, TabClose, TabOpen, UrlBlockByContentFilter, UrlLoad, WebsiteInteract], from: validator}
  - {path: eventFilter.includes, items: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: logConfiguration.s3.bucket, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.s3.folderStructure, allowed: [Flat, NestedByDate], from: validator}
  - {path: logConfiguration.s3.keyPrefix, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: logConfiguration.s3.logFileFormat, allowed: [JSONLines, Json], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-sessionloggerassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:SessionLoggerAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_session_logger_association
    client: cli
    fields: [portalArn, region, sessionLoggerArn]
  rules:
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
  - {path: sessionLoggerArn, format: arn, from: validator}
  - {path: sessionLoggerArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-truststore}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:TrustStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_trust_store
    client: cli
    fields: [body, certificates, region, tags]
  rules:
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-truststoreassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:TrustStoreAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_trust_store_association
    client: cli
    fields: [portalArn, region, trustStoreArn]
  rules:
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
  - {path: trustStoreArn, format: arn, from: validator}
  - {path: trustStoreArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-useraccessloggingsettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:UserAccessLoggingSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_user_access_logging_settings
    client: cli
    fields: [kinesisStreamArn, region, tags]
  rules:
  - {path: kinesisStreamArn, format: arn, from: validator}
  - {path: kinesisStreamArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-useraccessloggingsettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:UserAccessLoggingSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_user_access_logging_settings_association
    client: cli
    fields: [portalArn, region, userAccessLoggingSettingsArn]
  rules:
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
  - {path: userAccessLoggingSettingsArn, format: arn, from: validator}
  - {path: userAccessLoggingSettingsArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-usersettings}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:UserSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workspacesweb_user_settings
    client: cli
    fields: [additionalEncryptionContext, allowlists, blocklists, cookieSynchronizationConfiguration, copyAllowed, customerManagedKey, deepLinkAllowed, disconnectTimeoutInMinutes, domain, downloadAllowed, hiddenToolbarItems, idleDisconnectTimeoutInMinutes, maxDisplayResolution, name, pasteAllowed, path, printAllowed, region, tags, toolbarConfiguration, toolbarType, uploadAllowed, visualMode]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: additionalEncryptionContext, keys: true, length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: 'additionalEncryptionContext.*', length: {max: 131072}, witness: botocore 1.45.8, from: model}
  - {path: cookieSynchronizationConfiguration.allowlists, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.allowlists.domain, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.allowlists.name, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.allowlists.path, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.blocklists, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.blocklists.domain, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.blocklists.name, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cookieSynchronizationConfiguration.blocklists.path, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: copyAllowed, allowed: [Disabled, Enabled], from: validator}
  - {path: customerManagedKey, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerManagedKey, immutable: true, computed: false, from: code}
  - {path: customerManagedKey, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deepLinkAllowed, allowed: [Disabled, Enabled], from: validator}
  - {path: disconnectTimeoutInMinutes, range: {min: 1, max: 600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: downloadAllowed, allowed: [Disabled, Enabled], from: validator}
  - {path: idleDisconnectTimeoutInMinutes, range: {min: 0, max: 60}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pasteAllowed, allowed: [Disabled, Enabled], from: validator}
  - {path: printAllowed, allowed: [Disabled, Enabled], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: toolbarConfiguration.maxDisplayResolution, allowed: [size1024X768, size1280X720, size1920X1080, size2560X1440, size3440X1440, size3840X2160, size4096X2160, size800X600], from: validator}
  - {path: toolbarConfiguration.toolbarType, allowed: [Docked, Floating], from: validator}
  - {path: toolbarConfiguration.visualMode, allowed: [Dark, Light], from: validator}
  - {path: uploadAllowed, allowed: [Disabled, Enabled], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workspacesweb-usersettingsassociation}
spec:
  targets:
  - {pulumi: 'aws:workspacesweb:UserSettingsAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workspacesweb_user_settings_association
    client: cli
    fields: [portalArn, region, userSettingsArn]
  rules:
  - {path: portalArn, format: arn, from: validator}
  - {path: portalArn, immutable: true, from: code}
  - {path: userSettingsArn, format: arn, from: validator}
  - {path: userSettingsArn, immutable: true, from: code}

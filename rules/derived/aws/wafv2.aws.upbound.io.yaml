# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipset.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: IPSet}
  - {group: wafv2.aws.upbound.io, kind: IPSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_ip_set
    client: sdk
    fields: [addresses, description, ipAddressVersion, name, region, scope, tags]
  rules:
  - {path: addresses, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: ipAddressVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipAddressVersion, immutable: true, compare: exact, from: code}
  - {path: ipAddressVersion, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regexpatternset.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: RegexPatternSet}
  - {group: wafv2.aws.upbound.io, kind: RegexPatternSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_regex_pattern_set
    client: sdk
    fields: [description, name, regexString, region, regularExpression, scope, tags]
  rules:
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: regularExpression.regexString, length: {max: 200}, doubt: wider-model, from: validator}
  - {path: regularExpression.regexString, required: true, from: schema}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rulegroup.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: RuleGroup}
  - {group: wafv2.aws.upbound.io, kind: RuleGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_rule_group
    client: sdk
    fields: [capacity, cloudwatchMetricsEnabled, content, contentType, customResponseBody, description, key, metricName, name, region, ruleJson, sampledRequestsEnabled, scope, tags, visibilityConfig]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: capacity, range: {min: 1}, doubt: wider-model, witness: botocore 1.45.8, from: validator}
  - {path: capacity, required: true, from: schema}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: customResponseBody.content, required: true, from: schema}
  - {path: customResponseBody.contentType, allowed: [APPLICATION_JSON, TEXT_HTML, TEXT_PLAIN], from: validator}
  - {path: customResponseBody.contentType, required: true, from: schema}
  - {path: customResponseBody.key, length: {max: 128}, from: validator}
  - {path: customResponseBody.key, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: customResponseBody.key, required: true, from: schema}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: visibilityConfig, items: {max: 1}, from: schema}
  - {path: visibilityConfig, required: true, from: schema}
  - {path: visibilityConfig.cloudwatchMetricsEnabled, required: true, doubt: zero-value, from: schema}
  - {path: visibilityConfig.metricName, length: {max: 128}, doubt: wider-model, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: visibilityConfig.metricName, required: true, from: schema}
  - {path: visibilityConfig.sampledRequestsEnabled, required: true, doubt: zero-value, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webacl.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: WebACL}
  - {group: wafv2.aws.upbound.io, kind: WebACL}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl
    client: sdk
    fields: [action, allow, apiGateway, appRunnerService, associationConfig, block, captchaConfig, challengeConfig, cloudfront, cloudwatchMetricsEnabled, cognitoUserPool, content, contentType, customRequestHandling, customResponse, customResponseBody, customResponseBodyKey, dataProtection, dataProtectionConfig, defaultAction, defaultSizeInspectionLimit, description, excludeRateBasedDetails, excludeRuleMatchDetails, field, fieldKeys, fieldType, immunityTime, immunityTimeProperty, insertHeader, key, metricName, name, region, requestBody, responseCode, responseHeader, ruleJson, sampledRequestsEnabled, scope, tags, tokenDomains, value, verifiedAccessInstance, visibilityConfig]
  rules:
  - {path: associationConfig, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.apiGateway, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.apiGateway.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBody.apiGateway.defaultSizeInspectionLimit, required: true, from: schema}
  - {path: associationConfig.requestBody.appRunnerService, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.appRunnerService.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBody.appRunnerService.defaultSizeInspectionLimit, required: true, from: schema}
  - {path: associationConfig.requestBody.cloudfront, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.cloudfront.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBody.cloudfront.defaultSizeInspectionLimit, required: true, from: schema}
  - {path: associationConfig.requestBody.cognitoUserPool, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.cognitoUserPool.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBody.cognitoUserPool.defaultSizeInspectionLimit, required: true, from: schema}
  - {path: associationConfig.requestBody.verifiedAccessInstance, items: {max: 1}, from: schema}
  - {path: associationConfig.requestBody.verifiedAccessInstance.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBody.verifiedAccessInstance.defaultSizeInspectionLimit, required: true, from: schema}
  - {path: captchaConfig, items: {max: 1}, from: schema}
  - {path: captchaConfig.immunityTimeProperty, items: {max: 1}, from: schema}
  - {path: captchaConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: captchaConfig.immunityTimeProperty.immunityTime, wholeNumber: true, from: validator}
  - {path: challengeConfig, items: {max: 1}, from: schema}
  - {path: challengeConfig.immunityTimeProperty, items: {max: 1}, from: schema}
  - {path: challengeConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: challengeConfig.immunityTimeProperty.immunityTime, wholeNumber: true, from: validator}
  - {path: customResponseBody.content, required: true, from: schema}
  - {path: customResponseBody.contentType, allowed: [APPLICATION_JSON, TEXT_HTML, TEXT_PLAIN], from: validator}
  - {path: customResponseBody.contentType, required: true, from: schema}
  - {path: customResponseBody.key, length: {max: 128}, from: validator}
  - {path: customResponseBody.key, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: customResponseBody.key, required: true, from: schema}
  - {path: dataProtectionConfig, items: {max: 1}, from: schema}
  - {path: dataProtectionConfig.dataProtection, items: {max: 26}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: dataProtectionConfig.dataProtection.action, allowed: [HASH, SUBSTITUTION], from: validator}
  - {path: dataProtectionConfig.dataProtection.action, required: true, from: schema}
  - {path: dataProtectionConfig.dataProtection.field, items: {max: 1}, from: schema}
  - {path: dataProtectionConfig.dataProtection.field, required: true, from: schema}
  - {path: dataProtectionConfig.dataProtection.field.fieldKeys, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataProtectionConfig.dataProtection.field.fieldKeys, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataProtectionConfig.dataProtection.field.fieldType, allowed: [BODY, QUERY_STRING, SINGLE_COOKIE, SINGLE_HEADER, SINGLE_QUERY_ARGUMENT], from: validator}
  - {path: dataProtectionConfig.dataProtection.field.fieldType, required: true, from: schema}
  - {path: defaultAction, items: {max: 1}, from: schema}
  - {path: defaultAction, required: true, from: schema}
  - {path: defaultAction.allow, items: {max: 1}, from: schema}
  - {path: defaultAction.allow.customRequestHandling, items: {max: 1}, from: schema}
  - {path: defaultAction.allow.customRequestHandling.insertHeader, required: true, from: schema}
  - {path: defaultAction.allow.customRequestHandling.insertHeader.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.allow.customRequestHandling.insertHeader.name, pattern: '^[a-zA-Z0-9$._-]+$', from: trial}
  - {path: defaultAction.allow.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: defaultAction.allow.customRequestHandling.insertHeader.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.allow.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: defaultAction.block, items: {max: 1}, from: schema}
  - {path: defaultAction.block.customResponse, items: {max: 1}, from: schema}
  - {path: defaultAction.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.customResponseBodyKey, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: defaultAction.block.customResponse.responseCode, range: {min: 200, max: 600}, from: validator}
  - {path: defaultAction.block.customResponse.responseCode, required: true, from: schema}
  - {path: defaultAction.block.customResponse.responseCode, wholeNumber: true, from: validator}
  - {path: defaultAction.block.customResponse.responseHeader.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.responseHeader.name, pattern: '^[a-zA-Z0-9$._-]+$', from: trial}
  - {path: defaultAction.block.customResponse.responseHeader.name, required: true, from: schema}
  - {path: defaultAction.block.customResponse.responseHeader.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.responseHeader.value, required: true, from: schema}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: ruleJson, format: json, from: validator}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: scope, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tokenDomains, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenDomains, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: visibilityConfig, items: {max: 1}, from: schema}
  - {path: visibilityConfig, required: true, from: schema}
  - {path: visibilityConfig.cloudwatchMetricsEnabled, required: true, doubt: zero-value, from: schema}
  - {path: visibilityConfig.metricName, length: {max: 128}, doubt: wider-model, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: visibilityConfig.metricName, required: true, from: schema}
  - {path: visibilityConfig.sampledRequestsEnabled, required: true, doubt: zero-value, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webaclassociation.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: WebACLAssociation}
  - {group: wafv2.aws.upbound.io, kind: WebACLAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl_association
    client: sdk
    fields: [region, resourceArn, webAclArn]
  rules:
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: webAclArn, immutable: true, compare: exact, from: code}
  - {path: webAclArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: webAclArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: webAclArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webaclloggingconfiguration.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: WebACLLoggingConfiguration}
  - {group: wafv2.aws.upbound.io, kind: WebACLLoggingConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl_logging_configuration
    client: sdk
    fields: [action, actionCondition, behavior, condition, defaultBehavior, filter, labelName, labelNameCondition, logDestinationConfigs, loggingFilter, method, name, queryString, redactedFields, region, requirement, resourceArn, singleHeader, uriPath]
  rules:
  - {path: logDestinationConfigs, immutable: true, compare: exact, listType: set, from: code}
  - {path: logDestinationConfigs, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: logDestinationConfigs, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: logDestinationConfigs, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logDestinationConfigs, required: true, from: schema}
  - {path: loggingFilter, items: {max: 1}, from: schema}
  - {path: loggingFilter.defaultBehavior, allowed: [DROP, KEEP], from: validator}
  - {path: loggingFilter.defaultBehavior, required: true, from: schema}
  - {path: loggingFilter.filter, required: true, from: schema}
  - {path: loggingFilter.filter.behavior, allowed: [DROP, KEEP], from: validator}
  - {path: loggingFilter.filter.behavior, required: true, from: schema}
  - {path: loggingFilter.filter.condition, required: true, from: schema}
  - {path: loggingFilter.filter.condition.actionCondition, items: {max: 1}, from: schema}
  - {path: loggingFilter.filter.condition.actionCondition.action, allowed: [ALLOW, BLOCK, CAPTCHA, CHALLENGE, COUNT, EXCLUDED_AS_COUNT], from: validator}
  - {path: loggingFilter.filter.condition.actionCondition.action, required: true, from: schema}
  - {path: loggingFilter.filter.condition.labelNameCondition, items: {max: 1}, from: schema}
  - {path: loggingFilter.filter.condition.labelNameCondition.labelName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: loggingFilter.filter.condition.labelNameCondition.labelName, pattern: '^[a-zA-Z0-9:_-]+$', from: trial}
  - {path: loggingFilter.filter.condition.labelNameCondition.labelName, required: true, from: schema}
  - {path: loggingFilter.filter.requirement, allowed: [MEETS_ALL, MEETS_ANY], from: validator}
  - {path: loggingFilter.filter.requirement, required: true, from: schema}
  - {path: redactedFields, items: {max: 100}, witness: botocore 1.45.8, from: schema}
  - {path: redactedFields.method, items: {max: 1}, from: schema}
  - {path: redactedFields.queryString, items: {max: 1}, from: schema}
  - {path: redactedFields.singleHeader, items: {max: 1}, from: schema}
  - {path: redactedFields.singleHeader.name, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: redactedFields.singleHeader.name, required: true, from: schema}
  - {path: redactedFields.uriPath, items: {max: 1}, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webaclrulegroupassociation.wafv2.aws.upbound.io}
spec:
  targets:
  - {group: wafv2.aws.m.upbound.io, kind: WebACLRuleGroupAssociation}
  - {group: wafv2.aws.upbound.io, kind: WebACLRuleGroupAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_wafv2_web_acl_rule_group_association
    client: framework
    fields: [actionToUse, addressFields, allow, arn, awsManagedRulesAcfpRuleSet, awsManagedRulesAntiDdosRuleSet, awsManagedRulesAtpRuleSet, awsManagedRulesBotControlRuleSet, block, bodyContains, captcha, challenge, clientSideActionConfig, cloudwatchMetricsEnabled, count, creationPath, customRequestHandling, customResponse, customResponseBodyKey, emailField, enableMachineLearning, enableRegexInPath, exemptUriRegularExpression, failureCodes, failureStrings, failureValues, header, identifier, identifiers, insertHeader, inspectionLevel, json, loginPath, managedRuleGroup, managedRuleGroupConfigs, metricName, name, overrideAction, passwordField, payloadType, phoneNumberFields, priority, regexString, region, registrationPagePath, requestInspection, responseCode, responseHeader, responseInspection, ruleActionOverride, ruleGroupReference, ruleName, sampledRequestsEnabled, sensitivity, sensitivityToBlock, statusCode, successCodes, successStrings, successValues, usageOfAction, usernameField, value, vendorName, version, visibilityConfig, webAclArn]
  rules:
  - {exactlyOneOf: [managedRuleGroup, ruleGroupReference], from: validator}
  - {path: managedRuleGroup, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.creationPath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.creationPath, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.registrationPagePath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.registrationPagePath, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.addressFields, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.addressFields.identifiers, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.emailField, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.emailField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.emailField.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.passwordField, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.passwordField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.passwordField.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.payloadType, allowed: [FORM_ENCODED, JSON], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.payloadType, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.phoneNumberFields, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.phoneNumberFields.identifiers, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.usernameField, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.usernameField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.usernameField.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.bodyContains, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.bodyContains.failureStrings, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.bodyContains.successStrings, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header.failureValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header.name, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header.name, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header.successValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json.failureValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json.identifier, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json.successValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.statusCode, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.statusCode.failureCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.statusCode.failureCodes, wholeNumber: true, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.statusCode.successCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.statusCode.successCodes, wholeNumber: true, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpression, items: {max: 5}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpression.regexString, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.sensitivity, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.usageOfAction, allowed: [DISABLED, ENABLED], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.usageOfAction, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.sensitivityToBlock, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.loginPath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.loginPath, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.passwordField, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.passwordField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.passwordField.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.payloadType, allowed: [FORM_ENCODED, JSON], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.payloadType, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.usernameField, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.usernameField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.usernameField.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.bodyContains, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.bodyContains.failureStrings, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.bodyContains.successStrings, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header.failureValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header.name, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header.name, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header.successValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json.failureValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json.identifier, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json.identifier, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json.successValues, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.statusCode, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.statusCode.failureCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.statusCode.failureCodes, wholeNumber: true, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.statusCode.successCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.statusCode.successCodes, wholeNumber: true, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesBotControlRuleSet, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesBotControlRuleSet.inspectionLevel, allowed: [COMMON, TARGETED], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesBotControlRuleSet.inspectionLevel, required: true, mayBeEmpty: true, from: schema}
  - {path: managedRuleGroup.name, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow.customRequestHandling, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseCode, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseCode, wholeNumber: true, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseHeader.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseHeader.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseHeader.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.block.customResponse.responseHeader.value, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha.customRequestHandling, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge.customRequestHandling, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count.customRequestHandling, items: {max: 1}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: managedRuleGroup.ruleActionOverride.name, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.ruleActionOverride.name, required: true, from: schema}
  - {path: managedRuleGroup.vendorName, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.vendorName, required: true, from: schema}
  - {path: managedRuleGroup.version, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: overrideAction, allowed: [count, none], mayBeEmpty: false, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: ruleGroupReference, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.arn, format: arn, from: validator}
  - {path: ruleGroupReference.arn, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow.customRequestHandling, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.allow.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseCode, range: {min: 200, max: 600}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseCode, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseCode, wholeNumber: true, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseHeader.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseHeader.name, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseHeader.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.block.customResponse.responseHeader.value, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha.customRequestHandling, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.captcha.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge.customRequestHandling, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.challenge.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count.customRequestHandling, items: {max: 1}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.name, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.actionToUse.count.customRequestHandling.insertHeader.value, required: true, from: schema}
  - {path: ruleGroupReference.ruleActionOverride.name, length: {max: 128}, from: validator}
  - {path: ruleGroupReference.ruleActionOverride.name, required: true, from: schema}
  - {path: ruleName, immutable: true, from: code}
  - {path: ruleName, length: {max: 128}, from: validator}
  - {path: ruleName, required: true, from: schema}
  - {path: visibilityConfig, items: {max: 1}, from: validator}
  - {path: visibilityConfig.cloudwatchMetricsEnabled, required: true, from: schema}
  - {path: visibilityConfig.metricName, length: {max: 128}, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: visibilityConfig.metricName, required: true, from: schema}
  - {path: visibilityConfig.sampledRequestsEnabled, required: true, from: schema}
  - {path: webAclArn, format: arn, from: validator}
  - {path: webAclArn, immutable: true, from: code}
  - {path: webAclArn, required: true, from: schema}
